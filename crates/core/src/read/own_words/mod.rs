//! A mail's text to the sender's own words.
//!
//! Invariant: a line goes only when it is recognised as a quote, a signature or a footer. In doubt it stays.

mod attribution;
mod footer;
mod opening;
mod signature;
mod voice;

use std::collections::HashSet;

use super::content::trimmed;
use super::gateway::resembles_a_warning;
use super::phrases::fold;
use super::subject::{self, Prefix};
use crate::{
    command::{Command, Vocabulary, Word},
    group::GroupCommand,
};
pub use attribution::{has_time, has_year};
use opening::Opening;
pub use voice::{asks, inquires, is_address, is_personal, is_spoken, without_addresses};

/// Signatures and footers are sought only this far from the end.
const TAIL_LINES: usize = 100;
const TAIL_BYTES: usize = 16 * 1024;
/// More than any notice with an answer above it.
const LONGEST_DICTATION: usize = 4 << 20;

/// What kind of mail the text came in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MailKind {
    Fresh,
    Reply,
    Forward,
    /// A contact form's fields look like headers and signatures, and all of them are the visitor's.
    Form,
}

impl MailKind {
    pub fn of(subject: &str, cites_ids: bool, body: &str) -> Self {
        match subject::prefix(subject) {
            Some(Prefix::Forward) => Self::Forward,
            // "VS:" answers in Finnish, but forwards in Danish and Norwegian.
            Some(Prefix::Reply) if subject.starts_with("VS") && body.contains("Fra:") => {
                Self::Forward
            }
            Some(Prefix::Reply) => Self::Reply,
            None if cites_ids => Self::Reply,
            None => Self::Fresh,
        }
    }
}

pub fn of(text: &str, setting: MailKind) -> String {
    of_pieces(text, &[], setting)
}

/// The own words of a text that was put together from several parts. A quote ends where the next piece `starts`.
pub fn of_pieces(text: &str, starts: &[usize], setting: MailKind) -> String {
    if setting == MailKind::Form {
        return text.trim().into();
    }
    // No more is kept than there is, but for a last line end.
    let room = String::with_capacity(text.len() + 2);
    let mut own = Own {
        text: room,
        setting,
        introduced: false,
        below_quotes: None,
        cached_tail: None,
    };
    let passed_on = own.take_from(text, starts);
    let unchanged = own
        .cached_tail
        .take()
        .filter(|cached_tail| cached_tail.length == own.text.len());
    let (start, tail) = unchanged.map_or_else(
        || own.tail(),
        |cached_tail| (cached_tail.start, cached_tail.tail),
    );
    let mut words = own.text;
    words.replace_range(start.., &tail);
    if !passed_on.trim().is_empty() {
        words.extend(["\n\n", passed_on]);
    }
    words.shrink_to_fit();
    trimmed(words)
}

/// What an owner wrote under `reply`.
#[derive(Debug, Clone)]
pub struct Dictated {
    pub words: String,
    /// The lines that were taken for a signature.
    pub left_out: String,
}

/// The words under a first line of `reply`, if they all stand above the quote. These go to a customer, so
/// here the rule is reversed: in doubt, there are none.
pub fn dictated(text: &str) -> Option<Dictated> {
    let text = Some(text).filter(|text| text.len() <= LONGEST_DICTATION)?;
    // Which languages count is known only once the notice has been looked up.
    let vocabulary = Vocabulary::of_every_language();
    let under = GroupCommand::words_in(text, vocabulary).or_else(|| {
        let (commands, under) = Command::split(text, vocabulary);
        (commands.last()?.word == Word::Reply).then_some(under)
    })?;
    let (mut above, mut rest) = (String::new(), under);
    while !rest.is_empty() && !is_quoted(split_line(rest).0) {
        if let Some((_, span)) = opening::at(rest, MailKind::Reply) {
            above.push_str(&rest[..span.start]);
            break;
        }
        let (line, after) = split_line(rest);
        above.extend([line, "\n"]);
        rest = after;
    }
    let [words, all] = [&above, under].map(|text| {
        let own = of(text, MailKind::Reply);
        own.lines()
            .take_while(|line| line.trim() != "--")
            .collect::<Vec<_>>()
            .join("\n")
            .trim()
            .to_owned()
    });
    let sent: HashSet<_> = words.lines().map(str::trim).chain(["", "--"]).collect();
    // What stands under the standard mark of a signature, or names a phone, is surely no part of the reply.
    let doubtful = without_device_line(&above)
        .lines()
        .take_while(|line| *line != "-- ");
    let left_out = Vec::from_iter(doubtful.filter(|line| !sent.contains(line.trim()))).join("\n");
    (words == all).then_some(Dictated { words, left_out })
}

/// `text` without a last line such as "Sent from my iPhone".
pub fn without_device_line(text: &str) -> &str {
    match text.trim().rsplit_once('\n') {
        Some((above, last)) if footer::names_a_device(&Line::new(last)) => above.trim_end(),
        _ => text.trim(),
    }
}

/// The own words of whoever a reply quotes first.
pub fn quoted(mut text: &str) -> String {
    let mut introduced = false;
    while !text.is_empty() && !starts_with_quote(text) {
        text = match opening::at(text, MailKind::Reply) {
            Some((Opening::Forward, _)) => "",
            Some((_, span)) => {
                introduced = true;
                &text[span.end..]
            }
            None if introduced && !split_line(text).0.trim().is_empty() => {
                return of(text, MailKind::Reply);
            }
            None => split_line(text).1,
        };
    }
    let lines = text
        .lines()
        .filter(|line| is_quoted(line))
        .map(|line| &line.trim_start()[1..]);
    let quote = lines
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect::<Vec<_>>()
        .join("\n");
    let quote = quote.trim_start();
    of(
        &quote[opening::at(quote, MailKind::Reply).map_or(0, |(_, span)| span.end)..],
        MailKind::Reply,
    )
}

/// The last line of the first quote that asks something.
pub fn quoted_question(text: &str) -> Option<String> {
    let quote = quoted(text);
    quote
        .lines()
        .rfind(|line| without_addresses(line).contains(voice::QUESTION_MARKS))
        .map(Into::into)
}

struct Own {
    text: String,
    setting: MailKind,
    /// A client has said that what follows is a quote.
    introduced: bool,
    /// Where in `text` the last quote was left out, if words stood above it.
    below_quotes: Option<usize>,
    cached_tail: Option<CachedTail>,
}

/// What `Own::tail` gave above the last unmarked quote. It is slow, and mostly no words follow the quote.
struct CachedTail {
    length: usize,
    start: usize,
    tail: String,
}

impl Own {
    /// Collects the sender's lines. Returns the rest of the text if it must be kept whole, as a forward must.
    fn take_from<'a>(&mut self, text: &'a str, starts: &[usize]) -> &'a str {
        let mut rest = text;
        while !rest.is_empty() {
            let (line, after) = split_line(rest);
            if is_quoted(line) {
                let (quote, after) = rest.split_at(quote_length(rest));
                let opening = if self.introduced {
                    None
                } else {
                    opening::inside(quote)
                };
                if self.setting == MailKind::Forward || opening == Some(Opening::Forward) {
                    return rest;
                }
                self.introduced |= opening.is_some();
                self.take_quote(quote);
                rest = after;
                continue;
            }
            let Some((opening, span)) = opening::at(rest, self.setting) else {
                self.push_line(line);
                rest = after;
                continue;
            };
            let (glued, from_opening, after) =
                (&rest[..span.start], &rest[span.start..], &rest[span.end..]);
            self.push_line(glued);
            if opening == Opening::Forward || self.setting == MailKind::Forward {
                return from_opening;
            } else if starts_with_quote(after) {
                self.introduced = true;
            } else if opening == Opening::Headers && self.ends_with_colon() {
                // Headers that the sender pasted, and may go on writing under.
                self.text.push_str(&rest[span]);
            } else if self.may_go_on_below() {
                return if opening == Opening::Attribution {
                    after
                } else {
                    from_opening
                };
            } else {
                // Nothing marks where this quote ends, so it runs to the end of its piece.
                let next = starts
                    .iter()
                    .find(|&&start| start >= text.len() - after.len());
                rest = next.map_or("", |&start| &text[start..]);
                continue;
            }
            rest = after;
        }
        ""
    }

    /// People also put `>` before what they paste, such as an error.
    fn take_quote(&mut self, quote: &str) {
        if !self.introduced && (self.setting == MailKind::Fresh || self.ends_with_colon()) {
            self.text.push_str(quote);
        } else if !self.text.is_empty() {
            self.push_line("");
            self.below_quotes = Some(self.text.len());
        }
    }

    fn push_line(&mut self, line: &str) {
        let line = if line == "-- " { line } else { line.trim_end() };
        if !line.is_empty() || !(self.text.is_empty() || self.text.ends_with("\n\n")) {
            self.text.extend([line, "\n"]);
        }
    }

    fn ends_with_colon(&self) -> bool {
        self.text.trim_end().ends_with([':', '：'])
    }

    /// The sender's words may be inside or under a quote that has no marks.
    fn may_go_on_below(&mut self) -> bool {
        let (start, tail) = self.tail();
        let unjudged = &self.text[self
            .cached_tail
            .as_ref()
            .map_or(0, |cached_tail| cached_tail.start.min(start))
            ..start];
        let goes_on = start == 0 && says_nothing(&tail)
            || [unjudged, &tail]
                .into_iter()
                .any(|words| voice::points_below(&fold(words)));
        self.cached_tail = Some(CachedTail {
            length: self.text.len(),
            start,
            tail,
        });
        goes_on
    }

    /// Where the last lines start, and what is left of them without signature and footer.
    fn tail(&self) -> (usize, String) {
        let lines = self.text.split_inclusive('\n').rev().take(TAIL_LINES);
        let lengths = lines.scan(0, |length, line| {
            *length += line.len();
            (*length <= TAIL_BYTES).then_some(*length)
        });
        let start = self.text.len() - lengths.last().unwrap_or(0);
        let tail = &self.text[start..];
        let mut lines: Vec<Line> = tail.lines().map(Line::new).collect();
        let below_quotes = self
            .below_quotes
            .and_then(|at| tail.get(..at.checked_sub(start)?));

        footer::drop_from(&mut lines);
        signature::drop_from(&mut lines, below_quotes.map(|above| above.lines().count()));

        lines.retain(|line| !line.dropped);
        lines.dedup_by(|one, other| one.text.is_empty() && other.text.is_empty());
        let end = lines
            .iter()
            .rposition(|line| !line.is_filler())
            .map_or(0, |last| last + 1);
        let kept: Vec<&str> = lines[..end].iter().map(|line| line.text).collect();
        (start, kept.join("\n"))
    }
}

/// No more than a banner, a greeting and a signature, which programs may have written by themselves.
fn says_nothing(words: &str) -> bool {
    let paragraphs = words
        .split("\n\n")
        .skip_while(|paragraph| resembles_a_warning(paragraph));
    let lines: Vec<Line> = paragraphs
        .flat_map(str::lines)
        .map(Line::new)
        .filter(|line| !line.is_filler())
        .collect();
    let Some((first, rest)) = lines.split_first() else {
        return true;
    };
    let greets = first.text.ends_with(',') && first.text.split_whitespace().nth(3).is_none();
    signature::is_all(&lines)
        || greets && (rest.is_empty() || !signature::thanks(first) && signature::is_all(rest))
}

/// A line near the end, which may turn out to be part of a signature or footer.
struct Line<'a> {
    text: &'a str,
    /// The line in lower case, without emphasis marks around it.
    folded: String,
    dropped: bool,
}

impl<'a> Line<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            folded: fold(text.trim_matches([' ', '\t', '*', '_', '/'])),
            dropped: false,
        }
    }

    /// Holds no words: it is blank, a rule, or already gone.
    fn is_filler(&self) -> bool {
        self.dropped
            || self
                .text
                .chars()
                .all(|c| c.is_whitespace() || is_rule_mark(c))
    }
}

fn is_rule_mark(c: char) -> bool {
    matches!(c, '-' | '_' | '=' | '*' | '~' | '—' | '–' | '─' | '━' | '‐')
}

fn split_line(text: &str) -> (&str, &str) {
    memchr::memchr(b'\n', text.as_bytes())
        .map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

/// The length of the quoted lines that `text` starts with.
fn quote_length(text: &str) -> usize {
    let mut starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
    starts
        .find(|&start| !is_quoted(&text[start..]))
        .unwrap_or(text.len())
}

/// Whether a line is quoted. ">50 users" is not, nor is the ">From" that mbox files make of "From".
fn is_quoted(line: &str) -> bool {
    let Some(rest) = line.trim_start_matches(' ').strip_prefix('>') else {
        return false;
    };
    !rest.starts_with(|c| matches!(c, '0'..='9' | '=' | '$' | '€' | '£' | '.' | ':' | '_'))
        && !rest.starts_with("From ")
}

fn starts_with_quote(text: &str) -> bool {
    text.lines()
        .take(8)
        .find(|line| !line.trim().is_empty())
        .is_some_and(is_quoted)
}
