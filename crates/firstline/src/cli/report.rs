//! `report`: the figures of a period, or the messages behind one of them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use firstline_core::{
    Language,
    figures::{Case, FIGURES, Figure, Period},
    notice::mail,
};
use jiff::{
    Timestamp,
    civil::Date,
    tz::{TimeZone, offset},
};
use serde_json::json;

use super::{
    Usage,
    many::{self, Chosen},
    run, term,
    views::joined,
};
use crate::{
    desk::Desk,
    report::{Report, html},
    store::Ledger,
};

const USUAL_DAYS: i64 = 30;
const MOST_DAYS: i64 = 3660;

#[derive(Debug, Args)]
pub struct ReportArgs {
    /// How many days, the last one included [default: 30]
    #[arg(long, value_name = "COUNT", value_parser = 1..=MOST_DAYS, conflicts_with = "from")]
    days: Option<i64>,
    /// The first day, as in 2026-03-01
    #[arg(long, value_name = "DATE", value_parser = day)]
    from: Option<Date>,
    /// The last day [default: today]
    #[arg(long, value_name = "DATE", value_parser = day)]
    to: Option<Date>,
    /// A calendar month, as in 2026-03
    #[arg(long, value_parser = month, conflicts_with_all = ["days", "from", "to"])]
    month: Option<Date>,
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Print a self-contained HTML page
    #[arg(long, conflicts_with_all = ["csv", "trace"])]
    html: bool,
    /// List the messages behind one figure, with the value of each
    #[arg(long, value_name = "FIGURE", value_parser = figure())]
    trace: Option<&'static Figure>,
}

impl ReportArgs {
    pub async fn run(self, desks: Chosen, as_json: bool) -> Result<()> {
        ensure!(
            !(as_json && (self.csv || self.html)),
            Usage("give only one of --json, --csv and --html".into())
        );
        match desks {
            Chosen::One(desk) => self.one(&desk, as_json).await,
            Chosen::Many(dirs) => self.many(dirs, as_json).await,
        }
    }

    async fn one(&self, desk: &Desk, as_json: bool) -> Result<()> {
        let ledger = run::ledger(desk).await?;
        let period = self.period(today(desk, &ledger))?;
        if let Some(figure) = self.trace {
            self.trace_heading(None, as_json)?;
            return self.list(desk, &ledger, figure, false, as_json).await;
        }
        let report = term::waiting("Counting", Report::of(desk, &ledger, period)).await?;
        match () {
            _ if as_json => term::json(&report.json()),
            _ if self.csv => term::say(report.csv()?.trim_end()),
            _ if self.html => term::say(html::page(desk.rules.language, &report.notice())),
            _ => {
                let report = report.in_language(Language::ENGLISH);
                term::say(mail::body(&report.notice()).trim_end())?;
                if report.is_empty() {
                    return Ok(());
                }
                let Period { first, last } = period;
                term::say(format_args!(
                    "\n`firstline report --from {first} --to {last} --trace FIGURE` lists the messages behind a figure."
                ))
            }
        }
    }

    async fn many(&self, dirs: Vec<PathBuf>, as_json: bool) -> Result<()> {
        // A wrong period is said once, and not for every desk. No desk's today is later than this.
        self.period(
            TimeZone::fixed(offset(14))
                .to_datetime(Timestamp::now())
                .date(),
        )?;
        if self.trace.is_some() {
            self.trace_heading(Some("desk"), as_json)?;
        }
        let mut reports = Vec::new();
        let read = async |desk: &Desk, ledger: &Ledger| {
            if let Some(figure) = self.trace {
                return self.list(desk, ledger, figure, true, as_json).await;
            }
            let period = self.period(today(desk, ledger))?;
            let report = term::waiting("Counting", Report::of(desk, ledger, period)).await?;
            match () {
                _ if as_json => return term::json(&joined(report.json(), many::named(desk))),
                _ if self.csv => reports.push((desk.home.dir.display().to_string(), report)),
                _ => reports.push((many::title(desk), report)),
            }
            Ok(())
        };
        let failures = many::read_each(dirs, as_json, read).await?;
        let language = Report::shared_language(&reports);
        let unread: Vec<_> = failures.iter().map(|(dir, _)| many::folder(dir)).collect();
        match () {
            _ if as_json || self.trace.is_some() => {}
            _ if self.csv => term::say(Report::csv_together(&reports)?.trim_end())?,
            _ if self.html => term::say(html::page(
                language,
                &Report::together(language, reports, &unread),
            ))?,
            _ => term::say(
                mail::body(&Report::together(Language::ENGLISH, reports, &unread)).trim_end(),
            )?,
        }
        many::conclude_reading(failures)
    }

    fn period(&self, today: Date) -> Result<Period> {
        let last = self.to.unwrap_or(today);
        let period = match (self.month, self.from) {
            (Some(month), _) => Period::month_of(month),
            (_, Some(first)) => Period { first, last },
            _ => Period::days_until(last, self.days.unwrap_or(USUAL_DAYS))?,
        };
        ensure!(
            period.first <= period.last,
            Usage(format!("--from is after the last day, {last}"))
        );
        ensure!(
            period.length() <= MOST_DAYS,
            Usage(format!(
                "a report covers at most {MOST_DAYS} days. Give a later --from"
            ))
        );
        Ok(period)
    }

    fn trace_heading(&self, desk: Option<&str>, as_json: bool) -> Result<()> {
        if as_json {
            return Ok(());
        }
        self.trace_line(desk, ["id", "message", "arrived", "value"])
    }

    fn trace_line(
        &self,
        desk: Option<&str>,
        [id, message, arrived, value]: [&str; 4],
    ) -> Result<()> {
        let desk = match desk {
            Some(desk) if self.csv && desk.contains([',', '"', '\n']) => {
                format!("\"{}\",", desk.replace('"', "\"\""))
            }
            Some(desk) if self.csv => format!("{desk},"),
            Some(desk) => format!("{desk:<20} "),
            None => String::new(),
        };
        if self.csv {
            term::say(format_args!("{desk}{id},{message},{arrived},{value}"))
        } else {
            term::say(format_args!(
                "{desk}{id:<8} {message:<8} {arrived:<26} {value}"
            ))
        }
    }

    /// Prints the cases behind a figure. `is_named` puts the desk in each line.
    async fn list(
        &self,
        desk: &Desk,
        ledger: &Ledger,
        figure: &Figure,
        is_named: bool,
        as_json: bool,
    ) -> Result<()> {
        let (zone, dir) = (&desk.rules.timezone, &desk.home.dir);
        let name = is_named.then(|| {
            if self.csv {
                dir.display().to_string()
            } else {
                many::folder(dir)
            }
        });
        let print = |case: &Case| {
            let Some(value) = (figure.value_of)(case) else {
                return Ok(());
            };
            if as_json {
                let row = json!({ "id": case.thread, "message": case.number, "arrived": case.arrived_at, "value": value });
                return term::json(&if is_named {
                    joined(row, many::named(desk))
                } else {
                    row
                });
            }
            let arrived = case.arrived_at.to_zoned_datetime(zone.clone());
            let cells = [
                case.thread.map(|id| id.to_string()).unwrap_or_default(),
                case.number.to_string(),
                arrived.strftime("%FT%T%:z").to_string(),
                value.to_string(),
            ];
            self.trace_line(name.as_deref(), cells.each_ref().map(String::as_str))
        };
        let period = self.period(today(desk, ledger))?;
        ledger.each_case(&period.span(zone)?, print).await
    }
}

fn today(desk: &Desk, ledger: &Ledger) -> Date {
    desk.rules.timezone.to_datetime(ledger.store.now()).date()
}

fn figure() -> impl TypedValueParser<Value = &'static Figure> {
    PossibleValuesParser::new(FIGURES.iter().map(|figure| figure.key))
        .try_map(|key| Figure::named(&key).ok_or("no such figure"))
}

fn day(typed: &str) -> Result<Date, &'static str> {
    let day = Date::strptime("%Y-%m-%d", typed.trim())
        .ok()
        .filter(|day| (1970..9999).contains(&day.year()));
    day.ok_or("give a day as year-month-day, such as 2026-03-01")
}

fn month(typed: &str) -> Result<Date, &'static str> {
    day(&format!("{}-01", typed.trim())).map_err(|_| "give a month as year-month, such as 2026-03")
}
