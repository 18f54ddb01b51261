//! Reversi's board, with letters above and numbers beside it.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::marks::{appearance, is_ruled};
use super::{grid, labels};
use crate::game::Variant;
use crate::tui::draw::canvas::{Canvas, skip_columns, skip_rows};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::Painter;
use crate::tui::input::Target;

/// A board too small to play on has no labels.
pub(super) fn margins(variant: Variant, scale: Scale) -> Size {
    match (scale.width, variant.rows()) {
        (..3, _) => Size::ZERO,
        (_, ..10) => Size::new(2, 1),
        _ => Size::new(3, 1),
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, scale: Scale, area: Rect) {
    let variant = scene.position.variant();
    let look = canvas.look;
    let margins = margins(variant, scale);
    let board = skip_rows(skip_columns(area, margins.width), margins.height);
    let mut painter = Painter::default();
    let has_large_values = labels::are_large(canvas, scene, scale);
    for square in variant.squares() {
        let shown = scene.orientation.place(variant, square);
        let place = scale.area(board, shown);
        let drawn = appearance(&look, scene, square, scale);
        painter.paint(canvas, place, drawn);
        if is_ruled(&look, scale) {
            let left = scene.orientation.step(variant, square, (-1, 0));
            let is_beside_disc = left != square && scene.position.disc(left).is_some();
            grid::rule(canvas, variant, shown, place, drawn.ground, is_beside_disc);
        }
        // With no colour, a value would hide the cursor in so narrow a square.
        let hides_marks = scale.height == 1 && look.is_mono() && drawn.sides.is_some();
        match scene.labels.iter().find(|label| label.square == square) {
            Some(label) if has_large_values => labels::draw_large_value(canvas, label, place),
            Some(label) if !hides_marks => labels::draw_value(canvas, label, place),
            _ => {}
        }
        labels::draw_number(canvas, scene.number_on(square), place, drawn);
        if scene.clickable {
            canvas.target(place, Target::Square(square));
        }
        let label = |names_column: bool| {
            let name = |square| labels::name(variant.game(), square, names_column);
            let is_cursor = scene.cursor.is_some_and(|cursor| name(cursor) == name(square));
            let style = if is_cursor { look.accent() } else { look.faint() };
            // The style of a line would also go to the blanks beside it, and be sent with them.
            Line::from(Span::styled(name(square), style))
        };
        let is_on_its_side = scene.orientation.is_on_its_side(variant);
        if shown.row == 0 && margins.height > 0 {
            let above = Rect { y: area.y, ..skip_columns(place, scale.width / 2) };
            canvas.line(above, label(!is_on_its_side));
        }
        if shown.column == 0 && margins.width > 0 {
            let beside = Rect::new(area.x, place.y + (scale.height - 1) / 2, margins.width - 1, 1);
            canvas.line(beside, label(is_on_its_side).right_aligned());
        }
    }
}
