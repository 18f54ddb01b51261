//! Choosing which of the library's games the explorer counts.

use crate::explorer::Filter;
use crate::game::Side;
use crate::tui::context::{Context, Message};
use crate::tui::form::{Draft, Sheet};

const YEARS_ROW: usize = 2;

#[derive(Clone)]
struct Typed {
    player: String,
    side: Option<Side>,
    years: String,
}

pub(in crate::tui) fn open(context: &mut Context, filter: &Filter) {
    let years = filter.years.to_string();
    Typed { player: filter.player.clone(), side: filter.side, years }.open(context);
}

impl Draft for Typed {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let text = sheet.text;
        (sheet.title, sheet.tip) = (text.filter_title(), text.filter_tip());
        sheet.line(text.player_label(), &mut self.player);
        let words = |side: Option<Side>| side.map_or(text.either_side(), |side| text.side(side));
        let sides = [None, Some(Side::First), Some(Side::Second)];
        sheet.value(text.side_label(), &mut self.side, words).among(sides);
        sheet.line(text.years_label(), &mut self.years);
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        let years = self.years.trim().parse();
        let years = years.map_err(|_| (YEARS_ROW, context.text().years_wanted()))?;
        let player = self.player.trim().to_owned();
        context.send(Message::Filter(Filter { player, side: self.side, years }));
        Ok(())
    }
}
