//! Connecting a desk to an account, and what follows when its token dies.

use anyhow::{Context, Result, bail};
use jiff::SignedDuration;
use secrecy::{ExposeSecret, SecretString};

use super::sync;
use crate::{
    connect::instagram::Me,
    engine::runtime::{Alarm, Cause, Instagram, JobRun, Known, RunningDesk},
    store::{
        JobKind, Subject, Tx,
        chat::{Account, Login, Session},
    },
};

/// A token lasts 60 days, so a refresh can fail for seven weeks before it matters.
const REFRESH_AFTER: SignedDuration = SignedDuration::from_hours(7 * 24);
/// Meta refreshes no token that is younger than a day.
const OLD_ENOUGH: SignedDuration = SignedDuration::from_hours(25);

/// The account that the desk is or was connected to. It outlives its token, until `delete_data`.
pub fn account(tx: &mut Tx) -> Result<Option<Account>> {
    Ok(tx
        .chat_session()?
        .map(|session| session.account)
        .filter(|account| !account.account_id.is_empty()))
}

/// The account and its token, or `None` while the desk is not connected.
pub fn login(tx: &mut Tx) -> Result<Option<Login>> {
    Ok(tx.chat_session()?.and_then(
        |Session {
             account,
             token,
             expires_at,
             ..
         }| {
            let Account {
                account_id,
                app_scoped_id,
                username,
            } = account;
            Some(Login {
                account_id,
                app_scoped_id,
                username,
                token: token?,
                expires_at,
            })
        },
    ))
}

/// The token that a running desk would use. One that desk.toml has `given` may have been refreshed away since it was taken in.
pub fn current_token(tx: &mut Tx, given: Option<SecretString>) -> Result<Option<SecretString>> {
    Ok(match given {
        Some(token) if !tx.was_token_imported(&token)? => Some(token),
        _ => login(tx)?.map(|login| login.token),
    })
}

/// Stores a new token. The desk then subscribes and catches up, and replies that waited for a token leave.
pub fn connected(tx: &mut Tx, login: Login) -> Result<()> {
    let Login {
        account_id,
        app_scoped_id,
        username,
        token,
        expires_at,
    } = login;
    let earlier = tx
        .chat_session()?
        .filter(|earlier| earlier.account.is(&account_id));
    tx.save_chat_session(&Session {
        account: Account {
            account_id,
            app_scoped_id,
            username,
        },
        token: Some(token),
        issued_at: tx.now,
        expires_at,
        connected_at: earlier
            .as_ref()
            .map_or(tx.now, |earlier| earlier.connected_at),
        synced_at: earlier.and_then(|earlier| earlier.synced_at),
    })?;
    go_on(tx)
}

fn go_on(tx: &mut Tx) -> Result<()> {
    Alarm::CHAT_LOGIN.clear(tx)?;
    tx.schedule(JobKind::ChatSync, Subject::DESK, tx.now)?;
    tx.make_retries_due()
}

/// Drops the token and tells someone `why`. Replies stay queued, whereas a pause would hold them for good.
pub fn disconnected(tx: &mut Tx, why: impl Into<Cause>) -> Result<()> {
    let Some(session) = tx.chat_session()?.filter(|session| session.token.is_some()) else {
        return Ok(());
    };
    tx.save_chat_session(&Session {
        token: None,
        ..session
    })?;
    Alarm::CHAT_LOGIN.raise(tx, why).map(drop)
}

/// Disconnects, and erases the account and every conversation that came through it.
pub fn delete_data(tx: &mut Tx) -> Result<()> {
    disconnected(tx, Known::DataDeleted)?;
    tx.erase_chats()
}

/// Disconnects, unless a newer token has been stored since `token` was used.
pub fn token_died(tx: &mut Tx, token: &SecretString, why: &str) -> Result<()> {
    if is_stored(tx, token)? {
        disconnected(tx, why)
    } else {
        Ok(())
    }
}

fn is_stored(tx: &mut Tx, token: &SecretString) -> Result<bool> {
    Ok(login(tx)?.is_some_and(|login| login.token.expose_secret() == token.expose_secret()))
}

fn is_another(instagram: &Instagram, account: &Account) -> bool {
    instagram
        .account_id
        .as_ref()
        .is_some_and(|id| !account.is(id))
}

/// Takes in the token of desk.toml, once. From then on its refreshed successors count.
pub(super) fn take_given(tx: &mut Tx, instagram: &Instagram) -> Result<()> {
    let Some(token) = instagram.given.clone() else {
        return Ok(());
    };
    // A token that was dropped as another account's gets a new try under a new `account_id`.
    let corrected =
        login(tx)?.is_none() && account(tx)?.is_some_and(|account| is_another(instagram, &account));
    if tx.was_token_imported(&token)? && !corrected {
        return Ok(());
    }
    let earlier = account(tx)?.map(|account| account.account_id);
    let account_id = instagram.account_id.clone().or(earlier).unwrap_or_default();
    let (app_scoped_id, username) = Default::default();
    connected(
        tx,
        Login {
            account_id,
            app_scoped_id,
            username,
            token: token.clone(),
            expires_at: None,
        },
    )?;
    tx.set_token_imported(&token)
}

/// Asks whose token it is, if that is not known yet, and drops the token of another account.
pub(super) async fn identify(
    running: &RunningDesk,
    instagram: &Instagram,
    session: &mut Session,
) -> Result<()> {
    let token = sync::token(session)?.clone();
    let mut account = session.account.clone();
    if account.app_scoped_id.is_empty() {
        let Me {
            account_id,
            app_scoped_id,
            username,
        } = instagram
            .api
            .me(&token)
            .await
            .context("cannot ask whose token it is")?;
        account = Account {
            account_id,
            app_scoped_id,
            username,
        };
    }
    if is_another(instagram, &account) {
        let Account {
            username,
            account_id,
            ..
        } = account;
        let why = format!(
            "the token is that of @{username} ({account_id}). Correct `account_id`, or the token"
        );
        let told = why.clone();
        running
            .ledger
            .write(move |tx| token_died(tx, &token, &told))
            .await?;
        bail!(why);
    }
    if account == session.account {
        return Ok(());
    }
    if !account.is(&session.account.account_id) {
        (session.connected_at, session.synced_at) = (session.issued_at, None);
    }
    session.account = account;
    let named = session.clone();
    running
        .ledger
        .write(move |tx| {
            if is_stored(tx, &token)? {
                tx.save_chat_session(&named)
            } else {
                Ok(())
            }
        })
        .await
}

/// Refreshes the token if that is due. It runs under the lease of the sync job, so no two workers refresh at once.
pub(super) async fn refresh(
    running: &RunningDesk,
    instagram: &Instagram,
    session: &mut Session,
    run: &JobRun,
) -> Result<()> {
    let now = running.now();
    let age = now.duration_since(session.issued_at);
    // A token from desk.toml may be of any age, so it is tried at once.
    let is_due = |expires_at| {
        age >= REFRESH_AFTER || (age >= OLD_ENOUGH && now + REFRESH_AFTER >= expires_at)
    };
    if !session.expires_at.is_none_or(is_due) {
        return Ok(());
    }
    // The old token may end with this call, so a stop waits until the new one is on disk.
    let _unsaved = run.delay_stop().await;
    let old = sync::token(session)?.clone();
    let (token, life) = match instagram.api.refresh(&old).await {
        Err(_) if age < OLD_ENOUGH => return Ok(()),
        // Whether it is dead is for the next calls to say.
        Err(fault) => bail!("cannot refresh the token: {fault}"),
        Ok(refreshed) => refreshed,
    };
    (session.token, session.issued_at, session.expires_at) = (Some(token), now, Some(now + life));
    let refreshed = session.clone();
    let save = move |tx: &mut Tx| match tx.chat_session()? {
        Some(stored) if is_stored(tx, &old)? => tx.save_chat_session(&Session {
            synced_at: stored.synced_at,
            ..refreshed
        }),
        // A send met the old token's end before this was saved.
        Some(Session {
            token: None,
            account,
            ..
        }) if account == refreshed.account => {
            tx.save_chat_session(&refreshed)?;
            go_on(tx)
        }
        _ => Ok(()),
    };
    running.ledger.write(save).await
}
