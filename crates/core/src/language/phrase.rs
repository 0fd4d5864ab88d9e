//! A message of the catalogue with its values, before it is known who will read it.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalogue};
use crate::id::{GroupId, ThreadId};

/// Makes a [`Phrase`], as in `phrase!("common-and", first = a, last = b)`.
#[macro_export]
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}

/// A message of the catalogue as text, as in `say!(language, "common-and", first = a, last = b)`.
#[macro_export]
macro_rules! say {
    ($language:expr, $($phrase:tt)*) => {
        $crate::phrase!($($phrase)*).said_in($language)
    };
}

/// Makes a type that has a method `phrase` an error, which displays that in English.
#[macro_export]
macro_rules! display_as_phrase {
    ($kind:ty) => {
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.phrase(), f)
            }
        }

        impl std::error::Error for $kind {}
    };
}

/// It displays in English, for the command line and the log.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Text(String),
    /// It can choose a plural.
    Number(i64),
    Phrase(Phrase),
}

impl Phrase {
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            values: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub fn said_in(&self, language: Language) -> String {
        let values = FluentArgs::from_iter(self.values.iter().map(|(name, value)| {
            let value = match value {
                Value::Text(text) => FluentValue::from(text.as_str()),
                Value::Number(number) => number.into(),
                Value::Phrase(phrase) => phrase.said_in(language).into(),
            };
            (*name, value)
        }));
        let text = catalogue::format(language, self.id, &values)
            .or_else(|| catalogue::format(Language::ENGLISH, self.id, &values));
        debug_assert!(text.is_some(), "the catalogue lacks {}", self.id);
        text.unwrap_or_else(|| self.id.into())
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.said_in(Language::ENGLISH))
    }
}

impl std::error::Error for Phrase {}

macro_rules! values {
    ($($($kind:ty),+ => $convert:expr;)*) => {$($(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )+)*};
}

values! {
    &str, String, &String, ThreadId, GroupId => |text| Self::Text(ToString::to_string(&text));
    i8, i16, i32, u8, u32 => |number| Self::Number(i64::from(number));
    u64, usize => |number| Self::Number(i64::try_from(number).unwrap_or(i64::MAX));
    i64 => Self::Number;
    Phrase => Self::Phrase;
}
