//! Figures three rows high, out of half blocks.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, centred};
use super::look::Glyphs;

pub(in crate::tui) const HEIGHT: u16 = 3;

/// Five rows of points, from the top.
fn pattern(character: char) -> Option<[&'static str; 5]> {
    Some(match character {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" # ", "## ", " # ", " # ", "###"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", "###", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        '+' => ["   ", " # ", "###", " # ", "   "],
        '-' => ["   ", "   ", "###", "   ", "   "],
        '=' => ["   ", "###", "   ", "###", "   "],
        ':' => [" ", "#", " ", "#", " "],
        '%' => ["# #", "  #", " # ", "#  ", "# #"],
        // The first letters of a win and a loss, in each language.
        'W' => ["#   #", "#   #", "# # #", "# # #", " # # "],
        'L' => ["#  ", "#  ", "#  ", "#  ", "###"],
        'G' => ["###", "#  ", "# #", "# #", "###"],
        'S' => [" ##", "#  ", " # ", "  #", "## "],
        'N' => ["#  #", "## #", "# ##", "#  #", "#  #"],
        'P' => ["###", "# #", "###", "#  ", "#  "],
        _ => return None,
    })
}

pub(in crate::tui) struct Figures {
    /// The rows of points.
    rows: [String; 5],
}

impl Figures {
    /// `None` unless the terminal has blocks, and each character a shape.
    pub(in crate::tui) fn of(canvas: &Canvas, words: &str) -> Option<Figures> {
        let patterns: Vec<_> = words.chars().map(pattern).collect::<Option<_>>()?;
        let joined = |row: usize| Vec::from_iter(patterns.iter().map(|it| it[row])).join(" ");
        (canvas.look.glyphs != Glyphs::Ascii).then(|| Figures { rows: std::array::from_fn(joined) })
    }

    pub(in crate::tui) fn size(&self) -> Size {
        Size::new(self.rows[0].len() as u16, HEIGHT)
    }

    /// In the middle of `area`. The upper half of the first row stays free.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        let area = centred(area, self.size());
        for at in area.positions() {
            let is_set = |row: Option<u16>| {
                row.is_some_and(|row| {
                    self.rows[usize::from(row)].as_bytes()[usize::from(at.x - area.x)] == b'#'
                })
            };
            let lower = 2 * (at.y - area.y);
            let glyph = match (is_set(lower.checked_sub(1)), is_set(Some(lower))) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
            canvas.put(at.x, at.y, glyph, style.not_bold());
        }
    }
}
