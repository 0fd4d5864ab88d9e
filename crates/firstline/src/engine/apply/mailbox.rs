//! Keeps a thread's mails marked, and its draft filed, as the thread changes. Jobs then tell the mailbox.

use anyhow::Result;
use firstline_core::{
    Event, EventId, Thread, Verdict,
    channel::Channel,
    mark::Mark,
    thread::{SetAside, Status},
};

use crate::store::{JobKind, Tx};

/// What the marks of a thread's mails follow.
#[derive(Clone, Copy)]
pub struct Standing {
    waits: bool,
    set_aside: Option<SetAside>,
}

impl Standing {
    pub fn of(thread: &Thread) -> Self {
        Self {
            waits: matches!(thread.status, Status::Waiting(_)),
            set_aside: thread.set_aside,
        }
    }
}

/// Changes the marks for what `event` has done. `thread` is as it left it.
pub fn follow(tx: &mut Tx, before: Standing, thread: &Thread, event: &Event) -> Result<()> {
    if thread.channel != Channel::Mail {
        return Ok(());
    }
    let after = Standing::of(thread);
    // A mail can be flagged in a thread that does not wait, as when a person has taken it.
    let clears_its_flags =
        event.is_takeover() || matches!(event, Event::Verdict(Verdict::Done | Verdict::Spam));
    if !after.waits && (before.waits || clears_its_flags) {
        for (mail, is_answered) in tx.flagged_in(thread.id)? {
            tx.set_mark(
                thread.id,
                mail,
                if is_answered {
                    Mark::Answered
                } else {
                    Mark::Cleared
                },
            )?;
        }
    }
    if let Some(aside) = after
        .set_aside
        .filter(|_| after.set_aside != before.set_aside)
    {
        tx.set_mark(thread.id, aside.event, Mark::SetAside)?;
    }
    match event {
        Event::PersonReplied {
            draft_for: Some(mail),
            ..
        } => mark_answered(tx, thread, *mail),
        _ => Ok(()),
    }
}

/// A thread that still waits keeps its last flag, since that may be all that shows the owner so.
pub fn mark_answered(tx: &mut Tx, thread: &Thread, mail: EventId) -> Result<()> {
    if Standing::of(thread).waits
        && tx
            .flagged_in(thread.id)?
            .last()
            .is_some_and(|(last, _)| *last == mail)
    {
        tx.note_flagged_is_answered(mail)
    } else {
        tx.set_mark(thread.id, mail, Mark::Answered)
    }
}

pub fn follow_draft(tx: &mut Tx, before: &Thread, thread: &Thread) -> Result<()> {
    if thread.channel == Channel::Mail && before.draft != thread.draft {
        tx.schedule(JobKind::Draft, thread.id, tx.now)?;
    }
    Ok(())
}
