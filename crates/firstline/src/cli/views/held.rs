//! `held`: the drafts and incidents that wait for a verdict.

use std::path::PathBuf;

use anyhow::Result;
use firstline_core::{Message, Thread, ThreadId};
use serde_json::{Value, json};

use super::{copied, copies, current, deadline, gist, heading, joined, request, summary};
use crate::{
    cli::{
        incident,
        many::{self, Chosen},
        run, shown,
        term::{self, BOLD, CAUTION, GOOD, PLAIN, block, cell, field},
    },
    desk::Desk,
    store::Ledger,
};

/// In JSON, the fields that every row gets besides its own.
type AsJson<'a> = Option<&'a Value>;

pub async fn held(desks: Chosen, as_json: bool) -> Result<()> {
    let desk = match desks {
        Chosen::One(desk) => desk,
        Chosen::Many(dirs) => return held_by_many(dirs, as_json).await,
    };
    let (ledger, more) = (run::ledger(&desk).await?, json!({}));
    if print_all(&desk, &ledger, as_json.then_some(&more)).await? && !as_json {
        term::say(
            "`firstline approve ID` sends a draft, `reject ID` drops it, and `reply ID TEXT` sends your words.",
        )?;
    }
    Ok(())
}

async fn held_by_many(dirs: Vec<PathBuf>, as_json: bool) -> Result<()> {
    let mut has_drafts = false;
    let print = async |desk: &Desk, ledger: &Ledger| {
        if as_json {
            return print_all(desk, ledger, Some(&many::named(desk)))
                .await
                .map(drop);
        }
        term::print(cell(format_args!("== {} ==", many::title(desk)), &BOLD))?;
        has_drafts |= print_all(desk, ledger, None).await?;
        term::say("")
    };
    let failures = many::read_each(dirs, as_json, print).await?;
    if has_drafts {
        term::say(
            "Each desk numbers its own threads. `firstline approve ID --desk FOLDER` sends a draft, and `reject` drops it.",
        )?;
    }
    many::conclude_reading(failures)
}

/// Prints a page at a time, and returns whether there was a draft.
async fn print_all(desk: &Desk, ledger: &Ledger, as_json: AsJson<'_>) -> Result<bool> {
    let desk = &mut desk.clone();
    crate::engine::translations::recall(desk).await?;
    let mut last_incident = None;
    loop {
        let after = last_incident.unwrap_or(ThreadId::MIN);
        let page = ledger.read(move |tx| tx.unrouted(after)).await?;
        let Some(last) = page.last() else { break };
        last_incident = Some(last.id);
        for thread in &page {
            print_unrouted(thread, as_json)?;
        }
    }
    let too_old = ledger.store.now() - desk.rules.limits.draft_life();
    let (mut next, mut has_drafts) = (Some((too_old, ThreadId::MAX)), false);
    while let Some(after) = next {
        let page = ledger.read(move |tx| tx.drafted(after)).await?;
        next = page.next;
        has_drafts |= !page.threads.is_empty();
        for (thread, message) in &page.threads {
            print_draft(desk, thread, message, as_json)?;
        }
        let printed = page.threads.into_iter().map(|(thread, _)| thread);
        shown::note_printed(ledger, printed.collect()).await?;
    }
    match () {
        _ if as_json.is_some() || has_drafts || last_incident.is_some() => {}
        _ if desk.rules.is_silent() => term::say("No incident waits for a verdict.")?,
        _ => term::say("No draft waits for a verdict.")?,
    }
    Ok(has_drafts)
}

fn print_unrouted(thread: &Thread, as_json: AsJson) -> Result<()> {
    if let Some(more) = as_json {
        return term::json(&joined(summary(thread), more.clone()));
    }
    term::print(heading(thread))?;
    term::fields(
        thread
            .incident
            .iter()
            .flat_map(|incident| incident::fields(thread.id, incident)),
    )?;
    term::say("")
}

fn print_draft(desk: &Desk, thread: &Thread, message: &Message, as_json: AsJson) -> Result<()> {
    let Some(stored) = &thread.draft else {
        return Ok(());
    };
    let (current, outdated) = current(desk, stored);
    let draft = current.as_ref().unwrap_or(stored);
    if let Some(more) = as_json {
        let own = json!({
            "at": draft.at, "text": message.text, "reply": draft.reply.text,
            "request": request(draft), "hold": draft.hold, "outdated": outdated.is_some(),
            "copied": copied(&draft.reply.to),
        });
        return term::json(&joined(joined(summary(thread), own), more.clone()));
    }
    let why = match (draft.hold, &draft.write) {
        (Some(hold), _) => hold.to_string(),
        (None, Some(_)) => {
            "approving makes this request, and sends the draft only if it succeeds".into()
        }
        (None, None) => "it was suggested with a handover".into(),
    };
    term::print(heading(thread))?;
    let mut fields = vec![
        field("They wrote", block(gist(message), &PLAIN)),
        field("Draft", block(&draft.reply.text, &GOOD)),
        field("Held because", why),
    ];
    fields.extend(crate::cli::translate::fields_of(draft));
    fields.extend(
        draft
            .why_unsent
            .iter()
            .map(|why| field("Note", cell(why, &CAUTION))),
    );
    fields.extend(outdated.map(|note| field("Changed", cell(note, &CAUTION))));
    fields.extend(copies(&draft.reply.to));
    fields.extend(request(draft).map(|request| field("Request", block(&request, &PLAIN))));
    fields.extend(deadline(&desk.rules, thread));
    term::fields(fields)?;
    term::say("")
}
