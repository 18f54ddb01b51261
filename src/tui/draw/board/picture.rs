//! A board for a connection that draws it by itself, from the same squares as in cells.

use ratatui::layout::Rect;

use super::labels;
use super::marks::appearance;
use crate::game::Square;
use crate::settings::DiscStyle;
use crate::tui::connection::{Figure, Ink, Picture, Plaque, Tile};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::input::Target;

/// Squares of this size have room for every mark.
const ROOMY: Scale = Scale::of_height(4);

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, area: Rect) {
    let variant = scene.position.variant();
    let look = canvas.look;
    let falls = variant.game().has_gravity();
    let place = |square| scene.orientation.place(variant, square);
    let mut squares: Vec<Square> = variant.squares().collect();
    squares.sort_by_key(|&square| (place(square).row, place(square).column));

    let is_on_its_side = scene.orientation.is_on_its_side(variant);
    let name = |square, names_column| labels::name_of_line(variant.game(), square, names_column);
    let mut picture = Picture {
        area,
        columns: variant.columns(),
        ink: Ink(look.inks.on_board),
        turn: Ink(look.inks.discs[scene.position.turn()]),
        falls,
        is_ruled: look.is_ruled(),
        picks_squares: scene.picks_squares,
        is_moving: scene.motion.is_some(),
        is_clickable: scene.clickable,
        is_my_move: scene.clickable && scene.inviting,
        ..Picture::default()
    };
    if falls && scene.inviting && !scene.picks_squares {
        picture.next_column = scene.cursor.map(|cursor| place(cursor).column);
    }
    let calm = Scene { cursor: None, ghost: None, flips: Vec::new(), ..scene.clone() };
    for (index, square) in squares.into_iter().enumerate() {
        let shown = place(square);
        picture.tiles.push(tile(&look, &calm, square));
        let with_cursor = tile(&look, scene, square);
        if with_cursor != picture.tiles[index] {
            picture.with_cursor.push((index, with_cursor));
        }
        if shown.row == 0 {
            picture.column_names.push(name(square, !is_on_its_side));
        }
        if shown.column == 0 && !falls {
            picture.row_names.push(name(square, is_on_its_side));
        }
        if scene.clickable {
            canvas.target(Scale::ONE_CELL.area(area, shown), Target::Square(square));
        }
    }
    canvas.figure(Figure::Board(Box::new(picture)));
}

fn tile(look: &Look, scene: &Scene<'_>, square: Square) -> Tile {
    let drawn = appearance(look, scene, square, ROOMY);
    let mut tile = drawn.tile(look);
    if let Some(label) = scene.labels.iter().find(|label| label.square == square) {
        let style = look.value(label.verdict);
        let [fg, bg] = [style.fg, style.bg].map(|colour| Ink(colour.unwrap_or_default()));
        tile.label = Some(Plaque { words: label.words.clone(), fg, bg });
    } else if let Some(side) = drawn.side() {
        let letter = (look.discs == DiscStyle::Letters).then(|| look.glyph(side).to_string());
        let words = scene.number_on(square).map(|number| number.to_string()).or(letter);
        let (fg, bg) = (Ink(look.inks.on_discs[side]), Ink::default());
        tile.label = words.map(|words| Plaque { words, fg, bg }).or(tile.label);
    }
    tile
}
