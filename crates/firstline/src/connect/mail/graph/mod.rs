//! A Microsoft 365 mailbox, reached through Graph as an app, so a shared one needs no sign-in of its own.

mod check;
mod drafts;
mod folders;
mod list;
mod marks;
mod others;
mod send;
mod stamp;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use async_trait::async_trait;
use jiff::Timestamp;
use reqwest::Method;
use serde_json::Value;
use tokio::sync::Mutex;

use self::{folders::FolderIds, list::Folders, others::Others, send::Sender, stamp::StampedId};
use super::{
    Filed, FolderRef, FoundDraft, Listed, Listing, MailConnection, Mailbox, Mark, OtherSent,
    Presence, Sought,
};
use crate::{
    connect::{
        Check,
        graph::{Fault, Graph, Request},
        http::escaped,
    },
    desk::{
        Home, WrongDesk,
        mailbox::{MailboxSettings, NO_GRAPH},
    },
};

const READ_WRITE: &str = "Mail.ReadWrite";
/// A batch's answer is held in memory several times over, so anything larger is streamed alone.
const BATCHED_BYTES: u64 = 256 << 10;
/// Graph pushes only to a public address. This takes 2% of a mailbox's allowance of calls.
const PEEK_EVERY: Duration = Duration::from_secs(3);
const MARK_ATTEMPTS: u32 = 3;

pub struct Microsoft {
    account: Account,
    folders: Folders,
    others: Others,
    ids: FolderIds,
    moves_mail: bool,
    sender: Arc<Sender>,
    /// The id of the newest mail at the last hint.
    newest: Mutex<Option<Value>>,
}

#[derive(Clone)]
struct Account {
    graph: Graph,
    /// That of the categories and folders which we make.
    language: firstline_core::Language,
    /// The path that all of the mailbox's begin with.
    root: String,
}

impl Account {
    fn get(&self, path: &str) -> Request {
        Request::get(format!("{}{path}", self.root), READ_WRITE)
    }

    /// `rest` follows the mail's own path.
    fn mail(&self, method: Method, id: &str, rest: &str) -> Request {
        let needs = if method == Method::POST {
            "Mail.Send"
        } else {
            READ_WRITE
        };
        Request::new(
            method,
            format!("{}/messages/{}{rest}", self.root, escaped(id)),
            needs,
        )
    }
}

impl Microsoft {
    pub fn open(settings: &MailboxSettings, address: &str, home: &Home) -> Result<Self, WrongDesk> {
        let app = settings
            .graph
            .as_ref()
            .ok_or_else(|| WrongDesk(NO_GRAPH.into()))?;
        let name = settings.login().unwrap_or(address);
        let account = Account {
            graph: Graph::new(app, home, settings.timeout())?.for_mailbox(name),
            root: format!("/users/{}", escaped(name)),
            language: settings.language,
        };
        let (folders, sender) = (Folders::new(account.clone()), Sender::new(account.clone()));
        Ok(Self {
            account,
            folders,
            others: Others::default(),
            ids: FolderIds::default(),
            moves_mail: settings.move_mail,
            sender,
            newest: Mutex::default(),
        })
    }
}

#[async_trait]
impl Mailbox for Microsoft {
    async fn list(
        &self,
        folder: FolderRef<'_>,
        cursor: Option<&str>,
        since: Timestamp,
    ) -> Result<Listing> {
        Ok(self.folders.list(folder, cursor, since).await?)
    }

    async fn other_sent(&self) -> Result<Vec<OtherSent>> {
        let found = self.others.find(&self.account).await?;
        Ok(found
            .folders
            .iter()
            .map(|folder| OtherSent {
                id: folder.id.clone(),
                version: None,
            })
            .collect())
    }

    async fn fetch(
        &self,
        _: FolderRef<'_>,
        mails: &[Listed],
        max_bytes: u64,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        let mut fetched = Vec::with_capacity(mails.len());
        for mails in mails.chunk_by(|a, b| a.size.max(b.size) <= BATCHED_BYTES) {
            let places: Vec<_> = mails
                .iter()
                .map(|mail| StampedId::read(&mail.place))
                .collect();
            let read = |place: &StampedId| {
                self.account
                    .mail(Method::GET, place.id, "/$value")
                    .first_bytes(max_bytes)
            };
            let answers = self
                .account
                .graph
                .each(&Vec::from_iter(places.iter().map(read)))
                .await?;
            for (place, answer) in places.iter().zip(answers) {
                let mut mime = match answer {
                    Ok(mime) => Some(place.with_headers_restored(mime)),
                    Err(fault) if fault.is_gone() => None,
                    // Exchange cannot turn every item into MIME. Such a one goes to a person, and holds up no other.
                    Err(fault) if is_of_the_item(&fault) => Some(Vec::new()),
                    Err(fault) => return Err(fault.into()),
                };
                if let Some(mime) = &mut mime {
                    mime.truncate(usize::try_from(max_bytes).unwrap_or(usize::MAX));
                }
                fetched.push(mime);
            }
        }
        Ok(fetched)
    }

    async fn changed(&self) -> Result<()> {
        let peek = self
            .account
            .get("/mailFolders/inbox/messages?$select=id&$orderby=receivedDateTime%20desc&$top=1");
        let mut last = self.newest.lock().await;
        loop {
            if last.is_some() {
                tokio::time::sleep(PEEK_EVERY).await;
            }
            let newest = self.account.graph.json::<Value>(&peek).await?["value"][0]["id"].clone();
            if last.replace(newest.clone()) != Some(newest) {
                return Ok(());
            }
        }
    }

    async fn connection(&self) -> Result<Box<dyn MailConnection>> {
        self.sender.clone().connection().await
    }

    async fn mark(&self, place: &str, mark: Mark) -> Result<bool> {
        for _ in 0..MARK_ATTEMPTS {
            match self.try_mark(StampedId::read(place).id, mark).await {
                Err(fault) if matches!(fault.status(), Some(409 | 412)) => {}
                Err(fault) if fault.is_gone() => return Ok(false),
                marked => return Ok(marked?),
            }
        }
        bail!("someone keeps changing the mail that is to be marked")
    }

    async fn presence(&self, places: &[String]) -> Result<Vec<Presence>> {
        Ok(self.presence_of(places).await?)
    }

    async fn in_junk(&self, mails: &[Sought]) -> Result<Vec<bool>> {
        Ok(self.are_in_junk(mails).await?)
    }

    async fn bring_back(&self, mail: &Sought) -> Result<Option<String>> {
        Ok(self.move_back(&mail.place).await?)
    }

    async fn file_draft(&self, _: &str, mime: Vec<u8>) -> Result<Filed> {
        Ok(self.create_draft(&mime).await?)
    }

    async fn find_draft(&self, draft: &Sought) -> Result<Vec<FoundDraft>> {
        Ok(self.look_for_draft(draft).await?)
    }

    async fn remove_draft(&self, place: &str) -> Result<()> {
        Ok(self.delete_draft(place).await?)
    }

    async fn check(&self, reads: bool) -> Vec<Check> {
        self.steps(reads).await
    }
}

fn is_of_the_item(fault: &Fault) -> bool {
    let codes = [
        "ErrorMimeContentConversionFailed",
        "ErrorUnsupportedMimeConversion",
        "ErrorCorruptData",
        "ErrorItemCorrupt",
    ];
    codes.iter().any(|code| fault.has_code(code))
}
