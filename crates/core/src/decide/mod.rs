//! The one state machine: a thread and an event give the next thread, a decision and effects.

mod calls;
mod chat;
mod decision;
mod delivery;
pub mod erase;
mod group;
mod incident;
mod message;
mod noise;
mod owed;
mod replies;
mod sent_draft;
mod sources;
mod story;
mod throttle;
mod verdict;
mod why;

use jiff::Timestamp;

pub use self::{
    chat::Rewording,
    decision::{Action, Decision, Reason},
    throttle::Throttle,
    verdict::{Objection, objection},
};
use crate::{
    channel::Channel,
    effect::{Effect, Reply},
    event::Event,
    gate::Hold,
    id::EventId,
    incident::Situation,
    message::Message,
    pace::{Handovers, Haste},
    reading::Reading,
    rules::Rules,
    thread::{Status, Thread, Wait},
    wrong_replies::WrongReplies,
};

/// What `decide` needs from outside, gathered first.
#[derive(Debug, Clone, Default)]
pub struct Facts {
    /// Of the event, when it is a message or has one read again.
    pub reading: Reading,
    /// Replies in this thread that have gone, may have gone, or are on their way.
    pub history: Vec<Reply>,
    /// What the gate would say now to an automated reply.
    pub hold: Option<Hold>,
    /// For a reply that is late, outdated or did not arrive, the message it is to answer. For a timer, the last message.
    pub asked: Option<Message>,
    /// The last reply of a person who would not otherwise see this message, such as one sent through firstline.
    pub owners_reply: Option<String>,
    pub situation: Situation,
    pub wrong_replies: WrongReplies,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    pub thread: Thread,
    /// Every incoming message has one.
    pub decision: Option<Decision>,
    pub effects: Vec<Effect>,
}

pub fn decide(
    rules: &Rules,
    thread: Thread,
    id: EventId,
    event: &Event,
    facts: &Facts,
    now: Timestamp,
) -> Step {
    let mut case = Case {
        rules,
        facts,
        id,
        now,
        thread,
        effects: Vec::new(),
    };
    let mut decision = None;
    match event {
        Event::Message(message) => decision = Some(case.message(message)),
        Event::Remark(message) => decision = Some(case.remark(message)),
        Event::Bounced(report) => decision = Some(case.bounced(report)),
        Event::PersonReplied {
            draft_for: Some(seen),
            ..
        } => case.draft_was_sent(*seen),
        Event::PersonReplied { written_at, .. } => case.take_over(written_at.unwrap_or(now)),
        Event::Verdict(verdict) => case.verdict(verdict),
        Event::Delivery { reply, fate } => case.delivery(reply, fate),
        Event::Incident(news) => case.news(news),
        Event::Called(ending) => case.end_write(ending),
        Event::Outdated => case.refresh_draft(),
        Event::Redraft(asked) if case.thread.to_draft_for == Some(*asked) => {
            case.draft_for_kept(*asked)
        }
        Event::Redraft(asked) => case.redraft(*asked),
        Event::Warned(warning) => case.thread.warned = Some(warning.clone()),
        Event::Timer => case.remind(),
        Event::Withdrawn | Event::Proposed { .. } => {}
    }
    case.announce_newcomers();
    case.comment();
    case.tell_owner(event);
    Step {
        thread: case.thread,
        decision,
        effects: case.effects,
    }
}

/// What a live desk would decide about `message` as the first of a thread, at the time it came.
pub fn rehearse(
    rules: &Rules,
    message: &Message,
    reading: Reading,
    wrong_replies: WrongReplies,
) -> Decision {
    // Text without headers has no sender, and a message that nobody sent would get no draft.
    let mut message = message.clone();
    if message.reachable && message.from.address.is_empty() {
        message.from.address = "sender@example.invalid".into();
    }
    let claim = reading.triage.as_ref().and_then(|it| it.claim.as_ref());
    if let Some((claim, report)) = claim.zip(message.guessed_report()) {
        claim.apply(report, &[]);
    }
    let facts = &Facts {
        reading,
        wrong_replies,
        ..Facts::default()
    };
    Case {
        rules,
        facts,
        id: EventId(1),
        now: message.at,
        thread: Thread::default(),
        effects: Vec::new(),
    }
    .message(&message)
}

/// A step being worked out.
struct Case<'a> {
    rules: &'a Rules,
    facts: &'a Facts,
    id: EventId,
    now: Timestamp,
    thread: Thread,
    effects: Vec<Effect>,
}

impl Case<'_> {
    fn take_over(&mut self, at: Timestamp) {
        (self.thread.status, self.thread.set_aside) = (Status::Person, None);
        self.thread.done_with = None;
        self.thread.throttle.forget_routine();
        self.note_persons_reply(at);
    }

    fn note_persons_reply(&mut self, at: Timestamp) {
        self.thread.person_replied_at = self.thread.person_replied_at.max(Some(at.min(self.now)));
        (self.thread.draft, self.thread.warned) = (None, None);
        self.thread.last_told_in_group = false;
        self.acknowledge_incident(None);
        self.effects
            .extend(self.thread.marked_wrong.take().map(Effect::OfferEntry));
    }

    /// Leaves the thread waiting for a person, unless one is there already.
    fn wait_for_a_person(&mut self, urgent: bool, wordless: bool) {
        match &mut self.thread.status {
            Status::Person => {}
            Status::Waiting(wait) => {
                wait.urgent |= urgent;
                wait.wordless &= wordless;
                wait.only_unlisted = false;
            }
            Status::Agent => {
                self.thread.status = Status::Waiting(Wait {
                    urgent,
                    wordless,
                    ..self.new_wait()
                })
            }
        }
    }

    /// Leaves the thread waiting for the owner, who has replied through firstline and may not watch the inbox.
    fn wait_for_the_owner(&mut self, urgent: bool) {
        let wait = if let Status::Waiting(wait) = self.thread.status {
            wait
        } else {
            self.new_wait()
        };
        self.thread.status = Status::Waiting(Wait {
            urgent: urgent || wait.urgent,
            wordless: false,
            only_unlisted: false,
            taken: true,
            ..wait
        });
    }

    fn new_wait(&self) -> Wait {
        let (from_event, since) = (self.id, self.now);
        Wait {
            from_event,
            since,
            urgent: false,
            wordless: false,
            only_unlisted: false,
            missed_window: false,
            taken: false,
        }
    }

    fn tell_owner(&mut self, event: &Event) {
        let (owner, thread) = (&self.rules.owner, &mut self.thread);
        let shares = owner.handovers != Handovers::Each;
        // A write can be approved only from a notice.
        let has_a_write = thread.draft.as_ref().is_some_and(|it| it.write.is_some());
        // Only a notice says what a new translation means, and that sending it adds it to the list.
        let is_translated = thread
            .draft
            .as_ref()
            .is_some_and(|it| it.reply.drafted().next().is_some());
        if shares
            && owner.reads_the_mailbox
            && thread.channel == Channel::Mail
            && !has_a_write
            && !is_translated
        {
            thread.throttle.forget_routine_messages();
        }
        let Some(kept) = thread.throttle.release(self.now, shares) else {
            return;
        };

        let haste = match event {
            Event::Timer if kept.urgent() => Haste::Overdue,
            _ if kept.urgent() => Haste::Pressing,
            // The owner has just acted, and must not go on believing that it worked.
            Event::Verdict(_) | Event::Redraft(_) => Haste::Pressing,
            Event::Delivery { reply, .. } if reply.approved => Haste::Pressing,
            Event::Bounced(_) if thread.status.is_taken() => Haste::Pressing,
            _ => Haste::Routine,
        };
        self.effects.push(Effect::Handover(
            story::news(self.rules.language, thread, kept),
            haste,
        ));
    }
}
