//! A regular look for trouble that makes no job fail.

use std::{path::Path, time::Duration};

use anyhow::Result;

use jiff::SignedDuration;
use tokio::{task::spawn_blocking, time::timeout};

use super::{clock, erase, reminders, retirement};
use crate::{
    desk::{Desk, StoreAddress},
    engine::{
        intake::{chat::login, mail::sent},
        runtime::{Alarm, Known, RunningDesk, alarm},
    },
    store::{Job, JobKind, Subject, Tx},
};

/// How long before its end a token raises an alarm. By then every refresh has failed for at least two days.
const TOKEN_WARNING: SignedDuration = SignedDuration::from_hours(5 * 24);
/// How long the alarm about a notice that was given up stands. It outlasts a weekend.
const UNCONFIRMED_FOR: SignedDuration = SignedDuration::from_hours(3 * 24);
const CHAT_TIMEOUT: Duration = Duration::from_secs(10);
/// The fallback rate of this many incidents is set against that of up to ten times as many before them.
const RECENT_INCIDENTS: u32 = 20;
/// Rises, in percentage points, that raise the alarm and that end it.
const FALLBACK_RISE: (usize, usize) = (25, 10);

pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    let connections = running.connections();
    let desk = connections.desk.clone();
    let free = spawn_blocking(move || free_mib(&desk)).await?;
    let desk = connections.desk.clone();
    let mut may_remind = !running
        .ledger
        .read(move |tx| reminders::due(tx, &desk))
        .await?
        .is_empty();
    // A person may have answered while the desk was not running.
    if may_remind {
        if let Some(instagram) = &connections.instagram {
            timeout(CHAT_TIMEOUT, instagram.caught_up.cancelled())
                .await
                .ok();
        }
        may_remind = sent::sync_since(running, &connections, job.due_at)
            .await
            .is_ok();
    }
    erase::erase_old(&connections.desk, &running.ledger, job.due_at).await?;
    let desk = connections.desk.clone();
    let look = move |tx: &mut Tx| {
        if may_remind {
            reminders::queue_due(tx, &desk)?;
        }
        reminders::note_unattended(tx)?;
        if let Some(free) = free {
            note_disk(tx, free, desk.watchdog.min_free_mib.into())?;
        }
        note_unsure(tx, &desk)?;
        note_unconfirmed(tx)?;
        if desk.instagram.is_some() {
            note_token(tx)?;
        }
        if !desk.map.teams.is_empty() {
            note_fallbacks(tx)?;
        }
        retirement::plan(tx, &desk)?;
        alarm::follow_up(tx)?;
        tx.schedule(
            JobKind::HealthCheck,
            Subject::DESK,
            tx.now + clock::HEALTH_CHECK_EVERY,
        )?;
        tx.finish(job)
    };
    running.ledger.write(look).await
}

fn note_disk(tx: &mut Tx, free: u64, least: u64) -> Result<()> {
    match free {
        _ if free < least => Alarm::DISK
            .raise(tx, Known::FreeSpace { mib: free })
            .map(drop),
        // A disk that hovers at the mark is not mended.
        _ if free < least + least / 4 => Ok(()),
        _ => Alarm::DISK.clear(tx),
    }
}

fn note_unsure(tx: &mut Tx, desk: &Desk) -> Result<()> {
    let threads = tx.health(&desk.rules)?.unsure;
    Alarm::UNSURE.set(
        tx,
        (!threads.is_empty()).then_some(Known::InThreads(threads)),
    )
}

fn note_unconfirmed(tx: &mut Tx) -> Result<()> {
    let given_up = tx.given_up_since(tx.now - UNCONFIRMED_FOR)?;
    let threads = Vec::from_iter(given_up.iter().flatten().copied());
    let cause = match threads.is_empty() {
        true => Known::AboutTheDesk,
        false => Known::InThreads(threads),
    };
    Alarm::UNCONFIRMED.set(tx, (!given_up.is_empty()).then_some(cause))
}

fn note_token(tx: &mut Tx) -> Result<()> {
    // A token that has died is no all-clear, and has an alarm of its own.
    let Some(login) = login::login(tx)? else {
        return Ok(());
    };
    let soon = login.expires_at.filter(|at| *at <= tx.now + TOKEN_WARNING);
    Alarm::TOKEN.set(tx, soon.map(|at| Known::TokenEnds { at }))
}

fn note_fallbacks(tx: &mut Tx) -> Result<()> {
    let all = tx.last_fell_back(RECENT_INCIDENTS * 11)?;
    let split = all.split_at_checked(RECENT_INCIDENTS as usize);
    let Some((recent, before)) = split.filter(|(recent, before)| before.len() >= recent.len())
    else {
        return Ok(());
    };
    let percent =
        |some: &[bool]| 100 * some.iter().filter(|fell_back| **fell_back).count() / some.len();
    let (recent, before) = (percent(recent), percent(before));
    if recent >= before + FALLBACK_RISE.0 {
        let cause = Known::Fallbacks {
            percent: recent,
            of: RECENT_INCIDENTS,
            before,
        };
        Alarm::FALLBACKS.raise(tx, cause)?;
    } else if recent <= before + FALLBACK_RISE.1 {
        Alarm::FALLBACKS.clear(tx)?;
    }
    Ok(())
}

/// The free space where the ledger is, or the desk if that is on a server.
fn free_mib(desk: &Desk) -> Option<u64> {
    let path = if let StoreAddress::Sqlite(path) = &desk.store {
        path
    } else {
        &desk.home.dir
    };
    free_bytes(path).map(|bytes| bytes >> 20)
}

#[cfg(unix)]
fn free_bytes(path: &Path) -> Option<u64> {
    rustix::fs::statvfs(path)
        .ok()
        .map(|disk| disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_: &Path) -> Option<u64> {
    None
}
