//! What the pages of a group look like.

use axum::http::StatusCode;
use firstline_core::{
    GroupId, Language, Rules, ThreadId,
    group::{Kind, LeftOut, List, Sent},
    notice::{Block, one_line},
    say,
};
use maud::{Markup, html};

use super::{BOX, SEND, Step};
use crate::{
    engine::apply::groups::{
        Recent, Row, Unfit,
        mail::{is_many, people},
        people_in,
    },
    learn::groups::Group,
    web::pages::page::{Page, shown},
};

/// More cards would push what waits off the screen, so the rest are folded away.
const OPEN_CARDS: usize = 2;
const MOST_CARDS: usize = 20;
const NAME_CHARS: usize = 100;

fn button(step: Step, label: &str) -> Markup {
    html! { button.button.quiet name="group" value=(step) { (label) } }
}

fn back() -> Markup {
    html! { a.button.quiet href="?page=1" { "Back to what waits" } }
}

pub fn cards(rules: &Rules, waiting: &[Group], recent: &[Recent], several_wait: bool) -> Markup {
    let of_waiting = waiting.iter().take(MOST_CARDS).map(|group| {
        html! {
            p { strong { (people(group.people)) " wrote about the same thing" } br; bdi { "“" (group.example) "”" } }
            (button(Step::GroupOf(group.threads[0]), "Answer them all at once"))
        }
    });
    let of_recent = recent.iter().take(MOST_CARDS).map(|group| {
        let count = people(group.threads.len());
        html! {
            @if let Some(words) = &group.words {
                p { strong { "You wrote to " @if group.written_to < group.threads.len() { (group.written_to) " of " } (count) } small { (rules.local_time(group.at)) } bdi { "“" (one_line(words, NAME_CHARS)) "”" } }
                (button(Step::Write(group.id), "Write to them again"))
            } @else {
                p { strong { (count) " were given an answer that you marked wrong" } small { (rules.local_time(group.at)) } }
                (button(Step::Write(group.id), "Write them a correction"))
            }
        }
    });
    let all = Vec::from_iter(
        of_waiting
            .chain(of_recent)
            .map(|card| html! { div.card { (card) } }),
    );
    let (open, folded) = all.split_at(all.len().min(OPEN_CARDS));
    html! {
        @for card in open { (card) }
        @if (several_wait && !rules.is_silent()) || !folded.is_empty() {
            details {
                summary.soft { @if folded.is_empty() { "One answer for several people" } @else { "More groups (" (folded.len()) ")" } }
                div { @for card in folded { (card) } (button(Step::Choose, "Choose the people myself")) }
            }
        }
    }
}

fn name(who: &str) -> Markup {
    html! { bdi { (one_line(who, NAME_CHARS)) } }
}

fn words_of(row: &Row) -> Markup {
    html! {
        p.typed dir="auto" { (row.words(Language::ENGLISH)) }
        @if let Some(why) = row.caution { p.problem { "Take care: " (why) "." } }
    }
}

fn to_tick(row: &Row) -> Markup {
    html! {
        div.card {
            label.tick {
                input type="checkbox" name="tick" value=(row.thread) checked[row.is_ticked];
                strong { (name(&row.who)) }
            }
            (words_of(row))
        }
    }
}

fn left_out(people: &[(ThreadId, String, LeftOut)]) -> Markup {
    html! {
        @if !people.is_empty() {
            h2 { "Left out" }
            ul { @for (_, who, why) in people { li { (name(who)) ", because " (why) "." } } }
        }
    }
}

fn left_out_of(rows: &[Row]) -> Markup {
    let named = |row: &Row| Some((row.thread, row.who.clone(), row.left_out?));
    left_out(&Vec::from_iter(rows.iter().filter_map(named)))
}

pub fn write(
    step: Step,
    list: &List,
    problem: Option<Unfit>,
    rows: &[Row],
    others: &[Row],
) -> Page {
    let offered = Vec::from_iter(rows.iter().filter(|row| row.left_out.is_none()));
    let body = html! {
        form #top method="post" {
            @if let Some(problem) = problem { p.note.refused { "Nothing was sent, because " (problem) "." } }
            label for="message" { "Your message" small { "Each person gets it in their own conversation." } }
            textarea #message name={ (BOX) (step) } rows="5" dir="auto" required { (list.words.as_deref().unwrap_or_default()) }
            @if !offered.is_empty() { h2 { "Who gets it" } }
            @for row in rows {
                input type="hidden" name="member" value=(row.thread);
                @if row.is_ticked || row.left_out.is_some() { input type="hidden" name="ticked" value=(row.thread); }
                @if row.left_out.is_none() { (to_tick(row)) }
            }
            (left_out_of(rows))
            @if !others.is_empty() {
                details.last open[offered.is_empty()] {
                    summary { "Add others who wait (" (others.len()) ")" }
                    div { @for row in others { (to_tick(row)) } }
                }
            } @else if offered.is_empty() {
                p.note { "Nobody is left who could get it." }
            }
            (back())
            footer.fixed { button.button name="check-list" value=(step) { "Check before sending" } }
        }
    };
    let title = match list.kind {
        Kind::Waiting => "One answer for many",
        Kind::Again => "Write to them again",
        Kind::Misinformed => "Correct an answer",
    };
    Page::new(StatusCode::OK, title, body)
}

pub fn confirm(id: GroupId, version: &str, words: &str, rows: &[Row]) -> Page {
    let (count, ticked) = (
        people_in(rows),
        Vec::from_iter(rows.iter().filter(|row| row.is_ticked)),
    );
    let body = html! {
        form #top method="post" {
            input type="hidden" name="list-version" value=(version);
            (shown(&Block::quote("Your message", words)))
            @if is_many(rows) { p.soft { (say!(Language::ENGLISH, "group-about-limits")) } }
            h2 { "Who gets it" }
            @if ticked.len() > count { p.soft { "Somebody who is listed twice gets it once." } }
            @for row in ticked { div.card { strong { (name(&row.who)) } (words_of(row)) } }
            (left_out_of(rows))
            button.button name=(SEND) value=(id) { "Send to " (people(count)) }
            (button(Step::Write(id), "Change the message or the list"))
            // This covers the place of "Check before sending", so that a second tap there hits no button.
            footer.fixed.soft { "Nothing is sent yet. The button that sends is under the list." }
        }
    };
    Page::new(StatusCode::OK, "Send this?", body)
}

pub fn sent(id: GroupId, list: &List, sent: &Sent, missed: &[(ThreadId, String, LeftOut)]) -> Page {
    let body = html! {
        form #top method="post" {
            @if sent.copies.is_empty() {
                p.note.refused { "Nobody got your message, because things changed after you saw the list." }
            } @else {
                p.note { "Your message is on its way to " (people(sent.copies.len())) ". You will be told if a copy cannot be sent." }
            }
            (shown(&Block::quote("Your message", list.words.as_deref().unwrap_or_default())))
            (left_out(missed))
            (back())
            (button(Step::Write(id), "Write to them again"))
        }
    };
    Page::new(StatusCode::OK, "One answer for many", body)
}
