//! The running clock. Whatever has been counted is in the record.

use std::time::{Duration, Instant};

use crate::game::{BySide, Record, Side, TimeControl};

/// The clocks start after each side's first move.
const FREE_MOVES: usize = 2;
/// What an engine keeps back for a busy machine, and for its answer to arrive.
const RESERVE: Duration = Duration::from_millis(400);
const EARLIEST_WARNING: Duration = Duration::from_secs(60);
const LATEST_WARNING: Duration = Duration::from_secs(10);
const SHORTEST_BUDGET: Duration = Duration::from_millis(1);

#[derive(Clone, Debug, Default)]
pub(super) struct Clocks {
    /// Up to when the turn has been counted. `None` while the clocks stand.
    pub(super) counted_until: Option<Instant>,
    pub(super) lag: BySide<Duration>,
}

impl Clocks {
    /// Writes the time so far into the record.
    pub(super) fn count(&mut self, record: &mut Record, now: Instant) {
        record.info_mut().time_on_turn = self.time_on_turn(record, now);
        self.counted_until = self.counted_until.map(|until| until.max(now));
    }

    pub(super) fn read(&self, record: &Record, now: Instant) -> Option<BySide<Duration>> {
        let mut clocks = record.clocks_at(record.current())?;
        let turn = record.position().turn();
        let charged = self.time_on_turn(record, now).saturating_sub(self.lag[turn]);
        clocks[turn] = clocks[turn].saturating_sub(charged);
        Some(clocks)
    }

    /// When the side to move runs out of time.
    pub(super) fn deadline(&self, record: &Record) -> Option<Instant> {
        let until = self.counted_until?;
        let turn = record.position().turn();
        let allowed = record.clocks_at(record.current())?[turn].saturating_add(self.lag[turn]);
        until.checked_add(allowed.saturating_sub(record.info().time_on_turn))
    }

    /// What the side to move has left once it has moved.
    pub(super) fn after_move(&self, record: &Record, now: Instant) -> Option<Duration> {
        let left = self.read(record, now)?[record.position().turn()];
        let increment = record.info().time_control?.increment();
        Some(if have_started(record) { left.saturating_add(increment) } else { left })
    }

    fn time_on_turn(&self, record: &Record, now: Instant) -> Duration {
        let uncounted = self.counted_until.map(|until| now.saturating_duration_since(until));
        record.info().time_on_turn.saturating_add(uncounted.unwrap_or_default())
    }
}

pub(super) fn have_started(record: &Record) -> bool {
    record.info().time_control.is_some()
        && record.back_from(record.current()).nth(FREE_MOVES).is_some()
}

/// An eighth of the time, within bounds.
pub(super) fn little_time(control: TimeControl) -> Duration {
    (control.initial() / 8).clamp(LATEST_WARNING, EARLIEST_WARNING).min(control.initial() / 2)
}

/// An even share of the time for each move that `side` may still have to make.
pub(super) fn budget(record: &Record, side: Side, clocks: BySide<Duration>) -> Option<Duration> {
    let increment = record.info().time_control?.increment();
    let usable = clocks[side].saturating_sub(RESERVE);
    let moves_left = record.position().empty_squares().div_ceil(2).max(1);
    Some((usable / moves_left + increment * 3 / 4).min(usable / 2).max(SHORTEST_BUDGET))
}
