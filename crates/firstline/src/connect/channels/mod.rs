//! Chat rooms, pagers and webhooks: where a team hears of an incident.

mod hook;
mod slack_bot;

use std::sync::Arc;

use async_trait::async_trait;
use firstline_core::{
    Language, Notice, Severity,
    gate::{Cleared, Outcome},
    say,
};

use secrecy::ExposeSecret;
use url::Url;

use self::{hook::Hook, slack_bot::SlackBot};
use super::{
    Check,
    service::{Role, Service},
};
use crate::desk::{
    Home, WrongDesk,
    channel::{ChannelSettings, Kind},
    hosts::is_private,
};

/// Opens a channel, and touches no network. Notices by mail go through the mailbox instead.
pub fn open(settings: &ChannelSettings, home: &Home) -> Result<Arc<dyn Notifier>, WrongDesk> {
    settings
        .validate()
        .map_err(|(_, problem)| WrongDesk(problem))?;
    let key = settings
        .key
        .as_ref()
        .map(|key| home.reveal(key))
        .transpose()?;
    let service = |name: &str, usual: &str| {
        let url = settings
            .url
            .as_ref()
            .map(|url| home.reveal(url))
            .transpose()?;
        let url = web_address(url.as_ref().map_or(usual, |url| url.expose_secret()));
        let url = url.map_err(|fix| WrongDesk(format!("the `url` for {name} {fix}")))?;
        Ok(Service::new(name, url, Role::Channel))
    };
    Ok(match (settings.kind, key, &settings.channel) {
        (Kind::Slack, Some(token), Some(channel)) => {
            let service = service("Slack", "https://slack.com/api")?.signed_in("Bearer", token)?;
            Arc::new(SlackBot::new(service, channel.trim()))
        }
        (Kind::Slack, ..) => Arc::new(Hook::Slack(service("Slack", "")?)),
        (Kind::Teams, ..) => Arc::new(Hook::Teams(service("Teams", "")?)),
        (Kind::PagerDuty, Some(key), _) => Arc::new(Hook::PagerDuty(
            service("PagerDuty", "https://events.pagerduty.com")?,
            key,
        )),
        (Kind::Webhook, Some(token), _) => Arc::new(Hook::Plain(
            service("the webhook", "")?.signed_in("Bearer", token)?,
        )),
        (Kind::Webhook, ..) => Arc::new(Hook::Plain(service("the webhook", "")?)),
        _ => {
            return Err(WrongDesk(
                "notices by mail have no channel to post to".into(),
            ));
        }
    })
}

/// The error never repeats `text`, which is a secret.
pub fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text.trim())
        .ok()
        .filter(|url| url.scheme() == "https" || (url.scheme() == "http" && is_private(url)));
    match url.ok_or("must start with https://. Copy the whole address again")? {
        url if url
            .domain()
            .is_some_and(|host| host.ends_with(".webhook.office.com")) =>
        {
            Err(
                "is an Office 365 connector, which Microsoft has switched off. In Teams, open Workflows and choose \
             \"Send webhook alerts to a channel\"",
            )
        }
        url => Ok(url),
    }
}

#[derive(Debug, Clone, Copy)]
pub struct ChannelPost<'a> {
    pub language: Language,
    pub notice: &'a Notice,
    /// Names this post, on every attempt.
    pub marker: &'a str,
    /// A key that is the same for every post about one incident.
    pub incident: &'a str,
    pub severity: Severity,
    pub team: Option<&'a str>,
    /// The address of somebody to mention.
    pub person: Option<&'a str>,
    pub resolves: bool,
}

impl ChannelPost<'_> {
    /// A headline wholly in our own words, such as "sev2 for billing".
    fn headline(&self) -> String {
        let (language, severity) = (self.language, self.severity.to_string());
        let headline = match self.team {
            Some(team) => say!(
                language,
                "incident-for-team",
                severity = severity,
                team = team
            ),
            None => say!(language, "incident-of-severity", severity = severity),
        };
        match self.resolves {
            true => say!(language, "incident-resolved", headline = headline),
            false => headline,
        }
    }

    /// The headline with the person's address, for where nobody can be mentioned.
    fn headline_naming_person(&self) -> String {
        self.person.map_or_else(
            || self.headline(),
            |person| format!("{} ({person})", self.headline()),
        )
    }
}

/// Every call ends in bounded time and posts at most once.
#[async_trait]
pub trait Notifier: Send + Sync {
    async fn post(&self, post: &ChannelPost<'_>, cleared: Cleared) -> Outcome;

    /// Tries the channel, and posts nothing.
    async fn check(&self) -> Vec<Check>;
}
