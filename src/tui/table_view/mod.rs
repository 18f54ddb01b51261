//! A table on the screen: the board, the status and the history, for every screen that shows one.
//!
//! [`TableView`] holds the state. Its role, its messages, its actions and its drawing each have a file.

mod actions;
mod bar;
mod cards;
mod curve;
mod ending;
mod graph;
mod guide;
mod history;
mod input;
mod layout;
mod move_list;
mod moving;
mod pasting;
mod picture;
mod placing;
mod players;
mod remarks;
mod role;
mod saving;
mod side;
mod state;
mod status;
mod tips;
mod update;
mod view;

pub(super) use layout::{Arrangement, LEAST_WINDOW, StatusLines, least_window};
pub(super) use picture::Picture;
pub(super) use remarks::Remarks;
pub(super) use state::{Focus, Role, TableView};
