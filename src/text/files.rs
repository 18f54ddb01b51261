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

    pub(crate) fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::Io(kind, description) => self.io_cause(*kind, description),
            Cause::NoHome => self.file_no_home(),
            Cause::NotAFile => self.file_not_a_file(),
            Cause::NoNameOnWindows => self.file_no_name_on_windows(),
            Cause::TooLarge { megabytes } => self.file_too_large(*megabytes),
            Cause::Exists => self.file_exists(),
            Cause::Foreign => self.file_foreign(),
            Cause::ManyGames(None) => self.file_many_games(),
            Cause::ManyGames(Some(format)) => self.file_many_games_in(format.to_string()),
            Cause::Game(error) => self.read_error(error),
            Cause::InGame(number, error) => self.in_game(*number, &self.read_error(error)),
            Cause::Unwritable(error) => self.write_error(*error),
            Cause::NoSuchGame { games } => self.file_no_such_game(*games),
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
            _ => self.io_cause(kind, description),
        }
    }

    fn io_cause(self, kind: ErrorKind, description: &str) -> String {
        match kind {
            ErrorKind::NotFound => self.file_not_found(),
            ErrorKind::PermissionDenied => self.file_permission_denied(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.file_disk_full(),
            ErrorKind::ReadOnlyFilesystem => self.file_read_only(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self.file_in_place_of_folder(),
            ErrorKind::IsADirectory => self.file_is_folder(),
            ErrorKind::InvalidFilename => self.file_bad_name(),
            ErrorKind::AddrInUse => self.address_in_use(),
            ErrorKind::AddrNotAvailable => self.address_not_here(),
            _ => self.verbatim(description),
        }
    }
}
