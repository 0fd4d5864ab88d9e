//! An account's folders and mails, as listing, fetching and sending all need them.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use firstline_core::Language;
use jiff::Timestamp;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{Cached, Client, Fault, client::refusal};
use crate::{
    connect::mail::{Folder, FolderRef, roles::Role, sent_names},
    desk::mailbox::MailboxSettings,
};

pub const DRAFT: &str = "$draft";
/// Atomic Mail's sign of sent mail. It stands in for the folder in an account that has none.
pub const SENT: &str = "$sent";

pub struct Account {
    pub client: Client,
    /// The folders that desk.toml names.
    inbox: Option<String>,
    sent: Option<String>,
    drafts: Option<String>,
    pub moves_mail: bool,
    /// That of the folders which we make.
    language: Language,
    pub known_folders: Cached<Folders>,
}

pub struct Folders {
    pub inbox: String,
    pub sent: Option<String>,
    pub roles: HashMap<Role, String>,
    /// The names of the other sent folders, by their ids.
    pub other_sent: BTreeMap<String, String>,
    /// How many mails each folder held when they were read.
    pub sizes: HashMap<String, u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Mailbox {
    id: String,
    name: String,
    parent_id: Option<String>,
    role: Option<String>,
    total_emails: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Email {
    pub id: String,
    pub blob_id: String,
    pub mailbox_ids: HashMap<String, bool>,
    keywords: Option<HashMap<String, bool>>,
    pub received_at: Timestamp,
    pub size: u64,
}

impl Email {
    pub fn has(&self, keyword: &str) -> bool {
        self.keywords
            .iter()
            .flatten()
            .any(|(name, is_set)| *is_set && name.eq_ignore_ascii_case(keyword))
    }

    /// The date tells it from a mail that a restored server gives the same id.
    pub fn place(&self) -> String {
        format!("{} {}", self.id, self.received_at.as_second())
    }
}

pub fn id_of(place: &str) -> &str {
    place.split_once(' ').map_or(place, |(id, _)| id)
}

pub fn parse<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    serde_json::from_value(value).map_err(|_| Fault::Misshapen)
}

impl Folders {
    pub fn id<'a>(&'a self, folder: FolderRef<'a>) -> Option<&'a str> {
        match folder {
            FolderRef::Main(Folder::Inbox) => Some(&self.inbox),
            FolderRef::Main(Folder::Sent) => self.sent.as_deref(),
            FolderRef::OtherSent(id) => Some(id),
        }
    }

    /// Whether it is known what the folder is for.
    pub fn has_use_for(&self, id: &String) -> bool {
        [Some(&self.inbox), self.sent.as_ref()].contains(&Some(id))
            || self.roles.values().any(|it| it == id)
            || self.other_sent.contains_key(id)
    }

    /// A draft is in no folder of ours, wherever it lies: nobody has sent it, and nobody has received it.
    pub fn holds(&self, folder: FolderRef, mail: &Email) -> bool {
        let is_marked_sent = self.sent.is_none() && mail.has(SENT);
        let is_there = self
            .id(folder)
            .is_some_and(|id| mail.mailbox_ids.contains_key(id));
        !mail.has(DRAFT)
            && if is_marked_sent {
                folder == FolderRef::Main(Folder::Sent)
            } else {
                is_there
            }
    }
}

impl Account {
    pub fn new(client: Client, settings: &MailboxSettings) -> Arc<Self> {
        let inbox = settings
            .inbox
            .clone()
            .filter(|name| !name.eq_ignore_ascii_case("INBOX"));
        Arc::new(Self {
            client,
            inbox,
            sent: settings.sent.clone(),
            drafts: settings.drafts.clone(),
            moves_mail: settings.move_mail,
            language: settings.language,
            known_folders: Cached::default(),
        })
    }

    pub async fn folders(&self) -> Result<Arc<Folders>, Fault> {
        self.known_folders.get(self.read_folders()).await
    }

    pub async fn fresh_folders(&self) -> Result<Arc<Folders>, Fault> {
        self.known_folders.forget();
        self.folders().await
    }

    /// The id of the folder, which is made if there is none.
    pub async fn folder_for(&self, role: Role) -> Result<String, Fault> {
        if let Some(id) = self.folders().await?.roles.get(&role) {
            return Ok(id.clone());
        }
        let name = self
            .name_set_for(role)
            .map_or_else(|| role.name(self.language), String::from);
        let create = json!({ "create": { "folder": { "name": name, "isSubscribed": true } } });
        let set = self.client.call_once("Mailbox/set", create).await?;
        // It is refused if somebody has made it meanwhile.
        match self.fresh_folders().await?.roles.get(&role) {
            Some(id) => Ok(id.clone()),
            None => Err(refusal(&set["notCreated"]["folder"])
                .err()
                .unwrap_or(Fault::Misshapen)),
        }
    }

    fn name_set_for(&self, role: Role) -> Option<&str> {
        self.drafts
            .as_deref()
            .filter(|_| role == Role::Drafts)
            .map(str::trim)
    }

    async fn read_folders(&self) -> Result<Folders, Fault> {
        let get =
            json!({ "ids": null, "properties": ["id", "name", "parentId", "role", "totalEmails"] });
        let all: Vec<Mailbox> = parse(self.client.call("Mailbox/get", get).await?["list"].take())?;
        let named = |name: &str| {
            let found = all
                .iter()
                .filter(|it| it.name.to_lowercase() == name.trim().to_lowercase());
            found.map(|it| it.id.clone()).collect::<Vec<_>>()
        };
        let find = |role: &str, set: Option<&str>| match set.map(named).as_deref() {
            Some([id]) => Ok(Some(id.clone())),
            Some(found) => Err(Fault::NotMade(format!(
                "{} folders have the name in `{role}`. Name a single one, or remove `{role}`",
                found.len()
            ))),
            None => {
                let by_role = all.iter().find(|it| it.role.as_deref() == Some(role));
                Ok(by_role
                    .map(|it| it.id.clone())
                    .or_else(|| named(role).pop()))
            }
        };
        let no_inbox = || {
            Fault::NotMade("the account has no inbox. Name the folder to read in `inbox`".into())
        };
        let inbox = find("inbox", self.inbox.as_deref())?.ok_or_else(no_inbox)?;
        let sent = find("sent", self.sent.as_deref())?;
        // Deeper in the tree, a folder with such a name is an archive.
        let parents = [None, find("inbox", None)?];
        let is_other_sent = |it: &&Mailbox| {
            let is_sent = match it.role.as_deref() {
                Some(role) => role == "sent",
                None => parents.contains(&it.parent_id) && sent_names::is_usual(&it.name),
            };
            is_sent && it.id != inbox && Some(&it.id) != sent.as_ref()
        };
        let with_role = |role: Role| {
            let rank = |it: &Mailbox| match (self.name_set_for(role), &it.role) {
                (Some(name), _) => (it.name.to_lowercase() == name.to_lowercase()).then_some(0),
                (None, Some(own)) => own
                    .eq_ignore_ascii_case(&role.name(Language::ENGLISH))
                    .then_some(0),
                (None, None) if parents.contains(&it.parent_id) => Some(role.rank(&it.name)? + 1),
                (None, None) => None,
            };
            let ranked = all.iter().filter_map(|it| Some((rank(it)?, &it.id)));
            Some((role, ranked.min()?.1.clone()))
        };
        Ok(Folders {
            other_sent: all
                .iter()
                .filter(is_other_sent)
                .map(|it| (it.id.clone(), it.name.clone()))
                .collect(),
            inbox,
            sent,
            roles: Role::ALL.into_iter().filter_map(with_role).collect(),
            sizes: all
                .iter()
                .map(|it| (it.id.clone(), it.total_emails))
                .collect(),
        })
    }

    /// The mails that still exist, in the order of `ids`.
    pub async fn mails(&self, ids: &[impl AsRef<str>]) -> Result<Vec<Email>, Fault> {
        let mut mails = Vec::new();
        for ids in ids.chunks(self.client.session().await?.most("maxObjectsInGet")) {
            let ids: Vec<_> = ids.iter().map(AsRef::as_ref).collect();
            let properties = [
                "id",
                "blobId",
                "mailboxIds",
                "keywords",
                "receivedAt",
                "size",
            ];
            let mut got = self
                .client
                .call("Email/get", json!({ "ids": ids, "properties": properties }))
                .await?;
            let found: Vec<Email> = parse(got["list"].take())?;
            let mut found: HashMap<_, _> = found
                .into_iter()
                .map(|mail| (mail.id.clone(), mail))
                .collect();
            mails.extend(ids.iter().filter_map(|id| found.remove(*id)));
        }
        Ok(mails)
    }

    /// Changes whenever any mail does.
    pub async fn state(&self) -> Result<String, Fault> {
        parse(
            self.client
                .call("Email/get", json!({ "ids": [], "properties": ["id"] }))
                .await?["state"]
                .take(),
        )
    }
}
