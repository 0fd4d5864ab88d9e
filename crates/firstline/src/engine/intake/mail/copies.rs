//! Keeps two ledgers from answering one mailbox.
//!
//! A copy cannot tell whether its original still runs, so it waits for `resume`, which is all that a moved desk needs.
//! Any ledger that finds another's replies in Sent pauses too.

use std::sync::atomic::Ordering;

use anyhow::Result;
use firstline_core::{Phrase, message::Automatic, phrase, read::Mail, say};

use super::sent;
use crate::{
    desk::Desk,
    engine::{
        apply::restored,
        runtime::{FileRecord, RunningDesk, alarm::words, file_identity},
    },
    store::{Memo, Tx},
};

const ANOTHER_LEDGER: &str = "Sent holds recent automated replies that this ledger does not know. Another firstline \
    may be working this mailbox, or the ledger was lost or restored. Make sure of that, then run `firstline resume`.";
const IN_DOUBT: Phrase = phrase!("stored-from-a-copy");

/// Whether the desk is a copy that nobody has resumed. The owner is told of that once.
pub async fn awaits_resume(running: &RunningDesk) -> Result<bool> {
    if !running.may_be_a_copy.load(Ordering::Relaxed) {
        return Ok(false);
    }
    let look = |tx: &mut Tx| Ok((as_copy(tx)?.is_some(), tx.paused()?.is_some()));
    let (is_copy, was_paused) = running.ledger.read(look).await?;
    if !is_copy {
        running.may_be_a_copy.store(false, Ordering::Relaxed);
        return Ok(false);
    }
    if !was_paused {
        // What the original has done must be known before this one does anything.
        let connections = running.connections();
        sent::sync_since(running, &connections, running.now()).await?;
    }
    let language = running.desk().rules.language;
    let settle = move |tx: &mut Tx| {
        let (Some(mut record), paused) = (as_copy(tx)?, tx.paused()?) else {
            return Ok(false);
        };
        if paused.is_none() && !was_paused {
            record.is_copy = false;
            tx.set_memo(Memo::Whereabouts, &record)?;
            return Ok(false);
        }
        if paused.as_deref() == Some(file_identity::COPIED) && !record.is_owner_told {
            let paragraphs = [
                say!(language, "alarm-copied"),
                say!(language, "alarm-copied-advice"),
            ];
            tx.add_notice(None, &words::paused(language, &paragraphs.join("\n\n")))?;
            record.is_owner_told = true;
            tx.set_memo(Memo::Whereabouts, &record)?;
        }
        Ok(true)
    };
    running.ledger.write(settle).await
}

fn as_copy(tx: &mut Tx) -> Result<Option<FileRecord>> {
    Ok(tx
        .memo::<FileRecord>(Memo::Whereabouts)?
        .filter(|record| record.is_copy))
}

/// Sent holds a mail that firstline wrote, and this ledger did not.
pub fn found_mail_of_another(tx: &mut Tx, desk: &Desk, mail: &Mail) -> Result<()> {
    let (language, paused) = (desk.rules.language, tx.paused()?);
    if as_copy(tx)?.is_some() {
        // The original went on working, so this is now no better than a backup.
        restored::mark_pending_unsure(tx, language, &IN_DOUBT.to_string())?;
        tx.set_paused(paused.as_deref())?;
    }
    let is_reply = mail.message.automatic == Some(Automatic::AutoReply) && mail.from_us;
    let is_recent = tx.now.duration_since(mail.message.at) < desk.rules.limits.stale_after();
    // Beside a new ledger, the desk that wrote an older reply may only have had a quiet week.
    if is_reply && paused.is_none() && (is_recent || !tx.has_ever_replied()?) {
        tx.set_paused(Some(ANOTHER_LEDGER))?;
        let why = say!(language, "alarm-another-ledger");
        tx.add_notice(None, &words::paused(language, &why))?;
    }
    Ok(())
}
