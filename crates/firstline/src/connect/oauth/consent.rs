//! A person's consent: an authorization code with PKCE, brought back by their browser or by hand (RFC 8252).

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use axum::{Router, extract::RawQuery, http::StatusCode, routing::get};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use firstline_core::{Language, say};
use sha2::{Digest, Sha256};
use tokio::{net::TcpListener, sync::mpsc, time::timeout};
use tokio_util::sync::CancellationToken;
use url::{Url, form_urlencoded};

use super::{Account, vault::StoredTokens};
use crate::{connect::http, desk::oauth::Provider, private};

const SIGN_IN_TIMEOUT: Duration = Duration::from_secs(15 * 60);
const TO_SHOW_THE_PAGE: Duration = Duration::from_secs(1);

type Fields = HashMap<String, String>;

pub struct Consent {
    /// The address for the person to open.
    pub url: Url,
    pub redirect: String,
    account: Arc<Account>,
    listener: TcpListener,
    verifier: String,
    pub answer_sender: AnswerSender,
    answers: mpsc::Receiver<Fields>,
}

/// Takes the provider's answer, by whichever way it comes.
#[derive(Clone)]
pub struct AnswerSender {
    state: String,
    answers: mpsc::Sender<Fields>,
}

impl AnswerSender {
    /// False unless this address, or its query, answers this very request.
    pub fn offer(&self, address: &str) -> bool {
        let query = address.split_once('?').map_or(address, |(_, query)| query);
        let query = query
            .split(['#', '"', '\'', '>'])
            .next()
            .unwrap_or_default()
            .trim();
        let fields: Fields = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect();
        let is_answer = fields.get("state") == Some(&self.state)
            && (fields.contains_key("code") || fields.contains_key("error"));
        if is_answer {
            self.answers.try_send(fields).ok();
        }
        is_answer
    }
}

impl Consent {
    pub async fn begin(account: Arc<Account>) -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")
            .await
            .context("cannot listen on 127.0.0.1")?;
        // PKCE wants 43 characters or more.
        let (client, verifier, state) = (
            &account.client,
            private::token()? + &private::token()?,
            private::token()?,
        );
        let (host, asks): (_, &[_]) = match client.provider {
            // Google gives a refresh token only with a fresh consent.
            Provider::Google => (
                "127.0.0.1",
                &[("access_type", "offline"), ("prompt", "consent")],
            ),
            // Entra's portal takes http:// for this name only, and ignores the port.
            Provider::Microsoft => ("localhost", &[("response_mode", "query")]),
        };
        let redirect = format!("http://{host}:{}", listener.local_addr()?.port());
        let fields = [
            ("client_id", &*client.id),
            ("response_type", "code"),
            ("redirect_uri", &redirect),
            ("scope", &client.scope()),
            ("login_hint", &account.user),
            ("state", &state),
            (
                "code_challenge",
                &BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&verifier)),
            ),
            ("code_challenge_method", "S256"),
        ];
        let url = Url::parse_with_params(&client.authorize_url, fields.iter().chain(asks))?;
        let (sender, answers) = mpsc::channel(1);
        Ok(Self {
            url,
            redirect,
            account,
            listener,
            verifier,
            answer_sender: AnswerSender {
                state,
                answers: sender,
            },
            answers,
        })
    }

    /// Waits for the answer, and keeps the tokens. After an error, the old ones are as they were.
    pub async fn finish(self, language: Language) -> Result<()> {
        let Self {
            redirect,
            account,
            listener,
            verifier,
            answer_sender,
            mut answers,
            ..
        } = self;
        let page = async move |RawQuery(query): RawQuery| {
            if answer_sender.offer(&query.unwrap_or_default()) {
                (StatusCode::OK, say!(language, "connect-signed-in"))
            } else {
                (
                    StatusCode::BAD_REQUEST,
                    say!(language, "connect-other-sign-in"),
                )
            }
        };
        let stop = CancellationToken::new();
        let server = axum::serve(listener, Router::new().route("/", get(page)));
        let server = tokio::spawn(
            server
                .with_graceful_shutdown(stop.clone().cancelled_owned())
                .into_future(),
        );
        let answer = timeout(SIGN_IN_TIMEOUT, answers.recv())
            .await
            .ok()
            .flatten();
        stop.cancel();
        timeout(TO_SHOW_THE_PAGE, server).await.ok();

        let again = account.how_to_connect();
        let answer =
            answer.ok_or_else(|| anyhow!("nobody signed in within 15 minutes. {again}"))?;
        let Some(code) = answer.get("code") else {
            let error = answer
                .get("error")
                .and_then(|error| http::code(error))
                .unwrap_or("no reason");
            bail!(
                "access was not allowed ({error}); an administrator may have to approve the app. {again}"
            );
        };
        redeem(&account, code, &verifier, &redirect).await
    }
}

async fn redeem(account: &Account, code: &str, verifier: &str, redirect: &str) -> Result<()> {
    let (provider, again) = (account.provider().name(), account.how_to_connect());
    let lock = account.vault.lock().await?;
    let draft = lock.draft()?;
    let form = [
        ("grant_type", "authorization_code"),
        ("code", code),
        ("code_verifier", verifier),
        ("redirect_uri", redirect),
    ];
    let grant = account
        .client
        .ask(&form)
        .await
        .map_err(|denial| account.explain(&denial))?;
    // Microsoft may name a permission under another of its hosts, or under none.
    let name = |scope: &str| {
        scope
            .trim_end_matches('/')
            .rsplit('/')
            .next()
            .map(str::to_lowercase)
    };
    let lacks = |scope| {
        grant
            .scope
            .as_ref()
            .is_some_and(|all| all.split(' ').all(|it| name(it) != name(scope)))
    };
    if let Some(missing) = account
        .provider()
        .scopes()
        .iter()
        .find(|scope| lacks(scope))
    {
        bail!(
            "{provider} did not grant the permission {missing}. {again}, allowing all that is asked"
        );
    }
    let refresh = grant
        .refresh
        .with_context(|| format!("{provider} granted no lasting access. {again}"))?;
    lock.save(
        draft,
        &StoredTokens {
            refresh,
            access: Some(grant.access),
            denial: None,
        },
    )
    .await
}
