//! What a worker is asked, what it answers, and the one job that somebody awaits.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::coach::{Effort, Judgement, Puzzle, PuzzleRequest};
use crate::engine::{Analysis, Progress, Solution, SolveProgress, Stop};
use crate::game::{Level, Move, NodeId, Position, Record, Side};
use crate::play::new_game::NewGame;
use crate::protocol::{Chosen, ClientError, Turn};

/// Ids are unique in the process, so that an answer can never match a request of a later game.
static NEXT_ID: AtomicU64 = AtomicU64::new(0);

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
pub(crate) struct Appraisals {
    pub(crate) values: Vec<(Position, Analysis)>,
    /// Of a review that waits for others, from 1.
    pub(crate) place_in_queue: Option<usize>,
}

impl From<Vec<(Position, Analysis)>> for Appraisals {
    fn from(values: Vec<(Position, Analysis)>) -> Appraisals {
        Appraisals { values, place_in_queue: None }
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
    /// All that a review which goes on has valued so far.
    Reviewing(Appraisals),
    Reviewed(Appraisals),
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
    id: u64,
    reply: Reply,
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

/// A newer job takes the place of the one before, and stops it.
#[derive(Debug, Default)]
pub(crate) struct JobSlot(Option<Job>);

#[derive(Debug)]
struct Job {
    request: Request,
    node: NodeId,
    progress: Option<Progress>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.request.stop.raise();
    }
}

impl JobSlot {
    /// The request for `wanted`, unless that is the job that runs already.
    pub(crate) fn want(
        &mut self,
        wanted: Option<(Task, NodeId)>,
        record: &Record,
    ) -> Option<Request> {
        let running = self.0.as_ref().map(|job| (&job.request.task, job.node));
        if running == wanted.as_ref().map(|(task, node)| (task, *node)) {
            return None;
        }
        self.stop();
        let (task, node) = wanted?;
        let request = Request {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            stop: Stop::new(),
            task,
            position: record.position_at(node),
            turn: None,
            seed: record.info().seed,
            delay: Duration::ZERO,
            time_limit: None,
        };
        Some(self.0.insert(Job { request, node, progress: None }).request.clone())
    }

    /// The reply and its request, if `answer` is to this job. The last reply ends the job.
    pub(crate) fn take(&mut self, answer: Answer) -> Option<(Request, Reply)> {
        let job = self.0.as_mut().filter(|job| job.request.id == answer.id)?;
        let request = job.request.clone();
        match answer.reply {
            Reply::Progress(progress) => job.progress = Some(progress),
            Reply::Deepened(_) | Reply::Reviewing(_) | Reply::Bounded(_) => {}
            _ => self.stop(),
        }
        Some((request, answer.reply))
    }

    pub(crate) fn awaits(&self, answer: &Answer) -> bool {
        self.0.as_ref().is_some_and(|job| job.request.id == answer.id)
    }

    pub(crate) fn stop(&mut self) {
        self.0 = None;
    }

    pub(crate) fn task(&self) -> Option<&Task> {
        self.0.as_ref().map(|job| &job.request.task)
    }

    /// The job that runs, as it was wanted.
    pub(crate) fn running(&self) -> Option<(Task, NodeId)> {
        self.0.as_ref().map(|job| (job.request.task.clone(), job.node))
    }

    pub(crate) fn progress(&self) -> Option<&Progress> {
        self.0.as_ref()?.progress.as_ref()
    }
}
