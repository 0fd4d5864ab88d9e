//! Which words of its entries a customer gets: the owner's own, or a translation.
//!
//! Invariant: the entries of one reply are all in one version.

use super::{Drafted, Entry};
use crate::{
    Language,
    reading::{By, Reading},
    rules::Rules,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Version<'a> {
    /// The `A:` lines.
    Own,
    /// Translations that the owner has approved.
    Translated(Language),
    /// The same, with a model's drafts for the entries that have none.
    Drafted(Language, &'a [Drafted]),
    /// The `A:` lines, for a customer who needs another language.
    Untranslated(Language),
}

impl<'a> Version<'a> {
    /// The version of the entries with these `labels`, for a customer who writes in `language`.
    pub fn of(
        rules: &Rules,
        reading: &'a Reading,
        language: Option<Language>,
        labels: &[String],
    ) -> Self {
        let Some(language) = language.filter(|_| !labels.is_empty()) else {
            return Self::Own;
        };
        let entries = || labels.iter().filter_map(|label| rules.answers.entry(label));
        let lacking = || entries().filter(|entry| entry.in_language(language).is_none());
        // A list may be in another language than the desk's setting, so that counts only where nothing else can tell.
        let own_words_fit = match reading.by {
            By::Local => language == rules.language,
            By::Words | By::Llm | By::Docs => !reading.is_in_another_language,
        };
        let drafted = Self::Drafted(language, &reading.drafted);
        match () {
            _ if lacking().next().is_none() => Self::Translated(language),
            _ if own_words_fit && !entries().any(|entry| entry.waits_in(language)) => Self::Own,
            _ if lacking().all(|entry| drafted.draft_of(entry).is_some()) => drafted,
            _ => Self::Untranslated(language),
        }
    }

    /// Whether the owner need not see it first.
    pub fn is_approved(self) -> bool {
        matches!(self, Self::Own | Self::Translated(_))
    }

    /// `None` for the `A:` lines.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Translated(language) | Self::Drafted(language, _) => Some(language),
            Self::Own | Self::Untranslated(_) => None,
        }
    }

    pub fn draft_of(self, entry: &Entry) -> Option<&'a Drafted> {
        let Self::Drafted(language, all) = self else {
            return None;
        };
        all.iter()
            .find(|it| it.label == entry.label && it.language == language)
    }

    /// The entry's words, with their slots still to be filled.
    pub fn words(self, entry: &'a Entry) -> &'a str {
        let drafted = self.draft_of(entry).map(|it| it.text.as_str());
        let approved = || entry.in_language(self.language()?);
        drafted.or_else(approved).unwrap_or(&entry.answer)
    }
}
