//! The game of a guest who has no menus and no start screen.

use super::game::GameScreen;
use crate::front::usual_game;
use crate::game::{Game, Level, Variant};
use crate::play::Series;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Destination, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::TableView;
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct GuestScreen(pub(super) GameScreen);

impl GuestScreen {
    /// With the same players.
    fn play_other_game(&self, context: &mut Context) {
        let record = self.0.0.game.record();
        let other = Game::ALL.iter().find(|&&it| it != record.variant().game());
        let Some(&game) = other else { return };
        let seed = context.visitor.take_seed();
        let mut new_game = usual_game(context.visitor.settings(), Variant::standard(game), seed);
        new_game.players = record.info().players.clone();
        context.go(Destination::NewGame(new_game, Series::default()));
    }
}

impl Activity for GuestScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Run(Action::NewGame) => self.0.0.start_rematch(context),
            Message::Run(Action::ChooseGame) => self.play_other_game(context),
            // A guest has no other way down, so the levels go round.
            Message::Run(Action::NextLevel) if let Some((side, _)) = self.0.0.game.opponent() => {
                let level = self.0.next_level().map_or(Level::Beginner, |(_, level)| level);
                self.0.play_level(side, level, context);
            }
            message => self.0.0.update(message, context),
        }
    }

    fn view(&self) -> Option<&TableView> {
        self.0.view()
    }

    fn offers(&self, action: Action) -> bool {
        self.0.offers(action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        self.0.draw(canvas, visitor);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.0.0.game.table().ending().is_none() {
            let falls = self.0.0.game.record().variant().game().has_gravity();
            let arrows = [LEFT_RIGHT, if falls { &[] } else { UP_DOWN }].concat();
            self.0.0.place_tip(1, tips.keys(5, &arrows, Text::short_select));
        }
        tips.action(6, Action::Undo, Text::short_undo);
        tips.action(4, Action::NewGame, Text::short_new);
        tips.action(3, Action::NextLevel, Text::short_level);
        tips.action(3, Action::ChooseGame, Text::short_game);
        tips.action(2, Action::Rules, Text::short_rules);
        tips.action(0, Action::Quit, Text::short_quit);
    }
}
