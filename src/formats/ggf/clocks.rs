//! The clocks of a game in GGF, which gives the time that each move took.

use std::time::Duration;

use crate::formats::times::own_clocks;
#[cfg(feature = "app")]
use crate::game::Side;
use crate::game::{BySide, Record};

/// One side's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) left: Duration,
    pub(crate) increment: Duration,
}

impl Clock {
    /// What a move can take at most.
    pub(super) fn with_increment(self) -> Duration {
        self.left.saturating_add(self.increment)
    }
}

/// GGF can give each side a time of its own, which a record's time control cannot.
pub(super) fn start_clocks(record: &Record) -> BySide<Option<Clock>> {
    let own = own_clocks(&record.info().tags);
    BySide::from_fn(|side| {
        let control = record.info().time_control.or(own[side])?;
        Some(Clock { left: control.initial(), increment: control.increment() })
    })
}

/// The clock of `side` at the current node, if it has one.
#[cfg(feature = "app")]
pub(crate) fn clock(record: &Record, side: Side) -> Option<Clock> {
    let start = start_clocks(record)[side]?;
    Some(Clock {
        left: record.last_time_left(record.current(), side).unwrap_or(start.left),
        ..start
    })
}
