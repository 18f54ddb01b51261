//! The editor: setting up a position, to play, analyse, solve or save.

mod screen;
mod state;

pub(in crate::tui) use state::EditorScreen;
