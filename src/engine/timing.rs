//! How long a move may take, and how often a search looks at the clock.

use std::time::{Duration, Instant};

use super::options::EngineOptions;
use super::stop::Stop;

/// A search ends this share of its limit early, up to [`MOST_WIND_UP`], to gather its threads.
const WIND_UP_DIVISOR: u32 = 16;
const MOST_WIND_UP: Duration = Duration::from_millis(10);
/// Early in a search, the clock is read whenever the nodes have grown by this share.
const EARLY_POLL_DIVISOR: u64 = 32;

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    move_time: Duration,
    /// When every search must end. A time too long for the clock is no limit.
    pub(super) deadline: Option<Instant>,
}

impl Allowance {
    pub(super) fn from_now(options: &EngineOptions) -> Allowance {
        let deadline = options.time_limit.and_then(wound_up);
        Allowance { move_time: options.move_time, deadline }
    }

    /// The move time, as far as the limit leaves it.
    pub(super) fn usual(self) -> Duration {
        self.move_time.min(self.longest())
    }

    /// What is left of the limit.
    pub(super) fn longest(self) -> Duration {
        self.deadline.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }
}

/// When a search must end so as to answer within `time`. A time too long for the clock is no limit.
pub(super) fn wound_up(time: Duration) -> Option<Instant> {
    Instant::now().checked_add(time - (time / WIND_UP_DIVISOR).min(MOST_WIND_UP))
}

/// Why a search ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Stopped,
    BudgetSpent,
}

impl Halt {
    /// The reason why a search with this flag gave no answer.
    pub(super) fn of(stop: &Stop) -> Halt {
        if stop.is_raised() { Halt::Stopped } else { Halt::BudgetSpent }
    }
}

/// Whether a deadline is still to come. None always is.
pub(super) fn is_ahead(deadline: Option<Instant>) -> bool {
    deadline.is_none_or(|deadline| Instant::now() < deadline)
}

/// The count of nodes at which to read the clock again, at most `interval` after `nodes`. The
/// first nodes can be a thousand times slower than the rest, because they map the table's pages.
pub(super) fn next_poll(nodes: u64, interval: u64) -> u64 {
    nodes + (nodes / EARLY_POLL_DIVISOR).min(interval)
}
