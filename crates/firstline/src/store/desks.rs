//! The desks of a store, and the mark that keeps a process from writing to one that has left.

use anyhow::{Context, Result, bail};
use firstline_core::answers::Fence;
use firstline_core::wrong_replies::WrongReplies;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    DeskId, Tx,
    db::{Json, from_row},
};
use crate::private;

/// The key of a desk whose ledger lies in its own folder.
pub const OWN: &str = "own";

/// Something that a desk remembers about itself, as the cursor of a source that is no folder.
/// Folders are numbered from 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Memo {
    Fences = 0,
    Whereabouts = -1,
    WrongReplies = -2,
    PrintedDrafts = -3,
    TranslationApprovals = -4,
    TranslationsToAdd = -5,
    AskedTranslations = -8,
    Pace = -9,
}

/// Why a desk is paused whose rows come from a backup.
pub const RESTORED: &str = "it was restored from a backup, and knows nothing of what was sent since. \
    Run it once, and read `firstline status`";

/// Why a desk's number takes no more writes. Its row stays, so the number is never used again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Gone {
    #[error(
        "this desk is being moved to PostgreSQL. If that was interrupted, run `firstline move` again"
    )]
    Moving,
    #[error(
        "this desk has moved to PostgreSQL. Set `store` in its desk.toml to that database's URL"
    )]
    Moved,
    #[error("this desk's rows were replaced by those of a backup")]
    Replaced,
}

#[derive(Debug, Clone)]
pub struct DeskRow {
    pub id: DeskId,
    pub handle: String,
    pub gone: Option<Gone>,
}

from_row!(DeskRow { id, handle, gone });

impl Tx<'_> {
    pub(super) fn desk_called(&mut self, key: &str) -> Result<Option<DeskRow>> {
        Ok(self
            .query("SELECT id, handle, gone FROM desks WHERE key = $1", &[&key])?
            .pop())
    }

    /// The desk called `key`, made if it is new.
    pub(super) fn register(&mut self, key: &str) -> Result<DeskRow> {
        match self.desk_called(key)? {
            Some(DeskRow {
                gone: Some(gone), ..
            }) => bail!(gone),
            Some(known) => return Ok(known),
            None => {}
        }
        // The file may be a backup, copied over the ledger. In a desk's own folder, it is that desk's.
        // Any other desk has lost its rows to it, and starts as warily.
        let sql = "SELECT paused FROM desks WHERE id = 1 AND paused = $1";
        let paused: Option<String> = self.query(sql, &[&RESTORED])?.pop();
        if paused.is_some() && key == OWN {
            self.query::<i64>("UPDATE desks SET key = $1 WHERE id = 1", &[&key])?;
        } else {
            self.query::<i64>(
                "INSERT INTO desks (id, key, handle, paused) SELECT COALESCE(MAX(id), 0) + 1, $1, $2, $3 FROM desks",
                &[&key, &private::token()?, &paused],
            )?;
        }
        self.desk_called(key)?.context("the desk was not added")
    }

    pub fn memo<T: DeserializeOwned>(&mut self, memo: Memo) -> Result<Option<T>> {
        let found = self.first(
            "SELECT cursor FROM sources WHERE desk = $1 AND id = $2",
            &[&(memo as i64)],
        )?;
        Ok(found.map(|Json(value)| value))
    }

    pub fn set_memo(&mut self, memo: Memo, value: &impl Serialize) -> Result<()> {
        self.execute(
            "INSERT INTO sources (desk, id, name, cursor) VALUES ($1, $2, $3, $4)
             ON CONFLICT (desk, id) DO UPDATE SET cursor = $4",
            &[&(memo as i64), &memo, &Json(value)],
        )
    }

    /// Records the desk's fences, and returns those that it had before.
    pub fn replace_fences(&mut self, fences: &[Fence]) -> Result<Vec<Fence>> {
        let known: Vec<Fence> = self.memo(Memo::Fences)?.unwrap_or_default();
        if known != fences {
            self.set_memo(Memo::Fences, &fences)?;
        }
        Ok(known)
    }

    pub fn wrong_replies(&mut self) -> Result<WrongReplies> {
        Ok(self.memo(Memo::WrongReplies)?.unwrap_or_default())
    }

    /// Whether any automated reply has passed the gate.
    pub fn has_ever_replied(&mut self) -> Result<bool> {
        self.one(
            "SELECT EXISTS (SELECT 1 FROM outbox WHERE desk = $1 AND turn IS NOT NULL)",
            &[],
        )
    }

    pub fn gone(&mut self) -> Result<Option<Gone>> {
        self.one("SELECT gone FROM desks WHERE id = $1", &[])
    }

    pub fn set_gone(&mut self, gone: Option<Gone>) -> Result<()> {
        self.execute("UPDATE desks SET gone = $2 WHERE id = $1", &[&gone])
    }
}
