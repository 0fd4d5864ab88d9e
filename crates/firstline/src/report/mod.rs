//! Reports and summaries, from the ledger alone.

mod daily;
mod data;
pub mod html;
mod words;

use std::ops::Range;

use anyhow::Result;
use firstline_core::{
    Language, Rules, Thread,
    figures::{Period, Tally},
};
use jiff::Timestamp;

use crate::{
    desk::Desk,
    learn::{self, Gap},
    store::{Ledger, Tx, figures::Fallbacks},
};

pub use self::daily::daily_summary;

const MOST_WAITING: u32 = 10;
const MOST_GROUPS: u32 = 5;

/// The figures of a period, and of the one before.
pub struct Report {
    rules: Rules,
    period: Period,
    tally: Tally,
    period_before: Period,
    before: Tally,
    todo: Todo,
}

/// What is left for the owner to do.
struct Todo {
    waiting: u64,
    first_waiting: Vec<Thread>,
    drafts: u64,
    gaps: Vec<Gap>,
    fallbacks: Vec<Fallbacks>,
}

impl Report {
    pub async fn of(desk: &Desk, ledger: &Ledger, period: Period) -> Result<Self> {
        let (zone, period_before) = (&desk.rules.timezone, period.before()?);
        let count = async |period: Period| {
            tally(ledger, &period.span(zone)?, period.day_starts(zone)?).await
        };
        let (tally, before) = tokio::try_join!(count(period), count(period_before))?;
        let (rules, span) = (desk.rules.clone(), period.span(zone)?);
        let todo = ledger.read(move |tx| Todo::of(tx, &rules, &span)).await?;
        Ok(Self {
            rules: desk.rules.clone(),
            period,
            tally,
            period_before,
            before,
            todo,
        })
    }

    /// The same report for a reader of another language than its desk's.
    pub fn in_language(mut self, language: Language) -> Self {
        self.rules.language = language;
        self
    }

    /// Whether nothing came in either period. Silence after a busy one is news.
    pub fn is_empty(&self) -> bool {
        self.tally.count("received") + self.before.count("received") == 0
    }
}

async fn tally(
    ledger: &Ledger,
    span: &Range<Timestamp>,
    day_starts: Vec<Timestamp>,
) -> Result<Tally> {
    let mut tally = Tally::new(day_starts);
    let add = |case: &_| {
        tally.add(case);
        Ok(())
    };
    ledger.each_case(span, add).await?;
    Ok(tally)
}

impl Todo {
    fn of(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>) -> Result<Self> {
        let health = tx.health(rules)?;
        Ok(Self {
            waiting: health.waiting,
            first_waiting: tx.waiting(MOST_WAITING)?,
            drafts: health.drafts,
            gaps: learn::wanted(tx, rules, span)?
                .into_iter()
                .take(MOST_GROUPS as usize)
                .collect(),
            fallbacks: tx.fallbacks(span, MOST_GROUPS)?,
        })
    }
}
