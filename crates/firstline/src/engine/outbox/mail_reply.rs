//! A reply by mail, which leaves at most once.

use std::ops::ControlFlow;

use anyhow::Result;
use async_trait::async_trait;
use firstline_core::{
    Person,
    compose::{Letter, Voice, message_id, reply_subject},
    effect::Reply,
    gate::{Cleared, Outcome, ReplyFacts, Request, SenderFacts},
    refused::plainer_reply,
    sending::{Next, Repeat, When},
};
use jiff::SignedDuration;

use super::{
    drafts, reply, reply_html,
    send::{Search, SendSteps, Sending},
};
use crate::{
    connect::mail::{MailConnection, Outgoing, Rank, SentCopy},
    engine::{intake::mail::sent, runtime::mailer::Mailer},
    store::{JobKind, OutboxItem, Tx},
};

/// A reply leaves only if Sent was read this recently, since a person may have answered.
const SENT_FRESH_FOR: SignedDuration = SignedDuration::from_secs(2);

#[derive(Clone)]
pub struct MailReply;

#[async_trait]
impl SendSteps for MailReply {
    type Content = Reply;
    type Connection = Box<dyn MailConnection>;
    type Prepared = ();

    fn repeat(&self, _: &Sending<Self>) -> Repeat {
        Repeat::Never
    }

    async fn search(&self, sending: &Sending<Self>) -> Result<Search> {
        let Sending {
            running,
            connections,
            ..
        } = sending;
        sent::sync_since(running, connections, sending.job.due_at).await?;
        if connections.mailbox.sent_copy() != SentCopy::IsTheSend {
            return Ok(Search::Inconclusive(None));
        }
        // Here a mail that is not in Sent was not sent, unless a worker that has stalled sends it yet.
        let id = sending.item.id;
        let is_stalled = running
            .ledger
            .read(move |tx| tx.is_attempt_elsewhere(id))
            .await?;
        Ok(if is_stalled {
            Search::Inconclusive(None)
        } else {
            Search::NotSent
        })
    }

    async fn connect(&self, sending: &Sending<Self>) -> Result<Self::Connection> {
        let Sending {
            running,
            connections,
            ..
        } = sending;
        let mut moment = sending.job.due_at;
        if sending.item.content.approved
            && drafts::give_way(running, sending.item.thread()?).await?
        {
            moment = running.now();
        }
        sent::sync_since(running, connections, moment).await?;
        let is_likely = connections.mailbox.sent_copy() != SentCopy::IsTheSend && {
            let sending = sending.clone();
            running
                .ledger
                .read(move |tx| is_likely_to_pass(tx, &sending))
                .await?
        };
        let mut connection = sending.connect(&connections.replies).await?;
        sent::sync_since(
            running,
            connections,
            running.ledger.store.now() - SENT_FRESH_FOR,
        )
        .await?;
        if is_likely {
            connection
                .announce(&compose(&connections.replies, &sending.item))
                .await;
        }
        Ok(connection)
    }

    fn request<'a>(
        &self,
        tx: &mut Tx,
        sending: &'a mut Sending<Self>,
    ) -> Result<ControlFlow<Next, Request<'a>>> {
        reply::request(tx, sending, ReplyFacts::default()).map(ControlFlow::Continue)
    }

    /// Links the reply's id now, since the customer may answer a reply whose outcome we never learn.
    fn prepare(&self, tx: &mut Tx, sending: &Sending<Self>) -> Result<()> {
        let Sending { item, .. } = sending;
        let from = item
            .content
            .to
            .alias
            .as_deref()
            .unwrap_or(&sending.desk().address);
        tx.link(
            &item.content.to.person,
            &message_id(&item.token, from),
            item.thread()?,
        )
    }

    async fn transmit(
        &mut self,
        sending: &Sending<Self>,
        connection: Self::Connection,
        (): (),
        cleared: Cleared,
    ) -> Outcome {
        let mailer = &sending.connections.replies;
        let outcome = connection
            .send(compose(mailer, &sending.item), cleared)
            .await;
        if matches!(outcome, Outcome::Unsure { .. }) {
            mailer.let_provider_file().await;
        }
        outcome
    }

    fn revise(
        &self,
        tx: &mut Tx,
        sending: &Sending<Self>,
        outcome: &Outcome,
        usual: Next,
    ) -> Result<Next> {
        let item = &sending.item;
        match outcome {
            Outcome::Sent { id: Some(id) } => {
                tx.link(&item.content.to.person, id, item.thread()?)?
            }
            Outcome::Refused { why }
                if plainer_reply(
                    sending.desk().rules.language,
                    &item.content,
                    item.thread,
                    why,
                )
                .is_some() =>
            {
                return Ok(Next::again_now(Some(why.clone()), tx.now));
            }
            _ => {}
        }
        Ok(usual)
    }

    fn follow_up(&self, tx: &mut Tx, sending: &Sending<Self>, next: &Next) -> Result<()> {
        let item = &sending.item;
        match next {
            Next::Sent { .. }
                if matches!(
                    sending.connections.mailbox.sent_copy(),
                    SentCopy::ByUs { .. }
                ) =>
            {
                tx.schedule(JobKind::FileCopy, item.subject(), tx.now)?;
            }
            // It was refused, and goes again without what the host may have objected to.
            Next::Again {
                why: Some(why),
                in_doubt: false,
                when: When::At(_),
            } => {
                if let Some((plainer, notice)) = plainer_reply(
                    sending.desk().rules.language,
                    &item.content,
                    item.thread,
                    why,
                ) {
                    tx.rewrite_item(item.id, &plainer)?;
                    notice.map_or(Ok(()), |notice| tx.add_notice(None, &notice))?;
                }
            }
            _ => {}
        }
        reply::follow_up(tx, sending, next)
    }
}

/// A guess at the gate's ruling. To announce a reply that the gate then stops costs a connection, and sends nothing.
fn is_likely_to_pass(tx: &mut Tx, sending: &Sending<MailReply>) -> Result<bool> {
    let rules = &sending.desk().rules;
    let room = rules
        .limits
        .hourly_cap(&sending.item.content)
        .saturating_sub(reply::REPLIES_AT_ONCE);
    if room == 0 {
        return Ok(false);
    }
    let sender = SenderFacts {
        paused: tx.paused()?.is_some(),
        ..SenderFacts::default()
    };
    let facts = ReplyFacts {
        hour_began: tx.turn_time(&sending.item, room)?,
        ..ReplyFacts::default()
    };
    Ok(Request::Reply {
        reply: &sending.item.content,
        rules,
        sender,
        facts,
    }
    .stop(tx.now)
    .is_none())
}

pub fn compose(mailer: &Mailer, item: &OutboxItem<Reply>) -> Outgoing {
    let Reply { to, kind, text, .. } = &item.content;
    let voice = if kind.is_by_the_owner() {
        Voice::Owner
    } else {
        Voice::Agent
    };
    let address = to.alias.as_deref().unwrap_or(&mailer.from.address).into();
    let from = Person {
        address,
        name: mailer.from.name.clone(),
    };
    let cc = Vec::from_iter(
        item.content
            .copied()
            .iter()
            .map(|person| person.address.to_string()),
    );
    let subject = reply_subject(to.language.unwrap_or(mailer.language), &to.subject);
    let letter = mailer.letter(item.into(), &to.person.address, &subject, text, voice);
    let html = reply_html::of(text);
    let letter = Letter {
        from: &from,
        cc: &cc,
        html: Some(&html),
        references: &to.references,
        ..letter
    };
    Outgoing {
        alias: to.alias.clone(),
        rank: match item.content.is_acknowledgement() {
            true => Rank::Acknowledgement,
            false => Rank::Reply,
        },
        ..letter.into()
    }
}
