//! The daily summary: what waits for the owner, what was set aside, and what they decided.

use std::ops::Range;

use anyhow::Result;
use firstline_core::{
    Language, Notice, Rules, Thread, Verdict,
    decide::Reason,
    figures::{FIGURES, Tally, Unit},
    notice::{
        Block, counted,
        handover::{self, MOST_NAMED},
    },
    thread::Status,
};
use jiff::Timestamp;

use super::{Todo, tally, words};
use crate::{
    desk::Desk,
    store::{Ledger, Tx},
};

const MOST_RANKED: u32 = 5000;
const MOST_DRAFTS: u32 = 100;
const MOST_SET_ASIDE: u32 = 100;
const MOST_VERDICTS: u32 = 100;

/// The summary of `span`, or `None` if nothing happened and nothing waits.
pub async fn daily_summary(
    desk: &Desk,
    ledger: &Ledger,
    span: Range<Timestamp>,
) -> Result<Option<Notice>> {
    let (tally, rules) = (tally(ledger, &span, Vec::new()).await?, desk.rules.clone());
    let summary = move |tx: &mut Tx| {
        let (todo, decided) = (Todo::of(tx, &rules, &span)?, decided(tx, &span)?);
        if tally.count("received") + todo.waiting + todo.drafts == 0 && decided.is_empty() {
            return Ok(None);
        }
        let (from, until) = (rules.local_time(span.start), rules.local_time(span.end));
        let blocks = [
            vec![
                Block::Text(format!("{}, from {from} to {until}.", rules.name)),
                words::in_short(&tally),
            ],
            waiting(tx, &rules, todo.waiting)?,
            held(tx, &rules, &span, &tally)?,
            set_aside(tx, &span)?,
            decided,
            words::unannounced(&tally),
            words::advice(&todo),
            figures(&tally),
        ];
        let title = format!(
            "Daily summary: {} received, {} waiting for you",
            tally.count("received"),
            todo.waiting
        );
        Ok(Some(words::notice(title, blocks.concat())))
    };
    ledger.read(summary).await
}

fn under(heading: &str, mut blocks: Vec<Block>) -> Vec<Block> {
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(heading.into()));
    }
    blocks
}

fn and_more(shown: usize, all: u64) -> Vec<Block> {
    match all.saturating_sub(shown as u64) {
        0 => Vec::new(),
        more => vec![Block::Divider, Block::Text(format!("And {more} more."))],
    }
}

fn waiting(tx: &mut Tx, rules: &Rules, count: u64) -> Result<Vec<Block>> {
    let (mut threads, count) = (tx.longest_waiting(MOST_RANKED)?, count.try_into()?);
    threads.sort_by_cached_key(|thread| handover::rank(thread, count));
    threads.truncate(MOST_NAMED);
    let all = threads
        .into_iter()
        .map(|thread| tx.news_of_waiting(rules.language, thread));
    let all = all.collect::<Result<_>>()?;
    Ok(under(
        "Waiting for you",
        handover::list(rules, all, count, tx.now),
    ))
}

/// The answers that were held back.
fn held(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>, tally: &Tally) -> Result<Vec<Block>> {
    let (mut blocks, held) = (Vec::new(), tx.held_answers(span, MOST_DRAFTS)?);
    for asked in &held {
        let thread = tx.known_thread(asked.thread)?;
        let draft = thread
            .open_draft(&rules.limits, tx.now)
            .map(|it| &it.reply.text);
        if matches!(thread.status, Status::Waiting(_)) && draft == asked.reply.as_ref() {
            continue;
        }
        blocks.extend([
            handover::opening(rules.language, &thread, ""),
            Block::they_wrote(rules.language, &asked.message),
            Block::quote("Draft", asked.reply.as_deref().unwrap_or_default()),
        ]);
    }
    if held.len() == MOST_DRAFTS as usize {
        blocks.extend(and_more(held.len(), tally.count("held")));
    }
    if !blocks.is_empty() {
        let ready = counted(
            blocks.iter().filter_map(Block::listed_thread).count(),
            "reply is",
            "replies are",
        );
        let how =
            format!("{ready} ready for you to check. To say whether one is right sends nothing.");
        blocks.insert(0, Block::Text(how));
    }
    Ok(under("What the assistant would have said", blocks))
}

fn set_aside(tx: &mut Tx, span: &Range<Timestamp>) -> Result<Vec<Block>> {
    let (threads, count) = tx.set_aside(span, MOST_SET_ASIDE)?;
    let row = |thread: &Thread| {
        let kind = match thread.set_aside.map(|it| it.reason) {
            Some(Reason::Spam) => "Spam",
            Some(Reason::Pitch) => "Sales pitch",
            Some(Reason::Praise) => "Praise",
            _ => "Automatic",
        };
        labelled(kind, thread)
    };
    let rows = threads
        .iter()
        .map(row)
        .chain(and_more(threads.len(), count));
    Ok(under("Noise and automatic mail, set aside", rows.collect()))
}

/// The owner's verdicts, since one that simply worked had no receipt.
fn decided(tx: &mut Tx, span: &Range<Timestamp>) -> Result<Vec<Block>> {
    let (verdicts, count) = tx.verdicts_in(span, MOST_VERDICTS)?;
    let mut rows = Vec::new();
    for (id, verdict) in &verdicts {
        let thread = tx.known_thread(*id)?;
        let what = match verdict {
            Verdict::Approve { .. } => "Approved".into(),
            Verdict::Reject if thread.incident.is_some() => "Dropped".into(),
            Verdict::Reject => "Draft dropped".into(),
            Verdict::Route { team } => format!("Given to {team}"),
            Verdict::Resume => "Given back to the assistant".into(),
            Verdict::Done => "No reply needed".into(),
            Verdict::Spam => "Marked as spam".into(),
            Verdict::Keep => "Brought back".into(),
            Verdict::Ack => "Acknowledged".into(),
            Verdict::Silence { .. } => "Silenced".into(),
            Verdict::WrongAnswer { .. } => "Marked wrong".into(),
            Verdict::Mark { right, .. } => {
                format!("Marked {}", if *right { "right" } else { "wrong" })
            }
            _ => "Replied".into(),
        };
        let row = labelled(&what, &thread);
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows.extend(and_more(verdicts.len(), count));
    Ok(under("What you decided", rows))
}

fn labelled(label: &str, thread: &Thread) -> Block {
    let about = handover::in_short(Language::ENGLISH, thread, &thread.subject);
    Block::row(&format!("#{}", thread.id), &format!("{label}: {about}"))
}

fn figures(tally: &Tally) -> Vec<Block> {
    let shown = FIGURES
        .iter()
        .filter(|figure| figure.unit != Unit::Count && tally.count(figure.key) > 0);
    let rows = shown.map(|figure| (figure.title.into(), words::value(tally, figure)));
    words::section("Figures", rows.collect(), None)
}
