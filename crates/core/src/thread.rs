//! What a desk remembers of one conversation.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{
    channel::Channel,
    decide::Reason,
    decide::Throttle,
    docs::has_marks,
    effect::{Reply, ReplyTarget},
    gate::Hold,
    id::{EventId, ThreadId},
    incident::Incident,
    message::{Message, Person},
    rules::{Limits, Rules},
};

/// How long before a chat's window closes the owner is reminded.
const REMINDER_LEAD: SignedDuration = SignedDuration::from_hours(3);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Thread {
    pub id: ThreadId,
    pub channel: Channel,
    /// The outside party.
    pub person: Person,
    pub subject: String,
    /// The last language that they could be told to write in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<crate::Language>,
    pub status: Status,
    /// Their last message, which an owner's `reply` answers.
    pub latest: Option<ReplyTarget>,
    pub draft: Option<Draft>,
    /// Set while its last message lies aside as noise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<SetAside>,
    /// Their last message when the owner ended its wait with `done`, which `keep` takes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub done_with: Option<EventId>,
    /// The owner has brought a message of it back, so nothing more in it is taken for spam or a pitch.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_kept: bool,
    /// The message that was brought back, until it has been read for a draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_draft_for: Option<EventId>,
    /// The last message that was given an answer, which the owner may mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answered: Option<EventId>,
    /// A message whose answer the owner has marked wrong, and not yet replaced with their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marked_wrong: Option<EventId>,
    /// A person's last words in it were written to a whole group, so nobody has taken it up by itself.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub last_told_in_group: bool,
    /// Its wait is about danger to somebody's life or health.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub reports_danger: bool,
    pub throttle: Throttle,
    pub incident: Option<Incident>,
    pub calls: crate::calls::Memory,
    /// How often the owner has heard, since the last message, that a remark reached nobody.
    pub remarks_explained: u32,
    /// The last warning that a verdict may repeat a write or a ticket. The next verdict goes ahead despite it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub warned: Option<String>,
    pub person_replied_at: Option<Timestamp>,
    pub reminded_at: Option<Timestamp>,
    /// When they last sent or cited a file, media or a story.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown_at: Option<Timestamp>,
    /// Set while its undecided messages wait for a language model that is down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waits_for_model_since: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The agent may speak.
    #[default]
    Agent,
    Waiting(Wait),
    /// A person has replied, and nothing waits. The agent is silent until `resume` or, in a chat, a long silence.
    Person,
}

/// A handover that nobody has picked up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wait {
    pub from_event: EventId,
    pub since: Timestamp,
    pub urgent: bool,
    /// Only media without words waits, so later questions may still be answered.
    pub wordless: bool,
    /// A chat waits only for what the list lacks, so its later listed questions are still answered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub only_unlisted: bool,
    /// The window had closed on a reply, so their next message may be the first that can be acknowledged.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missed_window: bool,
    /// The owner had replied before this wait, so the agent stays silent during it and after it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub taken: bool,
}

/// A message that was set aside as noise, and that the owner can bring back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetAside {
    pub event: EventId,
    pub reason: Reason,
    pub at: Timestamp,
}

/// A reply that waits for `approve`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub reply: Reply,
    /// Why the gate withheld it. `None` for a suggestion that came with a handover.
    pub hold: Option<Hold>,
    /// Must succeed before the reply may go.
    pub write: Option<crate::calls::Write>,
    pub at: Timestamp,
    /// Why a suggestion was not sent as the answer, in a sentence for the owner.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why_unsent: Option<String>,
}

impl Draft {
    /// Whether it has a blank or a doubt, and so cannot be approved as it is.
    pub fn is_unfinished(&self) -> bool {
        has_marks(&self.reply.text)
    }

    /// The text for the owner to finish. What they then send is their own, so it has no disclosure.
    pub fn text_to_finish(&self, rules: &Rules) -> &str {
        rules.wording.without_disclosure(&self.reply.text)
    }

    /// The indent that a notice or a terminal gave this draft, if `words` were copied from there.
    fn indent_in<'a>(&self, words: &'a str) -> Option<&'a str> {
        let indent_of = |line: &'a str| {
            let ours = self
                .reply
                .text
                .lines()
                .map(str::trim_end)
                .filter(|ours| !ours.is_empty());
            ours.filter_map(|ours| line.trim_end().strip_suffix(ours))
                .filter(|before| before.trim().is_empty())
                .min_by_key(|indent| indent.len())
        };
        // The first line has been trimmed.
        words.lines().skip(1).find_map(indent_of)
    }

    /// Whether the list, the wording or its call has changed since it was written.
    pub fn is_outdated(&self, rules: &Rules) -> bool {
        self.reply.is_outdated(rules)
            || self
                .write
                .as_ref()
                .is_some_and(|write| write.call(rules).is_none())
    }
}

impl Thread {
    /// A chat has no subject of its own.
    pub fn subject_in(&self, language: crate::Language) -> String {
        match self.channel {
            Channel::Mail | Channel::Webhook => self.subject.clone(),
            Channel::Instagram => crate::say!(language, "chat-subject"),
        }
    }

    /// The draft, unless it has grown too old to send.
    pub fn open_draft(&self, limits: &Limits, now: Timestamp) -> Option<&Draft> {
        self.draft
            .as_ref()
            .filter(|draft| now.duration_since(draft.at) < limits.draft_life())
    }

    /// What the owner typed, without the indent and the disclosure that come with a copy of the draft.
    pub fn words_to_send(&self, rules: &Rules, typed: &str) -> String {
        let typed = typed.trim();
        let indent = self.draft.as_ref().and_then(|draft| draft.indent_in(typed));
        let words: String = typed
            .split_inclusive('\n')
            .map(|line| {
                line.strip_prefix(indent.unwrap_or_default())
                    .unwrap_or(line)
            })
            .collect();
        rules.wording.without_disclosure(&words).into()
    }

    /// Where a reply to an earlier message goes. Whoever the sender has since left out gets no copy.
    pub fn target_for_earlier(&self, event: EventId, message: &Message) -> ReplyTarget {
        let mut target = ReplyTarget::of(event, message);
        if let Some(latest) = &self.latest {
            target.copied.retain(|person| {
                latest
                    .copied
                    .iter()
                    .any(|still| still.key() == person.key())
            });
        }
        target
    }

    /// When `decide` next wants a timer event.
    pub fn timer(&self) -> Option<Timestamp> {
        self.throttle
            .opens_at()
            .into_iter()
            .chain(self.reminder())
            .chain(self.incident.as_ref().and_then(Incident::comment_at))
            .chain(self.incident.as_ref().and_then(Incident::announce_at))
            .min()
    }

    /// The last moment at which the channel accepts a reply, if it has one.
    pub fn closes_at(&self) -> Option<Timestamp> {
        self.channel.closes_at(self.latest.as_ref()?.at)
    }

    pub fn is_closed(&self, now: Timestamp) -> bool {
        self.closes_at().is_some_and(|closes| now >= closes)
    }

    /// Once for each window, unless the handover itself came that late.
    pub(crate) fn reminder(&self) -> Option<Timestamp> {
        let Status::Waiting(wait) = self.status else {
            return None;
        };
        Some(self.closes_at()? - REMINDER_LEAD)
            .filter(|at| *at > wait.since && Some(*at) > self.reminded_at)
    }
}

impl Status {
    pub fn is_urgent(self) -> bool {
        matches!(self, Self::Waiting(wait) if wait.urgent)
    }

    /// A person has replied, so the agent says nothing to the sender.
    pub fn is_taken(self) -> bool {
        matches!(self, Self::Person | Self::Waiting(Wait { taken: true, .. }))
    }

    /// What it becomes once nothing waits any more.
    pub fn without_wait(self) -> Self {
        if self.is_taken() {
            Self::Person
        } else {
            Self::Agent
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Agent => "agent",
            Self::Waiting(_) => "waiting",
            Self::Person => "person",
        }
    }
}
