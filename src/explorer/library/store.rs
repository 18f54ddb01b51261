//! The library's file, its tables, and the files that its games came from.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, Params, TransactionBehavior};

use crate::explorer::lookup::LibraryError;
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

    /// The files that were added, by path.
    pub(crate) fn files(&self) -> Result<Vec<Source>, LibraryError> {
        Ok(Source::select(&self.store, "NOT own", [])?)
    }

    pub(crate) fn own_game_count(&self) -> Result<u32, LibraryError> {
        Ok(Source::select(&self.store, "own", [])?.iter().map(|source| source.games).sum())
    }

    /// What `name` can mean, each with its files: a file or a folder, by its path or the end of it.
    pub(crate) fn called(&self, name: &Path) -> Result<Vec<(PathBuf, Vec<Source>)>, LibraryError> {
        let files = self.files()?;
        let meanings = |is_meant: &dyn Fn(&Path) -> bool| {
            let mut meanings = std::collections::BTreeMap::<PathBuf, Vec<Source>>::new();
            for file in &files {
                if let Some(meant) = file.path.ancestors().take(2).find(|path| is_meant(path)) {
                    meanings.entry(meant.to_owned()).or_default().push(file.clone());
                }
            }
            Vec::from_iter(meanings)
        };
        let full = PathBuf::from(full_path(name));
        let exact = meanings(&|path| path == full);
        if !exact.is_empty() || name.file_name().is_none() {
            return Ok(exact);
        }
        Ok(meanings(&|path| path.ends_with(name) || path.with_extension("").ends_with(name)))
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(super) id: i64,
    pub(super) stamp: i64,
    /// Where it was when it was added. The library does not need it any more.
    pub(crate) path: PathBuf,
    pub(crate) games: u32,
}

impl Source {
    pub(super) fn select(
        store: &Connection,
        condition: &'static str,
        values: impl Params,
    ) -> rusqlite::Result<Vec<Source>> {
        let sql =
            format!("SELECT id, stamp, path, games FROM sources WHERE {condition} ORDER BY path");
        let mut select = store.prepare_cached(&sql)?;
        let sources = select.query_map(values, |row| {
            let path = row.get::<_, String>(2)?.into();
            Ok(Source { id: row.get(0)?, stamp: row.get(1)?, path, games: row.get(3)? })
        });
        sources?.collect()
    }
}

/// One spelling for a path, whether or not the file is still there.
pub(super) fn full_path(path: &Path) -> String {
    let full = path.canonicalize().or_else(|_| std::path::absolute(path));
    full.as_deref().unwrap_or(path).to_string_lossy().into_owned()
}
