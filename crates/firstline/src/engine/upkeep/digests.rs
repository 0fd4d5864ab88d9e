//! Queues a digest when the first of its parts is due.

use std::time::Duration;

use anyhow::Result;

use crate::{
    engine::{apply::handovers, runtime::RunningDesk},
    store::{DigestKind, Job, JobKind, Subject, Tx},
};

/// Mail that came together is told together, so a digest waits so often, and so long, for the rest to be decided.
const PATIENCE: (u32, Duration) = (100, Duration::from_millis(50));

pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    let is_pressing = job.kind == JobKind::PressingDigest;
    let kind = if is_pressing {
        DigestKind::Pressing
    } else {
        DigestKind::Routine
    };
    for _ in 0..PATIENCE.0 {
        if is_pressing || !running.ledger.read(|tx| tx.is_deciding()).await? {
            break;
        }
        tokio::time::sleep(PATIENCE.1).await;
    }

    let language = running.desk().rules.language;
    let gather = move |tx: &mut Tx| {
        let now = tx.now;
        tx.finish(job)?;
        match tx.digest_due(kind)? {
            Some(at) if at > now => tx.schedule(job.kind, Subject::DESK, at),
            Some(_) => {
                tx.change_pace(|pace| pace.note_mail(is_pressing, now))?;
                handovers::gather(tx, language, kind)
            }
            None => Ok(()),
        }
    };
    running.ledger.write(gather).await
}

/// Lets pressing news leave before a run ends, since nobody knows when the next begins. Returns whether there is any.
pub async fn hurry(running: &RunningDesk) -> Result<bool> {
    let ledger = &running.ledger;
    Ok(ledger
        .read(|tx| tx.has_jobs(JobKind::PressingDigest))
        .await?
        && ledger.write(|tx| tx.hurry_pressing_parts()).await?)
}
