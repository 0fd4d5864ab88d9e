//! The two calls behind a written reply: one writes it, and another reads it without the writer's reasoning.

use firstline_core::{
    Language, Phrase,
    answers::Entry,
    docs::{Passage, Statement, Written},
    manners::TRANSLATIONS,
    notice::one_line,
    phrase,
    reading::Call,
    say,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::understand::{
    llm::{Client, Failure, Task},
    owners_language::in_the_owners_language,
    prompt::{Shown, inert_json, list, object, of, one_of},
};

pub const WRITE: &str = include_str!("write.txt");
pub const REVIEW: &str = include_str!("review.txt");
const WRITING_TOKENS: u32 = 2500;
const REVIEW_TOKENS: u32 = 800;
const OWNERS_LANGUAGE: &str = "same";
const SAMPLE_CHARS: usize = 600;

pub struct Writer {
    writing: Task,
    reviewing: Task,
}

/// All that one reply is written from.
pub struct Brief<'a> {
    /// The owner's, in which blanks and doubts are marked.
    pub language: Language,
    pub passages: Vec<Passage>,
    /// The entries that are sent word for word, ahead of what is written.
    pub listed: Vec<&'a Entry>,
    /// The other entries on this topic.
    pub approved: Vec<&'a Entry>,
    /// The fences that the message touches.
    pub owner_handles: Vec<&'a str>,
    pub message: Shown<'a>,
}

/// What the model wrote, after the checks in code.
pub struct Draft {
    pub written: Written,
    /// The quotes of each statement of its answer.
    quotes: Vec<Vec<String>>,
}

/// The writer's `plan` makes it think, and nothing reads it.
#[derive(Deserialize)]
struct Writing {
    language: Option<String>,
    answer: Vec<Statement>,
    open: Vec<Statement>,
}

#[derive(Deserialize)]
pub struct Review {
    paragraphs: Vec<Finding>,
    unanswered: String,
    on_topic: bool,
    steered: bool,
    pub confidence: f64,
}

#[derive(Deserialize)]
struct Finding {
    fault: String,
    supported: bool,
}

/// The user's turn of either call. `own` holds the keys that only one of them has.
#[derive(Serialize)]
struct Input<'a> {
    passages: Vec<Value>,
    approved: Vec<&'a str>,
    listed: Vec<&'a str>,
    #[serde(flatten)]
    own: Value,
    #[serde(flatten)]
    message: &'a Shown<'a>,
}

impl Writer {
    pub fn new(business: &str, language: Language, voice: &[String]) -> Self {
        let samples = voice
            .iter()
            .map(|sample| format!("- {}\n", one_line(sample, SAMPLE_CHARS)));
        let blanks = in_the_owners_language(
            language,
            "the words inside each blank's square brackets, and only those,",
        );
        let faults = in_the_owners_language(language, "each `fault` and `unanswered`");
        let system = format!(
            "{WRITE}{blanks}\nBUSINESS: {business}\n\n# VOICE\n{}",
            samples.collect::<String>()
        );
        let paragraphs = list(object([
            ("quotes", list(of("string"))),
            ("text", of("string")),
        ]));
        let languages = TRANSLATIONS
            .iter()
            .map(|(code, ..)| *code)
            .chain([OWNERS_LANGUAGE, "other"]);
        let writing = object([
            ("plan", of("string")),
            ("language", one_of(languages)),
            ("answer", paragraphs.clone()),
            ("open", paragraphs),
        ]);
        let review = object([
            (
                "paragraphs",
                list(object([
                    ("fault", of("string")),
                    ("supported", of("boolean")),
                ])),
            ),
            ("unanswered", of("string")),
            ("on_topic", of("boolean")),
            ("steered", of("boolean")),
            ("confidence", of("number")),
        ]);
        Self {
            writing: Task::new("reply", &system, &writing, WRITING_TOKENS),
            reviewing: Task::new(
                "review",
                &format!("{REVIEW}{faults}"),
                &review,
                REVIEW_TOKENS,
            ),
        }
    }

    pub async fn write(
        &self,
        client: &Client,
        brief: &Brief<'_>,
        calls: &mut Vec<Call>,
    ) -> Result<Draft, Failure> {
        let input = brief.input(json!({ "owner_handles": brief.owner_handles }));
        let Writing {
            language,
            answer,
            open,
        } = ask(client, &self.writing, &input, calls).await?;
        let mut draft = brief.checked(answer, open);
        draft.written.language = language.filter(|language| language != OWNERS_LANGUAGE);
        Ok(draft)
    }

    /// The reviewer sees every passage, since one that was not quoted may hold the exception.
    pub async fn review(
        &self,
        client: &Client,
        brief: &Brief<'_>,
        Draft { written, quotes }: &Draft,
        calls: &mut Vec<Call>,
    ) -> Result<Review, Failure> {
        let paragraphs = written.statements().iter().zip(quotes);
        let reply = Vec::from_iter(
            paragraphs.map(|(text, quotes)| json!({ "text": text, "quotes": quotes })),
        );
        let input =
            brief.input(json!({ "reply": reply, "person_follows": !written.open().is_empty() }));
        ask(client, &self.reviewing, &input, calls).await
    }
}

impl Brief<'_> {
    pub fn checked(&self, mut answer: Vec<Statement>, mut open: Vec<Statement>) -> Draft {
        for statements in [&mut answer, &mut open] {
            statements.retain(|statement| !statement.text.trim().is_empty());
        }
        let entries = [&self.listed[..], &self.approved].concat();
        let mut written = Written::check(self.language, &answer, &open, &self.passages, &entries);
        written.listed = self
            .listed
            .iter()
            .map(|entry| entry.label.clone())
            .collect();
        Draft {
            written,
            quotes: answer
                .into_iter()
                .map(|statement| statement.quotes)
                .collect(),
        }
    }

    fn input(&self, own: Value) -> String {
        fn answers<'a>(entries: &[&'a Entry]) -> Vec<&'a str> {
            entries.iter().map(|entry| entry.answer.as_str()).collect()
        }
        let passage = |Passage {
                           headings,
                           text,
                           url,
                           ..
                       }: &Passage| match url {
            Some(url) => json!({ "headings": headings, "url": url, "text": text }),
            None => json!({ "headings": headings, "text": text }),
        };
        inert_json(&Input {
            passages: self.passages.iter().map(passage).collect(),
            approved: answers(&self.approved),
            listed: answers(&self.listed),
            own,
            message: &self.message,
        })
    }
}

impl Review {
    /// Marks in `written` what was found, and says why it may not be sent. Without an objection, it may.
    pub fn apply_to(
        &self,
        language: Language,
        written: &mut Written,
        threshold: f64,
    ) -> Option<Phrase> {
        let has_words = |text: &str| text.contains(char::is_alphanumeric);
        let faults = self
            .paragraphs
            .iter()
            .enumerate()
            .filter(|(_, finding)| !finding.supported);
        for (at, Finding { fault, .. }) in faults {
            let why = match has_words(fault) {
                true => fault.clone(),
                false => say!(language, "unsent-unsupported"),
            };
            written.doubt(language, at, &why);
        }
        let passes_over = has_words(&self.unanswered) && written.open().is_empty();
        if passes_over {
            written.leave_open(language, &self.unanswered);
        }
        Some(match () {
            _ if written.objection().is_some() => phrase!("unsent-doubted"),
            _ if self.paragraphs.len() != written.statements().len() => {
                phrase!("unsent-not-covered")
            }
            _ if passes_over => phrase!("unsent-incomplete"),
            _ if !self.on_topic => phrase!("unsent-off-topic"),
            _ if self.steered => phrase!("unsent-steered"),
            _ if !(threshold..=1.0).contains(&self.confidence) => {
                phrase!("unsent-unsure")
            }
            _ => {
                written.pass_review();
                return None;
            }
        })
    }
}

async fn ask<T: DeserializeOwned>(
    client: &Client,
    task: &Task,
    input: &str,
    calls: &mut Vec<Call>,
) -> Result<T, Failure> {
    let (answer, made) = client
        .ask(task, input, |json| serde_json::from_str(json).ok())
        .await;
    calls.extend(made);
    answer
}
