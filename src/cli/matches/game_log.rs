//! The PGN file of a match, which gains each game as it ends, and from which the match goes on.

use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::referee::{Played, Thinking};
use crate::cli::output::Failure;
use crate::formats::{self, Format, WthorNames};
use crate::game::{BySide, Record, Side};
use crate::protocol::EngineCommand;
use crate::storage::files::{GAME_FILE_LIMIT_MB, read_existing, write_within};
use crate::storage::{Cause, io_error};
use crate::text::Text;

const EVENT: &str = "flipfour match";
const TERMS: &str = "MatchTerms";
const SEED: &str = "MatchSeed";
/// The seconds and the moves of each colour: `1.5/26`.
const THINKING: BySide<&str> = BySide::new("FirstThinking", "SecondThinking");

pub(super) struct GameLog {
    file: File,
    path: PathBuf,
    /// The arguments that decide the games, apart from the seed.
    terms: String,
    /// As it was given, or else as the first game has it.
    pub(super) seed: Option<u64>,
    games: usize,
    text: Text,
}

impl GameLog {
    /// Also gives the file's bytes, for [`stored_games`]. A file with anything else stays as it is.
    pub(super) fn resume(
        text: Text,
        path: &Path,
        terms: &str,
        seed: Option<u64>,
    ) -> Result<(GameLog, Vec<u8>), Failure> {
        let failure = |error| Failure::Input(text.file_error(&error));
        // Opening a pipe would block.
        if path.exists() && !path.is_file() {
            return Err(failure(Cause::NotAFile.at(path)));
        }
        let opened = File::options().append(true).create(true).open(path);
        let file = opened.map_err(io_error(path)).map_err(failure)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Failure::Input(text.match_file_busy(&text.path(path))));
        }
        let mut log =
            GameLog { file, path: path.into(), terms: terms.into(), seed, games: 0, text };
        let bytes = read_existing(path, GAME_FILE_LIMIT_MB).map_err(failure)?.unwrap_or_default();
        let whole = without_cut_game(&bytes);
        if !whole.trim_ascii().is_empty() {
            for game in formats::read(whole, &WthorNames::default()) {
                log.games += 1;
                let game = game.map_err(|error| Cause::InGame(log.games, error).at(path));
                log.check(&game.map_err(failure)?)?;
            }
        }
        let mended = log.mended(whole);
        if mended == bytes {
            return Ok((log, bytes));
        }
        write_within(path, &mended, GAME_FILE_LIMIT_MB).map_err(failure)?;
        drop(log);
        GameLog::resume(text, path, terms, seed)
    }

    pub(super) fn add(&mut self, played: &Played, seed: u64) -> Result<(), Failure> {
        self.games += 1;
        let mut game = played.record.clone();
        let mut tag = |name: &str, value| game.info_mut().tags.push((name.to_owned(), value));
        tag("Event", EVENT.to_owned());
        tag("Round", self.games.to_string());
        tag(TERMS, self.terms.clone());
        tag(SEED, seed.to_string());
        for colour in Side::BOTH {
            let Thinking { seconds, moves } = played.thinking[colour];
            tag(THINKING[colour], format!("{seconds:.6}/{moves}"));
        }
        let pgn = Format::Pgn.write(&game).map_err(|error| Cause::Unwritable(error).at(&self.path));
        let written = pgn.and_then(|pgn| {
            let entry = format!("{}\n\n", pgn.trim_end());
            self.file.write_all(entry.as_bytes()).map_err(io_error(&self.path))
        });
        written.map_err(|error| Failure::Input(self.text.file_error(&error)))
    }

    /// Makes sure that `game` is the next finished game of this match.
    fn check(&mut self, game: &Record) -> Result<(), Failure> {
        let tag = |name| game.info().tag(name);
        let path = self.text.path(&self.path);
        let is_next = game.outcome().is_some() && tag("Round") == Some(&self.games.to_string());
        let seed = tag(SEED).and_then(|seed| seed.parse().ok());
        let (true, Some(terms), Some(seed)) = (is_next, tag(TERMS).map(without_commands), seed)
        else {
            return Err(Failure::Input(self.text.not_a_match_game(&path, self.games)));
        };
        if terms != self.terms || *self.seed.get_or_insert(seed) != seed {
            let terms = self.text.verbatim(&format!("{terms} --seed {seed}"));
            return Err(Failure::Input(self.text.another_match(&path, &terms)));
        }
        Ok(())
    }

    /// Checked games, with no command left in their terms, and ready for one more.
    fn mended(&self, games: &[u8]) -> Vec<u8> {
        let mut mended = Vec::with_capacity(games.len());
        let tag = format!("[{TERMS} ");
        for line in games.split_inclusive(|&byte| byte == b'\n') {
            if line.starts_with(tag.as_bytes()) && line.contains(&b':') {
                mended.extend(format!("{tag}\"{}\"]\n", self.terms).bytes());
            } else {
                mended.extend(line);
            }
        }
        if !mended.is_empty() && !mended.ends_with(b"\n\n") {
            mended.extend(b"\n\n");
        }
        mended
    }
}

/// The games of a file that has been resumed.
pub(super) fn stored_games(bytes: &[u8]) -> impl Iterator<Item = Played> {
    static NO_NAMES: LazyLock<WthorNames> = LazyLock::new(WthorNames::default);
    formats::read(bytes, &NO_NAMES).flatten().map(|record| {
        let thinking = |colour: Side| {
            let (seconds, moves) = record.info().tag(THINKING[colour])?.split_once('/')?;
            Some(Thinking { seconds: seconds.parse().ok()?, moves: moves.parse().ok()? })
        };
        let thinking = BySide::from_fn(|colour| thinking(colour).unwrap_or_default());
        Played { record, thinking, fault: None }
    })
}

/// A stored file may name an engine by its whole command.
fn without_commands(terms: &str) -> String {
    let words = shlex::split(terms).unwrap_or_default().into_iter();
    let aliases = words.map(|word| EngineCommand::parse(&word).map_or(word, |it| it.alias()));
    aliases.collect::<Vec<_>>().join(" ")
}

/// A full disk or a power cut may have ended a game of ours before the mark of its result.
fn without_cut_game(bytes: &[u8]) -> &[u8] {
    let start = bytes.windows(3).rposition(|bytes| bytes == b"\n\n[").map_or(0, |at| at + 2);
    let last = String::from_utf8_lossy(&bytes[start..]);
    let first_line = format!("[Event \"{EVENT}\"]");
    let is_ours = last.starts_with(&first_line) || first_line.starts_with(&*last);
    let is_result = |word: &str| {
        ["1-0", "0-1", "1/2-1/2"].contains(&word) || last.contains(&format!("[Result \"{word}\"]"))
    };
    let mut moves = last.lines().filter(|line| !line.starts_with('['));
    let is_whole = moves.any(|line| line.split_whitespace().any(is_result));
    if is_ours && !is_whole { &bytes[..start] } else { bytes }
}
