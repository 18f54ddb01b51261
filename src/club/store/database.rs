//! The file: opening it, bringing its schema up to date, and asking it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::config::DbConfig;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OpenFlags, Params, Row, ToSql, TransactionBehavior};

use crate::club::time::system_time;
use crate::front::lobby::{Notice, PlayerId};

/// One step for each release, with the version that it leads to. A released step never changes.
const MIGRATIONS: Migrations =
    &[(3, include_str!("schema_3.sql")), (4, include_str!("schema_4.sql"))];
/// "flp4", which marks the file as a club's.
const APPLICATION_ID: i32 = 0x666c_7034;

type Migrations<'a> = &'a [(u32, &'a str)];

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("a later release wrote this database")]
    Newer,
    #[error("this is not a club's database")]
    Foreign,
    /// A column holds what the club never writes there.
    #[error("damaged data: {0}")]
    Damaged(String),
}

impl From<StoreError> for Notice {
    /// The cause is the host's business, so it goes to the log.
    fn from(error: StoreError) -> Notice {
        tracing::error!(%error, "the database failed");
        if matches!(error, StoreError::Damaged(_)) { Notice::Failed } else { Notice::NotSaved }
    }
}

pub(in crate::club) type Result<T = ()> = std::result::Result<T, StoreError>;

pub(crate) struct Store {
    pub(super) connection: Connection,
    /// The date of what is written: the time of opening, until the hub tells it another.
    pub(in crate::club) now: Duration,
}

impl Store {
    /// Makes the file if there is none. Only its owner can read it, because it holds the codes.
    pub(crate) fn create(path: &Path) -> Result<Store> {
        if !path.exists() {
            create_private(path)?;
        }
        Store::open(path)
    }

    pub(crate) fn open(path: &Path) -> Result<Store> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        Store::prepare(Connection::open_with_flags(path, flags)?, MIGRATIONS)
    }

    #[cfg(test)]
    pub(crate) fn in_memory() -> Store {
        Store::prepare(Connection::open_in_memory().unwrap(), MIGRATIONS).unwrap()
    }

    /// Makes every write fail, as on a full disk.
    #[cfg(test)]
    pub(crate) fn refuse_writes(&self, refuse: bool) {
        self.connection.pragma_update(None, "query_only", refuse).unwrap();
    }

    pub(super) fn prepare(mut connection: Connection, migrations: Migrations) -> Result<Store> {
        let is_current = steps_done(&connection, migrations)? == migrations.len();
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain fsync leaves the data in the drive's cache.
        connection.pragma_update(None, "fullfsync", true)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        connection.set_prepared_statement_cache_capacity(64);
        // Otherwise SQLite plans some statements anew for each value that is bound.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        if !is_current {
            let transaction = connection.transaction()?;
            // Another process may have been first.
            for (version, step) in &migrations[steps_done(&transaction, migrations)?..] {
                transaction.execute_batch(step)?;
                transaction.pragma_update(None, "user_version", version)?;
            }
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.commit()?;
        }
        Ok(Store { connection, now: system_time() })
    }

    pub(super) fn execute(&self, sql: &str, values: impl Params) -> Result {
        self.changes(sql, values).map(drop)
    }

    /// Says whether the statement has changed any row.
    pub(super) fn changes(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)? > 0)
    }

    /// What `read` asks of the store in turn is of the same moment as its row.
    pub(super) fn all<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.connection.prepare_cached(sql)?.query_and_then(values, read)?.collect()
    }

    pub(super) fn first<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, values, read)?.into_iter().next())
    }

    pub(super) fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.all(sql, values, |row| Ok(row.get(0)?))
    }

    /// `None` for no row, and for NULL.
    pub(super) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        Ok(self.column::<Option<T>>(sql, values)?.pop().flatten())
    }

    /// All of `write`, or nothing. Inside another such step, it is part of that.
    pub(in crate::club) fn atomically<T, E: From<StoreError>>(
        &self,
        write: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        if !self.connection.is_autocommit() {
            return write();
        }
        let transaction = self.connection.unchecked_transaction().map_err(StoreError::from)?;
        let written = write()?;
        transaction.commit().map_err(StoreError::from)?;
        Ok(written)
    }
}

fn steps_done(connection: &Connection, migrations: Migrations) -> Result<usize> {
    let (application, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match migrations.iter().position(|&(known, _)| known == version) {
        _ if application != APPLICATION_ID && tables > 0 => Err(StoreError::Foreign),
        Some(step) => Ok(step + 1),
        None if version == 0 => Ok(0),
        None if migrations.iter().all(|&(known, _)| known < version) => Err(StoreError::Newer),
        None => Err(StoreError::Foreign),
    }
}

pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

pub(super) fn seconds(time: Duration) -> i64 {
    time.as_secs() as i64
}

pub(super) fn since_1970(seconds: i64) -> Duration {
    Duration::from_secs(seconds.max(0) as u64)
}

pub(super) fn date(seconds: i64) -> SystemTime {
    SystemTime::UNIX_EPOCH + since_1970(seconds)
}

pub(super) fn damaged(cause: impl ToString) -> StoreError {
    StoreError::Damaged(cause.to_string())
}

impl ToSql for PlayerId {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(to)
    }
}

impl FromSql for PlayerId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<PlayerId> {
        value.as_i64().map(PlayerId)
    }
}
