//! Approved writes to the owner's API, and how a second request for the same thing finds the first.

use anyhow::Result;
use firstline_core::{Person, Phrase, Thread, ThreadId, calls::Write};
use jiff::Timestamp;

use crate::store::{JobKind, Tx};

pub fn queue(tx: &mut Tx, thread: &Thread) -> Result<()> {
    // One that may yet fail must not hide an earlier one.
    if let Some(pending) = &thread.calls.pending_write
        && earlier(tx, &pending.write)?.is_none()
    {
        remember(tx, &pending.write, thread.id)?;
    }
    tx.schedule(JobKind::Write, thread.id, tx.now)
}

/// Lets the same write find `thread` from now on.
pub fn remember(tx: &mut Tx, write: &Write, thread: ThreadId) -> Result<()> {
    for name in &write.names() {
        tx.link(&Person::default(), name, thread)?;
    }
    Ok(())
}

/// The thread in which a write like `write` was approved and did not fail, when that was, and what became of it.
pub fn earlier(tx: &mut Tx, write: &Write) -> Result<Option<(ThreadId, Timestamp, Phrase)>> {
    for name in write.names() {
        if let Some(thread) = tx.thread_named(&Person::default(), &name)?
            && let Some((at, fate)) = thread.calls.earlier(write)
        {
            return Ok(Some((thread.id, at, fate)));
        }
    }
    Ok(None)
}
