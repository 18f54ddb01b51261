//! The values of a puzzle's position, with a line to refute each wrong move.

use crate::coach::reviewing::value_with_lines;
use crate::engine::{Analysis, Engine, SearchError, Stop};
use crate::game::{Game, Position};

const MIDGAME_DEPTH: u32 = 10;

pub(super) fn is_quick_to_solve(position: &Position) -> bool {
    let most_empty_squares = match position.variant().game() {
        Game::Reversi => 16,
        Game::ConnectFour => 29,
    };
    position.empty_squares() <= most_empty_squares
}

/// It depends on no clock. `position` must be on a standard board, or quick to solve.
pub(super) fn study(
    engine: &mut Engine,
    position: &Position,
    stop: &Stop,
) -> Result<Analysis, SearchError> {
    let is_solved = is_quick_to_solve(position) || position.variant().game().has_gravity();
    let depth = if is_solved { position.empty_squares() } else { MIDGAME_DEPTH };
    value_with_lines(engine, position, depth, stop)
}
