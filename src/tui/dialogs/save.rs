//! Saving a copy of a game under a name, and exporting it.

use super::prompt::{Entered, Prompt};
use crate::formats::Format;
use crate::game::{NodeId, Record};
use crate::storage::{self, Cause, FileError};
use crate::text::Text;
use crate::tui::context::Context;

pub(in crate::tui) fn ask_for_name(context: &mut Context, record: Record) {
    let mut prompt = Prompt::writing(Text::save_game_title, move |files, entered| {
        let Entered { name, may_overwrite, .. } = entered;
        let path = files.folders.game_file(name)?;
        storage::save_copy(&record, &path, may_overwrite).map(|()| (path, Vec::new()))
    });
    prompt.advice = |text| format!("{} {}", text.name_or_path_tip(), text.save_game_tip());
    prompt.open(context, |files| {
        storage::list_games(&files.folders).into_iter().filter_map(|game| game.name).collect()
    });
}

pub(in crate::tui) fn ask_to_export(context: &mut Context, record: Record) {
    let formats =
        Format::ALL.iter().copied().filter(|format| format.write(&record).is_ok()).collect();
    let mut prompt = Prompt::writing(Text::export_title, move |files, entered| {
        let Entered { name, format, may_overwrite } = entered;
        let mut path = files.folders.expand(name);
        if path.extension().is_none() {
            path.set_extension(format.extension());
        }
        let format = match storage::export_game(&record, format, &path, may_overwrite) {
            Err(FileError { cause: Cause::ManyGames(Some(held)), .. }) if may_overwrite => {
                storage::append_game(&record, held, &path).map(|()| held)
            }
            exported => exported.map(|()| format),
        }?;
        Ok((std::path::absolute(&path).unwrap_or(path), format.loses(&record)))
    });
    prompt.advice = Text::export_tip;
    prompt.formats = formats;
    context.open(prompt);
}

pub(in crate::tui) fn ask_to_export_position(context: &mut Context, record: Record, node: NodeId) {
    let mut prompt = Prompt::writing(Text::export_position_title, move |files, entered| {
        let Entered { name, may_overwrite, .. } = entered;
        let path = files.folders.expand(name);
        storage::export_picture(&record, node, &path, may_overwrite)?;
        Ok((std::path::absolute(&path).unwrap_or(path), Vec::new()))
    });
    prompt.advice = Text::export_position_tip;
    context.open(prompt);
}
