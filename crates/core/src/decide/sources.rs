//! What a reply was made from, and a new draft when that has changed.

use jiff::Timestamp;

use super::{Case, Facts, story::Story};
use crate::{
    answers::{Entry, Version},
    digest::digest,
    docs::{Passage, Written},
    effect::{Effect, Form, Reply, ReplyKind, Source},
    id::EventId,
    notice::Block,
    rules::Rules,
    say,
    thread::{Draft, Status, Thread},
    wording::Sentence,
};

impl Source {
    fn of_entry(rules: &Rules, entry: &Entry) -> Self {
        let call = entry.call.as_ref().and_then(|name| rules.calls.get(name));
        let digest = digest(&[&entry.answer, call.map_or("", |call| &call.edition)]);
        Self::Entry {
            label: entry.label.clone(),
            digest,
        }
    }

    /// `None` for an entry that goes in the owner's own words.
    fn of_translation(entry: &Entry, version: Version) -> Option<Self> {
        Some(Self::Translation {
            label: entry.label.clone(),
            language: version.language()?,
            digest: digest(&[&entry.answer, version.words(entry)]),
            drafted: version.draft_of(entry).cloned().map(Box::new),
        })
    }

    pub fn of_passage(passage: &Passage) -> Self {
        Self::Passage {
            place: passage.place.clone(),
            digest: digest(&[&passage.headings, &passage.text]),
        }
    }
}

impl Reply {
    /// Whether the list or the wording has changed under it. Its passages are for the caller to look up.
    pub fn is_outdated(&self, rules: &Rules) -> bool {
        let discloses = [self.to.language, None].into_iter().any(|language| {
            let disclosure = rules.sentence(Sentence::Disclosure, language);
            self.text.ends_with(&format!("\n\n{disclosure}"))
                || self.text.starts_with(&format!("{disclosure}\n\n"))
        });
        let stands = |source: &Source| match source {
            Source::Entry { label, .. } => rules
                .answers
                .entry(label)
                .is_some_and(|entry| Source::of_entry(rules, entry) == *source),
            Source::Translation {
                label,
                language,
                drafted: None,
                ..
            } => rules.answers.entry(label).is_some_and(|entry| {
                Source::of_translation(entry, Version::Translated(*language)).as_ref()
                    == Some(source)
            }),
            Source::Passage { .. } | Source::Translation { .. } => true,
        };
        match (&self.kind, self.rewritten(rules)) {
            (ReplyKind::OwnersWords | ReplyKind::GroupCopy, _) => false,
            (_, Some(new)) => new.text != self.text,
            (ReplyKind::Answer { sources, form, .. }, None)
                if !sources.is_empty() || *form != Form::Listed =>
            {
                !discloses || !sources.iter().all(stands)
            }
            // An earlier version recorded no sources, so only an unchanged list vouches for it.
            (
                ReplyKind::Answer {
                    labels, edition, ..
                },
                None,
            ) => {
                let is_listed = labels
                    .iter()
                    .all(|label| rules.answers.entry(label).is_some());
                !discloses || !is_listed || *edition != rules.edition
            }
            (_, None) => true,
        }
    }

    /// The same reply in today's words, if the list and the wording alone are enough to write it.
    pub fn rewritten(&self, rules: &Rules) -> Option<Self> {
        let (facts, now) = (&Facts::default(), Timestamp::UNIX_EPOCH);
        let case = Case {
            rules,
            facts,
            id: self.to.event,
            now,
            thread: Thread::default(),
            effects: Vec::new(),
        };
        let sentence = match &self.kind {
            ReplyKind::Answer {
                labels,
                form: Form::Listed,
                ..
            } => {
                // The owner has approved this very translation, even if another has joined the list since.
                let is_settled = self.approved && self.drafted().next().is_some();
                let keeps_its_language = |new: &Self| {
                    self.translated_into().is_none() || new.translated_into().is_some()
                };
                return case
                    .answer(&self.to, labels)
                    .filter(|new| !is_settled && keeps_its_language(new));
            }
            ReplyKind::Acknowledgement { .. } => Sentence::Acknowledgement,
            ReplyKind::Decline => Sentence::Decline,
            ReplyKind::Answer { .. } | ReplyKind::OwnersWords | ReplyKind::GroupCopy => {
                return None;
            }
        };
        Some(case.of_sentence(&self.to, self.kind.clone(), sentence))
    }
}

impl Case<'_> {
    /// The kind of an answer made of `listed` entries and `written` words. The passages quoted count as labels.
    pub(super) fn answer_kind(
        &self,
        form: Form,
        listed: &[String],
        version: Version,
        written: Option<&Written>,
    ) -> ReplyKind {
        let (quoted, passages) =
            written.map_or((&[][..], &[][..]), |it| (&it.entries, &it.passages));
        let entries = listed
            .iter()
            .chain(quoted)
            .filter_map(|label| self.rules.answers.entry(label));
        let entries = entries.map(|entry| Source::of_entry(self.rules, entry));
        let translations = listed
            .iter()
            .filter_map(|label| Source::of_translation(self.rules.answers.entry(label)?, version));
        ReplyKind::Answer {
            labels: listed
                .iter()
                .cloned()
                .chain(passages.iter().map(Passage::source))
                .collect(),
            edition: self.rules.edition.clone(),
            sources: entries
                .chain(translations)
                .chain(passages.iter().map(Source::of_passage))
                .collect(),
            form,
        }
    }

    /// Puts the draft into today's words, or else drops it and has its message read again.
    pub(super) fn refresh_draft(&mut self) {
        let Some(draft) = self.thread.draft.take() else {
            return;
        };
        if let Some(reply) = draft.reply.rewritten(self.rules) {
            self.thread.draft = Some(Draft {
                reply,
                at: self.now,
                write: None,
                ..draft
            });
            return;
        }
        self.thread.calls.shown = None;
        self.wait_for_a_person(false, false);
        self.effects.extend([
            Effect::Flag(draft.reply.to.event),
            Effect::Redraft(draft.reply.to.event),
        ]);
    }

    /// Refreshes a draft whose approval was accepted before the change, and tells the owner that it did not leave.
    pub(super) fn ask_again(&mut self) {
        self.refresh_draft();
        if self.thread.draft.is_some() {
            self.tell_of_change();
        }
    }

    /// Drafts an answer to the message `asked` from its new reading. The sender gets nothing.
    pub(super) fn redraft(&mut self, asked: EventId) {
        let (facts, Status::Waiting(wait)) = (self.facts, self.thread.status) else {
            return;
        };
        if let Some(message) = facts
            .asked
            .as_ref()
            .filter(|_| self.thread.draft.is_none() && !wait.taken)
        {
            let has_a_part = facts
                .history
                .iter()
                .any(|said| said.to.event == asked && said.form() == Some(Form::Partial));
            self.suggest(&self.target(asked, message), has_a_part);
        }
        // Only the words were outdated if the request has been made already.
        if let Some(draft) = &mut self.thread.draft {
            draft
                .write
                .take_if(|write| self.thread.calls.has_made(write));
        }
        self.tell_of_change();
    }

    pub(super) fn tell_of_change(&mut self) {
        let language = self.rules.language;
        let why = match self.thread.draft {
            Some(_) => say!(language, "mail-changed-with-draft"),
            None => say!(language, "mail-changed-without-draft"),
        };
        let mut story = Story::plain(say!(language, "mail-not-sent"), why);
        story.blocks.extend(
            self.facts
                .asked
                .iter()
                .map(|it| Block::they_wrote(language, it)),
        );
        self.thread.throttle.open();
        self.thread.throttle.keep(story);
    }
}
