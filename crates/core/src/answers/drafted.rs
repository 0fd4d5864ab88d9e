//! A translation that a model has drafted, and what approving it does to the list.

use serde::{Deserialize, Serialize};

use super::{Answers, Change, Entry};
use crate::{
    Language,
    digest::digest,
    docs::{self, Difference},
    language::Phrase,
    notice::{lines, one_line},
    phrase,
};

/// It holds none of a customer's words, since the model saw only the entry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drafted {
    pub label: String,
    pub language: Language,
    /// A digest of the answer that it was made from.
    pub original: String,
    pub text: String,
    /// `text` translated back for the owner, by a call that did not see the answer.
    pub meaning: Option<String>,
    pub differs: Option<Difference>,
}

/// The owner's yes to a translation of the answer whose digest is `original`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Approval {
    pub label: String,
    pub language: Language,
    pub original: String,
    pub text: String,
}

/// What came of an approval.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Added {
    Yes,
    /// The entry has a current translation in that language, which stays.
    Already,
    /// The entry is gone, or says something else now.
    AnswerChanged,
    /// The text is empty, or its slots are not the answer's.
    Flawed,
}

impl Drafted {
    /// Checks what a model gave as the translation of `entry`.
    pub fn checked(entry: &Entry, language: Language, text: &str) -> Self {
        let text = tidied(text);
        Self {
            label: entry.label.clone(),
            language,
            original: digest(&[&entry.answer]),
            differs: docs::difference(&entry.answer, &text),
            meaning: None,
            text,
        }
    }

    /// Whether it was made from the answer that `entry` has now.
    pub fn is_of(&self, entry: &Entry) -> bool {
        self.original == digest(&[&entry.answer])
    }

    /// Why it is not ready, if it is not.
    pub fn doubt(&self) -> Option<Phrase> {
        Some(match self.differs.as_ref()? {
            Difference::Value(what) => phrase!("translation-differs", what = one_line(what, 60)),
            Difference::Currency(name) => phrase!("translation-currency-differs", currency = name),
            Difference::Untranslated => phrase!("translation-is-a-copy"),
        })
    }

    pub fn approval(&self) -> Approval {
        Approval {
            label: self.label.clone(),
            language: self.language,
            original: self.original.clone(),
            text: self.text.clone(),
        }
    }
}

/// Line ends as the list has them, and no control codes.
fn tidied(text: &str) -> String {
    let lines = Vec::from_iter(lines(text).map(|line| line.trim_end().to_owned()));
    lines.join("\n").trim().into()
}

impl Answers {
    /// The changes that add `approvals` to the list, and what comes of each.
    pub fn with_approved(&self, approvals: &[Approval]) -> (Vec<Change>, Vec<Added>) {
        let (topics, mut changes) = (self.topics(), Vec::<Change>::new());
        let mut taken = Vec::new();
        let add = |Approval {
                       label,
                       language,
                       original,
                       text,
                   }: &Approval| {
            let is_the_answer = |entry: &&Entry| digest(&[&entry.answer]) == *original;
            let Some(entry) = self.entry(label).filter(is_the_answer) else {
                return Added::AnswerChanged;
            };
            if entry.in_language(*language).is_some() || taken.contains(&(&entry.label, *language))
            {
                return Added::Already;
            }
            let from = Some(entry.label.clone());
            let earlier = changes.iter().position(|change| change.from == from);
            let mut to = match earlier {
                Some(at) => changes[at].to.clone(),
                None => topics.iter().find(|it| it.label == entry.label).cloned(),
            };
            if let Some(topic) = &mut to {
                topic.translations.insert(*language, tidied(text));
            }
            let change = Change { from, to };
            if !self.flaws(std::slice::from_ref(&change)).is_empty() {
                return Added::Flawed;
            }
            match earlier {
                Some(at) => changes[at] = change,
                None => changes.push(change),
            }
            taken.push((&entry.label, *language));
            Added::Yes
        };
        let added = approvals.iter().map(add).collect();
        (changes, added)
    }
}
