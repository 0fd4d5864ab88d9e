//! An alarm or all-clear for a channel of `[watchdog] notify`. Each channel gets each at least once, and in order.

use std::{collections::HashSet, ops::ControlFlow};

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Notice, Severity,
    digest::short_hash,
    gate::{Cleared, Outcome, Request},
    sending::{Next, Repeat},
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{
    alarm_mail,
    ledger_alarm::LedgerAlarm,
    send::{self, SendSteps, Sending},
};
use crate::{
    connect::channels::ChannelPost,
    engine::runtime::{About, Alarm, AlarmMessage, JobRun, RunningDesk},
    store::{Job, JobKind, OutboxKind, Tx},
};

/// A channel that is down for good must not gather posts for ever.
const GIVE_UP_AFTER: SignedDuration = SignedDuration::from_hours(7 * 24);

/// One alarm for one channel.
#[derive(Clone, Serialize, Deserialize)]
struct AddressedAlarm {
    #[serde(flatten)]
    message: AlarmMessage,
    /// The channel's position in `notify`.
    channel: usize,
    raised_at: Timestamp,
}

impl AddressedAlarm {
    fn severity(&self) -> Severity {
        if self.message.notice.urgent {
            Severity::Sev1
        } else {
            Severity::Sev2
        }
    }
}

/// Gives each new alarm an item in the outbox for each channel that takes it.
pub async fn fan_out(running: &RunningDesk, job: Job) -> Result<()> {
    let desk = running.reload().await.0.desk.clone();
    let fan_out = move |tx: &mut Tx| {
        for waiting in tx.take_alarms_to_post::<AlarmMessage>()? {
            for (channel, settings) in desk.watchdog.notify.iter().enumerate() {
                let post = AddressedAlarm {
                    message: waiting.alarm.clone(),
                    channel,
                    raised_at: waiting.at,
                };
                if settings.takes(post.severity()) && !waiting.reached.contains(&channel) {
                    tx.add_item(OutboxKind::AlarmPost, None, None, &post)?;
                }
            }
        }
        schedule_oldest(tx)?;
        tx.finish(job)
    };
    running.ledger.write(fan_out).await
}

/// Gives each channel's oldest post a job, unless it has been tried and so has one.
fn schedule_oldest(tx: &mut Tx) -> Result<()> {
    let mut channels = HashSet::new();
    for item in tx.open_items::<AddressedAlarm>(OutboxKind::AlarmPost, None)? {
        if channels.insert(item.content.channel) && item.attempts == 0 {
            tx.schedule(
                JobKind::AlarmPost,
                item.subject(),
                item.content.raised_at.min(tx.now),
            )?;
        }
    }
    Ok(())
}

pub async fn work(run: &JobRun) -> Result<()> {
    send::drive(run, AlarmPost, Sending::load(run, run.job.item()).await?).await
}

#[derive(Clone)]
struct AlarmPost;

#[async_trait]
impl SendSteps for AlarmPost {
    type Content = AddressedAlarm;
    type Connection = ();
    type Prepared = ();

    fn repeat(&self, _: &Sending<Self>) -> Repeat {
        Repeat::UntilConfirmed { urgent: true }
    }

    async fn connect(&self, _: &Sending<Self>) -> Result<()> {
        Ok(())
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        let (desk, post) = (sending.desk(), &sending.item.content);
        let is_wanted =
            post.channel < desk.watchdog.notify.len() && tx.now < post.raised_at + GIVE_UP_AFTER;
        let notice = if is_wanted {
            alarm_mail::as_of_now(tx, &desk.rules, &post.message, sending.job)?
        } else {
            None
        };
        let Some(notice) = notice else {
            return Ok(ControlFlow::Break(Next::Discarded {
                why: alarm_mail::OUT_OF_DATE.into(),
            }));
        };
        sending.item.content.message.notice = Notice {
            title: format!("{}: {}", desk.rules.name, notice.title),
            ..notice
        };
        Ok(ControlFlow::Continue(Request::Notice))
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
        let AddressedAlarm {
            message, channel, ..
        } = &sending.item.content;
        let incident = match message.alarm() {
            // That alarm was posted without the ledger, whose handle is in every other key.
            Some(name) if name == Alarm::LEDGER.name => LedgerAlarm::key(sending.desk()),
            // The key differs from desk to desk, so that one desk's all-clear resolves no other's page.
            Some(name) => short_hash(format!("{} {name}", sending.running.ledger.handle), 16),
            None => sending.item.token.clone(),
        };
        let post = ChannelPost {
            language: sending.desk().rules.language,
            notice: &message.notice,
            marker: &sending.item.token,
            incident: &incident,
            severity: sending.item.content.severity(),
            team: None,
            person: None,
            resolves: matches!(message.about, About::AllClear { .. }),
        };
        sending.connections.watchdog.channels[*channel]
            .post(&post, cleared)
            .await
    }

    fn follow_up(&self, tx: &mut Tx, _: &Sending<Self>, _: &Next) -> Result<()> {
        schedule_oldest(tx)
    }
}
