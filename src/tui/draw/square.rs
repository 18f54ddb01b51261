//! One square of a board: its ground, its disc and its marks.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use super::canvas::{Canvas, centred};
use super::disc::{Block, Shape, blocks};
use super::look::{Glyphs, Look};
use super::scale::Scale;
use crate::game::Side;
use crate::settings::DiscStyle;
use crate::tui::connection::{Figure, Ink, Oval, Picture, Plaque, Tile};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Disc {
    pub(in crate::tui) colour: Color,
    /// A hole has none, and is never a ring or a letter.
    pub(in crate::tui) side: Option<Side>,
    /// In percent.
    pub(in crate::tui) size: (u8, u8),
}

/// A mark in the middle of a square.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Centre {
    /// A round dot where there are blocks for one, and else this character.
    Dot(char),
    Letter(char),
}

/// A mark at the left and right of a square.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Sides {
    Corners,
    Pair(char, char),
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Square {
    pub(in crate::tui) ground: Color,
    pub(in crate::tui) disc: Option<Disc>,
    pub(in crate::tui) centre: Option<(Centre, Color)>,
    pub(in crate::tui) sides: Option<(Sides, Color)>,
}

impl Square {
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
pub(in crate::tui) struct Painter {
    scale: Scale,
    fitted: Vec<(Shape, Vec<Block>)>,
}

impl Painter {
    pub(in crate::tui) fn new(scale: Scale) -> Painter {
        Painter { scale, fitted: Vec::new() }
    }

    pub(in crate::tui) fn paint(&mut self, canvas: &mut Canvas, area: Rect, square: Square) {
        let ground = Style::new().bg(square.ground);
        canvas.fill(area, ground);
        let mut middle = ground;
        if let Some(disc) = square.disc {
            middle = match canvas.look.discs {
                DiscStyle::Blocks | DiscStyle::Letters => plain_disc(canvas, area, disc, ground),
                _ if area.height == 1 => glyph_disc(canvas, area, disc, ground),
                _ => self.round_disc(canvas, area, disc, ground),
            };
        }
        // A mark would fill the hole of so small a ring, and its ground tells as much.
        let is_small_ring =
            area.height == 2 && square.disc.is_some_and(|it| is_ring(&canvas.look, it));
        if !is_small_ring && let Some((centre, colour)) = square.centre {
            self.centre(canvas, area, centre, colour, middle);
        }
        if area.width > 2
            && let Some((sides, colour)) = square.sides
        {
            mark_sides(canvas, area, sides, ground.fg(colour).bold());
        }
    }

    /// Each way to draw a disc returns the style of a blank in its middle.
    fn round_disc(&mut self, canvas: &mut Canvas, area: Rect, disc: Disc, ground: Style) -> Style {
        let ring = is_ring(&canvas.look, disc);
        self.stamp(
            canvas,
            area,
            Shape { width: disc.size.0, height: disc.size.1, ring },
            disc.colour,
            ground,
        );
        if ring { ground } else { solid(canvas, disc.colour) }
    }

    fn centre(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        centre: Centre,
        colour: Color,
        middle: Style,
    ) {
        let has_blocks =
            area.height > 1 && canvas.look.glyphs == Glyphs::All && !canvas.look.is_mono();
        // So low a dot would reach into the line below it, and look like a star point.
        let breaks_line = area.height == 2
            && canvas.look.is_ruled()
            && middle.bg == Some(canvas.look.inks.squares[0]);
        match centre {
            Centre::Dot(_) if has_blocks && area.height != 3 && !breaks_line => {
                self.stamp(canvas, area, Shape::DOT, colour, middle)
            }
            Centre::Dot(_) if has_blocks => put_centre(canvas, area, '●', middle.fg(colour)),
            Centre::Dot(glyph) | Centre::Letter(glyph) => {
                put_centre(canvas, area, glyph, middle.fg(colour).bold())
            }
        }
    }

    fn stamp(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        shape: Shape,
        colour: Color,
        behind: Style,
    ) {
        let known =
            self.fitted.iter().position(|(fitted, _)| *fitted == shape).unwrap_or_else(|| {
                self.fitted.push((shape, blocks(shape, self.scale, canvas.look.glyphs)));
                self.fitted.len() - 1
            });
        let style = behind.fg(colour);
        for (at, &(glyph, inverted)) in area.positions().zip(&self.fitted[known].1) {
            match glyph {
                ' ' => {}
                // Some fonts leave a seam around a full block.
                '█' if canvas.look.is_rich() => canvas.put(at.x, at.y, glyph, style.bg(colour)),
                _ => canvas.put(at.x, at.y, glyph, if inverted { style.reversed() } else { style }),
            }
        }
    }
}

/// A row of discs in the middle of `area`.
pub(in crate::tui) fn draw_discs(
    canvas: &mut Canvas,
    sides: &[Side],
    scale: Scale,
    ground: Color,
    area: Rect,
) {
    let all = centred(area, Size::new(sides.len() as u16 * scale.width, scale.height));
    let look = canvas.look;
    let squares = sides.iter().map(|&side| {
        let disc = Disc { colour: look.inks.discs[side], side: Some(side), size: (100, 100) };
        Square { ground, disc: Some(disc), ..Square::default() }
    });
    if look.is_graphical {
        let tiles = squares.map(|square| square.tile(&look)).collect();
        let picture =
            Picture { area: all, columns: sides.len() as u8, tiles, ..Picture::default() };
        return canvas.figure(Figure::Board(Box::new(picture)));
    }
    let mut painter = Painter::new(scale);
    for (index, square) in (0..).zip(squares) {
        let place = Rect {
            x: all.x + index * scale.width,
            width: scale.width,
            height: scale.height,
            ..all
        };
        painter.paint(canvas, place, square);
    }
}

fn is_ring(look: &Look, disc: Disc) -> bool {
    look.discs == DiscStyle::Shapes && disc.side == Some(Side::Second)
}

fn solid(canvas: &Canvas, colour: Color) -> Style {
    if canvas.look.is_mono() { Style::new().reversed() } else { Style::new().bg(colour) }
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
    let height =
        if look.discs == DiscStyle::Letters { (area.height - 1).max(1) } else { area.height };
    let body = Rect { x: area.x + (area.width - width) / 2, width, height, ..area };
    let letter = disc.side.map(|side| (look.glyph(side), side));
    let (glyph, style) = match letter {
        Some((glyph, side)) if look.discs == DiscStyle::Letters => {
            // With no colour, one side in reverse sets the two well apart.
            (
                glyph,
                if look.is_mono() && side == Side::First {
                    solid(canvas, disc.colour)
                } else {
                    ground.fg(disc.colour).bold()
                },
            )
        }
        Some((_, side)) => (' ', solid(canvas, disc.colour).fg(look.inks.on_discs[side])),
        None => (' ', solid(canvas, disc.colour).fg(ground.bg.unwrap_or_default())),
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
    canvas.put(
        area.x + area.width.saturating_sub(1) / 2,
        area.y + area.height.saturating_sub(1) / 2,
        glyph,
        style,
    );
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
