//! A stranger's text stays text. Tickets and chat posts are in `trackers::inert`, and mail in the core crate.

use std::process::Command;

use base64::{Engine, prelude::BASE64_STANDARD};
use firstline::report::html;
use firstline_core::notice::{Block, Notice, is_invisible_code};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use regex::Regex;
use serde_json::{Value, json};

use super::{seeded, text_of};
use crate::desk_files::Folder;

#[rustfmt::skip]
const LIVE: &[&str] = &[
    "<script>", "</td>", "<!--", "\"", "'", " onclick=", "&lt;", "`", "=1+1", "+", "-", "@", ",", ";", "\t", "\n", "\r",
    "\0", "\u{1b}[2J", "\u{1b}]8;;", "\u{7}", "\u{8}", "\u{9b}", "\u{202e}", "\u{2066}", "\u{2028}", " ", "é", "💥",
];

/// The tags of a page, less the breaks between a quote's lines.
fn tags(page: &str) -> Vec<&str> {
    page.split('<')
        .map(|rest| rest.split('>').next().unwrap())
        .filter(|tag| *tag != "br")
        .collect()
}

fn page(words: &str) -> String {
    let blocks = vec![
        Block::Table(vec![("From".into(), words.into())]),
        Block::quote("Wrote", words),
    ];
    html::page(
        Default::default(),
        &Notice {
            blocks,
            ..Notice::alarm(words, "")
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_notices_html_has_the_same_tags_whatever_was_written(words in text_of(LIVE, 10)) {
        let (theirs, tame) = (page(&words), page("a"));
        prop_assert_eq!(tags(&theirs), tags(&tame));
        prop_assert!(!theirs.contains(|c| is_invisible_code(c) && c != '\n' && c != '\t'));
    }
}

fn strangers_words(count: usize, pieces: usize) -> Vec<String> {
    let (mut runner, words) = (TestRunner::new(seeded()), text_of(LIVE, pieces));
    (0..count)
        .map(|_| words.new_tree(&mut runner).unwrap().current())
        .collect()
}

/// Standard output, once it and standard error are found to hold nothing that drives a terminal.
fn printed(folder: &Folder, args: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firstline"));
    command
        .args(args)
        .current_dir(&folder.desk)
        .env_clear()
        .env("FIRSTLINE_ENCODER", "off");
    let output = command.output().unwrap();
    let both = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{both}");
    assert_eq!(
        both.find(|c| (is_invisible_code(c) && c != '\n') || c == '\u{2028}'),
        None
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_replay_shows_any_words_as_text_in_the_terminal_in_json_and_on_its_page() {
    let (folder, texts) = (Folder::with(""), strangers_words(200, 10));
    let rows = texts
        .iter()
        .map(|it| format!("{}\n", json!({"subject": it, "text": it, "expect": it})));
    folder.write("a.jsonl", String::from_iter(rows));
    let rows = printed(&folder, &["replay", "a.jsonl", "--json"]);
    assert_eq!(
        rows.lines().flat_map(serde_json::from_str::<Value>).count(),
        texts.len()
    );
    printed(&folder, &["replay", "a.jsonl", "--html", "a.html"]);
    let page = std::fs::read_to_string(folder.desk.join("a.html")).unwrap();
    assert!(page.contains("&lt;script&gt;"));
    assert_eq!(
        Regex::new("<script|<!--|<[^>]* onclick=")
            .unwrap()
            .find(&page),
        None
    );
}

#[test]
fn no_subject_starts_a_formula_in_a_report_wherever_a_spreadsheet_splits_it() {
    let folder = Folder::with("[teams.network]\npeople = [\"ines@birch.example\"]");
    for (n, words) in strangers_words(5, 40).iter().enumerate() {
        let subject = BASE64_STANDARD.encode(format!("={words};=1"));
        let mail = format!(
            "From: =a{n}@example.org\nSubject: =?utf-8?B?{subject}?=\n\nSomething is odd.\n"
        );
        folder.write(&format!("inbox/new/{n}.eml"), mail);
    }
    printed(&folder, &["run", "--once"]);
    let report = printed(&folder, &["report", "--csv"]);
    assert_eq!(report.matches(",fallbacks,").count(), 5);
    for separator in *b",;\t" {
        let mut sheet = csv::ReaderBuilder::new()
            .delimiter(separator)
            .flexible(true)
            .from_reader(report.as_bytes());
        for row in sheet.records().map(Result::unwrap) {
            assert!(
                row.iter()
                    .all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])),
                "{row:?}"
            );
        }
    }
}
