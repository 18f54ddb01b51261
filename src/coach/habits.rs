//! Which ideas cost a player most over their latest reviewed games, and whether that is improving.

use super::ideas::Idea;
use super::review::judgements;
use super::takeaway::Takeaway;
use super::valuation::Valuation;
use crate::game::{Game, Record, Side};

const MOST_GAMES: usize = 20;
/// A trend compares the newer half of the games with the older, and needs two in each.
const FEWEST_FOR_A_TREND: usize = 4;
/// The halves differ if one costs this many times as much as the other.
const TELLING_RATIO: f32 = 1.5;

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

/// What each game has to teach, newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Habits(Vec<Vec<Takeaway>>);

impl Habits {
    /// Add the newest game first. One that has no saved review does not count.
    pub(super) fn add(&mut self, record: &Record, player: Side) {
        if self.games() < MOST_GAMES
            && let Some(saved) = Valuation::saved_with(record)
        {
            let judged = judgements(record, &saved);
            if !judged.is_empty() {
                self.0.push(Takeaway::all(&judged, player));
            }
        }
    }

    pub(super) fn games(&self) -> usize {
        self.0.len()
    }

    pub(super) fn costliest(&self, game: Game) -> Vec<Habit> {
        let mut habits: Vec<Habit> = Idea::all(game).map(|idea| self.habit(idea)).collect();
        habits.retain(|habit| habit.errors > 0);
        habits.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        habits
    }

    fn habit(&self, idea: Idea) -> Habit {
        let cost = |games: &[Vec<Takeaway>]| -> f32 {
            games.iter().flatten().filter(|it| it.idea == idea).map(|it| it.cost).sum()
        };
        let half = self.games() / 2;
        let newer = cost(&self.0[..half]);
        let older = cost(&self.0[self.games() - half..]);
        let trend = match () {
            () if self.games() < FEWEST_FOR_A_TREND => Trend::Unknown,
            () if older > TELLING_RATIO * newer => Trend::Improving,
            () if newer > TELLING_RATIO * older => Trend::Worsening,
            () => Trend::Steady,
        };
        let takeaways = self.0.iter().flatten().filter(|takeaway| takeaway.idea == idea);
        let errors = takeaways.map(|takeaway| takeaway.moves.len()).sum();
        Habit { idea, errors, trend, cost: cost(&self.0) }
    }
}
