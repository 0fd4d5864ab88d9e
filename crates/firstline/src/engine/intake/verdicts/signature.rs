//! Tells the owner's signature from words that they mean, since their mail app adds it to every answer.

use anyhow::Result;
use firstline_core::{
    Message, OutboxId,
    command::{self, only_sign_off},
    digest::digest,
};

use crate::{desk::Desk, store::Tx};

/// What is known of signatures is stamped on no notice, and so lasts.
const OF_THE_DESK: OutboxId = OutboxId::MIN;

fn stamp_of(kind: &str, words: &str) -> String {
    format!(
        "{kind} {}",
        digest(&Vec::from_iter(words.split_whitespace()))
    )
}

/// Whether `words` begin with the writer's name, or have stood under a button's verdict before.
pub fn is_signature(tx: &mut Tx, desk: &Desk, message: &Message, words: &str) -> Result<bool> {
    Ok(
        command::is_a_signature(words, &message.from, &desk.rules.name)
            || tx.has_stamp(OF_THE_DESK, &stamp_of("signature", words))?,
    )
}

/// The `words` under a verdict, unless they only sign off, and the names of the files that came with them.
pub fn unused_words(tx: &mut Tx, desk: &Desk, message: &Message, words: &str) -> Result<String> {
    let is_meant = !only_sign_off(words, &message.from, &desk.rules.name)
        && !is_signature(tx, desk, message, words)?;
    // Hardly anybody types under a button's verdict, and nobody the same twice after being told that it did nothing.
    if is_meant && message.references.is_empty() && !command::tokens_in(&message.subject).is_empty()
    {
        tx.stamp(OF_THE_DESK, &stamp_of("signature", words))?;
    }
    let files = message
        .attachments
        .iter()
        .map(|name| format!("({})", desk.rules.language.restate(name)));
    Ok(Vec::from_iter(is_meant.then(|| words.into()).into_iter().chain(files)).join("\n"))
}

/// What was left out of a reply as a signature, unless the owner has been told of those very lines before.
pub fn left_out_for_the_first_time(tx: &mut Tx, left_out: &str) -> Result<String> {
    let is_new =
        !left_out.is_empty() && tx.stamp(OF_THE_DESK, &stamp_of("left out", left_out))? == 1;
    Ok(if is_new { left_out } else { "" }.into())
}
