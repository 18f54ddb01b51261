//! The library of a build without the feature `library`: it is always empty.

use std::ops::Range;

use super::lookup::{Filter, Findings, LibraryError};
use crate::game::{Position, Record};
use crate::storage::Folders;

#[derive(Debug)]
pub(crate) struct Library;

impl Library {
    pub(crate) fn open(_: &Folders) -> Result<Library, LibraryError> {
        Ok(Library)
    }

    pub(crate) fn explore(&self, _: &Position, _: &Filter) -> Result<Findings, LibraryError> {
        Ok(Findings::default())
    }

    pub(crate) fn games(
        &self,
        _: &Position,
        _: &Filter,
        _: Range<usize>,
    ) -> Result<Vec<Record>, LibraryError> {
        Ok(Vec::new())
    }
}
