//! The language in `A (en):`. Other words in those brackets, as in "A (optional):", are only text.

use crate::Language;

const SCRIPTS: [&str; 4] = ["hans", "hant", "latn", "cyrl"];
/// These number the items of a list.
const NUMERALS: [&str; 3] = ["ii", "iv", "ix"];
const INITIALS: [&str; 2] = ["a", "r"];
/// "Answer" in the languages of the catalogue.
const ANSWER_WORDS: [&str; 8] = [
    "answer",
    "reply",
    "respuesta",
    "resposta",
    "réponse",
    "reponse",
    "antwort",
    "risposta",
];
const SHORT_NAME_CHARS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tag {
    Language(Language),
    /// It seems meant as a language. Holds what is wrong, and the fix.
    Mistaken(String),
}

/// The tag that `text` opens with, and what follows it.
pub fn split(text: &str) -> Option<(Tag, &str)> {
    let inside = text.strip_prefix(['(', '[', '（'])?;
    let (typed, rest) = inside.split_once([')', ']', '）'])?;
    Some((tag(typed.trim())?, rest.trim_start()))
}

/// The language that a line of text opens with, as "EN: …", "Resposta (en): …" and "(en) …" do.
pub fn opening(line: &str) -> Option<Language> {
    let line = line.trim_start_matches(['*', '_']);
    if let Some((Tag::Language(language), _)) = split(line) {
        return Some(language).filter(|it| has_a_name(*it));
    }
    let (mark, _) = line.split_once([':', '：'])?;
    let is_a_name = |word: &&str| {
        let word = word.to_lowercase();
        !word.is_empty()
            && !INITIALS.contains(&word.as_str())
            && !ANSWER_WORDS.contains(&word.as_str())
    };
    let words = Vec::from_iter(
        mark.split(|c: char| !c.is_alphanumeric() && c != '-')
            .filter(is_a_name),
    );
    let [word] = words[..] else {
        return None;
    };
    // "De: 9h" and "Por: Ana" open with everyday words.
    if word.len() <= SHORT_NAME_CHARS && word != word.to_uppercase() && word != word.to_lowercase()
    {
        return None;
    }
    match tag(word)? {
        Tag::Language(language) => Some(language).filter(|it| has_a_name(*it)),
        Tag::Mistaken(_) => named(word),
    }
}

fn tag(typed: &str) -> Option<Tag> {
    if NUMERALS.contains(&typed.to_lowercase().as_str()) {
        return None;
    }
    let (code, region) = match typed.split_once(['-', '_']) {
        Some((code, region)) => (code, Some(region)),
        None => (typed, None),
    };
    let language = code.parse::<Language>().ok();
    let is_region = |region: &str| match region.len() {
        // "pt-br" is a language, and "to-go" is none.
        2 if is_letters(region) => {
            region == region.to_uppercase() || language.is_some_and(has_a_name)
        }
        3 => region.bytes().all(|c| c.is_ascii_digit()),
        _ => SCRIPTS.contains(&region.to_lowercase().as_str()),
    };
    if code.len() == 2 && is_letters(code) && region.is_none_or(is_region) {
        return Some(language.map_or_else(
            || Tag::Mistaken(format!(
                "`{typed}` is not the code of a language. Use one such as en, es or pt, or reword the line if it is part of the answer."
            )),
            Tag::Language,
        ));
    }
    let meant = named(typed)?;
    Some(Tag::Mistaken(format!(
        "A language goes by its code of two letters. Write `A ({meant}):`, or reword the line if it is part of the answer."
    )))
}

fn is_letters(text: &str) -> bool {
    text.bytes().all(|c| c.is_ascii_alphabetic())
}

fn has_a_name(language: Language) -> bool {
    Language::ENGLISH.name_of(language) != language.code()
}

/// The language that `typed` names in any language of the catalogue, as "Inglês" and "eng" do.
fn named(typed: &str) -> Option<Language> {
    let typed = crate::words::spelling(typed);
    let is_short = typed.len() == SHORT_NAME_CHARS;
    Language::all()
        .filter(|it| has_a_name(*it))
        .find(|language| {
            Language::in_the_catalogue().any(|reader| {
                let name = crate::words::spelling(&reader.name_of(*language));
                name == typed
                    || is_short && language.is_in_the_catalogue() && name.starts_with(&typed)
            })
        })
}
