//! What a person's finished games add up to.

use std::collections::HashMap;

use super::habits::{Habit, Habits};
use crate::game::{Game, Level, NodeId, Outcome, Record, Seat, Side};

/// Advice looks at this many of the latest games against one level, and needs at least three.
const RECENT_GAMES: usize = 5;
const FEWEST_GAMES: usize = 3;

/// A person's games against one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Games won.
    pub wins: u32,
    /// Games drawn.
    pub draws: u32,
    /// Games lost.
    pub losses: u32,
    /// Half points of the latest games.
    recent: Vec<usize>,
}

/// Which level to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// This higher one.
    MoveUp(Level),
    /// This lower one.
    MoveDown(Level),
    /// The same.
    Stay(Level),
    /// The same, since there are too few games to tell.
    PlayMore(Level),
}

/// A person's results against each level, and the ideas that cost them most.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    habits: HashMap<Game, Habits>,
    results: HashMap<(Game, Level), Results>,
    last_level: HashMap<Game, Level>,
}

impl Statistics {
    /// Counts a finished game of a person against one level. Add the newest game first. A
    /// reversed game takes other skills, and is left out, as is a script's.
    pub fn add(&mut self, record: &Record) {
        let (Some(outcome), Some((person, level))) = (record.outcome(), opponents(record)) else {
            return;
        };
        if record.variant().is_reversed() || record.info().is_scripted {
            return;
        }
        let game = record.variant().game();
        self.habits.entry(game).or_default().add(record, person);
        self.last_level.entry(game).or_insert(level);
        let results = self.results.entry((game, level)).or_default();
        let (count, half_points) = match outcome {
            Outcome::Win(side) if side == person => (&mut results.wins, 2),
            Outcome::Draw => (&mut results.draws, 1),
            Outcome::Win(_) => (&mut results.losses, 0),
        };
        *count += 1;
        if results.recent.len() < RECENT_GAMES {
            results.recent.push(half_points);
        }
    }

    /// `None` if that level has not been played.
    pub fn results(&self, game: Game, level: Level) -> Option<&Results> {
        self.results.get(&(game, level))
    }

    /// How many of the latest reviewed games count, and the ideas that cost most in them.
    pub fn habits(&self, game: Game) -> (usize, Vec<Habit>) {
        let habits = self.habits.get(&game);
        habits.map(|habits| (habits.games(), habits.costliest(game))).unwrap_or_default()
    }

    /// About the level last played: up from 70% of the points, and down at 20% or less.
    pub fn advice(&self, game: Game) -> Option<Advice> {
        let level = *self.last_level.get(&game)?;
        let recent = &self.results(game, level)?.recent;
        let percent = 50 * recent.iter().sum::<usize>() / recent.len();
        let above = Level::ALL.iter().copied().find(|&other| other > level);
        let below = Level::ALL.iter().copied().rfind(|&other| other < level);
        Some(match (percent, above, below) {
            _ if recent.len() < FEWEST_GAMES => Advice::PlayMore(level),
            (70.., Some(above), _) => Advice::MoveUp(above),
            (..=20, _, Some(below)) => Advice::MoveDown(below),
            _ => Advice::Stay(level),
        })
    }
}

/// The person's side and the level. A game whose level was changed counts for its weakest.
fn opponents(record: &Record) -> Option<(Side, Level)> {
    let players = &record.info().players;
    let (person, seated) = Side::BOTH.into_iter().find_map(|side| {
        match (players[side].seat, players[!side].seat) {
            (Seat::Human, Seat::Computer(level)) => Some((side, level)),
            _ => None,
        }
    })?;
    // A pass is a move too, so the sides strictly alternate.
    let first_reply = 1 + usize::from(record.position_at(NodeId::START).turn() == person);
    let replies = record.onward_from(NodeId::START).skip(first_reply).step_by(2);
    let levels = replies.filter_map(|node| match record.played_by(node) {
        Some(Seat::Computer(level)) => Some(level),
        _ => None,
    });
    Some((person, levels.min().unwrap_or(seated)))
}
