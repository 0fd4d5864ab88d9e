//! Makes a backup or a copy safe to run: its original went on working, so whatever was pending may have been done.

use anyhow::Result;
use firstline_core::{Event, Language, Notice, calls::Ending, say, sending::Next};

use super::replies;
use crate::store::{OutboxKind, PendingEvent, Tx};

pub fn mark_pending_unsure(tx: &mut Tx, language: Language, why: &str) -> Result<()> {
    withdraw_verdicts(tx, language, why)?;
    for reply in tx.open_ids(OutboxKind::Reply, None)? {
        replies::settle_for_later(tx, reply, &Next::Unsure { why: why.into() })?;
    }
    for thread in tx.calling_threads()? {
        tx.append_for_later(
            thread.id,
            &Event::Called(Ending::Unsure { why: why.into() }),
        )?;
    }
    tx.pause_as_restored()
}

/// Drops the verdicts that wait behind a message that is being read, since what they send would pass the pause.
fn withdraw_verdicts(tx: &mut Tx, language: Language, why: &str) -> Result<()> {
    for PendingEvent { thread, id, event } in tx.pending_events()? {
        match event {
            Event::Verdict(verdict) if verdict.may_send() => {
                tx.replace_event(id, &Event::Withdrawn)?;
                let detail = say!(language, "alarm-verdict-dropped", thread = thread);
                let notice = Notice::alarm(&say!(language, "alarm-verdict-unsure"), &detail);
                tx.add_notice(
                    None,
                    &Notice {
                        is_alarm: false,
                        ..notice
                    },
                )?;
            }
            Event::Called(Ending::Done) => {
                tx.replace_event(id, &Event::Called(Ending::Unsure { why: why.into() }))?;
            }
            _ => {}
        }
    }
    Ok(())
}
