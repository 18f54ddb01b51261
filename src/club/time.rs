//! The club's time.

use std::time::{Duration, Instant, SystemTime};

pub(super) const SECOND: Duration = Duration::from_secs(1);
pub(super) const MINUTE: Duration = Duration::from_secs(60);
pub(super) const HOUR: Duration = Duration::from_secs(60 * 60);
pub(super) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub(super) fn system_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Counts from 1970, so that a time can be stored, and is untouched when the system's is set.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    at_start: Duration,
    started: Instant,
}

impl Clock {
    pub(super) fn start() -> Clock {
        Clock { at_start: system_time(), started: Instant::now() }
    }

    pub(super) fn now(self) -> Duration {
        self.time(Instant::now())
    }

    pub(super) fn time(self, instant: Instant) -> Duration {
        self.at_start + instant.saturating_duration_since(self.started)
    }

    /// The same moment, as a table is told it.
    pub(super) fn instant(self, time: Duration) -> Instant {
        self.started + time.saturating_sub(self.at_start)
    }
}
