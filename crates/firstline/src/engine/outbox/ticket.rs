//! A thread's ticket, its assignment and its comments, in order. Each is repeated only if a search does not find it.

use std::ops::ControlFlow;

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Event, ThreadId,
    compose::{Letter, Voice, message_id},
    gate::{Cleared, Outcome, Request},
    incident::{News, Purpose, TeamMessage, Ticket, is_grave},
    notice::{mail, trusted},
    sending::{Next, Repeat, SendState},
};

use super::{
    send::{self, Search, SendSteps, Sending},
    team_post,
};
use crate::{
    connect::{
        mail::{MailConnection, Outgoing, SentCopy},
        tickets::{NewTicket, Place},
    },
    engine::{
        apply::{self, incidents},
        intake::mail::sent,
        runtime::{Alarm, JobRun, Known},
    },
    store::{JobKind, OutboxKind, Tx},
};

const STALLED: &str =
    "a firstline process stalled while filing it, and may do so yet. Look in the tracker first";
const UNCONFIRMED_MAIL: &str =
    "firstline is unsure whether its mail left, and will not send it again";

pub async fn work(run: &JobRun) -> Result<()> {
    let sent = send_next(run).await;
    if sent.is_err() {
        // Whatever is wrong with the tracker, nobody's notice waits for it.
        let thread = run.job.thread();
        run.running
            .ledger
            .write(move |tx| team_post::stop_waiting_for_ticket(tx, thread))
            .await?;
    }
    sent
}

async fn send_next(run: &JobRun) -> Result<()> {
    let (ledger, job) = (&run.running.ledger, run.job);
    let load = move |tx: &mut Tx| {
        let thread = tx.known_thread(job.thread())?;
        let next = tx
            .open_ids(OutboxKind::Ticket, Some(thread.id))?
            .first()
            .copied();
        Ok((
            incidents::unsure_tickets(tx, &thread)?,
            next,
            thread.incident.and_then(|incident| incident.ticket),
        ))
    };
    let (unsure, next, ticket) = ledger.read(load).await?;
    let steps = ToTracker {
        key: ticket.map(|ticket| ticket.key).unwrap_or_default(),
    };
    // A ticket that was given up as unsure is searched for once more, before a second is filed.
    for item in unsure {
        let sending = Sending::load(run, item.id).await?;
        match steps.search(&sending).await? {
            Search::Found(id) => {
                return send::record(run, steps, sending, Outcome::Sent { id }).await;
            }
            Search::NotSent | Search::TooSoon | Search::Inconclusive(_) => {}
        }
    }
    match next {
        Some(id) => send::drive(run, steps, Sending::load(run, id).await?).await,
        None => ledger.write(move |tx| tx.finish(job)).await,
    }
}

#[derive(Clone)]
struct ToTracker {
    /// The key of the thread's ticket, which is empty until that is filed.
    key: String,
}

impl Sending<ToTracker> {
    fn place(&self) -> Place {
        let team = self
            .item
            .content
            .team
            .as_ref()
            .and_then(|team| self.desk().map.teams.get(team));
        Place {
            project: team.and_then(|team| team.project.clone()),
        }
    }

    /// The address of a tracker that takes tickets by mail.
    fn mail_to(&self) -> Option<&str> {
        self.desk().map.tickets.as_ref()?.mail_to()
    }

    /// A ticket by mail can be searched for only where its copy would be.
    async fn search_sent(&self) -> Result<Search> {
        if self.connections.notices.mailbox.sent_copy() == SentCopy::IsTheSend {
            // Writing it again replaces the same file.
            return Ok(Search::NotSent);
        }
        let (ledger, id) = (&self.running.ledger, self.item.id);
        sent::sync_since(&self.running, &self.connections, ledger.store.now()).await?;
        let in_sent = ledger.read(move |tx| tx.item_head(id)).await?.in_sent;
        Ok(if in_sent {
            Search::Found(None)
        } else {
            Search::Inconclusive(Some(UNCONFIRMED_MAIL.into()))
        })
    }

    /// What the incident is to hear of its ticket.
    fn news(&self, next: &Next) -> Option<News> {
        Some(match (next, &self.connections.services.tracker) {
            (Next::Sent { id: Some(key) }, Some(tracker)) => {
                let (name, url) = tracker.link(key);
                News::Filed(Ticket {
                    key: key.clone(),
                    name,
                    url: Some(url),
                })
            }
            (Next::Sent { .. }, _) => News::Filed(Ticket {
                key: self.item.token.clone(),
                name: "by mail".into(),
                url: None,
            }),
            (Next::Refused { why } | Next::Unsure { why }, _) => {
                News::NotFiled { why: why.clone() }
            }
            (Next::Held(_), _) => News::Held,
            _ => return None,
        })
    }
}

#[async_trait]
impl SendSteps for ToTracker {
    type Content = TeamMessage;
    type Connection = Option<Box<dyn MailConnection>>;
    type Prepared = ();

    fn repeat(&self, _: &Sending<Self>) -> Repeat {
        Repeat::AfterASearch
    }

    async fn search(&self, sending: &Sending<Self>) -> Result<Search> {
        let Some(tracker) = &sending.connections.services.tracker else {
            return sending.search_sent().await;
        };
        let (ledger, item, id) = (&sending.running.ledger, &sending.item, sending.item.id);
        let attempted_at = item.attempted_at.unwrap_or_default();
        let ended_at = ledger.write(move |tx| tx.attempt_ended_at(id)).await?;
        let miss = match ended_at {
            // A miss counts only if the search began after the tracker's lag.
            _ if ledger.store.now() < ended_at.unwrap_or(attempted_at) + tracker.lag() => {
                Search::TooSoon
            }
            None => Search::Inconclusive(Some(STALLED.into())),
            Some(_) => Search::NotSent,
        };
        Ok(match item.content.purpose {
            // An assignment is safe to repeat.
            Purpose::Assignment => Search::NotSent,
            Purpose::Ticket => match tracker
                .find(&sending.place(), &item.token, attempted_at)
                .await?
            {
                Some(key) => Search::Found(Some(key)),
                None => miss,
            },
            _ if tracker.has_comment(&self.key, &item.token).await? => Search::Found(None),
            _ => miss,
        })
    }

    async fn connect(&self, sending: &Sending<Self>) -> Result<Self::Connection> {
        let store = &sending.running.ledger.store;
        match sending.mail_to() {
            // A grave ticket's job is dated back, so an earlier failure must not answer for it.
            Some(_) => sending
                .connections
                .notices
                .connect(store, store.now())
                .await
                .map(Some),
            None => Ok(None),
        }
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        let (sender, paused) = (
            tx.known_thread(sending.item.thread()?)?.person,
            tx.paused()?.is_some(),
        );
        let hosts = &sending.connections.desk.map.incidents.trusted_hosts;
        let blocks = &mut sending.item.content.notice.blocks;
        blocks.extend(trusted::links(hosts, blocks));
        let (message, rules) = (&sending.item.content, &sending.desk().rules);
        Ok(ControlFlow::Continue(Request::TeamMessage {
            message,
            rules,
            sender,
            paused,
        }))
    }

    fn prepare(&self, _: &mut Tx, _: &Sending<Self>) -> Result<()> {
        Ok(())
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        connection: Self::Connection,
        (): (),
        cleared: Cleared,
    ) -> Outcome {
        if let Some((connection, to)) = connection.zip(sending.mail_to()) {
            return connection.send(self.compose(sending, to), cleared).await;
        }
        let Some(tracker) = &sending.connections.services.tracker else {
            return Outcome::Refused {
                why: "desk.toml has no [tickets] any more".into(),
            };
        };
        let (
            marker,
            TeamMessage {
                notice,
                purpose,
                team,
                severity,
                person,
                ..
            },
        ) = (&sending.item.token, &sending.item.content);
        match (purpose, person) {
            (Purpose::Ticket, _) => {
                let team = team.clone().unwrap_or_default();
                let ticket = NewTicket {
                    marker: marker.clone(),
                    notice: notice.clone(),
                    severity: *severity,
                    team,
                };
                tracker.create(&sending.place(), &ticket, cleared).await
            }
            (Purpose::Comment, _) => tracker.comment(&self.key, marker, notice, cleared).await,
            (_, Some(person)) => tracker.assign(&self.key, person, cleared).await,
            (_, None) => Outcome::Sent { id: None },
        }
    }

    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()> {
        let (item, thread) = (&sending.item, sending.item.thread()?);
        match next {
            Next::Again { .. } => return Ok(()),
            Next::Wait { .. } => return team_post::stop_waiting_for_ticket(tx, thread),
            _ if item.content.purpose == Purpose::Ticket => {
                if item.state == SendState::Unsure {
                    discard_second_tickets(tx, thread)?;
                }
                team_post::stop_waiting_for_ticket(tx, thread)?;
                if let Some(news) = sending.news(next) {
                    apply::apply_event(tx, &sending.desk().rules, thread, &Event::Incident(news))?;
                }
            }
            Next::Sent { .. } => Alarm::TICKET_REFUSED.clear(tx)?,
            Next::Refused { why } | Next::Unsure { why } => {
                Alarm::TICKET_REFUSED.raise(
                    tx,
                    Known::InThreads(vec![thread])
                        .with_detail(&format!("in thread {thread}, {why}")),
                )?;
            }
            _ => {}
        }
        if !tx.open_ids(OutboxKind::Ticket, Some(thread))?.is_empty() {
            tx.schedule(JobKind::Ticket, thread, sending.job.due_again_at(tx.now))?;
        }
        Ok(())
    }
}

impl ToTracker {
    /// A ticket by mail. What follows it is a reply to that mail.
    fn compose(&self, sending: &Sending<Self>, to: &str) -> Outgoing {
        let (mailer, message) = (&sending.connections.notices, &sending.item.content);
        let first = (!self.key.is_empty()).then(|| message_id(&self.key, &mailer.from.address));
        let subject = format!(
            "{}{}",
            if first.is_some() { "Re: " } else { "" },
            mail::subject(&message.notice)
        );
        let (text, voice) = (
            mail::body(&message.notice),
            Voice::Notice {
                urgent: is_grave(message.severity),
            },
        );
        Letter {
            references: first.as_slice(),
            ..mailer.letter((&sending.item).into(), to, &subject, &text, voice)
        }
        .into()
    }
}

fn discard_second_tickets(tx: &mut Tx, thread: ThreadId) -> Result<()> {
    for second in tx.open_items::<TeamMessage>(OutboxKind::Ticket, Some(thread))? {
        if second.content.purpose == Purpose::Ticket && second.state == SendState::Queued {
            tx.set_send_state(
                second.id,
                SendState::Discarded,
                Some("the first ticket turned up"),
            )?;
        }
    }
    Ok(())
}
