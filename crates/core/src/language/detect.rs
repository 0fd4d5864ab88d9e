//! The language of a text, told without a language model.
//!
//! On a few words either detector alone is often wrong, so a language other than the expected one needs both.

use whatlang::{Detector, Lang as Confirmed};
use whichlang::Lang as Guessed;

use super::Language;
use crate::{message::Message, trust::own_subject};

const FEWEST_WORDS: usize = 3;
const MOST_WORDS: usize = 60;
/// The second detector's lead over its next choice, from 0 to 1, below which it knows too little to confirm.
const CLEAR_LEAD: f64 = 0.15;

/// The languages that both know.
const KNOWN: [(&str, Guessed, Confirmed); 16] = [
    ("ar", Guessed::Ara, Confirmed::Ara),
    ("de", Guessed::Deu, Confirmed::Deu),
    ("en", Guessed::Eng, Confirmed::Eng),
    ("es", Guessed::Spa, Confirmed::Spa),
    ("fr", Guessed::Fra, Confirmed::Fra),
    ("hi", Guessed::Hin, Confirmed::Hin),
    ("it", Guessed::Ita, Confirmed::Ita),
    ("ja", Guessed::Jpn, Confirmed::Jpn),
    ("ko", Guessed::Kor, Confirmed::Kor),
    ("nl", Guessed::Nld, Confirmed::Nld),
    ("pt", Guessed::Por, Confirmed::Por),
    ("ru", Guessed::Rus, Confirmed::Rus),
    ("sv", Guessed::Swe, Confirmed::Swe),
    ("tr", Guessed::Tur, Confirmed::Tur),
    ("vi", Guessed::Vie, Confirmed::Vie),
    ("zh", Guessed::Cmn, Confirmed::Cmn),
];

impl Language {
    /// `None` if `text` is too short or too mixed to tell.
    pub fn of(text: &str, expected: Self) -> Option<Self> {
        // Links, addresses and numbers belong to no language.
        let is_a_word = |word: &&str| {
            word.contains(char::is_alphabetic)
                && !word.contains(|c: char| c.is_ascii_digit() || "@/#_".contains(c))
        };
        let words = Vec::from_iter(text.split_whitespace().filter(is_a_word).take(MOST_WORDS));
        let mut sample = words.join(" ").to_lowercase();
        sample.truncate(sample.floor_char_boundary(MOST_WORDS * 10));
        // Chinese and Japanese put no spaces between their words.
        let signs = sample
            .matches(|c| matches!(c, '\u{3040}'..='\u{9fff}'))
            .count();
        if words.len() + signs / 2 < FEWEST_WORDS {
            return None;
        }

        let guess = whichlang::detect_language(&sample);
        let &(code, _, same) = KNOWN.iter().find(|(_, known, _)| *known == guess)?;
        let is_confirmed = || {
            let second = Detector::with_allowlist(KNOWN.map(|(.., it)| it).into()).detect(&sample);
            second.is_some_and(|it| it.lang() == same && it.confidence() > CLEAR_LEAD)
        };
        (code == expected.code() || is_confirmed()).then_some(Self(code))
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
        for unclear in [
            "ok",
            "",
            "😍 😍 😍",
            "order 1042 https://loja.example/encomenda/ver ana@correio.example",
        ] {
            assert_eq!(of(unclear), None, "{unclear}");
        }
    }
}
