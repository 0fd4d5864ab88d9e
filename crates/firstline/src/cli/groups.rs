//! One answer for many: `groups`, and `reply` with several threads. Only `groups send` sends anything.

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};
use firstline_core::{GroupId, Language, ThreadId, group::List, notice::counted, notice::one_line};
use serde_json::json;

use super::{
    run,
    term::{self, BOLD, CAUTION, GOOD, PLAIN, block, cell, field},
    thread_id, verdict,
};
use crate::{
    desk::Desk,
    engine::{
        Engine,
        apply::groups::{self, Row},
    },
    learn,
    store::{Ledger, Tx, groups::SavedList},
};

#[derive(Debug, Args)]
pub struct Groups {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Debug, Subcommand)]
enum Action {
    /// Show who of a list would get new words. Sends nothing
    Write {
        /// The list's number, as `groups` gives it
        list: GroupId,
        /// What to send [default: standard input]
        text: Option<String>,
    },
    /// Send the words to a list that you were shown
    Send {
        /// The list's number
        list: GroupId,
        /// Also tick these of its threads
        #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = thread_id)]
        with: Vec<ThreadId>,
        /// Untick these
        #[arg(long, value_name = "ID", value_delimiter = ',', value_parser = thread_id)]
        without: Vec<ThreadId>,
    },
}

impl Groups {
    pub async fn run(self, desk: &Desk, as_json: bool) -> Result<()> {
        match self.action {
            None => overview(desk, as_json).await,
            Some(Action::Write { list, text }) => {
                let next = move |tx: &mut Tx| {
                    let saved = known(tx, list)?;
                    groups::next_list(tx, &saved)
                };
                let list = run::ledger(desk).await?.read(next).await?;
                propose(desk, list, text, as_json).await
            }
            Some(Action::Send {
                list,
                with,
                without,
            }) => send(desk, list, with, without, as_json).await,
        }
    }
}

pub async fn reply(
    desk: &Desk,
    threads: Vec<ThreadId>,
    text: Option<String>,
    as_json: bool,
) -> Result<()> {
    propose(desk, List::of(threads), text, as_json).await
}

/// How to correct the answer that `thread` was given, if it is marked wrong and others were given it too.
pub async fn correction_hint(ledger: &Ledger, thread: ThreadId) -> Result<Option<String>> {
    let mut recent = ledger.read(groups::recent).await?.into_iter();
    let offer = recent.find(|it| it.words.is_none() && it.threads.contains(&thread));
    Ok(offer.map(|it| {
        format!(
            "\nOthers were given it too. `firstline groups write {} TEXT` corrects it for all.",
            it.id
        )
    }))
}

fn known(tx: &mut Tx, id: GroupId) -> Result<SavedList> {
    tx.group(id)?
        .with_context(|| format!("there is no list {id}; `firstline groups` has them"))
}

fn numbers(threads: &[ThreadId]) -> String {
    Vec::from_iter(threads.iter().map(ThreadId::to_string)).join(",")
}

async fn overview(desk: &Desk, as_json: bool) -> Result<()> {
    let rules = desk.rules.clone();
    let find = move |tx: &mut Tx| Ok((learn::groups::waiting(tx, &rules)?, groups::recent(tx)?));
    let (waiting, recent) = run::ledger(desk).await?.read(find).await?;
    if as_json {
        return term::json(&json!({ "waiting": waiting, "recent": recent }));
    }
    if waiting.is_empty() && recent.is_empty() {
        return term::say("No two people wait for the same thing.");
    }
    for group in waiting {
        term::print(cell(
            format_args!("{} wait for the same thing", people(group.people)),
            &BOLD,
        ))?;
        let answer = format!("firstline reply {} TEXT", numbers(&group.threads));
        term::fields([
            field("Such as", cell(&group.example, &PLAIN)),
            field("To answer", answer),
        ])?;
        term::say("")?;
    }
    for group in recent {
        let (count, at) = (people(group.threads.len()), desk.rules.local_time(group.at));
        let heading = match group.words {
            Some(_) => format!("You wrote to {} on {at}", people(group.written_to)),
            None => format!("{count} were given an answer that you marked wrong on {at}"),
        };
        term::print(cell(heading, &BOLD))?;
        let words = group
            .words
            .map(|it| field("You wrote", cell(one_line(&it, 200), &PLAIN)));
        let write = field(
            "To write",
            format!("firstline groups write {} TEXT", group.id),
        );
        term::fields(words.into_iter().chain([write]))?;
        term::say("")?;
    }
    Ok(())
}

/// Prints who would get the words, and keeps that list for `groups send`.
async fn propose(desk: &Desk, mut list: List, text: Option<String>, as_json: bool) -> Result<()> {
    let words = verdict::words(text)?;
    list.words = Some(words.clone());
    let show = move |tx: &mut Tx| {
        let rows = groups::show(tx, &mut list)?;
        let words = list.words.as_deref().unwrap_or_default();
        Ok(
            match groups::unfit(words, rows.iter().map(|row| &*row.account)) {
                Some(unfit) => Err(unfit),
                None => Ok((tx.add_group(&list, None)?, rows)),
            },
        )
    };
    let (id, rows) = run::ledger(desk)
        .await?
        .write(show)
        .await?
        .context("nothing was sent")?;
    if as_json {
        let member = |row: &Row| {
            json!({
                "id": row.thread, "from": row.who, "text": row.words(Language::ENGLISH), "ticked": row.is_ticked,
                "caution": row.caution, "left_out": row.left_out,
            })
        };
        let members = Vec::from_iter(rows.iter().map(member));
        return term::json(&json!({ "list": id, "reply": words, "members": members }));
    }
    for row in &rows {
        let tick = if row.is_ticked { "[x]" } else { "[ ]" };
        term::print(cell(
            format_args!("{tick} #{} {}", row.thread, row.who),
            &BOLD,
        ))?;
        let mut fields = vec![match row.left_out {
            Some(why) => field("Left out", cell(why, &CAUTION)),
            None => field("They wrote", block(row.words(Language::ENGLISH), &PLAIN)),
        }];
        let caution = row.caution.filter(|_| row.left_out.is_none());
        fields.extend(caution.map(|why| field("Unticked", cell(why, &CAUTION))));
        term::fields(fields)?;
    }
    term::say("")?;
    term::print(block(&words, &GOOD))?;
    term::say(format_args!(
        "\nNothing has been sent. `firstline groups send {id}` sends this to {}. `--with ID` and `--without ID` change the ticks.",
        people(groups::people_in(&rows))
    ))
}

async fn send(
    desk: &Desk,
    id: GroupId,
    with: Vec<ThreadId>,
    without: Vec<ThreadId>,
    as_json: bool,
) -> Result<()> {
    let saved = run::ledger(desk)
        .await?
        .read(move |tx| known(tx, id))
        .await?;
    if let Some(thread) = saved.list.ticked().next() {
        verdict::catch_up(desk, thread).await?;
    }
    let rules = desk.rules.clone();
    let confirm = move |tx: &mut Tx| {
        let mut list = known(tx, id)?.list;
        let was_sent = list.sent.is_some();
        let ticks = list.ticked().chain(with).filter(|it| !without.contains(it));
        let ticks = Vec::from_iter(ticks);
        if !list.tick_only(&ticks) {
            return Ok(Err(
                "--with names a thread that the list did not offer".into()
            ));
        }
        Ok(match groups::send(tx, &rules, id, list)? {
            Err(unfit) => Err(unfit.to_string()),
            Ok(saved) => {
                let sent = saved.list.sent.unwrap_or_default();
                Ok((groups::left_out(tx, &sent)?, sent, was_sent))
            }
        })
    };
    let (left_out, sent, was_sent) = match run::ledger(desk).await?.write(confirm).await? {
        Ok(done) => done,
        Err(why) => bail!("nothing was sent, because {why}"),
    };
    let engine = Engine::open(std::slice::from_ref(&desk.home.dir), run::stoppable()?).await;
    let engine = engine.context("the copies are queued for the next `firstline run`")?;
    for &thread in &sent.copies {
        let summary = term::waiting("Sending", engine.finish_thread(thread)).await?;
        let problems = summary.problems.join("; ");
        ensure!(
            problems.is_empty(),
            "not every copy has left yet, and `firstline run` goes on trying: {problems}"
        );
    }
    let copies = sent.copies.clone();
    let lost = run::ledger(desk)
        .await?
        .read(move |tx| tx.without_their_copy(&copies))
        .await?;
    if as_json {
        term::json(&json!({
            "list": id, "copies": sent.copies, "doubles": sent.doubles, "left_out": sent.left_out, "not_sent": lost,
        }))?;
    } else {
        for (thread, who, why) in left_out {
            term::print(cell(
                format_args!("Left out: #{thread} {who}, because {why}."),
                &CAUTION,
            ))?;
        }
        let done = if was_sent {
            "It was already sent"
        } else {
            "Sent"
        };
        term::say(format_args!(
            "{done} to {}.",
            people(sent.copies.len() - lost.len())
        ))?;
    }
    ensure!(
        lost.is_empty(),
        "no copy is known to have left in {}. See `firstline show ID`",
        numbers(&lost)
    );
    Ok(())
}

fn people(count: usize) -> String {
    counted(count, "person", "people")
}
