//! Offers the owner, as an entry for the list, what they wrote in place of an answer that they marked wrong.

use anyhow::Result;
use firstline_core::{Event, Notice, decide::Reason, notice::Block, say};

use crate::{
    engine::{apply, runtime::RunningDesk},
    learn,
    store::{Job, NoticeAccess, Tx},
    understand::reply::reword::{Reworded, reword},
};

pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    let (connections, asked) = (running.connections(), job.event());
    let (desk, has_model) = (
        connections.desk.clone(),
        connections.understander.model().is_some(),
    );
    let gather = move |tx: &mut Tx| {
        let thread = tx.thread_of_event(asked)?;
        let is_fenced = tx.decision_on(asked)?.is_some_and(|decision| {
            matches!(
                decision.reason,
                Reason::Urgent | Reason::AlwaysAPerson | Reason::NeverDiscuss
            )
        });
        let reply = tx.last_takeover(thread)?.filter(|(id, _)| *id > asked);
        let words = reply.and_then(|(_, reply)| {
            reply
                .persons_words()
                .map(|words| desk.rules.wording.without_disclosure(words).to_owned())
        });
        let message = tx
            .event(asked)?
            .message()
            .filter(|message| !message.is_erased())
            .cloned();
        let Some((message, words)) = message.zip(words).filter(|_| !is_fenced) else {
            tx.finish(job)?;
            return Ok(None);
        };
        Ok(Some((
            thread,
            message,
            words,
            has_model && tx.reserve_call(&desk.rules)?,
        )))
    };
    let Some((thread, message, words, may_spend)) = running.ledger.write(gather).await? else {
        return Ok(());
    };

    let mut calls = Vec::new();
    let reworded = match connections.understander.model().filter(|_| may_spend) {
        Some(model) => reword(model, &message, &words, &mut calls).await,
        None => None,
    };
    let entry = match reworded {
        Some(Reworded {
            is_general,
            question,
            answer,
        }) => is_general.then_some((question, answer)),
        None => {
            let as_typed = learn::propose(&message, &words);
            as_typed
                .questions
                .into_iter()
                .next()
                .map(|question| (question, as_typed.answer))
        }
    };
    let offer = move |tx: &mut Tx| {
        let desk = &connections.desk;
        if may_spend {
            tx.record_calls(&desk.rules, None, &calls)?;
        }
        // The words may have been erased, or another worker may have taken over, while the model thought.
        let is_wanted = tx.holds(job)? && tx.event(asked)?.message() == Some(&message);
        if let Some((question, answer)) = entry.filter(|_| is_wanted) {
            let proposal =
                learn::Proposal::new([(question.as_str(), &message.from)], &answer, &message.from);
            let event = tx.append(thread, &Event::Proposed { question, answer }, None)?;
            apply::apply_events(tx, &desk.rules, thread, None)?;
            let language = desk.rules.language;
            let notice = Notice {
                thread: Some(thread),
                urgent: false,
                is_alarm: false,
                title: format!("{}: {}", say!(language, "receipt-to-add"), proposal.label),
                blocks: [
                    vec![Block::Text(say!(language, "receipt-offer-of-entry"))],
                    proposal.preview(language),
                ]
                .concat(),
            };
            let access = NoticeAccess {
                lesson: Some(event),
                ..NoticeAccess::default()
            };
            tx.add_notice_with(&access, Some(event), &notice)?;
        }
        tx.finish(job)
    };
    running.ledger.write(offer).await
}
