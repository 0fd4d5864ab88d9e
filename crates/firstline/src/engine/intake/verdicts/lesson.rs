//! From the owner's reply to an entry: first a preview, and the list changes only on `learn` in answer to that.

use anyhow::Result;
use firstline_core::{
    Event, EventId, Phrase, ThreadId,
    decide::{Reason, erase::ERASED},
    effect::Form,
    notice::Block,
    phrase, say,
};

use super::{CommandResult, Done, MailedNotice, Refusal};
use crate::{
    desk::Desk,
    learn::{self, Proposal},
    store::Tx,
};

/// Of a thread's events, so many are searched for a reply and its question.
const RECENT_EVENTS: u32 = 50;

/// A person's reply, and the unlisted question that it answers.
struct Lesson {
    reply: EventId,
    proposal: Proposal,
}

/// The thread's last lesson, up to event `last`. What touched a fence is no lesson.
fn lesson(tx: &mut Tx, desk: &Desk, thread: ThreadId, last: EventId) -> Result<Option<Lesson>> {
    if last != EventId::MAX
        && let Event::Proposed { question, answer } = tx.event(last)?
    {
        let person = tx.known_thread(thread)?.person;
        let proposal = Proposal::new([(question.as_str(), &person)], &answer, &person);
        return Ok((answer != ERASED).then_some(Lesson {
            reply: last,
            proposal,
        }));
    }
    let mut events = tx
        .events_before(thread, EventId(last.0.saturating_add(1)), RECENT_EVENTS)?
        .into_iter()
        .rev();
    let Some((reply, answer)) =
        events.find_map(|(id, event)| event.is_takeover().then_some((id, event)))
    else {
        return Ok(None);
    };
    let earlier = events.take_while(|(_, event)| !event.is_takeover());
    for (id, event) in earlier.filter(|(id, _)| answer.reply_before(reply, *id).is_none()) {
        let (Event::Message(message), Some(answer)) = (event, answer.persons_words()) else {
            continue;
        };
        match tx.decision_on(id)?.map(|decision| decision.reason) {
            // The owner's words then answer only the rest of the message.
            _ if tx
                .history(thread)?
                .iter()
                .any(|said| said.to.event == id && said.form() == Some(Form::Partial)) =>
            {
                break;
            }
            Some(Reason::SmallTalk | Reason::Automatic) => {}
            Some(Reason::NotListed) => {
                return Ok(Some(Lesson {
                    reply,
                    proposal: learn::propose(
                        &message,
                        desk.rules.wording.without_disclosure(answer),
                    ),
                }));
            }
            _ => break,
        }
    }
    Ok(None)
}

pub(super) fn preview(
    tx: &mut Tx,
    desk: &Desk,
    thread: ThreadId,
    reply: EventId,
) -> Result<Vec<Block>> {
    Ok(lesson(tx, desk, thread, reply)?
        .map(|lesson| lesson.proposal.preview(desk.rules.language))
        .unwrap_or_default())
}

/// The thread's last lesson up to event `last`, unless the list has it already.
pub(super) fn unlearned(
    tx: &mut Tx,
    desk: &Desk,
    thread: ThreadId,
    last: EventId,
) -> Result<Option<Proposal>> {
    let is_listed = |it: &Proposal| {
        let mut entries = desk.rules.answers.entries.iter();
        entries.any(|entry| {
            entry.answer == it.answer && it.questions.iter().all(|it| entry.questions.contains(it))
        })
    };
    let proposal = lesson(tx, desk, thread, last)?.map(|lesson| lesson.proposal);
    Ok(proposal.filter(|it| !is_listed(it)))
}

impl MailedNotice {
    pub(super) fn worth_learning(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        thread: ThreadId,
    ) -> Result<Option<EventId>> {
        Ok(lesson(tx, desk, thread, EventId::MAX)?
            .filter(|_| self.is_owners(desk))
            .map(|lesson| lesson.reply))
    }

    pub(super) fn learn(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        thread: ThreadId,
    ) -> Result<CommandResult> {
        let Some(Lesson { reply, proposal }) =
            lesson(tx, desk, thread, self.access.lesson.unwrap_or(EventId::MAX))?
        else {
            return Ok(Err(Refusal::Lesson(phrase!("receipt-no-lesson"))));
        };
        if self.access.lesson.is_none() {
            return Ok(Ok(Done {
                lesson: Some(reply),
                ..Done::saying(say!(desk.rules.language, "receipt-not-added-yet"))
            }));
        }
        Ok(match learn::add(desk, &proposal) {
            Ok(_) => Ok(Done::saying(say!(desk.rules.language, "receipt-added"))),
            Err(error) => Err(Refusal::Lesson(phrase!(
                "receipt-not-added",
                detail = error.downcast_ref::<Phrase>().map_or_else(
                    || format!("{error:#}"),
                    |flaw| flaw.said_in(desk.rules.language)
                )
            ))),
        })
    }
}
