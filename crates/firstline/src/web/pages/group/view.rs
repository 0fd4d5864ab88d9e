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
    engine::apply::groups::{Recent, Row, Unfit, mail::is_many, people_in},
    learn::groups::Group,
    web::pages::page::{Page, SLOT, filled, shown, take_care},
};

/// More cards would push what waits off the screen, so the rest are folded away.
const OPEN_CARDS: usize = 2;
const MOST_CARDS: usize = 20;
const NAME_CHARS: usize = 100;

fn button(step: Step, label: String) -> Markup {
    html! { button.button.quiet name="group" value=(step) { (label) } }
}

fn back(language: Language) -> Markup {
    html! { a.button.quiet href="?page=1" { (say!(language, "groups-back")) } }
}

pub fn cards(rules: &Rules, waiting: &[Group], recent: &[Recent], several_wait: bool) -> Markup {
    let language = rules.language;
    let quoted = |words: &str| html! { bdi { (say!(language, "page-quoted", words = words)) } };
    let of_waiting = waiting.iter().take(MOST_CARDS).map(|group| {
        html! {
            p { strong { (say!(language, "groups-same-thing", count = group.people)) } br; (quoted(&group.example)) }
            (button(Step::GroupOf(group.threads[0]), say!(language, "groups-answer-all")))
        }
    });
    let of_recent = recent.iter().take(MOST_CARDS).map(|group| {
        let count = group.threads.len();
        let wrote = match group.written_to {
 some if some < count => say!(language, "groups-wrote-to-some", some = some, count = count),
 _ => say!(language, "groups-wrote-to", count = count),
};
        html! {
            @if let Some(words) = &group.words {
                p { strong { (wrote) } small { (rules.local_time(group.at)) } (quoted(&one_line(words, NAME_CHARS))) }
                (button(Step::Write(group.id), say!(language, "groups-write-again")))
            } @else {
                p { strong { (say!(language, "groups-misinformed", count = count)) } small { (rules.local_time(group.at)) } }
                (button(Step::Write(group.id), say!(language, "groups-write-correction")))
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
                summary.soft { @if folded.is_empty() { (say!(language, "groups-several")) } @else { (say!(language, "groups-more", count = folded.len())) } }
                div { @for card in folded { (card) } (button(Step::Choose, say!(language, "groups-choose"))) }
            }
        }
    }
}

fn name(who: &str) -> Markup {
    html! { bdi { (one_line(who, NAME_CHARS)) } }
}

fn words_of(language: Language, row: &Row) -> Markup {
    html! {
        p.typed dir="auto" { (row.words(language)) }
        @if let Some(why) = row.caution { (take_care(language, &why.phrase().said_in(language))) }
    }
}

fn to_tick(language: Language, row: &Row) -> Markup {
    html! {
        div.card {
            label.tick {
                input type="checkbox" name="tick" value=(row.thread) checked[row.is_ticked];
                strong { (name(&row.who)) }
            }
            (words_of(language, row))
        }
    }
}

fn left_out(language: Language, people: &[(ThreadId, String, LeftOut)]) -> Markup {
    html! {
        @if !people.is_empty() {
            h2 { (say!(language, "groups-left-out")) }
            ul { @for (_, who, why) in people { li { (filled(say!(language, "groups-left-out-because", who = SLOT, why = why.phrase()), name(who))) } } }
        }
    }
}

fn left_out_of(language: Language, rows: &[Row]) -> Markup {
    let named = |row: &Row| Some((row.thread, row.who.clone(), row.left_out?));
    left_out(language, &Vec::from_iter(rows.iter().filter_map(named)))
}

pub fn write(
    language: Language,
    step: Step,
    list: &List,
    problem: Option<Unfit>,
    rows: &[Row],
    others: &[Row],
) -> Page {
    let offered = Vec::from_iter(rows.iter().filter(|row| row.left_out.is_none()));
    let body = html! {
        form #top method="post" {
            @if let Some(problem) = problem { p.note.refused { (say!(language, "groups-nothing-sent", why = problem.phrase())) } }
            label for="message" { (say!(language, "groups-message")) small { (say!(language, "groups-message-hint")) } }
            textarea #message name={ (BOX) (step) } rows="5" dir="auto" required { (list.words.as_deref().unwrap_or_default()) }
            @if !offered.is_empty() { h2 { (say!(language, "groups-who")) } }
            @for row in rows {
                input type="hidden" name="member" value=(row.thread);
                @if row.is_ticked || row.left_out.is_some() { input type="hidden" name="ticked" value=(row.thread); }
                @if row.left_out.is_none() { (to_tick(language, row)) }
            }
            (left_out_of(language, rows))
            @if !others.is_empty() {
                details.last open[offered.is_empty()] {
                    summary { (say!(language, "groups-add-others", count = others.len())) }
                    div { @for row in others { (to_tick(language, row)) } }
                }
            } @else if offered.is_empty() {
                p.note { (say!(language, "groups-nobody-left")) }
            }
            (back(language))
            footer.fixed { button.button name="check-list" value=(step) { (say!(language, "groups-check")) } }
        }
    };
    let title = match list.kind {
        Kind::Waiting => say!(language, "groups-title"),
        Kind::Again => say!(language, "groups-write-again"),
        Kind::Misinformed => say!(language, "groups-correct-title"),
    };
    Page::new(language, StatusCode::OK, title, body)
}

pub fn confirm(language: Language, id: GroupId, version: &str, words: &str, rows: &[Row]) -> Page {
    let (count, ticked) = (
        people_in(rows),
        Vec::from_iter(rows.iter().filter(|row| row.is_ticked)),
    );
    let body = html! {
        form #top method="post" {
            input type="hidden" name="list-version" value=(version);
            (shown(language, &Block::quote(say!(language, "groups-message"), words)))
            @if is_many(rows) { p.soft { (say!(language, "group-about-limits")) } }
            h2 { (say!(language, "groups-who")) }
            @if ticked.len() > count { p.soft { (say!(language, "groups-listed-twice")) } }
            @for row in ticked { div.card { strong { (name(&row.who)) } (words_of(language, row)) } }
            (left_out_of(language, rows))
            button.button name=(SEND) value=(id) { (say!(language, "groups-send", count = count)) }
            (button(Step::Write(id), say!(language, "groups-change")))
            // This covers the place of "Check before sending", so that a second tap there hits no button.
            footer.fixed.soft { (say!(language, "groups-not-sent-yet")) }
        }
    };
    Page::new(
        language,
        StatusCode::OK,
        say!(language, "groups-confirm-title"),
        body,
    )
}

pub fn sent(
    language: Language,
    id: GroupId,
    list: &List,
    sent: &Sent,
    missed: &[(ThreadId, String, LeftOut)],
) -> Page {
    let body = html! {
        form #top method="post" {
            @if sent.copies.is_empty() {
                p.note.refused { (say!(language, "groups-reached-nobody")) }
            } @else {
                p.note { (say!(language, "groups-on-its-way", count = sent.copies.len())) }
            }
            (shown(language, &Block::quote(say!(language, "groups-message"), list.words.as_deref().unwrap_or_default())))
            (left_out(language, missed))
            (back(language))
            (button(Step::Write(id), say!(language, "groups-write-again")))
        }
    };
    Page::new(
        language,
        StatusCode::OK,
        say!(language, "groups-title"),
        body,
    )
}
