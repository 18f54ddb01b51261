//! How deep an external engine searches, and how long it is waited for.

use std::time::Duration;

const LEAST_PATIENCE: Duration = Duration::from_secs(20);
/// An engine that is set to a depth can take many minutes over a move, and says nothing meanwhile.
const MOVE_TIMES_OF_PATIENCE: u32 = 900;
const USUAL_DEPTH: u32 = 12;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(2);
const USUAL_BOT_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClientLimits {
    /// Only NBoard has a way to ask for one.
    pub(crate) depth: u32,
    /// An engine that has searched for this long counts as hung.
    pub(crate) patience: Duration,
    /// The same for a bot.
    pub(crate) bot_patience: Duration,
}

impl ClientLimits {
    /// Whoever gives our engine a long time would give another one a long time too.
    pub(crate) fn new(depth: u32, move_time: Duration, bot_time: Duration) -> ClientLimits {
        let patience = LEAST_PATIENCE + MOVE_TIMES_OF_PATIENCE * move_time;
        ClientLimits { depth, patience, bot_patience: bot_time.max(move_time) }
    }
}

impl Default for ClientLimits {
    fn default() -> ClientLimits {
        ClientLimits::new(USUAL_DEPTH, USUAL_MOVE_TIME, USUAL_BOT_TIME)
    }
}
