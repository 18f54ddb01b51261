//! The lessons of each game. Their exercises are in the JSON files here, and their words in
//! text/*/exercises.ftl.

use std::sync::LazyLock;

use serde::Deserialize;

use super::ideas::Idea;
use super::valuation::read_values;
use crate::engine::Analysis;
use crate::formats::transcript;
use crate::game::{Game, Move, Record, Variant};

/// A few exercises on one theme. A [`LessonRun`](crate::play::LessonRun) works through them.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its lasting name.
    pub id: String,
    /// The names of the ideas that it teaches, the main one first.
    ideas: Vec<String>,
    pub(crate) exercises: Vec<Exercise>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Exercise {
    /// Names the words that set the task.
    pub(crate) task: String,
    /// From the start of the standard board.
    moves: String,
    solutions: String,
    /// Of every legal move, in the form of a saved review. The solutions are better than the rest.
    /// An exercise without them is on the rules: its solutions flip along the most lines.
    #[serde(default)]
    values: Vec<String>,
}

/// The lessons of a game, in the order to learn them.
pub fn lessons(game: Game) -> &'static [Lesson] {
    fn read(data: &str) -> Vec<Lesson> {
        serde_json::from_str(data).expect("a test reads every lesson")
    }
    static REVERSI: LazyLock<Vec<Lesson>> = LazyLock::new(|| read(include_str!("reversi.json")));
    static CONNECT_FOUR: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| read(include_str!("connect4.json")));
    match game {
        Game::Reversi => &REVERSI,
        Game::ConnectFour => &CONNECT_FOUR,
    }
}

/// The index of the lesson that teaches `idea`.
pub fn lesson_on(game: Game, idea: Idea) -> Option<usize> {
    lessons(game).iter().position(|lesson| lesson.ideas(game).any(|taught| taught == idea))
}

impl Lesson {
    /// What it teaches, the main idea first. It must be a lesson of `game`.
    pub fn ideas(&self, game: Game) -> impl Iterator<Item = Idea> {
        self.ideas.iter().map(move |id| Idea::named(game, id).expect("a test reads every lesson"))
    }
}

impl Exercise {
    pub(crate) fn record(&self, game: Game) -> Record {
        transcript::read(Variant::standard(game), &self.moves).expect("a test reads every lesson")
    }

    /// `None` for an exercise on the rules.
    pub(crate) fn analysis(&self, game: Game) -> Option<Analysis> {
        read_values(self.record(game).position(), &self.values)
    }

    pub(crate) fn solutions(&self) -> Vec<Move> {
        self.solutions.split(' ').map(|mv| mv.parse().expect("a test reads every lesson")).collect()
    }
}
