//! One line from the club to a visitor: a refusal, or something that has happened.

use super::card::Measure;
use super::event::EventRefusal;
use super::terms::{OfferId, Wish};
use crate::game::{Ending, Game, Outcome, Side};
use crate::play::Refusal;
use crate::settings::choices;

choices! {
    /// How a game has ended for one of its players.
    Fate {
        Won = "won",
        Lost = "lost",
        Drawn = "drawn",
        Aborted = "aborted",
    }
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameFault {
    Malformed { longest: usize },
    LooksLikeGuest,
    Reserved,
    Taken,
}

choices! {
    /// Something that the host has set a limit to.
    Limit {
        Connections = "connections",
        ConnectionsPerAddress = "connections_per_address",
        LoginsPerMinute = "logins",
        AccountsPerHour = "accounts",
        WrongCodesPerHour = "wrong_codes",
        InputPerSecond = "input",
        RequestsPerSecond = "requests",
        PhrasesPerMinute = "phrases",
        IdleMinutes = "idle",
        Games = "games",
        Offers = "offers",
        Keys = "keys",
        Blocks = "blocks",
        OffersAGame = "offers_a_game",
        Characters = "characters",
    }
}

impl Limit {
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
    /// A bot's key has come as a person. The name is for a command, and so has no mark.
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
