//! What a person has learnt: lessons done, a rating, and the failed puzzles that will come back.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::lessons::{Lesson, lessons};
use super::puzzles::{Origin, Puzzle};
use crate::formats::json;
use crate::game::{Game, NodeId, Position, Record, UnknownFields};

const FIRST_RATING: u32 = 800;
const LOWEST_RATING: u32 = 500;
const HIGHEST_RATING: u32 = 3000;
/// Elo's scale, and the most that one puzzle changes.
const RATING_FOR_TENFOLD_ODDS: f64 = 400.0;
const LARGEST_CHANGE: f64 = 60.0;
/// The waits before a failed puzzle comes back. Each success moves on to the next.
const WAITS: [Duration; 5] = [
    Duration::from_mins(10),
    Duration::from_hours(24),
    Duration::from_hours(3 * 24),
    Duration::from_hours(7 * 24),
    Duration::from_hours(21 * 24),
];
/// Beyond this the oldest are forgotten.
const MOST_REPEATS: usize = 200;

/// A person's progress, which serde can store.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    #[serde(default)]
    games: BTreeMap<String, Course>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Course {
    lessons_done: BTreeSet<String>,
    rating: Option<u32>,
    repeats: Vec<Repeat>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Repeat {
    /// A saved game that starts there.
    puzzle: String,
    successes: usize,
    due: Timestamp,
}

/// Something to add to a learner's progress.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Achievement {
    /// The last exercise of this lesson is solved.
    Lesson(Game, &'static Lesson),
    /// It counts as solved only at the first try and with no help.
    Puzzle {
        /// Which one.
        puzzle: Box<Puzzle>,
        /// If not, it will come back.
        is_solved: bool,
    },
}

impl Learner {
    /// Whether the lesson has been finished.
    pub fn has_done(&self, game: Game, lesson: &Lesson) -> bool {
        self.games.get(game.id()).is_some_and(|course| course.lessons_done.contains(&lesson.id))
    }

    /// The index of the first lesson that has not been done.
    pub fn next_lesson(&self, game: Game) -> Option<usize> {
        lessons(game).iter().position(|lesson| !self.has_done(game, lesson))
    }

    /// In puzzles.
    pub fn rating(&self, game: Game) -> u32 {
        let stored = self.games.get(game.id()).and_then(|course| course.rating);
        stored.unwrap_or(FIRST_RATING).clamp(LOWEST_RATING, HIGHEST_RATING)
    }

    /// The failed puzzles whose wait is over.
    pub(crate) fn due(&self, game: Game, now: SystemTime) -> Vec<Position> {
        let repeats = self.games.get(game.id()).into_iter().flat_map(|course| &course.repeats);
        let due = repeats.filter(|repeat| SystemTime::from(repeat.due) <= now);
        due.filter_map(Repeat::position).filter(|position| position.outcome().is_none()).collect()
    }

    /// Counts an achievement.
    pub fn add(&mut self, achievement: &Achievement, now: SystemTime) {
        match achievement {
            Achievement::Lesson(game, lesson) => {
                self.course(*game).lessons_done.insert(lesson.id.clone());
            }
            Achievement::Puzzle { puzzle, is_solved } => {
                let game = puzzle.position.variant().game();
                if puzzle.origin != Origin::Repeat {
                    let rating = rating_after(self.rating(game), puzzle.rating, *is_solved);
                    self.course(game).rating = Some(rating);
                }
                self.course(game).schedule(puzzle.position, *is_solved, now);
            }
        }
    }

    fn course(&mut self, game: Game) -> &mut Course {
        self.games.entry(game.id().to_owned()).or_default()
    }
}

impl Course {
    fn schedule(&mut self, position: Position, is_solved: bool, now: SystemTime) {
        let known = self.repeats.iter().position(|repeat| repeat.position() == Some(position));
        let successes = match known.map(|index| self.repeats.remove(index)) {
            _ if !is_solved => 0,
            Some(repeat) => repeat.successes.saturating_add(1),
            None => return,
        };
        let due = WAITS.get(successes).and_then(|&wait| Timestamp::try_from(now + wait).ok());
        let puzzle = json::write(&Record::from_position(position));
        if let Some(due) = due {
            self.repeats.push(Repeat { puzzle, successes, due });
        }
        self.repeats.drain(..self.repeats.len().saturating_sub(MOST_REPEATS));
    }
}

impl Repeat {
    fn position(&self) -> Option<Position> {
        Some(json::read(&self.puzzle).ok()?.position_at(NodeId::START))
    }
}

fn rating_after(solver: u32, puzzle: u32, is_solved: bool) -> u32 {
    let deficit = f64::from(puzzle) - f64::from(solver);
    let expected = 1.0 / (1.0 + 10_f64.powf(deficit / RATING_FOR_TENFOLD_ODDS));
    let change = LARGEST_CHANGE * (f64::from(u8::from(is_solved)) - expected);
    ((f64::from(solver) + change).round() as u32).clamp(LOWEST_RATING, HIGHEST_RATING)
}
