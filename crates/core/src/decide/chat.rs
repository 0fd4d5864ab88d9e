//! What only a chat brings: threads that last for good, a window that closes, and words taken back.

use super::{Action, Case, Decision, Reason, story, story::Story};
use crate::{
    effect::{Effect, Form, Reply, ReplyTarget},
    gate::Hold,
    id::EventId,
    message::Message,
    notice::Notice,
    pace::Handovers,
    reading::Fields,
    thread::{Draft, Status, Thread},
};

impl Case<'_> {
    /// After a long silence the agent may speak again, unless something urgent was never picked up.
    pub(super) fn start_afresh(&mut self, message: &Message) {
        let thread = &mut self.thread;
        let last = thread
            .latest
            .as_ref()
            .map(|latest| latest.at)
            .max(thread.person_replied_at);
        let urgent = thread.status.is_urgent();
        if !urgent && last.is_some_and(|last| message.channel.has_forgotten(last, message.at)) {
            thread.status = Status::Agent;
        }
    }

    /// Whether nothing waits, or only what does not bear on a later listed question.
    pub(super) fn answers_listed_questions(&self) -> bool {
        match self.thread.status {
            Status::Agent => true,
            Status::Waiting(wait) => wait.wordless || wait.only_unlisted,
            Status::Person => false,
        }
    }

    /// The same after `message`. A chat is one thread for all of a customer's questions, where a mail's thread is one matter.
    pub(super) fn leaves_the_chat_open(&self, message: &Message, reason: Reason) -> bool {
        let is_harmless = reason.action() != Action::Handover
            || matches!(
                reason,
                Reason::NotListed
                    | Reason::NeedsTranslation
                    | Reason::Waiting
                    | Reason::NoWords
                    | Reason::StoryMention
            );
        message.channel.chat().is_some()
            && self.answers_listed_questions()
            && self.facts.reading.fences.is_empty()
            && is_harmless
    }

    /// A message from before the desk was connected leaves a draft, and troubles nobody.
    pub(super) fn draft_only(
        &mut self,
        message: &Message,
        target: ReplyTarget,
        reason: Reason,
        answer: Option<Reply>,
    ) -> Decision {
        let reply = answer.filter(|_| reason.action() == Action::Answer);
        if reply.is_none()
            && reason.action() == Action::Handover
            && self.facts.hold != Some(Hold::Overtaken)
        {
            self.suggest(&target, false);
        }
        self.thread.language = target.language;
        self.thread.latest = Some(target);
        let decision = self.decision(message, reason, reply.as_ref());
        self.effects.extend(reply.map(Effect::Reply));
        decision
    }

    pub(super) fn remind(&mut self) {
        if self.thread.reminder().is_some_and(|at| at <= self.now) {
            self.thread.reminded_at = Some(self.now);
            let urgent = self.thread.status.is_urgent();
            match self.rules.owner.handovers {
                _ if self.thread.is_closed(self.now) => {}
                Handovers::Hourly if !urgent => self.effects.push(Effect::RemindOfChats),
                // Its handover has only just been mailed.
                Handovers::Daily if !urgent => {}
                _ => self.thread.throttle.keep(Story::of_reminder(
                    self.rules.language,
                    self.facts.asked.as_ref(),
                    urgent,
                )),
            }
        }
    }
}

/// A message that was decided, and has since lost some or all of its words.
pub struct Rewording<'a> {
    pub event: EventId,
    pub old: &'a str,
    pub new: &'a str,
    /// All of it was unsent.
    pub nothing_left: bool,
}

impl Rewording<'_> {
    pub fn thread(&self, thread: &mut Thread) {
        thread
            .throttle
            .stories()
            .for_each(|story| story::reword(&mut story.blocks, self.old, self.new));
        // A later draft may have taken in what was written for this message.
        thread.draft.take_if(|Draft { reply, .. }| {
            reply.to.event == self.event
                || reply.to.event > self.event && reply.form() == Some(Form::Written)
        });
        let is_latest = thread
            .latest
            .as_ref()
            .is_some_and(|latest| latest.event == self.event);
        let waits_for_it = matches!(thread.status, Status::Waiting(wait) if wait.from_event == self.event && !wait.urgent);
        if self.nothing_left && is_latest && waits_for_it {
            thread.status = thread.status.without_wait();
        }
    }

    pub fn notice(&self, notice: &mut Notice) {
        story::reword(&mut notice.blocks, self.old, self.new);
    }

    pub fn decision(&self, decision: &mut Decision) {
        decision.rationale = decision.reason.explain().into();
        decision.fields = Fields::default();
        (decision.draft, decision.translated) = (None, None);
    }
}
