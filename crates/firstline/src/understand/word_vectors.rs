//! Texts as vectors of their words, for a language that the encoder cannot read or a desk without one.

use std::{
    collections::HashSet,
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use firstline_core::{Language, Rules, say, words::spelling};
use firstline_encoder::{DIMENSIONS, Vector, unit};

/// The length of a stem, which is enough to make "deliver" and "delivery" one.
const STEM_CHARS: usize = 5;
/// So many of a list's questions show its language.
const SAMPLED_QUESTIONS: usize = 20;

static FILLER: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let lists = Language::in_the_catalogue().map(|it| spelling(&say!(it, "filler-words")));
    Vec::from_iter(lists)
        .join(" ")
        .split(' ')
        .map(String::from)
        .collect()
});

/// The encoder knows English only. In another language all texts seem alike to it.
pub fn encoder_reads(text: &str) -> bool {
    !Language::ENGLISH.differs_from_that_of(text)
}

/// A list may be in another language though `language` was never set.
pub fn encoder_reads_the_list(rules: &Rules) -> bool {
    let questions = rules
        .answers
        .entries
        .iter()
        .filter_map(|it| it.questions.first());
    let sample = Vec::from_iter(questions.take(SAMPLED_QUESTIONS).map(String::as_str));
    rules.language == Language::ENGLISH && encoder_reads(&sample.join(" "))
}

/// Whether `word`, as [`spelling`] gives it, names no topic.
pub fn is_filler(word: &str) -> bool {
    FILLER.contains(word)
}

/// Each stem is a direction of its own, drawn at random, so that the cosine counts the stems two texts share.
pub fn of_words(text: &str) -> Vector {
    let (mut sum, words) = ([0.0; DIMENSIONS], spelling(text));
    for word in words.split(' ') {
        let weight = if is_filler(word) { 0.2 } else { 1.0 };
        let mut hasher = DefaultHasher::new();
        for c in stem(word) {
            c.hash(&mut hasher);
        }
        for bits in hasher.finish().to_le_bytes().as_chunks::<2>().0 {
            let bits = usize::from(u16::from_le_bytes(*bits));
            sum[bits / 2 % DIMENSIONS] += if bits % 2 == 0 { weight } else { -weight };
        }
    }
    unit(sum)
}

pub fn stem(word: &str) -> impl Iterator<Item = char> {
    word.trim_end_matches('s').chars().take(STEM_CHARS)
}
