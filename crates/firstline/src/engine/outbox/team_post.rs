//! A post to a team or to triage. Each destination has its own item, so one that is down holds up no other.

use std::{ops::ControlFlow, sync::Arc};

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Notice, Thread, ThreadId,
    gate::{Cleared, Outcome, Request},
    incident::{
        Purpose, Stage, TeamMessage, audience,
        audience::{Destination, Listener},
    },
    notice::{Block, trusted},
    say,
    sending::{Next, Repeat, SendState},
};
use jiff::SignedDuration;

use super::{
    notice::AnswerableNotice,
    send::{self, SendSteps, Sending},
};
use crate::{
    connect::{
        channels::{ChannelPost, Notifier},
        mail::MailConnection,
    },
    desk::Desk,
    engine::{
        apply::incidents::TeamPost,
        intake::verdicts::LinkedIncident,
        runtime::{Alarm, JobRun},
    },
    store::{IncidentAccess, Job, OutboxItem, OutboxKind, Tx},
};

/// An all-clear is woken when what it waits for has gone. This pause is for when that was given up.
const ALL_CLEAR_RETRY: SignedDuration = SignedDuration::from_secs(30);

pub async fn work(run: &JobRun) -> Result<()> {
    let sending = Sending::<PostToTeam>::load(run, run.job.item()).await?;
    if sending.item.content.destination.is_some() {
        return send::drive(run, PostToTeam, sending).await;
    }
    run.running
        .ledger
        .write(move |tx| fan_out(tx, sending.desk(), sending.job))
        .await
}

/// Gives each of a post's destinations an item of its own.
fn fan_out(tx: &mut Tx, desk: &Desk, job: Job) -> Result<()> {
    tx.require_lease(job)?;
    let item = tx.outbox_item::<TeamPost>(job.item())?;
    let (thread, message) = (item.thread()?, &item.content.message);
    let mut destinations = destinations(desk, message).into_iter();
    match destinations.next() {
        Some((first, wait)) => {
            tx.rewrite_item(item.id, &addressed(desk, message, first))?;
            tx.schedule(job.kind, item.subject(), tx.now + wait)?;
        }
        None => tx.set_send_state(
            item.id,
            SendState::Discarded,
            Some("no channel of the team takes this severity"),
        )?,
    }
    for (destination, wait) in destinations {
        addressed(desk, message, destination).queue(tx, thread, item.cause, tx.now + wait)?;
    }
    wake_all_clears(tx, thread)?;
    tx.finish(job)
}

/// Where a post goes, and how long it waits there for its ticket's link.
pub fn destinations(desk: &Desk, message: &TeamMessage) -> Vec<(Destination, SignedDuration)> {
    let channels_of = |team: Option<&str>| {
        let channels = desk.map.channels(team).iter();
        channels
            .map(|it| Listener {
                takes_it: it.takes(message.severity),
                pages: it.pages(),
                mail_to: it.mail_to(),
            })
            .collect()
    };
    audience::destinations(
        message,
        channels_of,
        desk.map.tickets.is_some(),
        &desk.owner,
    )
}

pub fn addressed(desk: &Desk, message: &TeamMessage, destination: Destination) -> TeamPost {
    let to = match &destination {
        Destination::Mail(to) => to.clone(),
        Destination::Channel(team, position) => {
            let kind = desk.map.channels(team.as_deref())[*position].kind;
            format!("{} on {kind:?}", team.as_deref().unwrap_or("triage"))
        }
    };
    TeamPost {
        message: TeamMessage {
            to: Some(to),
            ..message.clone()
        },
        destination: Some(destination),
    }
}

/// Lets a thread's announcements go without their ticket's link, once its first attempt is over one way or another.
pub fn stop_waiting_for_ticket(tx: &mut Tx, thread: ThreadId) -> Result<()> {
    for mut item in tx.open_items::<TeamPost>(OutboxKind::TeamPost, Some(thread))? {
        if item.content.message.purpose == Purpose::Announcement {
            item.content.message.purpose = Purpose::Page;
            tx.rewrite_item(item.id, &item.content)?;
            tx.schedule(item.content.job_kind(), item.subject(), tx.now)?;
        }
    }
    Ok(())
}

fn wake_all_clears(tx: &mut Tx, thread: ThreadId) -> Result<()> {
    for item in tx.open_items::<TeamPost>(OutboxKind::TeamPost, Some(thread))? {
        if item.content.message.purpose.resolves() && item.attempts == 0 {
            tx.schedule(item.content.job_kind(), item.subject(), tx.now)?;
        }
    }
    Ok(())
}

/// Whether an earlier post has still to reach the destination of `item`.
fn would_overtake(tx: &mut Tx, item: &OutboxItem<TeamPost>) -> Result<bool> {
    let shares_destination = |other: &TeamPost| {
        other.destination.is_none() || other.destination == item.content.destination
    };
    let open = tx.open_items::<TeamPost>(OutboxKind::TeamPost, item.thread)?;
    Ok(open
        .iter()
        .any(|other| other.cause < item.cause && shares_destination(&other.content)))
}

#[derive(Clone)]
struct PostToTeam;

enum Prepared {
    Post {
        /// The name under which a pager knows the incident.
        incident: String,
        notice: Notice,
    },
    Mail(AnswerableNotice),
}

impl Sending<PostToTeam> {
    /// The post's channel. One that has left desk.toml meanwhile gives way to a mail.
    fn channel(&self) -> Option<&Arc<dyn Notifier>> {
        let Some(Destination::Channel(team, position)) = &self.item.content.destination else {
            return None;
        };
        self.connections
            .services
            .channels
            .get(&(team.clone(), *position))
    }

    fn is_to_a_pager(&self) -> bool {
        let Some(Destination::Channel(team, position)) = &self.item.content.destination else {
            return false;
        };
        let channels = self.desk().map.channels(team.as_deref());
        channels
            .get(*position)
            .is_some_and(|channel| channel.pages())
    }

    /// Who gets the post if it goes by mail.
    fn mail_to(&self) -> &str {
        match &self.item.content.destination {
            Some(Destination::Mail(to)) => to,
            _ => self
                .item
                .content
                .message
                .person
                .as_deref()
                .unwrap_or(&self.desk().owner),
        }
    }

    /// The post as it leaves: first the links with which its readers can act, and last the sender's trusted ones.
    fn with_links(&self, tx: &mut Tx) -> Result<Notice> {
        let (desk, message) = (self.desk(), &self.item.content.message);
        let mut notice = message.notice.clone();
        let hosts = &desk.map.incidents.trusted_hosts;
        notice.blocks.extend(trusted::links(hosts, &notice.blocks));
        let access = IncidentAccess {
            thread: self.item.thread()?,
            team: message.team.clone(),
        };
        if !message.purpose.resolves()
            && let Some(linked) = LinkedIncident::of(tx, desk, access)?
        {
            let mut ways = linked.links(tx, desk, &self.running.ledger)?;
            // A mail can be answered, so its reader need ask nobody.
            ways.extend(
                linked
                    .whom_to_ask(desk)
                    .filter(|_| self.channel().is_some()),
            );
            notice.blocks.splice(0..0, ways);
        }
        Ok(notice)
    }

    fn queue_as_mail(&self, tx: &mut Tx, why: &str) -> Result<()> {
        let mut mail = addressed(
            self.desk(),
            &self.item.content.message,
            Destination::Mail(self.mail_to().into()),
        );
        let blocks = &mut mail.message.notice.blocks;
        blocks.retain(|block| !matches!(block, Block::Link { .. }));
        blocks.insert(
            0,
            Block::Table(vec![(
                say!(self.desk().rules.language, "incident-sent-by-mail"),
                self.desk().rules.language.restate_failure(why),
            )]),
        );
        mail.queue(tx, self.item.thread()?, self.item.cause, tx.now)
    }

    /// Triage hears of an incident whose ticket was held, so the owner is told only when a page alone was.
    fn tell_owner_of_pause(&self, tx: &mut Tx) -> Result<()> {
        let incident = tx.known_thread(self.item.thread()?)?.incident;
        let mut notice = self.item.content.message.notice.clone();
        if !notice.urgent || incident.is_some_and(|incident| incident.stage == Stage::Held) {
            return Ok(());
        }
        notice.blocks.insert(
            0,
            Block::Text(say!(self.desk().rules.language, "incident-team-not-told")),
        );
        tx.add_notice(self.item.cause, &notice)
    }
}

#[async_trait]
impl SendSteps for PostToTeam {
    type Content = TeamPost;
    type Connection = Option<Box<dyn MailConnection>>;
    type Prepared = Prepared;

    fn repeat(&self, sending: &Sending<Self>) -> Repeat {
        Repeat::UntilConfirmed {
            urgent: sending.item.content.message.notice.urgent,
        }
    }

    async fn connect(&self, sending: &Sending<Self>) -> Result<Self::Connection> {
        match sending.channel() {
            Some(_) => Ok(None),
            None => sending
                .connect(&sending.connections.notices)
                .await
                .map(Some),
        }
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        let Thread {
            incident,
            person: sender,
            ..
        } = tx.known_thread(sending.item.thread()?)?;
        let purpose = sending.item.content.message.purpose;
        // An all-clear that overtook its alert would leave the pager's alert open.
        if purpose.resolves() && would_overtake(tx, &sending.item)? {
            return Ok(ControlFlow::Break(Next::Wait {
                until: tx.now + ALL_CLEAR_RETRY,
            }));
        }
        if purpose == Purpose::AllClear && incident.as_ref().is_some_and(|it| !it.cleared) {
            return Ok(ControlFlow::Break(Next::Discarded {
                why: "the alert has fired again".into(),
            }));
        }
        let link =
            incident.and_then(|incident| incident.ticket?.link(sending.desk().rules.language));
        sending
            .item
            .content
            .message
            .notice
            .blocks
            .splice(0..0, link);
        let (message, rules, paused) = (
            &sending.item.content.message,
            &sending.desk().rules,
            tx.paused()?.is_some(),
        );
        Ok(ControlFlow::Continue(Request::TeamMessage {
            message,
            rules,
            sender,
            paused,
        }))
    }

    fn prepare(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<Prepared> {
        let notice = sending.with_links(tx)?;
        Ok(match sending.channel() {
            Some(_) => {
                let token = tx.incident_token(sending.item.thread()?)?;
                let incident = match sending.item.content.message.page {
                    page @ 1.. if sending.is_to_a_pager() => format!("{token}-{page}"),
                    _ => token,
                };
                Prepared::Post { incident, notice }
            }
            None => Prepared::Mail(AnswerableNotice::new(
                tx,
                sending,
                sending.mail_to(),
                &notice,
            )?),
        })
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        connection: Self::Connection,
        prepared: Prepared,
        cleared: Cleared,
    ) -> Outcome {
        let TeamMessage {
            purpose,
            team,
            severity,
            person,
            ..
        } = &sending.item.content.message;
        match (prepared, sending.channel(), connection) {
            (Prepared::Post { incident, notice }, Some(channel), _) => {
                let post = ChannelPost {
                    language: sending.desk().rules.language,
                    notice: &notice,
                    marker: &sending.item.token,
                    incident: &incident,
                    severity: *severity,
                    team: team.as_deref(),
                    person: person.as_deref(),
                    resolves: purpose.resolves(),
                };
                channel.post(&post, cleared).await
            }
            (Prepared::Mail(notice), _, Some(connection)) => {
                connection.send(notice.compose(sending), cleared).await
            }
            _ => Outcome::Refused {
                why: "it has no destination".into(),
            },
        }
    }

    /// A channel that refuses a post will go on refusing it, and a mail takes its place.
    fn revise(
        &self,
        _: &mut Tx,
        sending: &Sending<Self>,
        outcome: &Outcome,
        usual: Next,
    ) -> Result<Next> {
        match outcome {
            Outcome::Refused { why } if sending.channel().is_some() => {
                Ok(Next::Refused { why: why.clone() })
            }
            _ => Ok(usual),
        }
    }

    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()> {
        let is_to_a_channel = sending.channel().is_some();
        match next {
            Next::Wait { .. } => return Ok(()),
            Next::Sent { .. } if is_to_a_channel => Alarm::CHANNEL_REFUSED.clear(tx)?,
            Next::Sent { .. } => Alarm::NOTICES.clear(tx)?,
            Next::Held(_) => sending.tell_owner_of_pause(tx)?,
            Next::Refused { why } => {
                Alarm::CHANNEL_REFUSED.raise(tx, why.as_str())?;
                sending.queue_as_mail(tx, why)?;
            }
            Next::Again { why: Some(why), .. } | Next::Unsure { why }
                if is_to_a_channel
                    && sending
                        .item
                        .content
                        .message
                        .needs_mail_after(sending.job.failures) =>
            {
                sending.queue_as_mail(tx, why)?;
            }
            _ => {}
        }
        wake_all_clears(tx, sending.item.thread()?)
    }
}
