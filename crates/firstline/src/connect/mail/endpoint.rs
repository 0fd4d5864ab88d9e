//! One server and the way into it: where it is, whom to trust, who we are.

use std::{sync::Arc, time::Duration};

use anyhow::{Error, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use secrecy::{ExposeSecret, SecretString};

use super::{
    SignInRefused, advice,
    bearer::{Bearer, SignInResult},
    tls::Trust,
};
use crate::desk::{mailbox::Server, presets};

pub struct Endpoint {
    /// The key of desk.toml that names it: `imap` or `smtp`.
    pub key: &'static str,
    pub server: Server,
    pub trust: Arc<Trust>,
    /// The user and password, which are never set together with `bearer`.
    pub login: Option<Login>,
    pub bearer: Option<Bearer>,
    /// How long the server may stay silent.
    pub timeout: Duration,
}

pub struct Login {
    pub user: String,
    pub password: SecretString,
}

impl Login {
    pub fn new(user: &str, password: &SecretString, server: &Server) -> Self {
        let password = password.expose_secret();
        // Google shows an app password in groups of four, and people paste the spaces too.
        let password =
            if presets::of_server(&server.host).is_some_and(|preset| preset.name == "gmail") {
                password.split_whitespace().collect::<String>().into()
            } else {
                password.trim_end_matches(['\r', '\n']).into()
            };
        Self {
            user: user.into(),
            password,
        }
    }

    /// The answer to SASL PLAIN (RFC 4616).
    pub fn plain(&self) -> String {
        BASE64_STANDARD.encode(format!(
            "\0{}\0{}",
            self.user,
            self.password.expose_secret()
        ))
    }

    /// Every form in which the password is sent.
    fn secrets(&self) -> Vec<String> {
        let (password, [_, encoded]) = (self.password.expose_secret(), self.prompted());
        vec![
            self.plain(),
            encoded,
            password.replace('\\', "\\\\").replace('"', "\\\""),
            password.into(),
        ]
    }

    /// The two answers to SASL LOGIN.
    pub fn prompted(&self) -> [String; 2] {
        [&self.user, self.password.expose_secret()].map(|text| BASE64_STANDARD.encode(text))
    }
}

impl Endpoint {
    /// On loopback nobody can listen in, and the certificate is seldom one we could verify.
    pub fn needs_starttls(&self) -> bool {
        !self.server.tls && (!self.server.is_loopback() || self.trust.is_private())
    }

    /// The time limit for what a live server does at once, such as taking a connection or a NOOP.
    pub fn short_timeout(&self) -> Duration {
        self.timeout.min(Duration::from_secs(10))
    }

    pub fn no_starttls(&self) -> Error {
        let Self { key, server, .. } = self;
        anyhow!(
            "{server} offers no STARTTLS, so the password was not sent. Try {key}s://{}",
            server.host
        )
    }

    /// `connect` connects and signs in, with the XOAUTH2 message that it is given or else with `login`.
    pub async fn sign_in<T, Try: Future<Output = Result<SignInResult<T>>>>(
        &self,
        connect: impl Fn(Option<String>) -> Try,
    ) -> Result<T> {
        let result = match &self.bearer {
            Some(bearer) => bearer.sign_in(connect).await?,
            None => connect(None).await?,
        };
        match result {
            SignInResult::Accepted(session) => Ok(session),
            SignInResult::Refused(said) => Err(self.refused_sign_in(&said)),
        }
    }

    pub fn no_xoauth2(&self) -> Error {
        let instead = if self.key == "smtp" {
            ", or set `smtp_password`"
        } else {
            ""
        };
        anyhow!(
            "{} takes no OAuth token. Check `{}`{instead}",
            self.server,
            self.key
        )
    }

    fn refused_sign_in(&self, said: &str) -> Error {
        let said = self.quote(said);
        let advice = match (
            advice::on(&said),
            &self.bearer,
            presets::of_server(&self.server.host),
        ) {
            (Some(advice), ..) => advice,
            (_, Some(bearer), _) => &bearer.advice(self.key),
            (.., Some(preset)) => preset.advice,
            _ => "Check the user and the password; many hosts need an app password",
        };
        SignInRefused(format!(
            "{} refused the sign-in ({said}). {advice}",
            self.server
        ))
        .into()
    }

    /// A refusal of anything but the sign-in, with the fix if one is known.
    pub fn refused(&self, what: &str, said: &str) -> String {
        let fix = advice::on(said)
            .map(|fix| format!(". {fix}"))
            .unwrap_or_default();
        format!("{} refused {what} ({}){fix}", self.server, self.quote(said))
    }

    /// A server's words, fit for a log: one short line, without any password or token that it echoed.
    pub fn quote(&self, said: &str) -> String {
        let mut said = said.trim().to_owned();
        let secrets = self
            .login
            .iter()
            .flat_map(Login::secrets)
            .chain(self.bearer.iter().flat_map(Bearer::secrets));
        for secret in secrets.filter(|secret| !secret.is_empty()) {
            said = said.replace(&secret, "***");
        }
        said.chars()
            .map(|c| if c.is_control() { ' ' } else { c })
            .take(300)
            .collect()
    }
}

pub fn is_microsoft(server: &Server) -> bool {
    [".office365.com", ".outlook.com"]
        .iter()
        .any(|domain| server.host.ends_with(domain))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn server(host: &str) -> Server {
        Server {
            host: host.into(),
            port: 143,
            tls: false,
        }
    }

    #[test]
    fn spaces_are_dropped_from_a_google_password_only() {
        let at =
            |host| Login::new("ana", &"abcd efgh\u{a0}ijkl mnop".into(), &server(host)).password;
        assert_eq!(at("smtp.gmail.com").expose_secret(), "abcdefghijklmnop");
        assert_eq!(
            at("mail.birch.example").expose_secret(),
            "abcd efgh\u{a0}ijkl mnop"
        );
    }

    #[test]
    fn only_loopback_goes_without_starttls() {
        let needs = |host| {
            let (trust, login, bearer, timeout) = Default::default();
            Endpoint {
                key: "imap",
                server: server(host),
                trust,
                login,
                bearer,
                timeout,
            }
            .needs_starttls()
        };
        assert!(
            ["mail.birch.example", "192.0.2.7", "localhost.example"]
                .into_iter()
                .all(needs)
        );
        assert!(!["localhost", "127.0.0.1", "::1"].into_iter().any(needs));
    }
}
