//! The buttons of a mail about a list, and the groups at the top of a mail about several threads.

use anyhow::Result;
use firstline_core::{
    Notice,
    command::{Command, Word},
    group::{GroupCommand, Shown},
    notice::{Block, buttons, offer::Choice},
    say,
};

use super::buttons::Buttons;
use crate::{
    learn,
    store::{Purpose, groups::SavedList},
};

/// A mail names only its biggest groups.
const MOST_GROUPS: usize = 3;
/// Under a longer list the buttons are far away, and some mail programs cut them off.
const SHORT_LIST: usize = 10;

impl Buttons<'_, '_> {
    pub(super) fn add_to_list(&mut self, notice: &mut Notice, saved: &SavedList) -> Result<()> {
        let (own_page, words) = (Purpose::Verdict(self.mailed.item.id), &saved.list.words);
        let (mut blocks, language) = (Vec::new(), self.desk.rules.language);
        if words.is_some() && saved.list.ticked().next().is_some() {
            let page = self.page(own_page.clone(), &say!(language, "mail-button-check"), "")?;
            blocks.extend(page.or_else(|| {
                self.by_mail(&Choice::new(
                    Word::Approve,
                    say!(language, "group-button-send"),
                ))
            }));
        }
        if words.is_some()
            && self.desk.reads_answers()
            && saved
                .list
                .members
                .iter()
                .any(|it| it.shown == Shown::Unticked)
        {
            let url = buttons::answer_link(
                &self.desk.address,
                &self.mailed.item.token,
                None,
                &GroupCommand::add_all(language),
            );
            blocks.push(Block::Link {
                label: say!(language, "group-button-include-all"),
                url,
            });
        }
        let write = Choice {
            command: Command {
                text: words.clone().unwrap_or_default(),
                ..Command::new(Word::Reply)
            },
            does: if words.is_some() {
                say!(language, "group-button-change")
            } else {
                say!(language, "group-button-write")
            },
        };
        let page = self.page(own_page, &write.does, &format!("?group=write-{}", saved.id))?;
        blocks.extend(page.or_else(|| self.by_mail(&write)));

        let list = notice
            .blocks
            .iter()
            .position(|it| matches!(it, Block::Heading(_)));
        if let Some(top) = list.filter(|_| saved.list.members.len() > SHORT_LIST) {
            notice.blocks.splice(top..top, blocks.clone());
        }
        notice.blocks.extend(blocks);
        Ok(())
    }

    /// The groups that the threads of `notice` wait in, each with a button to answer it.
    pub(super) fn of_groups(&mut self, notice: &Notice) -> Result<Vec<Block>> {
        let (listed, mut blocks) = (notice.threads(), Vec::new());
        let language = self.desk.rules.language;
        let mut groups = learn::groups::waiting(self.tx, &self.desk.rules)?;
        groups.retain(|group| group.threads.iter().any(|it| listed.contains(it)));
        for group in groups.iter().take(MOST_GROUPS) {
            let (first, label) = (group.threads[0], say!(language, "group-button-answer-all"));
            let by_mail = self.desk.reads_answers().then(|| Block::Link {
                label: label.clone(),
                url: buttons::answer_link(
                    &self.desk.address,
                    &self.mailed.item.token,
                    None,
                    &format!("{}:\n", GroupCommand::reply_to_group_of(language, first)),
                ),
            });
            if let Some(button) = self
                .page(Purpose::Waiting, &label, &format!("?group={first}"))?
                .or(by_mail)
            {
                let numbers = group
                    .threads
                    .iter()
                    .take(SHORT_LIST)
                    .map(|it| format!("#{it}"));
                let numbers = Vec::from_iter(numbers).join(", ");
                let text = match group.threads.len() > SHORT_LIST {
                    true => say!(
                        language,
                        "group-same-thing-and-more",
                        count = group.people,
                        numbers = numbers
                    ),
                    false => say!(
                        language,
                        "group-same-thing",
                        count = group.people,
                        numbers = numbers
                    ),
                };
                let example = Block::row(&say!(language, "group-such-as"), &group.example);
                blocks.extend([Block::Text(text), example, button]);
            }
        }
        Ok(blocks)
    }
}
