//! What a board shows on a square: its disc and marks, the value of its move, or its number.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::game::{Game, Move, Side, Square};
use crate::tui::draw::canvas::{Canvas, centred, row, skip_columns, skip_rows, width_of};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::{Label, Scene};
use crate::tui::draw::square::{Centre, Disc, Drawn, Sides, WHOLE};

/// In squares up to this wide, values with the mark of a proof would run into each other.
const WIDEST_WITHOUT_MARKS: u16 = 5;

pub(super) fn appearance(look: &Look, scene: &Scene<'_>, square: Square, scale: Scale) -> Drawn {
    let inks = &look.inks;
    let falls = scene.position.variant().game().has_gravity();
    let turn = scene.position.turn();
    let ground = inks.squares[usize::from(square.column + square.row) % 2];
    let resting = scene.position.disc(square).map(|side| (side, WHOLE));
    let pose = scene.motion.map_or(resting, |(motion, now)| motion.pose(square, resting, now));
    // In one glyph, a hole would pass for a disc.
    let has_holes = falls && scale.height > 1 && inks.hole != ground;
    let disc = match pose {
        Some((side, size)) => Some(Disc { size, ..Disc::whole(look, side) }),
        None => has_holes.then_some(Disc { colour: inks.hole, side: None, size: WHOLE }),
    };
    let is_offered =
        scene.ghost == Some(square) || (scene.legal.contains(&square) && scene.labels.is_empty());
    let has_no_chequer = inks.squares[0] == inks.squares[1] && !is_ruled(look, scale);
    let centre = if is_offered && !(falls && pose.is_some()) {
        // In one glyph, a round dot would pass for a disc.
        Some((Centre::Dot('+'), inks.dots[turn]))
    } else if disc.is_none() && (falls || has_no_chequer) {
        // Dots show where the squares are.
        Some((Centre::Letter('·'), inks.on_board))
    } else if scene.flips.contains(&square) && look.is_rich() && scale.height > 1 {
        Some((Centre::Dot('~'), inks.discs[turn]))
    } else {
        None
    };
    let mut drawn = Drawn { ground, disc, centre, sides: None };
    mark(&mut drawn, look, scene, square, scale);
    if scene.cursor == Some(square) && (!falls || scene.picks_squares) {
        drawn.ground = inks.cursor;
        drawn.sides = Some((Sides::Corners, inks.on(inks.cursor)));
    }
    drawn
}

pub(super) fn is_ruled(look: &Look, scale: Scale) -> bool {
    look.is_ruled() && scale.width > 2
}

/// With no colour to tint with, each mark has a shape.
fn mark(drawn: &mut Drawn, look: &Look, scene: &Scene<'_>, square: Square, scale: Scale) {
    let inks = &look.inks;
    let mut tint = |ground: Color, left, right| {
        drawn.ground = ground;
        drawn.sides = look.is_mono().then_some((Sides::Pair(left, right), inks.on_board));
    };
    let judged = match scene.verdict {
        Some(colour) if look.is_rich() => colour,
        _ => inks.last_square,
    };
    let last = if scene.error.is_some() { inks.last_square } else { judged };
    let landed = scene.motion.is_none_or(|(motion, now)| motion.has_landed(now));
    let glows = scene.motion.and_then(|(motion, now)| motion.glows(square, now));
    let wins = glows.unwrap_or(scene.winners.contains(&square));
    if wins {
        tint(inks.win, '*', '*');
    } else if scene.flips.contains(&square) {
        tint(inks.flip, '~', '~');
    } else if let Some((_, mark)) = scene.hint.filter(|&(hinted, _)| hinted == square) {
        tint(inks.hint, '>', '<');
        drawn.centre = Some((Centre::Letter(mark), inks.on_board));
    } else if scene.error == Some(square) {
        tint(judged, '(', ')');
        drawn.centre = Some((Centre::Letter('x'), inks.on(judged)));
    } else if scene.last == Some(square) && landed {
        tint(last, '(', ')');
    } else if scene.marked.contains(&square) {
        drawn.ground = inks.flip;
    }
    if scene.marked.contains(&square) && drawn.sides.is_none() {
        drawn.sides = Some((Sides::Pair('{', '}'), inks.on(drawn.ground)));
    }
    if let (Some(side), true) = (drawn.side(), wins && !look.is_mono()) {
        match scale.height {
            1 => drawn.sides = Some((Sides::Pair('*', '*'), inks.hole)),
            _ => drawn.centre = Some((Centre::Dot('*'), inks.on_discs[side])),
        }
    }
    if scene.motion.is_some_and(|(motion, now)| motion.frames(square, now)) {
        drawn.sides = Some((Sides::Corners, inks.on(drawn.ground)));
    }
}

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
