//! The owner's reply to one customer, reworded as an entry for any customer.

use firstline_core::{
    Language, Message,
    docs::{Passage, Statement, Written},
    notice::one_line,
    reading::Call,
};
use serde::Deserialize;
use serde_json::json;

use crate::understand::{
    Model,
    llm::Task,
    prompt::{inert_json, object, of},
};

const INSTRUCTIONS: &str = include_str!("reword.txt");
const TOKENS: u32 = 900;
const QUESTION_CHARS: usize = 200;

#[derive(Deserialize)]
pub struct Reworded {
    /// The reply holds for any customer who asks the same.
    pub is_general: bool,
    pub question: String,
    pub answer: String,
}

/// `None` if the model fails, or adds to `reply` anything that code can see.
pub async fn reword(
    model: &Model,
    asked: &Message,
    reply: &str,
    calls: &mut Vec<Call>,
) -> Option<Reworded> {
    let schema = object([
        ("is_general", of("boolean")),
        ("question", of("string")),
        ("answer", of("string")),
    ]);
    let shown = model.prompt.show(asked, &[]);
    let input =
        inert_json(&json!({ "subject": shown.subject, "text": shown.text, "reply": reply }));
    let task = Task::new("entry", INSTRUCTIONS, &schema, TOKENS);
    let (reworded, made) = model
        .client
        .ask(&task, &input, |json| {
            serde_json::from_str::<Reworded>(json).ok()
        })
        .await;
    calls.extend(made);
    let reworded = reworded.ok()?;

    let source = Passage {
        place: String::new(),
        headings: String::new(),
        text: reply.into(),
        url: None,
    };
    let statement = Statement {
        quotes: vec![reply.into()],
        text: reworded.answer,
    };
    let written = Written::check(Language::ENGLISH, &[statement], &[], &[source], &[]);
    let (question, answer) = (
        one_line(&reworded.question, QUESTION_CHARS),
        written.answer(),
    );
    let is_sound = written.objection().is_none() && !question.is_empty() && !answer.is_empty();
    (is_sound || !reworded.is_general).then_some(Reworded {
        question,
        answer,
        ..reworded
    })
}
