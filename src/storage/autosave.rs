//! Keeping a game in its own file after every change, beside other copies of the program.
//!
//! A copy writes a file only while it holds exactly the bytes that this copy last saw there. To
//! take a game over, a new copy rewrites the file with a higher revision, and the old copy finds
//! out at its next save. Nothing on disk marks an owner, so a dead copy leaves nothing to clear.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Zoned;

use super::error::{Cause, FileError, io_error};
use super::files::{SAVE_LIMIT_MB, create_folder, read_existing, read_regular, write_atomic};
use super::folders::Folders;
use super::lock::Lock;
use crate::formats::{WriteError, decode, json};
use crate::game::Record;

/// Holds the file name of the game last played, so that starting need not look at every file.
const LAST_PLAYED: &str = "last-played";

/// Who made the change that is being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Author {
    Person,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    InPlace,
    /// Another copy has the game, and a person plays on here too, so this is now a second game.
    AsCopy,
    /// Another copy has the game, and nobody may be watching this one. Nothing was written.
    TakenOver,
}

#[derive(Debug)]
struct OwnFile {
    path: PathBuf,
    seen: Vec<u8>,
    revision: u64,
}

#[derive(Debug)]
pub(crate) struct Autosave {
    folder: Result<PathBuf, FileError>,
    file: Option<OwnFile>,
}

/// A game to play on, and where its next moves go.
#[derive(Debug)]
pub(crate) struct Opened {
    pub(crate) record: Record,
    pub(crate) autosave: Autosave,
}

impl Autosave {
    /// For a game that has no file yet.
    pub(crate) fn new(folders: &Folders) -> Autosave {
        Autosave { folder: folders.recent_games(), file: None }
    }

    pub(super) fn last_played(folders: &Folders) -> Option<PathBuf> {
        let folder = folders.recent_games().ok()?;
        let name = read_existing(&folder.join(LAST_PLAYED), 1).ok()??;
        Some(folder.join(Path::new(str::from_utf8(&name).ok()?.trim()).file_name()?))
    }

    /// The game's file, once it has one.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// Saves the game, once it has a move.
    pub(crate) fn save(&mut self, record: &Record, author: Author) -> Result<Saved, FileError> {
        if self.file.is_none() && !record.has_begun() {
            return Ok(Saved::InPlace);
        }
        let folder = self.folder.as_ref().map_err(FileError::clone)?;
        create_folder(folder).map_err(io_error(folder))?;
        let _lock =
            if self.file.is_none() { lock_and_tidy(folder) } else { Lock::of_folder(folder) };
        let mut saved = Saved::InPlace;
        if let Some(file) = &self.file
            && read_existing(&file.path, SAVE_LIMIT_MB)?.is_some_and(|now| now != file.seen)
        {
            if author == Author::Computer {
                return Ok(Saved::TakenOver);
            }
            self.file = None;
            saved = Saved::AsCopy;
        }
        let mut dated = record.clone();
        dated.info_mut().updated = Some(SystemTime::now());
        self.file.get_or_insert_with(|| OwnFile::new(folder, record)).write(folder, &dated)?;
        Ok(saved)
    }
}

impl OwnFile {
    fn new(folder: &Path, record: &Record) -> OwnFile {
        let time = Zoned::now().strftime("%Y%m%d-%H%M%S");
        let unique = RandomState::new().hash_one(std::process::id()) as u32;
        let path = folder.join(format!("{time}-{}-{unique:08x}.json", record.variant().game()));
        OwnFile { path, seen: Vec::new(), revision: 0 }
    }

    /// The file that holds `seen`, and its game.
    fn read(path: &Path, seen: Vec<u8>) -> Result<(OwnFile, Record), FileError> {
        let read = json::read_revision(&decode(&seen));
        let (record, revision) = read.map_err(|error| Cause::Game(error).at(path))?;
        Ok((OwnFile { path: path.to_owned(), seen, revision }, record))
    }

    fn write(&mut self, folder: &Path, record: &Record) -> Result<(), FileError> {
        WriteError::check_length(record)
            .map_err(|error| Cause::Unwritable(error).at(&self.path))?;
        self.revision = self.revision.wrapping_add(1);
        let text = json::write_revision(record, self.revision) + "\n";
        write_atomic(&self.path, text.as_bytes())?;
        self.seen = text.into_bytes();

        let note = folder.join(LAST_PLAYED);
        let name = self.path.file_name().unwrap_or_default().as_encoded_bytes();
        if read_existing(&note, 1).ok().flatten().as_deref() != Some(name)
            && write_atomic(&note, name).is_err()
        {
            // Without the note the newest file is resumed, which beats a stale note.
            let _ = fs::remove_file(note);
        }
        Ok(())
    }
}

/// Takes the file of an unfinished game from any other copy, with the game as it stood at that
/// instant. If that fails, so will the next save, which tells the player.
pub(super) fn take_over(
    folders: &Folders,
    path: &Path,
    seen: Vec<u8>,
) -> Result<Opened, FileError> {
    let (mut file, mut record) = OwnFile::read(path, seen)?;
    let folder = folders.recent_games();
    if is_unfinished(&record)
        && let Ok(folder) = &folder
    {
        let _lock = lock_and_tidy(folder);
        if let Ok(now) = read_regular(path, SAVE_LIMIT_MB).and_then(|it| OwnFile::read(path, it)) {
            (file, record) = now;
            let _ = file.write(folder, &record);
        }
    }
    Ok(Opened { record, autosave: Autosave { folder, file: Some(file) } })
}

pub(super) fn is_unfinished(record: &Record) -> bool {
    record.ending_at(record.current()).is_none()
}

/// Locks a folder of games, and removes the temporary files, `.NAME.XXXXXX`, that killed writers
/// have left there. Without the lock, somebody may be writing one.
pub(super) fn lock_and_tidy(folder: &Path) -> Lock {
    const RANDOM_LETTERS: usize = 6;
    let is_leftover = |(name, random): (&str, &str)| {
        (name.ends_with(".json") || name == LAST_PLAYED) && random.len() == RANDOM_LETTERS
    };
    let lock = Lock::of_folder(folder);
    if lock.is_held() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
            if parts.is_some_and(is_leftover) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
    lock
}
