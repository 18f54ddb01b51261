//! A game whose table is kept elsewhere, to play in or to watch.

mod remarks;
mod screen;

pub(in crate::tui) use screen::SharedScreen;
