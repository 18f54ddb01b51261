//! Several moves at once, typed or pasted, from the position shown.

use super::state::TableView;
use crate::formats::MoveList;
use crate::game::{Move, NodeId, Position};
use crate::play::{Command, node_after};
use crate::tui::context::Context;
use crate::tui::dialogs::{game_list, wrong_move};

/// A longer text is a file.
const LONGEST_CONTINUATION: usize = 4096;

impl TableView {
    /// Moves that go on from the shown position do so. Anything else opens as a game.
    pub(super) fn paste(&mut self, pasted: String, context: &mut Context) {
        match self.continuation(&pasted) {
            Some(list) => wrong_move::play_or_ask(self.game.shown_position(), list, context),
            None => game_list::read_pasted(context, pasted),
        }
    }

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
