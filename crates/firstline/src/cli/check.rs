//! `check`: reads the files, tries every connection, and says what to fix.

mod exam;
mod groups;
mod instagram;
mod languages;
mod mistakes;
mod translations;

use std::{
    collections::{BTreeSet, HashMap},
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};
use firstline_core::{notice::one_line, rules::SendTo};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::json;

use super::{
    run,
    term::{self, BAD, BOLD, CAUTION, GOOD, PLAIN, cell, count},
    views,
};
use crate::{
    connect::{self, Check, providers::Real},
    desk::{AlertKey, Desk, EXAMPLES, WrongDesk, mailbox::MailboxSettings},
    engine::runtime::{
        claim::Claim,
        services::{TeamServices, WatchdogServices},
    },
    understand::{Retirement, Understander, docs::Docs, word_vectors::encoder_reads_the_list},
};

#[derive(Serialize)]
pub struct Finding {
    step: String,
    status: Outcome,
    detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Ok,
    Warning,
    Failed,
    /// The desk's own files are at fault.
    Wrong,
}

pub async fn check(dirs: &[PathBuf], with_exam: bool, as_json: bool) -> Result<()> {
    let (mut problems, mut alert_keys) = (Vec::new(), HashMap::new());
    for dir in dirs {
        let findings = term::waiting(
            if with_exam {
                "Trying the connections and examining the model"
            } else {
                "Trying the connections"
            },
            findings(dir, with_exam, &mut alert_keys),
        )
        .await;
        if as_json {
            let ok = findings
                .iter()
                .all(|finding| finding.status < Outcome::Failed);
            term::json(&json!({ "desk": dir, "ok": ok, "checks": findings }))?;
        } else {
            term::print(cell(dir.display(), &BOLD))?;
            print(&findings)?;
        }
        problems.extend(
            findings
                .into_iter()
                .filter(|finding| finding.status >= Outcome::Failed),
        );
    }
    match problems
        .iter()
        .find(|problem| problem.status == Outcome::Wrong)
    {
        Some(wrong) => bail!(WrongDesk(wrong.detail.clone())),
        None if problems.is_empty() => Ok(()),
        None => {
            bail!(
                "{} to fix. Then run `firstline check` again",
                count(problems.len(), "problem", "problems")
            )
        }
    }
}

pub fn print(findings: &[Finding]) -> Result<()> {
    term::fields(findings.iter().map(
        |Finding {
             step,
             status,
             detail,
         }| {
            let mark = match status {
                Outcome::Ok => cell("ok", &GOOD),
                Outcome::Warning => cell("warning", &CAUTION),
                Outcome::Failed | Outcome::Wrong => cell("failed", &BAD),
            };
            (mark.fitted(8).then(step), cell(detail, &PLAIN))
        },
    ))
}

async fn findings(
    dir: &Path,
    with_exam: bool,
    alert_keys: &mut HashMap<AlertKey, PathBuf>,
) -> Vec<Finding> {
    let desk = match Desk::load(dir) {
        Ok(desk) => desk,
        Err(wrong) => return vec![finding("files", Outcome::Wrong, wrong)],
    };
    let answers = &desk.rules.answers;
    let mut list = vec![
        count(answers.entries.len(), "answer", "answers"),
        count(answers.fences.len(), "fence", "fences"),
    ];
    list.extend((!desk.map.teams.is_empty()).then(|| count(desk.map.teams.len(), "team", "teams")));
    let mut findings = vec![
        finding("files", Outcome::Ok, list.join(", ")),
        finding("send_to", Outcome::Ok, views::switch(&desk.rules)),
    ];
    let notices = async {
        let Some(notices) = &desk.notices else {
            return Vec::new();
        };
        mailbox(&desk, "notices", notices).await
    };
    let tried = tokio::join!(
        store(&desk),
        mailbox(&desk, "mailbox", &desk.mailbox),
        notices,
        model(&desk)
    );
    // A second try with a wrong password could lock the account.
    let can_be_read = tried.1.iter().all(|finding| finding.status == Outcome::Ok);
    findings.extend(
        [
            vec![tried.0],
            tried.1,
            tried.2,
            tried.3,
            mistakes::likely(&desk),
        ]
        .into_iter()
        .flatten(),
    );
    findings.extend(translations::findings(&desk).await);
    if can_be_read {
        findings.extend(groups::findings(&desk).await);
    }
    findings.extend(languages::findings(&desk).await);
    findings.extend(instagram::findings(&desk).await);
    findings.extend(teams(&desk).await);
    findings.extend(alert_webhook(&desk, alert_keys));
    findings.extend(calls(&desk));
    findings.extend(watchdog(&desk).await);
    findings.extend(local(&desk).await);
    let docs = Docs::new(&desk);
    if !desk.rules.is_silent() {
        findings.extend(docs.check().await.into_iter().map(self::tried));
        findings.extend(voice(&desk));
    }
    if with_exam {
        findings.extend(exam::take(&desk).await);
    } else if desk.llm.is_some() && docs.exist() && !desk.rules.is_silent() {
        findings.push(exam::on_record(&desk));
    }
    findings
}

fn voice(desk: &Desk) -> Vec<Finding> {
    let mut findings = Vec::from_iter(
        desk.voice
            .problems
            .iter()
            .map(|problem| finding("voice", Outcome::Failed, problem)),
    );
    if !desk.voice.samples.is_empty() {
        let example = one_line(&desk.rules.manners.around("…", Some("Ana")), 200);
        let detail = format!(
            "{}; a mail to Ana reads “{example}”",
            count(desk.voice.samples.len(), "reply", "replies")
        );
        findings.push(finding("voice", Outcome::Ok, detail));
    }
    findings
}

/// Checks the calls without making any, since each needs a customer and may cost something.
fn calls(desk: &Desk) -> impl Iterator<Item = Finding> {
    desk.calls.iter().map(|(name, settings)| {
        let step = format!("call {name}");
        match connect::calls::headers(desk, settings) {
            Ok(_) => finding(
                &step,
                Outcome::Ok,
                "bound to the sender, and its secrets are set; not tried",
            ),
            Err(wrong) => finding(&step, Outcome::Wrong, wrong),
        }
    })
}

async fn store(desk: &Desk) -> Finding {
    match async { run::ledger(desk).await?.write(|tx| tx.paused()).await }.await {
        Ok(None) => finding("ledger", Outcome::Ok, "it can be written"),
        Ok(Some(why)) => finding("ledger", Outcome::Warning, views::paused(&why)),
        Err(error) => finding(
            "ledger",
            Outcome::Failed,
            format_args!("{error:#}. Mend that, or change `store`"),
        ),
    }
}

async fn mailbox(desk: &Desk, name: &str, settings: &MailboxSettings) -> Vec<Finding> {
    let address = settings.address.as_deref().unwrap_or(&desk.address);
    match connect::mail::open(settings, address, &desk.home) {
        Ok(mailbox) => {
            let checks = mailbox.check(name == "mailbox").await.into_iter();
            checks
                .map(|check| {
                    tried(Check {
                        step: format!("{name}: {}", check.step),
                        ..check
                    })
                })
                .collect()
        }
        Err(wrong) => vec![finding(name, Outcome::Wrong, wrong)],
    }
}

async fn model(desk: &Desk) -> Vec<Finding> {
    let step = "language model";
    match Understander::of(desk) {
        Ok(_) if desk.llm.is_none() && desk.rules.is_silent() => {
            let detail =
                "none, so what no rule or label routes is left to the local model, if that is on";
            vec![finding(step, Outcome::Ok, detail)]
        }
        Ok(_) if desk.llm.is_none() => {
            let detail = "none, so until `tune` only repeats of a listed question are answered. Add [llm] to understand more";
            vec![finding(step, Outcome::Ok, detail)]
        }
        Ok(understander) => {
            let mut findings = Vec::from_iter(understander.check().await.into_iter().map(tried));
            let today = desk.rules.timezone.to_datetime(Timestamp::now()).date();
            if let Some(model) = understander.model()
                && let Retirement::Announced(_, why) = model.retirement(today).await
            {
                findings.push(finding(step, Outcome::Warning, why));
            }
            findings
        }
        Err(wrong) => vec![finding(step, Outcome::Wrong, wrong)],
    }
}

async fn teams(desk: &Desk) -> Vec<Finding> {
    if desk.map.teams.is_empty() {
        return Vec::new();
    }
    let mut findings = match TeamServices::new(desk, &Real) {
        Ok(services) => services
            .check(desk, Timestamp::now())
            .await
            .into_iter()
            .map(tried)
            .collect(),
        Err(wrong) => vec![finding("teams", Outcome::Wrong, wrong)],
    };
    let mut warn =
        |step: &str, detail: &str| findings.push(finding(step, Outcome::Warning, detail));
    for (name, team) in &desk.map.teams {
        let is_theirs = |label: &str| label.trim().eq_ignore_ascii_case(name);
        let has_examples = desk
            .examples
            .iter()
            .any(|example| example.label.as_deref().is_some_and(is_theirs));
        if team.about.trim().is_empty() && !has_examples {
            warn(
                &format!("team {name}"),
                "only its name says what is theirs. Add `about`, or rows to examples.jsonl",
            );
        }
    }
    if desk.map.triage.default_team.is_none() {
        warn(
            "triage",
            "a sev1 with no clear team pages no team. Set `default_team` under [triage]",
        );
    }
    let teams = desk.map.teams.values().map(|team| &team.notify);
    let mut channels = teams.chain([&desk.map.triage.notify]).flatten();
    if desk.public_url().is_err() && channels.any(|channel| channel.mail_to().is_none()) {
        warn(
            "channels",
            "posts have no links to acknowledge or route. Set `public_url`, and serve it with `run --listen`",
        );
    }
    if desk.llm.is_none() && desk.local.source().is_none() {
        warn(
            "triage",
            "no model is on, so an incident that no rule or `team` label routes waits for `firstline route`. Add [llm], or turn [local] on",
        );
    }
    findings
}

/// `taken` holds the secrets of the desks that have been checked before.
fn alert_webhook(desk: &Desk, taken: &mut HashMap<AlertKey, PathBuf>) -> Option<Finding> {
    let (step, dir) = ("alert webhook", &desk.home.dir);
    let key = match AlertKey::of(desk) {
        Ok(key) => key?,
        Err(wrong) => return Some(finding(step, Outcome::Wrong, wrong)),
    };
    Some(match taken.entry(key).or_insert(dir.clone()) {
        rival if rival != dir => {
            finding(step, Outcome::Wrong, Claim::Alerts(key).clash(dir, rival))
        }
        _ => finding(
            step,
            Outcome::Ok,
            "`run --listen` takes alerts at /webhooks/alerts",
        ),
    })
}

/// Whether an alarm could get out if the mailbox broke.
async fn watchdog(desk: &Desk) -> Vec<Finding> {
    let mut findings = match WatchdogServices::new(desk, &Real) {
        Ok(routes) => routes.check().await.into_iter().map(tried).collect(),
        Err(wrong) => vec![finding("watchdog", Outcome::Wrong, wrong)],
    };
    if desk.rules.send_to != SendTo::Nobody
        && desk.watchdog.notify.is_empty()
        && desk.notices.is_none()
    {
        let detail = "if the mailbox breaks, no alarm can get out. Add `notify` under [watchdog], or [notices]";
        findings.push(finding("watchdog", Outcome::Warning, detail));
    }
    findings
}

async fn local(desk: &Desk) -> Vec<Finding> {
    let (step, Ok(understander)) = ("local model", Understander::of(desk)) else {
        return Vec::new();
    };
    let locals = understander.locals();
    let Some(local) = locals.first() else {
        return Vec::new();
    };
    let loaded = match understander.model().is_some() {
        false if !encoder_reads_the_list(&desk.rules) => {
            Ok("its encoder reads only English, so it suggests drafts by their words alone")
        }
        true => Ok("it is loaded only when needed, as when the language model fails"),
        false => local.load().await.map(|()| "its encoder is ready"),
    };
    let mut findings = vec![match loaded {
        Ok(detail) => finding(step, Outcome::Ok, detail),
        Err(why) => finding(
            step,
            Outcome::Warning,
            format_args!("the desk works on words alone: {why}"),
        ),
    }];
    let labels = desk
        .examples
        .iter()
        .filter_map(|example| example.label.as_deref());
    let unknown = labels.filter(|label| {
        locals
            .iter()
            .all(|local| local.labels.find(label).is_none())
    });
    let unknown = Vec::from_iter(unknown.collect::<BTreeSet<_>>()).join(", ");
    if !unknown.is_empty() {
        let detail = format!(
            "these labels name nothing, so their rows are left out: {}",
            one_line(&unknown, 300)
        );
        findings.push(finding(EXAMPLES, Outcome::Warning, detail));
    }
    findings
}

pub fn tried(check: Check) -> Finding {
    match check.result {
        Ok(detail) => finding(&check.step, Outcome::Ok, detail),
        Err(detail) => finding(&check.step, Outcome::Failed, detail),
    }
}

fn finding(step: &str, status: Outcome, detail: impl ToString) -> Finding {
    Finding {
        step: step.into(),
        status,
        detail: detail.to_string(),
    }
}
