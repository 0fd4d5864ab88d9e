//! `learn`: shows what could join the answer list, and adds what the owner says yes to.

mod past;
mod tickets;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    sync::Arc,
};

use anyhow::{Result, bail};
use clap::Args;
use firstline_core::{
    Phrase, ThreadId,
    answers::{Answers, Entry},
    words::Words,
};
use serde_json::json;

use super::{
    gaps, run,
    term::{self, BOLD, CAUTION, GOOD, PLAIN, block, cell, count, field},
    thread_id, views,
};
use crate::{
    desk::{Desk, text::nearest},
    learn::{self, Added, Mined, Proposal, Sample},
};

#[derive(Debug, Args)]
pub struct Learn {
    /// A gap's or thread's number; or a Sent folder, Maildir, mbox or FAQ spreadsheet (CSV)
    #[arg(value_name = "ID|PATH", required_unless_present_any = ["sent", "tickets"])]
    what: Vec<PathBuf>,
    /// Look through the last year of the desk's own Sent folder
    #[arg(long, conflicts_with = "what")]
    sent: bool,
    /// Add the tracker's past tickets to examples.jsonl, each as an example of its team
    #[arg(long, conflicts_with_all = ["what", "sent", "answer", "label", "into", "with_details"])]
    tickets: bool,
    /// With --tickets, how many of each project's newest to read, up to 5000 [default: 1000]
    #[arg(long, value_name = "N", conflicts_with_all = ["what", "sent"], value_parser = clap::value_parser!(u16).range(1..=5000))]
    limit: Option<u16>,
    /// The answer for a gap or thread, or - to read it from standard input [default: your reply in it]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    answer: Option<String>,
    /// The new entry's name [default: its first question]
    #[arg(long, value_name = "NAME")]
    label: Option<String>,
    /// Add only the wordings, to this entry
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["answer", "label"])]
    into: Option<String>,
    /// Do not ask. An entry with personal details is still left out
    #[arg(long, short)]
    yes: bool,
    /// With --yes, also add what has personal details
    #[arg(long, requires = "yes")]
    with_details: bool,
}

impl Learn {
    pub async fn run(self, desk: Arc<Desk>, as_json: bool) -> Result<()> {
        if self.tickets {
            return tickets::learn(&desk, self.limit, self.yes, as_json).await;
        }
        let id = match self.what.as_slice() {
            [only] => only.to_str().and_then(|typed| thread_id(typed).ok()),
            _ => None,
        };
        let (mined, faults) = match id {
            Some(id) => (
                Mined {
                    entries: vec![(self.of_thread(&desk, id).await?, 0)],
                    ..Mined::default()
                },
                0,
            ),
            None if self.answer.is_some() || self.label.is_some() || self.into.is_some() => {
                bail_usage!("--answer, --label and --into go with one gap's or thread's number")
            }
            None => past::mine(&desk, &self.what).await?,
        };
        let (added, refused) = self.add_entries(&desk, &mined.entries, as_json).await?;
        let kept = self.add_voice(&desk, &mined.voice, as_json)?;

        let flagged = mined
            .entries
            .iter()
            .filter(|(it, _)| self.yes && !self.may_add(it))
            .count();
        let left_out = format!(
            "left out {} with personal details. Run this on a terminal without --yes to judge each, or add --with-details",
            count(flagged, "entry", "entries")
        );
        match () {
            _ if flagged > 0 && id.is_some() => bail!(left_out),
            _ if flagged > 0 => term::note(format_args!("Note: {left_out}.")),
            _ if mined.entries.is_empty() && mined.voice.is_empty() => {
                term::note("There is nothing new to add.")
            }
            _ if !self.yes && !can_ask(as_json) => {
                term::note("This is a preview. Add --yes to write it.")
            }
            _ if added + kept == 0 => term::note("Nothing was written."),
            _ => {}
        }
        if faults + refused > 0 {
            bail!(
                "{} could not be used; see above",
                count(
                    faults + refused,
                    "row, file or entry",
                    "rows, files or entries"
                )
            );
        }
        Ok(())
    }

    async fn of_thread(&self, desk: &Desk, id: ThreadId) -> Result<Proposal> {
        let answers = &desk.rules.answers;
        let Some(asked) = run::ledger(desk)
            .await?
            .read(move |tx| tx.asked_in(id))
            .await?
        else {
            bail_usage!(
                "there is no question in a thread {id}. `firstline gaps` lists the numbers"
            );
        };
        if let Some(fence) = Words::new(answers).read(&asked.message).fences.first() {
            bail!(
                "thread {id} touches the fence “{}”, so no entry would answer it",
                fence.label
            );
        }
        let entry = self
            .into
            .as_ref()
            .map(|typed| entry_called(answers, typed))
            .transpose()?;
        let answer = match (self.answer.as_deref(), &asked.reply) {
            _ if entry.is_some() => String::new(),
            (Some("-"), _) => term::input()?,
            (Some(typed), _) => typed.into(),
            (None, Some(reply)) => learn::propose(&asked.message, reply).answer,
            (None, None) => String::new(),
        };
        if entry.is_none() && answer.trim().is_empty() {
            bail_usage!("thread {id} has no reply of yours. Give --answer TEXT, or --into ENTRY");
        }
        let (open, meaning) = (
            gaps::open(desk, gaps::DAYS).await?,
            gaps::meaning(desk).await,
        );
        let mut proposal = open.proposal(&asked.message, &answer, &meaning).await?;
        if let Some(entry) = entry {
            (proposal.label, proposal.answer) = (entry.label.clone(), entry.answer.clone());
        } else if let Some(label) = &self.label {
            proposal.label = firstline_core::notice::one_line(label, usize::MAX);
        }
        Ok(proposal)
    }

    fn may_add(&self, proposal: &Proposal) -> bool {
        self.yes && (self.with_details || proposal.details.is_empty())
    }

    /// How many were added, and how many were refused.
    async fn add_entries(
        &self,
        desk: &Arc<Desk>,
        entries: &[(Proposal, usize)],
        as_json: bool,
    ) -> Result<(usize, usize)> {
        let mut outcomes = vec![None; entries.len()];
        let mut chosen = Vec::new();
        for (at, (proposal, customers)) in entries.iter().enumerate() {
            if !as_json {
                preview(proposal, *customers)?;
            }
            if self.may_add(proposal) {
                chosen.push(at);
            } else if !self.yes && can_ask(as_json) && ask("Add this to answers.md?")? {
                // Saved at once, so that stopping halfway loses no yes.
                outcomes[at] = save(desk, vec![proposal.clone()]).await?.pop();
            }
        }
        if !chosen.is_empty() {
            let saved = save(
                desk,
                chosen.iter().map(|&at| entries[at].0.clone()).collect(),
            )
            .await?;
            for (at, outcome) in chosen.into_iter().zip(saved) {
                outcomes[at] = Some(outcome);
            }
        }
        for ((proposal, customers), outcome) in entries.iter().zip(&outcomes) {
            let added = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
            if let Some(Err(problem)) = outcome {
                term::error(format_args!(
                    "“{}” was not added: {problem}",
                    proposal.label
                ));
            }
            if as_json {
                let label = added.map_or(&proposal.label, |added| &added.label);
                let customers = (*customers > 0).then_some(customers);
                let more = json!({ "kind": "entry", "label": label, "customers": customers, "added": added.is_some() });
                term::json(&views::joined(json!(proposal), more))?;
            } else if let Some(Added { label, is_new }) = added {
                term::print(
                    cell(
                        if *is_new {
                            "Added"
                        } else {
                            "Added wordings to"
                        },
                        &GOOD,
                    )
                    .then(label),
                )?;
            }
        }
        let added = outcomes
            .iter()
            .flatten()
            .filter(|outcome| outcome.is_ok())
            .count();
        Ok((added, outcomes.iter().flatten().count() - added))
    }

    fn add_voice(&self, desk: &Desk, samples: &[Sample], as_json: bool) -> Result<usize> {
        let mut kept = 0;
        for sample in samples {
            if !as_json {
                term::fields([field("Voice", block(&sample.0, &PLAIN))])?;
                term::say("")?;
            }
            let wanted =
                self.yes || (can_ask(as_json) && ask("Keep this as an example of how you write?")?);
            if wanted {
                sample.save(desk)?;
                kept += 1;
            }
            if as_json {
                term::json(&json!({ "kind": "voice", "text": sample.0, "added": wanted }))?;
            }
        }
        if kept > 0 && !as_json {
            term::print(cell("Added", &GOOD).then(count(
                kept,
                "example to voice/",
                "examples to voice/",
            )))?;
        }
        Ok(kept)
    }
}

fn entry_called<'a>(answers: &'a Answers, typed: &str) -> Result<&'a Entry> {
    let label = typed.trim().to_lowercase();
    if let Some(entry) = answers
        .entries
        .iter()
        .find(|entry| entry.label.to_lowercase() == label)
    {
        return Ok(entry);
    }
    let near = nearest(
        typed,
        answers.entries.iter().map(|entry| entry.label.as_str()),
    );
    let fix = near.map_or("Give a heading of answers.md".into(), |it| {
        format!("Did you mean “{it}”?")
    });
    bail_usage!("no entry is called “{typed}”. {fix}")
}

async fn save(desk: &Arc<Desk>, proposals: Vec<Proposal>) -> Result<Vec<Result<Added, Phrase>>> {
    let (ledger, desk) = (run::ledger(desk).await?, desk.clone());
    ledger
        .write(move |_| learn::add_all(&desk, &proposals))
        .await
}

/// Only someone who sees the preview can say yes to it.
fn can_ask(as_json: bool) -> bool {
    !as_json && term::can_ask() && io::stdout().is_terminal()
}

fn ask(question: &str) -> Result<bool> {
    let yes = term::confirm(question)?;
    term::say("")?;
    Ok(yes)
}

fn preview(proposal: &Proposal, customers: usize) -> Result<()> {
    let mut fields = vec![
        field("Entry", cell(&proposal.label, &BOLD)),
        field("Questions", block(proposal.questions.join("\n"), &PLAIN)),
        field("Answer", block(&proposal.answer, &PLAIN)),
    ];
    fields.extend(
        (customers > 0).then(|| field("Given to", count(customers, "customer", "customers"))),
    );
    let details = proposal
        .details
        .iter()
        .map(|it| cell(it.kind.name().to_string(), &CAUTION).about(&it.text));
    fields.extend(details.map(|detail| (cell("Personal?", &CAUTION), detail)));
    term::fields(fields)?;
    term::say("")
}
