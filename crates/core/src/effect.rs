//! What a decision asks the outbox to do.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    Language,
    answers::Drafted,
    channel::Channel,
    id::EventId,
    incident::IncidentEffect,
    message::{Message, Person},
    notice::Notice,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Reply(Reply),
    Notice(Notice),
    /// News of the thread, which is mailed with its draft, alone or in a digest.
    Handover(Notice, crate::pace::Haste),
    /// Remind the owner of the chats that wait, since this one's window is about to close.
    RemindOfChats,
    /// Flag the message for a person, and leave it unread.
    Flag(EventId),
    MarkAnswered(EventId),
    Incident(IncidentEffect),
    /// Carry out the thread's approved write.
    Write,
    /// Read the message again, for a new draft.
    Redraft(EventId),
    /// Offer the owner their own reply to this message as an entry.
    OfferEntry(EventId),
    /// Send none of the thread's acknowledgements that have still to leave.
    DropAcknowledgements,
    /// Set aside whatever the sender of this message writes from now on, if that is safe.
    RememberSpam(EventId),
    ForgetSpam(EventId),
}

/// Words for a sender.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub to: ReplyTarget,
    pub kind: ReplyKind,
    /// Exactly what is sent, disclosure included.
    pub text: String,
    /// The owner said to send this one, so the switch and the caps do not apply.
    pub approved: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReplyKind {
    /// `edition` is that of the answer list it was taken from.
    Answer {
        labels: Vec<String>,
        edition: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        sources: Vec<Source>,
        #[serde(default)]
        form: Form,
    },
    Acknowledgement {
        urgent: bool,
    },
    Decline,
    OwnersWords,
    /// The owner's words to a group. They were not written for this thread, so a person's reply overtakes them.
    GroupCopy,
}

impl ReplyKind {
    pub fn is_by_the_owner(&self) -> bool {
        matches!(self, Self::OwnersWords | Self::GroupCopy)
    }
}

/// What an answer is made of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    /// Entries alone, word for word.
    #[default]
    Listed,
    /// It has a model's words in it.
    Written,
    /// It answers a part of the message, and says that a person will come back on the rest.
    Partial,
}

/// An entry or a passage of the docs, with a digest of what it said when an answer was made from it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Entry {
        label: String,
        digest: String,
    },
    Passage {
        place: String,
        digest: String,
    },
    /// It comes beside its entry. It is `drafted` if the list did not have it.
    Translation {
        label: String,
        language: Language,
        digest: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        drafted: Option<Box<Drafted>>,
    },
}

/// The message that a reply answers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplyTarget {
    pub event: EventId,
    pub channel: Channel,
    pub person: Person,
    /// The others whom `person` wrote to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copied: Vec<Person>,
    /// The alias of ours that was written to, which the reply comes from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alias: Option<String>,
    /// The name that the greeting uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_name: Option<String>,
    /// The language that they write in, if it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub subject: String,
    pub at: Timestamp,
    /// What the reply cites, oldest first.
    pub references: Vec<String>,
}

impl Reply {
    /// The entries it is made of.
    pub fn labels(&self) -> &[String] {
        if let ReplyKind::Answer { labels, .. } = &self.kind {
            labels
        } else {
            &[]
        }
    }

    pub fn sources(&self) -> &[Source] {
        if let ReplyKind::Answer { sources, .. } = &self.kind {
            sources
        } else {
            &[]
        }
    }

    /// The language of its entries, if they are translations.
    pub fn translated_into(&self) -> Option<Language> {
        self.sources().iter().find_map(|source| match source {
            Source::Translation { language, .. } => Some(*language),
            _ => None,
        })
    }

    /// The translations in it that the list did not have.
    pub fn drafted(&self) -> impl Iterator<Item = &Drafted> {
        self.sources().iter().filter_map(|source| match source {
            Source::Translation { drafted, .. } => drafted.as_deref(),
            _ => None,
        })
    }

    /// `None` if it is no answer.
    pub fn form(&self) -> Option<Form> {
        if let ReplyKind::Answer { form, .. } = self.kind {
            Some(form)
        } else {
            None
        }
    }

    pub fn is_acknowledgement(&self) -> bool {
        matches!(self.kind, ReplyKind::Acknowledgement { .. })
    }

    /// Whether it deals with the whole message, so that nobody need come back to the sender.
    pub fn settles(&self) -> bool {
        self.kind.is_by_the_owner() || self.form().is_some_and(|form| form != Form::Partial)
    }

    /// Who gets it in Cc. A reply that the owner has not seen goes to the sender alone.
    pub fn copied(&self) -> &[Person] {
        if self.approved { &self.to.copied } else { &[] }
    }

    pub fn answers_more_than(&self, other: &Self) -> bool {
        self.labels()
            .iter()
            .any(|label| !other.labels().contains(label))
    }
}

impl ReplyTarget {
    pub fn of(event: EventId, message: &Message) -> Self {
        Self {
            event,
            channel: message.channel,
            person: message.from.clone(),
            copied: message.copied.clone(),
            alias: message.alias.clone(),
            first_name: None,
            language: None,
            subject: message.subject.clone(),
            at: message.at,
            references: message
                .references
                .iter()
                .chain(&message.id)
                .cloned()
                .collect(),
        }
    }
}
