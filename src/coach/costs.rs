//! What one player's errors cost over many games: by idea, by phase and by opening.

use super::ideas::Idea;
use super::openings::opening_name;
use super::review::{Review, cost};
use crate::game::{Move, NodeId, Position, Record, Side};

/// An opening that has no name goes by so many moves.
const MOVES_OF_AN_OPENING: usize = 2;

/// A third of the moves that fill the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opening,
    Midgame,
    Endgame,
}

impl Phase {
    pub(crate) const ALL: [Phase; 3] = [Phase::Opening, Phase::Midgame, Phase::Endgame];

    pub(crate) fn id(self) -> &'static str {
        ["opening", "midgame", "endgame"][self as usize]
    }

    fn of(position: &Position) -> Phase {
        let all = Position::new(position.variant()).empty_squares();
        Phase::ALL[(3 * all.saturating_sub(position.empty_squares()) / all).min(2) as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Named(&'static str),
    Unnamed(Vec<Move>),
}

impl Opening {
    fn of(record: &Record) -> Opening {
        let names = record.onward_from(NodeId::START).filter_map(|node| opening_name(record, node));
        let first_moves = || record.main_line().into_iter().take(MOVES_OF_AN_OPENING).collect();
        names.last().map_or_else(|| Opening::Unnamed(first_moves()), Opening::Named)
    }
}

/// The errors of one kind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost<K> {
    pub(crate) kind: K,
    pub(crate) errors: usize,
    /// The games that they were made in.
    pub(crate) games: usize,
    /// In blunders.
    lost: f32,
    last_game: usize,
}

/// Each list has the costliest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Costs {
    pub(crate) games: usize,
    /// `None` stands for the errors that no idea explains.
    pub(crate) by_idea: Vec<Cost<Option<Idea>>>,
    pub(crate) by_phase: Vec<Cost<Phase>>,
    pub(crate) by_opening: Vec<Cost<Opening>>,
    accuracies: Vec<u32>,
    lost: f32,
}

impl Costs {
    pub(crate) fn add(&mut self, record: &Record, review: &Review, player: Side) {
        self.games += 1;
        self.accuracies.extend(review.accuracy(player));
        let opening = Opening::of(record);
        for (_, judged) in review.moves().filter(|(_, judged)| judged.side == player) {
            let Some(lost) = cost(judged) else { continue };
            self.lost += lost;
            charge(&mut self.by_idea, judged.ideas().next(), self.games, lost);
            charge(&mut self.by_phase, Phase::of(&judged.position), self.games, lost);
            charge(&mut self.by_opening, opening.clone(), self.games, lost);
        }
    }

    /// The mean over the games, in percent.
    pub(crate) fn accuracy(&self) -> Option<u32> {
        let games = self.accuracies.len() as u32;
        (self.accuracies.iter().sum::<u32>() + games / 2).checked_div(games)
    }

    /// In percent of all that the player lost.
    pub(crate) fn share<K>(&self, cost: &Cost<K>) -> u32 {
        (100.0 * cost.lost / self.lost.max(f32::MIN_POSITIVE)).round() as u32
    }
}

fn charge<K: PartialEq>(costs: &mut Vec<Cost<K>>, kind: K, game: usize, lost: f32) {
    match costs.iter_mut().find(|cost| cost.kind == kind) {
        Some(cost) => {
            cost.errors += 1;
            cost.games += usize::from(cost.last_game != game);
            cost.lost += lost;
            cost.last_game = game;
        }
        None => costs.push(Cost { kind, errors: 1, games: 1, lost, last_game: game }),
    }
    costs.sort_by(|a, b| b.lost.total_cmp(&a.lost));
}
