//! Where things are kept, and what a name or path that the user types refers to.

use std::fs;
use std::path::{Path, PathBuf, is_separator};

use directories::{BaseDirs, ProjectDirs};
use itertools::Itertools;

use super::error::FileError;
use super::files::check_name;
use crate::game::Side;

/// Each is `None` for a user with no home folder.
#[derive(Clone, Debug, Default)]
pub(crate) struct Folders {
    home: Option<PathBuf>,
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

/// Whether typed text is a path, and not a name to keep in our own folders.
pub(crate) fn looks_like_path(typed: &str) -> bool {
    typed.contains(is_separator) || typed.starts_with('~')
}

impl Folders {
    pub(crate) fn of_user() -> Folders {
        let project = ProjectDirs::from("", "", "flipfour");
        Folders {
            home: BaseDirs::new().map(|dirs| dirs.home_dir().to_owned()),
            config: project.as_ref().map(|dirs| dirs.config_dir().to_owned()),
            data: project.as_ref().map(|dirs| dirs.data_dir().to_owned()),
        }
    }

    #[cfg(test)]
    pub(crate) fn under(home: &Path) -> Folders {
        Folders {
            home: Some(home.into()),
            config: Some(home.join("config")),
            data: Some(home.join("data")),
        }
    }

    pub(crate) fn config_file(&self) -> Result<PathBuf, FileError> {
        within(&self.config, "config.toml")
    }

    /// The games that save themselves.
    pub(crate) fn recent_games(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "games")
    }

    /// The copies that were saved under a name.
    pub(super) fn named_games(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "named")
    }

    /// The explorer's games, and their index.
    pub(crate) fn library_file(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "library.sqlite")
    }

    /// The openings that the user means to play with `side`.
    pub(crate) fn repertoire_file(&self, side: Side) -> Result<PathBuf, FileError> {
        let name = if side == Side::First { "first" } else { "second" };
        within(&self.data, &format!("repertoire-{name}.pgn"))
    }

    /// What the opening drill remembers.
    pub(crate) fn drill_file(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "drill.json")
    }

    /// The club's database and host key.
    #[cfg(feature = "club")]
    pub(crate) fn club(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "club")
    }

    pub(super) fn progress_file(&self) -> Result<PathBuf, FileError> {
        within(&self.data, "progress.json")
    }

    fn named_settings(&self) -> Result<PathBuf, FileError> {
        within(&self.config, "named")
    }

    pub(crate) fn game_file(&self, typed: &str) -> Result<PathBuf, FileError> {
        self.resolve(typed, self.named_games(), "json")
    }

    pub(crate) fn settings_file(&self, typed: &str) -> Result<PathBuf, FileError> {
        self.resolve(typed, self.named_settings(), "toml")
    }

    /// The names that settings have been saved under, in order.
    pub(crate) fn settings_names(&self) -> Vec<String> {
        let files = self.named_settings().map(|folder| file_names(&folder)).unwrap_or_default();
        files.iter().filter_map(|file| file.strip_suffix(".toml")).map(str::to_owned).collect()
    }

    /// Replaces a leading `~` with the home folder.
    pub(crate) fn expand(&self, typed: &str) -> PathBuf {
        match (typed.strip_prefix('~'), &self.home) {
            (Some(rest), Some(home)) if rest.is_empty() || rest.starts_with(is_separator) => {
                home.join(rest.trim_start_matches(is_separator))
            }
            _ => PathBuf::from(typed),
        }
    }

    /// Every way to complete a typed path, in order. A folder ends in `/`.
    pub(crate) fn completions(&self, typed: &str) -> Vec<String> {
        if typed == "~" {
            return vec!["~/".to_owned()];
        }
        let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
        let listed = self.expand(if folder.is_empty() { "." } else { folder });
        let mut names = file_names(&listed);
        let is_hidden = |name: &str| name.starts_with('.') && start.is_empty();
        names.retain(|name| name.starts_with(start) && !is_hidden(name));
        let slash = |name: &str| if listed.join(name).is_dir() { "/" } else { "" };
        names.iter().map(|name| format!("{folder}{name}{}", slash(name))).collect()
    }

    fn resolve(
        &self,
        typed: &str,
        folder: Result<PathBuf, FileError>,
        extension: &str,
    ) -> Result<PathBuf, FileError> {
        let typed = typed.trim();
        if looks_like_path(typed) {
            return Ok(self.expand(typed));
        }
        let ending = format!(".{extension}");
        let name = format!("{}{ending}", typed.strip_suffix(&ending).unwrap_or(typed));
        check_name(&name).map_err(|cause| cause.at(Path::new(typed)))?;
        Ok(folder?.join(name))
    }
}

fn within(folder: &Option<PathBuf>, name: &str) -> Result<PathBuf, FileError> {
    folder.as_ref().map(|folder| folder.join(name)).ok_or_else(FileError::no_home)
}

fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).sorted().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_in_our_folder_and_paths_expand_and_complete() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        fs::create_dir(home.path().join("club")).unwrap();
        fs::write(home.path().join("clubs.json"), "").unwrap();
        assert_eq!(folders.game_file(" v1.2 "), Ok(home.path().join("data/named/v1.2.json")));
        assert_eq!(folders.game_file("a.json"), folders.game_file("a"));
        assert_eq!(folders.game_file("~/a.json"), Ok(home.path().join("a.json")));
        assert_eq!(folders.completions("~/cl"), ["~/club/", "~/clubs.json"]);
        assert_eq!(Folders::default().game_file("a"), Err(FileError::no_home()));
    }
}
