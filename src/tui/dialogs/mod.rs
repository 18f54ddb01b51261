//! The dialogs. Each file holds one: how it opens, its input, its drawing and its footer.

pub(super) mod bindings;
pub(super) mod comment;
pub(super) mod details;
pub(super) mod errand;
pub(super) mod filter;
mod finder;
pub(super) mod game_list;
pub(super) mod help;
mod help_keys;
pub(super) mod lessons;
pub(super) mod lines;
pub(super) mod menu;
pub(super) mod open;
pub(super) mod openings;
#[cfg(feature = "club")]
pub(super) mod options;
pub(super) mod palette;
pub(super) mod players;
pub(super) mod prompt;
pub(super) mod puzzles;
pub(super) mod question;
pub(super) mod reader;
pub(super) mod settings;
pub(super) mod statistics;
pub(super) mod waiting;
pub(super) mod wrong_move;
