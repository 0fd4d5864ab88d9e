//! The mails about a list. Each belongs to a list of its own, which an answer to it then acts on.

use anyhow::Result;
use firstline_core::{
    Language, Message, Notice, Phrase, ThreadId,
    group::{LeftOut, List, Sent},
    notice::{Block, Heading, one_line},
    say,
};

use super::{Row, people_in};
use crate::store::{NoticeAccess, Tx};

/// Of each message, so that a list of hundreds is still one mail.
const QUOTED_CHARS: usize = 500;
/// Of a long conversation, the first message is shown, and so many of the last.
const LAST_QUOTED: usize = 3;
/// Some hosts allow only a few hundred mails a day.
const MANY: usize = 100;

/// Queues `notice` for `holder`, or else for the owner, with the list that an answer to it is about.
pub fn queue(tx: &mut Tx, holder: &str, list: &List, notice: &Notice) -> Result<()> {
    let id = tx.queue_notice(None, notice)?;
    let access = NoticeAccess {
        holder: holder.into(),
        ..NoticeAccess::default()
    };
    tx.save_notice_access(id, &access)?;
    tx.add_group(list, Some(id)).map(drop)
}

fn notice(title: String, blocks: Vec<Block>) -> Notice {
    Notice {
        is_alarm: false,
        blocks,
        ..Notice::alarm(&title, "")
    }
}

pub fn is_many(rows: &[Row]) -> bool {
    people_in(rows) > MANY
}

/// Asks whether `words` are to go to the ticked rows.
pub fn confirmation(language: Language, words: &str, rows: &[Row]) -> Notice {
    let count = people_in(rows);
    let mut blocks = vec![
        Heading::YourMessage.quote(language, words),
        Block::Text(say!(language, "group-not-sent-yet")),
    ];
    blocks.extend(is_many(rows).then(|| Block::Text(say!(language, "group-about-limits"))));
    blocks.extend(listing(language, say!(language, "group-who-gets-it"), rows));
    blocks.push(Block::Text(say!(language, "group-how-to-change")));
    let title = match count {
        0 => say!(language, "group-would-reach-nobody"),
        _ => say!(language, "group-send-this", count = count),
    };
    notice(title, blocks)
}

/// The same, after an approval that sent nothing. `typed` came with it.
pub fn asked_again(
    language: Language,
    why: Phrase,
    typed: &str,
    words: &str,
    rows: &[Row],
) -> Notice {
    let why = say!(language, "group-approve-again", why = why);
    let typed =
        (!typed.is_empty()).then(|| Block::quote(say!(language, "receipt-reached-nobody"), typed));
    let mut notice = confirmation(language, words, rows);
    notice
        .blocks
        .splice(..0, [Block::Text(why)].into_iter().chain(typed));
    notice
}

/// Whether `notice` still shows `words`, which an erasure before it left would have taken out.
pub fn shows(notice: &Notice, words: &str) -> bool {
    notice
        .blocks
        .iter()
        .any(|it| it.is_quote_of(Heading::YourMessage, words))
}

/// Asks for words, since those that were `typed` cannot go to `rows`.
pub fn refusal(language: Language, why: Phrase, typed: &str, rows: &[Row]) -> Notice {
    let why = say!(language, "group-write-again", why = why);
    let mut blocks = vec![Block::Text(why)];
    blocks.extend(
        (!typed.is_empty()).then(|| Block::quote(say!(language, "group-what-you-wrote"), typed)),
    );
    blocks.extend(listing(
        language,
        say!(language, "group-who-would-get-it"),
        rows,
    ));
    notice(
        say!(language, "group-not-sent", count = people_in(rows)),
        blocks,
    )
}

/// Offers to write to all who were given `answer`.
pub fn correction(language: Language, answer: &str, rows: &[Row]) -> Notice {
    let what = say!(language, "group-correction");
    let mut blocks = vec![
        Block::quote(say!(language, "group-wrong-answer"), answer),
        Block::Text(what),
    ];
    blocks.extend(listing(
        language,
        say!(language, "group-who-would-get-it"),
        rows,
    ));
    let told = std::collections::HashSet::<_>::from_iter(rows.iter().map(|row| &row.account));
    notice(
        say!(language, "group-given-that-answer", count = told.len()),
        blocks,
    )
}

/// Names those who got no copy after all.
pub fn partly_sent(
    language: Language,
    sent: &Sent,
    left_out: &[(ThreadId, String, LeftOut)],
) -> Notice {
    let title = match sent.copies.len() {
        0 => say!(language, "group-sent-to-nobody"),
        count => say!(
            language,
            "group-partly-sent",
            count = count,
            missed = left_out.len()
        ),
    };
    let rows = left_out
        .iter()
        .map(|(id, who, why)| reason(language, *id, who, why));
    let blocks = vec![
        Block::Text(say!(language, "group-things-changed")),
        Block::Table(rows.collect()),
    ];
    notice(title, blocks)
}

fn reason(language: Language, id: ThreadId, who: &str, why: &LeftOut) -> (String, String) {
    let said = why.phrase().said_in(language);
    let text = match why {
        LeftOut::Unknown => said,
        _ => format!("{}: {said}", language.restate(who)),
    };
    (format!("#{id}"), text)
}

/// Every row: the ticked ones and the unticked with their words, and then those that are left out.
pub fn listing(language: Language, heading: String, rows: &[Row]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (heading, is_ticked) in [
        (heading, true),
        (say!(language, "group-not-included"), false),
    ] {
        let part = rows
            .iter()
            .filter(|it| it.left_out.is_none() && it.is_ticked == is_ticked);
        for (at, row) in part.enumerate() {
            blocks.extend((at == 0).then(|| Block::Heading(heading.clone())));
            blocks.push(Block::row(&format!("#{}", row.thread), &row.who));
            blocks.push(Heading::TheyWrote.quote(language, &row.words(language)));
            blocks.extend(
                row.caution
                    .map(|why| Block::Text(say!(language, "group-take-care", why = why.phrase()))),
            );
        }
    }
    let left_out = rows
        .iter()
        .filter_map(|row| Some(reason(language, row.thread, &row.who, &row.left_out?)));
    let left_out = Vec::from_iter(left_out);
    if !left_out.is_empty() {
        blocks.extend([
            Block::Heading(say!(language, "group-left-out")),
            Block::Table(left_out),
        ]);
    }
    blocks
}

impl Row {
    /// What they wrote, with a paragraph for each message.
    pub fn words(&self, language: Language) -> String {
        let quote = |message: &Message| match Block::they_wrote(language, message) {
            Block::Quote { text, .. } => one_line(&text, QUOTED_CHARS),
            _ => String::new(),
        };
        let mut parts = Vec::from_iter(self.said.iter().map(quote));
        if parts.len() > LAST_QUOTED + 2 {
            let between = 1..parts.len() - LAST_QUOTED;
            let note = say!(language, "group-more-messages", count = between.len());
            parts.splice(between, [note]);
        }
        parts.join("\n\n")
    }
}
