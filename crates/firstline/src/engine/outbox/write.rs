//! An approved write to the owner's API. The request stays in its thread, and the outbox counts its attempts.

use std::ops::ControlFlow;

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Event, Notice, OutboxId,
    calls::{Ending, PendingWrite},
    gate::{Cleared, Hold, Outcome, Request},
    phrase,
    sending::{Next, Repeat, SendState},
};

use super::send::{self, SendSteps, Sending};
use crate::{
    connect,
    engine::{
        apply::{self, writes},
        runtime::JobRun,
    },
    store::{Job, OutboxKind, Tx},
};

pub async fn work(run: &JobRun) -> Result<()> {
    let job = run.job;
    let Some((id, pending)) = run.running.ledger.write(move |tx| take_up(tx, job)).await? else {
        return Ok(());
    };
    send::drive(run, ApiWrite(pending), Sending::load(run, id).await?).await
}

/// The thread's pending write and its item in the outbox, which is added the first time. `None` ends the job.
fn take_up(tx: &mut Tx, job: Job) -> Result<Option<(OutboxId, PendingWrite)>> {
    tx.require_lease(job)?;
    let thread = Some(job.thread());
    let open = tx.open_ids(OutboxKind::Write, thread)?.pop();
    let Some(pending) = tx.known_thread(job.thread())?.calls.pending_write else {
        open.map_or(Ok(()), |id| {
            tx.set_send_state(id, SendState::Discarded, Some("its message was erased"))
        })?;
        tx.finish(job)?;
        return Ok(None);
    };
    if let Some(id) = open {
        return Ok(Some((id, pending)));
    }
    let label = Notice {
        thread,
        urgent: false,
        is_alarm: false,
        title: "An approved request".into(),
        blocks: Vec::new(),
    };
    let id = tx.add_item(OutboxKind::Write, thread, None, &label)?;
    if pending.in_doubt > 0 {
        tx.set_send_state(id, SendState::Sending, None)?;
    }
    Ok(Some((id, pending)))
}

#[derive(Clone)]
struct ApiWrite(PendingWrite);

#[async_trait]
impl SendSteps for ApiWrite {
    type Content = Notice;
    type Connection = ();
    type Prepared = ();

    fn repeat(&self, sending: &Sending<Self>) -> Repeat {
        Repeat::IfIdempotent(
            self.0
                .write
                .call(&sending.desk().rules)
                .is_some_and(|call| call.idempotent),
        )
    }

    async fn connect(&self, _: &Sending<Self>) -> Result<()> {
        Ok(())
    }

    fn request<'a>(
        &self,
        _: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        let (write, rules) = (self.0.clone().into(), &sending.desk().rules);
        Ok(ControlFlow::Continue(Request::Write {
            write,
            rules,
            files_unsound: sending.files_unsound,
        }))
    }

    fn prepare(&self, _: &mut Tx, _: &Sending<Self>) -> Result<()> {
        Ok(())
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        (): (),
        (): (),
        cleared: Cleared,
    ) -> Outcome {
        connect::calls::write(sending.desk(), &self.0.write, cleared).await
    }

    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()> {
        let stopped = |why: String| match sending.in_doubt {
            true => Ending::Unsure { why },
            false => Ending::Failed { why },
        };
        let ending = match next {
            Next::Sent { .. } => Ending::Done,
            Next::Refused { why } => Ending::Failed { why: why.clone() },
            Next::Unsure { why } => Ending::Unsure { why: why.clone() },
            Next::Held(Hold::Outdated) => stopped(phrase!("stored-call-changed").to_string()),
            Next::Held(_) => stopped(
                sending
                    .item
                    .problem
                    .clone()
                    .unwrap_or_else(|| phrase!("stored-stopped-before-the-end").to_string()),
            ),
            Next::Again { .. }
            | Next::Wait { .. }
            | Next::WaitForTurn { .. }
            | Next::Discarded { .. } => {
                return Ok(());
            }
        };
        let thread = sending.item.thread()?;
        if !matches!(ending, Ending::Failed { .. }) {
            writes::remember(tx, &self.0.write, thread)?;
        }
        apply::apply_event(tx, &sending.desk().rules, thread, &Event::Called(ending))
    }
}
