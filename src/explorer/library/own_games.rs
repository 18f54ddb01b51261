//! Opening the library, which brings it up to date with the user's own finished games.

use std::collections::HashMap;
use std::time::{Duration, SystemTime};

use rusqlite::Connection;

use super::store::{Library, Source};
use crate::explorer::lookup::LibraryError;
use crate::formats::stated_result;
use crate::game::{NodeId, Record};
use crate::storage::{Folders, list_games, peek_game};

/// File systems round times, so a folder that changed more lately may change again unnoticed.
const SETTLED: Duration = Duration::from_secs(2);
/// How long a change waits for one that another copy of the program is making.
const PATIENCE: Duration = Duration::from_secs(60);

impl Library {
    /// To look things up. No file is made while there is nothing to keep in it.
    pub(crate) fn open(folders: &Folders) -> Result<Library, LibraryError> {
        let has_games = folders.recent_games().is_ok_and(|folder| folder.exists());
        if has_games || folders.library_file().is_ok_and(|file| file.exists()) {
            return Library::open_to_change(folders);
        }
        Library::in_store(Connection::open_in_memory()?)
    }

    pub(crate) fn open_to_change(folders: &Folders) -> Result<Library, LibraryError> {
        let mut library = Library::in_file(&folders.library_file()?)?;
        library.store.busy_timeout(Duration::ZERO)?;
        match library.follow_own_games(folders) {
            // They can wait until the next time.
            Ok(()) | Err(LibraryError::Busy) => {}
            Err(error) => return Err(error),
        }
        library.store.busy_timeout(PATIENCE)?;
        Ok(library)
    }

    fn follow_own_games(&mut self, folders: &Folders) -> Result<(), LibraryError> {
        // A game is saved by renaming a file, which changes the folder's time too.
        let changed = folders.recent_games()?.metadata().and_then(|folder| folder.modified());
        let changed = changed.unwrap_or(SystemTime::UNIX_EPOCH);
        let seen: Option<i64> =
            self.store.query_one("SELECT stamp FROM own_folder", [], |row| row.get(0))?;
        if seen == Some(stamp(changed)) {
            return Ok(());
        }
        let settled = changed.elapsed().is_ok_and(|age| age > SETTLED).then(|| stamp(changed));

        let mut change = self.change()?;
        let known = Source::select(&change.store, "own", [])?;
        let mut known: HashMap<_, _> =
            known.iter().map(|source| (source.path.as_path(), source)).collect();
        for entry in list_games(folders).into_iter().filter(|entry| entry.name.is_none()).rev() {
            // By name alone, so that the folder can move.
            let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
            match known.remove(std::path::Path::new(&*name)) {
                Some(source) if source.stamp == stamp(entry.modified) => continue,
                Some(source) => change.remove(source)?,
                None => {}
            }
            let game = peek_game(&entry.path).ok().filter(is_own_and_finished);
            change.add_source(&name, true, stamp(entry.modified), game.into_iter())?;
        }
        known.values().try_for_each(|deleted| change.remove(deleted))?;
        change
            .store
            .execute("UPDATE own_folder SET stamp = ?1 WHERE stamp IS NOT ?1", [settled])?;
        change.commit()
    }
}

/// Someone else's game saves itself too once it has been annotated, but it was not played here.
fn is_own_and_finished(record: &Record) -> bool {
    let played_here = record.info().started.is_some()
        || record.onward_from(NodeId::START).any(|node| record.played_by(node).is_some());
    played_here && stated_result(record).0.is_some()
}

fn stamp(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_nanos() as i64
}
