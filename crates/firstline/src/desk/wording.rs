//! `[wording]`: the owner's own words for our few sentences, for every customer or, as in `[wording.en]`, for one language.

use std::collections::BTreeMap;

use firstline_core::{
    Language,
    wording::{Sentence, Wording},
};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::{WrongDesk, layers::Layers, text::nearest};

/// Each sentence with its key, and what an editor says of it.
const SENTENCES: [(Sentence, &str, &str); 4] = [
    (
        Sentence::Acknowledgement,
        "acknowledgement",
        "What a sender gets when their message is handed over.",
    ),
    (
        Sentence::Partial,
        "partial",
        "What follows an answer to a part of a message, when the rest is handed over.",
    ),
    (
        Sentence::Decline,
        "decline",
        "What a sender gets for a topic under \"Never discuss\".",
    ),
    (
        Sentence::Disclosure,
        "disclosure",
        "Added to every automated reply.",
    ),
];

pub type WordingSettings = BTreeMap<String, Words>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "a sentence in quotes")]
pub enum Words {
    ForAll(String),
    OfALanguage(BTreeMap<String, String>),
}

pub fn checked(settings: &WordingSettings, layers: &Layers) -> Result<Wording, WrongDesk> {
    let mut wording = Wording::default();
    let mut add = |keys: &[&str], language, words: &String| {
        let sentence =
            sentence(keys[keys.len() - 1], words).map_err(|problem| layers.wrong(keys, problem))?;
        match wording.0.insert((sentence, language), words.clone()) {
            Some(_) => Err(layers.wrong(keys, "this language has that sentence already, since a region makes no difference. Keep one of the two")),
            None => Ok(()),
        }
    };
    for (name, words) in settings {
        match words {
            Words::ForAll(words) => add(&["wording", name], None, words)?,
            Words::OfALanguage(sentences) => {
                let language = name.parse::<Language>().map_err(|unknown| {
                    let problem = format!("{unknown}. Put each language's sentences under a heading such as [wording.en]");
                    layers.wrong(&["wording", name], problem)
                })?;
                for (key, words) in sentences {
                    add(&["wording", name, key], Some(language), words)?;
                }
            }
        }
    }
    Ok(wording)
}

fn sentence(key: &str, words: &str) -> Result<Sentence, String> {
    let keys = SENTENCES.map(|(_, key, _)| key);
    let Some((sentence, ..)) = SENTENCES.iter().find(|(_, known, _)| *known == key) else {
        let advice = match nearest(key, keys) {
            Some(meant) => format!("Did you mean `{meant}`?"),
            None => format!(
                "Use one of: {}. Other settings belong above the first [section]",
                keys.join(", ")
            ),
        };
        return Err(format!("[wording] has no setting called `{key}`. {advice}"));
    };
    match words.contains(char::is_alphanumeric) {
        true => Ok(*sentence),
        false => Err(format!(
            "`{key}` cannot be empty. Write a sentence, or remove the line for the usual one"
        )),
    }
}

pub fn schema(generator: &mut SchemaGenerator) -> Schema {
    let keys = serde_json::Value::from_iter(SENTENCES.map(|(_, key, about)| {
        let mut text = String::json_schema(generator);
        text.insert("description".into(), about.into());
        (key, text.to_value())
    }));
    json_schema!({
        "type": "object",
        "properties": keys,
        "patternProperties": {
            "^[a-zA-Z]{2}([-_].+)?$": { "type": "object", "properties": keys, "additionalProperties": false }
        },
        "additionalProperties": false
    })
}
