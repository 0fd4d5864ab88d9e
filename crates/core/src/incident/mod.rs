//! Incidents: what a desk with teams knows about one, and what it asks the outbox to do about it.

pub mod audience;
mod claim;
mod harm;
pub mod history;
mod priority;
mod report;
mod rules;
mod silence;

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::{
    claim::Claim,
    harm::{complaint, guessed_severity},
    priority::{opening, stated_severity},
    report::{Doubt, Member, Origin, Report},
    rules::{Identity, Pattern, Rule},
    silence::{Cover, Silence},
};
pub(crate) use self::{harm::tells_of_harm, priority::level};
use crate::{
    alert,
    id::{EventId, ThreadId},
    language::Language,
    message::Message,
    notice::{Block, Notice},
    reading::{By, Reading},
    say,
    severity::Severity,
};

/// A message is classified on this much of its text.
const CLASSIFIED_CHARS: usize = 4000;

/// What bears on routing, of the owner map. A desk without teams routes nothing.
#[derive(Debug, Clone, Default)]
pub struct Routing {
    pub teams: Vec<Team>,
    /// The team whose on-call gets a sev1 that has no clear team.
    pub default_team: Option<String>,
    pub has_tracker: bool,
    /// Whether tickets can be watched, which those sent by mail cannot.
    pub watches_tickets: bool,
    pub triage_has_pager: bool,
    pub rules: Vec<Rule>,
    pub identity: Identity,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Team {
    pub name: String,
    pub about: String,
    /// The people named in desk.toml. A directory may know more.
    pub people: Vec<String>,
    pub has_directory: bool,
    pub has_pager: bool,
    /// Its own times for escalation, in which 0 means never.
    pub escalate_minutes: BTreeMap<Severity, u32>,
}

impl Routing {
    pub fn team(&self, name: &str) -> Option<&Team> {
        self.teams
            .iter()
            .find(|team| team.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The same, with what to tell whoever typed a name that no team has.
    pub fn team_called(&self, name: &str) -> Result<&Team, String> {
        self.team(name).ok_or_else(|| {
            let names = Vec::from_iter(self.teams.iter().map(|team| team.name.as_str()));
            format!(
                "no team is called {name:?}. Use one of: {}",
                names.join(", ")
            )
        })
    }

    /// Whether it goes on to a team when the list does not answer it.
    pub fn takes(&self, message: &Message) -> bool {
        !self.teams.is_empty()
            && (!message.reports.is_empty() || alert::may_be_an_outage(message, &[]))
    }

    /// How long an incident may stay untouched before the next person hears.
    pub fn escalation_delay(
        &self,
        team: Option<&str>,
        severity: Severity,
    ) -> Option<SignedDuration> {
        let team = team
            .or(self.default_team.as_deref())
            .and_then(|name| self.team(name));
        let own = team.and_then(|team| team.escalate_minutes.get(&severity));
        let minutes = own.copied().unwrap_or(match severity {
            Severity::Sev1 => 15,
            Severity::Sev2 => 60,
            Severity::Sev3 | Severity::Sev4 => 0,
        });
        (minutes > 0).then(|| SignedDuration::from_mins(minutes.into()))
    }

    /// Whether a team, or else triage, has a channel whose alerts stay open until they are resolved.
    pub fn has_pager(&self, team: Option<&str>) -> bool {
        team.map_or(self.triage_has_pager, |name| {
            self.team(name).is_some_and(|team| team.has_pager)
        })
    }

    /// The team whose people a message may have to reach, in a thread that was `routed_to` one or was not.
    pub fn team_in_question<'a>(
        &'a self,
        routed_to: Option<&'a str>,
        reading: &'a Reading,
    ) -> Option<&'a str> {
        let read = reading
            .triage
            .as_ref()
            .and_then(|triage| triage.team.as_deref());
        routed_to.or(read).or(self.default_team.as_deref())
    }
}

/// Whose a message is, and how bad. It names a team, never a person.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Triage {
    /// Set only when the confidence is enough to act on.
    pub team: Option<String>,
    pub best: Option<String>,
    pub confidence: f64,
    pub severity: Severity,
    pub by: By,
    pub rationale: String,
    /// For a sender in no known format, if the mail bears it out.
    #[serde(default)]
    pub claim: Option<Claim>,
}

/// What routing needs from the ledger and the directory.
#[derive(Debug, Clone, Default)]
pub struct Situation {
    /// Whom to reach for the team in question, in order.
    pub people: Vec<String>,
    /// The same for every team, where the event concerns them all.
    pub people_by_team: BTreeMap<String, Vec<String>>,
    /// Why that list may be out of date.
    pub caveat: Option<String>,
    pub paused: bool,
    /// The allowance of new tickets is spent.
    pub storm: bool,
    /// What any thread last heard of the alerts that the event reports, by [`Report::own_name`].
    pub members: BTreeMap<String, Vec<Member>>,
    /// The alerts that fire in this thread, where the event needs them. Beside a recovery, a few more than it reports.
    pub firing: Vec<Report>,
    /// The silences that are on.
    pub silences: Vec<Silence>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Incident {
    /// The message that raised it.
    pub event: EventId,
    pub arrived_at: Timestamp,
    /// It gathers the incidents that came past the limit on new tickets.
    #[serde(default)]
    pub is_storm: bool,
    pub team: Option<String>,
    /// What the model thought likeliest, to judge it by later.
    pub best: Option<String>,
    pub severity: Severity,
    pub stage: Stage,
    /// It had no clear team at first.
    pub fell_back: bool,
    /// The owner filed it, so all that follows passes the switch.
    pub approved: bool,
    /// The model has been told whether it was right.
    pub judged: bool,
    /// The story so far, for whichever ticket or post tells it.
    pub brief: Notice,
    pub ticket: Option<Ticket>,
    /// The tracker refused its ticket, so `route` may try again.
    pub unfiled: bool,
    pub assignee: Option<String>,
    /// Whom to reach, in order, and how many of them have been.
    pub people: Vec<String>,
    pub reached: usize,
    pub escalate_at: Option<Timestamp>,
    /// How long each person has before the next one hears.
    #[serde(default)]
    pub escalation_delay: Option<SignedDuration>,
    /// When it last moved to another team, fired again or grew graver. What people did before then no longer counts.
    #[serde(default)]
    pub renewed_at: Option<Timestamp>,
    /// How often its page was resolved for good, so that a pager takes the next for a new one.
    #[serde(default)]
    pub pages_ended: u32,
    pub last_heard: Timestamp,
    /// None of its alerts fires.
    pub cleared: bool,
    /// The last that its team heard was an all-clear.
    #[serde(default)]
    pub is_told_clear: bool,
    /// The switch kept a page from its team.
    #[serde(default)]
    pub is_page_owed: bool,
    #[serde(default)]
    pub newcomers: Newcomers,
    /// The silences that a rise in its severity has broken.
    #[serde(default)]
    pub broken_silences: Vec<ThreadId>,
    pub comments: Comments,
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// It waits for `route`.
    Triage,
    /// The switch held it: the team is known, and nothing was filed.
    Held,
    Routed {
        at: Timestamp,
    },
    /// It is a line in its team's storm ticket.
    InStorm,
    /// A silence has covered all its alerts from the start, so nobody has heard of it.
    Silenced,
}

/// The alerts that have joined an incident and are still to be announced.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Newcomers {
    /// The names of the first of them.
    pub names: Vec<String>,
    pub count: u32,
    /// How many notices of newcomers have left in the period that ends at `period_ends`.
    pub notices: u32,
    pub period_ends: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub key: String,
    /// The short name, such as OPS-41.
    pub name: String,
    pub url: Option<String>,
}

impl Ticket {
    pub fn link(&self, language: Language) -> Option<Block> {
        self.url.clone().map(|url| Block::Link {
            label: say!(language, "incident-ticket", name = &self.name),
            url,
        })
    }
}

/// What waits to be said on the ticket.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Comments {
    pub quiet_until: Option<Timestamp>,
    pub repeats: u32,
    /// How the first repeats began, since each may name another host or case.
    pub glimpses: Vec<String>,
    pub kept: Vec<Block>,
    pub left_out: u32,
}

/// What people have done about it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub touched_at: Option<Timestamp>,
    #[serde(default)]
    pub last_touched_at: Option<Timestamp>,
    pub reassigned_at: Option<Timestamp>,
    /// The team of whoever it was last given to, by a person.
    pub given_to: Option<String>,
    pub resolved_at: Option<Timestamp>,
}

impl Progress {
    /// What is known once a tracker's account is added.
    pub fn joined(&self, new: &Self) -> Self {
        let earliest = |old: Option<Timestamp>, new| old.into_iter().chain(new).min();
        Self {
            touched_at: earliest(self.touched_at, new.touched_at),
            last_touched_at: self.last_touched_at.max(new.last_touched_at),
            reassigned_at: earliest(self.reassigned_at, new.reassigned_at),
            given_to: new.given_to.clone(),
            resolved_at: self.resolved_at.or(new.resolved_at),
        }
    }
}

/// What happens to an incident from outside.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Filed(Ticket),
    NotFiled {
        why: String,
    },
    /// The switch closed before the ticket left.
    Held,
    /// The ticket's whole history, or what was last known of it.
    Checked(Progress),
    /// An incident past the allowance joins this thread, which is its team's storm.
    Overflow(Box<Overflow>),
    /// Alerts of this incident have recovered, by a message in another thread.
    Recovered(Vec<Report>),
    /// This thread is a maintenance window's.
    Silenced(Box<Silence>),
    SilenceEnded(Box<Silence>),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Overflow {
    #[serde(default)]
    pub thread: ThreadId,
    pub team: Option<String>,
    pub severity: Severity,
    pub title: String,
}

impl Overflow {
    /// The name of its storm. Each team has one for grave incidents and one for the rest.
    pub fn storm_name(&self) -> String {
        format!(" storm {:?} {}", self.team, is_grave(self.severity))
    }
}

/// What a decision about an incident asks for.
#[derive(Debug, Clone, PartialEq)]
pub enum IncidentEffect {
    Tell(TeamMessage),
    Overflow(Overflow),
    /// The message was this team's. `None` says only that the guess was wrong.
    Learn {
        event: EventId,
        guessed: Option<String>,
        team: Option<String>,
    },
    /// Every message of the thread is now on its ticket.
    MarkThreadRead,
    /// This is now the thread's last word on an alert.
    Remember(Box<Report>),
    /// None of its alerts fires, which a storm that lists it must hear.
    Cleared,
    Silence(Silence),
    DropOwnSilence,
}

/// Something for a tracker or a team's channels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TeamMessage {
    #[serde(flatten)]
    pub notice: Notice,
    pub purpose: Purpose,
    /// `None` is the triage channel.
    pub team: Option<String>,
    pub severity: Severity,
    pub person: Option<String>,
    /// It goes whatever the switch says: the owner asked for it, or it is for the owner.
    pub passes_switch: bool,
    /// A post's address or channel in words, once the outbox has chosen it.
    pub to: Option<String>,
    /// Which of its incident's pages it raises or resolves.
    #[serde(default)]
    pub page: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Ticket,
    Comment,
    /// Give the ticket to `person`.
    Assignment,
    /// The first word of an incident, which waits a little for its ticket's link.
    Announcement,
    Page,
    /// A page that also goes to `person` by mail.
    Escalation,
    /// A post that wakes nobody.
    Information,
    AllClear,
    /// The terms of a maintenance window, which every room hears whatever severities it takes.
    Window,
    /// Resolves a pager's alert, and tells nobody.
    EndOfPage,
}

impl Purpose {
    pub fn is_loud(self) -> bool {
        matches!(self, Self::Announcement | Self::Page | Self::Escalation)
    }

    pub fn resolves(self) -> bool {
        matches!(self, Self::AllClear | Self::EndOfPage)
    }

    pub fn is_for_tracker(self) -> bool {
        matches!(self, Self::Ticket | Self::Comment | Self::Assignment)
    }
}

/// A sev1 or sev2.
pub fn is_grave(severity: Severity) -> bool {
    severity <= Severity::Sev2
}

impl Incident {
    /// How long a ticket is watched.
    pub const LIFE: SignedDuration = SignedDuration::from_hours(30 * 24);

    /// Whether the same alert, firing now, is this incident rather than a new one.
    pub fn is_open(&self, now: Timestamp) -> bool {
        let recent = match self.stage {
            _ if self.is_watched() => now.duration_since(self.arrived_at) < Self::LIFE,
            // Once the storm is over, an alert that still fires deserves a ticket of its own.
            Stage::InStorm => now.duration_since(self.arrived_at) < SignedDuration::from_hours(1),
            Stage::Silenced => true,
            _ => now.duration_since(self.last_heard) < SignedDuration::from_hours(24),
        };
        recent && self.progress.resolved_at.is_none()
    }

    /// Whether further incidents join this storm. It is over once nothing has joined it for an hour.
    pub fn is_ongoing_storm(&self, now: Timestamp) -> bool {
        self.is_open(now) && now < self.last_heard + SignedDuration::from_hours(1)
    }

    /// When to look at the ticket, or escalate, next. People act soon or not for a while.
    pub fn check_at(&self, now: Timestamp) -> Option<Timestamp> {
        let gap = match now.duration_since(self.last_heard).as_hours() {
            ..1 => 1,
            1..24 => 10,
            _ => 60,
        };
        let look =
            (self.is_watched() && self.is_open(now)).then(|| now + SignedDuration::from_mins(gap));
        look.into_iter().chain(self.escalate_at).min()
    }

    /// When a person last acted on it, if that was since it was last renewed.
    pub fn acted_at(&self) -> Option<Timestamp> {
        let Progress {
            touched_at,
            last_touched_at,
            ..
        } = self.progress;
        touched_at
            .max(last_touched_at)
            .filter(|at| self.renewed_at.is_none_or(|renewed| *at > renewed))
    }

    /// It waits for `route` or `approve`.
    pub fn needs_verdict(&self) -> bool {
        matches!(self.stage, Stage::Triage | Stage::Held) && self.progress.resolved_at.is_none()
    }

    /// Whether its ticket is watched. One that was sent by mail cannot be.
    pub fn is_watched(&self) -> bool {
        self.ticket
            .as_ref()
            .is_some_and(|ticket| ticket.url.is_some())
    }

    /// When the alerts that have joined it are to be announced together.
    pub fn announce_at(&self) -> Option<Timestamp> {
        self.newcomers
            .period_ends
            .filter(|_| self.newcomers.count > 0)
    }

    /// When what waits may be said on the ticket.
    pub fn comment_at(&self) -> Option<Timestamp> {
        let Comments {
            quiet_until,
            repeats,
            kept,
            ..
        } = &self.comments;
        let waiting = self.ticket.is_some() && (*repeats > 0 || !kept.is_empty());
        waiting.then(|| quiet_until.unwrap_or(Timestamp::UNIX_EPOCH))
    }
}
