//! Groups of people who get the same words, and what the ledger knows about each of them.

use anyhow::Result;
use firstline_core::{
    Event, EventId, GroupId, Message, OutboxId, ThreadId,
    decide::Decision,
    effect::{Reply, Source},
    group::List,
    sending::SendState,
};
use jiff::Timestamp;

use super::{
    Tx,
    db::{Json, from_row},
};

#[derive(Debug, Clone)]
pub struct SavedList {
    pub id: GroupId,
    pub at: Timestamp,
    pub list: List,
}

from_row!(SavedList { id, at, list as Json });

impl SavedList {
    /// The same for all lists of one group.
    pub fn origin(&self) -> GroupId {
        self.list.origin.unwrap_or(self.id)
    }

    /// A list of the same group with the same words. If this one was sent, it starts empty, for latecomers.
    pub fn with_same_words(&self) -> List {
        let list = match self.list.sent {
            Some(_) => List::default(),
            None => self.list.clone(),
        };
        List {
            origin: Some(self.origin()),
            words: self.list.words.clone(),
            ..list
        }
    }
}

/// A message, and what was decided about it.
pub struct Said {
    pub thread: ThreadId,
    pub id: EventId,
    pub message: Message,
    pub decision: Decision,
}

struct SaidRow {
    thread: ThreadId,
    id: EventId,
    event: Event,
    decision: Decision,
}

from_row!(SaidRow {
    thread,
    id,
    event,
    decision
});

impl SaidRow {
    fn said(self) -> Option<Said> {
        let Event::Message(message) = self.event else {
            return None;
        };
        (!message.is_erased()).then_some(Said {
            thread: self.thread,
            id: self.id,
            message,
            decision: self.decision,
        })
    }
}

impl Tx<'_> {
    /// The newest `most` messages that were handed over in threads which still wait, oldest first.
    pub fn handed_over_and_waiting(&mut self, most: u32) -> Result<Vec<Said>> {
        let rows = self.all(
            "SELECT e.thread, e.id, e.words, d.words FROM threads t CROSS JOIN events e CROSS JOIN decisions d
             WHERE t.desk = $1 AND t.status = 'waiting' AND e.desk = $1 AND e.thread = t.id
             AND d.desk = $1 AND d.event = e.id AND d.action = 'handover' ORDER BY e.id + 0 DESC LIMIT $2",
            &[&most],
        )?;
        Ok(rows.into_iter().rev().filter_map(SaidRow::said).collect())
    }

    /// A thread's decided messages from `first` on, oldest first.
    pub fn said_from(&mut self, thread: ThreadId, first: EventId) -> Result<Vec<Said>> {
        let rows = self.all(
            "SELECT e.thread, e.id, e.words, d.words FROM events e CROSS JOIN decisions d
             WHERE e.desk = $1 AND e.thread = $2 AND e.id >= $3 AND d.desk = $1 AND d.event = e.id ORDER BY e.id",
            &[&thread, &first],
        )?;
        Ok(rows.into_iter().filter_map(SaidRow::said).collect())
    }

    pub fn last_event(&mut self) -> Result<EventId> {
        self.one(
            "SELECT COALESCE(MAX(id), 0) FROM events WHERE desk = $1",
            &[],
        )
    }

    /// The events after `as_of`, and the undecided ones, in every thread of the person whose `thread` is.
    pub fn news_of_person(&mut self, thread: ThreadId, as_of: EventId) -> Result<Vec<Event>> {
        self.all(
            "SELECT e.words FROM threads own CROSS JOIN threads t CROSS JOIN events e
             WHERE own.desk = $1 AND own.id = $2 AND t.desk = $1 AND t.party = own.party
             AND (t.id = $2 OR t.party <> '') AND e.desk = $1 AND e.thread = t.id AND (e.id > $3 OR e.pending = 1)",
            &[&thread, &as_of],
        )
    }

    /// The replies to that person which were queued after `since`, and have left or may.
    pub fn replies_to_person(&mut self, thread: ThreadId, since: Timestamp) -> Result<Vec<Reply>> {
        self.all(
            "SELECT o.words FROM threads own CROSS JOIN threads t CROSS JOIN outbox o
             WHERE own.desk = $1 AND own.id = $2 AND t.desk = $1 AND t.party = own.party
             AND (t.id = $2 OR t.party <> '') AND o.desk = $1 AND o.thread = t.id AND o.kind = 'reply'
             AND o.queued_at > $3 AND o.state IN ('sent', 'unsure', 'sending', 'queued')",
            &[&thread, &since],
        )
    }

    /// The thread and the message of the newest `most` replies that were made from `source`, and may have left.
    pub fn told_from(&mut self, source: &Source, most: u32) -> Result<Vec<(ThreadId, EventId)>> {
        let (Source::Entry { digest, .. }
        | Source::Passage { digest, .. }
        | Source::Translation { digest, .. }) = source;
        let replies: Vec<(ThreadId, Reply)> = self.all(
            "SELECT thread, words FROM outbox WHERE desk = $1 AND kind = 'reply' AND words LIKE $2
             AND state IN ('sent', 'unsure', 'sending') ORDER BY id DESC LIMIT $3",
            &[&format!("%\"digest\":\"{digest}\"%"), &most],
        )?;
        let told = replies.into_iter().map(|(id, reply)| (id, reply.to.event));
        Ok(told.collect())
    }

    /// Those of `threads` whose last reply is not known to have left.
    pub fn without_their_copy(&mut self, threads: &[ThreadId]) -> Result<Vec<ThreadId>> {
        let sql = "SELECT state FROM outbox WHERE desk = $1 AND thread = $2 AND kind = 'reply' ORDER BY id + 0 DESC LIMIT 1";
        let mut without = Vec::new();
        for thread in threads {
            without
                .extend((self.first(sql, &[thread])? != Some(SendState::Sent)).then_some(thread));
        }
        Ok(without)
    }

    pub fn add_group(&mut self, list: &List, notice: Option<OutboxId>) -> Result<GroupId> {
        let sql = "SELECT COALESCE(MAX(id), 0) + 1 FROM group_lists WHERE desk = $1";
        let (id, now) = (self.one(sql, &[])?, self.now);
        self.execute(
            "INSERT INTO group_lists VALUES ($1, $2, $3, $4, $5)",
            &[&id, &now, &notice, &Json(list)],
        )?;
        Ok(id)
    }

    pub fn save_group(&mut self, id: GroupId, list: &List) -> Result<()> {
        let now = self.now;
        self.execute(
            "UPDATE group_lists SET at = $3, words = $4 WHERE desk = $1 AND id = $2",
            &[&id, &now, &Json(list)],
        )
    }

    pub fn group(&mut self, id: GroupId) -> Result<Option<SavedList>> {
        let sql = "SELECT id, at, words FROM group_lists WHERE desk = $1 AND id = $2";
        self.first(sql, &[&id])
    }

    pub fn group_of_notice(&mut self, notice: OutboxId) -> Result<Option<SavedList>> {
        let sql = "SELECT id, at, words FROM group_lists WHERE desk = $1 AND notice = $2";
        self.first(sql, &[&notice])
    }

    /// Newest first.
    pub fn groups_since(&mut self, since: Timestamp) -> Result<Vec<SavedList>> {
        let sql = "SELECT id, at, words FROM group_lists WHERE desk = $1 AND at > $2 ORDER BY at DESC, id DESC";
        self.all(sql, &[&since])
    }
}
