//! The settings in their file on the disk.

use std::path::{Path, PathBuf};

use toml_edit::Document;

use super::read::{Loaded, Problem, entries, read};
use super::sections::Settings;
use super::write::put_changes;
use crate::formats::decode;
use crate::storage::files::{
    SETTINGS_LIMIT_MB, read_any, read_existing, read_regular, write_atomic,
};
use crate::storage::{FileError, Lock, write_named};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SettingsError {
    File(FileError),
    Mistakes(PathBuf, Vec<Problem>),
}

impl From<FileError> for SettingsError {
    fn from(error: FileError) -> SettingsError {
        SettingsError::File(error)
    }
}

/// Reads the settings to start with. The file may be a pipe.
pub(crate) fn load(path: &Path) -> Result<Loaded, SettingsError> {
    Ok(read_file(path, &read_any(path, SETTINGS_LIMIT_MB)?)?.0)
}

/// Reads settings that the user picked in a dialog.
pub(crate) fn import(path: &Path) -> Result<Loaded, SettingsError> {
    Ok(read_file(path, &read_regular(path, SETTINGS_LIMIT_MB)?)?.0)
}

/// Writes what differs between `before` and `after` into the file as it is now. Its comments, its
/// line ends, its unknown keys and another copy's changes all stay. A broken file is left alone.
pub(crate) fn store(path: &Path, before: &Settings, after: &Settings) -> Result<(), SettingsError> {
    let _lock = Lock::of_file(path)?;
    let old = read_existing(path, SETTINGS_LIMIT_MB)?.unwrap_or_default();
    let (Loaded { settings: stored, .. }, document) = read_file(path, &old)?;
    let mut document = document.into_mut();
    put_changes(&mut document, &stored, &without_keys_given(&stored, before, after));
    put_changes(&mut document, before, after);
    let line_end = if decode(&old).contains("\r\n") { "\r\n" } else { "\n" };
    let text = document.to_string().replace("\r\n", "\n").replace('\n', line_end);
    Ok(write_atomic(path, text.as_bytes())?)
}

/// Another copy may have given the same key to another action, and a file with both is refused.
fn without_keys_given(stored: &Settings, before: &Settings, after: &Settings) -> Settings {
    let mut settings = stored.clone();
    for (action, given) in &after.keys.0 {
        if before.keys.0.get(action) != Some(given) {
            for keys in settings.keys.0.values_mut() {
                keys.retain(|key| !given.contains(key));
            }
        }
    }
    settings
}

/// Writes every setting to a file of the user's choice.
pub(crate) fn export(path: &Path, settings: &Settings, overwrite: bool) -> Result<(), FileError> {
    let is_settings =
        |old: &[u8]| read_file(path, old).is_ok_and(|(loaded, _)| loaded.warnings.is_empty());
    let text = toml::to_string(settings).expect("settings are tables of plain values");
    write_named(path, &text, overwrite, is_settings)
}

fn read_file(path: &Path, bytes: &[u8]) -> Result<(Loaded, Document<String>), SettingsError> {
    read(&decode(bytes)).map_err(|problems| SettingsError::Mistakes(path.into(), problems))
}

impl Settings {
    /// Takes over what differs between `before` and `after`, but for the keys.
    pub(crate) fn take_changes(&mut self, before: &Settings, after: &Settings) {
        let before = entries(before);
        for (place, value) in entries(after) {
            if before.get(&place) != Some(&value) {
                self.set(&place.0, &place.1, &value);
            }
        }
    }
}
