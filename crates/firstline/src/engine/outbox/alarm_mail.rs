//! An alarm, all-clear or reminder by mail. It is judged again when it can leave, so none is out of date.

use std::{ops::ControlFlow, time::Duration};

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Notice, Rules, ThreadId, chase,
    gate::{Cleared, Outcome, Request},
    notice::Block,
    say,
    sending::{Next, Repeat, SendState},
    thread::Status,
};
use jiff::{SignedDuration, Timestamp};
use tokio::time::{sleep, timeout};

use super::send::{self, SendSteps, Sending};
use crate::{
    connect::mail::MailConnection,
    engine::runtime::{
        About, Alarm, AlarmMessage, Connections, JobRun, alarm, job::JobTable, mailer::Mailer,
    },
    store::{Job, JobCount, Ledger, Purpose, Tx},
};

const LATE_AFTER: SignedDuration = SignedDuration::from_mins(2);
/// How long a late alarm waits to learn whether its trouble has ended too, and how often it looks.
const RETRY_WAIT: (Duration, Duration) = (Duration::from_secs(30), Duration::from_millis(100));
pub const OUT_OF_DATE: &str = "it was out of date when it could leave";

pub async fn work(run: &JobRun) -> Result<()> {
    let (sending, job) = (
        Sending::<AlarmMail>::load(run, run.job.item()).await?,
        run.job,
    );
    if is_about_notices(&sending.item.content) && sending.desk().notices.is_none() {
        let discard = move |tx: &mut Tx| {
            tx.set_send_state(job.item(), SendState::Discarded, None)?;
            tx.finish(job)
        };
        return run.running.ledger.write(discard).await;
    }
    send::drive(run, AlarmMail { table: run.table }, sending).await
}

#[derive(Clone)]
struct AlarmMail {
    table: JobTable,
}

/// Each of `[notices]` and `[mailbox]` stands in for the other.
#[derive(Clone, Copy)]
enum Carrier {
    Notices,
    Mailbox,
}

impl Carrier {
    fn mailer(self, connections: &Connections) -> &Mailer {
        match self {
            Self::Notices => &connections.notices,
            Self::Mailbox => &connections.replies,
        }
    }
}

#[async_trait]
impl SendSteps for AlarmMail {
    type Content = AlarmMessage;
    type Connection = (Carrier, Box<dyn MailConnection>);
    type Prepared = ();

    fn repeat(&self, sending: &Sending<Self>) -> Repeat {
        Repeat::UntilConfirmed {
            urgent: sending.item.content.notice.urgent,
        }
    }

    async fn connect(&self, sending: &Sending<Self>) -> Result<Self::Connection> {
        let connect = async |carrier: Carrier| {
            anyhow::Ok((
                carrier,
                sending
                    .connect(carrier.mailer(&sending.connections))
                    .await?,
            ))
        };
        let connection = if is_about_notices(&sending.item.content) {
            connect(Carrier::Mailbox).await?
        } else {
            match connect(Carrier::Notices).await {
                Err(_) if sending.desk().notices.is_some() => connect(Carrier::Mailbox).await?,
                connected => connected?,
            }
        };
        if let About::Alarm { name, .. } = &sending.item.content.about
            && is_late(sending.job, sending.running.ledger.store.now())
        {
            timeout(
                RETRY_WAIT.0,
                self.retry_failing_job(&sending.running.ledger, name),
            )
            .await
            .unwrap_or(Ok(()))?;
        }
        Ok(connection)
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        let Some(mut notice) = as_of_now(
            tx,
            &sending.desk().rules,
            &sending.item.content,
            sending.job,
        )?
        else {
            return Ok(ControlFlow::Break(Next::Discarded {
                why: OUT_OF_DATE.into(),
            }));
        };
        notice.blocks.extend(link_to_what_waits(tx, sending)?);
        sending.item.content.notice = notice;
        Ok(ControlFlow::Continue(Request::Notice))
    }

    fn prepare(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<()> {
        tx.note_recipient(sending.item.id, sending.desk().owner.is(recipient(sending)))
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        (carrier, connection): Self::Connection,
        (): (),
        cleared: Cleared,
    ) -> Outcome {
        let (to, notice) = (recipient(sending), &sending.item.content.notice);
        connection
            .send(
                carrier
                    .mailer(&sending.connections)
                    .notice((&sending.item).into(), to, notice),
                cleared,
            )
            .await
    }

    fn follow_up(&self, tx: &mut Tx, _: &Sending<Self>, next: &Next) -> Result<()> {
        if matches!(next, Next::Sent { .. }) {
            Alarm::ALARM_MAIL.clear(tx)
        } else {
            Ok(())
        }
    }
}

impl AlarmMail {
    /// What let a late alarm out has often ended its trouble as well, so the job that raised it gets one more try first.
    async fn retry_failing_job(&self, ledger: &Ledger, alarm: &str) -> Result<()> {
        let counts = ledger.read(|tx| tx.job_counts()).await?;
        let failing = counts
            .into_iter()
            .find(|jobs| jobs.failures > 0 && (self.table)(jobs.kind).alarm.name == alarm);
        let Some(JobCount {
            kind,
            failures: before,
            ..
        }) = failing
        else {
            return Ok(());
        };
        ledger.write(move |tx| tx.retry_now(kind)).await?;
        let alarm = (self.table)(kind).alarm.name;
        let is_undecided = move |tx: &mut Tx| {
            let failed_again = tx
                .job_counts()?
                .iter()
                .any(|jobs| jobs.kind == kind && jobs.failures > before);
            Ok(!failed_again
                && tx
                    .alarm_state(alarm)?
                    .is_some_and(|state| state.since.is_some()))
        };
        while ledger.read(is_undecided).await? {
            sleep(RETRY_WAIT.1).await;
        }
        Ok(())
    }
}

fn recipient(sending: &Sending<AlarmMail>) -> &str {
    let (desk, AlarmMessage { notice, about }) = (sending.desk(), &sending.item.content);
    match (about, &desk.watchdog.backup) {
        (
            About::Reminder {
                to_backup: true, ..
            },
            Some(backup),
        ) => backup.trim(),
        _ => desk.recipient_of(notice),
    }
}

/// The page shows customers' words, so only the owner gets its link, and never an operator or a channel.
fn link_to_what_waits(tx: &mut Tx, sending: &Sending<AlarmMail>) -> Result<Option<Block>> {
    let (desk, purpose) = (sending.desk(), Purpose::Waiting);
    let is_wanted = desk.owner.is(recipient(sending))
        && matches!(&sending.item.content.about, About::Alarm { name, .. } if name == Alarm::UNATTENDED.name);
    let Some(public_url) = desk.public_url().ok().filter(|_| is_wanted) else {
        return Ok(None);
    };
    let secret = tx.add_link(&purpose)?.secret;
    Ok(Some(Block::Link {
        label: say!(desk.rules.language, "alarm-open-what-waits"),
        url: sending
            .running
            .ledger
            .link_url(public_url, &purpose, &secret),
    }))
}

/// Whether it says that the usual way for the owner's mail does not work.
fn is_about_notices(message: &AlarmMessage) -> bool {
    matches!(message.about, About::Stuck { .. })
        || [Alarm::NOTICES, Alarm::NOTICE_BOUNCED]
            .iter()
            .any(|alarm| message.alarm() == Some(alarm.name))
}

fn is_late(job: Job, now: Timestamp) -> bool {
    job.failures > 0 || now > job.due_at + LATE_AFTER
}

/// What `message` is to say now, or `None` if its trouble is over. An alarm's all-clear then goes at once, in its place.
pub fn as_of_now(
    tx: &mut Tx,
    rules: &Rules,
    message: &AlarmMessage,
    job: Job,
) -> Result<Option<Notice>> {
    let (language, mut notice) = (rules.language, message.said_in(tx, rules.language)?);
    match &message.about {
        About::Alarm { name, told_at, .. } if is_late(job, tx.now) => {
            let Some(state) = tx
                .alarm_state(name)?
                .filter(|it| it.is_told && it.told_at == Some(*told_at))
            else {
                return Ok(None);
            };
            if state.since.is_none() {
                alarm::sound_all_clear(tx, &state)?;
                return Ok(None);
            }
            let late = say!(
                language,
                "alarm-late",
                time = alarm::words::time(language, *told_at)
            );
            notice.blocks.push(Block::Text(late));
        }
        About::Stuck { notice } if tx.item_head(*notice)?.state == SendState::Sent => {
            return Ok(None);
        }
        About::Reminder { threads, to_backup } => return reminder(tx, rules, threads, *to_backup),
        _ => {}
    }
    Ok(Some(notice))
}

/// A reminder of those of `threads` that still wait, if any do.
fn reminder(
    tx: &mut Tx,
    rules: &Rules,
    threads: &[ThreadId],
    to_backup: bool,
) -> Result<Option<Notice>> {
    let (mut shown, mut count) = (Vec::new(), 0);
    for id in threads {
        let Some(thread) = tx
            .thread(*id)?
            .filter(|it| matches!(it.status, Status::Waiting(_)))
        else {
            continue;
        };
        count += 1;
        if shown.len() < chase::MOST_SHOWN {
            let last = thread
                .latest
                .as_ref()
                .map(|latest| tx.event(latest.event))
                .transpose()?;
            shown.push((
                thread,
                last.and_then(|event| Some(event.message()?.text.clone()))
                    .unwrap_or_default(),
            ));
        }
    }
    Ok((count > 0).then(|| chase::notice(rules, &shown, count, to_backup)))
}
