//! What can be wrong with a SQLite ledger's file, and what its owner is to do.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use anyhow::{Error, Result, anyhow};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use crate::desk::list_file::ListFault;

/// The `application_id` of a backup, until it is first opened as a ledger: "frst".
pub const BACKUP_MARK: i32 = 0x6672_7374;

const FULL: &str = "Make room. Nothing is lost, and work then goes on by itself";
pub const READ_ONLY: &str = "the file or its folder is read-only for this user. Let this user write to both, \
    or set `store` in desk.toml to another place";

#[derive(Debug, thiserror::Error)]
#[error(
    "it is damaged ({0}). `firstline restore BACKUP` sets it aside and goes on from a backup. With no backup, \
     stop firstline, move the file away and run `firstline pause`, which starts an empty ledger"
)]
pub struct Damaged(pub String);

/// The error, in words that name the cause and the fix.
pub fn explained(error: impl Into<Error>) -> Error {
    let error = error.into();
    if error.is::<ListFault>() {
        return error;
    }
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    match (code, error.downcast_ref().map(io::Error::kind)) {
        (Some(ErrorCode::DiskFull), _)
        | (_, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded)) => {
            anyhow!("the disk is full. {FULL}")
        }
        (Some(ErrorCode::SystemIoFailure), _) => {
            anyhow!(
                "the disk is full or failing, or a quota or a limit on file size is reached. {FULL}"
            )
        }
        (Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied), _)
        | (_, Some(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)) => {
            anyhow!("{READ_ONLY} ({error})")
        }
        (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => {
            Damaged(error.to_string()).into()
        }
        _ => error,
    }
}

/// The file that SQLite keeps beside `path`, such as its `-wal`.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Deletes the log of a ledger that a backup was copied over, since SQLite would
/// play into it.
pub fn drop_foreign_log(path: &Path) -> Result<()> {
    let log = beside(path, "-wal");
    let Ok(found) = File::open(&log) else {
        return Ok(());
    };
    // In turns, or a slow process could delete the new log of a quicker one.
    if is_backup(path) && found.lock().is_ok() && log.exists() && is_backup(path) {
        fs::remove_file(log)?;
    }
    Ok(())
}

/// Whether the file is a backup. SQLite is asked, since closing the file ourselves would drop this process's locks on it.
fn is_backup(path: &Path) -> bool {
    let Ok(url) = url::Url::from_file_path(path) else {
        return false;
    };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("{url}?immutable=1"), flags)
        .is_ok_and(|file| has_backup_mark(&file).unwrap_or(false))
}

pub fn has_backup_mark(file: &Connection) -> rusqlite::Result<bool> {
    file.query_row("PRAGMA application_id", [], |row| {
        Ok(row.get::<_, i32>(0)? == BACKUP_MARK)
    })
}
