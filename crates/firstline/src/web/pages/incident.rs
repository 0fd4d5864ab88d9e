//! The page behind a post's links: what fires, who has it, and a button for each thing that the link allows.

use anyhow::{Result, bail};
use axum::{
    Form,
    extract::{Path, State},
    http::StatusCode,
};
use firstline_core::{
    Language, Rules,
    command::Word,
    digest::digest,
    incident::{Incident, Silence, Stage},
    notice::{Block, offer::Choice, one_line, trusted},
    say,
};
use maud::{Markup, html};
use serde::Deserialize;

use super::{
    failure::Failure,
    link,
    page::{Page, shown, take_care},
};
use crate::{
    desk::Desk,
    engine::{
        Desks,
        intake::verdicts::{LinkedIncident, Refusal},
    },
    store::{DeadLink, Proof, Purpose, Tx},
};

/// More alerts, or longer names, would push the buttons off a phone's screen.
const MOST_LISTED: usize = 5;
const NAME_CHARS: usize = 100;

/// Ignores a double tap.
const SCRIPT: &str = include_str!("touch.js");

#[derive(Deserialize)]
pub struct Pressed {
    #[serde(default)]
    command: String,
    /// The version of the incident as the form showed it.
    #[serde(default)]
    version: String,
}

pub async fn show(State(desks): State<Desks>, Path(link): Path<String>) -> Result<Page, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    let (proof, desk) = (Proof::of(secret), running.desk());
    let language = desk.rules.language;
    let read = move |tx: &mut Tx| {
        let linked = admit(tx, &desk, &proof)?;
        let body = body(tx, &desk, &linked)?;
        Ok(Page::new(
            language,
            StatusCode::OK,
            say!(language, "page-incident"),
            body,
        )
        .of_desk(&desk.rules.name)
        .with_script(SCRIPT))
    };
    Ok(running.ledger.read(read).await?)
}

pub async fn press(
    State(desks): State<Desks>,
    Path(link): Path<String>,
    Form(pressed): Form<Pressed>,
) -> Result<Page, Failure> {
    let (running, secret) = link::split(&desks, &link)?;
    // A link that is not live must not make a writer of the desk wait.
    let (proof, desk) = (Proof::of(secret), running.desk());
    let language = desk.rules.language;
    let early = proof.clone();
    running
        .ledger
        .read(move |tx| tx.link_purpose(&early))
        .await?;
    let write = move |tx: &mut Tx| {
        let linked = admit(tx, &desk, &proof)?;
        let result = if pressed.version == version(&linked) {
            linked.carry_out(tx, &desk, &pressed.command)?
        } else {
            Err(Refusal::NotOffered)
        };
        let page = match result {
            Ok(done) => Page::new(
                language,
                StatusCode::OK,
                say!(language, "page-incident-done"),
                html! { p { (done.said) } },
            ),
            Err(refusal) => {
                let why = html! { p.problem { (say!(language, "receipt-nothing-was-done", why = refusal.phrase())) } };
                Page::new(
                    language,
                    StatusCode::CONFLICT,
                    say!(language, "page-incident-not-done"),
                    why,
                )
            }
        };
        let linked = admit(tx, &desk, &proof)?;
        let now = body(tx, &desk, &linked)?;
        Ok(page
            .followed_by(now)
            .of_desk(&desk.rules.name)
            .with_script(SCRIPT))
    };
    Ok(running.ledger.write(write).await?)
}

fn admit(tx: &mut Tx, desk: &Desk, proof: &Proof) -> Result<LinkedIncident> {
    let Purpose::Incident(access) = tx.link_purpose(proof)? else {
        bail!(DeadLink::Unknown);
    };
    Ok(LinkedIncident::of(tx, desk, access)?.ok_or(DeadLink::Expired)?)
}

/// Changes when somebody else has routed the incident, or there is a warning to read.
fn version(linked: &LinkedIncident) -> String {
    let (team, warning) = (&linked.incident.team, &linked.thread.warned);
    digest(&[&format!("{team:?} {warning:?}")])
}

fn body(tx: &mut Tx, desk: &Desk, linked: &LinkedIncident) -> Result<Markup> {
    let language = desk.rules.language;
    let (id, incident) = (linked.thread.id, &linked.incident);
    let firing = tx.firing_in(id, MOST_LISTED as u32 + 1)?;
    let silence = tx.silence(id)?.filter(|silence| silence.is_on(tx.now));
    let ticket = incident
        .ticket
        .as_ref()
        .and_then(|ticket| ticket.link(desk.rules.language));
    let runbooks = trusted::links(&desk.map.incidents.trusted_hosts, &incident.brief.blocks);
    Ok(html! {
        div.card {
            p { strong { (incident.severity) ": " bdi { (incident.brief.title) } } }
            // A storm's alerts are whole incidents, which its ticket lists.
            @if !firing.is_empty() && !incident.is_storm {
                p.desk { (say!(language, "page-incident-firing")) }
                ul {
                    @for report in firing.iter().take(MOST_LISTED) { li { bdi { (one_line(&report.alert.name, NAME_CHARS)) } } }
                    @if firing.len() > MOST_LISTED { li { (say!(language, "page-incident-and-more")) } }
                }
            }
            (shown(language, &standing(&desk.rules, incident, silence)))
        }
        @if linked.has_moved {
            p { (say!(language, "page-incident-moved")) }
        }
        @if !linked.choices.is_empty() { (form(language, linked)) }
        h2 { (say!(language, "page-incident-details")) }
        @for link in ticket.iter().chain(&runbooks) {
            @if let Block::Link { label, url } = link { a.button.quiet href=(url) { (label) } }
        }
        @for block in &incident.brief.blocks { (shown(language, block)) }
    })
}

/// Whether it still fires, and who has it.
pub fn standing(rules: &Rules, incident: &Incident, silence: Option<Silence>) -> Block {
    let language = rules.language;
    let state = match incident.stage {
        _ if incident.progress.resolved_at.is_some() => say!(language, "page-incident-closed"),
        _ if incident.cleared => say!(language, "page-incident-all-clear"),
        Stage::Triage => say!(language, "page-incident-needs-team"),
        Stage::Held => say!(language, "page-incident-needs-approval"),
        Stage::Silenced => say!(language, "page-incident-silenced"),
        Stage::Routed { .. } | Stage::InStorm => say!(language, "page-incident-open"),
    };
    let time = |at| rules.local_time(at);
    let rows = [
        (say!(language, "page-incident-state"), Some(state)),
        (
            say!(language, "page-incident-since"),
            Some(time(incident.arrived_at)),
        ),
        (say!(language, "page-incident-team"), incident.team.clone()),
        (
            say!(language, "page-incident-likeliest-team"),
            incident.best.clone().filter(|_| incident.team.is_none()),
        ),
        (
            say!(language, "page-incident-on-call"),
            incident.people.first().cloned(),
        ),
        (
            say!(language, "page-incident-acknowledged"),
            incident.acted_at().map(time),
        ),
        (
            say!(language, "page-incident-silenced-until"),
            silence.map(|silence| time(silence.ends)),
        ),
        (
            say!(language, "page-incident-escalates"),
            incident.escalate_at.map(time),
        ),
    ];
    let filled = rows
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)));
    Block::Table(filled.collect())
}

fn form(language: Language, linked: &LinkedIncident) -> Markup {
    let buttons = |word: Word| {
        let is_main = matches!(word, Word::Ack | Word::Approve);
        html! {
            @for Choice { command, does } in linked.choices.iter().filter(|it| it.command.word == word) {
                button.button.quiet[!is_main] name="command" value=(command) { (does) }
            }
        }
    };
    html! {
        form method="post" {
            input type="hidden" name="version" value=(version(linked));
            (buttons(Word::Ack))
            @if [Word::Approve, Word::Route, Word::Reject].into_iter().any(|word| linked.offers(word)) {
                h2 { (say!(language, "page-incident-route")) }
                @if let Some(warning) = &linked.thread.warned { (take_care(language, warning)) }
                (buttons(Word::Approve))
                (buttons(Word::Route))
                (buttons(Word::Reject))
            }
            @if linked.offers(Word::Silence) {
                h2 { (say!(language, "page-incident-silence")) }
                (buttons(Word::Silence))
            }
        }
    }
}
