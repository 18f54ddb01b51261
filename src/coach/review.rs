//! The review of a game, from the value of every move in each of its positions.

use super::accuracy::accuracy;
use super::balanced::random_opening;
use super::effort::Effort;
use super::ideas::Idea;
use super::judgement::{Blame, Judgement};
use super::valuation::{Maker, Valuation, choices_in};
use super::verdict::Verdict;
use crate::engine::Score;
use crate::game::{Game, NodeId, Outcome, Record, Side};

/// How much of an estimate in the graph comes from the value after the move plus the move's loss.
/// A bias that alternates with the side to move shrinks to a quarter, and a real loss stays whole.
const CARRIED_BACK: f32 = 0.6;

/// A side whose estimate is no further behind than this still has a game.
const LEVEL_DISCS_ON_64_SQUARES: f32 = 5.0;
const LEVEL_CONNECT_FOUR_ESTIMATE: f32 = 0.5;

/// In blunders. No one move outweighs a habit.
const DEAREST_MOVE: f32 = 2.0;
/// An error that a person could have seen counts for far more than a fine point.
const WEIGHT_OF_A_FINE_POINT: f32 = 0.01;

/// Every move of a game's main line, judged. [`Review::of_game`] makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Each move of the main line but the passes, under the node that it led to.
    pub(crate) moves: Vec<(NodeId, Judgement)>,
    /// The value for the first side before each of `moves`, and after the last.
    pub(crate) values: Vec<f32>,
    /// The last move that changed the result for good, as an index of `moves`. A game that was
    /// lost from the start, or slipped away bit by bit, has none.
    pub(crate) decider: Option<usize>,
    pub(crate) maker: Option<Maker>,
}

/// The judgements of the moves whose positions `valued` has, each under the node that it led to.
pub(crate) fn judgements(record: &Record, valued: &Valuation) -> Vec<(NodeId, Judgement)> {
    let opening = random_opening(record);
    let judge = |(position, node)| {
        let judged = Judgement::of(&position, record.move_at(node)?, valued.of(&position)?)?;
        Some((node, Judgement { is_opening: opening.contains(&node), ..judged }))
    };
    choices_in(record).into_iter().filter_map(judge).collect()
}

impl Review {
    /// `None` until `valued` has every one of [`choices_in`].
    pub(crate) fn of(record: &Record, valued: &Valuation) -> Option<Review> {
        if !valued.missing(record).is_empty() {
            return None;
        }
        let moves = judgements(record, valued);
        let values = graph(&moves);
        let review = Review { moves, values, decider: None, maker: valued.maker.clone() };
        Some(Review { decider: review.find_decider(record), ..review })
    }

    fn find_decider(&self, record: &Record) -> Option<usize> {
        let (variant, outcome) = (record.variant(), record.outcome()?);
        let doubt = match variant.game() {
            Game::Reversi => LEVEL_DISCS_ON_64_SQUARES * variant.area() as f32 / 64.0,
            Game::ConnectFour => LEVEL_CONNECT_FOUR_ESTIMATE,
        };
        self.moves.iter().zip(&self.values).rposition(|((_, judged), &value)| {
            let before = for_first(judged.side, value);
            let least = if matches!(judged.best_score, Score::Exact(_)) { 0.0 } else { -doubt };
            let was_still_open = match outcome {
                Outcome::Win(winner) => judged.side != winner && before >= least,
                Outcome::Draw => before > 0.0,
            };
            was_still_open && judged.verdict >= Verdict::Inaccuracy && !judged.is_opening
        })
    }

    /// The effort that made it. `None` for a saved review that does not say.
    pub fn effort(&self) -> Option<Effort> {
        Some(self.maker.as_ref()?.effort)
    }

    /// The idea that cost `side` most, unless none of its errors has one.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn takeaway(&self, side: Side) -> Option<Takeaway> {
        Takeaway::all(&self.moves, side).into_iter().next()
    }

    /// The error of the loser to look at first, as an index of `moves`: the one that decided the
    /// game if a person could have seen it, or else the first such after it, or the last before.
    #[cfg(feature = "app")]
    pub(crate) fn losing_move(&self, record: &Record) -> Option<usize> {
        let Outcome::Win(winner) = record.outcome()? else { return None };
        let is_plain = |index: &usize| {
            let judged = &self.moves[*index].1;
            judged.side != winner && judged.blame() > Some(Blame::FinePoint)
        };
        let decider = self.decider.unwrap_or(self.moves.len());
        (decider..self.moves.len()).find(is_plain).or_else(|| (0..decider).rfind(is_plain))
    }

    /// Each move but the passes, with the node of the record that it led to.
    pub fn moves(&self) -> impl Iterator<Item = (NodeId, &Judgement)> {
        self.moves.iter().map(|(node, judged)| (*node, judged))
    }

    /// In percent: how much of what was at stake `side` kept. `None` if it never had a choice.
    pub fn accuracy(&self, side: Side) -> Option<u32> {
        let own = self.moves().filter(|(_, judged)| judged.side == side && !judged.is_opening);
        accuracy(own.filter_map(|(_, judged)| judged.stake))
    }

    /// The last error that changed the result for good, if there was one.
    pub fn decided_by(&self) -> Option<NodeId> {
        self.decider.map(|index| self.moves[index].0)
    }

    /// The judgement of the move that led to `node`.
    pub fn judgement(&self, node: NodeId) -> Option<&Judgement> {
        self.moves.iter().find(|(judged, _)| *judged == node).map(|(_, judgement)| judgement)
    }
}

fn for_first(side: Side, value: f32) -> f32 {
    // Subtracting, unlike negating, never gives -0.
    if side == Side::First { value } else { 0.0 - value }
}

fn graph(moves: &[(NodeId, Judgement)]) -> Vec<f32> {
    let mut after = moves.last().map_or(0.0, |(_, last)| for_first(last.side, last.score.value()));
    let mut values = vec![after];
    for (_, judged) in moves.iter().rev() {
        let searched = for_first(judged.side, judged.best_score.value());
        after = match judged.best_score {
            Score::Exact(_) => searched,
            _ => {
                CARRIED_BACK * (after + for_first(judged.side, judged.loss()))
                    + (1.0 - CARRIED_BACK) * searched
            }
        };
        values.push(after);
    }
    values.reverse();
    values
}

/// An idea, and what neglecting it cost one player in one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Takeaway {
    pub(crate) idea: Idea,
    /// The errors that it explains best, as indices of the review's moves.
    pub(crate) moves: Vec<usize>,
    /// In blunders.
    pub(super) cost: f32,
}

impl Takeaway {
    /// Costliest first. Fine points count only for a player who made no plain error.
    pub(super) fn all(moves: &[(NodeId, Judgement)], side: Side) -> Vec<Takeaway> {
        let own = moves.iter().map(|(_, judged)| judged).enumerate();
        let own = own.filter(|(_, judged)| judged.side == side);
        let is_plain = |judged: &Judgement| judged.blame() > Some(Blame::FinePoint);
        let has_plain_error = own.clone().any(|(_, judged)| is_plain(judged));
        let mut all: Vec<Takeaway> = Vec::new();
        for (index, judged) in own.filter(|(_, judged)| is_plain(judged) == has_plain_error) {
            let Some((idea, cost)) = judged.ideas().next().zip(cost(judged)) else { continue };
            match all.iter_mut().find(|takeaway| takeaway.idea == idea) {
                Some(takeaway) => {
                    takeaway.moves.push(index);
                    takeaway.cost += cost;
                }
                None => all.push(Takeaway { idea, moves: vec![index], cost }),
            }
        }
        all.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        all
    }
}

/// In blunders. It goes by the blame, since in a lost game the verdict calls even a plain error good.
pub(super) fn cost(judged: &Judgement) -> Option<f32> {
    let blame = judged.blame()?;
    let weight = if blame == Blame::FinePoint { WEIGHT_OF_A_FINE_POINT } else { 1.0 };
    Some(weight * judged.stake?.lost.min(DEAREST_MOVE))
}
