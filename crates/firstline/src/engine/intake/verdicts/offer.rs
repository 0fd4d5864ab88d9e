//! Gives a notice that is about to be mailed its pass and its buttons.

use anyhow::Result;
use firstline_core::{
    Language, Notice, OutboxId, Thread,
    command::Word,
    notice::{offer, offer::Choice},
    say,
};

use super::{MailedNotice, buttons::Buttons, confirm::add_vouching_link, mailed_in};
use crate::{
    desk::Desk,
    store::{Ledger, Tx},
};

/// Returns to whom the notice goes, which is `usual` unless it answers somebody, and what they get.
pub fn add_verdict_links(
    tx: &mut Tx,
    desk: &Desk,
    ledger: &Ledger,
    id: OutboxId,
    usual: &str,
    mut notice: Notice,
) -> Result<(String, Notice)> {
    // One that goes again has bounced or is unsure, and the address may have been mended since.
    let mut access = tx.notice_access(id)?.unwrap_or_default();
    if access.holder.is_empty() || (access.issued_at.is_some() && access.vouches_for.is_none()) {
        access.holder = usual.into();
    }
    access.issued_at = Some(tx.now);
    tx.save_notice_access(id, &access)?;
    if desk.rules.language != Language::ENGLISH {
        tx.stamp(id, &mailed_in(desk.rules.language))?;
    }
    if let Some(page) = access.vouches_for {
        add_vouching_link(tx, desk, ledger, page, &mut notice)?;
        return Ok((access.holder, notice));
    }

    let mailed = MailedNotice {
        item: tx.outbox_item(id)?,
        access,
    };
    let mut buttons = Buttons {
        tx,
        desk,
        ledger,
        mailed: &mailed,
        pages: Vec::new(),
    };
    buttons.add_to(&mut notice)?;
    Ok((mailed.access.holder, notice))
}

impl MailedNotice {
    /// What the holder can still do, in answer to the mail.
    pub fn choices(&self, tx: &mut Tx, desk: &Desk) -> Result<Vec<Choice>> {
        let mut choices = Vec::new();
        choices.extend(self.access.lesson.map(|_| {
            Choice::new(
                Word::Learn,
                say!(desk.rules.language, "mail-button-add-to-list"),
            )
        }));
        for thread in self.threads(tx)? {
            let seen = self.seen(&thread);
            if self.item.thread.is_some() {
                choices.extend(offer::choices(&desk.rules, &thread, seen, tx.now));
            } else if seen.is_some() {
                for (word, does) in [
                    (
                        Word::Right,
                        say!(desk.rules.language, "mail-button-draft-right"),
                    ),
                    (
                        Word::Wrong,
                        say!(desk.rules.language, "mail-button-draft-wrong"),
                    ),
                ] {
                    choices.push(Choice::new(word, does).about(thread.id));
                }
            }
        }
        match tx.paused()? {
            _ if !self.is_owners(desk) => {}
            None => choices.push(Choice::new(
                Word::Pause,
                say!(desk.rules.language, "mail-button-pause"),
            )),
            Some(_) if self.item.thread.is_none() => choices.push(Choice::new(
                Word::Resume,
                say!(desk.rules.language, "mail-button-end-pause"),
            )),
            Some(_) => {}
        }
        let mut left = Vec::new();
        for choice in choices {
            left.extend((!self.is_spent_for(tx, &choice.command)?).then_some(choice));
        }
        Ok(left)
    }

    pub fn threads(&self, tx: &mut Tx) -> Result<Vec<Thread>> {
        self.item
            .content
            .threads()
            .into_iter()
            .filter_map(|id| tx.thread(id).transpose())
            .collect()
    }
}
