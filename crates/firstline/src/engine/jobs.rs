//! Every kind of job, with its handler, and the jobs with which a run begins.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use futures_util::{FutureExt, future::BoxFuture};
use jiff::SignedDuration;

use crate::{
    engine::{
        asked_translations, intake, outbox,
        runtime::{
            Alarm, RunningDesk,
            job::{Concurrency, Handler, JobSpec},
        },
        understand, upkeep,
    },
    store::{JobKind, Subject, Tx},
};

const BEGIN_AGAIN_AFTER: Duration = Duration::from_secs(1);

/// The longest pause after a failure, for work that somebody is waiting for and for the rest.
const SOON: SignedDuration = SignedDuration::from_mins(1);
const LATER: SignedDuration = SignedDuration::from_mins(5);

#[rustfmt::skip]
pub fn table(kind: JobKind) -> JobSpec {
    use JobKind::*;
    use Concurrency::*;
    let spec = |concurrency, longest_pause, alarm, handler: Handler| JobSpec { handler, concurrency, longest_pause, alarm };
    match kind {
        // Intake.
        Poll                => spec(Fixed(1),   SOON,  Alarm::MAILBOX,      |run| intake::mail::poll(&run.running, run.job).boxed()),
        AlertRead           => spec(Fixed(1),   SOON,  Alarm::DECIDING,     |run| intake::posted_alerts::read(&run.running, run.job).boxed()),
        ChatRead            => spec(Fixed(1),   LATER, Alarm::DECIDING,     |run| intake::chat::read(&run.running, run.job).boxed()),
        ChatBurst           => spec(Fixed(512), LATER, Alarm::DECIDING,     |run| intake::chat::burst::gather(&run.running, run.job).boxed()),
        ChatSync            => spec(Fixed(1),   LATER, Alarm::CHAT_SYNC,    |run| intake::chat::sync::sync(run).boxed()),

        // Understand and apply a thread's events. Those that wait for the language model have a queue of their own.
        Understand          => spec(Fixed(32),        LATER, Alarm::DECIDING, |run| understand::work(&run.running, run.job).boxed()),
        UnderstandWithModel => spec(AsTheModelAllows, LATER, Alarm::DECIDING, |run| understand::work(&run.running, run.job).boxed()),

        // The outbox.
        Reply               => spec(Fixed(outbox::REPLIES_AT_ONCE), LATER, Alarm::REPLIES, |run| outbox::send_reply(run).boxed()),
        Acknowledgement     => spec(Fixed(outbox::REPLIES_AT_ONCE), LATER, Alarm::REPLIES, |run| outbox::send_reply(run).boxed()),
        UrgentNotice        => spec(Fixed(8),   SOON,  Alarm::NOTICES,      |run| outbox::notice::work(run).boxed()),
        Notice              => spec(Fixed(8),   LATER, Alarm::NOTICES,      |run| outbox::notice::work(run).boxed()),
        UrgentTeamPost      => spec(Fixed(16),  SOON,  Alarm::POSTS,        |run| outbox::team_post::work(run).boxed()),
        TeamPost            => spec(Fixed(16),  LATER, Alarm::POSTS,        |run| outbox::team_post::work(run).boxed()),
        Ticket              => spec(Fixed(4),   SOON,  Alarm::TICKETS,      |run| outbox::ticket::work(run).boxed()),
        Write               => spec(Fixed(4),   LATER, Alarm::REPLIES,      |run| outbox::write::work(run).boxed()),
        AlarmMail           => spec(Fixed(1),   LATER, Alarm::ALARM_MAIL,   |run| outbox::alarm_mail::work(run).boxed()),
        AlarmFanOut         => spec(Fixed(1),   LATER, Alarm::ALARM_POSTS,  |run| outbox::alarm_post::fan_out(&run.running, run.job).boxed()),
        AlarmPost           => spec(Fixed(4),   LATER, Alarm::ALARM_POSTS,  |run| outbox::alarm_post::work(run).boxed()),
        Mark | Draft
        | FileCopy          => spec(Fixed(128), LATER, Alarm::CHORES,       |run| outbox::chores::work(&run.running, run.job).boxed()),

        // Upkeep.
        HealthCheck         => spec(Fixed(1),   LATER, Alarm::HEALTH_CHECK, |run| upkeep::health_check::work(&run.running, run.job).boxed()),
        Retirement          => spec(Fixed(1),   LATER, Alarm::HEALTH_CHECK, |run| upkeep::retirement::check(&run.running, run.job).boxed()),
        OfferEntry          => spec(Fixed(2),   LATER, Alarm::DECIDING,     |run| upkeep::offer_entry::work(&run.running, run.job).boxed()),
        AddTranslations     => spec(Fixed(1),   LATER, Alarm::DECIDING,     |run| upkeep::add_translations::work(&run.running, run.job).boxed()),
        DraftTranslations   => spec(Fixed(1),   LATER, Alarm::DECIDING,     |run| asked_translations::work(&run.running, run.job).boxed()),
        Digest              => spec(Fixed(1),   LATER, Alarm::NOTICES,      |run| upkeep::digests::work(&run.running, run.job).boxed()),
        PressingDigest      => spec(Fixed(1),   SOON,  Alarm::NOTICES,      |run| upkeep::digests::work(&run.running, run.job).boxed()),
        Summary             => spec(Fixed(1),   LATER, Alarm::SUMMARY,      |run| upkeep::summaries::mail(&run.running, run.job).boxed()),
        TicketWatch         => spec(Fixed(4),   LATER, Alarm::WATCHING,     |run| upkeep::ticket_watch::check(&run.running, run.job).boxed()),
        SilenceEnd          => spec(Fixed(1),   SOON,  Alarm::DECIDING,     |run| upkeep::silences::end(&run.running, run.job).boxed()),
        Rota                => spec(Fixed(1),   LATER, Alarm::DIRECTORY,    |run| upkeep::rotas::refresh(&run.running, run.job).boxed()),
    }
}

/// Takes over what dead workers left, and schedules the jobs that every run begins with.
pub async fn begin(running: &RunningDesk) -> Result<()> {
    let connections = running.connections();
    if let Some(warning) = connections.desk.unheard_handovers() {
        tracing::warn!("{}: {warning}", connections.desk.rules.name);
    }
    let begin = move |tx: &mut Tx| {
        tx.recover()?;
        upkeep::clock::check(tx)?;
        tx.make_retries_due()?;
        tx.schedule(
            JobKind::HealthCheck,
            Subject::DESK,
            tx.now + upkeep::clock::HEALTH_CHECK_EVERY,
        )?;
        upkeep::retirement::plan(tx, &connections.desk)?;
        intake::chat::wake(tx, &connections)?;
        upkeep::summaries::plan(tx, &connections.desk)?;
        tx.schedule(JobKind::Poll, Subject::DESK, tx.now)
    };
    running.ledger.write(begin).await
}

/// What a desk does beside its jobs, in a run that goes on: it watches its mailbox, its docs and its choice of model.
pub fn background(running: Arc<RunningDesk>) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        while begin(&running).await.is_err() {
            tokio::time::sleep(BEGIN_AGAIN_AFTER).await;
        }
        tokio::join!(
            intake::mail::watch(&running),
            upkeep::docs::keep_fresh(&running),
            upkeep::exam::keep_watch(&running)
        );
    })
}
