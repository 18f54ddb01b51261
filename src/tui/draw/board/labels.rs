//! What is written on a board: the values of moves, the numbers of discs and the names of lines.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::game::{Game, Move, Side, Square};
use crate::tui::draw::canvas::{Canvas, centred, row, skip_columns, skip_rows, width_of};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::{Label, Scene};
use crate::tui::draw::square::{Drawn, Sides};

/// In squares up to this wide, values with the mark of a proof would run into each other.
const WIDEST_WITHOUT_MARKS: u16 = 5;

/// The value without the `=` that marks a proof, if it has that mark.
fn proven(label: &Label) -> Option<&str> {
    label.words.strip_prefix('=').filter(|rest| !rest.is_empty())
}

fn large(canvas: &Canvas, label: &Label, width: u16) -> Option<Figures> {
    Figures::of(canvas, proven(label).unwrap_or(&label.words), width)
}

/// Of the column of `square`, or else of its row.
pub(super) fn name_of_line(game: Game, square: Square, names_column: bool) -> String {
    match names_column {
        true if game.has_gravity() => Move::Drop(square.column).to_string(),
        true => square.column_letter().to_string(),
        false => (square.row + 1).to_string(),
    }
}

/// Values are large only if all can be.
pub(super) fn has_large_values(canvas: &Canvas, scene: &Scene<'_>, scale: Scale) -> bool {
    let fits = |label| large(canvas, label, scale.width).is_some();
    scale.height >= figures::HEIGHT + 2 && scene.labels.iter().all(fits)
}

/// On a plaque in the middle of `place`, with the mark of a proof below it.
pub(super) fn draw_large_value(canvas: &mut Canvas, label: &Label, place: Rect) {
    let Some(figures) = large(canvas, label, place.width) else { return };
    let style = canvas.look.value(label.verdict);
    let plaque = centred(place, Size::new(figures.size().width + 2, figures::HEIGHT + 1));
    canvas.fill(plaque, style);
    figures.draw(canvas, Rect { height: figures::HEIGHT, ..plaque }, style);
    if proven(label).is_some() {
        put_across(canvas, row(plaque, figures::HEIGHT.into()), "=", style);
    }
}

/// Across the middle of `place`. Where the mark of a proof has no room, an underline stands for it.
pub(super) fn draw_value(canvas: &mut Canvas, label: &Label, place: Rect) {
    let mut style = canvas.look.value(label.verdict);
    let mut words = match proven(label) {
        Some(value) if place.width <= WIDEST_WITHOUT_MARKS => {
            style = style.underlined();
            value.to_owned()
        }
        // Only an odd width has a middle.
        Some(value) if width_of(value) % 2 == 1 => format!("= {value}"),
        _ => label.words.clone(),
    };
    if width_of(&words).is_multiple_of(2) {
        words.push(' ');
    }
    if width_of(&words) + 2 < place.width {
        words = format!(" {words} ");
    }
    put_across(canvas, place, &words, style);
}

/// Writes the number of a move on its disc.
pub(super) fn draw_number(canvas: &mut Canvas, number: Option<usize>, place: Rect, drawn: Drawn) {
    let look = canvas.look;
    let Some((number, side)) = number.zip(drawn.side()) else { return };
    // In one line there is no room for the cursor beside a number.
    if place.height == 1 && matches!(drawn.sides, Some((Sides::Corners, _))) {
        return;
    }
    let is_lettered = look.is_mono() && place.height == 1 && number < 100;
    let words =
        if is_lettered { format!("{}{number:<2}", look.glyph(side)) } else { number.to_string() };
    let style = match look.is_mono() {
        true if side == Side::First && !is_lettered => Style::new().reversed(),
        true => Style::new(),
        false => Style::new().fg(look.inks.on_discs[side]).bg(look.inks.discs[side]),
    };
    put_across(canvas, place, &words, style);
}

fn put_across(canvas: &mut Canvas, place: Rect, words: &str, style: Style) {
    let middle = row(skip_rows(place, place.height.saturating_sub(1) / 2), 0);
    let area = skip_columns(middle, place.width.saturating_sub(width_of(words)) / 2);
    canvas.clear(Rect { width: width_of(words).min(area.width), ..area });
    canvas.write(area, words, style);
}
