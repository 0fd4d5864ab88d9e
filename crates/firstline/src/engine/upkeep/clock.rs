//! A clock that is set back must not make work wait, since a retry of an urgent notice may be among it.
//! One that is set ahead must not erase words before their time.

use anyhow::Result;
use firstline_core::clock::{SLIGHT, latest_believed};
use futures_util::future::try_join_all;
use jiff::{SignedDuration, Timestamp};

use crate::{
    engine::runtime::{Alarm, Desks, Known},
    store::{Clock, JobKind, Tx},
};

pub const HEALTH_CHECK_EVERY: SignedDuration = SignedDuration::from_mins(5);
/// A health check that is later than this suggests a wrong clock, which is doubted for a while.
const LEAP: SignedDuration = SignedDuration::from_hours(180 * 24);
const DOUBTED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// Whether words may be erased by this clock, in the health check that was due at `due_at`.
pub fn is_believed(tx: &mut Tx, due_at: Timestamp) -> Result<bool> {
    if tx.now.duration_since(due_at) > LEAP {
        let leap = Known::ClockLeapt {
            from: due_at,
            to: tx.now,
        };
        // Each leap has a week of its own.
        Alarm::CLOCK.clear(tx)?;
        Alarm::CLOCK.raise(tx, leap)?;
        return Ok(false);
    }
    let Some(since) = tx
        .alarm_state(Alarm::CLOCK.name)?
        .and_then(|trouble| trouble.since)
    else {
        return Ok(true);
    };
    let is_over = tx.now.duration_since(since).abs() >= DOUBTED_FOR;
    if is_over {
        Alarm::CLOCK.clear(tx)?;
    }
    Ok(is_over)
}

/// Finds a clock that was set back between runs. The next health check is never further off than its interval, and no work was made in the future.
pub fn check(tx: &mut Tx) -> Result<()> {
    if tx.has_job_after(JobKind::HealthCheck, tx.now + HEALTH_CHECK_EVERY + SLIGHT)?
        || tx.has_work_made_after(tx.now + SLIGHT)?
    {
        set_back(tx)
    } else {
        tx.correct_times()
    }
}

fn set_back(tx: &mut Tx) -> Result<()> {
    // The leap that this alarm was about has been undone.
    if tx
        .alarm_state(Alarm::CLOCK.name)?
        .and_then(|trouble| trouble.since)
        > Some(latest_believed(tx.now))
    {
        Alarm::CLOCK.clear(tx)?;
    }
    tx.correct_times()?;
    tx.correct_sends_and_links()?;
    tx.make_all_due()
}

/// Finds a clock that is set back during a run.
pub struct ClockWatch {
    clock: Clock,
    latest: Timestamp,
}

impl ClockWatch {
    pub fn new(clock: Clock) -> Self {
        Self {
            latest: clock(),
            clock,
        }
    }

    /// Corrects every desk's times if the clock went back. If a ledger fails, the next call tries again.
    pub async fn check(&mut self, desks: &Desks) {
        let now = (self.clock)();
        let running_desks = if now + SLIGHT < self.latest {
            desks.all()
        } else {
            Vec::new()
        };
        if try_join_all(
            running_desks
                .iter()
                .map(|running| running.ledger.write(set_back)),
        )
        .await
        .is_ok()
        {
            self.latest = now;
        }
    }
}
