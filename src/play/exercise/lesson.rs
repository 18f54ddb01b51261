//! Working through the exercises of a lesson.

use std::time::Instant;

use super::attempt::{Attempt, pose};
use crate::coach::{Achievement, Exercise, Idea, Judgement, Lesson, lessons};
use crate::game::{Game, Move, Record};
use crate::play::session::Session;
use crate::play::table::Table;

/// One exercise of the course of lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonRun {
    pub(crate) game: Game,
    /// Both count from 0.
    pub(crate) lesson_index: usize,
    pub(crate) exercise_index: usize,
}

impl LessonRun {
    /// The first exercise of the lesson at this index, if the game has one.
    pub fn new(game: Game, lesson_index: usize) -> Option<LessonRun> {
        lessons(game).get(lesson_index).map(|_| LessonRun { game, lesson_index, exercise_index: 0 })
    }

    /// The lesson that it belongs to.
    pub fn lesson(self) -> &'static Lesson {
        &lessons(self.game)[self.lesson_index]
    }

    pub(crate) fn exercise(self) -> &'static Exercise {
        &self.lesson().exercises[self.exercise_index]
    }

    pub(crate) fn record(self) -> Record {
        self.exercise().record(self.game)
    }

    /// A session that shows its position.
    pub fn game(self, now: Instant) -> Session {
        pose(Table::opened(self.record(), now), &self.exercise().solutions())
    }

    /// Judges a move, unless it is illegal.
    pub fn attempt(self, mv: Move) -> Option<Attempt> {
        let position = *self.record().position();
        position.after(mv).ok()?;
        let solutions = self.exercise().solutions();
        let ideas: Vec<Idea> = self.lesson().ideas(self.game).collect();
        Some(match (self.exercise().analysis(self.game), solutions.contains(&mv)) {
            (None, true) => Attempt::Right(None),
            (None, false) => Attempt::FlipsTooFew,
            (Some(mut analysis), true) => {
                analysis.moves.retain(|value| value.mv == mv || !solutions.contains(&value.mv));
                Attempt::right(&position, &analysis, &ideas)
            }
            (Some(analysis), false) => {
                Attempt::Weaker(Judgement::strict(&position, mv, &analysis, &ideas)?)
            }
        })
    }

    /// The solution that a hint shows.
    pub fn solution(self) -> Move {
        self.exercise().solutions()[0]
    }

    /// The wrong move that shows by contrast what to look for. An exercise on the rules has none.
    pub fn rival(self) -> Option<Judgement> {
        self.attempt(self.solution())?.judgement().cloned()
    }

    /// What solving this exercise achieves, if it is the lesson's last.
    pub fn achievement(self) -> Option<Achievement> {
        let is_last = self.exercise_index + 1 == self.lesson().exercises.len();
        is_last.then(|| Achievement::Lesson(self.game, self.lesson()))
    }

    /// The next exercise, in this lesson or the next.
    pub fn next(self) -> Option<LessonRun> {
        match self.achievement() {
            None => Some(LessonRun { exercise_index: self.exercise_index + 1, ..self }),
            Some(_) => LessonRun::new(self.game, self.lesson_index + 1),
        }
    }
}
