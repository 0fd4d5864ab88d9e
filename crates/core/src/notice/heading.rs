//! The headings by which the parts of a stored notice are found, in whatever language the desk had when it was written.

use super::Block;
use crate::{Language, Phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    TheyWrote,
    Draft,
    DraftToFinish,
    TheReply,
    /// Over the owner's own words, in the mail that asks whether to send them.
    WordsInQuestion,
    /// Over what the owner wrote to a group.
    YourMessage,
    /// The headline of the mail that asks whether to send something.
    Question,
    NeedsAPerson,
    From,
    To,
    Subject,
    Attached,
    Group,
    Why,
    BasedOn,
    ReplyCopies,
}

impl Heading {
    /// The names of the rows that describe one message.
    pub const DETAILS: [Self; 8] = [
        Self::From,
        Self::To,
        Self::Subject,
        Self::Attached,
        Self::Group,
        Self::Why,
        Self::BasedOn,
        Self::ReplyCopies,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::TheyWrote => "heading-they-wrote",
            Self::Draft => "heading-draft",
            Self::DraftToFinish => "heading-draft-to-finish",
            Self::TheReply => "heading-the-reply",
            Self::WordsInQuestion => "heading-words-in-question",
            Self::YourMessage => "heading-your-message",
            Self::Question => "heading-question",
            Self::NeedsAPerson => "heading-needs-a-person",
            Self::From => "heading-from",
            Self::To => "heading-to",
            Self::Subject => "heading-subject",
            Self::Attached => "heading-attached",
            Self::Group => "heading-group",
            Self::Why => "heading-why",
            Self::BasedOn => "heading-based-on",
            Self::ReplyCopies => "heading-reply-copies",
        }
    }

    pub fn phrase(self) -> Phrase {
        Phrase::new(self.id())
    }

    pub fn said_in(self, language: Language) -> String {
        self.phrase().said_in(language)
    }

    /// Whether `text` is this heading, in any language.
    pub fn is(self, text: &str) -> bool {
        Language::any_says(self.id(), text)
    }

    /// Whether a notice's `title` begins with it.
    pub fn opens(self, title: &str) -> bool {
        title
            .split_once(": ")
            .is_some_and(|(headline, _)| self.is(headline))
    }

    pub fn quote(self, language: Language, text: &str) -> Block {
        Block::quote(self.said_in(language), text)
    }

    pub fn row(self, language: Language, value: &str) -> Block {
        Block::row(&self.said_in(language), value)
    }
}

impl Block {
    /// Its text, if it is a quote under this heading.
    pub fn quoted_under(&self, wanted: Heading) -> Option<&str> {
        match self {
            Self::Quote { heading, text } if wanted.is(heading) => Some(text),
            _ => None,
        }
    }

    /// Whether it is the quote of `text` under `heading`.
    pub fn is_quote_of(&self, heading: Heading, text: &str) -> bool {
        self.quoted() == Self::quote("", text).quoted() && self.quoted_under(heading).is_some()
    }
}
