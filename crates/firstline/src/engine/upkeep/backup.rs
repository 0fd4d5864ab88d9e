//! Backing a desk up, restoring it, and moving it to PostgreSQL. Everything here blocks.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use firstline_core::{Phrase, phrase};
use jiff::Timestamp;
use serde::Serialize;

use crate::{
    desk::{Desk, StoreAddress},
    engine::{apply::restored, runtime::ledger},
    private,
    store::{Damaged, DeskRow, DeskSize, Direct, Gone, Tx, set_aside},
};

pub const BACKUPS: &str = ".firstline/backups";

const IN_DOUBT: Phrase = phrase!("stored-from-a-backup");

#[derive(Debug, Serialize)]
pub struct Backup {
    pub path: PathBuf,
    #[serde(flatten)]
    pub size: DeskSize,
}

#[derive(Debug, Serialize)]
pub struct Restored {
    #[serde(flatten)]
    pub size: DeskSize,
    /// Where the ledger that was there has been kept.
    pub previous: Option<PathBuf>,
}

#[derive(Debug, Serialize)]
pub struct Moved {
    /// Names the desk in its new store.
    pub id: String,
    /// The backup of the old ledger, unless an earlier run had finished the move.
    pub backup: Option<Backup>,
}

/// `path` is a new file, or a folder for one.
pub fn backup(desk: &Desk, path: Option<&Path>, now: Timestamp) -> Result<Backup> {
    let path = match path {
        None => new_file(desk, &desk.home.dir.join(BACKUPS), "", now),
        Some(dir) if dir.is_dir() || dir.to_string_lossy().ends_with(std::path::is_separator) => {
            new_file(desk, dir, "", now)
        }
        Some(file) => file.into(),
    };
    let path = std::path::absolute(path)?;
    ensure!(
        !path.exists(),
        "{} is there already, and a backup replaces nothing. Give a new name, or a folder",
        path.display()
    );
    let (mut store, row) = open(desk, now)?;
    store.read(row.id, |tx| match tx.gone()? {
        None | Some(Gone::Moving) => write_backup(tx, desk, path),
        Some(gone) => bail!(gone),
    })
}

fn open(desk: &Desk, now: Timestamp) -> Result<(Direct, DeskRow)> {
    let none = "this desk has no ledger yet. `firstline run` starts one";
    ensure!(
        !matches!(&desk.store, StoreAddress::Sqlite(file) if !file.exists()),
        none
    );
    let mut store = Direct::open(&desk.store, now)?;
    let row = store.desk(&key(desk, &desk.store)?)?.context(none)?;
    Ok((store, row))
}

fn key(desk: &Desk, store: &StoreAddress) -> Result<String> {
    ledger::key(
        store,
        desk.id.clone(),
        &desk.home.dir,
        &ledger::first_key(desk, store)?,
    )
}

fn new_file(desk: &Desk, dir: &Path, occasion: &str, now: Timestamp) -> PathBuf {
    let name = desk
        .home
        .dir
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let stem = format!("{name}-{}{occasion}", now.strftime("%Y-%m-%d-%H%M%SZ"));
    let names = (1..).map(|n| {
        if n == 1 {
            format!("{stem}.db")
        } else {
            format!("{stem}-{n}.db")
        }
    });
    names
        .map(|name| dir.join(name))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// Writes a backup, whose pending work is marked unsure now so that it is safe however it comes back.
fn write_backup(tx: &mut Tx, desk: &Desk, path: PathBuf) -> Result<Backup> {
    match tx.back_up(&path, |tx| {
        restored::mark_pending_unsure(tx, desk.rules.language, &IN_DOUBT.to_string())
    }) {
        Ok(size) => Ok(Backup { path, size }),
        Err(error) => Err(error.context(format!("cannot make the backup {}", path.display()))),
    }
}

pub fn restore(desk: &Desk, path: &Path, now: Timestamp) -> Result<Restored> {
    let (key, backups) = (key(desk, &desk.store)?, desk.home.dir.join(BACKUPS));
    let unusable = |why: String| {
        anyhow!(
            "cannot restore {}: {why}. Nothing was changed",
            path.display()
        )
    };
    if let StoreAddress::Sqlite(ledger) = &desk.store
        && path
            .canonicalize()
            .is_ok_and(|path| ledger.canonicalize().is_ok_and(|ledger| ledger == path))
    {
        return Err(unusable("it is this desk's ledger itself".into()));
    }
    let scratch =
        scratch_dir(&backups).with_context(|| format!("cannot write to {}", backups.display()))?;
    let mut backup = Direct::open_copy(path, scratch.path(), now).map_err(|error| {
        match error.downcast_ref() {
            Some(Damaged(how)) => unusable(format!(
                "it is damaged, or no backup of firstline's ({how})"
            )),
            None => unusable(error.root_cause().to_string()),
        }
    })?;
    let saved = match &backup.keys()?[..] {
        [] => return Err(unusable("it holds no desk".into())),
        [only] => backup.desk(only)?,
        _ => backup.desk(&key)?,
    };
    let saved = saved
        .ok_or_else(|| unusable("it holds several desks, and none has this one's id".into()))?;

    let (mut store, mut previous) = open_or_set_aside(&desk.store, now)?;
    // A ledger that was started after a loss has a new handle too, but follows the same inboxes.
    if let Some(here) = store.desk(&key)?.filter(|here| here.handle != saved.handle) {
        let ours = store.read(here.id, |tx| tx.inboxes())?;
        let theirs = backup.read(saved.id, |tx| tx.inboxes())?;
        if follow_other_inboxes(&ours, &theirs) {
            return Err(unusable(
                "it is a copy of another desk, whose mailbox or Instagram account differs".into(),
            ));
        }
    }
    let save = |tx: &mut Tx| {
        previous =
            Some(write_backup(tx, desk, new_file(desk, &backups, "-before-restore", now))?.path);
        Ok(())
    };
    let size = backup.read(saved.id, |from| {
        store.install(from, &key, save, |tx| {
            restored::mark_pending_unsure(tx, desk.rules.language, &IN_DOUBT.to_string())
        })
    });
    Ok(Restored {
        size: size.with_context(|| format!("cannot restore {}", path.display()))?,
        previous,
    })
}

fn scratch_dir(backups: &Path) -> std::io::Result<tempfile::TempDir> {
    private::create_dir(backups)?;
    tempfile::Builder::new()
        .prefix(".unfinished-restore-")
        .tempdir_in(backups)
}

/// Opens the store. A damaged SQLite ledger is replaced by an empty one, and its new path is given too.
fn open_or_set_aside(store: &StoreAddress, now: Timestamp) -> Result<(Direct, Option<PathBuf>)> {
    match (Direct::open_checked(store, now), store) {
        (Err(error), StoreAddress::Sqlite(file)) if error.is::<Damaged>() => {
            let damaged = set_aside(file, &now.strftime(".damaged-%Y-%m-%d-%H%M%SZ").to_string())?;
            Ok((Direct::open(store, now)?, Some(damaged)))
        }
        (opened, _) => Ok((opened?, None)),
    }
}

/// Whether two ledgers both know inboxes on some channel, and share none of them.
fn follow_other_inboxes(ours: &[Vec<String>], theirs: &[Vec<String>]) -> bool {
    ours.iter().zip(theirs).any(|(ours, theirs)| {
        !ours.is_empty() && !theirs.is_empty() && !ours.iter().any(|inbox| theirs.contains(inbox))
    })
}

/// Fences the old ledger, copies it in one transaction, and only then empties it. So at no moment can both be
/// worked, and after an interruption at any step the same command finishes the move.
pub fn move_to(desk: &Desk, address: &StoreAddress, now: Timestamp) -> Result<Moved> {
    let StoreAddress::Sqlite(file) = &desk.store else {
        bail!(
            "`store` in desk.toml names PostgreSQL already. It must name the SQLite ledger until that is moved"
        );
    };
    let (mut old, _) = open(desk, now)?;
    private::create_dir(&desk.home.dir.join(BACKUPS))?;
    let turn = File::create(desk.home.dir.join(".firstline/move.lock"))?;
    turn.try_lock()
        .ok()
        .context("another `firstline move` is at work on this desk")?;
    let row = old
        .desk(&key(desk, &desk.store)?)?
        .context("the desk has left its ledger")?;
    let (mut new, id) = (Direct::open(address, now)?, key(desk, address)?);

    let there = new.desk(&id)?;
    let mut backup = None;
    if row.gone.is_none() || there.is_none_or(|there| there.handle != row.handle) {
        ensure!(
            row.gone != Some(Gone::Moved),
            "this desk was moved to another database, and is not in {}",
            file.display()
        );
        old.write(row.id, |tx| tx.set_gone(Some(Gone::Moving)))?;
        let mut may_have_arrived = row.gone.is_some();
        let copied = old.read(row.id, |from| {
            let refuse = |tx: &mut Tx| {
                ensure!(
                    !tx.has_worked()?,
                    "that database has a desk with the id \"{id}\" already"
                );
                Ok(())
            };
            new.install(from, &id, refuse, |_| {
                may_have_arrived = true;
                Ok(())
            })
        });
        match copied {
            Ok(_) => {}
            Err(error) if may_have_arrived => {
                return Err(error.context(
                    "the move is unfinished, and the desk stands still until it is run again",
                ));
            }
            Err(error) => {
                old.write(row.id, |tx| tx.set_gone(None))?;
                return Err(error.context("nothing was moved"));
            }
        }
    }
    if row.gone != Some(Gone::Moved) {
        let path = new_file(desk, &desk.home.dir.join(BACKUPS), "-before-move", now);
        let leave = move || {
            let backup = old.read(row.id, |tx| write_backup(tx, desk, path))?;
            old.write(row.id, |tx| {
                tx.clear_desk()?;
                tx.set_gone(Some(Gone::Moved))
            })?;
            old.compact()?;
            anyhow::Ok(backup)
        };
        backup = Some(leave().context(
            "the desk is in PostgreSQL, but its old ledger is not emptied. Run the move again",
        )?);
    }
    Ok(Moved { id, backup })
}
