//! From bytes in the ledger to events. A message that crashes its reader holds up no other.
//!
//! After one crash, every message that was being read is read again alone. After two, only its headers are
//! read, and it is handed over. If even that crashes twice, it is handed over with nothing read.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use anyhow::Result;
use firstline_core::{ArrivalId, SourceId, read, read::Mail};
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;

use super::{old_replies, threading::Threading};
use crate::{
    connect::mail::Folder,
    engine::{
        intake::originals::{self, CRASHED, NOTHING_READ},
        runtime::{Connections, CrashMarker, Panicked, RunningDesk},
    },
    store::{JobKind, Tx, UnreadArrival},
};

pub const BATCH_BYTES: u64 = 2 << 20;

struct Read {
    arrival: ArrivalId,
    /// `None` for a mail that the server cannot give, since those all have the same content.
    key: Option<String>,
    mail: Mail,
    kind: JobKind,
    answered: bool,
}

pub fn key(folder: Folder, hash: &str) -> String {
    format!(
        "{}:{hash}",
        if folder == Folder::Sent {
            "sent"
        } else {
            "mail"
        }
    )
}

/// Reads `unread` into events, and then whatever else of the source is unread.
pub async fn read_all(
    running: &RunningDesk,
    connections: &Arc<Connections>,
    folder: Folder,
    source: SourceId,
    unread: Vec<UnreadArrival>,
) -> Result<()> {
    let read = |batch, marker| read_batch(running, connections, folder, source, batch, marker);
    originals::read_all(running, source, unread, read).await
}

/// Reads one batch, and returns the next.
async fn read_batch(
    running: &RunningDesk,
    connections: &Arc<Connections>,
    folder: Folder,
    source: SourceId,
    originals: Vec<UnreadArrival>,
    marker: CrashMarker,
) -> Result<Vec<UnreadArrival>> {
    let (reader, connections) = (connections.clone(), connections.clone());
    let read = move || {
        originals
            .into_iter()
            .map(|original| read_one(&reader, folder, &original))
            .collect()
    };
    let mails: Vec<_> = spawn_blocking(move || marker.during(read)).await??;
    let file = move |tx: &mut Tx| {
        for Read {
            arrival,
            key,
            mail,
            kind,
            answered,
        } in mails
        {
            let keep = folder == Folder::Inbox && mail.message.unreadable.is_some();
            if tx.mark_read(arrival, key.as_deref(), keep)?
                && !(folder == Folder::Sent
                    && old_replies::is_outdated(tx, &connections, source, &mail)?)
            {
                let file = || {
                    Threading {
                        tx,
                        desk: &connections.desk,
                        arrival,
                        kind,
                        answered,
                    }
                    .file(folder, mail)
                };
                catch_unwind(AssertUnwindSafe(file)).or(Err(Panicked))??;
            }
        }
        tx.take_originals(source, BATCH_BYTES)
    };
    running.ledger.write(file).await
}

/// Files a mail of a rehearsal, which has been parsed and has its reports, as if it had just come to the inbox.
pub fn file_parsed(
    tx: &mut Tx,
    connections: &Connections,
    arrival: ArrivalId,
    mut mail: Mail,
) -> Result<()> {
    Threading {
        tx,
        desk: &connections.desk,
        arrival,
        kind: prepare(connections, Folder::Inbox, &mut mail),
        answered: false,
    }
    .file(Folder::Inbox, mail)
}

/// Makes a parsed mail ready to be filed, and returns the kind of job that is to understand it.
fn prepare(connections: &Connections, folder: Folder, mail: &mut Mail) -> JobKind {
    firstline_core::abridge::abridge(&mut mail.message, &connections.desk.rules);
    if folder == Folder::Inbox {
        connections.job_for(&mail.message)
    } else {
        JobKind::Understand
    }
}

fn read_one(connections: &Connections, folder: Folder, original: &UnreadArrival) -> Read {
    let UnreadArrival {
        arrival,
        received_at,
        size,
        answered,
        junk,
        crashes,
        ref raw,
    } = *original;
    let (us, limits) = (&connections.desk.us, &connections.desk.rules.limits);
    let (hash, mut mail) = match crashes {
        0 | 1 => (
            read::key(raw, limits),
            read::mail(raw, size, us, limits, received_at),
        ),
        _ => {
            let trusted = if crashes < NOTHING_READ {
                &raw[..]
            } else {
                &[]
            };
            (
                hex::encode(Sha256::digest(raw)),
                read::unread(trusted, &CRASHED.to_string(), us, limits, received_at),
            )
        }
    };
    mail.message.is_marked_as_spam = junk.unwrap_or(mail.message.is_marked_as_spam);
    let kind = || {
        if folder == Folder::Inbox && crashes < 2 {
            (connections.desk.rules.routing).read_mail(&mut mail, raw, limits);
        }
        prepare(connections, folder, &mut mail)
    };
    let kind = catch_unwind(AssertUnwindSafe(kind)).unwrap_or(JobKind::Understand);
    Read {
        arrival,
        key: (!raw.is_empty()).then(|| key(folder, &hash)),
        mail,
        kind,
        answered,
    }
}
