//! The editor: setting up a position, to play, analyse, solve or save.

mod bench;
mod screen;
mod tools;

pub(in crate::tui) use screen::EditorScreen;
