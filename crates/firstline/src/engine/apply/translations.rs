//! Changes `answers.md` together with what the ledger remembers of its translations.
//!
//! The file is read and replaced in the desk's turn, so that two changes cannot undo each other.

use std::path::Path;

use anyhow::Result;
use firstline_core::{
    Event, Language, Rules, Thread,
    answers::{Added, Approval, Change},
    judgement,
};

use crate::{
    desk::list_file::ListFile,
    store::{JobKind, Tx},
};

/// Has a job add the new translations that `event` sends, so that they are committed with the reply.
pub fn note_approval(tx: &mut Tx, rules: &Rules, thread: &Thread, event: &Event) -> Result<()> {
    let approved = judgement::approved_translations(rules, thread, event, tx.now);
    if approved.is_empty() {
        return Ok(());
    }
    let mut all = tx.translations_to_add()?;
    all.extend(approved.into_iter().map(|it| (it, tx.now)));
    tx.set_translations_to_add(&all)?;
    tx.schedule(JobKind::AddTranslations, thread.id, tx.now)
}

/// The list as it is on disk, with the translations that wait.
pub fn read_list(tx: &mut Tx, dir: &Path) -> Result<ListFile> {
    let mut file = ListFile::read(dir)?;
    tx.mark_translations(&mut file.answers)?;
    Ok(file)
}

/// Saves `changes`. The translations that are `confirmed` wait no longer, though their words are the same.
pub fn save(
    tx: &mut Tx,
    file: &ListFile,
    changes: &[Change],
    confirmed: &[(String, Language)],
) -> Result<()> {
    if changes.is_empty() && confirmed.is_empty() {
        return Ok(());
    }
    // No run may have seen the old answers yet.
    tx.take_in_translations(&mut file.answers.clone(), &[])?;
    // The file is replaced even if it stays the same, which makes every process look at the ledger again.
    let mut saved = file.replace(changes)?;
    tx.take_in_translations(&mut saved, confirmed)
}

/// Adds translations in one write. To add one again changes nothing.
pub fn approve(tx: &mut Tx, dir: &Path, approvals: &[Approval]) -> Result<Vec<Added>> {
    let file = read_list(tx, dir)?;
    let (changes, added) = file.answers.with_approved(approvals);
    let new = approvals
        .iter()
        .zip(&added)
        .filter(|(_, added)| **added == Added::Yes);
    let confirmed = Vec::from_iter(new.map(|(it, _)| (it.label.clone(), it.language)));
    save(tx, &file, &changes, &confirmed)?;
    Ok(added)
}
