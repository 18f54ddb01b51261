//! Our engine at one level, as another program or a match has it play.

use std::time::Duration;

use crate::engine::{Engine, EngineOptions, Progress, SearchError, Stop};
use crate::game::{Level, Move, Position};
use crate::protocol::turn::{Clock, moves_to_go};

/// The rest of a clock is for the answers to travel.
const USABLE_SHARE: f64 = 0.9;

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

/// The time for one of `moves` that must be made within `time`.
pub(super) fn share(time: Duration, moves: u32) -> Duration {
    time.mul_f64(USABLE_SHARE) / moves
}

/// An even share of the clock and of the increments to come, which cannot be spent ahead.
pub(super) fn allowance(clock: Clock, position: &Position) -> Duration {
    let moves = moves_to_go(position);
    share(clock.left + clock.increment * (moves - 1), moves).min(clock.left / 2)
}
