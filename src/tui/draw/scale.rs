//! How large the squares of a board are.

use ratatui::layout::{Rect, Size};

use crate::game::{Square, Variant};

/// The cells of one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Scale {
    pub(in crate::tui) width: u16,
    pub(in crate::tui) height: u16,
}

impl Scale {
    /// One glyph for the disc, and one on each side for the cursor.
    pub(in crate::tui) const SMALLEST_PLAYABLE: Scale = Scale::of_height(1);

    pub(super) const ONE_CELL: Scale = Scale { width: 1, height: 1 };

    /// An odd width gives a square a middle column.
    pub(in crate::tui) const fn of_height(height: u16) -> Scale {
        Scale { width: 2 * height + 1, height }
    }

    /// The room for a board with these margins.
    pub(in crate::tui) fn size(self, variant: Variant, margins: Size) -> Size {
        let width = u16::from(variant.columns()) * self.width;
        let height = u16::from(variant.rows()) * self.height;
        Size::new(width + margins.width, height + margins.height)
    }

    /// Where `square` lies on a board that starts at the top left of `board`.
    pub(in crate::tui) fn area(self, board: Rect, square: Square) -> Rect {
        let x = u16::from(square.column) * self.width;
        let y = u16::from(square.row) * self.height;
        Rect::new(board.x + x, board.y + y, self.width, self.height)
    }
}
