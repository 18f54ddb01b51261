//! A run of puzzles.

use std::time::{Instant, SystemTime};

use super::attempt::{Attempt, pose};
use crate::coach::{
    Achievement, Difficulty, Goal, Idea, Judgement, Learner, Origin, Puzzle, PuzzleRequest,
    moves_of_people,
};
use crate::game::{Game, Level, Move, Position, Record, Seat, Variant};
use crate::play::jobs::Task;
use crate::play::session::Session;
use crate::play::table::Table;
use crate::play::viewer::HintStep;

/// How many of the latest games a puzzle may come from.
const GAMES_FOR_PUZZLES: usize = 30;
const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// One puzzle after another, each counted once.
#[derive(Debug)]
pub struct PuzzleRun {
    pub(crate) game: Game,
    pub(crate) idea: Option<Idea>,
    /// Moves from the player's games that may hold a puzzle.
    own_moves: Vec<(Position, Move)>,
    /// While the puzzle at hand is that of this day since 1970, which counts for nothing.
    pub(crate) day: Option<u64>,
    puzzle: Option<Puzzle>,
    is_counted: bool,
    seen: Vec<Position>,
}

impl PuzzleRun {
    /// On `idea`, or on any. Some come from the player's `games`, which are given newest first.
    pub fn new(game: Game, idea: Option<Idea>, games: impl Iterator<Item = Record>) -> PuzzleRun {
        let games = games.filter(|record| !record.info().is_scripted).take(GAMES_FOR_PUZZLES);
        let own_moves = games.flat_map(|record| Vec::from_iter(moves_of_people(&record))).collect();
        PuzzleRun {
            game,
            idea: idea.map(Idea::to_practise),
            own_moves,
            day: None,
            puzzle: None,
            is_counted: false,
            seen: vec![],
        }
    }

    /// It begins with the puzzle that is everyone's on the day of `now`, in each game by turns.
    pub fn daily(now: SystemTime) -> PuzzleRun {
        let since_1970 = now.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let day = since_1970.as_secs() / SECONDS_A_DAY;
        let game = Game::ALL[day as usize % Game::ALL.len()];
        PuzzleRun { day: Some(day), ..PuzzleRun::new(game, None, std::iter::empty()) }
    }

    /// The puzzle at hand. `None` while one is being made.
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    /// Leaves the puzzle at hand, for an empty board whose request makes the next.
    pub fn ask(&mut self, learner: &Learner, difficulty: Difficulty, seed: u64) -> Session {
        let mut record = Record::new(Variant::standard(self.game));
        record.info_mut().seed = seed;
        let mut waiting = Session::new(record);
        waiting.ask(Task::Puzzle(self.request(learner, difficulty, seed)));
        waiting
    }

    /// Once `waiting` has its answer: the puzzle's own game, in which `master` defends.
    pub fn take_from(&mut self, waiting: &mut Session, now: Instant) -> Option<Session> {
        let puzzle = waiting.computer.puzzle.take()?;
        let mut record = Record::from_position(puzzle.position);
        record.info_mut().seed = waiting.record().info().seed;
        record.info_mut().players[!puzzle.position.turn()] = Seat::Computer(Level::Master).into();
        let mut game = pose(Table::new(record, now), &[puzzle.solution]);
        game.viewer.ready_hint = puzzle.hint();
        self.begin(puzzle);
        Some(game)
    }

    /// At most every second one is a mistake of the player's, and none comes twice.
    pub(crate) fn request(
        &mut self,
        learner: &Learner,
        difficulty: Difficulty,
        seed: u64,
    ) -> PuzzleRequest {
        if self.puzzle.is_some() {
            self.day = None;
        }
        let nobody = Learner::default();
        let (learner, difficulty, seed) = match self.day {
            Some(day) => (&nobody, Difficulty::Medium, day),
            None => (learner, difficulty, seed),
        };
        let was_own = self.puzzle.take().is_some_and(|last| last.origin == Origin::OwnGame);
        self.own_moves.retain(|(position, _)| !self.seen.contains(position));
        let mut repeats = learner.due(self.game, SystemTime::now());
        repeats.retain(|position| !self.seen.contains(position));
        PuzzleRequest {
            game: self.game,
            difficulty,
            solver_rating: learner.rating(self.game),
            idea: self.idea,
            seed,
            repeats,
            own_moves: if was_own { Vec::new() } else { self.own_moves.clone() },
        }
    }

    pub(crate) fn begin(&mut self, puzzle: Puzzle) {
        self.seen.push(puzzle.position);
        self.puzzle = Some(puzzle);
        self.is_counted = self.day.is_some();
    }

    /// `None` for an illegal move.
    fn attempt(&self, mv: Move) -> Option<Attempt> {
        let Puzzle { position, solution, goal, analysis, .. } = self.puzzle()?;
        let ideas = self.idea.as_slice();
        let judged = Judgement::strict(position, mv, analysis, ideas)?;
        Some(match (goal, mv == *solution) {
            (Goal::Win(_), true) => Attempt::Wins,
            (Goal::Win(_), false) => Attempt::DoesNotWin(judged),
            (_, true) => Attempt::right(position, analysis, ideas),
            (_, false) => Attempt::Weaker(judged),
        })
    }

    /// What a legal move is, and what it does for the player's rating.
    pub fn judge(&mut self, mv: Move) -> (Option<Attempt>, Option<Achievement>) {
        let attempt = self.attempt(mv);
        let achievement = attempt.as_ref().and_then(|attempt| self.count(attempt.is_right()));
        (attempt, achievement)
    }

    /// The idea is free, but being shown the move fails the puzzle.
    pub fn help(&mut self, step: HintStep) -> Option<Achievement> {
        if step == HintStep::Move { self.count(false) } else { None }
    }

    /// Only the first outcome counts.
    fn count(&mut self, is_solved: bool) -> Option<Achievement> {
        let puzzle = Box::new(self.puzzle.clone()?);
        let was_counted = std::mem::replace(&mut self.is_counted, true);
        (!was_counted).then_some(Achievement::Puzzle { puzzle, is_solved })
    }
}
