//! `answers.md` on disk, as the questionnaire and `learn` read and replace it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use firstline_core::answers::{Answers, Change};
use tempfile::NamedTempFile;

use super::{ANSWERS, last_good, text};

const EMPTY: &str = "# Answers\n";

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
        let answers = Answers::parse(&text).with_context(|| path.display().to_string())?;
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
        self.write(changes)
            .with_context(|| format!("cannot change {}", self.path.display()))
    }

    fn write(&self, changes: &[Change]) -> Result<Answers> {
        // To write the first half back would lose the rest for good.
        ensure!(
            !self.was_being_saved,
            "somebody seems to be saving it. Try again in a minute"
        );
        let text = or_empty(Answers::rewrite(&self.text, changes)?);
        let is_windows = fs::read(&self.path).is_ok_and(|old| old.contains(&b'\r'));
        let dir = self.path.parent().context("it is in no folder")?;
        let mut draft = NamedTempFile::new_in(dir)?;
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
        fs::File::open(dir)?.sync_all()?;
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
