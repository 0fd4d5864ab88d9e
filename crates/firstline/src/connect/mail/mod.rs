//! Mailboxes. A provider only moves MIME; reading, composing and knowing our own mail are shared.

mod advice;
pub mod atomic;
mod batch;
mod bearer;
mod endpoint;
mod graph;
mod hosted;
mod imap;
mod jmap;
mod line_file;
mod maildir;
mod quota;
mod roles;
mod sent_names;
mod smtp;
mod tls;
mod wire;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use async_trait::async_trait;
pub use firstline_core::mark::Mark;
use firstline_core::{
    gate::{Cleared, Outcome},
    notice::counted,
};
use jiff::{SignedDuration, Timestamp};

use super::Check;
use crate::desk::{
    Home, WrongDesk,
    mailbox::{Kind, MailboxSettings},
};

/// The pauses before each look at a draft whose sending was not confirmed.
const DRAFT_LOOKS: [Duration; 2] = [Duration::from_millis(200), Duration::from_secs(1)];
/// How long a mail waits after Graph or JMAP has said that a quota is spent.
const AFTER_QUOTA: SignedDuration = SignedDuration::from_mins(30);

/// No draft of ours is as long as this, so the rest of one is not read.
const DRAFT_BYTES: u64 = 256 << 10;

/// Opens a mailbox, and touches no network: connections are made on first use. `address` is the envelope sender.
pub fn open(
    settings: &MailboxSettings,
    address: &str,
    home: &Home,
) -> Result<Arc<dyn Mailbox>, WrongDesk> {
    Ok(match settings.kind() {
        Kind::Maildir => Arc::new(maildir::Maildir::open(settings, home)?),
        Kind::Jmap => Arc::new(jmap::Jmap::open(settings, address, home)?),
        Kind::Atomic => Arc::new(atomic::open(settings, address, home)?),
        Kind::Graph => Arc::new(graph::Microsoft::open(settings, address, home)?),
        Kind::Imap => Arc::new(hosted::Hosted::open(settings, address, home)?),
    })
}

/// A server did not accept the password or the token. The cause, then the fix.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct SignInRefused(String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Folder {
    Inbox,
    Sent,
}

/// A folder to list or fetch from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FolderRef<'a> {
    Main(Folder),
    /// The id of an [`OtherSent`].
    OtherSent(&'a str),
}

impl FolderRef<'_> {
    /// Whether the folder holds mail that was received or mail that was sent.
    pub fn kind(self) -> Folder {
        match self {
            Self::Main(folder) => folder,
            Self::OtherSent(_) => Folder::Sent,
        }
    }
}

impl From<Folder> for FolderRef<'_> {
    fn from(folder: Folder) -> Self {
        Self::Main(folder)
    }
}

/// A folder beside Sent in which some mail program keeps what it sends. firstline only reads it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct OtherSent {
    pub id: String,
    /// A text that stays the same only while no mail comes. `None` where it takes a listing to tell.
    pub version: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Listing {
    /// The mails, oldest first. Listing a mail again is harmless; leaving a new one out loses it, unless it is deleted.
    pub mails: Vec<Listed>,
    /// Where the next listing starts. It is handed back once every listed mail is in the ledger.
    pub cursor: String,
    /// There was no cursor, or it had become void, so this is not just what is new.
    pub from_scratch: bool,
    /// Mails from before `since` that a listing from scratch left out.
    pub older: u64,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listed {
    /// Names this copy of the mail in its folder, whatever its flags become. Never reused.
    pub place: String,
    pub received_at: Timestamp,
    pub size: u64,
    pub opened: bool,
    /// The mail is marked as replied to, by a person or by us.
    pub answered: bool,
    /// What a keyword says about its being spam, if one does.
    pub junk: Option<bool>,
}

/// Reads the keywords that filters and mail apps set. A person's "not junk" outranks the filter.
fn junk_by_keywords(has: impl Fn(&str) -> bool) -> Option<bool> {
    match () {
        _ if ["$notjunk", "notjunk", "nonjunk"].into_iter().any(&has) => Some(false),
        _ => ["$junk", "junk"].into_iter().any(has).then_some(true),
    }
}

/// A mail that may not be where it was.
#[derive(Debug, Clone, Default)]
pub struct Sought {
    /// Its last known place, which is empty if there is none.
    pub place: String,
    /// Its Message-ID, without angle brackets.
    pub id: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    InInbox,
    /// It was moved or deleted.
    Left,
    /// Its place says nothing any more, as after the folder was renumbered.
    Unknown,
}

/// What became of a draft that was to be filed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Filed {
    /// The place is empty if the provider names none.
    At(String),
    /// The provider said no, for this reason.
    Refused(String),
}

pub struct FoundDraft {
    pub place: String,
    pub mime: Vec<u8>,
}

#[derive(Debug, Clone, Default)]
pub struct Outgoing {
    /// A name that is the same on every attempt at this mail, and safe in a file name.
    pub token: String,
    /// The address that it comes from, when that is not the mailbox's own.
    pub alias: Option<String>,
    pub to: String,
    pub cc: Vec<String>,
    pub mime: Vec<u8>,
    pub rank: Rank,
}

/// How much of a host's daily quota a mail may use up, from the least to the most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Acknowledgement,
    #[default]
    Reply,
    Notice,
    UrgentNotice,
}

impl Outgoing {
    fn recipients(&self) -> impl Iterator<Item = &String> {
        [&self.to].into_iter().chain(&self.cc)
    }
}

/// How a sent mail comes to be in the Sent folder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SentCopy {
    /// Sending is writing to Sent, so a mail that is not there was not sent.
    IsTheSend,
    ByProvider,
    /// We file it, unless the provider turns out to have done so within `wait`.
    ByUs {
        wait: Duration,
    },
}

/// Every call ends in bounded time, reconnects by itself, and may run beside any other.
#[async_trait]
pub trait Mailbox: Send + Sync {
    /// What came after `cursor`. Without a valid one, at least everything received since `since`.
    async fn list(
        &self,
        folder: FolderRef<'_>,
        cursor: Option<&str>,
        since: Timestamp,
    ) -> Result<Listing>;

    /// The first `max_bytes` of each mail, in order, leaving it unread. `None` for one that has vanished.
    async fn fetch(
        &self,
        folder: FolderRef<'_>,
        mails: &[Listed],
        max_bytes: u64,
    ) -> Result<Vec<Option<Vec<u8>>>>;

    /// The other sent folders. This is asked right after each listing of Sent, and so before every reply.
    async fn other_sent(&self) -> Result<Vec<OtherSent>>;

    /// Returns when the inbox may have changed since the last return. Only a hint: polling keeps things right.
    async fn changed(&self) -> Result<()>;

    /// Waits for a free, signed-in connection. An error means that nothing was sent.
    async fn connection(&self) -> Result<Box<dyn MailConnection>>;

    /// Marks a mail, and moves it if the desk is set to. A mail that has left the inbox is no error.
    ///
    /// Returns whether it was in the inbox. To save a call, that is not asked for `Answered` and `SetAside`.
    async fn mark(&self, place: &str, mark: Mark) -> Result<bool>;

    /// Clears a mail in the archive or in Junk, where `mark` does not reach it.
    async fn clear_elsewhere(&self, _mail: &Sought) -> Result<()> {
        Ok(())
    }

    /// Whether each flagged mail is still in the inbox. It takes few calls, however many there are.
    async fn presence(&self, places: &[String]) -> Result<Vec<Presence>>;

    async fn in_junk(&self, mails: &[Sought]) -> Result<Vec<bool>>;

    /// Moves a mail back from Junk, or from where we moved it. Returns its place, if it is now in the inbox.
    async fn bring_back(&self, mail: &Sought) -> Result<Option<String>>;

    /// Puts a draft with the Message-ID `id` in Drafts. After an error, it may be there or not.
    async fn file_draft(&self, id: &str, mime: Vec<u8>) -> Result<Filed>;

    /// What Drafts holds at the draft's place or, failing that, under its Message-ID. A person may have edited it.
    async fn find_draft(&self, draft: &Sought) -> Result<Vec<FoundDraft>>;

    /// `place` is that of a [`FoundDraft`].
    async fn remove_draft(&self, place: &str) -> Result<()>;

    fn sent_copy(&self) -> SentCopy {
        SentCopy::ByProvider
    }

    /// Files a copy in Sent. Only a mailbox whose copies are filed [`SentCopy::ByUs`] has anything to do.
    async fn file_sent(&self, _mime: Vec<u8>) -> Result<()> {
        Ok(())
    }

    /// Tries each step without sending. `reads` is false for a mailbox that only carries notices.
    async fn check(&self, reads: bool) -> Vec<Check>;
}

/// A connection that is ready to send one mail.
#[async_trait]
pub trait MailConnection: Send {
    /// Does ahead of `send` whatever cannot deliver the mail, so that a crash leaves it in doubt for less time.
    async fn announce(&mut self, _mail: &Outgoing) {}

    async fn send(self: Box<Self>, mail: Outgoing, cleared: Cleared) -> Outcome;
}

/// What `check` adds to its line about Sent.
fn also_read(names: impl IntoIterator<Item = String>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| format!("{name:?}")).collect();
    if names.is_empty() {
        String::new()
    } else {
        format!("; sent mail is also read from {}", names.join(", "))
    }
}

fn count(mails: usize) -> String {
    counted(mails, "mail", "mails")
}
