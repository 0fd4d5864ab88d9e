//! Languages, and the catalogue of all that owners and customers read in them.

mod catalogue;
mod dates;
mod detect;
mod numbers;
mod phrase;
mod stored;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

pub use self::phrase::{Phrase, Value};

/// Any language, by its code of two letters in ISO 639-1. One that the catalogue lacks speaks English.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Language(&'static str);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not the code of a language, such as en, es or pt")]
pub struct UnknownLanguage(String);

const CODES: &str = "aa ab af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cv cy da de dv dz ee el en eo es et \
    eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz id ig ii ik is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku \
    kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pl ps pt qu rm \
    rn ro ru rw sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi wa wo xh \
    yi yo za zh zu";

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn code(self) -> &'static str {
        self.0
    }

    pub fn all() -> impl Iterator<Item = Self> {
        CODES.split(' ').map(Self)
    }

    /// The languages that have a file in the catalogue, in the order of their codes.
    pub fn in_the_catalogue() -> impl Iterator<Item = Self> {
        catalogue::codes().map(Self)
    }

    pub fn is_in_the_catalogue(self) -> bool {
        Self::in_the_catalogue().any(|known| known == self)
    }

    /// What a reader of this language calls `other`, as in "inglês".
    pub fn name_of(self, other: Self) -> String {
        crate::say!(self, "common-language", code = other.code())
    }

    /// As in "a, b and c".
    pub fn list(self, items: &[impl AsRef<str>]) -> String {
        match items {
            [] => String::new(),
            [only] => only.as_ref().into(),
            [first @ .., last] => {
                let first = Vec::from_iter(first.iter().map(AsRef::as_ref)).join(", ");
                crate::say!(self, "common-and", first = first, last = last.as_ref())
            }
        }
    }

    /// Whether `text` is the message `id` in any language. What is stored keeps the language that the desk then had.
    pub fn any_says(id: &'static str, text: &str) -> bool {
        Self::in_the_catalogue().any(|language| Phrase::new(id).said_in(language) == text)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Letter case and a region, as in "pt-BR", make no difference.
    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let code = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let known = CODES.split(' ').find(|it| it.eq_ignore_ascii_case(code));
        known.map(Self).ok_or_else(|| UnknownLanguage(tag.into()))
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
