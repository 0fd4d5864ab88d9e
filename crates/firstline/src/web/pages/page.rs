//! What every page shares: its frame, and the headers that keep it and its address private.

use axum::{
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use firstline_core::{Language, notice::Block, say};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::report::html::head;

const STYLE: &str = include_str!("style.css");

/// Stands in a sentence for the markup that `filled` puts there.
pub const SLOT: &str = "\u{fffc}";

pub struct Page {
    language: Language,
    status: StatusCode,
    title: String,
    desk: Option<String>,
    body: Markup,
    script: Option<&'static str>,
}

impl Page {
    pub fn new(language: Language, status: StatusCode, title: String, body: Markup) -> Self {
        Self {
            language,
            status,
            title,
            desk: None,
            body,
            script: None,
        }
    }

    /// The one script that the page may run. The page must also work without it.
    pub fn with_script(self, script: &'static str) -> Self {
        Self {
            script: Some(script),
            ..self
        }
    }

    pub fn followed_by(self, more: Markup) -> Self {
        Self {
            body: html! { (self.body) (more) },
            ..self
        }
    }

    pub fn of_desk(self, name: &str) -> Self {
        Self {
            desk: Some(name.into()),
            ..self
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let page = html! {
            (DOCTYPE)
            html lang=(self.language) {
                (head(&self.title, html! { style { (PreEscaped(STYLE)) } }))
                body {
                    main {
                        @if let Some(name) = self.desk { p.desk { bdi { (name) } } }
                        h1 { (self.title) }
                        (self.body)
                    }
                    @if let Some(script) = self.script { script { (PreEscaped(script)) } }
                }
            }
        };
        private_with((self.status, Html(page.into_string())), self.script)
    }
}

/// A sentence with `inner` at its `SLOT`, which is elsewhere in each language.
pub fn filled(sentence: String, inner: Markup) -> Markup {
    let (before, after) = sentence.split_once(SLOT).unwrap_or((&sentence, ""));
    html! { (before) (inner) (after) }
}

/// Somebody's words, kept from reordering those around them.
pub fn isolated(words: &str) -> Markup {
    html! { bdi { (words) } }
}

pub fn take_care(language: Language, why: &str) -> Markup {
    html! { p.problem { (say!(language, "page-take-care", why = why)) } }
}

/// A part of a notice, apart from its links.
pub fn shown(language: Language, block: &Block) -> Markup {
    match block {
        Block::Text(text) => html! { p { (text) } },
        Block::Table(rows) => {
            html! { p { @for (name, value) in rows { span.soft { (say!(language, "page-field", name = name)) " " } bdi { (value) } br; } } }
        }
        Block::Quote { heading, text } => {
            html! { p.desk { (heading) } p.card.typed dir="auto" { (text) } }
        }
        Block::Heading(text) => html! { h2 { (text) } },
        _ => html! {},
    }
}

pub fn private(response: impl IntoResponse) -> Response {
    private_with(response, None)
}

fn private_with(response: impl IntoResponse, script: Option<&str>) -> Response {
    let hash = |text| format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)));
    let policy = format!(
        "default-src 'none'; style-src {}; script-src {}; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
        hash(STYLE),
        script.map_or("'none'".into(), hash)
    );
    let headers = [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_FRAME_OPTIONS, "DENY"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, [("x-robots-tag", "noindex")], response).into_response()
}
