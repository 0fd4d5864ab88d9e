//! What the pages of the whole list in one language look like.

use std::collections::{BTreeMap, BTreeSet};

use firstline_core::{
    Language,
    answers::{Added, Answers, Drafted, Entry},
    digest::short_hash,
    notice::Block,
    say,
};
use maud::{Markup, html};

use super::{ASK, Card, Lacking, QUERY, lacking};
use crate::{
    store::{AskedTranslation, Progress},
    web::pages::{page::shown, questionnaire::languages::Languages},
};

/// The name of a box begins like this. The rest keeps a tab from bringing one translation's words to another.
pub const BOX: &str = "translation-";

/// Why an approval added nothing.
pub(super) struct Refusal<'a> {
    pub problems: BTreeMap<String, Added>,
    /// Their entries are gone, or have been translated meanwhile.
    pub without_a_box: Vec<&'a Card>,
}

fn back(owners: Language, link: &str) -> Markup {
    html! { a.button.quiet href=(link) { (say!(owners, "questionnaire-back")) } }
}

/// A button for each language whose drafts the owner has still to read.
pub fn unfinished(owners: Language, list: &Answers, asked: &[AskedTranslation]) -> Markup {
    let has_drafts = |language: &Language| {
        let lacking = lacking(list, asked, *language);
        lacking
            .iter()
            .any(|(_, it)| matches!(it, Some(Progress::Pending | Progress::Drafted { .. })))
    };
    html! {
        @for language in BTreeSet::from_iter(asked.iter().map(|it| it.language)).into_iter().filter(has_drafts) {
            a.button.quiet href={ "?" (QUERY) "=" (language) } {
                (say!(owners, "questionnaire-read-drafts", language = owners.name_of(language)))
            }
        }
    }
}

pub fn choose(
    owners: Language,
    list: &Answers,
    asked: &[AskedTranslation],
    has_a_model: bool,
    link: &str,
) -> Markup {
    html! {
        @if has_a_model {
            p { (say!(owners, "questionnaire-translate-meaning")) }
            form method="post" {
                label for=(ASK) { (say!(owners, "questionnaire-into-which")) }
                select id=(ASK) name=(ASK) required { (Languages::new(owners, &[]).options(None)) }
                button.button { (say!(owners, "questionnaire-start-translating")) }
            }
        } @else {
            p { (say!(owners, "questionnaire-no-model")) }
        }
        (unfinished(owners, list, asked))
        (back(owners, link))
    }
}

pub fn progress(owners: Language, done: usize, count: usize, link: &str) -> Markup {
    html! {
        label for="progress" { (say!(owners, "questionnaire-translating", done = done, count = count)) }
        progress #progress value=(done) max=(count) {}
        p.soft { (say!(owners, "questionnaire-while-translating")) }
        (back(owners, link))
    }
}

pub(super) fn review(
    owners: Language,
    language: Language,
    lacking: &[Lacking],
    has_a_model: bool,
    refusal: Option<&Refusal>,
    link: &str,
) -> Markup {
    let (mut cards, mut undrafted) = (Vec::new(), Vec::new());
    for (entry, progress) in lacking {
        let problem = refusal.and_then(|it| it.problems.get(&entry.label));
        match progress {
            Some(Progress::Drafted { draft, is_ticked }) => cards.push(card(
                owners,
                entry,
                draft,
                *is_ticked,
                problem == Some(&Added::Flawed),
            )),
            Some(Progress::Failed { why }) => undrafted.push((&entry.label, Some(why))),
            Some(Progress::Pending) | None => undrafted.push((&entry.label, None)),
        }
    }
    let without_a_box = refusal.map_or(&[][..], |it| &it.without_a_box);
    html! {
        form method="post" accept-charset="utf-8" autocomplete="off" {
            @if lacking.is_empty() { p.note { (say!(owners, "questionnaire-all-translated")) } }
            @if !without_a_box.is_empty() {
                p.problem { (say!(owners, "questionnaire-drafts-overtaken")) }
                (as_text(without_a_box.iter().copied()))
            }
            @if !undrafted.is_empty() {
                div.card {
                    p { b { (say!(owners, "questionnaire-undrafted", count = undrafted.len())) } }
                    ul { @for (label, why) in undrafted { li { bdi { (label) } @if let Some(why) = why { small { (why) } } } } }
                    @if has_a_model {
                        button.button.quiet name=(ASK) value=(language) { (say!(owners, "questionnaire-translate-these")) }
                    } @else {
                        p { (say!(owners, "questionnaire-no-model")) }
                    }
                }
            }
            @if !cards.is_empty() { p { (say!(owners, "questionnaire-review")) } }
            @for card in &cards { (card) }
            (back(owners, link))
            @if !cards.is_empty() {
                footer {
                    @if let Some(refusal) = refusal {
                        p.problem role="alert" {
                            @match refusal.problems.len() {
                                0 => (say!(owners, "questionnaire-none-ticked")),
                                count => (say!(owners, "questionnaire-none-approved", count = count)),
                            }
                        }
                    }
                    button.button { (say!(owners, "questionnaire-approve-ticked")) }
                }
            }
        }
    }
}

fn card(
    owners: Language,
    entry: &Entry,
    draft: &Drafted,
    is_ticked: bool,
    is_flawed: bool,
) -> Markup {
    // A tick on this page approves the words for the answer that this page shows.
    let now = Drafted::checked(entry, draft.language, &draft.text);
    let key = short_hash(
        format!("{} {} {}", entry.label, now.language, now.original),
        6,
    );
    let problem = match now.doubt() {
        _ if !draft.is_of(entry) => Some(say!(owners, "questionnaire-draft-outdated")),
        _ if is_flawed && draft.text.is_empty() => Some(say!(owners, "translation-type-afresh")),
        Some(doubt) => Some(doubt.said_in(owners)),
        None => is_flawed.then(|| say!(owners, "translation-type-afresh")),
    };
    html! {
        article {
            input type="hidden" name="label" value=(entry.label);
            input type="hidden" name="original" value=(now.original);
            h3 { bdi { (entry.label) } }
            (shown(owners, &Block::quote(say!(owners, "questionnaire-answer"), &entry.answer)))
            @if let Some(meaning) = &draft.meaning { (shown(owners, &Block::quote(say!(owners, "questionnaire-meaning"), meaning))) }
            label for=(key) { (say!(owners, "questionnaire-draft")) }
            @if let Some(problem) = problem { p.problem { (problem) } }
            textarea id=(key) name={ (BOX) (key) } rows=((draft.text.len() / 36 + draft.text.lines().count()).clamp(3, 14)) lang=(draft.language) dir="auto"
                autofocus[is_flawed] { (draft.text) }
            label.tick {
                input type="checkbox" name="tick" value=(key) checked[is_ticked && draft.is_of(entry)];
                (say!(owners, "questionnaire-approve-this"))
            }
        }
    }
}

/// For reading and copying.
pub(super) fn as_text<'a>(cards: impl Iterator<Item = &'a Card>) -> Markup {
    html! {
        @for Card { approval, .. } in cards {
            div.card { b dir="auto" { (approval.label) } div.typed dir="auto" { (approval.text) } }
        }
    }
}
