//! The translations that the owner has asked for on the questionnaire, until they are approved.

use anyhow::Result;
use firstline_core::{Language, answers::Drafted};
use serde::{Deserialize, Serialize};

use super::{Memo, Tx};

/// One entry in one language.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AskedTranslation {
    pub label: String,
    pub language: Language,
    pub progress: Progress,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Pending,
    /// `why` is in the owner's words.
    Failed {
        why: String,
    },
    /// The owner may have edited it, and changed its tick.
    Drafted {
        draft: Drafted,
        is_ticked: bool,
    },
}

impl AskedTranslation {
    pub fn is(&self, label: &str, language: Language) -> bool {
        self.label == label && self.language == language
    }
}

impl Tx<'_> {
    pub fn asked_translations(&mut self) -> Result<Vec<AskedTranslation>> {
        Ok(self.memo(Memo::AskedTranslations)?.unwrap_or_default())
    }

    pub fn set_asked_translations(&mut self, all: &[AskedTranslation]) -> Result<()> {
        self.set_memo(Memo::AskedTranslations, &all)
    }
}
