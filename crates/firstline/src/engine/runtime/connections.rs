//! All that is built from one version of a desk's files. Nothing here touches the network until it is used.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::Result;
use firstline_core::Message;
use jiff::Timestamp;
use secrecy::SecretString;
use tokio::{
    sync::{Mutex, OnceCell},
    time::Instant,
};
use tokio_util::sync::CancellationToken;

use super::{
    mailer::Mailer,
    services::{TeamServices, WatchdogServices},
    tidying::Tidying,
};
use crate::{
    connect::{
        instagram::Api,
        mail::{Folder, FolderRef, Mailbox, OtherSent},
        providers::Providers,
    },
    desk::{Desk, WrongDesk},
    store::JobKind,
    understand::{Need, Understander},
};

/// A run counts as starting up for no longer than this, since another process may do the catching up.
const STARTING_UP: Duration = Duration::from_secs(120);

/// The models, mailboxes and services of one version of a desk's files.
pub struct Connections {
    pub desk: Arc<Desk>,
    pub understander: Understander,
    pub mailbox: Arc<dyn Mailbox>,
    pub instagram: Option<Instagram>,
    pub services: TeamServices,
    pub watchdog: WatchdogServices,
    pub replies: Mailer,
    /// It has connections of its own, so that no queue of replies stands before an urgent notice.
    pub notices: Mailer,
    pub opened_at: Timestamp,
    /// The last sync of the sent folders, which everyone who needs one shares.
    pub last_sent_sync: Mutex<Option<SentSync>>,
    /// Set once the sent folders have been tried for the first time.
    pub caught_up_with_sent: OnceCell<()>,
    /// Set once the ledger has compared these files' fences with the last ones.
    pub fences_compared: OnceCell<()>,
    pub tidying: Tidying,
    /// Cancelled when a newer version takes over.
    pub retired: CancellationToken,
}

/// One reading of all the sent folders.
pub struct SentSync {
    pub began: Timestamp,
    /// The other sent folders that it found, all of whose mail the ledger has, or else why it failed.
    pub others: Result<HashSet<OtherSent>, String>,
}

/// A desk's connection to Instagram.
pub struct Instagram {
    pub api: Api,
    /// The token in desk.toml.
    pub given: Option<SecretString>,
    pub account_id: Option<String>,
    /// Cancelled when the first try at catching up has ended, well or not.
    pub caught_up: CancellationToken,
    /// Replies that wait for webhooks to be read take turns, so that the listener's commits stay short.
    pub reading: Mutex<()>,
    opened: Instant,
}

impl Connections {
    pub fn new(
        desk: Arc<Desk>,
        providers: &Arc<dyn Providers>,
        now: Timestamp,
    ) -> Result<Self, WrongDesk> {
        let mailbox = providers.mailbox(&desk.mailbox, &desk.address, &desk.home)?;
        let carrier = desk.notices.as_ref().unwrap_or(&desk.mailbox);
        Ok(Self {
            understander: Understander::of(&desk)?
                .live(desk.local.spot_check)
                .through(providers.clone()),
            replies: Mailer::new(
                mailbox.clone(),
                &desk.address,
                desk.rules.name.clone(),
                desk.rules.language,
            ),
            notices: Mailer::for_notices(&desk, carrier, &**providers)?,
            instagram: Instagram::of(&desk, providers.clone())?,
            services: TeamServices::new(&desk, &**providers)?,
            watchdog: WatchdogServices::new(&desk, &**providers)?,
            opened_at: now,
            last_sent_sync: Mutex::default(),
            caught_up_with_sent: OnceCell::new(),
            fences_compared: OnceCell::new(),
            tidying: Tidying::default(),
            retired: CancellationToken::new(),
            mailbox,
            desk,
        })
    }

    /// The name under which a folder's cursor is kept.
    pub fn source(&self, folder: FolderRef) -> String {
        let mailbox = self.desk.mailbox.identity();
        match folder {
            FolderRef::Main(Folder::Inbox) => format!("{mailbox} inbox"),
            FolderRef::Main(Folder::Sent) => format!("{mailbox} sent"),
            FolderRef::OtherSent(id) => format!("{mailbox} sent {id}"),
        }
    }

    /// The kind of job that is to understand `message`. One that is known to be urgent queues behind no backlog.
    pub fn job_for(&self, message: &Message) -> JobKind {
        // Only its thread can say that spam is worth a model's time.
        if message.is_marked_as_spam {
            return JobKind::Understand;
        }
        match self.understander.need(message) {
            Need::Model => JobKind::UnderstandWithModel,
            _ => JobKind::Understand,
        }
    }
}

impl Instagram {
    fn of(desk: &Desk, providers: Arc<dyn Providers>) -> Result<Option<Self>, WrongDesk> {
        let Some(settings) = &desk.instagram else {
            return Ok(None);
        };
        Ok(Some(Self {
            api: Api::new(settings).through(providers),
            given: settings
                .token
                .as_ref()
                .map(|token| desk.home.reveal(token))
                .transpose()?,
            account_id: settings.account_id.clone(),
            caught_up: CancellationToken::new(),
            reading: Mutex::new(()),
            opened: Instant::now(),
        }))
    }

    pub fn is_starting_up(&self) -> bool {
        !self.caught_up.is_cancelled() && self.opened.elapsed() < STARTING_UP
    }
}
