//! A draft of an entry in another language.
//!
//! Invariant: these calls see the entry alone, so no customer's words can reach the list.

use firstline_core::{
    Language,
    answers::{Drafted, Entry},
    reading::Call,
};
use serde::Deserialize;
use serde_json::json;

use super::{
    Failure, Model,
    llm::Task,
    prompt::{inert_json, object, of},
};

const INSTRUCTIONS: &str = include_str!("translate.txt");
/// Some scripts take a token or two for each letter of the original.
const TOKENS_PER_CHAR: usize = 2;
const FEWEST_TOKENS: usize = 500;
const MOST_TOKENS: usize = 4000;

#[derive(Deserialize)]
struct Translated {
    translation: String,
}

impl Model {
    /// Translates `entry`, and then translates that back into the `owners` language.
    pub async fn draft_translation(
        &self,
        entry: &Entry,
        language: Language,
        owners: Language,
        calls: &mut Vec<Call>,
    ) -> Result<Drafted, Failure> {
        let text = self.translate(&entry.answer, language, calls).await?;
        let mut drafted = Drafted::checked(entry, language, &text);
        if language != owners {
            drafted.meaning = self.translate(&drafted.text, owners, calls).await.ok();
        }
        Ok(drafted)
    }

    async fn translate(
        &self,
        text: &str,
        into: Language,
        calls: &mut Vec<Call>,
    ) -> Result<String, Failure> {
        let tokens = (FEWEST_TOKENS + TOKENS_PER_CHAR * text.chars().count()).min(MOST_TOKENS);
        let schema = object([("translation", of("string"))]);
        let task = Task::new("translation", INSTRUCTIONS, &schema, tokens as u32);
        let into = format!("{} ({into})", Language::ENGLISH.name_of(into));
        let input = inert_json(&json!({ "into": into, "text": text }));
        let accept = |json: &str| {
            let Translated { translation } = serde_json::from_str(json).ok()?;
            Some(translation.trim().to_owned()).filter(|it| !it.is_empty())
        };
        let (translation, made) = self.client.ask(&task, &input, accept).await;
        calls.extend(made);
        translation
    }

    /// How many calls are worth making at once.
    pub fn concurrency(&self) -> usize {
        self.client.concurrency()
    }
}
