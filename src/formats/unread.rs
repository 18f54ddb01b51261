//! A game that has been found in a file, and is read only when it is needed, on any thread.

use super::error::ReadResult;

pub(super) type Games<'a> = Box<dyn Iterator<Item = Unread<'a>> + Send + Sync + 'a>;

pub(crate) struct Unread<'a>(Box<dyn FnOnce() -> ReadResult + Send + Sync + 'a>);

impl<'a> Unread<'a> {
    pub(crate) fn new(read: impl FnOnce() -> ReadResult + Send + Sync + 'a) -> Self {
        Unread(Box::new(read))
    }

    /// For a game whose end could be found only by reading it.
    pub(crate) fn done(game: ReadResult) -> Self {
        Unread::new(|| game)
    }

    pub(crate) fn read(self) -> ReadResult {
        self.0()
    }
}
