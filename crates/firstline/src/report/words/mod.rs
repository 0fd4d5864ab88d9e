//! What summaries and reports say.

mod period;
mod todo;
mod values;

use firstline_core::{
    Language, Notice, Phrase,
    decide::{Action, Reason},
    figures::{Figure, Tally, VERSION},
    notice::Block,
    phrase, say,
};

pub use self::todo::source;
use self::todo::waiting;
pub(super) use self::{todo::advice, values::value};

/// The counts that a sentence and a chart tell, and the message with which the sentence says each.
const FATES: [(&str, &str); 10] = [
    ("answered", "report-fate-answered"),
    ("held", "report-fate-held"),
    ("unsent", "report-fate-unsent"),
    ("routed", "report-fate-routed"),
    ("repeats", "report-fate-repeats"),
    ("in_storms", "report-fate-in-storms"),
    ("handed_over", "report-fate-handed-over"),
    ("declined", "report-fate-declined"),
    ("ignored", "report-fate-ignored"),
    ("set_aside", "report-fate-set-aside"),
];

pub(super) fn notice(title: String, blocks: Vec<Block>) -> Notice {
    Notice {
        thread: None,
        urgent: false,
        is_alarm: false,
        title,
        blocks,
    }
}

pub(super) fn in_short(language: Language, tally: &Tally) -> Block {
    let (approved, wordless) = (tally.count("approved"), tally.count("wordless"));
    let fates = FATES.iter().filter_map(|&(key, id)| {
        let count = tally.count(key) - if key == "held" { approved } else { 0 };
        let fate = match key {
            "answered" if approved > 0 => {
                phrase!("report-fate-approved", count = count, approved = approved)
            }
            "handed_over" if wordless > 0 => {
                phrase!("report-fate-wordless", count = count, wordless = wordless)
            }
            _ => Phrase::new(id).with("count", count),
        };
        (count > 0).then(|| fate.said_in(language))
    });
    Block::Text(match tally.count("received") {
        0 => say!(language, "report-none-came"),
        count => say!(
            language,
            "report-came",
            count = count,
            fates = Vec::from_iter(fates).join(", ")
        ),
    })
}

fn handovers(language: Language, tally: &Tally) -> Vec<Block> {
    let reasons = tally
        .reasons()
        .into_iter()
        .filter(|(reason, _)| reason.action() == Action::Handover);
    let rows = reasons.map(|(reason, count)| {
        (
            say!(language, "report-messages", count = count),
            reason.why_for_the_owner(Action::Handover, language),
        )
    });
    section(
        say!(language, "report-why-handed-over"),
        rows.collect(),
        None,
    )
}

pub(super) fn unannounced(language: Language, tally: &Tally) -> Vec<Block> {
    let rows = tally.reasons().into_iter().filter_map(|(reason, count)| {
        let fate = match reason {
            Reason::Silenced => say!(language, "report-alerts-silenced"),
            Reason::Dropped => say!(language, "report-alerts-dropped"),
            _ => return None,
        };
        Some((fate, say!(language, "report-messages", count = count)))
    });
    section(say!(language, "report-unannounced"), rows.collect(), None)
}

fn definitions(language: Language, figures: &[&Figure]) -> Vec<Block> {
    let rows = figures
        .iter()
        .map(|it| (it.title.said_in(language), it.definition.said_in(language)));
    section(
        say!(language, "report-definitions", version = VERSION),
        rows.collect(),
        None,
    )
}

pub(super) fn section(
    title: String,
    rows: Vec<(String, String)>,
    note: Option<String>,
) -> Vec<Block> {
    if rows.is_empty() {
        return Vec::new();
    }
    let mut blocks = vec![Block::Heading(title), Block::Table(rows)];
    blocks.extend(note.map(Block::Text));
    blocks
}
