//! What an owner needs to judge words in a language that they may not read.

use super::Block;
use crate::{Draft, Language, decide::Decision, effect::Form, say};

impl Decision {
    /// The sender's words in the owner's language, to be shown under the original.
    pub fn translated_words(&self, language: Language) -> Option<Block> {
        let text = self.translated.as_ref()?;
        Some(Block::quote(say!(language, "translated-their-words"), text))
    }
}

impl Block {
    pub fn is_translated_words(&self) -> bool {
        matches!(self, Self::Quote { heading, .. } if Language::any_says("translated-their-words", heading))
    }
}

impl Draft {
    /// Whether it suggests the owner's `A:` lines to someone who writes in another language.
    fn is_untranslated(&self, owners: Language) -> bool {
        let reply = &self.reply;
        let is_foreign =
            |theirs: Language| theirs != owners || theirs.differs_from_that_of(&reply.text);
        self.hold.is_none()
            && reply.form() == Some(Form::Listed)
            && reply.translated_into().is_none()
            && reply.to.language.is_some_and(is_foreign)
    }

    /// What the draft's new translations mean, and what sending them does.
    pub fn about_its_translations(&self, language: Language) -> Vec<Block> {
        if self.is_untranslated(language) {
            return vec![Block::Text(say!(language, "translation-was-not-drafted"))];
        }
        let Some(first) = self.reply.drafted().next() else {
            return Vec::new();
        };
        let mut blocks = Vec::from_iter(self.reply.drafted().filter_map(|it| {
            let heading = say!(language, "translation-meaning", topic = &it.label);
            Some(Block::quote(heading, it.meaning.as_ref()?))
        }));
        let name = language.name_of(first.language);
        blocks.push(Block::Text(match self.is_unfinished() {
            true => say!(language, "translation-is-not-ready"),
            false => say!(language, "translation-joins-the-list", language = name),
        }));
        blocks
    }
}
