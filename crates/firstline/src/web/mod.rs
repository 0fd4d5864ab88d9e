//! The listener: what `run --listen` serves.

mod alerts;
mod body;
mod health;
mod metrics;
pub mod pages;
mod server;
mod slots;
mod webhook;

use axum::{
    Extension, Router,
    middleware::from_fn_with_state,
    routing::{get, post},
};

pub use self::server::Listener;
use crate::engine::Desks;

fn routes(desks: &Desks) -> Router<Desks> {
    let read_whole = from_fn_with_state(body::BodyLimits::new(desks.clone()), body::read_whole);
    let alerts = Router::new()
        .route("/webhooks/alerts", post(alerts::deliver))
        .route_layer(read_whole.clone())
        .route_layer(from_fn_with_state(desks.clone(), alerts::authorize));
    Router::new()
        .route(
            "/webhooks/instagram",
            get(webhook::handshake).post(webhook::deliver),
        )
        .route(
            "/healthz",
            get(health::healthz).layer(Extension(health::LastLook::default())),
        )
        .merge(pages::routes(desks))
        .layer(read_whole)
        .merge(alerts)
}
