//! Drawing a table: its panes, each in its place.

use ratatui::layout::Rect;

use super::curve::Curve;
use super::ending::Card;
use super::layout::{self, Arrangement, StatusLines};
use super::picture::Picture;
use super::state::{Focus, TableView};
use super::{bar, history, side, status};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, padded};
use crate::tui::visitor::Visitor;

const WIDEST_HISTORY_OVER_BOARD: u16 = 30;

impl TableView {
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas,
        visitor: &Visitor,
        picture: &Picture<'_>,
    ) {
        let variant = self.game.record().variant();
        let is_in_history = matches!(self.focus, Focus::History);
        let status_lines = match self.focus {
            Focus::Moves(_) => StatusLines::Most,
            _ if picture.lesson.is_some() => StatusLines::Most,
            _ if self.game.viewer.is_reviewing() => StatusLines::Review,
            _ => StatusLines::Usual,
        };
        let arrangement = Arrangement::new(variant, visitor, status_lines);
        match arrangement {
            Arrangement::Wide { board, side, caption } => {
                let (title, border) = match &picture.past {
                    Some(past) => (past, canvas.look.warning()),
                    None => (&picture.title, canvas.look.border(!is_in_history)),
                };
                board::draw_in_pane(canvas, &picture.scene, board, title, border);
                if let Some(values) = Curve::of_values(&self.game, &canvas.look, canvas.text) {
                    bar::draw(canvas, &values, board);
                }
                let mut in_pane = picture.remarks.all.clone();
                if !caption.is_empty() {
                    in_pane = picture.remarks.part(false);
                    status::draw_remarks(canvas, &picture.remarks.part(true), 0, padded(caption));
                }
                if let Some(title) = &picture.lesson {
                    let inside = padded(canvas.pane(side, title, canvas.look.faint()));
                    status::draw_remarks(canvas, &in_pane, 1, inside);
                } else {
                    side::draw(canvas, self, visitor, picture, &in_pane, side);
                }
            }
            Arrangement::Compact { board, status } if is_in_history => {
                // Beside the board as far as there is room, so that browsing still shows something.
                let board = Rect { x: status.x, width: status.width, ..board };
                let least = layout::least_board(variant).width;
                let width = board.width.saturating_sub(least);
                let width = width.clamp(history::NARROWEST, WIDEST_HISTORY_OVER_BOARD);
                let beside = Rect { width: (board.width - width).max(least), ..board };
                board::draw(canvas, &picture.scene, beside);
                status::draw_lines(canvas, self, visitor, picture, status);
                let over = Rect { x: board.right().saturating_sub(width), width, ..board };
                history::draw(canvas, &self.game, true, over);
            }
            Arrangement::Compact { board, status } => {
                board::draw(canvas, &picture.scene, board);
                let status = match Card::of(self, visitor, picture) {
                    Some(card) => card.draw_below(canvas, status),
                    None => status,
                };
                if !status.is_empty() && !matches!(self.focus, Focus::Moves(_)) {
                    status::draw_lines(canvas, self, visitor, picture, status);
                }
            }
        }
        if let Focus::Moves(list) = &self.focus {
            canvas.forget_targets();
            list.draw(canvas, arrangement);
        }
    }
}
