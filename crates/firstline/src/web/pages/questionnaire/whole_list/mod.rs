//! The whole list in one language: asking for it, waiting for it, and approving it.
//!
//! Invariant: only a ticked translation joins the list, in the words of its box and for the answer shown above it.

mod view;

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use axum::{
    http::{StatusCode, header::REFRESH},
    response::{IntoResponse, Redirect, Response},
};
use firstline_core::{
    Language,
    answers::{Added, Answers, Approval, Drafted, Entry},
    say,
};
use maud::Markup;

use super::{PURPOSE, SAVED, form::tidied, framed, has_a_model, too_late};
use crate::{
    engine::{RunningDesk, asked_translations, translations},
    store::{AskedTranslation, DeadLink, Link, Progress, Proof, Tx},
    web::pages::{failure::Failure, link, page::private},
};

pub use self::view::unfinished;

/// Names these pages in an address, with the language as its value once that is chosen.
pub const QUERY: &str = "translate";
/// The field that asks for drafts.
const ASK: &str = "ask";
const SECONDS_BETWEEN_LOOKS: u8 = 3;
/// Keeps edits across a reload, and forgets the typing on the form that led here.
const SCRIPT: &str = concat!(include_str!("../../typing.js"), include_str!("../keep.js"));

/// An entry that lacks the language, and how far its translation is if it was asked for.
type Lacking<'a> = (&'a Entry, Option<&'a Progress>);

fn lacking<'a>(
    list: &'a Answers,
    asked: &'a [AskedTranslation],
    language: Language,
) -> Vec<Lacking<'a>> {
    let progress = |entry: &Entry| asked.iter().find(|it| it.is(&entry.label, language));
    let entries = list.lacking(language);
    entries
        .map(|entry| (entry, progress(entry).map(|it| &it.progress)))
        .collect()
}

/// What a browser posted for one translation.
#[derive(Clone)]
struct Card {
    approval: Approval,
    is_ticked: bool,
}

impl Card {
    /// Each opens with `label`.
    fn posted(language: Language, fields: Vec<(String, String)>) -> Vec<Self> {
        let mut cards = Vec::<Self>::new();
        for (name, value) in fields {
            match (name.as_str(), cards.last_mut()) {
                ("label", _) => cards.push(Self {
                    approval: Approval {
                        label: value,
                        language,
                        original: String::new(),
                        text: String::new(),
                    },
                    is_ticked: false,
                }),
                ("original", Some(card)) => card.approval.original = value,
                ("tick", Some(card)) => card.is_ticked = true,
                (name, Some(card)) if name.starts_with(view::BOX) => {
                    card.approval.text = tidied(&value)
                }
                _ => {}
            }
        }
        cards
    }
}

/// What a tap came to.
enum Outcome {
    Asked,
    Approved(Link),
    /// Nothing was approved, because of these entries or because none was ticked.
    Refused(BTreeMap<String, Added>),
}

pub fn show(
    running: &RunningDesk,
    list: &Answers,
    asked: &[AskedTranslation],
    language: Option<Language>,
    link: &str,
) -> Response {
    let owners = running.desk().rules.language;
    let has_a_model = has_a_model(running);
    let Some(language) = language else {
        let body = view::choose(owners, list, asked, has_a_model, link);
        return page(running, StatusCode::OK, None, body);
    };
    let lacking = lacking(list, asked, language);
    let pending = lacking
        .iter()
        .filter(|(_, it)| *it == Some(&Progress::Pending))
        .count();
    if pending > 0 {
        let body = view::progress(owners, lacking.len() - pending, lacking.len(), link);
        let page = page(running, StatusCode::OK, Some(language), body);
        // Without an address, a page whose own has a fragment would not be fetched again.
        let refresh = format!("{SECONDS_BETWEEN_LOOKS}; url=?{QUERY}={language}");
        return ([(REFRESH, refresh)], page).into_response();
    }
    let body = view::review(owners, language, &lacking, has_a_model, None, link);
    page(running, StatusCode::OK, Some(language), body)
}

fn page(
    running: &RunningDesk,
    status: StatusCode,
    language: Option<Language>,
    body: Markup,
) -> Response {
    let owners = running.desk().rules.language;
    let title = match language {
        Some(it) => say!(
            owners,
            "questionnaire-list-in",
            language = owners.name_of(it)
        ),
        None => say!(owners, "questionnaire-translate"),
    };
    framed(running, status, title, body)
        .with_script(SCRIPT)
        .into_response()
}

pub async fn press(
    running: &RunningDesk,
    secret: &str,
    shown: Option<Language>,
    fields: Vec<(String, String)>,
) -> Response {
    let chosen = fields.iter().find(|(name, _)| name == ASK);
    let chosen = chosen.and_then(|(_, code)| code.parse().ok());
    let Some(language) = shown.or(chosen) else {
        return private(Redirect::to(&format!("?{QUERY}")));
    };
    let cards = Card::posted(language, fields);
    let answered = answer(running, secret, language, chosen.is_some(), cards.clone()).await;
    answered.unwrap_or_else(|error| {
        let desk = running.desk();
        let (owners, typed) = (desk.rules.language, view::as_text(cards.iter()));
        match Failure::from(error) {
            Failure::Dead(dead @ (DeadLink::Used | DeadLink::Expired)) if !cards.is_empty() => {
                too_late(owners, dead, typed)
            }
            failure => failure.page(owners).followed_by(typed),
        }
        .into_response()
    })
}

async fn answer(
    running: &RunningDesk,
    secret: &str,
    language: Language,
    asks: bool,
    cards: Vec<Card>,
) -> Result<Response> {
    let proof = Proof::of(secret);
    link::check(running, &proof, PURPOSE).await?;
    let (dir, posted) = (running.dir.clone(), cards.clone());
    let write = move |tx: &mut Tx| {
        let list = translations::read_list(tx, &dir)?.answers;
        keep(tx, &list, &posted)?;
        let outcome = match asks {
            true => asked_translations::ask(tx, &list, language).map(|()| Outcome::Asked)?,
            false => approve(tx, &dir, &list, &proof, &posted)?,
        };
        Ok((outcome, list, tx.asked_translations()?))
    };
    let (outcome, list, asked) = running.ledger.write(write).await?;
    let next = match outcome {
        Outcome::Asked => format!("?{QUERY}={language}"),
        Outcome::Approved(next) => format!("{}?{SAVED}", running.ledger.with_handle(&next.secret)),
        Outcome::Refused(problems) => {
            let (owners, lacking) = (
                running.desk().rules.language,
                lacking(&list, &asked, language),
            );
            let has_a_model = has_a_model(running);
            let has_no_box = |card: &&Card| {
                lacking
                    .iter()
                    .all(|(entry, _)| entry.label != card.approval.label)
            };
            let refusal = view::Refusal {
                problems,
                without_a_box: cards.iter().filter(has_no_box).collect(),
            };
            let link = running.ledger.with_handle(secret);
            let body = view::review(
                owners,
                language,
                &lacking,
                has_a_model,
                Some(&refusal),
                &link,
            );
            return Ok(page(
                running,
                StatusCode::UNPROCESSABLE_ENTITY,
                Some(language),
                body,
            ));
        }
    };
    Ok(private(Redirect::to(&next)))
}

/// Keeps each card's words and tick, so that what is not approved now is there the next time.
fn keep(tx: &mut Tx, list: &Answers, cards: &[Card]) -> Result<()> {
    let mut all = tx.asked_translations()?;
    for Card {
        approval,
        is_ticked,
    } in cards
    {
        let Approval {
            label,
            language,
            original,
            text,
        } = approval.clone();
        let Some(entry) = list.entry(&label) else {
            continue;
        };
        let earlier = all.extract_if(.., |it| it.is(&label, language)).next();
        let meaning = match earlier.map(|it| it.progress) {
            Some(Progress::Drafted { draft, .. }) if draft.text == text => draft.meaning,
            _ => None,
        };
        let draft = Drafted {
            original,
            meaning,
            ..Drafted::checked(entry, language, &text)
        };
        let progress = Progress::Drafted {
            draft,
            is_ticked: *is_ticked,
        };
        all.push(AskedTranslation {
            label,
            language,
            progress,
        });
    }
    tx.set_asked_translations(&all)
}

/// Adds all that is ticked, or else nothing.
fn approve(
    tx: &mut Tx,
    dir: &Path,
    list: &Answers,
    proof: &Proof,
    cards: &[Card],
) -> Result<Outcome> {
    let ticked = cards.iter().filter(|card| card.is_ticked);
    let approvals = Vec::from_iter(ticked.map(|card| card.approval.clone()));
    let (_, added) = list.with_approved(&approvals);
    let labels = approvals.iter().map(|it| it.label.clone());
    let problems = BTreeMap::from_iter(labels.zip(added).filter(|(_, added)| *added != Added::Yes));
    if approvals.is_empty() || !problems.is_empty() {
        return Ok(Outcome::Refused(problems));
    }
    let next = tx.pass_link_on(proof, &PURPOSE)?;
    let mut all = tx.asked_translations()?;
    all.retain(|asked| !approvals.iter().any(|it| asked.is(&it.label, it.language)));
    tx.set_asked_translations(&all)?;
    translations::approve(tx, dir, &approvals)?;
    Ok(Outcome::Approved(next))
}
