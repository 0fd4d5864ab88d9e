//! `tune`: coverage against wrong answers, and the threshold that they prove, if any.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::{self, Display},
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Result, bail};
use clap::Args;
use firstline_core::{
    notice::one_line,
    trust::{Scope, Trust},
};
use firstline_encoder::tune::{Advice, DEFAULT_MAX_WRONG, Point, Share, curve};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    replay::sources::{Case, Feed, Item, Order},
    run,
    term::{self, BOLD, CAUTION, GOOD, PLAIN, cell, count},
};
use crate::{
    desk::Desk,
    engine::upkeep::tune::{Labelled, Tuned, tune},
    store::MOST_OUTCOMES,
    understand::word_vectors::encoder_reads_the_list,
    understand::{Understander, local::Labels},
};

pub const HEADINGS: [&str; 4] = [
    "Threshold",
    "Acted on",
    "Coverage (95% interval)",
    "Wrong (95% interval)",
];

#[derive(Debug, Args)]
pub struct Tune {
    /// Past messages with `expect`, as JSON Lines or CSV [default: the desk's own outcomes]
    cases: Option<PathBuf>,
    /// The largest share of answers that may be wrong
    #[arg(long, value_name = "SHARE", default_value_t = DEFAULT_MAX_WRONG, value_parser = target)]
    max_wrong: f64,
}

fn target(typed: &str) -> Result<f64, &'static str> {
    let number = |text: &str| text.trim().parse::<f64>().ok();
    let share = typed
        .strip_suffix('%')
        .map_or_else(|| number(typed), |percent| Some(number(percent)? / 100.0));
    share
        .filter(|share| (0.001..=0.5).contains(share))
        .ok_or("give a share from 0.001 to 0.5, such as 0.02 or 2%")
}

impl Tune {
    pub async fn run(self, desk: Arc<Desk>, as_json: bool) -> Result<()> {
        let understander = Understander::of(&desk)?;
        let has_local = understander
            .locals()
            .iter()
            .any(|local| local.can_be_tuned());
        if !has_local && (self.cases.is_some() || understander.model().is_none()) {
            match desk.local.source() {
                None => bail_usage!(
                    "the local model is turned off, by [local] or FIRSTLINE_ENCODER. Turn it on to tune it"
                ),
                Some(_) if !encoder_reads_the_list(&desk.rules) => bail_usage!(
                    "the local model reads only English, so it never answers by itself on this desk. To have more answered, add [llm]"
                ),
                Some(_) => bail_usage!(
                    "there is nothing to tune. Write some answers in answers.md, or teams in desk.toml"
                ),
            }
        }
        let given = match self.cases {
            Some(path) => Some(read_cases(desk.clone(), &understander, path).await?),
            None => None,
        };
        let ledger = run::ledger(&desk).await?;
        let tuned = tune(&ledger, &understander, given.as_deref(), self.max_wrong).await?;
        if as_json {
            let each = tuned
                .iter()
                .map(|tuned| (term::code(tuned.scope), as_value(tuned)));
            return term::json(&Value::from_iter(
                [("max_wrong".into(), self.max_wrong.into())]
                    .into_iter()
                    .chain(each),
            ));
        }
        for tuned in &tuned {
            print(tuned, self.max_wrong, desk.local.spot_check)?;
        }
        Ok(())
    }
}

/// A threshold from part of a file would be a guess, so any bad row refuses all.
async fn read_cases(
    desk: Arc<Desk>,
    understander: &Understander,
    path: PathBuf,
) -> Result<Vec<Labelled>> {
    let (mut feed, mut cases) = (
        Feed::open(desk, std::slice::from_ref(&path), Order::AsGiven)?,
        Vec::new(),
    );
    while let Some(item) = feed.items.recv().await {
        match item {
            Item::Case(..) if cases.len() == MOST_OUTCOMES as usize => {
                bail_usage!("tune takes {MOST_OUTCOMES} rows at most. Give it the newest");
            }
            Item::Case(case, Some(labels)) => cases.push((case.mail.message, labels)),
            Item::Case(Case { source, .. }, None) => {
                let fix = "Give the right entry's heading or team, or null for a message that must not be answered";
                bail_usage!("{source}: this row has no `expect`. {fix}");
            }
            Item::Bad(problem) => bail!("{problem}. Nothing was changed"),
            Item::LeftOut => {}
        }
    }
    feed.finish()?;
    if cases.is_empty() {
        bail_usage!(
            "{} holds no rows. Give messages with `text` and `expect`",
            path.display()
        );
    }
    let is_unknown = |label: &&String| {
        understander
            .locals()
            .iter()
            .all(|local| local.labels.find(label).is_none())
    };
    let unknown: BTreeSet<_> = cases
        .iter()
        .flat_map(|(_, labels)| labels)
        .filter(is_unknown)
        .cloned()
        .collect();
    if !unknown.is_empty() {
        let unknown = one_line(&Vec::from_iter(unknown).join(", "), 300);
        term::note(format_args!(
            "These labels name nothing, so their rows count as not to be answered: {unknown}"
        ));
    }
    Ok(cases)
}

fn print(tuned: &Tuned, max_wrong: f64, spot_check: f64) -> Result<()> {
    let Tuned {
        scope,
        cases,
        advice,
    } = tuned;
    let (title, until_then) = match scope {
        Scope::Answers => ("The local model's answers", "It only suggests drafts."),
        Scope::Teams => ("The local model's routes", "Its usual threshold stays."),
        Scope::Llm => (
            "The language model's decisions",
            "The threshold in desk.toml stays.",
        ),
    };
    let (target, judged) = (
        percent(max_wrong),
        count(cases.len(), "outcome", "outcomes"),
    );
    term::print(
        cell(title, &BOLD).then(format_args!("({judged}; at most {target} may be wrong)")),
    )?;
    let chosen = if let Advice::Set(point) = advice {
        Some(*point)
    } else {
        None
    };
    let row = |point: &Point| {
        cells(point).map(|text| {
            cell(
                text,
                if Some(*point) == chosen {
                    &GOOD
                } else {
                    &PLAIN
                },
            )
        })
    };
    if !cases.is_empty() {
        term::table(
            HEADINGS,
            sample_points(&curve(cases), chosen)
                .iter()
                .map(row)
                .collect(),
        )?;
    }
    let (headline, detail) = conclusion(tuned, spot_check, until_then);
    term::fields([(headline, cell(detail, &PLAIN))])?;
    term::say("")
}

/// The advice, as a headline and its detail.
fn conclusion(tuned: &Tuned, spot_check: f64, until_then: &str) -> (term::Shown, String) {
    let Tuned {
        scope,
        cases,
        advice,
    } = tuned;
    match *advice {
        Advice::Set(Point {
            threshold,
            coverage,
            wrong,
            fitted_wrong_high,
            ..
        }) => {
            let (covered, counted, fitted) = (
                percent(coverage.value),
                percent(wrong.value),
                percent(fitted_wrong_high),
            );
            let checked = match scope {
                Scope::Answers => {
                    format!(
                        " It now answers by itself, and {} of that is checked.",
                        percent(spot_check)
                    )
                }
                _ => String::new(),
            };
            let detail = format!(
                "Coverage {covered}; wrong {counted} as counted, at most {fitted} as fitted.{checked}"
            );
            (
                cell(format_args!("Threshold set to {threshold:.3}."), &GOOD),
                detail,
            )
        }
        Advice::NotYet { more, promising } => {
            let next = if promising || cases.is_empty() {
                format!("About {more} more verdicts are needed.")
            } else {
                format!("No threshold looks safe on these. Try again after {more} more verdicts.")
            };
            let how = match scope {
                Scope::Teams => "`route`, `approve`, reroutes and closed tickets give them.",
                _ => "`approve` and `reject` give them.",
            };
            (
                cell("Not yet.", &CAUTION),
                format!("{next} {how} {until_then}"),
            )
        }
    }
}

/// The point for each tenth of confidence, and the chosen one.
pub fn sample_points(curve: &[Point], chosen: Option<Point>) -> Vec<Point> {
    let at = |threshold| {
        curve
            .iter()
            .rfind(|point| point.threshold >= threshold)
            .map(|p| Point { threshold, ..*p })
    };
    let mut points: Vec<_> = (0..10)
        .rev()
        .filter_map(|tenth| at(f64::from(tenth) / 10.0))
        .collect();
    points.dedup_by_key(|point| point.wrong.of);
    points.retain(|point| {
        chosen.is_none_or(|chosen| (chosen.threshold - point.threshold).abs() > 0.005)
    });
    points.extend(chosen);
    points.sort_by(|a, b| b.threshold.total_cmp(&a.threshold));
    points
}

pub fn cells(point: &Point) -> [String; 4] {
    let share = |s: Share| {
        format!(
            "{:.1}% ({:.1} to {:.1})",
            s.value * 100.0,
            s.low * 100.0,
            s.high * 100.0
        )
    };
    [
        format!("{:.3}", point.threshold),
        point.wrong.of.to_string(),
        share(point.coverage),
        share(point.wrong),
    ]
}

fn percent(share: f64) -> String {
    format!("{}%", (share * 1000.0).round() / 10.0)
}

fn as_value(Tuned { cases, advice, .. }: &Tuned) -> Value {
    let share = |s: Share| json!({ "count": s.count, "of": s.of, "share": s.value, "low": s.low, "high": s.high });
    let (chosen, more) = match *advice {
        Advice::Set(point) => (Some(point), None),
        Advice::NotYet { more, .. } => (None, Some(more)),
    };
    let point = |p: &Point| json!({ "threshold": p.threshold, "coverage": share(p.coverage), "wrong": share(p.wrong) });
    let curve: Vec<_> = sample_points(&curve(cases), chosen)
        .iter()
        .map(point)
        .collect();
    json!({ "outcomes": cases.len(), "threshold": chosen.map(|p| p.threshold), "more_needed": more, "curve": curve })
}

/// How far the local model is trusted with answers, for `status`.
#[derive(Clone, Copy, Serialize)]
pub struct TrustSummary {
    threshold: f64,
    /// The entries that the threshold still holds for, and all of them.
    trusted: usize,
    entries: usize,
    checked: u32,
    wrong: u32,
}

impl TrustSummary {
    pub fn of(desk: &Desk, trusts: &BTreeMap<Scope, Trust>) -> Option<Self> {
        let trust = trusts
            .get(&Scope::Answers)
            .filter(|_| desk.local.source().is_some() && encoder_reads_the_list(&desk.rules))?;
        let (threshold, now) = (trust.threshold?, Labels::answers(desk).fingerprints());
        let trusted = now
            .keys()
            .filter(|label| trust.threshold_for(label, &now).is_some())
            .count();
        Some(Self {
            threshold,
            trusted,
            entries: now.len(),
            checked: trust.checked,
            wrong: trust.wrong,
        })
    }
}

impl Display for TrustSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            threshold,
            trusted,
            entries,
            checked,
            wrong,
        } = self;
        let stale = if trusted < entries {
            ". The list has changed: run `firstline tune`"
        } else {
            ""
        };
        write!(
            f,
            "trusted from {threshold:.3} for {trusted} of {entries} entries; "
        )?;
        write!(
            f,
            "{wrong} wrong in {}{stale}",
            count(*checked, "spot check", "spot checks")
        )
    }
}
