//! Writes into `answers.md` the translations that the owner approved by sending them.
//!
//! A crash after the write brings the job back, which then finds them there.

use anyhow::Result;
use firstline_core::{Notice, answers::Approval, notice::Block, say};
use jiff::SignedDuration;

use crate::{
    desk::Desk,
    engine::{apply::translations, runtime::RunningDesk},
    store::{Job, Tx},
};

/// Somebody may be saving the file, or mending a mistake in it.
const TRY_AGAIN_AFTER: SignedDuration = SignedDuration::from_mins(1);
const GIVE_UP_AFTER: SignedDuration = SignedDuration::from_hours(1);

pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    let desk = running.desk();
    running.ledger.write(move |tx| add(tx, &desk, job)).await
}

fn add(tx: &mut Tx, desk: &Desk, job: Job) -> Result<()> {
    let (approvals, times): (Vec<_>, Vec<_>) = tx.translations_to_add()?.into_iter().unzip();
    let Some(newest) = times.into_iter().max() else {
        return tx.finish(job);
    };
    if let Err(error) = translations::approve(tx, &desk.home.dir, &approvals) {
        tracing::warn!(
            "{}: a translation was not added: {error:#}",
            desk.rules.name
        );
        if tx.now.duration_since(newest) < GIVE_UP_AFTER {
            return tx.release(job, tx.now + TRY_AGAIN_AFTER, 0);
        }
        tx.add_notice(None, &not_added(desk, &approvals, &format!("{error:#}")))?;
    }
    tx.set_translations_to_add(&[])?;
    tx.finish(job)
}

fn not_added(desk: &Desk, approvals: &[Approval], error: &str) -> Notice {
    let language = desk.rules.language;
    let mut blocks = vec![Block::Text(say!(language, "translation-not-added"))];
    blocks.extend(approvals.iter().map(|it| Block::quote(&it.label, &it.text)));
    blocks.push(Block::row(
        &say!(language, "translation-technical-detail"),
        error,
    ));
    Notice {
        thread: None,
        urgent: false,
        is_alarm: false,
        title: say!(
            language,
            "translation-not-added-title",
            desk = &desk.rules.name
        ),
        blocks,
    }
}
