//! A later message in an incident: a repeat, a further alert, a recovery, or a person's words.

use super::{
    super::Case,
    super::Reason,
    alerts::Changes,
    comments::{count_repeat, note},
    words,
};
use crate::{
    effect::Effect,
    incident::{Incident, Purpose, Report, Stage, guessed_severity},
    message::Message,
    phrase, say,
    severity::Severity,
};

impl Case<'_> {
    pub(super) fn follow_up(&mut self, incident: &mut Incident, message: &Message) -> Reason {
        if incident.ticket.is_some() {
            self.effects.push(Effect::MarkAnswered(self.id));
        }
        if message.reports.is_empty() {
            incident.last_heard = self.now;
            self.add_words(incident, message);
            return Reason::FollowUp;
        }
        let changes = self.take_in(message.kept_reports());
        // Another host's nightly success must not keep the incident open.
        if changes
            .firing()
            .chain(changes.recovered.iter().copied())
            .next()
            .is_some()
        {
            incident.last_heard = self.now;
        }
        let rules = self.rules;
        let what_came = || words::what_came(rules, message);
        let fired = (changes.firing().next()).map(|_| self.fire(incident, message, &changes));
        let recovered = (!changes.recovered.is_empty())
            .then(|| self.recover(incident, &changes, what_came(), true));
        if let Some(news) = &changes.news {
            let news = &news.said_in(rules.language);
            note(incident, words::headed(news, what_came()));
            let is_silenced = message
                .kept_reports()
                .all(|it| self.is_silenced(incident, it));
            if (changes.is_news_for_the_team || incident.ticket.is_none()) && !is_silenced {
                self.tell(
                    incident,
                    Purpose::Information,
                    &say!(self.rules.language, "incident-for-information"),
                    words::headed(news, what_came()),
                );
            }
        }
        match (fired, recovered) {
            (Some(Reason::RepeatedAlert) | None, Some(reason)) | (Some(reason), _) => reason,
            (None, None) if changes.news.is_some() => Reason::AlertNews,
            (None, None) if message.kept_reports().next().is_none() => Reason::Dropped,
            (None, None) => Reason::NothingOpen,
        }
    }

    /// A person's words about the incident, which may name its team or raise its severity.
    fn add_words(&mut self, incident: &mut Incident, message: &Message) {
        let triage = self.facts.reading.triage.as_ref();
        let what_came = words::what_came(self.rules, message);
        let severity = triage
            .map(|triage| triage.severity)
            .or_else(|| message.stated_severity());
        let has_risen = raise_severity(incident, severity);
        let raised = say!(self.rules.language, "incident-severity-raised");
        let sentence = if has_risen {
            format!("{raised}.")
        } else {
            say!(self.rules.language, "incident-follow-up-came")
        };
        note(incident, words::headed(&sentence, what_came.clone()));
        if has_risen {
            for report in &self.facts.situation.firing {
                self.break_silences(incident, report);
            }
        }
        let has_open_ticket = incident.ticket.is_some() && incident.progress.resolved_at.is_none();
        if self.launch_at_last(
            incident,
            triage.and_then(|triage| triage.team.clone()),
            has_risen,
        ) {
            return;
        }
        if has_risen {
            self.renew(incident, &raised, what_came);
        } else if !has_open_ticket && self.facts.reading.small_talk.is_none() {
            self.tell(
                incident,
                Purpose::Information,
                &say!(self.rules.language, "incident-follow-up"),
                what_came,
            );
        }
    }

    /// Takes in the alerts of `message` that fire.
    fn fire(&mut self, incident: &mut Incident, message: &Message, changes: &Changes) -> Reason {
        let mut has_risen = false;
        for report in changes.firing() {
            // Where nothing states a level, the words of a new alert may be graver than the first one's.
            let guess = || {
                changes
                    .repeated
                    .is_empty()
                    .then(|| guessed_severity(message))
            };
            if raise_severity(incident, report.alert.severity.or_else(guess)) {
                self.break_silences(incident, report);
                has_risen = true;
            }
        }
        let is_heard = |report: &&Report| !self.is_silenced(incident, report);
        let newcomers = Vec::from_iter(changes.joined.iter().copied().filter(is_heard));
        let is_silenced = !changes.firing().any(|report| is_heard(&report));
        let was_clear = std::mem::take(&mut incident.cleared);
        if was_clear && !is_silenced {
            // What fires now may be another host, and less grave.
            incident.severity = message.stated_severity().unwrap_or(incident.severity);
        }
        if was_clear && incident.stage == Stage::InStorm {
            self.join_storm(incident);
        } else if was_clear {
            words::retell(&mut incident.brief, self.rules, message);
        }
        let language = self.rules.language;
        let headline = match () {
            _ if is_silenced => None,
            _ if has_risen => Some(say!(language, "incident-severity-raised")),
            _ if was_clear || incident.is_told_clear => {
                Some(say!(language, "incident-firing-again"))
            }
            _ if incident.is_page_owed && self.may_page(incident) => {
                Some(say!(language, "incident-still-firing"))
            }
            _ => None,
        };
        let mut what_came = Vec::new();
        if headline.is_some() || !newcomers.is_empty() {
            what_came = words::what_came(self.rules, message);
        }
        match &headline {
            Some(headline) => note(
                incident,
                words::headed(&format!("{headline}."), what_came.clone()),
            ),
            None if changes.joined.is_empty() => count_repeat(incident, message),
            None => note(
                incident,
                vec![words::alert_list(
                    language,
                    phrase!("incident-also-firing"),
                    &changes.joined,
                )],
            ),
        }
        if is_silenced {
            return Reason::Silenced;
        }
        if incident.stage == Stage::Silenced {
            words::retell(&mut incident.brief, self.rules, message);
            return self.begin(incident);
        }
        let named_team = changes.firing().find_map(|report| report.team.clone());
        let is_launched = self.launch_at_last(incident, named_team, has_risen);
        match &headline {
            Some(headline) if !is_launched => self.renew(incident, headline, what_came),
            _ if newcomers.is_empty() => {}
            _ => {
                let names = newcomers.iter().map(|it| it.name_in(language));
                self.welcome(incident, names, what_came);
            }
        }
        if changes.joined.is_empty() || was_clear {
            Reason::RepeatedAlert
        } else {
            Reason::NewAlert
        }
    }

    /// Files an incident that has found its team, gone live, or outgrown its storm or its silence. Returns whether it did.
    fn launch_at_last(
        &mut self,
        incident: &mut Incident,
        team: Option<String>,
        has_risen: bool,
    ) -> bool {
        let is_due = match incident.stage {
            _ if incident.progress.resolved_at.is_some() => false,
            Stage::Triage => team.is_some(),
            Stage::Held => self.is_live(incident),
            Stage::InStorm | Stage::Silenced => has_risen,
            Stage::Routed { .. } => false,
        };
        if is_due {
            self.end_page(incident);
            incident.team = incident.team.take().or(team);
            (incident.stage, incident.is_told_clear) = (Stage::Triage, false);
            self.launch(incident);
        }
        is_due
    }
}

/// Returns whether `severity` is worse than the incident's was.
pub(super) fn raise_severity(incident: &mut Incident, severity: Option<Severity>) -> bool {
    let worse = severity.filter(|severity| *severity < incident.severity);
    incident.severity = worse.unwrap_or(incident.severity);
    worse.is_some()
}
