//! What an engine does with each task.

use std::time::Duration;

use super::request::{Answer, Patience, Reply, Request, Task};
use crate::coach::{appraise_all, make_puzzle, plain_blunder, value_moves};
use crate::engine::{Analysis, Engine, EngineOptions, SearchError};
use crate::game::{Game, Variant};
use crate::protocol::{ClientError, ClientFault};

const GLANCE: Duration = Duration::from_millis(25);
const LONGEST_HINT: Duration = Duration::from_secs(1);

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

    pub(super) fn work(&self, engine: &mut Engine, report: &mut dyn FnMut(Reply)) -> Reply {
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
                    report(Reply::Reviewing(valued.clone().into()));
                })?;
                Ok(Reply::Reviewed(valued.into()))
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

pub(super) fn not_set_up(engine: &str) -> Reply {
    Reply::EngineFailed(ClientError::new(engine.to_owned(), ClientFault::NotSetUp))
}
