//! What a worker is asked, and what it answers.

use std::time::Duration;

use crate::coach::{Effort, Judgement, Puzzle, PuzzleRequest};
use crate::engine::{Analysis, Progress, Solution, SolveProgress, Stop};
use crate::game::{Level, Move, Position, Record, Side};
use crate::play::new_game::NewGame;
use crate::protocol::{Chosen, ClientError, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move(Level),
    /// A move by the external engine of this name.
    External(String),
    Hint,
    /// Its record, which for a random opening takes some searching.
    NewGame(NewGame),
    /// A quick value of every move, for a graph.
    Glance,
    /// The values of these positions, for a review. A worker may answer with only some of them.
    Review(Effort, Vec<Position>),
    /// Whether this move is a blunder that a newcomer should take back.
    Guard(Move),
    /// The value of every move, reported as it deepens.
    Analysis(Patience),
    Puzzle(PuzzleRequest),
    /// The exact score, however long that takes.
    Solve,
}

/// How long an analysis goes on, unless it is exact sooner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Patience {
    /// The move time, for somebody who waits for its end.
    OneMove,
    /// A minute, since a window left open must not keep the processor busy for good.
    #[default]
    Minute,
    /// However long that takes.
    UntilExact,
}

/// Work to [`run`](Request::run), or for a [`Worker`](crate::play::Worker). Whoever asked stops it
/// when it no longer applies.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) id: u64,
    pub(crate) stop: Stop,
    pub(crate) task: Task,
    pub(crate) position: Position,
    /// Only for an external engine.
    pub(in crate::play) turn: Option<Box<Turn>>,
    pub(crate) seed: u64,
    /// The answer comes no sooner than this, so that a person can follow the game.
    pub(crate) delay: Duration,
    /// What the clock allows for a move.
    pub(crate) time_limit: Option<Duration>,
}

impl Request {
    pub(crate) fn answer(&self, reply: Reply) -> Answer {
        Answer { id: self.id, reply }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Progress(Progress),
    Chosen(Move),
    EngineChose(Chosen),
    Game(Box<Record>),
    /// An analysis that goes on.
    Deepened(Analysis),
    Valued(Analysis),
    /// The place of a review that waits for others, from 1.
    #[cfg(feature = "club")]
    Queued(usize),
    /// All that a review which goes on has valued so far.
    Reviewing(Vec<(Position, Analysis)>),
    Reviewed(Vec<(Position, Analysis)>),
    Blunder(Option<Box<Judgement>>),
    Puzzle(Box<Puzzle>),
    /// What a solver that goes on has proven.
    Bounded(SolveProgress),
    Solved(Solution),
    EngineFailed(ClientError),
    Failed(String),
}

/// A worker's progress or result, for [`Session::accept`](crate::play::Session::accept).
#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) id: u64,
    pub(super) reply: Reply,
}

/// What an answer did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The game is as it was, but there is more to show, such as
    /// [`Session::progress`](crate::play::Session::progress).
    Progress,
    /// The computer played this move.
    Moved(Move),
    /// The external engine that plays this side gave up.
    Resigned(Side),
    /// The computer suggests this move.
    Hint(Move),
    /// The computer failed for this reason. If it was to move, the game is now paused.
    Failed(String),
}
