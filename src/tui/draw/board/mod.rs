//! A board of any game, as large as its area allows.

mod connect4;
mod labels;
mod marks;
mod picture;
mod reversi;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use super::canvas::{Canvas, Regions, centred, padded};
use super::look::Look;
use super::scale::Scale;
use super::scene::Scene;
use crate::game::{Game, Variant};
use crate::settings::DiscSize;
use crate::text::Text;

/// In a smaller pane a picture needs the room of the border, for a thumb.
const LEAST_PANE_AROUND_PICTURE: Size = Size::new(46, 22);

/// The least room for a board and its labels.
pub(in crate::tui) fn size(variant: Variant, scale: Scale) -> Size {
    match variant.game() {
        Game::Reversi => scale.size(variant, reversi::margins(variant, scale)),
        Game::ConnectFour => scale.size(variant, connect4::MARGINS),
    }
}

fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The largest that fits. Only a preview gets one that is too narrow to play on.
pub(in crate::tui) fn scale_for(variant: Variant, room: Size, discs: DiscSize) -> Scale {
    let scales =
        (1..=discs.most_rows()).rev().map(Scale::of_height).chain([Scale { width: 2, height: 1 }]);
    scales.into_iter().find(|&scale| fits(size(variant, scale), room)).unwrap_or(Scale::ONE_CELL)
}

/// Connect Four's column numbers lie on the bottom border if the board or the next disc gains by it.
fn room_in_pane(variant: Variant, pane: Rect, discs: DiscSize) -> Rect {
    let inside = pane.inner(Margin::new(1, 1));
    let with_border = Rect { height: inside.height + 1, ..inside };
    let scale = scale_for(variant, with_border.as_size(), discs);
    let is_tight = size(variant, scale).height + u16::from(scale.height > 1) > inside.height;
    if variant.game().has_gravity() && is_tight { with_border } else { inside }
}

pub(in crate::tui) fn scale_in_pane(variant: Variant, pane: Rect, discs: DiscSize) -> Scale {
    scale_for(variant, room_in_pane(variant, pane, discs).as_size(), discs)
}

pub(in crate::tui) fn draw_in_pane(
    canvas: &mut Canvas,
    scene: &Scene<'_>,
    pane: Rect,
    title: &str,
    border: Style,
) {
    if canvas.look.is_graphical {
        let has_border = fits(LEAST_PANE_AROUND_PICTURE, pane.as_size());
        let room = if has_border { padded(canvas.pane(pane, title, border)) } else { pane };
        return draw(canvas, scene, room);
    }
    canvas.pane(pane, title, border);
    let room = room_in_pane(scene.position.variant(), pane, canvas.look.board.disc_size);
    draw(canvas, scene, room);
}

pub(in crate::tui) fn draw(canvas: &mut Canvas, scene: &Scene<'_>, room: Rect) {
    // The board's game need not be the screen's.
    let look = canvas.look.in_game(scene.position.variant().game());
    canvas.render_own(Board { scene, look, text: canvas.text }, room);
}

struct Board<'a> {
    scene: &'a Scene<'a>,
    look: Look,
    text: Text,
}

impl StatefulWidget for Board<'_> {
    type State = Regions;

    /// Draws nothing where even the smallest board has no room.
    fn render(self, room: Rect, buffer: &mut Buffer, regions: &mut Regions) {
        let Board { scene, look, text } = self;
        let variant = scene.position.variant();
        let scale = scale_for(variant, room.as_size(), look.board.disc_size);
        let needed = size(variant, scale);
        if !fits(needed, room.as_size()) {
            return;
        }
        Canvas::for_widget(buffer, regions, look, text, |canvas| match variant.game() {
            _ if look.is_graphical => picture::draw(canvas, scene, room),
            Game::Reversi => reversi::draw(canvas, scene, scale, centred(room, needed)),
            Game::ConnectFour => connect4::draw(canvas, scene, scale, room),
        });
    }
}
