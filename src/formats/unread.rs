//! A game that has been found in a file, and is read only when it is needed, on any thread.

use super::error::ReadError;
use crate::game::Record;

pub(crate) struct Unread<'a>(Box<dyn FnOnce() -> Result<Record, ReadError> + Send + Sync + 'a>);

impl<'a> Unread<'a> {
    pub(crate) fn new(read: impl FnOnce() -> Result<Record, ReadError> + Send + Sync + 'a) -> Self {
        Unread(Box::new(read))
    }

    /// For a game whose end could be found only by reading it.
    pub(crate) fn done(game: Result<Record, ReadError>) -> Self {
        Unread::new(|| game)
    }

    pub(crate) fn read(self) -> Result<Record, ReadError> {
        self.0()
    }
}
