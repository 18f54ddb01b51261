//! The words for files, and for what goes wrong with them.

use std::io::ErrorKind;
use std::time::SystemTime;

use jiff::Zoned;

use super::language::Language;
use super::wording::Text;
use crate::formats::ReadError;
use crate::storage::{Cause, FileError};

impl Text {
    pub(crate) fn date(self, time: SystemTime) -> String {
        let layout = self.date_layout();
        Zoned::try_from(time).map(|local| local.strftime(&layout).to_string()).unwrap_or_default()
    }

    /// The cause comes first, because a small pane may cut the path short.
    pub(crate) fn saving_failed(self, error: &FileError) -> String {
        let failed = self.saving_failed_because(&self.cause(&error.cause));
        match self.path(&error.path) {
            path if path.is_empty() => failed,
            path => format!("{failed} ({path})"),
        }
    }

    /// The file and the cause.
    pub(crate) fn file_error(self, error: &FileError) -> String {
        match (&error.cause, self.path(&error.path)) {
            (cause @ (Cause::Game(_) | Cause::InGame(..)), path) if path.is_empty() => {
                self.labelled(&self.pasted_text(), &self.cause(cause))
            }
            (cause, path) => self.labelled(&path, &self.cause(cause)),
        }
    }

    pub(crate) fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Damaged(detail) => {
                self.read_fault(&ReadError::Damaged(self.parser_detail(detail)))
            }
            _ => self.read_fault(error),
        }
    }

    /// In English the system's own words serve.
    pub(crate) fn system_error(self, kind: ErrorKind, description: &str) -> String {
        match self.language {
            Language::English => self.verbatim(description),
            _ => self.cause(&Cause::Io(kind, description.to_owned())),
        }
    }
}
