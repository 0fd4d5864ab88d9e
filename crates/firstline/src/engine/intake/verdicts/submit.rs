//! The last look before a verdict is recorded, however it was given: is its draft current, and has it been done before?

use std::time::Duration;

use anyhow::Result;
use firstline_core::{
    Draft, Event, Phrase, Rules, Thread, ThreadId, Verdict,
    calls::Write,
    decide::{Objection, objection},
    incident::Stage,
    phrase,
};

use super::Refusal;
use crate::{
    desk::Desk,
    engine::{
        apply::{self, incidents, writes},
        intake::mail::sent,
        runtime::RunningDesk,
    },
    store::{JobKind, Tx},
    understand::docs,
};

/// How long a verdict waits for the mailbox. A reply looks again before it leaves.
const SENT_TIMEOUT: Duration = Duration::from_secs(10);

/// Brings a thread up to date with Sent, since the owner may have answered from the mailbox a moment ago.
pub async fn catch_up_with_sent(running: &RunningDesk, thread: ThreadId) -> Result<()> {
    read_sent(running).await;
    let connections = running.connections();
    let apply = move |tx: &mut Tx| apply::apply_events(tx, &connections.desk.rules, thread, None);
    running.log(running.ledger.write(apply).await?.decided);
    Ok(())
}

/// Takes in what people have just sent from the mailbox, unless that is slow.
pub async fn read_sent(running: &RunningDesk) {
    let connections = running.connections();
    let look = sent::sync_since(running, &connections, running.now());
    tokio::time::timeout(SENT_TIMEOUT, look).await.ok();
}

/// Records `verdict`, or says why not. Commit either way, since a refusal may refresh the draft or note a warning.
///
/// `was_shown` says whether the owner had a warning before them when they gave this verdict.
pub fn submit(
    tx: &mut Tx,
    desk: &Desk,
    thread: &Thread,
    mut verdict: Verdict,
    was_shown: impl Fn(&str) -> bool,
) -> Result<Result<(), Refusal>> {
    let rules = &desk.rules;
    if let Verdict::Reply { text } | Verdict::LateReply { text, .. } = &mut verdict {
        *text = thread.words_to_send(rules, text);
    }
    let files = thread
        .incident
        .as_ref()
        .is_some_and(|it| it.needs_verdict() && it.stage == Stage::Held);
    let draft = thread
        .draft
        .as_ref()
        .filter(|_| matches!(verdict, Verdict::Approve { .. }) && !files);
    match objection(rules, thread, &verdict, tx.now) {
        Some(Objection::DraftChanged) => return Ok(Err(Refusal::UnseenDraft)),
        None | Some(Objection::Outdated) => {}
        Some(objection) => return Ok(Err(Refusal::Objection(objection))),
    }
    if let Some(draft) = draft.filter(|draft| is_outdated(desk, draft)) {
        apply::apply_event(tx, rules, thread.id, &Event::Outdated)?;
        return Ok(Err(Refusal::Outdated {
            is_rewritten: draft.reply.rewritten(rules).is_some(),
        }));
    }
    if let Verdict::Reply { text } | Verdict::LateReply { text, .. } = &verdict {
        let last = thread.latest.as_ref().map(|latest| latest.event);
        if tx
            .history(thread.id)?
            .iter()
            .any(|sent| sent.text == *text && Some(sent.to.event) == last)
        {
            return Ok(Err(Refusal::SameWords));
        }
    }
    let warning = match (&verdict, draft.and_then(|draft| draft.write.as_ref())) {
        (Verdict::Route { .. }, _) => earlier_ticket(tx, rules, thread)?,
        (_, Some(write)) => earlier_write(tx, rules, write)?,
        _ => None,
    };
    if let Some(warning) = warning {
        let was_shown = was_shown(&warning.said_in(rules.language));
        if let Err(refusal) = warn_once(tx, rules, thread, warning, was_shown)? {
            return Ok(Err(refusal));
        }
    }
    apply::give_verdict(tx, rules, thread.id, verdict).map(Ok)
}

/// Refuses with `warning`, unless the owner has had it and has given the verdict again.
pub fn warn_once(
    tx: &mut Tx,
    rules: &Rules,
    thread: &Thread,
    warning: Phrase,
    was_shown: bool,
) -> Result<Result<(), Refusal>> {
    let said = warning.said_in(rules.language);
    if was_shown && thread.warned.as_ref() == Some(&said) {
        return Ok(Ok(()));
    }
    apply::apply_event(tx, rules, thread.id, &Event::Warned(said))?;
    Ok(Err(Refusal::MayRepeat(warning)))
}

/// Whether anything that `draft` was made from has changed, in the desk's files or in its docs.
pub fn is_outdated(desk: &Desk, draft: &Draft) -> bool {
    draft.is_outdated(&desk.rules) || docs::have_changed_under(desk, &draft.reply)
}

/// The thread's draft in today's words. `None` also if only a new reading could bring it up to date.
pub fn current_draft(desk: &Desk, draft: &Draft) -> Option<Draft> {
    if is_outdated(desk, draft) {
        draft.reply.rewritten(&desk.rules).map(|reply| Draft {
            reply,
            write: None,
            ..draft.clone()
        })
    } else {
        Some(draft.clone())
    }
}

fn earlier_write(tx: &mut Tx, rules: &Rules, write: &Write) -> Result<Option<Phrase>> {
    Ok(writes::earlier(tx, write)?.map(|(id, at, fate)| {
        phrase!(
            "receipt-same-request",
            thread = id,
            time = rules.local_time(at),
            outcome = fate
        )
    }))
}

/// The warning about a ticket that may have been filed. It also has a job search the tracker, which cannot be done inside a transaction.
fn earlier_ticket(tx: &mut Tx, rules: &Rules, thread: &Thread) -> Result<Option<Phrase>> {
    let unsure = incidents::unsure_tickets(tx, thread)?;
    let Some(at) = unsure.iter().filter_map(|item| item.attempted_at).max() else {
        return Ok(None);
    };
    tx.schedule(JobKind::Ticket, thread.id, tx.now)?;
    Ok(Some(phrase!(
        "receipt-ticket-may-exist",
        time = rules.local_time(at)
    )))
}
