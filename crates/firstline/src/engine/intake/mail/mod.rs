//! Mail: a poll fetches each `folder`, the `reader` parses what came, and `threading` makes events of it.

pub mod copies;
mod departures;
mod folder;
mod old_replies;
pub mod own_mail;
pub mod reader;
pub mod sent;
mod threading;

use std::time::Duration;

use anyhow::Result;
use firstline_core::answers::{Weakened, weakened};
use jiff::SignedDuration;

use self::departures::Departures;
use super::chat;
use crate::{
    connect::mail::Folder,
    desk::FilesProblem,
    engine::runtime::{
        Alarm, Cause, Connections, RunningDesk,
        tidying::{FROM_DOCS, Look},
    },
    store::{Job, JobKind, Subject, Tx},
};

const POLL_EVERY: SignedDuration = SignedDuration::from_secs(30);
const WATCH_RETRY: Duration = Duration::from_secs(5);

pub async fn poll(running: &RunningDesk, job: Job) -> Result<()> {
    let (connections, trouble) = running.reload().await;
    if trouble.is_none() {
        tell_of_weakened_fences(running, &connections).await?;
    }
    let has_rota = connections
        .desk
        .rules
        .routing
        .teams
        .iter()
        .any(|team| team.has_directory);
    let look = connections.tidying.take_turn(running.now());
    let mut departures = Departures::default();
    if look.is_some() {
        // New mail must be read all the same, and that reports a mailbox which is down.
        match Departures::find(running, &connections).await {
            Ok(found) => departures = found,
            Err(error) => tracing::debug!("cannot look for archived mail: {error:#}"),
        }
    }
    let moment = if departures.ends_a_wait() {
        running.now()
    } else {
        job.due_at
    };
    // Sent comes first, so that a person's reply is known before the message it answers is decided.
    // If it fails, handovers must still go, and no reply leaves without it anyway.
    let sent = sent::sync_since(running, &connections, moment).await;
    let sent = copies::awaits_resume(running).await.and(sent);
    folder::sync(running, &connections, Folder::Inbox.into())
        .await
        .and(sent)?;
    let finish = move |tx: &mut Tx| {
        let rules = &connections.desk.rules;
        departures.record(tx, rules)?;
        let edition = connections.tidying.edition(rules);
        match look {
            Some(Look::First) => tx.recheck_drafts([edition, edition])?,
            Some(Look::Later) => tx.recheck_drafts([edition, FROM_DOCS])?,
            None => {}
        }
        match trouble {
            Some(FilesProblem::Invalid(why))
                if Alarm::FILES.raise(tx, Cause::of_files(&connections.desk, &why))? =>
            {
                tracing::warn!("{why}")
            }
            Some(_) => {}
            None => Alarm::FILES.clear(tx)?,
        }
        if !tx.has_jobs(JobKind::Reply)? {
            Alarm::HOURLY_CAP.clear(tx)?;
        }
        if has_rota && !tx.has_jobs(JobKind::Rota)? {
            tx.schedule(JobKind::Rota, Subject::DESK, tx.now)?;
        }
        tx.schedule(JobKind::Poll, Subject::DESK, tx.now + POLL_EVERY)?;
        tx.finish(job)
    };
    running.ledger.write(finish).await
}

/// Mails the owner what these files' fences lack of the ledger's. One commit records both, so it is said once.
async fn tell_of_weakened_fences(running: &RunningDesk, connections: &Connections) -> Result<()> {
    let desk = connections.desk.clone();
    let compare = move |tx: &mut Tx| {
        let fences = &desk.rules.answers.fences;
        let notice = Weakened::notice(
            desk.rules.language,
            &weakened(&tx.replace_fences(fences)?, fences),
        );
        if let Some(notice) = notice {
            tx.add_notice(None, &notice)?;
        }
        Ok(())
    };
    connections
        .fences_compared
        .get_or_try_init(|| running.ledger.write(compare))
        .await
        .copied()
}

/// Turns a mailbox's hints, and edits to the desk's files, into polls.
pub async fn watch(running: &RunningDesk) {
    loop {
        let connections = running.connections();
        let hint = connections
            .retired
            .run_until_cancelled(connections.mailbox.changed())
            .await;
        let reloaded = hint.is_none().then(|| running.connections());
        let poll = move |tx: &mut Tx| {
            if let Some(connections) = reloaded {
                tx.make_retries_due()?;
                chat::wake(tx, &connections)?;
            }
            tx.schedule(JobKind::Poll, Subject::DESK, tx.now)
        };
        // The poll reports whatever is wrong with the mailbox or the ledger.
        if running.ledger.write(poll).await.is_err() || matches!(hint, Some(Err(_))) {
            tokio::time::sleep(WATCH_RETRY).await;
        }
    }
}
