//! What a newcomer is warned of: threats that stand open, and blunders as they are made.

use super::facts::fork;
use super::ideas::{Idea, open_corners, open_wins};
use super::judgement::{Blame, Judgement};
use super::values::{small_engine, value_to_depth};
use crate::engine::Stop;
use crate::game::{Game, Move, Position, Square};

/// Shallow enough to need no thread, on boards up to so many squares and on larger ones.
const DEPTH: u32 = 4;
const LARGE_BOARD_DEPTH: u32 = 2;
const LARGEST_SMALL_BOARD: u32 = 100;
/// The errors whose cost a newcomer sees at once.
const PLAIN_ERRORS: [Idea; 9] = [
    Idea::WipeOut,
    Idea::CornerGiven,
    Idea::CornerMissed,
    Idea::XSquare,
    Idea::Wedge,
    Idea::MissedBlock,
    Idea::PlaysUnder,
    Idea::DoubleThreat,
    Idea::StackedThreat,
];

/// What the opponent would do if the side to move could pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Threat {
    /// A disc here would make four.
    Four(Square),
    /// A disc here would make two winning squares side by side.
    Double(Square),
    /// This corner could be taken.
    Corner(Square),
}

impl Threat {
    /// The gravest, unless the side to move can win at once.
    pub fn in_position(position: &Position) -> Option<Threat> {
        let opponent = !position.turn();
        match position.variant().game() {
            Game::Reversi if position.variant().is_reversed() => None,
            Game::Reversi => open_corners(position, opponent).first().copied().map(Threat::Corner),
            Game::ConnectFour if !open_wins(position, position.turn()).is_empty() => None,
            Game::ConnectFour => {
                let four = open_wins(position, opponent).first().copied().map(Threat::Four);
                let double = || position.target(fork(&position.with_turn(opponent))?);
                four.or_else(|| double().map(Threat::Double))
            }
        }
    }

    /// Where the opponent would play.
    pub fn square(self) -> Square {
        let (Threat::Four(square) | Threat::Double(square) | Threat::Corner(square)) = self;
        square
    }
}

/// The judgement of `played`, if it is an error worth taking back. It takes a few milliseconds.
pub(crate) fn plain_blunder(position: &Position, played: Move) -> Option<Judgement> {
    let is_small = position.variant().area() <= LARGEST_SMALL_BOARD;
    let depth = if is_small { DEPTH } else { LARGE_BOARD_DEPTH };
    let analysis = value_to_depth(&mut small_engine(false), position, depth, &Stop::new()).ok()?;
    let judged = Judgement::of(position, played, &analysis)?;
    let idea = judged.finding()?.idea;
    let is_grave = judged.blame() >= Some(Blame::Mistake) && PLAIN_ERRORS.contains(&idea);
    (is_grave || idea == Idea::MissedWin).then_some(judged)
}
