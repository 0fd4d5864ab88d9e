//! Words of ours that the ledger keeps in English, such as "a photo" or why a mail could not be read.
//!
//! They are the section `stored` of the catalogue, where a message may have one placeholder, `$number`.

use super::{Language, Phrase, catalogue};
use crate::say;

impl Language {
    /// `text` in this language if it is one of those, and otherwise as it is.
    pub fn restate(self, text: &str) -> String {
        self.translation(text).unwrap_or_else(|| text.into())
    }

    /// Why something failed. Unless it is one of those, it is a server's own text, and is marked as that.
    pub fn restate_failure(self, why: &str) -> String {
        self.translation(why)
            .unwrap_or_else(|| say!(self, "mail-technical-detail", detail = why))
    }

    fn translation(self, text: &str) -> Option<String> {
        if self == Self::ENGLISH {
            return Some(text.into());
        }
        let number = text.split(' ').find_map(|word| word.parse::<u32>().ok());
        let mut phrases = catalogue::ids("stored")
            .map(|id| Phrase::new(id).with("number", number.unwrap_or_default()));
        Some(phrases.find(|it| it.to_string() == text)?.said_in(self))
    }
}
