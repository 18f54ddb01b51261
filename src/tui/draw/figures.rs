//! Figures three rows high, out of half blocks.

use itertools::Itertools;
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
    /// `None` unless the terminal has blocks, each character a shape, and all fit in `width`.
    pub(in crate::tui) fn of(canvas: &Canvas, words: &str, width: u16) -> Option<Figures> {
        let patterns: Vec<_> = words.chars().map(pattern).collect::<Option<_>>()?;
        let joined = |row: usize| patterns.iter().map(|it| it[row]).join(" ");
        let figures = Figures { rows: std::array::from_fn(joined) };
        (canvas.look.glyphs != Glyphs::Ascii && figures.size().width <= width).then_some(figures)
    }

    pub(in crate::tui) fn size(&self) -> Size {
        Size::new(self.rows[0].len() as u16, HEIGHT)
    }

    /// In the middle of `area`. The upper half of the first row stays free.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect, style: Style) {
        canvas.plot(centred(area, self.size()), style.not_bold(), |x, y| {
            y > 0 && self.rows[usize::from(y - 1)].as_bytes()[usize::from(x)] == b'#'
        });
    }
}
