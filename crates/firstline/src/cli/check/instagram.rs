//! The Instagram part of `check`.

use anyhow::Result;

use super::{Finding, Outcome, finding, tried};
use crate::{
    cli::{run, term::count},
    connect::instagram::Api,
    desk::{Desk, WrongDesk, instagram::InstagramSettings},
    engine::intake::chat::login,
    store::Tx,
};

const STEP: &str = "instagram";

pub(super) async fn findings(desk: &Desk) -> Vec<Finding> {
    let Some(settings) = &desk.instagram else {
        return Vec::new();
    };
    try_it(desk, settings).await.unwrap_or_else(|error| {
        let status = if error.is::<WrongDesk>() {
            Outcome::Wrong
        } else {
            Outcome::Failed
        };
        vec![finding(STEP, status, format_args!("{error:#}"))]
    })
}

async fn try_it(desk: &Desk, settings: &InstagramSettings) -> Result<Vec<Finding>> {
    let given = settings
        .token
        .as_ref()
        .map(|token| desk.home.reveal(token))
        .transpose()?;
    let stored = move |tx: &mut Tx| Ok((login::current_token(tx, given)?, tx.unknown_events()?));
    let (token, unknown) = run::ledger(desk).await?.read(stored).await?;
    let missing = [
        settings.app_secrets(&desk.home).err(),
        settings.verify_token(&desk.home).err(),
    ];
    let mut warnings: Vec<_> = missing
        .iter()
        .flatten()
        .map(|wrong| format!("no webhook can be received. {wrong}"))
        .collect();
    if unknown > 0 {
        warnings.push(format!(
            "{} kept unread: Meta signed them, but they are not messages",
            count(unknown, "event was", "events were")
        ));
    }
    let checks = match token {
        Some(token) => {
            Api::new(settings)
                .check(&token, settings.account_id.as_deref())
                .await
        }
        None => {
            warnings.push("it is not connected. Run `firstline connect instagram`".into());
            Vec::new()
        }
    };
    let warnings = warnings
        .into_iter()
        .map(|warning| finding(STEP, Outcome::Warning, warning));
    Ok(checks.into_iter().map(tried).chain(warnings).collect())
}
