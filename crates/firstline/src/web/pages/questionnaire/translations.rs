//! The boxes that hold one answer's translations, and what a save makes of them.
//!
//! Invariant: only a box that was typed in or ticked has any effect, so a save neither drops nor approves another.

use std::collections::BTreeMap;

use firstline_core::{Language, Phrase, digest::short_hash, phrase};

use super::form::tidied;

type Texts = BTreeMap<Language, String>;

#[derive(Debug, Clone, Default)]
pub struct Translations {
    pub boxes: BTreeMap<Language, Translation>,
    /// The box for a language that has none yet.
    pub new_language: Option<Language>,
    pub new_text: String,
}

#[derive(Debug, Clone, Default)]
pub struct Translation {
    pub text: String,
    /// The fingerprint of what the box first showed.
    pub seen: String,
    /// The owner has approved it again, as it is.
    pub is_still_right: bool,
}

fn fingerprint(text: Option<&String>) -> String {
    let text = text.map(|it| tidied(it)).filter(|it| !it.is_empty());
    text.map(|it| short_hash(it, 12)).unwrap_or_default()
}

impl Translation {
    fn is_edited(&self) -> bool {
        fingerprint(Some(&self.text)) != self.seen
    }

    fn is_touched(&self) -> bool {
        self.is_edited() || self.is_still_right
    }
}

impl Translations {
    pub fn showing(texts: &Texts) -> Self {
        let shown = |text: &String| Translation {
            text: text.clone(),
            seen: fingerprint(Some(text)),
            is_still_right: false,
        };
        Self {
            boxes: texts
                .iter()
                .map(|(language, text)| (*language, shown(text)))
                .collect(),
            ..Self::default()
        }
    }

    /// Takes a posted field, if it is one of these boxes'. Theirs are named like `translation-en`.
    pub fn take(&mut self, name: &str, value: String) {
        let of_a_box = name
            .split_once('-')
            .and_then(|(part, code)| Some((part, code.parse().ok()?)));
        match (name, of_a_box) {
            ("new_language", _) => self.new_language = value.parse().ok(),
            ("new_translation", _) => self.new_text = value,
            (_, Some(("translation", language))) => {
                self.boxes.entry(language).or_default().text = value
            }
            (_, Some(("seen", language))) => self.boxes.entry(language).or_default().seen = value,
            (_, Some(("still_right", language))) => {
                self.boxes.entry(language).or_default().is_still_right = true
            }
            _ => {}
        }
    }

    /// Moves a new translation to the box of its language, or says why it cannot.
    pub fn place_the_new_one(&mut self) -> Result<(), Phrase> {
        if self.new_text.trim().is_empty() {
            return Ok(());
        }
        let language = self
            .new_language
            .ok_or(phrase!("questionnaire-choose-its-language"))?;
        let place = self.boxes.entry(language).or_default();
        if !place.text.trim().is_empty() {
            return Err(phrase!("questionnaire-has-that-language"));
        }
        (place.text, self.new_language) = (std::mem::take(&mut self.new_text), None);
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        self.new_text.trim().is_empty() && self.boxes.values().all(|it| it.text.trim().is_empty())
    }

    pub fn is_changed(&self) -> bool {
        !self.new_text.trim().is_empty() || self.boxes.values().any(Translation::is_touched)
    }

    /// Whether somebody else has changed a translation that was touched here.
    pub fn is_overtaken_by(&self, current: &Texts) -> bool {
        let mut touched = self.boxes.iter().filter(|(_, it)| it.is_touched());
        touched.any(|(language, it)| {
            let now = fingerprint(current.get(language));
            now != it.seen && now != fingerprint(Some(&it.text))
        })
    }

    /// Boxes that were left alone show `current`. Saving again puts the others in its place.
    pub fn catch_up_with(&mut self, current: &Texts) {
        let mut boxes = Self::showing(current).boxes;
        for (language, typed) in self.boxes.iter().filter(|(_, it)| it.is_touched()) {
            let seen = fingerprint(current.get(language));
            boxes.insert(
                *language,
                Translation {
                    seen,
                    ..typed.clone()
                },
            );
        }
        self.boxes = boxes;
    }

    /// `current` with what was typed. An entry that is not on the list has only what its boxes hold.
    pub fn over(&self, current: Option<&Texts>) -> Texts {
        let mut texts = current.cloned().unwrap_or_default();
        for (language, it) in self
            .boxes
            .iter()
            .filter(|(_, it)| current.is_none() || it.is_edited())
        {
            texts.insert(*language, tidied(&it.text));
        }
        texts.retain(|_, text| !text.is_empty());
        texts
    }

    /// The languages whose words the owner has just typed, or ticked as still right.
    pub fn approved(&self) -> impl Iterator<Item = Language> {
        let touched = self.boxes.iter().filter(|(_, it)| it.is_touched());
        touched.map(|(language, _)| *language)
    }
}
