//! Tells the owner that the desk's language model will be switched off, while there is time to name another.

use anyhow::Result;
use jiff::SignedDuration;
use sha2::{Digest, Sha256};

use crate::{
    desk::Desk,
    engine::runtime::{Alarm, Known, RunningDesk},
    store::{Job, JobKind, Subject, Tx},
    understand::Retirement,
};

const LOOK_EVERY: SignedDuration = SignedDuration::from_hours(24);

/// Schedules the check. The job is named after the model, so a model that is newly chosen is looked up at once.
pub fn plan(tx: &mut Tx, desk: &Desk) -> Result<()> {
    let subject = desk.llm.as_ref().map(|llm| {
        let [a, b, c, d, ..]: [u8; 32] =
            Sha256::digest(format!("{} {}", llm.url, llm.model)).into();
        i64::from(u32::from_be_bytes([a, b, c, d]))
    });
    if tx.cancel_others(JobKind::Retirement, subject)? {
        Alarm::RETIREMENT.clear(tx)?;
    }
    match subject {
        Some(subject) if !tx.has_jobs(JobKind::Retirement)? => tx.schedule(
            JobKind::Retirement,
            Subject {
                number: subject,
                thread: None,
            },
            tx.now,
        ),
        _ => Ok(()),
    }
}

pub async fn check(running: &RunningDesk, job: Job) -> Result<()> {
    let connections = running.connections();
    let today = connections
        .desk
        .rules
        .timezone
        .to_datetime(running.now())
        .date();
    let retirement = match connections.understander.model() {
        Some(model) => model.retirement(today).await,
        None => Retirement::NotAnnounced,
    };
    let note = move |tx: &mut Tx| {
        match retirement {
            Retirement::Announced(on, why) => {
                // Another model that is ending too, or a day that has come, is news.
                if tx
                    .alarm_state(Alarm::RETIREMENT.name)?
                    .is_some_and(|known| !known.detail.ends_with(&why))
                {
                    tx.set_all_clear_told(Alarm::RETIREMENT.name)?;
                }
                Alarm::RETIREMENT.raise(tx, Known::ModelEnds { on }.with_detail(&why))?;
            }
            Retirement::NotAnnounced => Alarm::RETIREMENT.clear(tx)?,
            Retirement::Unknown => {}
        }
        tx.release(job, tx.now + LOOK_EVERY, 0)
    };
    running.ledger.write(note).await
}
