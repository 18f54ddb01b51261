//! Storing the settings, saving them under a name, loading them and resetting them.

use std::path::PathBuf;

use super::prompt::{self, Prompt};
use super::remark::Remark;
use super::{question, settings as dialog};
use crate::front::Files;
use crate::settings::{self, Settings, SettingsError};
use crate::storage::{FileError, looks_like_path};
use crate::text::Text;
use crate::tui::context::Context;

/// Writes what differs from `before` to the settings file.
pub(in crate::tui) fn store(context: &mut Context, before: Settings) {
    let after = context.visitor.preferences.stored().clone();
    if before == after {
        return;
    }
    context.use_files(
        move |files| {
            let path = files.config_file.clone().map_err(SettingsError::File)?;
            settings::store(&path, &before, &after)
        },
        |stored, context| {
            if let Err(error) = stored {
                context.warn(context.text().settings_not_stored(&error));
            }
        },
    );
}

pub(in crate::tui) fn ask_to_save(context: &mut Context) {
    let stored = context.visitor.shown_preferences().stored().clone();
    let prompt = Prompt::new(Text::save_settings_title, move |typed, _, context| {
        let stored = stored.clone();
        prompt::write(context, move |files, overwrite| {
            let path = files.folders.settings_file(&typed)?;
            settings::export(&path, &stored, overwrite).map(|()| (path, Vec::new()))
        });
    });
    prompt.open(context, |files| files.folders.settings_names());
}

pub(in crate::tui) fn ask_to_load(context: &mut Context) {
    let prompt = Prompt::new(Text::load_settings_title, |typed, _, context| load(context, typed));
    prompt.open(context, |files| files.folders.settings_names());
}

pub(in crate::tui) fn ask_to_reset(context: &mut Context) {
    question::ask(context, Text::ask_reset, |context| {
        dialog::replace(context, Settings::default())
    });
}

fn load(context: &mut Context, typed: String) {
    let read = move |files: &Files| {
        let path = file_to_load(files, &typed).map_err(SettingsError::File)?;
        Ok((settings::import(&path)?, path))
    };
    context.use_files(read, |read, context| {
        let (loaded, path) = match read {
            Ok(read) => read,
            Err(error) => return context.open(Remark(context.text().settings_error(&error))),
        };
        let mut shown = context.visitor.shown_preferences().clone();
        shown.replace(loaded.settings.clone());
        let text = Text::new(shown.effective(), context.visitor.locale());
        context.close();
        dialog::replace(context, loaded.settings);
        context.inform(text.settings_loaded());
        if !loaded.warnings.is_empty() {
            context.open(Remark(text.problems(&path, &loaded.warnings)));
        }
    });
}

/// A bare name is one of ours if there is one, and else a file in the working folder.
fn file_to_load(files: &Files, typed: &str) -> Result<PathBuf, FileError> {
    let named = files.folders.settings_file(typed);
    let here = PathBuf::from(typed.trim());
    let is_ours = named.as_ref().is_ok_and(|path| path.exists());
    if !looks_like_path(typed) && !is_ours && here.is_file() { Ok(here) } else { named }
}
