//! The words of fences, and which of them a typed word may be a form of.
//!
//! A word has over a hundred forms in all languages together, so most are found by their stem and not spelt out.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::inflect::{self, ANY_LANGUAGE, Languages, NOT_ENGLISH};
use super::sound;

pub type WordId = u32;

/// Values by a hash of their word, which takes a tenth of the memory that the words would.
/// If two words ever shared a hash, a person would be called needlessly.
#[derive(Debug, Default)]
struct Index<T>(Vec<(u64, T)>);

impl<T: Copy + Ord> Index<T> {
    fn put(&mut self, word: &str, value: T) {
        self.0.push((FxBuildHasher.hash_one(word), value));
    }

    fn sort(&mut self) {
        self.0.sort_unstable();
        self.0.dedup();
        self.0.shrink_to_fit();
    }

    fn get(&self, word: &str) -> impl Iterator<Item = T> {
        let hash = FxBuildHasher.hash_one(word);
        let from = &self.0[self.0.partition_point(|it| it.0 < hash)..];
        from.iter()
            .take_while(move |it| it.0 == hash)
            .map(|it| it.1)
    }
}

#[derive(Debug, Default)]
pub struct Vocabulary {
    forms: Index<WordId>,
    /// With the languages in which it is the word's stem.
    stems: Index<(WordId, Languages)>,
    sounds: Index<WordId>,
}

impl Vocabulary {
    /// The other words of a phrase vouch for a shorter stem than a word alone may have.
    pub fn add(&mut self, id: WordId, word: &str, is_alone: bool) {
        let past = inflect::past_forms(word);
        let has_stems = word.is_ascii() && past.is_none();
        for form in past.unwrap_or_else(|| inflect::forms(word)) {
            self.forms.put(&form, id);
        }
        if !has_stems {
            return;
        }
        for (stem, languages) in inflect::stems_of_listed(word) {
            self.stems.put(stem, (id, languages));
        }
        let sound = sound::of(word);
        if let Some(stem) = sound::stems(&sound, if is_alone { 4 } else { 3 }).next() {
            self.sounds.put(stem, id);
        }
    }

    /// It must follow the last `add`.
    pub fn finish(&mut self) {
        self.forms.sort();
        self.stems.sort();
        self.sounds.sort();
    }

    /// Visits each word that `typed` is a form of, with the languages in which it is one.
    pub fn find(&self, typed: &str, mut visit: impl FnMut(WordId, Languages)) {
        for id in self.forms.get(typed) {
            visit(id, ANY_LANGUAGE);
        }
        if !typed.is_ascii() {
            return;
        }
        let unless_distinct = |stem: &str, languages| match stem.len() {
            inflect::DISTINCT_STEM.. => ANY_LANGUAGE,
            _ => languages,
        };
        for (stem, with_this_ending) in inflect::stems_of_typed(typed) {
            for (id, languages) in self.stems.get(stem) {
                if languages & with_this_ending != 0 {
                    visit(id, unless_distinct(stem, languages & with_this_ending));
                }
            }
        }
        for stem in sound::stems(&sound::of(typed), 3) {
            for id in self.sounds.get(stem) {
                visit(id, unless_distinct(stem, NOT_ENGLISH));
            }
        }
    }
}
