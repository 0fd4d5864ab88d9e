//! What a call changes in a decision: a filled answer, a question, a write to approve, or a handover.

use super::{Case, Reason, story, story::Story, throttle::Kept};
use crate::{
    answers::{Entry, Version},
    calls::{Asked, Called, Ending, Outcome, PendingWrite, Write},
    effect::{Effect, Reply, ReplyTarget},
    notice::Block,
    pace::Haste,
    say,
    thread::{Draft, Status},
};

impl<'a> Case<'a> {
    fn outcome(&self, label: &str) -> Option<&'a Outcome> {
        self.facts
            .reading
            .call
            .as_ref()
            .filter(|called| called.label == label)
            .map(|called| &called.outcome)
    }

    /// What may be said for `entry`. The words of an entry with a call leave only through its outcome.
    pub(super) fn words_of(&self, entry: &'a Entry, version: Version<'a>) -> Option<&'a str> {
        match (&entry.call, self.outcome(&entry.label)) {
            (None, _) => Some(version.words(entry)),
            (Some(_), Some(Outcome::Filled(text) | Outcome::Ask { text, .. })) => Some(text),
            (Some(_), _) => None,
        }
    }

    pub(super) fn call_reason(&self) -> Option<Reason> {
        match self.facts.reading.call.as_ref()?.outcome {
            Outcome::Failed(_) => Some(Reason::CallFailed),
            Outcome::Proposed { .. } => Some(Reason::NeedsApproval),
            Outcome::Filled(_) | Outcome::Ask { .. } => None,
        }
    }

    pub(super) fn remember_call(&mut self) {
        // A warning was about the request as it stood. That of an incident outlasts the repeats of its alert.
        self.thread
            .warned
            .take_if(|_| self.thread.incident.is_none());
        let memory = &mut self.thread.calls;
        if self.thread.status == Status::Agent {
            memory.shown = None;
        }
        if let Some(Called { label, outcome }) = &self.facts.reading.call {
            memory.asked = match outcome {
                Outcome::Ask { known, .. } => Some(Asked {
                    event: self.id,
                    label: label.clone(),
                    known: known.clone(),
                }),
                _ => None,
            };
        }
    }

    /// One handover shows one request, so that a sender cannot swap it between the owner's look and `approve`.
    pub(super) fn propose(&mut self, to: &ReplyTarget) -> Option<Draft> {
        let reading = &self.facts.reading;
        let Outcome::Proposed { write, text } = &reading.call.as_ref()?.outcome else {
            return None;
        };
        let version = self.version(to, &reading.entries);
        let reply = self.joined(to, &reading.entries, version, |entry| {
            self.words_of(entry, version).or(Some(text.as_str()))
        })?;
        if self.thread.calls.pending_write.is_some() || self.was_said(&reply) {
            return None;
        }
        let shown = self
            .thread
            .calls
            .shown
            .get_or_insert_with(|| write.request.clone());
        (*shown == write.request).then(|| Draft {
            reply,
            hold: None,
            at: self.now,
            write: Some(Write::clone(write)),
            why_unsent: None,
        })
    }

    pub(super) fn start_write(&mut self, write: Write, reply: Reply) {
        self.thread.calls.pending_write = Some(PendingWrite::new(write, reply, self.now));
        self.effects.push(Effect::Write);
    }

    pub(super) fn end_write(&mut self, ending: &Ending) {
        let Some(PendingWrite { write, reply, .. }) = self.thread.calls.end_write(ending) else {
            return;
        };
        let language = self.rules.language;
        let headline = match ending {
            Ending::Done if !self.thread.status.is_taken() => return self.send_approved(reply),
            Ending::Done => say!(language, "mail-request-made"),
            Ending::Failed { .. } => say!(language, "mail-request-failed"),
            Ending::Unsure { .. } => say!(language, "mail-request-unsure"),
        };
        self.wait_for_a_person(false, false);
        let mut story = Story::plain(
            headline,
            say!(
                language,
                "mail-sender-not-told",
                ending = ending.said_in(language)
            ),
        );
        story.blocks.push(Block::quote(
            say!(language, "mail-the-request"),
            &write.to_string(),
        ));
        // The owner believes it is done, so this does not wait for the thread's next notice.
        let kept = Kept {
            stories: vec![story],
            left_out: 0,
        };
        let news = story::news(language, &self.thread, kept);
        self.effects.push(Effect::Handover(news, Haste::Pressing));
    }
}
