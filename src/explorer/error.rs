//! What can go wrong with the library.

use crate::storage::FileError;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "library"), allow(dead_code))]
pub(crate) enum LibraryError {
    File(FileError),
    /// Another copy of the program is changing it.
    Busy,
    /// A later release wrote it.
    Newer,
    Damaged,
    /// As on a full disk, or without the right to its file.
    Unusable,
}

impl From<FileError> for LibraryError {
    fn from(error: FileError) -> LibraryError {
        LibraryError::File(error)
    }
}
