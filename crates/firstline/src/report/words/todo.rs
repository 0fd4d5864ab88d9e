//! The sections that ask something of the owner.

use firstline_core::{
    Language, Rules, Thread,
    notice::{Block, one_line},
    say,
    thread::Status,
};

use super::section;
use crate::{report::Todo, store::figures::Fallbacks};

const QUESTION_CHARS: usize = 160;

pub(super) fn waiting(rules: &Rules, todo: &Todo) -> Vec<Block> {
    let language = rules.language;
    let row = |thread: &Thread| {
        let Status::Waiting(wait) = thread.status else {
            return None;
        };
        let name = match wait.urgent {
            true => say!(language, "report-urgent", thread = thread.id),
            false => format!("#{}", thread.id),
        };
        let (who, subject) = (
            one_line(&thread.person.to_string(), 80),
            one_line(&thread.subject_in(language), 80),
        );
        let about = if subject.is_empty() {
            who
        } else {
            say!(
                language,
                "report-who-and-subject",
                who = who,
                subject = subject
            )
        };
        Some((
            name,
            say!(
                language,
                "report-since",
                about = about,
                time = rules.local_time(wait.since)
            ),
        ))
    };
    let rows: Vec<_> = todo.first_waiting.iter().filter_map(row).collect();
    let more = todo.waiting.saturating_sub(rows.len() as u64);
    let mut blocks = section(
        say!(language, "report-still-waiting"),
        rows,
        (more > 0).then(|| say!(language, "report-and-more", count = more)),
    );

    if todo.drafts > 0 {
        blocks.push(Block::Text(say!(
            language,
            "report-ready",
            count = todo.drafts
        )));
    }
    blocks
}

pub(in crate::report) fn advice(language: Language, todo: &Todo) -> Vec<Block> {
    let times = |count: u64| say!(language, "report-times", count = count);
    let gaps = todo.gaps.iter().map(|gap| {
        (
            times(gap.count as u64),
            one_line(&gap.question, QUESTION_CHARS),
        )
    });
    let fallbacks = todo
        .fallbacks
        .iter()
        .map(|group| (times(group.count), source(language, group)));
    let fix = say!(language, "report-fallbacks-advice");
    let mut blocks = section(say!(language, "report-gaps"), gaps.collect(), None);
    blocks.extend(section(
        say!(language, "report-fallbacks"),
        fallbacks.collect(),
        Some(fix),
    ));
    blocks
}

pub fn source(language: Language, group: &Fallbacks) -> String {
    match group.sender.as_ref().zip(group.title.as_ref()) {
        Some((sender, title)) => format!(
            "{sender}: {} (#{})",
            one_line(title, QUESTION_CHARS),
            group.thread
        ),
        None => say!(language, "report-erased-sender", thread = group.thread),
    }
}
