//! The owner's docs as passages, and the checks on a reply that a model wrote from them.
//!
//! Invariant: a model's words reach a customer only as a [`Written`], which has had the checks in code.

mod blanks;
mod check;
mod currencies;
mod evidence;
mod keywords;
mod literals;
mod money;
mod names;
mod outline;
mod plain;
mod promises;
mod sentence;
mod tokens;
mod translated;
mod values;
mod written;

use serde::{Deserialize, Serialize};

pub use self::{
    blanks::has_marks,
    check::{Statement, list_item},
    keywords::{keywords, statements, written_words},
    outline::{Part, linked_passages, passages, plain_parts},
    translated::Difference,
    written::Written,
};
pub(crate) use self::{
    blanks::{blank, doubt},
    translated::difference,
};
pub use crate::read::{WebPage, web_page};

/// A section of a document, or a piece of a long section.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Passage {
    /// A file's path within the desk, or a page's address.
    pub place: String,
    /// The headings above it, outermost first.
    pub headings: String,
    pub text: String,
    /// The page's public address, with the section's anchor where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
}

impl Passage {
    /// Names it in the ledger.
    pub fn source(&self) -> String {
        match self.headings.as_str() {
            "" => self.place.clone(),
            headings => format!("{} ({headings})", self.place),
        }
    }

    /// The part that bears most on `question`, short enough for a handover.
    pub fn excerpt(&self, question: &str) -> String {
        const EXCERPT_BYTES: usize = 700;
        keywords::excerpt(&self.text, question, EXCERPT_BYTES)
    }
}

#[cfg(test)]
mod tests;
