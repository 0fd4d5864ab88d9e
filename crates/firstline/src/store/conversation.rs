//! What has been said and filed in a thread, for judging an owner's verdict.

use anyhow::Result;
use firstline_core::{
    Event, EventId, Language, Notice, OutboxId, Thread, ThreadId, Verdict,
    notice::handover::{MOST_MESSAGES, News},
    sending::SendState,
    thread::Status,
};
use jiff::Timestamp;
use std::ops::Range;

use super::Tx;

impl Tx<'_> {
    /// The last time that a person wrote to the sender, whether it has been decided or not.
    pub fn last_takeover(&mut self, thread: ThreadId) -> Result<Option<(EventId, Event)>> {
        let sql = "SELECT id, words FROM events WHERE desk = $1 AND thread = $2 AND takeover = 1 ORDER BY id DESC LIMIT 1";
        self.first(sql, &[&thread])
    }

    /// A thread that waits or has a draft, with the messages that are not answered yet.
    pub fn news_of_waiting(&mut self, language: Language, thread: Thread) -> Result<News> {
        let last = thread.latest.as_ref().map(|latest| latest.event);
        let first = match thread.status {
            Status::Waiting(wait) => last.min(Some(wait.from_event)),
            _ => last,
        };
        let sql = "SELECT e.words FROM events e JOIN decisions d ON d.desk = e.desk AND d.event = e.id
                   WHERE e.desk = $1 AND e.thread = $2 AND e.id >= $3 AND e.id <= $4 AND d.reason NOT IN ('remark', 'automatic')
                   ORDER BY e.id DESC LIMIT $5";
        let events: Vec<Event> =
            self.all(sql, &[&thread.id, &first, &last, &(MOST_MESSAGES as u64)])?;
        let messages = Vec::from_iter(events.iter().rev().filter_map(Event::message).cloned());
        let decision = first
            .map(|first| self.decision_on(first))
            .transpose()?
            .flatten();
        Ok(News::of_waiting(
            language,
            thread,
            &messages,
            decision.as_ref(),
        ))
    }

    /// Up to `most` threads that wait for a person: the urgent ones first, then the oldest.
    pub fn longest_waiting(&mut self, most: u32) -> Result<Vec<Thread>> {
        let sql = "SELECT words FROM threads WHERE desk = $1 AND status = 'waiting' ORDER BY urgent DESC, id LIMIT $2";
        self.all(sql, &[&most])
    }

    /// The first `most` verdicts that were given in `span`, and how many there are in all.
    pub fn verdicts_in(
        &mut self,
        span: &Range<Timestamp>,
        most: u32,
    ) -> Result<(Vec<(ThreadId, Verdict)>, u64)> {
        // Events have no index by time, but none from the span comes before a message that was decided earlier.
        let sql = "SELECT event FROM decisions WHERE desk = $1 AND at < $2 ORDER BY at DESC, event DESC LIMIT 1";
        let after: EventId = self.first(sql, &[&span.start])?.unwrap_or_default();
        let ids: Vec<(EventId, ThreadId)> = self.all(
            "SELECT id, thread FROM events WHERE desk = $1 AND id > $2 AND at >= $3 AND at < $4
             AND arrival IS NULL AND words LIKE '{\"verdict\"%' ORDER BY id",
            &[&after, &span.start, &span.end],
        )?;
        let mut verdicts = Vec::new();
        for (id, thread) in ids.iter().take(most as usize) {
            if let Event::Verdict(verdict) = self.event(*id)? {
                verdicts.push((*thread, verdict));
            }
        }
        Ok((verdicts, ids.len() as u64))
    }

    pub fn thread_of_event(&mut self, event: EventId) -> Result<ThreadId> {
        self.one(
            "SELECT thread FROM events WHERE desk = $1 AND id = $2",
            &[&event],
        )
    }

    /// The thread's last event by `at`, or 0.
    pub fn last_event_until(&mut self, thread: ThreadId, at: Timestamp) -> Result<EventId> {
        let sql = "SELECT id FROM events WHERE desk = $1 AND thread = $2 AND at <= $3 ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, &[&thread, &at])?.unwrap_or_default())
    }

    /// The thread's last notices and posts up to row `last` of the outbox, each with its cause.
    pub fn notices_until(
        &mut self,
        thread: ThreadId,
        last: OutboxId,
        most: u32,
    ) -> Result<Vec<(Option<EventId>, Notice)>> {
        let sql =
            "SELECT cause, words FROM outbox WHERE desk = $1 AND thread = $2 AND kind IN ('notice', 'post') AND id + 0 <= $3
                   AND due_at IS NULL ORDER BY id + 0 DESC LIMIT $4";
        self.all(sql, &[&thread, &last, &most])
    }

    /// The thread's rows for the tracker that are in `state`.
    pub fn tracker_rows(&mut self, thread: ThreadId, state: SendState) -> Result<Vec<OutboxId>> {
        let sql = "SELECT id FROM outbox WHERE desk = $1 AND thread = $2 AND kind = 'ticket' AND state = $3";
        self.all(sql, &[&thread, &state])
    }
}
