//! What everyone may know of a player, and what can be done to one.

use std::fmt;

use crate::game::{Game, Level};
use crate::settings::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PlayerId(pub(crate) i64);

impl PlayerId {
    /// The house players are numbered down from -1.
    pub(crate) fn house_level(self) -> Option<Level> {
        Level::ALL.get(usize::try_from(-1 - self.0).ok()?).copied()
    }
}

/// They never change. The steps follow the scores of the levels against each other.
const HOUSE_RATINGS: [i32; 6] = [900, 1150, 1500, 1850, 2250, 2650];

/// It is written as `1662`, or as `1662?` while it is provisional.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) points: i32,
    pub(crate) is_provisional: bool,
    pub(crate) games: u32,
}

impl Rating {
    pub(crate) const START: Rating = Rating { points: 1500, is_provisional: true, games: 0 };
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.points, if self.is_provisional { "?" } else { "" }))
    }
}

choices! {
    /// Each may do all that the one before may.
    Role {
        Guest = "guest",
        Account = "account",
        Member = "member",
        Organiser = "organiser",
    }

    /// What the host and the organisers do to a player, to keep order.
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) id: PlayerId,
    /// Printable ASCII. A guest's is as in `guest#7` or `ann#7`, and a bot's as in `robo[bot]`.
    pub(crate) name: String,
    pub(crate) role: Role,
    /// Only for the games that were played rated.
    pub(crate) ratings: Vec<(Game, Rating)>,
}

impl Card {
    /// It is part of the name, so that it shows wherever that does.
    pub(crate) const BOT_MARK: &str = "[bot]";

    /// For a command, and for a field that scripts read.
    pub(crate) fn unmarked(name: &str) -> &str {
        name.strip_suffix(Card::BOT_MARK).unwrap_or(name)
    }

    pub(crate) fn is_bot(&self) -> bool {
        self.name.ends_with(Card::BOT_MARK)
    }

    pub(crate) fn of_house(level: Level) -> Card {
        let rating =
            Rating { points: HOUSE_RATINGS[level as usize], is_provisional: false, games: 0 };
        Card {
            id: PlayerId(-1 - level as i64),
            name: format!("house.{level}"),
            role: Role::Account,
            ratings: Game::ALL.iter().map(|&game| (game, rating)).collect(),
        }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.role == Role::Guest
    }

    /// A guest has none.
    pub(crate) fn rating(&self, game: Game) -> Option<Rating> {
        let earned = self.ratings.iter().find(|(rated, _)| *rated == game);
        (!self.is_guest()).then(|| earned.map_or(Rating::START, |(_, rating)| *rating))
    }
}
