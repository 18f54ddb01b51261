//! What the protocols take for granted: the names of the sides, and how a clock is spent.

#[cfg(feature = "app")]
use std::time::Duration;

#[cfg(feature = "app")]
use crate::formats::ggf::Clock;
use crate::game::{BySide, Position};

/// The colours of Reversi literature.
pub(super) const COLOURS: BySide<&str> = BySide::new("black", "white");
/// The rest of a clock is for the answers to travel.
#[cfg(feature = "app")]
const USABLE_SHARE: f64 = 0.9;

/// How many moves the side to move should keep time for.
pub(super) fn moves_to_go(position: &Position) -> u32 {
    position.empty_squares() / 2 + 1
}

/// The time for one of `moves` that must be made within `time`.
#[cfg(feature = "app")]
pub(super) fn share(time: Duration, moves: u32) -> Duration {
    time.mul_f64(USABLE_SHARE) / moves
}

/// An even share of the clock and of the increments to come, which cannot be spent ahead.
#[cfg(feature = "app")]
pub(super) fn allowance(clock: Clock, position: &Position) -> Duration {
    let moves = moves_to_go(position);
    share(clock.left + clock.increment * (moves - 1), moves).min(clock.left / 2)
}
