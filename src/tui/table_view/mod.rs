//! A table on the screen: the board, the status and the history, for every screen that shows one.
//!
//! [`TableView`] holds the state. Its input, its messages, its actions and its drawing each have a file.

mod actions;
mod bar;
mod curve;
mod ending;
mod graph;
mod history;
mod input;
mod layout;
mod move_list;
mod moving;
mod picture;
mod players;
mod remarks;
mod saving;
mod state;
mod status;
mod tips;
mod update;
mod view;

pub(super) use layout::{LEAST_WINDOW, least_window};
pub(super) use picture::Picture;
pub(super) use remarks::Remarks;
pub(super) use state::{Focus, Role, TableView};
pub(super) use view::draw_desk;
