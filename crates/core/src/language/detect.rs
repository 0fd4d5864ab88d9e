//! The language of a text, told without a language model.
//!
//! On a few words a detector is often wrong, and gives no sign of it. So each language's everyday words must bear it out.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use whichlang::Lang;

use super::Language;
use crate::{message::Message, say, trust::own_subject, words::spelling};

const MOST_WORDS: usize = 60;
/// In a text of its language, at least one word in so many is an everyday one.
const ONE_IN: usize = 4;
/// From so many words on, the detector alone may name a language that has our alphabet and no list of words.
const ENOUGH_FOR_THE_DETECTOR: usize = 5;

static EVERYDAY: LazyLock<Vec<(Language, FxHashSet<String>)>> = LazyLock::new(|| {
    let words = |it| {
        spelling(&say!(it, "everyday-words"))
            .split(' ')
            .map(String::from)
            .collect()
    };
    Language::in_the_catalogue()
        .map(|it| (it, words(it)))
        .collect()
});

fn guess(text: &str) -> Language {
    Language(match whichlang::detect_language(text) {
        Lang::Ara => "ar",
        Lang::Cmn => "zh",
        Lang::Deu => "de",
        Lang::Eng => "en",
        Lang::Fra => "fr",
        Lang::Hin => "hi",
        Lang::Ita => "it",
        Lang::Jpn => "ja",
        Lang::Kor => "ko",
        Lang::Nld => "nl",
        Lang::Por => "pt",
        Lang::Rus => "ru",
        Lang::Spa => "es",
        Lang::Swe => "sv",
        Lang::Tur => "tr",
        Lang::Vie => "vi",
    })
}

/// Its first words. Links, addresses and numbers belong to no language.
fn sample(text: &str) -> String {
    let is_a_word = |word: &&str| {
        word.contains(char::is_alphabetic)
            && !word.contains(|c: char| c.is_ascii_digit() || "@/#_".contains(c))
    };
    let start = &text[..text.floor_char_boundary(MOST_WORDS * 20)];
    Vec::from_iter(start.split_whitespace().filter(is_a_word).take(MOST_WORDS))
        .join(" ")
        .to_lowercase()
}

impl Language {
    /// `None` if `text` is too short or too mixed to tell. Less will do for the `expected` language than for another.
    pub fn of(text: &str, expected: Self) -> Option<Self> {
        let sample = sample(text);
        let (guess, spelt) = (guess(&sample), spelling(&sample.replace(['\'', '’'], " ")));
        let words = Vec::from_iter(spelt.split_whitespace());
        let count = |everyday: &FxHashSet<String>| {
            words.iter().filter(|it| everyday.contains(**it)).count()
        };
        let mut counts =
            Vec::from_iter(EVERYDAY.iter().map(|(it, everyday)| (count(everyday), *it)));
        counts.sort_unstable_by(|one, other| other.cmp(one));
        let [(most, first), (next, _), ..] = counts[..] else {
            return None;
        };

        let has_other_letters = sample.contains(|c: char| {
            c.is_alphabetic() && matches!(c, '\u{370}'..='\u{1cff}' | '\u{3040}'..)
        });
        let is_unlike_ours = words.len() >= ENOUGH_FOR_THE_DETECTOR && most * ONE_IN <= words.len();
        match most - next {
            _ if !guess.is_in_the_catalogue() && (has_other_letters || is_unlike_ours) => {
                Some(guess)
            }
            _ if most == 0 || most * ONE_IN < words.len() => None,
            // Anybody may say "ciao" or "merci".
            lead if words.len() == 1 => (lead > 0 && first == expected).then_some(first),
            0 => (words.len() > 3 && guess == expected && counts.contains(&(most, guess)))
                .then_some(guess),
            1 => (first == guess).then_some(first),
            _ => Some(first),
        }
    }

    /// A subject may be a form's or an earlier mail's, so it counts only where there is no text.
    pub fn of_message(message: &Message, expected: Self) -> Option<Self> {
        match message.text.trim() {
            "" => Self::of(own_subject(message), expected),
            text => Self::of(text, expected),
        }
    }

    /// Whether `text` is clearly in some other language.
    pub fn differs_from_that_of(self, text: &str) -> bool {
        Self::of(text, self).is_some_and(|found| found != self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_named_only_where_the_words_show_it() {
        let of = |text| Language::of(text, Language::ENGLISH).map(Language::code);
        assert_eq!(
            of("Boa tarde, ainda têm mesa para quatro pessoas hoje à noite?"),
            Some("pt")
        );
        assert_eq!(
            of("HOLA, QUIERO SABER CUÁNTO CUESTA EL CORTE DE PELO"),
            Some("es")
        );
        assert_eq!(of("Wann haben Sie am Samstag geöffnet?"), Some("de"));
        assert_eq!(of("明日は何時に開きますか"), Some("ja"));
        assert_eq!(of("when do you open on saturday"), Some("en"));
        assert_eq!(of("¿Dónde están?"), Some("es"));
        assert_eq!(of("tienen mesa para 4 esta noche?"), Some("es"));
        assert_eq!(
            of("Hebben jullie volgende week nog een tafel vrij?"),
            Some("nl")
        );
        assert_eq!(
            Language::of("Can I pay by card?", Language("pt")),
            Some(Language::ENGLISH)
        );
        for unclear in [
            "merci",
            "por favor",
            "ok",
            "",
            "😍 😍 😍",
            "1042 https://loja.example/encomenda/ver ana@correio.example",
        ] {
            assert_eq!(of(unclear), None, "{unclear}");
        }
    }
}
