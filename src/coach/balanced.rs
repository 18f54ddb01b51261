//! Random openings that leave both sides a fair game.

use itertools::Itertools;

use super::dice::Dice;
use super::values::{small_engine, value_to_depth};
use crate::engine::{Engine, SearchError, Stop};
use crate::game::{Game, Level, Move, NodeId, Position, Record, Variant};

const MOST_TRIES: usize = 100;
const REVERSI_DEPTH: u32 = 6;
const LARGE_REVERSI_DEPTH: u32 = 3;
/// The book of Connect Four's standard board knows every position up to here.
const BOOK_DISCS: u32 = 8;
/// The largest leads that count as level. A win with the last disc or two takes perfect play.
const LEVEL_DISCS: f32 = 2.0;
const LEVEL_CONNECT_FOUR_SCORE: f32 = 2.0;
const LEVEL_CONNECT_FOUR_ESTIMATE: f32 = 0.1;
const UNFAIRNESS_OF_A_MISSING_MOVE: f32 = 100.0;
/// Holds the moves, and not their number, so that a move played in place of one is a player's own.
const RANDOM_OPENING_TAG: &str = "RandomOpening";

/// Long enough that games differ, and short enough that the players decide them.
pub(crate) fn usual_opening_length(variant: Variant) -> u32 {
    match variant.game() {
        Game::Reversi => (variant.area() / 8).min(8),
        Game::ConnectFour => (variant.area() / 10).clamp(2, 4),
    }
}

/// `length` random moves that end about level, or as level as any of a hundred tries. It uses an
/// engine of its own and limits of depth, so that a seed gives the same opening on every machine.
pub(crate) fn balanced_opening(
    variant: Variant,
    length: u32,
    seed: u64,
    stop: &Stop,
) -> Result<Vec<Move>, SearchError> {
    if length == 0 {
        return Ok(Vec::new());
    }
    let mut engine = small_engine(true);
    let mut dice = Dice::new(seed);
    let mut fairest = Vec::new();
    let mut least_unfairness = f32::INFINITY;
    for _ in 0..MOST_TRIES {
        let mut position = Position::new(variant);
        let mut moves = Vec::new();
        while moves.len() < length as usize
            && let Some(mv) = dice.draw(&mut position.legal_moves())
            && let Some(after) = position.after(mv).ok().filter(|after| after.outcome().is_none())
        {
            position = after;
            moves.push(mv);
        }
        let missing = length as usize - moves.len();
        let unfairness = unfairness(&mut engine, &position, stop)?
            + UNFAIRNESS_OF_A_MISSING_MOVE * missing as f32;
        if unfairness < least_unfairness {
            least_unfairness = unfairness;
            fairest = moves;
        }
        if least_unfairness <= 1.0 {
            break;
        }
    }
    Ok(fairest)
}

/// At most 1 for a position that is level enough.
fn unfairness(engine: &mut Engine, position: &Position, stop: &Stop) -> Result<f32, SearchError> {
    let variant = position.variant();
    let is_standard = variant == Variant::standard(variant.game());
    let mut value = 0.0;
    match variant.game() {
        Game::ConnectFour
            if is_standard && variant.area() - position.empty_squares() <= BOOK_DISCS =>
        {
            let score = engine.solve(position, stop, &mut |_| {})?.score;
            value = score as f32 / LEVEL_CONNECT_FOUR_SCORE;
        }
        Game::ConnectFour => {
            engine.choose(position, Level::Hard, 0, stop, &mut |progress| {
                value = progress.score.value() / LEVEL_CONNECT_FOUR_ESTIMATE
            })?;
        }
        Game::Reversi => {
            let depth = if variant.rows() <= 8 { REVERSI_DEPTH } else { LARGE_REVERSI_DEPTH };
            let analysis = value_to_depth(engine, position, depth, stop)?;
            value = analysis.moves.first().map_or(0.0, |best| best.score.value() / LEVEL_DISCS);
        }
    }
    if stop.is_raised() { Err(SearchError::Stopped) } else { Ok(value.abs()) }
}

/// Notes that the moves so far are a random opening, so that a review blames nobody for them.
pub(crate) fn note_random_opening(record: &mut Record) {
    let moves = record.main_line().iter().join(" ");
    record.info_mut().set_tag(RANDOM_OPENING_TAG.to_owned(), moves);
}

/// The nodes of the main line that a random opening led to.
pub(crate) fn random_opening(record: &Record) -> Vec<NodeId> {
    let noted = record.info().tag(RANDOM_OPENING_TAG).unwrap_or_default().split_whitespace();
    let nodes = record.onward_from(NodeId::START).skip(1).zip(noted);
    nodes
        .take_while(|&(node, noted)| record.move_at(node) == noted.parse().ok())
        .map(|(node, _)| node)
        .collect()
}
