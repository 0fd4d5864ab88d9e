//! A message: does the sender get words, and is the owner told?

use jiff::SignedDuration;

use super::{Action, Case, Decision, Reason, story::Story};
use crate::{
    answers::Tier,
    effect::{Effect, Form, Reply, ReplyKind},
    gate::Hold,
    message::{Message, Occasion},
    notice::one_line,
    reading::{By, MAX_RATIONALE_CHARS, Reading, SmallTalk},
    say,
    thread::{Status, Thread},
    words,
};

/// For so long "it" may mean what they last showed. A story lasts as long.
const IN_VIEW_FOR: SignedDuration = SignedDuration::from_hours(24);

impl Thread {
    pub fn has_media_in_view(&self, message: &Message) -> bool {
        matches!(self.status, Status::Waiting(wait) if wait.wordless)
            || self
                .shown_at
                .is_some_and(|at| message.at.duration_since(at) < IN_VIEW_FOR)
    }
}

impl Case<'_> {
    pub(super) fn message(&mut self, message: &Message) -> Decision {
        self.start_afresh(message);
        self.remember_call();
        if message.cites_media || !message.attachments.is_empty() {
            self.thread.shown_at = self.thread.shown_at.max(Some(message.at));
        }
        let reading = &self.facts.reading;
        let target = self.target(self.id, message);
        let answer = self.whole_answer(&target);
        let reason = self.reason(message, answer.as_ref());
        let urgent = reading.touches(Tier::Urgent);
        let answered = self.facts.hold == Some(Hold::Overtaken);
        let stays_open = self.leaves_the_chat_open(message, reason);
        self.thread.reports_danger &= self.thread.status.is_urgent();
        self.thread.reports_danger |= reading.fences.iter().any(|touch| touch.is_danger());
        if message.occasion == Some(Occasion::BeforeConnection) && (answered || !urgent) {
            return self.draft_only(message, target, reason, answer);
        }

        // An older message comes here again when the list changed under its reply.
        let newest = self
            .thread
            .latest
            .as_ref()
            .is_none_or(|latest| latest.event <= self.id);
        if newest && reason != Reason::Automatic {
            self.thread.latest = Some(target.clone());
            self.thread.remarks_explained = 0;
            self.thread.language = target.language;
        }
        let mut owed = None;
        if newest && reason.action() != Action::Ignore && reason != Reason::StoryMention {
            owed = self
                .owed_words()
                .filter(|_| reason.action() != Action::Answer);
            let unrelated = answer
                .as_ref()
                .filter(|_| matches!(reason, Reason::Listed | Reason::InDocs));
            // A held answer to another question is still owed, and so is the draft for one that goes on waiting.
            let waits = matches!(self.thread.status, Status::Waiting(wait) if wait.only_unlisted);
            self.thread.draft.take_if(|draft| {
                draft.hold.is_none() && !waits
                    || !unrelated.is_some_and(|new| {
                        draft.reply.form() == Some(Form::Written)
                            || draft.reply.answers_more_than(new)
                    })
            });
        }
        let routed = self.goes_to_a_team(message, reason);
        if newest && !routed {
            self.note_noise(message, reason);
        }
        let partial = if reason == Reason::NotListed && !routed {
            self.partial_answer(&target)
                .filter(|reply| !self.facts.wrong_replies.include(reply, message))
        } else {
            None
        };
        if reason.action() == Action::Handover
            && !matches!(reason, Reason::PersonReplied | Reason::StoryMention)
        {
            self.wait_for_a_person(urgent, reason == Reason::NoWords);
            if !message.is_only_a_machines() {
                self.suggest(&target, partial.is_some() && self.facts.hold.is_none());
            }
        }
        let wrote_back = reason == Reason::PersonReplied && self.is_news_for_the_owner(message);
        if wrote_back {
            self.wait_for_the_owner(urgent);
            self.suggest(&target, false);
        }
        if reason == Reason::MarkedWrong {
            self.thread.marked_wrong = Some(self.id);
            if let Some(draft) = &mut self.thread.draft {
                draft.why_unsent = Some(say!(self.rules.language, "unsent-marked-wrong"));
            }
        }
        if let Some(owed) = owed {
            self.keep_in_draft(&owed, &target);
        }
        let media_unseen = reason.action() == Action::Answer && message.has_chat_media();
        if media_unseen {
            self.wait_for_a_person(false, true);
        }
        if let Status::Waiting(wait) = &mut self.thread.status {
            wait.only_unlisted = stays_open;
        }

        let reply = match reason {
            _ if !self.may_reply_to(message) || self.rules.is_silent() => None,
            Reason::Listed | Reason::InDocs | Reason::Greeting => answer,
            Reason::NeverDiscuss => self.decline(&target),
            Reason::Waiting if matches!(self.thread.status, Status::Waiting(wait) if wait.missed_window) => {
                self.acknowledgement(&target, urgent)
            }
            Reason::Automatic | Reason::PersonReplied | Reason::SmallTalk | Reason::Waiting => None,
            Reason::Standby | Reason::StoryMention | Reason::Edited => None,
            Reason::Spam | Reason::Pitch | Reason::Praise => None,
            _ => partial.or_else(|| self.acknowledgement(&target, urgent)),
        };
        let mut decision = self.decision(message, reason, reply.as_ref());
        if routed {
            self.route(message, &mut decision);
        }

        let needs_a_person = wrote_back
            || !routed
                && (media_unseen || matches!(decision.action, Action::Handover | Action::Decline));
        if urgent || wrote_back || (needs_a_person && reason != Reason::PersonReplied) {
            self.thread.throttle.keep(Story::of_message(
                self.rules.language,
                message,
                &decision,
                self.facts,
            ));
        }
        if let Some(reply) = reply {
            self.note_answer(&reply);
            self.effects.push(Effect::Reply(reply));
        }
        if urgent || needs_a_person {
            self.effects.push(Effect::Flag(self.id));
        }
        decision
    }

    /// The first line that fits wins.
    fn reason(&self, message: &Message, answer: Option<&Reply>) -> Reason {
        let (reading, limits) = (&self.facts.reading, &self.rules.limits);
        let has_files = !message.attachments.is_empty();
        let wordless =
            message.text.trim().is_empty() && (has_files || message.subject.trim().is_empty());
        let waiting = matches!(self.thread.status, Status::Waiting(wait) if !wait.wordless);
        let fresh_answer = answer.is_some_and(|answer| !self.was_said(answer));
        let is_a_new_listed_question =
            reading.covered && (fresh_answer || self.needs_a_translation());
        let on = |occasion| message.occasion == Some(occasion);
        // What came before the connection is judged as if it were new, and nobody had answered it.
        let live = !on(Occasion::BeforeConnection);
        let stale = self.now.duration_since(message.at) > limits.stale_after()
            || message.channel.is_closed(message.at, self.now);
        match () {
            _ if let Some(reason) = self.noise(message) => reason,
            _ if message.is_only_a_machines() && reading.touches(Tier::Urgent) => Reason::Urgent,
            _ if message.is_only_a_machines() => Reason::NeedsAction,
            _ if on(Occasion::Standby) => Reason::Standby,
            _ if live && self.thread.status.is_taken() => Reason::PersonReplied,
            _ if live && self.facts.hold == Some(Hold::Overtaken) => Reason::PersonReplied,
            _ if reading.touches(Tier::Urgent) => Reason::Urgent,
            _ if reading.touches(Tier::AlwaysAPerson) => Reason::AlwaysAPerson,
            _ if reading.touches(Tier::NeverDiscuss) => Reason::NeverDiscuss,
            _ if message.unreadable.is_some() => Reason::Unreadable,
            _ if on(Occasion::StoryMention) => Reason::StoryMention,
            _ if wordless || (reading.small_talk.is_some() && message.has_chat_media()) => {
                Reason::NoWords
            }
            _ if has_files && reading.leans_on_attachment => Reason::Attachment,
            _ if message
                .text
                .chars()
                .nth(limits.message_chars as usize)
                .is_some() =>
            {
                Reason::TooLong
            }
            _ if live && stale => Reason::Stale,
            _ if !self.may_reply_to(message) => {
                Self::reason_for_no_reply(message, reading, waiting)
            }
            _ if reading.small_talk == Some(SmallTalk::Greeting) && fresh_answer && !waiting => {
                Reason::Greeting
            }
            _ if reading.small_talk.is_some() && (waiting || !self.needs_a_translation()) => {
                Reason::SmallTalk
            }
            _ if on(Occasion::Edit) && answer.is_some() && !fresh_answer => Reason::Edited,
            _ if waiting && !(is_a_new_listed_question && self.answers_listed_questions()) => {
                Reason::Waiting
            }
            _ if self.points_at_media(message) => Reason::Attachment,
            _ if let Some(reason) = self.call_reason() => reason,
            _ if self.needs_a_translation() => Reason::NeedsTranslation,
            _ if answer.is_some_and(|answer| self.facts.wrong_replies.include(answer, message)) => {
                Reason::MarkedWrong
            }
            _ if fresh_answer && !reading.covered => Reason::InDocs,
            _ if fresh_answer => Reason::Listed,
            _ if answer.is_some() => Reason::Repeat,
            _ if reading.spot_check.is_some() && reading.by == By::Local => Reason::SpotCheck,
            _ => Reason::NotListed,
        }
    }

    /// For a message that no fence has claimed, and that firstline may not answer by itself.
    fn reason_for_no_reply(message: &Message, reading: &Reading, waiting: bool) -> Reason {
        match () {
            _ if (!message.reachable || message.is_marked_as_spam)
                && message.automatic.is_none() =>
            {
                Reason::Unreachable
            }
            _ if reading.needs_action => Reason::NeedsAction,
            _ if reading.small_talk.is_some() => Reason::SmallTalk,
            _ if waiting => Reason::Waiting,
            _ if message.only_in_copy => Reason::OnlyInCopy,
            _ => Reason::MayBeAPerson,
        }
    }

    /// An owner who replied through firstline hears what comes back, unless it is bare thanks.
    fn is_news_for_the_owner(&self, message: &Message) -> bool {
        let (Some(reply), reading) = (&self.facts.owners_reply, &self.facts.reading) else {
            return false;
        };
        let is_thanks = reading.small_talk == Some(SmallTalk::Thanks)
            && reading.fences.is_empty()
            && message.attachments.is_empty();
        // "OK, thanks" may be a yes, and so may any thanks in answer to a question.
        !is_thanks || words::may_agree(&message.text) || reply.contains(['?', '？', '؟'])
    }

    /// Whether "it" or "this" may mean something that they have shown.
    fn points_at_media(&self, message: &Message) -> bool {
        // A language model judges that itself, but is not told of media that came earlier in a chat.
        let is_judged = self.facts.reading.by.is_a_language_model()
            && (message.channel.chat().is_none() || !message.attachments.is_empty());
        let is_in_view = self.thread.has_media_in_view(message);
        !is_judged && is_in_view && words::point_at_something(message)
    }

    pub(super) fn decision(
        &self,
        message: &Message,
        reason: Reason,
        reply: Option<&Reply>,
    ) -> Decision {
        let reading = &self.facts.reading;
        let labels = match reply.map(|reply| &reply.kind) {
            Some(ReplyKind::Answer { labels, .. }) => labels.clone(),
            _ => reading
                .fences
                .iter()
                .map(|touch| touch.label.clone())
                .collect(),
        };
        let read_decided = matches!(
            reason,
            Reason::Urgent
                | Reason::AlwaysAPerson
                | Reason::NeverDiscuss
                | Reason::Listed
                | Reason::InDocs
                | Reason::NotListed
                | Reason::CallFailed
        );
        let rationale = match &message.unreadable {
            Some(why) if reason == Reason::Unreadable => why,
            _ if read_decided && !reading.rationale.is_empty() => &reading.rationale,
            _ => reason.explain(),
        };
        let draft = self
            .thread
            .draft
            .as_ref()
            .filter(|draft| draft.reply.to.event == self.id);
        Decision {
            automatic: message.automatic.is_some(),
            action: reason.action(),
            labels,
            best: reading.best.clone(),
            confidence: reading.confidence,
            by: reading.by,
            urgent: reading.touches(Tier::Urgent),
            severity: None,
            reason,
            rationale: one_line(rationale, MAX_RATIONALE_CHARS),
            reply: reply.map(|reply| reply.text.clone()),
            draft: draft.map(|draft| draft.reply.text.clone()),
            translated: reading
                .translated
                .clone()
                .filter(|_| matches!(reason.action(), Action::Handover | Action::Decline)),
            fields: reading.fields.clone(),
        }
    }
}
