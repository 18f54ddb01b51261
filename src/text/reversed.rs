//! The words for Reversi that the fewest discs win.

use super::wording::Text;
use crate::game::Variant;

impl Text {
    /// The name of the game, with its rule.
    pub(crate) fn kind(self, variant: Variant) -> String {
        if variant.is_reversed() { self.reversed_reversi() } else { self.game(variant.game()) }
    }

    pub(crate) fn kind_in_brief(self, variant: Variant) -> String {
        if variant.is_reversed() {
            self.reversed_in_brief()
        } else {
            self.game_in_brief(variant.game())
        }
    }

    pub(crate) fn no_engine_plays(self, variant: Variant) -> String {
        if variant.is_reversed() {
            self.reversed_has_no_engine()
        } else {
            self.engine_plays_reversi()
        }
    }

    pub(crate) fn no_handicap_in(self, variant: Variant) -> String {
        if variant.is_reversed() {
            self.reversed_has_no_handicap()
        } else {
            self.handicap_needs_reversi()
        }
    }
}
