//! Which handovers are chased when nobody picks them up, and in what words.

use crate::{
    incident::Stage,
    notice::{Block, Heading, Notice, handover, one_line},
    rules::Rules,
    say,
    thread::{Status, Thread},
};

/// A mail tells of this many threads, and counts the rest.
pub const MOST_SHOWN: usize = 20;

/// On a desk that is not live, people work the inbox as they always did, so only what is urgent is chased.
pub fn is_owed(thread: &Thread, is_live: bool) -> bool {
    let Status::Waiting(wait) = thread.status else {
        return false;
    };
    // A team's incident has an escalation of its own.
    let is_taken = (thread.incident.as_ref()).is_some_and(|incident| {
        incident.stage != Stage::Triage || incident.progress.resolved_at.is_some()
    });
    let is_held = thread
        .draft
        .as_ref()
        .and_then(|draft| draft.hold)
        .is_some_and(|hold| hold.is_the_switch());
    // As a story mention is, which asks for nothing.
    let is_gesture = wait.wordless && thread.channel.chat().is_some();
    !is_taken && (wait.urgent || (is_live && !is_held && !is_gesture))
}

/// `shown` are the first of `count` threads, each with the sender's last words.
pub fn notice(rules: &Rules, shown: &[(Thread, String)], count: usize, to_backup: bool) -> Notice {
    let language = rules.language;
    let (headline, opening) = if to_backup {
        (
            say!(language, "mail-nobody-picked-up"),
            say!(language, "mail-you-are-the-backup"),
        )
    } else {
        (
            say!(language, "mail-not-picked-up"),
            say!(language, "mail-nobody-answered"),
        )
    };
    let mut notice = Notice::alarm(&handover::title_of_many(rules, &headline, count), &opening);
    notice.is_alarm = false;
    for (thread, words) in shown {
        let Status::Waiting(wait) = thread.status else {
            continue;
        };
        notice.urgent |= wait.urgent;
        let number = match wait.urgent {
            true => say!(language, "mail-urgent-number", thread = thread.id),
            false => thread.id.to_string(),
        };
        let rows = [
            (say!(language, "mail-thread"), number),
            (
                Heading::From.said_in(language),
                thread.person.shown_in(language),
            ),
            (
                Heading::Subject.said_in(language),
                thread.subject_in(language),
            ),
            (
                say!(language, "mail-waiting-since"),
                rules.local_time(wait.since),
            ),
            (Heading::TheyWrote.said_in(language), one_line(words, 400)),
        ];
        let filled = rows.into_iter().filter(|(_, value)| !value.is_empty());
        notice.blocks.push(Block::Table(filled.collect()));
    }
    if count > shown.len() {
        notice.blocks.push(Block::Text(say!(
            language,
            "mail-and-more",
            count = count - shown.len()
        )));
    }
    let how = say!(language, "mail-answer-in-the-inbox");
    notice.blocks.push(Block::Text(how));
    notice
}
