//! A message that kills the process while it is understood or decided holds up no other.
//!
//! After one death, its job runs alone. If the process dies again while it is busy with the message, that is handed
//! over on its words alone. A death while it waits, for the model or for another thread, counts only the second time.

use anyhow::{Result, bail};
use firstline_core::{Event, EventId, Message, Phrase, ThreadId, phrase};

use crate::{
    engine::runtime::{CrashMarker, Panicked, RunningDesk},
    store::{Job, JobKind, Tx},
};

const CRASHED: Phrase = phrase!("stored-crashed-understanding");
/// With no crash marker, the message is blamed after this many deaths or failures.
const FAILURES_UNSEEN: u32 = 3;

/// Works a job whose last run did not end well.
pub async fn work_alone(running: &RunningDesk, job: Job) -> Result<()> {
    let _alone = running
        .suspects
        .turn(job.kind == JobKind::UnderstandWithModel)
        .await;
    let begin = move |tx: &mut Tx| {
        tx.count_failure_ahead(job)?;
        Ok(next_message(tx, job.thread())?.map_or(EventId::MIN, |(event, _)| event))
    };
    let event = running.ledger.write(begin).await?;
    let step = if job.kind == JobKind::UnderstandWithModel {
        "consulting"
    } else {
        "considering"
    };
    let worked = match CrashMarker::of(&running.dir, &format!("{step}-{event}")) {
        CrashMarker::SawACrash => Err(Panicked.into()),
        CrashMarker::Absent if job.failures.is_multiple_of(FAILURES_UNSEEN) => Err(Panicked.into()),
        marker if job.failures == 1 => super::work_watched(running, job, marker).await,
        marker => {
            let _throughout = marker.watch();
            super::work_watched(running, job, CrashMarker::Absent).await
        }
    };
    match worked {
        Err(error) if error.is::<Panicked>() => {
            running.ledger.write(move |tx| blame(tx, job)).await
        }
        worked => worked,
    }
}

/// Marks the message as unreadable, which keeps it from every model. If that was not enough, its words go too.
fn blame(tx: &mut Tx, job: Job) -> Result<()> {
    tx.require_lease(job)?;
    // Its thread waits for a person already, who can do without a new draft.
    if let Some((event, Event::Redraft(_))) = tx.next_pending(job.thread())? {
        tx.set_pending(event, false)?;
        return tx.release(job, tx.now, 1);
    }
    let Some((event, message)) = next_message(tx, job.thread())? else {
        bail!(CRASHED)
    };
    let harmless = match message.unreadable.as_deref() {
        Some(why) if why == CRASHED.to_string() => Message {
            subject: String::new(),
            text: String::new(),
            ..message.clone()
        },
        _ => Message {
            unreadable: Some(CRASHED.to_string()),
            ..message.clone()
        },
    };
    if harmless == message {
        bail!(CRASHED);
    }
    tx.replace_event(event, &Event::Message(harmless))?;
    // It is still a suspect.
    tx.release(job, tx.now, 1)
}

fn next_message(tx: &mut Tx, thread: ThreadId) -> Result<Option<(EventId, Message)>> {
    Ok(tx
        .pending_after(thread, EventId::MIN)?
        .into_iter()
        .find_map(|(id, event)| match event {
            Event::Message(message) => Some((id, message)),
            _ => None,
        }))
}
