//! What people decide about an incident.

use super::{super::Case, comments::note, words};
use crate::{
    effect::Effect,
    event::Verdict,
    incident::{Incident, IncidentEffect, Stage},
    message::Message,
    say,
};

impl Case<'_> {
    /// Returns whether the verdict was one for the incident.
    pub(in crate::decide) fn incident_verdict(&mut self, verdict: &Verdict) -> bool {
        let Some(mut incident) = self.thread.incident.take() else {
            return false;
        };

        let needed_a_team = incident.needs_verdict();
        match verdict {
            Verdict::Route { team } => {
                let team = self.rules.routing.team(team).map(|team| team.name.clone());
                if matches!(incident.stage, Stage::Routed { .. }) && team != incident.team {
                    incident.progress.reassigned_at.get_or_insert(self.now);
                }
                if team != incident.team {
                    self.end_page(&mut incident);
                    self.drop_own_silence();
                    incident.renewed_at = Some(self.now);
                }
                incident.progress.resolved_at = None;
                incident.team = team.clone();
                words::credit_a_person(self.rules.language, &mut incident.brief);
                self.learn(&mut incident, team);
                incident.approved = true;
                self.launch(&mut incident);
            }
            Verdict::Approve { .. }
                if incident.needs_verdict() && incident.stage == Stage::Held =>
            {
                let team = incident.team.clone();
                self.learn(&mut incident, team);
                incident.approved = true;
                self.launch(&mut incident);
            }
            Verdict::Reject if incident.needs_verdict() => {
                self.learn(&mut incident, None);
                self.close(&mut incident);
            }
            // Whether a watched ticket is over is for its tracker to say.
            Verdict::Resume | Verdict::Done if incident.is_watched() => incident.escalate_at = None,
            Verdict::Resume | Verdict::Done => self.close(&mut incident),
            Verdict::Silence { minutes } => self.silence_incident(&mut incident, *minutes),
            _ => {
                self.thread.incident = Some(incident);
                return false;
            }
        }
        // With nobody to answer, a team is all that the thread waited for.
        if needed_a_team && !incident.needs_verdict() && self.thread.latest.is_none() {
            self.thread.status = self.thread.status.without_wait();
        }
        self.keep(incident);
        !matches!(verdict, Verdict::Resume | Verdict::Done)
    }

    fn close(&mut self, incident: &mut Incident) {
        (incident.progress.resolved_at, incident.escalate_at) = (Some(self.now), None);
        self.end_page(incident);
    }

    /// A person has answered the sender or one of our notices, so nobody else need be woken.
    pub(in crate::decide) fn acknowledge_incident(&mut self, remark: Option<&Message>) -> bool {
        let Some(incident) = &mut self.thread.incident else {
            return false;
        };
        incident.progress.touched_at.get_or_insert(self.now);
        incident.progress.last_touched_at = Some(self.now);
        incident.escalate_at = None;
        if let Some(remark) = remark {
            note(
                incident,
                words::headed(
                    &say!(self.rules.language, "incident-notice-answered"),
                    words::what_came(self.rules, remark),
                ),
            );
        }
        true
    }

    pub(super) fn learn(&mut self, incident: &mut Incident, team: Option<String>) {
        incident.judged = true;
        if !incident.is_storm {
            self.effects.push(Effect::Incident(IncidentEffect::Learn {
                event: incident.event,
                guessed: incident.best.clone(),
                team,
            }));
        }
    }
}
