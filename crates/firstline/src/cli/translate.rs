//! `translate`: the whole list in one language, drafted by the model and approved in one go.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, bail};
use clap::Args;
use firstline_core::{
    Draft, Language,
    answers::{Added, Drafted, Entry},
};
use serde_json::json;

use super::{
    run,
    term::{self, BOLD, CAUTION, Field, GOOD, PLAIN, block, cell, count, field},
};
use crate::{
    desk::Desk,
    engine::translations::{self, Undrafted},
    store::{Ledger, Tx},
    understand::Understander,
};

#[derive(Debug, Args)]
pub struct Translate {
    /// The language's code, such as en, es or pt
    language: Language,
    /// Add every translation that passes the checks, without asking
    #[arg(long, short)]
    yes: bool,
    /// Draft nothing, and approve the translations that wait as they stand
    #[arg(long, conflicts_with = "yes")]
    keep: bool,
}

impl Translate {
    pub async fn run(self, desk: Desk, as_json: bool) -> Result<()> {
        let (ledger, dir, language) = (
            run::ledger(&desk).await?,
            desk.home.dir.clone(),
            self.language,
        );
        if self.keep {
            return keep(&ledger, desk, language, as_json).await;
        }
        let read = {
            let dir = dir.clone();
            move |tx: &mut Tx| translations::read_list(tx, &dir)
        };
        let file = ledger.read(read).await?;
        let entries = Vec::from_iter(file.answers.lacking(language).cloned());
        if self.yes && !entries.is_empty() {
            // Drafts that cannot be saved would waste the model's calls.
            file.ensure_writable()?;
        }
        let drafts = draft(&ledger, &desk, &entries, language).await?;
        if !as_json {
            entries
                .iter()
                .zip(&drafts)
                .try_for_each(|(entry, draft)| show(entry, draft))?;
        }

        let ready = Vec::from_iter(
            drafts
                .iter()
                .flatten()
                .filter(|it| it.differs.is_none())
                .map(Drafted::approval),
        );
        let (unready, named) = (
            entries.len() - ready.len(),
            count(ready.len(), "translation", "translations"),
        );
        let can_ask = !as_json && term::can_ask() && io::stdout().is_terminal();
        let is_wanted = !ready.is_empty()
            && (self.yes || can_ask && term::confirm(&format!("Add {named} to answers.md?"))?);
        let mut added = Vec::new();
        if is_wanted {
            let approve = move |tx: &mut Tx| {
                let outcomes = translations::approve(tx, &dir, &ready)?;
                let taken = ready
                    .into_iter()
                    .zip(outcomes)
                    .filter(|(_, it)| *it == Added::Yes);
                Ok(taken.map(|(it, _)| it.label).collect())
            };
            added = ledger.write(approve).await?;
        }
        match () {
            _ if as_json => term::json_lines(&Vec::from_iter(entries.iter().zip(&drafts).map(
                |(entry, draft)| {
                    let drafted = draft.as_ref().ok();
                    json!({
                        "label": entry.label,
                        "language": language,
                        "text": drafted.map(|it| &it.text),
                        "meaning": drafted.and_then(|it| it.meaning.as_ref()),
                        "problem": problem(draft),
                        "added": added.contains(&entry.label),
                    })
                },
            )))?,
            _ if entries.is_empty() => term::say(format_args!(
                "Every answer has its `A ({language}):` already."
            ))?,
            _ if is_wanted => term::print(cell("Added", &GOOD).then(count(
                added.len(),
                "translation",
                "translations",
            )))?,
            _ if can_ask || unready == entries.len() => term::say("Nothing was added.")?,
            _ => term::say(
                "Nothing was added. Run this in a terminal to approve them, or give --yes.",
            )?,
        }
        if unready > 0 {
            bail!(
                "{} could not be translated safely. Run this again, or write `A ({language}):` in answers.md yourself",
                count(unready, "answer", "answers")
            );
        }
        Ok(())
    }
}

async fn draft(
    ledger: &Ledger,
    desk: &Desk,
    entries: &[Entry],
    language: Language,
) -> Result<Vec<Result<Drafted, Undrafted>>> {
    if entries.is_empty() {
        return Ok(Vec::new());
    }
    let understander = Understander::new(&desk.rules, desk.llm.as_ref(), &desk.home)?;
    let Some(model) = understander.model() else {
        bail_usage!(
            "translating needs a language model. Add [llm] to desk.toml, or write `A ({language}):` lines yourself"
        );
    };
    let progress = |done| {
        // One line is written over, which only a terminal can show.
        if io::stderr().is_terminal() {
            let end = if done == entries.len() { "\n\n" } else { "" };
            write!(
                io::stderr(),
                "\rTranslated {done} of {}{end}",
                entries.len()
            )
            .ok();
        }
    };
    progress(0);
    translations::draft_all(ledger, &desk.rules, model, entries, language, progress).await
}

async fn keep(ledger: &Ledger, desk: Desk, language: Language, as_json: bool) -> Result<()> {
    let confirm = move |tx: &mut Tx| {
        let file = translations::read_list(tx, &desk.home.dir)?;
        let waiting = file
            .answers
            .entries
            .iter()
            .filter(|it| it.waits_in(language));
        let confirmed = Vec::from_iter(waiting.map(|it| (it.label.clone(), language)));
        translations::save(tx, &file, &[], &confirmed).map(|()| confirmed)
    };
    let confirmed = ledger.write(confirm).await?;
    for (label, _) in &confirmed {
        match as_json {
            true => term::json(&json!({ "label": label, "language": language, "added": true }))?,
            false => term::print(cell("Approved", &GOOD).then(label))?,
        }
    }
    if confirmed.is_empty() && !as_json {
        term::say(format_args!("No `A ({language}):` waits."))?;
    }
    Ok(())
}

/// What the new translations in a draft mean, and what approving it does with them.
pub fn fields_of(draft: &Draft) -> Vec<Field> {
    let meanings = draft.reply.drafted().filter_map(|it| it.meaning.as_ref());
    let mut fields = Vec::from_iter(meanings.map(|it| field("It says", block(it, &PLAIN))));
    if let Some(Drafted { language, .. }) = draft
        .reply
        .drafted()
        .next()
        .filter(|_| !draft.is_unfinished())
    {
        let note = format!("Approving it also adds `A ({language}):` to answers.md.");
        fields.push(field("Note", cell(note, &CAUTION)));
    }
    fields
}

fn problem(draft: &Result<Drafted, Undrafted>) -> Option<String> {
    match draft {
        Ok(drafted) => drafted.doubt().map(|why| why.to_string()),
        Err(undrafted) => Some(undrafted.why.to_string()),
    }
}

fn show(entry: &Entry, draft: &Result<Drafted, Undrafted>) -> Result<()> {
    let mut fields = vec![
        field("Entry", cell(&entry.label, &BOLD)),
        field("Answer", block(&entry.answer, &PLAIN)),
    ];
    if let Ok(drafted) = draft {
        fields.push(field("Translation", block(&drafted.text, &PLAIN)));
        fields.extend(
            drafted
                .meaning
                .iter()
                .map(|it| field("It says", block(it, &PLAIN))),
        );
    }
    fields.extend(problem(draft).map(|why| field("Left out", cell(why, &CAUTION))));
    term::fields(fields)?;
    term::say("")
}
