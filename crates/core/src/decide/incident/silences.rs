//! What a silence holds back, what breaks it, and what is said when it begins and ends.

use jiff::SignedDuration;

use super::{super::Case, words};
use crate::{
    effect::Effect,
    gate,
    incident::{Cover, Incident, IncidentEffect, Purpose, Report, Silence, Stage, TeamMessage},
    phrase, say,
    severity::Severity,
};

impl Case<'_> {
    pub(super) fn is_silenced(&self, incident: &Incident, report: &Report) -> bool {
        let mut silences = self.facts.situation.silences.iter();
        silences.any(|silence| silence.covers(report, self.thread.id, incident))
    }

    pub(super) fn is_wholly_silenced(&self, incident: &Incident) -> bool {
        let situation = &self.facts.situation;
        let has_its_own = (situation.silences.iter()).any(|it| it.id == self.thread.id);
        has_its_own
            || !situation.firing.is_empty()
                && situation
                    .firing
                    .iter()
                    .all(|report| self.is_silenced(incident, report))
    }

    /// Ends, for this incident, the silences that cover an alert whose severity has risen.
    pub(super) fn break_silences(&mut self, incident: &mut Incident, risen: &Report) {
        self.drop_own_silence();
        for silence in &self.facts.situation.silences {
            if silence.covers(risen, self.thread.id, incident) {
                incident.broken_silences.push(silence.id);
            }
        }
    }

    pub(super) fn drop_own_silence(&mut self) {
        if (self.facts.situation.silences.iter()).any(|silence| silence.id == self.thread.id) {
            self.effects
                .push(Effect::Incident(IncidentEffect::DropOwnSilence));
        }
    }

    pub(super) fn silence_incident(&mut self, incident: &mut Incident, minutes: u32) {
        let silence = Silence {
            id: self.thread.id,
            covers: Cover::Incident,
            starts: self.now,
            ends: self.now + SignedDuration::from_mins(minutes.into()).min(Silence::LONGEST),
            why: None,
        };
        incident.broken_silences.retain(|id| *id != silence.id);
        incident.escalate_at = None;
        let terms = words::silence(self.rules, &silence, self.now).blocks;
        self.announce(
            incident,
            Purpose::Information,
            &say!(self.rules.language, "incident-silenced"),
            terms,
        );
        self.effects
            .push(Effect::Incident(IncidentEffect::Silence(silence)));
    }

    /// Tells a maintenance window to its team or, since any team's alerts may be covered, to all of them.
    pub(super) fn begin_window(&mut self, silence: &Silence) {
        let (rules, paused) = (self.rules, self.facts.situation.paused);
        let only = match &silence.covers {
            Cover::Alerts { team, .. } => team.as_ref(),
            Cover::Incident => None,
        };
        for (team, people) in &self.facts.situation.people_by_team {
            if only.is_none_or(|only| only == team)
                && gate::team_is_live(rules, Some(team), &self.thread.person, paused)
            {
                self.order(TeamMessage {
                    notice: words::silence(rules, silence, self.now),
                    purpose: Purpose::Window,
                    team: Some(team.clone()),
                    severity: Severity::Sev4,
                    person: people.first().cloned(),
                    passes_switch: false,
                    to: None,
                    page: 0,
                });
            }
        }
        self.effects
            .push(Effect::Incident(IncidentEffect::Silence(silence.clone())));
    }

    /// Announces what the silence covered, if it still fires and no other silence covers it.
    pub(super) fn end_silence(&mut self, incident: &mut Incident, ended: &Silence) {
        let is_uncovered = |report: &&Report| {
            ended.covers(report, self.thread.id, incident) && !self.is_silenced(incident, report)
        };
        let firing = Vec::from_iter(self.facts.situation.firing.iter().filter(is_uncovered));
        if firing.is_empty() {
            return;
        }
        let list = vec![words::alert_list(
            self.rules.language,
            phrase!("incident-firing-after-silence"),
            &firing,
        )];
        incident.last_heard = self.now;
        if incident.stage == Stage::Silenced {
            // The alert that began it may have recovered since.
            let worst = firing.iter().filter_map(|it| it.alert.severity).min();
            incident.severity = worst.unwrap_or(incident.severity);
            if !firing.iter().any(|it| it.subject == incident.brief.title) {
                incident.brief = words::of_alerts(self.rules.language, &incident.brief, firing[0]);
            }
            incident.brief.blocks.extend(list);
            self.begin(incident);
        } else {
            self.raise(
                incident,
                &say!(self.rules.language, "incident-still-firing"),
                list,
            );
        }
    }
}
