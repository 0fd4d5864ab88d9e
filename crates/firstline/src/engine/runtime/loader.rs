//! Keeps the running desks in step with the folders on disk. A desk that will not open holds up no other.

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Context, Error, Result, bail};
use tokio::{
    task::{self, JoinSet, spawn_blocking},
    time::{Instant, timeout},
};

use super::{
    Desks, RunningDesk, Setup, Stores, WebhookSpool, absent::AbsentDesks, claim,
    crash_marker::Suspects, translations::Reviewed,
};
use crate::desk::{self, Files, PartialSettings, Signing, WrongDesk};

/// Looks at every desk's files are spaced by this much for each desk, so that their cost stays flat.
const PER_DESK: Duration = Duration::from_millis(10);
/// A folder that has just appeared may get its files a moment later.
const BEING_FILLED: Duration = Duration::from_secs(3);
const OPENING_TRIES: u32 = 20;

pub struct DeskLoader {
    /// Desks, and folders of desks.
    paths: Vec<PathBuf>,
    setup: Setup,
    pub desks: Desks,
    pub stores: Stores,
    pub absent: AbsentDesks,
    opening: JoinSet<Result<RunningDesk>>,
    opening_dirs: HashMap<task::Id, PathBuf>,
    /// What the defaults in the folders of desks say.
    defaults: Vec<PartialSettings>,
    suspects: Suspects,
    looks: u64,
    next_look: Instant,
}

impl DeskLoader {
    pub fn new(paths: Vec<PathBuf>, setup: Setup) -> Result<Self> {
        Ok(Self {
            desks: Desks::new(WebhookSpool::in_folder(
                paths.first().context("no desk was named")?,
            )),
            stores: Stores::new(setup.clone()),
            absent: AbsentDesks::default(),
            opening: JoinSet::new(),
            opening_dirs: HashMap::new(),
            defaults: Vec::new(),
            suspects: Suspects::default(),
            looks: 0,
            next_look: Instant::now(),
            paths,
            setup,
        })
    }

    pub fn should_look(&self) -> bool {
        let just_changed = |path: &PathBuf| {
            let modified = path.metadata().and_then(|folder| folder.modified());
            modified.is_ok_and(|at| at.elapsed().is_ok_and(|age| age < BEING_FILLED))
        };
        Instant::now() >= self.next_look || self.paths.iter().any(just_changed)
    }

    /// Reloads or removes the running desks, and starts to open the rest.
    pub async fn look(&mut self) -> Result<()> {
        let (paths, running_desks) = (self.paths.clone(), self.desks.all());
        let (gone, staying, found) = spawn_blocking(move || {
            let (gone, staying): (Vec<_>, Vec<_>) = running_desks
                .into_iter()
                .partition(|running| running.is_gone());
            (
                gone,
                staying,
                paths
                    .iter()
                    .flat_map(|path| desk::desks_at(path))
                    .collect::<HashSet<_>>(),
            )
        })
        .await?;
        for running in gone {
            tracing::info!(
                "{}: stopped, since its folder or its ledger is gone",
                running.desk().rules.name
            );
            self.desks.remove(&running);
        }
        for running in &staying {
            if let Err(clash) = self.desks.enter(running) {
                self.desks.remove(running);
                self.leave_out(running.dir.clone(), clash.into());
            }
        }
        let in_use: HashSet<_> = staying
            .iter()
            .map(|running| running.ledger.store.id())
            .collect();
        self.stores
            .retain(|store| in_use.contains(&store.id()) || !self.opening.is_empty());
        self.absent.keep_only(&found);
        self.defaults = self
            .paths
            .iter()
            .map(|path| PartialSettings::of_folder(path))
            .collect();
        self.looks += 1;
        self.next_look = Instant::now() + PER_DESK * found.len().try_into()?;

        let under_way: HashSet<_> = self.opening_dirs.values().cloned().collect();
        for dir in found
            .into_iter()
            .filter(|dir| !self.desks.has(dir) && !under_way.contains(dir))
        {
            let opening = open(
                dir.clone(),
                self.stores.clone(),
                self.setup.clone(),
                self.suspects.clone(),
            );
            self.opening_dirs
                .insert(self.opening.spawn(opening).id(), dir);
        }
        self.publish();
        Ok(())
    }

    /// The chores of a run that goes on. None of them waits long for a ledger.
    pub async fn do_chores(&mut self) {
        self.desks.learn_accounts().await;
        self.absent
            .tell_operators(&self.desks.all(), (self.setup.clock)());
    }

    /// Enters and returns the desks that open, until none has for `time_limit`.
    pub async fn gather(&mut self, time_limit: Duration) -> Vec<Arc<RunningDesk>> {
        let mut opened = Vec::new();
        if self.opening.is_empty() {
            return opened;
        }
        while let Ok(Some(done)) = timeout(time_limit, self.opening.join_next_with_id()).await {
            let (id, running) = done.unwrap_or_else(|panic| (panic.id(), Err(panic.into())));
            match (self.opening_dirs.remove(&id), running) {
                (Some(dir), Err(error)) => self.leave_out(dir, error),
                (_, running) => opened.extend(running.map(Arc::new)),
            }
        }
        opened.sort_by_cached_key(|running: &Arc<RunningDesk>| claim::creation_order(&running.dir));
        opened.retain(|running| match self.desks.enter(running) {
            Ok(()) => {
                self.absent.forget(&running.dir);
                true
            }
            Err(clash) => {
                self.leave_out(running.dir.clone(), clash.into());
                false
            }
        });
        for slow in self.opening_dirs.values() {
            if !self.absent.has(slow) {
                self.absent.note(slow, None, (self.setup.clock)());
            }
        }
        self.publish();
        opened
    }

    /// Fails if webhooks are wanted and no desk has an app secret, since every one would be refused.
    pub fn require_app_secret(&mut self) -> Result<()> {
        let wants_webhooks = self
            .absent
            .remains()
            .chain(&self.defaults)
            .any(|remains| remains.has_instagram);
        if self.setup.listens && wants_webhooks && self.desks.signing().app_secrets.is_empty() {
            let fix = "Set `app_secret` in [instagram], and the variable or file that it names";
            let cause = self.absent.take_errors().into_iter().next();
            bail!(WrongDesk(format!(
                "cannot listen for Instagram with no app secret. {}",
                cause.map_or(fix.into(), |cause| format!("{cause:#}"))
            )));
        }
        Ok(())
    }

    /// A desk that is not running lends its secrets too, so that its webhooks can be kept for it.
    fn publish(&self) {
        let running: Vec<_> = self
            .desks
            .all()
            .iter()
            .map(|running| running.signing())
            .collect();
        let others = self
            .absent
            .remains()
            .chain(&self.defaults)
            .map(|remains| &remains.signing);
        self.desks.publish(
            Signing::union(running.iter().map(Arc::as_ref).chain(others)),
            self.absent.remains().len(),
        );
    }

    fn leave_out(&mut self, dir: PathBuf, error: Error) {
        let line = format!(
            "{} is left out until this is mended: {error:#}",
            dir.display()
        );
        // A lone desk's first failure ends the command, which gives the reason.
        let ends_the_command = self.paths == [dir.as_path()] && self.looks == 1;
        if self.absent.note(&dir, Some(error), (self.setup.clock)()) && !ends_the_command {
            tracing::error!("{line}");
        }
    }
}

/// Half of a file may well be valid, and lack a fence or a team.
async fn open_files(dir: PathBuf) -> Result<Files> {
    for _ in 0..OPENING_TRIES {
        let dir = dir.clone();
        let files = spawn_blocking(move || Files::open(&dir)).await??;
        if files.were_whole().await {
            return Ok(files);
        }
    }
    bail!(WrongDesk(format!(
        "the files in {} keep changing. Try again once they are saved",
        dir.display()
    )))
}

async fn open(
    dir: PathBuf,
    stores: Stores,
    setup: Setup,
    suspects: Suspects,
) -> Result<RunningDesk> {
    let files = open_files(dir).await?;
    let ledger = stores.ledger(&files.current().desk).await?;
    let reviewed = Reviewed::of(files.current().desk, &ledger).await?;
    let running =
        spawn_blocking(move || RunningDesk::new(files, reviewed, ledger, setup, suspects))
            .await??;
    if running.desk().instagram.is_some() {
        running.set_linked(running.ledger.read(|tx| tx.linked_account()).await?);
    }
    Ok(running)
}
