//! Asks an OpenAI-compatible server for JSON that fits a schema. Knows nothing of what is asked.

mod dialect;
mod fault;
mod health;
mod request;
mod response;
mod retirement;

use std::{pin::pin, sync::Arc, time::Duration};

pub use firstline_core::reading::Call;
use firstline_core::rules::Limits;
use jiff::civil::Date;
use parking_lot::{Mutex, MutexGuard};
use reqwest::header::HeaderMap;
use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until, timeout, timeout_at},
};
use url::Url;

pub use self::request::Task;
use self::{dialect::Dialect, fault::Fault, health::Health, response::Response};
use crate::{
    connect::providers::{Providers, Real},
    desk::{
        llm::{LlmSettings, Vendor},
        secret::{Home, WrongDesk},
    },
};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// If even an input this short overflows the context, the instructions are to blame.
const SHORT_INPUT_BYTES: usize = 1000;
const MAX_MODEL_BYTES: usize = 100;
const CATALOGUE_PATIENCE: Duration = Duration::from_secs(5);

/// Why there is no answer. The text never quotes the server, which may quote a customer or the key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// Concerns the whole desk, and may pass by itself. The cause, then the fix.
    #[error("{0}")]
    Outage(String),
    /// Concerns the whole desk until someone mends it, as a wrong address does. The cause, then the fix.
    #[error("{0}")]
    Blocked(String),
    /// These two block the desk in the same way, and an owner can mend them.
    #[error("{0}")]
    KeyRefused(String),
    #[error("{0}")]
    NoCredit(String),
    /// The call failed while others worked.
    #[error("{0}")]
    ThisCall(String),
    #[error("{0}")]
    ThisMessage(String),
    /// The input does not fit the model's context.
    #[error("{0}")]
    TooLong(String),
    #[error("today's budget for the language model is spent")]
    OverBudget,
}

impl Failure {
    /// Whether the same question may be answered a few minutes from now.
    pub fn may_end_soon(&self) -> bool {
        matches!(
            self,
            Self::Outage(_)
                | Self::Blocked(_)
                | Self::KeyRefused(_)
                | Self::NoCredit(_)
                | Self::ThisCall(_)
        )
    }
}

/// What is known of the end of a model.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Retirement {
    /// Its last day, and the cause with its fix.
    Announced(Date, String),
    NotAnnounced,
    /// The server did not give its list of models.
    Unknown,
}

pub struct Client {
    settings: LlmSettings,
    pub(super) providers: Arc<dyn Providers>,
    endpoint: Url,
    headers: HeaderMap,
    timeout: Duration,
    attempts: u32,
    slots: Semaphore,
    /// Calls that met a rate limit try again one at a time.
    single_file: tokio::sync::Mutex<()>,
    health: Mutex<Health>,
}

impl Client {
    pub fn new(settings: &LlmSettings, limits: &Limits, home: &Home) -> Result<Self, WrongDesk> {
        settings
            .validate()
            .map_err(|(_, problem)| WrongDesk(format!("[llm]: {problem}")))?;
        let timeout = Duration::from_secs(limits.llm_seconds.into());
        Ok(Self {
            providers: Arc::new(Real),
            endpoint: settings.endpoint(),
            headers: request::headers(settings, home)?,
            timeout,
            attempts: limits.llm_attempts,
            slots: Semaphore::new(settings.concurrency),
            single_file: tokio::sync::Mutex::new(()),
            health: Mutex::new(Health::new(Dialect::of(settings.vendor()), timeout)),
            settings: settings.clone(),
        })
    }

    pub fn concurrency(&self) -> usize {
        self.settings.concurrency
    }

    /// The record of a call that was given up before it ended.
    pub fn unanswered_call(&self) -> Call {
        Call {
            model: self.settings.model.clone(),
            ..Call::default()
        }
    }

    /// Goes by the dates that are built in, and else by the server's list of models.
    pub async fn retirement(&self, today: Date) -> Retirement {
        let model = &self.settings.model;
        let mut shutdown = retirement::known_shutdown(model);
        // OpenRouter's list has no `shutdown_date`.
        if shutdown.is_none() && self.settings.vendor() != Vendor::OpenRouter {
            let Ok(Some(list)) = timeout(CATALOGUE_PATIENCE, self.catalogue()).await else {
                return Retirement::Unknown;
            };
            shutdown = retirement::listed_shutdown(&list, model);
        }
        shutdown.map_or(Retirement::NotAnnounced, |shutdown| {
            Retirement::Announced(
                shutdown,
                retirement::explain(&self.settings, shutdown, today),
            )
        })
    }

    async fn catalogue(&self) -> Option<serde_json::Value> {
        let http = crate::connect::http::shared(&self.endpoint).ok()?;
        let request = http
            .get(self.settings.catalogue())
            .headers(self.headers.clone());
        Response::receive(self.providers.send(request).await.ok()?)
            .await
            .ok()?
            .body_if_ok()
    }

    /// Asks until `accept` takes the model's JSON or the attempts run out. Also returns every call made.
    pub async fn ask<T>(
        &self,
        task: &Task,
        input: &str,
        mut accept: impl FnMut(&str) -> Option<T>,
    ) -> (Result<T, Failure>, Vec<Call>) {
        let _slot = self.slots.acquire().await;
        let mut calls = Vec::new();
        let (mut dialect, attempts) = {
            let health = self.health();
            (health.dialect, health.attempts(self.attempts))
        };
        let mut attempts_left = match attempts {
            Ok(attempts) => attempts,
            Err(outage) => return (Err(outage), calls),
        };
        let (mut backoff, mut turn) = (FIRST_BACKOFF, None);
        let (fault, tried_at) = loop {
            let tried_at = Instant::now();
            let (content, call) = self.call(task, input, dialect).await;
            calls.push(call);
            let fault = match content.and_then(|json| accept(&json).ok_or(Fault::Misshapen)) {
                Ok(accepted) => {
                    self.health().dialect = dialect;
                    return (Ok(accepted), calls);
                }
                Err(fault) => fault,
            };
            if dialect.give_way(&fault, task.has_long_enums(), self.health().has_served()) {
                continue;
            }
            let limited = matches!(fault, Fault::RateLimited { .. }) && turn.is_none();
            // A limit met in a crowd of our own calls says nothing about this one.
            if !(limited && self.slots.available_permits() + 1 < self.concurrency()) {
                attempts_left = attempts_left.saturating_sub(1);
            }
            let Some(wait) = fault
                .wait(backoff)
                .filter(|wait| attempts_left > 0 && *wait <= self.timeout)
            else {
                break (fault, tried_at);
            };
            backoff = self.timeout.min(backoff * 2);
            let due = Instant::now() + wait;
            if limited {
                turn = Some(self.single_file.lock().await);
            }
            sleep_until(due).await;
            if let Err(found_by_another) = self.health().attempts(self.attempts) {
                return (Err(found_by_another), calls);
            }
        };
        (Err(self.give_up(&fault, tried_at, input)), calls)
    }

    /// What one sender's text may have caused must not take the model from everybody else.
    fn give_up(&self, fault: &Fault, tried_at: Instant, input: &str) -> Failure {
        let (mut health, why) = (self.health(), fault.explain(&self.settings));
        match fault {
            Fault::Declined | Fault::RanOn | Fault::Misshapen => return Failure::ThisMessage(why),
            Fault::Overflow if input.len() > SHORT_INPUT_BYTES => return Failure::TooLong(why),
            Fault::Timeout | Fault::Garbled | Fault::Unavailable { .. }
                if health.has_served_since(tried_at) =>
            {
                return Failure::ThisCall(why);
            }
            // The providers have changed, so a form that was given up may work now.
            Fault::NoProvider => health.dialect = Dialect::of(self.settings.vendor()),
            _ => {}
        }
        health.count_failure();
        let failure = match fault {
            Fault::Rejected(_) if health.keeps_failing() => Failure::Blocked(why),
            Fault::Rejected(_) if health.has_served() => return Failure::ThisMessage(why),
            Fault::Rejected(_) => Failure::Outage(why),
            Fault::BadKey => Failure::KeyRefused(why),
            Fault::NoCredit => Failure::NoCredit(why),
            _ if fault.may_pass() => Failure::Outage(why),
            _ => Failure::Blocked(why),
        };
        health.rest(&failure, fault.retry_after());
        failure
    }

    async fn call(
        &self,
        task: &Task,
        input: &str,
        dialect: Dialect,
    ) -> (Result<String, Fault>, Call) {
        let started = Instant::now();
        let mut exchange = pin!(self.exchange(task.body(&self.settings, dialect, input)));
        let mut deadline = started + self.timeout;
        let response = loop {
            if let Ok(response) = timeout_at(deadline, &mut exchange).await {
                break response;
            }
            let later = self.health().deadline_in_queue(started);
            match later {
                Some(later) if later > deadline => deadline = later,
                _ => break Err(Fault::Timeout),
            }
        };
        let (content, call) = response::read(response, &self.settings, || task.size(input));
        if matches!(content, Ok(_) | Err(Fault::RanOn | Fault::Declined)) {
            self.health().served(started);
        }
        (content, call)
    }

    async fn exchange(&self, body: String) -> Result<Response, Fault> {
        let http = crate::connect::http::shared(&self.endpoint)
            .map_err(|error| Fault::unreachable(&error))?;
        let request = http
            .post(self.endpoint.clone())
            .headers(self.headers.clone())
            .body(body);
        Response::receive(self.providers.send(request).await?).await
    }

    fn health(&self) -> MutexGuard<'_, Health> {
        self.health.lock()
    }
}

/// Whether a name that a server gave is fit to be stored and shown.
fn is_model_name(name: &str) -> bool {
    (1..=MAX_MODEL_BYTES).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_graphic())
}
