//! The words of the panes and dialogs.

use super::wording::Text;
use crate::game::Seat;

impl Text {
    pub(crate) fn seat_in_brief(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.human_in_brief(),
            Seat::External => self.external_in_brief(),
            Seat::Computer(level) => self.level_in_brief(level),
        }
    }
}
