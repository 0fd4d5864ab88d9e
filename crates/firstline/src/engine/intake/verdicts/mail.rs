//! Who may give a verdict by mail. From proves nothing, and nor does a secret once it has been forwarded.

use anyhow::Result;
use firstline_core::{
    Person,
    command::{Command, Vocabulary, Word, yes_or_no},
    compose::token_of,
    decide::Objection,
    docs::has_marks,
    message::Automatic,
    notice::offer::show_through,
    read::Mail,
    say,
};

use super::{CommandResult, Done, MailedNotice, Refusal, signature};
use crate::{connect::mail::Folder, desk::Desk, store::Tx};

/// The most notices that are looked up for one mail.
const MOST_CITED: usize = 30;
pub(super) const LEAKED: &str = "leaked";

/// Returns whether `mail` was a verdict, and so is nothing else.
pub fn take_mail(tx: &mut Tx, desk: &Desk, folder: Folder, mail: &Mail) -> Result<bool> {
    let message = &mail.message;
    if matches!(
        message.automatic,
        Some(Automatic::Bounce | Automatic::Report | Automatic::AutoReply)
    ) {
        return Ok(false);
    }
    let notices = cited(tx, mail)?;
    for mailed in &notices {
        if !mail
            .recipients
            .iter()
            .chain([&message.from])
            .all(|person| mailed.is_inside(desk, person))
        {
            tx.stamp(mailed.item.id, LEAKED)?;
        }
    }
    let Some(mailed) = notices
        .first()
        .filter(|mailed| folder == Folder::Inbox && mailed.may_answer(desk, &message.from))
    else {
        return Ok(false);
    };
    // Words that the customer was sent as well are a person's reply.
    let thread = mailed
        .item
        .thread
        .map(|id| tx.thread(id))
        .transpose()?
        .flatten();
    let to_the_customer = thread.is_some_and(|thread| {
        mail.recipients
            .iter()
            .any(|to| to.key() == thread.person.key() && !mailed.is_inside(desk, to))
    });
    let vocabulary = &mailed.vocabulary(tx, desk)?;
    if !to_the_customer && mailed.take_group_mail(tx, desk, mail, vocabulary)? {
        return Ok(true);
    }
    let (mut commands, mut rest) = Command::split(&message.text, vocabulary);
    if let Some((is_yes, under)) =
        yes_or_no(&message.text, vocabulary).filter(|_| mailed.item.content.is_a_question())
    {
        (commands, rest) = (
            vec![Command::new(if is_yes {
                Word::Approve
            } else {
                Word::Reject
            })],
            under,
        );
    }
    if commands.is_empty() || to_the_customer {
        return Ok(false);
    }
    mailed.carry_out_all(tx, desk, mail, commands, rest, vocabulary)?;
    Ok(true)
}

/// The mailed notices whose secrets `mail` holds, the one it answers first.
fn cited(tx: &mut Tx, mail: &Mail) -> Result<Vec<MailedNotice>> {
    let parents = || {
        mail.message
            .references
            .iter()
            .rev()
            .filter_map(|id| token_of(id))
    };
    let mut ids = Vec::new();
    for token in parents().take(MOST_CITED).chain(
        mail.quoted_tokens
            .iter()
            .take(MOST_CITED)
            .map(String::as_str),
    ) {
        ids.extend(tx.own_mail_by_token(token)?.map(|ours| ours.id));
    }
    ids.into_iter()
        .filter_map(|id| MailedNotice::of(tx, id).transpose())
        .collect()
}

impl MailedNotice {
    /// What went to a team's own address, any of the teams' people may answer.
    fn may_answer(&self, desk: &Desk, person: &Person) -> bool {
        let teams = desk
            .rules
            .routing
            .teams
            .iter()
            .filter(|_| !self.is_owners(desk));
        let mut entitled = teams
            .flat_map(|team| &team.people)
            .chain([&self.access.holder]);
        desk.owner.is(&person.address) || entitled.any(|address| person.address.is(address))
    }

    fn is_inside(&self, desk: &Desk, person: &Person) -> bool {
        let carrier = desk.notices.iter().flat_map(|notices| &notices.address);
        let mut ours = desk
            .us
            .addresses
            .iter()
            .chain(&desk.us.groups)
            .chain(carrier);
        self.may_answer(desk, person) || ours.any(|address| person.address.is(address))
    }

    /// Carries out `commands`, under which `rest` stands, and sends a receipt if one is needed.
    fn carry_out_all(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        mail: &Mail,
        mut commands: Vec<Command>,
        rest: &str,
        vocabulary: &Vocabulary,
    ) -> Result<()> {
        let dictated = mail.dictated.as_ref();
        let mut unused = Vec::new();
        match commands.pop_if(|last| last.word == Word::Reply) {
            Some(reply) => {
                commands.extend(reply.with_words(dictated.map_or(rest, |it| &it.words), vocabulary))
            }
            None => unused.push(signature::unused_words(tx, desk, &mail.message, rest)?),
        }
        let says_more = unused.iter().any(|words| !words.is_empty());

        let mut reports = Vec::new();
        for mut command in commands {
            let result =
                self.check_and_carry_out(tx, desk, mail, &mut command, says_more, vocabulary)?;
            match (command.word, &result, dictated) {
                (Word::Reply, Ok(_), Some(it)) => {
                    unused.push(signature::left_out_for_the_first_time(tx, &it.left_out)?)
                }
                (Word::Reply, Err(_), _) => unused.push(command.text.clone()),
                _ => {}
            }
            reports.push((command, result));
        }
        unused.retain(|words| !words.is_empty());
        if self.needs_a_receipt(tx, &reports)? || !unused.is_empty() {
            self.send_receipt(tx, desk, &reports, &unused.join("\n\n"))?;
        }
        Ok(())
    }

    fn check_and_carry_out(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        mail: &Mail,
        command: &mut Command,
        says_more: bool,
        vocabulary: &Vocabulary,
    ) -> Result<CommandResult> {
        if mail.is_from_doubtful {
            return Ok(Err(Refusal::Doubtful));
        }
        if tx.has_stamp(self.item.id, LEAKED)? {
            return Ok(Err(Refusal::Leaked));
        }
        // These cannot be taken back, and the words under them may be a correction.
        if says_more && matches!(command.word, Word::Approve | Word::Learn) {
            return Ok(Err(Refusal::SaysMore(command.word)));
        }
        // A mail that lists one thread is about that thread.
        if let [only] = self.item.content.threads()[..]
            && self.item.thread.is_none()
            && !matches!(command.word, Word::Pause | Word::Resume)
        {
            command.thread.get_or_insert(only);
        }
        match (self.item.content.words_in_question(), command.word) {
            (_, Word::Reject) if self.item.content.is_a_question() => {
                return Ok(Ok(Done::saying(say!(
                    desk.rules.language,
                    "receipt-nothing-sent"
                ))));
            }
            (Some(words), Word::Approve) => {
                (command.word, command.text) = (Word::Reply, words.into());
                if command.has_a_stray_line(&self.item.content.threads(), vocabulary) {
                    return Ok(Err(Refusal::StrayLine));
                }
            }
            (_, Word::Reply)
                if let Some(refusal) =
                    self.refuses_words(tx, desk, mail, command, vocabulary)? =>
            {
                return Ok(Err(refusal));
            }
            _ => {}
        }
        // The receipt quotes the command, and must show what was sent.
        if command.word == Word::Reply
            && let Some(thread) = command
                .thread
                .or(self.item.thread)
                .map(|id| tx.thread(id))
                .transpose()?
                .flatten()
        {
            command.text = thread.words_to_send(&desk.rules, &command.text);
        }
        self.carry_out(tx, desk, command)
    }

    /// Why the words of a `reply` are not fit for a customer, if they are not.
    fn refuses_words(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        mail: &Mail,
        reply: &Command,
        vocabulary: &Vocabulary,
    ) -> Result<Option<Refusal>> {
        // The quote holds the notices that came before this one too.
        let thread = reply.thread.or(self.item.thread);
        let earlier = thread
            .map(|id| tx.last_notices(id, MOST_CITED as u32))
            .transpose()?
            .unwrap_or_default();
        let notices = Vec::from_iter(earlier.iter().chain([&self.item.content]));
        let words = &reply.text;
        Ok(Some(match () {
            _ if !mail.message.attachments.is_empty() => Refusal::Files,
            _ if mail.dictated.is_none() => Refusal::Entangled,
            _ if has_marks(words) => Refusal::Objection(Objection::MarkLeftIn),
            _ if show_through(&notices, words) => Refusal::EchoesTheNotice,
            _ if reply.has_a_stray_line(&self.item.content.threads(), vocabulary) => {
                Refusal::StrayLine
            }
            _ if signature::is_signature(tx, desk, &mail.message, words)? => {
                Refusal::Objection(Objection::EmptyReply)
            }
            _ => return Ok(None),
        }))
    }
}
