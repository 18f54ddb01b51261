//! Making the database one whole file, a backup of it, and taking a backup in.

use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, ffi};

use super::database::{Result, Store, StoreError, create_private};

const ALL_PAGES: i32 = -1;

impl Store {
    /// Writes the database as of one moment to a new file, while others go on writing to it.
    pub(crate) fn back_up(&self, target: &Path) -> Result {
        let file = create_private(target)?;
        // SQLite would take a name that starts with `file:` for a URI.
        let name = std::path::absolute(target)?.into_os_string().into_encoded_bytes();
        let copy = || {
            self.connection.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
            Ok(file.sync_all()?)
        };
        copy().inspect_err(|_| drop(std::fs::remove_file(target)))
    }

    /// Moves what waits in the `-wal` file into the database's own.
    pub(in crate::club) fn checkpoint(&self) -> Result {
        match self.value("PRAGMA wal_checkpoint(TRUNCATE)", [])? {
            Some(true) => Err(failure(ffi::SQLITE_BUSY)),
            _ => Ok(()),
        }
    }

    /// Copies `backup`, with any `-wal` beside it, to a new file, if it holds a whole club.
    pub(in crate::club) fn copy_checked(backup: &Path, target: &Path) -> Result {
        // SQLite would take a name that starts with `file:` for a URI.
        let backup = std::path::absolute(backup)?;
        let source = Connection::open_with_flags(backup, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // An empty file would pass for a new club.
        if source.pragma_query_one::<u32>(None, "user_version")? == 0 {
            return Err(StoreError::Foreign);
        }
        let mut copy = Store::create(target)?;
        if Backup::new(&source, &mut copy.connection)?.step(ALL_PAGES)? != StepResult::Done {
            return Err(failure(ffi::SQLITE_BUSY));
        }
        drop(copy);
        let copy = Store::open(target)?;
        match copy.value::<String>("PRAGMA integrity_check(1)", [])? {
            Some(verdict) if verdict == "ok" => copy.checkpoint(),
            _ => Err(failure(ffi::SQLITE_CORRUPT)),
        }
    }
}

fn failure(code: i32) -> StoreError {
    rusqlite::Error::SqliteFailure(ffi::Error::new(code), None).into()
}
