//! A letter to the bytes of a mail. The same letter always gives the same bytes.

use jiff::Timestamp;
use mail_builder::{
    MessageBuilder,
    headers::{address::Address, content_type::ContentType, raw::Raw},
    mime::MimePart,
};

use crate::{
    Language,
    address::domain,
    message::Person,
    read::{is_reply_subject, one_line},
    say,
};

/// The first id and the latest ones are enough for every client to thread by.
const MOST_REFERENCES: usize = 20;
/// With its brackets and the header's name, an id this long still fits a line of 998 bytes.
const LONGEST_ID: usize = 900;
const LONGEST_SUBJECT: usize = 900;
const LONGEST_NAME: usize = 200;
const LONGEST_ADDRESS: usize = 254;

#[derive(Debug, Clone, Copy)]
pub struct Letter<'a> {
    /// Names this letter in its Message-ID and its `X-Firstline-Id` header.
    pub token: &'a str,
    pub from: &'a Person,
    pub to: &'a str,
    pub cc: &'a [String],
    pub subject: &'a str,
    pub text: &'a str,
    /// The same, for clients that show HTML.
    pub html: Option<&'a str>,
    pub date: Timestamp,
    /// Oldest first; the last is the parent.
    pub references: &'a [String],
    pub voice: Voice,
}

/// Who is speaking, which tells other responders whether to keep quiet (RFC 3834).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Agent,
    /// A person's own words.
    Owner,
    /// A draft for a person to send. It has no marker, so that once sent it is their mail and not ours.
    Draft,
    Notice {
        urgent: bool,
    },
}

/// Without angle brackets.
pub fn message_id(token: &str, from_address: &str) -> String {
    id_at(&format!("fl.{token}"), from_address)
}

/// The Message-ID of a draft, in which `token_of` finds nothing.
pub fn draft_id(token: &str, from_address: &str) -> String {
    id_at(&format!("draft.{token}"), from_address)
}

fn id_at(name: &str, from_address: &str) -> String {
    let domain: String = domain(from_address)
        .chars()
        .filter(|c| c.is_ascii_alphanumeric() || ".-".contains(*c))
        .collect();
    format!("{name}@{domain}")
}

/// The token in one of our Message-IDs or markers.
pub fn token_of(message_id_or_marker: &str) -> Option<&str> {
    let id = message_id_or_marker.trim().trim_matches(['<', '>']);
    let token = match id.split_once('@') {
        Some((local, _)) => local.strip_prefix("fl.")?,
        None => id,
    };
    (token.len() == 32
        && token
            .bytes()
            .all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f')))
    .then_some(token)
}

/// The subject is otherwise kept as it is, because Gmail and Outlook thread by it. `language` is the customer's.
pub fn reply_subject(language: Language, subject: &str) -> String {
    let subject = one_line(subject);
    match subject.as_str() {
        "" => format!("Re: {}", say!(language, "mail-your-message")),
        _ if is_reply_subject(&subject) => subject,
        _ => format!("Re: {subject}"),
    }
}

pub fn compose(letter: &Letter) -> Vec<u8> {
    let name = letter
        .from
        .name
        .as_deref()
        .map(|name| header_text(name, LONGEST_NAME));
    let mut mail = MessageBuilder::new()
        .from(Address::new_address(
            name.filter(|name| !name.is_empty()),
            address(&letter.from.address),
        ))
        .to(address(letter.to))
        .subject(header_text(letter.subject, LONGEST_SUBJECT))
        .date(letter.date.as_second())
        .message_id(match letter.voice {
            Voice::Draft => draft_id(letter.token, &letter.from.address),
            _ => message_id(letter.token, &letter.from.address),
        });

    if !letter.cc.is_empty() {
        mail = mail.cc(Vec::from_iter(
            letter.cc.iter().map(|copied| address(copied)),
        ));
    }
    let references = references(letter.references);
    if let Some(&parent) = references.last() {
        mail = mail.in_reply_to(parent).references(references);
    }
    for (name, value) in letter.voice.headers() {
        mail = mail.header(*name, Raw::new(*value));
    }

    let mut text = letter
        .text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\0', "");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let text = text.replace('\n', "\r\n");
    mail = match letter.html {
        None => mail.text_body(text),
        Some(html) => {
            // No sender can guess the token, so no quoted line ends a part.
            let kind =
                ContentType::new("multipart/alternative").attribute("boundary", letter.token);
            let html = MimePart::new("text/html", html.replace('\n', "\r\n"));
            mail.body(MimePart::new(
                kind,
                vec![MimePart::new("text/plain", text), html],
            ))
        }
    };
    if letter.voice != Voice::Draft {
        mail = mail.header("X-Firstline-Id", Raw::new(one_line(letter.token)));
    }
    let mut bytes = Vec::new();
    mail.serialize(&mut bytes);
    bytes
}

impl Voice {
    fn headers(self) -> &'static [(&'static str, &'static str)] {
        const QUIET: (&str, &str) = ("X-Auto-Response-Suppress", "All");
        const GENERATED: (&str, &str) = ("Auto-Submitted", "auto-generated");
        match self {
            Voice::Agent => &[("Auto-Submitted", "auto-replied"), QUIET],
            Voice::Owner | Voice::Draft => &[],
            Voice::Notice { urgent: false } => &[GENERATED, QUIET],
            Voice::Notice { urgent: true } => &[
                GENERATED,
                QUIET,
                ("Importance", "high"),
                ("X-Priority", "1"),
            ],
        }
    }
}

fn header_text(text: &str, most_bytes: usize) -> String {
    let mut line = one_line(text);
    line.truncate(line.floor_char_boundary(most_bytes));
    line
}

/// Leaves out whatever could end the address and begin another.
fn address(address: &str) -> String {
    header_text(address, LONGEST_ADDRESS).replace([' ', '<', '>', ',', ';'], "")
}

fn references(ids: &[String]) -> Vec<&str> {
    let fits = |id: &&str| {
        (1..=LONGEST_ID).contains(&id.len())
            && id
                .bytes()
                .all(|b| b.is_ascii_graphic() && !b"<>".contains(&b))
    };
    let mut ids: Vec<&str> = ids
        .iter()
        .map(|id| id.trim_matches(['<', '>']))
        .filter(fits)
        .collect();
    if ids.len() > MOST_REFERENCES {
        ids.drain(1..=ids.len() - MOST_REFERENCES);
    }
    ids
}
