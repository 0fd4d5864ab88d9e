//! One answer for many, by mail. `reply 3, 4, 5` brings a mail with the list, and only `approve` in answer to that sends.
//!
//! Since nothing leaves unseen, any mail to the owner may start a list, whichever threads it showed.

use anyhow::Result;
use firstline_core::{
    Language, Phrase, ThreadId,
    command::{Command, Vocabulary, Word, only_sign_off, yes_or_no},
    group::{GroupCommand, List},
    notice::offer::show_through,
    phrase,
    read::Mail,
};

use super::{MailedNotice, Refusal, mail::LEAKED};
use crate::{
    desk::Desk,
    engine::apply::groups::{self, mail},
    store::{Tx, groups::SavedList},
};

/// The stamp of a list that was dropped or changed, and so cannot be sent as its mail shows it.
const WITHDRAWN: &str = "withdrawn";

/// What an answer asks for.
enum Request {
    Named(GroupCommand),
    /// New words for the list of the mail that it answers.
    Reply,
    /// For these threads or, with none, for the ticked ones.
    Approve(Vec<ThreadId>),
    Reject,
}

impl Request {
    /// What `text` asks for, and what follows that. In answer to other mails, only a reply to several counts.
    fn read<'a>(
        text: &'a str,
        answers_a_list: bool,
        vocabulary: &Vocabulary,
    ) -> Option<(Self, &'a str)> {
        if let Some((command, rest)) = GroupCommand::split(text, vocabulary) {
            return (answers_a_list || command.is_a_reply())
                .then_some((Self::Named(command), rest));
        }
        let (commands, rest) = Command::split(text, vocabulary);
        let threads = Vec::from_iter(commands.iter().filter_map(|it| it.thread));
        let word = commands.first().filter(|_| answers_a_list)?.word;
        let request = match word {
            _ if commands.iter().any(|it| it.word != word) => return None,
            Word::Approve => Self::Approve(threads),
            Word::Reject if threads.is_empty() => Self::Reject,
            Word::Reject => Self::Named(GroupCommand::Remove(threads)),
            Word::Reply if threads.is_empty() => Self::Reply,
            Word::Reply => Self::Named(GroupCommand::ReplyTo(threads)),
            _ => return None,
        };
        Some((request, rest))
    }
}

impl MailedNotice {
    /// Returns whether `mail`, which answers this notice, was about a group.
    pub(super) fn take_group_mail(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        mail: &Mail,
        vocabulary: &Vocabulary,
    ) -> Result<bool> {
        let saved = tx.group_of_notice(self.item.id)?;
        let text = &mail.message.text;
        let is_a_question = saved.as_ref().is_some_and(|it| it.list.words.is_some());
        let plain = yes_or_no(text, vocabulary)
            .filter(|_| is_a_question)
            .map(|(is_yes, rest)| match is_yes {
                true => (Request::Approve(Vec::new()), rest),
                false => (Request::Reject, rest),
            });
        let Some((request, rest)) = Request::read(text, saved.is_some(), vocabulary).or(plain)
        else {
            return Ok(false);
        };
        if let Some(refusal) = self.refuses_groups(tx, desk, mail)? {
            let word = match request {
                Request::Approve(_) => Word::Approve,
                _ => Word::Reply,
            };
            self.send_receipt(tx, desk, &[(Command::new(word), Err(refusal))], rest.trim())?;
            return Ok(true);
        }
        match (request, saved) {
            (Request::Named(GroupCommand::ReplyTo(threads)), saved) => {
                let origin = saved.as_ref().map(SavedList::origin);
                let list = List {
                    origin,
                    ..List::of(threads)
                };
                self.write(tx, desk, mail, list, rest, vocabulary)?
            }
            (Request::Named(GroupCommand::ReplyToGroupOf(thread)), _) => {
                let list = groups::group_of(tx, &desk.rules, thread)?;
                self.write(tx, desk, mail, list, rest, vocabulary)?
            }
            (_, None) => return Ok(false),
            (Request::Reply, Some(saved)) => {
                let list = groups::next_list(tx, &saved)?;
                self.write(tx, desk, mail, list, rest, vocabulary)?
            }
            (Request::Named(_), Some(saved)) => self.change(tx, desk, saved, text, vocabulary)?,
            (Request::Reject, Some(_)) => _ = tx.stamp(self.item.id, WITHDRAWN)?,
            (Request::Approve(threads), Some(saved)) => {
                let says_more = !only_sign_off(rest, &mail.message.from, &desk.rules.name);
                self.approve(tx, desk, saved, &threads, says_more.then_some(rest))?
            }
        }
        Ok(true)
    }

    fn refuses_groups(&self, tx: &mut Tx, desk: &Desk, mail: &Mail) -> Result<Option<Refusal>> {
        Ok(match () {
            _ if mail.is_from_doubtful => Some(Refusal::Doubtful),
            _ if tx.has_stamp(self.item.id, LEAKED)? => Some(Refusal::Leaked),
            _ if self.access.has_expired(tx.now) => Some(Refusal::Expired),
            _ => (!self.is_owners(desk)).then_some(Refusal::NotTheOwner),
        })
    }

    /// Asks whether the words in `mail` are to go to `list`, or says why they cannot.
    fn write(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        mail: &Mail,
        mut list: List,
        typed: &str,
        vocabulary: &Vocabulary,
    ) -> Result<()> {
        let has_a_stray_line = |words: &str| {
            let reply = Command {
                text: words.into(),
                ..Command::new(Word::Reply)
            };
            reply.has_a_stray_line(&[], vocabulary)
        };
        let rows = groups::show(tx, &mut list)?;
        let theirs = mail::confirmation(desk.rules.language, "", &rows);
        let why = match mail.dictated.as_ref().map(|it| &it.words) {
            _ if !mail.message.attachments.is_empty() => Refusal::Files.phrase(),
            None => Refusal::Entangled.phrase(),
            Some(words) if show_through(&[&self.item.content, &theirs], words) => {
                Refusal::EchoesTheNotice.phrase()
            }
            Some(words) if has_a_stray_line(words) => Refusal::StrayLine.phrase(),
            Some(words) => match groups::unfit(words, rows.iter().map(|row| &*row.account)) {
                Some(unfit) => unfit.phrase(),
                None => {
                    list.words = Some(desk.rules.wording.without_disclosure(words).into());
                    return self.ask(tx, desk.rules.language, list, None);
                }
            },
        };
        let notice = mail::refusal(desk.rules.language, why, typed.trim(), &rows);
        mail::queue(tx, &self.access.holder, &list, &notice)
    }

    /// Mails `list` as it stands now, in place of this notice's own. `why` says why an approval sent nothing.
    fn ask(
        &self,
        tx: &mut Tx,
        language: Language,
        mut list: List,
        why: Option<(Phrase, &str)>,
    ) -> Result<()> {
        let rows = groups::show(tx, &mut list)?;
        let notice = match (&list.words, why) {
            (None, _) => mail::refusal(language, phrase!("group-no-message-yet"), "", &rows),
            (Some(words), None) => mail::confirmation(language, words, &rows),
            (Some(words), Some((why, typed))) => {
                mail::asked_again(language, why, typed, words, &rows)
            }
        };
        // Further answers to this mail build on the change, and no longer send what it shows.
        let own = tx.group_of_notice(self.item.id)?;
        if let Some(own) = own.filter(|it| it.list.words.is_some() && it.list.sent.is_none()) {
            tx.save_group(own.id, &list)?;
            tx.stamp(self.item.id, WITHDRAWN)?;
        }
        mail::queue(tx, &self.access.holder, &list, &notice)
    }

    /// Carries out the lines of `add` and `remove` that `text` begins with.
    fn change(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        saved: SavedList,
        mut text: &str,
        vocabulary: &Vocabulary,
    ) -> Result<()> {
        let mut list = saved.with_same_words();
        while let Some((Request::Named(command), rest)) = Request::read(text, true, vocabulary) {
            match command {
                GroupCommand::Add(threads) => list.choose(&threads, true),
                GroupCommand::AddAll => list
                    .members
                    .iter_mut()
                    .for_each(|it| it.ticked = Some(true)),
                GroupCommand::Remove(threads) => list.choose(&threads, false),
                GroupCommand::ReplyTo(_) | GroupCommand::ReplyToGroupOf(_) => break,
            }
            text = rest;
        }
        self.ask(tx, desk.rules.language, list, None)
    }

    fn approve(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        saved: SavedList,
        only: &[ThreadId],
        more: Option<&str>,
    ) -> Result<()> {
        if saved.list.sent.is_some() {
            // A second tap asks for nothing, but a number may name somebody who was not ticked the first time.
            let mut list = saved.with_same_words();
            let new = only
                .iter()
                .copied()
                .filter(|id| saved.list.ticked().all(|it| it != *id));
            list.choose(&Vec::from_iter(new), true);
            return if list.members.is_empty() {
                Ok(())
            } else {
                self.ask(tx, desk.rules.language, list, None)
            };
        }
        let mut list = List {
            origin: Some(saved.origin()),
            ..saved.list
        };
        let were_offered = only.is_empty() || list.tick_only(only);
        let is_shown = |words: &String| mail::shows(&self.item.content, words);
        let why = match () {
            _ if more.is_some() => phrase!("group-more-under-approve"),
            _ if !were_offered => phrase!("group-not-offered"),
            _ if tx.has_stamp(self.item.id, WITHDRAWN)? => phrase!("group-list-withdrawn"),
            _ if !list.words.as_ref().is_some_and(is_shown) => {
                phrase!("group-message-not-shown")
            }
            _ => return self.send(tx, desk, SavedList { list, ..saved }),
        };
        self.ask(
            tx,
            desk.rules.language,
            list,
            Some((why, more.unwrap_or_default())),
        )
    }

    /// A list that simply went gets no receipt.
    fn send(&self, tx: &mut Tx, desk: &Desk, saved: SavedList) -> Result<()> {
        let done = match groups::send(tx, &desk.rules, saved.id, saved.list.clone())? {
            Ok(done) => done,
            Err(unfit) => {
                return self.ask(
                    tx,
                    desk.rules.language,
                    saved.list,
                    Some((unfit.phrase(), "")),
                );
            }
        };
        let Some(sent) = done.list.sent.as_ref().filter(|it| !it.left_out.is_empty()) else {
            return Ok(());
        };
        let notice = mail::partly_sent(desk.rules.language, sent, &groups::left_out(tx, sent)?);
        let next = List {
            origin: Some(done.origin()),
            ..List::of(sent.left_out.iter().map(|(id, _)| *id))
        };
        mail::queue(tx, &self.access.holder, &next, &notice)
    }
}
