//! An untouched handover: the owner is reminded once, and then the backup is told.

use anyhow::Result;
use firstline_core::{ThreadId, chase};

use crate::{
    desk::Desk,
    engine::apply::handovers,
    engine::runtime::{About, Alarm, AlarmMessage, Known},
    store::Tx,
};

/// How often a handover is chased: first with the owner, and then with the backup.
const CHASES: u32 = 2;

/// Threads that share one reminder.
pub struct Chase {
    to_backup: bool,
    urgent: bool,
    threads: Vec<ThreadId>,
}

/// The reminders that are due. Threads that are half way there join one, and routine ones share a mail a day,
/// so that a steady trickle of handovers is no steady trickle of mail.
pub fn due(tx: &mut Tx, desk: &Desk) -> Result<Vec<Chase>> {
    let (mut due, pace, now) = (Vec::new(), tx.pace()?, tx.now);
    for chases in 0..CHASES {
        let to_backup = chases > 0;
        for urgent in [true, false] {
            if let Some(time_limit) = desk.watchdog.chase_after(urgent)
                && (urgent || pace.may_remind(to_backup, now))
                && !tx
                    .untouched_since(chases, urgent, now - time_limit)?
                    .is_empty()
            {
                let threads = tx.untouched_since(chases, urgent, now - time_limit / 2)?;
                due.push(Chase {
                    to_backup,
                    urgent,
                    threads,
                });
            }
        }
    }
    Ok(due)
}

pub fn queue_due(tx: &mut Tx, desk: &Desk) -> Result<()> {
    let (is_live, now) = (handovers::is_live(tx, &desk.rules)?, tx.now);
    for Chase {
        to_backup,
        urgent,
        threads,
    } in due(tx, desk)?
    {
        let mut owed = Vec::new();
        for id in threads {
            match tx
                .thread(id)?
                .filter(|thread| chase::is_owed(thread, is_live))
            {
                Some(thread) => {
                    tx.count_chase(id)?;
                    owed.push(thread);
                }
                None => tx.forget_wait(id)?,
            }
        }
        if owed.is_empty() {
            continue;
        }
        if !to_backup {
            handovers::remind(tx, desk.rules.language, owed, urgent)?;
        } else if desk.watchdog.backup.is_some() {
            if !urgent {
                tx.change_pace(|pace| pace.note_reminder(true, now))?;
            }
            let notice = chase::notice(&desk.rules, &[], owed.len(), to_backup);
            let threads = owed.iter().map(|thread| thread.id).collect();
            AlarmMessage {
                notice,
                about: About::Reminder { threads, to_backup },
            }
            .mail(tx)?;
        }
    }
    Ok(())
}

pub fn note_unattended(tx: &mut Tx) -> Result<()> {
    let left = tx.waiting_after(CHASES)?;
    Alarm::UNATTENDED.set(tx, (left > 0).then_some(Known::LeftWaiting { count: left }))
}
