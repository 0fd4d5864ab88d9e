//! The last check before anything leaves.
//!
//! Whatever sends accepts only a [`Cleared`], and only [`rule`] makes one. It runs at send time, because the owner
//! may step in, pause or change a price while something is queued.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{
    Phrase,
    calls::PendingWrite,
    channel::Channel,
    display_as_phrase,
    effect::{Reply, ReplyKind},
    incident::TeamMessage,
    message::{Message, Occasion, Person},
    phrase,
    rules::{Rules, SendTo},
};

/// An acknowledgement that has waited longer tells the sender nothing, and is not sent.
pub const ACKNOWLEDGEMENT_LIFE: SignedDuration = SignedDuration::from_hours(2);

/// Permission for one attempt to send.
#[derive(Debug, PartialEq, Eq)]
pub struct Cleared(());

/// Something that is about to leave, with what the ledger knows about it.
pub enum Request<'a> {
    Reply {
        reply: &'a Reply,
        rules: &'a Rules,
        sender: SenderFacts,
        facts: ReplyFacts,
    },
    /// A ticket or a post about a mail from `sender`.
    TeamMessage {
        message: &'a TeamMessage,
        rules: &'a Rules,
        sender: Person,
        paused: bool,
    },
    Write {
        write: Box<PendingWrite>,
        rules: &'a Rules,
        files_unsound: bool,
    },
    /// A notice or an alarm for the desk's own people.
    Notice,
}

/// What became of one attempt to send.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// Accepted. `id` is the provider's own name for it, when it gave one.
    Sent { id: Option<String> },
    /// Certainly not sent, and worth another try, not before `after` if given.
    Retry {
        why: String,
        after: Option<SignedDuration>,
    },
    /// Certainly not sent, and another try would fail too.
    Refused { why: String },
    /// It may have been sent.
    Unsure { why: String },
}

/// What the ledger knows about speaking to one sender now.
#[derive(Debug, Clone, Copy, Default)]
pub struct SenderFacts {
    pub paused: bool,
    /// A person has written to the sender since the event that this reply comes from.
    pub overtaken: bool,
    /// How many automated replies the thread has had in the last 24 hours.
    pub in_thread: u32,
    /// How many the sender has had in that time, in all their threads.
    pub to_sender: u32,
}

/// What the ledger and the desk's files say about one reply.
#[derive(Debug, Clone, Copy, Default)]
pub struct ReplyFacts {
    pub files_unsound: bool,
    pub queued_at: Option<Timestamp>,
    /// For an acknowledgement, whether another reply waits behind it in its thread.
    pub is_in_the_way: bool,
    /// An attempt to send it has failed.
    pub was_tried: bool,
    /// When the reply of its sort left that is a whole hour's allowance back.
    pub hour_began: Option<Timestamp>,
    /// When the sender last wrote, which may be after the message that is answered.
    pub heard_at: Option<Timestamp>,
    /// A part of the reply has left, so the rest cannot be taken from a newer list.
    pub begun: bool,
    /// A passage of the docs that the reply was written from has changed.
    pub docs_changed: bool,
}

/// Why the gate does not let something leave now.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    /// The desk's files are invalid or being saved.
    WaitForFiles,
    /// The hourly cap for its sort of reply has been reached.
    WaitUntil(Timestamp),
    Hold(Hold),
    /// The answer list has changed: decide the message again.
    Outdated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Paused,
    NotOnAllowList,
    Overtaken,
    ThreadCap,
    SenderCap,
    Stale,
    WindowClosed,
    BeforeConnection,
    /// The source of an approved draft changed before it could leave.
    Outdated,
}

impl Hold {
    /// The owner chose this, so it is no news to them.
    pub fn is_the_switch(self) -> bool {
        matches!(
            self,
            Self::Paused | Self::NotOnAllowList | Self::BeforeConnection
        )
    }

    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Paused => phrase!("stored-held-paused"),
            Self::NotOnAllowList => phrase!("stored-held-not-allowed"),
            Self::Overtaken => phrase!("stored-held-overtaken"),
            Self::ThreadCap => phrase!("stored-held-thread-cap"),
            Self::SenderCap => phrase!("stored-held-sender-cap"),
            Self::Stale => phrase!("stored-held-stale"),
            Self::WindowClosed => {
                phrase!("stored-held-window-closed")
            }
            Self::BeforeConnection => phrase!("stored-held-before-connection"),
            Self::Outdated => phrase!("stored-held-outdated"),
        }
    }
}

display_as_phrase!(Hold);

/// Why no automated reply to `message` may go now, if none may.
pub fn foresee(
    rules: &Rules,
    message: &Message,
    sender: SenderFacts,
    now: Timestamp,
) -> Option<Hold> {
    match () {
        _ if sender.overtaken => Some(Hold::Overtaken),
        _ if message.occasion == Some(Occasion::BeforeConnection) => Some(Hold::BeforeConnection),
        _ if message.channel.is_closed(message.at, now) => Some(Hold::WindowClosed),
        _ => hold(rules, message.channel, &message.from, sender),
    }
}

fn hold(rules: &Rules, channel: Channel, person: &Person, sender: SenderFacts) -> Option<Hold> {
    let limits = &rules.limits;
    let (per_thread, per_sender) = match channel.chat() {
        Some(_) => (u32::MAX, limits.chat_replies_per_sender),
        None => (limits.replies_per_thread, limits.replies_per_sender),
    };
    match &rules.send_to {
        _ if sender.paused => Some(Hold::Paused),
        SendTo::Nobody => Some(Hold::Paused),
        SendTo::Only(allowed) if !allowed.contains(&person.key()) => Some(Hold::NotOnAllowList),
        _ if sender.in_thread >= per_thread => Some(Hold::ThreadCap),
        _ if sender.to_sender >= per_sender => Some(Hold::SenderCap),
        _ => None,
    }
}

/// Gives permission for one attempt, or says why not.
pub fn rule(request: &Request, now: Timestamp) -> Result<Cleared, Stop> {
    match request.stop(now) {
        Some(stop) => Err(stop),
        None => Ok(Cleared(())),
    }
}

impl Request<'_> {
    /// What would stop it now, if anything would.
    pub fn stop(&self, now: Timestamp) -> Option<Stop> {
        match self {
            Self::Reply {
                reply,
                rules,
                sender,
                facts,
            } => stop_reply(reply, rules, *sender, *facts, now),
            // Invalid files stop nothing here, since a page must not wait for them.
            Self::TeamMessage {
                message,
                rules,
                sender,
                paused,
            } => {
                let is_live = team_is_live(rules, message.team.as_deref(), sender, *paused);
                (!message.passes_switch && !is_live).then_some(Stop::Hold(Hold::Paused))
            }
            Self::Write {
                files_unsound: true,
                ..
            } => Some(Stop::WaitForFiles),
            Self::Write { write, rules, .. } if write.write.call(rules).is_none() => {
                Some(Stop::Hold(Hold::Outdated))
            }
            Self::Write { write, .. } => write.is_too_late(now).then_some(Stop::Hold(Hold::Stale)),
            // The desk's own people hear from it whatever the switch says.
            Self::Notice => None,
        }
    }
}

fn stop_reply(
    reply: &Reply,
    rules: &Rules,
    sender: SenderFacts,
    facts: ReplyFacts,
    now: Timestamp,
) -> Option<Stop> {
    if sender.overtaken && reply.kind != ReplyKind::OwnersWords {
        return Some(Stop::Hold(Hold::Overtaken));
    }
    let to = &reply.to;
    if to.channel.is_closed(
        facts.heard_at.map_or(to.at, |heard_at| heard_at.max(to.at)),
        now,
    ) {
        return Some(Stop::Hold(Hold::WindowClosed));
    }
    if reply.approved && (reply.kind.is_by_the_owner() || facts.begun) {
        return None;
    }
    if facts.files_unsound {
        return Some(Stop::WaitForFiles);
    }
    if reply.approved {
        return (facts.docs_changed || reply.is_outdated(rules))
            .then_some(Stop::Hold(Hold::Outdated));
    }
    if let Some(hold) = hold(rules, to.channel, &to.person, sender) {
        return Some(Stop::Hold(hold));
    }
    if let ReplyKind::Answer { edition, .. } = &reply.kind {
        if now.duration_since(to.at) > rules.limits.stale_after() {
            return Some(Stop::Hold(Hold::Stale));
        }
        if *edition != rules.edition && !facts.begun {
            return Some(Stop::Outdated);
        }
    }
    let next_turn = facts
        .hour_began
        .map(|began| began + SignedDuration::from_hours(1))
        .filter(|at| *at > now);
    let is_stale = facts
        .queued_at
        .is_some_and(|at| now.duration_since(at) >= ACKNOWLEDGEMENT_LIFE);
    let holds_up_another = facts.is_in_the_way && (next_turn.is_some() || facts.was_tried);
    if reply.is_acknowledgement() && !facts.begun && (is_stale || holds_up_another) {
        return Some(Stop::Hold(Hold::Stale));
    }
    next_turn.map(Stop::WaitUntil)
}

/// Whether tickets and pages may leave for `team`, about a mail from `sender`.
pub fn team_is_live(rules: &Rules, team: Option<&str>, sender: &Person, paused: bool) -> bool {
    match &rules.send_to {
        _ if paused => false,
        SendTo::Nobody => false,
        SendTo::Only(allowed) => {
            allowed.contains(&sender.key())
                || team.is_some_and(|team| allowed.contains(&team.to_lowercase()))
        }
        SendTo::Everyone => true,
    }
}
