//! Google's or Microsoft's sign-in pages and token endpoint, with a person who always consents.
//!
//! Its access tokens are signed JWTs, so that the real Dovecot can verify them too. It is stricter than
//! either provider in one way: at Microsoft, a refresh token works only once.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use axum::{
    Form, Json, Router,
    extract::{Query, State},
    http::StatusCode,
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use firstline::{
    connect::oauth::{Account, Consent},
    desk::{
        Home,
        oauth::Provider::{self, Google, Microsoft},
    },
};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use url::Url;

pub const CLIENT_SECRET: &str = "secret-of-the-app";
const CLIENT_ID: &str = "41.apps.example";
/// As in scripts/servers/mail.sh.
const SIGNING_KEY: &[u8] = b"firstline-tests";

type Fields = HashMap<String, String>;
type Shared = Arc<Mutex<Grants>>;

pub struct Issuer {
    pub provider: Provider,
    pub tokens: TempDir,
    url: String,
    grants: Shared,
    _stop: tokio::sync::oneshot::Sender<()>,
}

#[derive(Default)]
pub struct Grants {
    /// In seconds, of the next access tokens. Below zero, they have expired but are said to be good.
    pub life: i64,
    /// The next this many token requests get a 503.
    pub outages: usize,
    /// How long a token request takes to answer, after it has had its effect.
    pub delay: Duration,
    pub declines: bool,
    /// What the person allows, if not all that is asked.
    pub allows: Option<&'static str>,
    pub refreshes: usize,
    /// Every token ever given.
    pub issued: Vec<String>,
    /// Live tokens, each with its user.
    pub access: Fields,
    pub refresh: Fields,
    /// What was asked for with each code.
    codes: HashMap<String, Fields>,
}

impl Issuer {
    pub fn start(provider: Provider) -> Arc<Self> {
        let grants = Arc::new(Mutex::new(Grants {
            life: 3599,
            ..Grants::default()
        }));
        let app = Router::new()
            .route("/authorize", get(authorize))
            .route("/token", post(token));
        let (address, _stop) = super::serve(app.with_state((provider, grants.clone())));
        Arc::new(Self {
            provider,
            tokens: TempDir::new().unwrap(),
            url: format!("http://{address}"),
            grants,
            _stop,
        })
    }

    pub fn grants(&self) -> MutexGuard<'_, Grants> {
        self.grants.lock().unwrap()
    }

    /// The `oauth` line of a mailbox.
    pub fn toml(&self) -> String {
        let (url, provider, tokens) = (
            &self.url,
            self.provider.word(),
            self.tokens.path().join("oauth"),
        );
        let secret = if self.provider == Google {
            format!("client_secret = '{CLIENT_SECRET}', ")
        } else {
            "".into()
        };
        format!(
            "oauth = {{ provider = '{provider}', client_id = '{CLIENT_ID}', {secret}tokens = {tokens:?}, \
             authorize_url = '{url}/authorize', token_url = '{url}/token' }}\n"
        )
    }

    pub fn account(&self, user: &str) -> Arc<Account> {
        let settings: firstline::desk::mailbox::MailboxSettings =
            toml::from_str(&self.toml()).unwrap();
        Account::open(
            &settings.oauth.unwrap(),
            user,
            Duration::from_secs(30),
            &Home::default(),
        )
        .unwrap()
    }

    /// What `firstline connect` does.
    pub fn connect(&self, user: &str) -> anyhow::Result<()> {
        wait(async {
            let consent = Consent::begin(self.account(user)).await?;
            assert!(
                consent
                    .answer_sender
                    .offer(&visit(consent.url.as_str(), false))
            );
            consent.finish(Default::default()).await
        })
    }

    pub fn end_access_tokens(&self) {
        self.grants().access.clear();
    }

    pub fn withdraw_consent(&self) {
        self.end_access_tokens();
        self.grants().refresh.clear();
    }

    #[track_caller]
    pub fn assert_no_secret_in(&self, text: &str) {
        let issued = self.grants().issued.clone();
        // The last is how every XOAUTH2 message starts.
        for secret in issued
            .iter()
            .map(|token| &token[..token.len().min(60)])
            .chain([CLIENT_SECRET, "dXNlcj1"])
        {
            assert!(!text.contains(secret), "{text}");
        }
    }
}

/// A browser opens the link. Gives the address that it ends at, having gone there only if it is `here`.
pub fn visit(link: &str, here: bool) -> String {
    wait(async {
        let http = reqwest::Client::builder()
            .no_proxy()
            .redirect(reqwest::redirect::Policy::none());
        let http = http.build().unwrap();
        let back = http.get(link).send().await.unwrap().headers()["location"]
            .to_str()
            .unwrap()
            .to_owned();
        if here {
            assert!(
                http.get(&back)
                    .send()
                    .await
                    .unwrap()
                    .text()
                    .await
                    .unwrap()
                    .contains("Close this tab")
            );
        }
        back
    })
}

/// Serves sync and async tests alike.
fn wait<T: Send>(work: impl Future<Output = T> + Send) -> T {
    let run = || {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap()
            .block_on(work)
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

async fn authorize(
    State((provider, grants)): State<(Provider, Shared)>,
    Query(asked): Query<Fields>,
) -> Redirect {
    let (mut grants, mut back) = (
        grants.lock().unwrap(),
        Url::parse(&asked["redirect_uri"]).unwrap(),
    );
    assert_eq!(
        back.host_str(),
        Some(if provider == Google {
            "127.0.0.1"
        } else {
            "localhost"
        })
    );
    assert_eq!(
        [&asked["response_type"], &asked["code_challenge_method"]],
        ["code", "S256"]
    );
    let code = format!("4/0A{}", fastrand::u64(..));
    let answer = if grants.declines {
        ("error", "access_denied")
    } else {
        ("code", &*code)
    };
    back.query_pairs_mut()
        .extend_pairs([("state", &*asked["state"]), answer]);
    grants.codes.insert(code, asked);
    Redirect::to(back.as_str())
}

async fn token(
    State((provider, grants)): State<(Provider, Shared)>,
    Form(form): Form<Fields>,
) -> Response {
    let answer = grants.lock().unwrap().answer(provider, &form);
    let delay = grants.lock().unwrap().delay;
    tokio::time::sleep(delay).await;
    match answer {
        Ok(granted) => Json(granted).into_response(),
        Err((status, error)) => {
            let body =
                json!({ "error": error, "error_description": format!("Not accepted: {form:?}") });
            (
                StatusCode::from_u16(status).unwrap(),
                [("retry-after", "1")],
                Json(body),
            )
                .into_response()
        }
    }
}

impl Grants {
    fn answer(&mut self, provider: Provider, form: &Fields) -> Result<Value, (u16, &'static str)> {
        const INVALID: (u16, &str) = (400, "invalid_grant");
        let renews = form["grant_type"] == "refresh_token";
        self.refreshes += usize::from(renews);
        if self.outages > 0 {
            self.outages -= 1;
            return Err((503, "temporarily_unavailable"));
        }
        let secret = form.get("client_secret").map(String::as_str);
        if form["client_id"] != CLIENT_ID || secret != (provider == Google).then_some(CLIENT_SECRET)
        {
            return Err((401, "invalid_client"));
        }
        if renews {
            let user = self
                .refresh
                .get(&form["refresh_token"])
                .ok_or(INVALID)?
                .clone();
            self.refresh
                .retain(|token, _| provider == Google || *token != form["refresh_token"]);
            return Ok(self.issue(&user, provider == Microsoft));
        }
        let asked = self.codes.remove(&form["code"]).ok_or(INVALID)?;
        let proof = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(&form["code_verifier"]));
        if proof != asked["code_challenge"] || form["redirect_uri"] != asked["redirect_uri"] {
            return Err(INVALID);
        }
        let lasts = asked["scope"].contains("offline_access") || asked.contains_key("access_type");
        let mut granted = self.issue(&asked["login_hint"], lasts);
        granted["scope"] = self.allows.unwrap_or(&asked["scope"]).into();
        Ok(granted)
    }

    fn issue(&mut self, user: &str, with_refresh: bool) -> Value {
        let (now, part) = (jiff::Timestamp::now().as_second(), |it: Value| {
            BASE64_URL_SAFE_NO_PAD.encode(it.to_string())
        });
        // Microsoft's tokens, which come with a refresh token, are too long for an SMTP command.
        let filler = "x".repeat(if with_refresh { 1500 } else { 0 });
        let claims = json!({ "jti": fastrand::u64(..).to_string(), "sub": user, "iat": now, "exp": now + self.life, "x": filler });
        let text = format!(
            "{}.{}",
            part(json!({ "alg": "HS256", "typ": "JWT" })),
            part(claims)
        );
        let seal = Hmac::<Sha256>::new_from_slice(SIGNING_KEY)
            .unwrap()
            .chain_update(&text)
            .finalize();
        let access = format!(
            "{text}.{}",
            BASE64_URL_SAFE_NO_PAD.encode(seal.into_bytes())
        );
        let mut granted = json!({ "token_type": "Bearer", "access_token": access, "expires_in": self.life.abs() });
        self.access.insert(access.clone(), user.into());
        self.issued.push(access);
        if with_refresh {
            let refresh = format!("1//0g{}", fastrand::u128(..));
            granted["refresh_token"] = refresh.clone().into();
            self.refresh.insert(refresh.clone(), user.into());
            self.issued.push(refresh);
        }
        granted
    }
}
