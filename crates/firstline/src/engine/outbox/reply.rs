//! What replies by mail and in a chat share: their request to the gate, and what follows their outcome.

use anyhow::{Context, Result};
use firstline_core::{
    channel::Channel,
    effect::Reply,
    gate::{ACKNOWLEDGEMENT_LIFE, Hold, ReplyFacts, Request},
    sending::Next,
};

use super::{
    chat_reply::ChatReply,
    mail_reply::MailReply,
    send::{self, SendSteps, Sending},
};
use crate::{
    engine::{
        apply::{self, replies},
        runtime::{Alarm, JobRun, Known},
    },
    store::{JobKind, OutboxKind, Tx},
    understand::docs,
};

pub const REPLIES_AT_ONCE: u32 = 32;

pub async fn send_reply(run: &JobRun) -> Result<()> {
    let mail = Sending::<MailReply>::load(run, run.job.item()).await?;
    match mail.item.content.to.channel {
        Channel::Mail => send::drive(run, MailReply, mail).await,
        Channel::Instagram => {
            send::drive(
                run,
                ChatReply::default(),
                Sending::load(run, run.job.item()).await?,
            )
            .await
        }
        Channel::Webhook => anyhow::bail!("a webhook takes no reply"),
    }
}

/// `facts` are those that only the channel knows.
pub fn request<'a, S: SendSteps<Content = Reply>>(
    tx: &mut Tx,
    sending: &'a Sending<S>,
    facts: ReplyFacts,
) -> Result<Request<'a>> {
    let (item, desk) = (&sending.item, sending.desk());
    let (reply, cause) = (&item.content, item.cause.context("a reply has no cause")?);
    let is_in_the_way = reply.is_acknowledgement()
        && tx.open_ids(OutboxKind::Reply, item.thread)?.last() > Some(&item.id);
    let facts = ReplyFacts {
        queued_at: Some(item.queued_at),
        is_in_the_way,
        was_tried: item.attempts > 0,
        files_unsound: sending.files_unsound,
        hour_began: tx.turn_time(item, desk.rules.limits.hourly_cap(reply))?,
        docs_changed: reply.approved && docs::have_changed_under(desk, reply),
        ..facts
    };
    let sender = tx.sender_facts(item.thread()?, &reply.to.person, cause, Some(item.id))?;
    Ok(Request::Reply {
        reply,
        rules: &desk.rules,
        sender,
        facts,
    })
}

pub fn follow_up<S: SendSteps<Content = Reply>>(
    tx: &mut Tx,
    sending: &Sending<S>,
    next: &Next,
) -> Result<()> {
    let (item, rules) = (&sending.item, &sending.desk().rules);
    match next {
        Next::Again { .. } | Next::Wait { .. } => return Ok(()),
        // Nothing is lost by that, so it raises no alarm.
        Next::WaitForTurn { until } if item.content.is_acknowledgement() => {
            return tx.defer_acknowledgements(*until);
        }
        Next::Held(Hold::Stale) if item.content.is_acknowledgement() => {
            tx.hold_stale_acknowledgements(tx.now - ACKNOWLEDGEMENT_LIFE)?;
        }
        Next::WaitForTurn { until } => {
            tx.defer_replies(*until)?;
            let limit = rules.limits.replies_per_hour;
            return Alarm::HOURLY_CAP
                .raise(tx, Known::HourlyCap { limit })
                .map(drop);
        }
        // The list has changed, so its message is decided again.
        Next::Discarded { .. } => {
            tx.reopen(item.cause.context("a reply has no cause")?)?;
            tx.schedule(JobKind::Understand, item.thread()?, tx.now)?;
        }
        Next::Sent { .. } | Next::Held(_) | Next::Refused { .. } | Next::Unsure { .. } => {}
    }
    replies::tell_thread(tx, item, next)?;
    apply::apply_events(tx, rules, item.thread()?, None).map(drop)
}
