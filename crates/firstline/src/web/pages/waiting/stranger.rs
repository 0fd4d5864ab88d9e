//! All that an unknown browser or an expired link gets: the offer of a new link, by mail.

use anyhow::Result;
use axum::http::StatusCode;
use firstline_core::{Language, OutboxId, notice::Block, say};
use maud::{Markup, html};

use super::{form::Posted, place::Place};
use crate::{
    engine::intake::verdicts::send_vouching_link,
    store::Tx,
    web::pages::{
        group,
        page::{Page, shown},
    },
};

const LONGEST_FRAGMENT: usize = 24;

pub fn asked(language: Language, has_expired: bool) -> Page {
    let (status, title, why, button) = if has_expired {
        (
            StatusCode::GONE,
            say!(language, "page-link-expired-title"),
            say!(language, "waiting-link-expired"),
            say!(language, "waiting-mail-new-link"),
        )
    } else {
        (
            StatusCode::OK,
            say!(language, "mail-is-this-you"),
            say!(language, "waiting-browser-check"),
            say!(language, "waiting-mail-link"),
        )
    };
    let body = html! {
        p { (why) }
        form method="post" {
            input type="hidden" name="fragment";
            button.button { (button) }
        }
    };
    Page::new(language, status, title, body)
}

/// The link that is mailed leads to where they were going.
pub fn mail_a_link(
    tx: &mut Tx,
    language: Language,
    holder: &str,
    notice: Option<OutboxId>,
    place: Place,
    posted: &Posted,
) -> Result<Page> {
    // These are a stranger's words, and go into a mail to the owner.
    let is_plain = |it: &&str| {
        it.len() <= LONGEST_FRAGMENT && it.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let fragment = posted
        .field("fragment")
        .filter(is_plain)
        .unwrap_or_default();
    let address = Place {
        thread: place.thread,
        page: place.page,
        group: place.group,
        ..Place::default()
    }
    .address(fragment);
    let address = address.replace("?#", "#");
    let body =
        match send_vouching_link(tx, language, holder, notice, address.trim_end_matches('#'))? {
            true => {
                say!(language, "waiting-link-mailed")
            }
            false => {
                say!(
                    language,
                    "waiting-too-many-links",
                    subject = say!(language, "mail-is-this-you")
                )
            }
        };
    Ok(Page::new(
        language,
        StatusCode::OK,
        say!(language, "waiting-check-mail"),
        html! { p { (body) } },
    ))
}

/// Gives back what was typed, on a page that has no box for it.
pub fn unsent(language: Language, posted: &Posted) -> Markup {
    let boxes = posted.changed_boxes().map(|(_, words)| words);
    html! {
        @for words in boxes.chain(group::typed(&posted.0)).filter(|words| !words.is_empty()) {
            (shown(language, &Block::quote(say!(language, "waiting-unsent-words"), &words)))
        }
    }
}
