//! A file of games in any format, from anywhere.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::{Cause, FileError};
use super::files::{GAME_FILE_LIMIT_MB, SAVE_LIMIT_MB, read_input, read_regular};
use crate::engine::Stop;
use crate::formats::{self, ReadError, Reading, Unread, WthorNames, is_placeholder, stated_result};
use crate::game::{BySide, Outcome, Position, Record};

/// The tags that tell the games of one file apart.
const LISTED_TAGS: [&str; 2] = ["Event", "Date"];

#[derive(Debug, Default)]
pub(crate) struct GameFile {
    /// Empty for pasted text.
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
    names: WthorNames,
    pub(crate) reading: Reading,
}

/// Enough to list a game. Whole records of a large file would take ten times the memory.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub(crate) names: BySide<String>,
    pub(crate) occasion: String,
    /// As the file states it, also where the moves stop early.
    pub(crate) outcome: Option<Outcome>,
    /// Each side's discs, in a game that is decided by them.
    pub(crate) score: Option<BySide<u32>>,
    pub(crate) position: Position,
}

impl GameFile {
    /// A file named on the command line. It may be a pipe, and `-` is standard input.
    pub(crate) fn from_argument(path: &Path) -> Result<GameFile, FileError> {
        Ok(GameFile::new(path, read_input(path)?))
    }

    pub(crate) fn from_path(path: &Path) -> Result<GameFile, FileError> {
        Ok(GameFile::new(path, read_regular(path, GAME_FILE_LIMIT_MB)?))
    }

    pub(crate) fn pasted(text: String) -> GameFile {
        GameFile { bytes: text.into_bytes(), ..GameFile::default() }
    }

    fn new(path: &Path, bytes: Vec<u8>) -> GameFile {
        // Of the formats, only WTHOR is binary, and only it has its names in other files.
        let mut file = GameFile { path: path.to_owned(), bytes, ..GameFile::default() };
        if file.bytes.iter().take(16).any(|&byte| byte == 0) {
            file.names = WthorNames::new(&beside(path, "jou"), &beside(path, "trn"));
        }
        file
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = Result<Record, ReadError>> {
        self.unread_games().map(Unread::read)
    }

    pub(crate) fn unread_games(&self) -> impl Iterator<Item = Unread<'_>> {
        formats::split(&self.bytes, &self.names, &self.reading)
    }

    pub(crate) fn has_many(&self) -> bool {
        self.unread_games().nth(1).is_some()
    }

    /// Game `number`, from 1.
    pub(crate) fn game(&self, number: usize) -> Result<Record, FileError> {
        let game = |index| self.unread_games().nth(index).map(Unread::read);
        let cause = match game(number.wrapping_sub(1)) {
            Some(Ok(record)) => return Ok(record),
            Some(Err(error)) if self.has_many() => Cause::InGame(number, error),
            // A fault of the whole file comes as its only game.
            _ if let (false, Some(Err(error))) = (self.has_many(), game(0)) => Cause::Game(error),
            _ => Cause::NoSuchGame { games: self.unread_games().count() },
        };
        Err(cause.at(&self.path))
    }

    pub(crate) fn fault(&self, number: usize, error: ReadError) -> FileError {
        Cause::InGame(number, error).at(&self.path)
    }

    /// One for each game, or for those before `stop` was raised.
    pub(crate) fn summaries(&self, stop: &Stop) -> Vec<Result<Summary, ReadError>> {
        let games = self.games().take_while(|_| !stop.is_raised());
        games.map(|game| game.map(|record| Summary::of(&record))).collect()
    }
}

impl Summary {
    pub(crate) fn of(record: &Record) -> Summary {
        let info = record.info();
        let tag = |name| info.tag(name).filter(|value| !is_placeholder(value));
        let (outcome, score) = stated_result(record);
        Summary {
            names: BySide::from_fn(|side| info.players[side].name.clone()),
            occasion: LISTED_TAGS.into_iter().filter_map(tag).collect::<Vec<_>>().join(" "),
            outcome,
            score,
            position: record.position_at(record.end()),
        }
    }
}

/// WTHOR's names of this kind, in any letter case, in the folder of `path`. Without them, nothing.
fn beside(path: &Path, extension: &str) -> Vec<u8> {
    let names = ["wthor", "wth"].map(|stem| format!("{stem}.{extension}"));
    let mut entries =
        fs::read_dir(Path::new(".").join(path).with_file_name("")).into_iter().flatten().flatten();
    let found =
        entries.find(|it| names.iter().any(|name| it.file_name().eq_ignore_ascii_case(name)));
    found.and_then(|entry| read_regular(&entry.path(), SAVE_LIMIT_MB).ok()).unwrap_or_default()
}
