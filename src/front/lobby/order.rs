//! What the host and the organisers do to keep order.

use std::sync::Arc;
use std::time::SystemTime;

use super::card::Card;
use crate::settings::choices;

choices! {
    Measure {
        Admit = "admit",
        /// Ends a membership, or turns down the wish for one.
        Exclude = "exclude",
        /// Makes an organiser.
        Appoint = "appoint",
        Relieve = "relieve",
        Mute = "mute",
        Unmute = "unmute",
        Ban = "ban",
        Unban = "unban",
    }
}

/// What only organisers see.
#[derive(Clone, Debug, Default)]
pub(crate) struct Desk {
    /// Who has asked to be admitted, the first to ask first.
    pub(crate) applicants: Vec<Arc<Card>>,
    /// The newest first.
    pub(crate) log: Vec<LogEntry>,
}

#[derive(Clone, Debug)]
pub(crate) struct LogEntry {
    pub(crate) at: SystemTime,
    /// `None` for the host.
    pub(crate) by: Option<String>,
    /// `None` for an announcement.
    pub(crate) measure: Option<Measure>,
    /// The player's name, or the words of the announcement.
    pub(crate) subject: String,
}
