//! The footer's keys at a table.

use super::state::{Focus, TableView};
use crate::play::{next_variation, variation_of};
use crate::settings::Action;
use crate::text::Text;
use crate::tui::tips::{Tips, UP_DOWN};

impl TableView {
    /// Those of the variations, then `own`, then those of every screen.
    pub(in crate::tui) fn tips(&self, tips: &mut Tips<'_>, own: impl FnOnce(&mut Tips<'_>)) {
        self.bare_tips(tips, |tips| {
            let record = self.game.record();
            let shown = self.game.shown();
            if variation_of(record, shown).is_some() {
                tips.action(3, Action::MakeMainLine, Text::short_main_line);
                tips.action(3, Action::DeleteVariation, Text::short_delete);
            }
            if self.is_in_history() && next_variation(record, shown).is_some() {
                tips.action(3, Action::NextVariation, Text::short_variation);
            }
            own(tips);
            if self.game.is_analysing() {
                tips.action(3, Action::StepIntoLine, Text::short_lines);
            }
        });
    }

    pub(in crate::tui) fn bare_tips(&self, tips: &mut Tips<'_>, own: impl FnOnce(&mut Tips<'_>)) {
        if let Focus::Moves(list) = &self.focus {
            return list.tips(tips);
        }
        if self.premove.is_some() {
            tips.esc(Text::short_take_back);
        }
        own(tips);
        tips.menu_help_quit();
    }

    pub(in crate::tui) fn playing_tips(&self, tips: &mut Tips<'_>) {
        let game = &self.game;
        if self.is_in_history() {
            tips.keys(0, UP_DOWN, Text::short_step);
            tips.action(1, Action::SwitchPane, Text::short_board);
            tips.action(4, Action::Comment, Text::short_comment);
            if game.is_browsing() {
                tips.action(2, Action::Place, Text::short_play_on);
            }
            return;
        }
        if game.is_browsing() {
            tips.action(0, Action::ToPresent, Text::short_return);
        } else if game.table().ending().is_some() {
            tips.action(0, Action::NewGame, Text::short_rematch);
            tips.action(0, Action::Review, Text::short_review);
        } else if game.is_paused() {
            tips.action(0, Action::Pause, Text::short_resume);
            tips.action(2, Action::OneMove, Text::short_one_move);
        } else if self.own_side().is_none() {
            tips.action(0, Action::Pause, Text::short_pause);
        } else {
            self.place_tip(0, tips).action(8, Action::MoveDialog, Text::short_moves);
            tips.action(7, Action::Hint, Text::short_hint);
        }
        tips.action(4, Action::Undo, Text::short_undo);
        if game.record().onward_from(game.record().current()).nth(1).is_some() {
            tips.action(5, Action::Redo, Text::short_redo);
        }
        tips.action(6, Action::SwitchPane, Text::short_history);
    }

    pub(in crate::tui) fn place_tip<'a, 'b>(
        &self,
        rank: u8,
        tips: &'a mut Tips<'b>,
    ) -> &'a mut Tips<'b> {
        let falls = self.game.record().variant().game().has_gravity();
        tips.action(rank, Action::Place, if falls { Text::short_drop } else { Text::short_place })
    }
}
