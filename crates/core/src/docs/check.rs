//! Holds each statement that a model wrote to the quotes that it gave. It may reword them, and add nothing exact.

use serde::{Deserialize, Serialize};

use super::{
    blanks,
    evidence::{Evidence, Found, Origin},
    literals::{self, CODE, Literal},
    money::{self, Sources},
    names, promises, statements, values,
};
use crate::{
    language::{Language, Phrase},
    notice::{lines, one_line},
    phrase,
};

const MOST_STATEMENT_CHARS: usize = 2000;
const MOST_QUOTES: usize = 20;
/// An apology, a lead-in or a link fits in this. Anything longer is taken for a statement of fact.
const MOST_UNQUOTED_CHARS: usize = 160;
const MOST_STEPS: u32 = 20;

/// A paragraph, a list or a block of code, as the model gives it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    pub quotes: Vec<String>,
    pub text: String,
}

/// A statement as it will be shown, with what was found wrong in it.
pub(super) struct Checked {
    pub text: String,
    /// Why it may not be sent unread. Only the owner reads that.
    pub doubt: Option<Phrase>,
}

/// Checks the statements of one reply. Also returns all that they quote, once each.
pub(super) fn check<'a>(
    language: Language,
    all: &[&Statement],
    evidence: &Evidence<'a>,
) -> (Vec<Checked>, Vec<Origin<'a>>) {
    let find = |quote: &String| {
        evidence
            .find(quote)
            .or_else(|| evidence.find_literal(quote.trim()))
    };
    let find_all = |statement: &&Statement| {
        let quotes = statement
            .quotes
            .iter()
            .filter(|quote| !quote.trim().is_empty());
        Vec::from_iter(quotes.take(MOST_QUOTES).map(find))
    };
    let found = Vec::from_iter(all.iter().map(find_all));
    let mut origins = Vec::new();
    for Found { origin, .. } in found.iter().flatten().flatten() {
        if !origins.contains(origin) {
            origins.push(*origin);
        }
    }
    let checked = all.iter().zip(found).map(|(statement, found)| {
        let text = Vec::from_iter(lines(&statement.text))
            .join("\n")
            .replace(is_invisible, "");
        let is_quoted = |brackets: &str| {
            origins
                .iter()
                .any(|origin| origin.text().contains(brackets))
        };
        let text = blanks::from_brackets(language, text.trim(), is_quoted);
        let doubt = match found.into_iter().collect::<Option<Vec<_>>>() {
            None => Some(phrase!("unsent-false-quote")),
            Some(quotes) => doubt(&blanks::without_marks(&text), &quotes, &origins),
        };
        Checked { text, doubt }
    });
    (checked.collect(), origins)
}

/// Numbers, dates and promises must be in the statement's own `quotes`. Code, links and addresses are compared
/// to the letter, so they may be anywhere in the `origins` that the reply quotes.
fn doubt(text: &str, quotes: &[Found], origins: &[Origin]) -> Option<Phrase> {
    if text.chars().count() > MOST_STATEMENT_CHARS {
        return Some(phrase!("unsent-too-long"));
    }
    let invented = |what: &str| Some(phrase!("unsent-invented", words = one_line(what, 60)));
    let passages =
        Vec::from_iter(origins.iter().flat_map(|it| [it.headings(), it.text()])).join("\n");
    let (literals, prose) = literals::take_out(text, &passages);
    let is_copied = |literal: &&Literal| origins.iter().any(|origin| literal.is_in(*origin));
    if let Some(literal) = literals.iter().find(|literal| !is_copied(literal)) {
        return invented(literal.text());
    }
    let prose =
        Vec::from_iter(prose.lines().map(|line| list_item(line).unwrap_or(line))).join("\n");

    let sentences = Vec::from_iter(
        quotes
            .iter()
            .flat_map(|quote| quote.sentences.iter().copied()),
    );
    let headings = quotes.iter().map(|quote| quote.origin.headings());
    let with_headings = Vec::from_iter(sentences.iter().copied().chain(headings));
    if let Some(value) = values::invented(&prose, &with_headings, &passages) {
        return invented(&value);
    }
    if let Some(name) = names::invented(&CODE.replace_all(text, "…"), &sentences, &passages) {
        return invented(name);
    }
    let sources = Sources {
        paragraph: &prose,
        quotes: &sentences,
        passages: &passages,
    };
    for sentence in statements(&prose) {
        if let Some(offer) = money::invented_offer(sentence, &sources) {
            return invented(offer);
        }
        if money::is_unsupported(sentence, &sources)
            || promises::is_unsupported(sentence, &sentences)
        {
            return Some(phrase!("unsent-promise"));
        }
    }
    (quotes.is_empty() && prose.chars().count() > MOST_UNQUOTED_CHARS)
        .then_some(phrase!("unsent-unquoted"))
}

/// The words of a line that begins with a bullet or the number of a step.
pub fn list_item(line: &str) -> Option<&str> {
    let (marker, words) = line.trim_start().split_once(' ')?;
    let step = marker
        .strip_suffix(['.', ')'])
        .and_then(|number| number.parse::<u32>().ok());
    (["-", "*", "•"].contains(&marker) || step.is_some_and(|step| step <= MOST_STEPS))
        .then_some(words)
}

/// These could hide a word or a link from the checks, and not from the reader.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}
