//! Does a team get it? Opens an incident, and sends it to its team, to triage or into a storm.

mod advice;
mod alerts;
mod comments;
mod follow;
mod news;
mod silences;
mod storms;
mod verdicts;
mod words;

use jiff::Timestamp;

use super::{Action, Case, Decision, Reason};
use crate::{
    effect::Effect,
    gate,
    incident::{
        Comments, Incident, IncidentEffect, Newcomers, Overflow, Progress, Purpose, Stage,
        TeamMessage, Triage, is_grave,
    },
    message::Message,
    notice::{Block, Notice},
    say,
    severity::Severity,
    thread::Status,
};

impl Case<'_> {
    /// Whether `message` goes to a team or to triage, instead of to the owner.
    pub(super) fn goes_to_a_team(&self, message: &Message, reason: Reason) -> bool {
        let follows_up = self.thread.incident.is_some() && self.rules.routing.takes(message);
        let is_settled = match reason {
            Reason::Listed | Reason::Greeting | Reason::NeverDiscuss => true,
            Reason::SmallTalk | Reason::PersonReplied => !self.rules.is_silent() && !follows_up,
            _ => false,
        };
        !is_settled && (follows_up || self.facts.reading.triage.is_some())
    }

    pub(super) fn route(&mut self, message: &Message, decision: &mut Decision) {
        let triage = self.facts.reading.triage.as_ref();
        let (incident, reason) = match (self.thread.incident.take(), triage) {
            (Some(mut incident), _) => {
                let reason = self.follow_up(&mut incident, message);
                (incident, reason)
            }
            (None, Some(triage)) => self.open(message, triage),
            (None, None) => return,
        };
        let is_in_triage = incident.team.is_none() && reason.action() == Action::Route;
        let reason = if is_in_triage {
            Reason::NoClearTeam
        } else {
            reason
        };
        (decision.reason, decision.action, decision.severity) =
            (reason, reason.action(), Some(incident.severity));
        decision.rationale = words::rationale(message, triage, reason);
        if let Some(team) = &incident.team {
            decision.labels = vec![team.clone()];
        }
        match triage {
            Some(triage) => {
                (decision.best, decision.confidence, decision.by) =
                    (triage.best.clone(), triage.confidence, triage.by)
            }
            None => (decision.best, decision.confidence) = (incident.team.clone(), 1.0),
        }
        self.keep(incident);
    }

    fn open(&mut self, message: &Message, triage: &Triage) -> (Incident, Reason) {
        let mut incident = self.incident(
            triage.team.clone(),
            triage.severity,
            words::brief(self.rules, message, triage),
            message.at,
        );
        incident.best = triage.best.clone();
        if incident.team.is_some() {
            incident.people.clone_from(&self.facts.situation.people);
        }
        let changes = self.take_in(message.kept_reports());
        if changes.firing().next().is_none() && !message.reports.is_empty() {
            let reason = match &changes.news {
                Some(_) => Reason::AlertNews,
                None if message.kept_reports().next().is_none() => Reason::Dropped,
                None => Reason::NothingOpen,
            };
            if let Some(news) = changes.news.filter(|_| !self.facts.situation.storm)
                && !message
                    .kept_reports()
                    .all(|it| self.is_silenced(&incident, it))
            {
                self.tell(
                    &incident,
                    Purpose::Information,
                    &say!(self.rules.language, "incident-for-information"),
                    vec![Block::Text(news.said_in(self.rules.language))],
                );
            }
            // It is no incident, so `keep` lets it go.
            (incident.stage, incident.cleared) = (Stage::Silenced, true);
            return (incident, reason);
        }
        if !message.reports.is_empty() && changes.firing().all(|it| self.is_silenced(&incident, it))
        {
            incident.stage = Stage::Silenced;
            return (incident, Reason::Silenced);
        }
        let reason = self.begin(&mut incident);
        (incident, reason)
    }

    /// Gives an incident that nobody has heard of to its team, or to its team's storm.
    fn begin(&mut self, incident: &mut Incident) -> Reason {
        if !self.facts.situation.storm {
            incident.stage = Stage::Triage;
            self.launch(incident);
            return Reason::Routed;
        }
        incident.stage = Stage::InStorm;
        self.join_storm(incident);
        self.effects.push(Effect::Flag(incident.event));
        Reason::Storm
    }

    fn join_storm(&mut self, incident: &Incident) {
        self.effects
            .push(Effect::Incident(IncidentEffect::Overflow(Overflow {
                thread: self.thread.id,
                team: incident.team.clone(),
                severity: incident.severity,
                title: incident.brief.title.clone(),
            })));
    }

    fn incident(
        &self,
        team: Option<String>,
        severity: Severity,
        brief: Notice,
        arrived_at: Timestamp,
    ) -> Incident {
        Incident {
            event: self.id,
            arrived_at,
            is_storm: false,
            fell_back: team.is_none(),
            team,
            best: None,
            severity,
            stage: Stage::Triage,
            approved: false,
            judged: false,
            brief,
            ticket: None,
            unfiled: false,
            assignee: None,
            people: Vec::new(),
            reached: 0,
            escalate_at: None,
            escalation_delay: None,
            renewed_at: None,
            pages_ended: 0,
            last_heard: self.now,
            cleared: false,
            is_told_clear: false,
            is_page_owed: false,
            newcomers: Newcomers::default(),
            broken_silences: Vec::new(),
            comments: Comments::default(),
            progress: Progress::default(),
        }
    }

    /// Files and announces an incident, as far as its team and the switch allow.
    fn launch(&mut self, incident: &mut Incident) {
        if incident.team.is_none() {
            self.effects.push(Effect::Flag(incident.event));
            return self.raise(
                incident,
                &say!(self.rules.language, "incident-needs-a-team"),
                vec![advice::how_to_route(self.rules.language, false)],
            );
        }
        if !self.is_live(incident) {
            incident.stage = Stage::Held;
            incident.assignee = self.facts.situation.people.first().cloned();
            return self.tell(
                incident,
                Purpose::Information,
                &say!(self.rules.language, "incident-would-have-routed"),
                vec![advice::how_to_route(self.rules.language, true)],
            );
        }
        incident.is_page_owed = false;
        let is_filed = matches!(incident.stage, Stage::Routed { .. });
        self.start_reaching(incident);
        incident.assignee = incident.people.first().cloned();
        if !is_filed {
            incident.stage = Stage::Routed { at: self.now };
        }
        let needs_ticket = !is_filed || std::mem::take(&mut incident.unfiled);
        let purposes = match (self.rules.routing.has_tracker, needs_ticket) {
            (true, true) => &[Purpose::Ticket, Purpose::Announcement][..],
            (true, false) if incident.is_watched() => &[Purpose::Assignment, Purpose::Page],
            _ => &[Purpose::Page],
        };
        for purpose in purposes {
            self.order(self.dispatch(incident, *purpose, "", Vec::new()));
        }
    }

    /// Loud news, at first or again, with which the escalation starts afresh.
    fn raise(&mut self, incident: &mut Incident, headline: &str, blocks: Vec<Block>) {
        if self.may_page(incident) {
            let has_people = incident.team.is_some() || self.falls_to_default_team(incident);
            self.start_reaching(incident);
            incident.people.retain(|_| has_people);
        }
        incident.is_told_clear = false;
        incident.is_page_owed = !self.is_live(incident);
        self.announce(incident, Purpose::Page, headline, blocks);
    }

    /// The same for news that calls for a person, even if one has acted on the incident before.
    fn renew(&mut self, incident: &mut Incident, headline: &str, blocks: Vec<Block>) {
        incident.renewed_at = Some(self.now);
        self.raise(incident, headline, blocks);
    }

    fn may_page(&self, incident: &Incident) -> bool {
        self.is_live(incident) && !matches!(incident.stage, Stage::Held | Stage::InStorm)
    }

    /// Tells the team or else triage, and the default team too if it was paged.
    fn announce(
        &mut self,
        incident: &Incident,
        purpose: Purpose,
        headline: &str,
        blocks: Vec<Block>,
    ) {
        if purpose.is_loud() && !self.may_page(incident) {
            return self.tell(incident, Purpose::Information, headline, blocks);
        }
        if self.falls_to_default_team(incident) && incident.reached > 0 {
            self.tell_default_team(incident, purpose, headline, blocks.clone());
        }
        self.tell(incident, purpose, headline, blocks);
    }

    /// Resolves the alert in each pager that may have one. A later page is a new one to them.
    fn end_page(&mut self, incident: &mut Incident) {
        let routing = &self.rules.routing;
        let default_team = self
            .falls_to_default_team(incident)
            .then(|| routing.default_team.clone());
        for team in default_team.into_iter().chain([incident.team.clone()]) {
            if incident.reached > 0 && routing.has_pager(team.as_deref()) {
                let message = self.dispatch(
                    incident,
                    Purpose::EndOfPage,
                    &say!(self.rules.language, "incident-page-resolved"),
                    Vec::new(),
                );
                self.order(TeamMessage { team, ..message });
            }
        }
        incident.pages_ended += 1;
    }

    fn falls_to_default_team(&self, incident: &Incident) -> bool {
        incident.team.is_none()
            && incident.severity == Severity::Sev1
            && self.rules.routing.default_team.is_some()
    }

    fn tell_default_team(
        &mut self,
        incident: &Incident,
        purpose: Purpose,
        headline: &str,
        blocks: Vec<Block>,
    ) {
        self.order(TeamMessage {
            team: self.rules.routing.default_team.clone(),
            person: incident.people.first().cloned(),
            passes_switch: purpose == Purpose::AllClear,
            ..self.dispatch(incident, purpose, headline, blocks)
        });
    }

    fn start_reaching(&self, incident: &mut Incident) {
        (incident.people, incident.reached) = (self.facts.situation.people.clone(), 1);
        let needs_someone = incident.acted_at().is_none() && !incident.cleared;
        incident.escalation_delay =
            (self.rules.routing).escalation_delay(incident.team.as_deref(), incident.severity);
        incident.escalate_at = (incident.escalation_delay)
            .filter(|_| needs_someone)
            .map(|wait| self.now + wait);
    }

    fn tell(&mut self, incident: &Incident, purpose: Purpose, headline: &str, blocks: Vec<Block>) {
        let mut dispatch = self.dispatch(incident, purpose, headline, blocks);
        // What the switch keeps from a team, triage still hears.
        let held = incident.stage == Stage::Held
            || (purpose == Purpose::Information && !self.is_live(incident));
        if held && matches!(incident.stage, Stage::Routed { .. }) {
            let note = say!(self.rules.language, "incident-team-not-live");
            dispatch.notice.blocks.insert(0, Block::Text(note));
        }
        // It stands in for a page, and so is tried as hard.
        dispatch.notice.urgent |= held && is_grave(incident.severity) && !incident.cleared;
        self.order(if held {
            TeamMessage {
                team: None,
                person: None,
                passes_switch: true,
                ..dispatch
            }
        } else {
            dispatch
        });
    }

    fn dispatch(
        &self,
        incident: &Incident,
        purpose: Purpose,
        headline: &str,
        blocks: Vec<Block>,
    ) -> TeamMessage {
        let person = incident
            .team
            .as_ref()
            .and(incident.people.first().or(incident.assignee.as_ref()))
            .cloned();
        let caveat = self.facts.situation.caveat.as_deref();
        let mut notice = words::notice(
            self.rules.language,
            incident,
            purpose,
            headline,
            person.as_deref(),
            caveat,
            blocks,
        );
        if let Some(at) = incident.escalate_at.filter(|_| purpose.is_loud()) {
            let wait = at.duration_since(self.now);
            notice.blocks.push(advice::how_to_stop(self.rules, wait));
        }
        (notice.thread, notice.urgent) = (
            Some(self.thread.id),
            is_grave(incident.severity) && purpose.is_loud(),
        );
        // Triage is the owner's own, and what only ends or completes something that left needs no new leave.
        let passes_switch = incident.approved
            || incident.team.is_none()
            || purpose == Purpose::Assignment
            || purpose.resolves();
        TeamMessage {
            notice,
            purpose,
            team: incident.team.clone(),
            severity: incident.severity,
            person,
            passes_switch,
            to: None,
            page: incident.pages_ended,
        }
    }

    fn order(&mut self, dispatch: TeamMessage) {
        self.effects
            .push(Effect::Incident(IncidentEffect::Tell(dispatch)));
    }

    fn is_live(&self, incident: &Incident) -> bool {
        let team = incident
            .team
            .as_ref()
            .or(self.rules.routing.default_team.as_ref())
            .map(String::as_str);
        incident.approved
            || gate::team_is_live(
                self.rules,
                team,
                &self.thread.person,
                self.facts.situation.paused,
            )
    }

    /// An incident waits for a person only while it needs a verdict, or while its sender has been promised one.
    fn keep(&mut self, incident: Incident) {
        // What nobody heard of, and is over, was no incident.
        if incident.stage == Stage::Silenced && incident.cleared {
            if self.rules.is_silent() && !self.thread.status.is_taken() {
                self.thread.status = Status::Agent;
            }
            return;
        }
        let is_over = incident.progress.resolved_at.is_some();
        if incident.needs_verdict() {
            self.wait_for_a_person(is_grave(incident.severity), false);
        } else if (self.rules.is_silent() || is_over) && !self.thread.status.is_taken() {
            self.thread.status = Status::Agent;
        }
        self.thread.incident = Some(incident);
    }
}
