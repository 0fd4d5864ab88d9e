//! Silences and maintenance windows: times in which some alerts are recorded, and nobody is told.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Incident, Pattern, Report};
use crate::{id::ThreadId, language::Language, say};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Silence {
    /// The thread of its incident, or else a thread of its own.
    pub id: ThreadId,
    pub covers: Cover,
    pub starts: Timestamp,
    pub ends: Timestamp,
    pub why: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    Incident,
    Alerts {
        pattern: Pattern,
        team: Option<String>,
    },
}

impl Silence {
    pub const LONGEST: SignedDuration = SignedDuration::from_hours(7 * 24);

    pub fn is_on(&self, now: Timestamp) -> bool {
        (self.starts..self.ends).contains(&now)
    }

    /// Whether it covers an alert of the incident in `thread`, while it is on.
    pub fn covers(&self, report: &Report, thread: ThreadId, incident: &Incident) -> bool {
        let is_named = match &self.covers {
            Cover::Incident => self.id == thread,
            Cover::Alerts { pattern, team } => {
                pattern.matches(report, &[]) && (team.is_none() || *team == incident.team)
            }
        };
        is_named && !incident.broken_silences.contains(&self.id)
    }

    /// What it covers, in words.
    pub fn subject(&self, language: Language) -> String {
        let Cover::Alerts { pattern, team } = &self.covers else {
            return say!(language, "incident-covers-incident", thread = self.id);
        };
        let conditions = pattern.said_in(language);
        let words = match team {
            Some(team) => say!(
                language,
                "incident-covers-team",
                team = team,
                conditions = conditions
            ),
            None => say!(language, "incident-covers-alerts", conditions = conditions),
        };
        words.trim_end().into()
    }
}
