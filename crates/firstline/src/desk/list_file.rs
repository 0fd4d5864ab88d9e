//! `answers.md` on disk, as the questionnaire and `learn` read and replace it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use firstline_core::answers::{Answers, Change};
#[cfg(unix)]
use rustix::{fs::Access, io::Errno};
use tempfile::NamedTempFile;

use super::{ANSWERS, last_good, text};

const EMPTY: &str = "# Answers\n";

/// Marks an error as the list's, since it may arise inside a transaction of the ledger.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ListFault(String);

pub struct ListFile {
    /// The file's name in the desk's folder, where it may be a link to `path`.
    place: PathBuf,
    path: PathBuf,
    text: String,
    was_being_saved: bool,
    pub answers: Answers,
}

impl ListFile {
    pub fn read(desk_dir: &Path) -> Result<Self> {
        let place = desk_dir.join(ANSWERS);
        // A symbolic link stays one.
        let path = place.canonicalize().unwrap_or_else(|_| place.clone());
        let text = text::read(&path)?.unwrap_or_default();
        let was_being_saved = last_good::is_being_saved(&place, &text);
        let text = or_empty(text);
        let answers =
            Answers::parse(&text).with_context(|| ListFault(path.display().to_string()))?;
        Ok(Self {
            place,
            path,
            text,
            was_being_saved,
            answers,
        })
    }

    /// Saves the changes. A reader sees the whole old file or the whole new one, even after a crash.
    pub fn save(&self, changes: &[Change]) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        self.replace(changes).map(drop)
    }

    /// The same even with no changes. Returns the new list.
    pub fn replace(&self, changes: &[Change]) -> Result<Answers> {
        self.write(changes).with_context(|| self.unchangeable())
    }

    /// Fails if no draft can be made beside the file, which is how it is replaced.
    pub fn ensure_writable(&self) -> Result<()> {
        self.draft().map(drop).with_context(|| self.unchangeable())
    }

    fn unchangeable(&self) -> ListFault {
        ListFault(format!("cannot change {}", self.path.display()))
    }

    fn draft(&self) -> Result<NamedTempFile> {
        let dir = self.path.parent().context("it is in no folder")?;
        // The file's own permissions do not stop a replacement, but a lock on it or a read-only mount does.
        #[cfg(unix)]
        if let Err(error @ (Errno::PERM | Errno::ROFS)) =
            rustix::fs::access(&self.path, Access::WRITE_OK)
        {
            return Err(error.into());
        }
        NamedTempFile::new_in(dir)
            .map_err(|error| anyhow!("its folder cannot be written: {}", error.kind()))
    }

    fn write(&self, changes: &[Change]) -> Result<Answers> {
        // To write the first half back would lose the rest for good.
        ensure!(
            !self.was_being_saved,
            "somebody seems to be saving it. Try again in a minute"
        );
        let text = or_empty(Answers::rewrite(&self.text, changes)?);
        let is_windows = fs::read(&self.path).is_ok_and(|old| old.contains(&b'\r'));
        let mut draft = self.draft()?;
        draft.write_all(
            if is_windows {
                text.replace('\n', "\r\n")
            } else {
                text.clone()
            }
            .as_bytes(),
        )?;
        if let Ok(old) = self.path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        // Refuses a list that has grown past what a desk may load.
        text::read(draft.path())?;
        draft.persist(&self.path)?;
        #[cfg(unix)]
        if let Some(dir) = self.path.parent() {
            fs::File::open(dir)?.sync_all()?;
        }
        // It is known to be whole, so it need not wait even if it is shorter.
        last_good::keep(&self.place, &text);
        Ok(Answers::parse(&text)?)
    }
}

/// The text, or else a bare heading, since a running desk takes an empty file for an accident.
fn or_empty(text: String) -> String {
    if text.trim().is_empty() {
        EMPTY.into()
    } else {
        text
    }
}
