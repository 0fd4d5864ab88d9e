//! The buttons of the owner's mails. One opens a page or, on a desk that has none, writes an answer by mail.

use jiff::Timestamp;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{
    Block, Notice, mail,
    offer::{self, Choice},
};
use crate::{
    Draft, Language, Rules, Thread, ThreadId,
    command::{self, Command, Word},
    read::Name,
    say,
    thread::Status,
};

/// RFC 6068 lets these stand for themselves.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'@');
/// Outlook and Windows cut off a link of about 2,000 characters.
const LONGEST_LINK: usize = 1900;

/// The few things that an owner most often does with `thread`. `seen` is its draft, if the mail shows it.
pub fn of_thread(
    rules: &Rules,
    thread: &Thread,
    seen: Option<&Draft>,
    now: Timestamp,
) -> Vec<Choice> {
    let language = rules.language;
    let waits = matches!(thread.status, Status::Waiting(_));
    if thread.set_aside.is_some() && !waits {
        return vec![Choice::new(
            Word::Keep,
            say!(language, "mail-button-bring-back"),
        )];
    }
    let mut choices = offer::choices(rules, thread, seen, now);
    if thread.incident.is_some() {
        return choices;
    }

    // A reply to a program's address, such as that of a form service, would not reach the person whom it quotes.
    let is_a_programs = thread
        .latest
        .as_ref()
        .is_some_and(|it| Name::of(&it.person) != Name::Person);
    choices.retain(|choice| {
        !is_a_programs && matches!(choice.command.word, Word::Approve | Word::Reply)
    });
    for choice in choices
        .iter_mut()
        .filter(|it| it.command.word == Word::Reply)
    {
        let draft = seen.filter(|draft| draft.write.is_none());
        choice.does = if draft.is_some() {
            say!(language, "mail-button-edit")
        } else {
            say!(language, "mail-button-write")
        };
        choice.command.text = draft.map_or("", |draft| draft.text_to_finish(rules)).into();
    }
    if waits {
        choices.push(Choice::new(Word::Done, say!(language, "mail-button-done")));
        choices.extend(
            (!thread.status.is_taken())
                .then(|| Choice::new(Word::Spam, say!(language, "mail-button-spam"))),
        );
    }
    choices
}

/// A link that starts a mail to the desk at `address`, which gives `command` in answer to the notice with `token`.
pub fn mailto(language: Language, address: &str, token: &str, command: &Command) -> String {
    let link = |body: &str| answer_link(address, token, command.thread, body);
    let line = command.written_in(language);
    if command.word != Word::Reply {
        return link(&line);
    }
    // A draft that is cut short must not be sent by mistake, so a long one is left out whole.
    Some(link(&format!("{line}:\n{}", command.text)))
        .filter(|link| link.len() <= LONGEST_LINK)
        .unwrap_or_else(|| link(&format!("{line}:\n")))
}

/// The same for any `body`.
pub fn answer_link(address: &str, token: &str, thread: Option<ThreadId>, body: &str) -> String {
    let subject = mail::subject(&Notice {
        thread,
        ..Notice::alarm(&command::code(token), "")
    });
    let body = body.replace('\n', "\r\n");
    let [address, subject, body] =
        [address, &subject, &body].map(|it| utf8_percent_encode(it, ESCAPED));
    format!("mailto:{address}?subject={subject}&body={body}")
}

impl Notice {
    /// The blocks that tell of `thread`: all of its own notice, or its part of a mail about several.
    pub fn about(&self, thread: ThreadId) -> &[Block] {
        if self.thread.is_some() {
            return &self.blocks;
        }
        let mut parts = self.blocks.chunk_by(|_, next| !next.opens_a_part());
        parts
            .find(|part| part[0].listed_thread() == Some(thread))
            .unwrap_or_default()
    }

    /// Ends each listed thread's part with the blocks that `buttons` gives for that part.
    pub fn add_to_each_part<E>(
        &mut self,
        mut buttons: impl FnMut(ThreadId, &[Block]) -> Result<Vec<Block>, E>,
    ) -> Result<(), E> {
        let blocks = std::mem::take(&mut self.blocks);
        for part in blocks.chunk_by(|_, next| !next.opens_a_part()) {
            self.blocks.extend_from_slice(part);
            if let Some(thread) = part[0].listed_thread() {
                self.blocks.extend(buttons(thread, part)?);
            }
        }
        Ok(())
    }
}

impl Block {
    fn opens_a_part(&self) -> bool {
        matches!(self, Self::Heading(_) | Self::Divider) || self.listed_thread().is_some()
    }
}
