//! The owner map: `[teams.NAME]`, `[triage]`, `[tickets]` and `[incidents]`. No model holds these facts.

use std::collections::BTreeMap;

use firstline_core::{
    Language,
    incident::{Identity, Routing, Team},
    notice::trusted::TrustedHost,
    severity::Severity,
};
use regex::Regex;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    BadSetting, WrongDesk, alert_rules::RuleSettings, channel::ChannelSettings, layers::Layers,
    mailbox::is_address, require, rota::RotaSettings, secret::Secret, tickets::TicketSettings,
};

#[derive(Debug, Clone, Default)]
pub struct OwnerMap {
    pub teams: BTreeMap<String, TeamSettings>,
    pub triage: TriageSettings,
    pub tickets: Option<TicketSettings>,
    pub incidents: IncidentSettings,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TeamSettings {
    /// What the team owns. The models read it.
    pub about: String,
    /// Mail addresses. Without a rota, the first is on call.
    pub people: Vec<String>,
    /// A Microsoft 365 group that holds the team's members.
    pub group: Option<String>,
    /// The calendar that says who is on call.
    pub rota: Option<RotaSettings>,
    /// The team's own project in the tracker.
    pub project: Option<String>,
    /// The team's channels. Without any, whoever is on call gets a mail.
    pub notify: Vec<ChannelSettings>,
    /// For each severity, the minutes after which the next person is paged. 0 means never.
    escalate_minutes: BTreeMap<Severity, u32>,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TriageSettings {
    /// The triage channels. Without any, the owner gets a mail.
    pub notify: Vec<ChannelSettings>,
    /// The team that a sev1 with no clear team also pages.
    pub default_team: Option<String>,
}

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct IncidentSettings {
    /// The local model's confidence at which a team is clear. A language model has its own, under `[llm]`.
    pub threshold: Option<f64>,
    /// Regular expressions for what may differ between the alerts of one incident.
    ignore: Vec<String>,
    /// Regular expressions for what must be the same, such as a host's name.
    keep: Vec<String>,
    /// Hosts whose links can be clicked in posts and tickets, such as "wiki.example.com" or "*.example.com".
    pub trusted_hosts: Vec<TrustedHost>,
    /// Rules that give an alert its team or severity, or drop it. The first that matches wins.
    rules: Vec<RuleSettings>,
    /// Turns on /webhooks/alerts for whoever gives this secret. It has at least 16 characters, and is this desk's alone.
    pub webhook_secret: Option<Secret>,
}

impl OwnerMap {
    pub(super) fn routing(
        &self,
        layers: &Layers,
        language: Language,
        has_graph: bool,
    ) -> Result<Routing, WrongDesk> {
        if let Some(tickets) = &self.tickets {
            tickets.validate().map_err(layers.in_section("tickets"))?;
            if self.teams.is_empty() {
                let problem =
                    "tickets are filed for teams, and there are none. Add a [teams.NAME] table";
                return Err(layers.wrong(&["tickets"], problem));
            }
        }
        if self.incidents.webhook_secret.is_some() && self.teams.is_empty() {
            let problem = "alerts go to teams, and there are none. Add a [teams.NAME] table";
            return Err(layers.wrong(&["incidents", "webhook_secret"], problem));
        }
        let watches_tickets = self
            .tickets
            .as_ref()
            .is_some_and(|tickets| tickets.mail_to().is_none());
        let mut routing = Routing {
            has_tracker: self.tickets.is_some(),
            watches_tickets,
            triage_has_pager: self.triage.notify.iter().any(ChannelSettings::pages),
            ..Routing::default()
        };
        for (name, team) in &self.teams {
            let wrong =
                |(key, problem): (&str, String)| layers.wrong(&["teams", name, key], problem);
            if !is_team_name(name) || routing.team(name).is_some() {
                let problem =
                    format!("a team cannot be called {name:?}. Give it a plain name of its own");
                return Err(layers.wrong(&["teams", name], problem));
            }
            team.validate(self.tickets.as_ref(), has_graph)
                .map_err(wrong)?;
            routing.teams.push(Team {
                name: name.clone(),
                about: team.about.trim().into(),
                people: team
                    .people
                    .iter()
                    .map(|address| address.trim().to_lowercase())
                    .collect(),
                has_directory: team.group.is_some() || team.rota.is_some(),
                has_pager: team.notify.iter().any(ChannelSettings::pages),
                escalate_minutes: team.escalate_minutes.clone(),
            });
        }
        validate_channels(&self.triage.notify).map_err(layers.in_section("triage"))?;
        if let Some(name) = &self.triage.default_team {
            let wrong = |problem| layers.wrong(&["triage", "default_team"], problem);
            let team = routing.team_called(name).map_err(wrong)?;
            routing.default_team = Some(team.name.clone());
        }
        let IncidentSettings {
            threshold,
            ignore,
            keep,
            rules,
            ..
        } = &self.incidents;
        if threshold.is_some_and(|threshold| !(0.0..=1.0).contains(&threshold)) {
            return Err(layers.wrong(
                &["incidents", "threshold"],
                "`threshold` must be from 0 to 1",
            ));
        }
        let patterns = |key, written: &[String]| {
            let parsed: Result<Vec<_>, _> =
                written.iter().map(|pattern| Regex::new(pattern)).collect();
            let problem =
                |error| format!("`{key}` holds regular expressions, and one is wrong: {error}");
            parsed.map_err(|error| layers.wrong(&["incidents", key], problem(error)))
        };
        for (number, rule) in (1..).zip(rules) {
            let wrong = |problem| {
                layers.wrong(&["incidents", "rules"], format!("rule {number}: {problem}"))
            };
            routing
                .rules
                .push(rule.to_rule(language, number, &routing).map_err(wrong)?);
        }
        routing.identity = Identity {
            ignore: patterns("ignore", ignore)?,
            keep: patterns("keep", keep)?,
        };
        Ok(routing)
    }

    pub fn team_names(&self) -> String {
        self.teams.keys().cloned().collect::<Vec<_>>().join(", ")
    }

    /// The channels of a team, or of triage.
    pub fn channels(&self, team: Option<&str>) -> &[ChannelSettings] {
        team.map_or(&self.triage.notify, |name| {
            self.teams.get(name).map_or(&[], |team| &team.notify)
        })
    }
}

impl TeamSettings {
    fn validate(
        &self,
        tickets: Option<&TicketSettings>,
        has_graph: bool,
    ) -> Result<(), BadSetting> {
        for person in &self.people {
            let problem = format!(
                "{person:?} is not a mail address. Write each alone, as \"ines@example.com\""
            );
            require(is_address(person.trim()), "people", problem)?;
        }
        let is_within_a_week = self
            .escalate_minutes
            .values()
            .all(|minutes| *minutes <= 7 * 24 * 60);
        require(
            is_within_a_week,
            "escalate_minutes",
            "an escalation may wait for at most 10080 minutes, which is a week",
        )?;
        let problem = "a Microsoft 365 group needs a [graph] table. Add one";
        require(self.group.is_none() || has_graph, "group", problem)?;
        if let Some(rota) = &self.rota {
            rota.validate(has_graph)?;
        }
        if let Some(project) = &self.project {
            let tickets = tickets.ok_or((
                "project",
                "a project needs a [tickets] table. Add one".into(),
            ))?;
            tickets
                .validate_project(project)
                .map_err(|problem| ("project", problem))?;
        }
        validate_channels(&self.notify)
    }
}

pub fn is_team_name(name: &str) -> bool {
    let is_reserved = ["", "unknown", "triage", "nobody", "everyone"]
        .iter()
        .any(|word| name.eq_ignore_ascii_case(word));
    !is_reserved
        && name.trim() == name
        && !name.contains(|c: char| c.is_control() || "\"\\@".contains(c))
}

fn validate_channels(channels: &[ChannelSettings]) -> Result<(), BadSetting> {
    for (number, channel) in (1..).zip(channels) {
        let numbered =
            |(_, problem)| ("notify", format!("channel {number} of `notify`: {problem}"));
        channel.validate().map_err(numbered)?;
    }
    Ok(())
}
