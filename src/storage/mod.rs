//! Folders, atomic writes and saved games.

mod autosave;
mod error;
mod export;
pub(crate) mod files;
mod folders;
mod game_file;
mod games;
mod lock;
mod notebook;
#[cfg(test)]
mod tests;

pub(crate) use autosave::{Author, Autosave, Opened, Saved};
pub(crate) use error::{Cause, FileError, io_error};
pub(crate) use export::{append_game, export_game, export_picture, write_named};
pub(crate) use files::read_input;
pub(crate) use folders::{Folders, looks_like_path};
pub(crate) use game_file::{GameFile, Summary};
pub(crate) use games::{
    GameEntry, delete_game, is_recent_game, list_games, open_game, peek_game, recent_games,
    resume_last, save_copy,
};
pub(crate) use lock::Lock;
pub(crate) use notebook::{Notebook, add_progress, read_progress};
