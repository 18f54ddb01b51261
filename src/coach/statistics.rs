//! What a person's finished games add up to: results, and the ideas that cost them most.

use std::collections::HashMap;

use super::ideas::Idea;
use super::review::{Takeaway, judgements};
use super::valuation::Valuation;
use crate::game::{Game, Level, NodeId, Outcome, Record, Seat, Side};

/// Habits go by so many of the latest reviewed games.
const MOST_GAMES: usize = 20;
/// A trend compares the newer half of the games with the older, and needs two in each.
const FEWEST_FOR_A_TREND: usize = 4;
/// The halves differ if one costs this many times as much as the other.
const TELLING_RATIO: f32 = 1.5;

/// Advice looks at this many of the latest games against one level, and needs at least three.
const RECENT_GAMES: usize = 5;
const FEWEST_GAMES: usize = 3;

/// How the newer games compare with the older.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trend {
    /// They cost less.
    Improving,
    /// They cost about the same.
    Steady,
    /// They cost more.
    Worsening,
    /// There are too few games.
    Unknown,
}

/// An idea that a player neglects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Habit {
    /// Which one.
    pub idea: Idea,
    /// How many it explains.
    pub errors: usize,
    /// Of what they cost.
    pub trend: Trend,
    cost: f32,
}

impl Habit {
    fn of(idea: Idea, games: &[Vec<Takeaway>]) -> Habit {
        let cost = |games: &[Vec<Takeaway>]| -> f32 {
            games.iter().flatten().filter(|it| it.idea == idea).map(|it| it.cost).sum()
        };
        let half = games.len() / 2;
        let newer = cost(&games[..half]);
        let older = cost(&games[games.len() - half..]);
        let trend = match () {
            () if games.len() < FEWEST_FOR_A_TREND => Trend::Unknown,
            () if older > TELLING_RATIO * newer => Trend::Improving,
            () if newer > TELLING_RATIO * older => Trend::Worsening,
            () => Trend::Steady,
        };
        let takeaways = games.iter().flatten().filter(|takeaway| takeaway.idea == idea);
        let errors = takeaways.map(|takeaway| takeaway.moves.len()).sum();
        Habit { idea, errors, trend, cost: cost(games) }
    }
}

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
    /// What each game with a saved review has to teach, newest first.
    takeaways: HashMap<Game, Vec<Vec<Takeaway>>>,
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
        let takeaways = self.takeaways.entry(game).or_default();
        if takeaways.len() < MOST_GAMES
            && let Some(saved) = Valuation::saved_with(record)
            && let judged @ [_, ..] = &judgements(record, &saved)[..]
        {
            takeaways.push(Takeaway::all(judged, person));
        }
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
        let games = self.takeaways.get(&game).map_or(&[][..], Vec::as_slice);
        let mut habits: Vec<Habit> = Idea::all(game).map(|idea| Habit::of(idea, games)).collect();
        habits.retain(|habit| habit.errors > 0);
        habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        (games.len(), habits)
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
