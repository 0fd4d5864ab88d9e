//! How a mail is shown in the owner's mail app.

use serde::{Deserialize, Serialize};

use crate::{Language, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The mail is read and answered.
    Answered,
    /// The mail is flagged for a person, and not marked read.
    Flagged,
    SetAside,
    /// The flag and our labels are taken off.
    Cleared,
}

impl Mark {
    /// The marks that have a label. A mail has at most one.
    pub const LABELLED: [Self; 3] = [Self::Answered, Self::Flagged, Self::SetAside];

    /// Its label as a keyword of IMAP or JMAP.
    pub fn keyword(self) -> Option<&'static str> {
        match self {
            Self::Answered => Some("firstline-answered"),
            Self::Flagged => Some("firstline-waiting"),
            Self::SetAside => Some("firstline-set-aside"),
            Self::Cleared => None,
        }
    }

    /// Its label as the owner reads it, in Outlook or Gmail.
    pub fn label(self, language: Language) -> Option<String> {
        match self {
            Self::Answered => Some(say!(language, "mailbox-label-answered")),
            Self::Flagged => Some(say!(language, "mailbox-label-waiting")),
            Self::SetAside => Some(say!(language, "mailbox-label-set-aside")),
            Self::Cleared => None,
        }
    }

    /// Whether `text` is its label, in whatever language the desk had when it was given.
    pub fn has_label(self, text: &str) -> bool {
        Language::in_the_catalogue().any(|language| self.label(language).as_deref() == Some(text))
    }

    /// The marks whose labels it takes off. The other two only ever come first, or after `Cleared`.
    pub fn replaces(self) -> impl Iterator<Item = Self> {
        let replaces = matches!(self, Self::Flagged | Self::Cleared);
        (Self::LABELLED.into_iter()).filter(move |other| replaces && *other != self)
    }
}
