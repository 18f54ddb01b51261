//! What goes to a connection, alike for every terminal and for a browser.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::figure::Figure;

#[derive(Debug, PartialEq)]
pub(crate) enum Output {
    Frame(Changes),
    Bell,
    /// A request to put this on the clipboard.
    Copy(String),
}

/// How a frame differs from the one before.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Changes {
    pub(crate) size: Size,
    /// The screen is to be blanked first.
    pub(crate) clears: bool,
    /// Row by row. A wide character also covers the cell after it.
    pub(crate) cells: Vec<(Position, Cell)>,
    /// Whether clicks are wanted, if that has changed.
    pub(crate) mouse: Option<bool>,
    /// All of the frame's, from the lowest up. Only a graphical connection gets any.
    pub(crate) figures: Vec<Figure>,
}
