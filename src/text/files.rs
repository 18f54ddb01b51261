//! The words for files, and for what goes wrong with them.

use std::io::ErrorKind;
use std::time::SystemTime;

use jiff::Zoned;

use super::clean::clean;
use super::language::Language;
use super::wording::Text;
use crate::formats::{Loss, ReadError, WriteError};
use crate::game::SetupError;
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
        clean(&match error {
            ReadError::Empty => self.read_empty(),
            ReadError::OnlyNames => self.read_only_names(),
            ReadError::Damaged(detail) => self.read_damaged(&self.parser_detail(detail)),
            ReadError::NewerVersion(version) => self.read_newer_version(*version),
            ReadError::TooManyMoves(limit) => self.read_too_many_moves(*limit),
            ReadError::Size(error) => self.sizes(error.game),
            ReadError::Setup(error) => self.setup_error(*error),
            ReadError::NotAMove { number, text } => self.read_not_a_move(*number, text),
            ReadError::ColumnsFromZero(number) => self.read_columns_from_zero(*number),
            ReadError::Illegal { number, mv, reason } => {
                self.read_illegal(*number, *mv, &self.illegal(*reason))
            }
            ReadError::OutOfTurn { number, mv } => self.read_out_of_turn(*number, *mv),
            ReadError::OtherBoard { cause, fits } => {
                self.read_other_board(&self.read_error(cause), &fits.size_id())
            }
            ReadError::OneGameOrSeveral => self.read_one_game_or_several(),
            ReadError::MovesOrScore(number) => self.read_moves_or_score(number),
            ReadError::NotABoard => self.read_not_a_board(),
            ReadError::CutShort => self.read_cut_short(),
            ReadError::Unexpected(text) => self.read_unexpected(text),
            ReadError::OtherGame(kind) => self.read_other_game(kind),
            ReadError::TooDeep(limit) => self.read_too_deep(*limit),
            ReadError::VariationAfterEnd => self.read_variation_after_end(),
            ReadError::FileFromZero(line) => self.read_file_from_zero(*line),
            ReadError::FromZeroOrOne { from_one, from_zero } => {
                self.read_from_zero_or_one(from_one, from_zero)
            }
            ReadError::TwoReadings { first, second } => self.read_two_readings(first, second),
            ReadError::MoveNumber(number) => self.read_move_number(*number),
            ReadError::WrongGame(game) => self.read_wrong_game(*game),
            ReadError::Packed(kind) => self.read_packed(kind),
            ReadError::Spreadsheet => self.read_spreadsheet(),
            ReadError::WhichColumn(names) => self.read_which_column(&names.join(", ")),
            ReadError::NoMovesColumn => self.read_no_moves_column(),
            ReadError::NoSuchColumn(name) => self.read_no_such_column(name),
            ReadError::RaggedRow(columns) => self.read_ragged_row(*columns),
            ReadError::Rounded(number) => self.read_rounded(number),
            ReadError::Count(number) => self.read_count(number),
            ReadError::StartColumn(name) => self.read_start_column(name),
        })
    }

    pub(crate) fn write_error(self, error: WriteError) -> String {
        match error {
            WriteError::Game(game) => self.format_lacks_game(game),
            WriteError::Board(variant) => self.format_lacks_board(&variant.size_id()),
            WriteError::StartPosition => self.format_lacks_start_position(),
            WriteError::Reversed => self.format_lacks_reversal(),
            WriteError::NoMoves => self.format_needs_moves(),
            WriteError::TooManyMoves(limit) => self.too_many_moves(limit),
        }
    }

    pub(crate) fn loss(self, loss: Loss) -> String {
        match loss {
            Loss::Variations => self.variations_left_out(),
            Loss::Comments => self.comments_left_out(),
            Loss::Resignation => self.resignation_left_out(),
            Loss::Marks => self.marks_left_out(),
            Loss::Ending => self.ending_left_out(),
        }
    }

    fn setup_error(self, error: SetupError) -> String {
        match error {
            SetupError::NoRoom(square) => self.setup_no_room(square),
            SetupError::Floating(square) => self.setup_floating(square),
            SetupError::WrongTurn => self.setup_wrong_turn(),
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
