//! The words of each reply and draft.

use super::Case;
use crate::{
    answers::{Entry, Tier},
    docs::Written,
    effect::{Form, Reply, ReplyKind, ReplyTarget},
    id::EventId,
    manners::Manners,
    message::Message,
    read::takes_no_replies,
    reading::By,
    thread::{Draft, Status},
    wording::Sentence,
};

/// Some entry is nearest to any message. Below this score of the local model, it is no more than a hazard.
const FAIR_MATCH: f64 = 0.1;
/// The same for a message that touches a fence, which an entry seldom answers.
const FAIR_MATCH_BESIDE_A_FENCE: f64 = 0.3;

impl<'a> Case<'a> {
    pub(super) fn target(&self, event: EventId, message: &Message) -> ReplyTarget {
        let first_name = self
            .rules
            .manners
            .first_name(self.facts.reading.fields.name.as_deref(), &message.from);
        ReplyTarget {
            first_name: first_name.filter(|_| message.channel.chat().is_none()),
            language: self.facts.reading.language.or(self.thread.language),
            ..ReplyTarget::of(event, message)
        }
    }

    /// The owner's text for `labels`, if the list has every one.
    pub(super) fn answer(&self, to: &ReplyTarget, labels: &[String]) -> Option<Reply> {
        self.joined(to, labels, |entry| self.words_of(entry))
    }

    pub(super) fn joined(
        &self,
        to: &ReplyTarget,
        labels: &[String],
        words: impl Fn(&'a Entry) -> Option<&'a str>,
    ) -> Option<Reply> {
        let text = self.listed_text(labels, words)?;
        (!text.is_empty())
            .then(|| self.automated(to, self.answer_kind(Form::Listed, labels, None), &text))
    }

    fn listed_text(
        &self,
        labels: &[String],
        words: impl Fn(&'a Entry) -> Option<&'a str>,
    ) -> Option<String> {
        let mut texts: Vec<&str> = Vec::new();
        for label in labels {
            let text = words(self.rules.answers.entry(label)?)?;
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        Some(texts.join("\n\n"))
    }

    /// An answer of `listed` entries, word for word, and then of `paragraphs`.
    fn composed(
        &self,
        to: &ReplyTarget,
        form: Form,
        listed: &[String],
        written: Option<&Written>,
        paragraphs: &[&str],
    ) -> Option<Reply> {
        let listed_text = self.listed_text(listed, |entry| self.words_of(entry))?;
        let paragraphs = [&[listed_text.as_str()], paragraphs].concat();
        let text =
            Vec::from_iter(paragraphs.into_iter().filter(|text| !text.is_empty())).join("\n\n");
        let language = written.and_then(|written| written.language.as_deref());
        let translated = language.map(|language| self.rules.manners.translated(language));
        let manners = translated.as_ref().unwrap_or(&self.rules.manners);
        (!text.is_empty())
            .then(|| self.with_manners(manners, to, self.answer_kind(form, listed, written), &text))
    }

    fn sendable_words(&self) -> Option<&'a Written> {
        self.facts
            .reading
            .written
            .as_ref()
            .filter(|written| written.may_be_sent())
    }

    /// The answer to all that the message asks, if there is one that may leave unread.
    pub(super) fn whole_answer(&self, to: &ReplyTarget) -> Option<Reply> {
        let reading = &self.facts.reading;
        if reading.covered {
            return self.answer(to, &reading.entries);
        }
        let written = self
            .sendable_words()
            .filter(|written| written.open().is_empty())?;
        self.composed(
            to,
            Form::Written,
            &written.listed,
            Some(written),
            &[&written.answer()],
        )
    }

    /// The answer to those of its questions that are settled, which also serves as its acknowledgement.
    pub(super) fn partial_answer(&self, to: &ReplyTarget) -> Option<Reply> {
        let reading = &self.facts.reading;
        let rest = &*self.rules.sentence(Sentence::Partial, to.language);
        let reply = match self.sendable_words() {
            Some(written) => self.composed(
                to,
                Form::Partial,
                &written.listed,
                Some(written),
                &[&written.answer(), rest],
            ),
            None if reading.partly_covered => {
                self.composed(to, Form::Partial, &reading.entries, None, &[rest])
            }
            None => None,
        };
        reply.filter(|reply| !self.was_said(reply))
    }

    pub(super) fn note_answer(&mut self, reply: &Reply) {
        if reply.form().is_some() {
            self.thread.answered = Some(reply.to.event);
        }
    }

    pub(super) fn was_said(&self, answer: &Reply) -> bool {
        // A passage of the docs may answer many questions, and what a call fills in makes another answer.
        let is_fixed = |label: &&String| {
            self.rules
                .answers
                .entry(label)
                .is_some_and(|entry| entry.call.is_none())
        };
        let history = self.facts.history.iter();
        history
            .filter(|said| !answer.to.channel.has_forgotten(said.to.at, answer.to.at))
            .any(|said| {
                said.text == answer.text
                    || answer
                        .labels()
                        .iter()
                        .filter(is_fixed)
                        .any(|label| said.labels().contains(label))
            })
    }

    /// Leaves a draft for the owner. If the sender `has_a_part` of their answer, the draft is for the rest.
    pub(super) fn suggest(&mut self, to: &ReplyTarget, has_a_part: bool) {
        let reading = &self.facts.reading;
        let fair = if reading.fences.is_empty() {
            FAIR_MATCH
        } else {
            FAIR_MATCH_BESIDE_A_FENCE
        };
        let reply = match &reading.written {
            _ if reading.touches(Tier::NeverDiscuss) => None,
            Some(written) => {
                let listed = if has_a_part { &[] } else { &written.listed[..] };
                let answer = if has_a_part && written.may_be_sent() {
                    String::new()
                } else {
                    written.answer()
                };
                self.composed(
                    to,
                    Form::Written,
                    listed,
                    Some(written),
                    &[&answer, &written.open()],
                )
            }
            None if has_a_part => None,
            None if reading.covered || reading.by == By::Llm => self.answer(to, &reading.entries),
            None if reading.confidence >= fair || reading.spot_check.is_some() => {
                self.answer(to, reading.best.as_slice())
            }
            None => None,
        };
        let can_be_sent = !to.person.address.is_empty() && !takes_no_replies(&to.person.address);
        let useful = reply.filter(|reply| !self.was_said(reply) && can_be_sent);
        self.thread.draft = self.propose(to).or(useful.map(|reply| Draft {
            reply,
            hold: None,
            at: self.now,
            write: None,
            why_unsent: reading.why_unsent.clone(),
        }));
    }

    /// Once per handover, and once more if it turns urgent.
    pub(super) fn acknowledgement(&self, to: &ReplyTarget, urgent: bool) -> Option<Reply> {
        let Status::Waiting(wait) = self.thread.status else {
            return None;
        };
        let mut since_handover = self
            .facts
            .history
            .iter()
            .filter(|said| said.to.event >= wait.from_event);
        let acknowledged = since_handover.any(|said| match said.kind {
            ReplyKind::Acknowledgement { urgent: was_urgent } => was_urgent || !urgent,
            _ => said.form() == Some(Form::Partial) && !urgent,
        });
        let kind = ReplyKind::Acknowledgement { urgent };
        (!acknowledged).then(|| self.of_sentence(to, kind, Sentence::Acknowledgement))
    }

    pub(super) fn decline(&self, to: &ReplyTarget) -> Option<Reply> {
        Some(self.of_sentence(to, ReplyKind::Decline, Sentence::Decline))
            .filter(|reply| !self.was_said(reply))
    }

    pub(super) fn of_sentence(
        &self,
        to: &ReplyTarget,
        kind: ReplyKind,
        sentence: Sentence,
    ) -> Reply {
        let text = self.rules.sentence(sentence, to.language);
        // A greeting goes by the language of the sentence, and the owner's own sentence may be the same for all.
        let manners = match to
            .language
            .filter(|_| text != self.rules.sentence(sentence, None))
        {
            Some(language) => &self.rules.manners.translated(language.code()),
            None => &self.rules.manners,
        };
        self.with_manners(manners, to, kind, &text)
    }

    pub(super) fn automated(&self, to: &ReplyTarget, kind: ReplyKind, text: &str) -> Reply {
        self.with_manners(&self.rules.manners, to, kind, text)
    }

    fn with_manners(
        &self,
        manners: &Manners,
        to: &ReplyTarget,
        kind: ReplyKind,
        text: &str,
    ) -> Reply {
        let disclosure = self.rules.sentence(Sentence::Disclosure, to.language);
        let whole = format!("{text}\n\n{disclosure}");
        let text = match to.channel.chat() {
            None => format!(
                "{}\n\n{disclosure}",
                manners.around(text, to.first_name.as_deref())
            ),
            // Of a reply that leaves in parts, the first must say what it is.
            Some(chat) if whole.len() > chat.most_bytes => format!("{disclosure}\n\n{text}"),
            Some(_) => whole,
        };
        Reply {
            to: to.clone(),
            kind,
            text,
            approved: false,
        }
    }
}
