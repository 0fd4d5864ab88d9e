//! The page for a request that came to nothing, in the language of whoever is likeliest to have made it.

use axum::{
    Extension,
    extract::{Request, State},
    http::{StatusCode, Uri, header::ACCEPT_LANGUAGE},
    middleware::Next,
    response::{IntoResponse, Response},
};
use firstline_core::{Language, say};
use maud::html;

use super::{link, page::Page};
use crate::{engine::Desks, store::DeadLink};

#[derive(Debug, Clone, Copy)]
pub enum Failure {
    Dead(DeadLink),
    /// No request for deletion has this code.
    NoReceipt,
    Fault,
}

impl From<DeadLink> for Failure {
    fn from(dead: DeadLink) -> Self {
        Self::Dead(dead)
    }
}

/// The cause goes to the log, and never to the browser.
impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        if let Some(dead) = error.downcast_ref::<DeadLink>() {
            return Self::Dead(*dead);
        }
        tracing::error!("a page could not be served: {error:#}");
        Self::Fault
    }
}

/// `explain` puts it into words.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        Extension(self).into_response()
    }
}

impl Failure {
    pub fn page(self, language: Language) -> Page {
        let (status, title, why) = match self {
            Self::Dead(DeadLink::Unknown) => (
                StatusCode::NOT_FOUND,
                say!(language, "page-link-unknown-title"),
                say!(language, "page-link-unknown"),
            ),
            Self::Dead(DeadLink::Expired) => (
                StatusCode::GONE,
                say!(language, "page-link-expired-title"),
                say!(language, "page-link-expired"),
            ),
            Self::Dead(DeadLink::Used) => (
                StatusCode::GONE,
                say!(language, "page-link-used-title"),
                say!(language, "page-link-used"),
            ),
            Self::NoReceipt => (
                StatusCode::NOT_FOUND,
                say!(language, "page-no-receipt-title"),
                say!(language, "page-no-receipt"),
            ),
            Self::Fault => (
                StatusCode::INTERNAL_SERVER_ERROR,
                say!(language, "page-fault-title"),
                say!(language, "page-fault"),
            ),
        };
        let body = html! {
            p { (why) }
            @if let Self::Fault = self { p { (say!(language, "page-fault-again")) } }
        };
        Page::new(language, status, title, body)
    }
}

/// Turns a handler's `Failure` into its page.
pub async fn explain(State(desks): State<Desks>, request: Request, next: Next) -> Response {
    let (uri, accepted) = (
        request.uri().clone(),
        request.headers().get(ACCEPT_LANGUAGE).cloned(),
    );
    let response = next.run(request).await;
    let Some(failure) = response.extensions().get::<Failure>() else {
        return response;
    };
    let language = of_the_link(&desks, &uri)
        .or_else(|| of_every_desk(&desks))
        .or_else(|| preferred(accepted?.to_str().ok()?));
    failure.page(language.unwrap_or_default()).into_response()
}

/// Even a dead link may name its desk. Meta leads back with the link in `state`.
fn of_the_link(desks: &Desks, uri: &Uri) -> Option<Language> {
    let mut query = url::form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
    let state = query.find_map(|(name, value)| (name == "state").then_some(value));
    let joined = state.as_deref().or(uri.path().rsplit('/').next())?;
    let (running, _) = link::split(desks, joined).ok()?;
    Some(running.desk().rules.language)
}

fn of_every_desk(desks: &Desks) -> Option<Language> {
    let mut languages = desks.all().into_iter().map(|it| it.desk().rules.language);
    let first = languages.next()?;
    languages.all(|it| it == first).then_some(first)
}

/// The catalogue's language that `Accept-Language` ranks highest.
fn preferred(accepted: &str) -> Option<Language> {
    let weighed = accepted.split(',').filter_map(|range| {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        let language: Language = tag.parse().ok()?;
        (weight > 0.0 && language.is_in_the_catalogue()).then_some((language, weight))
    });
    let best = weighed.min_by(|one, other| other.1.total_cmp(&one.1));
    best.map(|(language, _)| language)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_browser_gets_the_known_language_that_it_ranks_highest() {
        for (accepted, code) in [
            ("pt-BR,pt;q=0.9,en;q=0.8", Some("pt")),
            ("nl, de;q=0.7, fr; q=0.8", Some("fr")),
            ("it, es", Some("it")),
            ("de;q=0, *", None),
            (";;,q=", None),
        ] {
            assert_eq!(
                super::preferred(accepted).map(|it| it.code()),
                code,
                "{accepted}"
            );
        }
    }
}
