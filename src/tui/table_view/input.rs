//! Keys and clicks on the board and in the history pane.

use super::state::{Focus, TableView};
use crate::game::{Move, Position};
use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::lines;
use crate::tui::draw::widgets::PAGE;
use crate::tui::input::{Input, Target};

impl TableView {
    pub(in crate::tui) fn handle(&mut self, input: Input, context: &mut Context) {
        if let Focus::Moves(list) = &mut self.focus {
            if list.handle(input.plain(), context).is_break() {
                self.focus = Focus::Board;
            }
            return;
        }
        let variant = self.game.record().variant();
        match input {
            Input::Key(key) | Input::Click(Target::Key(key)) => self.press(key, context),
            Input::Click(Target::Square(square)) if variant.contains(square) => {
                context.send(Message::Point(square));
                context.play(self.game.shown_position().move_at(square));
            }
            Input::Click(Target::Node(node)) => self.game.show(node),
            Input::Click(Target::Row(rank)) if let Some(analysis) = self.game.analysis() => {
                lines::step_into(context, self.game.record(), self.game.shown(), analysis, rank);
            }
            Input::Scroll(Key::Up, Some(Target::Node(_))) => context.run(Action::Back),
            Input::Scroll(_, Some(Target::Node(_))) => context.run(Action::Forward),
            Input::Paste(text) => self.paste(text, context),
            Input::Click(_) | Input::Scroll(..) => {}
        }
    }

    /// What to ask before the key of `action` changes a game that is under way.
    pub(in crate::tui) fn doubt_about(&self, action: Action, text: Text) -> Option<String> {
        let position = self.game.record().position();
        if self.game.table().ending().is_some() || *position == Position::new(position.variant()) {
            return None;
        }
        match action {
            // Between two computers, it only steps through their game.
            Action::OneMove if self.own_side().is_some() => Some(text.ask_one_move()),
            Action::SwapSides => Some(text.ask_swap_sides()),
            Action::NextLevel => Some(text.ask_next_level()),
            _ => None,
        }
    }

    fn press(&mut self, key: Key, context: &mut Context) {
        let has_columns = self.game.record().variant().game().has_gravity();
        match (key, context.visitor.keys().action(key)) {
            (_, Some(action)) => context.send(Message::Pressed(action)),
            (Key::Char(digit @ '1'..='9'), _) if has_columns => {
                context.play(Move::Drop(digit as u8 - b'1'));
            }
            (Key::Esc, _) if self.placing.premove.is_some() => self.placing.premove = None,
            _ if !self.role.has_history() => {}
            (Key::Esc, _) => context.send(Message::StepOut),
            (Key::BackTab, _) => context.run(Action::SwitchPane),
            // By the screen's own steps, since an exercise must stay at its position.
            (Key::PageUp | Key::PageDown, _) => {
                for _ in 0..PAGE {
                    context.run(if key == Key::PageUp { Action::Back } else { Action::Forward });
                }
            }
            _ => {}
        }
    }
}
