//! Gathers a message's reading, outside any transaction, and then has the thread's events applied.

mod calls;
mod crashes;
mod outage;
pub mod rehearse;
mod translations;

use std::panic::AssertUnwindSafe;

use anyhow::Result;
use firstline_core::{
    Event, EventId, Message, ThreadId,
    answers::Tier,
    reading::{By, Reading, Turn},
};
use futures_util::FutureExt;
use tokio::time::timeout;

use crate::{
    engine::{
        apply,
        apply::{Applied, incidents, learning},
        intake::{alerts, mail::sent},
        runtime::{Alarm, Cause, Connections, CrashMarker, Known, RunningDesk},
    },
    store::{Job, JobKind, Tx},
    understand::{Failure, Need, URGENT_TIMEOUT, Understood},
};

/// Of a thread's events, this many are searched for what the model should know of it.
const EARLIER_EVENTS: u32 = 8;
/// About this many alerts of one incident share a commit. More would keep a new incident waiting for the ledger.
const REPEATS_TOGETHER: usize = 50;

/// A message that is to be understood, with all that the ledger adds to it.
struct Question {
    event: EventId,
    message: Message,
    earlier: Vec<Turn>,
    asked: Option<firstline_core::calls::Asked>,
    /// The language in which the sender last wrote.
    language: Option<firstline_core::Language>,
    /// A call to the language model has been set aside for it from the day's budget.
    reserved: bool,
    /// An urgent message is next in its thread.
    is_hurried: bool,
    /// The team that the thread was routed to, if it was.
    team: Option<String>,
}

/// Understands the next message of a thread, and applies the events up to the one after it.
pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    // This comes before a suspect takes its turn, because a mail in Sent may need a turn too.
    let (connections, _) = running.reload().await;
    sent::catch_up(running, &connections).await;
    match job.failures {
        0 => work_watched(running, job, CrashMarker::Absent).await,
        _ => crashes::work_alone(running, job).boxed().await,
    }
}

async fn work_watched(running: &RunningDesk, job: Job, marker: CrashMarker) -> Result<()> {
    let connections = running.connections();
    let (thread, early, watching) = (job.thread(), connections.clone(), marker.clone());
    let begin = move |tx: &mut Tx| -> Result<_> {
        let applied = apply_repeats(tx, &early, job)?;
        let question = applied
            .unread
            .map(|(event, message)| prepare(tx, &early, job, event, message));
        let question = question.transpose()?.flatten();
        if question.is_none() {
            tx.finish(job)?;
        }
        Ok((question, applied.decided))
    };
    let (question, decided) = running
        .ledger
        .write(move |tx| watching.during(|| begin(tx))?)
        .await?;
    running.log(decided);
    let Some(question) = question else {
        return Ok(());
    };

    let understood = marker
        .while_busy(understand(&connections, &question))
        .await
        .unwrap_or_else(|_| {
            let by_words = marker.during(|| connections.understander.by_words(&question.message));
            fences_alone(
                by_words.unwrap_or_default(),
                "firstline failed while reading it.",
            )
        });
    let Question {
        event,
        reserved,
        team,
        ..
    } = question;
    let can_wait = outage::can_wait(running, &connections, thread, event, &understood).await?;
    let Understood {
        reading,
        mut calls,
        failure,
        encoder,
        ..
    } = understood;

    let (newest, _) = running.reload().await;
    if reading.triage.is_some()
        && let Some(team) = newest
            .desk
            .rules
            .routing
            .team_in_question(team.as_deref(), &reading)
    {
        newest
            .services
            .rotas
            .refresh(&newest.desk, &running.ledger, team, true)
            .await?;
    }
    let end = move |tx: &mut Tx| {
        let (rules, asked) = (&newest.desk.rules, !calls.is_empty());
        let waits = can_wait && tx.is_pending(event)? && outage::put_off(tx, rules, thread, asked)?;
        // The tries of an outage must not use up the day's calls.
        calls.retain(|call| !waits || call.completion_tokens.is_some());
        if reserved {
            tx.record_calls(rules, Some(event), &calls)?;
        }
        note_model_health(tx, failure, asked, waits)?;
        if waits {
            tx.finish(job)?;
            return Ok(Vec::new());
        }
        match encoder {
            Some(why) => warn_once(tx, Alarm::ENCODER, why.0.as_str().into())?,
            None if reading.by != By::Words
                || reading
                    .triage
                    .as_ref()
                    .is_some_and(|triage| triage.by != By::Words)
                || connections.understander.locals().is_empty() =>
            {
                Alarm::ENCODER.clear(tx)?
            }
            None => {}
        }
        learning::keep_vectors(tx, &connections.understander)?;
        // A reading of an older list is of no use.
        let reading = (rules.edition == connections.desk.rules.edition).then_some((event, reading));
        let claim = reading
            .as_ref()
            .and_then(|(_, it)| it.triage.as_ref()?.claim.as_ref());
        if let Some(claim) = claim {
            alerts::refile(tx, thread, event, claim)?;
        }
        reading
            .iter()
            .try_for_each(|(_, reading)| learning::judge_by_model(tx, event, reading))?;
        let applied = apply::apply_events(tx, rules, thread, reading)?;
        if applied.unread.is_some() {
            tx.schedule(JobKind::Understand, thread, tx.now)?;
        }
        tx.finish(job)?;
        Ok(applied.decided)
    };
    running.log(
        running
            .ledger
            .write(move |tx| marker.during(|| end(tx))?)
            .await?,
    );
    Ok(())
}

async fn understand(connections: &Connections, question: &Question) -> Understood {
    let (
        understander,
        Question {
            message,
            earlier,
            asked,
            reserved,
            ..
        },
    ) = (&connections.understander, question);
    // It goes to a person whatever a look-up would find.
    if message.unreadable.is_some() {
        return understander
            .understand(message, earlier, *reserved)
            .boxed()
            .await;
    }
    let understanding = calls::read_and_look_up(
        &connections.desk,
        understander,
        message,
        earlier,
        asked.as_ref(),
        question.language,
        *reserved,
    );
    if !question.is_hurried {
        return understanding.await;
    }
    timeout(URGENT_TIMEOUT, understanding)
        .await
        .unwrap_or_else(|_| {
            fences_alone(
                understander.by_words(message),
                "An urgent message followed before this one was read.",
            )
        })
}

/// The reading of a message that could not be understood, and so must not be answered.
fn fences_alone(by_words: Reading, why: &str) -> Understood {
    Reading {
        fences: by_words.fences,
        rationale: why.into(),
        ..Reading::default()
    }
    .into()
}

/// Applies the events that need no understanding. Neither spam nor the alerts of a known incident are classified, so a
/// run of them shares one commit.
fn apply_repeats(tx: &mut Tx, connections: &Connections, job: Job) -> Result<Applied> {
    let (rules, thread) = (&connections.desk.rules, job.thread());
    // After a crash they go one by one, so that another is blamed on the right one.
    let together = if job.failures > 0 {
        1
    } else {
        REPEATS_TOGETHER
    };
    let (mut alerts, mut has_more) = (0, false);
    let (mut is_wanted, mut is_kept) = (false, false);
    let (mut has_a_past, mut shows_media) = (false, false);
    let mut applied = apply::apply_while_read(tx, rules, thread, |thread, event, message| {
        (is_wanted, is_kept) = (thread.is_wanted(), thread.to_draft_for == Some(event));
        has_a_past = thread.latest.is_some() || thread.person_replied_at.is_some();
        shows_media = thread.has_media_in_view(message);
        if let Some(reading) = thread.read_as_spam(rules, message) {
            return Some(reading);
        }
        if thread.incident.is_none() || message.reports.is_empty() {
            return None;
        }
        if alerts >= together {
            has_more = true;
            return None;
        }
        alerts += message.reports.len();
        let read = AssertUnwindSafe(|| connections.understander.by_words(message));
        Some(std::panic::catch_unwind(read).unwrap_or_default())
    })?;
    if let Some((event, message)) = &mut applied.unread {
        let may_be_an_answer = has_a_past
            && message.text.len() <= firstline_core::words::LONGEST_BARE_HEADING
            && !message.text.contains('?');
        message.may_refer_back = shows_media
            || may_be_an_answer
                && connections
                    .understander
                    .awaits_an_answer(&earlier_turns(tx, thread, *event)?);
        message.is_wanted = is_wanted;
        // The owner has said that it is worth reading, whatever its headers say.
        message.may_be_a_person |= is_kept;
    }
    if has_more {
        applied.unread = None;
        match job.failures {
            0 => tx.schedule(JobKind::Understand, thread, tx.now)?,
            _ => tx.release(job, tx.now, 1)?,
        }
    }
    Ok(applied)
}

/// Gathers what understanding needs. Returns `None` if the message has been left to a job that waits for the model.
fn prepare(
    tx: &mut Tx,
    connections: &Connections,
    job: Job,
    event: EventId,
    message: Message,
) -> Result<Option<Question>> {
    let need = match job.kind {
        // Its words were read when it was given to this kind of job. A call that is reserved and not made is given back.
        JobKind::UnderstandWithModel => Need::Model,
        _ => std::panic::catch_unwind(AssertUnwindSafe(|| connections.understander.need(&message)))
            .unwrap_or(Need::Words),
    };
    let need = match need {
        Need::Words if translations::may_need_the_model(connections, &message) => Need::Model,
        need => need,
    };
    let asked = calls::asked(tx, &connections.desk.rules, job.thread(), event)?;
    let is_hurried = job.kind == JobKind::Understand
        && need == Need::Model
        && !connections.desk.rules.routing.takes(&message)
        && has_urgent_after(tx, connections, job.thread(), event)?;
    if job.kind == JobKind::Understand
        && !is_hurried
        && (need == Need::Model || calls::may_wait(connections, &message, asked.as_ref()))
    {
        return tx
            .schedule(
                JobKind::UnderstandWithModel,
                job.thread(),
                job.due_again_at(tx.now),
            )
            .map(|()| None);
    }
    if need != Need::Words || !connections.understander.locals().is_empty() {
        learning::recall(tx, &connections.understander)?;
    }
    let reserved = need != Need::Words
        && connections.understander.model().is_some()
        && tx.reserve_call(&connections.desk.rules)?;
    let earlier = if reserved {
        earlier_turns(tx, job.thread(), event)?
    } else {
        Vec::new()
    };
    let team = incidents::of_thread(tx, &connections.desk.rules, job.thread())?
        .and_then(|incident| incident.team);
    Ok(Some(Question {
        event,
        message,
        earlier,
        asked,
        language: translations::known_language(tx, &connections.desk.rules, job.thread())?,
        reserved,
        is_hurried,
        team,
    }))
}

fn has_urgent_after(
    tx: &mut Tx,
    connections: &Connections,
    thread: ThreadId,
    event: EventId,
) -> Result<bool> {
    Ok(tx.pending_after(thread, event)?.iter().any(|(_, later)| {
        matches!(later, Event::Message(message) if connections.understander.by_words(message).touches(Tier::Urgent))
    }))
}

fn earlier_turns(tx: &mut Tx, thread: ThreadId, before: EventId) -> Result<Vec<Turn>> {
    let events = tx.events_before(thread, before, EARLIER_EVENTS)?;
    let said = if events.is_empty() {
        Vec::new()
    } else {
        tx.history(thread)?
    };
    let mut turns = Vec::new();
    for (id, event) in events {
        match event {
            Event::Message(message) => turns.push(Turn {
                ours: false,
                text: message.text,
            }),
            Event::PersonReplied { text, .. } => turns.push(Turn { ours: true, text }),
            _ => {}
        }
        let replies = said.iter().filter(|reply| reply.to.event == id);
        turns.extend(replies.map(|reply| Turn {
            ours: true,
            text: reply.text.clone(),
        }));
    }
    Ok(turns)
}

fn note_model_health(
    tx: &mut Tx,
    failure: Option<Failure>,
    asked: bool,
    waits: bool,
) -> Result<()> {
    let (alarm, why) = match failure {
        // An outage that every message waits out has cost the owner nothing.
        Some(Failure::Outage(why)) if waits => (Alarm::MODEL.untold(), why.into()),
        Some(Failure::Outage(why) | Failure::Blocked(why)) => (Alarm::MODEL, why.into()),
        Some(Failure::KeyRefused(why)) => (Alarm::MODEL, Known::KeyRefused.with_detail(&why)),
        Some(Failure::NoCredit(why)) => (Alarm::MODEL, Known::NoCredit.with_detail(&why)),
        Some(Failure::OverBudget) => (Alarm::BUDGET, Known::OverBudget.into()),
        None if asked => {
            return Alarm::MODEL
                .clear(tx)
                .and_then(|()| Alarm::BUDGET.clear(tx));
        }
        None | Some(Failure::ThisCall(_) | Failure::ThisMessage(_) | Failure::TooLong(_)) => {
            return Ok(());
        }
    };
    warn_once(tx, alarm, why)
}

fn warn_once(tx: &mut Tx, alarm: Alarm, why: Cause) -> Result<()> {
    if alarm.raise(tx, why.clone())? {
        tracing::warn!("{}: {why}", alarm.title);
    }
    Ok(())
}
