//! What the name or path of a file is asked for, and what is then done with it.

use std::path::{Path, PathBuf};

use super::question::{self, remark};
use crate::formats::{Format, Loss};
use crate::game::{NodeId, Record};
use crate::settings::{self, SettingsError};
use crate::storage::{self, Cause, FileError, Folders, looks_like_path};
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::reading::Wanted;

pub(in crate::tui) enum Errand {
    /// A copy of the game, under a name.
    Save(Record),
    Export(Record),
    ExportPosition(Record, NodeId),
    SaveSettings,
    LoadSettings,
    /// For the list of openings.
    ReadLines,
}

/// Where a file was written, and what its format has left out.
type Written = Result<(PathBuf, Vec<Loss>), FileError>;

impl Errand {
    pub(super) fn title_and_advice(&self, text: Text) -> (String, String) {
        let usual = text.name_or_path_tip();
        match self {
            Errand::Save(_) => (text.save_game_title(), usual + " " + &text.save_game_tip()),
            Errand::Export(_) => (text.export_title(), text.export_tip()),
            Errand::ExportPosition(..) => {
                (text.export_position_title(), text.export_position_tip())
            }
            Errand::SaveSettings => (text.save_settings_title(), usual),
            Errand::LoadSettings => (text.load_settings_title(), usual),
            Errand::ReadLines => (text.lines_file_title(), text.lines_file_tip()),
        }
    }

    pub(super) fn names_in_use(&self, folders: &Folders) -> Vec<String> {
        match self {
            Errand::Save(_) => {
                storage::list_games(folders).into_iter().flat_map(|it| it.name).collect()
            }
            Errand::SaveSettings | Errand::LoadSettings => folders.settings_names(),
            _ => Vec::new(),
        }
    }

    /// Those to choose from.
    pub(super) fn formats(&self) -> Vec<Format> {
        let Errand::Export(record) = self else { return Vec::new() };
        Format::ALL.iter().copied().filter(|format| format.write(record).is_ok()).collect()
    }

    /// `overwrite` says whether the user has agreed to change a file that exists.
    pub(super) fn carry_out(
        &self,
        name: &str,
        format: Format,
        overwrite: bool,
        context: &mut Context,
    ) {
        let Some(folders) = context.files().map(|files| files.folders.clone()) else { return };
        let whole = |path| (path, Vec::new());
        let written = match self {
            Errand::Save(record) => folders.game_file(name).and_then(|path| {
                storage::save_copy(record, &path, overwrite).map(|()| whole(path))
            }),
            Errand::Export(record) => export(record, format, folders.expand(name), overwrite),
            Errand::ExportPosition(record, node) => {
                let path = folders.expand(name);
                storage::export_picture(record, *node, &path, overwrite)
                    .map(|()| whole(absolute(path)))
            }
            Errand::SaveSettings => folders.settings_file(name).and_then(|path| {
                let stored = context.visitor.shown_preferences().stored();
                settings::export(&path, stored, overwrite).map(|()| whole(path))
            }),
            Errand::LoadSettings => return load_settings(&folders, name, context),
            Errand::ReadLines => {
                return context.send(Message::Read(Wanted::Lines(name.to_owned())));
            }
        };
        report(written, context);
    }
}

fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

fn export(record: &Record, format: Format, mut path: PathBuf, overwrite: bool) -> Written {
    if path.extension().is_none() {
        path.set_extension(format.extension());
    }
    let format = match storage::export_game(record, format, &path, overwrite) {
        Err(FileError { cause: Cause::ManyGames(Some(held)), .. }) if overwrite => {
            storage::append_game(record, held, &path).map(|()| held)
        }
        exported => exported.map(|()| format),
    }?;
    Ok((absolute(path), format.loses(record)))
}

/// Closes the prompt once its file is written, or asks about one that exists.
fn report(written: Written, context: &mut Context) {
    let text = context.text();
    match written {
        Ok((path, losses)) => {
            context.close();
            let losses: String =
                losses.into_iter().map(|loss| format!("; {}", text.loss(loss))).collect();
            context.inform(text.saved_to(&text.path(&path)) + &losses);
        }
        Err(FileError { cause: Cause::Exists, path }) => {
            question::ask(context, text.ask_overwrite(&text.path(&path)), Message::Overwrite);
        }
        Err(FileError { cause: Cause::ManyGames(Some(held)), path }) => {
            let words = text.ask_append(&text.path(&path), held.to_string());
            question::ask(context, words, Message::Overwrite);
        }
        Err(error) => remark(context, text.file_error(&error)),
    }
}

/// A bare name is one of ours if there is one, and else a file in the working folder.
fn load_settings(folders: &Folders, name: &str, context: &mut Context) {
    let named = folders.settings_file(name);
    let is_ours = named.as_ref().is_ok_and(|path| path.exists());
    let is_here = !looks_like_path(name) && !is_ours && Path::new(name).is_file();
    let path = if is_here { Ok(name.into()) } else { named.map_err(SettingsError::File) };
    let (loaded, path) = match path.and_then(|path| Ok((settings::import(&path)?, path))) {
        Ok(read) => read,
        Err(error) => return remark(context, context.text().settings_error(&error)),
    };
    let mut shown = context.visitor.shown_preferences().clone();
    shown.replace(loaded.settings.clone());
    let text = Text::new(shown.effective(), context.visitor.locale());
    context.close();
    context.send(Message::ReplaceSettings(Box::new(loaded.settings)));
    context.inform(text.settings_loaded());
    if !loaded.warnings.is_empty() {
        remark(context, text.problems(&path, &loaded.warnings));
    }
}
