//! The daily summary: what waits for the owner, what was set aside, and what they decided.

use std::ops::Range;

use anyhow::Result;
use firstline_core::{
    Language, Notice, Phrase, Rules, Thread, Verdict,
    decide::Reason,
    figures::{FIGURES, Tally, Unit},
    notice::{
        Block, Heading,
        handover::{self, MOST_NAMED},
    },
    phrase, say,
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
        let language = rules.language;
        let (todo, decided) = (Todo::of(tx, &rules, &span)?, decided(tx, language, &span)?);
        if tally.count("received") + todo.waiting + todo.drafts == 0 && decided.is_empty() {
            return Ok(None);
        }
        let (from, until) = (rules.local_time(span.start), rules.local_time(span.end));
        let blocks = [
            vec![
                Block::Text(say!(
                    language,
                    "report-daily-span",
                    desk = &rules.name,
                    from = from,
                    until = until
                )),
                words::in_short(language, &tally),
            ],
            waiting(tx, &rules, todo.waiting)?,
            held(tx, &rules, &span, &tally)?,
            set_aside(tx, language, &span)?,
            decided,
            words::unannounced(language, &tally),
            words::advice(language, &todo),
            figures(language, &tally),
        ];
        let title = say!(
            language,
            "report-daily",
            received = tally.count("received"),
            waiting = todo.waiting
        );
        Ok(Some(words::notice(title, blocks.concat())))
    };
    ledger.read(summary).await
}

fn under(heading: String, mut blocks: Vec<Block>) -> Vec<Block> {
    if !blocks.is_empty() {
        blocks.insert(0, Block::Heading(heading));
    }
    blocks
}

fn and_more(language: Language, shown: usize, all: u64) -> Vec<Block> {
    match all.saturating_sub(shown as u64) {
        0 => Vec::new(),
        more => vec![
            Block::Divider,
            Block::Text(say!(language, "report-and-more", count = more)),
        ],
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
        say!(rules.language, "report-waiting"),
        handover::list(rules, all, count, tx.now),
    ))
}

/// The answers that were held back.
fn held(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>, tally: &Tally) -> Result<Vec<Block>> {
    let language = rules.language;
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
            handover::opening(language, &thread, ""),
            Block::they_wrote(language, &asked.message),
            Heading::Draft.quote(language, asked.reply.as_deref().unwrap_or_default()),
        ]);
    }
    if held.len() == MOST_DRAFTS as usize {
        blocks.extend(and_more(language, held.len(), tally.count("held")));
    }
    if !blocks.is_empty() {
        let count = blocks.iter().filter_map(Block::listed_thread).count();
        let how = say!(language, "report-ready", count = count)
            + " "
            + &say!(language, "report-checking-sends-nothing");
        blocks.insert(0, Block::Text(how));
    }
    Ok(under(say!(language, "report-held"), blocks))
}

fn set_aside(tx: &mut Tx, language: Language, span: &Range<Timestamp>) -> Result<Vec<Block>> {
    let (threads, count) = tx.set_aside(span, MOST_SET_ASIDE)?;
    let row = |thread: &Thread| {
        let kind = match thread.set_aside.map(|it| it.reason) {
            Some(Reason::Spam) => phrase!("report-spam"),
            Some(Reason::Pitch) => phrase!("report-pitch"),
            Some(Reason::Praise) => phrase!("report-praise"),
            _ => phrase!("report-automatic"),
        };
        labelled(language, kind, thread)
    };
    let rows = threads
        .iter()
        .map(row)
        .chain(and_more(language, threads.len(), count));
    Ok(under(say!(language, "report-set-aside"), rows.collect()))
}

/// The owner's verdicts, since one that simply worked had no receipt.
fn decided(tx: &mut Tx, language: Language, span: &Range<Timestamp>) -> Result<Vec<Block>> {
    let (verdicts, count) = tx.verdicts_in(span, MOST_VERDICTS)?;
    let mut rows = Vec::new();
    for (id, verdict) in &verdicts {
        let thread = tx.known_thread(*id)?;
        let what = match verdict {
            Verdict::Approve { .. } => phrase!("report-approved"),
            Verdict::Reject if thread.incident.is_some() => phrase!("report-dropped"),
            Verdict::Reject => phrase!("report-draft-dropped"),
            Verdict::Route { team } => phrase!("report-given-to", team = team),
            Verdict::Resume => phrase!("report-given-back"),
            Verdict::Done => phrase!("report-no-reply-needed"),
            Verdict::Spam => phrase!("report-marked-spam"),
            Verdict::Keep => phrase!("report-brought-back"),
            Verdict::Ack => phrase!("report-acknowledged"),
            Verdict::Silence { .. } => phrase!("report-silenced"),
            Verdict::Mark { right: true, .. } => phrase!("report-marked-right"),
            Verdict::Mark { .. } | Verdict::WrongAnswer { .. } => phrase!("report-marked-wrong"),
            _ => phrase!("report-replied"),
        };
        let row = labelled(language, what, &thread);
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows.extend(and_more(language, verdicts.len(), count));
    Ok(under(say!(language, "report-decided"), rows))
}

fn labelled(language: Language, label: Phrase, thread: &Thread) -> Block {
    let about = handover::in_short(language, thread, &thread.subject_in(language));
    Block::row(
        &format!("#{}", thread.id),
        &say!(language, "report-labelled", label = label, about = about),
    )
}

fn figures(language: Language, tally: &Tally) -> Vec<Block> {
    let shown = FIGURES
        .iter()
        .filter(|figure| figure.unit != Unit::Count && tally.count(figure.key) > 0);
    let rows = shown.map(|figure| {
        (
            figure.title.said_in(language),
            words::value(language, tally, figure),
        )
    });
    words::section(say!(language, "report-figures"), rows.collect(), None)
}
