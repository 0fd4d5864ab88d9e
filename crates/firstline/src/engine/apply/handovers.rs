//! A handover's way to the owner: in a mail of its own, or in a digest. `firstline_core::pace` says which, and when.

use std::collections::BTreeMap;

use anyhow::Result;
use firstline_core::{
    EventId, Language, Notice, OutboxId, Rules, Thread, ThreadId,
    notice::{
        Block, Heading,
        handover::{self, MOST_MESSAGES, MOST_NAMED, News},
    },
    pace::Haste,
    rules::SendTo,
    say,
    thread::Status,
};

use crate::store::{DigestKind, Part, Tx};

/// A reminder of chats looks at so many threads that wait.
const MOST_LOOKED_AT: u32 = 2000;

pub fn queue(
    tx: &mut Tx,
    rules: &Rules,
    thread: &Thread,
    cause: EventId,
    news: Notice,
    haste: Haste,
) -> Result<()> {
    let (is_pressing, now) = (haste != Haste::Routine, tx.now);
    if let Some(due_at) = tx.pace()?.digest_due(rules, thread, haste, now) {
        let kind = if is_pressing {
            DigestKind::Pressing
        } else {
            DigestKind::Routine
        };
        return tx.add_part(kind, cause, &news, due_at);
    }
    if is_pressing {
        tx.change_pace(|pace| pace.note_mail(true, now))?;
    }
    let Notice { blocks, .. } = news;
    let blocks = News {
        thread: thread.clone(),
        blocks,
        until: EventId::MAX,
    }
    .with_draft(rules, now);
    tx.add_notice(Some(cause), &Notice { blocks, ..news })
}

/// Queues a mail for all parts of a kind that wait. Its words are written as it leaves, by [`write_digest`].
pub fn gather(tx: &mut Tx, language: Language, kind: DigestKind) -> Result<()> {
    let parts = tx.waiting_parts(kind)?;
    let threads = in_order(tx, parts)?;
    // No pressing news is only counted, so a flood of it takes several mails.
    let per_mail = if kind == DigestKind::Pressing {
        MOST_NAMED
    } else {
        usize::MAX
    };
    for threads in threads.chunks(per_mail) {
        let parts = threads.concat();
        let mut lead = tx.outbox_item::<Notice>(parts[0].id)?.content;
        for part in threads[0].iter().filter(|_| kind == DigestKind::Pressing) {
            if !lead.urgent {
                lead = tx.outbox_item(part.id)?.content;
            }
        }
        let cause = parts
            .last()
            .map(|last| last.cause)
            .filter(|_| threads.len() == 1);
        if cause.is_none() {
            let headline = lead
                .title
                .split(": ")
                .next()
                .filter(|_| kind != DigestKind::Routine);
            (lead.thread, lead.title) = (
                None,
                headline.map_or_else(|| Heading::NeedsAPerson.said_in(language), String::from),
            );
        }
        let id = tx.queue_notice(
            cause,
            &Notice {
                blocks: Vec::new(),
                ..lead
            },
        )?;
        tx.mark_as_digest(id)?;
        for part in parts {
            tx.carry_part(part.id, id)?;
        }
    }
    Ok(())
}

/// The parts of each thread, with the threads in the order in which a mail shows them.
fn in_order(tx: &mut Tx, parts: Vec<Part>) -> Result<Vec<Vec<Part>>> {
    let mut by_thread = BTreeMap::<ThreadId, Vec<Part>>::new();
    for part in parts {
        by_thread.entry(part.thread).or_default().push(part);
    }
    let (count, mut ranked) = (by_thread.len(), BTreeMap::new());
    for (thread, parts) in by_thread {
        ranked.insert(handover::rank(&tx.known_thread(thread)?, count), parts);
    }
    Ok(ranked.into_values().collect())
}

/// What the digest in row `id` is to say now, or `None` if all its threads have been dealt with.
pub fn write_digest(
    tx: &mut Tx,
    rules: &Rules,
    id: OutboxId,
    digest: &Notice,
) -> Result<Option<Notice>> {
    let parts = tx.carried_parts(id)?;
    let threads = in_order(tx, parts)?;
    let all = threads
        .iter()
        .take(MOST_NAMED)
        .map(|parts| news_in(tx, rules.language, parts));
    let all = all.collect::<Result<Vec<_>>>()?;
    Ok((!all.is_empty()).then(|| handover::digest(rules, digest, all, threads.len(), tx.now)))
}

/// The news in the parts of one thread. Of a long run, the first and the latest are shown.
fn news_in(tx: &mut Tx, language: Language, parts: &[Part]) -> Result<News> {
    let left_out = parts.len().saturating_sub(MOST_MESSAGES);
    let mut stories = Vec::new();
    for part in parts[..1].iter().chain(&parts[1 + left_out..]) {
        stories.push(tx.outbox_item::<Notice>(part.id)?.content.blocks);
    }
    if left_out > 0 {
        stories.insert(
            1,
            vec![Block::Text(say!(
                language,
                "mail-more-in-between",
                count = left_out
            ))],
        );
    }
    Ok(News {
        thread: tx.known_thread(parts[0].thread)?,
        blocks: stories.join(&Block::Divider),
        until: parts
            .iter()
            .map(|part| part.cause)
            .max()
            .unwrap_or_default(),
    })
}

/// Spares the owner a digest of the handovers that the summary in row `id` quotes.
pub fn leave_to_summary(tx: &mut Tx, id: OutboxId, summary: &Notice) -> Result<()> {
    let listed = summary.threads();
    for part in tx.waiting_parts(DigestKind::Routine)? {
        if !listed.contains(&part.thread) {
            continue;
        }
        let news = tx.outbox_item::<Notice>(part.id)?.content;
        let mut quotes = news.blocks.iter().filter(|block| block.quoted().is_some());
        let told = summary.about(part.thread);
        if Heading::NeedsAPerson.opens(&news.title)
            && told.len() > 1
            && quotes.all(|quote| told.contains(quote))
        {
            tx.carry_part(part.id, id)?;
        }
    }
    Ok(())
}

/// Queues one reminder of these threads, which still wait.
pub fn remind(tx: &mut Tx, language: Language, threads: Vec<Thread>, urgent: bool) -> Result<()> {
    let now = tx.now;
    for thread in threads {
        let (id, title) = (
            thread.id,
            handover::title(language, &say!(language, "mail-not-picked-up"), &thread),
        );
        let News { blocks, until, .. } = tx.news_of_waiting(language, thread)?;
        let news = Notice {
            thread: Some(id),
            urgent,
            is_alarm: false,
            title,
            blocks,
        };
        tx.add_part(DigestKind::Reminder, until, &news, now)?;
    }
    if !urgent {
        tx.change_pace(|pace| pace.note_reminder(false, now))?;
    }
    gather(tx, language, DigestKind::Reminder)
}

/// Reminds the owner of all chats that can still be answered, unless the day has had its reminder.
pub fn remind_of_chats(tx: &mut Tx, rules: &Rules) -> Result<()> {
    let now = tx.now;
    if !tx.pace()?.may_remind(false, now) || !is_live(tx, rules)? {
        return Ok(());
    }
    let mut chats = tx.waiting(MOST_LOOKED_AT)?;
    chats.retain(|thread| {
        let is_routine = matches!(thread.status, Status::Waiting(wait) if !wait.urgent);
        is_routine && thread.closes_at().is_some_and(|closes| closes > now)
    });
    if chats.is_empty() {
        Ok(())
    } else {
        remind(tx, rules.language, chats, false)
    }
}

pub fn is_live(tx: &mut Tx, rules: &Rules) -> Result<bool> {
    Ok(rules.send_to != SendTo::Nobody && tx.paused()?.is_none())
}
