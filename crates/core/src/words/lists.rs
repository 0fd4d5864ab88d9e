//! The catalogue's lists of words. They hold in every language at once, since a short message does not show which it is in.

use crate::{Language, Phrase};

/// The list in each of the catalogue's languages.
pub fn by_language(list: Phrase) -> impl Iterator<Item = (Language, String)> {
    Language::in_the_catalogue().map(move |language| (language, list.said_in(language)))
}

/// The list in all of them, with commas between.
pub fn joined(list: Phrase) -> String {
    Vec::from_iter(by_language(list).map(|(_, list)| list)).join(",")
}

pub fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|it| !it.is_empty())
}
