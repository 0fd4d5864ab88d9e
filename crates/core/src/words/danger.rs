//! Words that report danger to someone's life or health. The list is small, and errs toward a person.

use std::sync::LazyLock;

use super::{lists, text::without_accents};
use crate::{
    Language,
    answers::Tier,
    phrase,
    read::{
        one_line,
        phrases::{Phrases, fold},
    },
    reading::Touch,
    say,
};

/// It is stored and printed as JSON, so it is the same in every language.
const LABEL: &str = "Danger to life or health";

const IN_OTHER_LANGUAGES: &str = ", levensgevaar, bewusteloos, allergische reactie, vlam gevat, gaslek, не дышит, без сознания, \
    ударило током, загорел*, 呼吸困難, 意識がない, 救急車, 発火, 感電, 呼吸困难, 救护车, 起火, 触电, 호흡 곤란, 구급차, 감전";

static DANGERS: LazyLock<Phrases> = LazyLock::new(|| {
    let all = lists::joined(phrase!("words-danger")) + IN_OTHER_LANGUAGES;
    Phrases::new(comparable(&all).replace(',', "|").leak())
});

fn comparable(text: &str) -> String {
    let folded = fold(text);
    if folded.is_ascii() {
        folded
    } else {
        without_accents(&folded)
    }
}

impl Touch {
    /// The fence that every desk has, whatever its list says.
    pub fn danger() -> Self {
        Self {
            label: LABEL.into(),
            tier: Tier::Urgent,
        }
    }

    pub fn is_danger(&self) -> bool {
        self.label == LABEL && self.tier == Tier::Urgent
    }

    pub fn label_in(&self, language: Language) -> String {
        Self::name_in(&self.label, language)
    }

    /// A fence's label as the owner reads it. They wrote all but the one that every desk has.
    pub fn name_in(label: &str, language: Language) -> String {
        match label {
            LABEL => say!(language, "words-danger-label"),
            _ => label.into(),
        }
    }
}

pub fn is_reported_in(text: &str) -> bool {
    DANGERS.occur_in(&comparable(&one_line(text)))
}
