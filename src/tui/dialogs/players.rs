//! Who plays each side of the game, and under which name.

use crate::game::{BySide, Player, Seat, Side};
use crate::play::{Command, Session};
use crate::settings::{Name, Preferences, Settings};
use crate::tui::context::Context;
use crate::tui::form::{Draft, Sheet};

#[derive(Clone)]
struct Players {
    seated: Preferences,
    before: BySide<Player>,
    has_engine_failed: bool,
}

pub(in crate::tui) fn open(context: &mut Context, game: &Session) {
    let before = game.record().info().players.clone();
    let mut seated = context.visitor.settings().clone();
    seated.set_kind(game.record().variant());
    for side in Side::BOTH {
        seated.set_name(side, Name(before[side].name.clone()));
        if seated.seat(side).seat != before[side].seat {
            seated.set_seat(side, before[side].seat.into());
        }
    }
    let has_engine_failed = game.engine_fault().is_some();
    Players { seated: Preferences::new(seated), before, has_engine_failed }.open(context);
}

impl Players {
    /// A name typed here is also offered to later games.
    fn seat(&self, side: Side, context: &mut Context) {
        let seated = self.seated.effective();
        let was = &self.before[side];
        let mut player = seated.player(side);
        // An external engine's name is not typed, and does not pass to the next player.
        match (was.seat, player.seat) {
            (Seat::External, Seat::External) if !self.has_engine_failed => player = was.clone(),
            (_, Seat::External) => {
                player = seated.new_players(seated.usual_variant())[side].clone()
            }
            (Seat::External, _) if player.name == was.name => player.name.clear(),
            _ if player.name != was.name => {
                context.remember(|settings| settings.set_name(side, seated.name(side).clone()));
            }
            _ => {}
        }
        context.command(Command::Seat(side, player));
    }
}

impl Draft for Players {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let text = sheet.text;
        sheet.title = text.players_title();
        for side in Side::BOTH {
            sheet.seat(&mut self.seated, side);
            let name = self.seated.effective().name(side).clone();
            let set = |all: &mut Settings, name| all.set_name(side, name);
            let row = sheet.setting(&mut self.seated, text.name_label(), name, set);
            row.free_text().tip(text.name_tip());
        }
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        for side in Side::BOTH {
            self.seat(side, context);
        }
        Ok(())
    }
}
