//! The ledger. All SQL is here, written once for SQLite and PostgreSQL.

mod agenda;
mod alarms;
mod alerts;
mod arrivals;
mod asked_translations;
pub mod chat;
mod clock;
mod conversation;
mod copy;
mod db;
mod desks;
mod digests;
mod direct;
mod drafts;
mod erase;
pub mod figures;
mod fleet;
pub mod gaps;
pub mod groups;
mod held;
mod incidents;
mod jobs;
mod links;
mod marks;
mod noise;
mod outbox;
mod passes;
mod pool;
mod queue;
mod rehearsal;
mod spending;
mod threads;
mod translations;
mod trust;
pub mod views;
mod waiting;
mod watchdog;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicI64, Ordering},
    },
};

use anyhow::{Context, Result, ensure};
use firstline_core::{Person, digest::digest};
use jiff::Timestamp;

pub use self::{
    agenda::Agenda,
    alarms::AlarmState,
    arrivals::{Arrival, POSTED_ALERTS, Source, UnreadArrival},
    asked_translations::{AskedTranslation, Progress},
    copy::{DeskSize, PendingEvent},
    db::Damaged,
    desks::{DeskRow, Gone, Memo, OWN, RESTORED},
    digests::{DigestKind, Part},
    direct::{Direct, set_aside},
    drafts::{DraftState, FiledDraft},
    erase::{Traces, WORD_COLUMNS, Who},
    fleet::LinkedAccount,
    jobs::{Job, JobKind, Lease, Subject},
    links::{BROWSER_LIFETIME, DeadLink, IncidentAccess, Link, Proof, Purpose},
    marks::MarkedMail,
    outbox::{OutboxItem, OutboxKind, OwnMail},
    passes::NoticeAccess,
    pool::{CommitHook, Host, Runner},
    rehearsal::Learned,
    trust::MOST_OUTCOMES,
    waiting::DatedEvent,
    watchdog::JobCount,
};
use self::{
    db::{Access, Bind, Connection, FromRow, WorkerId},
    pool::Pool,
    queue::Priority,
};
use crate::desk::{StoreAddress, list_file::ListFault};

/// The only source of the time, so that tests can move it.
pub type Clock = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// A desk's number in its store.
pub type DeskId = i64;

/// Tells one opening of a store from any other.
pub type StoreId = WorkerId;

/// A database, which several desks may share.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    pool: Pool,
    /// The store's name in errors. It is never the URL, which may hold a password.
    name: String,
    /// Which file was opened, if it is one.
    file: Option<u64>,
    worker: WorkerId,
    clock: Clock,
    /// Microseconds by which the database's clock leads ours. All machines go by it.
    clock_ahead: AtomicI64,
    agenda: Agenda,
}

impl Store {
    pub async fn open(
        address: &StoreAddress,
        clock: Clock,
        hook: Option<CommitHook>,
        host: Option<Host>,
    ) -> Result<Self> {
        let name = name_of(address);
        let worker = (getrandom::u64()? >> 1).cast_signed();
        let pool = Pool::start(address, worker, hook, host).with_context(|| failed(&name))?;
        let ready = |connection: &mut dyn Connection| {
            db::migrate(connection)?;
            Ok(connection.clock_ahead().into())
        };
        let clock_ahead = pool
            .transact(db::WHOLE_STORE, Priority::Routine, ready)
            .await
            .with_context(|| failed(&name))?;
        let file = if let StoreAddress::Sqlite(path) = address {
            file_number(path)
        } else {
            None
        };
        Ok(Self(Arc::new(Shared {
            pool,
            name,
            file,
            worker,
            clock,
            clock_ahead,
            agenda: Agenda::default(),
        })))
    }

    /// The part that belongs to the desk called `key`, made if it is new.
    pub async fn ledger(&self, key: &str) -> Result<Ledger> {
        let key = key.to_owned();
        let DeskRow { id, handle, .. } = self
            .transact(Priority::Routine, 0, db::WHOLE_STORE, move |tx| {
                tx.register(&key)
            })
            .await?;
        Ok(Ledger {
            store: self.clone(),
            desk: id,
            handle: handle.into(),
            was_found_gone: Arc::default(),
        })
    }

    pub fn id(&self) -> StoreId {
        self.0.worker
    }

    /// Whether the file was moved, replaced or deleted, so that what is written now might never be read.
    pub fn is_gone(&self) -> bool {
        self.0
            .file
            .is_some_and(|opened| file_number(self.0.name.as_ref()) != Some(opened))
    }

    pub fn now(&self) -> Timestamp {
        // The ledger keeps microseconds, and a time must compare equal to its stored self.
        let now = (self.0.clock)();
        Timestamp::from_microsecond(
            now.as_microsecond() + self.0.clock_ahead.load(Ordering::Relaxed),
        )
        .unwrap_or(now)
    }

    pub fn agenda(&self) -> &Agenda {
        &self.0.agenda
    }

    async fn transact<T: Send + 'static>(
        &self,
        priority: Priority,
        desk: DeskId,
        access: Access,
        work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let store = self.clone();
        let run = move |connection: &mut dyn Connection| {
            let mut tx = Tx {
                connection,
                desk,
                // The clock may have been set back while the transaction waited for its turn.
                now: store.now(),
                worker: store.0.worker,
                scheduled: Vec::new(),
            };
            Ok((work(&mut tx)?, tx.scheduled))
        };
        let (result, scheduled) = self
            .0
            .pool
            .transact(access, priority, run)
            .await
            .inspect_err(|_| self.agenda().mark_stale())
            .map_err(|error| match error.is::<ListFault>() {
                true => error,
                false => error.context(failed(&self.0.name)),
            })?;
        self.agenda()
            .note(scheduled.into_iter().map(|(kind, at)| (desk, kind, at)));
        Ok(result)
    }
}

fn name_of(address: &StoreAddress) -> String {
    match address {
        StoreAddress::Sqlite(path) => path.display().to_string(),
        StoreAddress::Postgres(_) => "PostgreSQL".into(),
        StoreAddress::Temporary => "a temporary file".into(),
    }
}

/// The key under which a person's threads and replies are filed.
fn party_key(person: &Person) -> String {
    digest(&[&person.address.account()])
}

fn failed(name: &str) -> String {
    format!("cannot use the ledger in {name}")
}

/// The number that identifies a file. Elsewhere than on Unix, an open file cannot be replaced.
fn file_number(path: &Path) -> Option<u64> {
    #[cfg(unix)]
    return path
        .metadata()
        .ok()
        .map(|file| std::os::unix::fs::MetadataExt::ino(&file));
    #[cfg(not(unix))]
    path.exists().then_some(0)
}

/// One desk's part of a store.
#[derive(Clone)]
pub struct Ledger {
    pub store: Store,
    pub desk: DeskId,
    /// Names the desk in links. It says nothing about the desk, and never changes.
    pub handle: Arc<str>,
    was_found_gone: Arc<AtomicBool>,
}

impl Ledger {
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.store
            .transact(Priority::Routine, self.desk, Access::Read, work)
            .await
    }

    /// Runs a write. Writers of one desk take turns, in every process, so `work` may read, decide and write.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.store
            .transact(
                Priority::Routine,
                self.desk,
                Access::Write { desk: self.desk },
                self.unless_gone(work),
            )
            .await
    }

    /// A short write that a caller over the network waits for. It goes before all other work.
    pub async fn write_first<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tx) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let done = self
            .store
            .transact(
                Priority::First,
                self.desk,
                Access::Write { desk: self.desk },
                self.unless_gone(work),
            )
            .await?;
        ensure!(
            !self.store.is_gone(),
            "{}: the file was moved or deleted",
            failed(&self.store.0.name)
        );
        Ok(done)
    }

    /// Whether the desk has been moved or restored, or its file is gone, so that it must be opened afresh.
    pub fn is_gone(&self) -> bool {
        self.was_found_gone.load(Ordering::Relaxed) || self.store.is_gone()
    }

    fn unless_gone<T, Work: FnOnce(&mut Tx) -> Result<T>>(
        &self,
        work: Work,
    ) -> impl FnOnce(&mut Tx) -> Result<T> + use<T, Work> {
        let was_found_gone = self.was_found_gone.clone();
        move |tx| {
            let Some(gone) = tx.gone()? else {
                return work(tx);
            };
            was_found_gone.store(true, Ordering::Relaxed);
            Err(gone.into())
        }
    }
}

/// A transaction on one desk. In its queries `$1` is always that desk.
pub struct Tx<'a> {
    connection: &'a mut dyn Connection,
    desk: DeskId,
    pub now: Timestamp,
    worker: WorkerId,
    scheduled: Vec<(JobKind, Timestamp)>,
}

impl Tx<'_> {
    /// Runs a query that is not given the desk as `$1`.
    fn query<T: FromRow>(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<Vec<T>> {
        let values = params
            .iter()
            .map(|param| param.value())
            .collect::<Result<Vec<_>>>()?;
        self.connection
            .query(sql, &values)?
            .into_iter()
            .map(T::from_row)
            .collect()
    }

    fn all<T: FromRow>(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<Vec<T>> {
        let desk = self.desk;
        self.query(sql, &[&[&desk as &dyn Bind], params].concat())
    }

    fn first<T: FromRow>(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<Option<T>> {
        Ok(self.all(sql, params)?.into_iter().next())
    }

    fn one<T: FromRow>(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<T> {
        self.first(sql, params)?
            .with_context(|| format!("a row is missing for: {sql}"))
    }

    fn execute(&mut self, sql: &'static str, params: &[&dyn Bind]) -> Result<()> {
        self.all::<i64>(sql, params).map(drop)
    }

    fn execute_each(&mut self, statements: &[&'static str], params: &[&dyn Bind]) -> Result<()> {
        for sql in statements {
            self.execute(sql, params)?;
        }
        Ok(())
    }
}
