//! The club's folder: its lock, and putting a backup into it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use super::store::{Store, StoreError};

pub(crate) const DATABASE: &str = "club.sqlite";
const LOCK: &str = "lock";
/// SQLite's files for one database end in these. The database itself moves last.
const PARTS: [&str; 3] = ["-wal", "-shm", ""];

/// Why a club cannot be opened or restored.
#[derive(Debug)]
pub(crate) enum HostError {
    File(PathBuf, io::Error),
    /// A server has this folder.
    InUse(PathBuf),
    Store(PathBuf, StoreError),
    Listen(SocketAddr, io::Error),
}

/// Makes the folder if there is none. Two hubs on one database would each move in the same games.
pub(super) fn lock(folder: &Path) -> Result<File, HostError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let file =
        builder.recursive(true).create(folder).and_then(|()| File::create(folder.join(LOCK)));
    let file = file.map_err(|error| HostError::File(folder.to_owned(), error))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(HostError::InUse(folder.to_owned())),
        Err(TryLockError::Error(error)) => Err(HostError::File(folder.to_owned(), error)),
    }
}

/// Makes `backup` the database of a club that is not running. Returns where the former one is.
pub(crate) fn restore(folder: &Path, backup: &Path) -> Result<Option<PathBuf>, HostError> {
    File::open(backup).map_err(|error| HostError::File(backup.to_owned(), error))?;
    let lock = lock(folder)?;
    let failed = |error| HostError::File(folder.to_owned(), error);
    give_to_owner(&lock, folder).map_err(failed)?;

    let draft = folder.join("restoring.sqlite");
    let discard = || PARTS.map(|part| fs::remove_file(with_ending(&draft, part)).is_ok());
    discard();
    if let Err(error) = Store::copy_checked(backup, &draft) {
        discard();
        return Err(HostError::Store(backup.to_owned(), error));
    }
    swap_in(&draft, folder).map_err(failed)
}

fn swap_in(draft: &Path, folder: &Path) -> io::Result<Option<PathBuf>> {
    give_to_owner(&File::open(draft)?, folder)?;
    let database = folder.join(DATABASE);
    let had_one = fs::exists(&database)?;
    // So that what is kept is one whole file. A damaged database is kept as it is.
    let _ = Store::open(&database).and_then(|store| store.checkpoint());
    let mut kept = database.clone();
    for number in 1.. {
        kept.set_file_name(format!("club.before-restore-{number}.sqlite"));
        if !fs::exists(&kept)? {
            break;
        }
    }
    for part in PARTS {
        if fs::exists(with_ending(&database, part))? {
            fs::rename(with_ending(&database, part), with_ending(&kept, part))?;
        }
    }
    fs::rename(draft, database)?;
    Ok(had_one.then_some(kept))
}

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// A service runs as a user of its own, who could not open what root has made in its folder.
#[cfg_attr(not(unix), allow(unused_variables))]
fn give_to_owner(file: &File, folder: &Path) -> io::Result<()> {
    #[cfg(unix)]
    if rustix::process::geteuid().is_root() {
        use std::os::unix::fs::{MetadataExt, fchown};
        let owner = fs::metadata(folder)?;
        fchown(file, Some(owner.uid()), Some(owner.gid()))?;
    }
    Ok(())
}
