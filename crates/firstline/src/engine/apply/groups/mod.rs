//! One answer for many: showing a list of people, and sending to the list that was shown.
//!
//! Invariant: a copy goes only to a thread that the list showed, and only if its person has neither written nor
//! been answered since. The page, the mail and the command line all come here.

pub mod mail;
mod recent;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use firstline_core::{
    Event, EventId, GroupId, Message, Phrase, Rules, Thread, ThreadId, Verdict,
    address::Address,
    decide::Objection,
    display_as_phrase,
    group::{Caution, LeftOut, List, Member, Sent, Shown, fault_in, first_unanswered, waits},
    phrase,
};
use jiff::SignedDuration;

pub use self::recent::{Recent, group_of, next_list, offer_correction, recent};
use super::give_verdict;
use crate::store::{Tx, groups::SavedList};

/// For so long, nobody gets the same words again.
const SAME_WORDS_WITHIN: SignedDuration = SignedDuration::from_hours(24);

/// One line of a list.
#[derive(Debug, Clone)]
pub struct Row {
    pub thread: ThreadId,
    /// Their name and address.
    pub who: String,
    /// The same in every thread of one person.
    pub account: String,
    /// What they wrote, oldest first.
    pub said: Vec<Message>,
    pub left_out: Option<LeftOut>,
    pub caution: Option<Caution>,
    pub is_ticked: bool,
}

/// Why the owner's words can go to nobody on a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unfit {
    Words(Objection),
    NamesAMember,
    NobodyTicked,
}

impl Unfit {
    /// A clause that can follow "because".
    pub fn phrase(&self) -> Phrase {
        match self {
            Self::NamesAMember => phrase!("group-names-a-member"),
            Self::NobodyTicked => phrase!("group-nobody-ticked"),
            Self::Words(objection) => objection.phrase(),
        }
    }
}

display_as_phrase!(Unfit);

/// How many people the ticked rows are.
pub fn people_in(rows: &[Row]) -> usize {
    let ticked = rows.iter().filter(|row| row.is_ticked);
    HashSet::<_>::from_iter(ticked.map(|row| &row.account)).len()
}

/// The list as it stands now. It notes in `list` what is shown, which is all that `send` may then use.
pub fn show(tx: &mut Tx, list: &mut List) -> Result<Vec<Row>> {
    list.as_of = tx.last_event()?;
    let rows = rows(tx, list)?;
    for (member, row) in list.members.iter_mut().zip(&rows) {
        member.shown = match row.left_out {
            Some(_) => Shown::LeftOut,
            None if row.is_ticked => Shown::Ticked,
            None => Shown::Unticked,
        };
    }
    Ok(rows)
}

/// A list that has been shown, with only those ticked whom `send` would now write to.
pub fn review(tx: &mut Tx, list: &List) -> Result<Vec<Row>> {
    let mut rows = rows(tx, list)?;
    for (member, row) in list.members.iter().zip(&mut rows) {
        row.is_ticked = row.left_out.is_none() && member.shown == Shown::Ticked;
    }
    Ok(rows)
}

fn rows(tx: &mut Tx, list: &List) -> Result<Vec<Row>> {
    list.members.iter().map(|it| row(tx, list, it)).collect()
}

fn row(tx: &mut Tx, list: &List, member: &Member) -> Result<Row> {
    let thread = tx.thread(member.thread)?;
    let left_out = why_left_out(tx, list, thread.as_ref())?;
    let thread = thread.unwrap_or_default();
    let first = member
        .asked
        .into_iter()
        .chain(first_unanswered(&thread))
        .min();
    let said = tx.said_from(member.thread, first.unwrap_or(EventId::MAX))?;
    let decided = said.iter().map(|it| (&it.message, &it.decision));
    let caution = Caution::of(list.kind, &thread, member.asked, decided);
    let person = thread.latest.map_or(thread.person, |it| it.person);
    Ok(Row {
        thread: member.thread,
        who: person.to_string(),
        account: person.address.account(),
        said: said.into_iter().map(|it| it.message).collect(),
        left_out,
        caution,
        is_ticked: left_out.is_none() && member.ticked.unwrap_or(caution.is_none()),
    })
}

fn why_left_out(tx: &mut Tx, list: &List, thread: Option<&Thread>) -> Result<Option<LeftOut>> {
    let Some(thread) = thread else {
        return Ok(Some(LeftOut::Unknown));
    };
    if let Some(why) = LeftOut::on(list.kind, thread, tx.now) {
        return Ok(Some(why));
    }
    let why = |event: &Event| match event {
        Event::Message(it) if !it.is_only_a_machines() => Some(LeftOut::WroteAgain),
        Event::Verdict(Verdict::Approve { .. }) => Some(LeftOut::Answered),
        _ => event.is_takeover().then_some(LeftOut::Answered),
    };
    let news = tx.news_of_person(thread.id, list.as_of)?;
    if let Some(why) = news.iter().find_map(why) {
        return Ok(Some(why));
    }
    let Some(words) = &list.words else {
        return Ok(None);
    };
    let replies = tx.replies_to_person(thread.id, tx.now - SAME_WORDS_WITHIN)?;
    let has_them = replies.iter().any(|reply| reply.text == *words);
    Ok(has_them.then_some(LeftOut::SameWords))
}

/// Why `words` can go to nobody, if one of `accounts` is to get them.
pub fn unfit<'a>(words: &str, mut accounts: impl Iterator<Item = &'a str>) -> Option<Unfit> {
    let lower = words.to_lowercase();
    let parts = lower.split(|c: char| !c.is_alphanumeric() && !"@._+-".contains(c));
    let named: HashSet<_> = parts
        .filter(|part| part.contains('@'))
        .map(|part| Address::from(part.trim_end_matches('.')).account())
        .collect();
    let names_one = accounts.any(|account| named.contains(account));
    fault_in(words)
        .map(Unfit::Words)
        .or(names_one.then_some(Unfit::NamesAMember))
}

/// Sends a list's words to those whom it showed as ticked. It is saved as row `id`.
///
/// To confirm the same list again sends nothing, and returns what the first time did.
pub fn send(
    tx: &mut Tx,
    rules: &Rules,
    id: GroupId,
    mut list: List,
) -> Result<Result<SavedList, Unfit>> {
    if let Some(saved) = tx.group(id)?.filter(|it| it.list.sent.is_some()) {
        return Ok(Ok(saved));
    }
    let (mut sent, mut threads) = (Sent::default(), Vec::new());
    // Everybody is looked at before the first copy, which would count as news of its person's other threads.
    for id in list.ticked() {
        let thread = tx.thread(id)?;
        match why_left_out(tx, &list, thread.as_ref())? {
            Some(why) => sent.left_out.push((id, why)),
            None => threads.extend(thread.and_then(|it| Some((it.latest.clone()?, it)))),
        }
    }
    let accounts = Vec::from_iter(threads.iter().map(|(to, _)| to.person.address.account()));
    let text = list.words.clone().unwrap_or_default();
    if let Some(unfit) = unfit(&text, accounts.iter().map(String::as_str)) {
        return Ok(Err(unfit));
    }
    if list.ticked().next().is_none() {
        return Ok(Err(Unfit::NobodyTicked));
    }
    let mut newest = HashMap::new();
    for ((to, _), account) in threads.iter().zip(&accounts) {
        let seen = newest.entry(account).or_insert(to.event);
        *seen = to.event.max(*seen);
    }
    for ((to, thread), account) in threads.iter().zip(&accounts) {
        if let Some(member) = list.add(thread.id) {
            member.asked = member.asked.or(first_unanswered(thread));
        }
        if newest[account] == to.event {
            let (text, seen) = (text.clone(), to.event);
            give_verdict(tx, rules, thread.id, Verdict::GroupReply { text, seen })?;
            sent.copies.push(thread.id);
        } else {
            if waits(thread) {
                give_verdict(tx, rules, thread.id, Verdict::Done)?;
            }
            sent.doubles.push(thread.id);
        }
    }
    list.sent = Some(sent);
    tx.save_group(id, &list)?;
    let at = tx.now;
    Ok(Ok(SavedList { id, at, list }))
}

/// Whom `sent` left out, each with their name and the reason.
pub fn left_out(tx: &mut Tx, sent: &Sent) -> Result<Vec<(ThreadId, String, LeftOut)>> {
    let named = |&(id, why): &(ThreadId, LeftOut)| {
        let thread = tx.thread(id)?.unwrap_or_default();
        Ok((id, thread.person.to_string(), why))
    };
    sent.left_out.iter().map(named).collect()
}
