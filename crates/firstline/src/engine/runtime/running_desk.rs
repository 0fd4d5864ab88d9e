//! A running desk: its ledger, and the connections made from the newest version of its files.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use anyhow::Result;
use firstline_core::{
    ThreadId,
    decide::{Action, Reason},
};
use jiff::Timestamp;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::{Connections, Setup, claim::Claim, crash_marker::Suspects, translations::Reviewed};
use crate::{
    connect::providers::Providers,
    desk,
    desk::{Current, Desk, Files, FilesProblem, Signing, WrongDesk},
    store::{Ledger, LinkedAccount},
};

const SAVE_PAUSE: Duration = Duration::from_millis(50);
const SAVE_PAUSES: u32 = 40;

/// A desk that this process works.
pub struct RunningDesk {
    pub ledger: Ledger,
    pub dir: PathBuf,
    /// Cancelled when the desk stops being run.
    pub removed: CancellationToken,
    pub suspects: Suspects,
    /// Cleared once the ledger is known not to be a copy, so that replies need not ask it again.
    pub may_be_a_copy: AtomicBool,
    /// When webhooks began to miss the ledger, while they do.
    failing_since: Mutex<Option<Timestamp>>,
    linked: Mutex<Option<LinkedAccount>>,
    files: Files,
    version: Mutex<Version>,
    /// Held while the ledger is asked about a newer version.
    reviewing: tokio::sync::Mutex<()>,
    tally: Mutex<BTreeMap<Action, u64>>,
}

/// A message that has been decided, for the log.
pub struct Decided {
    pub thread: ThreadId,
    pub action: Action,
    pub reason: Reason,
}

struct Version {
    connections: Arc<Connections>,
    /// The newest files, which differ from those of `connections` when no connections could be made from them.
    tried: Arc<Desk>,
    fault: Option<WrongDesk>,
    signing: Arc<Signing>,
    /// This process takes webhooks, so a desk without their secret is a wrong one.
    listens: bool,
    providers: Arc<dyn Providers>,
}

impl RunningDesk {
    pub(super) fn new(
        files: Files,
        Reviewed { as_read, desk }: Reviewed,
        ledger: Ledger,
        setup: Setup,
        suspects: Suspects,
    ) -> Result<Self, WrongDesk> {
        let connections = Connections::new(desk, &setup.providers, ledger.store.now())?;
        Self::with_connections(files, as_read, connections, ledger, setup, suspects)
    }

    /// `tried` is the version of `files` that `connections` were made from.
    pub fn with_connections(
        files: Files,
        tried: Arc<Desk>,
        connections: Connections,
        ledger: Ledger,
        setup: Setup,
        suspects: Suspects,
    ) -> Result<Self, WrongDesk> {
        let Setup {
            listens, providers, ..
        } = setup;
        let dir = tried.home.dir.clone();
        let signing = signing(&tried, listens)?;
        let version = Version {
            connections: connections.into(),
            tried,
            fault: None,
            signing,
            listens,
            providers,
        };
        files.keep(&version.tried);
        Ok(Self {
            ledger,
            dir,
            removed: CancellationToken::new(),
            failing_since: None.into(),
            suspects,
            may_be_a_copy: true.into(),
            linked: Mutex::default(),
            files,
            version: version.into(),
            reviewing: tokio::sync::Mutex::default(),
            tally: Mutex::default(),
        })
    }

    /// The last good version of the files. `reload` looks for a newer one.
    pub fn desk(&self) -> Arc<Desk> {
        self.connections().desk.clone()
    }

    pub fn now(&self) -> Timestamp {
        self.ledger.store.now()
    }

    pub fn signing(&self) -> Arc<Signing> {
        self.version.lock().signing.clone()
    }

    /// Logs the first of the webhooks that miss the ledger. Returns since when they have, if this one did.
    pub fn note_webhook_write(&self, written: &Result<()>) -> Option<Timestamp> {
        let mut since = self.failing_since.lock();
        match written {
            Ok(()) => *since = None,
            Err(error) if since.is_none() => {
                let name = &self.desk().rules.name;
                tracing::error!("{name}: a webhook could not be written: {error:#}");
                *since = Some(self.now());
            }
            Err(_) => {}
        }
        *since
    }

    pub fn linked(&self) -> Option<LinkedAccount> {
        self.linked.lock().clone()
    }

    /// Returns whether that is a change.
    pub fn set_linked(&self, linked: Option<LinkedAccount>) -> bool {
        let mut known = self.linked.lock();
        std::mem::replace(&mut *known, linked) != *known
    }

    pub fn claims(&self) -> Vec<Claim> {
        Claim::all(
            &self.desk(),
            &self.signing(),
            &self.ledger,
            self.linked().as_ref(),
        )
    }

    /// Looks at the files, and takes up a newer version if the desk is still there.
    pub fn is_gone(self: &Arc<Self>) -> bool {
        let current = self.files.current();
        let trouble = current.trouble.clone();
        // A slow ledger must not hold up the look at other desks.
        if self.adopt(current, None).is_none() && self.reviewing.try_lock().is_ok() {
            let running = self.clone();
            tokio::spawn(async move { drop(running.reload().await) });
        }
        let is_deleted = matches!(trouble, Some(FilesProblem::Invalid(_)))
            && self
                .dir
                .join(desk::SETTINGS)
                .try_exists()
                .is_ok_and(|exists| !exists);
        is_deleted || self.ledger.is_gone()
    }

    /// The last good connections, without a look at the files.
    pub fn connections(&self) -> Arc<Connections> {
        self.version.lock().connections.clone()
    }

    /// The last good connections, and what is wrong with the files if they have changed since. Lets a save finish first.
    pub async fn reload(&self) -> (Arc<Connections>, Option<FilesProblem>) {
        let mut current = self.files.current();
        for _ in 0..SAVE_PAUSES {
            if !matches!(current.trouble, Some(FilesProblem::Changing)) {
                break;
            }
            tokio::time::sleep(SAVE_PAUSE).await;
            current = self.files.current();
        }
        match self.adopt(current, None) {
            Some(adopted) => adopted,
            None => Box::pin(self.review()).await,
        }
    }

    /// Takes up a version that has translations. While the ledger cannot be asked, the files count as changing.
    async fn review(&self) -> (Arc<Connections>, Option<FilesProblem>) {
        let _turn = self.reviewing.lock().await;
        let current = self.files.current();
        if let Some(adopted) = self.adopt(current.clone(), None) {
            return adopted;
        }
        let reviewed = Reviewed::of(current.desk.clone(), &self.ledger).await;
        let adopted = self.adopt(current, reviewed.ok());
        adopted.unwrap_or_else(|| (self.connections(), Some(FilesProblem::Changing)))
    }

    /// `None` if the version is new, and has still to be reviewed.
    fn adopt(
        &self,
        current: Current,
        reviewed: Option<Reviewed>,
    ) -> Option<(Arc<Connections>, Option<FilesProblem>)> {
        let mut version = self.version.lock();
        if !Arc::ptr_eq(&version.tried, &current.desk) {
            let Reviewed { as_read, desk } =
                reviewed.or_else(|| Reviewed::without_ledger(&current.desk))?;
            version.tried = as_read;
            version.fault = version.reconnect(desk, self.now()).err();
            if version.fault.is_none() {
                self.files.keep(&version.tried);
            }
        }
        let trouble = current
            .trouble
            .or_else(|| version.fault.clone().map(FilesProblem::Invalid));
        Some((version.connections.clone(), trouble))
    }

    /// Logs decisions once they are committed. The log holds none of a sender's words.
    pub fn log(&self, decided: Vec<Decided>) {
        for Decided {
            thread,
            action,
            reason,
        } in decided
        {
            tracing::info!(
                "{}: thread {thread}: {action}. {}",
                self.desk().rules.name,
                reason.explain()
            );
            *self.tally.lock().entry(action).or_default() += 1;
        }
    }

    pub fn tally(&self) -> BTreeMap<Action, u64> {
        self.tally.lock().clone()
    }

    pub fn take_tally(&self) -> BTreeMap<Action, u64> {
        std::mem::take(&mut self.tally.lock())
    }
}

impl Version {
    fn reconnect(&mut self, desk: Arc<Desk>, now: Timestamp) -> Result<(), WrongDesk> {
        let signing = signing(&desk, self.listens)?;
        tracing::info!("{}: reloaded the desk's files", desk.rules.name);
        let connections = Connections::new(desk, &self.providers, now)?;
        std::mem::replace(&mut self.connections, connections.into())
            .retired
            .cancel();
        self.signing = signing;
        Ok(())
    }
}

fn signing(desk: &Desk, listens: bool) -> Result<Arc<Signing>, WrongDesk> {
    let signing = Signing::of(desk);
    Ok(if listens {
        signing?
    } else {
        signing.unwrap_or_default()
    }
    .into())
}
