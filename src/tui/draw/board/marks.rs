//! What a board shows on a square.

use ratatui::style::Color;

use crate::game::Square;
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::{Centre, Disc, Drawn, Sides, WHOLE};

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
