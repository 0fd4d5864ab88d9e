//! The questionnaire: a form that shows `answers.md` and saves changes to it.
//!
//! Invariant: whatever stops a save, the browser gets back what was typed.

mod form;
mod view;
mod warnings;

use anyhow::Result;
use axum::{
    Form,
    extract::{Path, RawQuery, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
};
use firstline_core::{Language, answers::Answers, say};
use jiff::Timestamp;
use maud::{Markup, html};

use self::form::Row;
use super::{
    failure::Failure,
    link,
    page::{Page, private},
};

use crate::{
    desk::{Desk, list_file::ListFile, stock},
    engine::{Desks, RunningDesk},
    store::{DeadLink, Link, Proof, Purpose, Tx},
};

const PURPOSE: Purpose = Purpose::Questionnaire;
const SAVED: &str = "saved";
const SCRIPT: &str = include_str!("keep.js");

pub async fn show(
    State(desks): State<Desks>,
    Path(link): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Page, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    let expires_at = link::check(&running, &Proof::of(secret), PURPOSE).await?;
    let list = ListFile::read(&running.dir)?.answers;
    let desk = running.desk();
    let language = desk.rules.language;
    let (title, body) = match query.as_deref() {
        Some(SAVED) => {
            let link = running.ledger.with_handle(secret);
            (
                say!(language, "questionnaire-saved-title"),
                saved(&desk, &list, &link, expires_at),
            )
        }
        _ => {
            let blocked = list.blocked(&desk.rules.calls);
            (
                say!(language, "questionnaire-title"),
                view::form(language, &rows(&list, language)?, &blocked, None),
            )
        }
    };
    Ok(page(&running, StatusCode::OK, title, body).await)
}

/// A page that says if the desk is not live, and whose script keeps typing for this desk alone.
async fn page(running: &RunningDesk, status: StatusCode, title: String, body: Markup) -> Page {
    // The form must come back even when the ledger is what failed.
    let paused = running.ledger.read(|tx| tx.paused()).await;
    let desk = running.desk();
    let language = desk.rules.language;
    let body = html! {
        div data-desk=(running.ledger.handle) {
            (warnings::not_live(language, &desk.rules.send_to, matches!(paused, Ok(Some(_)))))
            (body)
        }
    };
    Page::new(language, status, title, body)
        .with_script(SCRIPT)
        .of_desk(&desk.rules.name)
}

/// A list with no fence at all is offered those for money and legal threats.
fn rows(list: &Answers, language: Language) -> Result<Vec<Row>> {
    let usual = if list.fences.is_empty() {
        Answers::parse(&stock::usual_fences(language))?.topics()
    } else {
        Vec::new()
    };
    Ok(list
        .topics()
        .iter()
        .map(Row::showing)
        .chain(usual.iter().map(Row::suggesting))
        .collect())
}

pub async fn save(
    State(desks): State<Desks>,
    Path(link): Path<String>,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<Response, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    let (proof, mut rows) = (Proof::of(secret), Row::posted(fields));
    let stored = store(&running, proof, &mut rows).await;
    let desk = running.desk();
    let language = desk.rules.language;
    let (status, why) = match stored {
        // Relative, so that it holds behind any proxy. Reloading it does not save again.
        Ok(Some(next)) => {
            let address = format!("{}?{SAVED}", running.ledger.with_handle(&next.secret));
            return Ok(private(Redirect::to(&address)));
        }
        Ok(None) => {
            let count = rows.iter().filter(|row| row.trouble.is_some()).count();
            let why = say!(language, "questionnaire-in-trouble", count = count);
            (StatusCode::UNPROCESSABLE_ENTITY, why)
        }
        Err(error) => match error.downcast_ref::<DeadLink>() {
            Some(DeadLink::Unknown) => return Err(error.into()),
            Some(dead) => {
                return Ok(too_late(language, *dead, &rows)
                    .of_desk(&desk.rules.name)
                    .into_response());
            }
            None => {
                tracing::error!(
                    "{}: the questionnaire was not saved: {error:#}",
                    desk.rules.name
                );
                let why = say!(language, "questionnaire-fault");
                (StatusCode::INTERNAL_SERVER_ERROR, why)
            }
        },
    };
    let blocked = desk.rules.answers.blocked(&desk.rules.calls);
    let form = view::form(language, &rows, &blocked, Some(&why));
    Ok(page(
        &running,
        status,
        say!(language, "questionnaire-title"),
        form,
    )
    .await
    .into_response())
}

/// The link that takes over from the one used up, or `None` if a row is in trouble.
async fn store(running: &RunningDesk, proof: Proof, rows: &mut Vec<Row>) -> Result<Option<Link>> {
    link::check(running, &proof, PURPOSE).await?;
    let (dir, mut marked) = (running.dir.clone(), rows.clone());
    // The file is read and replaced in the desk's turn, so that two saves cannot undo each other.
    let save = move |tx: &mut Tx| {
        let file = ListFile::read(&dir)?;
        let Some(changes) = form::changes(&mut marked, &file.answers) else {
            return Ok((None, marked));
        };
        let next = tx.pass_link_on(&proof, &PURPOSE)?;
        file.save(&changes)?;
        Ok((Some(next), marked))
    };
    let next;
    (next, *rows) = running.ledger.write(save).await?;
    if next.is_some() {
        tracing::info!("{}: the questionnaire was saved", running.desk().rules.name);
    }
    Ok(next)
}

fn too_late(language: Language, dead: DeadLink, rows: &[Row]) -> Page {
    let body = html! {
        p {
            @if dead == DeadLink::Used { (say!(language, "questionnaire-link-used")) } @else { (say!(language, "questionnaire-link-expired")) }
        }
        @for row in rows.iter().filter(|row| row.is_changed() && !row.is_blank() && !row.remove) {
            (view::as_text(row))
        }
    };
    Page::new(
        language,
        StatusCode::GONE,
        say!(language, "questionnaire-too-late-title"),
        body,
    )
}

fn saved(desk: &Desk, list: &Answers, link: &str, expires_at: Timestamp) -> Markup {
    let language = desk.rules.language;
    let until = expires_at.to_zoned_datetime(desk.rules.timezone.clone());
    html! {
        p {
            (say!(language, "questionnaire-saved", answers = list.entries.len(), topics = list.fences.len()))
        }
        @for blocked in &list.blocked(&desk.rules.calls) { (warnings::blocked(language, blocked)) }
        a.button href=(link) { (say!(language, "questionnaire-change-more")) }
        p.soft {
            (say!(language, "questionnaire-new-link", day = language.day(until.date())))
        }
    }
}
