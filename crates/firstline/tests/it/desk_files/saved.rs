//! A desk's files as Notepad, Word and TextEdit save them: the same desk, or the cause.

use std::fs;

use firstline::desk::{channel::Kind, secret::Secret};
use secrecy::ExposeSecret;

use super::{Folder, LEAST, LIST, mistakes::refused, revealed, saves};

const FILES: [(&str, &str); 6] = [
    (
        "desk.toml",
        "name = \"Café\"\n[wording]\ndisclosure = \"\"\"Résposta\nautomática\"\"\"\n",
    ),
    ("../defaults.toml", "owner = \"zoë@birch.example\"\n"),
    ("answers.md", LIST),
    (".env", "A=é\nB=2\n"),
    (
        "examples.jsonl",
        "{\"label\": \"Refunds\", \"text\": \"é\"}\n\n{\"Label\": null, \"TEXT\": \"b\"}\n",
    ),
    ("key", "sk-1\n"),
];

#[test]
fn every_file_reads_the_same_in_any_unicode_and_with_any_line_ends() {
    let clean = Folder::with("").load().rules.answers;
    for way in 0..saves("").len() {
        let folder = Folder::with("");
        for (name, text) in FILES {
            folder.write(name, &saves(text)[way]);
        }
        let desk = folder.load();
        assert_eq!(
            [&*desk.rules.name, &*desk.owner],
            ["Café", "zoë@birch.example"]
        );
        assert_eq!(
            desk.rules
                .sentence(firstline_core::wording::Sentence::Disclosure, None),
            "Résposta\nautomática"
        );
        assert_eq!(desk.rules.answers, clean);
        assert_eq!(desk.home.env["A"].expose_secret(), "é");
        assert_eq!(
            Vec::from_iter(desk.examples.iter().map(|example| &example.text)),
            ["é", "b"]
        );
        assert_eq!(
            revealed(&desk, &Secret::File { file: "key".into() }),
            "sk-1"
        );
    }
}

#[test]
fn a_file_that_is_not_plain_unicode_is_refused_as_such() {
    let rich = format!(
        "{{\\rtf1\\ansi\\cocoartf2761\n\\f0 \\\n{}}}",
        LIST.replace('\n', "\\\n")
    );
    let unmarked_utf16: Vec<_> = LEAST.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for name in ["desk.toml", "answers.md", ".env", "examples.jsonl"] {
        for (bytes, cause) in [
            (rich.as_bytes(), "rich text"),
            (b"PK\x03\x04\x14\0\x06\0word/document.xml", "as plain text"),
            (b"# caf\xe9\r\n", "UTF-8"),
            (&unmarked_utf16, "UTF-8"),
        ] {
            refused(
                Folder::with("").write(name, bytes),
                &format!("{name}:1"),
                cause,
            );
        }
    }
}

#[test]
fn a_file_under_the_name_that_an_editor_gave_it_is_not_taken_for_absent() {
    for (meant, saved) in [
        ("answers.md", "answers.md.txt"),
        ("answers.md", "answers.rtf"),
        ("answers.md", "answers.docx"),
        ("desk.toml", "desk.toml.txt"),
        (".env", ".env.txt"),
        ("examples.jsonl", "examples.jsonl.txt"),
        ("defaults.toml", "../defaults.toml.rtf"),
    ] {
        let folder = Folder::with("");
        fs::remove_file(folder.desk.join(meant)).ok();
        let mistake = folder.write(saved, "").mistake();
        assert!(
            mistake.contains(saved.trim_start_matches("../")) && mistake.ends_with(meant),
            "{mistake}"
        );
    }
    Folder::with("")
        .write("answers.md.txt", "an old copy")
        .write(".env.example", "")
        .load();
}

#[test]
fn a_word_processors_breaks_and_bullets_make_no_difference_to_the_list() {
    let clean = Folder::with("").load().rules.answers;
    for (typed, saved) in [
        ("\nA:", "\u{b}A:"),
        ("\n# Urgent", "\u{c}# Urgent"),
        ("\n", "\u{2028}"),
        ("\n", "\u{2029}"),
        ("Q:", "\u{f0b7}\tQ:"),
        ("Q:", "● Q:"),
        ("A:", "o\tA:"),
        ("A: ", "A.\t"),
        (": ", ":\u{a0}"),
        ("# Answers", "Our FAQ\n\n<!— a note \u{f0e0}\n# ANSWERS"),
    ] {
        let desk = Folder::with("")
            .write("answers.md", LIST.replace(typed, saved))
            .load();
        assert_eq!(desk.rules.answers, clean, "{saved:?}");
    }
}

#[test]
fn tables_in_a_list_are_read_as_any_other() {
    let folder = Folder::with("");
    let defaults = "[watchdog]\nnotify = [{ kind = \"SLACK\", url = { file = \"hook\" } }]";
    let desk = folder
        .write("../defaults.toml", defaults)
        .write("../hook", "the folder's")
        .load();
    let channel = &desk.watchdog.notify[0];
    assert_eq!(channel.kind, Kind::Slack);
    assert_eq!(
        revealed(&desk, channel.url.as_ref().unwrap()),
        "the folder's"
    );
}
