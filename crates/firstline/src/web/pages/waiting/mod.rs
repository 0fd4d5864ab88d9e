//! The page of all that waits for the owner. The link of a mail about one thread opens it with that thread alone.
//!
//! A tap is answered with a redirect, so that a reload or the back button only ever reads.

mod form;
mod item;
mod list;
mod outcome;
mod place;
mod stranger;
mod visit;

use anyhow::{Context, Result};
use axum::{
    Form,
    extract::{Path, RawQuery, State},
    http::HeaderMap,
    response::{AppendHeaders, IntoResponse, Redirect, Response},
};
use firstline_core::{ThreadId, command::Word, say};
use maud::{Markup, html};

use self::{
    form::Posted,
    place::Place,
    visit::{Address, Admission, Visit, Visitor},
};
use super::{
    failure::Failure,
    group,
    page::{Page, private},
};
use crate::{
    desk::Desk,
    engine::{
        Desks, RunningDesk,
        intake::verdicts::{Item, Tap, as_in_a_box, catch_up_with_sent, read_sent, set_paused},
    },
    store::{DeadLink, Tx},
};

/// Ignores a double tap, keeps typing across a reload, and finds a thread that is on a later page.
const SCRIPT: &str = concat!(
    include_str!("../touch.js"),
    include_str!("../typing.js"),
    include_str!("script.js")
);

pub async fn show(
    State(desks): State<Desks>,
    Path(address): Path<Address>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Page, Failure> {
    let (running, visit) = Visit::new(&desks, &address, &headers)?;
    is_admitted(&running, &visit).await?;
    let (desk, place) = (running.desk(), Place::of(&query.unwrap_or_default()));
    let read = move |tx: &mut Tx| {
        let page = match visit.admit(tx, &desk)? {
            Admission::Admitted(visitor) => match group_step(tx, &visitor, place)? {
                Some(step) => group::page(tx, &desk, step)?,
                None => list::page(tx, &desk, &visitor, place)?,
            }
            .followed_by(visitor.page_token()?),
            Admission::Stranger { has_expired, .. } => {
                stranger::asked(desk.rules.language, has_expired)
            }
        };
        Ok(page.of_desk(&desk.rules.name).with_script(SCRIPT))
    };
    Ok(running.ledger.read(read).await?)
}

/// The group to show in place of the list: the one in the address, or else the one that the link's mail was about.
fn group_step(tx: &mut Tx, visitor: &Visitor, place: Place) -> Result<Option<group::Step>> {
    let mailed = visitor
        .mailed
        .as_ref()
        .filter(|_| place.page.is_none() && place.thread.is_none());
    let saved = mailed
        .map(|it| tx.group_of_notice(it.item.id))
        .transpose()?
        .flatten();
    let step = place.group.or(saved.map(|it| group::Step::List(it.id)));
    Ok(step.filter(|_| visitor.is_owner))
}

pub async fn press(
    State(desks): State<Desks>,
    Path(address): Path<Address>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<Response, Failure> {
    let (running, visit) = Visit::new(&desks, &address, &headers)?;
    let (posted, place) = (Posted(fields), Place::of(&query.unwrap_or_default()));
    let visit = visit.with_page_token(posted.field(visit::PAGE_TOKEN));
    let language = running.desk().rules.language;
    let unsent = stranger::unsent(language, &posted);
    let answered = answer(&running, visit, place, posted).await;
    Ok(answered.unwrap_or_else(|error| {
        Failure::from(error)
            .page(language)
            .followed_by(unsent)
            .into_response()
    }))
}

async fn answer(
    running: &RunningDesk,
    visit: Visit,
    place: Place,
    posted: Posted,
) -> Result<Response> {
    let may_send =
        |(_, pressed): &(_, &str)| [Word::Reply.name(), Word::Approve.name()].contains(pressed);
    if is_admitted(running, &visit).await?
        && let Some((thread, _)) = posted.tapped().filter(may_send)
    {
        catch_up_with_sent(running, thread).await?;
    }
    if posted.field(group::SEND).is_some() && is_admitted(running, &visit).await? {
        read_sent(running).await;
    }
    let desk = running.desk();
    let language = desk.rules.language;
    let write = move |tx: &mut Tx| match visit.admit(tx, &desk)? {
        Admission::Stranger {
            holder,
            notice,
            is_owner,
            ..
        } => {
            let (mut place, mut words) = (place, stranger::unsent(language, &posted));
            if is_owner {
                (place, words) = keep_for_the_new_link(tx, &desk, place, &posted)?;
            }
            let page = stranger::mail_a_link(tx, language, &holder, notice, place, &posted)?
                .followed_by(words);
            Ok((page.of_desk(&desk.rules.name).into_response(), None))
        }
        Admission::Admitted(visitor) => {
            let next = carry_out(tx, &desk, &visitor, place, &posted)?;
            Ok((private(Redirect::to(&next)), visit.remember(tx, &visitor)?))
        }
    };
    let (response, secret) = running.ledger.write(write).await?;
    let cookie = secret.map(|secret| visit::set_cookie(running, &secret));
    Ok((AppendHeaders(cookie), response).into_response())
}

/// Whoever is admitted gets the desk's newest files. An unknown link fails here, before any writer has to wait for it.
async fn is_admitted(running: &RunningDesk, visit: &Visit) -> Result<bool> {
    let (visit, desk) = (visit.clone(), running.desk());
    let admission = running
        .ledger
        .read(move |tx| visit.admit(tx, &desk))
        .await?;
    let is_admitted = matches!(admission, Admission::Admitted(_));
    if is_admitted {
        running.reload().await;
    }
    Ok(is_admitted)
}

/// Saves what the owner typed under an expired link. Returns where the new link leads, and what to say of the words.
fn keep_for_the_new_link(
    tx: &mut Tx,
    desk: &Desk,
    place: Place,
    posted: &Posted,
) -> Result<(Place, Markup)> {
    for (thread, words) in posted.changed_boxes() {
        if let Some(item) = Item::of(tx, desk, thread)? {
            item.keep_typed(tx, desk, &words)?;
        }
    }
    let list = group::save(tx, desk, &posted.0)?;
    let typed_in = posted.changed_boxes().next().map(|(thread, _)| thread);
    let place = Place {
        group: list.or(place.group),
        thread: typed_in.or(place.thread),
        ..place
    };
    let language = desk.rules.language;
    let words = html! {
        @if list.is_some() || typed_in.is_some() { p { (say!(language, "waiting-words-saved")) } }
        (stranger::unsent(language, posted))
    };
    Ok((place, words))
}

/// Keeps what was typed, does what was tapped, and returns the address to go on to.
fn carry_out(
    tx: &mut Tx,
    desk: &Desk,
    visitor: &Visitor,
    place: Place,
    posted: &Posted,
) -> Result<String> {
    for (thread, words) in posted.changed_boxes() {
        if let Some(item) = item_for(tx, desk, visitor, thread, false)? {
            item.keep_typed(tx, desk, &words)?;
        }
    }
    if visitor.is_owner
        && let Some(step) = group::press(tx, desk, &posted.0)?
    {
        return Ok(Place {
            group: Some(step),
            ..Place::default()
        }
        .address("top"));
    }
    let stay = Place {
        thread: None,
        at: None,
        did: None,
        ..place
    };
    if let Some((thread, pressed)) = posted.tapped() {
        let item = item_for(tx, desk, visitor, thread, true)?.context(DeadLink::Unknown)?;
        let tap = Tap {
            pressed,
            version: posted.of_item("version", thread),
            words: &as_in_a_box(posted.of_item("words", thread)),
        };
        let did = item.carry_out(tx, desk, &tap)?;
        // Once a mail's own thread is dealt with, the owner goes on to the rest.
        let is_over = !did.is_refusal()
            && item_for(tx, desk, visitor, thread, false)?.is_some_and(|it| !it.waits);
        let left = list::threads_on(tx, desk, visitor, place.page)?;
        let next = Place {
            page: place.page.or(is_over.then_some(1)),
            thread: Some(thread),
            at: Some(
                posted
                    .items_above(thread)
                    .filter(|it| left.contains(it))
                    .count(),
            ),
            did: Some(did),
            ..place
        };
        return Ok(next.address("result"));
    }
    let number = |name| posted.field(name).and_then(|it| it.parse().ok());
    Ok(
        match (posted.field("pause"), number("page"), number("aside")) {
            (Some(pause), ..) if visitor.is_owner => {
                let did = set_paused(tx, desk, pause == "yes")?;
                Place {
                    did: Some(did),
                    ..stay
                }
                .address("top")
            }
            (_, page @ Some(_), _) => Place { page, ..stay }.address("top"),
            (_, _, aside @ Some(_)) => Place { aside, ..stay }.address("set-aside"),
            _ => place.address("top"),
        },
    )
}

/// A thread as `visitor` sees it, if they may. A lesson takes time to work out, so not every item has one.
fn item_for(
    tx: &mut Tx,
    desk: &Desk,
    visitor: &Visitor,
    thread: ThreadId,
    with_lesson: bool,
) -> Result<Option<Item>> {
    if !visitor.may_see(tx, thread)? {
        return Ok(None);
    }
    let mut item = Item::of(tx, desk, thread)?;
    if let Some(item) = item.as_mut().filter(|_| with_lesson && visitor.is_owner) {
        item.add_lesson(tx, desk, visitor.previewed(thread))?;
    }
    Ok(item)
}
