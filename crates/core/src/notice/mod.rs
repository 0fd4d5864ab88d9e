//! What a desk tells its own people, apart from how any destination shows it.

pub mod buttons;
pub mod handover;
mod heading;
mod inert;
pub mod jira;
pub mod mail;
pub mod markdown;
pub mod offer;
pub mod plain;
pub mod slack;
pub mod teams;
mod translated;
pub mod trusted;

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub use self::heading::Heading;
use crate::id::ThreadId;

/// Longer quotes are cut, so that a huge message cannot make the notice undeliverable.
const MAX_QUOTE_CHARS: usize = 20_000;
/// Stands for what was cut, in every language.
const CUT: &str = "[…]";

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notice {
    pub thread: Option<ThreadId>,
    pub urgent: bool,
    /// About a fault of the desk itself, so its operator gets it if it has one.
    pub is_alarm: bool,
    pub title: String,
    pub blocks: Vec<Block>,
}

/// Only `Text`, `Link` and headings are wholly our own words. A renderer keeps everything else inert.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Text(String),
    Heading(String),
    /// Names and one-line values.
    Table(Vec<(String, String)>),
    /// A table of our own words, with a bar for each row and perhaps one to compare it with.
    Chart {
        rows: Vec<(String, String)>,
        bars: Vec<(u64, Option<u64>)>,
    },
    Quote {
        heading: String,
        text: String,
    },
    Link {
        label: String,
        url: String,
    },
    Divider,
}

impl Notice {
    /// About the desk itself rather than a thread.
    pub fn alarm(title: &str, detail: &str) -> Self {
        Self {
            thread: None,
            urgent: false,
            is_alarm: true,
            title: title.into(),
            blocks: vec![Block::Text(detail.into())],
        }
    }
}

impl Block {
    /// A table of one row.
    pub fn row(name: &str, value: &str) -> Self {
        Self::Table(vec![(name.into(), one_line(value, 1000))])
    }

    /// Whether a quote of `text` is not cut.
    pub fn holds_whole(text: &str) -> bool {
        text.chars().nth(MAX_QUOTE_CHARS).is_none()
    }

    pub fn quote(heading: impl Into<String>, text: &str) -> Self {
        let text = match text.char_indices().nth(MAX_QUOTE_CHARS) {
            Some((end, _)) => format!("{}\n{CUT}", &text[..end]),
            None => text.into(),
        };
        Self::Quote {
            heading: heading.into(),
            text,
        }
    }
}

/// A number with its noun, as in "1 mail" and "2 mails".
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, one: &str, many: &str) -> String {
    format!("{count} {}", if count == N::from(1) { one } else { many })
}

/// A stranger's text as one line of at most `max_chars`, without control or direction codes.
pub fn one_line(text: &str, max_chars: usize) -> String {
    let words = text
        .split(|c: char| c.is_whitespace() || is_invisible_code(c))
        .filter(|word| !word.is_empty());
    let mut chars = words
        .flat_map(|word| std::iter::once(' ').chain(word.chars()))
        .skip(1);
    let mut line: String = chars.by_ref().take(max_chars).collect();
    if chars.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// A stranger's text, split wherever any program might break a line, without control or direction codes.
pub fn lines(text: &str) -> impl Iterator<Item = String> {
    let lines = text
        .lines()
        .flat_map(|line| line.split(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}']));
    lines.map(|line| line.replace(|c| c != '\t' && is_invisible_code(c), ""))
}

/// Characters that can move a cursor or reorder what is shown.
pub fn is_invisible_code(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
