//! Feeds a thread's events to `decide`, and commits each step with its effects. Nothing else changes a thread,
//! apart from erasure.
//!
//! All of it runs inside one transaction, so the thread and the facts cannot change under a step.

pub mod corrections;
pub mod groups;
pub mod handovers;
pub mod incidents;
pub mod learning;
mod mailbox;
pub mod replies;
pub mod restored;
pub mod translations;
pub mod writes;

use anyhow::{Result, bail};
use firstline_core::{
    Event, EventId, Message, Rules, Thread, ThreadId, Verdict, channel::Channel, decide,
    decide::Facts, effect::Effect, event::Fate, figures::Sequel, gate, incident::IncidentEffect,
    mark::Mark, reading::Reading, thread::Status,
};

use crate::{
    engine::runtime::running_desk::Decided,
    store::{JobKind, Subject, Tx},
};

/// How far a thread's events were applied.
#[derive(Default)]
pub struct Applied {
    pub decided: Vec<Decided>,
    /// The message at which it stopped, because that has no reading yet.
    pub unread: Option<(EventId, Message)>,
}

/// Records the owner's word on a thread, or says why it can do nothing.
pub fn give_verdict(tx: &mut Tx, rules: &Rules, id: ThreadId, verdict: Verdict) -> Result<()> {
    if let Some(objection) = decide::objection(rules, &tx.known_thread(id)?, &verdict, tx.now) {
        bail!(objection);
    }
    tx.append(id, &Event::Verdict(verdict), None)?;
    // A message before the verdict may be waiting for the model, and must wait no longer.
    if apply_events(tx, rules, id, None)?.unread.is_some() {
        tx.schedule(JobKind::Understand, id, tx.now)?;
    }
    Ok(())
}

/// Appends an event and applies it, unless a message before it is still being understood.
pub fn apply_event(tx: &mut Tx, rules: &Rules, id: ThreadId, event: &Event) -> Result<()> {
    tx.append(id, event, None)?;
    apply_events(tx, rules, id, None).map(drop)
}

/// Applies a thread's pending events in order, up to the first message that has no `reading`.
///
/// Such a message always has a job of its own, which comes back here with its reading.
pub fn apply_events(
    tx: &mut Tx,
    rules: &Rules,
    id: ThreadId,
    mut reading: Option<(EventId, Reading)>,
) -> Result<Applied> {
    apply_while_read(tx, rules, id, |_, event, _| {
        Some(reading.take_if(|(read, _)| *read == event)?.1)
    })
}

/// Does the same for as long as `read` has a reading of each message. The thread is loaded and saved once.
pub fn apply_while_read(
    tx: &mut Tx,
    rules: &Rules,
    id: ThreadId,
    mut read: impl FnMut(&Thread, EventId, &Message) -> Option<Reading>,
) -> Result<Applied> {
    let before = tx.known_thread(id)?;
    let (mut thread, mut applied) = (before.clone(), Applied::default());
    while let Some((event_id, event)) = tx.next_pending(id)? {
        let mut facts = Facts {
            asked: message_in_question(tx, &event)?,
            ..Facts::default()
        };
        let to_read = match &event {
            Event::Message(message) => Some((event_id, message)),
            Event::Redraft(asked) => facts.asked.as_ref().map(|message| (*asked, message)),
            _ => None,
        };
        if let Some((message_id, message)) = to_read {
            let Some(reading) = read(&thread, message_id, message) else {
                applied.unread = Some((message_id, message.clone()));
                break;
            };
            (facts.reading, facts.history) = (reading, tx.history(id)?);
        }
        if let Event::Message(message) = &event {
            let sender = tx.sender_facts(id, &message.from, event_id, None)?;
            facts.wrong_replies = tx.wrong_replies()?;
            facts.hold = gate::foresee(rules, message, sender, tx.now);
            if thread.status.is_taken() || sender.overtaken {
                facts.owners_reply = owners_reply(tx, id, event_id, message)?;
            }
        }
        facts.situation = incidents::situation(tx, rules, &thread, &event, &facts.reading)?;
        learning::judge_draft(tx, rules, &thread, &event)?;
        translations::note_approval(tx, rules, &thread, &event)?;
        learning::note_mark(tx, rules, &thread, &event)?;
        tx.set_pending(event_id, false)?;
        thread = step(tx, rules, thread, (event_id, &event), &facts, &mut applied)?;
    }
    if applied.unread.is_none() {
        thread.waits_for_model_since = None;
    }
    // A timer need not wait behind a message that the model is slow to read.
    if thread.timer().is_some_and(|at| at <= tx.now) || thread.throttle.is_ahead_of(tx.now) {
        let last = thread.latest.as_ref().map(|latest| latest.event);
        let asked = last
            .map(|last| tx.event(last))
            .transpose()?
            .and_then(|event| event.message().cloned());
        let (cause, facts) = (
            last.unwrap_or(EventId::MIN),
            Facts {
                asked,
                ..Facts::default()
            },
        );
        thread = step(
            tx,
            rules,
            thread,
            (cause, &Event::Timer),
            &facts,
            &mut applied,
        )?;
    }
    save(tx, &before, &thread)?;
    Ok(applied)
}

/// The earlier message that `event` is about, where `decide` needs it.
fn message_in_question(tx: &mut Tx, event: &Event) -> Result<Option<Message>> {
    let id = match event {
        Event::Redraft(asked) | Event::Verdict(Verdict::LateReply { seen: asked, .. }) => *asked,
        Event::Delivery { reply, fate } if *fate != Fate::Sent => reply.to.event,
        _ => return Ok(None),
    };
    Ok(tx.event(id)?.message().cloned())
}

/// The last reply of a person who would not otherwise see `message`.
fn owners_reply(
    tx: &mut Tx,
    thread: ThreadId,
    id: EventId,
    message: &Message,
) -> Result<Option<String>> {
    let Some((reply_id, reply)) = tx.last_takeover(thread)? else {
        return Ok(None);
    };
    let from_elsewhere = reply
        .reply_from_elsewhere(message)
        .filter(|_| reply_id < id);
    Ok(reply
        .reply_before(reply_id, id)
        .or(from_elsewhere)
        .map(String::from))
}

/// Decides one event, and queues its effects.
fn step(
    tx: &mut Tx,
    rules: &Rules,
    thread: Thread,
    (cause, event): (EventId, &Event),
    facts: &Facts,
    applied: &mut Applied,
) -> Result<Thread> {
    let (id, now) = (thread.id, tx.now);
    let was = thread.status;
    let before = mailbox::Standing::of(&thread);
    let step = decide::decide(rules, thread, cause, event, facts, now);
    let needs_no_digest = match event {
        Event::Verdict(Verdict::Done | Verdict::Spam) => true,
        // Whoever gives a thread back may not know of its newest message.
        Event::Verdict(Verdict::Resume) => false,
        _ => step.thread.status != was,
    };
    if needs_no_digest && !matches!(step.thread.status, Status::Waiting(_)) {
        tx.drop_routine_parts(id)?;
    }
    if let Some(decision) = step.decision {
        tx.record_decision(
            id,
            cause,
            event.message().map_or(now, |message| message.at),
            &decision,
        )?;
        if let Event::Message(message) = event
            && let Some(sequel) = Sequel::of(message, &facts.reading, decision.reason)
        {
            tx.note_sequel(id, cause, message, sequel)?;
        }
        applied.decided.push(Decided {
            thread: id,
            action: decision.action,
            reason: decision.reason,
        });
    }
    tx.note_human_action(&step.thread, cause, event)?;
    mailbox::follow(tx, before, &step.thread, event)?;
    for effect in step.effects {
        match effect {
            Effect::Reply(reply) => replies::queue(tx, id, cause, &reply, facts.hold)?,
            Effect::Notice(notice) => tx.add_notice(Some(cause), &notice)?,
            Effect::Handover(news, haste) => {
                handovers::queue(tx, rules, &step.thread, cause, news, haste)?
            }
            Effect::RemindOfChats => handovers::remind_of_chats(tx, rules)?,
            // Only mail has flags.
            Effect::Flag(_)
            | Effect::MarkAnswered(_)
            | Effect::Incident(IncidentEffect::MarkThreadRead)
                if step.thread.channel != Channel::Mail => {}
            Effect::Incident(effect) => {
                incidents::carry_out(tx, rules.language, id, cause, effect)?
            }
            Effect::DropAcknowledgements => tx.drop_acknowledgements(id)?,
            Effect::RememberSpam(message) => tx.remember_spam(id, message)?,
            Effect::ForgetSpam(message) => tx.forget_spam(message)?,
            Effect::Write => writes::queue(tx, &step.thread)?,
            Effect::Redraft(message) => _ = tx.append_for_later(id, &Event::Redraft(message))?,
            Effect::OfferEntry(message) => {
                tx.schedule(JobKind::OfferEntry, Subject::event(message, id), now)?
            }
            Effect::Flag(message) => tx.set_mark(id, message, Mark::Flagged)?,
            Effect::MarkAnswered(message) => mailbox::mark_answered(tx, &step.thread, message)?,
        }
    }
    Ok(step.thread)
}

fn save(tx: &mut Tx, before: &Thread, thread: &Thread) -> Result<()> {
    if let Some(at) = thread.timer() {
        tx.schedule(JobKind::Understand, thread.id, at)?;
    }
    if thread.status != before.status {
        tx.track_wait(thread)?;
    }
    if thread != before {
        tx.save_thread(thread)?;
        mailbox::follow_draft(tx, before, thread)?;
        incidents::save(tx, thread)?;
    }
    Ok(())
}
