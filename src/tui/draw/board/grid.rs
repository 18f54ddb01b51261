//! The lines and the four star points of a ruled Reversi board. They go only into cells that are blank.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::game::{Square, Variant};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::look::Glyphs;

/// The star points are this many squares from the edges.
const DOT_INSET: u8 = 2;

/// A square rules its right and lower edges, and its left one where a disc leaves no room beyond.
/// `shown` is its place on the screen.
pub(super) fn rule(
    canvas: &mut Canvas,
    variant: Variant,
    shown: Square,
    place: Rect,
    ground: Color,
    is_beside_disc: bool,
) {
    let has_dots = canvas.look.has_star_points() && variant.rows() > 2 * DOT_INSET;
    let has_blocks = canvas.look.glyphs == Glyphs::All;
    let is_dotted = |line: u8| has_dots && [DOT_INSET, variant.rows() - DOT_INSET].contains(&line);
    let style = Style::new().fg(canvas.look.inks.grid).bg(ground);
    for at in place.positions() {
        let is_left = at.x == place.x;
        let is_right = at.x + 1 == place.right();
        let is_lowest = at.y + 1 == place.bottom();
        let is_on_dotted_row = is_lowest && is_dotted(shown.row + 1);
        let is_before_dot = is_on_dotted_row && is_right && is_dotted(shown.column + 1);
        let is_after_dot = is_on_dotted_row && is_left && is_dotted(shown.column);
        let glyph = match has_blocks {
            true if is_before_dot => '▗',
            // In a square of one row, so large a point would pass for a disc.
            true if is_after_dot && place.height > 1 => '▖',
            true if is_right => '▕',
            true if is_left && is_beside_disc && place.height > 1 => '▏',
            true if is_lowest => ' ',
            false if is_before_dot => '*',
            false if is_right => '│',
            false if is_lowest => '_',
            _ => continue,
        };
        if canvas.blank_ground(at.x, at.y) == Some(ground) {
            // A console shows an underline as a colour.
            let is_underlined = is_lowest && has_blocks;
            canvas.put(at.x, at.y, glyph, if is_underlined { style.underlined() } else { style });
        }
    }
}
