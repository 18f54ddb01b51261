//! Who plays each side of the game, and under which name.

use crate::game::{BySide, Player, Seat, Side};
use crate::play::{Command, Session};
use crate::settings::{Name, Preferences};
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::Canvas;
use crate::tui::form::settings_rows::{SettingRow, SettingsForm, seat_row, setting};
use crate::tui::form::{Button, Form};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

struct Players {
    form: SettingsForm,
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
    let form = Form::new(Preferences::new(seated), rows, &[Button::Ok, Button::Cancel]);
    context.open(Players { form, before, has_engine_failed: game.engine_fault().is_some() });
}

fn rows(draft: &Preferences) -> Vec<SettingRow> {
    let settings = draft.effective();
    let name_row = |side| {
        let name = settings.name(side).clone();
        let control = setting(Text::name_label, name, move |all, name| all.set_name(side, name));
        control.free_text().tip(Text::name_tip).row()
    };
    Side::BOTH.into_iter().flat_map(|side| [seat_row(settings, side), name_row(side)]).collect()
}

impl Players {
    /// A name typed here is also offered to later games.
    fn seat(&self, side: Side, context: &mut Context) {
        let seated = self.form.draft.effective();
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

impl Dialog for Players {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.form.handle_in_dialog(input, context).is_some() {
            context.close();
            for side in Side::BOTH {
                self.seat(side, context);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        self.form.draw_window(canvas, visitor, &canvas.text.players_title(), "");
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.form.tips(tips);
    }
}
