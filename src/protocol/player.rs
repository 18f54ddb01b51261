//! Our engine at one level, as another program or a match has it play.

use std::time::Duration;

use crate::engine::{Engine, EngineOptions, Progress, SearchError, Stop};
use crate::game::{Level, Move, Position};

pub(crate) struct OurPlayer {
    pub(super) engine: Engine,
    pub(super) level: Level,
    pub(crate) seed: u64,
}

impl OurPlayer {
    pub(crate) fn new(options: EngineOptions, level: Level, seed: u64) -> OurPlayer {
        OurPlayer { engine: Engine::new(options), level, seed }
    }

    /// `time_limit` is what its clock allows.
    pub(crate) fn choose(
        &mut self,
        position: &Position,
        time_limit: Option<Duration>,
        stop: &Stop,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        self.engine.set_options(EngineOptions { time_limit, ..self.engine.options() });
        self.engine.choose(position, self.level, self.seed, stop, progress)
    }
}
