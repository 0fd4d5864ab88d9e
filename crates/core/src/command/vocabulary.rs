//! The words that an owner may type, from the section `verdict` of the catalogue and the labels of buttons.

use std::{collections::HashMap, sync::LazyLock};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Word, is_decoration};
use crate::{Language, Phrase};

/// No courtesy has more words, even when it is split at its apostrophes.
const LONGEST_PHRASE: usize = 4;
/// No label with its courtesies has more bytes.
const LONGEST_LINE: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Verdict(Word),
    /// The label of a button that no word stands for.
    Button,
    Yes,
    No,
    Courtesy,
    SignOff,
    Postscript,
    Group,
    Add,
    Remove,
    All,
    And,
    To,
    For,
    One,
    Minutes,
    Hours,
    Days,
    Weeks,
}

const MESSAGES: [(Meaning, &str); 31] = [
    (Meaning::Verdict(Word::Approve), "verdict-approve"),
    (Meaning::Verdict(Word::Reject), "verdict-reject"),
    (Meaning::Verdict(Word::Reply), "verdict-reply"),
    (Meaning::Verdict(Word::Route), "verdict-route"),
    (Meaning::Verdict(Word::Ack), "verdict-ack"),
    (Meaning::Verdict(Word::Silence), "verdict-silence"),
    (Meaning::Verdict(Word::Learn), "verdict-learn"),
    (Meaning::Verdict(Word::Resume), "verdict-resume"),
    (Meaning::Verdict(Word::Pause), "verdict-pause"),
    (Meaning::Verdict(Word::Right), "verdict-right"),
    (Meaning::Verdict(Word::Wrong), "verdict-wrong"),
    (Meaning::Verdict(Word::Done), "verdict-done"),
    (Meaning::Verdict(Word::Spam), "verdict-spam"),
    (Meaning::Verdict(Word::Keep), "verdict-keep"),
    (Meaning::Yes, "verdict-yes"),
    (Meaning::No, "verdict-no"),
    (Meaning::Courtesy, "verdict-courtesy"),
    (Meaning::SignOff, "verdict-sign-off"),
    (Meaning::Postscript, "verdict-postscript"),
    (Meaning::Group, "verdict-group"),
    (Meaning::Add, "verdict-add"),
    (Meaning::Remove, "verdict-remove"),
    (Meaning::All, "verdict-all"),
    (Meaning::And, "verdict-and"),
    (Meaning::To, "verdict-to"),
    (Meaning::For, "verdict-for"),
    (Meaning::One, "verdict-one"),
    (Meaning::Minutes, "verdict-minutes"),
    (Meaning::Hours, "verdict-hours"),
    (Meaning::Days, "verdict-days"),
    (Meaning::Weeks, "verdict-weeks"),
];

/// Owners also type what a button says.
const LABELS: [(Meaning, &str); 25] = [
    (Meaning::Verdict(Word::Approve), "mail-button-send-draft"),
    (
        Meaning::Verdict(Word::Approve),
        "mail-button-approve-and-send",
    ),
    (Meaning::Verdict(Word::Approve), "mail-button-file"),
    (Meaning::Verdict(Word::Reject), "mail-button-drop-draft"),
    (Meaning::Verdict(Word::Reject), "mail-button-drop-incident"),
    (Meaning::Verdict(Word::Reply), "mail-button-write"),
    (Meaning::Verdict(Word::Reply), "mail-button-send-words"),
    (Meaning::Verdict(Word::Ack), "mail-button-acknowledge"),
    (Meaning::Verdict(Word::Learn), "mail-button-add-to-list"),
    (Meaning::Verdict(Word::Learn), "mail-button-add-this"),
    (Meaning::Verdict(Word::Learn), "mail-button-add-it"),
    (Meaning::Verdict(Word::Resume), "mail-button-give-back"),
    (Meaning::Verdict(Word::Resume), "mail-button-end-pause"),
    (Meaning::Verdict(Word::Pause), "mail-button-pause"),
    (Meaning::Verdict(Word::Right), "mail-button-draft-right"),
    (Meaning::Verdict(Word::Wrong), "mail-button-draft-wrong"),
    (Meaning::Verdict(Word::Done), "mail-button-done"),
    (Meaning::Verdict(Word::Keep), "mail-button-bring-back"),
    (Meaning::Yes, "mail-button-yes"),
    (Meaning::Button, "mail-button-edit"),
    (Meaning::Button, "mail-button-check"),
    (Meaning::Button, "mail-button-decide"),
    (Meaning::Button, "mail-button-all-that-waits"),
    (Meaning::Button, "mail-button-instagram"),
    (Meaning::Button, "mail-button-open-page"),
];

impl Meaning {
    /// The word that mails show for it.
    pub fn shown_in(self, language: Language) -> String {
        let message = MESSAGES.iter().find(|(meaning, _)| *meaning == self);
        let all = message
            .map(|(_, id)| Phrase::new(id).said_in(language))
            .unwrap_or_default();
        all.split(',').next().unwrap_or_default().into()
    }
}

/// The words of some languages, and those of English, which count on every desk.
#[derive(Debug)]
pub struct Vocabulary(HashMap<String, Vec<Entry>>);

#[derive(Debug)]
struct Entry {
    meaning: Meaning,
    has_accents: bool,
    has_spaces: bool,
}

impl Vocabulary {
    pub fn of(languages: &[Language]) -> Self {
        let mut entries = HashMap::<_, Vec<_>>::new();
        let others = languages.iter().filter(|it| **it != Language::ENGLISH);
        for &language in others.chain([&Language::ENGLISH]) {
            let mut add = |meaning, phrase: &str| {
                let (key, has_accents) = key(phrase);
                entries.entry(key).or_default().push(Entry {
                    meaning,
                    has_accents,
                    has_spaces: phrase.trim().contains(' '),
                });
            };
            for (meaning, id) in MESSAGES {
                for phrase in Phrase::new(id).said_in(language).split(',') {
                    add(meaning, phrase);
                }
            }
            for (meaning, id) in LABELS {
                add(meaning, &Phrase::new(id).said_in(language));
            }
        }
        Self(entries)
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary::of(&[]));
        &ENGLISH
    }

    pub fn of_every_language() -> &'static Self {
        static ALL: LazyLock<Vocabulary> =
            LazyLock::new(|| Vocabulary::of(&Vec::from_iter(Language::in_the_catalogue())));
        &ALL
    }

    /// Accents may be left out, but not added: "résumé" is not `resume`.
    fn entries(&self, typed: &str) -> impl Iterator<Item = &Entry> + use<'_> {
        let (key, has_accents) = key(typed);
        let entries = self.0.get(&key).into_iter().flatten();
        entries.filter(move |it| it.has_accents || !has_accents)
    }

    pub(super) fn meanings(&self, typed: &str) -> impl Iterator<Item = Meaning> {
        self.entries(typed).map(|it| it.meaning)
    }

    /// What `line` means if it is one phrase of several words, such as a button's label, with or without a courtesy.
    pub(super) fn phrase(&self, line: &str) -> Option<Meaning> {
        let line = Some(line).filter(|line| line.len() <= LONGEST_LINE)?;
        let words = Vec::from_iter(line.split_whitespace());
        // A label may hold a word that is a courtesy elsewhere, as "Bring it back" does.
        let is_polite = |words: &[&str]| self.without_courtesies(words.iter().copied()).is_empty();
        let words = self.after_courtesy(&words).unwrap_or(&words);
        (1..=words.len())
            .filter(|&end| is_polite(&words[end..]))
            .find_map(|end| {
                self.entries(&words[..end].concat())
                    .find(|it| it.has_spaces)
            })
            .map(|it| it.meaning)
    }

    pub(crate) fn means(&self, typed: &str, meaning: Meaning) -> bool {
        self.meanings(typed).any(|it| it == meaning)
    }

    pub(crate) fn word(&self, typed: &str) -> Option<Word> {
        self.meanings(typed).find_map(|meaning| match meaning {
            Meaning::Verdict(word) => Some(word),
            _ => None,
        })
    }

    /// `words` without the "please" or "thank you" that they begin with, if they do.
    pub(super) fn after_courtesy<'a, 'w>(&self, words: &'a [&'w str]) -> Option<&'a [&'w str]> {
        let is_one = |end: &usize| self.means(&words[..*end].concat(), Meaning::Courtesy);
        let end = (1..=LONGEST_PHRASE.min(words.len())).rev().find(is_one)?;
        Some(&words[end..])
    }

    /// The words that are neither a courtesy nor only decoration.
    pub(super) fn without_courtesies<'w>(
        &self,
        words: impl Iterator<Item = &'w str>,
    ) -> Vec<&'w str> {
        let words = Vec::from_iter(words.filter(|word| !word.chars().all(is_decoration)));
        let (mut kept, mut rest) = (Vec::new(), &words[..]);
        while let [first, others @ ..] = rest {
            rest = self.after_courtesy(rest).unwrap_or_else(|| {
                kept.push(*first);
                others
            });
        }
        kept
    }
}

/// `text` in lower case, without accents, spaces and decoration, and whether it had accents.
fn key(text: &str) -> (String, bool) {
    let letters = || text.nfd().filter(|c| !is_decoration(*c));
    let plain = letters()
        .filter(|c| !is_combining_mark(*c))
        .flat_map(char::to_lowercase);
    (
        String::from_iter(plain).replace('ß', "ss"),
        letters().any(is_combining_mark),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words for a customer are found before it is known which language counts.
    #[test]
    fn a_command_means_the_same_in_every_language_and_nothing_else() {
        for (key, entries) in &Vocabulary::of_every_language().0 {
            let is_a_command = entries
                .iter()
                .any(|it| matches!(it.meaning, Meaning::Verdict(_)));
            let agree = entries.iter().all(|it| it.meaning == entries[0].meaning);
            assert!(!key.is_empty() && (agree || !is_a_command), "{key}");
        }
    }

    #[test]
    fn every_label_is_its_verdict_and_never_words_for_a_customer() {
        use crate::command::{Command, is_a_label, yes_or_no};
        for language in Language::in_the_catalogue() {
            let vocabulary = &Vocabulary::of(&[language]);
            for (meaning, id) in LABELS {
                let typed = format!("{}, thanks.", Phrase::new(id).said_in(language));
                match meaning {
                    Meaning::Verdict(word) => {
                        assert_eq!(
                            Command::all_in(&typed, vocabulary),
                            [Command::new(word)],
                            "{typed}"
                        )
                    }
                    Meaning::Yes => {
                        assert_eq!(yes_or_no(&typed, vocabulary), Some((true, "")), "{typed}")
                    }
                    _ => assert!(is_a_label(&typed, vocabulary), "{typed}"),
                }
            }
        }
    }

    #[test]
    fn every_word_that_a_mail_shows_is_understood() {
        for language in Language::in_the_catalogue() {
            let vocabulary = Vocabulary::of(&[language]);
            for (meaning, _) in MESSAGES {
                let shown = meaning.shown_in(language);
                assert!(vocabulary.means(&shown.to_uppercase(), meaning), "{shown}");
                assert!(
                    !matches!(meaning, Meaning::Verdict(_)) || !shown.contains(' '),
                    "{shown}"
                );
            }
        }
    }
}
