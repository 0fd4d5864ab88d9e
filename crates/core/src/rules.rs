//! Everything an owner has settled that bears on a decision.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    answers::Answers, effect::Reply, incident::Routing, language::Language, manners::Manners,
    wording::Wording,
};

#[derive(Debug, Clone)]
pub struct Rules {
    pub name: String,
    /// That of the owner's mails and pages, and of the answers that name no other.
    pub language: Language,
    pub timezone: TimeZone,
    pub send_to: SendTo,
    pub owner: crate::pace::Owner,
    pub answers: Answers,
    pub routing: Routing,
    pub calls: std::collections::BTreeMap<String, crate::calls::Call>,
    pub wording: Wording,
    pub manners: Manners,
    pub limits: Limits,
    /// Differs whenever the answer list does, and is the same in every process.
    pub edition: String,
}

/// The switch.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum SendTo {
    #[default]
    Nobody,
    /// Addresses, @usernames and teams, in lower case.
    Only(Vec<String>),
    Everyone,
}

impl Rules {
    /// A desk with teams and no answers writes to no sender.
    pub fn is_silent(&self) -> bool {
        !self.routing.teams.is_empty() && self.answers.entries.is_empty()
    }

    /// A moment as the owner reads it.
    pub fn local_time(&self, at: Timestamp) -> String {
        self.language
            .moment(&jiff::ZonedDateTime::new(at, self.timezone.clone()))
    }
}

#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// A larger mail is handed over unread.
    pub mail_mib: u32,
    /// A mail with larger headers is handed over unread.
    pub header_kib: u32,
    /// A mail with more parts is handed over unread.
    pub mime_parts: u32,
    /// A mail whose parts nest deeper is handed over unread.
    pub mime_depth: u32,
    /// A mail whose HTML nests deeper is handed over unread.
    pub html_depth: u32,
    /// Longer texts are kept abridged.
    pub text_kib: u32,
    /// A larger request to the listener is refused.
    pub webhook_mib: u32,
    /// Longer messages go to a person.
    pub message_chars: u32,
    /// A day, acknowledgements included.
    pub replies_per_thread: u32,
    /// A day, acknowledgements included.
    pub replies_per_sender: u32,
    /// A day, in place of `replies_per_thread` and `replies_per_sender`.
    pub chat_replies_per_sender: u32,
    /// For the whole desk, without acknowledgements. Further replies wait.
    pub replies_per_hour: u32,
    /// For the whole desk. Further ones wait for two hours at most. The default is half of `replies_per_hour`.
    pub acknowledgements_per_hour: Option<u32>,
    /// Grave incidents have as many again. Past it, a team gets one storm ticket.
    pub tickets_per_10_minutes: u32,
    /// Between two comments on one ticket.
    pub comment_minutes: u32,
    /// An older message is handed over.
    pub stale_hours: u32,
    /// How long a draft can be approved.
    pub draft_days: u32,
    /// Older words are erased.
    pub keep_days: u32,
    /// How long a call to the language model may take.
    pub llm_seconds: u32,
    /// How often a call to the language model is tried.
    pub llm_attempts: u32,
    /// Past it, the desk goes on without the language model.
    pub llm_calls_per_day: u32,
    /// Past it, the desk goes on without the language model.
    pub llm_dollars_per_day: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            mail_mib: 50,
            header_kib: 256,
            mime_parts: 500,
            mime_depth: 20,
            html_depth: 256,
            text_kib: 512,
            webhook_mib: 8,
            message_chars: 4000,
            replies_per_thread: 3,
            replies_per_sender: 5,
            chat_replies_per_sender: 20,
            replies_per_hour: 120,
            acknowledgements_per_hour: None,
            tickets_per_10_minutes: 20,
            comment_minutes: 15,
            stale_hours: 72,
            draft_days: 7,
            keep_days: 365,
            llm_seconds: 30,
            llm_attempts: 2,
            llm_calls_per_day: 2000,
            llm_dollars_per_day: 10.0,
        }
    }
}

impl Limits {
    pub fn mail_bytes(&self) -> u64 {
        u64::from(self.mail_mib) << 20
    }

    pub fn webhook_bytes(&self) -> usize {
        (self.webhook_mib as usize) << 20
    }

    /// How many automated replies like `reply` may leave in an hour. Acknowledgements are counted apart.
    pub fn hourly_cap(&self, reply: &Reply) -> u32 {
        match reply.is_acknowledgement() {
            true => (self.acknowledgements_per_hour).unwrap_or(self.replies_per_hour.div_ceil(2)),
            false => self.replies_per_hour,
        }
    }

    pub fn stale_after(&self) -> SignedDuration {
        SignedDuration::from_hours(self.stale_hours.into())
    }

    pub fn kept_for(&self) -> SignedDuration {
        SignedDuration::from_hours(i64::from(self.keep_days) * 24)
    }

    pub fn draft_life(&self) -> SignedDuration {
        SignedDuration::from_hours(i64::from(self.draft_days) * 24)
    }
}
