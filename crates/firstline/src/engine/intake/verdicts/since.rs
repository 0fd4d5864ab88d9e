//! What has been said in a thread that a notice, and the notices before it, did not show.

use anyhow::Result;
use firstline_core::{
    Event, EventId, Language, Message, Notice, OutboxId, Thread, Verdict, decide::Action,
    event::Fate, notice::Block, say, thread::Status,
};

use super::MailedNotice;
use crate::store::Tx;

/// Of a thread's events and of its notices, so many are looked at.
const RECENT_EVENTS: u32 = 200;
const RECENT_NOTICES: u32 = 30;

#[derive(Default)]
pub struct NewsSince {
    /// The last of the sender's messages that was shown.
    seen: Option<EventId>,
    turns: Vec<Turn>,
}

enum Turn {
    /// `is_open` unless it was answered or asks for nothing.
    Message {
        id: EventId,
        message: Box<Message>,
        is_open: bool,
    },
    /// What a person sent. The words are empty if they are not known.
    Answer(String),
    Approval,
    /// An answer from the list or the docs that has left.
    Sent(String),
    NotSent,
}

impl MailedNotice {
    pub(super) fn since(&self, tx: &mut Tx, thread: &Thread) -> Result<NewsSince> {
        let written_after = match self.item.cause {
            Some(cause) => cause,
            None => tx.last_event_until(thread.id, self.access.issued_at.unwrap_or(tx.now))?,
        };
        NewsSince::of(tx, thread, self.item.id, written_after)
    }
}

impl NewsSince {
    /// What is new since the notice in row `notice` of the outbox, which was written after event `written_after`.
    pub fn of(
        tx: &mut Tx,
        thread: &Thread,
        notice: OutboxId,
        written_after: EventId,
    ) -> Result<Self> {
        let events = tx.events_before(thread.id, EventId::MAX, RECENT_EVENTS)?;
        let notices = tx.notices_until(thread.id, notice, RECENT_NOTICES)?;
        let own = match notice {
            OutboxId::MAX => Vec::new(),
            id => tx
                .outbox_item::<Notice>(id)?
                .content
                .about(thread.id)
                .to_vec(),
        };
        let messages = || {
            events.iter().rev().filter_map(|(id, event)| match event {
                Event::Message(message) if *id <= written_after => Some((*id, message)),
                _ => None,
            })
        };
        let is_shown = |(id, message): &(EventId, &Message)| {
            // The desk may have had another language then.
            let quotes = Vec::from_iter(
                Language::in_the_catalogue().map(|it| Block::they_wrote(it, message)),
            );
            let is_among = |blocks: &[Block]| quotes.iter().any(|quote| blocks.contains(quote));
            is_among(&own)
                || notices
                    .iter()
                    .any(|(cause, notice)| *cause == Some(*id) || is_among(&notice.blocks))
        };
        let seen = messages()
            .find(is_shown)
            .or_else(|| messages().next())
            .map(|(id, _)| id);

        let mut since = Self {
            seen,
            turns: Vec::new(),
        };
        for (id, event) in events {
            if let Event::Delivery {
                reply,
                fate: Fate::Sent,
            } = &event
                && reply.settles()
            {
                since.close(reply.to.event);
            }
            let turn = match event {
                Event::Message(message) if Some(id) > seen && !message.is_only_a_machines() => {
                    let action = tx.decision_on(id)?.map(|decision| decision.action);
                    let is_open = !matches!(action, Some(Action::Ignore | Action::Route));
                    Turn::Message {
                        id,
                        message: message.into(),
                        is_open,
                    }
                }
                _ if id <= written_after => continue,
                _ if let Some(words) = event.persons_words() => Turn::Answer(words.into()),
                Event::Verdict(Verdict::Approve { draft }) if draft.is_some() => Turn::Approval,
                Event::Delivery {
                    reply,
                    fate: Fate::Sent,
                } if !reply.labels().is_empty() => Turn::Sent(reply.text),
                Event::Delivery {
                    reply,
                    fate: Fate::Held(_) | Fate::Refused { .. },
                } if reply.approved => Turn::NotSent,
                Event::Bounced(_) => Turn::NotSent,
                _ => continue,
            };
            since.turns.push(turn);
        }
        Ok(since)
    }

    fn close(&mut self, answered: EventId) {
        for turn in &mut self.turns {
            if let Turn::Message { id, is_open, .. } = turn {
                *is_open &= *id != answered;
            }
        }
    }

    /// The messages that nobody has answered, oldest first.
    pub fn unseen(&self) -> impl Iterator<Item = &Message> {
        self.turns.iter().filter_map(|turn| match turn {
            Turn::Message {
                message,
                is_open: true,
                ..
            } => Some(&**message),
            _ => None,
        })
    }

    /// The verdict for `text`, from an owner who knows only what the notices showed.
    pub fn reply(&self, text: String) -> Verdict {
        match self.seen.filter(|_| self.unseen().next().is_some()) {
            Some(seen) => Verdict::LateReply { text, seen },
            None => Verdict::Reply { text },
        }
    }

    /// Whether a person has answered, and nothing waits.
    pub fn was_answered(&self, thread: &Thread) -> bool {
        let last = self
            .turns
            .iter()
            .rfind(|turn| matches!(turn, Turn::Answer(_) | Turn::Approval | Turn::NotSent));
        matches!(last, Some(Turn::Answer(_) | Turn::Approval))
            && !matches!(thread.status, Status::Waiting(_))
    }

    pub fn blocks(&self, language: Language) -> Vec<Block> {
        let block = |turn: &Turn| match turn {
            Turn::Message { message, .. } => Block::they_wrote(language, message),
            Turn::Answer(words) if words.trim().is_empty() => {
                Block::Text(say!(language, "receipt-somebody-answered"))
            }
            Turn::Answer(words) => Block::quote(say!(language, "receipt-person-answered"), words),
            Turn::Approval => Block::Text(say!(language, "receipt-draft-approved")),
            Turn::Sent(text) => Block::quote(say!(language, "receipt-assistant-sent"), text),
            Turn::NotSent => Block::Text(say!(language, "receipt-not-delivered")),
        };
        self.turns.iter().map(block).collect()
    }
}
