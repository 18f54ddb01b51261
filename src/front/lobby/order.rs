//! What the host and the organisers do to keep order.

use std::sync::Arc;
use std::time::SystemTime;

use super::card::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Admit,
    /// Ends a membership, or turns down the wish for one.
    Exclude,
    /// Makes an organiser.
    Appoint,
    Relieve,
    Mute,
    Unmute,
    Ban,
    Unban,
}

impl Measure {
    pub(crate) const ALL: [Measure; 8] = {
        use Measure::*;
        [Admit, Exclude, Appoint, Relieve, Mute, Unmute, Ban, Unban]
    };

    pub(crate) fn id(self) -> &'static str {
        match self {
            Measure::Admit => "admit",
            Measure::Exclude => "exclude",
            Measure::Appoint => "appoint",
            Measure::Relieve => "relieve",
            Measure::Mute => "mute",
            Measure::Unmute => "unmute",
            Measure::Ban => "ban",
            Measure::Unban => "unban",
        }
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
