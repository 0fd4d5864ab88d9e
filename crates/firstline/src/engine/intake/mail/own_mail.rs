//! What it means when a mail of our own comes back: in Sent, or in a bounce.

use anyhow::Result;
use firstline_core::{
    Notice,
    compose::token_of,
    sending::{Next, SendState},
    threading::MOST_LOOKED_UP,
};
use jiff::SignedDuration;

use crate::{
    engine::{
        apply::replies,
        runtime::{Alarm, Known},
    },
    store::{OutboxItem, OutboxKind, OwnMail, Tx},
};

const AFTER_BOUNCE: SignedDuration = SignedDuration::from_mins(15);
const BOUNCED: Option<&str> = Some("it bounced");

/// The first mail of ours that one of `ids` names.
pub fn find<'a>(tx: &mut Tx, ids: impl Iterator<Item = &'a String>) -> Result<Option<OwnMail>> {
    for id in ids.take(MOST_LOOKED_UP) {
        let found = match token_of(id) {
            Some(token) => tx.own_mail_by_token(token)?,
            None => tx.own_mail_by_provider_id(id)?,
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Records that a mail has turned up in Sent, which proves that it left.
pub fn found_in_sent(tx: &mut Tx, OwnMail { id, kind, .. }: OwnMail) -> Result<()> {
    tx.set_in_sent(id)?;
    match (kind, tx.item_head(id)?.state) {
        (OutboxKind::Reply, SendState::Queued | SendState::Sending | SendState::Unsure) => {
            replies::settle_for_later(tx, id, &Next::Sent { id: None })
        }
        // A ticket's own job has more to record.
        (OutboxKind::Ticket, _) => Ok(()),
        // A notice that is queued again has bounced, and must go once more.
        (_, SendState::Sending) => tx.set_send_state(id, SendState::Sent, None),
        _ => Ok(()),
    }
}

/// Records a bounce. A notice goes again, at doubling intervals, to whichever address desk.toml names by then.
pub fn bounced(tx: &mut Tx, OwnMail { id, kind, .. }: OwnMail) -> Result<()> {
    if kind != OutboxKind::Reply {
        Alarm::NOTICE_BOUNCED.raise(tx, Known::Bounced)?;
    }
    let item = tx.item_head(id)?;
    match kind {
        OutboxKind::Notice => {
            tx.set_send_state(id, SendState::Queued, BOUNCED)?;
            // Attempts that never left count too, so the notice's age keeps them from lengthening the pause.
            let doubled = AFTER_BOUNCE * (1 << item.attempts.saturating_sub(1).min(12));
            let pause = doubled.min(AFTER_BOUNCE + tx.now.duration_since(item.queued_at).abs());
            let notice = tx.outbox_item::<Notice>(id)?.content;
            tx.schedule_notice(id, &notice, tx.now + pause)
        }
        OutboxKind::Reply => {
            tx.set_send_state(id, SendState::Refused, BOUNCED)?;
            tx.note_bounce(id)?;
            tx.schedule_next_reply(item.thread()?)
        }
        // Its own job has still to tell the incident.
        OutboxKind::Ticket if item.state == SendState::Sending => Ok(()),
        // A ticket or a page is past its moment by then, and its escalation goes on.
        _ => tx.set_send_state(id, SendState::Refused, BOUNCED),
    }
}

/// Whether the item's last attempt is known to have bounced.
pub fn has_bounced<T>(item: &OutboxItem<T>) -> bool {
    item.problem.as_deref() == BOUNCED
}
