//! The questionnaire: a form that shows `answers.md` and saves changes to it.
//!
//! Invariant: whatever stops a save, the browser gets back what was typed.

mod form;
mod languages;
mod translations;
mod view;
mod warnings;
mod whole_list;

use std::collections::BTreeSet;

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
    desk::{Desk, stock},
    engine::{self, Desks, RunningDesk},
    store::{DeadLink, Link, Proof, Purpose, Tx},
};

const PURPOSE: Purpose = Purpose::Questionnaire;
const SAVED: &str = "saved";
const SCRIPT: &str = include_str!("keep.js");

/// For the pages of the whole list in a language, that language if it is chosen.
fn to_translate(query: Option<&str>) -> Option<Option<Language>> {
    let mut fields = url::form_urlencoded::parse(query?.as_bytes());
    fields.find_map(|(name, code)| (name == whole_list::QUERY).then(|| code.parse().ok()))
}

pub async fn show(
    State(desks): State<Desks>,
    Path(link): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Response, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    let expires_at = link::check(&running, &Proof::of(secret), PURPOSE).await?;
    let dir = running.dir.clone();
    let read = move |tx: &mut Tx| {
        let list = engine::translations::read_list(tx, &dir)?.answers;
        Ok((list, tx.asked_translations()?))
    };
    let (list, asked) = running.ledger.read(read).await?;
    let link = running.ledger.with_handle(secret);
    if let Some(into) = to_translate(query.as_deref()) {
        return Ok(whole_list::show(&running, &list, &asked, into, &link));
    }
    let desk = running.desk();
    let language = desk.rules.language;
    let unfinished = whole_list::unfinished(language, &list, &asked);
    let (title, body) = match query.as_deref() {
        Some(SAVED) => (
            say!(language, "questionnaire-saved-title"),
            saved(&desk, &list, unfinished, &link, expires_at),
        ),
        _ => (
            say!(language, "questionnaire-title"),
            view::form(
                &desk.rules,
                &list,
                &rows(&list, language)?,
                has_a_model(&running),
                unfinished,
                None,
            ),
        ),
    };
    Ok(page(&running, StatusCode::OK, title, body).await)
}

fn has_a_model(running: &RunningDesk) -> bool {
    running.connections().understander.model().is_some()
}

/// A page that says if the desk is not live.
async fn page(running: &RunningDesk, status: StatusCode, title: String, body: Markup) -> Response {
    // The form must come back even when the ledger is what failed.
    let paused = running.ledger.read(|tx| tx.paused()).await;
    let rules = &running.desk().rules;
    let warning = warnings::not_live(
        rules.language,
        &rules.send_to,
        matches!(paused, Ok(Some(_))),
    );
    let page = framed(running, status, title, html! { (warning) (body) });
    page.with_script(SCRIPT).into_response()
}

/// It names the desk, so that the script keeps typing for this one alone.
fn framed(running: &RunningDesk, status: StatusCode, title: String, body: Markup) -> Page {
    let rules = &running.desk().rules;
    let body = html! { div data-desk=(running.ledger.handle) { (body) } };
    Page::new(rules.language, status, title, body).of_desk(&rules.name)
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
    RawQuery(query): RawQuery,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<Response, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    if let Some(into) = to_translate(query.as_deref()) {
        return Ok(whole_list::press(&running, secret, into, fields).await);
    }
    let goes_on = fields.iter().any(|(name, _)| name == whole_list::QUERY);
    let (proof, mut rows) = (Proof::of(secret), Row::posted(fields));
    let stored = store(&running, proof, &mut rows).await;
    let desk = running.desk();
    let language = desk.rules.language;
    let (status, why) = match stored {
        // Relative, so that it holds behind any proxy. Reloading it does not save again.
        Ok(Some(next)) => {
            let query = if goes_on { whole_list::QUERY } else { SAVED };
            let address = format!("{}?{query}", running.ledger.with_handle(&next.secret));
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
                let typed = rows
                    .iter()
                    .filter(|row| row.is_changed() && !row.is_blank() && !row.remove);
                let typed = html! { @for row in typed { (view::as_text(language, row)) } };
                return Ok(too_late(language, *dead, typed)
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
    let form = view::form(
        &desk.rules,
        &desk.rules.answers,
        &rows,
        has_a_model(&running),
        html! {},
        Some(&why),
    );
    Ok(page(
        &running,
        status,
        say!(language, "questionnaire-title"),
        form,
    )
    .await)
}

/// The link that takes over from the one used up, or `None` if a row is in trouble.
async fn store(running: &RunningDesk, proof: Proof, rows: &mut Vec<Row>) -> Result<Option<Link>> {
    link::check(running, &proof, PURPOSE).await?;
    let (dir, mut marked) = (running.dir.clone(), rows.clone());
    // The file is read and replaced in the desk's turn, so that two saves cannot undo each other.
    let save = move |tx: &mut Tx| {
        let file = engine::translations::read_list(tx, &dir)?;
        let Some(edits) = form::edits(&mut marked, &file.answers) else {
            return Ok((None, marked));
        };
        let next = tx.pass_link_on(&proof, &PURPOSE)?;
        engine::translations::save(tx, &file, &edits.changes, &edits.approved)?;
        Ok((Some(next), marked))
    };
    let next;
    (next, *rows) = running.ledger.write(save).await?;
    if next.is_some() {
        tracing::info!("{}: the questionnaire was saved", running.desk().rules.name);
    }
    Ok(next)
}

fn too_late(language: Language, dead: DeadLink, typed: Markup) -> Page {
    let body = html! {
        p {
            @if dead == DeadLink::Used { (say!(language, "questionnaire-link-used")) } @else { (say!(language, "questionnaire-link-expired")) }
        }
        (typed)
    };
    Page::new(
        language,
        StatusCode::GONE,
        say!(language, "questionnaire-too-late-title"),
        body,
    )
}

fn saved(
    desk: &Desk,
    list: &Answers,
    unfinished: Markup,
    link: &str,
    expires_at: Timestamp,
) -> Markup {
    let language = desk.rules.language;
    let translated = BTreeSet::from_iter(list.translations().map(|(_, language, _)| language));
    let until = expires_at.to_zoned_datetime(desk.rules.timezone.clone());
    html! {
        p {
            (say!(language, "questionnaire-saved", answers = list.entries.len(), topics = list.fences.len()))
        }
        @if !translated.is_empty() {
            ul {
                @for other in translated {
                    @let (count, lacking) = (list.entries.len(), list.lacking(other).count());
                    li { (say!(language, "questionnaire-translated-count", language = languages::name(language, other), done = count - lacking, count = count)) }
                }
            }
        }
        (warnings::translations_wait(language, list))
        (unfinished)
        @for blocked in &list.blocked(&desk.rules.calls) { (warnings::blocked(language, blocked)) }
        a.button href=(link) { (say!(language, "questionnaire-change-more")) }
        p.soft {
            (say!(language, "questionnaire-new-link", day = language.day(until.date())))
        }
    }
}
