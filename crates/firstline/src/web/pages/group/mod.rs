//! One answer for many, on the page of all that waits: writing and ticking, confirming, and what came of it.
//!
//! The caller has made sure that the visitor is the owner.

mod view;

use std::{fmt, str::FromStr};

use anyhow::Result;
use firstline_core::{
    GroupId, ThreadId,
    digest::digest,
    group::{LeftOut, List},
};
use maud::Markup;

use super::page::Page;
use crate::{
    desk::Desk,
    engine::apply::groups::{self, Row, Unfit},
    learn,
    store::{Tx, groups::SavedList},
};

/// Of the others who wait, so many can be added.
const MOST_OTHERS: u32 = 100;
/// The name of the box begins like this. The rest keeps a tab from bringing one group's words to another.
const BOX: &str = "message-";
/// The name of the button that sends.
pub const SEND: &str = "send-list";

/// Which of these pages an address or a button means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// Write to people who are still to be chosen.
    Choose,
    /// Write to the group that this thread is in.
    GroupOf(ThreadId),
    /// Write anew to the people of a list.
    Write(GroupId),
    /// Confirm a list, or see what came of it.
    List(GroupId),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose => write!(f, "new"),
            Self::GroupOf(thread) => write!(f, "{thread}"),
            Self::Write(id) => write!(f, "write-{id}"),
            Self::List(id) => write!(f, "list-{id}"),
        }
    }
}

impl FromStr for Step {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match text.split_once('-') {
            Some(("write", id)) => Self::Write(id.parse()?),
            Some(("list", id)) => Self::List(id.parse()?),
            _ if text == "new" => Self::Choose,
            _ => Self::GroupOf(text.parse()?),
        })
    }
}

/// A card for each group that waits or can be written to again. They are buttons of the caller's form.
pub fn cards(tx: &mut Tx, desk: &Desk, waiting_in_all: usize) -> Result<Markup> {
    let waiting = learn::groups::waiting(tx, &desk.rules)?;
    Ok(view::cards(
        &desk.rules,
        &waiting,
        &groups::recent(tx)?,
        waiting_in_all > 1,
    ))
}

pub fn page(tx: &mut Tx, desk: &Desk, step: Step) -> Result<Page> {
    let language = desk.rules.language;
    let mut problem = None;
    if let Step::List(id) = step
        && let Some(SavedList { list, .. }) = tx.group(id)?
    {
        if let Some(sent) = &list.sent {
            return Ok(view::sent(
                language,
                id,
                &list,
                sent,
                &groups::left_out(tx, sent)?,
            ));
        }
        if let Some(words) = &list.words {
            let rows = groups::review(tx, &list)?;
            let ticked = rows.iter().filter(|row| row.is_ticked);
            problem = groups::unfit(words, ticked.map(|row| &*row.account))
                .or((groups::people_in(&rows) == 0).then_some(Unfit::NobodyTicked));
            if problem.is_none() {
                return Ok(view::confirm(language, id, &version(&list), words, &rows));
            }
        }
    }
    let mut list = list_at(tx, desk, step)?;
    let rows = groups::show(tx, &mut list)?;
    let others = others(tx, &rows)?;
    Ok(view::write(language, step, &list, problem, &rows, &others))
}

/// The list that the owner starts from, with the words that they have not sent yet.
fn list_at(tx: &mut Tx, desk: &Desk, step: Step) -> Result<List> {
    match step {
        Step::GroupOf(thread) => groups::group_of(tx, &desk.rules, thread),
        Step::Write(id) | Step::List(id) if let Some(saved) = tx.group(id)? => {
            match &saved.list.sent {
                Some(sent) => Ok(List {
                    words: saved.list.words.clone().filter(|_| sent.copies.is_empty()),
                    ..groups::next_list(tx, &saved)?
                }),
                None => Ok(saved.with_same_words()),
            }
        }
        _ => Ok(List::default()),
    }
}

fn others(tx: &mut Tx, members: &[Row]) -> Result<Vec<Row>> {
    let mut threads = tx.waiting(MOST_OTHERS + members.len() as u32)?;
    threads.retain(|it| {
        LeftOut::of(it, tx.now).is_none() && members.iter().all(|row| row.thread != it.id)
    });
    let mut list = List::of(threads.iter().take(MOST_OTHERS as usize).map(|it| it.id));
    list.members.sort_by_key(|it| it.thread);
    list.members
        .iter_mut()
        .for_each(|it| it.ticked = Some(false));
    let mut rows = groups::show(tx, &mut list)?;
    rows.retain(|row| row.left_out.is_none());
    Ok(rows)
}

/// Differs once an answer by mail has changed the list that a page showed.
fn version(list: &List) -> String {
    digest(&[&format!(
        "{:?} {:?} {:?}",
        list.as_of, list.words, list.members
    )])
}

/// What was posted in a group's box.
pub fn typed(fields: &[(String, String)]) -> Option<String> {
    let (_, words) = fields.iter().find(|(name, _)| name.starts_with(BOX))?;
    Some(words.replace("\r\n", "\n").trim().into())
}

/// Does what a tap on one of these pages asks, and returns the next. `None` if it was no such tap.
pub fn press(tx: &mut Tx, desk: &Desk, fields: &[(String, String)]) -> Result<Option<Step>> {
    let field = |name| field(fields, name);
    if let Some(id) = field(SEND).and_then(|it| it.parse().ok()) {
        // If it is refused, the list's page says why.
        if let Some(saved) = tx
            .group(id)?
            .filter(|it| field("list-version") == Some(&version(&it.list)))
        {
            groups::send(tx, &desk.rules, id, saved.list)?.ok();
        }
        return Ok(Some(Step::List(id)));
    }
    Ok(save(tx, desk, fields)?.or_else(|| field("group")?.parse().ok()))
}

fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let found = fields.iter().find(|(key, _)| key == name);
    found.map(|(_, it)| it.as_str())
}

/// Saves the message and the ticks of a list that is to be checked, and returns its page. It sends nothing.
pub fn save(tx: &mut Tx, desk: &Desk, fields: &[(String, String)]) -> Result<Option<Step>> {
    let Some(step) = field(fields, "check-list").and_then(|it| it.parse::<Step>().ok()) else {
        return Ok(None);
    };
    let threads = |name: &str| {
        let values = fields.iter().filter(|(key, _)| key == name);
        Vec::<ThreadId>::from_iter(values.filter_map(|(_, it)| it.parse().ok()))
    };
    let (shown, ticks, ticked_at_first) = (threads("member"), threads("tick"), threads("ticked"));
    let mut list = list_at(tx, desk, step)?;
    list.members.retain(|it| shown.contains(&it.thread));
    for thread in shown.iter().chain(&ticks) {
        // A tick that the owner left alone gives way if the thread has since come to need care.
        let is_ticked = ticks.contains(thread);
        if let Some(member) = list
            .add(*thread)
            .filter(|_| !is_ticked || !ticked_at_first.contains(thread))
        {
            member.ticked = Some(is_ticked);
        }
    }
    list.words = Some(typed(fields).unwrap_or_default());
    groups::show(tx, &mut list)?;
    Ok(Some(Step::List(tx.add_group(&list, None)?)))
}
