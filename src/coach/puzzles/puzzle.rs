//! What makes a position a puzzle, and how hard it is.

use crate::coach::forecast::Forecast;
use crate::coach::hint::Hint;
use crate::coach::ideas::{Idea, is_opening};
use crate::coach::judgement::Judgement;
use crate::engine::{Analysis, Score};
use crate::game::{Move, Position};

/// Where nothing is proven, the solution is this much better than any other move.
const CLEAR_DISCS: f32 = 6.0;
/// With a larger lead or deficit no move matters.
const OPEN_GAME_DISCS: f32 = 24.0;

/// A rating is this, and so much more for each thing that the solver has to look at.
const BASE_RATING: u32 = 500;
const FOR_AN_EMPTY_SQUARE: u32 = 100;
const FOR_A_MOVE_TO_FOUR: u32 = 140;
const FOR_A_CHOICE: u32 = 50;
const FOR_A_MOVE_OF_THE_REFUTATION: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The only move that wins, with its proven result.
    Win(Forecast),
    /// The only move that does not lose.
    Hold,
    /// The move that is clearly best, where nothing is proven or the proof is beyond a person.
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    SelfPlay,
    /// The player missed it in a game.
    OwnGame,
    /// The player has failed it before.
    Repeat,
}

/// A position in which one move stands out.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// That move.
    pub solution: Move,
    pub(crate) goal: Goal,
    /// How hard it is, on the scale of the solver's rating.
    pub rating: u32,
    pub(crate) origin: Origin,
    /// The idea that was asked for.
    pub(crate) idea: Option<Idea>,
    pub(crate) analysis: Analysis,
}

impl Puzzle {
    /// `None` unless one move stands out.
    pub(super) fn of(position: Position, analysis: Analysis) -> Option<Puzzle> {
        let (goal, effort) = goal_and_effort(&position, &analysis)?;
        let (solution, rating) = (analysis.moves[0].mv, BASE_RATING + effort);
        let origin = Origin::SelfPlay;
        Some(Puzzle { position, solution, goal, rating, origin, idea: None, analysis })
    }

    /// It speaks of the puzzle's idea, if it has one.
    pub(crate) fn hint(&self) -> Option<Hint> {
        let rival = self.idea.and_then(|idea| self.tempting_failure(idea));
        rival.and_then(Hint::against).or_else(|| Hint::of(&self.position, &self.analysis))
    }

    /// A move that tempts, and fails by `idea`.
    pub(super) fn tempting_failure(&self, idea: Idea) -> Option<Judgement> {
        let fails = |mv| failing_by(&self.position, mv, &self.analysis, idea);
        self.tempting_moves().into_iter().find_map(fails)
    }

    /// The strongest wrong move, and the one that a newcomer likes: it flips the most discs, or is
    /// nearest the centre.
    pub(in crate::coach) fn tempting_moves(&self) -> Vec<Move> {
        let columns = self.position.variant().columns();
        let appeal = |mv: &Move| match *mv {
            Move::Drop(column) => -i32::from((2 * column + 1).abs_diff(columns)),
            _ => self.position.flips(*mv).len() as i32,
        };
        let mut wrong = self.analysis.moves[1..].iter().map(|value| value.mv);
        let liked = wrong.clone().rev().max_by_key(appeal);
        wrong.next().into_iter().chain(liked).collect()
    }
}

/// The effort is in rating points.
fn goal_and_effort(position: &Position, analysis: &Analysis) -> Option<(Goal, u32)> {
    let [best, next, ..] = &analysis.moves[..] else { return None };
    // The proof is twenty moves long, but the solver needs only the rule of thumb.
    if is_opening(position) && share(position, analysis, Idea::Centre) == 1.0 {
        return Some((Goal::Best, 0));
    }
    let goal = match (best.score, next.score) {
        (Score::Exact(1..), Score::Exact(..=0)) => Goal::Win(Forecast::of(position, best.score)),
        (Score::Exact(0), Score::Exact(..0)) => Goal::Hold,
        (Score::Estimate(best), next)
            if best - next.value() >= CLEAR_DISCS && best.abs() <= OPEN_GAME_DISCS =>
        {
            Goal::Best
        }
        _ => return None,
    };
    let decisive = if goal == Goal::Hold { next.score } else { best.score };
    let effort = match Forecast::of(position, decisive) {
        Forecast::WinsIn(moves) | Forecast::LosesIn(moves) => FOR_A_MOVE_TO_FOUR * moves,
        Forecast::Exactly(_) | Forecast::Draws => {
            FOR_AN_EMPTY_SQUARE * position.empty_squares().saturating_sub(1)
        }
        Forecast::About(_) => {
            let refutation = Judgement::of(position, next.mv, analysis)?.explanation?.line;
            FOR_A_CHOICE * analysis.moves.len() as u32
                + FOR_A_MOVE_OF_THE_REFUTATION * refutation.len() as u32
        }
    };
    Some((goal, effort))
}

fn failing_by(position: &Position, mv: Move, analysis: &Analysis, idea: Idea) -> Option<Judgement> {
    let judged = Judgement::strict(position, mv, analysis, &[idea])?;
    (judged.finding()?.idea == idea).then_some(judged)
}

/// The share of the wrong moves whose refutation names `idea`, in a puzzle on that.
pub(super) fn share(position: &Position, analysis: &Analysis, idea: Idea) -> f32 {
    let wrong = &analysis.moves[1..];
    let fails_by_it = wrong.iter().filter_map(|it| failing_by(position, it.mv, analysis, idea));
    fails_by_it.count() as f32 / wrong.len() as f32
}
