//! The library's file and its tables.

use std::path::Path;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};

use crate::explorer::error::LibraryError;
use crate::storage::files::create_folder;
use crate::storage::io_error;

/// Raise this with any change to the tables, the keys or the postings, and convert older files.
const VERSION: u32 = 1;

/// With a write-ahead log, the explorer can read while games are being added.
const FILE_SETTINGS: &str =
    "PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;";

const TABLES: &str = "
    -- A file that was added, with the digest of its bytes as the stamp, or one of the user's own
    -- games, with the time of its last change.
    CREATE TABLE sources (
        id INTEGER PRIMARY KEY,
        path TEXT NOT NULL UNIQUE,
        own INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        games INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX sources_by_stamp ON sources (stamp);
    CREATE TABLE batches (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
        names TEXT,
        seats BLOB
    );
    CREATE INDEX batches_by_source ON batches (source);
    CREATE TABLE games (id INTEGER PRIMARY KEY, record TEXT NOT NULL);
    CREATE TABLE postings (id INTEGER PRIMARY KEY, runs BLOB NOT NULL);
    -- When the folder of the user's own games had last changed, as they were last read.
    CREATE TABLE own_folder (stamp INTEGER);
    INSERT INTO own_folder VALUES (NULL);
";

/// The digests of a file as it was when it was added again. A release that lacks this table ignores it.
pub(super) const LATER_STAMPS: &str = "
    CREATE TABLE IF NOT EXISTS later_stamps (
        source INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
        stamp INTEGER NOT NULL
    );
    CREATE INDEX IF NOT EXISTS later_stamps_by_source ON later_stamps (source);
";

/// The id of a game is its batch, and then its number there in this many bits.
pub(super) const GAME_BITS: u32 = u16::BITS;

pub(super) fn game_id(batch: u32, number: u16) -> i64 {
    i64::from(batch) << GAME_BITS | i64::from(number)
}

#[derive(Debug)]
pub(crate) struct Library {
    pub(super) store: Connection,
}

impl Library {
    /// Makes the file if there is none.
    pub(super) fn in_file(path: &Path) -> Result<Library, LibraryError> {
        create_folder(path.parent().unwrap_or(path)).map_err(io_error(path))?;
        Library::in_store(Connection::open(path)?)
    }

    pub(super) fn in_store(mut store: Connection) -> Result<Library, LibraryError> {
        let version = |store: &Connection| store.pragma_query_one::<u32>(None, "user_version");
        if version(&store)? == 0 {
            store.execute_batch(FILE_SETTINGS)?;
            let making = store.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another copy of the program may have been quicker.
            if version(&making)? == 0 {
                making.execute_batch(TABLES)?;
                making.pragma_update(None, "user_version", VERSION)?;
            }
            making.commit()?;
        }
        if version(&store)? > VERSION {
            return Err(LibraryError::Newer);
        }
        store.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL;")?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        store.pragma_update(None, "fullfsync", true)?;
        Ok(Library { store })
    }
}

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> LibraryError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => LibraryError::Busy,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => LibraryError::Damaged,
            _ => LibraryError::Unusable,
        }
    }
}

impl From<rusqlite::types::FromSqlError> for LibraryError {
    fn from(_: rusqlite::types::FromSqlError) -> LibraryError {
        LibraryError::Damaged
    }
}
