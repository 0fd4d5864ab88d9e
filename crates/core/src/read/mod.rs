//! Bytes to a `Message`: who wrote, in which thread, their own words, and whether a machine sent it.
//!
//! Invariant: reading is total. Whatever the bytes, there is a `Mail`, if need be an unreadable one.

mod authentication;
mod automatic;
mod bounce;
mod charset;
mod content;
mod encoded_words;
mod form;
mod form_template;
mod gateway;
mod group;
mod head;
mod html;
mod key;
mod mailing;
mod mime;
pub(crate) mod notice;
mod own_words;
mod person;
mod pgp;
pub(crate) mod phrases;
mod pictures;
mod reaction;
mod recipients;
mod sender;
mod source;
mod spam;
mod staff;
mod subject;
mod winmail;

use std::panic::catch_unwind;

use jiff::Timestamp;

use crate::rules::Limits;
use crate::{
    Phrase, display_as_phrase,
    message::{Automatic, Message},
    phrase,
};
use content::Shown;
use head::Head;
use mime::Part;
use own_words::MailKind;
use sender::Sender;

pub use authentication::{Authentication, Dmarc};
pub(crate) use automatic::{Name, takes_no_replies};
pub(crate) use form::Field;
pub(crate) use form_template::Template;
pub use html::{WebPage, web_page};
pub use key::key;
pub use own_words::Dictated;
pub use own_words::without_addresses;
pub(crate) use own_words::{is_personal, without_device_line};
pub use recipients::Recipients;
pub use sender::share_a_private_domain;
pub use source::{Source, whole_text};
pub use subject::{bare_subject, is_reply_subject};

/// The first and the latest, which are all that finding a thread and answering in it need.
const MOST_REFERENCES: usize = 100;

/// The addresses that are not a customer's.
#[derive(Debug, Clone, Default)]
pub struct Us {
    pub owner: String,
    /// The mailbox's address, and then its aliases.
    pub addresses: Vec<String>,
    /// The senders of our contact forms.
    pub forms: Vec<String>,
    /// Addresses or list ids of our own groups. A group at one of `addresses` need not be listed.
    pub groups: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Mail {
    pub message: Message,
    pub recipients: Recipients,
    /// The address in the From header.
    pub header_from: Option<String>,
    /// The From header is one of our addresses, as it also is on a contact form or a forgery.
    pub from_us: bool,
    /// The `X-Firstline-Id` header.
    pub marker: Option<String>,
    /// The Message-ID it had before Google or Microsoft replaced it.
    pub other_ids: Vec<String>,
    /// For a bounce, the Message-IDs and markers of the returned mail.
    pub bounced_ids: Vec<String>,
    /// The tokens of the notices whose codes it quotes.
    pub quoted_tokens: Vec<String>,
    /// In an answer to our mail, what stands under a first line of `reply`, if it is surely all that is meant, and no more.
    pub dictated: Option<Dictated>,
    /// What the server that took the mail found out about its From.
    pub authentication: Authentication,
    /// The address is only the word of a form or of a list that is not ours, or that server has reason to think it forged.
    pub is_from_doubtful: bool,
    /// The Date header, which is only the sender's word.
    pub dated: Option<Timestamp>,
}

/// Why a mail's content was not read, in words for the owner.
#[derive(Debug)]
enum Unreadable {
    Size(u32),
    Headers(u32),
    Parts(u32),
    MimeDepth(u32),
    HtmlDepth(u32),
    Encrypted,
    Sealed,
    Winmail,
    Damaged,
    Empty,
    NotMail,
    Panic,
}

impl Unreadable {
    /// A clause that can follow "because".
    fn phrase(&self) -> Phrase {
        match self {
            Self::Encrypted => phrase!("stored-unreadable-encrypted"),
            Self::Sealed => phrase!("stored-unreadable-sealed"),
            Self::Winmail => phrase!("stored-unreadable-winmail"),
            Self::Damaged => phrase!("stored-unreadable-damaged"),
            Self::Empty => phrase!("stored-unreadable-empty"),
            Self::NotMail => phrase!("stored-unreadable-not-mail"),
            Self::Panic => phrase!("stored-unreadable-panic"),
            Self::Size(limit) => phrase!("stored-unreadable-size", number = *limit),
            Self::Headers(limit) => phrase!("stored-unreadable-headers", number = *limit),
            Self::Parts(limit) => phrase!("stored-unreadable-parts", number = *limit),
            Self::MimeDepth(limit) => phrase!("stored-unreadable-mime-depth", number = *limit),
            Self::HtmlDepth(limit) => phrase!("stored-unreadable-html-depth", number = *limit),
        }
    }
}

display_as_phrase!(Unreadable);

/// Reads a mail whose true length is `size`. Past the size limit, `raw` need only be its beginning.
pub fn mail(raw: &[u8], size: u64, us: &Us, limits: &Limits, received_at: Timestamp) -> Mail {
    catch_unwind(|| whole(raw, size, us, limits, received_at))
        .unwrap_or(Err(Unreadable::Panic))
        .unwrap_or_else(|why| unread(raw, &why.to_string(), us, limits, received_at))
}

/// What the headers alone say of a mail whose content cannot be read, for the reason given.
pub fn unread(raw: &[u8], why: &str, us: &Us, limits: &Limits, received_at: Timestamp) -> Mail {
    let mut mail = catch_unwind(|| {
        let head = Head::of_mail(raw, limits).lenient();
        envelope(&head, None, &Sender::of(&head, "", us), us)
    })
    .unwrap_or_default();
    mail.message.at = received_at;
    mail.message.unreadable = Some(why.into());
    mail
}

/// The words that a reply quotes, without their own quotes and signature. Empty if there are none.
pub fn quoted(raw: &[u8], limits: &Limits) -> String {
    let read = || {
        let head = Head::of_mail(raw, limits);
        let root = Part::tree(&head, limits).ok()?;
        Some(own_words::quoted(&Shown::of(&root, limits).ok()?.text))
    };
    catch_unwind(read).ok().flatten().unwrap_or_default()
}

/// Reads text that came without headers, as the body of a mail would be read.
pub fn text(subject: &str, body: &str, at: Timestamp) -> Message {
    let subject = without_tags(&one_line(subject));
    let text = own_words::of(
        &content::as_sent(body.into()),
        MailKind::of(&subject, false, body),
    );
    Message {
        reachable: true,
        subject,
        text,
        at,
        ..Message::default()
    }
}

fn whole(
    raw: &[u8],
    size: u64,
    us: &Us,
    limits: &Limits,
    at: Timestamp,
) -> Result<Mail, Unreadable> {
    if size.max(raw.len() as u64) > limits.mail_bytes() {
        return Err(Unreadable::Size(limits.mail_mib));
    }
    if raw.trim_ascii().is_empty() {
        return Err(Unreadable::Empty);
    }
    let head = Head::of_mail(raw, limits).lenient();
    let root = Part::tree(&head, limits)?;
    let shown = Shown::of(&root, limits)?;
    let sender = Sender::of(&head, &shown.text, us);
    let mut mail = envelope(&head, Some(&root), &sender, us);

    mail.quoted_tokens = [mail.message.subject.as_str(), &shown.text]
        .into_iter()
        .flat_map(crate::command::tokens_in)
        .collect();
    let cites_ours = !mail.quoted_tokens.is_empty()
        || mail
            .message
            .references
            .iter()
            .any(|id| crate::compose::token_of(id).is_some());
    let dictated = cites_ours.then(|| own_words::dictated(&shown.text));
    mail.dictated = dictated.flatten().map(
        |Dictated {
             mut words,
             mut left_out,
         }| {
            content::take_pictures(&mut words);
            content::take_pictures(&mut left_out);
            Dictated {
                words: content::trimmed(words),
                left_out: content::trimmed(left_out),
            }
        },
    );
    let message = &mut mail.message;
    let setting = if sender.is_form() {
        MailKind::Form
    } else {
        MailKind::of(
            &message.subject,
            !message.references.is_empty(),
            &shown.text,
        )
    };
    let content = content::of(shown, setting, limits)?;
    if content.text.is_empty() && content.attachments.is_empty() && message.subject.is_empty() {
        return Err(Unreadable::Empty);
    }
    message.text = content.text;
    message.attachments = content.attachments;
    message.at = at;
    if message.attachments.is_empty() && pictures::is_asked_about(message, &root, limits) {
        message
            .attachments
            .push(phrase!("stored-unnamed-image").to_string());
    }
    message.only_in_copy |= mail.recipients.include_the_greeted(message, us);
    // The owner's "ok" stands above a notice, whose questions are a customer's.
    if setting == MailKind::Reply
        && !us.is_staff(&message.from.address)
        && crate::words::only_agrees(message)
        && let Some(question) = own_words::quoted_question(&Shown::of(&root, limits)?.text)
    {
        message.text.extend(["\n\n> ", &question]);
    }
    tell_person_from_machine(message, &head, &root, &sender, us);
    Ok(mail)
}

/// Corrects what the headers suggested, now that the words are known.
fn tell_person_from_machine(
    message: &mut Message,
    head: &Head,
    root: &Part,
    sender: &Sender,
    us: &Us,
) {
    if automatic::only_looks_like_a_response(head, sender, message) {
        // A person decides: writing back could start a loop.
        (message.automatic, message.reachable) = (None, false);
    } else if message.automatic.is_none()
        && mailing::came_through_our_group(head, sender, &message.text)
    {
        message.automatic = Some(Automatic::List);
    } else if message.automatic.is_none() && automatic::forbids_a_reply(sender, message) {
        // A customer may have pasted those words, so the owner still hears of it.
        message.automatic = Some(Automatic::Robot);
        message.may_be_a_person = !notice::is_routine(message);
    }
    if message.automatic.is_some() && !person::is_a_circular(head, sender, us) {
        let is_calendars = automatic::is_calendars(root, &message.subject);
        message.may_be_a_person |= person::seems_to_speak(message, head, sender, us, is_calendars);
    }
    if message.is_only_a_machines() {
        message.is_mailing = mailing::is_one(head, sender, message);
    }
    message.is_from_proved &= message.automatic.is_none() || !person::is_passed_on(message);
}

/// The subject without what gateways and spam filters add, in either order.
fn without_tags(subject: &str) -> String {
    gateway::without_tags(&spam::without_tags(&gateway::without_tags(subject)))
}

/// Everything but the content.
fn envelope(head: &Head, root: Option<&Part>, sender: &Sender, us: &Us) -> Mail {
    let subject = gateway::without_tags(&head.text("Subject"));
    let is_marked_as_spam = spam::is_marked(head, &subject);
    let subject = without_tags(&subject);
    let automatic = automatic::kind(head, root, sender, &subject);
    let mut references = head.ids("References");
    if let Some(parent) = head.ids("In-Reply-To").into_iter().next() {
        references.retain(|id| *id != parent);
        references.push(parent);
    }
    if references.len() > MOST_REFERENCES {
        references.drain(1..=references.len() - MOST_REFERENCES);
    }
    let recipients = Recipients::of(head);
    let is_named_by_any_list = sender.group.is_some() && !sender.is_through_our_group();
    let authentication =
        Authentication::of(head, sender.header_from.as_deref().unwrap_or_default());
    Mail {
        message: Message {
            from: sender.person.clone(),
            reachable: sender.reachable && !sender.seems_forged(head, authentication.dmarc, us),
            is_marked_as_spam,
            is_from_proved: authentication.dmarc == Dmarc::Passed && sender.is_a_lone_outsider(us),
            relayed: sender.relayed,
            written_as: sender.written_as.clone(),
            copied: recipients.others(sender, us),
            alias: recipients.alias(us),
            only_in_copy: recipients.leave_us_out(sender, us),
            group: sender.group.as_ref().map(|group| group.address.clone()),
            subject,
            automatic,
            id: head.id(),
            references,
            ..Message::default()
        },
        recipients,
        header_from: sender.header_from.as_deref().map(String::from),
        from_us: sender
            .header_from
            .as_ref()
            .is_some_and(|from| sender::listed(&us.addresses, from)),
        marker: Some(head.text("X-Firstline-Id")).filter(|marker| !marker.is_empty()),
        other_ids: [
            head.ids("X-Google-Original-Message-ID"),
            head.ids("X-Microsoft-Original-Message-ID"),
        ]
        .concat(),
        bounced_ids: match automatic {
            Some(Automatic::Bounce) => bounce::returned_ids(head, root),
            _ => Vec::new(),
        },
        authentication,
        is_from_doubtful: sender.is_form() || is_named_by_any_list || authentication.is_doubtful,
        dated: head.date(),
        ..Mail::default()
    }
}

/// Text fit for a header: decoding can reveal line breaks and control characters.
pub(crate) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_control() || matches!(c, ' ' | '\u{2028}' | '\u{2029}'));
    spaced(words)
}

/// Joins the words that are not empty, with one space between them.
fn spaced<'a>(words: impl Iterator<Item = &'a str>) -> String {
    words
        .filter(|word| !word.is_empty())
        .flat_map(|word| [" ", word])
        .skip(1)
        .collect()
}
