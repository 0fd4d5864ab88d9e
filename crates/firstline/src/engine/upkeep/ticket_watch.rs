//! Looks at what people have done to a ticket. Escalation is decided only after such a look.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use firstline_core::{
    Event,
    incident::{
        Incident, News, Progress, history,
        history::{Accounts, What},
    },
};

use crate::{
    connect::tickets::Tracker,
    engine::{
        apply,
        runtime::{Alarm, OnCall, RunningDesk, rotas},
    },
    store::{Job, JobKind, Tx},
};

pub async fn check(running: &RunningDesk, job: Job) -> Result<()> {
    let (connections, id) = (running.connections(), job.thread());
    let desk = connections.desk.clone();
    let load = move |tx: &mut Tx| {
        let incident = tx
            .thread(id)?
            .and_then(|thread| thread.incident)
            .context("a watch has no incident")?;
        Ok((incident, rotas::on_call_by_team(tx, &desk.rules)?))
    };
    let (incident, teams) = running.ledger.read(load).await?;
    let seen = match (&connections.services.tracker, &incident.ticket) {
        (Some(tracker), Some(ticket)) if incident.is_watched() => {
            Some(progress(&**tracker, &ticket.key, &incident, &teams).await)
        }
        _ => None,
    };
    let record = move |tx: &mut Tx| {
        // A tracker that is down shows no human action, and so holds up no escalation.
        let progress = match seen {
            Some(Ok(progress)) => {
                Alarm::WATCHING.clear(tx)?;
                progress
            }
            Some(Err(error)) => {
                Alarm::WATCHING.raise(tx, &error)?;
                incident.progress.clone()
            }
            None => incident.progress.clone(),
        };
        let is_news = incident.progress.joined(&progress) != incident.progress;
        if is_news || incident.escalate_at.is_some_and(|at| at <= tx.now) {
            apply::apply_event(
                tx,
                &connections.desk.rules,
                id,
                &Event::Incident(News::Checked(progress)),
            )?;
        }
        // An escalation that waits behind a message being read is scheduled when it is decided.
        let next = tx
            .thread(id)?
            .and_then(|thread| thread.incident?.check_at(tx.now))
            .filter(|at| *at > tx.now);
        if let Some(at) = next {
            tx.schedule(JobKind::TicketWatch, id, at)?;
        }
        tx.finish(job)
    };
    running.ledger.write(record).await
}

async fn progress(
    tracker: &dyn Tracker,
    key: &str,
    incident: &Incident,
    teams: &BTreeMap<String, OnCall>,
) -> Result<Progress> {
    let changes = history::by_people(tracker.changes(key).await?, incident);
    let mut accounts = Accounts::default();
    if changes
        .iter()
        .any(|change| matches!(change.what, What::Assigned { .. }))
    {
        accounts.assignee = accounts_of(tracker, incident.assignee.as_slice())
            .await?
            .pop();
        for (team, on_call) in teams {
            accounts
                .teams
                .push((team.clone(), accounts_of(tracker, &on_call.people).await?));
        }
    }
    Ok(history::progress(&changes, incident, &accounts))
}

async fn accounts_of(tracker: &dyn Tracker, people: &[String]) -> Result<Vec<String>> {
    let mut accounts = Vec::new();
    for person in people {
        accounts.extend(tracker.account_of(person).await?);
    }
    Ok(accounts)
}
