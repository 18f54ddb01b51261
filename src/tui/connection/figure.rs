//! The parts of a frame that a browser draws more finely than in cells, or must know of.

use ratatui::layout::Rect;
use ratatui::style::Color;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Figure {
    /// Its cells are left blank.
    Board(Box<Picture>),
    /// A pane or a dialog, which hides the figures below it.
    Pane(#[serde(serialize_with = "area")] Rect),
    /// Where typing goes.
    Field(#[serde(serialize_with = "area")] Rect),
    /// Something to click, other than a square.
    Target(#[serde(serialize_with = "area")] Rect),
}

/// A board, to be drawn as large as its area allows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Picture {
    /// A square is clicked as the cell of this area that has its column and row.
    #[serde(serialize_with = "area")]
    pub(crate) area: Rect,
    pub(crate) columns: u8,
    /// As shown, in reading order.
    pub(crate) tiles: Vec<Tile>,
    /// Those that look different with the cursor, which only somebody who uses keys is shown.
    pub(crate) with_cursor: Vec<(usize, Tile)>,
    pub(crate) column_names: Vec<String>,
    pub(crate) row_names: Vec<String>,
    /// For the names.
    pub(crate) ink: Ink,
    /// Of the next disc.
    pub(crate) turn: Ink,
    /// Where the next disc waits above the board.
    pub(crate) next_column: Option<u8>,
    pub(crate) falls: bool,
    pub(crate) is_ruled: bool,
    /// A click marks a square, and makes no move.
    pub(crate) picks_squares: bool,
    /// It is one frame of an animation.
    pub(crate) is_moving: bool,
    pub(crate) is_clickable: bool,
    pub(crate) is_my_move: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Tile {
    pub(crate) ground: Ink,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hole: Option<Ink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) disc: Option<Oval>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) dot: Option<Ink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) frame: Option<Ink>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) label: Option<Plaque>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Oval {
    pub(crate) colour: Ink,
    pub(crate) is_ring: bool,
    /// Width and height in percent: a disc that turns over is narrow.
    pub(crate) size: (u8, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Plaque {
    pub(crate) words: String,
    pub(crate) fg: Ink,
    pub(crate) bg: Ink,
}

/// A colour that is written as ratatui shows it: `#RRGGBB`, an index or a name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Ink(pub(crate) Color);

impl Serialize for Ink {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

fn area<S: Serializer>(area: &Rect, to: S) -> Result<S::Ok, S::Error> {
    [area.x, area.y, area.width, area.height].serialize(to)
}
