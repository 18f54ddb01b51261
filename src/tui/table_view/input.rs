//! Keys, clicks and pasted moves, on the board and in the history pane.

use super::state::{Focus, TableView};
use crate::formats::MoveList;
use crate::game::{Move, NodeId, Position};
use crate::play::{Command, node_after};
use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::{game_list, lines, wrong_move};
use crate::tui::draw::widgets::PAGE;
use crate::tui::input::{Input, Target};

/// A longer text is a file.
const LONGEST_CONTINUATION: usize = 4096;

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
            Input::Paste(pasted) => match self.continuation(&pasted) {
                Some(list) => wrong_move::play_or_ask(self.game.shown_position(), list, context),
                None => game_list::read_pasted(context, pasted),
            },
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
            (Key::Esc, _) if self.premove.is_some() => self.premove = None,
            _ if self.is_for_guest() => {}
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

    /// Moves that go on from the shown position. Anything else opens as a game.
    fn continuation(&self, pasted: &str) -> Option<MoveList> {
        let record = self.game.record();
        let shown = self.game.shown();
        let position = self.game.shown_position();
        let goes_on = self.takes_lines && record.ending_at(shown).is_none();
        // Moves alone would open as a game by the usual rules.
        let opens_the_same = position == Position::new(record.variant().reversed_if(false));
        if !goes_on || opens_the_same || pasted.len() > LONGEST_CONTINUATION {
            return None;
        }
        let onward = MoveList::read(&position, pasted);
        let whole = MoveList::read(&record.position_at(NodeId::START), pasted);
        let repeats_game =
            shown != NodeId::START && whole.moves.starts_with(&record.moves_to(shown));
        let reads_better = match (&onward.fault, &whole.fault) {
            (None, None) => !onward.turned || shown == NodeId::START,
            (None, Some(_)) => true,
            (Some(_), None) => false,
            (Some(_), Some(_)) => onward.moves.len() > whole.moves.len() || shown == NodeId::START,
        };
        (reads_better && !repeats_game && onward.is_nearly_right()).then_some(onward)
    }

    /// Adds legal moves after the shown position, for whichever seats, and goes on from there.
    pub(in crate::tui) fn play_line(&mut self, moves: &[Move], context: &mut Context) {
        let shown = self.game.shown();
        if !self.takes_lines {
            return context.warn(context.text().one_move_only());
        }
        if self.command(Command::AddLine(shown, moves.to_vec()), context) {
            let end = node_after(self.game.record(), shown, moves);
            self.command(Command::GoTo(end), context);
        }
    }
}
