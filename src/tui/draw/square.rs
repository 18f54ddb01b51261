//! One square of a board: its ground, its disc and its marks.

use std::collections::HashMap;

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred};
use super::disc::{Block, Shape, blocks};
use super::look::{Glyphs, Look};
use super::scale::Scale;
use crate::game::{Side, Square};
use crate::settings::DiscStyle;
use crate::tui::connection::{Figure, Ink, Oval, Picture, Plaque, Tile};

/// The size of a disc at rest.
pub(super) const WHOLE: (u8, u8) = (100, 100);

#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub(super) colour: Color,
    /// A hole has none, and is never a ring or a letter.
    pub(super) side: Option<Side>,
    /// In percent.
    pub(super) size: (u8, u8),
}

impl Disc {
    pub(super) fn whole(look: &Look, side: Side) -> Disc {
        Disc { colour: look.inks.discs[side], side: Some(side), size: WHOLE }
    }
}

/// A mark in the middle of a square.
#[derive(Clone, Copy, Debug)]
pub(super) enum Centre {
    /// A round dot where there are blocks for one, and else this character.
    Dot(char),
    Letter(char),
}

/// A mark at the left and right of a square.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sides {
    Corners,
    Pair(char, char),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drawn {
    pub(super) ground: Color,
    pub(super) disc: Option<Disc>,
    pub(super) centre: Option<(Centre, Color)>,
    pub(super) sides: Option<(Sides, Color)>,
}

impl Drawn {
    pub(super) fn side(self) -> Option<Side> {
        self.disc?.side
    }

    /// The same, as part of a picture.
    pub(super) fn tile(self, look: &Look) -> Tile {
        let frame = self.sides.map(|(_, colour)| Ink(colour));
        let mut tile = Tile { ground: Ink(self.ground), frame, ..Tile::default() };
        match self.disc {
            Some(hole @ Disc { side: None, .. }) => tile.hole = Some(Ink(hole.colour)),
            Some(disc @ Disc { colour, size, .. }) => {
                tile.disc = Some(Oval { colour: Ink(colour), is_ring: is_ring(look, disc), size });
            }
            None => {}
        }
        match self.centre {
            Some((Centre::Dot(_), colour)) => tile.dot = Some(Ink(colour)),
            Some((Centre::Letter(letter), colour)) => {
                tile.label =
                    Some(Plaque { words: letter.into(), fg: Ink(colour), bg: Ink::default() });
            }
            None => {}
        }
        tile
    }
}

/// Draws squares of one size, and fits each shape of disc only once.
#[derive(Default)]
pub(super) struct Painter {
    fitted: HashMap<Shape, Vec<Block>>,
}

impl Painter {
    pub(super) fn paint(&mut self, canvas: &mut Canvas, area: Rect, square: Drawn) {
        let look = canvas.look;
        let ground = Style::new().bg(square.ground);
        let ring = square.disc.is_some_and(|disc| is_ring(&look, disc));
        let is_plain = matches!(look.discs, DiscStyle::Blocks | DiscStyle::Letters);
        canvas.fill(area, ground);
        // The style of a blank in the middle of the disc.
        let middle = match square.disc {
            None => ground,
            Some(disc) if is_plain => plain_disc(canvas, area, disc, ground),
            Some(disc) if area.height == 1 => glyph_disc(canvas, area, disc, ground),
            Some(Disc { colour, size: (width, height), .. }) => {
                self.stamp(canvas, area, Shape { width, height, ring }, ground.fg(colour));
                if ring { ground } else { solid(&look, colour) }
            }
        };
        // A mark would fill the hole of so small a ring, and its ground tells as much.
        if let (Some((centre, colour)), false) = (square.centre, ring && area.height == 2) {
            self.centre(canvas, area, centre, middle.fg(colour));
        }
        if let (Some((sides, colour)), 3..) = (square.sides, area.width) {
            mark_sides(canvas, area, sides, ground.fg(colour).bold());
        }
    }

    fn centre(&mut self, canvas: &mut Canvas, area: Rect, centre: Centre, style: Style) {
        let look = canvas.look;
        let has_blocks = area.height > 1 && look.glyphs == Glyphs::All && !look.is_mono();
        // So low a dot would reach into the line below it, and look like a star point.
        let breaks_line =
            area.height == 2 && look.is_ruled() && style.bg == Some(look.inks.squares[0]);
        match centre {
            Centre::Dot(_) if has_blocks && area.height != 3 && !breaks_line => {
                self.stamp(canvas, area, Shape::DOT, style)
            }
            Centre::Dot(_) if has_blocks => put_centre(canvas, area, '●', style),
            Centre::Dot(glyph) | Centre::Letter(glyph) => {
                put_centre(canvas, area, glyph, style.bold())
            }
        }
    }

    fn stamp(&mut self, canvas: &mut Canvas, area: Rect, shape: Shape, style: Style) {
        let look = canvas.look;
        let scale = Scale::of_height(area.height);
        let fitted = self.fitted.entry(shape).or_insert_with(|| blocks(shape, scale, look.glyphs));
        for (at, &mut (glyph, inverted)) in area.positions().zip(fitted) {
            match glyph {
                ' ' => {}
                // Some fonts leave a seam around a full block.
                '█' if look.is_rich() => {
                    canvas.put(at.x, at.y, glyph, Style { bg: style.fg, ..style })
                }
                _ => canvas.put(at.x, at.y, glyph, if inverted { style.reversed() } else { style }),
            }
        }
    }
}

/// A row of discs in the middle of `area`, each so many `rows` high.
pub(in crate::tui) fn draw_discs(canvas: &mut Canvas, sides: &[Side], rows: u16, area: Rect) {
    let look = canvas.look;
    let scale = Scale::of_height(rows);
    let all = centred(area, Size::new(sides.len() as u16 * scale.width, rows));
    // A row of them lies on a strip of the board.
    let ground = if sides.len() > 1 { look.inks.squares[0] } else { look.inks.backdrop };
    let square = |&side| Drawn { ground, disc: Some(Disc::whole(&look, side)), ..Drawn::default() };
    if look.is_graphical {
        let tiles = sides.iter().map(|side| square(side).tile(&look)).collect();
        let picture =
            Picture { area: all, columns: sides.len() as u8, tiles, ..Picture::default() };
        return canvas.figure(Figure::Board(Box::new(picture)));
    }
    let mut painter = Painter::default();
    for (column, side) in (0..).zip(sides) {
        painter.paint(canvas, scale.area(all, Square::new(column, 0)), square(side));
    }
}

fn is_ring(look: &Look, disc: Disc) -> bool {
    look.discs == DiscStyle::Shapes && disc.side == Some(Side::Second)
}

fn solid(look: &Look, colour: Color) -> Style {
    if look.is_mono() { Style::new().reversed() } else { Style::new().bg(colour) }
}

fn glyph_disc(canvas: &mut Canvas, area: Rect, disc: Disc, ground: Style) -> Style {
    let glyph = match (disc.side, disc.size) {
        (None, _) => '●',
        (Some(side), (75.., _)) => canvas.look.glyph(side),
        (Some(_), (40.., _)) => '•',
        (Some(_), _) => '│',
    };
    put_centre(canvas, area, glyph, ground.fg(disc.colour));
    ground
}

/// A block of colour with a letter, or letters alone. The outer columns stay free for marks.
fn plain_disc(canvas: &mut Canvas, area: Rect, disc: Disc, ground: Style) -> Style {
    let whole = area.width.saturating_sub(2).max(1);
    let width = ((whole * u16::from(disc.size.0) / 100) | 1).min(whole);
    let look = canvas.look;
    // A free row, or else a line, parts a disc from the one below it.
    let is_letters = look.discs == DiscStyle::Letters;
    let height = if is_letters { (area.height - 1).max(1) } else { area.height };
    let body = Rect { x: area.x + (area.width - width) / 2, width, height, ..area };
    let letter = disc.side.map(|side| (look.glyph(side), side));
    let solid = solid(&look, disc.colour);
    let (glyph, style) = match letter {
        // With no colour, one side in reverse sets the two well apart.
        Some((glyph, Side::First)) if is_letters && look.is_mono() => (glyph, solid),
        Some((glyph, _)) if is_letters => (glyph, ground.fg(disc.colour).bold()),
        Some((_, side)) => (' ', solid.fg(look.inks.on_discs[side])),
        None => (' ', solid.fg(ground.bg.unwrap_or_default())),
    };
    for at in body.positions() {
        let is_base = area.height > 1 && at.y + 1 == area.bottom();
        canvas.put(at.x, at.y, glyph, if is_base { style.underlined() } else { style });
    }
    if let Some((letter, _)) = letter {
        put_centre(canvas, area, letter, style);
    }
    style
}

fn put_centre(canvas: &mut Canvas, area: Rect, glyph: char, style: Style) {
    let middle = centred(area, Size::new(1, 1));
    canvas.put(middle.x, middle.y, glyph, style);
}

fn mark_sides(canvas: &mut Canvas, area: Rect, sides: Sides, style: Style) {
    let has_corners = area.height > 1 && canvas.look.glyphs != Glyphs::Ascii;
    for y in area.top()..area.bottom() {
        let (left, right) = match sides {
            Sides::Corners if has_corners && y == area.top() => ('┌', '┐'),
            Sides::Corners if has_corners && y + 1 == area.bottom() => ('└', '┘'),
            Sides::Corners if has_corners => continue,
            Sides::Corners => ('[', ']'),
            Sides::Pair(..) if y != area.y + (area.height - 1) / 2 => continue,
            Sides::Pair(left, right) => (left, right),
        };
        canvas.put(area.left(), y, left, style);
        canvas.put(area.right() - 1, y, right, style);
    }
}
