//! What a tap on a page does.
//!
//! Invariant: a tap acts only on the thread as its page showed it, so a repeated or late one sends nothing.

use anyhow::{Context, Result};
use firstline_core::{
    Event, Notice, Verdict,
    command::{Command, Vocabulary, Word},
    decide::Objection,
    notice::Block,
    say,
};
use serde::{Deserialize, Serialize};

use super::{DraftState, Item, as_in_a_box, as_pressed, wrong_answer};
use crate::{
    desk::Desk,
    engine::{
        apply,
        intake::verdicts::{Refusal, is_outdated, submit},
    },
    learn,
    store::Tx,
};

pub struct Tap<'a> {
    /// The button's command, as it is written.
    pub pressed: &'a str,
    /// The item's version as the page showed it.
    pub version: &'a str,
    /// What the item's box held.
    pub words: &'a str,
}

/// What came of a tap. It travels in the address of the page that follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Replied,
    Approved,
    Requested,
    Redrafting,
    Dropped,
    Done,
    Discarded,
    Spam,
    Kept,
    Resumed,
    DraftRight,
    DraftWrong,
    AnswerWrong,
    Learned,
    Routed,
    IncidentDropped,
    Acknowledged,
    Silenced,
    Paused,
    Unpaused,
    /// The same tap has been carried out before.
    Repeated,
    // Nothing was done, for one of these reasons.
    Changed,
    Empty,
    Unfinished,
    SameWords,
    EditedRequest,
    Warned,
    NotLearned,
}

impl Outcome {
    pub fn is_refusal(self) -> bool {
        use Outcome::*;
        matches!(
            self,
            Changed | Empty | Unfinished | SameWords | EditedRequest | Warned | NotLearned
        )
    }

    fn of_refusal(refusal: &Refusal) -> Self {
        match refusal {
            Refusal::Objection(Objection::EmptyReply) => Self::Empty,
            Refusal::Objection(Objection::Unfinished | Objection::MarkLeftIn) => Self::Unfinished,
            Refusal::SameWords => Self::SameWords,
            Refusal::MayRepeat(_) => Self::Warned,
            _ => Self::Changed,
        }
    }
}

impl Item {
    /// Keeps what the box held for the next page, unless that is the draft or has been sent.
    pub fn keep_typed(&self, tx: &mut Tx, desk: &Desk, words: &str) -> Result<()> {
        let rules = &desk.rules;
        let is_their_own =
            !words.is_empty() && words != self.draft_words(rules) && !self.has_sent(rules, words);
        tx.set_typed(self.thread.id, is_their_own.then_some(words))
    }

    /// The caller has made sure that the tap comes from somebody who may act on this thread.
    pub fn carry_out(&self, tx: &mut Tx, desk: &Desk, tap: &Tap) -> Result<Outcome> {
        let mut commands = self.choices.iter().map(|choice| &choice.command);
        // What was set aside is listed without a version, since bringing it back can do no harm.
        let is_current = tap.version == self.version() || tap.pressed == Word::Keep.name();
        match commands.find(|command| is_current && as_pressed(command) == tap.pressed) {
            Some(command) => self.act(tx, desk, command, tap.words),
            None if self.repeats(desk, tap) => Ok(Outcome::Repeated),
            None => Ok(Outcome::Changed),
        }
    }

    fn repeats(&self, desk: &Desk, tap: &Tap) -> bool {
        let Some((_, last)) = &self.last_verdict else {
            return false;
        };
        let word = match last {
            Verdict::Reply { text } if as_in_a_box(text) == tap.words => Word::Reply,
            Verdict::Approve { .. }
                if self.has_sent(&desk.rules, tap.words) && tap.pressed == Word::Reply.name() =>
            {
                Word::Reply
            }
            Verdict::Approve { .. } => Word::Approve,
            Verdict::Mark { right: true, .. } => Word::Right,
            Verdict::Mark { right: false, .. } => Word::Wrong,
            Verdict::WrongAnswer { .. } => return tap.pressed == as_pressed(&wrong_answer()),
            _ => {
                let pressed = Command::of_line(tap.pressed, Vocabulary::english())
                    .and_then(|it| it.verdict(None));
                return pressed.as_ref() == Some(last);
            }
        };
        tap.pressed == word.name()
    }

    fn act(&self, tx: &mut Tx, desk: &Desk, command: &Command, words: &str) -> Result<Outcome> {
        let (id, rules) = (self.thread.id, &desk.rules);
        let draft = self.thread.draft.as_ref().map(|draft| draft.reply.to.event);
        let request = self.approvable().and_then(|draft| draft.write.as_ref());
        let is_the_draft = self.approvable().is_some() && words == self.draft_words(rules);
        let needs_a_team = self
            .thread
            .incident
            .as_ref()
            .is_some_and(|it| it.needs_verdict());
        let outcome = match command.word {
            Word::Learn => return self.learn(desk),
            Word::Done if !self.waits => {
                return tx.set_typed(id, None).map(|()| Outcome::Discarded);
            }
            Word::Approve if needs_a_team => Outcome::Routed,
            Word::Approve if self.draft_state == DraftState::Outdated => {
                return apply::apply_event(tx, rules, id, &Event::Outdated)
                    .map(|()| Outcome::Redrafting);
            }
            Word::Approve if !is_the_draft => return Ok(Outcome::EditedRequest),
            Word::Approve => Outcome::Requested,
            Word::Reply if is_the_draft && request.is_none() => Outcome::Approved,
            Word::Reply => Outcome::Replied,
            Word::Reject if needs_a_team => Outcome::IncidentDropped,
            Word::Reject => Outcome::Dropped,
            Word::Route => Outcome::Routed,
            Word::Ack => Outcome::Acknowledged,
            Word::Silence => Outcome::Silenced,
            Word::Right => Outcome::DraftRight,
            Word::Wrong if *command == wrong_answer() => Outcome::AnswerWrong,
            Word::Wrong => Outcome::DraftWrong,
            Word::Spam => Outcome::Spam,
            Word::Keep => Outcome::Kept,
            Word::Resume => Outcome::Resumed,
            _ => Outcome::Done,
        };
        let verdict = match outcome {
            Outcome::Approved => Verdict::Approve { draft },
            Outcome::Replied => Verdict::Reply { text: words.into() },
            Outcome::AnswerWrong => Verdict::WrongAnswer {
                to: self.answer_to_mark.context("no answer was sent")?,
            },
            _ => command.verdict(draft).context("this word is no verdict")?,
        };
        // The page has shown an outdated draft in today's words already.
        let mut thread = tx.known_thread(id)?;
        if matches!(
            outcome,
            Outcome::Approved | Outcome::DraftRight | Outcome::DraftWrong
        ) && thread
            .draft
            .as_ref()
            .is_some_and(|it| is_outdated(desk, it))
        {
            apply::apply_event(tx, rules, id, &Event::Outdated)?;
            thread = tx.known_thread(id)?;
        }
        if let Err(refusal) = submit(tx, desk, &thread, verdict, |_| true)? {
            return Ok(Outcome::of_refusal(&refusal));
        }
        if outcome == Outcome::Replied {
            tx.set_typed(id, None)?;
        }
        if let Some(request) = request.filter(|_| outcome == Outcome::Requested) {
            let blocks = vec![Block::quote(
                say!(rules.language, "waiting-request-approved"),
                &request.to_string(),
            )];
            tx.add_notice(
                None,
                &Notice {
                    thread: Some(id),
                    ..receipt(
                        &say!(rules.language, "waiting-request-approved-title"),
                        blocks,
                    )
                },
            )?;
        }
        Ok(outcome)
    }

    fn learn(&self, desk: &Desk) -> Result<Outcome> {
        let proposal = self.lesson.as_ref().context("no entry was offered")?;
        Ok(match learn::add(desk, proposal) {
            Ok(_) => Outcome::Learned,
            Err(error) => {
                tracing::warn!("a reply could not be added to the answer list: {error:#}");
                Outcome::NotLearned
            }
        })
    }
}

/// Pauses the desk or ends its pause, at the owner's tap. A pause is easy to forget, so it gets a receipt.
pub fn set_paused(tx: &mut Tx, desk: &Desk, pause: bool) -> Result<Outcome> {
    if !pause {
        return tx.set_paused(None).map(|()| Outcome::Unpaused);
    }
    if tx.paused()?.is_none() {
        tx.set_paused(Some("by the owner, on a page"))?;
        let language = desk.rules.language;
        let text = say!(language, "waiting-paused");
        let title = say!(language, "waiting-paused-title", desk = &desk.rules.name);
        tx.add_notice(None, &receipt(&title, vec![Block::Text(text)]))?;
    }
    Ok(Outcome::Paused)
}

fn receipt(title: &str, blocks: Vec<Block>) -> Notice {
    Notice {
        is_alarm: false,
        blocks,
        ..Notice::alarm(title, "")
    }
}
