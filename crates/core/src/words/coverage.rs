//! Which languages a list's fences are written in.

use rustc_hash::FxHashSet;

use super::{lists, text};
use crate::{Language, answers::Answers, phrase};

impl Answers {
    /// Goes by the words that fences usually have, so it is false of any language that the catalogue lacks.
    pub fn has_fences_in(&self, language: Language) -> bool {
        let mut written = FxHashSet::default();
        for fence in &self.fences {
            for line in fence.words.iter().chain(&fence.questions) {
                written.extend(text::split(line).into_iter().map(|word| word.text));
            }
        }
        let found = lists::by_language(phrase!("words-usual-in-fences")).map(|(its, list)| {
            let usual = lists::items(&list).map(text::spelling);
            (its, Vec::from_iter(usual.filter(|it| written.contains(it))))
        });
        let (own, others): (Vec<_>, Vec<_>) = found.partition(|(its, _)| *its == language);
        // "Reembolso" speaks for Portuguese, unless Spanish accounts for that word and for more.
        own.iter().any(|(_, own)| {
            let accounts_for_more = |(_, other): &(_, Vec<String>)| {
                other.len() > own.len() && own.iter().all(|word| other.contains(word))
            };
            !own.is_empty() && !others.iter().any(accounts_for_more)
        })
    }
}
