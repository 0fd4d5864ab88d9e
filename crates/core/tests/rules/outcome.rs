//! What came of an event, in the words that the tables use.

use firstline_core::{
    decide::{Objection, Step},
    effect::{Effect, Reply, ReplyKind},
    notice::Notice,
    thread::Status,
};
use jiff::Timestamp;

use crate::inputs;

pub struct Outcome {
    pub step: Step,
    /// Why the event did nothing, if it was a verdict.
    pub objection: Option<Objection>,
    pub now: Timestamp,
}

/// The exact words of a reply or a draft.
#[derive(Debug, PartialEq)]
pub enum Words {
    Nothing,
    Acknowledgement,
    CannotDiscuss,
    Hours,
    NewHours,
    Prices,
    HoursAndPrices,
    Hello,
    FromDocs,
    Shipped,
    Cancelled,
    OwnersReply,
    Unexpected(String),
}

/// Whether a notice leaves for the owner now.
#[derive(Debug, PartialEq)]
pub enum Owner {
    NotTold,
    Told,
    ToldUrgently,
}

/// The thread's next status.
#[derive(Debug, PartialEq)]
pub enum Next {
    /// firstline may speak.
    Open,
    Waits,
    WaitsUrgently,
    /// It waits for an owner who has replied before, and firstline stays silent afterwards too.
    WaitsForOwner,
    /// A person has replied, and nothing waits.
    Taken,
}

impl Words {
    /// An automated reply is recognised only if it says that it is one.
    fn of(reply: Option<&Reply>) -> Self {
        let Some(reply) = reply else {
            return Self::Nothing;
        };
        if reply.kind == ReplyKind::OwnersWords && reply.text == inputs::OWNERS_WORDS {
            return Self::OwnersReply;
        }

        match reply
            .text
            .strip_suffix(&format!("\n\n{}", inputs::DISCLOSURE))
        {
            Some(inputs::HOURS) => Self::Hours,
            Some(inputs::NEW_HOURS) => Self::NewHours,
            Some(inputs::PRICES) => Self::Prices,
            Some(inputs::HELLO) => Self::Hello,
            Some(inputs::FROM_DOCS) => Self::FromDocs,
            Some(inputs::SHIPPED) => Self::Shipped,
            Some(inputs::CANCELLED) => Self::Cancelled,
            Some(text) if text == [inputs::HOURS, inputs::PRICES].join("\n\n") => {
                Self::HoursAndPrices
            }
            Some(inputs::ACKNOWLEDGEMENT) => Self::Acknowledgement,
            Some(inputs::DECLINE) => Self::CannotDiscuss,
            _ => Self::Unexpected(reply.text.clone()),
        }
    }
}

impl Outcome {
    /// What is queued for the sender.
    pub fn sender(&self) -> Words {
        let mut replies = self.step.effects.iter().filter_map(|effect| match effect {
            Effect::Reply(reply) => Some(reply),
            _ => None,
        });
        let words = Words::of(replies.next());
        assert_eq!(replies.next(), None, "one event makes at most one reply");
        words
    }

    pub fn draft(&self) -> Words {
        Words::of(self.step.thread.draft.as_ref().map(|draft| &draft.reply))
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.step.effects.iter().find_map(|effect| match effect {
            Effect::Notice(notice) | Effect::Handover(notice, _) => Some(notice),
            _ => None,
        })
    }

    pub fn owner(&self) -> Owner {
        match self.notice() {
            None => Owner::NotTold,
            Some(notice) if notice.urgent => Owner::ToldUrgently,
            Some(_) => Owner::Told,
        }
    }

    pub fn next(&self) -> Next {
        match self.step.thread.status {
            Status::Agent => Next::Open,
            Status::Waiting(wait) if wait.taken => Next::WaitsForOwner,
            Status::Waiting(wait) if wait.urgent => Next::WaitsUrgently,
            Status::Waiting(_) => Next::Waits,
            Status::Person => Next::Taken,
        }
    }

    pub fn minutes_until(&self, at: Timestamp) -> i64 {
        at.duration_since(self.now).as_mins()
    }
}
