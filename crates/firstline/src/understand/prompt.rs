//! What the language model is told: fixed instructions, the desk's list, the shape of a sorting, the message.
//!
//! Everything but the message is the same in every call, so that providers can cache it.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
};

use firstline_core::{
    Language,
    message::Message,
    read::without_addresses,
    reading::{Touch, Turn},
    rules::Rules,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::llm::Task;

const INSTRUCTIONS: &str = include_str!("instructions.txt");
const SORTING_TOKENS: u32 = 1200;
/// A few questions show an entry's topic. More would only be paid for in every call.
const QUESTIONS_PER_ENTRY: usize = 5;
/// The same for a fence's words, all of which code looks for by itself.
const WORDS_PER_FENCE: usize = 20;
/// Within these, every service accepts an enum.
const ENUM_VALUES: usize = 250;
const ENUM_BYTES: usize = 7000;
/// A longer list is cut to a shortlist for each message.
const LONG_LIST_BYTES: usize = 64_000;
const SHORTLIST: usize = 20;
const SHORTLISTED: &str = "The list is long, so the ANSWERS nearest to each message come with it, under the key \
    `answers`. They are the owner's, and you may name no others.\n";
const SUBJECT_CHARS: usize = 300;
const TURNS: usize = 4;
const TURN_CHARS: usize = 600;
const ATTACHMENTS: usize = 5;
const ATTACHMENT_CHARS: usize = 60;

pub struct Prompt {
    task: Task,
    /// For a long list: the task without the answers, and each answer's text by its label.
    brief: Option<(Task, HashMap<String, String>)>,
    /// By name, in lower case.
    meanings: HashMap<String, Meaning>,
    /// The label and the language of each translation that may be sent.
    translated: HashSet<(String, Language)>,
    message_chars: usize,
    bytes: usize,
}

/// What a name in a sorting stands for.
#[derive(Debug, Clone, PartialEq)]
pub enum Meaning {
    Entry(String),
    Fence(Touch),
    Nothing,
}

/// A message as the model sees it. The sender's text comes last.
#[derive(Serialize)]
pub struct Shown<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<&'a str>,
    /// The labels of `answers`.
    #[serde(skip)]
    pub shortlist: &'a [String],
    /// A few words of the docs, which show their language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub docs_sample: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<ShownTurn<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub attachments: Vec<Cow<'a, str>>,
    /// Its headers say that a program sent it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
    pub subject: Cow<'a, str>,
    pub text: Cow<'a, str>,
    /// The model did not see all of it.
    #[serde(skip)]
    pub cut: bool,
    #[serde(skip)]
    pub whole: &'a Message,
}

#[derive(Serialize)]
pub struct ShownTurn<'a> {
    from: &'static str,
    text: Cow<'a, str>,
}

impl Prompt {
    pub fn new(rules: &Rules) -> Self {
        let mut meanings =
            HashMap::from(["unknown", "none"].map(|name| (name.to_owned(), Meaning::Nothing)));
        let (mut entries, mut fences) = (Vec::new(), Vec::new());
        let (mut answers, mut fence_list) = (Vec::new(), String::new());
        for entry in &rules.answers.entries {
            let name = enrol(
                &mut meanings,
                &entry.label,
                Meaning::Entry(entry.label.clone()),
            );
            let questions = heading(&name, entry.questions.iter().take(QUESTIONS_PER_ENTRY));
            // Indented, so that a line of an answer cannot pass for a heading.
            answers.push(format!(
                "{questions}A: {}\n",
                entry.answer.replace('\n', "\n  ")
            ));
            entries.push(name);
        }
        for fence in &rules.answers.fences {
            let touch = Touch {
                label: fence.label.clone(),
                tier: fence.tier,
            };
            let name = enrol(&mut meanings, &fence.label, Meaning::Fence(touch));
            fence_list += &heading(&name, fence.questions.iter());
            if !fence.words.is_empty() {
                let words = &fence.words[..fence.words.len().min(WORDS_PER_FENCE)];
                fence_list += &format!("Words: {}\n", words.join(", "));
            }
            fences.push(name);
        }
        let (instructions, business) = (INSTRUCTIONS.trim_end(), &rules.name);
        let task = |list: &str| {
            let system = format!(
                "{instructions}\n\nBUSINESS: {business}\n\n# ANSWERS\n{list}\n# FENCES\n{fence_list}"
            );
            Task::new(
                "verdict",
                &system,
                &schema(&entries, &fences),
                SORTING_TOKENS,
            )
        };
        let (list, labels) = (
            answers.concat(),
            rules
                .answers
                .entries
                .iter()
                .map(|entry| entry.label.clone()),
        );
        let is_long = list.len() > LONG_LIST_BYTES && answers.len() > SHORTLIST;
        let shown = if is_long {
            list.len() * SHORTLIST / answers.len()
        } else {
            list.len()
        };
        let bytes = INSTRUCTIONS.len() + shown + fence_list.len();
        let brief = is_long.then(|| (task(SHORTLISTED), labels.zip(answers).collect()));
        Self {
            task: task(&list),
            brief,
            bytes,
            meanings,
            translated: rules
                .answers
                .translations()
                .filter(|(.., it)| !it.waits)
                .map(|(entry, language, _)| (entry.label.clone(), language))
                .collect(),
            message_chars: rules.limits.message_chars as usize,
        }
    }

    /// About how much a call holds before its message.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn is_long(&self) -> bool {
        self.brief.is_some()
    }

    pub fn task(&self, shown: &Shown) -> &Task {
        self.brief
            .as_ref()
            .filter(|_| !shown.answers.is_empty())
            .map_or(&self.task, |(task, _)| task)
    }

    /// Adds the first of `ranked`, if the list is long.
    pub fn shortlisted<'a>(&'a self, shown: Shown<'a>, ranked: &'a [String]) -> Shown<'a> {
        let Some((_, answers)) = &self.brief else {
            return shown;
        };
        let shortlist = &ranked[..ranked.len().min(SHORTLIST)];
        Shown {
            answers: shortlist
                .iter()
                .map(|label| answers[label].as_str())
                .collect(),
            shortlist,
            ..shown
        }
    }

    /// Whether `name` stands for an entry that has no approved words in `language`.
    pub fn lacks(&self, name: &str, language: Option<Language>) -> bool {
        let Some(Meaning::Entry(label)) = self.meaning(name) else {
            return false;
        };
        language.is_none_or(|language| !self.translated.contains(&(label.clone(), language)))
    }

    pub fn meaning(&self, name: &str) -> Option<&Meaning> {
        self.meanings.get(&name.trim().to_lowercase())
    }

    pub fn show<'a>(&self, message: &'a Message, earlier: &'a [Turn]) -> Shown<'a> {
        let turn = |turn: &'a Turn| ShownTurn {
            from: if turn.ours { "business" } else { "customer" },
            text: both_ends(&turn.text, TURN_CHARS),
        };
        let names = message.attachments.iter().take(ATTACHMENTS);
        let subject = both_ends(&message.subject, SUBJECT_CHARS);
        let text = both_ends(&message.text, self.message_chars);
        let cut = subject != message.subject || text != message.text;
        // A link in a notice may sign its reader in.
        let text = match message.is_only_a_machines() {
            true => without_addresses(&text).into(),
            false => text,
        };
        Shown {
            answers: Vec::new(),
            shortlist: &[],
            docs_sample: None,
            earlier: earlier[earlier.len().saturating_sub(TURNS)..]
                .iter()
                .map(turn)
                .collect(),
            attachments: names
                .map(|name| both_ends(name, ATTACHMENT_CHARS))
                .collect(),
            automatic: message.automatic.is_some(),
            cut,
            subject,
            text,
            whole: message,
        }
    }
}

impl Shown<'_> {
    /// The model has read this entry's answer.
    pub fn includes(&self, label: &String) -> bool {
        self.shortlist.is_empty() || self.shortlist.contains(label)
    }

    pub fn json(&self) -> String {
        inert_json(self)
    }
}

/// `<` is escaped too, because local servers read `<|im_end|>` and its like as the end of a turn.
pub fn inert_json(input: &impl Serialize) -> String {
    serde_json::to_string(input)
        .expect("strings always serialise")
        .replace('<', "\\u003c")
}

/// Gives a label a name that is unique, and free of the characters that strict schemas refuse in an enum.
fn enrol(meanings: &mut HashMap<String, Meaning>, label: &str, meaning: Meaning) -> String {
    let plain = label
        .replace('"', "'")
        .replace('\\', "/")
        .replace(char::is_control, " ");
    let mut name = plain.trim().to_owned();
    while meanings.contains_key(&name.to_lowercase()) {
        name += " (other)";
    }
    meanings.insert(name.to_lowercase(), meaning);
    name
}

fn heading<'a>(name: &str, questions: impl Iterator<Item = &'a String>) -> String {
    questions.fold(format!("## {name}\n"), |text, question| {
        text + "Q: " + question + "\n"
    })
}

/// Written by hand within Azure's subset. Models write keys in this order, so each thinks before it labels.
fn schema(entries: &[String], fences: &[String]) -> Value {
    let (entries, fences) = (
        entries.iter().map(String::as_str),
        fences.iter().map(String::as_str),
    );
    let request = object([
        ("asks", of("string")),
        (
            "label",
            one_of(entries.chain(fences.clone()).chain(["unknown"])),
        ),
        ("check", of("string")),
        ("answered", of("boolean")),
        ("search", of("string")),
    ]);
    let fields = ["name", "item", "date", "order_number"]
        .map(|key| (key, json!({ "type": ["string", "null"] })));
    object([
        ("intent", of("string")),
        ("requests", list(request)),
        // An enum cannot be empty, and a desk may have no fences.
        ("fences", list(one_of(fences.chain(["none"])))),
        ("danger", of("boolean")),
        (
            "kind",
            one_of(["message", "pitch", "praise", "needs_action", "routine"]),
        ),
        ("language", of("string")),
        ("same_language", of("boolean")),
        ("translation", of("string")),
        ("needs_attachment", of("boolean")),
        ("small_talk", one_of(["none", "greeting", "thanks"])),
        ("fields", object(fields)),
        ("confidence", of("number")),
    ])
}

pub fn of(kind: &str) -> Value {
    json!({ "type": kind })
}

pub fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

pub fn object<const N: usize>(properties: [(&str, Value); N]) -> Value {
    let required = properties.each_ref().map(|(key, _)| *key).to_vec();
    let properties = Value::from_iter(properties);
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// Too many names for an enum become a free string. Code checks them either way.
pub fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Value {
    let names = Vec::from_iter(names);
    if names.len() <= ENUM_VALUES
        && names.iter().map(|name| name.len()).sum::<usize>() <= ENUM_BYTES
    {
        json!({ "type": "string", "enum": names })
    } else {
        json!({ "type": "string" })
    }
}

/// Drops the middle of a long text: people say what they want at the start or at the end.
fn both_ends(text: &str, max_chars: usize) -> Cow<'_, str> {
    let mut starts = text.char_indices().map(|(at, _)| at);
    let tail_chars = max_chars / 3;
    match (
        starts.nth(max_chars - tail_chars),
        starts.rev().take(tail_chars).enumerate().last(),
    ) {
        (Some(head), Some((last, tail))) if last + 1 == tail_chars => {
            format!("{} [...] {}", &text[..head], &text[tail..]).into()
        }
        _ => text.into(),
    }
}
