//! Choosing which of the library's games the explorer counts.

use crate::explorer::Filter;
use crate::game::Side;
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::form::{Control, Draft, Row};

const YEARS_ROW: usize = 2;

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
    fn rows(&self) -> Vec<Row<Typed>> {
        let side = Control::new(
            Text::side_label,
            self.side,
            |side, text| side.map_or_else(|| text.either_side(), |side| text.side(side)),
            |typed: &mut Typed, side| typed.side = side,
        );
        vec![
            Row::text(Text::player_label, &self.player, |typed| &mut typed.player),
            side.among([None, Some(Side::First), Some(Side::Second)]).row(),
            Row::text(Text::years_label, &self.years, |typed| &mut typed.years),
        ]
    }

    fn title(&self, text: Text) -> String {
        text.filter_title()
    }

    fn tip(&self, text: Text) -> String {
        text.filter_tip()
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        let years = self.years.trim().parse();
        let years = years.map_err(|_| (YEARS_ROW, context.text().years_wanted()))?;
        let player = self.player.trim().to_owned();
        context.send(Message::Filter(Filter { player, side: self.side, years }));
        Ok(())
    }
}
