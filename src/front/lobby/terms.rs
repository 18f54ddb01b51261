//! What two people agree on before they play, and their game as the lobby and an event list it.

use std::fmt;
use std::sync::Arc;

use super::card::Card;
use crate::game::{BySide, Position, Side, TimeControl, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) variant: Variant,
    /// Without one, the game is played by correspondence.
    pub(crate) clock: Option<TimeControl>,
    /// In an offer this is a wish, because a game with a guest is never rated.
    pub(crate) rated: bool,
}

impl Terms {
    /// A rating says nothing of another board, or of a reversed game.
    pub(crate) fn can_be_rated(self) -> bool {
        self.variant == Variant::standard(self.variant.game())
    }
}

/// What the maker of an offer asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) terms: Terms,
    /// The maker's own. Without one, chance decides.
    pub(crate) side: Option<Side>,
    pub(crate) range: Option<RatingRange>,
}

impl Wish {
    /// A guest has no rating, and so is in no range.
    pub(crate) fn welcomes(self, opponent: &Card) -> bool {
        let points = opponent.rating(self.terms.variant.game()).map(|rating| rating.points);
        let Some(RatingRange(low, high)) = self.range else { return true };
        points.is_some_and(|points| (low..=high).contains(&points))
    }
}

impl From<Terms> for Wish {
    fn from(terms: Terms) -> Wish {
        Wish { terms, side: None, range: None }
    }
}

/// The lowest and the highest rating of an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatingRange(pub(crate) i32, pub(crate) i32);

impl RatingRange {
    pub(crate) fn read(typed: &str) -> Option<RatingRange> {
        let (one, other) = typed.split_once(['-', '–'])?;
        let points = |typed: &str| typed.trim().parse::<u16>().ok().map(i32::from);
        let (one, other) = (points(one)?, points(other)?);
        Some(RatingRange(one.min(other), one.max(other)))
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OfferId(pub(crate) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TableId(pub(crate) i64);

#[derive(Clone, Debug)]
pub(crate) struct RunningGame {
    pub(crate) id: TableId,
    pub(crate) players: BySide<Arc<Card>>,
    pub(crate) terms: Terms,
    pub(crate) position: Position,
    pub(crate) spectators: usize,
}
