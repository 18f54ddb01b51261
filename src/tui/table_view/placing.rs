//! Telling a held key from a new press.

use std::time::{Duration, Instant};

use crate::game::{Move, NodeId};

/// Keyboards repeat faster than this, and fingers do not.
const KEY_REPEAT: Duration = Duration::from_millis(70);
/// The slowest usual repeat. A move in advance waits this long to see whether its key is held.
pub(super) const SLOW_REPEAT: Duration = Duration::from_millis(120);
/// The longest usual wait before the first repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

/// What tells a held key from a new press, and a move in advance.
#[derive(Default)]
pub(super) struct Placing {
    pub(super) last: Option<Placement>,
    pub(super) premove: Option<Premove>,
}

pub(super) struct Placement {
    pub(super) mv: Move,
    pub(super) at: Instant,
    pub(super) was_played: bool,
    pub(super) was_dropped: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Premove {
    pub(super) mv: Move,
    /// The live position when it was entered.
    pub(super) node: NodeId,
    pub(super) ready_at: Instant,
}

impl Placement {
    /// Whether it was dropped, and a placement now repeats it.
    pub(super) fn is_held(&self, now: Instant) -> bool {
        self.was_dropped && now < self.at + KEY_REPEAT
    }

    /// On the safe side, for a move in advance: even a key's first repeat must make none.
    pub(super) fn may_be_held(&self, mv: Move, now: Instant) -> bool {
        self.mv == mv && now < self.at + if self.was_played { REPEAT_DELAY } else { SLOW_REPEAT }
    }
}
