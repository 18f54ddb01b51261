//! The engines of one background thread.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;
use std::time::{Duration, Instant};

use super::request::{Answer, Reply, Request, Task};
use super::work::not_set_up;
use crate::engine::{Analysis, Engine, EngineOptions, Score};
use crate::game::BySide;
use crate::protocol::{Client, ExternalEngines};

/// Each report may cost a redraw on a slow line.
const REPORT_INTERVAL: Duration = Duration::from_millis(200);
/// The first depths of an analysis take no time, and one of them should show at once.
const FIRST_ANALYSIS_DEPTH: u32 = 4;
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(10);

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
