//! Connect Four's upright board, with the next disc above it and column numbers below.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::labels;
use super::marks::appearance;
use crate::game::{Move, Square};
use crate::tui::draw::canvas::{Canvas, centred, skip_rows, split_bottom};
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::{Centre, Disc, Drawn, Painter, Sides};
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
    let mut painter = Painter::default();
    for square in variant.squares() {
        let drawn = appearance(&look, scene, square, scale);
        painter.paint(canvas, place_of(square), drawn);
        labels::draw_number(canvas, scene.number_on(square), place_of(square), drawn);
        if scene.clickable && scene.picks_squares {
            canvas.target(place_of(square), Target::Square(square));
        }
    }
    // Small values take the row over the columns, and the next disc what is left above that.
    let has_large_values = labels::has_large_values(canvas, scene, scale);
    let above = above - u16::from(!scene.labels.is_empty() && !has_large_values);
    for label in &scene.labels {
        let place = place_of(label.square);
        if has_large_values {
            labels::draw_large_value(canvas, label, place);
        } else {
            labels::draw_value(canvas, label, Rect { y: area.y + above, height: 1, ..place });
        }
    }
    for column in 0..variant.columns() {
        let top = Square::new(column, 0);
        let strip = Rect { y: area.y, height: area.height, ..place_of(top) };
        let is_cursor = scene.cursor.is_some_and(|cursor| cursor.column == column);
        let label = centred(split_bottom(strip, 1).1, Size::new(3, 1));
        let number = format!("{:^1$}", Move::Drop(column).to_string(), label.width.into());
        let style = if is_cursor { look.selection() } else { Style::reset().bold() };
        canvas.write(label, &number, style);
        if scene.picks_squares {
            continue;
        }
        if is_cursor && above > 0 {
            let hovering = Scale::of_height(above);
            let place = centred(Rect { height: above, ..strip }, Size::new(hovering.width, above));
            Painter::default().paint(canvas, place, next_disc(&look, scene, above));
        }
        if scene.clickable {
            canvas.target(strip, Target::Square(top));
        }
    }
}

/// On the computer's turn the cursor holds no disc.
fn next_disc(look: &Look, scene: &Scene<'_>, rows: u16) -> Drawn {
    let turn = scene.position.turn();
    if !scene.inviting {
        return Drawn { centre: Some((Centre::Letter('↓'), Color::Reset)), ..Drawn::default() };
    }
    // Black or white would vanish on some terminal's own background.
    let needs_ground = rows == 1 || look.inks.is_colourless[turn];
    let ground = if needs_ground { look.inks.squares[0] } else { Color::Reset };
    let sides = (rows == 1).then_some((Sides::Corners, look.inks.on_board));
    Drawn { ground, disc: Some(Disc::whole(look, turn)), centre: None, sides }
}
