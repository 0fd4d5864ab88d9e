//! The part of understanding that looks something up in the owner's API.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::Result;
use firstline_core::{
    EventId, Language, Message, Rules, ThreadId, calls,
    calls::{Asked, Plan},
    reading::Turn,
};

use super::translations;
use crate::{
    connect,
    desk::Desk,
    engine::runtime::Connections,
    private,
    store::Tx,
    understand::{Understander, Understood},
};

/// What the sender was asked for before `event`.
pub fn asked(
    tx: &mut Tx,
    rules: &Rules,
    thread: ThreadId,
    event: EventId,
) -> Result<Option<Asked>> {
    if rules.calls.is_empty() {
        return Ok(None);
    }
    Ok(tx
        .thread(thread)?
        .and_then(|thread| thread.calls.asked)
        .filter(|asked| asked.event < event))
}

/// Whether words alone lead `message` to a call, and no fence makes it pressing.
pub fn may_wait(connections: &Connections, message: &Message, asked: Option<&Asked>) -> bool {
    let read = || {
        calls::by_words(&connections.desk.rules, message, asked, |it| {
            connections.understander.by_words(it)
        })
    };
    catch_unwind(AssertUnwindSafe(read))
        .ok()
        .flatten()
        .is_some_and(|reading| reading.fences.is_empty())
}

/// A message's reading, with the translations that it needs and the outcome of its entry's call. It makes no write.
pub async fn read_and_look_up(
    desk: &Desk,
    understander: &Understander,
    message: &Message,
    earlier: &[Turn],
    asked: Option<&Asked>,
    known_language: Option<Language>,
    may_spend: bool,
) -> Understood {
    let by_words = calls::by_words(&desk.rules, message, asked, |message| {
        understander.by_words(message)
    });
    let mut understood = match by_words {
        // A model may know of a graver fence than words have found.
        Some(reading) if !reading.fences.is_empty() => {
            let understood = understander.understand(message, earlier, may_spend).await;
            Understood {
                reading: reading.with_fences_of(&understood.reading),
                ..understood
            }
        }
        Some(reading) => reading.into(),
        None => understander.understand(message, earlier, may_spend).await,
    };
    understood.reading.language = understood.reading.language.or(known_language);
    if let Some(model) = understander.model().filter(|_| may_spend) {
        Box::pin(translations::draft(&desk.rules, model, &mut understood)).await;
    }
    if let Some(plan) = Plan::of(&desk.rules, message, &understood.reading, asked)
        && let Ok(key) = private::token()
    {
        let response = match plan.look_up() {
            Some(request) => connect::calls::look_up(desk, &request)
                .await
                .map_err(|why| why.to_string()),
            None => Ok(None),
        };
        plan.settle(response, key, &mut understood.reading);
    }
    understood
}
