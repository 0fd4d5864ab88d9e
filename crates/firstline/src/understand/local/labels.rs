//! The labels that a local model chooses among, and all that the desk's files say about them.

use std::collections::{BTreeMap, HashMap};

use firstline_core::{
    answers::label_key,
    trust::{Outcome, Scope, Truth},
};
use firstline_encoder::{Entry, Example, Fence, Lessons};
use sha2::{Digest, Sha256};

use crate::desk::{Desk, examples};

/// A fence that is taught many words draws harmless messages too. Code looks for all of them by itself.
const WORDS_PER_FENCE: usize = 8;

pub struct Labels {
    pub scope: Scope,
    entries: Vec<Entry>,
    fences: Vec<Fence>,
    examples: std::sync::Arc<[examples::Example]>,
    /// Each label by its key.
    spellings: HashMap<String, String>,
}

impl Labels {
    pub fn answers(desk: &Desk) -> Self {
        let answers = desk.rules.answers.clone();
        let entries = answers.entries.into_iter();
        let entries = entries.map(|e| Entry {
            label: e.label,
            questions: e.questions,
            about: e.answer,
        });
        let fences = answers.fences.into_iter();
        let fences = fences.map(|f| Fence {
            label: f.label,
            questions: f.questions,
            words: f.words.into_iter().take(WORDS_PER_FENCE).collect(),
        });
        Self::new(desk, Scope::Answers, entries.collect(), fences.collect())
    }

    pub fn teams(desk: &Desk) -> Self {
        let teams = desk.rules.routing.teams.iter().cloned();
        let entries = teams.map(|team| Entry {
            label: team.name,
            about: team.about,
            questions: Vec::new(),
        });
        Self::new(desk, Scope::Teams, entries.collect(), Vec::new())
    }

    fn new(desk: &Desk, scope: Scope, entries: Vec<Entry>, fences: Vec<Fence>) -> Self {
        let labels = entries
            .iter()
            .map(|entry| &entry.label)
            .chain(fences.iter().map(|fence| &fence.label));
        let spellings = labels
            .map(|label| (label_key(label), label.clone()))
            .collect();
        Self {
            scope,
            entries,
            fences,
            examples: desk.examples.clone(),
            spellings,
        }
    }

    /// Whether there is anything to act on, beside fences.
    pub(super) fn has_choices(&self) -> bool {
        !self.entries.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.spellings.is_empty()
    }

    /// The label that `typed` names, in any letter case.
    pub fn find(&self, typed: &str) -> Option<&String> {
        self.spellings.get(&label_key(typed))
    }

    pub(super) fn example_of(&self, outcome: &Outcome) -> Example {
        let label = match &outcome.truth {
            Truth::Label(label) => self.find(label).cloned(),
            _ => None,
        };
        Example {
            subject: outcome.subject.clone(),
            text: outcome.text.clone(),
            label,
        }
    }

    /// Without outcomes. Examples of other labels are left out.
    pub(super) fn lessons(&self) -> Lessons {
        let example = |example: &examples::Example| {
            let label = match &example.label {
                Some(typed) => Some(self.find(typed)?.clone()),
                None => None,
            };
            Some(Example {
                subject: example.subject.clone(),
                text: example.text.clone(),
                label,
            })
        };
        let examples = self.examples.iter().filter_map(example).collect();
        Lessons {
            entries: self.entries.clone(),
            fences: self.fences.clone(),
            examples,
            outcomes: Vec::new(),
        }
    }

    /// For each entry or team, a value that changes with its words or its examples.
    pub fn fingerprints(&self) -> BTreeMap<String, String> {
        let said = |entry: &Entry| {
            Sha256::digest(serde_json::json!([entry.questions, entry.about]).to_string())
        };
        let mut hashes: BTreeMap<_, _> = self
            .entries
            .iter()
            .map(|entry| (&entry.label, Sha256::new_with_prefix(said(entry))))
            .collect();
        for example in self.examples.iter() {
            if let Some(hash) = example
                .label
                .as_ref()
                .and_then(|typed| hashes.get_mut(self.find(typed)?))
            {
                for part in &[&example.subject, "\0", &example.text, "\0"] {
                    hash.update(part);
                }
            }
        }
        hashes
            .into_iter()
            .map(|(label, hash)| (label.clone(), hex::encode(&hash.finalize()[..8])))
            .collect()
    }
}
