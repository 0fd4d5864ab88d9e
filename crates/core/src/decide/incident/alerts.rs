//! An incident as a set of alerts: which join it, which recover, and when it is all clear.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{super::Case, super::Reason, comments::note, words};
use crate::{
    alert::State,
    effect::Effect,
    incident::{Doubt, Incident, IncidentEffect, Newcomers, Purpose, Report, Stage},
    language::Phrase,
    notice::Block,
    phrase, say,
};

/// After this many notices of newcomers in one period, the rest share one notice a period.
const NOTICES_AT_ONCE: u32 = 10;
const MOST_NAMED: usize = 20;

impl Newcomers {
    pub const PERIOD: SignedDuration = SignedDuration::from_mins(3);
}

/// What some reports change in a thread's set of alerts.
#[derive(Default)]
pub(super) struct Changes<'a> {
    /// They fire, and did not before.
    pub joined: Vec<&'a Report>,
    pub repeated: Vec<&'a Report>,
    pub recovered: Vec<&'a Report>,
    /// Why a report that does not fire is worth a line, though it changes nothing.
    pub news: Option<Phrase>,
    /// That line is for the team, and not only for the ticket.
    pub is_news_for_the_team: bool,
}

impl<'a> Changes<'a> {
    pub fn firing(&self) -> impl Iterator<Item = &'a Report> {
        self.joined.iter().chain(&self.repeated).copied()
    }

    /// Takes in a report of an alert that fires already. Returns the last word on it.
    fn fire_again(&mut self, report: &'a Report, firing: &Report, now: Timestamp) -> Report {
        let mut known = firing.clone();
        if known.add_broken(&report.alert.details) {
            self.joined.push(report);
        } else {
            self.repeated.push(report);
        }
        // A forged repeat must not make a forged recovery count.
        if report.origin.doubt > firing.origin.doubt || report.is_older_than(firing, now) {
            return known;
        }
        Report {
            broken: known.broken,
            has_lost_count: known.has_lost_count,
            ..report.clone()
        }
    }

    /// Takes in a recovery of an alert that fires. Returns the last word on it, if that changes.
    fn end(&mut self, report: &'a Report, firing: &Report, now: Timestamp) -> Option<Report> {
        let objection = report.objection_to_ending(firing, now);
        match objection.map_or_else(|| report.leaves_broken(firing), Err) {
            Err(why) => {
                self.tell_the_team(why);
                None
            }
            Ok(broken) if broken.is_empty() => {
                self.recovered.push(report);
                Some(report.clone())
            }
            Ok(broken) => {
                self.tell_the_team(phrase!("incident-partly-recovered"));
                Some(Report {
                    broken,
                    ..firing.clone()
                })
            }
        }
    }

    fn tell_the_team(&mut self, news: Phrase) {
        (self.news, self.is_news_for_the_team) = (Some(news), true);
    }
}

impl Case<'_> {
    /// Compares `reports` with what is known of their alerts, and has the ledger remember those that count.
    pub(super) fn take_in<'r>(
        &mut self,
        reports: impl IntoIterator<Item = &'r Report>,
    ) -> Changes<'r> {
        let (mut changes, facts, now) = (Changes::default(), self.facts, self.now);
        for report in reports {
            let members = facts.situation.members.get(&report.own_name());
            let members = members.map_or(&[][..], Vec::as_slice);
            let own = members
                .iter()
                .find(|member| member.thread == self.thread.id);
            let own = own.map(|member| &member.report);
            let has_recovered_since = members
                .iter()
                .any(|it| !it.report.fires() && report.is_older_than(&it.report, now));
            let last_word = match (report.alert.state, own.filter(|own| own.fires())) {
                (State::News, None) if report.alert.hints_at_trouble => {
                    changes.tell_the_team(phrase!("incident-bad-news"));
                    None
                }
                (State::News, _) => {
                    changes.news.get_or_insert(phrase!("incident-news"));
                    None
                }
                (State::Firing, Some(firing)) => Some(changes.fire_again(report, firing, now)),
                (State::Firing, None) if has_recovered_since => {
                    changes.tell_the_team(phrase!("incident-late-alert"));
                    None
                }
                (State::Firing, None) => {
                    changes.joined.push(report);
                    Some(report.clone())
                }
                (State::Recovered, Some(firing)) => changes.end(report, firing, now),
                (State::Recovered, None) => {
                    if report.alert.hints_at_trouble && own.is_none() {
                        changes.tell_the_team(phrase!("incident-stray-recovery"));
                    }
                    let counts = report.origin.doubt == Doubt::None
                        && own.is_none_or(|own| !report.is_older_than(own, now));
                    counts.then(|| report.clone())
                }
            };
            if let Some(mut report) = last_word {
                if let Some(own) = own {
                    report.origin.route.clone_from(&own.origin.route);
                }
                self.effects
                    .push(Effect::Incident(IncidentEffect::Remember(report.into())));
            }
        }
        changes
    }

    /// The thread's alerts that still fire after `changes`, or at least the first few.
    fn still_firing<'r>(&'r self, changes: &Changes<'r>) -> Vec<&'r Report> {
        let key = |report: &'r Report| (&report.sender, &report.alert.id);
        let recovered = HashSet::<_>::from_iter(changes.recovered.iter().copied().map(key));
        let route = changes.recovered.first().map(|it| &it.origin.route);
        let has_recovered = |report: &'r Report| {
            let is_by_its_route =
                report.origin.route.is_empty() || Some(&report.origin.route) == route;
            is_by_its_route && recovered.contains(&key(report))
        };
        let before = self.facts.situation.firing.iter();
        before
            .filter(|report| !has_recovered(report))
            .chain(changes.joined.iter().copied())
            .collect()
    }

    /// Notes the recoveries among `changes`. The incident is all clear only if they leave nothing firing.
    pub(super) fn recover(
        &mut self,
        incident: &mut Incident,
        changes: &Changes,
        what_came: Vec<Block>,
        is_for_the_team: bool,
    ) -> Reason {
        let left = self.still_firing(changes);
        if !left.is_empty() {
            note(
                incident,
                words::partly_clear(self.rules.language, &changes.recovered, &left),
            );
            return Reason::PartlyClear;
        }
        (incident.cleared, incident.escalate_at) = (true, None);
        self.effects.push(Effect::Incident(IncidentEffect::Cleared));
        // An alert that came and went while it waited for its notice is still named.
        self.tell_of_newcomers(incident, Purpose::Information, Vec::new());
        let headline = say!(self.rules.language, "incident-all-clear");
        note(
            incident,
            words::headed(&format!("{headline}."), what_came.clone()),
        );
        match incident.stage {
            Stage::Silenced => return Reason::Silenced,
            // A storm's team never heard of this one alone.
            Stage::InStorm => {}
            _ if incident.is_told_clear || !is_for_the_team => self.end_page(incident),
            _ => self.announce(incident, Purpose::AllClear, &headline, what_came),
        }
        incident.is_told_clear = true;
        Reason::AllClear
    }

    /// Announces alerts that have joined: at once, or in a storm of them when the period is over.
    pub(super) fn welcome(
        &mut self,
        incident: &mut Incident,
        names: impl IntoIterator<Item = String>,
        what_came: Vec<Block>,
    ) {
        let newcomers = &mut incident.newcomers;
        if newcomers.count == 0 && newcomers.period_ends.is_none_or(|ends| ends <= self.now) {
            (newcomers.period_ends, newcomers.notices) = (Some(self.now + Newcomers::PERIOD), 0);
        }
        for name in names {
            newcomers.count += 1;
            if newcomers.names.len() < MOST_NAMED {
                newcomers.names.push(name);
            }
        }
        if newcomers.notices < NOTICES_AT_ONCE {
            newcomers.notices += 1;
            self.tell_of_newcomers(incident, Purpose::Page, what_came);
        }
    }

    /// Announces the alerts that have waited for the end of a period. Those of the next period wait too.
    pub(in crate::decide) fn announce_newcomers(&mut self) {
        let is_due =
            |incident: &mut Incident| incident.announce_at().is_some_and(|at| at <= self.now);
        if let Some(mut incident) = self.thread.incident.take_if(is_due) {
            incident.newcomers.period_ends = Some(self.now + Newcomers::PERIOD);
            self.tell_of_newcomers(&mut incident, Purpose::Page, Vec::new());
            self.thread.incident = Some(incident);
        }
    }

    fn tell_of_newcomers(
        &mut self,
        incident: &mut Incident,
        purpose: Purpose,
        what_came: Vec<Block>,
    ) {
        let names = std::mem::take(&mut incident.newcomers.names);
        let count = std::mem::take(&mut incident.newcomers.count);
        if count > 0 {
            incident.is_page_owed |= !self.is_live(incident);
            // A phone shows little more than the title, so that names the new alert.
            let renamed = Incident {
                brief: words::newcomers(self.rules.language, &incident.brief, &names, count),
                ..incident.clone()
            };
            self.announce(
                &renamed,
                purpose,
                &say!(self.rules.language, "incident-also-firing"),
                what_came,
            );
        }
    }
}
