//! Threads, the events that change them, and what was decided.

use anyhow::{Context, Result};
use firstline_core::{
    ArrivalId, Event, EventId, Person, Thread, ThreadId, channel::Channel, clock::SLIGHT,
    decide::Decision, thread::Status,
};
use jiff::{SignedDuration, Timestamp};

use super::{JobKind, Tx, digest, party_key};

impl Tx<'_> {
    pub fn start_thread(
        &mut self,
        channel: Channel,
        person: &Person,
        subject: &str,
    ) -> Result<ThreadId> {
        let now = self.now;
        let id = self.one(
            "SELECT COALESCE(MAX(id), 0) + 1 FROM threads WHERE desk = $1",
            &[],
        )?;
        let thread = Thread {
            id,
            channel,
            person: person.clone(),
            subject: subject.into(),
            ..Thread::default()
        };
        self.execute(
            "INSERT INTO threads (desk, id, party, status, words, started_at) VALUES ($1, $2, $3, $4, $5, $6)",
            &[&id, &party_key(person), &thread.status.name(), &thread, &now],
        )?;
        Ok(id)
    }

    /// The newest thread with `person`, if `most` have started in the last 24 hours.
    pub fn newest_of_many_threads(
        &mut self,
        person: &Person,
        most: u32,
    ) -> Result<Option<ThreadId>> {
        let (since, until) = (self.now - SignedDuration::from_hours(24), self.now + SLIGHT);
        let (count, newest): (u32, Option<ThreadId>) = self.one(
            "SELECT COUNT(*), MAX(id + 0) FROM threads WHERE desk = $1 AND party = $2
             AND started_at > $3 AND started_at <= $4",
            &[&party_key(person), &since, &until],
        )?;
        Ok(newest.filter(|_| count >= most))
    }

    pub fn thread(&mut self, id: ThreadId) -> Result<Option<Thread>> {
        let found = self.first(
            "SELECT words FROM threads WHERE desk = $1 AND id = $2",
            &[&id],
        )?;
        Ok(found.map(|mut thread: Thread| {
            thread.correct_times(self.now);
            thread
        }))
    }

    pub fn newest_threads(&mut self, most: u32) -> Result<Vec<Thread>> {
        self.all(
            "SELECT words FROM threads WHERE desk = $1 ORDER BY id DESC LIMIT $2",
            &[&most],
        )
    }

    /// A thread that the caller knows to exist.
    pub fn known_thread(&mut self, id: ThreadId) -> Result<Thread> {
        self.thread(id)?
            .with_context(|| format!("there is no thread {id}; `firstline log` lists them"))
    }

    /// The thread that `person` means by `name`, if there is one.
    pub fn thread_named(&mut self, person: &Person, name: &str) -> Result<Option<Thread>> {
        match self.linked_thread(person, name)? {
            Some(id) => self.thread(id),
            None => Ok(None),
        }
    }

    pub fn save_thread(&mut self, thread: &Thread) -> Result<()> {
        let urgent = thread.status.is_urgent();
        let draft_at = thread.draft.as_ref().map(|draft| draft.at);
        let waiting_since = match thread.status {
            Status::Waiting(wait) => Some(wait.since),
            _ => None,
        };
        self.execute(
            "UPDATE threads SET status = $3, urgent = $4, draft_at = $5, words = $6, set_aside_at = $7,
             waiting_since = $8 WHERE desk = $1 AND id = $2",
            &[&thread.id, &thread.status.name(), &urgent, &draft_at, thread, &thread.set_aside.map(|it| it.at), &waiting_since],
        )
    }

    /// From now on, `person` citing `name` means this thread.
    pub fn link(&mut self, person: &Person, name: &str, thread: ThreadId) -> Result<()> {
        self.execute(
            "INSERT INTO citations VALUES ($1, $2, $3) ON CONFLICT (desk, key) DO UPDATE SET thread = excluded.thread",
            &[&digest(&[&person.key(), name]), &thread],
        )
    }

    pub fn linked_thread(&mut self, person: &Person, name: &str) -> Result<Option<ThreadId>> {
        self.first(
            "SELECT thread FROM citations WHERE desk = $1 AND key = $2",
            &[&digest(&[&person.key(), name])],
        )
    }

    pub fn append(
        &mut self,
        thread: ThreadId,
        event: &Event,
        arrival: Option<ArrivalId>,
    ) -> Result<EventId> {
        let now = self.now;
        let id = self.one(
            "SELECT COALESCE(MAX(id), 0) + 1 FROM events WHERE desk = $1",
            &[],
        )?;
        self.execute(
            "INSERT INTO events (desk, id, thread, at, arrival, takeover, pending, words)
             VALUES ($1, $2, $3, $4, $5, $6, 1, $7)",
            &[&id, &thread, &now, &arrival, &event.is_takeover(), event],
        )?;
        Ok(id)
    }

    /// Appends an event, and leaves it to a job to apply.
    pub fn append_for_later(&mut self, thread: ThreadId, event: &Event) -> Result<EventId> {
        self.schedule(JobKind::Understand, thread, self.now)?;
        self.append(thread, event, None)
    }

    pub fn event(&mut self, id: EventId) -> Result<Event> {
        self.one(
            "SELECT words FROM events WHERE desk = $1 AND id = $2",
            &[&id],
        )
    }

    pub fn next_pending(&mut self, thread: ThreadId) -> Result<Option<(EventId, Event)>> {
        let sql = "SELECT id, words FROM events WHERE desk = $1 AND thread = $2 AND pending = 1 ORDER BY id LIMIT 1";
        self.first(sql, &[&thread])
    }

    pub fn has_pending(&mut self, thread: ThreadId) -> Result<bool> {
        let sql =
            "SELECT EXISTS (SELECT 1 FROM events WHERE desk = $1 AND thread = $2 AND pending = 1)";
        self.one(sql, &[&thread])
    }

    /// The thread's undecided events that came after `event`, oldest first.
    pub fn pending_after(
        &mut self,
        thread: ThreadId,
        event: EventId,
    ) -> Result<Vec<(EventId, Event)>> {
        let sql = "SELECT id, words FROM events WHERE desk = $1 AND thread = $2 AND pending = 1 AND id > $3 ORDER BY id";
        self.all(sql, &[&thread, &event])
    }

    pub fn set_pending(&mut self, event: EventId, pending: bool) -> Result<()> {
        self.execute(
            "UPDATE events SET pending = $3 WHERE desk = $1 AND id = $2",
            &[&event, &pending],
        )
    }

    /// The last `most` events of a thread before `event`, oldest first.
    pub fn events_before(
        &mut self,
        thread: ThreadId,
        event: EventId,
        most: u32,
    ) -> Result<Vec<(EventId, Event)>> {
        let sql = "SELECT id, words FROM events WHERE desk = $1 AND thread = $2 AND id < $3 ORDER BY id DESC LIMIT $4";
        Ok(self
            .all(sql, &[&thread, &event, &most])?
            .into_iter()
            .rev()
            .collect())
    }

    /// Records a decision. Its cost includes that of the chat bursts which were taken back and joined it.
    pub fn record_decision(
        &mut self,
        thread: ThreadId,
        event: EventId,
        arrived_at: Timestamp,
        decision: &Decision,
    ) -> Result<()> {
        let now = self.now;
        self.execute(
            "INSERT INTO decisions (desk, event, at, action, reason, step, urgent, confidence, words, thread, arrived_at, dollars)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11,
                (SELECT CASE WHEN COUNT(*) = COUNT(dollars) THEN COALESCE(SUM(dollars), 0.0) END
                 FROM model_calls WHERE desk = $1 AND event IN
                    (SELECT id FROM events WHERE desk = $1 AND thread = $10 AND id <= $2 AND id > COALESCE(
                        (SELECT e.id FROM events e WHERE e.desk = $1 AND e.thread = $10 AND e.id < $2
                         AND EXISTS (SELECT 1 FROM decisions d WHERE d.desk = $1 AND d.event = e.id)
                         ORDER BY e.id DESC LIMIT 1), 0))))",
            &[
                &event,
                &now,
                &decision.action,
                &decision.reason,
                &decision.by,
                &decision.urgent,
                &decision.confidence,
                decision,
                &thread,
                &arrived_at,
            ],
        )
    }

    /// Takes back a decision whose reply never left, so that the message is decided again.
    pub fn reopen(&mut self, event: EventId) -> Result<()> {
        self.execute(
            "DELETE FROM decisions WHERE desk = $1 AND event = $2",
            &[&event],
        )?;
        self.set_pending(event, true)
    }
}
