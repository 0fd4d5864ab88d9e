//! `connect instagram --ice-breakers`: offers new customers some of the list's questions.

use anyhow::{Context, Result, bail};
use firstline_core::{
    answers::{Entry, label_key},
    read,
    words::Words,
};
use jiff::Timestamp;
use serde_json::json;

use crate::{
    cli::{run, term},
    connect::instagram::Api,
    desk::Desk,
    engine::intake::chat::login,
};

/// Meta allows no more.
const MOST: usize = 4;
/// Meta states no limit, but a longer question does not fit its button.
const MOST_CHARS: usize = 80;

pub async fn set(desk: &Desk, headings: &[String], as_json: bool) -> Result<()> {
    let Some(settings) = &desk.instagram else {
        bail_usage!("desk.toml has no [instagram]");
    };
    let questions = questions(desk, headings)?;
    let given = settings
        .token
        .as_ref()
        .map(|it| desk.home.reveal(it))
        .transpose()?;
    let ledger = run::ledger(desk).await?;
    let Some(token) = ledger
        .read(move |tx| login::current_token(tx, given))
        .await?
    else {
        bail!(
            "the account is not connected yet. Run `firstline connect instagram`, and try again once the owner has used the link"
        );
    };
    let api = Api::new(settings);
    api.set_ice_breakers(&token, &questions)
        .await
        .context("the ice breakers were not set")?;

    if as_json {
        return term::json(&json!({ "ice_breakers": questions }));
    }
    term::say("New customers are now offered these questions, in Instagram's phone app:")?;
    questions
        .iter()
        .try_for_each(|question| term::say(format_args!("  {question}")))
}

fn questions<'a>(desk: &'a Desk, headings: &[String]) -> Result<Vec<&'a str>> {
    let (entries, words) = (&desk.rules.answers.entries, Words::new(&desk.rules.answers));
    // A tap must get its entry with no model, and no further words from the customer.
    let question_of = |entry: &'a Entry| {
        let is_answered = |question: &&String| {
            let reading = words.read(&read::text("", question, Timestamp::UNIX_EPOCH));
            let is_plain = reading.fences.is_empty() && reading.small_talk.is_none();
            is_plain && reading.covered && reading.entries == [entry.label.as_str()]
        };
        let all = entry.questions.iter();
        let mut short = all.filter(|it| entry.call.is_none() && it.chars().count() <= MOST_CHARS);
        short.find(is_answered).map(String::as_str)
    };
    if headings.len() > MOST {
        bail_usage!("Instagram shows at most {MOST} ice breakers");
    }
    let mut questions = Vec::new();
    for heading in headings {
        let Some(entry) = entries
            .iter()
            .find(|it| label_key(&it.label) == label_key(heading))
        else {
            bail_usage!("answers.md has no entry called `{heading}`");
        };
        let Some(question) = question_of(entry) else {
            bail_usage!(
                "`{heading}` cannot be an ice breaker. It needs a question of at most {MOST_CHARS} characters that is no greeting and touches no fence, and it must have no `Call:`"
            );
        };
        questions.extend((!questions.contains(&question)).then_some(question));
    }
    if headings.is_empty() {
        questions.extend(entries.iter().filter_map(question_of).take(MOST));
    }
    if questions.is_empty() {
        bail_usage!(
            "answers.md has no question that could be an ice breaker. Write some answers first"
        );
    }
    Ok(questions)
}
