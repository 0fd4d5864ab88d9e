//! What every stage stands on: the desks that are running, their connections and alarms, and the scheduler.

pub mod absent;
pub mod alarm;
pub mod claim;
pub mod connections;
pub mod crash_marker;
pub mod desks;
pub mod file_identity;
pub mod job;
pub mod ledger;
pub mod loader;
pub mod mailer;
pub mod rotas;
pub mod running_desk;
pub mod scheduler;
pub mod services;
pub mod spool;
pub mod tidying;
mod translations;
mod upgrade;

use std::sync::Arc;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

pub use self::{
    alarm::{About, Alarm, AlarmMessage, Cause, Known},
    connections::{Connections, Instagram, SentSync},
    crash_marker::{CrashMarker, Panicked},
    desks::Desks,
    file_identity::FileRecord,
    job::{JobRun, RetryLater},
    ledger::Stores,
    rotas::OnCall,
    running_desk::RunningDesk,
    spool::{SpooledWebhooks, WebhookSpool},
};
use crate::{
    connect::providers::{Providers, Real},
    store::{Clock, CommitHook, Host},
};

/// What an engine takes from its surroundings.
#[derive(Clone)]
pub struct Setup {
    pub clock: Clock,
    pub commit_hook: Option<CommitHook>,
    /// Without one, the ledger works on threads of its own.
    pub host: Option<Host>,
    pub providers: Arc<dyn Providers>,
    /// Cancelling it ends a run, once the sends under way have their outcomes on record.
    pub stop: CancellationToken,
    /// Whether the process takes webhooks.
    pub listens: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            clock: Arc::new(Timestamp::now),
            commit_hook: None,
            host: None,
            providers: Arc::new(Real),
            stop: CancellationToken::new(),
            listens: false,
        }
    }
}
