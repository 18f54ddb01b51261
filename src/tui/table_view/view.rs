//! Drawing a table: its panes, each in its place.

use ratatui::layout::Rect;

use super::curve::Curve;
use super::ending::Card;
use super::layout::{self, Arrangement, StatusLines};
use super::picture::Picture;
use super::state::Focus;
use super::{bar, history, side, status};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, padded};

const WIDEST_HISTORY_OVER_BOARD: u16 = 30;

impl Picture<'_> {
    pub(in crate::tui) fn draw(mut self, canvas: &mut Canvas) {
        let Picture { view, visitor, .. } = self;
        let variant = view.game.record().variant();
        let is_in_history = view.is_in_history();
        let status_lines = match view.focus {
            Focus::Moves(_) => StatusLines::Most,
            _ if self.lesson.is_some() => StatusLines::Most,
            _ if view.game.is_reviewing() => StatusLines::Review,
            _ => StatusLines::Usual,
        };
        let arrangement = Arrangement::new(variant, visitor, status_lines);
        match arrangement {
            Arrangement::Wide { board, side, caption } => {
                let (title, border) = match &self.past {
                    Some(past) => (past, canvas.look.warning()),
                    None => (&self.title, canvas.look.border(!is_in_history)),
                };
                board::draw_in_pane(canvas, &self.scene, board, title, border);
                if let Some(values) = Curve::of_values(&view.game, &canvas.look, canvas.text) {
                    bar::draw(canvas, &values, board);
                }
                if !caption.is_empty() {
                    let captions =
                        Vec::from_iter(self.remarks.all.extract_if(.., |it| it.is_caption));
                    status::draw_remarks(canvas, &captions, 0, padded(caption));
                }
                if let Some(title) = &self.lesson {
                    let inside = padded(canvas.pane(side, title, canvas.look.faint()));
                    status::draw_remarks(canvas, &self.remarks.all, 1, inside);
                } else {
                    side::draw(canvas, &self, side);
                }
            }
            Arrangement::Compact { board, status } if is_in_history => {
                // Beside the board as far as there is room, so that browsing still shows something.
                let board = Rect { x: status.x, width: status.width, ..board };
                let least = layout::least_board(variant).width;
                let width = board.width.saturating_sub(least);
                let width = width.clamp(history::NARROWEST, WIDEST_HISTORY_OVER_BOARD);
                let beside = Rect { width: (board.width - width).max(least), ..board };
                board::draw(canvas, &self.scene, beside);
                status::draw_lines(canvas, &self, status);
                let over = Rect { x: board.right().saturating_sub(width), width, ..board };
                history::draw(canvas, &view.game, true, over);
            }
            Arrangement::Compact { board, status } => {
                board::draw(canvas, &self.scene, board);
                let status = Card::of(&self).map_or(status, |card| card.draw_below(canvas, status));
                if !status.is_empty() && !view.is_listing_moves() {
                    status::draw_lines(canvas, &self, status);
                }
            }
        }
        if let Focus::Moves(list) = &view.focus {
            canvas.forget_targets();
            list.draw(canvas, arrangement);
        }
    }
}
