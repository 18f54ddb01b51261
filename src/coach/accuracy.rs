//! How much of what was at stake a player kept.

use crate::engine::{Analysis, Score};
use crate::game::Variant;

/// A lead of this share of the board's squares is worth as much as a win in Connect Four.
const DECISIVE_SHARE_OF_DISCS: f32 = 12.0 / 64.0;

/// What a choice could lose and did lose, in units of one blunder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stake {
    /// The mean loss of the moves that are worse than the best.
    at_risk: f32,
    pub(super) lost: f32,
    /// What was at risk, up to one blunder. Discs that were lost beyond that count in full.
    weight: f32,
}

impl Stake {
    /// `None` for a forced move.
    pub(super) fn of(variant: Variant, played: Score, analysis: &Analysis) -> Option<Stake> {
        let [best, others @ ..] = analysis.moves.as_slice() else { return None };
        let loss = |score| worth(variant, best.score) - worth(variant, score);
        let losses = others.iter().map(|other| loss(other.score)).filter(|&loss| loss > 0.0);
        let at_risk = losses.clone().sum::<f32>() / losses.count().max(1) as f32;
        let lost = loss(played).max(0.0);
        let discs_lost = if variant.game().counts_discs() { lost } else { 0.0 };
        let weight = at_risk.min(1.0).max(discs_lost);
        (!others.is_empty()).then_some(Stake { at_risk, lost, weight })
    }
}

/// In Connect Four the result counts most, and how soon it comes counts up to as much again.
fn worth(variant: Variant, score: Score) -> f32 {
    let area = variant.area() as f32;
    match score {
        _ if variant.game().counts_discs() => score.value() / (DECISIVE_SHARE_OF_DISCS * area),
        Score::Exact(score) => score.signum() as f32 + score as f32 / (area / 2.0),
        Score::Estimate(estimate) => estimate,
    }
}

/// In percent. A best move scores 100 and a typical worse one 0. Each choice has its weight, so a
/// hopeless position, where all moves are alike, adds nothing, and a wipe-out outweighs a few good moves.
pub(super) fn accuracy(stakes: impl Iterator<Item = Stake>) -> Option<u32> {
    let mut stakes = stakes.peekable();
    stakes.peek()?;
    let mut weights = 0.0;
    let mut lost = 0.0;
    for stake in stakes.filter(|stake| stake.at_risk > 0.0) {
        weights += stake.weight;
        lost += stake.weight * (stake.lost / stake.at_risk).min(1.0);
    }
    let share_lost = if weights > 0.0 { lost / weights } else { 0.0 };
    Some((100.0 * (1.0 - share_lost)).round() as u32)
}
