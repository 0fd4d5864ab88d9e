//! One answer for many: the list of who is to get the owner's words, and who may be on it.

mod command;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::command::GroupCommand;
use crate::{
    Phrase,
    decide::{Decision, Objection, Reason},
    display_as_phrase,
    docs::has_marks,
    id::{EventId, GroupId, ThreadId},
    message::Message,
    phrase,
    read::takes_no_replies,
    thread::{Status, Thread},
};

/// The most threads on one list. A longer one could not be read, and few hosts send more in a day.
pub const MOST_MEMBERS: usize = 1000;

/// A list of threads, as the owner is shown it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct List {
    pub kind: Kind,
    pub members: Vec<Member>,
    /// The desk's last event when the list was shown. Whatever came later, the owner has not seen.
    pub as_of: EventId,
    /// What they are to get, once the owner has written it.
    pub words: Option<String>,
    /// The first of the lists that this one was made from.
    pub origin: Option<GroupId>,
    /// Set once the owner has confirmed it.
    pub sent: Option<Sent>,
}

/// What the members have in common.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Waiting,
    /// They have had the owner's words to a group before.
    Again,
    /// They were given an answer that the owner has marked wrong.
    Misinformed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub thread: ThreadId,
    /// The message that brought them into the group, if that is not the one which waits.
    pub asked: Option<EventId>,
    /// The owner's own choice, which outranks any [`Caution`].
    pub ticked: Option<bool>,
    pub shown: Shown,
}

/// How the list showed a member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shown {
    LeftOut,
    Unticked,
    Ticked,
}

/// What became of a list that the owner confirmed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sent {
    /// The threads that get a copy.
    pub copies: Vec<ThreadId>,
    /// The threads whose person gets their copy in another.
    pub doubles: Vec<ThreadId>,
    pub left_out: Vec<(ThreadId, LeftOut)>,
}

/// Why a thread cannot get a copy.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LeftOut {
    Unknown,
    Incident,
    SetAside,
    NoAddress,
    Taken,
    NotWaiting,
    WindowClosed,
    WroteAgain,
    Answered,
    SameWords,
}

impl LeftOut {
    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unknown => phrase!("group-left-out-unknown"),
            Self::Incident => phrase!("group-left-out-incident"),
            Self::SetAside => phrase!("group-left-out-set-aside"),
            Self::NoAddress => phrase!("group-left-out-no-address"),
            Self::Taken => phrase!("group-left-out-taken"),
            Self::NotWaiting => phrase!("group-left-out-not-waiting"),
            Self::WindowClosed => phrase!("group-left-out-window-closed"),
            Self::WroteAgain => phrase!("group-left-out-wrote-again"),
            Self::Answered => phrase!("group-left-out-answered"),
            Self::SameWords => phrase!("group-left-out-same-words"),
        }
    }
}

display_as_phrase!(LeftOut);

/// Why a thread gets a copy only if the owner ticks it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Caution {
    Fenced,
    Doubtful,
    WaitsForMore,
}

impl Caution {
    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Fenced => phrase!("group-caution-fenced"),
            Self::Doubtful => phrase!("group-caution-doubtful"),
            Self::WaitsForMore => phrase!("group-caution-waits-for-more"),
        }
    }
}

display_as_phrase!(Caution);

impl Member {
    pub fn new(thread: ThreadId) -> Self {
        Self {
            thread,
            asked: None,
            ticked: None,
            shown: Shown::LeftOut,
        }
    }
}

impl List {
    /// A list of threads that wait, as many as fit.
    pub fn of(threads: impl IntoIterator<Item = ThreadId>) -> Self {
        let mut list = Self::default();
        threads.into_iter().for_each(|id| _ = list.add(id));
        list
    }

    /// The member for `thread`, who is added if they are new and there is room.
    pub fn add(&mut self, thread: ThreadId) -> Option<&mut Member> {
        let known = self.members.iter().position(|it| it.thread == thread);
        let at = known.unwrap_or(self.members.len());
        if known.is_none() && at < MOST_MEMBERS {
            self.members.push(Member::new(thread));
        }
        self.members.get_mut(at)
    }

    /// Notes the owner's choice for `threads`, who join the list if they are new.
    pub fn choose(&mut self, threads: &[ThreadId], ticked: bool) {
        for &thread in threads {
            if let Some(member) = self.add(thread) {
                member.ticked = Some(ticked);
            }
        }
    }

    /// Ticks `threads` and no others. Returns false if the list did not offer them all, and so must be shown again.
    pub fn tick_only(&mut self, threads: &[ThreadId]) -> bool {
        self.members
            .iter_mut()
            .for_each(|it| it.ticked = Some(false));
        self.choose(threads, true);
        let mut were_offered = true;
        for member in &mut self.members {
            match (member.shown, member.ticked) {
                (Shown::LeftOut, ticked) => were_offered &= ticked != Some(true),
                (_, Some(true)) => member.shown = Shown::Ticked,
                _ => member.shown = Shown::Unticked,
            }
        }
        were_offered
    }

    pub fn ticked(&self) -> impl Iterator<Item = ThreadId> {
        let ticked = self.members.iter().filter(|it| it.shown == Shown::Ticked);
        ticked.map(|it| it.thread)
    }
}

impl LeftOut {
    /// Why `thread` can be in no group at all.
    pub fn of(thread: &Thread, now: Timestamp) -> Option<Self> {
        let address = thread.latest.as_ref().map(|it| &*it.person.address);
        Some(match () {
            _ if thread.incident.is_some() => Self::Incident,
            _ if thread.set_aside.is_some() => Self::SetAside,
            _ if address.is_none_or(|it| it.is_empty() || takes_no_replies(it)) => Self::NoAddress,
            _ if thread.status.is_taken() && !thread.last_told_in_group => Self::Taken,
            _ if thread.is_closed(now) => Self::WindowClosed,
            _ => return None,
        })
    }

    /// Why `thread` cannot be on a list of this kind.
    pub fn on(kind: Kind, thread: &Thread, now: Timestamp) -> Option<Self> {
        let belongs = kind != Kind::Waiting || waits(thread) || thread.last_told_in_group;
        Self::of(thread, now).or((!belongs).then_some(Self::NotWaiting))
    }
}

impl Caution {
    /// `said` has the messages that the list shows, and `asked` is as in [`Member`].
    pub fn of<'a>(
        kind: Kind,
        thread: &Thread,
        asked: Option<EventId>,
        said: impl Iterator<Item = (&'a Message, &'a Decision)> + Clone,
    ) -> Option<Self> {
        let is_fenced = |decision: &Decision| match decision.reason {
            Reason::Urgent | Reason::AlwaysAPerson | Reason::NeverDiscuss => true,
            // No fence gives the reason in a thread that a person has written in, but the labels name it.
            Reason::PersonReplied => !decision.labels.is_empty(),
            _ => false,
        };
        let last = thread.latest.as_ref().map(|latest| latest.event);
        Some(match () {
            _ if thread.status.is_urgent() || said.clone().any(|(_, it)| is_fenced(it)) => {
                Self::Fenced
            }
            _ if !said.clone().any(|(it, _)| it.allows_an_automated_reply()) => Self::Doubtful,
            _ if kind != Kind::Waiting && waits(thread) && asked.is_some() && asked < last => {
                Self::WaitsForMore
            }
            _ => return None,
        })
    }
}

/// A reply that the gate has held leaves its sender waiting too.
pub fn waits(thread: &Thread) -> bool {
    matches!(thread.status, Status::Waiting(_)) || thread.draft.is_some()
}

/// The first of the thread's messages that has no answer, or else its last.
pub fn first_unanswered(thread: &Thread) -> Option<EventId> {
    let last = thread.latest.as_ref()?.event;
    Some(match thread.status {
        Status::Waiting(wait) => wait.from_event.min(last),
        Status::Agent | Status::Person => last,
    })
}

/// Why `words` can go to nobody.
pub fn fault_in(words: &str) -> Option<Objection> {
    match () {
        _ if words.trim().is_empty() => Some(Objection::EmptyReply),
        _ => has_marks(words).then_some(Objection::MarkLeftIn),
    }
}
