//! The `[mailbox]` and `[notices]` tables of desk.toml.

mod server;
mod validate;

use std::{
    path::{Component, Path, PathBuf},
    time::Duration,
};

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::server::Server;
use super::{
    BadSetting,
    graph::GraphSettings,
    oauth::{OauthSettings, Provider},
    presets::{self, Preset},
    secret::Secret,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Imap,
    Maildir,
    Graph,
    Jmap,
    Atomic,
}

pub(super) const NO_ADDRESS: &str = "the address is missing. Add address = \"help@example.com\"";
pub const NO_GRAPH: &str =
    "kind = \"graph\" needs a [graph] table with `tenant`, `client_id` and `secret`";

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MailboxSettings {
    /// The default is what the other keys imply.
    pub kind: Option<Kind>,
    /// The address that replies come from.
    pub address: Option<String>,
    /// Other addresses that are ours.
    pub aliases: Vec<String>,
    /// Senders that are our contact forms.
    pub forms: Vec<String>,
    /// Our own groups, whose list headers do not make a mail automatic.
    pub groups: Vec<String>,
    /// A preset, for a custom domain at a known host.
    pub host: Option<String>,
    /// imaps://HOST, or imap://HOST for STARTTLS.
    pub imap: Option<String>,
    /// smtps://HOST, or smtp://HOST for STARTTLS.
    pub smtp: Option<String>,
    /// Who signs in, if not `address`.
    pub user: Option<String>,
    /// For most hosts, an app password.
    pub password: Option<Secret>,
    /// In place of `password`.
    pub oauth: Option<OauthSettings>,
    /// For an SMTP server with its own sign-in.
    pub smtp_user: Option<String>,
    /// For an SMTP server with its own sign-in.
    pub smtp_password: Option<Secret>,
    /// A JMAP server, or its session resource.
    pub url: Option<String>,
    /// A JMAP bearer token, in place of `password`.
    pub token: Option<Secret>,
    /// Atomic Mail's API key.
    pub key: Option<Secret>,
    /// Atomic Mail's sign-in host.
    pub auth_url: Option<String>,
    /// How many mails the host lets the account send in a day. It is known for Gmail and Atomic Mail.
    pub sends_per_day: Option<u32>,
    /// A PEM file to trust besides the system's certificates.
    pub ca: Option<PathBuf>,
    /// What is read: a Maildir's path, or a folder's name.
    pub inbox: Option<String>,
    /// Where sent mail is kept: a Maildir's path, or a folder's name.
    pub sent: Option<String>,
    /// Where drafts for the owner are filed: a Maildir's path, or a folder's name.
    pub drafts: Option<String>,
    /// Whether mail that is answered or set aside is moved out of the inbox, to folders of those names.
    pub move_mail: bool,
    /// How long a server may stay silent. The default is 60.
    pub timeout_seconds: Option<f64>,
    /// The desk's `[graph]` table.
    #[serde(skip)]
    pub graph: Option<GraphSettings>,
    /// The owner's language, in which labels and folders are named.
    #[serde(skip)]
    pub language: firstline_core::Language,
}

impl MailboxSettings {
    pub fn kind(&self) -> Kind {
        // A bare address at a known host has lost its password; it does not mean a local folder.
        let hosted = self.inbox.is_none() && self.sent.is_none() && self.preset().is_some();
        self.kind
            .unwrap_or(if hosted || self.server_key().is_some() {
                Kind::Imap
            } else {
                Kind::Maildir
            })
    }

    /// Names the account. A new password, a new port or a moved desk leaves it as it is.
    pub fn identity(&self) -> String {
        match self.kind() {
            Kind::Maildir => format!("maildir:{}", self.maildirs().0.display()),
            Kind::Jmap | Kind::Atomic => self.jmap_identity(),
            Kind::Graph => format!("graph:{}", self.login().unwrap_or_default().to_lowercase()),
            Kind::Imap => {
                let server = self
                    .imap_server()
                    .ok()
                    .flatten()
                    .or(self.smtp_server().ok());
                let host = server.map(|server| server.host).unwrap_or_default();
                let user = self.imap_login().unwrap_or_default().to_lowercase();
                format!("imap:{user}@{host}/{}", self.imap_inbox())
            }
        }
    }

    pub fn login(&self) -> Option<&str> {
        self.user
            .as_deref()
            .or(self.address.as_deref())
            .map(str::trim)
    }

    /// Whose folders IMAP opens. Microsoft lets a token open any mailbox that its user has access to.
    pub fn imap_login(&self) -> Option<&str> {
        let shared = self
            .address
            .as_deref()
            .filter(|_| self.provider() == Some(Provider::Microsoft));
        shared.or(self.login())
    }

    fn provider(&self) -> Option<Provider> {
        self.oauth.as_ref().map(|oauth| oauth.provider)
    }

    /// The inbox and the sent folder, from the desk's own.
    pub fn maildirs(&self) -> (PathBuf, PathBuf) {
        let path = |set: &Option<String>, default| {
            let parts = Path::new(set.as_deref().unwrap_or(default)).components();
            parts.filter(|part| *part != Component::CurDir).collect()
        };
        (path(&self.inbox, "inbox"), path(&self.sent, "sent"))
    }

    pub fn imap_inbox(&self) -> &str {
        self.inbox
            .as_deref()
            .filter(|name| !name.eq_ignore_ascii_case("INBOX"))
            .unwrap_or("INBOX")
    }

    pub fn imap_server(&self) -> Result<Option<Server>, BadSetting> {
        let url = self
            .imap
            .as_deref()
            .or(self.preset().map(|preset| preset.imap));
        url.map(|url| Server::parse("imap", url, 143, 993))
            .transpose()
    }

    pub fn smtp_server(&self) -> Result<Server, BadSetting> {
        let url = self
            .smtp
            .as_deref()
            .or(self.preset().map(|preset| preset.smtp));
        Server::parse("smtp", url.ok_or_else(|| missing("smtp"))?, 587, 465)
    }

    /// How long a server may stay silent.
    pub fn timeout(&self) -> Duration {
        let set = self
            .timeout_seconds
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        set.unwrap_or(Duration::from_secs(60))
    }

    fn preset(&self) -> Option<&'static Preset> {
        let guessed = || {
            [&self.user, &self.address]
                .into_iter()
                .flatten()
                .find_map(|it| presets::of_address(it))
        };
        match (&self.host, self.provider().map(Provider::hosts)) {
            (Some(host), _) => presets::named(host),
            (_, Some(hosts)) => guessed()
                .filter(|it| hosts.contains(&it.name))
                .or(presets::named(hosts[0])),
            // A password meant for a server that was named must not reach one that was guessed.
            _ if self.imap.is_some() || self.smtp.is_some() && self.smtp_password.is_none() => None,
            _ => guessed(),
        }
    }

    /// The first key that only a mailbox on a server has.
    fn server_key(&self) -> Option<&'static str> {
        let keys = [
            ("host", self.host.is_some()),
            ("imap", self.imap.is_some()),
            ("smtp", self.smtp.is_some()),
            ("user", self.user.is_some()),
            ("password", self.password.is_some()),
            ("oauth", self.oauth.is_some()),
            ("smtp_user", self.smtp_user.is_some()),
            ("smtp_password", self.smtp_password.is_some()),
            ("ca", self.ca.is_some()),
        ];
        keys.into_iter().find_map(|(key, set)| set.then_some(key))
    }
}

fn missing(key: &'static str) -> BadSetting {
    let fix = format!(
        "Add {key} = \"{key}s://{key}.example.com\", or set `host` to one of: {}",
        presets::names()
    );
    (
        key,
        format!("the {} server is missing. {fix}", key.to_uppercase()),
    )
}

/// One bare address, with nothing in it that could end or extend a command.
pub fn is_address(text: &str) -> bool {
    let is_plain = |c: char| !c.is_control() && !c.is_whitespace() && !"<>,;".contains(c);
    let halves = text.split_once('@');
    text.chars().all(is_plain)
        && halves.is_some_and(|(local, domain)| {
            !local.is_empty() && !domain.is_empty() && !domain.contains('@')
        })
}

impl super::Desk {
    /// Whether an answer to a notice can arrive. It cannot on a desk that has `[notices]` and no `[mailbox]`.
    pub fn reads_answers(&self) -> bool {
        self.notices.is_none()
            || self.mailbox.address.is_some()
            || self.mailbox.kind() != Kind::Maildir
    }
}
