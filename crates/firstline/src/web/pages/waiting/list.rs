//! The page as a whole: the items in order, what was set aside, and the pause.

use anyhow::Result;
use axum::http::StatusCode;
use firstline_core::{
    Language, Thread, ThreadId, command::Word, decide::Reason, notice::one_line, rules::SendTo, say,
};
use jiff::{SignedDuration, Timestamp};
use maud::{Markup, html};

use super::{item, item_for, outcome, place::Place, visit::Visitor};
use crate::{
    desk::Desk,
    store::Tx,
    web::pages::{group, page::Page},
};

const PER_PAGE: usize = 20;
const ASIDE_DAYS: i64 = 7;
const ASIDE_CHARS: usize = 300;

/// One page of a list.
struct Paging {
    number: usize,
    last: usize,
}

impl Paging {
    /// A list shrinks as it is worked, so a page past its end is the last one.
    fn new(wanted: Option<usize>, count: usize) -> Self {
        let last = count.div_ceil(PER_PAGE).max(1);
        Self {
            number: wanted.unwrap_or(1).clamp(1, last),
            last,
        }
    }

    fn before(&self) -> usize {
        (self.number - 1) * PER_PAGE
    }

    fn part_of<'a, T>(&self, all: &'a [T]) -> &'a [T] {
        let rest = all.get(self.before()..).unwrap_or_default();
        &rest[..rest.len().min(PER_PAGE)]
    }

    /// They are buttons, because a link would lose what is typed.
    fn buttons(&self, language: Language, name: &str) -> Markup {
        html! {
            @if self.last > 1 {
                p.soft { (say!(language, "waiting-page-of", number = self.number, last = self.last)) }
                div.row {
                    @if self.number > 1 { button.button.quiet name=(name) value=(self.number - 1) { (say!(language, "waiting-previous-page")) } }
                    @if self.number < self.last { button.button.quiet name=(name) value=(self.number + 1) { (say!(language, "waiting-next-page")) } }
                }
            }
        }
    }
}

fn listed(tx: &mut Tx, desk: &Desk, visitor: &Visitor) -> Result<Vec<ThreadId>> {
    match visitor.is_owner {
        true => tx.needing_the_owner(&desk.rules.limits),
        false => visitor.incidents(tx),
    }
}

/// The threads that one page of the list has now.
pub fn threads_on(
    tx: &mut Tx,
    desk: &Desk,
    visitor: &Visitor,
    page: Option<usize>,
) -> Result<Vec<ThreadId>> {
    let all = listed(tx, desk, visitor)?;
    Ok(Paging::new(page, all.len()).part_of(&all).to_vec())
}

pub fn page(tx: &mut Tx, desk: &Desk, visitor: &Visitor, place: Place) -> Result<Page> {
    let all = listed(tx, desk, visitor)?;
    let alone = visitor.thread().filter(|_| place.page.is_none());
    let chosen = alone.or(place.thread);
    let paging = Paging::new(place.page, all.len());
    let mut shown = match alone {
        Some(_) => Vec::new(),
        None => paging.part_of(&all).to_vec(),
    };
    // The thread that was tapped stays where it stood, so that the next one follows it.
    if let Some(thread) = chosen.filter(|it| place.at.is_some() || !shown.contains(it)) {
        shown.retain(|it| *it != thread);
        shown.insert(place.at.unwrap_or(0).min(shown.len()), thread);
    }
    let mut items = Vec::new();
    for id in shown {
        let is_chosen = chosen == Some(id);
        if let Some(item) = item_for(tx, desk, visitor, id, is_chosen)? {
            let how = item::Showing {
                did: place.did.filter(|_| place.thread == Some(id)),
                is_alone: alone.is_some(),
                leads_with_lesson: visitor.previewed(id).is_some(),
            };
            items.push(item::view(&desk.rules, &item, how));
        }
    }

    let language = desk.rules.language;
    let is_paused = tx.paused()?.is_some();
    let is_the_list = visitor.is_owner && alone.is_none();
    let body = html! {
        form #top method="post" {
            @if let Some(did) = place.did.filter(|_| place.thread.is_none()) { (outcome::note(language, did, None)) }
            @if visitor.is_owner { (pause_note(desk, is_paused)) }
            @if is_the_list && !all.is_empty() { p.soft { (say!(language, "waiting-count", count = all.len())) } }
            @if visitor.is_new { p.soft { (say!(language, "waiting-new-browser")) } }
            @if is_the_list && paging.number == 1 { (group::cards(tx, desk, all.len())?) }
            @for item in items { (item) }
            @if is_the_list {
                @if all.is_empty() { p.note { (say!(language, "waiting-nothing")) } }
                (paging.buttons(language, "page"))
                (set_aside(tx, desk, place)?)
            } @else if visitor.is_owner {
                (the_rest(language, &all, alone))
            }
            @if visitor.is_owner && !is_paused {
                details.last {
                    summary.soft { (say!(language, "waiting-stop")) }
                    div { button.button.quiet #pause name="pause" value="yes" { (say!(language, "waiting-pause")) } }
                }
            }
        }
    };
    let title = if is_the_list {
        say!(language, "waiting-title")
    } else {
        say!(language, "waiting-from-mail-title")
    };
    Ok(Page::new(language, StatusCode::OK, title, body))
}

fn pause_note(desk: &Desk, is_paused: bool) -> Markup {
    let language = desk.rules.language;
    html! {
        @if is_paused || desk.rules.send_to == SendTo::Nobody {
            div.card {
                p { strong { (say!(language, "waiting-is-paused")) } " " (say!(language, "waiting-while-paused")) }
                @if is_paused { button.button.quiet #resume name="pause" value="no" { (say!(language, "waiting-end-pause")) } }
            }
        }
    }
}

/// The way from one thread to the others.
fn the_rest(language: Language, all: &[ThreadId], shown: Option<ThreadId>) -> Markup {
    let others = all.iter().filter(|it| Some(**it) != shown).count();
    html! {
        @if others == 0 {
            p.soft { (say!(language, "waiting-nothing-else")) }
        } @else {
            button.button.quiet name="page" value="1" { (say!(language, "waiting-see-the-rest", count = others)) }
        }
    }
}

fn set_aside(tx: &mut Tx, desk: &Desk, place: Place) -> Result<Markup> {
    let language = desk.rules.language;
    let span = tx.now - SignedDuration::from_hours(ASIDE_DAYS * 24)..Timestamp::MAX;
    let (_, count) = tx.set_aside(&span, 0)?;
    let paging = Paging::new(place.aside, count.try_into()?);
    let (threads, _) = tx.set_aside(&span, (paging.before() + PER_PAGE).try_into()?)?;
    Ok(html! {
        section #set-aside {
            h2 { (say!(language, "waiting-set-aside")) }
            p.soft { (say!(language, "waiting-set-aside-count", days = ASIDE_DAYS, count = count)) }
            @for thread in paging.part_of(&threads) { (noise(tx, desk, thread)?) }
            (paging.buttons(language, "aside"))
        }
    })
}

fn noise(tx: &mut Tx, desk: &Desk, thread: &Thread) -> Result<Markup> {
    let Some(aside) = thread.set_aside else {
        return Ok(html! {});
    };
    let event = tx.event(aside.event)?;
    let language = desk.rules.language;
    let kind = match aside.reason {
        Reason::Spam => say!(language, "waiting-spam"),
        Reason::Pitch => say!(language, "waiting-pitch"),
        Reason::Praise => say!(language, "waiting-praise"),
        _ => say!(language, "waiting-automatic"),
    };
    Ok(html! {
        div.card {
            (item::who_and_what(language, thread))
            small { (kind) ", " (item::short_time(&desk.rules, aside.at)) }
            p dir="auto" { (one_line(event.message().map_or("", |it| &it.text), ASIDE_CHARS)) }
            button.button.quiet name={ "do-" (thread.id) } value=(Word::Keep.name()) { (say!(language, "waiting-bring-back")) }
        }
    })
}
