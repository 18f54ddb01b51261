//! Keeping other copies of the program out between reading a file and writing it.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use super::error::{FileError, io_error};
use super::files::{create_folder, follow_links};

/// A copy that was frozen while it held the lock must not stop play for good.
const PATIENCE: Duration = Duration::from_secs(5);
const RETRY_INTERVAL: Duration = Duration::from_millis(1);

/// Held until it is dropped. It is on the folder, since a write puts a new file in the old one's place.
#[must_use]
pub(crate) struct Lock(Option<File>);

impl Lock {
    /// For changing the file that `path` leads to. Its folder is made if it is missing.
    pub(crate) fn of_file(path: &Path) -> Result<Lock, FileError> {
        let file = follow_links(path).map_err(io_error(path))?;
        let folder = file.parent().unwrap_or(&file);
        create_folder(folder).map_err(io_error(path))?;
        Ok(Lock::of_folder(folder))
    }

    pub(super) fn of_folder(folder: &Path) -> Lock {
        let started = Instant::now();
        loop {
            match try_lock(folder) {
                Err(TryLockError::WouldBlock) if started.elapsed() < PATIENCE => {
                    thread::sleep(RETRY_INTERVAL)
                }
                locked => return Lock(locked.ok()),
            }
        }
    }

    /// Some file systems have no locks.
    pub(super) fn is_held(&self) -> bool {
        self.0.is_some()
    }
}

#[cfg(not(windows))]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let handle = File::open(folder).map_err(TryLockError::Error)?;
    handle.try_lock().map(|()| handle)
}

/// Windows cannot lock a folder, so the lock is a file that is shared with nobody.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    options.open(folder.join(".flipfour.lock")).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}
