//! How each level plays Reversi.

use rand_pcg::Pcg64Mcg;

use super::board::{Board, Node};
use super::squares::Squares;
use crate::engine::plan::{Plan, random_below};
use crate::engine::searchable::{POINT, Step};
use crate::game::Level;

pub(super) fn plan<S: Squares>(level: Level, board: &Board<S>) -> Option<Plan> {
    let side = board.side;
    let (depth, endgame, nodes, discs_of_noise) = match level {
        Level::Beginner => return None,
        // On 4×4, modest play is nearly perfect, so the levels must err more to stay apart.
        Level::Easy if side == 4 => (1, 0, 1_000, 400),
        Level::Medium if side == 4 => (1, 0, 1_000, 90),
        Level::Hard if side == 4 => (2, 2, 4_000, 30),
        Level::Easy => (1, 0, 1_000, 48),
        Level::Medium => (2, 4, 4_000, 22),
        Level::Hard => (3, 8, 20_000, 10),
        Level::Expert if side <= 8 => (6, 14, 2_000_000, 2),
        Level::Expert => (5, 12, 120_000, 2),
        Level::Master => return Some(Plan::full_strength(POINT / 3)),
    };
    let noise = discs_of_noise * POINT * side.min(8) / 8;
    // Where the fewest discs win, the values of moves lie closer together.
    let noise = if board.disc_sign > 0 { noise } else { noise / 2 };
    Some(Plan { depth, endgame, nodes, noise })
}

/// A newcomer flips as many discs as they can, or as few if those win, but does not count with care.
pub(super) fn appeal<S: Squares>(
    board: &Board<S>,
    node: &Node<S>,
    step: Step,
    random: &mut Pcg64Mcg,
) -> i32 {
    100 * board.disc_sign * board.after(node, step).enemy.len() + random_below(random, 500)
}
