//! Small JSON files with a version, which every copy of the program adds to.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Cause, FileError};
use super::files::{SAVE_LIMIT_MB, read_existing, write_atomic};
use super::lock::Lock;
use crate::formats::{ReadError, decode};

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub(crate) trait Notebook: Default + Serialize + DeserializeOwned {
    /// Raise this with any change that an older release would misread.
    const VERSION: u64;

    /// `None` if nothing has been noted yet.
    fn read_from(path: &Path) -> Result<Option<Self>, FileError> {
        let bytes = read_existing(path, SAVE_LIMIT_MB)?.unwrap_or_default();
        let text = decode(&bytes);
        let refused = |error| Err(Cause::Game(error).at(path));
        // The version is read alone, so that a newer file is never called damaged.
        match (serde_json::from_str::<Stored<()>>(&text), serde_json::from_str(&text)) {
            _ if text.trim().is_empty() => Ok(None),
            (Ok(Stored { version, .. }), _) if version > Self::VERSION => {
                refused(ReadError::NewerVersion(version))
            }
            (_, Ok(Stored { content, .. })) => Ok(Some(content)),
            (_, Err(error)) => refused(ReadError::Damaged(error.to_string())),
        }
    }

    /// Changes the file as it is now. One that cannot be read is left as it is.
    fn change_in(path: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let _lock = Lock::of_file(path)?;
        let content = Self::read_from(path)?.unwrap_or_default();
        let mut stored = Stored { version: Self::VERSION, content };
        change(&mut stored.content);
        let text = serde_json::to_string_pretty(&stored).expect("plain data always serialises");
        write_atomic(path, (text + "\n").as_bytes())?;
        Ok(stored.content)
    }
}
