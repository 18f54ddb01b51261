//! What a player should learn from a game.

use super::ideas::Idea;
use super::judgement::{Blame, Judgement};
use crate::game::{NodeId, Side};

/// In blunders. No one move outweighs a habit.
const DEAREST_MOVE: f32 = 2.0;
/// An error that a person could have seen counts for far more than a fine point.
const WEIGHT_OF_A_FINE_POINT: f32 = 0.01;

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
