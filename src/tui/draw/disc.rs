//! Round discs out of block glyphs: each cell takes the glyph that best covers its part of a circle.

use itertools::Itertools;
use ratatui::symbols::pixel::QUADRANTS;

use super::look::Glyphs;
use super::scale::Scale;

const LOWER_EIGHTHS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const CONSOLE_BLOCKS: &str = " ▀▄█";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Shape {
    /// In percent of a whole disc.
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) ring: bool,
}

impl Shape {
    pub(super) const DISC: Shape = Shape { width: 100, height: 100, ring: false };
    pub(super) const DOT: Shape = Shape { width: 26, height: 26, ring: false };
}

/// A glyph, and whether the disc is its background.
pub(super) type Block = (char, bool);

/// The cells of a square two or more rows high, in reading order.
pub(super) fn blocks(shape: Shape, scale: Scale, glyphs: Glyphs) -> Vec<Block> {
    let by_eye = drawn_by_eye(shape, glyphs);
    if let (5, 2, Some((plain, inverted))) = (scale.width, scale.height, by_eye) {
        let pairs = plain.chars().zip(inverted.chars().chain(std::iter::repeat(' ')));
        let block = |(plain, other)| if other == ' ' { (plain, false) } else { (other, true) };
        return pairs.map(block).collect();
    }
    let candidates = candidates(glyphs);
    let cells = (0..scale.height).cartesian_product(0..scale.width);
    let best = |(y, x)| {
        let wanted = coverage(shape, scale, glyphs, (x, y));
        let nearest = candidates.iter().min_by_key(|(mask, _)| (mask ^ wanted).count_ones());
        nearest.map_or((' ', false), |&(_, block)| block)
    };
    cells.map(best).collect()
}

/// At 5×2 these look rounder than the computed fit. The second text has the inverted glyphs.
fn drawn_by_eye(shape: Shape, glyphs: Glyphs) -> Option<(&'static str, &'static str)> {
    match (shape, glyphs) {
        (Shape::DISC, Glyphs::All) => Some(("▗▆▇▆▖▝   ▘", "      ▂▁▂ ")),
        (Shape::DISC, _) => Some((" ███  ▀▀▀ ", "")),
        (Shape::DOT, Glyphs::All) => Some(("  ▂       ", "       ▆  ")),
        (Shape { width: 100, ring: true, .. }, Glyphs::All) => Some(("▗▆▀▆▖▝ ▄ ▘", "      ▂ ▂ ")),
        (Shape { width: 100, ring: true, .. }, _) => Some((" █▀█  ▀▀▀ ", "")),
        _ => None,
    }
}

/// A mask has a bit for each of 8×8 points of a cell, in reading order.
fn candidates(glyphs: Glyphs) -> Vec<(u64, Block)> {
    // By the bits of a place in `QUADRANTS`: upper left, upper right, lower left, lower right.
    const QUADRANT_MASKS: [u64; 4] =
        [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];
    let mask = |bits: usize| {
        (0..4).filter(|bit| bits >> bit & 1 == 1).map(|bit| QUADRANT_MASKS[bit]).sum()
    };
    let mut candidates: Vec<(u64, Block)> =
        (0..).zip(QUADRANTS).map(|(bits, glyph)| (mask(bits), (glyph, false))).collect();
    if glyphs != Glyphs::All {
        candidates.retain(|(_, (glyph, _))| CONSOLE_BLOCKS.contains(*glyph));
        return candidates;
    }
    for (eighths, glyph) in (1..).zip(LOWER_EIGHTHS) {
        let lower = u64::MAX << (8 * (8 - eighths));
        candidates.extend([(lower, (glyph, false)), (!lower, (glyph, true))]);
    }
    candidates
}

fn coverage(shape: Shape, scale: Scale, glyphs: Glyphs, (x, y): (u16, u16)) -> u64 {
    // In cell widths. A cell is twice as high as it is wide.
    let half_width = f32::from(scale.width) / 2.0;
    let half_height = f32::from(scale.height);
    // Half blocks can leave a gap to the next disc only by giving up the last half row.
    let (centre, radius) = match glyphs {
        Glyphs::All => (half_height, half_height * 0.9),
        Glyphs::Console | Glyphs::Ascii => (half_height - 0.5, half_height - 0.5),
    };
    let across = (radius + 0.2) * f32::from(shape.width) / 100.0;
    let down = radius * f32::from(shape.height) / 100.0;
    let inside = |point: &u8| {
        let from_middle = f32::from(x) + (f32::from(point % 8) + 0.5) / 8.0 - half_width;
        let from_centre = 2.0 * (f32::from(y) + (f32::from(point / 8) + 0.5) / 8.0) - centre;
        let distance = (from_middle / across).hypot(from_centre / down);
        distance <= 1.0 && (!shape.ring || distance >= 0.58)
    };
    (0..64).filter(inside).map(|point| 1 << point).sum()
}
