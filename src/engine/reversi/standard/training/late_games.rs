//! Quick games, whose second halves the late network learns from.

use std::ops::Range;

use rand_pcg::Pcg64Mcg;

use super::games::{self, Sample};
use crate::engine::plan::random_below;
use crate::engine::reversi::standard::board::{Board, NO_SQUARE, Squares};
use crate::engine::reversi::standard::confidence::Confidence;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::late::LATE_EMPTIES;
use crate::engine::reversi::standard::root::exact;
use crate::engine::reversi::standard::table::{Draft, INFINITY, Key};
use crate::engine::reversi::standard::team::Team;

/// A game starts with so many random moves, and up to as many more.
const RANDOM_MOVES: i32 = 5;
/// Labels begin at any of these empty squares, which gives the cheap last moves more of them.
const FIRST_LABEL: Range<i32> = 22..44;
/// The share of a label that comes from the rest of the game.
const HINDSIGHT: f32 = 0.6;
/// With no more empty squares, labels are exact.
const SOLVED_EMPTIES: u32 = 12;

/// A position's value at this depth, or its score if that reaches the end.
pub(super) fn value<K: Kernel>(player: &mut Team<K>, board: Board, depth: u32) -> i32 {
    let guess = player.leader.node(board).estimate;
    let midgame = Draft { depth: depth as u8, confidence: Confidence::MIDGAME };
    let draft = if depth < board.empties() { midgame } else { exact(board) };
    player.value(board, draft, (-INFINITY, INFINITY), guess).unwrap_or(guess)
}

/// The value of the best move by the estimates alone, and the position after it.
fn glance<K: Kernel>(player: &Team<K>, board: Board) -> (i32, Board) {
    let search = &player.leader;
    let children = Squares(search.kernel.moves(board)).map(|square| {
        let child = board.placed(search.kernel, square);
        (-search.node(child).estimate, child)
    });
    children.max_by_key(|&(value, _)| value).unwrap_or((0, board.passed()))
}

/// Plays one game, with searches of `depth` where it labels positions.
pub(super) fn play<K: Kernel>(
    player: &mut Team<K>,
    depth: u32,
    random: &mut Pcg64Mcg,
) -> Vec<Sample> {
    let kernel = player.leader.kernel;
    let opening = RANDOM_MOVES + random_below(random, RANDOM_MOVES + 1);
    let mut board = (0..opening).fold(Board::START, |board, _| games::random_move(board, random));
    let is_close = games::is_close_game(random);
    let first_label = FIRST_LABEL.start + random_below(random, FIRST_LABEL.len() as i32);
    let mut steps = Vec::new();
    while board.empties() >= *LATE_EMPTIES.start() {
        let moves = kernel.moves(board);
        if moves | kernel.moves(board.passed()) == 0 {
            break;
        }
        let is_solved = board.empties() <= SOLVED_EMPTIES;
        let is_labelled = board.empties() <= *LATE_EMPTIES.end().min(&(first_label as u32));
        let (value, best) = if is_solved {
            (value(player, board, SOLVED_EMPTIES), glance(player, board).1)
        } else if is_labelled {
            let value = value(player, board, depth);
            let best = player.leader.table.get(Key::of(board)).best;
            let is_known = best != NO_SQUARE && moves >> best & 1 != 0;
            (value, if is_known { board.placed(kernel, best) } else { glance(player, board).1 })
        } else {
            glance(player, board)
        };
        let strays = games::strays(value, is_close, random);
        let next = if strays { games::random_move(board, random) } else { best };
        if is_labelled {
            steps.push((board, value, next == best && !is_solved));
        }
        board = next;
    }
    games::labelled(steps, board, HINDSIGHT)
}
