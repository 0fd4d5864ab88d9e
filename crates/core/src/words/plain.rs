//! Writes out contractions and shorthand, and looks up set phrases in the result.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::text::{self, Gap, Word};

pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    text::each_word(text, |word| push(&mut words, word));
    words
}

pub fn push(words: &mut Vec<Word>, word: Word) {
    if word.text == "like"
        && let Some(would) = words
            .last_mut()
            .filter(|last| last.text == "would" || last.text == "id")
    {
        if would.text == "id" {
            count_as(would, "i");
            words.push(Word {
                text: "want".into(),
                typed: Some(word.exact().into()),
                ..word
            });
        } else {
            would.typed =
                Some(format!("{} {}{}", would.exact(), word.signs_before, word.exact()).into());
            (would.text, would.signs_after) = ("want".into(), word.signs_after);
        }
        return;
    }
    let Some(long) = written_out(&word) else {
        return words.push(in_common_form(word));
    };
    let last = match long.split_once(' ') {
        Some((first, second)) => {
            words.push(in_common_form(Word {
                text: first.into(),
                signs_after: Box::default(),
                ..word.clone()
            }));
            Word {
                text: second.into(),
                signs_before: Box::default(),
                gap: Gap::Space,
                ..word
            }
        }
        None => Word {
            text: long.into(),
            ..word
        },
    };
    words.push(in_common_form(last));
}

/// Fences and set phrases take these words for one another. A repeat does not.
fn in_common_form(mut word: Word) -> Word {
    let common = match word.text.as_str() {
        "am" | "are" => "is",
        "were" => "was",
        "does" => "do",
        "has" => "have",
        "could" => "can",
        "an" => "a",
        "we" => "i",
        "our" => "my",
        _ => return word,
    };
    count_as(&mut word, common);
    word
}

fn count_as(word: &mut Word, text: &str) {
    let own = std::mem::replace(&mut word.text, text.into());
    word.typed.get_or_insert(own.into());
}

/// The same word or words, spelt in full.
fn written_out(word: &Word) -> Option<&'static str> {
    let is_clipped = word.gap == Gap::Apostrophe;
    Some(match word.text.as_str() {
        "m" if is_clipped => "am",
        "re" if is_clipped => "are",
        "ve" if is_clipped => "have",
        "ll" if is_clipped => "will",
        "d" if is_clipped => "would",
        "r" => "are",
        "u" | "ya" => "you",
        "ur" => "your",
        "&" => "and",
        "pls" | "plz" | "plse" => "please",
        "thx" | "thanx" | "thnx" | "thks" | "ty" | "thankyou" | "thnaks" | "thansk" => "thanks",
        "teh" => "the",
        "yuo" => "you",
        "wat" | "wht" => "what",
        "dont" => "do not",
        "doesnt" => "does not",
        "cant" | "cannot" => "can not",
        "couldnt" => "could not",
        "isnt" => "is not",
        "arent" => "are not",
        "wasnt" => "was not",
        "werent" => "were not",
        "havent" => "have not",
        "hasnt" => "has not",
        "didnt" => "did not",
        "wont" => "will not",
        "wouldnt" => "would not",
        "shouldnt" => "should not",
        "im" => "i am",
        "ive" => "i have",
        "weve" => "we have",
        "youre" => "you are",
        "youve" => "you have",
        "its" => "it is",
        "thats" => "that is",
        "theres" => "there is",
        "whats" => "what is",
        "wheres" => "where is",
        "whens" => "when is",
        "whos" => "who is",
        "hows" => "how is",
        "wanna" => "want to",
        "email" => "e mail",
        "emails" => "e mails",
        "login" => "log in",
        "signup" => "sign up",
        "setup" => "set up",
        "wifi" => "wi fi",
        drawn_out => {
            let is_drawn_out = |short: &&str| {
                let more = drawn_out
                    .strip_prefix(short)
                    .filter(|more| !more.is_empty());
                more.is_some_and(|more| more.chars().all(|letter| short.ends_with(letter)))
            };
            return ["hi", "hey", "hello", "thanks", "please", "you", "ok"]
                .into_iter()
                .find(is_drawn_out);
        }
    })
}

/// Set phrases by their first word, longest first. The rest of each is in one string, which keeps the table small.
#[derive(Debug)]
pub struct Table<T>(FxHashMap<Box<str>, Vec<(Box<str>, T)>>);

impl<T: Copy> Table<T> {
    /// Phrases are separated by commas. `a|b` is either word, `a|` an optional one, and `a_b` two words.
    pub fn new(lists: &[(T, String)]) -> Self {
        let mut table: FxHashMap<Box<str>, Vec<(Box<str>, T)>> = FxHashMap::default();
        for (kind, list) in lists {
            for phrase in list.split(',').flat_map(alternatives) {
                let phrase = phrase.trim_end();
                let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
                table
                    .entry(first.into())
                    .or_default()
                    .push((rest.into(), *kind));
            }
        }
        for phrases in table.values_mut() {
            phrases.sort_by_key(|(rest, _)| Reverse(rest.len()));
            phrases.shrink_to_fit();
        }
        Table(table)
    }

    /// The length and kind of each phrase that `words` start with, however they are stretched.
    pub fn starting<'a>(&'a self, words: &'a [Word]) -> impl Iterator<Item = (usize, T)> + 'a {
        let phrases = words.first().and_then(|first| {
            (self.0.get(&*first.text)).or_else(|| self.0.get(&*unstretched(&first.text)?))
        });
        let is = |listed: &str, word: &Word| {
            word.gap < Gap::Stop
                && (listed == word.text || unstretched(&word.text).is_some_and(|it| it == listed))
        };
        phrases
            .into_iter()
            .flatten()
            .filter_map(move |(rest, kind)| {
                let mut length = 1;
                for listed in rest.split_terminator(' ') {
                    words.get(length).filter(|word| is(listed, word))?;
                    length += 1;
                }
                Some((length, *kind))
            })
    }
}

/// Each phrase of `pattern` in plain words, with a space after every one.
fn alternatives(pattern: &str) -> Vec<String> {
    let plain = |choice| {
        words(choice)
            .iter()
            .fold(String::new(), |all, word| all + &word.text + " ")
    };
    pattern
        .split_whitespace()
        .fold(vec![String::new()], |starts, slot| {
            let choices = Vec::from_iter(slot.split('|').map(plain));
            starts
                .iter()
                .flat_map(|start| choices.iter().map(move |choice| start.clone() + choice))
                .collect()
        })
}

/// The pairs of letters that people laugh in, as in "jajaja", "ahahah" and "rsrs".
const LAUGHS: [&str; 10] = ["ha", "he", "hi", "ja", "je", "ji", "js", "rs", "ks", "kk"];

/// The usual form of "holaa", "liiindo" or any laughter, if `word` is such a one.
fn unstretched(word: &str) -> Option<String> {
    let letters = word.as_bytes();
    let laughs_in = |pair: &&str| {
        let has_two = |letter| letters.iter().filter(|&&it| it == letter).nth(1).is_some();
        word.chars().all(|letter| pair.contains(letter)) && pair.bytes().all(has_two)
    };
    if letters.len() < 3 || !letters.iter().all(u8::is_ascii_alphabetic) {
        return None;
    } else if LAUGHS.iter().any(laughs_in) {
        return Some("haha".into());
    }
    let has_triple = letters
        .windows(3)
        .any(|it| it[0] == it[1] && it[1] == it[2]);
    (has_triple || matches!(letters, [.., a, b] if a == b)).then(|| {
        // Many words have a double letter inside them.
        let mut runs = Vec::from_iter(letters.chunk_by(u8::eq));
        let last = runs.pop().map(|run| &run[..1]);
        let runs = runs
            .into_iter()
            .map(|run| if run.len() == 2 { run } else { &run[..1] });
        runs.chain(last)
            .flatten()
            .map(|&letter| char::from(letter))
            .collect()
    })
}
