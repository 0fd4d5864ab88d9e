//! One run of one job, and what happens when it fails.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use anyhow::{Error, Result, anyhow};
use firstline_core::ThreadId;
use futures_util::{FutureExt, future::BoxFuture};
use jiff::SignedDuration;
use tokio::{
    sync::{RwLock, RwLockReadGuard},
    time::sleep,
};

use super::{Alarm, Cause, RunningDesk, alarm};
use crate::store::{DeskId, Job, JobKind, Tx};

/// How soon the ledger is tried again, when a job's failure could not be recorded.
const LEDGER_RETRY: Duration = Duration::from_secs(1);

/// The table of all kinds of job, which is in `engine/jobs.rs`.
pub type JobTable = fn(JobKind) -> JobSpec;

/// How one kind of job is run.
pub struct JobSpec {
    /// It gives the lease back itself, in the transaction that ends its work, unless it fails.
    pub handler: Handler,
    pub concurrency: Concurrency,
    /// The pause after a failure doubles up to this.
    pub longest_pause: SignedDuration,
    /// The alarm for a job that fails.
    pub alarm: Alarm,
}

pub type Handler = for<'a> fn(&'a JobRun) -> BoxFuture<'a, Result<()>>;

/// How many jobs of one kind a desk may run at once.
#[derive(Clone, Copy)]
pub enum Concurrency {
    Fixed(u32),
    AsTheModelAllows,
}

impl Concurrency {
    pub fn of(self, running: &RunningDesk) -> u32 {
        match self {
            Self::Fixed(concurrency) => concurrency,
            Self::AsTheModelAllows => running
                .connections()
                .understander
                .concurrency()
                .try_into()
                .unwrap_or(u32::MAX),
        }
    }
}

/// What a run works on, and when it ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Once,
    Forever,
    Thread(ThreadId),
}

/// The failure of a job that knows how long to wait at least.
#[derive(Debug, thiserror::Error)]
#[error("{why}")]
pub struct RetryLater {
    pub why: String,
    pub after: Option<SignedDuration>,
}

/// A job as it runs.
pub struct JobRun {
    pub running: Arc<RunningDesk>,
    pub job: Job,
    pub table: JobTable,
    pub mode: Mode,
    /// A lock that each send under way holds for reading. A stop takes it for writing, and so waits for them.
    pub(super) sends: Arc<RwLock<()>>,
}

/// A job that has run, and its problem if it failed.
pub struct JobEnd {
    pub desk: DeskId,
    pub job: Job,
    pub problem: Option<String>,
}

impl JobRun {
    /// Makes a stop wait until the guard is dropped. Once a stop has begun, this never returns.
    pub async fn delay_stop(&self) -> RwLockReadGuard<'_, ()> {
        self.sends.read().await
    }

    /// Runs the job's handler. Only a failure of the ledger is an error.
    pub(super) async fn run(self) -> Result<JobEnd> {
        let (ledger, spec) = (&self.running.ledger, (self.table)(self.job.kind));
        let ran = AssertUnwindSafe((spec.handler)(&self)).catch_unwind().await;
        let mut problem = None;
        match ran.unwrap_or_else(|_| Err(anyhow!("a step panicked"))) {
            Err(error) => problem = self.record_failure(&spec, &error).await?,
            // If this fails, the next success clears the alarm just as well.
            Ok(()) if self.job.failures > 0 => {
                _ = ledger.write(move |tx| spec.alarm.clear(tx)).await
            }
            Ok(()) => {}
        }
        Ok(JobEnd {
            desk: ledger.desk,
            job: self.job,
            problem,
        })
    }

    /// Gives the lease back with a later time. Returns the problem, unless the job has ended or is another's now.
    async fn record_failure(&self, spec: &JobSpec, error: &Error) -> Result<Option<String>> {
        let (ledger, job, alarm) = (&self.running.ledger, self.job, spec.alarm);
        let backoff = SignedDuration::from_secs(2 << job.failures.min(10)).min(spec.longest_pause);
        let asked_for = error
            .downcast_ref::<RetryLater>()
            .and_then(|later| later.after);
        let (pause, cause) = (
            backoff.max(asked_for.unwrap_or_default()),
            Cause::from(error),
        );
        let problem = format!(
            "{}: {}: {cause}",
            self.running.desk().rules.name,
            alarm.title
        );
        let release = move |tx: &mut Tx| {
            if !tx.holds(job)? {
                return Ok(None);
            }
            tx.release(job, tx.now + pause, job.failures + 1)?;
            alarm::report_if_stuck(tx, job)?;
            alarm.raise(tx, cause).map(Some)
        };
        loop {
            match ledger.write(release.clone()).await {
                Ok(None) => return Ok(None),
                Ok(Some(is_news)) => {
                    if is_news && self.mode == Mode::Forever {
                        tracing::warn!("{problem}");
                    }
                    return Ok(Some(problem));
                }
                Err(_) if self.mode == Mode::Forever && !ledger.is_gone() => {
                    sleep(LEDGER_RETRY).await
                }
                Err(error) => return Err(error),
            }
        }
    }
}
