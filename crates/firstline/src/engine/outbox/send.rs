//! The send protocol, which is the same for everything that leaves.
//!
//! 1. If an earlier attempt may have worked, search for it.
//! 2. Connect.
//! 3. In one commit, check the lease, ask the gate and record the attempt.
//! 4. Transmit, unless the worker has stalled since that commit.
//! 5. Record the outcome, waiting for the ledger if it is away. A worker that stalled undoes nothing newer.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    OutboxId, gate,
    gate::{Cleared, Outcome, Request},
    phrase,
    sending::{Attempt, Next, Repeat, SendState, When},
};
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;

use crate::{
    connect::mail::MailConnection,
    desk::Desk,
    engine::{
        intake::mail::{copies, own_mail},
        runtime::{Connections, JobRun, RetryLater, RunningDesk, job::Mode, mailer::Mailer},
    },
    store::{Job, OutboxItem, OutboxKind, Tx},
};

/// How soon an outcome is offered to the ledger again. It is well within the time that others give a worker to reconnect.
const RECORD_AGAIN_AFTER: Duration = Duration::from_millis(250);
/// That many tries last long enough for a database to fail over.
const MOST_RECORD_TRIES: u32 = 2400;
/// How soon a search that came too early is made again, and how soon a copied desk asks whether it was resumed.
const ASK_AGAIN_AFTER: SignedDuration = SignedDuration::from_secs(30);
/// An attempt begins this soon after it is recorded, or not at all. PostgreSQL takes a silent worker for dead after 30 seconds.
const TRANSMIT_WITHIN: SignedDuration = SignedDuration::from_secs(20);

/// The steps in which one kind of item differs from the others.
#[async_trait]
pub trait SendSteps: Clone + Send + Sync + 'static {
    /// What the item holds in the outbox.
    type Content: DeserializeOwned + Clone + Send + Sync + 'static;
    /// What `connect` gives to `transmit`.
    type Connection: Send;
    /// What `prepare` gives to `transmit`.
    type Prepared: Send + 'static;

    fn repeat(&self, sending: &Sending<Self>) -> Repeat;

    /// Asks the other side whether an attempt without an outcome has arrived.
    async fn search(&self, _: &Sending<Self>) -> Result<Search> {
        Ok(Search::Inconclusive(None))
    }

    /// Whether the ledger has proof that such an attempt arrived. This is asked last, before it is given up.
    fn has_turned_up(&self, _: &mut Tx, sending: &Sending<Self>) -> Result<bool> {
        Ok(sending.item.in_sent)
    }

    /// Does all that is slow and cannot deliver anything.
    async fn connect(&self, sending: &Sending<Self>) -> Result<Self::Connection>;

    /// What to ask the gate, or else what becomes of the item without an attempt.
    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>>;

    /// Runs in the attempt's commit, once the gate has cleared the item.
    fn prepare(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<Self::Prepared>;

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        connection: Self::Connection,
        prepared: Self::Prepared,
        cleared: Cleared,
    ) -> Outcome;

    /// May change what would usually follow an outcome. A worker that stalled runs this too.
    fn revise(&self, _: &mut Tx, _: &Sending<Self>, _: &Outcome, usual: Next) -> Result<Next> {
        Ok(usual)
    }

    /// Runs in the commit that records `next`.
    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()>;
}

/// What a search for an earlier attempt found.
pub enum Search {
    /// It arrived, and has this id if the other side gives one.
    Found(Option<String>),
    NotSent,
    /// A miss proves nothing yet.
    TooSoon,
    /// Nobody can tell, perhaps for a reason that the owner should hear.
    Inconclusive(Option<String>),
}

/// An item on its way out.
#[derive(Clone)]
pub struct Sending<S: SendSteps> {
    pub running: Arc<RunningDesk>,
    pub connections: Arc<Connections>,
    pub job: Job,
    pub item: OutboxItem<S::Content>,
    /// The desk's files are invalid or being saved.
    pub files_unsound: bool,
    /// An earlier attempt may have worked.
    pub in_doubt: bool,
}

impl<S: SendSteps> Sending<S> {
    pub async fn load(run: &JobRun, id: OutboxId) -> Result<Self> {
        let (connections, _) = run.running.reload().await;
        let item = run
            .running
            .ledger
            .read(move |tx| tx.outbox_item(id))
            .await?;
        let in_doubt = item.state == SendState::Sending;
        Ok(Self {
            running: run.running.clone(),
            connections,
            job: run.job,
            item,
            files_unsound: false,
            in_doubt,
        })
    }

    pub fn desk(&self) -> &Desk {
        &self.connections.desk
    }

    /// A connection of `mailer`'s, for this job.
    pub async fn connect(&self, mailer: &Mailer) -> Result<Box<dyn MailConnection>> {
        mailer
            .connect(&self.running.ledger.store, self.job.due_at)
            .await
    }
}

/// Takes an item one step further, and ends or puts off its job.
pub async fn drive<S: SendSteps>(
    run: &JobRun,
    mut steps: S,
    mut sending: Sending<S>,
) -> Result<()> {
    let (ledger, job, repeat) = (&run.running.ledger, run.job, steps.repeat(&sending));
    if !sending.item.state.is_open() {
        return ledger.write(move |tx| tx.finish(job)).await;
    }
    // A copied desk and its original both read a verdict that comes by mail, and what the owner approves passes a
    // pause. So until it is resumed, the copy sends only to its own people.
    if !repeat.is_for_our_people() && copies::awaits_resume(&run.running).await? {
        // It counts as failed, so that the next run tries it at once.
        return ledger
            .write(move |tx| tx.release(job, tx.now + ASK_AGAIN_AFTER, job.failures.max(1)))
            .await;
    }

    if sending.in_doubt {
        match steps.search(&sending).await? {
            Search::Found(id) => return record(run, steps, sending, Outcome::Sent { id }).await,
            Search::NotSent => sending.in_doubt = false,
            Search::TooSoon => {
                let wait = move |tx: &mut Tx| {
                    conclude(
                        tx,
                        &steps,
                        &sending,
                        &Next::Wait {
                            until: tx.now + ASK_AGAIN_AFTER,
                        },
                    )
                };
                return ledger.write(wait).await.map(drop);
            }
            Search::Inconclusive(_) if repeat.allows_doubt(sending.item.attempts) => {}
            Search::Inconclusive(why) => {
                return ledger
                    .write(move |tx| give_up(tx, &steps, &sending, why))
                    .await;
            }
        }
    }

    let connection = steps.connect(&sending).await?;
    // The gate must go by the newest files, and the owner may have changed them during the wait.
    let (newest, problem) = run.running.reload().await;
    if !Arc::ptr_eq(&newest, &sending.connections) {
        return ledger
            .write(move |tx| tx.release(job, job.due_again_at(tx.now), job.failures))
            .await;
    }
    sending.files_unsound = problem.is_some();

    let _stop_waits = run.delay_stop().await;
    let asking = steps.clone();
    let Some((sending, prepared, cleared)) = ledger
        .write(move |tx| begin_attempt(tx, &asking, sending))
        .await?
    else {
        return Ok(());
    };
    let is_late = sending
        .item
        .attempted_at
        .is_some_and(|at| ledger.store.now() > at + TRANSMIT_WITHIN);
    let outcome = if is_late && !repeat.is_for_our_people() {
        // Another worker may have found nothing, and sent it meanwhile.
        Outcome::Retry {
            why: phrase!("stored-stalled").to_string(),
            after: None,
        }
    } else {
        steps
            .transmit(&sending, connection, prepared, cleared)
            .await
    };
    record(run, steps, sending, outcome).await
}

type Begun<S> = (Sending<S>, <S as SendSteps>::Prepared, Cleared);

/// The commit that lets something leave. Returns `None` if nothing is to leave now.
fn begin_attempt<S: SendSteps>(
    tx: &mut Tx,
    steps: &S,
    mut sending: Sending<S>,
) -> Result<Option<Begun<S>>> {
    tx.require_lease(sending.job)?;
    sending.item = tx.outbox_item(sending.item.id)?;
    if !sending.item.state.is_open() {
        tx.finish(sending.job)?;
        return Ok(None);
    }
    let (ruling, is_automated) = match steps.request(tx, &mut sending)? {
        ControlFlow::Break(next) => (Err(next), false),
        ControlFlow::Continue(request) => {
            let ruling = gate::rule(&request, tx.now).map_err(|stop| Next::after(stop, tx.now));
            (
                ruling,
                matches!(request, Request::Reply { reply, .. } if !reply.approved),
            )
        }
    };
    match ruling {
        Ok(cleared) => {
            tx.record_attempt(&mut sending.item, is_automated)?;
            let prepared = steps.prepare(tx, &sending)?;
            Ok(Some((sending, prepared, cleared)))
        }
        Err(next) => conclude(tx, steps, &sending, &next).map(|_| None),
    }
}

/// Records the outcome of the item's last attempt.
///
/// Nobody else knows it, so it goes before other work, and a run that goes on waits for a ledger that is away.
pub async fn record<S: SendSteps>(
    run: &JobRun,
    steps: S,
    sending: Sending<S>,
    outcome: Outcome,
) -> Result<()> {
    let ledger = &run.running.ledger;
    let write = move |tx: &mut Tx| {
        let attempt = Attempt {
            number: sending.item.attempts,
            follows_doubt: sending.in_doubt,
        };
        let usual = steps
            .repeat(&sending)
            .next(outcome.clone(), attempt, tx.now);
        let next = steps.revise(tx, &sending, &outcome, usual)?;
        match &next {
            Next::Sent { id: Some(id) } => tx.set_provider_id(sending.item.id, id)?,
            Next::Sent { id: None } => {}
            _ => tx.end_attempt_number(sending.item.id, attempt.number)?,
        }
        conclude_if_current(tx, &steps, &sending, &next)
    };
    let mut tries_left = if run.mode == Mode::Forever {
        MOST_RECORD_TRIES
    } else {
        0
    };
    loop {
        match ledger.write_first(write.clone()).await {
            Err(_) if tries_left > 0 && !ledger.is_gone() => {
                tokio::time::sleep(RECORD_AGAIN_AFTER).await
            }
            recorded => return recorded?.map_or(Ok(()), |later| Err(later.into())),
        }
        tries_left -= 1;
    }
}

/// Ends an attempt that nobody could confirm and that must not be repeated.
fn give_up<S: SendSteps>(
    tx: &mut Tx,
    steps: &S,
    sending: &Sending<S>,
    why: Option<String>,
) -> Result<()> {
    tx.require_lease(sending.job)?;
    let sending = &Sending {
        item: tx.outbox_item(sending.item.id)?,
        ..sending.clone()
    };
    let next = if steps.has_turned_up(tx, sending)? {
        steps.revise(
            tx,
            sending,
            &Outcome::Sent { id: None },
            Next::Sent { id: None },
        )?
    } else {
        let why = why.or_else(|| sending.item.problem.clone());
        Next::Unsure {
            why: why.unwrap_or_else(|| phrase!("stored-stopped-while-sending").to_string()),
        }
    };
    conclude_if_current(tx, steps, sending, &next).map(drop)
}

/// The guard against a worker that stalled, and against a commit that is made twice.
///
/// A success counts however late it comes, unless its mail has bounced. Anything else counts only while its attempt is
/// the last and is still open.
fn conclude_if_current<S: SendSteps>(
    tx: &mut Tx,
    steps: &S,
    sending: &Sending<S>,
    next: &Next,
) -> Result<Option<RetryLater>> {
    let stored = tx.item_head(sending.item.id)?;
    if own_mail::has_bounced(&stored) {
        // A bounce has scheduled whatever is to follow it.
        tx.finish(sending.job)?;
        return Ok(None);
    }
    let is_last = stored.attempts == sending.item.attempts;
    let counts = match next {
        // The newer attempt may be the one that follows this one's bounce.
        Next::Sent { .. } if stored.kind == OutboxKind::Notice && !is_last => false,
        Next::Sent { .. } => stored.state != SendState::Sent,
        _ => stored.state == SendState::Sending && is_last,
    };
    if counts {
        return conclude(tx, steps, sending, next);
    }
    // Neither of these does anything once the job is another's.
    match stored.state.is_open() {
        true => tx.release(sending.job, tx.now, 0)?,
        false => tx.finish(sending.job)?,
    }
    Ok(None)
}

/// Records `next`, and gives the job's lease back unless the job is to fail with what this returns.
fn conclude<S: SendSteps>(
    tx: &mut Tx,
    steps: &S,
    sending: &Sending<S>,
    next: &Next,
) -> Result<Option<RetryLater>> {
    tx.record_next(sending.item.id, next)?;
    let mut failure = None;
    match next {
        Next::Again {
            why,
            when: When::AfterBackoff(after),
            ..
        } => {
            failure = Some(RetryLater {
                why: why.clone().unwrap_or_default(),
                after: *after,
            });
        }
        Next::Again {
            when: When::At(at), ..
        }
        | Next::Wait { until: at }
        | Next::WaitForTurn { until: at } => {
            tx.release(sending.job, *at, 0)?;
        }
        _ => tx.finish(sending.job)?,
    }
    steps.follow_up(tx, sending, next)?;
    Ok(failure)
}

/// Clears the one notice that has no ledger in which to record an attempt: the alarm about the ledger itself.
pub fn clear_without_ledger(now: Timestamp) -> Option<Cleared> {
    gate::rule(&Request::Notice, now).ok()
}
