//! A desk's files.

mod alert_key;
mod alert_rules;
pub mod calls;
pub mod channel;
mod cut_short;
pub mod docs;
mod env;
pub mod examples;
mod explain;
mod files;
mod find;
pub mod graph;
pub mod hosts;
pub mod instagram;
pub mod jmap;
pub mod json_lines;
pub mod language;
mod last_good;
mod layers;
pub mod list_file;
pub mod llm;
pub mod local;
pub mod mailbox;
pub mod oauth;
pub mod presets;
pub mod public_url;
pub mod reports;
pub mod rota;
pub mod schema;
pub mod secret;
mod settings;
mod signing;
pub mod stock;
pub mod teams;
pub mod text;
pub mod tickets;
pub mod voice;
pub mod watchdog;
mod wording;

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    path::{Path, PathBuf},
    sync::Arc,
};

use firstline_core::{Rules, address::Address, answers::Answers, read::Us, rules::SendTo};
use secrecy::{ExposeSecret, SecretString};

pub use self::{
    alert_key::AlertKey,
    files::{Current, Files, FilesProblem},
    find::{desks_at, find, is_desk, places},
    secret::{Home, WrongDesk},
    settings::zone,
    signing::{PartialSettings, Signing},
};
use self::{
    find::{folder, not_a_desk},
    instagram::InstagramSettings,
    layers::{Layer, Layers},
    llm::LlmSettings,
    local::LocalSettings,
    mailbox::MailboxSettings,
};

pub const SETTINGS: &str = "desk.toml";
pub const ANSWERS: &str = "answers.md";
pub const EXAMPLES: &str = "examples.jsonl";
pub const ENV: &str = ".env";
pub const DEFAULTS: &str = "defaults.toml";

/// One immutable, validated version of a desk's files.
#[derive(Debug, Clone)]
pub struct Desk {
    pub home: Home,
    /// Names the desk in a shared store.
    pub id: Option<String>,
    pub owner: Address,
    /// Hears of technical faults in the owner's place.
    pub operator: Option<Address>,
    /// The mailbox's address, or else the owner's.
    pub address: Address,
    pub store: StoreAddress,
    public_url: Option<String>,
    pub mailbox: MailboxSettings,
    /// False when `mailbox` is only the default Maildir.
    names_a_mailbox: bool,
    pub notices: Option<MailboxSettings>,
    pub graph: Option<graph::GraphSettings>,
    pub instagram: Option<InstagramSettings>,
    pub llm: Option<LlmSettings>,
    pub local: LocalSettings,
    pub docs: Option<docs::DocsSettings>,
    pub calls: BTreeMap<String, calls::CallSettings>,
    pub watchdog: watchdog::WatchdogSettings,
    pub map: teams::OwnerMap,
    pub reports: reports::ReportSettings,
    pub rules: Rules,
    pub voice: voice::Voice,
    pub examples: Arc<[examples::Example]>,
    pub us: Us,
}

#[derive(Debug, Clone)]
pub enum StoreAddress {
    /// The file's absolute path.
    Sqlite(PathBuf),
    Postgres(SecretString),
    /// A rehearsal's ledger, which is never synced and ends with its process.
    Temporary,
}

impl StoreAddress {
    pub fn postgres(url: &str) -> Option<Self> {
        let (scheme, rest) = url.trim().split_once("://")?;
        let is_postgres = ["postgres", "postgresql"].contains(&scheme.to_lowercase().as_str());
        is_postgres.then(|| Self::Postgres(format!("postgres://{rest}").into()))
    }
}

impl PartialEq for StoreAddress {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sqlite(a), Self::Sqlite(b)) => a == b,
            (Self::Postgres(a), Self::Postgres(b)) => a.expose_secret() == b.expose_secret(),
            (Self::Temporary, Self::Temporary) => true,
            _ => false,
        }
    }
}

impl Eq for StoreAddress {}

impl Hash for StoreAddress {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Sqlite(path) => path.hash(state),
            Self::Postgres(url) => url.expose_secret().hash(state),
            Self::Temporary => {}
        }
    }
}

impl Desk {
    pub fn load(dir: &Path) -> Result<Self, WrongDesk> {
        Ok(Self::with_other_files(&folder(dir)?, &text::on_disk)?.0)
    }

    /// A warning, if customers are promised a person whom no handover reaches.
    pub fn unheard_handovers(&self) -> Option<&'static str> {
        let is_live = self.instagram.is_some() && self.rules.send_to != SendTo::Nobody;
        (is_live && !self.names_a_mailbox && self.notices.is_none()).then_some(
            "handovers, even urgent ones, are only written to the folder `sent`. Add [notices] to desk.toml to have them mailed",
        )
    }

    /// Also gives the files that it was made from besides the usual ones: secrets, and samples of the voice.
    fn with_other_files(dir: &Path, read: text::Reader) -> Result<(Self, Vec<PathBuf>), WrongDesk> {
        let defaults = Layer::read(above(dir, DEFAULTS), None, read)?;
        let own = Layer::read(dir.join(SETTINGS), defaults.as_ref(), read)?
            .ok_or_else(|| not_a_desk(dir))?;
        let layers = Layers::parse(defaults.as_ref(), &own)?;

        let mut env = if defaults.is_some() {
            env::read(&above(dir, ENV))?
        } else {
            BTreeMap::new()
        };
        // A name left blank, as `init` writes it, does not hide the folder's value.
        env.extend(
            env::read(&dir.join(ENV))?
                .into_iter()
                .filter(|(_, value)| !value.expose_secret().is_empty()),
        );

        let list = dir.join(ANSWERS);
        let answers = Answers::parse(&read(&list)?.unwrap_or_default())
            .map_err(|mistake| WrongDesk::at(&list, mistake.line, mistake.problem))?;

        let desk = settings::desk(
            &layers,
            Home {
                dir: dir.to_owned(),
                env,
            },
            answers,
        )?;
        let other_files = [layers.secret_files(), desk.voice.paths.clone()].concat();
        Ok((desk, other_files))
    }

    /// Who gets `notice`: the operator if it is about a fault of the desk and there is one, and else the owner.
    pub fn recipient_of(&self, notice: &firstline_core::notice::Notice) -> &str {
        self.operator
            .as_ref()
            .filter(|_| notice.is_alarm)
            .unwrap_or(&self.owner)
            .trim()
    }

    /// Whether `address` is the owner's or the operator's, either of whom may decide anything.
    pub fn is_owners(&self, address: &str) -> bool {
        self.operator
            .iter()
            .chain([&self.owner])
            .any(|owner| owner.is(address))
    }
}

/// The key at fault, then the problem and its fix.
pub type BadSetting = (&'static str, String);

fn require(holds: bool, key: &'static str, problem: impl Into<String>) -> Result<(), BadSetting> {
    if holds {
        Ok(())
    } else {
        Err((key, problem.into()))
    }
}

fn above(dir: &Path, name: &str) -> PathBuf {
    dir.parent().unwrap_or(dir).join(name)
}
