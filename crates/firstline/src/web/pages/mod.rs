//! The few pages that an owner or a team opens, each behind a private link.
//!
//! Invariant: opening a link changes nothing, because mail scanners and chat previews open them too.

mod connect;
mod failure;
mod group;
mod incident;
mod link;
mod page;
mod questionnaire;
mod revoke;
mod waiting;

use axum::{
    Router,
    middleware::from_fn_with_state,
    routing::{get, post},
};

use crate::{connect::instagram::oauth::CALLBACK, engine::Desks};

pub fn routes(desks: &Desks) -> Router<Desks> {
    Router::new()
        .route("/connect/{link}", get(connect::invite))
        .route(CALLBACK, get(connect::callback).head(async || ()))
        .route("/instagram/deauthorize", post(revoke::deauthorize))
        .route("/instagram/delete", post(revoke::delete))
        .route("/instagram/deleted/{receipt}", get(revoke::status))
        .route(
            "/verdict/{notice}/{link}",
            get(waiting::show).post(waiting::press),
        )
        .route("/waiting/{link}", get(waiting::show).post(waiting::press))
        .route(
            "/incident/{link}",
            get(incident::show).post(incident::press),
        )
        .route(
            "/questionnaire/{link}",
            get(questionnaire::show).post(questionnaire::save),
        )
        .route_layer(from_fn_with_state(desks.clone(), failure::explain))
}
