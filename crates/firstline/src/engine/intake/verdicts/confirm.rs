//! The mail with which somebody confirms that a browser is theirs.

use anyhow::Result;
use firstline_core::{Language, Notice, OutboxId, notice::Block, say};
use jiff::SignedDuration;

use crate::{
    desk::Desk,
    store::{Ledger, NoticeAccess, Purpose, Tx},
};

/// Anyone who holds a link can ask for this mail, so one person gets only so many in a day.
const MOST_IN_A_DAY: usize = 5;
/// A second request within this time is a double tap.
const DOUBLE_TAP: SignedDuration = SignedDuration::from_secs(10);

/// Mails `holder` a link that works in any browser. Returns false if they have had too many.
///
/// It opens the page of `notice`, or else that of all that waits. `place` is the query and fragment to open it at.
pub fn send_vouching_link(
    tx: &mut Tx,
    language: Language,
    holder: &str,
    notice: Option<OutboxId>,
    place: &str,
) -> Result<bool> {
    let sent = tx.vouching_mails_since(holder, tx.now - SignedDuration::from_hours(24))?;
    if sent
        .iter()
        .any(|at| tx.now.duration_since(*at).abs() < DOUBLE_TAP)
    {
        return Ok(true);
    }
    if sent.len() >= MOST_IN_A_DAY {
        return Ok(false);
    }
    let mut mail = Notice {
        is_alarm: false,
        ..Notice::alarm(
            &say!(language, "mail-is-this-you"),
            &say!(language, "mail-is-this-you-text"),
        )
    };
    // The ledger keeps no link, so the address is completed as the mail leaves.
    mail.blocks.push(link_to(language, place.into()));
    // This mail is about no thread, so its own page is that of all that waits.
    let access = NoticeAccess {
        holder: holder.into(),
        vouches_for: Some(notice.map_or_else(|| tx.next_item_id(), Ok)?),
        ..NoticeAccess::default()
    };
    tx.add_notice_with(&access, None, &mail).map(|()| true)
}

/// Completes the link of such a mail, which opens the page of `notice`.
pub(super) fn add_vouching_link(
    tx: &mut Tx,
    desk: &Desk,
    ledger: &Ledger,
    notice: OutboxId,
    mail: &mut Notice,
) -> Result<()> {
    let place = match mail.blocks.pop_if(|it| matches!(it, Block::Link { .. })) {
        Some(Block::Link { url, .. }) => url,
        _ => String::new(),
    };
    if let Ok(url) = desk.public_url() {
        let purpose = Purpose::Vouch(notice);
        let page = ledger.link_url(url, &purpose, &tx.add_link(&purpose)?.secret);
        mail.blocks
            .push(link_to(desk.rules.language, page + &place));
    }
    Ok(())
}

fn link_to(language: Language, url: String) -> Block {
    let label = say!(language, "mail-button-open-page");
    Block::Link { label, url }
}
