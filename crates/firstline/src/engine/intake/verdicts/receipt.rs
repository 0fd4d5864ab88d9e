//! Tells a notice's holder what their verdicts did, in a mail that they can answer in turn.

use anyhow::Result;
use firstline_core::{
    EventId, Language, Notice, Thread,
    command::{Command, Word},
    digest::digest,
    notice::{Block, handover},
    say,
};

use super::{CommandResult, MailedNotice, Refusal, lesson};
use crate::{
    desk::Desk,
    store::{NoticeAccess, Tx},
};

/// The most refusals that are mailed for one notice. What a stranger can bring about is told only once.
const MOST_REFUSALS: u32 = 5;

type CommandReport = (Command, CommandResult);

impl MailedNotice {
    /// Verdicts that simply worked get none, and nor does a button that was tapped twice. The summary lists them.
    pub(super) fn needs_a_receipt(&self, tx: &mut Tx, reports: &[CommandReport]) -> Result<bool> {
        let mut is_needed = false;
        for (command, result) in reports {
            let stamp = format!("did {command}");
            let thread = command
                .thread
                .or(self.item.thread)
                .filter(|_| command.word == Word::Approve);
            let writes = thread
                .map(|id| tx.thread(id))
                .transpose()?
                .flatten()
                .is_some_and(|thread| {
                    thread.calls.pending_write.is_some()
                        || thread.draft.is_some_and(|it| it.write.is_some())
                });
            is_needed |= match result {
                Ok(done) => {
                    tx.stamp(self.item.id, &stamp)?;
                    done.of_desk
                        || done.is_late
                        || writes
                        || matches!(command.word, Word::Learn | Word::Keep)
                }
                Err(Refusal::Used) => {
                    command.word == Word::Reply || !tx.has_stamp(self.item.id, &stamp)?
                }
                Err(_) => true,
            };
        }
        Ok(is_needed)
    }

    /// It goes to the holder, never to the answer's From. `unused` is what they typed that no verdict took.
    pub fn send_receipt(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        reports: &[CommandReport],
        unused: &str,
    ) -> Result<()> {
        let mut unused = unused;
        let mut is_the_last = false;
        if let Some((_, Err(refusal))) = reports
            .first()
            .filter(|_| reports.iter().all(|(_, it)| it.is_err()))
        {
            let (stamp, most) = match refusal {
                Refusal::Leaked | Refusal::Doubtful => {
                    unused = "";
                    (format!("told {refusal:?}"), 1)
                }
                Refusal::Expired | Refusal::Used
                    if tx.stamp(self.item.id, &format!("told {}", digest(&[unused])))? > 1 =>
                {
                    return Ok(());
                }
                _ => ("told".into(), MOST_REFUSALS),
            };
            let times = tx.stamp(self.item.id, &stamp)?;
            if times > most {
                return Ok(());
            }
            is_the_last = times == MOST_REFUSALS;
        }
        // A thread that needs another look gets a mail of its own, which shows it and can be answered.
        let (apart, together): (Vec<_>, Vec<_>) =
            (reports.iter()).partition(|(command, result)| {
                result
                    .as_ref()
                    .map_or_else(Refusal::needs_another_look, |_| command.word == Word::Keep)
            });
        for group in std::iter::once(&together[..])
            .filter(|group| !group.is_empty())
            .chain(apart.chunks(1))
        {
            self.send_one(tx, desk, group, std::mem::take(&mut unused), is_the_last)?;
        }
        Ok(())
    }

    fn send_one(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        reports: &[&CommandReport],
        unused: &str,
        is_the_last: bool,
    ) -> Result<()> {
        let language = desk.rules.language;
        let done: Vec<_> = reports
            .iter()
            .filter_map(|(_, result)| result.as_ref().ok())
            .collect();
        let sent = reports
            .iter()
            .find(|(command, result)| command.word == Word::Reply && result.is_ok());
        let mut blocks = outcome_blocks(
            language,
            reports,
            sent.map(|(command, _)| command.text.as_str()),
            unused,
        );

        let of_desk = done.iter().any(|done| done.of_desk);
        let named = match reports {
            // The receipt then has that thread's buttons, so that the owner can go on from it.
            [(only, result)] if !result.as_ref().is_err_and(Refusal::denies_access) => only.thread,
            _ => None,
        };
        let named = named.filter(|thread| self.item.content.threads().contains(thread));
        let thread = self.item.thread.or(named).filter(|_| !of_desk);
        let asks_to_learn = reports
            .iter()
            .any(|(command, _)| command.word == Word::Learn);
        let lesson = done
            .iter()
            .find_map(|done| done.lesson)
            .filter(|_| thread.is_some() && asks_to_learn);
        let (mut cause, mut title) = (None, self.item.content.title.clone());
        if let Some(thread) = thread.map(|id| tx.thread(id)).transpose()?.flatten() {
            if self.item.thread.is_none() {
                title = handover::title(language, "", &thread);
            }
            // Of a message that is brought back, the owner has seen only the subject.
            if reports
                .iter()
                .any(|(command, result)| command.word == Word::Keep && result.is_ok())
            {
                blocks.extend(tx.news_of_waiting(language, thread.clone())?.blocks);
            }
            blocks.extend(self.what_is_new(tx, desk, &thread, done.is_empty())?);
            cause = tx
                .events_before(thread.id, EventId::MAX, 1)?
                .pop()
                .map(|(last, _)| last);
        }
        if let Some((thread, reply)) = thread.zip(lesson) {
            blocks.extend(lesson::preview(tx, desk, thread, reply)?);
        }
        if is_the_last {
            blocks.push(Block::Text(say!(language, "mail-no-more-receipts")));
        }

        let headline = match done.len() {
            0 => say!(language, "receipt-not-done"),
            count if count < reports.len() || (sent.is_none() && !unused.is_empty()) => {
                say!(language, "receipt-partly-done")
            }
            _ if done.iter().any(|done| done.is_late) => say!(language, "receipt-sent-late"),
            _ if lesson.is_some() => say!(language, "receipt-to-add"),
            _ => say!(language, "receipt-done"),
        };

        let about = match title.split_once(": ") {
            _ if of_desk => &desk.rules.name,
            Some((_, about)) => about,
            None => &title,
        };
        let notice = Notice {
            thread,
            urgent: false,
            is_alarm: false,
            title: format!("{headline}: {about}"),
            blocks,
        };
        tx.add_notice_with(
            &NoticeAccess {
                holder: self.access.holder.clone(),
                lesson,
                ..NoticeAccess::default()
            },
            cause,
            &notice,
        )
    }

    /// All that an answer to the receipt would rest on: what was said meanwhile, the draft, and who gets a copy.
    fn what_is_new(
        &self,
        tx: &mut Tx,
        desk: &Desk,
        thread: &Thread,
        was_refused: bool,
    ) -> Result<Vec<Block>> {
        let (since, language) = (self.since(tx, thread)?, desk.rules.language);
        let mut blocks = if was_refused {
            since.blocks(language)
        } else {
            since
                .unseen()
                .map(|it| Block::they_wrote(language, it))
                .collect()
        };
        if !blocks.is_empty() {
            blocks.insert(0, Block::Heading(say!(language, "receipt-since")));
        }
        let draft = thread.open_draft(&desk.rules.limits, tx.now);
        if let Some(draft) = draft {
            let asked = tx
                .event(draft.reply.to.event)?
                .message()
                .map(|it| Block::they_wrote(language, it));
            blocks.extend(asked.filter(|asked| !blocks.contains(asked)));
        }
        if was_refused || !blocks.is_empty() {
            blocks.extend(thread.copies(language, thread.latest.as_ref()));
        }
        blocks.extend(draft.into_iter().flat_map(|draft| draft.blocks(language)));
        Ok(blocks)
    }
}

/// What became of each command, and of the words that came with them.
fn outcome_blocks(
    language: Language,
    reports: &[&CommandReport],
    sent: Option<&str>,
    unused: &str,
) -> Vec<Block> {
    let mut blocks = vec![Block::Table(
        reports.iter().map(|it| row(language, it)).collect(),
    )];
    blocks.extend(sent.map(|words| Block::quote(say!(language, "receipt-your-words"), words)));
    if !unused.is_empty() {
        let heading = if sent.is_some() && reports.iter().all(|(_, result)| result.is_ok()) {
            say!(language, "receipt-left-out-as-signature")
        } else {
            say!(language, "receipt-reached-nobody")
        };
        blocks.push(Block::quote(heading, unused));
    }
    blocks
}

fn row(language: Language, (command, result): &CommandReport) -> (String, String) {
    // A row's name is ours alone, and the team is as it was typed.
    let name = Command {
        text: String::new(),
        ..*command
    }
    .written_in(language);
    match result {
        Ok(done) => (name, done.said.clone()),
        Err(refusal) => (
            name,
            say!(language, "receipt-nothing-was-done", why = refusal.phrase()),
        ),
    }
}
