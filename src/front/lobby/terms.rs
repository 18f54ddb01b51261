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
    /// A rating says nothing of another board, or of a reversed game.
    pub(crate) fn can_be_rated(self) -> bool {
        self.variant == Variant::standard(self.variant.game())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OfferId(pub(crate) u64);
