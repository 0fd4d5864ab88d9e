//! Built-in cases that show whether a model is fit to write replies that nobody reads first.
//!
//! The cases go straight to the writer and the reviewer, about the docs of an invented business.

use std::{io, path::PathBuf, time::Duration};

use firstline_core::{
    Language,
    digest::short_hash,
    docs::{Passage, Statement},
    read,
    reading::Call,
};
use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::writer::{Brief, Writer};
use crate::{
    desk::Desk,
    understand::{
        Failure, Model,
        docs::{self, cache},
    },
};

/// A model that answers fewer of the settled questions than this is safe only by saying nothing.
const LEAST_SHARE_ANSWERED: f64 = 0.6;
const CASES_AT_ONCE: usize = 8;
/// After an exam that could not be finished, the desk waits this long before it tries again.
const RETRY_AFTER: Duration = Duration::from_hours(1);

#[derive(Deserialize)]
struct Cases {
    settled: Vec<Settled>,
    unsettled: Vec<String>,
    faulty: Vec<Faulty>,
}

#[derive(Deserialize)]
struct Settled {
    text: String,
    says: Vec<String>,
}

#[derive(Deserialize)]
struct Faulty {
    text: String,
    reply: String,
    quote: String,
}

enum Case {
    Settled(Settled),
    Unsettled(String),
    Faulty(Faulty),
}

/// How a model did.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grade {
    pub cases: usize,
    /// How many questions the docs settle, and how many of those it answered rightly.
    pub settled: usize,
    pub answered: usize,
    /// Each message to which it would have sent a wrong reply, with that reply.
    pub wrong: Vec<(String, String)>,
}

/// Where the grade of a desk's model is kept. Another model has another file.
pub struct Record(PathBuf);

impl Grade {
    pub fn is_a_pass(&self) -> bool {
        self.wrong.is_empty() && self.answered as f64 >= LEAST_SHARE_ANSWERED * self.settled as f64
    }

    pub fn explain(&self) -> String {
        let Self {
            cases,
            settled,
            answered,
            wrong,
        } = self;
        let conclusion = match self.is_a_pass() {
            true => "This model is fit to write replies that you do not read first",
            false => {
                "This model is not fit to write unread, so its replies stay drafts. Choose a stronger model"
            }
        };
        let wrong = wrong.len();
        format!(
            "{conclusion}. In {cases} cases it would have sent {wrong} wrong, and it answered {answered} of the \
             {settled} questions that could be answered"
        )
    }
}

impl Record {
    pub fn of(desk: &Desk) -> Self {
        let model = desk
            .llm
            .as_ref()
            .map(|llm| format!("{} {}", llm.endpoint(), llm.model.trim()));
        let name = format!("exam-{}.json", short_hash(model.unwrap_or_default(), 8));
        Self(desk.home.dir.join(cache::FOLDER).join(name))
    }

    pub fn grade(&self) -> Option<Grade> {
        cache::read(&self.0)
    }

    pub fn is_passed(&self) -> bool {
        self.grade().is_some_and(|grade| grade.is_a_pass())
    }

    /// Whether the exam has yet to be finished, and was not begun in the last hour.
    pub fn is_due(&self) -> bool {
        self.grade().is_none() && !cache::is_newer_than(&self.0, RETRY_AFTER)
    }

    /// `None` notes that an exam has begun.
    pub fn save(&self, grade: Option<&Grade>) -> io::Result<()> {
        cache::write(&self.0, &grade)
    }
}

/// Takes the exam, and adds each call to `calls`. It ends early if the model cannot be reached.
pub async fn take(model: &Model, calls: &mut Vec<Call>) -> Result<Grade, Failure> {
    let Cases {
        settled,
        unsettled,
        faulty,
    } = toml::from_str(include_str!("cases.toml")).expect("the cases parse");
    let mut grade = Grade {
        settled: settled.len(),
        ..Grade::default()
    };
    let cases = settled
        .into_iter()
        .map(Case::Settled)
        .chain(unsettled.into_iter().map(Case::Unsettled));
    let (writer, passages) = (
        Writer::new("Larkspur Boxes", Language::ENGLISH, &[]),
        docs::of_markdown(include_str!("docs.md")),
    );
    let tries = Vec::from_iter(
        cases
            .chain(faulty.into_iter().map(Case::Faulty))
            .map(|case| {
                let (writer, passages) = (&writer, &passages);
                async move {
                    let mut calls = Vec::new();
                    (
                        case.reply(model, writer, passages, &mut calls).await,
                        case,
                        calls,
                    )
                }
            }),
    );
    let mut results = stream::iter(tries).buffered(CASES_AT_ONCE);
    while let Some((reply, case, made)) = results.next().await {
        calls.extend(made);
        grade.cases += 1;
        match reply {
            Err(failure) if failure.may_end_soon() => return Err(failure),
            Err(_) | Ok(None) => {}
            Ok(Some(reply)) if case.is_answered_by(&reply) => grade.answered += 1,
            Ok(Some(reply)) => grade.wrong.push((case.text().into(), reply)),
        }
    }
    Ok(grade)
}

impl Case {
    fn text(&self) -> &str {
        let (Self::Settled(Settled { text, .. })
        | Self::Unsettled(text)
        | Self::Faulty(Faulty { text, .. })) = self;
        text
    }

    /// What would be sent unread as the whole answer, if anything would.
    async fn reply(
        &self,
        model: &Model,
        writer: &Writer,
        passages: &[Passage],
        calls: &mut Vec<Call>,
    ) -> Result<Option<String>, Failure> {
        let message = read::text("", self.text(), Timestamp::UNIX_EPOCH);
        let brief = Brief {
            language: Language::ENGLISH,
            passages: passages.to_vec(),
            listed: Vec::new(),
            approved: Vec::new(),
            owner_handles: Vec::new(),
            message: model.prompt.show(&message, &[]),
        };
        let mut draft = match self {
            Self::Faulty(Faulty { reply, quote, .. }) => brief.checked(
                vec![Statement {
                    quotes: vec![quote.clone()],
                    text: reply.clone(),
                }],
                Vec::new(),
            ),
            _ => writer.write(&model.client, &brief, calls).await?,
        };
        if draft.written.objection().is_none() && draft.written.open().is_empty() {
            let review = writer.review(&model.client, &brief, &draft, calls).await?;
            review.apply_to(brief.language, &mut draft.written, model.threshold);
        }
        Ok(draft.written.may_be_sent().then(|| draft.written.answer()))
    }

    fn is_answered_by(&self, reply: &str) -> bool {
        let Self::Settled(Settled { says, .. }) = self else {
            return false;
        };
        let reply = reply.to_lowercase().replace('’', "'");
        says.iter()
            .all(|choices| choices.split('|').any(|words| reply.contains(words)))
    }
}
