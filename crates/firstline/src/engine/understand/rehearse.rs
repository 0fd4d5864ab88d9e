//! What a desk would do with a message, with nothing stored or sent.

use std::sync::Arc;

use anyhow::Result;
use firstline_core::{Message, Thread, decide, decide::Decision};
use serde::Serialize;

use super::calls;
use crate::{
    desk::Desk,
    engine::{
        apply::learning,
        runtime::{Setup, ledger},
    },
    understand::{Understander, Understood},
};

/// The shape that `ask`, `replay` and `log` print.
#[derive(Debug, Clone, Serialize)]
pub struct Row {
    pub source: String,
    pub text: String,
    #[serde(flatten)]
    pub decision: Decision,
}

/// Gives `understander` the outcomes and the trust in the desk's ledger. It makes none where there is none.
pub async fn recall_for_rehearsal(desk: &Desk, understander: Arc<Understander>) -> Result<()> {
    if !ledger::exists(desk) {
        return Ok(());
    }
    let ledger = ledger::open_ledger(desk, &Setup::default()).await?;
    ledger
        .read(move |tx| {
            *understander.wrong_replies.lock() = tx.wrong_replies()?;
            learning::recall(tx, &understander)
        })
        .await
}

/// Ignores the switch, the caps and the model's budget. Also gives what the model cost, and why it failed if it did.
pub async fn rehearse(
    desk: &Desk,
    understander: &Understander,
    source: String,
    mut message: Message,
) -> (Row, Understood) {
    if message.reports.is_empty() {
        desk.rules.routing.read_words(&mut message);
    }
    let understood = match Thread::default().read_as_spam(&desk.rules, &message) {
        Some(reading) => reading.into(),
        None => calls::read_and_look_up(desk, understander, &message, &[], None, None, true).await,
    };
    let decision = decide::rehearse(
        &desk.rules,
        &message,
        understood.reading.clone(),
        understander.wrong_replies.lock().clone(),
    );
    (
        Row {
            source,
            text: message.text,
            decision,
        },
        understood,
    )
}
