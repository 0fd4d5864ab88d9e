//! The engine, which works desks. A message passes through `intake`, `understand`, `apply` and `outbox`.
//!
//! Each step is a job in the ledger, and `jobs.rs` lists them all. ARCHITECTURE.md follows a message through them.

pub mod apply;
pub mod asked_translations;
pub mod intake;
mod jobs;
pub mod outbox;
pub mod rehearsal;
pub mod runtime;
pub mod translations;
pub mod understand;
pub mod upkeep;

use std::{
    collections::{BTreeMap, HashMap},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};

use anyhow::{Error, Result};
use firstline_core::{ThreadId, decide::Action};
use futures_util::future::{join_all, try_join_all};
use tokio::{
    sync::{Mutex, mpsc},
    task::{JoinHandle, JoinSet},
};
use tokio_util::sync::CancellationToken;

pub use self::{
    apply::give_verdict,
    runtime::{Desks, RunningDesk, Setup, ledger::open_ledger},
};
use self::{
    runtime::{job::Mode, loader::DeskLoader, scheduler::Scheduler},
    upkeep::clock::ClockWatch,
};
use crate::{
    desk,
    engine::{
        intake::chat::webhook,
        runtime::desks,
        upkeep::{docs, ping},
    },
    store::Clock,
};

/// How soon a desk that was added is noticed, and how long the rest wait for one that is slow to open.
const TICK: Duration = Duration::from_secs(1);

/// What a run did.
#[derive(Debug, Default)]
pub struct Summary {
    pub decided: BTreeMap<Action, u64>,
    /// Why work is left over. It is kept, and tried again.
    pub problems: Vec<String>,
}

/// The desks of one process, ready to be worked.
pub struct Engine {
    desks: Desks,
    loader: Mutex<DeskLoader>,
    clock: Clock,
    stop: CancellationToken,
}

impl Engine {
    /// Fails unless every desk opens.
    pub async fn open(dirs: &[PathBuf], setup: Setup) -> Result<Self> {
        let mut engine = Self::start(desk::find(dirs)?, setup, Duration::MAX).await?;
        engine
            .take_left_out()
            .into_iter()
            .next()
            .map_or(Ok(engine), Err)
    }

    /// Works the desks in `paths` that open, now or later. Only a lone desk must open at once.
    pub async fn follow(paths: &[PathBuf], setup: Setup) -> Result<Self> {
        match desk::places(paths)?.as_slice() {
            [lone] if desk::is_desk(lone) => Self::open(paths, setup).await,
            places => Self::start(places.into(), setup, TICK).await,
        }
    }

    async fn start(paths: Vec<PathBuf>, setup: Setup, time_limit: Duration) -> Result<Self> {
        let (clock, stop) = (setup.clock.clone(), setup.stop.clone());
        let mut loader = DeskLoader::new(paths, setup)?;
        loader.look().await?;
        loader.gather(time_limit).await;
        loader.require_app_secret()?;
        Ok(Self {
            desks: loader.desks.clone(),
            loader: loader.into(),
            clock,
            stop,
        })
    }

    pub fn desks(&self) -> Desks {
        self.desks.clone()
    }

    /// Why each desk that is not running would not open.
    pub fn take_left_out(&mut self) -> Vec<Error> {
        self.loader.get_mut().absent.take_errors()
    }

    /// Looks for new messages, and works until nothing more is due.
    pub async fn once(&self) -> Result<Summary> {
        let summary = self.until_idle(Mode::Once).await?;
        self.stop.run_until_cancelled(ping::ping(&self.desks)).await;
        Ok(summary)
    }

    /// Carries out what is due in one thread, as after a verdict.
    pub async fn finish_thread(&self, thread: ThreadId) -> Result<Summary> {
        self.until_idle(Mode::Thread(thread)).await
    }

    async fn until_idle(&self, mode: Mode) -> Result<Summary> {
        let (mut loader, mut running_desks, mut ends) =
            (self.loader.lock().await, self.desks.all(), Vec::new());
        loop {
            if mode == Mode::Once {
                // What cannot be taken in stays in the spool, and the run reports the ledger.
                join_all(
                    self.desks
                        .spool()
                        .claimed(&self.desks)
                        .into_iter()
                        .map(webhook::take_in),
                )
                .await;
            }
            let runs =
                desks::by_store(running_desks).map(|of_store| self.work_store(of_store, mode));
            ends.extend(join_all(runs).await);
            running_desks = self
                .stop
                .run_until_cancelled(loader.gather(Duration::MAX))
                .await
                .unwrap_or_default();
            if running_desks.is_empty() {
                return Ok(self.summary(ends.into_iter().collect::<Result<Vec<_>>>()?.concat()));
            }
        }
    }

    /// Works the desks of one store until nothing is due. Returns why work is left over.
    async fn work_store(
        &self,
        running_desks: Vec<Arc<RunningDesk>>,
        mode: Mode,
    ) -> Result<Vec<String>> {
        let in_full = if mode == Mode::Once {
            &running_desks[..]
        } else {
            &[]
        };
        try_join_all(in_full.iter().map(|running| jobs::begin(running))).await?;
        try_join_all(
            in_full
                .iter()
                .map(|running| upkeep::exam::update_alarm(running)),
        )
        .await?;
        let work = || {
            self.scheduler(&running_desks[0], mode)
                .until_idle(running_desks.clone())
        };
        let mut problems = work().await;
        let hurried = try_join_all(
            in_full
                .iter()
                .map(|running| upkeep::digests::hurry(running)),
        );
        if problems.is_ok() && hurried.await?.contains(&true) {
            problems = work().await;
        }
        // The exam and the docs come last, so that no customer waits for them.
        let exams = in_full
            .iter()
            .map(|running| upkeep::exam::take_if_due(running));
        let alarms = self.stop.run_until_cancelled(join_all(exams)).await;
        // Left for the next run, the alarm might be out of date when it arrives.
        if alarms.is_some_and(|raised| raised.contains(&true)) {
            problems = work().await;
        }
        self.stop
            .run_until_cancelled(join_all(
                in_full.iter().map(|running| docs::refresh(running)),
            ))
            .await;
        problems
    }

    fn scheduler(&self, running: &RunningDesk, mode: Mode) -> Scheduler {
        Scheduler::new(
            running.ledger.store.clone(),
            jobs::table,
            mode,
            self.stop.clone(),
        )
    }

    /// Works until stopped, with a scheduler for each store.
    pub async fn forever(&self) -> Result<Summary> {
        let (mut loader, mut joining) = (self.loader.lock().await, self.desks.all());
        let (mut schedulers, mut queues) = (JoinSet::new(), HashMap::new());
        let mut taking_in = HashMap::<_, JoinHandle<_>>::new();
        // The pinger ends when this set is dropped.
        let mut pinger = JoinSet::new();
        pinger.spawn(ping::keep_pinging(self.desks()));
        let mut clock = ClockWatch::new(self.clock.clone());
        while !self.stop.is_cancelled() {
            for running in joining {
                let queue = queues.entry(running.ledger.store.id()).or_insert_with(|| {
                    let (queue, desks) = mpsc::unbounded_channel();
                    schedulers.spawn(
                        self.scheduler(&running, Mode::Forever)
                            .forever(desks, jobs::background),
                    );
                    queue
                });
                queue.send(running).ok();
            }
            self.stop
                .run_until_cancelled(tokio::time::sleep(TICK))
                .await;
            self.stop
                .run_until_cancelled(clock.check(&self.desks))
                .await;
            if loader.should_look() {
                loader.look().await?;
                loader.do_chores().await;
                taking_in.retain(|_, task| !task.is_finished());
                for spooled in self.desks.spool().claimed(&self.desks) {
                    taking_in
                        .entry(spooled.dir.clone())
                        .or_insert_with(|| tokio::spawn(webhook::take_in(spooled)));
                }
                let open = loader.stores.ids();
                queues.retain(|store, _| open.contains(store));
            }
            joining = loader.gather(TICK / 10).await;
            joining
                .iter()
                .for_each(|running| tracing::info!("{}: started", running.desk().rules.name));
            while schedulers.try_join_next().transpose()?.is_some() {}
        }
        Ok(self.summary(schedulers.join_all().await.concat()))
    }

    fn summary(&self, problems: Vec<String>) -> Summary {
        let mut summary = Summary {
            problems,
            ..Summary::default()
        };
        for (action, count) in self
            .desks
            .all()
            .iter()
            .flat_map(|running| running.take_tally())
        {
            *summary.decided.entry(action).or_default() += count;
        }
        summary
    }
}
