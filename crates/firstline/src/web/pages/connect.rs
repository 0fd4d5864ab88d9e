//! One tap to connect: the button that leads to Meta's consent screen, and the page that Meta leads back to.

use anyhow::{Result, ensure};
use axum::{
    extract::{Path, Query, State},
    http::StatusCode,
};
use firstline_core::{Language, Phrase, phrase, say};
use maud::{Markup, html};
use serde::Deserialize;
use tokio::sync::Mutex;

use super::{
    failure::Failure,
    link,
    page::{Page, SLOT, filled},
};
use crate::{
    connect::instagram::oauth::{App, Grant, NoMessages},
    engine::{Desks, RunningDesk, intake::chat::login},
    store::{DeadLink, Proof, Purpose, Tx, chat::Login},
};

const PURPOSE: Purpose = Purpose::ConnectInstagram;

/// Of two desks that reach for one account at the same moment, the second must see the first.
static CLAIMING: Mutex<()> = Mutex::const_new(());

#[derive(Deserialize)]
pub struct Consent {
    #[serde(default)]
    state: String,
    /// Absent when the owner refused.
    code: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct WrongAccount(Phrase);

pub async fn invite(State(desks): State<Desks>, Path(link): Path<String>) -> Result<Page, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    let proof = Proof::of(secret);
    link::check(&running, &proof, PURPOSE).await?;
    let language = running.desk().rules.language;
    let body = html! {
        p { (say!(language, "connect-purpose")) }
        ul {
            li { (say!(language, "connect-no-password")) }
            li { (say!(language, "connect-needs-business")) }
            li { (say!(language, "connect-can-undo")) }
        }
        (button(&running, &proof, &say!(language, "connect-continue"), false)?)
    };
    Ok(Page::new(
        language,
        StatusCode::OK,
        say!(language, "connect-title"),
        body,
    )
    .of_desk(&running.desk().rules.name))
}

/// Only success uses the link up. Every other outcome offers another try.
pub async fn callback(
    State(desks): State<Desks>,
    Query(consent): Query<Consent>,
) -> Result<Page, Failure> {
    let (running, proof) = link::split(&desks, &consent.state)?;
    let proof = Proof(proof.into());
    link::check(&running, &proof, PURPOSE).await?;
    let language = running.desk().rules.language;
    let again = |status, why: String, afresh| -> Result<Page> {
        let words = if afresh {
            say!(language, "connect-other-account")
        } else {
            say!(language, "connect-try-again")
        };
        Ok(Page::new(
            language,
            status,
            say!(language, "connect-not-yet"),
            html! { p { (why) } (button(&running, &proof, &words, afresh)?) },
        ))
    };
    let outcome = match consent.code {
        Some(code) => Some(connect(&desks, &running, &proof, &code).await),
        None => None,
    };
    let page = match outcome {
        Some(Ok(username)) => connected(language, &username),
        None => again(StatusCode::OK, say!(language, "connect-refused"), false)?,
        Some(Err(error)) if error.is::<DeadLink>() => Failure::from(error).page(language),
        Some(Err(error)) if error.is::<NoMessages>() => {
            let why = say!(language, "connect-no-messages");
            again(StatusCode::OK, why, false)?
        }
        Some(Err(ref error)) if let Some(WrongAccount(why)) = error.downcast_ref() => {
            again(StatusCode::CONFLICT, why.said_in(language), true)?
        }
        Some(Err(error)) => {
            tracing::error!(
                "{}: cannot connect Instagram: {error:#}",
                running.desk().rules.name
            );
            let why = say!(language, "connect-failed");
            again(StatusCode::INTERNAL_SERVER_ERROR, why, false)?
        }
    };
    Ok(page.of_desk(&running.desk().rules.name))
}

/// Meta gets the link's proof as `state`, and never the link.
fn button(running: &RunningDesk, proof: &Proof, words: &str, afresh: bool) -> Result<Markup> {
    let screen =
        App::of(&running.desk())?.consent_screen(&running.ledger.with_handle(&proof.0), afresh);
    Ok(html! { a.button href=(screen) { (words) } })
}

/// Connects the account that `code` grants, and returns its username.
async fn connect(
    desks: &Desks,
    running: &RunningDesk,
    proof: &Proof,
    code: &str,
) -> Result<String> {
    let desk = running.desk();
    let Grant {
        account_id,
        app_scoped_id,
        username,
        token,
        lifetime,
    } = App::of(&desk)?.exchange(code).await?;
    let set = desk
        .instagram
        .as_ref()
        .and_then(|settings| settings.account_id.as_ref());
    ensure!(
        set.is_none_or(|id| *id == account_id),
        WrongAccount(phrase!("connect-account-differs", username = username))
    );

    let _turn = CLAIMING.lock().await;
    for other in desks
        .all()
        .into_iter()
        .filter(|other| other.dir != running.dir)
    {
        ensure!(
            !is_connected_to(&other, &account_id).await,
            WrongAccount(phrase!("connect-account-taken", username = username))
        );
    }
    let expires_at = Some(running.ledger.store.now() + lifetime);
    let login = Login {
        account_id,
        app_scoped_id,
        username: username.clone(),
        token,
        expires_at,
    };
    let proof = proof.clone();
    let keep = move |tx: &mut Tx| {
        tx.use_link(&proof, &PURPOSE)?;
        login::connected(tx, login)
    };
    running.ledger.write(keep).await?;
    tracing::info!("{}: connected to Instagram", desk.rules.name);
    Ok(username)
}

/// The ledger is asked, since another process may have connected it. A broken one stops no other desk.
async fn is_connected_to(running: &RunningDesk, id: &str) -> bool {
    let login = running.ledger.read(login::login).await.ok().flatten();
    names(running, id) || login.is_some_and(|login| login.account_id == id)
}

/// Whether the desk's settings name this account.
pub fn names(running: &RunningDesk, id: &str) -> bool {
    running
        .desk()
        .instagram
        .as_ref()
        .is_some_and(|settings| settings.account_id.as_deref() == Some(id))
}

fn connected(language: Language, username: &str) -> Page {
    let body = html! {
        p { (filled(say!(language, "connect-done", account = SLOT), html! { b { "@" (username) } })) }
        p { (say!(language, "connect-if-wrong")) }
        p.soft {
            (say!(language, "connect-check-setting"))
        }
    };
    Page::new(
        language,
        StatusCode::OK,
        say!(language, "connect-done-title"),
        body,
    )
}
