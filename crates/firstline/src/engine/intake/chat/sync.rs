//! Keeps a desk in step with its account: a fresh token, the subscription, and whatever no webhook brought.

use std::time::Duration;

use anyhow::{Context, Result};
use firstline_core::{
    Language, Notice, channel::INSTAGRAM, chat::Activity, message::Occasion, say,
};
use jiff::{SignedDuration, Timestamp};
use secrecy::SecretString;
use tokio::{sync::Semaphore, time::timeout};

use super::{burst, lines, login};
use crate::{
    connect::instagram::{Conversation, Fault, Kind, updates::ChatUpdate},
    engine::{
        apply::corrections,
        runtime::{Instagram, JobRun, RetryLater, RunningDesk, alarm},
    },
    store::{JobKind, Subject, Tx, chat::Session},
};

/// Meta ends a subscription after this long an outage, which the desk may not have noticed.
const SYNC_EVERY: SignedDuration = SignedDuration::from_hours(1);
/// Conversations may show a message late, and by another clock.
const OVERLAP: SignedDuration = SignedDuration::from_mins(2);
/// Of the conversations from before the first connection, this many are read.
const FIRST_DRAFTS: usize = 30;
/// Desks take turns, so that a thousand do not open a thousand connections at start-up.
static DESKS_AT_ONCE: Semaphore = Semaphore::const_new(64);

pub async fn sync(run: &JobRun) -> Result<()> {
    let (running, job) = (&*run.running, run.job);
    let (connections, session) = (
        running.connections(),
        running.ledger.read(|tx| tx.chat_session()).await?,
    );
    let (Some(instagram), Some(mut session @ Session { token: Some(_), .. })) =
        (&connections.instagram, session)
    else {
        return running.ledger.write(move |tx| tx.finish(job)).await;
    };
    let _turn = DESKS_AT_ONCE.acquire().await;
    let _tried = instagram.caught_up.drop_guard_ref();
    let began = running.now();
    let mut steps = vec![login::identify(running, instagram, &mut session).await];
    // Without knowing whose token it is, our own messages could be taken for a customer's.
    if steps[0].is_ok() {
        steps.push(login::refresh(running, instagram, &mut session, run).await);
        steps.push(
            instagram
                .api
                .subscribe(token(&session)?)
                .await
                .context("cannot subscribe to webhooks"),
        );
        steps.push(
            catch_up(running, instagram, &session, began)
                .await
                .context("cannot read the conversations"),
        );
    }
    let faults = || {
        steps
            .iter()
            .filter_map(|step| step.as_ref().err()?.downcast_ref::<Fault>())
    };
    let dead = faults()
        .find(|fault| fault.kind == Kind::DeadToken)
        .cloned();
    let wait = faults().filter_map(|fault| fault.retry_after).max();
    if dead.is_none()
        && let Some(error) = steps.into_iter().find_map(Result::err)
    {
        return Err(RetryLater {
            why: format!("{error:#}"),
            after: wait,
        }
        .into());
    }
    let done = move |tx: &mut Tx| {
        match dead {
            Some(fault) => login::token_died(tx, token(&session)?, &fault.why)?,
            None => tx.schedule(JobKind::ChatSync, Subject::DESK, tx.now + SYNC_EVERY)?,
        }
        tx.finish(job)
    };
    running.ledger.write(done).await
}

pub(super) fn token(session: &Session) -> Result<&SecretString> {
    session.token.as_ref().context("Instagram is not connected")
}

async fn catch_up(
    running: &RunningDesk,
    instagram: &Instagram,
    session: &Session,
    began: Timestamp,
) -> Result<()> {
    let mut found = instagram
        .api
        .conversations(
            token(session)?,
            |id| session.account.is(id),
            None,
            since(session),
        )
        .await?;
    found.truncate(
        found.partition_point(|one| one.updated_at >= connected_at(session)) + FIRST_DRAFTS,
    );
    let (mut failure, mut given_up) = (None, Vec::new());
    for conversation in found {
        let Err(error) = read_back(running, instagram, session, conversation.clone()).await else {
            continue;
        };
        let is_too_late = began.duration_since(conversation.updated_at).abs() >= INSTAGRAM.window;
        match error.downcast_ref::<Fault>().map(|fault| fault.kind) {
            // One from before the first connection would only have given a draft.
            Some(Kind::Final) if conversation.updated_at < connected_at(session) => {}
            // One that Meta will never show must not keep the others from counting as read for ever.
            Some(Kind::Final) if is_too_late => given_up.push(unread_notice(
                running.desk().rules.language,
                &conversation,
                &error,
            )),
            Some(Kind::Final | Kind::Unknown) => failure = Some(error),
            _ => return Err(error),
        }
    }
    failure.map_or(Ok(()), Err)?;
    let connected_at = session.connected_at;
    let done = move |tx: &mut Tx| match tx
        .chat_session()?
        .filter(|now| now.connected_at == connected_at)
    {
        Some(session) => {
            given_up
                .iter()
                .try_for_each(|notice| tx.add_notice(None, notice))?;
            tx.save_chat_session(&Session {
                synced_at: Some(began),
                ..session
            })
        }
        None => Ok(()),
    };
    running.ledger.write(done).await
}

fn unread_notice(language: Language, conversation: &Conversation, error: &anyhow::Error) -> Notice {
    let advice = match &conversation.username {
        Some(name) => say!(language, "alarm-chat-unread-with", username = name),
        None => say!(language, "alarm-chat-unread-with-someone"),
    };
    let text = format!(
        "{advice}\n\n{}",
        alarm::words::technical(language, &error.to_string())
    );
    Notice {
        is_alarm: false,
        ..Notice::alarm(&say!(language, "alarm-chat-unread"), &text)
    }
}

/// Reads one person's conversation back if that can be done in time. `sync` reports what is wrong if not.
pub async fn fetch_one(
    running: &RunningDesk,
    instagram: &Instagram,
    person: &str,
    time_limit: Duration,
) {
    let look = async {
        let session = running.ledger.read(|tx| tx.chat_session()).await?;
        let session = session
            .filter(|session| !session.account.app_scoped_id.is_empty())
            .context("no account")?;
        let found = instagram.api.conversations(
            token(&session)?,
            |id| session.account.is(id),
            Some(person),
            since(&session),
        );
        match found.await?.pop() {
            Some(conversation) => read_back(running, instagram, &session, conversation).await,
            None => Ok(()),
        }
    };
    timeout(time_limit, look).await.ok();
}

async fn read_back(
    running: &RunningDesk,
    instagram: &Instagram,
    session: &Session,
    conversation: Conversation,
) -> Result<()> {
    let updates = instagram
        .api
        .messages(token(session)?, &conversation, since(session))
        .await?;
    super::read_up_to(running, instagram, running.now()).await?;
    let session = session.clone();
    running
        .ledger
        .write(move |tx| file(tx, &session, &conversation, updates))
        .await
}

fn file(
    tx: &mut Tx,
    session: &Session,
    conversation: &Conversation,
    updates: Vec<ChatUpdate>,
) -> Result<()> {
    // The account's data may have been deleted while this was being fetched.
    if login::account(tx)?.is_none_or(|account| account != session.account) {
        return Ok(());
    }
    let erased_until = tx.erased_until(&conversation.person)?;
    if erased_until.is_some()
        && updates
            .iter()
            .all(|update| Some(update.message.at) <= erased_until)
    {
        return Ok(());
    }
    let is_new = tx.known_chat(&conversation.person)?.is_none();
    let thread = tx.chat_with(&conversation.person)?;
    conversation
        .username
        .iter()
        .try_for_each(|username| corrections::set_username(tx, thread, username))?;

    let (before, after): (Vec<_>, Vec<_>) = updates
        .into_iter()
        .partition(|update| update.message.at < connected_at(session));
    let is_recent =
        |update: &ChatUpdate| tx.now.duration_since(update.message.at) < INSTAGRAM.memory;
    let before: Vec<_> = before.into_iter().filter(is_recent).collect();
    let drafts = is_new
        && session.synced_at.is_none()
        && after.iter().all(|update| update.activity == Activity::Echo);
    // The last turn of each side: theirs for a draft, and the owner's because it silences the thread.
    let turns: Vec<_> = before.chunk_by(|a, b| a.activity == b.activity).collect();
    for turn in &turns[turns.len().saturating_sub(2)..] {
        for mut update in turn
            .iter()
            .filter(|update| drafts || update.activity == Activity::Echo)
            .cloned()
        {
            update.message.occasion = Some(Occasion::BeforeConnection);
            lines::file(tx, update, None)?;
        }
        if drafts {
            burst::close(tx, thread)?;
        }
    }
    let mut missed = after
        .into_iter()
        .filter(|update| update.message.at >= since(session));
    missed.try_for_each(|update| lines::file(tx, update, None))
}

fn since(session: &Session) -> Timestamp {
    session
        .synced_at
        .map_or(session.connected_at - INSTAGRAM.memory, |synced_at| {
            synced_at - OVERLAP
        })
}

/// When the desk was connected, in whole seconds as a conversation's times are, so that no live message passes for history.
fn connected_at(session: &Session) -> Timestamp {
    Timestamp::from_second(session.connected_at.as_second()).unwrap_or(session.connected_at)
}
