//! One line from the club to a visitor: a refusal, or something that has happened.

use super::event::EventRefusal;
use super::order::Measure;
use super::terms::{OfferId, Wish};
use crate::game::{Ending, Game, Outcome, Side};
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
    Reserved,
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
    OffersAGame,
    Characters,
}

impl Limit {
    #[cfg(test)]
    pub(crate) const ALL: [Limit; 15] = [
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
        Limit::OffersAGame,
        Limit::Characters,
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
            Limit::OffersAGame => "offers_a_game",
            Limit::Characters => "characters",
        }
    }

    /// Of words that others will read.
    pub(crate) fn check_line(words: &str) -> Result<(), Notice> {
        const LONGEST: u32 = 300;
        Limit::Characters.room_for_one(words.chars().count().saturating_sub(1), LONGEST)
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
    Challenged(String, Wish, OfferId),
    Declined(String),
    GameBegun(String),
    YourMove(String),
    /// For a player who was not at the table.
    GameEnded(String, Fate),
    /// The offer holds, and its game begins when this player is back.
    AwaitingHost(String),
    /// A challenge waits for this player to come.
    AwaitingPlayer(String),
    SeatTaken,
    KeyAsks,
    KeyLinked(String),
    Blocked(String),
    /// The words of the host or an organiser.
    Announcement(String),
    /// For organisers.
    Applied(String),
    Taken(Measure, String),

    Table(Refusal),
    Event(EventRefusal),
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
    /// For good, or behind a block.
    TakesNoOffer(String),
    NotYourself,
    InTimedGame,
    NoEngineHelp,
    EngineBusy,
    NeedsAccount,
    NeedsKey,
    Muted,
    PhrasesOnly,
    NeedsOrganiser,
    MembersOnly,
    KeyInUse,
    KeyOwned(String),
    KeyRefused,
    /// A person's key has come as a bot.
    NotABot,
    /// A bot's key has come as a person.
    IsBot(String),
    BotPlays(String, Game),

    Banned,
    Closing,
    Failed,
}

impl Notice {
    /// Whether someone who looks away would want to know.
    pub(crate) fn rings(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            Applied(_) | Arrived(_) | Challenged(..) | GameBegun(_) | YourMove(_) | KeyAsks
        )
    }

    /// Whether something that the visitor asked for did not happen.
    pub(crate) fn is_refusal(&self) -> bool {
        use Notice::*;
        !self.rings()
            && !matches!(
                self,
                AwaitingHost(_)
                    | AwaitingPlayer(_)
                    | Blocked(_)
                    | GameEnded(..)
                    | KeyLinked(_)
                    | Announcement(_)
                    | Taken(..)
            )
    }
}
