//! A tree of parts to the text a person would see, and the files that came with it.

use std::{borrow::Cow, collections::HashSet};

use super::head::Head;
use super::mime::Part;
use super::own_words::{self, MailKind};
use super::phrases::{Phrases, fold};
use super::{Unreadable, gateway, html, pgp, reaction, winmail};
use crate::{phrase, rules::Limits};

/// Smaller pictures are icons.
const SMALLEST_PICTURE: usize = 1024;
/// Larger ones are photos or screenshots, wherever they stand.
const LARGEST_LOGO: usize = 128 * 1024;
/// A plain alternative this short may only say that the mail is in HTML.
const LONGEST_STUB: usize = 300;
/// The most content ids that are taken from a text. A mail has far fewer parts.
pub const MOST_PICTURES: usize = 10_000;

static LOGO_NAMES: Phrases = Phrases::new(
    "logo*|icon*|signature*|banner*|spacer|facebook|linkedin|twitter|instagram|youtube",
);
static STUBS: Phrases = Phrases::new("html|plain text|plain-text|text version|multi-part message");
/// What Exchange and Outlook call a file that they made of a part of the text, before its number.
static MOVED_NAMES: Phrases = Phrases::new(
    "att|untitled attachment|unbenannte anlage|pièce jointe sans titre|datos adjuntos sin título|naamloze bijlage",
);

pub struct Content {
    pub text: String,
    pub attachments: Vec<String>,
}

pub fn of(mut shown: Shown, setting: MailKind, limits: &Limits) -> Result<Content, Unreadable> {
    let mut text = own_words::of_pieces(
        &std::mem::take(&mut shown.text),
        &shown.moved_texts,
        setting,
    );
    if text.is_empty() && shown.has_unread_winmail {
        return Err(Unreadable::Winmail);
    }
    let placed = take_pictures(&mut text);
    shown
        .files
        .retain(|file| !is_decoration(file, &shown.pictures, &placed));

    for mail in shown.files.iter().filter(|file| file.is_mail()) {
        // The sender's words stand without it, and it is still listed as an attachment.
        if let Some(forwarded) = enclosed(mail, limits) {
            text.push_str(&forwarded);
        }
    }
    let attachments = shown.files.into_iter().map(file_name).collect();
    Ok(Content {
        text: trimmed(text),
        attachments,
    })
}

fn enclosed(mail: &Part, limits: &Limits) -> Option<String> {
    let mut text = Shown::of(mail.children.first()?, limits)
        .ok()?
        .text
        .into_owned();
    take_pictures(&mut text);
    let subject = Head::of_mail(mail.body, limits).lenient().text("Subject");
    Some(format!(
        "\n\nForwarded message: {subject}\n\n{}",
        text.trim()
    ))
}

#[derive(Default)]
pub struct Shown<'a> {
    pub text: Cow<'a, str>,
    files: Vec<&'a Part<'a>>,
    /// Content ids that the HTML refers to.
    pictures: HashSet<String>,
    /// Where in `text` the words of each file begin.
    moved_texts: Vec<usize>,
    has_unread_winmail: bool,
}

impl<'a> Shown<'a> {
    pub fn of(root: &'a Part<'a>, limits: &Limits) -> Result<Self, Unreadable> {
        let mut shown = Self::default();
        shown.add(root, limits)?;
        if pgp::is_encrypted(&shown.text) {
            Err(Unreadable::Encrypted)
        } else {
            Ok(shown)
        }
    }

    fn add(&mut self, part: &'a Part<'a>, limits: &Limits) -> Result<(), Unreadable> {
        match part.kind.as_str() {
            "multipart/encrypted" => return Err(Unreadable::Encrypted),
            // After some text, it is only a signed document that the sender attached.
            kind if kind.ends_with("pkcs7-mime") && self.text.is_empty() => {
                let is_signed = part.parameter_is("smime-type", "signed-data");
                return Err(if is_signed {
                    Unreadable::Sealed
                } else {
                    Unreadable::Encrypted
                });
            }
            kind if kind.ends_with("pkcs7-signature") || kind.ends_with("pgp-signature") => {}
            "multipart/alternative" => self.add_best(&part.children, limits)?,
            kind if kind.starts_with("multipart/") => {
                for child in &part.children {
                    self.add(child, limits)?;
                }
            }
            "text/plain" | "text/html"
                if !part.attached && (part.name.is_none() || self.text.is_empty()) =>
            {
                self.add_text(part, &part.kind, limits)?;
            }
            _ if let Some(kind) = moved_text_kind(part) => {
                self.moved_texts.push(self.text.len());
                self.add_text(part, kind, limits)?;
            }
            _ if winmail::is_winmail(part) => self.add_winmail(part),
            reaction::GMAIL_KIND if let Some(emoji) = reaction::in_part(part) => {
                self.push_if_new(emoji)
            }
            _ => self.files.push(part),
        }
        Ok(())
    }

    /// Plain text is cheapest, but only HTML can hold files or show where a picture stands.
    fn add_best(&mut self, choices: &'a [Part<'a>], limits: &Limits) -> Result<(), Unreadable> {
        let plain = choices.iter().find(|choice| choice.kind == "text/plain");
        let rich = choices
            .iter()
            .rfind(|choice| choice.kind == "text/html" || !choice.children.is_empty());
        let (Some(plain), Some(rich)) = (plain, rich) else {
            if let Some(only) = plain.or(rich).or(choices.first()) {
                self.add(only, limits)?;
            }
            return Ok(());
        };
        let has_pictures =
            !rich.children.is_empty() || memchr::memmem::find(rich.body, b"cid:").is_some();
        let text = as_sent(plain_text(plain).unwrap_or_default());
        let is_stub =
            text.trim().is_empty() || text.len() < LONGEST_STUB && STUBS.occur_in(&fold(&text));
        let before = self.text.len();
        if has_pictures || is_stub {
            self.add(rich, limits)?;
        }
        if self.text[before..].trim().is_empty() {
            self.push(text);
        }
        Ok(())
    }

    fn add_text(&mut self, part: &Part<'a>, kind: &str, limits: &Limits) -> Result<(), Unreadable> {
        let text = match kind {
            "text/html" => {
                let source = part.text().ok_or(Unreadable::Damaged)?;
                // A charset can triple the size, and the tokenizer makes copies.
                if source.len() as u64 > limits.mail_bytes() {
                    return Err(Unreadable::Size(limits.mail_mib));
                }
                html::to_text(&source, limits.html_depth, &mut self.pictures)?.into()
            }
            _ => plain_text(part).ok_or(Unreadable::Damaged)?,
        };
        self.push(as_sent(text));
        Ok(())
    }

    /// It stays in the list of files unless all that it holds was read.
    fn add_winmail(&mut self, part: &'a Part<'a>) {
        let winmail = winmail::read(part);
        if winmail.as_ref().is_none_or(|winmail| winmail.has_files) {
            self.files.push(part);
        }
        match winmail {
            Some(winmail) => self.push_if_new(winmail.text),
            None => self.has_unread_winmail = true,
        }
    }

    /// Adds a text that most senders also put in an ordinary part, with other line breaks.
    fn push_if_new(&mut self, text: String) {
        let text = as_sent(text.into());
        let unwrapped = |text: &str| text.split_whitespace().collect::<String>();
        // Only the beginning is compared, so that many such parts take no more than linear time.
        let beginning = &self.text[..self.text.floor_char_boundary(2 * text.len())];
        if !unwrapped(beginning).contains(&unwrapped(&text)) {
            self.moved_texts.push(self.text.len());
            self.push(text);
        }
    }

    fn push(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text.to_mut().extend(["\n\n", &text]);
        }
    }
}

/// Exchange allows a mail one text, and makes a file such as `ATT00001.txt` of what follows an attachment.
fn moved_text_kind(part: &Part) -> Option<&'static str> {
    let name = fold(part.name.as_deref()?);
    let (stem, extension) = name.rsplit_once('.')?;
    let stem = stem.trim_end_matches('.');
    let words = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_moved = words.len() < stem.len() && MOVED_NAMES.has(words.trim_end());
    match extension {
        "txt" if is_moved => Some("text/plain"),
        "htm" | "html" if is_moved => Some("text/html"),
        _ => None,
    }
}

/// A part's text without what programs wrapped it in: a gateway's banners, PGP's lines and a reaction's credit.
pub fn as_sent(text: Cow<str>) -> Cow<str> {
    let mut text = tidy(text);
    if let Some(banner) = gateway::at_top(&text) {
        let blank = text[banner.end..].len() - text[banner.end..].trim_start().len();
        text.to_mut().drain(banner.start..banner.end + blank);
    }
    if let Some(start) = gateway::at_bottom(&text) {
        text.to_mut().truncate(start);
    }
    if let Some((lines, emoji)) = reaction::at_top(&text) {
        text.to_mut().replace_range(lines, &emoji);
    }
    pgp::without_armour(text)
}

fn plain_text<'a>(part: &Part<'a>) -> Option<Cow<'a, str>> {
    let text = part.text()?;
    let is_flowed = part.parameter_is("format", "flowed");
    Some(if is_flowed {
        unflow(&text, part.parameter_is("delsp", "yes")).into()
    } else {
        text
    })
}

/// Joins the lines that the sender's client wrapped (RFC 3676).
fn unflow(text: &str, delete_space: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut open_depth = None;
    for line in text.lines() {
        let words = line.trim_start_matches('>');
        let depth = line.len() - words.len();
        let words = words.strip_prefix(' ').unwrap_or(words);
        if open_depth != Some(depth) || words == "-- " {
            joined.extend(["\n", &line[..depth], if depth > 0 { " " } else { "" }]);
        }
        let flows = words.ends_with(' ') && words != "-- ";
        joined.push_str(if flows && delete_space {
            &words[..words.len() - 1]
        } else {
            words
        });
        open_depth = flows.then_some(depth);
    }
    joined
}

/// Plain line ends and spaces, with no control characters or invisible marks.
fn tidy(text: Cow<str>) -> Cow<str> {
    let mut tidy = String::new();
    let (mut kept_from, mut next) = (0, 0);
    loop {
        let at = next + plain_length(&text.as_bytes()[next..]);
        let Some(c) = text[at..].chars().next() else {
            break;
        };
        next = at + c.len_utf8();
        let replacement = match c {
            '\r' if text[at + 1..].starts_with(['\n', '\r']) => "",
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => "\n",
            '\u{a0}' | '\u{202f}' => " ",
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => "",
            '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffc}' => "",
            _ if c.is_control() => "",
            _ => continue,
        };
        tidy.reserve(if kept_from == 0 { text.len() } else { 0 });
        tidy.extend([&text[kept_from..at], replacement]);
        kept_from = next;
    }
    if kept_from == 0 {
        text
    } else {
        (tidy + &text[kept_from..]).into()
    }
}

/// How many of the first bytes are printable ASCII. Whole blocks are tried first, which compiles to vectors.
fn plain_length(bytes: &[u8]) -> usize {
    let is_plain = |byte: &u8| (b' '..=b'~').contains(byte) | (*byte == b'\n') | (*byte == b'\t');
    let is_all_plain =
        |block: &&[u8; 16]| block.iter().fold(true, |all, byte| all & is_plain(byte));
    let length = 16 * bytes.as_chunks().0.iter().take_while(is_all_plain).count();
    length
        + bytes[length..]
            .iter()
            .take_while(|byte| is_plain(byte))
            .count()
}

/// Trims `text` without a copy, since it may be huge.
pub fn trimmed(mut text: String) -> String {
    text.truncate(text.trim_end().len());
    text.drain(..text.len() - text.trim_start().len());
    text
}

/// Takes out the `[cid:…]` and `[image: …]` that stand where pictures were, and returns the ids.
pub fn take_pictures(text: &mut String) -> HashSet<String> {
    let mut placed = HashSet::new();
    if !text.contains("[cid:") && !text.contains("[image: ") {
        return placed;
    }
    let mut pieces = text.split('[');
    let mut kept = String::with_capacity(text.len()) + pieces.next().unwrap_or_default();
    for piece in pieces {
        match piece
            .split_once(']')
            .filter(|(inside, _)| !inside.contains('\n'))
        {
            Some((inside, rest)) if inside.starts_with("cid:") || inside.starts_with("image: ") => {
                let id = inside
                    .strip_prefix("cid:")
                    .filter(|_| placed.len() < MOST_PICTURES);
                placed.extend(id.map(String::from));
                let stood_alone = kept.ends_with('\n');
                kept.push_str(
                    rest.strip_prefix('\n')
                        .filter(|_| stood_alone)
                        .unwrap_or(rest),
                );
            }
            _ => kept.extend(["[", piece]),
        }
    }
    *text = kept;
    placed
}

/// An icon, a logo, or a picture that stood in the signature or the quoted mail.
fn is_decoration(file: &Part, in_html: &HashSet<String>, in_own_words: &HashSet<String>) -> bool {
    let Some(id) = file
        .content_id
        .as_deref()
        .filter(|_| file.kind.starts_with("image/"))
    else {
        return false;
    };
    let is_logo = file.name.as_deref().is_some_and(is_named_as_a_logo);
    match file.body.len() {
        size if size > LARGEST_LOGO => false,
        _ if in_html.contains(id) => is_logo || !in_own_words.contains(id),
        size => !file.attached && (is_logo || size < SMALLEST_PICTURE),
    }
}

pub fn is_named_as_a_logo(name: &str) -> bool {
    LOGO_NAMES.occur_in(&fold(name))
}

fn file_name(file: &Part) -> String {
    let described = match file.kind.split('/').next() {
        _ if let Some(name) = &file.name => return name.clone(),
        _ if file.is_mail() => phrase!("stored-forwarded-mail"),
        Some("image") => phrase!("stored-unnamed-image"),
        Some("audio") => phrase!("stored-unnamed-audio"),
        Some("video") => phrase!("stored-unnamed-video"),
        _ => phrase!("stored-unnamed-file"),
    };
    described.to_string()
}
