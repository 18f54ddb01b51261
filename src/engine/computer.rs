//! The engine as its users see it: its limits, its memory, and which search answers a request.

use std::time::Duration;

use super::choice::Choice;
use super::connect4::{ConnectFourBoards, ConnectFourMaster};
use super::master::{General, Master};
use super::memory::Memory;
use super::options::EngineOptions;
use super::report::{Analysis, Progress, SearchError, Searched, Solution, SolveProgress};
use super::reversi::ReversiBoards;
use super::reversi::standard::{Rule, StandardMaster};
use super::root_search::Resources;
use super::searchable::Boards;
use super::stop::Stop;
use super::table::Table;
use super::timing::Allowance;
use crate::game::{Game, Level, Move, Position, Variant};

/// A computer player for every game and size. It takes memory only when a search needs it.
///
/// ```
/// use flipfour::engine::{Engine, EngineOptions, Stop};
/// use flipfour::game::{Game, Level, Move, Position, Variant};
///
/// let mut position = Position::new(Variant::standard(Game::ConnectFour));
/// for column in [0, 3, 0, 3, 0] {
///     position.play(Move::Drop(column))?;
/// }
/// let mut engine = Engine::new(EngineOptions::default());
/// let block = engine.choose(&position, Level::Easy, 1, &Stop::new(), &mut |_| {})?;
/// assert_eq!(block, Move::Drop(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    options: EngineOptions,
    memory: Option<Memory>,
    /// The game and size whose tables are in the memory. Each lays them out in its own way.
    tenant: Option<Variant>,
    /// Counts the searches, so that the entries of earlier ones give way first.
    age: u8,
}

impl Engine {
    /// An engine with these limits.
    pub fn new(options: EngineOptions) -> Engine {
        Engine { options, memory: None, tenant: None, age: 0 }
    }

    /// Its limits.
    pub fn options(&self) -> EngineOptions {
        self.options
    }

    /// Changes the limits for the searches that follow.
    pub fn set_options(&mut self, options: EngineOptions) {
        if options.memory_mb != self.options.memory_mb {
            self.memory = None;
        }
        self.options = options;
    }

    /// Chooses a move for the side to move, and reports each finished depth to `progress`.
    ///
    /// A depth that is cut short may still find a better move than the one last reported.
    /// On Connect Four's standard board the master plays perfectly with the book, even where that
    /// takes longer than the move time.
    /// Below [`Level::Master`], the move depends only on the position, the level and `seed`.
    /// [`EngineOptions::time_limit`] overrides both, once it is reached.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        stop: &Stop,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        let time = Allowance::from_now(&self.options);
        if level == Level::Master {
            return self.master(position, stop)?.choose(time, seed, progress);
        }
        check(position, stop)?;
        let task = Choice { level, seed, resources: None, deadline: time.deadline, stop, progress };
        match position.variant().game() {
            Game::Reversi => ReversiBoards.run(position, task),
            Game::ConnectFour => ConnectFourBoards.run(position, task),
        }
    }

    /// Values every legal move at full strength, and reports each finished depth to `progress`.
    ///
    /// It returns when every value is proven or `time` is up, but always finishes depth 1.
    /// On Connect Four's standard board with the book, it always proves every value.
    pub fn analyse(
        &mut self,
        position: &Position,
        time: Duration,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        self.master(position, stop)?.analyse(time, u32::MAX, progress)
    }

    /// Like [`Engine::analyse`], but it ends with the first search that is at least `depth` moves
    /// deep, and reads no clock. A depth that reaches the end of the game proves every value.
    ///
    /// A new engine of one thread gives the same answer on every machine, for the same memory.
    pub fn analyse_to_depth(
        &mut self,
        position: &Position,
        depth: u32,
        stop: &Stop,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, SearchError> {
        self.master(position, stop)?.analyse(Duration::MAX, last_depth(position, depth), progress)
    }

    /// An analysis that ends at `time` or `depth`, whichever comes first, and may leave out the
    /// moves after the best. In Reversi on 8×8 and 6×6 that makes it several times as fast.
    pub fn best_line(
        &mut self,
        position: &Position,
        time: Duration,
        depth: u32,
        stop: &Stop,
    ) -> Result<Analysis, SearchError> {
        self.master(position, stop)?.best_line(time, last_depth(position, depth))
    }

    /// Finds the exact score for the side to move, however long that takes, and reports to
    /// `progress` a few times a second. A finished game has its final score.
    pub fn solve(
        &mut self,
        position: &Position,
        stop: &Stop,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Solution, SearchError> {
        if let Some(score) = position.final_score() {
            return Ok(Solution { score, best: None, nodes: 0 });
        }
        self.master(position, stop)?.solve(progress)
    }

    /// Solves every legal move, in the order of [`Position::legal_moves`]. A finished game has none.
    ///
    /// Each score is for the side that plays the move, and each `best` is the reply to it.
    /// `progress` gets the nodes of all moves so far, and the bounds of the move at hand.
    pub fn solve_moves(
        &mut self,
        position: &Position,
        stop: &Stop,
        progress: &mut dyn FnMut(&SolveProgress),
    ) -> Result<Vec<(Move, Solution)>, SearchError> {
        let mut solutions = Vec::new();
        let mut earlier_nodes = 0;
        for mv in position.legal_moves() {
            let child = position.after(mv).expect("the move is legal");
            let reply = self.solve(&child, stop, &mut |reply| {
                let nodes = earlier_nodes + reply.nodes;
                progress(&SolveProgress { nodes, lower: -reply.upper, upper: -reply.lower });
            })?;
            earlier_nodes += reply.nodes;
            solutions.push((mv, Solution { score: -reply.score, ..reply }));
        }
        Ok(solutions)
    }

    /// Forgets what earlier searches found out. The tables keep their memory, and all of it is
    /// paged in, so that the next search spends no time on that.
    pub fn clear(&mut self) {
        self.memory().clear();
        self.tenant = None;
    }

    fn memory(&mut self) -> &mut Memory {
        let bytes = self.options.memory_mb.saturating_mul(1 << 20);
        self.memory.get_or_insert_with(|| Memory::new(bytes))
    }

    fn master<'a>(
        &'a mut self,
        position: &'a Position,
        stop: &'a Stop,
    ) -> Searched<Box<dyn Master + 'a>> {
        check(position, stop)?;
        let variant = position.variant();
        if self.tenant.replace(variant).is_some_and(|tenant| tenant != variant) {
            self.memory = None;
        }
        self.age = self.age.wrapping_add(1);
        let options = self.options;
        let age = self.age;
        let words = self.memory().words();
        Ok(match (variant.game(), Rule::of(variant)) {
            (Game::ConnectFour, _) => {
                Box::new(ConnectFourMaster::new(position, words, age, &options, stop))
            }
            (_, Some(rule)) => {
                Box::new(StandardMaster::new(rule, position, words, age, &options, stop))
            }
            (Game::Reversi, None) => {
                let threads = options.threads.get();
                let resources = Resources { table: Table::new(words, age), threads, stop };
                Box::new(General { boards: ReversiBoards, position, resources })
            }
        })
    }
}

fn check(position: &Position, stop: &Stop) -> Result<(), SearchError> {
    if position.outcome().is_some() {
        return Err(SearchError::GameOver);
    }
    if stop.is_raised() { Err(SearchError::Stopped) } else { Ok(()) }
}

fn last_depth(position: &Position, depth: u32) -> u32 {
    if depth < position.empty_squares() { depth.max(1) } else { u32::MAX }
}

/// The move that `level` plays, with the default limits. For many moves keep an [`Engine`], which
/// remembers what it has found, takes a seed, and can be stopped.
pub fn choose_move(position: &Position, level: Level) -> Result<Move, SearchError> {
    Engine::new(EngineOptions::default()).choose(position, level, 0, &Stop::new(), &mut |_| {})
}
