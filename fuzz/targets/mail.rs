//! Any bytes are a mail whose words cannot hide a fence, nor add a header to a reply.
#![no_main]

use firstline_core::{
    answers::Answers,
    command::{Command, Vocabulary},
    compose::{Letter, Voice, compose, reply_subject},
    message::Person,
    read::{self, Mail, Us},
    rules::Limits,
    words::Words,
};
use jiff::Timestamp;

const TOKEN: &str = "0123456789abcdef0123456789abcdef";
const LIST: &str = "## Hours\nQ: when are you open?\nA: Nine.\n# Urgent\n## Refunds\nWords: refund";

thread_local!(static WORDS: Words = Words::new(&Answers::parse(LIST).unwrap()));

fn read(raw: &[u8]) -> Mail {
    read::mail(
        raw,
        raw.len() as u64,
        &Us::default(),
        &Limits::default(),
        Timestamp::UNIX_EPOCH,
    )
}

libfuzzer_sys::fuzz_target!(|raw: &[u8]| {
    let mut message = read(raw).message;
    assert!(!message.text.contains('\0') && !message.subject.contains(char::is_control));
    assert!(
        Command::all_in(&message.text, Vocabulary::of_every_language()).len()
            <= message.text.lines().count()
    );

    let reply = compose(&Letter {
        token: TOKEN,
        from: &Person {
            address: "help@birch.example".into(),
            ..message.from.clone()
        },
        to: "ana@example.org",
        cc: &[],
        subject: &reply_subject(Default::default(), &message.subject),
        text: &message.text,
        html: None,
        date: Timestamp::UNIX_EPOCH,
        references: std::slice::from_ref(&message.subject),
        voice: Voice::Agent,
    });
    assert!(
        reply
            .split(|&byte| byte == b'\n')
            .all(|line| line.len() <= 999)
    );
    let reply = read(&reply);
    assert_eq!(
        (reply.recipients.iter().count(), reply.marker.as_deref()),
        (1, Some(TOKEN))
    );

    message.text.push_str("\n\nI want a refund.");
    assert_eq!(WORDS.with(|words| words.read(&message)).fences.len(), 1);
});
