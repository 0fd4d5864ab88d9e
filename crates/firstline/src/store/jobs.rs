//! Work that is still to do, and who holds it. A lease dies with its process.

use std::{collections::HashMap, sync::atomic::Ordering};

use anyhow::{Result, ensure};
use firstline_core::{EventId, OutboxId, ThreadId};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    DeskId, Store, Tx,
    db::{Bind, WorkerId, from_row},
};

/// A living worker that holds a job for this long has hung.
const LEASE: SignedDuration = SignedDuration::from_mins(15);

/// Tells one claim from any other, even by the same worker.
pub type Lease = i64;

/// A kind of job. `engine/jobs.rs` says what each does. The ledger has them under their serde names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JobKind {
    UrgentNotice,
    Poll,
    ChatRead,
    #[serde(rename = "burst")]
    ChatBurst,
    ChatSync,
    #[serde(rename = "consider")]
    Understand,
    #[serde(rename = "consult")]
    UnderstandWithModel,
    Reply,
    Acknowledgement,
    Notice,
    #[serde(rename = "round")]
    HealthCheck,
    #[serde(rename = "bulletin")]
    AlarmMail,
    #[serde(rename = "relay")]
    AlarmFanOut,
    AlarmPost,
    #[serde(rename = "flag")]
    Mark,
    Draft,
    FileCopy,
    Summary,
    #[serde(rename = "page")]
    UrgentTeamPost,
    #[serde(rename = "post")]
    TeamPost,
    Ticket,
    #[serde(rename = "watch")]
    TicketWatch,
    Rota,
    #[serde(rename = "call")]
    Write,
    Retirement,
    OfferEntry,
    SilenceEnd,
    AlertRead,
    Digest,
    PressingDigest,
    AddTranslations,
    DraftTranslations,
}

/// What a job works on: the whole desk, a thread, an event or an item in the outbox.
#[derive(Debug, Clone, Copy)]
pub struct Subject {
    pub number: i64,
    pub thread: Option<ThreadId>,
}

impl Subject {
    pub const DESK: Self = Self {
        number: 0,
        thread: None,
    };

    pub fn event(event: EventId, thread: ThreadId) -> Self {
        Self {
            number: event.0,
            thread: Some(thread),
        }
    }

    pub fn item(item: OutboxId, thread: Option<ThreadId>) -> Self {
        Self {
            number: item.0,
            thread,
        }
    }
}

impl From<ThreadId> for Subject {
    fn from(thread: ThreadId) -> Self {
        Self {
            number: thread.0,
            thread: Some(thread),
        }
    }
}

/// A job that this process has leased.
#[derive(Debug, Clone, Copy)]
pub struct Job {
    pub kind: JobKind,
    /// The number of its [`Subject`]. Its kind says which of the methods below reads it.
    pub subject: i64,
    pub due_at: Timestamp,
    /// How often it has failed in a row. For a job that decides messages, the death of its process counts too.
    pub failures: u32,
    lease: Lease,
}

from_row!(Job { kind, subject, due_at, failures; lease });

impl Job {
    pub fn thread(self) -> ThreadId {
        ThreadId(self.subject)
    }

    pub fn event(self) -> EventId {
        EventId(self.subject)
    }

    pub fn item(self) -> OutboxId {
        OutboxId(self.subject)
    }

    /// The due time for work that goes on at once and keeps this job's place in the queue.
    ///
    /// It is never in the future, as `due_at` is if the clock was set back while the job ran.
    pub fn due_again_at(self, now: Timestamp) -> Timestamp {
        self.due_at.min(now)
    }
}

/// When the next job of one kind is due on a desk.
struct NextDue {
    desk: DeskId,
    kind: JobKind,
    at: Timestamp,
}

/// A worker that holds leases on a desk, and since when.
struct Holder {
    desk: DeskId,
    worker: WorkerId,
    since: Timestamp,
}

from_row!(NextDue { desk, kind, at });
from_row!(Holder {
    desk,
    worker,
    since
});

impl Store {
    /// Puts on the agenda what other processes added, or with `thorough` the next job of every kind.
    /// Returns the desks on which a worker that seems dead or hung holds leases.
    pub async fn survey(&self, thorough: bool) -> Result<Vec<DeskId>> {
        let thorough = self.agenda().take_stale() || thorough;
        let survey = move |tx: &mut Tx| {
            let sql =
                "SELECT desk, lane, MIN(due_at) FROM jobs WHERE worker IS NULL GROUP BY desk, lane";
            let due: Vec<NextDue> = match tx.connection.others_may_have_written()? || thorough {
                true => tx.query(sql, &[])?,
                false => Vec::new(),
            };
            let (now, me) = (tx.now, tx.worker);
            let sql =
                "SELECT desk, worker, MIN(leased_at) FROM jobs WHERE worker IS NOT NULL AND worker <> $1
                       GROUP BY desk, worker";
            let (mut abandoned, mut alive) = (Vec::new(), HashMap::new());
            for Holder {
                desk,
                worker,
                since,
            } in tx.query(sql, &[&me])?
            {
                let lives = alive
                    .get(&worker)
                    .map_or_else(|| tx.connection.is_alive(worker), |it| Ok(*it))?;
                alive.insert(worker, lives);
                if !lives || since <= now - LEASE {
                    abandoned.push(desk);
                }
            }
            Ok((due, abandoned, tx.connection.clock_ahead()))
        };
        let (due, abandoned, ahead) = self.read_across_desks(survey).await?;
        self.0.clock_ahead.store(ahead, Ordering::Relaxed);
        self.agenda().note(
            due.into_iter()
                .map(|NextDue { desk, kind, at }| (desk, kind, at)),
        );
        Ok(abandoned)
    }
}

impl Tx<'_> {
    /// Makes the job due at `at`, unless it is due sooner. A job that is running will run again.
    pub fn schedule(
        &mut self,
        kind: JobKind,
        subject: impl Into<Subject>,
        at: Timestamp,
    ) -> Result<()> {
        let Subject {
            number: subject,
            thread,
        } = subject.into();
        self.scheduled.push((kind, at));
        self.execute(
            "INSERT INTO jobs (desk, lane, subject, thread, due_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (desk, lane, subject) DO UPDATE SET due_at = excluded.due_at
             WHERE jobs.due_at IS NULL OR jobs.due_at > excluded.due_at",
            &[&kind, &subject, &thread, &at],
        )
    }

    /// Leases up to `most` jobs that are due, oldest first.
    pub fn claim(
        &mut self,
        lease: Lease,
        kind: JobKind,
        thread: Option<ThreadId>,
        most: u32,
    ) -> Result<Vec<Job>> {
        let (now, worker) = (self.now, self.worker);
        self.connection.register_worker()?;
        let waiting: Vec<Job> = self.all(
            "SELECT lane, subject, due_at, failures FROM jobs
             WHERE desk = $1 AND lane = $2 AND worker IS NULL AND due_at IS NOT NULL AND (thread = $3 OR $3 IS NULL)
             ORDER BY due_at, subject LIMIT $4",
            &[&kind, &thread, &(most + 1)],
        )?;
        let mut jobs = Vec::new();
        for job in waiting {
            if job.due_at > now || jobs.len() == most as usize {
                self.scheduled.push((kind, job.due_at));
                break;
            }
            jobs.push(Job { lease, ..job });
        }
        if let Some(last) = jobs.last() {
            self.execute(
                "UPDATE jobs SET worker = $4, lease = $5, leased_at = $6, due_at = NULL
                 WHERE desk = $1 AND lane = $2 AND worker IS NULL AND (thread = $3 OR $3 IS NULL)
                 AND (due_at, subject) <= ($7, $8)",
                &[
                    &kind,
                    &thread,
                    &worker,
                    &lease,
                    &now,
                    &last.due_at,
                    &last.subject,
                ],
            )?;
        }
        Ok(jobs)
    }

    /// Whether the lease is still ours. It is not once it has been given back, or taken from a worker that seemed dead.
    pub fn holds(&mut self, job: Job) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM jobs WHERE desk = $1 AND lane = $2 AND subject = $3 AND lease = $4)",
            &[&job.kind, &job.subject, &job.lease],
        )
    }

    pub fn require_lease(&mut self, job: Job) -> Result<()> {
        ensure!(self.holds(job)?, "another process has taken the job over");
        Ok(())
    }

    /// Gives the lease back. The job is gone, unless it was scheduled again meanwhile.
    pub fn finish(&mut self, job: Job) -> Result<()> {
        let sql =
            "SELECT due_at FROM jobs WHERE desk = $1 AND lane = $2 AND subject = $3 AND lease = $4";
        match self.first(sql, &[&job.kind, &job.subject, &job.lease])? {
            Some(Some(again)) => self.release(job, again, 0),
            Some(None) => self.execute(
                "DELETE FROM jobs WHERE desk = $1 AND lane = $2 AND subject = $3",
                &[&job.kind, &job.subject],
            ),
            None => Ok(()),
        }
    }

    /// Gives the lease back, and makes the job due at `at`.
    pub fn release(&mut self, job: Job, at: Timestamp, failures: u32) -> Result<()> {
        self.scheduled.push((job.kind, at));
        self.execute(
            "UPDATE jobs SET worker = NULL, lease = NULL, due_at = $5, failures = $6
             WHERE desk = $1 AND lane = $2 AND subject = $3 AND lease = $4",
            &[&job.kind, &job.subject, &job.lease, &at, &failures],
        )
    }

    /// Counts this run of the job as a failure before it begins, in case the process does not live to say so.
    pub fn count_failure_ahead(&mut self, job: Job) -> Result<()> {
        self.execute(
            "UPDATE jobs SET failures = failures + 1 WHERE desk = $1 AND lane = $2 AND subject = $3 AND lease = $4",
            &[&job.kind, &job.subject, &job.lease],
        )
    }

    /// Removes the jobs of a kind, except that of `subject`. Returns whether there were any.
    pub fn cancel_others(&mut self, kind: JobKind, subject: Option<i64>) -> Result<bool> {
        let sql = "DELETE FROM jobs WHERE desk = $1 AND lane = $2 AND (subject <> $3 OR $3 IS NULL) RETURNING subject";
        Ok(self.first::<i64>(sql, &[&kind, &subject])?.is_some())
    }

    /// Frees the jobs of workers that died or hung.
    pub fn recover(&mut self) -> Result<()> {
        let (now, me) = (self.now, self.worker);
        let holders: Vec<(WorkerId, Timestamp)> = self.all(
            "SELECT worker, MIN(leased_at) FROM jobs WHERE desk = $1 AND worker IS NOT NULL AND worker <> $2 GROUP BY worker",
            &[&me],
        )?;
        for (worker, since) in holders {
            let until = if self.connection.is_alive(worker)? {
                now - LEASE
            } else {
                Timestamp::MAX
            };
            if since <= until {
                let sql = "UPDATE jobs SET worker = NULL, lease = NULL, due_at = $2, failures =
                               CASE WHEN failures = 0 AND lane IN ('consider', 'consult') THEN 1 ELSE failures END
                           WHERE desk = $1 AND worker = $3 AND leased_at <= $4 RETURNING lane";
                self.free(sql, &[&now, &worker, &until])?;
                self.count_reader_crash(worker)?;
            }
        }
        Ok(())
    }

    /// Undoes a claim of our own that may have been committed, though its answer never came.
    pub fn undo_claim(&mut self, lease: Lease) -> Result<()> {
        let (now, me) = (self.now, self.worker);
        let sql = "UPDATE jobs SET worker = NULL, lease = NULL, due_at = $2
                   WHERE desk = $1 AND worker = $3 AND lease = $4 RETURNING lane";
        self.free(sql, &[&now, &me, &lease])
    }

    fn free(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<()> {
        let (now, freed) = (self.now, self.all(sql, params)?);
        self.scheduled
            .extend(freed.into_iter().map(|kind| (kind, now)));
        Ok(())
    }

    /// Makes every automated reply that has not had its turn wait, without each asking the gate.
    pub fn defer_replies(&mut self, until: Timestamp) -> Result<()> {
        self.execute(
            "UPDATE jobs SET due_at = $2 WHERE desk = $1 AND lane = 'reply' AND worker IS NULL AND due_at < $2
             AND EXISTS (SELECT 1 FROM outbox o
                         WHERE o.desk = $1 AND o.id = jobs.subject AND o.spoken_at IS NOT NULL AND o.attempts = 0)",
            &[&until],
        )
    }

    /// Does the same for the acknowledgements that are due, unless a reply waits behind one.
    pub fn defer_acknowledgements(&mut self, until: Timestamp) -> Result<()> {
        let now = self.now;
        self.execute(
            "UPDATE jobs SET due_at = $2 WHERE desk = $1 AND lane = 'acknowledgement' AND worker IS NULL AND due_at <= $3
             AND EXISTS (SELECT 1 FROM outbox o WHERE o.desk = $1 AND o.id = jobs.subject AND o.attempts = 0)
             AND NOT EXISTS (SELECT 1 FROM outbox later WHERE later.desk = $1 AND later.thread = jobs.thread
                             AND later.state = 'queued' AND later.kind = 'reply' AND later.id + 0 > jobs.subject)",
            &[&until, &now],
        )
    }

    pub fn has_jobs(&mut self, kind: JobKind) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM jobs WHERE desk = $1 AND lane = $2)",
            &[&kind],
        )
    }

    /// Makes whatever failed or had to wait due at once, since someone may have mended the cause.
    ///
    /// Acknowledgements that wait for their turn are left alone, because a flood leaves thousands.
    pub fn make_retries_due(&mut self) -> Result<()> {
        let now = self.now;
        self.execute(
            "UPDATE jobs SET due_at = $2 WHERE desk = $1 AND due_at > $2 AND (failures > 0 OR lane IN ('reply', 'consult') OR (lane IN ('watch', 'acknowledgement') AND due_at <= $3))",
            &[&now, &(now + SignedDuration::from_mins(1))],
        )?;
        let sql =
            "SELECT lane, MIN(due_at) FROM jobs WHERE desk = $1 AND worker IS NULL GROUP BY lane";
        let next: Vec<(JobKind, Timestamp)> = self.all(sql, &[])?;
        self.scheduled.extend(next);
        Ok(())
    }
}
