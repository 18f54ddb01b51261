//! Saving the settings under a name, loading them and resetting them.

use std::path::PathBuf;

use super::prompt::Prompt;
use super::question;
use super::remark::Remark;
use crate::front::Files;
use crate::settings::{self, SettingsError};
use crate::storage::{FileError, looks_like_path};
use crate::text::Text;
use crate::tui::context::{Context, Message};

pub(in crate::tui) fn ask_to_save(context: &mut Context) {
    let stored = context.visitor.shown_preferences().stored().clone();
    let prompt = Prompt::writing(Text::save_settings_title, move |files, entered| {
        let path = files.folders.settings_file(entered.name)?;
        settings::export(&path, &stored, entered.may_overwrite).map(|()| (path, Vec::new()))
    });
    prompt.open(context, |files| files.folders.settings_names());
}

pub(in crate::tui) fn ask_to_load(context: &mut Context) {
    let prompt =
        Prompt::new(Text::load_settings_title, |entered, context| load(context, entered.name));
    prompt.open(context, |files| files.folders.settings_names());
}

pub(in crate::tui) fn ask_to_reset(context: &mut Context) {
    question::ask(context, context.text().ask_reset(), Message::ReplaceSettings(Box::default()));
}

fn load(context: &mut Context, typed: &str) {
    let Some(files) = context.files() else { return };
    let path = file_to_load(files, typed).map_err(SettingsError::File);
    let read = path.and_then(|path| Ok((settings::import(&path)?, path)));
    let (loaded, path) = match read {
        Ok(read) => read,
        Err(error) => return context.open(Remark(context.text().settings_error(&error))),
    };
    let mut shown = context.visitor.shown_preferences().clone();
    shown.replace(loaded.settings.clone());
    let text = Text::new(shown.effective(), context.visitor.locale());
    context.close();
    context.send(Message::ReplaceSettings(Box::new(loaded.settings)));
    context.inform(text.settings_loaded());
    if !loaded.warnings.is_empty() {
        context.open(Remark(text.problems(&path, &loaded.warnings)));
    }
}

/// A bare name is one of ours if there is one, and else a file in the working folder.
fn file_to_load(files: &Files, typed: &str) -> Result<PathBuf, FileError> {
    let named = files.folders.settings_file(typed);
    let here = PathBuf::from(typed.trim());
    let is_ours = named.as_ref().is_ok_and(|path| path.exists());
    if !looks_like_path(typed) && !is_ours && here.is_file() { Ok(here) } else { named }
}
