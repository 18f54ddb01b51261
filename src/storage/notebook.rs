//! Small JSON files with a version, which every copy of the program adds to.

use std::path::Path;
use std::time::SystemTime;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Cause, FileError};
use super::files::{SAVE_LIMIT_MB, read_existing, write_atomic};
use super::folders::Folders;
use super::lock::Lock;
use crate::coach::{Achievement, Learner};
use crate::formats::{ReadError, decode};

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub(crate) trait Notebook: Default + Serialize + DeserializeOwned {
    /// Raise this with any change that an older release would misread.
    const VERSION: u64;

    /// `None` if nothing has been noted yet.
    fn read_from(path: &Path) -> Result<Option<Self>, FileError> {
        let bytes = read_existing(path, SAVE_LIMIT_MB)?.unwrap_or_default();
        let text = decode(&bytes);
        let refused = |error| Err(Cause::Game(error).at(path));
        // The version is read alone, so that a newer file is never called damaged.
        match (serde_json::from_str::<Stored<()>>(&text), serde_json::from_str(&text)) {
            _ if text.trim().is_empty() => Ok(None),
            (Ok(Stored { version, .. }), _) if version > Self::VERSION => {
                refused(ReadError::NewerVersion(version))
            }
            (_, Ok(Stored { content, .. })) => Ok(Some(content)),
            (_, Err(error)) => refused(ReadError::Damaged(error.to_string())),
        }
    }

    /// Changes the file as it is now. One that cannot be read is left as it is.
    fn change_in(path: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, FileError> {
        let _lock = Lock::of_file(path)?;
        let content = Self::read_from(path)?.unwrap_or_default();
        let mut stored = Stored { version: Self::VERSION, content };
        change(&mut stored.content);
        let text = serde_json::to_string_pretty(&stored).expect("plain data always serialises");
        write_atomic(path, (text + "\n").as_bytes())?;
        Ok(stored.content)
    }
}

impl Notebook for Learner {
    const VERSION: u64 = 1;
}

/// `None` if nothing has been learnt yet.
pub(crate) fn read_progress(folders: &Folders) -> Result<Option<Learner>, FileError> {
    Learner::read_from(&folders.progress_file()?)
}

pub(crate) fn add_progress(
    folders: &Folders,
    achievement: &Achievement,
    now: SystemTime,
) -> Result<Learner, FileError> {
    Learner::change_in(&folders.progress_file()?, |learner| learner.add(achievement, now))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::time::Duration;

    use super::*;
    use crate::coach::lessons;
    use crate::game::Game;
    use crate::storage::tests::new_home;

    const FIXTURE: &str = include_str!("../../tests/fixtures/progress-1.json");

    fn with_file(text: &str, test: impl Fn(&Folders)) -> String {
        let (_home, folders) = new_home();
        let path = folders.progress_file().unwrap();
        write_atomic(&path, text.as_bytes()).unwrap();
        test(&folders);
        fs::read_to_string(path).unwrap()
    }

    fn second_lesson() -> Achievement {
        Achievement::Lesson(Game::Reversi, &lessons(Game::Reversi)[1])
    }

    #[test]
    fn version_1_is_read_whole_and_keeps_fields_that_it_does_not_know() {
        let extended = FIXTURE.replacen('{', "\u{feff}{ \"badges\": [1],", 1);
        let written = with_file(&extended, |folders| {
            let now = SystemTime::UNIX_EPOCH + Duration::from_secs(2_000_000_000);
            let learner = add_progress(folders, &second_lesson(), now).unwrap();
            assert_eq!(learner.next_lesson(Game::Reversi), Some(2));
            assert_eq!(learner.rating(Game::ConnectFour), 772);
            assert_eq!(learner.due(Game::ConnectFour, now).len(), 1);
            assert_eq!(read_progress(folders), Ok(Some(learner)));
        });
        assert!(written.contains("badges"));
    }

    #[test]
    fn copies_that_write_at_once_keep_each_others_lessons() {
        let (_home, folders) = &new_home();
        std::thread::scope(|scope| {
            for lesson in lessons(Game::Reversi) {
                let done = Achievement::Lesson(Game::Reversi, lesson);
                scope.spawn(move || add_progress(folders, &done, SystemTime::now()).unwrap());
            }
        });
        assert_eq!(read_progress(folders).unwrap().unwrap().next_lesson(Game::Reversi), None);
    }

    #[test]
    fn a_damaged_or_newer_file_is_left_as_it_is() {
        for text in [&FIXTURE[..40], r#"{"version": 2, "games": 5}"#] {
            let refused = |folders: &Folders| {
                assert!(add_progress(folders, &second_lesson(), SystemTime::now()).is_err());
            };
            assert_eq!(with_file(text, refused), text);
        }
    }
}
