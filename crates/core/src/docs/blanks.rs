//! The marks in a draft that only the owner can remove: blanks to fill in, and doubts to settle.

use std::sync::LazyLock;

use regex::Regex;

use super::literals::{CODE, pattern};
use crate::{
    language::{Language, Phrase},
    notice::one_line,
    phrase,
};

const BLANK: Phrase = phrase!("draftmark-blank");
const DOUBT: Phrase = phrase!("draftmark-doubt");
const NOTE_CHARS: usize = 160;

/// Square brackets, with the address that follows if they are a Markdown link.
static BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{}|\[(?i:(?:{})\s*:)?(?<note>[^\[\]]*)\](?:\((?<url>[^\s()]+)\))?",
        CODE.as_str(),
        in_any_language(&[BLANK])
    ))
});
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"\[(?:{}):[^\]]*\]",
        in_any_language(&[BLANK, DOUBT])
    ))
});
/// The start of a mark, also after a mail app has wrapped it or the owner has retyped it.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    let words = in_any_language(&[BLANK, DOUBT]);
    pattern(&format!(r"\[\s*(?:(?:{words})\b|(?i:{words})\s*[:\]…])"))
});

/// A pattern for the words of marks. A draft keeps the language that the desk then had, and an owner may drop an accent.
fn in_any_language(marks: &[Phrase]) -> String {
    let loosely = |c: char| match c {
        ' ' => r"[\s>_-]*".into(),
        _ if c.is_alphabetic() && !c.is_ascii() && c < '\u{250}' => r"[^\s\]]{1,2}".into(),
        _ => regex::escape(&c.to_string()),
    };
    let words = Language::in_the_catalogue()
        .flat_map(|language| marks.iter().map(move |mark| mark.said_in(language)));
    Vec::from_iter(words.map(|word| String::from_iter(word.chars().map(loosely)))).join("|")
}

pub fn has_marks(text: &str) -> bool {
    text.contains('[') && OPENING.is_match(text)
}

pub(super) fn without_marks(text: &str) -> String {
    MARKS.replace_all(text, " ").into()
}

pub(crate) fn blank(language: Language, what: &str) -> String {
    mark(&BLANK.said_in(language), what)
}

pub(crate) fn doubt(language: Language, why: &str) -> String {
    mark(&DOUBT.said_in(language), why)
}

fn mark(word: &str, note: &str) -> String {
    format!(
        "[{word}: {}]",
        one_line(&note.replace(['[', ']'], ""), NOTE_CHARS)
    )
}

/// Makes a blank of whatever a model has put in square brackets, unless it is code, a link, or `is_quoted`.
pub(super) fn from_brackets(
    language: Language,
    text: &str,
    is_quoted: impl Fn(&str) -> bool,
) -> String {
    let replaced = BRACKETS.replace_all(text, |found: &regex::Captures| {
        match (found.name("note"), found.name("url")) {
            (Some(label), Some(url)) if label.as_str() == url.as_str() => url.as_str().into(),
            (Some(label), Some(url)) => format!("{} ({})", label.as_str(), url.as_str()),
            (Some(note), None) if !is_quoted(&found[0]) => blank(language, note.as_str()),
            _ => found[0].into(),
        }
    });
    replaced.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_found_however_it_was_wrapped_or_retyped() {
        for text in [
            "[FILL\nIN: where]",
            "[FILL\r\n    IN: a]",
            "[fill in: a]",
            "[ Check : a]",
            "[FILL IN where]",
            "[fill-in]",
            "[PREENCHER: o preço]",
            "[rellenar: a]",
            "[VERIFIER: a]",
            "[pruefen]",
            "[PRÜFEN wo]",
        ] {
            assert!(has_marks(text), "{text}");
        }
        for text in [
            "Fill in: the form",
            "[fill in the form](https://a.example)",
            "Press [CHECKOUT]",
            "[check it]",
            "[verificar o pedido](https://a.example)",
        ] {
            assert!(!has_marks(text), "{text}");
        }
    }
}
