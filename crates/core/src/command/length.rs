//! How long a silence lasts, as it is typed and as it is shown.

use jiff::{Span, SpanRelativeTo};

use super::{Meaning, Vocabulary};
use crate::{Phrase, phrase};

/// The whole minutes in a length such as `30m`, `2h` or `for 3 days`. No length at all is one hour.
pub fn silent_minutes(length: &str) -> Option<u32> {
    if length.is_empty() {
        return Some(60);
    }
    let length = length.to_lowercase();
    let span: Span = length.trim_start_matches("for ").parse().ok()?;
    // Months and years have no fixed length, and are too long in any case.
    if span.get_months() > 0 || span.get_years() > 0 {
        return Some(u32::MAX);
    }
    let duration = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    duration.as_mins().try_into().ok()
}

/// As in "4 hours".
pub fn length_of(minutes: u32) -> Phrase {
    match (minutes % (24 * 60), minutes % 60) {
        (0, _) => phrase!("mail-days", count = minutes / (24 * 60)),
        (_, 0) => phrase!("mail-hours", count = minutes / 60),
        _ => phrase!("mail-minutes", count = minutes),
    }
}

/// A length such as "durante 2 horas" as [`silent_minutes`] reads it, if it is one.
pub(super) fn in_english(typed: &str, vocabulary: &Vocabulary) -> Option<String> {
    if silent_minutes(typed).is_some() {
        return Some(typed.into());
    }
    let english = |meaning| match meaning {
        Meaning::For => Some(""),
        Meaning::And => Some(" "),
        Meaning::One => Some("1"),
        Meaning::Minutes => Some("minutes"),
        Meaning::Hours => Some("hours"),
        Meaning::Days => Some("days"),
        Meaning::Weeks => Some("weeks"),
        _ => None,
    };
    // The apostrophe of "un’ora" parts two words.
    let chars = Vec::from_iter(typed.replace(['\'', '’'], " ").chars());
    let is_in_a_word =
        |c: &char| c.is_alphabetic() || unicode_normalization::char::is_combining_mark(*c);
    let runs = chars.chunk_by(|a, b| is_in_a_word(a) == is_in_a_word(b));
    let length = String::from_iter(runs.map(String::from_iter).map(|run| {
        let known = vocabulary.meanings(&run).find_map(english);
        known.map_or(run, String::from)
    }));
    let length = Vec::from_iter(length.split_whitespace()).join(" ");
    (!length.is_empty() && silent_minutes(&length).is_some()).then_some(length)
}
