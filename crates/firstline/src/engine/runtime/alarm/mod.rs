//! Trouble with the desk itself. `status` shows it at once; the operator, or else the owner, is told if it lasts,
//! and once more when it is over.

mod cause;
mod kinds;
pub mod words;

use anyhow::Result;
use firstline_core::{Language, Notice, OutboxId, Phrase, ThreadId, notice::one_line};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::cause::{Cause, Known};
use crate::store::{AlarmState, Job, JobKind, OutboxKind, Subject, Tx};

/// Trouble that is back within this time was never over.
const QUIET: SignedDuration = SignedDuration::from_mins(15);
/// Trouble that comes and goes is told once in this time, unless it stays for `RELAPSE`.
const RETELL_AFTER: SignedDuration = SignedDuration::from_hours(24);
const RELAPSE: SignedDuration = SignedDuration::from_hours(1);

/// One kind of trouble.
#[derive(Debug, Clone, Copy)]
pub struct Alarm {
    pub name: &'static str,
    pub title: &'static Phrase,
    /// What it means for customers.
    meanwhile: &'static Phrase,
    /// How long it must last before people are told. `None` for trouble that only `status` reports.
    tell_after: Option<SignedDuration>,
}

impl Alarm {
    /// The same trouble, while only `status` need show it.
    pub fn untold(self) -> Self {
        Self {
            tell_after: None,
            ..self
        }
    }

    /// Returns whether the trouble is new.
    pub fn raise(self, tx: &mut Tx, cause: impl Into<Cause>) -> Result<bool> {
        let cause = cause.into();
        let detail = format!("{}: {}", self.title, one_line(&cause.to_string(), 1000));
        let trouble = tx.raise_alarm(self.name, &detail)?;
        self.tell_if_due(tx, &trouble, cause)?;
        Ok(trouble.since == Some(tx.now))
    }

    pub fn clear(self, tx: &mut Tx) -> Result<()> {
        tx.clear_alarm(self.name)
    }

    /// Raises it if there is a cause, and clears it if not.
    pub fn set(self, tx: &mut Tx, cause: Option<impl Into<Cause>>) -> Result<()> {
        match cause {
            Some(cause) => self.raise(tx, cause).map(drop),
            None => self.clear(tx),
        }
    }

    fn tell_if_due(self, tx: &mut Tx, trouble: &AlarmState, cause: Cause) -> Result<()> {
        let (Some(since), Some(wait), false) = (trouble.since, self.tell_after, trouble.is_told)
        else {
            return Ok(());
        };
        let is_relapse = trouble
            .told_at
            .is_some_and(|told| tx.now < told + RETELL_AFTER);
        if tx.now < since + if is_relapse { RELAPSE } else { wait } {
            return Ok(());
        }
        tx.set_alarm_told(self.name)?;
        AlarmMessage {
            notice: words::alarm(Language::ENGLISH, self, &cause),
            about: About::Alarm {
                name: self.name.into(),
                told_at: tx.now,
                cause: Some(cause),
            },
        }
        .publish(tx)
    }
}

/// Says what has become due with time alone: all-clears, and relapses that nothing will raise a second time.
pub fn follow_up(tx: &mut Tx) -> Result<()> {
    for trouble in tx.alarm_states()? {
        if trouble.since.is_none()
            && trouble
                .ended_at
                .is_some_and(|ended| tx.now >= ended + QUIET)
        {
            sound_all_clear(tx, &trouble)?;
        }
        if let Some(alarm) = [Alarm::CHAT_LOGIN, Alarm::TRUST]
            .iter()
            .find(|alarm| alarm.name == trouble.name)
        {
            let cause = trouble.detail.split_once(": ").unwrap_or_default().1;
            alarm.tell_if_due(tx, &trouble, cause.into())?;
        }
    }
    Ok(())
}

pub fn sound_all_clear(tx: &mut Tx, trouble: &AlarmState) -> Result<()> {
    tx.set_all_clear_told(&trouble.name)?;
    let ended = Ended {
        told_at: trouble.told_at.unwrap_or(tx.now),
        ended_at: trouble.ended_at.unwrap_or(tx.now),
        detail: trouble.detail.clone(),
    };
    AlarmMessage {
        notice: words::all_clear(Language::ENGLISH, &trouble.name, &ended),
        about: About::AllClear {
            name: trouble.name.clone(),
            ended: Some(ended),
        },
    }
    .publish(tx)
}

/// Reports an urgent notice whose first try has failed, since it cannot wait for the mailbox to be mended.
pub fn report_if_stuck(tx: &mut Tx, job: Job) -> Result<()> {
    if job.kind != JobKind::UrgentNotice || job.failures > 0 {
        return Ok(());
    }
    let Some(thread) = tx.item_head(job.item())?.thread else {
        return Ok(());
    };
    AlarmMessage {
        notice: words::stuck(Language::ENGLISH, thread),
        about: About::Stuck { notice: job.item() },
    }
    .publish(tx)
}

/// What the watchdog has to say. It holds none of a customer's words.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AlarmMessage {
    /// In English, until it leaves.
    #[serde(flatten)]
    pub notice: Notice,
    pub about: About,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum About {
    Alarm {
        name: String,
        told_at: Timestamp,
        cause: Option<Cause>,
    },
    AllClear {
        name: String,
        ended: Option<Ended>,
    },
    /// An urgent notice that has not left.
    Stuck {
        notice: OutboxId,
    },
    /// Handovers that nobody has picked up. The words are written when it leaves.
    #[serde(rename = "chase")]
    Reminder {
        threads: Vec<ThreadId>,
        to_backup: bool,
    },
}

/// Trouble that is over.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Ended {
    told_at: Timestamp,
    ended_at: Timestamp,
    detail: String,
}

impl AlarmMessage {
    /// One that an older version queued keeps the words that it had.
    pub fn said_in(&self, tx: &mut Tx, language: Language) -> Result<Notice> {
        let notice = match &self.about {
            About::Alarm {
                name,
                cause: Some(cause),
                ..
            } => Alarm::named(name).map(|alarm| words::alarm(language, alarm, cause)),
            About::AllClear {
                name,
                ended: Some(ended),
            } => Some(words::all_clear(language, name, ended)),
            About::Stuck { notice } => {
                (tx.item_head(*notice)?.thread).map(|thread| words::stuck(language, thread))
            }
            _ => None,
        };
        Ok(notice.unwrap_or_else(|| self.notice.clone()))
    }

    /// Queues it for the mail and for the watchdog's channels.
    pub fn publish(&self, tx: &mut Tx) -> Result<()> {
        // The owner has had a mail about an unsure reply already, in its thread.
        if self.alarm() != Some(Alarm::UNSURE.name) {
            self.mail(tx)?;
        }
        tx.add_alarm_to_post(self)
    }

    pub fn mail(&self, tx: &mut Tx) -> Result<()> {
        let id = tx.add_item(OutboxKind::AlarmMail, None, None, self)?;
        tx.schedule(JobKind::AlarmMail, Subject::item(id, None), tx.now)
    }

    /// The name of the alarm that it raises or ends, if it does.
    pub fn alarm(&self) -> Option<&str> {
        match &self.about {
            About::Alarm { name, .. } | About::AllClear { name, .. } => Some(name),
            About::Stuck { .. } | About::Reminder { .. } => None,
        }
    }
}
