//! The words of fences, and which of them a typed word may be a form of.
//!
//! A word has over a hundred forms in all languages together, so most are found by their stem and not spelt out.

use rustc_hash::FxHashMap;

use super::inflect::{self, ANY_LANGUAGE, Languages, NOT_ENGLISH};
use super::sound;

pub type WordId = u32;

type Index<T> = FxHashMap<Box<str>, Vec<T>>;

#[derive(Debug, Default)]
pub struct Vocabulary {
    forms: Index<WordId>,
    /// With the languages in which it is the word's stem.
    stems: Index<(WordId, Languages)>,
    sounds: Index<WordId>,
}

fn put<T: PartialEq>(index: &mut Index<T>, key: &str, value: T) {
    let values = index.entry(key.into()).or_default();
    if !values.contains(&value) {
        values.reserve_exact(1);
        values.push(value);
    }
}

impl Vocabulary {
    /// The other words of a phrase vouch for a shorter stem than a word alone may have.
    pub fn add(&mut self, id: WordId, word: &str, is_alone: bool) {
        let past = inflect::past_forms(word);
        let has_stems = word.is_ascii() && past.is_none();
        for form in past.unwrap_or_else(|| inflect::forms(word)) {
            put(&mut self.forms, &form, id);
        }
        if !has_stems {
            return;
        }
        for (stem, languages) in inflect::stems_of_listed(word) {
            put(&mut self.stems, stem, (id, languages));
        }
        let sound = sound::of(word);
        if let Some(stem) = sound::stems(&sound, if is_alone { 4 } else { 3 }).next() {
            put(&mut self.sounds, stem, id);
        }
    }

    /// Visits each word that `typed` is a form of, with the languages in which it is one.
    pub fn find(&self, typed: &str, mut visit: impl FnMut(WordId, Languages)) {
        for &id in self.forms.get(typed).into_iter().flatten() {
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
            for &(id, languages) in self.stems.get(stem).into_iter().flatten() {
                if languages & with_this_ending != 0 {
                    visit(id, unless_distinct(stem, languages & with_this_ending));
                }
            }
        }
        for stem in sound::stems(&sound::of(typed), 3) {
            for &id in self.sounds.get(stem).into_iter().flatten() {
                visit(id, unless_distinct(stem, NOT_ENGLISH));
            }
        }
    }
}
