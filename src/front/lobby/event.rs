//! A tournament, as its organiser asks for it and as visitors see it.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::card::PlayerId;
use super::talk::Conversation;
use super::terms::{RunningGame, TableId, Terms};
use crate::game::{BySide, Outcome, Side};
use crate::settings::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EventId(pub(crate) i64);

choices! {
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    System {
        Swiss = "swiss",
        RoundRobin = "round-robin",
        Arena = "arena",
    }

    Stage {
        Open = "open",
        Running = "running",
        Finished = "finished",
    }

    Presence {
        Playing = "playing",
        /// Has missed a game, and is not paired before joining again.
        SittingOut = "sitting_out",
        Withdrawn = "withdrawn",
        /// By an organiser, so joining again is refused.
        Removed = "removed",
    }
}

impl Presence {
    pub(crate) fn has_left(self) -> bool {
        matches!(self, Presence::Withdrawn | Presence::Removed)
    }
}

/// What an organiser decides beside the terms of the games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) system: System,
    pub(crate) name: String,
    /// Without it, a Swiss has enough to find a winner, and a round robin as many as it takes.
    pub(crate) rounds: Option<u32>,
    pub(crate) minutes: u32,
    pub(crate) pause_seconds: u32,
    pub(crate) admits_bots: bool,
    /// The factor of the opponents' points in Brightwell's quotient.
    pub(crate) brightwell: Option<u32>,
}

impl Plan {
    pub(crate) const LONGEST_NAME: usize = 40;
    pub(crate) const MOST_ROUNDS: u32 = 50;
    pub(crate) const MOST_MINUTES: u32 = 24 * 60;
    pub(crate) const LONGEST_PAUSE: u32 = 7 * 24 * 3600;
    pub(crate) const LARGEST_BRIGHTWELL: u32 = 100;

    pub(crate) fn usual(system: System) -> Plan {
        Plan {
            system,
            name: String::new(),
            rounds: None,
            minutes: 30,
            pause_seconds: 60,
            admits_bots: false,
            brightwell: None,
        }
    }

    pub(crate) fn pause(&self) -> Duration {
        Duration::from_secs(self.pause_seconds.into())
    }
}

/// A number of half points, so that sums are exact. It is written as `2.5`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Halves(pub(crate) u32);

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&(f64::from(self.0) / 2.0).to_string())
    }
}

/// One player's line of the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    /// From 1. Players who are level in points and in the tie-break share it.
    pub(crate) rank: usize,
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) presence: Presence,
    pub(crate) points: Halves,
    pub(crate) tiebreak: Halves,
    pub(crate) games: Vec<Counted>,
}

/// A finished game or a bye, for one player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Counted {
    pub(crate) round: u32,
    /// The opponent's index in the standings, and the player's own side. A bye has neither.
    pub(crate) against: Option<(usize, Side)>,
    pub(crate) points: Halves,
    pub(crate) discs: Option<u32>,
}

/// A pairing, as the list of a round shows it.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) round: u32,
    pub(crate) table: TableId,
    pub(crate) names: BySide<String>,
    /// `None` while it runs.
    pub(crate) outcome: Option<Outcome>,
}

/// What a list of events says of one.
#[derive(Clone, Debug)]
pub(crate) struct EventCard {
    pub(crate) id: EventId,
    pub(crate) plan: Plan,
    pub(crate) terms: Terms,
    pub(crate) stage: Stage,
    pub(crate) round: u32,
    pub(crate) players: usize,
}

/// The same for everyone who looks at the event.
#[derive(Clone, Debug)]
pub(crate) struct EventView {
    pub(crate) card: EventCard,
    pub(crate) is_closed_to_newcomers: bool,
    pub(crate) is_stopping: bool,
    /// When the next round begins, or the arena ends.
    pub(crate) due: Option<Instant>,
    pub(crate) standings: Vec<Standing>,
    /// The latest round first, and in each the leaders first.
    pub(crate) boards: Vec<Board>,
    /// The top boards that still run.
    pub(crate) live: Vec<RunningGame>,
    /// What to send around: an `ssh` command, and a link if the club has a web door.
    pub(crate) join_line: String,
    pub(crate) link: Option<String>,
    /// The command that prints its games.
    pub(crate) export_line: String,
}

/// An event, for one visitor.
#[derive(Clone, Debug)]
pub(crate) struct Attendance {
    pub(crate) event: Arc<EventView>,
    pub(crate) me: PlayerId,
    pub(crate) is_organiser: bool,
    pub(crate) is_wall: bool,
    pub(crate) talk: Conversation,
    pub(crate) way_back: Option<String>,
}

impl Attendance {
    pub(crate) fn own(&self) -> Option<&Standing> {
        self.event.standings.iter().find(|standing| standing.player == self.me)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum EventRequest {
    New(Plan, Terms),
    Look(EventId),
    /// Looks at it as a screen for everyone in a room.
    Wall(EventId),
    LookAway,
    Join(EventId),
    Withdraw(EventId),
    Rule(EventId, Ruling),
}

/// What only an organiser may do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ruling {
    /// The first round, or the next one without its pause.
    Start,
    /// No round after this one.
    Stop,
    CloseToNewcomers(bool),
    Remove(String),
    /// In that round, the named player has done better than their opponent, as well, or worse.
    Correct(u32, String, Ordering),
}

/// Why something cannot be done in an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EventRefusal {
    Unknown,
    Over,
    Closed,
    Full,
    Removed,
    NoBots,
    NotEntered,
    TooFew,
    RoundRuns,
    NoSuchGame,
    TooMany,
    /// Another timed game would keep the player from the next round.
    Expected,
}
