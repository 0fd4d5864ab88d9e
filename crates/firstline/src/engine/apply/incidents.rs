//! What `decide` needs to know about an incident, and the outbox's items that follow from its decision.

use std::ops::Range;

use anyhow::Result;
use firstline_core::{
    Event, EventId, Language, Person, Rules, Thread, ThreadId, Verdict,
    alert::State,
    channel::Channel,
    incident::{
        Cover, Incident, IncidentEffect, News, Overflow, Purpose, Report, Silence, Situation,
        Stage, TeamMessage, audience::Destination, is_grave,
    },
    mark::Mark,
    reading::Reading,
    say,
    sending::SendState,
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::learning;
use crate::{
    engine::runtime::{OnCall, rotas},
    store::{JobKind, OutboxItem, OutboxKind, Subject, Tx},
};

/// So many of the alerts that a recovery leaves firing are named.
const NAMED_AS_FIRING: u32 = 11;
const ALLOWANCE_PERIOD: SignedDuration = SignedDuration::from_mins(10);

/// A message for one of a team's channels or people.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TeamPost {
    #[serde(flatten)]
    pub message: TeamMessage,
    /// It is chosen from the newest desk.toml, when the outbox first takes the post up.
    #[serde(rename = "way")]
    pub destination: Option<Destination>,
}

impl TeamPost {
    pub fn queue(
        &self,
        tx: &mut Tx,
        thread: ThreadId,
        cause: Option<EventId>,
        at: Timestamp,
    ) -> Result<()> {
        let id = tx.add_item(OutboxKind::TeamPost, Some(thread), cause, self)?;
        tx.schedule(self.job_kind(), Subject::item(id, Some(thread)), at)
    }

    pub fn job_kind(&self) -> JobKind {
        if self.message.notice.urgent {
            JobKind::UrgentTeamPost
        } else {
            JobKind::TeamPost
        }
    }
}

pub fn of_thread(tx: &mut Tx, rules: &Rules, thread: ThreadId) -> Result<Option<Incident>> {
    if rules.routing.teams.is_empty() {
        Ok(None)
    } else {
        Ok(tx.thread(thread)?.and_then(|thread| thread.incident))
    }
}

pub fn situation(
    tx: &mut Tx,
    rules: &Rules,
    thread: &Thread,
    event: &Event,
    reading: &Reading,
) -> Result<Situation> {
    let team = match event {
        _ if rules.routing.teams.is_empty() => return Ok(Situation::default()),
        Event::Verdict(Verdict::Route { team }) => Some(team.as_str()),
        Event::Incident(News::Overflow(overflow)) if overflow.team.is_some() => {
            overflow.team.as_deref()
        }
        Event::Incident(News::Checked(progress)) if progress.given_to.is_some() => {
            progress.given_to.as_deref()
        }
        _ => rules.routing.team_in_question(
            thread
                .incident
                .as_ref()
                .and_then(|incident| incident.team.as_deref()),
            reading,
        ),
    };
    let OnCall { people, caveat } = team
        .map(|team| rotas::on_call(tx, rules, team))
        .transpose()?
        .unwrap_or_default();
    let mut situation = Situation {
        people,
        caveat,
        storm: is_past_allowance(tx, rules, thread, reading)?,
        paused: tx.paused()?.is_some(),
        silences: tx.silences()?,
        ..Situation::default()
    };
    situation.silences.retain(|silence| silence.is_on(tx.now));
    if let Event::Incident(News::Silenced(_)) = event {
        let teams = rotas::on_call_by_team(tx, rules)?.into_iter();
        situation.people_by_team = teams.map(|(team, it)| (team, it.people)).collect();
    }
    add_alerts(tx, thread.id, event, &mut situation)?;
    Ok(situation)
}

/// Whether an incident that nobody has heard of would be past the limit on new tickets.
fn is_past_allowance(
    tx: &mut Tx,
    rules: &Rules,
    thread: &Thread,
    reading: &Reading,
) -> Result<bool> {
    let severity = match (&thread.incident, &reading.triage) {
        (Some(incident), _) if incident.stage == Stage::Silenced => incident.severity,
        (None, Some(triage)) => triage.severity,
        _ => return Ok(false),
    };
    let (most, since) = (
        rules.limits.tickets_per_10_minutes,
        tx.now - ALLOWANCE_PERIOD,
    );
    tx.has_opened(most, is_grave(severity), since)
}

/// An incident may have thousands of alerts, so only those that `event` needs are read.
fn add_alerts(
    tx: &mut Tx,
    thread: ThreadId,
    event: &Event,
    situation: &mut Situation,
) -> Result<()> {
    let reports = match event {
        Event::Message(message) => &message.reports[..],
        Event::Incident(News::Recovered(reports)) => reports,
        _ => &[],
    };
    for report in reports {
        situation
            .members
            .insert(report.own_name(), tx.members_like(report)?);
    }
    let recoveries = reports
        .iter()
        .filter(|it| it.alert.state == State::Recovered)
        .count();
    let most = match event {
        Event::Incident(News::SilenceEnded(_)) => u32::MAX,
        _ if recoveries > 0 => u32::try_from(recoveries)? + NAMED_AS_FIRING,
        _ if reports.is_empty() && !situation.silences.is_empty() => u32::MAX,
        _ => return Ok(()),
    };
    situation.firing = tx.firing_in(thread, most)?;
    Ok(())
}

/// Opens a maintenance window, and returns its number.
pub fn open_window(
    tx: &mut Tx,
    rules: &Rules,
    covers: Cover,
    time: Range<Timestamp>,
    why: Option<String>,
) -> Result<ThreadId> {
    let name = say!(rules.language, "incident-a-silence");
    let owner = Person {
        name: Some(name.clone()),
        ..Person::default()
    };
    let id = tx.start_thread(Channel::Mail, &owner, &name)?;
    let silence = Silence {
        id,
        covers,
        starts: time.start,
        ends: time.end,
        why,
    };
    super::apply_event(
        tx,
        rules,
        id,
        &Event::Incident(News::Silenced(silence.into())),
    )?;
    Ok(id)
}

/// Ends a silence now. Those who were told of a window hear that too.
pub fn end_silence(tx: &mut Tx, rules: &Rules, silence: Silence) -> Result<()> {
    let ended = Silence {
        ends: tx.now,
        ..silence
    };
    match ended.covers {
        Cover::Incident => keep_silence(tx, &ended),
        Cover::Alerts { .. } => super::apply_event(
            tx,
            rules,
            ended.id,
            &Event::Incident(News::Silenced(ended.into())),
        ),
    }
}

pub fn keep_silence(tx: &mut Tx, silence: &Silence) -> Result<()> {
    tx.save_silence(silence)?;
    tx.schedule(JobKind::SilenceEnd, silence.id, silence.ends)
}

pub fn carry_out(
    tx: &mut Tx,
    language: Language,
    thread: ThreadId,
    cause: EventId,
    effect: IncidentEffect,
) -> Result<()> {
    match effect {
        IncidentEffect::Tell(message) if message.purpose.is_for_tracker() => {
            queue_for_tracker(tx, thread, cause, &message)
        }
        IncidentEffect::Tell(message) => TeamPost {
            message,
            destination: None,
        }
        .queue(tx, thread, Some(cause), tx.now),
        IncidentEffect::Overflow(overflow) => join_storm(tx, language, overflow),
        IncidentEffect::Learn {
            event,
            guessed,
            team,
        } => learning::judge_route(tx, event, guessed, team),
        IncidentEffect::Remember(report) => tx.save_member(thread, &report),
        IncidentEffect::Cleared => leave_storm(tx, thread),
        IncidentEffect::Silence(silence) => keep_silence(tx, &silence),
        IncidentEffect::DropOwnSilence => tx.drop_silence(thread),
        IncidentEffect::MarkThreadRead => {
            for event in tx.decided_messages(thread)? {
                tx.set_mark(thread, event, Mark::Answered)?;
            }
            Ok(())
        }
    }
}

fn queue_for_tracker(
    tx: &mut Tx,
    thread: ThreadId,
    cause: EventId,
    message: &TeamMessage,
) -> Result<()> {
    tx.add_item(OutboxKind::Ticket, Some(thread), Some(cause), message)?;
    // A grave ticket is dated back, so that it goes ahead of a backlog.
    let is_pressing = is_grave(message.severity) && message.purpose != Purpose::Comment;
    let head_start = SignedDuration::from_hours(if is_pressing { 1 } else { 0 });
    tx.schedule(JobKind::Ticket, thread, tx.now - head_start)
}

/// The attempts that may have filed the incident's ticket, while it has none.
pub fn unsure_tickets(tx: &mut Tx, thread: &Thread) -> Result<Vec<OutboxItem<TeamMessage>>> {
    let mut tickets = Vec::new();
    if thread
        .incident
        .as_ref()
        .is_some_and(|incident| incident.ticket.is_none())
    {
        for id in tx.tracker_rows(thread.id, SendState::Unsure)? {
            tickets.push(tx.outbox_item::<TeamMessage>(id)?);
        }
    }
    tickets.retain(|item| item.content.purpose == Purpose::Ticket);
    Ok(tickets)
}

/// Keeps the figures, and the next look at the ticket, in step with a thread that has changed.
pub fn save(tx: &mut Tx, thread: &Thread) -> Result<()> {
    let Some(incident) = &thread.incident else {
        return Ok(());
    };
    tx.save_incident(thread, incident)?;
    if let Some(at) = incident.check_at(tx.now) {
        tx.schedule(JobKind::TicketWatch, thread.id, at)?;
    }
    Ok(())
}

fn join_storm(tx: &mut Tx, language: Language, overflow: Overflow) -> Result<()> {
    let (name, now) = (overflow.storm_name(), tx.now);
    let nobody = Person {
        name: Some(say!(language, "incident-many-senders")),
        ..Person::default()
    };
    let storm = match tx.thread_named(&nobody, &name)? {
        Some(storm)
            if storm
                .incident
                .as_ref()
                .is_none_or(|storm| storm.is_ongoing_storm(now)) =>
        {
            storm.id
        }
        _ => tx.start_thread(Channel::Mail, &nobody, &say!(language, "incident-storm"))?,
    };
    tx.link(&nobody, &name, storm)?;
    let member = Report::of_incident(overflow.thread, State::Firing);
    tx.link(&nobody, &member.own_name(), storm)?;
    tx.append_for_later(storm, &Event::Incident(News::Overflow(overflow.into())))
        .map(drop)
}

fn leave_storm(tx: &mut Tx, thread: ThreadId) -> Result<()> {
    let member = Report::of_incident(thread, State::Recovered);
    if let Some(storm) = tx.linked_thread(&Person::default(), &member.own_name())? {
        tx.append_for_later(storm, &Event::Incident(News::Recovered(vec![member])))?;
    }
    Ok(())
}
