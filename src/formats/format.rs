//! The formats that a game can be written in.

use std::str::FromStr;

use super::error::WriteError;
use super::{ggf, json, pgn, sgf, transcript};
use crate::game::{NodeId, Record};

/// A format that games can be written in. Its name is written in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The moves alone, on one line.
    Transcript,
    /// The project's own format, which holds everything.
    Json,
    /// The main line of a Reversi game, with its players and tags, on one line.
    Ggf,
    /// Either game, with comments and variations.
    Pgn,
    /// Reversi, with comments and variations.
    Sgf,
}

/// A part of a game that a format leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// Every line but the main one.
    Variations,
    /// The comments on moves.
    Comments,
    /// That a side resigned.
    Resignation,
    /// The marks on moves.
    Marks,
    /// That the game ended on time, by agreement or by abandonment.
    Ending,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Format] =
        &[Format::Transcript, Format::Json, Format::Ggf, Format::Pgn, Format::Sgf];

    /// The usual end of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Transcript => "txt",
            Format::Json => "json",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf => "sgf",
        }
    }

    /// Writes one game, with no line break at the end. Games joined by line breaks make a file
    /// that [`read`](super::read) gives back.
    pub fn write(self, record: &Record) -> Result<String, WriteError> {
        match self {
            Format::Transcript => transcript::write_checked(record),
            Format::Ggf => ggf::write(record),
            _ if let Err(too_long) = WriteError::check_length(record) => Err(too_long),
            Format::Json => Ok(json::write(record)),
            Format::Pgn => Ok(pgn::write(record)),
            Format::Sgf => sgf::write(record),
        }
    }

    /// What `record` has of the play that this format leaves out. Names, tags, times and
    /// evaluations are not counted.
    pub fn loses(self, record: &Record) -> Vec<Loss> {
        if !matches!(self, Format::Transcript | Format::Ggf) {
            return Vec::new();
        }
        let main_line = || record.onward_from(NodeId::START);
        let resigned = record.resigned(record.end()).is_some();
        let stopped = record.stopped(record.end()).is_some();
        let losses = [
            (Loss::Variations, main_line().count() < record.node_count()),
            (Loss::Comments, main_line().any(|node| !record.comment(node).is_empty())),
            (Loss::Resignation, resigned && self == Format::Transcript),
            (Loss::Marks, main_line().any(|node| record.mark(node).is_some())),
            (Loss::Ending, stopped && !resigned && self == Format::Transcript),
        ];
        losses.into_iter().filter_map(|(loss, applies)| applies.then_some(loss)).collect()
    }
}

/// The text names no format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the format must be transcript, json, ggf, pgn or sgf")]
#[non_exhaustive]
pub struct ParseFormatError;

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let named = |format: &Format| format.to_string().eq_ignore_ascii_case(text.trim());
        Format::ALL.iter().copied().find(named).ok_or(ParseFormatError)
    }
}
