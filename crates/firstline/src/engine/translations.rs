//! The list's translations as the questionnaire and the command line see, draft and approve them.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use firstline_core::{
    Language, Rules,
    answers::{Drafted, Entry},
    language::Phrase,
    phrase,
};
use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};

pub use super::apply::translations::{approve, read_list, save};
use super::runtime::{Setup, ledger};
use crate::{desk::Desk, store::Ledger, understand::Model};

/// More at once would keep customers waiting for the model.
const MOST_AT_ONCE: usize = 8;

#[derive(Debug, Clone)]
pub struct Undrafted {
    pub label: String,
    pub why: Phrase,
}

/// Marks the translations that wait, for a command that loads the files itself. It makes no ledger where there is none.
pub async fn recall(desk: &mut Desk) -> Result<()> {
    if desk.rules.answers.translations().next().is_none() || !ledger::exists(desk) {
        return Ok(());
    }
    let mut answers = desk.rules.answers.clone();
    let ledger = ledger::open_ledger(desk, &Setup::default()).await?;
    let marked = ledger.read(move |tx| tx.mark_translations(&mut answers).map(|()| answers));
    desk.rules.hold_back(marked.await?);
    Ok(())
}

/// Drafts each of `entries` in `language`, within the day's limits. `progress` is told how many are done.
pub async fn draft_all(
    ledger: &Ledger,
    rules: &Rules,
    model: &Model,
    entries: &[Entry],
    language: Language,
    progress: impl Fn(usize) + Sync,
) -> Result<Vec<Result<Drafted, Undrafted>>> {
    let (shared, done) = (&std::sync::Arc::new(rules.clone()), &AtomicUsize::new(0));
    let progress = &progress;
    let drafts = Vec::from_iter(entries.iter().map(|entry| {
        async move {
            let (rules, mut calls) = (shared.clone(), Vec::new());
            let drafted = if ledger.write(move |tx| tx.reserve_call(&rules)).await? {
                let drafted = model
                    .draft_translation(entry, language, shared.language, &mut calls)
                    .await;
                let rules = shared.clone();
                ledger
                    .write(move |tx| tx.record_calls(&rules, None, &calls))
                    .await?;
                drafted.map_err(|failure| {
                    tracing::warn!("`{}` was not translated: {failure}", entry.label);
                    phrase!("translation-model-failed")
                })
            } else {
                Err(phrase!("translation-over-the-limit"))
            };
            progress(done.fetch_add(1, Ordering::Relaxed) + 1);
            let label = entry.label.clone();
            Ok(drafted.map_err(|why| Undrafted { label, why }))
        }
        .boxed()
    }));
    let at_once = model.concurrency().clamp(1, MOST_AT_ONCE);
    stream::iter(drafts).buffered(at_once).try_collect().await
}
