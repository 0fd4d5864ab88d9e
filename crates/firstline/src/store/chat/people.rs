//! Who is behind each chat thread.

use anyhow::Result;
use firstline_core::{Person, Thread, ThreadId, channel::Channel, message::UNNAMED_IN_CHAT};

use crate::store::{Tx, digest};

const SUBJECT: &str = "Instagram message";

impl Tx<'_> {
    pub fn known_chat(&mut self, person: &str) -> Result<Option<ThreadId>> {
        self.first(
            "SELECT thread FROM chat_people WHERE desk = $1 AND person = $2",
            &[&person],
        )
    }

    pub fn chat_with(&mut self, person: &str) -> Result<ThreadId> {
        if let Some(thread) = self.known_chat(person)? {
            return Ok(thread);
        }
        let unnamed = Person {
            address: format!("{UNNAMED_IN_CHAT}{person}").into(),
            name: None,
        };
        let id = self.start_thread(Channel::Instagram, &unnamed, SUBJECT)?;
        self.execute(
            "INSERT INTO chat_people (desk, person, thread) VALUES ($1, $2, $3)",
            &[&person, &id],
        )?;
        Ok(id)
    }

    /// The id at Meta of a thread's person, and whether their username is known.
    pub fn person_of(&mut self, thread: ThreadId) -> Result<Option<(String, bool)>> {
        let sql =
            "SELECT person, username IS NOT NULL FROM chat_people WHERE desk = $1 AND thread = $2";
        self.first(sql, &[&thread])
    }

    pub fn is_username_taken(&mut self, username: &str) -> Result<bool> {
        self.one(
            "SELECT COUNT(*) FROM chat_people WHERE desk = $1 AND username = $2",
            &[&digest(&[username])],
        )
    }

    /// Lets a chat's thread be found by the name that its person now has.
    pub fn index_username(&mut self, thread: &Thread) -> Result<()> {
        let (id, key) = (thread.id, digest(&[&thread.person.key()]));
        self.execute(
            "UPDATE chat_people SET username = $3 WHERE desk = $1 AND thread = $2",
            &[&id, &key],
        )?;
        self.execute(
            "UPDATE threads SET party = $3 WHERE desk = $1 AND id = $2",
            &[&id, &key],
        )
    }
}
