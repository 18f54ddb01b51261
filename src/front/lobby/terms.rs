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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct OfferId(pub(crate) u64);
