//! Who has said what in a thread.

use anyhow::Result;
use firstline_core::{
    Event, Message, ThreadId,
    effect::{Reply, ReplyKind},
    event::Fate,
    gate::Hold,
};
use jiff::Timestamp;

use crate::store::{DatedEvent, OutboxKind, Tx};

pub struct Turn {
    pub by: Speaker,
    pub at: Timestamp,
    pub text: String,
    /// The sender's words in the owner's language, if they were in another.
    pub translated: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Speaker {
    Sender {
        name: String,
        attachments: Vec<String>,
        is_a_machine: bool,
    },
    /// The owner, through firstline.
    Owner,
    /// The owner or a colleague, in their own app.
    Person,
    /// A draft that the owner approved.
    Approved,
    Assistant,
    Acknowledgement,
    /// A reply that did not leave, or not all of it.
    NotSent,
    /// A reply that may or may not have left.
    Unsure,
    /// The report that a reply never arrived.
    Bounce,
}

impl Turn {
    /// Whether the owner should know of it before they answer.
    pub(super) fn is_news(&self) -> bool {
        !matches!(
            self.by,
            Speaker::Acknowledgement
                | Speaker::Sender {
                    is_a_machine: true,
                    ..
                }
        )
    }
}

pub(super) fn is_a_persons(event: &Event) -> bool {
    matches!(event, Event::Message(message) if !message.is_only_a_machines())
}

/// The turns in `events`, and then the replies that are on their way.
pub(super) fn of(tx: &mut Tx, thread: ThreadId, events: Vec<DatedEvent>) -> Result<Vec<Turn>> {
    let mut turns = Vec::new();
    for DatedEvent {
        at,
        event,
        decision,
        ..
    } in events
    {
        let turn = |by, text: &str| Turn {
            by,
            at,
            text: text.into(),
            translated: None,
        };
        match event {
            Event::Message(message) => {
                turns.push(of_message(message, decision.and_then(|it| it.translated)))
            }
            Event::PersonReplied { text, .. } => turns.push(turn(Speaker::Person, &text)),
            _ if let Some(words) = event.persons_words() => turns.push(turn(Speaker::Owner, words)),
            Event::Bounced(report) => turns.push(turn(Speaker::Bounce, &report.text)),
            Event::Delivery { reply, fate } => {
                let by = match fate {
                    Fate::Sent => speaker_of(&reply),
                    // What the gate held is the draft, or was never meant to leave.
                    Fate::Held(hold) if !reply.approved || hold == Hold::Overtaken => continue,
                    Fate::Unsure { .. } => Speaker::Unsure,
                    Fate::Held(_) | Fate::Refused { .. } | Fate::SentInPart { .. } => {
                        Speaker::NotSent
                    }
                };
                add_reply(&mut turns, turn(by, &reply.text));
            }
            _ => {}
        }
    }
    for item in tx.open_items::<Reply>(OutboxKind::Reply, Some(thread))? {
        let turn = Turn {
            by: speaker_of(&item.content),
            at: item.queued_at,
            text: item.content.text.clone(),
            translated: None,
        };
        add_reply(&mut turns, turn);
    }
    Ok(turns)
}

fn of_message(message: Message, translated: Option<String>) -> Turn {
    let is_a_machine = message.is_only_a_machines();
    let name = message.from.name.clone();
    Turn {
        by: Speaker::Sender {
            name: name.unwrap_or_else(|| message.from.to_string()),
            attachments: message.attachments,
            is_a_machine,
        },
        at: message.at,
        text: message.text,
        translated,
    }
}

fn speaker_of(reply: &Reply) -> Speaker {
    match reply.kind {
        _ if reply.kind.is_by_the_owner() => Speaker::Owner,
        ReplyKind::Acknowledgement { .. } => Speaker::Acknowledgement,
        _ if reply.approved => Speaker::Approved,
        _ => Speaker::Assistant,
    }
}

/// The owner's own words have had a turn since their verdict, which a failure to send them replaces.
fn add_reply(turns: &mut Vec<Turn>, turn: Turn) {
    let has_these_words = |it: &Turn| it.by == Speaker::Owner && it.text == turn.text;
    match turns.iter().rposition(has_these_words) {
        Some(_) if turn.by == Speaker::Owner => {}
        Some(known) if matches!(turn.by, Speaker::NotSent | Speaker::Unsure) => {
            turns.remove(known);
            turns.push(turn);
        }
        _ => turns.push(turn),
    }
}
