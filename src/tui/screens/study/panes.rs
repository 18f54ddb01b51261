//! A board with one pane beside it, or in a small window below it.

use ratatui::layout::Rect;

use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, padded};
use crate::tui::draw::scene::Scene;
use crate::tui::table_view::{Arrangement, StatusLines};
use crate::tui::visitor::Visitor;

/// Draws the board, to be clicked and turned as the visitor likes. Returns the inside of the pane.
pub(super) fn draw(canvas: &mut Canvas, visitor: &Visitor, scene: Scene, title: &str) -> Rect {
    let board_has_focus = scene.cursor.is_some();
    let scene = &Scene { orientation: visitor.orientation, clickable: true, ..scene };
    let look = canvas.look;
    let variant = scene.position.variant();
    padded(match Arrangement::new(variant, visitor, StatusLines::Most) {
        Arrangement::Wide { board, side, .. } => {
            let name = canvas.text.variant(variant);
            board::draw_in_pane(canvas, scene, board, &name, look.border(board_has_focus));
            canvas.pane(side, title, look.border(!board_has_focus))
        }
        Arrangement::Compact { board, status } => {
            board::draw(canvas, scene, board);
            status
        }
    })
}
