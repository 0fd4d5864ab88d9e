//! `silence`: keeps an incident, or the alerts of a maintenance window, from its team for a while.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use clap::Args;
use firstline_core::{
    Language, Rules, ThreadId, Verdict,
    command::silent_minutes,
    decide,
    incident::{Cover, Pattern, Silence},
};
use jiff::{SignedDuration, Timestamp, civil};
use serde_json::{Value, json};

use super::{
    run,
    term::{self, CAUTION, Field, cell, field},
    thread_id,
};
use crate::{
    desk::Desk,
    engine::{
        apply::{self, incidents},
        runtime::rotas::on_call_now,
    },
    store::Tx,
};

const CONDITIONS: [&str; 5] = ["host", "label", "from", "subject", "team"];

#[derive(Debug, Args)]
pub struct Request {
    /// The incident to silence, or with --end the silence to end
    #[arg(value_parser = thread_id, conflicts_with_all = CONDITIONS, conflicts_with_all = ["at", "why"])]
    id: Option<ThreadId>,
    /// Cover the alerts of this host. In every condition, * stands for anything
    #[arg(long)]
    host: Option<String>,
    /// Cover the alerts with this label. It may repeat
    #[arg(long, value_name = "NAME=VALUE", value_parser = label)]
    label: Vec<(String, String)>,
    /// Cover the alerts from this address
    #[arg(long, value_name = "ADDRESS")]
    from: Option<String>,
    /// Cover the alerts whose subject contains these words
    #[arg(long, value_name = "WORDS")]
    subject: Option<String>,
    /// Cover the alerts of this team
    #[arg(long)]
    team: Option<String>,
    /// How long it lasts, such as 30m, 2h or "3 days", up to seven days [default: 1h]
    #[arg(long = "for", value_name = "LENGTH", value_parser = length)]
    minutes: Option<u32>,
    /// When it begins, in the desk's time zone, as in "2027-03-06 22:00" [default: now]
    #[arg(long, value_name = "TIME")]
    at: Option<String>,
    /// The reason, which the team is told
    #[arg(long)]
    why: Option<String>,
    /// End the silence now, and announce what still fires
    #[arg(long, requires = "id", conflicts_with = "minutes")]
    end: bool,
}

fn label(typed: &str) -> Result<(String, String), &'static str> {
    let (name, value) = typed
        .split_once('=')
        .ok_or("write it as NAME=VALUE, such as env=staging")?;
    Ok((name.trim().into(), value.into()))
}

fn length(typed: &str) -> Result<u32, &'static str> {
    let is_allowed = |minutes: &u32| (1..=Silence::LONGEST.as_mins()).contains(&(*minutes).into());
    silent_minutes(typed)
        .filter(is_allowed)
        .ok_or("a silence lasts from one minute to seven days. Write it as 30m, 2h or \"3 days\"")
}

impl Request {
    pub async fn run(self, desk: &Desk, as_json: bool) -> Result<()> {
        if desk.rules.routing.teams.is_empty() {
            bail_usage!("only incidents can be silenced, and this desk has no teams");
        }
        let (rules, minutes) = (desk.rules.clone(), self.minutes.unwrap_or(60));
        let window = self.id.is_none().then(|| self.window(&rules)).transpose()?;
        let ledger = run::ledger(desk).await?;
        on_call_now(desk, &ledger).await?;
        let ends_it = self.end;
        let change = move |tx: &mut Tx| {
            let id = match (window, self.id) {
                (Some((covers, at)), _) => {
                    let starts = at.unwrap_or(tx.now);
                    let ends = starts + SignedDuration::from_mins(minutes.into());
                    if ends <= tx.now {
                        return Ok(Err(
                            "that time is over already. `--at` is in the desk's time zone".into(),
                        ));
                    }
                    incidents::open_window(tx, &rules, covers, starts..ends, self.why)?
                }
                (None, Some(id)) if ends_it => match tx.silence(id)? {
                    Some(silence) => incidents::end_silence(tx, &rules, silence).map(|()| id)?,
                    None => {
                        return Ok(Err(format!(
                            "there is no silence {id}; `firstline status` lists them"
                        )));
                    }
                },
                (None, id) => {
                    let (id, verdict) = (
                        id.context("no incident is named")?,
                        Verdict::Silence { minutes },
                    );
                    let Some(thread) = tx.thread(id)? else {
                        return Ok(Err(format!(
                            "there is no thread {id}; `firstline log` lists them"
                        )));
                    };
                    if let Some(objection) = decide::objection(&rules, &thread, &verdict, tx.now) {
                        return Ok(Err(objection.to_string()));
                    }
                    apply::give_verdict(tx, &rules, id, verdict)?;
                    id
                }
            };
            tx.silence(id).map(Ok)
        };
        let silence = ledger.write(change).await?.map_err(super::Usage)?;
        match silence {
            _ if as_json => term::json(&silence.as_ref().map(json)),
            Some(_) if ends_it => term::say(
                "The silence is over. The running desk, or its next run, announces what still fires.",
            ),
            Some(silence) => term::say(format_args!(
                "Silence {0}: {1}.\nThe running desk, or its next run, tells the team. `firstline silence {0} --end` ends it early.",
                silence.id,
                terms(&desk.rules, &silence),
            )),
            None => {
                term::say("The silence begins once the desk has read the incident's last message.")
            }
        }
    }

    /// What a maintenance window covers, and when it begins if that is not now.
    fn window(&self, rules: &Rules) -> Result<(Cover, Option<Timestamp>)> {
        let host = self.host.clone().map(|host| ("host".into(), host));
        let pattern = Pattern {
            from: self.from.clone(),
            subject: self.subject.clone(),
            headers: BTreeMap::new(),
            labels: self.label.iter().cloned().chain(host).collect(),
        };
        if pattern.labels.len() < self.label.len() + usize::from(self.host.is_some()) {
            bail_usage!(
                "a label is given twice, and no alert has both values. Make a silence for each"
            );
        }
        if pattern.is_empty() && self.team.is_none() {
            bail_usage!(
                "say what to silence: an incident's number, or --host, --label, --from, --subject or --team. `firstline status` lists the silences"
            );
        }
        pattern.validate().map_err(super::Usage)?;
        let team = self
            .team
            .as_deref()
            .map(|name| rules.routing.team_called(name));
        let team = team
            .transpose()
            .map_err(super::Usage)?
            .map(|team| team.name.clone());
        let at = self
            .at
            .as_deref()
            .map(|typed| moment(rules, typed))
            .transpose()?;
        Ok((Cover::Alerts { pattern, team }, at))
    }
}

fn moment(rules: &Rules, typed: &str) -> Result<Timestamp> {
    if let Ok(exact) = typed.parse() {
        return Ok(exact);
    }
    match typed.parse::<civil::DateTime>() {
        Ok(local) => Ok(rules.timezone.to_timestamp(local)?),
        Err(_) => bail_usage!("{typed:?} is no date and time. Write it as \"2027-03-06 22:00\""),
    }
}

fn terms(rules: &Rules, silence: &Silence) -> String {
    let (from, until) = (
        rules.local_time(silence.starts),
        rules.local_time(silence.ends),
    );
    let why = silence.why.as_ref().map(|why| format!(" ({why})"));
    format!(
        "{}, from {from} until {until}{}",
        silence.subject(Language::ENGLISH),
        why.unwrap_or_default()
    )
}

pub fn json(silence: &Silence) -> Value {
    let Silence {
        id,
        starts,
        ends,
        why,
        ..
    } = silence;
    json!({ "id": id, "covers": silence.subject(Language::ENGLISH), "starts": starts, "ends": ends, "why": why })
}

pub fn status_field(rules: &Rules, silence: &Silence) -> Field {
    let line = format!("{}: {}", silence.id, terms(rules, silence));
    field("Silence", cell(line, &CAUTION))
}
