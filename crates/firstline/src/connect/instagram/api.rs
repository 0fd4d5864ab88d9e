//! Calls to the API for one account. Invariant: no error holds a URL, since one can hold a token.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use firstline_core::gate::Cleared;
use jiff::SignedDuration;
use reqwest::{Client, Method, RequestBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};
use tokio::{
    sync::{Mutex, Semaphore},
    time::Instant,
};
use url::Url;

use super::{Fault, Kind, webhook::id_of};
use crate::{
    connect::{
        http::{self, Answer, Clients, Peer},
        providers::{Providers, Real},
    },
    desk::instagram::InstagramSettings,
};

const FIELDS: &str =
    "messages,messaging_postbacks,messaging_seen,message_reactions,messaging_referral,message_edit";
const TIMEOUT: Duration = Duration::from_secs(15);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A reply waits for the name, so this is no longer than a burst's quiet.
const NAME_TIMEOUT: Duration = Duration::from_secs(3);
const NAMES_AT_ONCE: usize = 32;
/// A send on a connection that has died unnoticed has no verdict, so none is kept for long.
const KEEP_CONNECTIONS: Duration = Duration::from_secs(20);
const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(1);
pub(super) const ANSWER_BYTES: u64 = 16 << 20;
pub(super) const INSTAGRAM: Peer = Peer::new(
    "Instagram",
    "the addresses under [instagram] if they are set",
    TIMEOUT,
);

pub struct Api {
    base: Url,
    refresh: Url,
    providers: Arc<dyn Providers>,
    names: Semaphore,
    /// When the last two calls about conversations were made.
    pub(super) recent_reads: Mutex<[Option<Instant>; 2]>,
}

pub struct Me {
    pub account_id: String,
    pub app_scoped_id: String,
    pub username: String,
}

impl Api {
    pub fn new(settings: &InstagramSettings) -> Self {
        Self {
            base: settings.api.clone(),
            refresh: settings.unversioned("refresh_access_token"),
            providers: Arc::new(Real),
            names: Semaphore::new(NAMES_AT_ONCE),
            recent_reads: Mutex::default(),
        }
    }

    pub fn through(self, providers: Arc<dyn Providers>) -> Self {
        Self { providers, ..self }
    }

    pub async fn me(&self, token: &SecretString) -> Result<Me, Fault> {
        let url = self.url(&["me"], &[("fields", "id,user_id,username")]);
        let me = self.call(self.request(Method::GET, url, token)?).await?;
        let me = me.pointer("/data/0").unwrap_or(&me);
        Ok(Me {
            account_id: field(me, "user_id")?,
            app_scoped_id: field(me, "id")?,
            username: field(me, "username")?,
        })
    }

    /// Subscribes to the account's webhooks, which is harmless to repeat. Meta ends a subscription after an hour of
    /// failed deliveries.
    pub async fn subscribe(&self, token: &SecretString) -> Result<(), Fault> {
        let url = self.url(&["me", "subscribed_apps"], &[("subscribed_fields", FIELDS)]);
        self.call(self.request(Method::POST, url, token)?)
            .await
            .map(drop)
    }

    /// Replaces the questions that a new customer is offered. A tap comes back with the question's words.
    pub async fn set_ice_breakers(
        &self,
        token: &SecretString,
        questions: &[&str],
    ) -> Result<(), Fault> {
        let action = |question: &&str| json!({ "question": question, "payload": question });
        let actions = Value::from_iter(questions.iter().map(action));
        let body = json!({ "platform": "instagram", "ice_breakers": [{ "locale": "default", "call_to_actions": actions }] });
        let url = self.url(&["me", "messenger_profile"], &[]);
        self.call(self.request(Method::POST, url, token)?.json(&body))
            .await
            .map(drop)
    }

    /// The next token, and how long it lasts.
    pub async fn refresh(
        &self,
        token: &SecretString,
    ) -> Result<(SecretString, SignedDuration), Fault> {
        let query = [
            ("grant_type", "ig_refresh_token"),
            ("access_token", token.expose_secret()),
        ];
        let answer = self
            .call(self.client()?.get(self.refresh.clone()).query(&query))
            .await?;
        let seconds: u32 = field(&answer, "expires_in")?
            .parse()
            .map_err(|_| lacks("expires_in"))?;
        Ok((
            field(&answer, "access_token")?.into(),
            SignedDuration::from_secs(seconds.into()),
        ))
    }

    pub async fn username(&self, token: &SecretString, person: &str) -> Result<String, Fault> {
        let _turn = self.names.acquire().await;
        let request = self.request(
            Method::GET,
            self.url(&[person], &[("fields", "username")]),
            token,
        )?;
        field(&self.call(request.timeout(NAME_TIMEOUT)).await?, "username")
    }

    /// Returns the message's id. It carries no tag: HUMAN_AGENT is for people, and needs a review of its own.
    pub async fn send(
        &self,
        token: &SecretString,
        account: &str,
        person: &str,
        text: &str,
        _: Cleared,
    ) -> Result<String, Fault> {
        let url = self.url(
            &[if account.is_empty() { "me" } else { account }, "messages"],
            &[],
        );
        let body = json!({ "recipient": { "id": person }, "message": { "text": text } });
        field(
            &self
                .call(self.request(Method::POST, url, token)?.json(&body))
                .await?,
            "message_id",
        )
    }

    pub(super) fn url(&self, path: &[&str], query: &[(&str, &str)]) -> Url {
        http::below(&self.base, path.iter().copied(), query)
    }

    pub(super) fn request(
        &self,
        method: Method,
        url: Url,
        token: &SecretString,
    ) -> Result<RequestBuilder, Fault> {
        if url.origin() != self.base.origin() {
            return Err(Fault::new(
                Kind::Final,
                "Instagram named a next page at another host",
            ));
        }
        Ok(self
            .client()?
            .request(method, url)
            .bearer_auth(token.expose_secret().trim()))
    }

    /// The HTTP client, which all desks share.
    fn client(&self) -> Result<&'static Client, Fault> {
        static CLIENTS: LazyLock<Clients> = LazyLock::new(Clients::default);
        let client = CLIENTS.get(&self.base, |builder| {
            builder
                .timeout(TIMEOUT)
                .connect_timeout(CONNECT_TIMEOUT)
                .pool_idle_timeout(KEEP_CONNECTIONS)
        });
        Ok(client.map_err(|error| INSTAGRAM.lost(&error))?)
    }

    pub(super) async fn call(&self, request: RequestBuilder) -> Result<Value, Fault> {
        let answer = INSTAGRAM
            .receive(self.providers.send(request), ANSWER_BYTES)
            .await?
            .whole()?;
        let body = answer.json();
        if answer.is_success() && body.is_object() && body["error"].is_null() {
            return Ok(body);
        }
        let asked = http::retry_after(&answer.headers).max(time_to_regain_access(&answer));
        let retry_after = asked.and_then(|pause| pause.min(LONGEST_RETRY_AFTER).try_into().ok());
        Err(Fault {
            retry_after,
            ..Fault::of_answer(answer.status, &body["error"])
        })
    }
}

/// The longest wait that Meta names for any of the account's allowances of calls.
fn time_to_regain_access(answer: &Answer) -> Option<Duration> {
    let usage: Value = serde_json::from_str(answer.header("x-business-use-case-usage")?).ok()?;
    let allowances = usage
        .as_object()?
        .values()
        .filter_map(Value::as_array)
        .flatten();
    let minutes = allowances
        .filter_map(|it| it["estimated_time_to_regain_access"].as_u64())
        .max()?;
    Some(Duration::from_secs(minutes.saturating_mul(60)))
}

pub(super) fn field(answer: &Value, name: &str) -> Result<String, Fault> {
    id_of(&answer[name]).ok_or_else(|| lacks(name))
}

fn lacks(name: &str) -> Fault {
    Fault::new(Kind::Unknown, format!("Instagram's answer has no `{name}`"))
}
