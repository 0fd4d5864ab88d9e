//! Who is on call. The ledger keeps the last known rota, so that a directory outage stops no page.

use std::{collections::BTreeMap, time::Duration};

use anyhow::Result;
use firstline_core::{Rules, say};
use futures_util::future::try_join_all;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use tokio::sync::Mutex;

use crate::{
    connect::rota::{Directory, Roster},
    desk::{Desk, WrongDesk},
    store::{Ledger, Tx},
};

const FRESH_FOR: SignedDuration = SignedDuration::from_secs(60);
/// How long a page waits for the directory, when there is a last known rota to go by.
const PAGE_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Rotas {
    directory: Directory,
    /// When each team with a directory was last tried.
    tried: BTreeMap<String, Mutex<Option<Timestamp>>>,
}

#[derive(Debug, Default, Serialize)]
pub struct OnCall {
    /// Whoever the rota shows now, then the team's members.
    pub people: Vec<String>,
    pub caveat: Option<String>,
}

impl Rotas {
    pub fn new(desk: &Desk) -> Result<Self, WrongDesk> {
        let teams = desk
            .rules
            .routing
            .teams
            .iter()
            .filter(|team| team.has_directory);
        Ok(Self {
            directory: Directory::new(desk.graph.as_ref(), &desk.home, &desk.rules.timezone)?,
            tried: teams
                .map(|team| (team.name.clone(), Mutex::default()))
                .collect(),
        })
    }

    pub(super) async fn read(
        &self,
        desk: &Desk,
        team: &str,
        now: Timestamp,
    ) -> Result<Roster, String> {
        let team = desk.map.teams.get(team).ok_or("there is no such team")?;
        let read = self
            .directory
            .roster(&team.people, team.group.as_deref(), team.rota.as_ref(), now)
            .await;
        read.map_err(|error| format!("{error:#}"))
    }

    /// Brings the ledger's roster of `team` up to date, or notes why it cannot be.
    pub async fn refresh(
        &self,
        desk: &Desk,
        ledger: &Ledger,
        team: &str,
        in_a_hurry: bool,
    ) -> Result<()> {
        let Some(tried) = self.tried.get(team) else {
            return Ok(());
        };
        let name = team.to_owned();
        let in_a_hurry = in_a_hurry
            && ledger
                .read(move |tx| tx.roster::<Roster>(&name))
                .await?
                .roster
                .is_some();
        let reading = async {
            let (mut tried, now) = (tried.lock().await, ledger.store.now());
            if tried.is_some_and(|at| (at..at + FRESH_FOR).contains(&now)) {
                return Ok(());
            }
            *tried = Some(now);
            save(ledger, team, self.read(desk, team, now).await).await
        };
        match tokio::time::timeout(
            if in_a_hurry {
                PAGE_TIMEOUT
            } else {
                Duration::MAX
            },
            reading,
        )
        .await
        {
            Ok(saved) => saved,
            Err(_) => save(ledger, team, Err("it is slow to answer".into())).await,
        }
    }

    /// The teams that have a directory.
    pub fn teams(&self) -> impl Iterator<Item = &String> {
        self.tried.keys()
    }

    pub async fn refresh_teams(
        &self,
        desk: &Desk,
        ledger: &Ledger,
        in_a_hurry: bool,
    ) -> Result<()> {
        try_join_all(
            self.teams()
                .map(|team| self.refresh(desk, ledger, team, in_a_hurry)),
        )
        .await?;
        Ok(())
    }
}

async fn save(ledger: &Ledger, team: &str, read: Result<Roster, String>) -> Result<()> {
    let team = team.to_owned();
    ledger
        .write(move |tx| tx.save_roster(&team, read.as_ref().map_err(String::as_str)))
        .await
}

/// Who is on call in every team, by the directory where it answers and else by the last known rota.
pub async fn on_call_now(desk: &Desk, ledger: &Ledger) -> Result<BTreeMap<String, OnCall>> {
    if desk
        .rules
        .routing
        .teams
        .iter()
        .any(|team| team.has_directory)
    {
        Rotas::new(desk)?.refresh_teams(desk, ledger, true).await?;
    }
    let rules = desk.rules.clone();
    ledger.read(move |tx| on_call_by_team(tx, &rules)).await
}

pub fn on_call_by_team(tx: &mut Tx, rules: &Rules) -> Result<BTreeMap<String, OnCall>> {
    rules
        .routing
        .teams
        .iter()
        .map(|team| Ok((team.name.clone(), on_call(tx, rules, &team.name)?)))
        .collect()
}

pub fn on_call(tx: &mut Tx, rules: &Rules, team: &str) -> Result<OnCall> {
    let Some(team) = rules.routing.team(team) else {
        return Ok(OnCall::default());
    };
    let listed = OnCall {
        people: team.people.clone(),
        caveat: None,
    };
    if !team.has_directory {
        return Ok(listed);
    }
    let known = tx.roster::<Roster>(&team.name)?;
    let (language, problem) = (rules.language, known.problem.as_ref());
    Ok(match &known.roster {
        Some((read_at, roster)) => OnCall {
            people: in_order(roster, tx.now),
            caveat: problem.map(|why| {
                say!(
                    language,
                    "incident-rota-is-old",
                    time = rules.local_time(*read_at),
                    detail = why
                )
            }),
        },
        None => OnCall {
            caveat: problem.map(|why| say!(language, "incident-rota-is-missing", detail = why)),
            ..listed
        },
    })
}

pub(super) fn in_order(roster: &Roster, now: Timestamp) -> Vec<String> {
    let on_call = roster.on_call(now);
    let others = roster
        .members
        .iter()
        .map(String::as_str)
        .filter(|member| !on_call.contains(member));
    on_call
        .iter()
        .copied()
        .chain(others)
        .map(String::from)
        .collect()
}
