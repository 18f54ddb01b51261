//! The words for a person's own openings.

use super::wording::Text;
use crate::explorer::Deviation;
use crate::game::{Record, Side};

impl Text {
    /// What came of adding a line.
    pub(crate) fn opening_kept(self, added: Option<Side>) -> String {
        added.map_or_else(|| self.no_moves_yet(), |side| self.opening_added(&self.side(side)))
    }

    /// What came of removing one.
    pub(crate) fn opening_dropped(self, from: Option<Side>) -> String {
        from.map_or_else(
            || self.no_opening_ends_here(),
            |side| self.opening_removed(&self.side(side)),
        )
    }

    pub(crate) fn deviation(self, record: &Record, deviation: &Deviation) -> String {
        let mv = self.numbered_move(record, deviation.node);
        let prepared = self.listed(deviation.prepared.iter().map(|&mv| self.spoken_move(mv)));
        let words = if deviation.is_own { Text::left_own_openings } else { Text::met_no_opening };
        words(self, &mv, &self.side(deviation.side), &prepared)
    }
}
