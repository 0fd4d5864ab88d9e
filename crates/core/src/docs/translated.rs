//! Holds a translation to all that is exact in its original. It may lose none of it, and add none.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::{Deserialize, Serialize};

use super::{
    Passage,
    blanks::has_marks,
    currencies,
    evidence::Origin,
    literals::{self, Literal, pattern},
    tokens::{Token, tokens},
    values::unit_of,
};
use crate::{calls::slots, words::spelling};

/// Portuguese numbers its weekdays, as in "2.ª a 6.ª", and other languages name them.
static NUMBERED_DAY: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[2-6]\.?ª"));
static HANDLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\B[@#]\w(?:[\w.]*\w)?"));
/// "1 200" may be one number or two.
static GROUPED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b[0-9]{1,3}(?:[\p{Zs}'’][0-9]{3})+(?:[.,][0-9]+)?"));
/// A shorter word, such as "no" or "ok", is the same in many languages.
const FEWEST_LETTERS: usize = 3;
const WEEKDAYS: [&str; 7] = [
    "Monday",
    "Tuesday",
    "Wednesday",
    "Thursday",
    "Friday",
    "Saturday",
    "Sunday",
];

/// Why a text is not a faithful translation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difference {
    /// A slot, link, address, number or day that is not the same in both.
    Value(String),
    /// A currency that only one of them names.
    Currency(String),
    /// It only repeats the original.
    Untranslated,
}

pub fn difference(original: &str, translation: &str) -> Option<Difference> {
    if spelling(original) == spelling(translation) && has_words_to_translate(original) {
        return Some(Difference::Untranslated);
    }
    let currency = currencies::in_only_one(original, translation).map(Difference::Currency);
    currency.or_else(|| changed_value(original, translation).map(Difference::Value))
}

/// Names, links, addresses and prices stay the same in a translation.
fn has_words_to_translate(text: &str) -> bool {
    let (literals, prose) = literals::take_out(&slots::without(text), "");
    let prose = literals
        .iter()
        .fold(prose, |prose, it| prose.replace(it.text(), " "));
    let prose = HANDLE.replace_all(&prose, " ");
    let words = Vec::from_iter(
        prose
            .split(|c: char| !c.is_alphabetic())
            .filter(|it| !it.is_empty()),
    );
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase);
    words.iter().enumerate().any(|(at, word)| {
        let is_short = word.chars().count() < FEWEST_LETTERS;
        let is_plain = match text.contains(' ') {
            false => !is_short,
            // The "do" of "Tasca do Zé" is part of the name.
            true if is_short && words.get(at + 1).is_some_and(is_capitalised) => false,
            true => word.len() > 1 && !is_capitalised(word),
        };
        is_plain
            && tokens(word)
                .iter()
                .all(|it| it.is_a(&["money", "measure"]).is_none())
    })
}

/// Makes one number of "1 200" in `text`, if `other` has that number.
fn with_thousands_joined(text: &str, other: &str) -> String {
    let joined = |found: &Captures| {
        found[0].replace(|c: char| c.is_whitespace() || "'’".contains(c), "\u{a0}")
    };
    let numbers = |text: &str| Vec::from_iter(tokens(text).into_iter().filter_map(|it| it.digits));
    let theirs = numbers(&GROUPED.replace_all(other, joined));
    let if_theirs = |found: &Captures| match joined(found) {
        number if numbers(&number).iter().all(|it| theirs.contains(it)) => number,
        _ => found[0].to_owned(),
    };
    GROUPED.replace_all(text, if_theirs).into()
}

fn changed_value(original: &str, translation: &str) -> Option<String> {
    if let Some(slot) = slots::in_only_one(original, translation) {
        return Some(format!("{{{slot}}}"));
    }
    if has_marks(translation) && !has_marks(original) {
        return Some("[…]".into());
    }
    let one = Exact::of(&with_thousands_joined(original, translation));
    let other = Exact::of(&with_thousands_joined(translation, original));
    one.lost_in(&other)
        .or_else(|| other.lost_in(&one))
        .or_else(|| one.swapped_price(&other))
        .or_else(|| one.changed_day(&other))
}

struct Exact {
    whole: Passage,
    literals: Vec<Literal>,
    tokens: Vec<Token>,
    numbers: Vec<Number>,
}

struct Number {
    digits: String,
    /// `None` also for a unit in a language that is not known here.
    unit: Option<&'static str>,
    /// A number in a word may be an article or an idiom, so it vouches for another and needs none itself.
    is_in_digits: bool,
    is_a_price: bool,
}

impl Exact {
    fn of(text: &str) -> Self {
        let text = slots::without(text);
        let (mut literals, prose) = literals::take_out(&text, "");
        literals.extend(
            HANDLE
                .find_iter(&prose)
                .map(|it| Literal::Code(it.as_str().into())),
        );
        let tokens = tokens(&NUMBERED_DAY.replace_all(&prose, " "));
        let is_money = |unit| tokens.iter().any(|it| it.is_a(&["money"]) == Some(unit));
        let number = |(at, token): (usize, &Token)| {
            let (digits, unit) = (token.digits.as_ref()?, unit_of(&tokens, at));
            Some(Number {
                // "19h" and "7 pm" are one time.
                digits: digits
                    .trim_end_matches(":00")
                    .trim_start_matches('0')
                    .into(),
                unit: unit.filter(|unit| !["h", "hour", "th"].contains(unit)),
                is_in_digits: token.word.contains(char::is_numeric),
                is_a_price: unit.is_some_and(is_money),
            })
        };
        let numbers = tokens.iter().enumerate().filter_map(number).collect();
        let whole = Passage {
            place: String::new(),
            headings: String::new(),
            text,
            url: None,
        };
        Self {
            whole,
            literals,
            tokens,
            numbers,
        }
    }

    fn lost_in(&self, other: &Self) -> Option<String> {
        let there = Origin::Docs(&other.whole);
        if let Some(literal) = self.literals.iter().find(|it| !it.is_in(there)) {
            return Some(literal.text().into());
        }
        let mut unmatched = Vec::from_iter(&other.numbers);
        for number in self.numbers.iter().filter(|it| it.is_in_digits) {
            let has_digits = |it: &Number| it.digits == number.digits;
            let has_unit = |it: &&Number| has_digits(it) && it.unit == number.unit;
            let may_have_it =
                |it: &&Number| has_digits(it) && (it.unit.is_none() || number.unit.is_none());
            match unmatched
                .iter()
                .position(has_unit)
                .or_else(|| unmatched.iter().position(may_have_it))
            {
                Some(at) => _ = unmatched.remove(at),
                None => return Some(number.shown()),
            }
        }
        let has_percent = |it: &Self| it.tokens.iter().any(|it| it.is_a(&["money"]) == Some("%"));
        let has_its_sign = self.tokens.iter().any(|it| it.is_in("%"));
        (has_its_sign && !has_percent(other)).then(|| "%".into())
    }

    /// Prices in another order are most likely those of other things.
    fn swapped_price(&self, other: &Self) -> Option<String> {
        let [ours, theirs] = [self, other].map(|it| {
            Vec::from_iter(
                it.numbers
                    .iter()
                    .filter(|it| it.is_a_price && it.unit != Some("%")),
            )
        });
        let mut pairs = ours
            .iter()
            .zip(&theirs)
            .filter(|_| ours.len() == theirs.len());
        let (price, _) = pairs.find(|(ours, theirs)| ours.digits != theirs.digits)?;
        Some(price.shown())
    }

    /// Not every name of a day or a month is known here, so only a name on each side that the other lacks counts.
    fn changed_day(&self, other: &Self) -> Option<String> {
        fn day(token: &Token) -> Option<&'static str> {
            let weekday = token.is_a(&["word"]).filter(|it| WEEKDAYS.contains(it));
            weekday.or(token.is_a(&["month"]))
        }
        let only_in = |one: &Self, other: &Self| {
            let is_lost = |it: &&Token| {
                day(it).is_some() && other.tokens.iter().all(|there| day(there) != day(it))
            };
            one.tokens.iter().find(is_lost).map(|it| it.word.clone())
        };
        only_in(other, self).and(only_in(self, other))
    }
}

impl Number {
    fn shown(&self) -> String {
        let zero = if self.digits.starts_with(char::is_numeric) || self.digits.starts_with('-') {
            ""
        } else {
            "0"
        };
        format!("{zero}{}", self.digits)
    }
}

#[cfg(test)]
mod tests {
    use super::{Difference, difference};

    #[test]
    fn a_faithful_translation_passes_in_its_own_languages_spelling() {
        for (original, translation) in [
            (
                "O café custa 1,5 € e o menu 1.200,50 €.",
                "Coffee is €1.50 and the menu €1,200.50.",
            ),
            (
                "Abrimos de terça a domingo, das 12h às 22h30.",
                "We open Tuesday to Sunday, from 12:00 to 22:30.",
            ),
            ("Abrimos das 09:00 às 19h.", "We open from 9 am to 7 pm."),
            (
                "De 2.ª a 6.ª, na Rua das Flores 12, 1200-195 Lisboa.",
                "Monday to Friday, at Rua das Flores 12, 1200-195 Lisboa.",
            ),
            (
                "Ligue 912 345 678 ou veja https://tasca.example/menu.",
                "Call 912 345 678 or see https://tasca.example/menu.",
            ),
            ("Delivery takes three days.", "La entrega tarda 3 días."),
            (
                "El corte cuesta $350 y dura 45 minutos. ¡Síguenos en @salon.luz!",
                "A cut is $350 and takes 45 minutes. Follow us at @salon.luz!",
            ),
            (
                "Der Versand kostet 4,90 € und dauert 2-3 Werktage.",
                "Shipping costs €4.90 and takes 2-3 business days.",
            ),
            (
                "Your order is {status}, and costs ${total}.",
                "A sua encomenda está {status} e custa {total} $.",
            ),
            ("Olá! Em que podemos ajudar?", "Hello! How can we help?"),
            (
                "Find us at 14 Mill Road, with 10% off until 5 March.",
                "Estamos em 14 Mill Road, com 10% de desconto até 5 de março.",
            ),
            (
                "Corte $450, tinte desde $1,200.",
                "Coupe 450 $, couleur dès 1 200 $.",
            ),
            ("Dès 12 500,50 €.", "From €12,500.50."),
            ("Ab CHF 1’200.", "From CHF 1,200."),
            ("Pour 2 200 € suffisent.", "For 2, €200 is enough."),
            (
                "Cuesta 450 pesos, según el peso.",
                "It is 450 pesos, by weight.",
            ),
            ("It is $5, by weight.", "Cuesta $5, según el peso."),
            ("Son $450 MXN o US$25.", "It is $450 MXN or 25 USD."),
            ("Custa 12 €.", "It is 12 euros."),
            ("It is 12 dollars.", "Cuesta 12 dólares."),
            ("It is 12 euros.", "12ユーロです。"),
            ("Returns within 30 days.", "30日以内に返品できます。"),
        ] {
            assert_eq!(difference(original, translation), None, "{translation}");
        }
    }

    #[test]
    fn whatever_is_exact_and_was_lost_added_or_changed_is_named() {
        for (original, translation, what) in [
            ("O menu custa 12 €.", "The menu is €21.", "12"),
            ("Tinte desde $1,200.", "Couleur dès 1 300 $.", "1200"),
            ("Tem 10% de desconto.", "It has 10 off.", "%"),
            ("O menu custa 1,5 €.", "The menu is €15.", "1.5"),
            ("Temos menu.", "We have a menu for 12.", "12"),
            (
                "Adultos 12 €, crianças 8 €.",
                "Adults €8, children €12.",
                "12",
            ),
            ("Das 9h às 19h.", "From 9 am to 9 pm.", "19"),
            ("Demora 3 dias.", "It takes 3 weeks.", "3"),
            ("Fechamos ao domingo.", "We close on Saturday.", "domingo"),
            (
                "Veja tasca.example/menu",
                "See tasca.example/carta",
                "tasca.example/menu",
            ),
            (
                "Escreva para ola@tasca.example",
                "Write to hello@tasca.example",
                "ola@tasca.example",
            ),
            ("Siga @tasca", "Follow @tavern", "@tasca"),
            (
                "Find us at 14 Mill Road.",
                "Estamos na Estrada do Moinho 14.",
                "14 Mill Road",
            ),
            ("It is {status}.", "Está {estado}.", "{status}"),
        ] {
            assert_eq!(
                difference(original, translation),
                Some(Difference::Value(what.into())),
                "{translation}"
            );
        }
    }

    #[test]
    fn a_currency_that_only_one_side_names_is_named() {
        for (original, translation, what) in [
            (
                "Corte $450, tinte $1,200.",
                "Cut 450 USD, dye 1,200 USD.",
                "USD",
            ),
            ("Corte $450.", "Cut US$450.", "US$"),
            ("Corte $450.", "Coupe 450 $ US.", "$ US"),
            ("Corte $450.", "Cut $450 MXN.", "MXN"),
            ("Corte $450.", "Cut 450 dollars.", "dollars"),
            ("Corte $450.", "Cut 450 pesos.", "pesos"),
            ("Corte 450.", "Cut 450 euros.", "euros"),
            ("Corte $450 MXN.", "Cut $450.", "MXN"),
            ("Corte $450 pesos.", "Cut $450.", "pesos"),
            ("Cut 450 dollars.", "Corte 450 USD.", "USD"),
            ("O menu custa 12 €.", "The menu is $12.", "$"),
            ("O menu custa 12 €.", "The menu is 12.", "€"),
        ] {
            let currency = Difference::Currency(what.into());
            assert_eq!(
                difference(original, translation),
                Some(currency),
                "{translation}"
            );
        }
    }

    #[test]
    fn a_copy_is_no_translation_unless_it_has_nothing_to_translate() {
        for text in [
            "Abrimos de terça a domingo.",
            "Sim, temos.",
            "Sim!",
            "Veja em tasca.example",
        ] {
            assert_eq!(
                difference(text, text),
                Some(Difference::Untranslated),
                "{text}"
            );
        }
        for text in [
            "https://tasca.example/menu",
            "12 euros",
            "OK",
            "Tasca do Zé",
            "Instagram: @tasca",
            "14 Mill Road, Leeds",
        ] {
            assert_eq!(difference(text, text), None, "{text}");
        }
    }
}
