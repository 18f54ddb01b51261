//! The running clock. Whatever has been counted is in the record.

use std::time::{Duration, Instant};

use super::state::Table;
use crate::game::{BySide, Side};

/// What an engine keeps back for a busy machine, and for its answer to arrive.
const RESERVE: Duration = Duration::from_millis(400);
const EARLIEST_WARNING: Duration = Duration::from_secs(60);
const LATEST_WARNING: Duration = Duration::from_secs(10);
const SHORTEST_BUDGET: Duration = Duration::from_millis(1);

impl Table {
    /// The time that each side has left, if the game has clocks.
    pub fn clocks(&self, now: Instant) -> Option<BySide<Duration>> {
        let mut clocks = self.record.clocks_at(self.record.current())?;
        let turn = self.turn();
        let charged = self.time_on_turn(now).saturating_sub(self.lag[turn]);
        clocks[turn] = clocks[turn].saturating_sub(charged);
        Some(clocks)
    }

    /// When the game ends on time unless somebody acts. Send [`Command::Tick`](super::Command::Tick) then.
    pub fn next_deadline(&self) -> Option<Instant> {
        let until = self.counted_until?;
        let left = self.record.clocks_at(self.record.current())?[self.turn()];
        let allowed = left.saturating_add(self.lag[self.turn()]);
        until.checked_add(allowed.saturating_sub(self.record.info().time_on_turn))
    }

    /// How long an engine should think about the live position at most, if the game has clocks.
    pub fn time_budget(&self, now: Instant) -> Option<Duration> {
        let (left, increment) = self.time_and_increment(now)?;
        // An even share of the time for each move that the side may still have to make.
        let usable = left.saturating_sub(RESERVE);
        let moves_left = self.record.position().empty_squares().div_ceil(2).max(1);
        Some((usable / moves_left + increment * 3 / 4).min(usable / 2).max(SHORTEST_BUDGET))
    }

    /// The side whose clock runs, if it has little time left.
    pub fn short_of_time(&self, now: Instant) -> Option<Side> {
        (self.warning_time()? <= now).then(|| self.turn())
    }

    /// From when the running clock has little time left.
    pub fn warning_time(&self) -> Option<Instant> {
        let initial = self.record.info().time_control?.initial();
        let little = (initial / 8).clamp(LATEST_WARNING, EARLIEST_WARNING).min(initial / 2);
        self.next_deadline()?.checked_sub(little)
    }

    pub(in crate::play) fn skip_time(&mut self, time: Duration) {
        self.counted_until = self.counted_until.map(|until| until + time);
    }

    /// Writes the time so far into the record.
    pub(super) fn count_time(&mut self, now: Instant) {
        self.record.info_mut().time_on_turn = self.time_on_turn(now);
        self.counted_until = self.counted_until.map(|until| until.max(now));
    }

    /// What the side to move has left once it has moved.
    pub(super) fn time_after_move(&self, now: Instant) -> Option<Duration> {
        let (left, increment) = self.time_and_increment(now)?;
        Some(if self.have_clocks_started() { left.saturating_add(increment) } else { left })
    }

    /// Of the side to move, if its move is timed.
    fn time_and_increment(&self, now: Instant) -> Option<(Duration, Duration)> {
        let clocks = if self.keeps_time() { self.clocks(now)? } else { return None };
        Some((clocks[self.turn()], self.record.info().time_control?.increment()))
    }

    fn time_on_turn(&self, now: Instant) -> Duration {
        let uncounted = self.counted_until.map(|until| now.saturating_duration_since(until));
        self.record.info().time_on_turn.saturating_add(uncounted.unwrap_or_default())
    }
}
