//! One line from the club to a visitor: a refusal, or something that has happened.

use super::terms::{OfferId, Terms};
use crate::game::{Ending, Outcome, Side};
use crate::play::Refusal;

/// How a game has ended for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Won,
    Lost,
    Drawn,
    Aborted,
}

impl Fate {
    pub(crate) fn of(side: Side, ending: Option<Ending>) -> Fate {
        match ending.and_then(|ending| ending.outcome) {
            Some(Outcome::Win(winner)) if winner == side => Fate::Won,
            Some(Outcome::Win(_)) => Fate::Lost,
            Some(Outcome::Draw) => Fate::Drawn,
            None => Fate::Aborted,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Fate::Won => "won",
            Fate::Lost => "lost",
            Fate::Drawn => "drawn",
            Fate::Aborted => "aborted",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameFault {
    Malformed { longest: usize },
    LooksLikeGuest,
    Taken,
}

/// Something that the host has set a limit to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Connections,
    ConnectionsPerAddress,
    LoginsPerMinute,
    AccountsPerHour,
    WrongCodesPerHour,
    InputPerSecond,
    RequestsPerSecond,
    PhrasesPerMinute,
    IdleMinutes,
    Games,
    Offers,
    Keys,
    Blocks,
}

impl Limit {
    #[cfg(test)]
    pub(crate) const ALL: [Limit; 13] = [
        Limit::Connections,
        Limit::ConnectionsPerAddress,
        Limit::LoginsPerMinute,
        Limit::AccountsPerHour,
        Limit::WrongCodesPerHour,
        Limit::InputPerSecond,
        Limit::RequestsPerSecond,
        Limit::PhrasesPerMinute,
        Limit::IdleMinutes,
        Limit::Games,
        Limit::Offers,
        Limit::Keys,
        Limit::Blocks,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Limit::Connections => "connections",
            Limit::ConnectionsPerAddress => "connections_per_address",
            Limit::LoginsPerMinute => "logins",
            Limit::AccountsPerHour => "accounts",
            Limit::WrongCodesPerHour => "wrong_codes",
            Limit::InputPerSecond => "input",
            Limit::RequestsPerSecond => "requests",
            Limit::PhrasesPerMinute => "phrases",
            Limit::IdleMinutes => "idle",
            Limit::Games => "games",
            Limit::Offers => "offers",
            Limit::Keys => "keys",
            Limit::Blocks => "blocks",
        }
    }

    /// Refuses one more where there are `count` already.
    pub(crate) fn room_for_one(self, count: usize, most: u32) -> Result<(), Notice> {
        if count < most as usize { Ok(()) } else { Err(Notice::Over(self, most)) }
    }
}

/// A `String` is a player's name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Arrived(String),
    Challenged(String, Terms, OfferId),
    Declined(String),
    GameBegun(String),
    YourMove(String),
    /// For a player who was not at the table.
    GameEnded(String, Fate),
    /// The invitation holds, and its game begins when this player is back.
    AwaitingHost(String),
    SeatTaken,
    KeyAsks,
    KeyLinked(String),
    Blocked(String),

    Table(Refusal),
    /// The request was made for a position, an offer or a table that is no more.
    Outdated,
    NotSaved,
    Over(Limit, u32),
    BadName(NameFault),
    UnknownCode,
    UnknownPlayer(String),
    NotHere(String),
    NotPlaying(String),
    /// In a timed game, or behind a block. The two look alike, so that a block stays private.
    Unavailable(String),
    NotYourself,
    InTimedGame,
    NoEngineHelp,
    EngineBusy,
    NeedsAccount,
    NeedsKey,
    KeyInUse,
    KeyOwned(String),
    KeyRefused,

    Banned,
    Closing,
    Failed,
}

impl Notice {
    /// Whether someone who looks away would want to know.
    pub(crate) fn rings(&self) -> bool {
        use Notice::{Arrived, Challenged, GameBegun, KeyAsks, YourMove};
        matches!(self, Arrived(_) | Challenged(..) | GameBegun(_) | YourMove(_) | KeyAsks)
    }

    /// Whether something that the visitor asked for did not happen.
    pub(crate) fn is_refusal(&self) -> bool {
        use Notice::{AwaitingHost, Blocked, GameEnded, KeyLinked};
        !self.rings()
            && !matches!(self, AwaitingHost(_) | Blocked(_) | GameEnded(..) | KeyLinked(_))
    }
}
