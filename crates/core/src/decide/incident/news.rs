//! What happens to an incident from outside: news of its ticket, and nobody acting.

use super::{super::Case, advice};
use crate::{
    effect::Effect,
    incident::{Incident, IncidentEffect, News, Progress, Purpose, Stage, TeamMessage},
    notice::Block,
    say,
};

impl Case<'_> {
    pub(in crate::decide) fn news(&mut self, news: &News) {
        let Some(mut incident) = self.thread.incident.take() else {
            match news {
                News::Overflow(overflow) => self.open_storm(overflow),
                News::Silenced(silence) => self.begin_window(silence),
                _ => {}
            }
            return;
        };
        match news {
            News::Filed(ticket) => {
                (incident.ticket, self.thread.warned) = (Some(ticket.clone()), None);
                if std::mem::take(&mut incident.unfiled) {
                    let news = say!(self.rules.language, "incident-filed-after-all");
                    self.tell_the_owner(
                        &incident,
                        &say!(self.rules.language, "incident-ticket-found"),
                        vec![Block::Text(news)],
                    );
                }
                if incident.assignee.is_some() && incident.is_watched() {
                    let dispatch = self.dispatch(&incident, Purpose::Assignment, "", Vec::new());
                    self.order(TeamMessage {
                        person: incident.assignee.clone(),
                        ..dispatch
                    });
                }
                self.effects
                    .push(Effect::Incident(IncidentEffect::MarkThreadRead));
            }
            News::NotFiled { why } => {
                incident.unfiled = true;
                self.effects.push(Effect::Flag(incident.event));
                let blocks = advice::not_filed(self.rules.language, why);
                self.tell_the_owner(
                    &incident,
                    &say!(self.rules.language, "incident-no-ticket"),
                    blocks,
                );
            }
            News::Held => {
                (incident.stage, incident.escalate_at) = (Stage::Held, None);
                let advice = advice::how_to_route(self.rules.language, true);
                self.tell(
                    &incident,
                    Purpose::Information,
                    &say!(self.rules.language, "incident-held"),
                    vec![advice],
                );
            }
            News::Checked(progress) => {
                self.progress(&mut incident, progress);
                self.escalate(&mut incident);
            }
            News::Overflow(overflow) => self.add_to_storm(&mut incident, overflow),
            News::Recovered(reports) => {
                let changes = self.take_in(reports);
                if !changes.recovered.is_empty() {
                    // Otherwise the incident that got the message has told the team.
                    let is_for_the_team = incident.is_storm;
                    self.recover(&mut incident, &changes, Vec::new(), is_for_the_team);
                }
            }
            News::SilenceEnded(silence) => self.end_silence(&mut incident, silence),
            News::Silenced(_) => {}
        }
        self.keep(incident);
    }

    fn progress(&mut self, incident: &mut Incident, new: &Progress) {
        let old = incident.progress.clone();
        incident.progress = old.joined(new);
        if new.given_to.is_some() && new.given_to != old.given_to && new.given_to != incident.team {
            self.end_page(incident);
            (incident.team, incident.people) =
                (new.given_to.clone(), self.facts.situation.people.clone());
            self.learn(incident, incident.team.clone());
            self.drop_own_silence();
            if incident.cleared || incident.progress.resolved_at.is_some() {
                self.announce(
                    incident,
                    Purpose::Information,
                    &say!(self.rules.language, "incident-moved"),
                    Vec::new(),
                );
            } else {
                self.renew(
                    incident,
                    &say!(self.rules.language, "incident-moved"),
                    Vec::new(),
                );
            }
        }
        if let (None, Some(resolved_at)) = (old.resolved_at, new.resolved_at) {
            if !incident.judged {
                self.learn(incident, incident.team.clone());
            }
            self.end_page(incident);
            // Trackers give whole seconds.
            if incident.last_heard.duration_since(resolved_at).as_secs() > 1 && !incident.cleared {
                self.tell(
                    incident,
                    Purpose::Page,
                    &say!(self.rules.language, "incident-heard-again"),
                    Vec::new(),
                );
            }
        }
        if incident.acted_at().is_some() || incident.progress.resolved_at.is_some() {
            incident.escalate_at = None;
        }
    }

    fn escalate(&mut self, incident: &mut Incident) {
        if incident.escalate_at.take_if(|at| *at <= self.now).is_none() {
            return;
        }
        // The end of the silence starts it again.
        if self.is_wholly_silenced(incident) {
            return;
        }
        let why = Block::Text(say!(self.rules.language, "incident-nobody-has-acted"));
        let Some(next) = incident.people.get(incident.reached).cloned() else {
            return self.tell_the_owner(
                incident,
                &say!(self.rules.language, "incident-untouched"),
                vec![why],
            );
        };
        incident.reached += 1;
        incident.escalate_at = (self.rules.routing)
            .escalation_delay(incident.team.as_deref(), incident.severity)
            .map(|wait| self.now + wait);
        let mut page = self.dispatch(
            incident,
            Purpose::Escalation,
            &say!(self.rules.language, "incident-escalated"),
            vec![
                Block::Table(vec![(
                    say!(self.rules.language, "incident-escalated-to"),
                    next.clone(),
                )]),
                why,
            ],
        );
        page.team = page.team.or(self.rules.routing.default_team.clone());
        self.order(TeamMessage {
            person: Some(next),
            ..page
        });
    }

    fn tell_the_owner(&mut self, incident: &Incident, headline: &str, why: Vec<Block>) {
        let mut notice = self.dispatch(incident, Purpose::Page, headline, why).notice;
        notice.blocks.extend(
            incident
                .ticket
                .as_ref()
                .and_then(|ticket| ticket.link(self.rules.language)),
        );
        self.effects.push(Effect::Notice(notice));
    }
}
