//! An alert as it reached the desk: who sent it, by which route, and what the owner's rules make of it.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Routing;
use crate::{
    alert::{self, Alert, Details, State},
    id::ThreadId,
    language::{Language, Phrase},
    message::{Automatic, Message},
    notice::one_line,
    phrase,
    read::{self, Authentication, Dmarc, Mail, Source},
    rules::Limits,
    say,
    severity::Severity,
};

const SUBJECT_CHARS: usize = 300;
const OPENING_CHARS: usize = 1000;
const MOST_BROKEN: usize = 50;
/// In a route, this stands before the sender's display name.
const NAMED: &str = " named ";
/// The id of an incident as a member of a storm is this and its number, in every language.
const IN_A_STORM: &str = "Incident ";
/// A sender's clock that is further ahead than this cannot put its mails in order.
const MOST_AHEAD: SignedDuration = SignedDuration::from_mins(5);

/// What one mail or webhook says of one alert.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    pub alert: Alert,
    pub sender: String,
    pub subject: String,
    /// How its text begins, if no tool's format says what it is about.
    pub opening: String,
    pub origin: Origin,
    /// The team that a rule or its `team` label names.
    pub team: Option<String>,
    /// The rule that matched it.
    pub rule: Option<String>,
    pub is_dropped: bool,
    /// In a thread's last word on an alert, the details of each thing that still fires, if it has heard of several reports.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub broken: Vec<Details>,
    /// More things have fired than `broken` holds, so no recovery is known to be the last.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_lost_count: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    /// The way by which it came. It is empty for an alert from a ledger that did not record that.
    pub route: String,
    /// When it was sent, by the sender's clock.
    pub dated: Option<Timestamp>,
    pub doubt: Doubt,
}

/// What the receiving server has against the sender's address, from the least to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    #[default]
    None,
    Some,
    FailedDmarc,
}

/// The last word on an alert in one thread.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub thread: ThreadId,
    pub report: Report,
}

impl From<Authentication> for Doubt {
    fn from(found: Authentication) -> Self {
        match found.dmarc {
            Dmarc::Failed => Self::FailedDmarc,
            _ if found.is_doubtful => Self::Some,
            _ => Self::None,
        }
    }
}

impl Report {
    /// An incident as a member of its team's storm.
    pub fn of_incident(thread: ThreadId, state: State) -> Self {
        let name = format!("{IN_A_STORM}{thread}");
        Self {
            alert: Alert {
                id: name.clone(),
                name,
                state,
                ..Alert::default()
            },
            ..Self::default()
        }
    }

    /// What to call its alert. Only the names that we made up are translated.
    pub fn name_in(&self, language: Language) -> String {
        let Alert {
            id, name, group, ..
        } = &self.alert;
        match id
            .strip_prefix(IN_A_STORM)
            .filter(|_| self.sender.is_empty())
        {
            Some(thread) => say!(language, "incident-numbered", thread = thread),
            None if group.as_ref() == Some(id) => match name
                .split(' ')
                .next()
                .and_then(|count| count.parse::<u32>().ok())
            {
                Some(count) => say!(language, "incident-more-of-the-group", count = count),
                None => say!(language, "incident-unlisted"),
            },
            None => name.clone(),
        }
    }

    pub fn fires(&self) -> bool {
        self.alert.state == State::Firing
    }

    /// The name that leads to the thread of this very alert.
    pub fn own_name(&self) -> String {
        let (sender, route, id) = (&self.sender, &self.origin.route, &self.alert.id);
        format!(" alert {sender} {route} {id}")
    }

    /// The name that leads to the thread of the alerts that its tool grouped it with. An incident has one team.
    pub fn group_name(&self) -> Option<String> {
        let (sender, route, team) = (&self.sender, &self.origin.route, &self.team);
        let group = self.alert.group.as_ref()?;
        Some(format!(" group {sender} {route} {team:?} {group}"))
    }

    /// The name that leads to the thread of the alerts that differ from it only in host or level.
    pub fn family_name(&self) -> String {
        let route = &self.origin.route;
        let (route, name) = route.split_once(NAMED).unwrap_or((route, ""));
        let mut way = format!("{} {route}", self.sender);
        let is_host = |word: &str| {
            self.alert
                .host
                .iter()
                .any(|it| it.eq_ignore_ascii_case(word))
        };
        for word in name.split_whitespace().filter(|word| !is_host(word)) {
            way.extend([" ", word]);
        }
        // Cron and Monit write from an address on each host.
        if let Some(host) = &self.alert.host {
            way = way.replace(&format!("@{}", host.to_lowercase()), "@");
        }
        format!(" family {way} {:?} {}", self.team, self.alert.family)
    }

    /// Whether its sender wrote it before `other`, though it came later.
    pub fn is_older_than(&self, other: &Self, now: Timestamp) -> bool {
        match (self.origin.dated, other.origin.dated) {
            (Some(this), Some(other)) => this < other && other <= now + MOST_AHEAD,
            _ => false,
        }
    }

    /// The details of each thing that fires under this report's id.
    pub fn broken_things(&self) -> Vec<Details> {
        match &self.broken[..] {
            [] => vec![self.alert.details.clone()],
            broken => broken.to_vec(),
        }
    }

    /// Takes in a further firing report of this id. Returns whether it tells of another thing.
    pub fn add_broken(&mut self, details: &Details) -> bool {
        self.broken = self.broken_things();
        if let Some(known) = self.broken.iter_mut().find(|it| details.is_within(it)) {
            known.fill_in(details);
            return false;
        }
        if self.broken.len() < MOST_BROKEN {
            self.broken.push(details.clone());
        } else {
            self.has_lost_count = true;
        }
        true
    }

    /// What this recovery leaves of the things that `firing` holds, or why that cannot be told.
    pub fn leaves_broken(&self, firing: &Self) -> Result<Vec<Details>, Phrase> {
        let details = &self.alert.details;
        let (ended, left): (Vec<_>, Vec<_>) =
            (firing.broken_things().into_iter()).partition(|it| it.is_within(details));
        let is_plain = |one| ended.iter().all(|other| details.tell_apart(one, other));
        match () {
            _ if ended.is_empty() => Err(phrase!("incident-recovery-names-less")),
            _ if !ended.iter().all(is_plain) => Err(phrase!("incident-recovery-is-vague")),
            _ if firing.has_lost_count => Err(phrase!("incident-recovery-lost-count")),
            _ => Ok(left),
        }
    }

    /// Why this recovery does not end `firing`, if it does not.
    pub fn objection_to_ending(&self, firing: &Self, now: Timestamp) -> Option<Phrase> {
        let ended_earlier =
            (self.alert.since.zip(firing.alert.since)).is_some_and(|(ended, began)| ended < began);
        match self.origin.doubt {
            Doubt::FailedDmarc => Some(phrase!("incident-recovery-failed-dmarc")),
            doubt if doubt > firing.origin.doubt => Some(phrase!("incident-recovery-is-doubted")),
            _ if ended_earlier || self.is_older_than(firing, now) => {
                Some(phrase!("incident-recovery-is-old"))
            }
            _ => None,
        }
    }
}

impl Message {
    /// Its reports that no rule has dropped.
    pub fn kept_reports(&self) -> impl Iterator<Item = &Report> {
        self.reports.iter().filter(|report| !report.is_dropped)
    }

    /// The worst severity that a rule gives it, or that it states itself.
    pub fn stated_severity(&self) -> Option<Severity> {
        if self.reports.is_empty() {
            return super::stated_severity(self);
        }
        let has_firing = self.kept_reports().any(Report::fires);
        self.kept_reports()
            .filter(|report| report.fires() || !has_firing)
            .filter_map(|report| report.alert.severity)
            .min()
    }

    /// Its one report, if only its wording says what that is about.
    pub fn guessed_report(&mut self) -> Option<&mut Report> {
        match &mut self.reports[..] {
            [report] if report.alert.tool.is_none() => Some(report),
            _ => None,
        }
    }

    /// A group's list may be cut short, and then one alert stands for the rest. A whole list is that one's recovery.
    pub fn recovery_of_the_unlisted(&self) -> Option<Report> {
        let first = self.reports.first()?;
        let id = first.alert.group.clone()?;
        let alert = Alert {
            id,
            name: "The alerts that were not listed".into(),
            state: State::Recovered,
            since: None,
            ..first.alert.clone()
        };
        let is_whole = self.reports.iter().all(|it| it.alert.id != alert.id);
        is_whole.then(|| Report {
            alert,
            is_dropped: false,
            ..first.clone()
        })
    }

    /// Whether a monitoring tool's own format says what it is about.
    pub fn is_from_a_tool(&self) -> bool {
        self.reports.iter().any(|it| it.alert.tool.is_some())
    }
}

impl Routing {
    /// Gives a mail its reports, if it may be an incident.
    pub fn read_mail(&self, mail: &mut Mail, raw: &[u8], limits: &Limits) {
        if self.teams.is_empty() {
            return;
        }
        let Message { group, alias, .. } = &mail.message;
        // Anyone can name the monitor in Reply-To, so the From header is part of the route.
        let ways = [&mail.header_from, group, alias].map(|way| way.as_deref().unwrap_or_default());
        let mut route = format!("mail {}", ways.join(" "));
        let source = read::whole_text(raw, limits);
        // Hosts and installations may share an address, and differ only in its name.
        let name = source.header("From").and_then(|from| from.rsplit_once('<'));
        let name = name.map_or("", |(name, _)| name.trim_matches([' ', '"']));
        if !name.is_empty() {
            route.extend([NAMED, &one_line(name, SUBJECT_CHARS)]);
        }
        let origin = Origin {
            route: route.to_lowercase(),
            dated: mail.dated,
            doubt: mail.authentication.into(),
        };
        self.read(&mut mail.message, &source, origin);
    }

    /// Does the same for a message of which only the words are known.
    pub fn read_words(&self, message: &mut Message) {
        if !self.teams.is_empty() {
            let source = Source {
                text: message.text.clone(),
                ..Source::default()
            };
            self.read(message, &source, Origin::default());
        }
    }

    fn read(&self, message: &mut Message, source: &Source, origin: Origin) {
        let alerts = alert::read(message, source);
        if alert::may_be_an_outage(message, &alerts) {
            self.add_reports(message, alerts, &source.headers, &origin);
        }
    }

    pub fn add_reports(
        &self,
        message: &mut Message,
        mut alerts: Vec<Alert>,
        headers: &[(String, String)],
        origin: &Origin,
    ) {
        for alert in &mut alerts {
            self.identity.adjust(alert, message);
        }
        // An alert that is listed twice fires if either line says so.
        alerts.sort_by_key(|alert| alert.state != State::Firing);
        let mut seen = HashSet::new();
        alerts.retain(|alert| seen.insert(alert.id.clone()));

        // The subject of a list names some of its alerts, and must not get the others dropped or silenced.
        let is_a_list = alerts.len() > 1;
        let subject = |alert: &Alert| {
            if !is_a_list {
                return message.subject.clone();
            }
            let labels = Vec::from_iter(alert.labels.values().map(String::as_str));
            format!("{} ({})", alert.name, labels.join(" "))
        };
        let report = |alert: Alert| Report {
            sender: message.from.key(),
            subject: one_line(&subject(&alert), SUBJECT_CHARS),
            opening: match alert.tool {
                Some(_) => String::new(),
                None => one_line(&message.text, OPENING_CHARS),
            },
            origin: origin.clone(),
            alert,
            ..Report::default()
        };
        message.reports = alerts.into_iter().map(report).collect();
        for report in &mut message.reports {
            self.apply_rules(report, headers);
        }
        if message.is_from_a_tool() || message.automatic.is_some_and(Automatic::is_a_response) {
            (message.automatic, message.may_be_a_person) = (Some(Automatic::Robot), false);
        }
    }
}
