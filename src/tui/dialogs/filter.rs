//! Choosing which of the library's games the explorer counts.

use super::fields::Fields;
use crate::explorer::Filter;
use crate::game::Side;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const PLAYER: usize = 0;
const SIDE: usize = 1;
const YEARS: usize = 2;
const SIDES: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

struct FilterDialog {
    fields: Fields,
}

pub(in crate::tui) fn open(context: &mut Context, filter: &Filter) {
    let side = SIDES.iter().position(|&side| side == filter.side).unwrap_or(0);
    let side_words = |text: Text, index: usize| {
        SIDES[index].map_or_else(|| text.either_side(), |side| text.side(side))
    };
    let fields = Fields::default()
        .text(Text::player_label, &filter.player)
        .choice(Text::side_label, SIDES.len(), side_words, side)
        .text(Text::years_label, &filter.years.to_string());
    context.open(FilterDialog { fields });
}

impl Dialog for FilterDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if !self.fields.handle(input, context) {
            return;
        }
        let Ok(years) = self.fields.typed(YEARS).parse() else {
            return self.fields.refuse(YEARS, context.text().years_wanted());
        };
        let player = self.fields.typed(PLAYER).to_owned();
        context.close();
        context.send(Message::Filter(Filter {
            player,
            side: SIDES[self.fields.chosen(SIDE)],
            years,
        }));
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        self.fields.draw(canvas, visitor, &text.filter_title(), &text.filter_tip());
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.fields.tips(tips);
    }
}
