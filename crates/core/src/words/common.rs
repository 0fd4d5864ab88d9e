//! The commonest words of the catalogue's languages, which show whether a text is in English.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{lists, text};
use crate::{Language, phrase};

#[derive(Debug, Clone, Copy, Default)]
pub struct Common {
    in_english: bool,
    in_another: bool,
    /// An article, a pronoun or a word such as "very", which may stand inside a phrase.
    pub is_small: bool,
}

static COMMON: LazyLock<FxHashMap<Box<str>, Common>> = LazyLock::new(|| {
    let mut all = FxHashMap::<_, Common>::default();
    for (list, is_small) in [
        (phrase!("words-common"), false),
        (phrase!("words-small"), true),
    ] {
        for (language, list) in lists::by_language(list) {
            let is_english = language == Language::ENGLISH;
            text::each_word(&list, |word| {
                let common = all.entry(word.text.into()).or_default();
                common.in_english |= is_english;
                common.in_another |= !is_english;
                common.is_small |= is_small;
            });
        }
    }
    all
});

impl Common {
    /// `word` is in lower case, without accents.
    pub fn of(word: &str) -> Self {
        COMMON.get(word).copied().unwrap_or_default()
    }

    pub fn is_only_english(self) -> bool {
        self.in_english && !self.in_another
    }

    pub fn is_not_english(self) -> bool {
        self.in_another && !self.in_english
    }
}
