//! Tells the name in a greeting or under a sign-off from a request that stands in its place.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::common::Common;
use super::inflect::english_bases;
use super::plain;
use super::text::{Gap, Word};
use crate::message::Person;

/// Words that people write to a help desk, and that few are called.
static EVERYDAY: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("everyday.txt").split_whitespace().collect());

/// Given names, and the family names that Japanese mail is signed with. None is also a well-known place or date.
static COMMON: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| include_str!("names.txt").split_whitespace().collect());

const MAX_NAME_WORDS: usize = 4;

/// The words of a person's name, and those of their address that could be one.
pub fn of(person: &Person) -> Vec<Word> {
    let local = person.address.split(['@', '+']).next().unwrap_or_default();
    let mut words = plain::words(&local.replace(|c: char| !c.is_alphabetic(), " "));
    words.retain(|word| word.text.len() > 1 && could_be_name(word));
    words.extend(plain::words(person.name.as_deref().unwrap_or_default()));
    words
}

pub fn is_whole_name(words: &[Word], sender: &[Word]) -> bool {
    let is_name =
        |word: &Word| could_be_name(word) || sender.iter().any(|name| name.text == word.text);
    words.len() <= MAX_NAME_WORDS && words.iter().all(is_name)
}

/// With no sign-off before it, "Brazil" looks as much a name as "Priya" does.
pub fn opens_with_common_name(words: &[Word]) -> bool {
    let first = &words[0];
    first.capitalised && (COMMON.contains(first.text.as_str()) || is_title(&first.text))
        || unspaced_name_length(words).is_some()
}

/// In a script without spaces, each character is a word.
fn unspaced_name_length(words: &[Word]) -> Option<usize> {
    let joined = |length: usize| {
        words[..length]
            .iter()
            .map(|word| word.text.as_str())
            .collect::<String>()
    };
    let longest = if words[0].text.is_ascii() {
        0
    } else {
        words.len().min(MAX_NAME_WORDS)
    };
    (2..=longest)
        .rev()
        .find(|&length| COMMON.contains(joined(length).as_str()))
}

pub fn is_everyday(word: &str) -> bool {
    EVERYDAY.contains(word)
}

/// How many of `words` may be one name: those up to the next punctuation that each look the part.
pub fn name_length(words: &[Word]) -> usize {
    let continues = |at: usize| {
        let (before, word) = (&words[at - 1], &words[at]);
        !word.opens_clause() || (word.gap == Gap::Stop && is_abbreviation(&before.text))
    };
    let is_name = |at: usize| {
        let word = &words[at];
        let leads_on =
            words[at + 1..].iter().take(2).any(|next| next.capitalised) && continues(at + 1);
        match word.text.as_str() {
            _ if word.asked || (at > 0 && !continues(at)) => false,
            "de" | "da" | "del" | "di" | "van" | "von" | "der" | "la" | "al" | "and"
                if at > 0 && leads_on =>
            {
                true
            }
            // Two words in lower case are a remark more often than a name.
            _ if at > 0 && !(word.capitalised && words[0].capitalised) => false,
            first if at == 0 && Common::of(first).is_not_english() => COMMON.contains(first),
            _ => could_be_name(word),
        }
    };
    unspaced_name_length(words).unwrap_or_else(|| {
        (0..words.len().min(MAX_NAME_WORDS))
            .take_while(|&at| is_name(at))
            .count()
    })
}

fn is_abbreviation(word: &str) -> bool {
    word.len() == 1 || is_title(word)
}

fn is_title(word: &str) -> bool {
    matches!(word, "mr" | "mrs" | "ms" | "dr" | "prof")
}

fn could_be_name(word: &Word) -> bool {
    let text = word.text.as_str();
    let has_case = text.chars().all(char::is_lowercase);
    let is_derived = ["tion", "ment", "able", "less", "ously"]
        .iter()
        .any(|ending| text.ends_with(ending));
    let is_verb = text.len() > 6 && (text.ends_with("ed") || text.ends_with("ing"));
    has_case && !(is_derived || is_verb || english_bases(text).iter().any(|base| is_everyday(base)))
}
