//! The last step of understanding: for a message that the list leaves open, a reply from the docs or a draft for the owner.
//!
//! Invariant: words may leave unread only after the checks in code and a second reading, from a model that has passed
//! its exam, and only for a message that touches no fence.

pub mod exam;
pub mod reword;
mod writer;

use std::{
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use firstline_core::{
    Language,
    answers::{Entry, Tier},
    docs::Passage,
    message::Message,
    notice::one_line,
    reading::{By, Reading, Turn},
    say,
};

use self::writer::{Brief, Writer};
use super::{
    Failure, Model, Understood,
    docs::{Docs, WordIndex},
};
use crate::desk::Desk;

/// How much of the docs a model is shown, and how much once its context has proved too small for that.
const DOCS_CHARS: usize = 16_000;
const FEWER_DOCS_CHARS: usize = 4_000;
const PASSAGES_FOR_THE_OWNER: usize = 3;
const NEAREST_ENTRIES: usize = 6;
const QUESTION_CHARS: usize = 4000;
/// An urgent handover leaves without its draft after this.
const URGENT_DRAFT_TIMEOUT: Duration = Duration::from_secs(8);

pub struct Replies {
    language: Language,
    writer: Writer,
    entries: Vec<Entry>,
    entry_words: OnceLock<WordIndex>,
    has_small_context: AtomicBool,
    pub exam: exam::Record,
}

/// A message, with all that is at hand to answer it.
pub(super) struct Question<'a> {
    pub message: &'a Message,
    pub earlier: &'a [Turn],
    pub docs: &'a Docs,
    pub model: Option<&'a Model>,
    /// It is a real message, and not a rehearsal.
    pub is_live: bool,
}

impl Replies {
    pub fn new(desk: &Desk) -> Self {
        // The words of an entry with a call are a template, and no answer.
        let entries = desk
            .rules
            .answers
            .entries
            .iter()
            .filter(|entry| entry.call.is_none());
        Self {
            language: desk.rules.language,
            writer: Writer::new(&desk.rules.name, desk.rules.language, &desk.voice.samples),
            entries: entries.cloned().collect(),
            entry_words: OnceLock::new(),
            has_small_context: AtomicBool::new(false),
            exam: exam::Record::of(desk),
        }
    }

    /// Adds to a reading what the model writes for it, or else the likeliest passages.
    pub(super) async fn add_to(&self, understood: &mut Understood, question: Question<'_>) {
        let (message, reading) = (question.message, &understood.reading);
        let needs_words = !reading.covered
            && reading.small_talk.is_none()
            && (reading.noise.is_none() || message.is_wanted)
            && !reading.touches(Tier::NeverDiscuss);
        if !needs_words || message.is_only_a_machines() || message.unreadable.is_some() {
            return;
        }
        // Any other confidence says that the list may answer it after all, and then the list's answer is the draft.
        let is_left_open =
            reading.by == By::Llm && reading.confidence == 0.0 && understood.failure.is_none();
        if let Some(model) = question.model.filter(|_| is_left_open) {
            let is_pressing = question.is_live && reading.touches(Tier::Urgent);
            let writing = self.write(understood, &question, model);
            match is_pressing {
                true => drop(tokio::time::timeout(URGENT_DRAFT_TIMEOUT, writing).await),
                false => writing.await,
            }
        }
        if understood.reading.written.is_none() && understood.reading.fences.is_empty() {
            let words = own_words(message);
            let likeliest = question
                .docs
                .likeliest(&words, PASSAGES_FOR_THE_OWNER)
                .await
                .into_iter();
            understood.reading.passages = likeliest
                .map(|it| Passage {
                    text: it.excerpt(&words),
                    ..it
                })
                .collect();
        }
    }

    async fn write(&self, understood: &mut Understood, question: &Question<'_>, model: &Model) {
        let Understood {
            reading,
            calls,
            failure,
            searches,
            ..
        } = understood;
        let queries = [&searches[..], &[own_words(question.message)]].concat();
        let (listed, approved) = self.entries_for(reading, &queries.join("\n"));
        let language = self.language;
        let mut brief = Brief {
            language,
            passages: self.passages(question.docs, &queries).await,
            listed,
            approved,
            owner_handles: reading
                .fences
                .iter()
                .map(|touch| touch.label.as_str())
                .collect(),
            message: model.prompt.show(question.message, question.earlier),
        };
        let mut drafted = self.writer.write(&model.client, &brief, calls).await;
        if matches!(drafted, Err(Failure::TooLong(_)))
            && !self.has_small_context.swap(true, Ordering::Relaxed)
        {
            brief.passages = self.passages(question.docs, &queries).await;
            drafted = self.writer.write(&model.client, &brief, calls).await;
        }

        let could_be_sent = reading.fences.is_empty()
            && !reading.leans_on_attachment
            && !brief.message.cut
            && !brief.passages.is_empty()
            && question.message.allows_an_automated_reply();
        // A handover does not wait out an outage for the sake of its draft.
        let mut fail = |failed: Failure| {
            let why = say!(language, "unsent-model-failed", detail = failed.to_string());
            *failure = could_be_sent.then_some(failed);
            Some(why)
        };
        let mut draft = match drafted {
            Ok(draft) => draft,
            Err(failed) => return reading.why_unsent = fail(failed),
        };
        // Half an answer to a single question is a guess at what was meant.
        let is_half = !draft.written.open().is_empty() && searches.len() < 2;
        reading.why_unsent = match draft.written.objection() {
            _ if !could_be_sent || is_half || draft.written.statements().is_empty() => None,
            Some(objection) => Some(objection.into()),
            None if question.is_live && !self.exam.is_passed() => {
                Some(say!(language, "unsent-no-exam"))
            }
            None => match self
                .writer
                .review(&model.client, &brief, &draft, calls)
                .await
            {
                Err(failed) => fail(failed),
                Ok(review) => {
                    let objection = review.apply_to(language, &mut draft.written, model.threshold);
                    if objection.is_none() && draft.written.open().is_empty() {
                        (reading.by, reading.confidence) = (By::Docs, review.confidence);
                    }
                    objection.map(|objection| objection.said_in(language))
                }
            },
        };
        reading.written = Some(draft.written);
    }

    async fn passages(&self, docs: &Docs, queries: &[String]) -> Vec<Passage> {
        let most_chars = if self.has_small_context.load(Ordering::Relaxed) {
            FEWER_DOCS_CHARS
        } else {
            DOCS_CHARS
        };
        match docs.library().await {
            Some(library) => docs.search(&library, queries, most_chars).await,
            None => Vec::new(),
        }
    }

    /// The entries that answer a part of the message, and the others that come nearest to it.
    fn entries_for(&self, reading: &Reading, question: &str) -> (Vec<&Entry>, Vec<&Entry>) {
        let named = |label: &String| self.entries.iter().find(|entry| entry.label == *label);
        let text = |entry: &Entry| format!("{}\n{}", entry.questions.join("\n"), entry.answer);
        let words = self
            .entry_words
            .get_or_init(|| WordIndex::new(self.entries.iter().map(text)));
        let near = words.rank(question).into_iter().map(|at| &self.entries[at]);
        let near = near.filter(|entry| Some(&entry.label) != reading.best.as_ref());
        let others = reading.best.iter().filter_map(named).chain(near);
        let others = others.filter(|entry| !reading.entries.contains(&entry.label));
        (
            reading.entries.iter().filter_map(named).collect(),
            others.take(NEAREST_ENTRIES).collect(),
        )
    }
}

/// Without docs nothing written may leave unread, so there is no review.
pub(super) fn most_prompt_bytes(has_docs: bool) -> usize {
    writer::WRITE.len()
        + if has_docs {
            writer::REVIEW.len() + 2 * DOCS_CHARS
        } else {
            0
        }
}

fn own_words(message: &Message) -> String {
    one_line(
        &[&*message.subject, &message.text].join("\n"),
        QUESTION_CHARS,
    )
}
