//! What can go wrong with the library.

use crate::storage::FileError;

#[derive(Clone, Debug, PartialEq)]

pub(crate) enum LibraryError {
    File(FileError),
    /// Another copy of the program is changing it.
    #[cfg(feature = "library")]
    Busy,
    /// A later release wrote it.
    #[cfg(feature = "library")]
    Newer,
    #[cfg(feature = "library")]
    Damaged,
    /// As on a full disk, or without the right to its file.
    #[cfg(feature = "library")]
    Unusable,
}

impl From<FileError> for LibraryError {
    fn from(error: FileError) -> LibraryError {
        LibraryError::File(error)
    }
}
