//! The club's lobby, and the dialogs that open from it.

mod entries;
mod link;
mod listings;
mod porch;
mod screen;
mod talk;
mod terms;
mod view;

pub(in crate::tui) use listings::{desk, key_question, profile};
pub(super) use screen::LobbyScreen;
pub(in crate::tui) use screen::resume_own_game;
pub(super) use talk::{TalkDialog, draw_talk};
