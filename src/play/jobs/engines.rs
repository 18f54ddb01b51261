//! The engines of one background thread, and what they do with each task.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::{Duration, Instant};

use super::request::{Answer, Patience, Reply, Request, Task};
use crate::coach::{appraise_all, make_puzzle, plain_blunder, value_moves};
use crate::engine::{Analysis, Engine, EngineOptions, Score, SearchError};
use crate::game::{BySide, Game, Variant};
use crate::protocol::{Client, ClientError, ClientFault, ExternalEngines};

/// Each report may cost a redraw on a slow line.
const REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// The first depths of an analysis take no time, and one of them should show at once.
const FIRST_ANALYSIS_DEPTH: u32 = 4;
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(10);

const GLANCE: Duration = Duration::from_millis(25);
const LONGEST_HINT: Duration = Duration::from_secs(1);

pub(crate) struct Engines {
    pub(crate) options: EngineOptions,
    pub(crate) external: ExternalEngines,
    engine: Engine,
    clients: BySide<Option<Client>>,
}

impl Engines {
    pub(crate) fn new(options: EngineOptions) -> Engines {
        let (external, clients) = Default::default();
        Engines { options, external, engine: Engine::new(options), clients }
    }

    /// Returns when the request has been answered or stopped. A panic becomes an answer.
    pub(crate) fn answer(&mut self, request: &Request, deliver: &dyn Fn(Answer)) {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| self.run(request, deliver))) {
            // Their state cannot be trusted any more.
            self.engine = Engine::new(self.options);
            self.clients = BySide::default();
            deliver(request.answer(Reply::Failed(panic_message(&*panic))));
        }
    }

    fn run(&mut self, request: &Request, deliver: &dyn Fn(Answer)) {
        let started = Instant::now();
        let mut reported = started;
        let reply = if let Task::External(name) = &request.task {
            self.ask_external(name, request)
        } else {
            self.engine.set_options(self.options);
            request.work(&mut self.engine, &mut |reply| {
                let is_news = matches!(&reply, Reply::Deepened(analysis) if is_milestone(analysis));
                if is_news || reported.elapsed() >= REPORT_INTERVAL {
                    reported = Instant::now();
                    deliver(request.answer(reply));
                }
            })
        };
        while started.elapsed() < request.delay && !request.stop.is_raised() {
            thread::sleep(STOP_CHECK_INTERVAL);
        }
        if !request.stop.is_raised() {
            deliver(request.answer(reply));
        }
    }

    fn ask_external(&mut self, name: &str, request: &Request) -> Reply {
        let side = request.position.turn();
        let limits = self.external.limits;
        let mut commands = self.external.for_side(side, request.position.variant());
        let (Some(command), Some(turn)) = (commands.find(|it| it.name() == name), &request.turn)
        else {
            return not_set_up(name);
        };
        self.clients[side].take_if(|client| !client.is_for(command, limits));
        let client = self.clients[side].get_or_insert_with(|| Client::new(command.clone(), limits));
        let chosen = client.choose(turn, request.time_limit, None, &request.stop);
        chosen.map_or_else(Reply::EngineFailed, Reply::EngineChose)
    }
}

/// Such a report shows at once, however recent the last one is.
fn is_milestone(analysis: &Analysis) -> bool {
    analysis.depth == FIRST_ANALYSIS_DEPTH
        || analysis.winning.is_some()
        || analysis.moves.iter().all(|value| matches!(value.score, Score::Exact(_)))
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(|text| (*text).to_owned());
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

impl Request {
    /// Does the work on this thread, and returns the last answer. It keeps no pace, and an
    /// analysis gets the engine's move time, since nobody could stop it.
    pub fn run(&self, engine: &mut Engine) -> Answer {
        let mut request = self.clone();
        if matches!(request.task, Task::Analysis(_)) {
            request.time_limit = Some(engine.options().move_time);
        }
        self.answer(request.work(engine, &mut |_| {}))
    }

    fn work(&self, engine: &mut Engine, report: &mut dyn FnMut(Reply)) -> Reply {
        let options = engine.options();
        let time_limit = self.time_limit.into_iter().chain(options.time_limit).min();
        // This book's values are estimates, with which an analysis would end.
        let goes_past_the_book = self.task == Task::Analysis(Patience::UntilExact)
            && self.position.variant() == Variant::standard(Game::Reversi);
        let use_book = options.use_book && !goes_past_the_book;
        engine.set_options(EngineOptions { time_limit, use_book, ..options });
        let reply = self.search(engine, report);
        engine.set_options(options);
        reply.unwrap_or_else(|error| Reply::Failed(error.to_string()))
    }

    fn search(
        &self,
        engine: &mut Engine,
        report: &mut dyn FnMut(Reply),
    ) -> Result<Reply, SearchError> {
        let Request { position, seed, stop, .. } = self;
        let options = engine.options();
        let value = |engine, time| value_moves(engine, position, time, stop, &mut |_| {});
        match &self.task {
            Task::Move(level) => engine
                .choose(position, *level, *seed, stop, &mut |it| report(Reply::Progress(*it)))
                .map(Reply::Chosen),
            Task::Hint => value(engine, options.move_time.min(LONGEST_HINT)).map(Reply::Valued),
            Task::Glance => value(engine, GLANCE).map(Reply::Valued),
            Task::External(name) => Ok(not_set_up(name)),
            Task::NewGame(new_game) => Ok(match new_game.record_unless(stop) {
                Ok(record) => Reply::Game(Box::new(record)),
                Err(error) => Reply::Failed(error.to_string()),
            }),
            Task::Review(effort, positions) => {
                let mut valued = Vec::new();
                appraise_all(positions, *effort, options, stop, &mut |position, values| {
                    valued.push((position, values));
                    report(Reply::Reviewing(valued.clone()));
                })?;
                Ok(Reply::Reviewed(valued))
            }
            Task::Analysis(patience) => {
                let time = self.time_limit.unwrap_or(match patience {
                    Patience::OneMove => options.move_time,
                    Patience::Minute => Duration::from_mins(1),
                    Patience::UntilExact => Duration::MAX,
                });
                let mut deepened = |it: &Analysis| report(Reply::Deepened(it.clone()));
                value_moves(engine, position, time, stop, &mut deepened).map(Reply::Valued)
            }
            Task::Solve => engine
                .solve(position, stop, &mut |bounds| report(Reply::Bounded(*bounds)))
                .map(Reply::Solved),
            Task::Guard(mv) => Ok(Reply::Blunder(plain_blunder(position, *mv).map(Box::new))),
            Task::Puzzle(wanted) => make_puzzle(wanted, stop).map(Box::new).map(Reply::Puzzle),
        }
    }
}

fn not_set_up(engine: &str) -> Reply {
    Reply::EngineFailed(ClientError::new(engine.to_owned(), ClientFault::NotSetUp))
}
