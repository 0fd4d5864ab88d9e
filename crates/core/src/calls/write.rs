//! A write, from what the owner is shown to how it ended.

use std::fmt;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Call, Request};
use crate::{Language, digest::digest, effect::Reply, rules::Rules, say};

/// Services forget a key, commonly after a day.
const KEY_LIFE: SignedDuration = SignedDuration::from_hours(12);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Write {
    pub request: Request,
    pub(super) headers: Vec<String>,
    pub key: String,
    pub(super) edition: String,
    /// A digest of the call, the sender and their fields, which stays the same when a looked-up amount changes.
    #[serde(default)]
    pub(super) about: Option<String>,
}

impl Write {
    pub const KEY_HEADER: &str = "idempotency-key";

    /// Its call, unless that has changed since it was shown.
    pub fn call<'a>(&self, rules: &'a Rules) -> Option<&'a Call> {
        rules
            .calls
            .get(&self.request.call)
            .filter(|call| call.edition == self.edition)
    }

    /// Two writes that share one of these names ask for the same thing, in whatever thread.
    pub fn names(&self) -> Vec<String> {
        let Request {
            method, url, body, ..
        } = &self.request;
        let body = body.as_ref().map(ToString::to_string).unwrap_or_default();
        let request = digest(&[method, &url.to_lowercase(), &body.to_lowercase()]);
        [&request]
            .into_iter()
            .chain(&self.about)
            .map(|name| format!(" write {name}"))
            .collect()
    }

    pub(super) fn is_among(&self, names: &[String]) -> bool {
        self.names().iter().any(|name| names.contains(name))
    }
}

impl fmt::Display for Write {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.request.method, self.request.url)?;
        for name in &self.headers {
            writeln!(f, "{name}: ********")?;
        }
        write!(f, "Idempotency-Key: {}", self.key)?;
        if let Some(body) = &self.request.body {
            write!(f, "\n\n{body}")?;
        }
        Ok(())
    }
}

/// An approved write that has not ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PendingWrite {
    pub write: Write,
    /// What the sender gets once it has succeeded.
    pub(crate) reply: Reply,
    pub(super) approved_at: Timestamp,
    /// How many attempts may have worked, for a write that ledger format 1 kept here and not in the outbox.
    #[serde(default)]
    pub in_doubt: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Done,
    Failed { why: String },
    Unsure { why: String },
}

impl Ending {
    /// A sentence without its full stop.
    pub fn said_in(&self, language: Language) -> String {
        match self {
            Self::Done => say!(language, "mail-request-succeeded"),
            Self::Failed { why } => say!(
                language,
                "mail-request-changed-nothing",
                why = language.restate_failure(why)
            ),
            Self::Unsure { why } => say!(
                language,
                "mail-request-may-have-worked",
                why = language.restate_failure(why)
            ),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.said_in(Language::ENGLISH))
    }
}

impl PendingWrite {
    pub(crate) fn new(write: Write, reply: Reply, approved_at: Timestamp) -> Self {
        Self {
            write,
            reply,
            approved_at,
            in_doubt: 0,
        }
    }

    pub(crate) fn is_too_late(&self, now: Timestamp) -> bool {
        now.duration_since(self.approved_at) > KEY_LIFE
    }
}
