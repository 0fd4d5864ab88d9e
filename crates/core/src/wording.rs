//! The few sentences that firstline adds to the owner's own, in the customer's language.

use std::collections::BTreeMap;

use crate::{Language, Rules, phrase};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sentence {
    Acknowledgement,
    Partial,
    Decline,
    Disclosure,
}

/// The sentences that the owner has put in their own words, each for one language or for all.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Wording(pub BTreeMap<(Sentence, Option<Language>), String>);

impl Sentence {
    fn usual(self, language: Language) -> String {
        let phrase = match self {
            Self::Acknowledgement => phrase!("customer-acknowledgement"),
            Self::Partial => phrase!("customer-partial"),
            Self::Decline => phrase!("customer-decline"),
            Self::Disclosure => phrase!("customer-disclosure"),
        };
        phrase.said_in(language)
    }
}

impl Rules {
    /// What a customer reads who writes in `language`. Where that is unknown, or has no such sentence, it is the owner's.
    pub fn sentence(&self, sentence: Sentence, language: Option<Language>) -> String {
        let language = language.unwrap_or(self.language);
        let own = |language| self.wording.0.get(&(sentence, language));
        match own(Some(language)).or(own(None)) {
            Some(own) => own.clone(),
            None if language.is_in_the_catalogue() || language == self.language => {
                sentence.usual(language)
            }
            None => self.sentence(sentence, None),
        }
    }
}

impl Wording {
    /// The disclosure, in whatever language, that stands apart as the first or last lines of `text`, and the rest of `text`.
    pub fn split_disclosure<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let own = self
            .0
            .iter()
            .filter(|((it, _), _)| *it == Sentence::Disclosure);
        let usual = Language::in_the_catalogue().map(|it| Sentence::Disclosure.usual(it));
        let text = text.trim();
        own.map(|(_, words)| words.trim().to_owned())
            .chain(usual)
            .find_map(|disclosure| {
                let above = text
                    .strip_suffix(&disclosure)
                    .filter(|rest| rest.trim_end_matches(' ').ends_with('\n'));
                let below = text
                    .strip_prefix(&disclosure)
                    .filter(|rest| rest.starts_with(['\r', '\n']));
                Some((disclosure, above.or(below)?.trim()))
            })
    }

    pub fn without_disclosure<'a>(&self, text: &'a str) -> &'a str {
        self.split_disclosure(text)
            .map_or(text.trim(), |(_, rest)| rest)
    }
}
