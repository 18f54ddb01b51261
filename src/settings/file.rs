//! Reading and writing settings files.

use std::path::{Path, PathBuf};

use toml_edit::{Decor, Document, DocumentMut, Item, Key, RawString, Table, TableLike, Value};

use super::read::{Loaded, Place, Problem, entries, normal_key, read};
use super::sections::Settings;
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

/// Changes the file as its owner has laid it out.
fn put_changes(document: &mut DocumentMut, before: &Settings, after: &Settings) {
    let mut before = entries(before);
    for (place, value) in entries(after) {
        if before.remove(&place).as_ref() != Some(&value) {
            put(document, &place, value.to_string().parse().expect("toml writes TOML"));
        }
    }
    for place in before.keys() {
        remove(document, place);
    }
}

fn put(document: &mut DocumentMut, (section, key): &Place, mut value: Value) {
    let name = spelling(document.as_table(), section);
    // toml_edit would put a first key, or a new section, above the user's comments.
    if section.is_empty() && document.get_values().is_empty() {
        let key = Key::new(key).with_leaf_decor(Decor::new(take_heading(document), " "));
        document.insert_formatted(&key, Item::Value(value));
        return;
    }
    if !section.is_empty() && !document.contains_key(&name) {
        let mut table = Table::new();
        if let Some(comments) = take_last_comments(document) {
            table.decor_mut().set_prefix(comments + "\n");
        }
        document.insert(&name, table.into());
    }
    let table = if section.is_empty() { document.as_item_mut() } else { &mut document[&name] };
    // A key outside its section may have taken the section's name.
    let Some(table) = table.as_table_like_mut() else { return };
    let item = table.entry(&spelling(table, key)).or_insert(Item::Value(value.clone()));
    *value.decor_mut() = item.as_value().map(Value::decor).cloned().unwrap_or_default();
    *item = value.into();
}

fn take_last_comments(document: &mut DocumentMut) -> Option<String> {
    let comments = text_of(Some(document.trailing())).trim_end().to_owned();
    document.set_trailing("");
    (!comments.is_empty()).then(|| comments + "\n")
}

/// The comments that begin the file, up to their last blank line if they have one.
fn take_heading(document: &mut DocumentMut) -> String {
    let tables = document.iter_mut().filter_map(|(_, item)| item.as_table_mut());
    let Some(first) = tables.min_by_key(|table| table.position()) else {
        return take_last_comments(document).unwrap_or_default();
    };
    let comments = text_of(first.decor().prefix()).replace("\r\n", "\n");
    let (heading, rest) =
        comments.split_at(comments.rfind("\n\n").map_or(comments.len(), |at| at + 2));
    first.decor_mut().set_prefix(format!("\n{rest}"));
    heading.to_owned()
}

/// The comments around the entry move up to its section's title.
fn remove(document: &mut DocumentMut, (section, key): &Place) {
    let name = spelling(document.as_table(), section);
    let Some(section) = document.get_mut(&name) else { return };
    let Some(table) = section.as_table_like_mut() else { return };
    let key = spelling(table, key);
    let above = text_of(table.key(&key).and_then(|key| key.leaf_decor().prefix())).to_owned();
    let removed = table.remove(&key);
    let beside = text_of(removed.as_ref().and_then(|item| item.as_value()?.decor().suffix()));
    if let Some(title) = section.as_table_mut().map(Table::decor_mut) {
        let comments = above.lines().chain([beside]).map(str::trim).filter(|line| !line.is_empty());
        let kept = text_of(title.suffix()).to_owned();
        title.set_suffix(comments.fold(kept, |all, comment| all + "\n" + comment));
    }
}

/// `key` as the user spelt it.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let written = table.iter().map(|(written, _)| written);
    written.filter(|written| normal_key(written) == key).last().unwrap_or(key).to_owned()
}

fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or("")
}
