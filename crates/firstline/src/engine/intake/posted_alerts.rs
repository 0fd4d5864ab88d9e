//! Alerts that a program posts: to the disk at once, and from there to events, in the order in which they came.
//!
//! Invariant: no two requests are copies of each other, since an alert may fire, recover and fire again in the same words.

use std::{
    collections::HashSet,
    panic::{AssertUnwindSafe, catch_unwind},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use firstline_core::{
    ArrivalId, Event, Message, Person, Rules, ThreadId,
    abridge::abridge,
    alert::webhook::{self, Webhook},
    channel::Channel,
    say,
};
use tokio::{task::spawn_blocking, time::timeout};

use super::{
    alerts::{self, Share},
    originals::{self, CRASHED},
};
use crate::{
    engine::runtime::{CrashMarker, Panicked, RunningDesk},
    store::{Arrival, Job, JobKind, POSTED_ALERTS, Subject, Tx, UnreadArrival},
};

/// A tool that hears of a failure tries again, so it need not wait longer.
const TIMEOUT: Duration = Duration::from_secs(3);
/// A batch is small, because the listener's writes wait behind the reader's.
const BATCH_BYTES: u64 = 256 << 10;

pub type Headers = Vec<(String, String)>;

/// Returns once the request is on disk. It is kept as a line that lists its headers, and then its body.
pub async fn admit(running: &RunningDesk, headers: &Headers, body: &[u8]) -> Result<()> {
    let raw = [&serde_json::to_vec(headers)?, &b"\n"[..], body].concat();
    let write = move |tx: &mut Tx| {
        let arrival = Arrival {
            place: String::new(),
            received_at: tx.now,
            size: raw.len() as u64,
            answered: false,
            junk: None,
            raw,
        };
        tx.add_arrival(POSTED_ALERTS, &arrival)?;
        tx.schedule(JobKind::AlertRead, Subject::DESK, tx.now)
    };
    let written = timeout(TIMEOUT, running.ledger.write_first(write)).await;
    let written = written.unwrap_or_else(|_| Err(anyhow!("the ledger is locked or very slow")));
    running.note_webhook_write(&written);
    written
}

/// Reads all the requests that have come.
pub async fn read(running: &RunningDesk, job: Job) -> Result<()> {
    let take = |tx: &mut Tx| tx.take_originals(POSTED_ALERTS, BATCH_BYTES);
    let first = running.ledger.write_first(take).await?;
    let read = |batch, marker| read_batch(running, batch, marker);
    originals::read_all(running, POSTED_ALERTS, first, read).await?;
    running.ledger.write_first(move |tx| tx.finish(job)).await
}

/// Reads one batch, and returns the next.
async fn read_batch(
    running: &RunningDesk,
    batch: Vec<UnreadArrival>,
    marker: CrashMarker,
) -> Result<Vec<UnreadArrival>> {
    let desk = running.desk();
    let reader = desk.clone();
    let read = move || Vec::from_iter(batch.iter().map(|it| Request::read(&reader.rules, it)));
    let requests = spawn_blocking(move || marker.during(read)).await??;
    let file = move |tx: &mut Tx| {
        let mut open = HashSet::new();
        for request in requests {
            if tx.mark_read(request.arrival, None, request.webhook.is_none())? {
                let file = || request.file(tx, &desk.rules, &mut open);
                catch_unwind(AssertUnwindSafe(file)).or(Err(Panicked))??;
            }
        }
        tx.take_originals(POSTED_ALERTS, BATCH_BYTES)
    };
    // If reading gave way to the listener, a new alert would wait behind all of a flood.
    running.ledger.write_first(file).await
}

struct Request {
    arrival: ArrivalId,
    message: Message,
    /// `None` if it cannot be read. Its bytes are then kept, and a person is told.
    webhook: Option<Webhook>,
}

impl Request {
    fn read(rules: &Rules, original: &UnreadArrival) -> Self {
        let (arrival, at) = (original.arrival, original.received_at);
        let parsed = match original.crashes {
            0 | 1 => parse(&original.raw),
            _ => Err(anyhow!(CRASHED)),
        };
        let message = match &parsed {
            Ok((headers, webhook)) => webhook.message(&rules.routing, headers, at),
            Err(why) => Message {
                channel: Channel::Webhook,
                from: Person {
                    address: "Webhook".into(),
                    name: None,
                },
                subject: say!(rules.language, "incident-unreadable-webhook"),
                unreadable: Some(why.to_string()),
                at,
                ..Message::default()
            },
        };
        Self {
            arrival,
            message,
            webhook: parsed.ok().map(|(_, webhook)| webhook),
        }
    }

    fn file(self, tx: &mut Tx, rules: &Rules, open: &mut HashSet<ThreadId>) -> Result<()> {
        let (arrival, mut message) = (self.arrival, self.message);
        let Some(webhook) = self.webhook else {
            let thread = tx.start_thread(message.channel, &message.from, &message.subject)?;
            return append(tx, thread, message, arrival);
        };
        let shares = alerts::share_out(tx, rules, &message, None, open)?;
        (message.reports, message.text) = Default::default();
        for Share { thread, reports } in shares {
            // Each incident is told of its own alerts alone.
            let (subject, text) = webhook.words_about(reports.iter().map(|it| &it.alert));
            let mut share = Message {
                subject,
                text,
                reports,
                ..message.clone()
            };
            abridge(&mut share, rules);
            append(tx, thread, share, arrival)?;
        }
        Ok(())
    }
}

fn parse(raw: &[u8]) -> Result<(Headers, Webhook)> {
    let end = raw.iter().position(|byte| *byte == b'\n');
    let (headers, body) = raw.split_at(end.context("it has no body")?);
    Ok((serde_json::from_slice(headers)?, webhook::read(&body[1..])?))
}

fn append(tx: &mut Tx, thread: ThreadId, message: Message, arrival: ArrivalId) -> Result<()> {
    tx.append(thread, &Event::Message(message), Some(arrival))?;
    // That job passes on the few that need the language model.
    tx.schedule(JobKind::Understand, thread, tx.now)
}
