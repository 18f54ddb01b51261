//! What two people agree on before they play.

use crate::game::{TimeControl, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub(crate) variant: Variant,
    /// Without one, the game is played by correspondence.
    pub(crate) clock: Option<TimeControl>,
    /// In an offer this is a wish, because a game with a guest is never rated.
    pub(crate) rated: bool,
}

impl Terms {
    /// A rating in Reversi says nothing of a reversed game.
    pub(crate) fn can_be_rated(self) -> bool {
        !self.variant.is_reversed()
    }

    /// The terms without a wish for a rating that no such game has.
    pub(crate) fn possible(self) -> Terms {
        Terms { rated: self.rated && self.can_be_rated(), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OfferId(pub(crate) u64);
