//! Which drafts are filed in the mailbox, and as what mail.

use anyhow::Result;
use firstline_core::{
    EventId, Person, Thread,
    channel::Channel,
    compose::{Letter, Voice, compose, draft_id, reply_subject},
    effect::{ReplyKind, Source},
};
use jiff::{SignedDuration, Timestamp};

use crate::{
    engine::runtime::{Connections, mailer::MailId, tidying::FROM_DOCS},
    private,
    understand::docs,
};

/// Nothing says when the docs change, so a draft that quotes them is checked this often.
const DOCS_CHECKED_EVERY: SignedDuration = SignedDuration::from_mins(15);

pub struct DraftLetter {
    pub message_id: String,
    pub answers: EventId,
    pub mime: Vec<u8>,
    /// What it was checked against, and when it is to be checked again at the latest.
    pub edition: String,
    pub good_until: Timestamp,
}

impl DraftLetter {
    /// `None` unless the draft is a whole answer in today's words, since no gate checks what leaves a mail app.
    pub fn of(connections: &Connections, thread: &Thread, now: Timestamp) -> Result<Option<Self>> {
        let (desk, mailer) = (&connections.desk, &connections.replies);
        let rules = &desk.rules;
        let draft = thread.open_draft(&rules.limits, now).filter(|draft| {
            thread.channel == Channel::Mail
                && draft.reply.settles()
                && draft.write.is_none()
                && !draft.is_unfinished()
        });
        let Some(draft) = draft else { return Ok(None) };
        let reply = match draft.is_outdated(rules) {
            true => draft.reply.rewritten(rules),
            false => {
                Some(draft.reply.clone()).filter(|reply| !docs::have_changed_under(desk, reply))
            }
        };
        let Some(reply) = reply else { return Ok(None) };

        let (to, token) = (&reply.to, private::token()?);
        let from = Person {
            address: to.alias.as_deref().unwrap_or(&mailer.from.address).into(),
            name: mailer.from.name.clone(),
        };
        let cc = Vec::from_iter(to.copied.iter().map(|person| person.address.to_string()));
        // What the owner sends from their own app is their own, so it has no disclosure.
        let (subject, text) = (
            reply_subject(to.language.unwrap_or(rules.language), &to.subject),
            rules.wording.without_disclosure(&reply.text),
        );
        let id = MailId {
            token: &token,
            date: now,
        };
        let letter = Letter {
            from: &from,
            cc: &cc,
            references: &to.references,
            ..mailer.letter(id, &to.person.address, &subject, text, Voice::Draft)
        };
        let expires_at = draft.at + rules.limits.draft_life();
        let (edition, good_until) = match &reply.kind {
            ReplyKind::Answer { sources, .. }
                if sources
                    .iter()
                    .any(|it| matches!(it, Source::Passage { .. })) =>
            {
                (FROM_DOCS.into(), expires_at.min(now + DOCS_CHECKED_EVERY))
            }
            _ => (connections.tidying.edition(rules).into(), expires_at),
        };
        Ok(Some(Self {
            message_id: draft_id(&token, &from.address),
            answers: to.event,
            mime: compose(&letter),
            edition,
            good_until,
        }))
    }
}
