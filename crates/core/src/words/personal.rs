//! Finds what may belong to one person, in words that are about to be kept for everyone.
//!
//! It only flags, for a person to judge, so it would rather flag too much.

use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{names, text};
use crate::{Phrase, message::Person, phrase};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub kind: Kind,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Link,
    Mail,
    Card,
    Order,
    Phone,
    Street,
    Name,
}

impl Kind {
    pub fn name(self) -> Phrase {
        match self {
            Self::Link => phrase!("receipt-detail-link"),
            Self::Mail => phrase!("receipt-detail-mail"),
            Self::Card => phrase!("receipt-detail-card"),
            Self::Order => phrase!("receipt-detail-order"),
            Self::Phone => phrase!("receipt-detail-phone"),
            Self::Street => phrase!("receipt-detail-street"),
            Self::Name => phrase!("receipt-detail-name"),
        }
    }
}

/// In order: what one has matched, no later one sees. `None` is for what only looks personal.
const PATTERNS: [(Option<Kind>, &str); 10] = [
    (
        Some(Kind::Link),
        r"(?:https?://|www\.)(?:[^\s/]*@|\S*[?#/]\S*?(?:=|\d{5}|[A-Za-z]\d+[A-Za-z]+\d|\w{20}))[^\s<>]*",
    ),
    (None, r"(?:https?://|www\.)\S+"),
    (
        Some(Kind::Mail),
        r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+|\B@\w[\w.]+\w",
    ),
    (
        Some(Kind::Card),
        r"\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}\d*|\b\d{4}(?:[ -]?\d){9,15}\b|(?i:end(?:ing|s)(?: in| with)? |[*x•]{4} ?)\d{4}\b",
    ),
    (
        None,
        r"\b(?:\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?[.:]\d\d ?- ?\d\d?[.:]\d\d)\b|[$€£¥] ?\d[\d.,]*",
    ),
    (
        Some(Kind::Order),
        r"(?i:\b(?:order|invoice|booking|ticket|ref|reference|tracking|account)(?: (?:number|no|id|is)\.?)*:? ?#?)[A-Z-]*\d{3}[\w-]*|#\d{3,}|\b[A-Z]+-?\d{3}[\dA-Z-]*\b|\b\d+[A-Z]+\d[\dA-Z]{3,}\b|(?i:\b(?:password|passcode|pin)(?: is:?|:) )\S+",
    ),
    (Some(Kind::Phone), r"[+(]*\d(?:[ ().-]{0,2}\d){6,}"),
    (
        Some(Kind::Street),
        r"\b\d+\w?,? (?:[\w'.]+ ){1,3}(?i:street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd)\b|\b\d+\w?,? (?:\p{Lu}\w+ ){1,3}(?:Drive|Dr|Way|Court|Place|Close|Square|Terrace|Crescent|Gardens)\b|\b(?:Rua|Avenida|Calle|Via|Piazza) [\w ]{3,40},? \d+|\b\d+,? (?i:rue|avenue|chemin) [\w' ]{3,30}|\w+(?:straße|strasse|str\.|weg|straat|gatan) \d+|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b\d{4}-\d{3}\b",
    ),
    (Some(Kind::Order), r"\b\d{5,}\b"),
    (
        Some(Kind::Name),
        r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof)\.? \p{Lu}|(?i:\bmy name is )\w)\w+(?: \p{Lu}\w+)?",
    ),
];

static FINDERS: LazyLock<Vec<(Option<Kind>, Regex)>> = LazyLock::new(|| {
    PATTERNS
        .iter()
        .filter_map(|(kind, pattern)| Some((*kind, Regex::new(pattern).ok()?)))
        .collect()
});

/// Each detail once. `customer` wrote the text, or was sent it.
pub fn details(text: &str, customer: &Person) -> Vec<Detail> {
    let (mut found, mut rest) = (Vec::new(), text.replace(['\u{a0}', '\u{202f}'], " "));
    let mut flag = |kind, text: &str| {
        let detail = Detail {
            kind,
            text: text.trim_end_matches(['.', ',', ')']).into(),
        };
        if !found.contains(&detail) {
            found.push(detail);
        }
    };
    for (kind, finder) in FINDERS.iter() {
        if let Some(kind) = kind {
            for it in finder.find_iter(&rest) {
                flag(*kind, it.as_str());
            }
        }
        rest = finder.replace_all(&rest, "\n").into_owned();
    }
    let theirs = names::of(customer);
    for typed in rest
        .split(|c| !text::is_in_word(c))
        .filter(|typed| typed.chars().nth(1).is_some())
    {
        let words = text::split(typed);
        let Some(word) = words.first() else { continue };
        let is_theirs = theirs.iter().any(|name| name.text == word.text)
            && (word.capitalised || !names::is_everyday(&word.text));
        if is_theirs || names::opens_with_common_name(&words) {
            flag(Kind::Name, typed);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, *};

    fn kinds(text: &str) -> Vec<Kind> {
        let customer = Person {
            address: "tb@example.org".into(),
            name: Some("Tiago Brum".into()),
        };
        details(text, &customer)
            .into_iter()
            .map(|detail| detail.kind)
            .collect()
    }

    #[test]
    fn each_kind_of_detail_is_flagged() {
        assert_eq!(FINDERS.len(), PATTERNS.len());
        for (text, kind) in [
            ("it is under brum", Name),
            ("ask Priya about it", Name),
            ("we wrote to t.b+x@example.org.", Mail),
            ("call +351 912 345 678", Phone),
            ("call (415) 555-0132", Phone),
            ("it went to 12 Elm Street", Street),
            ("it went to Rua das Flores, 12", Street),
            ("your order 4471 has left", Order),
            ("see BS-20391", Order),
            ("card 4242 4242 4242 4242", Card),
            ("the one ending in 4242", Card),
            ("pay to DE89 3704 0044 0532 0130 00", Card),
            ("open https://shop.example/reset?token=abc", Link),
            ("open https://shop.example/r/9f8a7c6e5d", Link),
        ] {
            assert_eq!(kinds(text), [kind], "{text}");
        }
    }

    #[test]
    fn prices_hours_dates_and_public_links_are_not() {
        let text = "From €12000, 9.00-17.30 until 2027-03-01, in 3-5 days. See https://shop.example/help/returns";
        assert_eq!(kinds(text), []);
    }
}
