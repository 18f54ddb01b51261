//! Finding, opening, copying and deleting saved games.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use itertools::Itertools;

use super::autosave::{Autosave, Opened, is_unfinished, lock_and_tidy, take_over};
use super::error::{Cause, FileError, io_error};
use super::export::write_named;
use super::files::{SAVE_LIMIT_MB, read_regular};
use super::folders::Folders;
use super::game_file::GameFile;
use crate::formats::{Format, decode, json};
use crate::game::{BySide, Record};

const NAMED_GAMES: &str = "flipfour/named";

/// A saved game, known only from its folder so that listing thousands stays quick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameEntry {
    pub(crate) path: PathBuf,
    /// The name that it was saved under, unless it saved itself.
    pub(crate) name: Option<String>,
    pub(crate) modified: SystemTime,
}

impl Opened {
    /// A game that gets a file of its own when it first changes.
    pub(crate) fn unsaved(folders: &Folders, record: Record) -> Opened {
        Opened { record, autosave: Autosave::new(folders) }
    }

    /// Game `number`, from 1. One of our recent games goes on in its own file, and any other file
    /// is never written to.
    pub(crate) fn from_file(
        folders: &Folders,
        file: GameFile,
        number: usize,
    ) -> Result<Opened, FileError> {
        if number == 1 && is_recent_game(folders, &file.path) {
            return take_over(folders, &file.path, file.bytes);
        }
        Ok(Opened::unsaved(folders, file.game(number)?))
    }
}

/// The readable games that saved themselves, newest first. A game is left out if a newer copy of
/// it has the same moves and the same end.
pub(crate) fn recent_games(folders: &Folders) -> impl Iterator<Item = Record> {
    let files = entries(folders.recent_games()).into_iter();
    let mut seen = HashSet::new();
    files.filter_map(|entry| peek_game(&entry.path).ok()).filter(move |record| {
        let info = record.info();
        let seats = BySide::from_fn(|side| info.players[side].seat);
        info.started.is_none_or(|started| {
            seen.insert((started, info.seed, seats, record.main_line(), record.ending()))
        })
    })
}

/// Named games first, then recent ones, each with the newest first.
pub(crate) fn list_games(folders: &Folders) -> Vec<GameEntry> {
    let mut games = entries(folders.named_games());
    for game in &mut games {
        game.name = game.path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    }
    games.extend(entries(folders.recent_games()));
    games
}

/// The game last played, unless it is finished or there is none.
pub(crate) fn resume_last(folders: &Folders) -> Result<Option<Opened>, FileError> {
    let noted = Autosave::last_played(folders).filter(|path| path.exists());
    let newest = || entries(folders.recent_games()).into_iter().next().map(|entry| entry.path);
    let Some(path) = noted.or_else(newest) else { return Ok(None) };
    let opened = take_over(folders, &path, read_regular(&path, SAVE_LIMIT_MB)?)?;
    Ok(is_unfinished(&opened.record).then_some(opened))
}

pub(crate) fn open_game(folders: &Folders, path: &Path) -> Result<Opened, FileError> {
    Opened::from_file(folders, GameFile::from_path(path)?, 1)
}

/// Reads a saved game only to show it.
pub(crate) fn peek_game(path: &Path) -> Result<Record, FileError> {
    let bytes = read_regular(path, SAVE_LIMIT_MB)?;
    json::read(&decode(&bytes)).map_err(|error| Cause::Game(error).at(path))
}

/// Saves a copy that later moves leave alone.
pub(crate) fn save_copy(record: &Record, path: &Path, overwrite: bool) -> Result<(), FileError> {
    let mut copy = record.clone();
    copy.info_mut().updated = Some(SystemTime::now());
    let text = Format::Json.write(&copy).map_err(|error| Cause::Unwritable(error).at(path))?;
    // Elsewhere, a hidden file of the same pattern may be the user's.
    if let Some(folder) = path.parent().filter(|folder| folder.ends_with(NAMED_GAMES)) {
        drop(lock_and_tidy(folder));
    }
    write_named(path, &(text + "\n"), overwrite, |old| json::read(&decode(old)).is_ok())
}

pub(crate) fn delete_game(path: &Path) -> Result<(), FileError> {
    fs::remove_file(path).map_err(io_error(path))
}

pub(crate) fn is_recent_game(folders: &Folders, path: &Path) -> bool {
    let ours = folders.recent_games().ok().and_then(|folder| folder.canonicalize().ok());
    let in_our_folder = |path: PathBuf| ours.is_some() && path.parent() == ours.as_deref();
    has_game_extension(path) && path.canonicalize().is_ok_and(in_our_folder)
}

fn has_game_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

fn entries(folder: Result<PathBuf, FileError>) -> Vec<GameEntry> {
    let files = folder.iter().flat_map(fs::read_dir).flatten().flatten();
    let games = files.filter_map(|file| {
        let path = Some(file.path()).filter(|path| has_game_extension(path))?;
        Some(GameEntry { path, name: None, modified: file.metadata().ok()?.modified().ok()? })
    });
    games.sorted_by_key(|game| Reverse(game.modified)).collect()
}
