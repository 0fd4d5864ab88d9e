//! The figures of a report. Each is one rule that gives a case a value or none, so a number and the list
//! of its messages cannot disagree.

mod calendar;
mod definitions;
mod sequel;
mod tally;

use jiff::{SignedDuration, Timestamp};

pub use self::{
    calendar::{Period, last_mailing, next_mailing},
    definitions::{FIGURES, VERSION},
    sequel::{SILENCE, Sequel},
    tally::Tally,
};
use crate::{decide::Reason, id::ThreadId, language::Phrase};

/// What the ledger's figure columns say of one message, of the incident that it opened, or of a mail to the owner.
#[derive(Debug, Clone, Copy)]
pub struct Case {
    /// The message's event, or the mail's item in the outbox.
    pub number: i64,
    /// A mail about the whole desk has none.
    pub thread: Option<ThreadId>,
    pub decided_at: Timestamp,
    pub arrived_at: Timestamp,
    pub touched_at: Option<Timestamp>,
    pub resolved_at: Option<Timestamp>,
    /// When the case was read, since silence grows with time.
    pub counted_at: Timestamp,
    pub kind: Kind,
}

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    /// `dollars` is `None` if a model call for it had no price.
    Message {
        reason: Reason,
        answered_at: Option<Timestamp>,
        held: bool,
        dollars: Option<f64>,
        sequel: Option<Sequel>,
    },
    /// `routed` and `reassigned` are how long after its arrival.
    Incident {
        fell_back: bool,
        held: bool,
        watched: bool,
        routed: Option<SignedDuration>,
        reassigned: Option<SignedDuration>,
    },
    OwnerMail,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    /// How many cases have a value.
    Count,
    /// The mean of values that are 0 or 1.
    Share,
    /// The median.
    Seconds,
    /// The mean, unless a message has no known cost.
    Dollars,
}

#[derive(Debug)]
pub struct Figure {
    /// The figure's name in JSON and CSV.
    pub key: &'static str,
    pub title: Phrase,
    pub unit: Unit,
    pub definition: Phrase,
    pub value_of: fn(&Case) -> Option<f64>,
}

impl Figure {
    pub fn named(key: &str) -> Option<&'static Self> {
        FIGURES.iter().find(|figure| figure.key == key)
    }
}
