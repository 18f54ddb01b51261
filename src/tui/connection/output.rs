//! What goes to a connection, alike for every terminal and for a browser.

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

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
    /// All of the frame's, from the lowest up. The cells show them too, in block characters.
    pub(crate) figures: Vec<Figure>,
}

/// A part of a frame, for a connection that can draw more finely than in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A square of a board. Letters and marks on it are in its cells.
    Square { area: Rect, ground: Color, disc: Option<Oval>, dot: Option<Color> },
    /// A pane or a dialog, which hides the figures below it.
    Pane(Rect),
}

/// A disc, or a hole in Connect Four.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Oval {
    pub(crate) colour: Color,
    pub(crate) is_ring: bool,
    /// Width and height in percent: a disc that turns over is narrow.
    pub(crate) size: (u8, u8),
}
