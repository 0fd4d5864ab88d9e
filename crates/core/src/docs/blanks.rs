//! The marks in a draft that only the owner can remove: blanks to fill in, and doubts to settle.

use std::sync::LazyLock;

use regex::Regex;

use super::literals::{CODE, pattern};
use crate::notice::one_line;

const BLANK: &str = "[FILL IN:";
const DOUBT: &str = "[CHECK:";
const NOTE_CHARS: usize = 160;

/// Square brackets, with the address that follows if they are a Markdown link.
static BRACKETS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{}|\[(?i:fill in:)?(?<note>[^\[\]]*)\](?:\((?<url>[^\s()]+)\))?",
        CODE.as_str()
    ))
});
static MARKS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[(?:FILL IN|CHECK):[^\]]*\]"));
/// The start of a mark, also after a mail app has wrapped it or the owner has retyped it.
static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\[\s*(?:(?:FILL[\s>_-]*IN|CHECK)\b|(?i:fill[\s>_-]*in|check)\s*[:\]…])")
});

pub fn has_marks(text: &str) -> bool {
    OPENING.is_match(text)
}

pub(super) fn without_marks(text: &str) -> String {
    MARKS.replace_all(text, " ").into()
}

pub(crate) fn blank(what: &str) -> String {
    mark(BLANK, what)
}

pub(crate) fn doubt(why: &str) -> String {
    mark(DOUBT, why)
}

fn mark(opening: &str, note: &str) -> String {
    format!(
        "{opening} {}]",
        one_line(&note.replace(['[', ']'], ""), NOTE_CHARS)
    )
}

/// Makes a blank of whatever a model has put in square brackets, unless it is code, a link, or `is_quoted`.
pub(super) fn from_brackets(text: &str, is_quoted: impl Fn(&str) -> bool) -> String {
    let replaced = BRACKETS.replace_all(text, |found: &regex::Captures| {
        match (found.name("note"), found.name("url")) {
            (Some(label), Some(url)) if label.as_str() == url.as_str() => url.as_str().into(),
            (Some(label), Some(url)) => format!("{} ({})", label.as_str(), url.as_str()),
            (Some(note), None) if !is_quoted(&found[0]) => blank(note.as_str()),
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
        ] {
            assert!(has_marks(text), "{text}");
        }
        for text in [
            "Fill in: the form",
            "[fill in the form](https://a.example)",
            "Press [CHECKOUT]",
            "[check it]",
        ] {
            assert!(!has_marks(text), "{text}");
        }
    }
}
