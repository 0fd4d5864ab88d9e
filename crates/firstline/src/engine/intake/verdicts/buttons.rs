//! Adds its buttons to a notice that is about to be mailed. They open a page or, where there is none, start an answer by mail.

use anyhow::Result;
use firstline_core::{
    Notice, Thread, ThreadId,
    command::{self, Command, Word},
    notice::{Block, buttons, offer::Choice},
    say,
};

use super::MailedNotice;
use crate::{
    desk::Desk,
    store::{Ledger, Purpose, Tx},
};

pub(super) struct Buttons<'a, 'tx> {
    pub tx: &'a mut Tx<'tx>,
    pub desk: &'a Desk,
    pub ledger: &'a Ledger,
    pub mailed: &'a MailedNotice,
    /// The address of each page that has been linked to, since one link serves all its buttons.
    pub pages: Vec<(Purpose, String)>,
}

impl Buttons<'_, '_> {
    pub fn add_to(&mut self, notice: &mut Notice) -> Result<()> {
        let lists_threads = !notice.threads().is_empty();
        let is_the_owners = self.desk.owner.is(&self.mailed.access.holder);
        let all_that_waits = match lists_threads && is_the_owners {
            true => self.page(
                Purpose::Waiting,
                &say!(self.desk.rules.language, "mail-button-all-that-waits"),
                "",
            )?,
            false => None,
        };
        let mut footer = Vec::new();
        match notice
            .thread
            .map(|id| self.tx.known_thread(id))
            .transpose()?
        {
            Some(thread) if notice.words_in_question().is_some() => {
                let yes = Choice::new(
                    Word::Approve,
                    say!(self.desk.rules.language, "mail-button-yes"),
                );
                notice.blocks.extend(self.by_mail(&yes.about(thread.id)));
            }
            Some(thread) => {
                notice.blocks.extend(self.of_own_thread(&thread)?);
                footer.extend(all_that_waits.filter(|_| thread.incident.is_none()));
            }
            None if let Some(list) = self.tx.group_of_notice(self.mailed.item.id)? => {
                self.add_to_list(notice, &list)?
            }
            None => {
                let groups = match lists_threads && is_the_owners {
                    true => self.of_groups(notice)?,
                    false => Vec::new(),
                };
                notice.add_to_each_part(|thread, part| self.of_part(thread, part))?;
                let first = notice
                    .blocks
                    .iter()
                    .position(|it| !matches!(it, Block::Text(_)));
                let top = first.unwrap_or_default();
                notice
                    .blocks
                    .splice(top..top, all_that_waits.into_iter().chain(groups));
                for choice in self.mailed.choices(self.tx, self.desk)? {
                    if choice.command.thread.is_none() {
                        footer.extend(self.button(&choice)?);
                    }
                }
            }
        }
        if self.desk.reads_answers() {
            let code = command::code(&self.mailed.item.token);
            footer.push(Block::Text(say!(
                self.desk.rules.language,
                "mail-do-not-forward",
                code = code
            )));
        }
        if !footer.is_empty() {
            notice.blocks.push(Block::Divider);
            notice.blocks.extend(footer);
        }
        Ok(())
    }

    fn of_own_thread(&mut self, thread: &Thread) -> Result<Vec<Block>> {
        let lesson = self.mailed.access.lesson.map(|_| {
            Choice::new(
                Word::Learn,
                say!(self.desk.rules.language, "mail-button-add-this"),
            )
        });
        let choices = match lesson {
            Some(learn) => vec![learn.about(thread.id)],
            None => self.choices(thread)?,
        };
        let mut blocks = Vec::new();
        // Whoever is on call answers in a word, which is quicker than any page.
        if thread.incident.is_some() && !choices.is_empty() {
            if self.desk.reads_answers() {
                let row = |it: &Choice| {
                    (
                        Command {
                            thread: None,
                            ..it.command.clone()
                        }
                        .written_in(self.desk.rules.language),
                        it.does.clone(),
                    )
                };
                blocks.extend([
                    Block::Text(say!(
                        self.desk.rules.language,
                        "mail-answer-with-one-of-these"
                    )),
                    Block::Table(choices.iter().map(row).collect()),
                ]);
            }
            if let Some(page) = self.page(
                self.own_page(),
                &say!(self.desk.rules.language, "mail-button-decide"),
                "",
            )? {
                blocks.push(page);
                return Ok(blocks);
            }
        }
        for choice in &choices {
            blocks.extend(self.button(choice)?);
        }
        Ok(blocks)
    }

    /// The buttons under one thread of several. A `part` of a single row only names its thread.
    fn of_part(&mut self, id: ThreadId, part: &[Block]) -> Result<Vec<Block>> {
        let Some(thread) = self.tx.thread(id)? else {
            return Ok(Vec::new());
        };
        let place = format!("?thread={id}#t{id}");
        if part.len() == 1 && thread.set_aside.is_none() {
            // What was written to a group is about one occasion.
            let lesson = self
                .mailed
                .worth_learning(self.tx, self.desk, id)?
                .filter(|_| !thread.last_told_in_group);
            let learn = Choice::new(
                Word::Learn,
                say!(self.desk.rules.language, "mail-button-add-it"),
            )
            .about(id);
            return Ok(match lesson {
                Some(_) => Vec::from_iter(
                    self.page(Purpose::Waiting, &learn.does, &place)?
                        .or_else(|| self.by_mail(&learn)),
                ),
                None => Vec::new(),
            });
        }

        let mut choices = self.choices(&thread)?;
        let label = match choices.first().map(|choice| choice.command.word) {
            None => return Ok(Vec::new()),
            Some(Word::Keep) => say!(self.desk.rules.language, "mail-button-bring-back"),
            Some(Word::Approve) => say!(self.desk.rules.language, "mail-button-check"),
            Some(_) => say!(self.desk.rules.language, "mail-button-open"),
        };
        if let Some(page) = self.page(Purpose::Waiting, &label, &place)? {
            return Ok(vec![page]);
        }
        // While the desk is on trial, what it needs most is to hear whether it would have been right.
        let seen = self.mailed.seen(&thread);
        if seen.is_some_and(|draft| draft.hold.is_some_and(|hold| hold.is_the_switch())) {
            choices.push(
                Choice::new(
                    Word::Right,
                    say!(self.desk.rules.language, "mail-button-right"),
                )
                .about(id),
            );
            choices.push(
                Choice::new(
                    Word::Wrong,
                    say!(self.desk.rules.language, "mail-button-wrong"),
                )
                .about(id),
            );
        }
        Ok(choices.iter().filter_map(|it| self.by_mail(it)).collect())
    }

    fn choices(&mut self, thread: &Thread) -> Result<Vec<Choice>> {
        let seen = self.mailed.seen(thread);
        let all = buttons::of_thread(&self.desk.rules, thread, seen, self.tx.now);
        let mut left = Vec::new();
        for choice in all.into_iter().map(|choice| choice.about(thread.id)) {
            left.extend((!self.mailed.is_spent_for(self.tx, &choice.command)?).then_some(choice));
        }
        Ok(left)
    }

    fn button(&mut self, choice: &Choice) -> Result<Option<Block>> {
        let place = format!("#{}", choice.command.word.name());
        Ok(self
            .page(self.own_page(), &choice.does, &place)?
            .or_else(|| self.by_mail(choice)))
    }

    fn own_page(&self) -> Purpose {
        Purpose::Verdict(self.mailed.item.id)
    }

    /// A link to a `place` on a page, if the desk has pages.
    pub fn page(&mut self, purpose: Purpose, label: &str, place: &str) -> Result<Option<Block>> {
        let Ok(public_url) = self.desk.public_url() else {
            return Ok(None);
        };
        let url = match self.pages.iter().find(|(known, _)| *known == purpose) {
            Some((_, url)) => url.clone(),
            None => {
                let url =
                    self.ledger
                        .link_url(public_url, &purpose, &self.tx.add_link(&purpose)?.secret);
                self.pages.push((purpose, url.clone()));
                url
            }
        };
        Ok(Some(Block::Link {
            label: label.into(),
            url: url + place,
        }))
    }

    pub fn by_mail(&self, choice: &Choice) -> Option<Block> {
        self.desk.reads_answers().then(|| Block::Link {
            label: choice.does.clone(),
            url: buttons::mailto(
                self.desk.rules.language,
                &self.desk.address,
                &self.mailed.item.token,
                &choice.command,
            ),
        })
    }
}
