//! The owner's answer list and fences.

mod approvals;
mod blocked;
mod drafted;
mod escape;
mod line;
mod outline;
mod parse;
mod sections;
mod tag;
mod topic;
mod version;
mod weakened;
mod write;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub use self::approvals::Approvals;
pub use self::blocked::Blocked;
pub use self::drafted::{Added, Approval, Drafted};
pub use self::topic::{Change, Flaw, Part, Topic};
pub use self::version::Version;
pub use self::weakened::{Loss, Weakened, weakened};
use crate::Language;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Answers {
    pub entries: Vec<Entry>,
    pub fences: Vec<Fence>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub label: String,
    pub questions: Vec<String>,
    /// The answer, which is sent as written.
    pub answer: String,
    /// The call that fills its slots, or that must succeed before it is sent.
    pub call: Option<String>,
    pub translations: BTreeMap<Language, Translation>,
    /// The language of each question that names one, as `Q (en):` does, by the question's key.
    pub question_languages: BTreeMap<String, Language>,
}

/// An entry's answer in another language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Translation {
    pub text: String,
    /// The answer has changed since this was approved, so it is not sent. Only [`Approvals`] can tell.
    pub waits: bool,
}

impl Entry {
    /// Its translation, if it has one that may be sent.
    pub fn in_language(&self, language: Language) -> Option<&str> {
        let current = self.translations.get(&language).filter(|it| !it.waits);
        current.map(|translation| translation.text.as_str())
    }

    /// Each line of the answer that opens with a language, as "EN: …" does. It is sent with the rest.
    pub fn lines_like_translations(&self) -> impl Iterator<Item = (&str, Language)> {
        let lines = self.answer.lines();
        lines.filter_map(|text| Some((text, tag::opening(line::without_bullet(text))?)))
    }

    pub fn waits_in(&self, language: Language) -> bool {
        self.translations.get(&language).is_some_and(|it| it.waits)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fence {
    pub label: String,
    pub tier: Tier,
    pub questions: Vec<String>,
    pub words: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Urgent,
    AlwaysAPerson,
    NeverDiscuss,
}

/// Why an answer list was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct Mistake {
    /// The line's number, counted from 1.
    pub line: usize,
    /// What is wrong, and the fix.
    pub problem: String,
}

fn refuse<T>(line: usize, problem: impl Into<String>) -> Result<T, Mistake> {
    Err(Mistake {
        line,
        problem: problem.into(),
    })
}

/// A key that is equal for two ways of typing one label: in other letter case, with curly quotes, or with other spaces.
pub fn label_key(label: &str) -> String {
    let straight = |c| match c {
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '–' | '—' => '-',
        _ => c,
    };
    let words = label.split_whitespace().collect::<Vec<_>>().join(" ");
    words.to_lowercase().nfc().map(straight).collect()
}

impl Answers {
    /// Reads `answers.md` as an owner types it. Whatever is ambiguous is refused, never guessed.
    pub fn parse(text: &str) -> Result<Answers, Mistake> {
        Ok(parse::answers(&outline::blocks(text)?)?.0)
    }

    pub fn entry(&self, label: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.label == label)
    }

    /// Every translation, in the list's order.
    pub fn translations(&self) -> impl Iterator<Item = (&Entry, Language, &Translation)> {
        self.entries.iter().flat_map(|entry| {
            let all = entry.translations.iter();
            all.map(move |(language, translation)| (entry, *language, translation))
        })
    }

    /// The entries whose translation is missing or waits.
    pub fn lacking(&self, language: Language) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(move |entry| entry.in_language(language).is_none())
    }

    pub fn fence(&self, label: &str) -> Option<&Fence> {
        self.fences.iter().find(|fence| fence.label == label)
    }
}

#[cfg(test)]
mod tests;
