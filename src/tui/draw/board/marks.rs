//! What the boards of both games show on a square.

use ratatui::style::Color;

use crate::game::Square;
use crate::tui::draw::look::Look;
use crate::tui::draw::motion::Pose;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::{self, Centre, Disc, Sides};

/// The disc on `square`, as the position or an animation has it.
pub(super) fn disc_on(look: &Look, scene: &Scene<'_>, square: Square) -> Option<Disc> {
    let resting =
        scene.position.disc(square).map_or(Pose::Empty, |side| Pose::Disc(side, 100, 100));
    match scene.motion.and_then(|(motion, now)| motion.pose(square, now)).unwrap_or(resting) {
        Pose::Disc(side, width, height) => {
            Some(Disc { colour: look.inks.discs[side], side: Some(side), size: (width, height) })
        }
        Pose::Empty => None,
    }
}

/// Adds the marks that both games have. With no colour to tint with, each has a shape.
pub(super) fn mark(
    drawn: &mut square::Square,
    look: &Look,
    scene: &Scene<'_>,
    square: Square,
    scale: Scale,
) {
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
    if wins
        && !look.is_mono()
        && let Some(side) = drawn.disc.and_then(|disc| disc.side)
    {
        match scale.height {
            1 => drawn.sides = Some((Sides::Pair('*', '*'), inks.hole)),
            _ => drawn.centre = Some((Centre::Dot('*'), inks.on_discs[side])),
        }
    }
    if scene.motion.is_some_and(|(motion, now)| motion.frames(square, now)) {
        drawn.sides = Some((Sides::Corners, inks.on(drawn.ground)));
    }
}
