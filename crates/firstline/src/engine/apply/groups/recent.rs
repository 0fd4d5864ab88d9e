//! The groups that the owner can write to again, and those that were given a wrong answer.

use anyhow::Result;
use firstline_core::{
    GroupId, Language, Rules, ThreadId,
    effect::{Reply, ReplyKind},
    group::{Kind, List, MOST_MEMBERS},
};
use jiff::{SignedDuration, Timestamp};

use super::{Row, mail, show};
use crate::{
    learn,
    store::{Tx, groups::SavedList},
};

/// For so long after it was last written to, a group can be found again.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(14 * 24);

/// A group that is still worth showing.
#[derive(Debug, Clone, serde::Serialize)]
pub struct Recent {
    /// Its newest list.
    pub id: GroupId,
    pub at: Timestamp,
    /// What the owner last sent them. `None` for those who were given a wrong answer and have had nothing since.
    pub words: Option<String>,
    /// How many people got those words, who may be fewer than the group.
    pub written_to: usize,
    pub threads: Vec<ThreadId>,
}

/// Newest first.
fn lists(tx: &mut Tx) -> Result<Vec<SavedList>> {
    tx.groups_since(tx.now - KEPT_FOR)
}

fn has_copies(saved: &SavedList) -> bool {
    let sent = saved.list.sent.as_ref();
    sent.is_some_and(|sent| !sent.copies.is_empty())
}

/// Newest first.
pub fn recent(tx: &mut Tx) -> Result<Vec<Recent>> {
    let (all, mut origins, mut recent) = (lists(tx)?, Vec::new(), Vec::new());
    for saved in &all {
        let is_an_offer = saved.list.kind == Kind::Misinformed && saved.list.origin.is_none();
        if (has_copies(saved) || is_an_offer) && !origins.contains(&saved.origin()) {
            origins.push(saved.origin());
            let members = next_among(&all, saved).members;
            recent.push(Recent {
                id: saved.id,
                at: saved.at,
                words: saved.list.words.clone().filter(|_| has_copies(saved)),
                written_to: saved.list.sent.as_ref().map_or(0, |it| it.copies.len()),
                threads: members.iter().map(|it| it.thread).collect(),
            });
        }
    }
    Ok(recent)
}

/// The list from which to write anew: the same one or, once it is sent, everybody in its group who has had a copy.
pub fn next_list(tx: &mut Tx, saved: &SavedList) -> Result<List> {
    Ok(next_among(&lists(tx)?, saved))
}

fn next_among(all: &[SavedList], saved: &SavedList) -> List {
    let mut next = List {
        origin: Some(saved.origin()),
        ..List::default()
    };
    if !has_copies(saved) {
        (next.kind, next.members) = (saved.list.kind, saved.list.members.clone());
        return next;
    }
    next.kind = Kind::Again;
    let related = all.iter().rev().filter(|it| it.origin() == saved.origin());
    for list in related.chain([saved]).map(|it| &it.list) {
        let Some(sent) = &list.sent else { continue };
        for old in list
            .members
            .iter()
            .filter(|it| sent.copies.contains(&it.thread))
        {
            if let Some(member) = next.add(old.thread) {
                member.asked = member.asked.or(old.asked);
            }
        }
    }
    next
}

/// The group that `thread` waits in, or else the last one that it was in, or else the thread alone.
pub fn group_of(tx: &mut Tx, rules: &Rules, thread: ThreadId) -> Result<List> {
    let mut waiting = learn::groups::waiting(tx, rules)?.into_iter();
    if let Some(group) = waiting.find(|it| it.threads.contains(&thread)) {
        return Ok(List::of(group.threads));
    }
    let recent = recent(tx)?;
    let id = recent
        .iter()
        .find(|it| it.threads.contains(&thread))
        .map(|it| it.id);
    match id.map(|id| tx.group(id)).transpose()?.flatten() {
        Some(saved) => next_list(tx, &saved),
        None => Ok(List::of([thread])),
    }
}

/// Offers to write to everybody who was given the same answer as `wrong`, unless nobody else was.
pub fn offer_correction(tx: &mut Tx, language: Language, wrong: &Reply) -> Result<()> {
    let ReplyKind::Answer { sources, .. } = &wrong.kind else {
        return Ok(());
    };
    let mut list = List {
        kind: Kind::Misinformed,
        ..List::default()
    };
    for source in sources {
        for (told, asked) in tx.told_from(source, MOST_MEMBERS as u32)? {
            if let Some(member) = list.add(told) {
                member.asked = member.asked.or(Some(asked));
            }
        }
    }
    list.members.sort_by_key(|member| member.thread);
    // Several marks on one answer bring one offer.
    let is_offered = |saved: &SavedList| {
        let has = |thread, asked| {
            saved
                .list
                .members
                .iter()
                .any(|it| (it.thread, it.asked) == (thread, asked))
        };
        saved.list.kind == Kind::Misinformed
            && list.members.iter().all(|it| has(it.thread, it.asked))
    };
    if lists(tx)?.iter().any(is_offered) {
        return Ok(());
    }
    let rows = show(tx, &mut list)?;
    let own = wrong.to.person.address.account();
    let is_another = |row: &&Row| row.account != own;
    if rows
        .iter()
        .filter(is_another)
        .any(|row| !row.said.is_empty())
    {
        let notice = mail::correction(language, &wrong.text, &rows);
        mail::queue(tx, "", &list, &notice)?;
    }
    Ok(())
}
