//! Where the game left the library's other games, for the review to say.

use super::remarks::Remarks;
use super::state::TableView;
use crate::explorer::{Departure, Library};
use crate::play::last_placement;
use crate::tui::context::Context;

impl TableView {
    /// A library that cannot be read has nothing to say here. The explorer says why.
    pub(in crate::tui) fn look_up_departure(&mut self, context: &Context) {
        let library = context.files().and_then(|files| Library::open(&files.folders).ok());
        self.departure = library.and_then(|it| Departure::of(self.game.record(), &it).ok()?);
    }

    /// On that move, and at either end of the game.
    pub(in crate::tui) fn remark_on_departure(&self, remarks: &mut Remarks<'_>) {
        let record = self.game.record();
        let shown =
            if self.game.is_browsing() { last_placement(record, self.game.shown()) } else { None };
        let departure =
            self.departure.filter(|departure| shown.is_none_or(|node| node == departure.node));
        remarks.aside(departure.map(|departure| remarks.text.departure(record, &departure)));
    }
}
