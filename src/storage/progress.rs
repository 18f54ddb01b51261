//! The file that keeps a learner's progress.

use std::time::SystemTime;

use super::error::FileError;
use super::folders::Folders;
use super::notebook::Notebook;
use crate::coach::{Achievement, Learner};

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
    use crate::storage::files::write_atomic;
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
