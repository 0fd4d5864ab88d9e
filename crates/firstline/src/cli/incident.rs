//! An incident, in the words that commands print.

use std::collections::BTreeMap;

use firstline_core::{
    Language, ThreadId,
    incident::{Incident, News, Purpose, Stage, TeamMessage},
    rules::SendTo,
};
use serde_json::{Value, json};

use super::term::{self, CAUTION, DIM, Field, PLAIN, cell, field};
use crate::engine::runtime::OnCall;

pub fn state(incident: &Incident) -> String {
    let team = incident.team.as_deref().unwrap_or("triage");
    let stage = match incident.stage {
        Stage::Triage => "in triage".into(),
        Stage::Held => format!("held, and would go to {team}"),
        Stage::Routed { .. } => format!("routed to {team}"),
        Stage::InStorm => format!("in the storm ticket of {team}"),
        Stage::Silenced => format!("silenced, and would go to {team}"),
    };
    let is_rerouted = incident.progress.reassigned_at.is_some();
    let details = [
        incident
            .ticket
            .as_ref()
            .map(|ticket| format!("ticket {}", ticket.name)),
        incident.unfiled.then(|| "with no ticket".into()),
        incident
            .assignee
            .as_ref()
            .filter(|_| !is_rerouted)
            .map(|person| format!("for {person}")),
        is_rerouted.then(|| "rerouted".into()),
        incident.cleared.then(|| "all clear".into()),
        incident.progress.resolved_at.map(|_| "closed".into()),
    ];
    let details: String = details
        .iter()
        .flatten()
        .map(|detail| format!(", {detail}"))
        .collect();
    format!("a {}, {stage}{details}", incident.severity)
}

pub fn json(incident: &Incident) -> Value {
    let Incident {
        team,
        best,
        severity,
        ticket,
        assignee,
        cleared,
        progress,
        ..
    } = incident;
    let stage = if let Stage::Routed { .. } = incident.stage {
        "routed".into()
    } else {
        term::code(incident.stage)
    };
    json!({
        "stage": stage, "team": team, "best": best, "severity": severity, "assignee": assignee, "cleared": cleared,
        "ticket": ticket.as_ref().map(|ticket| &ticket.name), "url": ticket.as_ref().and_then(|ticket| ticket.url.as_ref()),
        "touched_at": progress.touched_at, "reassigned_at": progress.reassigned_at, "resolved_at": progress.resolved_at,
    })
}

/// The incident's state, and what the owner can do about it.
pub fn fields(id: ThreadId, incident: &Incident) -> Vec<Field> {
    let url = incident
        .ticket
        .as_ref()
        .and_then(|ticket| ticket.url.as_ref());
    let likeliest = incident.best.as_ref().filter(|_| incident.team.is_none());
    let next = incident.needs_verdict().then(|| match incident.stage {
        Stage::Held => {
            format!("`firstline approve {id}` files it, `route {id} TEAM` moves it, `reject {id}` drops it.")
        }
        _ => format!("`firstline route {id} TEAM` files it, and `reject {id}` drops it."),
    });
    let rows = [
        ("Incident", Some(state(incident))),
        ("Ticket", url.cloned()),
        ("Likeliest", likeliest.cloned()),
        ("", next),
    ];
    rows.into_iter()
        .filter_map(|(name, value)| Some(field(name, value?)))
        .collect()
}

/// What went where.
pub fn destination(
    TeamMessage {
        purpose,
        team,
        person,
        to,
        ..
    }: &TeamMessage,
) -> String {
    let team = team.as_deref().unwrap_or("triage");
    match purpose {
        Purpose::Ticket => format!("Ticket for {team}"),
        Purpose::Comment => "Comment on the ticket".into(),
        Purpose::Assignment => format!("Assignment to {}", person.as_deref().unwrap_or("nobody")),
        Purpose::EndOfPage => format!("End of the page to {}", to.as_deref().unwrap_or(team)),
        _ => format!("Notice to {}", to.as_deref().unwrap_or(team)),
    }
}

pub fn on_call(teams: &BTreeMap<String, OnCall>) -> impl Iterator<Item = Field> {
    teams
        .iter()
        .enumerate()
        .flat_map(|(at, (team, OnCall { people, caveat }))| {
            let first = people
                .first()
                .map_or(cell("nobody", &CAUTION), |first| cell(first, &PLAIN));
            let mut line = cell(format_args!("{team}:"), &PLAIN).then(first);
            if let Some(next) = people.get(1) {
                line = line.then(cell(format_args!("(then {next})"), &DIM));
            }
            let caveat = caveat
                .as_ref()
                .map(|caveat| field("", cell(caveat, &CAUTION)));
            std::iter::once(field(if at == 0 { "On call" } else { "" }, line)).chain(caveat)
        })
}

/// The switch, on a desk that only routes.
pub fn switch(send_to: &SendTo) -> String {
    match send_to {
        SendTo::Nobody => {
            "paused: nothing is filed and nobody is paged. Set send_to = \"everyone\" in desk.toml to go live"
                .into()
        }
        SendTo::Only(list) => format!("only for {}; the rest are held", list.join(", ")),
        SendTo::Everyone => "live, for every team".into(),
    }
}

/// A heading for `news`, and the details under it.
pub fn news(news: &News) -> (&'static str, Vec<Field>) {
    match news {
        News::Filed(ticket) => (
            "The ticket was filed",
            vec![field("Ticket", ticket.url.as_ref().unwrap_or(&ticket.name))],
        ),
        News::NotFiled { why } => ("The ticket was not filed", vec![field("Why", why)]),
        News::Held => (
            "The ticket was held, because the desk was paused",
            Vec::new(),
        ),
        News::Overflow(overflow) => (
            "An incident joined the storm",
            vec![field("Title", &overflow.title)],
        ),
        News::Recovered(reports) => (
            "Alerts recovered",
            reports
                .iter()
                .map(|it| field("Alert", &it.alert.name))
                .collect(),
        ),
        News::Silenced(silence) => (
            "A silence was set",
            vec![field("Covers", silence.subject(Language::ENGLISH))],
        ),
        News::SilenceEnded(silence) => (
            "A silence ended",
            vec![field("Covered", silence.subject(Language::ENGLISH))],
        ),
        News::Checked(progress) => {
            let heading = match () {
                _ if progress.resolved_at.is_some() => "The ticket was resolved",
                _ if progress.reassigned_at.is_some() => "The ticket was reassigned: a reroute",
                _ if progress.touched_at.is_some() => "A person acted on the ticket",
                _ => "Nobody had acted",
            };
            (
                heading,
                progress
                    .given_to
                    .iter()
                    .map(|team| field("Now with", team))
                    .collect(),
            )
        }
    }
}
