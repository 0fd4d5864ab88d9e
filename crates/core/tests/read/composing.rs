//! What we send is well formed, threaded, and holds a stranger's text only as text.

use firstline_core::compose::{Letter, Voice, compose, message_id, reply_subject, token_of};
use firstline_core::message::{Automatic, Person};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{TOKEN, mail, message};

fn written(words: &str, references: &[String], voice: Voice) -> String {
    let from = &Person {
        address: "help@shop.example".into(),
        name: Some(words.into()),
    };
    let date = Timestamp::UNIX_EPOCH;
    let letter = Letter {
        html: None,
        token: TOKEN,
        from,
        to: "ana@example.org",
        cc: &[],
        subject: words,
        text: words,
        date,
        references,
        voice,
    };
    String::from_utf8_lossy(&compose(&letter)).into()
}

#[test]
fn a_reply_carries_its_thread_and_asks_responders_for_silence() {
    let expected = format!(
        "From: \"Hi\" <help@shop.example>\nTo: <ana@example.org>\nSubject: Hi\nDate: Thu, 1 Jan 1970 00:00:00 +0000\n\
         Message-ID: <fl.{TOKEN}@shop.example>\nIn-Reply-To: <B@x>\nReferences: <a@x> <B@x>\n\
         Auto-Submitted: auto-replied\nX-Auto-Response-Suppress: All\nX-Firstline-Id: {TOKEN}\nMIME-Version: 1.0\n\
         Content-Type: text/plain; charset=\"utf-8\"\nContent-Transfer-Encoding: 7bit\n\nHi\n"
    );
    assert_eq!(
        written("Hi", &["a@x".into(), "B@x".into()], Voice::Agent),
        expected.replace('\n', "\r\n")
    );
}

#[test]
fn only_the_owners_own_words_are_not_automatic() {
    let kind = |voice| message(written("Hi", &[], voice)).automatic;
    assert_eq!(kind(Voice::Owner), None);
    assert_eq!(kind(Voice::Agent), Some(Automatic::AutoReply));
    assert_eq!(
        kind(Voice::Notice { urgent: false }),
        Some(Automatic::Robot)
    );
    for urgent in [true, false] {
        assert_eq!(
            written("Hi", &[], Voice::Notice { urgent }).contains("Importance: high"),
            urgent
        );
    }
}

#[test]
fn a_long_chain_keeps_its_first_and_latest_ids() {
    let ids: Vec<String> = (0..100).map(|at| format!("{at}@x")).collect();
    assert_eq!(
        message(written("Hi", &ids, Voice::Agent)).references,
        [&ids[..1], &ids[81..]].concat()
    );
}

#[test]
fn a_token_is_found_only_in_our_own_ids() {
    let id = message_id(TOKEN, "help@shop.example");
    for ours in [id.clone(), format!("<{id}>"), TOKEN.into()] {
        assert_eq!(token_of(&ours), Some(TOKEN));
    }
    for theirs in [
        format!("{TOKEN}@x"),
        id.to_uppercase(),
        "fl.12@x".into(),
        String::new(),
    ] {
        assert_eq!(token_of(&theirs), None);
    }
}

#[test]
fn a_subject_gets_one_reply_prefix() {
    let subjects = [
        "Order",
        "RE: Order",
        "AW: Order",
        "Fwd: Order",
        "Refund: now",
        " ",
    ];
    let replies = [
        "Re: Order",
        "RE: Order",
        "AW: Order",
        "Re: Fwd: Order",
        "Re: Refund: now",
        "Re: Your message",
    ];
    assert_eq!(
        subjects.map(|it| reply_subject(Default::default(), it)),
        replies
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_words_add_a_header_or_overrun_a_line(
        words in "(\r\nCc: x@y|\nCc: x@y|\r|\0| |\"|\\\\|,|<x@y>|é{1,400}|a{1,1200}|=\\?utf-8\\?Q\\?=0ACc:x@y\\?=){0,6}",
    ) {
        let raw = written(&words, std::slice::from_ref(&words), Voice::Agent);
        prop_assert!(raw.split("\r\n").all(|line| line.len() <= 998 && !line.contains(['\r', '\n', '\0'])));
        let read = mail(&raw);
        prop_assert_eq!(read.recipients.iter().count(), 1);
        prop_assert!(read.from_us);
        prop_assert_eq!(read.marker.as_deref(), Some(TOKEN));
    }
}
