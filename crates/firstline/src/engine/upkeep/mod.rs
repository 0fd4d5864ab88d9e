//! Work that no message asks for: watching the desk's own health, reminders and summaries, and care of its data.

pub mod add_translations;
pub mod backup;
pub mod clock;
pub mod digests;
pub mod docs;
pub mod erase;
pub mod exam;
pub mod health;
pub mod health_check;
pub mod ledger_watch;
pub mod metrics;
pub mod offer_entry;
pub mod ping;
mod reminders;
pub mod retirement;
pub mod rotas;
pub mod silences;
pub mod summaries;
pub mod ticket_watch;
pub mod tune;
