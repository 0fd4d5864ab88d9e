//! What follows once a reply has left the outbox, sent or not.

use super::{Case, Decision, Reason, story::Story};
use crate::{
    channel::INSTAGRAM,
    effect::{Effect, Form, Reply, ReplyKind},
    event::Fate,
    gate::Hold,
    message::Message,
    say,
    thread::{Draft, Status},
};

impl Case<'_> {
    pub(super) fn delivery(&mut self, reply: &Reply, fate: &Fate) {
        let (answers, language) = (reply.settles(), self.rules.language);
        match fate {
            Fate::Sent if answers => self.effects.push(Effect::MarkAnswered(reply.to.event)),
            Fate::Held(Hold::Overtaken) if reply.approved && self.thread.calls.has_made_any() => {
                let why = say!(language, "mail-request-made-but-overtaken");
                self.undelivered(reply, say!(language, "mail-request-made"), &why);
            }
            Fate::Sent | Fate::Held(Hold::Overtaken) => {}
            // It is of no use as a draft either, and the owner has heard of its thread.
            Fate::Held(Hold::Stale) if reply.is_acknowledgement() => {}
            Fate::Held(Hold::Outdated) => self.held_as_outdated(reply),
            Fate::Held(hold) => {
                // Sent later, a partial answer would promise a person who has already come.
                if reply.form() != Some(Form::Partial) {
                    self.keep_as_draft(reply, *hold, answers);
                }
                // Of an acknowledgement's thread the owner has heard already.
                if (answers || reply.form().is_some()) && !hold.is_the_switch() {
                    self.undelivered(
                        reply,
                        say!(language, "mail-held"),
                        &say!(language, "mail-held-text", why = hold.phrase()),
                    );
                }
                if let Status::Waiting(wait) = &mut self.thread.status {
                    wait.missed_window |= *hold == Hold::WindowClosed;
                }
            }
            Fate::Refused { why } => {
                self.undelivered(
                    reply,
                    say!(language, "mail-refused"),
                    &say!(
                        language,
                        "mail-refused-text",
                        why = language.restate_failure(why)
                    ),
                );
            }
            // It leaves no draft, since approving that would send the first part again.
            Fate::SentInPart { parts, why } => {
                let rest =
                    Vec::from_iter(INSTAGRAM.parts(&reply.text).into_iter().skip(*parts)).join(" ");
                let why = say!(
                    language,
                    "mail-sent-in-part-text",
                    why = language.restate_failure(why)
                );
                self.undelivered(
                    &Reply {
                        text: rest,
                        ..reply.clone()
                    },
                    say!(language, "mail-sent-in-part"),
                    &why,
                );
            }
            Fate::Unsure { why } => {
                let why = say!(
                    language,
                    "mail-unsure-text",
                    why = language.restate_failure(why)
                );
                self.undelivered(reply, say!(language, "mail-unsure"), &why);
            }
        }
    }

    pub(super) fn bounced(&mut self, report: &Message) -> Decision {
        self.wait_after_a_lost_reply(true);
        self.thread.throttle.keep(Story::of_bounce(
            self.rules.language,
            &self.thread.person,
            report,
        ));
        self.effects.extend(
            self.thread
                .latest
                .as_ref()
                .map(|latest| Effect::Flag(latest.event)),
        );
        self.decision(report, Reason::Automatic, None)
    }

    fn held_as_outdated(&mut self, reply: &Reply) {
        self.wait_for_a_person(false, false);
        self.effects.push(Effect::Flag(reply.to.event));
        if self.thread.draft.is_some() || self.thread.status.is_taken() {
            return self.tell_of_change();
        }
        let reply = Reply {
            approved: false,
            ..reply.clone()
        };
        self.thread.draft = Some(Draft {
            reply,
            hold: None,
            write: None,
            at: self.now,
            why_unsent: None,
        });
        self.ask_again();
    }

    /// A suggested answer is worth more to the owner than a held acknowledgement, and a newer draft than an older.
    fn keep_as_draft(&mut self, reply: &Reply, hold: Hold, answers: bool) {
        let outranked = self
            .thread
            .draft
            .as_ref()
            .is_some_and(|draft| !answers || draft.reply.to.event > reply.to.event);
        if !outranked && (!self.thread.status.is_taken() || hold == Hold::BeforeConnection) {
            let owed = self
                .thread
                .open_draft(&self.rules.limits, self.now)
                .filter(|draft| draft.hold.is_some());
            let written = owed
                .map(|draft| &draft.reply)
                .filter(|owed| owed.to.event < reply.to.event && owed.form().is_some() && answers)
                .filter(|owed| [owed.form(), reply.form()].contains(&Some(Form::Written)))
                .map(|owed| self.one_after_the_other(owed, Some(reply), &reply.to));
            let owed = owed
                .map_or(&[][..], |draft| draft.reply.labels())
                .iter()
                .filter(|label| !reply.labels().contains(label));
            let both: Vec<_> = owed.chain(reply.labels()).cloned().collect();
            let joined = self.answer(&reply.to, &both).filter(|joined| {
                reply.form() == Some(Form::Listed) && joined.answers_more_than(reply)
            });
            self.thread.draft = Some(Draft {
                reply: written.or(joined).unwrap_or_else(|| reply.clone()),
                hold: Some(hold),
                write: None,
                at: self.now,
                why_unsent: None,
            });
        }
    }

    /// The owner's reply ended the wait, so without it the sender waits again.
    fn wait_after_a_lost_reply(&mut self, may_be_the_owners: bool) {
        match self.thread.status {
            Status::Person if may_be_the_owners => self.wait_for_the_owner(false),
            _ => self.wait_for_a_person(false, false),
        }
    }

    fn undelivered(&mut self, reply: &Reply, headline: String, why: &str) {
        self.wait_after_a_lost_reply(reply.kind == ReplyKind::OwnersWords);
        self.wait_after_lost_copy(reply);
        if reply.approved {
            // The owner believes that it has left.
            self.thread.throttle.open();
        }
        self.thread.throttle.keep(Story::of_reply(
            self.rules.language,
            self.facts.asked.as_ref(),
            reply,
            headline,
            why,
        ));
        self.effects.push(Effect::Flag(reply.to.event));
    }
}
