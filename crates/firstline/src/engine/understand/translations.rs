//! The part of understanding that drafts a translation, for entries that lack the sender's language.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use firstline_core::{
    Language, Message, Rules, ThreadId,
    answers::{Entry, Version},
    reading::By,
};
use futures_util::future::join_all;

use crate::{
    engine::runtime::Connections,
    store::Tx,
    understand::{Model, Understood},
};

/// The language in which a thread's sender last wrote. A list without translations has no use for it.
pub fn known_language(tx: &mut Tx, rules: &Rules, thread: ThreadId) -> Result<Option<Language>> {
    if rules.answers.translations().next().is_none() {
        return Ok(None);
    }
    Ok(tx.thread(thread)?.and_then(|thread| thread.language))
}

/// Whether words alone lead `message` to an entry whose translation the model may have to draft.
pub fn may_need_the_model(connections: &Connections, message: &Message) -> bool {
    let (rules, understander) = (&connections.desk.rules, &connections.understander);
    let lacks_one = |entry: &&Entry| {
        let mut languages = entry
            .translations
            .keys()
            .chain(entry.question_languages.values());
        languages.any(|it| *it != rules.language && entry.in_language(*it).is_none())
    };
    let mut lacking = rules.answers.entries.iter().filter(lacks_one).peekable();
    if understander.model().is_none() || lacking.peek().is_none() {
        return false;
    }
    let by_words = catch_unwind(AssertUnwindSafe(|| understander.by_words(message)));
    by_words.is_ok_and(|reading| lacking.any(|entry| reading.entries.contains(&entry.label)))
}

/// Adds the drafts to a reading whose entries answer all of its message. Without them it is handed over all the same.
pub async fn draft(rules: &Rules, model: &Model, understood: &mut Understood) {
    let reading = &understood.reading;
    // Any confidence says that the entries may be the whole answer.
    let is_answered = reading.covered || reading.by == By::Llm && reading.confidence > 0.0;
    let Version::Untranslated(language) =
        Version::of(rules, reading, reading.language, &reading.entries)
    else {
        return;
    };
    if !is_answered || !reading.fences.is_empty() || understood.failure.is_some() {
        return;
    }
    let lacking = rules
        .answers
        .lacking(language)
        .filter(|entry| reading.entries.contains(&entry.label));
    let drafts = Vec::from_iter(lacking.map(|entry| async move {
        let mut calls = Vec::new();
        let drafted = model
            .draft_translation(entry, language, rules.language, &mut calls)
            .await;
        (drafted, calls)
    }));
    for (drafted, calls) in join_all(drafts).await {
        understood.calls.extend(calls);
        match drafted {
            Ok(drafted) => understood.reading.drafted.push(drafted),
            Err(failure) => {
                tracing::warn!("{}: a translation was not drafted: {failure}", rules.name)
            }
        }
    }
}
