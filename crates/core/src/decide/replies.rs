//! The words of each reply and draft.

use std::borrow::Cow;

use super::Case;
use crate::{
    Language,
    answers::{Entry, Tier, Version},
    docs::{Written, doubt},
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

    pub(super) fn version(&self, to: &ReplyTarget, labels: &[String]) -> Version<'a> {
        Version::of(self.rules, &self.facts.reading, to.language, labels)
    }

    /// Whether the list answers the message, but not yet in the sender's language.
    pub(super) fn needs_a_translation(&self) -> bool {
        let reading = &self.facts.reading;
        let language = reading.language.or(self.thread.language);
        reading.covered
            && !Version::of(self.rules, reading, language, &reading.entries).is_approved()
    }

    /// The owner's text for `labels`, if the list has every one in words that the sender may be given.
    pub(super) fn answer(&self, to: &ReplyTarget, labels: &[String]) -> Option<Reply> {
        self.version(to, labels)
            .is_approved()
            .then(|| self.answer_to_check(to, labels))?
    }

    /// The same for the owner's eyes, so it may be a model's translation, or in the wrong language.
    fn answer_to_check(&self, to: &ReplyTarget, labels: &[String]) -> Option<Reply> {
        let version = self.version(to, labels);
        self.joined(to, labels, version, |entry| self.words_of(entry, version))
    }

    pub(super) fn joined(
        &self,
        to: &ReplyTarget,
        labels: &[String],
        version: Version,
        words: impl Fn(&'a Entry) -> Option<&'a str>,
    ) -> Option<Reply> {
        let mut text = self
            .listed_text(labels, words)
            .filter(|text| !text.is_empty())?;
        let entries = labels
            .iter()
            .filter_map(|label| self.rules.answers.entry(label));
        if let Some(why) = entries
            .filter_map(|entry| version.draft_of(entry)?.doubt())
            .next()
        {
            text = format!(
                "{}\n{text}",
                doubt(self.rules.language, &why.said_in(self.rules.language))
            );
        }
        let kind = self.answer_kind(Form::Listed, labels, version, None);
        // The disclosure is in the answer's language, which is the owner's unless the answer shows that it is the customer's.
        let is_theirs = |language: &Language| {
            *language == self.rules.language
                || Language::of(&text, self.rules.language) == Some(*language)
        };
        let language = version.language().or(to.language.filter(is_theirs));
        let manners = self.manners(version.language().map(Language::code));
        Some(self.with_manners(&manners, language, to, kind, &text))
    }

    /// The owner's manners, in the language with this `code` if that is not their own.
    fn manners(&self, code: Option<&str>) -> Cow<'a, Manners> {
        let manners = &self.rules.manners;
        code.map_or(Cow::Borrowed(manners), |code| {
            Cow::Owned(manners.translated(code))
        })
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
        let version = Some(self.version(to, listed)).filter(|it| it.is_approved())?;
        let listed_text = self.listed_text(listed, |entry| self.words_of(entry, version))?;
        let paragraphs = [&[listed_text.as_str()], paragraphs].concat();
        let text =
            Vec::from_iter(paragraphs.into_iter().filter(|text| !text.is_empty())).join("\n\n");
        let language = written.and_then(|written| written.language.as_deref());
        let manners = &self.manners(language.or(version.language().map(Language::code)));
        (!text.is_empty()).then(|| {
            self.with_manners(
                manners,
                to.language,
                to,
                self.answer_kind(form, listed, version, written),
                &text,
            )
        })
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
                // They may not have understood it in another language.
                said.text == answer.text
                    || said.translated_into() == answer.translated_into()
                        && answer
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
            None if reading.covered || reading.by == By::Llm => {
                self.answer_to_check(to, &reading.entries)
            }
            None if reading.confidence >= fair || reading.spot_check.is_some() => {
                self.answer_to_check(to, reading.best.as_slice())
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
        self.with_manners(manners, to.language, to, kind, &text)
    }

    pub(super) fn automated(&self, to: &ReplyTarget, kind: ReplyKind, text: &str) -> Reply {
        self.with_manners(&self.rules.manners, to.language, to, kind, text)
    }

    fn with_manners(
        &self,
        manners: &Manners,
        language: Option<Language>,
        to: &ReplyTarget,
        kind: ReplyKind,
        text: &str,
    ) -> Reply {
        let disclosure = self.rules.sentence(Sentence::Disclosure, language);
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
