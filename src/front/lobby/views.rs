//! The club's state, as far as a visitor may see it.

use std::sync::Arc;
use std::time::{Instant, SystemTime};

use super::card::{Card, Measure};
use super::event::EventCard;
use super::notice::NameFault;
use super::talk::Conversation;
use super::terms::{OfferId, RunningGame, TableId, Terms, Wish};
use crate::game::{BySide, Ending, Game, Position, Side};
use crate::play::{self, Table};
use crate::settings::choices;

/// One table, for one of those at it.
#[derive(Clone, Debug)]
pub(crate) struct Sitting {
    pub(crate) id: TableId,
    pub(crate) table: Arc<Table>,
    /// A spectator has none.
    pub(crate) side: Option<Side>,
    pub(crate) players: BySide<Arc<Card>>,
    pub(crate) rated: bool,
    pub(crate) rating_changes: Option<BySide<i32>>,
    pub(crate) spectators: usize,
    /// Who is not at the table.
    pub(crate) is_away: BySide<bool>,
    /// When the game is aborted, unless the side to move makes its first move.
    pub(crate) abort_at: Option<Instant>,
    /// From when this player may claim the win.
    pub(crate) claim_at: Option<Instant>,
    /// Who has asked for a rematch.
    pub(crate) rematch: Option<Side>,
    pub(crate) board: SharedBoard,
    pub(crate) talk: Conversation,
    /// The game's page, while the web door is open.
    pub(crate) link: Option<String>,
    /// The command that brings a guest without a key back to this seat.
    pub(crate) way_back: Option<String>,
}

impl Sitting {
    pub(crate) fn name(&self, side: Side) -> &str {
        &self.players[side].name
    }

    pub(crate) fn is_running(&self) -> bool {
        self.table.ending().is_none()
    }

    pub(crate) fn is_shared(&self) -> bool {
        matches!(self.board, SharedBoard::Open(..))
    }

    /// What the opponent has offered.
    pub(crate) fn open_offer(&self) -> Option<play::Offer> {
        let (by, offer) = self.table.offer()?;
        (self.side == Some(!by)).then_some(offer)
    }

    pub(crate) fn can_claim(&self, now: Instant) -> bool {
        self.claim_at.is_some_and(|time| time <= now)
    }
}

/// A copy of a finished game, on which both players move and the spectators follow.
#[derive(Clone, Debug, Default)]
pub(crate) enum SharedBoard {
    #[default]
    Closed,
    Offered(Side),
    /// With the side that has changed it last.
    Open(Arc<Table>, Side),
}

/// Until then a game can be aborted, and counts for nobody.
pub(crate) fn have_both_moved(table: &Table) -> bool {
    let record = table.record();
    record.back_from(record.current()).nth(Side::BOTH.len()).is_some()
}

/// The lobby, for one visitor.
#[derive(Clone, Debug)]
pub(crate) struct Lobby {
    pub(crate) overview: Arc<Overview>,
    pub(crate) me: Arc<Card>,
    pub(crate) account: Account,
    pub(crate) talk: Conversation,
    /// The visitor's own offers, and challenges to the visitor.
    pub(crate) offers: Vec<Offer>,
    /// The visitor's own games, those to move in first.
    pub(crate) games: Vec<RunningGame>,
}

/// The part of the lobby that is the same for everyone.
#[derive(Debug, Default)]
pub(crate) struct Overview {
    pub(crate) events: Vec<EventCard>,
    pub(crate) people: Vec<(Arc<Card>, Activity)>,
    pub(crate) seeks: Vec<Offer>,
    /// Games that a player sits at, the most watched first.
    pub(crate) games: Vec<RunningGame>,
    pub(crate) leaders: Vec<(Game, Vec<Arc<Card>>)>,
    /// As the host has set it, or else empty.
    pub(crate) club_name: String,
    /// The message of the day, or else empty.
    pub(crate) message: String,
}

choices! {
    Activity {
        Waiting = "waiting",
        InLobby = "in_lobby",
        Practising = "practising",
        Watching = "watching",
        Playing = "playing",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub(crate) id: OfferId,
    pub(crate) from: Arc<Card>,
    pub(crate) wish: Wish,
    pub(crate) audience: Audience,
}

#[derive(Clone, Debug)]
pub(crate) enum Audience {
    Anyone,
    Player(Arc<Card>),
    /// Whoever types this command, or opens this link.
    Invited(String, Option<String>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Account {
    pub(crate) name_wanted: Option<NameQuestion>,
    /// The club is for its members, and the visitor is none.
    pub(crate) is_outsider: bool,
    pub(crate) has_applied: bool,
    pub(crate) refuses_takebacks: bool,
    /// The board of a game against the computer that waits. The interface fills it in.
    pub(crate) own_game: Option<Position>,
    pub(crate) keys: Vec<KeyEntry>,
    /// The command that links another key, while it holds.
    pub(crate) link_line: Option<String>,
    /// The same for a browser.
    pub(crate) link_address: Option<String>,
    /// The fingerprint of a key that waits to be confirmed.
    pub(crate) asking_key: Option<String>,
    /// This visit's own fingerprint, while it waits to be confirmed on another connection.
    pub(crate) waiting_key: Option<String>,
    pub(crate) way_back: Option<String>,
    pub(crate) blocked: Vec<Arc<Card>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// Makes an account of a key, or renames one.
    Account,
    /// A name that shows with the guest's number, and reserves nothing.
    Guest,
}

/// Nobody else sees a name until its owner has answered this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NameQuestion {
    pub(crate) naming: Naming,
    /// What the field holds at first.
    pub(crate) suggestion: String,
    /// What was wrong with the last name.
    pub(crate) fault: Option<NameFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyEntry {
    pub(crate) fingerprint: String,
    pub(crate) added: SystemTime,
    /// This connection logged in with it.
    pub(crate) is_current: bool,
}

/// A player and one page of their finished games, newest first.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) card: Arc<Card>,
    pub(crate) games: Vec<PastGame>,
    pub(crate) has_older: bool,
    /// The latest ratings at each game, oldest first.
    pub(crate) history: Vec<(Game, Vec<(SystemTime, i32)>)>,
    /// How many games the player has won, drawn and lost against whoever asks.
    pub(crate) score: [u32; 3],
    /// What whoever asks can do to this player.
    pub(crate) measures: Vec<Measure>,
    /// The command that prints all of them as PGN.
    pub(crate) export_line: String,
}

#[derive(Clone, Debug)]
pub(crate) struct PastGame {
    pub(crate) id: TableId,
    pub(crate) side: Side,
    pub(crate) opponent: String,
    pub(crate) terms: Terms,
    pub(crate) ending: Option<Ending>,
    pub(crate) rating_change: Option<i32>,
    pub(crate) ended: SystemTime,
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
