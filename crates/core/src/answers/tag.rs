//! The language in `A (en):`. Other words in those brackets, as in "A (optional):", are only text.

use crate::Language;

const SCRIPTS: [&str; 4] = ["hans", "hant", "latn", "cyrl"];
/// These number the items of a list.
const NUMERALS: [&str; 3] = ["ii", "iv", "ix"];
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
