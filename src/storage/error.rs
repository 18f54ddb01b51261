//! What can go wrong with a file.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{Format, ReadError, WriteError};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FileError {
    /// Empty when there is no home folder to hold a file.
    pub(crate) path: PathBuf,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Io(io::ErrorKind, String),
    NoHome,
    NotAFile,
    NoNameOnWindows,
    TooLarge {
        megabytes: u64,
    },
    /// Writing would replace a file, and nobody has agreed to that.
    Exists,
    /// Writing would replace a file that does not hold what we would write there.
    Foreign,
    /// Writing would replace a file of many games. A game can be appended to it in this format.
    ManyGames(Option<Format>),
    Game(ReadError),
    /// In the game with this number, from 1, of many.
    InGame(usize, ReadError),
    Unwritable(WriteError),
    NoSuchGame {
        games: usize,
    },
}

impl FileError {
    pub(crate) fn no_home() -> FileError {
        Cause::NoHome.at(Path::new(""))
    }

    pub(crate) fn is_not_found(&self) -> bool {
        matches!(self.cause, Cause::Io(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory, _))
    }
}

impl Cause {
    pub(crate) fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), cause: self }
    }
}

/// For `map_err`.
pub(crate) fn io_error(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| Cause::Io(error.kind(), error.to_string()).at(path)
}
