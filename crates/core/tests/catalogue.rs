//! Every language has every message, and the code asks for exactly those.

#![allow(clippy::unwrap_used)]

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use firstline_core::{Language, say};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use regex::Regex;

/// The placeholders of each message.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() {
        true => files_under(&path),
        false => vec![path],
    });
    files.collect()
}

fn text_under(folder: &str) -> String {
    let texts = files_under(Path::new(folder))
        .into_iter()
        .map(|file| fs::read_to_string(file).unwrap());
    Vec::from_iter(texts).join("\n")
}

fn placeholders(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let of_inline = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.to_owned()),
        _ => None,
    };
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => found.extend(of_inline(inline)),
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                found.extend(of_inline(selector));
                found.extend(variants.iter().flat_map(|it| placeholders(&it.value)));
            }
        }
    }
    found
}

fn messages(language: Language) -> Messages {
    let text = fs::read_to_string(format!("languages/{language}.ftl")).unwrap();
    let file = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, mistakes)| {
        let near = Vec::from_iter(mistakes.iter().map(|it| &text[it.slice.clone().unwrap()]));
        panic!("{language}: {near:#?}")
    });
    let (mut section, mut messages) = ("", Messages::new());
    for entry in &file.body {
        match entry {
            Entry::GroupComment(comment) => section = comment.content[0],
            Entry::Message(message) => {
                let (id, values) = (
                    message.id.name,
                    placeholders(message.value.as_ref().unwrap()),
                );
                assert!(
                    id.starts_with(&format!("{section}-")),
                    "{language}: {id} is under {section}"
                );
                assert!(
                    messages.insert(id.into(), values).is_none(),
                    "{language}: {id} is there twice"
                );
            }
            _ => {}
        }
    }
    messages
}

fn code() -> String {
    text_under("src") + &text_under("../firstline/src")
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let codes = Vec::from_iter(Language::in_the_catalogue().map(Language::code));
    assert!(
        ["de", "en", "es", "fr", "it", "pt"]
            .iter()
            .all(|it| codes.contains(it))
    );
    let english = messages(Language::ENGLISH);
    let mut differing = Vec::new();
    for language in Language::in_the_catalogue() {
        let theirs = messages(language);
        let ids = BTreeSet::from_iter(english.keys().chain(theirs.keys()));
        let ids = ids
            .into_iter()
            .filter(|id| english.get(*id) != theirs.get(*id));
        differing.extend(ids.map(|id| format!("{language}: {id}")));
    }
    assert_eq!(differing, [""; 0]);
}

/// The names before each `=` among the arguments that `rest` begins with.
fn names_given(rest: &str) -> BTreeSet<String> {
    let (mut depth, mut outermost) = (0, String::new());
    for c in rest.chars() {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(c),
            _ => {}
        }
    }
    let names = outermost.split(',').filter_map(|it| it.split_once(" ="));
    names.map(|(name, _)| name.trim().to_owned()).collect()
}

#[test]
fn the_code_gives_each_message_its_placeholders() {
    let (english, code) = (messages(Language::ENGLISH), code());
    let call = Regex::new(r#"\b(?:say!\([^,"]+,|phrase!\()\s*"([a-z0-9-]+)""#).unwrap();
    let calls = Vec::from_iter(call.captures_iter(&code));
    assert!(calls.len() > 10);
    let is_wrong = |call: &&regex::Captures| {
        english.get(&call[1]) != Some(&names_given(&code[call.get_match().end()..]))
    };
    assert_eq!(
        Vec::from_iter(calls.iter().filter(is_wrong).map(|it| &it[1])),
        [""; 0]
    );
}

#[test]
fn the_code_uses_every_message() {
    let (english, code) = (messages(Language::ENGLISH), code());
    let quoted = BTreeSet::from_iter(code.split('"'));
    let unused = english.keys().filter(|id| !quoted.contains(id.as_str()));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

#[test]
fn dates_are_written_as_each_language_does() {
    let at: jiff::ZonedDateTime = "2027-03-01T09:05[UTC]".parse().unwrap();
    let of = |code: &str| code.parse::<Language>().unwrap();
    assert_eq!(of("en").moment(&at), "Mon 1 Mar 2027, 09:05 UTC");
    assert_eq!(of("pt-BR").day_and_year(at.date()), "1 de março de 2027");
    assert_eq!(of("FR").day(at.date()), "1er mars");
    assert_eq!(of("de").moment(&at), "Mo., 1. März 2027, 09:05 UTC");
    assert_eq!(of("nl").month_and_year(at.date()), "March 2027");
}

#[test]
fn a_value_stays_text() {
    let said = say!(
        Language::ENGLISH,
        "common-and",
        first = "{ $last }",
        last = "{ common-day }"
    );
    assert_eq!(said, "{ $last } and { common-day }");
}
