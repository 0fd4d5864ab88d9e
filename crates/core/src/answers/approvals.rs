//! Which answer each translation was approved for. The file cannot say, since owners type it by hand.
//!
//! Invariant: a record is only ever added, so machines may see the versions of a list in any order.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Answers, Entry};
use crate::{Language, digest::short_hash, rules::Rules};

/// Older records give way to newer ones.
const MOST_KEPT: usize = 50_000;
const HASH_BYTES: usize = 6;

/// Holds only digests, oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Approvals(Vec<Record>);

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Record {
    label: String,
    answer: String,
    translation: String,
}

impl Record {
    fn of(label: &str, answer: &str, language: Language, text: &str) -> Self {
        Self {
            label: short_hash(label, HASH_BYTES),
            answer: short_hash(answer, HASH_BYTES),
            translation: short_hash(format!("{language} {text}"), HASH_BYTES),
        }
    }
}

impl Approvals {
    /// Marks each translation that is known only with another answer. One that is new or edited is the owner's word.
    pub fn mark(&self, answers: &mut Answers) {
        let label = |entry: &Entry| short_hash(&entry.label, HASH_BYTES);
        let labels = HashSet::<_>::from_iter(answers.entries.iter().map(label));
        let mut by_translation = HashMap::<_, Vec<_>>::new();
        for record in &self.0 {
            by_translation
                .entry(&record.translation)
                .or_default()
                .push(record);
        }
        for entry in &mut answers.entries {
            for (language, translation) in &mut entry.translations {
                let now = Record::of(&entry.label, &entry.answer, *language, &translation.text);
                let known = by_translation
                    .get(&now.translation)
                    .map_or(&[][..], Vec::as_slice);
                // Two entries may both be translated "Yes". A label that is gone may have been renamed.
                let was_its_own =
                    |it: &&Record| it.label == now.label || !labels.contains(&it.label);
                translation.waits =
                    known.iter().any(was_its_own) && known.iter().all(|it| it.answer != now.answer);
            }
        }
    }

    /// Marks the translations that wait, and records the others. Returns whether any was new.
    pub fn take_in(&mut self, answers: &mut Answers) -> bool {
        self.mark(answers);
        let current = answers.translations().filter(|(.., it)| !it.waits);
        self.add(current.map(|(entry, language, it)| {
            Record::of(&entry.label, &entry.answer, language, &it.text)
        }))
    }

    /// Records that the owner has approved these translations of entries, as they stand.
    pub fn confirm(&mut self, answers: &Answers, confirmed: &[(String, Language)]) -> bool {
        self.add(confirmed.iter().filter_map(|(label, language)| {
            let entry = answers.entry(label)?;
            let text = &entry.translations.get(language)?.text;
            Some(Record::of(label, &entry.answer, *language, text))
        }))
    }

    fn add(&mut self, records: impl Iterator<Item = Record>) -> bool {
        let known = HashSet::<_>::from_iter(&self.0);
        let new = Vec::from_iter(records.filter(|record| !known.contains(record)));
        let has_grown = !new.is_empty();
        self.0.extend(new);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
        has_grown
    }
}

impl Rules {
    /// Takes `marked`, which is its own list with the translations that wait. That makes another edition.
    pub fn hold_back(&mut self, marked: Answers) {
        let waiting = marked.translations().filter(|(.., it)| it.waits);
        let waiting = Vec::from_iter(waiting.map(|(entry, language, _)| (&entry.label, language)));
        if !waiting.is_empty() {
            self.edition = short_hash(format!("{} {waiting:?}", self.edition), 8);
        }
        self.answers = marked;
    }
}
