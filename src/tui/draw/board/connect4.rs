//! Connect Four's upright board, with the next disc above it and column numbers below.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::labels;
use super::marks::{disc_on, mark};
use crate::game::{Move, Square};
use crate::tui::draw::canvas::{Canvas, centred, skip_rows};
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::{self, Centre, Disc, Painter, Sides};
use crate::tui::input::Target;

/// A row for the next disc, and one for the numbers.
pub(super) const MARGINS: Size = Size::new(0, 2);

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, scale: Scale, room: Rect) {
    let variant = scene.position.variant();
    let look = canvas.look;
    // The disc above the board is as large as the others if there are rows to spare.
    let least = scale.size(variant, MARGINS);
    let above = (1 + room.height - least.height).min(scale.height);
    let area = centred(room, Size::new(least.width, least.height + above - 1));
    let board = skip_rows(area, above);

    let place_of = |square| scale.area(board, scene.orientation.place(variant, square));
    let mut painter = Painter::new(scale);
    for square in variant.squares() {
        let drawn = appearance(&look, scene, square, scale);
        painter.paint(canvas, place_of(square), drawn);
        labels::draw_number(canvas, scene, square, place_of(square), &drawn);
        if scene.clickable && scene.picks_squares {
            canvas.target(place_of(square), Target::Square(square));
        }
    }
    // Small values take the row over the columns, and the next disc what is left above that.
    let has_large_values = labels::are_large(canvas, scene, scale);
    let above = above - u16::from(!scene.labels.is_empty() && !has_large_values);
    for label in &scene.labels {
        let place = place_of(label.square);
        match has_large_values {
            true => labels::draw_large_value(canvas, label, place),
            false => {
                labels::draw_value(canvas, label, Rect { y: area.y + above, height: 1, ..place })
            }
        }
    }
    for column in 0..variant.columns() {
        let top = Square::new(column, 0);
        let strip = Rect { y: area.y, height: area.height, ..place_of(top) };
        let is_cursor = scene.cursor.is_some_and(|cursor| cursor.column == column);
        let label = Rect::new(
            strip.x + scale.width.saturating_sub(3) / 2,
            strip.bottom() - 1,
            scale.width.min(3),
            1,
        );
        let number = if scale.width < 3 {
            Move::Drop(column).to_string()
        } else {
            format!(" {} ", Move::Drop(column))
        };
        canvas.write(
            label,
            &number,
            if is_cursor { look.selection() } else { Style::reset().bold() },
        );
        if scene.picks_squares {
            continue;
        }
        if is_cursor && above > 0 {
            let hovering = Scale::of_height(above);
            let place = centred(Rect { height: above, ..strip }, Size::new(hovering.width, above));
            Painter::new(hovering).paint(canvas, place, next_disc(&look, scene, above));
        }
        if scene.clickable {
            canvas.target(strip, Target::Square(top));
        }
    }
}

/// On the computer's turn the cursor holds no disc.
fn next_disc(look: &Look, scene: &Scene<'_>, rows: u16) -> square::Square {
    let turn = scene.position.turn();
    let mut drawn = square::Square::default();
    if !scene.inviting {
        drawn.centre = Some((Centre::Letter('↓'), Color::Reset));
        return drawn;
    }
    drawn.disc = Some(Disc { colour: look.inks.discs[turn], side: Some(turn), size: (100, 100) });
    drawn.sides = (rows == 1).then_some((Sides::Corners, look.inks.on_board));
    // Black or white would vanish on some terminal's own background.
    if rows == 1 || look.inks.is_colourless[turn] {
        drawn.ground = look.inks.squares[0];
    }
    drawn
}

pub(super) fn appearance(
    look: &Look,
    scene: &Scene<'_>,
    square: Square,
    scale: Scale,
) -> square::Square {
    let inks = &look.inks;
    let turn = scene.position.turn();
    let ground = inks.squares[usize::from(square.column + square.row) % 2];
    let mut drawn =
        square::Square { ground, disc: disc_on(look, scene, square), ..square::Square::default() };
    if drawn.disc.is_none() {
        // In one glyph, a hole would pass for a disc.
        let has_holes = scale.height > 1 && inks.hole != ground;
        drawn.disc = has_holes.then_some(Disc { colour: inks.hole, side: None, size: (100, 100) });
        if scene.ghost == Some(square) {
            drawn.centre = Some((Centre::Dot('+'), inks.dots[turn]));
        } else if !has_holes {
            drawn.centre = Some((Centre::Letter('·'), inks.on_board));
        }
    }
    mark(&mut drawn, look, scene, square, scale);
    if scene.picks_squares && scene.cursor == Some(square) {
        drawn.ground = inks.cursor;
        drawn.sides = Some((Sides::Corners, inks.on(inks.cursor)));
    }
    drawn
}
