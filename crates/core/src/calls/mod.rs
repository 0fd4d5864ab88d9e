//! Requests that the owner wrote: look-ups that fill an answer, and writes that wait for `approve`.
//!
//! Invariant: a slot holds only the sender's address, their own words that match the owner's pattern, or a
//! value from a look-up that was about them. A model picks the entry and nothing else.

mod field;
mod plan;
pub mod slots;
mod write;

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::{
    field::Field,
    plan::{Plan, by_words},
    write::{Ending, PendingWrite, Write},
};
use crate::{Phrase, id::EventId, phrase};

/// The slot for the sender's address.
pub const SENDER: &str = "sender";

/// What fills each slot: a string or a number.
pub type Values = BTreeMap<String, Value>;

#[derive(Debug, Clone)]
pub struct Call {
    pub method: String,
    pub url: String,
    /// The names of the headers, without their values.
    pub headers: Vec<String>,
    pub body: Option<Value>,
    /// A write's include those of its look-up.
    pub fields: BTreeMap<String, Field>,
    /// JSON pointers into a look-up's response, by slot.
    pub values: BTreeMap<String, String>,
    /// Where a look-up's response names whose record it is.
    pub sender_at: Option<String>,
    /// The look-up that comes before a write.
    pub look_up: Option<String>,
    /// The service acts only once for one key, so an attempt without an answer may be repeated.
    pub idempotent: bool,
    /// A text that differs whenever the call's settings do.
    pub edition: String,
}

impl Call {
    pub fn is_write(&self) -> bool {
        self.method != "GET"
    }
}

/// A call with its slots filled. It holds no secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub call: String,
    pub method: String,
    pub url: String,
    pub body: Option<Value>,
}

/// What came of the call that a message's entry names.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Called {
    pub label: String,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The entry's answer, with every slot filled.
    Filled(String),
    /// The owner's questions for the missing fields.
    Ask {
        text: String,
        known: Values,
    },
    /// `text` is true only once `write` has succeeded.
    Proposed {
        write: Box<Write>,
        text: String,
    },
    Failed(String),
}

/// What a thread remembers of its calls.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub asked: Option<Asked>,
    /// What the owner was shown in this handover.
    pub shown: Option<Request>,
    #[serde(rename = "errand")]
    pub pending_write: Option<PendingWrite>,
    /// The writes that succeeded, or may have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    made: Vec<Made>,
}

/// A write that has ended, and did not fail.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Made {
    names: Vec<String>,
    approved_at: Timestamp,
    is_sure: bool,
}

impl Memory {
    pub(crate) fn end_write(&mut self, ending: &Ending) -> Option<PendingWrite> {
        let pending_write = self.pending_write.take()?;
        if !matches!(ending, Ending::Failed { .. }) {
            let (names, approved_at) = (pending_write.write.names(), pending_write.approved_at);
            self.made.push(Made {
                names,
                approved_at,
                is_sure: *ending == Ending::Done,
            });
        }
        Some(pending_write)
    }

    /// When a write like `write` was last approved in this thread and what became of it, unless it failed.
    pub fn earlier(&self, write: &Write) -> Option<(Timestamp, Phrase)> {
        let under_way = self
            .pending_write
            .as_ref()
            .filter(|pending_write| write.is_among(&pending_write.write.names()));
        let made = self.made.iter().rfind(|made| write.is_among(&made.names));
        under_way
            .map(|pending_write| {
                (
                    pending_write.approved_at,
                    phrase!("receipt-request-under-way"),
                )
            })
            .or_else(|| {
                made.map(|made| {
                    (
                        made.approved_at,
                        if made.is_sure {
                            phrase!("receipt-request-succeeded")
                        } else {
                            phrase!("receipt-request-unsure")
                        },
                    )
                })
            })
    }

    pub(crate) fn has_made_any(&self) -> bool {
        !self.made.is_empty()
    }

    pub(crate) fn has_made(&self, write: &Write) -> bool {
        self.made
            .iter()
            .any(|made| made.is_sure && write.is_among(&made.names))
    }
}

/// The sender was asked for the fields that `label`'s call lacks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub event: EventId,
    pub label: String,
    pub known: Values,
}
