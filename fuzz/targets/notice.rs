//! Whatever a stranger wrote, a notice has the same structure in Markdown, wiki markup, HTML and plain text.
#![no_main]

use firstline::report::html;
use firstline_core::notice::{Block, Notice, is_invisible_code, jira, mail, markdown, plain};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// All that is left of each rendering without the places where a stranger's words may stand.
fn frames(words: &str) -> Vec<String> {
    let blocks = vec![
        Block::Table(vec![("From".into(), words.into())]),
        Block::quote("Wrote", words),
    ];
    let notice = Notice {
        blocks,
        ..Notice::alarm(words, "")
    };
    let renderings = [
        markdown::comment(&notice, "m"),
        jira::wiki(&notice, Some("m")),
        html::page(firstline_core::Language::ENGLISH, &notice),
        mail::body(&notice),
        plain::body(&notice),
    ];
    assert!(
        !renderings
            .concat()
            .contains(|c| is_invisible_code(c) && c != '\n' && c != '\t')
    );
    let [markdown, wiki, html, mail, plain] = renderings;
    assert!(!plain.contains("://"));

    let mut in_code = false;
    let events = Parser::new_ext(&markdown, Options::all()).filter(|event| {
        in_code ^= matches!(
            event,
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock)
        );
        !in_code && !matches!(event, Event::Code(_))
    });
    let tags = html
        .split('<')
        .filter_map(|rest| rest.split('>').next())
        .filter(|tag| *tag != "br");
    let ours = mail
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with(' '));
    vec![
        format!("{:?}", Vec::from_iter(events)),
        wiki.to_lowercase().split("{noformat").step_by(2).collect(),
        tags.collect(),
        ours.count().to_string(),
    ]
}

thread_local!(static TAME: Vec<String> = frames("a"));

libfuzzer_sys::fuzz_target!(|words: &str| TAME.with(|tame| assert_eq!(&frames(words), tame)));
