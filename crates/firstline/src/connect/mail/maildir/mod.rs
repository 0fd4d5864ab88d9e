//! Two local Maildirs as a mailbox: mail is read from one and "sent" by writing it to the other.

mod disk;
mod folders;
mod index;
mod others;
mod watch;

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock, Weak},
};

use anyhow::{Context, Result};
use async_trait::async_trait;
use firstline_core::gate::{Cleared, Outcome};
use jiff::Timestamp;
use tokio::{
    sync::{Mutex, Notify, Semaphore},
    task::spawn_blocking,
};

use self::{disk::Times, folders::Folders, index::Index};
use super::{
    Filed, Folder, FolderRef, FoundDraft, Listed, Listing, MailConnection, Mailbox, Mark,
    OtherSent, Outgoing, Presence, SentCopy, Sought, roles::Role,
};
use crate::{
    connect::Check,
    desk::{Home, WrongDesk, mailbox::MailboxSettings},
};

/// Enough writers for the disk to sync several mails at once, without a thread for every waiting reply.
const WRITERS: usize = 8;

pub struct Maildir {
    inbox: Dir,
    sent: Dir,
    /// The other sent folders that have been listed, by their ids.
    others: parking_lot::Mutex<BTreeMap<String, Dir>>,
    folders: Arc<Folders>,
    moves_mail: bool,
    writers: Arc<Semaphore>,
    changed: OnceLock<Arc<Notify>>,
}

#[derive(Clone)]
struct Dir {
    root: PathBuf,
    index: Arc<Mutex<Index>>,
}

impl Maildir {
    pub fn open(settings: &MailboxSettings, home: &Home) -> Result<Self, WrongDesk> {
        let (inbox, sent) = settings.maildirs();
        let (inbox, sent) = (home.dir.join(inbox), home.dir.join(sent));
        Ok(Self {
            folders: Arc::new(Folders {
                inbox: inbox.clone(),
                sent: sent.clone(),
                drafts: settings.drafts.as_ref().map(|path| home.dir.join(path)),
                language: settings.language,
            }),
            moves_mail: settings.move_mail,
            inbox: Dir::open(inbox, Folder::Inbox)?,
            sent: Dir::open(sent, Folder::Sent)?,
            others: Default::default(),
            writers: Arc::new(Semaphore::new(WRITERS)),
            changed: OnceLock::new(),
        })
    }

    async fn with_folders<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Folders) -> io::Result<T> + Send + 'static,
    ) -> Result<T> {
        let (_turn, folders) = (self.writers.acquire().await, self.folders.clone());
        let done = spawn_blocking(move || work(&folders)).await?;
        done.with_context(|| format!("cannot use a Maildir in {}", self.top().display()))
    }

    fn dir(&self, folder: FolderRef) -> Dir {
        match folder {
            FolderRef::Main(Folder::Inbox) => self.inbox.clone(),
            FolderRef::Main(Folder::Sent) => self.sent.clone(),
            FolderRef::OtherSent(id) => self.other(id),
        }
    }

    /// What the ids of the other sent folders start from, so that they outlast a move of the desk.
    fn top(&self) -> &Path {
        self.inbox.root.parent().unwrap_or(&self.inbox.root)
    }

    fn other(&self, id: &str) -> Dir {
        let root = self.top().join(id);
        let mut others = self.others.lock();
        others
            .entry(id.into())
            .or_insert_with(|| Dir {
                index: shared_index(&root, Folder::Sent),
                root,
            })
            .clone()
    }
}

impl Dir {
    fn open(root: PathBuf, folder: Folder) -> Result<Self, WrongDesk> {
        disk::create(&root).map_err(|error| {
            let root = root.display();
            WrongDesk(format!(
                "cannot make the Maildir {root}: {error}. Name a folder that you may write to"
            ))
        })?;
        Ok(Self {
            index: shared_index(&root, folder),
            root,
        })
    }

    async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Index) -> io::Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut index = self.index.clone().lock_owned().await;
        let done = spawn_blocking(move || work(&mut index)).await?;
        done.with_context(|| format!("cannot use the Maildir {}", self.root.display()))
    }

    async fn list(&self, cursor: Option<&str>) -> Result<Listing> {
        let cursor = cursor.map(str::to_owned);
        self.with(move |index| index.list(cursor.as_deref())).await
    }

    async fn fetch(&self, mails: &[Listed], max_bytes: u64) -> Result<Vec<Option<Vec<u8>>>> {
        let places: Vec<_> = mails.iter().map(|mail| mail.place.clone()).collect();
        self.with(move |index| places.iter().map(|at| index.read(at, max_bytes)).collect())
            .await
    }

    async fn check(&self, step: &str) -> Check {
        let root = self.root.clone();
        let found = self.with(move |index| {
            disk::draft(&root)?;
            let mails = index.list(None)?.mails.len();
            match index.unreadable.iter().min() {
                Some(path) => Err(io::Error::other(format!("cannot read {path:?}"))),
                None => Ok(format!("{} in {}", super::count(mails), root.display())),
            }
        });
        let result = found
            .await
            .map_err(|error| format!("{error:#}. Check its owner and permissions"));
        Check {
            step: step.into(),
            result,
        }
    }
}

/// Each edit of a desk's files opens its mailbox again, and is not to list the whole folder again.
fn shared_index(root: &Path, folder: Folder) -> Arc<Mutex<Index>> {
    type Open = BTreeMap<(PathBuf, bool), Weak<Mutex<Index>>>;
    static OPEN: parking_lot::Mutex<Open> = parking_lot::Mutex::new(BTreeMap::new());
    let mut open = OPEN.lock();
    let known = open
        .entry((root.into(), folder == Folder::Sent))
        .or_default();
    let index = known
        .upgrade()
        .unwrap_or_else(|| Arc::new(Mutex::new(Index::new(root.into(), folder))));
    *known = Arc::downgrade(&index);
    index
}

#[async_trait]
impl Mailbox for Maildir {
    async fn list(
        &self,
        folder: FolderRef<'_>,
        cursor: Option<&str>,
        _since: Timestamp,
    ) -> Result<Listing> {
        self.dir(folder).list(cursor).await
    }

    async fn fetch(
        &self,
        folder: FolderRef<'_>,
        mails: &[Listed],
        max_bytes: u64,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        self.dir(folder).fetch(mails, max_bytes).await
    }

    async fn other_sent(&self) -> Result<Vec<OtherSent>> {
        let (inbox, sent, top) = (
            self.inbox.root.clone(),
            self.sent.root.clone(),
            self.top().to_owned(),
        );
        let describe = move |root: PathBuf| {
            let id = root
                .strip_prefix(&top)
                .unwrap_or(&root)
                .to_string_lossy()
                .into();
            OtherSent {
                id,
                version: Times::of(&root).version(),
            }
        };
        let find = move || {
            others::find(&inbox, &sent).map(|found| found.into_iter().map(describe).collect())
        };
        spawn_blocking(find)
            .await?
            .with_context(|| format!("cannot list the folders in {}", self.top().display()))
    }

    async fn changed(&self) -> Result<()> {
        self.changed
            .get_or_init(|| watch::watch(self.inbox.root.clone()))
            .notified()
            .await;
        Ok(())
    }

    async fn connection(&self) -> Result<Box<dyn MailConnection>> {
        Ok(Box::new(Writer {
            root: self.sent.root.clone(),
            writers: self.writers.clone(),
        }))
    }

    async fn mark(&self, place: &str, mark: Mark) -> Result<bool> {
        let (place, folders) = (place.to_owned(), self.folders.clone());
        let role = Role::of(mark).filter(|_| self.moves_mail);
        let work = move |index: &mut Index| {
            let to = role.map(|role| folders.find_or_create(role)).transpose()?;
            index.mark(&place, mark, to.as_deref())
        };
        self.inbox.with(work).await
    }

    async fn clear_elsewhere(&self, mail: &Sought) -> Result<()> {
        let mail = mail.clone();
        self.with_folders(move |folders| folders.clear(&mail)).await
    }

    async fn presence(&self, places: &[String]) -> Result<Vec<Presence>> {
        let places = places.to_vec();
        self.inbox.with(move |index| index.presence(&places)).await
    }

    async fn in_junk(&self, mails: &[Sought]) -> Result<Vec<bool>> {
        let mails = mails.to_vec();
        self.with_folders(move |folders| folders.in_junk(&mails))
            .await
    }

    async fn bring_back(&self, mail: &Sought) -> Result<Option<String>> {
        let (mail, folders) = (mail.clone(), self.folders.clone());
        let work = move |index: &mut Index| match index.holds(&mail.place)? {
            true => Ok(Some(mail.place)),
            false => folders.bring_back(&mail),
        };
        self.inbox.with(work).await
    }

    async fn file_draft(&self, id: &str, mime: Vec<u8>) -> Result<Filed> {
        let id = id.to_owned();
        Ok(
            match self
                .with_folders(move |folders| folders.file_draft(&id, &mime))
                .await
            {
                Ok(()) => Filed::At(String::new()),
                Err(error) => Filed::Refused(format!("{error:#}")),
            },
        )
    }

    async fn find_draft(&self, draft: &Sought) -> Result<Vec<FoundDraft>> {
        let id = draft.id.clone().unwrap_or_default();
        self.with_folders(move |folders| folders.find_draft(&id))
            .await
    }

    async fn remove_draft(&self, place: &str) -> Result<()> {
        let path = PathBuf::from(place);
        self.with_folders(move |_| std::fs::remove_file(path)).await
    }

    fn sent_copy(&self) -> SentCopy {
        SentCopy::IsTheSend
    }

    async fn check(&self, reads: bool) -> Vec<Check> {
        let inbox = if reads {
            Some(self.inbox.check("inbox").await)
        } else {
            None
        };
        let mut checks = Vec::from_iter(
            inbox
                .into_iter()
                .chain([self.sent.check("Sent folder").await]),
        );
        if reads {
            for other in self.other_sent().await.unwrap_or_default() {
                checks.push(self.other(&other.id).check("another sent folder").await);
            }
        }
        checks
    }
}

struct Writer {
    root: PathBuf,
    writers: Arc<Semaphore>,
}

#[async_trait]
impl MailConnection for Writer {
    async fn send(self: Box<Self>, mail: Outgoing, _cleared: Cleared) -> Outcome {
        let Self { root, writers } = *self;
        let _turn = writers.acquire().await;
        let written = spawn_blocking(move || {
            disk::deliver(&root, &format!("{}.eml", mail.token), &mail.mime)
        });
        written.await.unwrap_or_else(|error| Outcome::Unsure {
            why: error.to_string(),
        })
    }
}
