//! The club's lobby, and the dialogs that open from it.

mod account;
mod cursor;
mod desk;
mod doors;
mod entries;
mod events;
mod link;
mod porch;
mod profile;
mod screen;
mod talk;
mod terms;
mod view;

pub(in crate::tui) use account::key_question;
pub(super) use cursor::{Cursor, Panes};
pub(in crate::tui) use desk::show_desk;
pub(in crate::tui) use doors::resume_own_game;
pub(in crate::tui) use profile::show_profile;
pub(super) use screen::LobbyScreen;
pub(super) use talk::{TalkDialog, draw_talk};
