//! What is left of each stored shape once its words are gone.
//!
//! Each `erased` names what stays, so that a field added later is dropped rather than leaked.

use super::Decision;
use crate::{
    calls::Ending,
    effect::{Reply, ReplyTarget},
    event::{Event, Fate, Verdict},
    id::EventId,
    incident::{Comments, Cover, Incident, Newcomers, News, Overflow, Silence},
    message::{Message, Person},
    notice::{Block, Notice, one_line},
    reading::Fields,
    thread::Thread,
};

pub const ERASED: &str = "[erased]";

/// No title or table cuts a quotation shorter than this.
const HEAD_CHARS: usize = 40;
const LINE_CHARS: usize = 150;

/// Is given each piece of a notice, thread or event that may quote a message.
pub type Rewrite<'a> = &'a dyn Fn(&mut String);

impl Message {
    pub fn erased(&self) -> Self {
        let Self {
            channel,
            at,
            automatic,
            ..
        } = *self;
        Self {
            channel,
            at,
            automatic,
            text: ERASED.into(),
            ..Self::default()
        }
    }

    pub fn is_erased(&self) -> bool {
        self.text == ERASED && self.from == Person::default()
    }
}

impl Reply {
    pub fn erased(&self) -> Self {
        let ReplyTarget {
            event, channel, at, ..
        } = self.to;
        let to = ReplyTarget::of(
            event,
            &Message {
                channel,
                at,
                ..Message::default()
            },
        );
        Self {
            to,
            kind: self.kind.clone(),
            text: ERASED.into(),
            approved: self.approved,
        }
    }
}

impl Event {
    pub fn erased(&self) -> Self {
        let (text, why) = (ERASED.to_owned(), ERASED.to_owned());
        match self {
            Self::Message(message) => Self::Message(message.erased()),
            Self::Remark(message) => Self::Remark(message.erased()),
            Self::Bounced(message) => Self::Bounced(message.erased()),
            Self::PersonReplied { written_at, .. } => Self::PersonReplied {
                text,
                written_at: *written_at,
                own_address: None,
                draft_for: None,
            },
            Self::Verdict(Verdict::Reply { .. }) => Self::Verdict(Verdict::Reply { text }),
            Self::Verdict(Verdict::LateReply { seen, .. }) => {
                Self::Verdict(Verdict::LateReply { text, seen: *seen })
            }
            Self::Verdict(Verdict::GroupReply { seen, .. }) => {
                Self::Verdict(Verdict::GroupReply { text, seen: *seen })
            }
            Self::Delivery { reply, fate } => {
                let fate = match fate {
                    Fate::Refused { .. } => Fate::Refused { why },
                    Fate::Unsure { .. } => Fate::Unsure { why },
                    Fate::SentInPart { parts, .. } => Fate::SentInPart { parts: *parts, why },
                    Fate::Sent | Fate::Held(_) => fate.clone(),
                };
                Self::Delivery {
                    reply: reply.erased(),
                    fate,
                }
            }
            Self::Proposed { .. } => Self::Proposed {
                question: text.clone(),
                answer: text,
            },
            Self::Incident(News::NotFiled { .. }) => Self::Incident(News::NotFiled { why }),
            Self::Incident(News::Overflow(overflow)) => {
                let (thread, team, severity) =
                    (overflow.thread, overflow.team.clone(), overflow.severity);
                Self::Incident(News::Overflow(
                    Overflow {
                        thread,
                        team,
                        severity,
                        title: text,
                    }
                    .into(),
                ))
            }
            Self::Incident(News::Recovered(_)) => Self::Incident(News::Recovered(Vec::new())),
            Self::Incident(News::Silenced(silence)) => {
                Self::Incident(News::Silenced(silence.erased().into()))
            }
            Self::Incident(News::SilenceEnded(silence)) => {
                Self::Incident(News::SilenceEnded(silence.erased().into()))
            }
            Self::Called(Ending::Failed { .. }) => Self::Called(Ending::Failed { why }),
            Self::Called(Ending::Unsure { .. }) => Self::Called(Ending::Unsure { why }),
            Self::Verdict(
                Verdict::Approve { .. }
                | Verdict::Reject
                | Verdict::Route { .. }
                | Verdict::Resume
                | Verdict::Done
                | Verdict::Spam
                | Verdict::Keep
                | Verdict::Ack
                | Verdict::Silence { .. }
                | Verdict::WrongAnswer { .. }
                | Verdict::Mark { .. },
            )
            | Self::Incident(News::Filed(_) | News::Held | News::Checked(_))
            | Self::Called(Ending::Done)
            | Self::Outdated
            | Self::Redraft(_)
            | Self::Warned(_)
            | Self::Timer
            | Self::Withdrawn => self.clone(),
        }
    }
}

impl Silence {
    fn erased(&self) -> Self {
        let Self {
            id, starts, ends, ..
        } = *self;
        Self {
            id,
            starts,
            ends,
            covers: Cover::Incident,
            why: None,
        }
    }
}

impl Decision {
    pub fn erased(&self) -> Self {
        let Self {
            automatic,
            action,
            confidence,
            by,
            urgent,
            severity,
            reason,
            ..
        } = *self;
        Self {
            automatic,
            action,
            labels: self.labels.clone(),
            best: self.best.clone(),
            confidence,
            by,
            urgent,
            severity,
            reason,
            rationale: reason.explain().into(),
            reply: self.reply.as_ref().map(|_| ERASED.into()),
            draft: self.draft.as_ref().map(|_| ERASED.into()),
            translated: None,
            fields: Fields::default(),
        }
    }
}

impl Notice {
    pub fn erased(&self) -> Self {
        let Self {
            thread,
            urgent,
            is_alarm,
            ..
        } = *self;
        Self {
            thread,
            urgent,
            is_alarm,
            title: ERASED.into(),
            blocks: Vec::new(),
        }
    }

    pub fn rewrite(&mut self, rewrite: Rewrite) {
        rewrite(&mut self.title);
        rewrite_blocks(&mut self.blocks, rewrite);
    }
}

pub fn rewrite_blocks(blocks: &mut [Block], rewrite: Rewrite) {
    for block in blocks {
        match block {
            Block::Table(rows) => rows.iter_mut().for_each(|(_, value)| rewrite(value)),
            Block::Quote { text, .. } => rewrite(text),
            Block::Text(_)
            | Block::Heading(_)
            | Block::Chart { .. }
            | Block::Link { .. }
            | Block::Divider => {}
        }
    }
}

impl Thread {
    /// It waits for nobody any more. Its incident goes on, since the trouble is not the sender's alone.
    pub fn erased(&self) -> Self {
        let Self {
            id,
            channel,
            status,
            person_replied_at,
            ..
        } = *self;
        let incident = self.incident.clone().map(|incident| Incident {
            newcomers: Newcomers {
                names: Vec::new(),
                ..incident.newcomers
            },
            brief: incident.brief.erased(),
            comments: Comments::default(),
            ..incident
        });
        let status = status.without_wait();
        Self {
            id,
            channel,
            status,
            person_replied_at,
            incident,
            subject: ERASED.into(),
            ..Self::default()
        }
    }

    /// Drops what was made from one message, in a thread that stays.
    pub fn forget(&mut self, event: EventId) {
        self.latest.take_if(|latest| latest.event == event);
        if self
            .draft
            .take_if(|draft| draft.reply.to.event == event)
            .is_some()
            | self
                .calls
                .pending_write
                .take_if(|pending_write| pending_write.reply.to.event == event)
                .is_some()
        {
            self.calls.shown = None;
        }
        self.calls.asked.take_if(|asked| asked.event == event);
    }

    pub fn rewrite(&mut self, rewrite: Rewrite) {
        self.throttle
            .stories()
            .for_each(|story| rewrite_blocks(&mut story.blocks, rewrite));
        if let Some(Incident {
            brief,
            comments,
            newcomers,
            ..
        }) = &mut self.incident
        {
            brief.rewrite(rewrite);
            rewrite_blocks(&mut comments.kept, rewrite);
            comments
                .glimpses
                .iter_mut()
                .chain(&mut newcomers.names)
                .for_each(rewrite);
        }
    }
}

/// Words to find where they are quoted, whole or cut, and what to put there.
pub struct Quotation {
    old: String,
    head: String,
    is_cut: bool,
    new: String,
}

impl Quotation {
    pub fn new(old: &str, new: &str) -> Self {
        let line = one_line(old, HEAD_CHARS + 2);
        let head: String = line.chars().take(HEAD_CHARS).collect();
        Self {
            old: old.into(),
            is_cut: head != line,
            head,
            new: new.into(),
        }
    }

    /// All that a notice may show of a message and of how it was read.
    pub fn all_of(message: &Message, decision: Option<&Decision>) -> Vec<Self> {
        let (from, files) = (message.from.to_string(), message.attachments.join(", "));
        let read = decision.into_iter().flat_map(
            |Decision {
                 rationale,
                 reply,
                 draft,
                 translated,
                 fields,
                 ..
             }| {
                let Fields {
                    name,
                    item,
                    date,
                    order_number,
                } = fields;
                [name, item, date, order_number, reply, draft, translated]
                    .into_iter()
                    .flatten()
                    .chain([rationale])
            },
        );
        let all = [&message.text, &message.subject, &from, &files]
            .into_iter()
            // Some of the files may have been described in another language.
            .chain(&message.attachments)
            .chain(read);
        all.map(|words| Self::new(words, ERASED)).collect()
    }

    pub fn take_out_of(&self, text: &mut String) {
        let found = whole_words(text, &self.old);
        if !found.is_empty() {
            found
                .into_iter()
                .rev()
                .for_each(|at| text.replace_range(at..at + self.old.len(), &self.new));
            return;
        }
        let line = one_line(text, usize::MAX);
        if if self.is_cut {
            line.contains(&self.head)
        } else {
            !whole_words(&line, &self.head).is_empty()
        } {
            *text = one_line(&self.new, LINE_CHARS);
        }
    }
}

/// Where `words` stand in `text`, other than inside a longer word.
fn whole_words(text: &str, words: &str) -> Vec<usize> {
    let stands_alone = |at: &usize| {
        !text[..*at].ends_with(char::is_alphanumeric)
            && !text[at + words.len()..].starts_with(char::is_alphanumeric)
    };
    match words.is_empty() {
        true => Vec::new(),
        false => text
            .match_indices(words)
            .map(|(at, _)| at)
            .filter(stands_alone)
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quotation_is_found_whole_on_one_line_or_cut_but_not_inside_a_word() {
        let long = "The lamp that you sent me\nin March has lost its shade and its switch";
        for (old, text, left) in [
            ("hi", "this is it, hi!", "this is it, [erased]!"),
            ("", "anything", "anything"),
            ("two\nlines", "sev3: two lines", ERASED),
            (
                long,
                "sev3: The lamp that you sent me in March has lost its…",
                ERASED,
            ),
            (
                long,
                "The lamp that you sent me is fine",
                "The lamp that you sent me is fine",
            ),
        ] {
            let mut text = text.to_owned();
            Quotation::new(old, ERASED).take_out_of(&mut text);
            assert_eq!(text, left);
        }
    }
}
