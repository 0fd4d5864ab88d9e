//! Meta's two callbacks, for an owner who removes the app and one who asks for their data to be deleted.

use std::sync::Arc;

use anyhow::{Result, anyhow};
use axum::{
    Form, Json,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header::HOST},
};
use firstline_core::say;
use jiff::tz::TimeZone;
use maud::html;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{connect::names, failure::Failure, link, page::Page};
use crate::{
    connect::instagram::oauth::SignedRequest,
    engine::{Desks, RunningDesk, intake::chat::login, runtime::Known},
    store::{Purpose, Tx},
};

#[derive(Deserialize)]
pub struct Posted {
    signed_request: String,
}

pub async fn deauthorize(
    State(desks): State<Desks>,
    Form(posted): Form<Posted>,
) -> Result<(), StatusCode> {
    let (request, running_desks) = verify(&desks, &posted)?;
    let issued_at = request.issued_at.as_second();
    let disconnect = move |tx: &mut Tx| {
        // A late or repeated callback must not end a consent that was given since.
        if tx
            .link_last_used(&Purpose::ConnectInstagram)?
            .is_some_and(|at| at.as_second() > issued_at)
        {
            return Ok(());
        }
        login::disconnected(tx, Known::AppRemoved)
    };
    for_holders(&desks, &running_desks, &request.user_id, disconnect).await
}

/// The data is gone before Meta gets its answer. A request about an account that no desk has gets a receipt too.
pub async fn delete(
    State(desks): State<Desks>,
    headers: HeaderMap,
    Form(posted): Form<Posted>,
) -> Result<Json<Value>, StatusCode> {
    let (request, running_desks) = verify(&desks, &posted)?;
    // The same request always gets the same code, so it is carried out once.
    let code = hex::encode(&request.signature[..12]);
    let (first, second) = (code.clone(), code.clone());
    let erase = move |tx: &mut Tx| {
        if tx.add_receipt(&first)? {
            login::delete_data(tx)
        } else {
            Ok(())
        }
    };
    for_holders(&desks, &running_desks, &request.user_id, erase).await?;
    desks
        .discard_unclaimed(&request.user_id)
        .map_err(|error| failed(error.into()))?;
    let running = &running_desks[0];
    running
        .ledger
        .write(move |tx| tx.add_receipt(&second))
        .await
        .map_err(failed)?;

    let host = headers
        .get(HOST)
        .and_then(|host| host.to_str().ok())
        .unwrap_or_default();
    let (newest, _) = running.reload().await;
    let base = newest
        .desk
        .public_url()
        .map_or_else(|_| format!("https://{host}"), str::to_owned);
    let url = format!(
        "{base}/instagram/deleted/{}",
        running.ledger.with_handle(&code)
    );
    Ok(Json(json!({ "url": url, "confirmation_code": code })))
}

pub async fn status(
    State(desks): State<Desks>,
    Path(receipt): Path<String>,
) -> Result<Page, Failure> {
    let (running, code) = link::split(&desks, &receipt).map_err(|_| Failure::NoReceipt)?;
    let asked = code.to_owned();
    let at = running
        .ledger
        .read(move |tx| tx.receipt(&asked))
        .await?
        .ok_or(Failure::NoReceipt)?;
    let language = running.desk().rules.language;
    let day = language.day_and_year(TimeZone::UTC.to_datetime(at).date());
    let time = at.strftime("%H:%M UTC").to_string();
    let body = html! {
        p { (say!(language, "connect-deleted-when", day = day, time = time)) }
        p { (say!(language, "connect-deleted-what")) }
        p { (say!(language, "connect-deleted-kept")) }
        p.soft { (say!(language, "connect-deleted-code", code = code)) }
    };
    Ok(Page::new(
        language,
        StatusCode::OK,
        say!(language, "connect-deleted-title"),
        body,
    ))
}

/// The request, and the desks whose app signed it. There is at least one.
fn verify(
    desks: &Desks,
    posted: &Posted,
) -> Result<(SignedRequest, Vec<Arc<RunningDesk>>), StatusCode> {
    let request = SignedRequest::parse(&posted.signed_request).ok_or(StatusCode::BAD_REQUEST)?;
    let mut running_desks = desks.all();
    running_desks.retain(|running| {
        let desk = running.desk();
        let secrets = desk
            .instagram
            .as_ref()
            .and_then(|settings| settings.app_secrets(&desk.home).ok());
        secrets
            .iter()
            .flatten()
            .any(|secret| request.is_signed_with(secret))
    });
    if running_desks.is_empty() {
        Err(StatusCode::FORBIDDEN)
    } else {
        Ok((request, running_desks))
    }
}

/// Every desk that has or had the account. A ledger that fails stops no other, but Meta is told.
async fn for_holders(
    desks: &Desks,
    running_desks: &[Arc<RunningDesk>],
    id: &str,
    work: impl Fn(&mut Tx) -> Result<()> + Clone + Send + 'static,
) -> Result<(), StatusCode> {
    let mut found: Result<bool, StatusCode> = Ok(false);
    for running in running_desks {
        let (is_named, id, work) = (names(running, id), id.to_owned(), work.clone());
        let done = running.ledger.write(move |tx| {
            let holds = is_named || login::account(tx)?.is_some_and(|account| account.is(&id));
            if !holds {
                return Ok(None);
            }
            work(tx).map(Some)
        });
        let done = done.await.map_err(failed);
        found = found.and_then(|earlier| Ok(done?.is_some() || earlier));
    }
    if !found? && desks.not_running() > 0 {
        return Err(failed(anyhow!(
            "its account may belong to a desk that is not running"
        )));
    }
    Ok(())
}

fn failed(error: anyhow::Error) -> StatusCode {
    tracing::error!("a callback from Meta could not be carried out: {error:#}");
    StatusCode::SERVICE_UNAVAILABLE
}
