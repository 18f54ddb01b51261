//! Where the panes go in a window of any size. A larger window never gets a smaller board.

use ratatui::layout::{Rect, Size};

use crate::game::Variant;
use crate::settings::DiscSize;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{BORDERS, centred, split_bottom, split_columns};
use crate::tui::draw::scale::Scale;
use crate::tui::visitor::Visitor;

/// The dialogs need this much, whatever the board.
pub(in crate::tui) const LEAST_WINDOW: Size = Size::new(32, 12);
/// From this width on, every board has its panes beside it.
const USUAL_WIDTH: u16 = 80;

const NARROWEST_SIDE: u16 = 27;
const WIDEST_SIDE: u16 = 40;
/// A side this tall has the players' cards and a graph, and may be twice as wide.
pub(super) const TALL_SIDE: u16 = 32;
const WIDEST_TALL_SIDE: u16 = 96;
/// On each side of the board, which in a tall window is room for the evaluation bar.
const MARGIN: u16 = 2;
pub(super) const BAR_MARGIN: u16 = 5;
/// The status and a few moves of the history.
const LOWEST_PANES_BELOW: u16 = 15;
/// The graph, the verdict, its reason and the better move.
const REVIEW_LINES: u16 = 8;
const CAPTION_LINES: u16 = 3;
/// The status with its graph, and a few moves of the history.
const LEAST_PANES_OVER_CAPTION: u16 = 17;
/// A browser's cell is this many times as high as it is wide. On an upright phone it fits a thumb.
const CELL_SHAPE: f32 = 2.2;
const PHONE_CELL_SHAPE: f32 = 2.8;
/// Below a picture: the players, whose move it is, and a remark.
const LINES_BELOW_PICTURE: u16 = 3;

/// What lies below the board in a small window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StatusLines {
    Usual,
    Review,
    /// As many as the smallest board leaves, for a lesson or a list.
    Most,
}

#[derive(Clone, Copy)]
pub(super) enum Arrangement {
    /// Panes with borders: the board, and beside or below it the status above the history.
    /// A review has lines for its sentences below them.
    Wide { board: Rect, side: Rect, caption: Rect },
    /// The bare board above a line or more of status.
    Compact { board: Rect, status: Rect },
}

impl Arrangement {
    pub(super) fn new(variant: Variant, visitor: &Visitor, lines: StatusLines) -> Arrangement {
        let needs = Needs { variant, lines, discs: visitor.settings().board.disc_size };
        let body = visitor.body();
        let is_picture = visitor.capabilities.graphical;
        if is_picture { needs.around_picture(body) } else { needs.arrange(body) }
    }
}

pub(super) fn least_board(variant: Variant) -> Size {
    board::size(variant, Scale::SMALLEST_PLAYABLE)
}

pub(in crate::tui) fn least_window(variant: Variant, visitor: &Visitor) -> Size {
    let board = least_board(variant);
    let bars = 2 + u16::from(visitor.has_menus());
    Size::new(board.width.max(LEAST_WINDOW.width), (board.height + bars).max(LEAST_WINDOW.height))
}

/// The room that is left without so many columns and rows.
fn less(area: Rect, columns: u16, rows: u16) -> Rect {
    area.resize(Size::new(area.width.saturating_sub(columns), area.height.saturating_sub(rows)))
}

#[derive(Clone, Copy)]
struct Needs {
    variant: Variant,
    lines: StatusLines,
    discs: DiscSize,
}

impl Needs {
    /// Each of the three scales grows with the window, and so does the one that they give together.
    fn arrange(self, body: Rect) -> Arrangement {
        let least = least_board(self.variant);
        let has_room_for_panes = body.width >= least.width + BORDERS + NARROWEST_SIDE
            && body.height >= least.height.max(LEAST_WINDOW.height) + BORDERS;
        let at_usual_width = self.rows_beside_panes(Rect { width: USUAL_WIDTH, ..body });
        let alone = self.rows_alone(body).min(at_usual_width);
        match self.rows_beside_panes(body) {
            rows if has_room_for_panes && rows >= alone => self.wide(body, Scale::of_height(rows)),
            _ => self.narrow(body, Scale::of_height(alone)),
        }
    }

    /// A picture has any size, so it gets the whole width of an upright window, or else its height.
    fn around_picture(self, body: Rect) -> Arrangement {
        let rows = self.variant.rows() + u8::from(self.variant.game().has_gravity());
        let is_phone = body.width <= 2 * NARROWEST_SIDE;
        let shape = if is_phone { PHONE_CELL_SHAPE } else { CELL_SHAPE };
        let columns_a_row = shape * f32::from(self.variant.columns()) / f32::from(rows);
        let full_height = (f32::from(body.width) / columns_a_row).ceil() as u16;
        if !is_phone && full_height + LINES_BELOW_PICTURE > body.height {
            let has_caption = body.height >= LEAST_PANES_OVER_CAPTION + CAPTION_LINES;
            let (body, caption) =
                split_bottom(body, if has_caption { self.caption_lines() } else { 0 });
            let width = (f32::from(body.height) * columns_a_row) as u16;
            let (board, side) = split_columns(body, width.min(body.width - NARROWEST_SIDE));
            return Arrangement::Wide { board, side, caption };
        }
        let least_lines = match self.lines {
            StatusLines::Usual => LINES_BELOW_PICTURE,
            StatusLines::Review => REVIEW_LINES,
            StatusLines::Most => body.height * 2 / 5,
        };
        let spare = body.height.saturating_sub(full_height);
        let (board, below) = split_bottom(body, spare.max(least_lines));
        if spare < LOWEST_PANES_BELOW + self.caption_lines() {
            return Arrangement::Compact { board, status: below };
        }
        let (side, caption) = split_bottom(below, self.caption_lines());
        Arrangement::Wide { board, side, caption }
    }

    fn caption_lines(self) -> u16 {
        if self.lines == StatusLines::Review { CAPTION_LINES } else { 0 }
    }

    /// Of a square.
    fn rows_beside_panes(self, body: Rect) -> u16 {
        // The caption gives up a line before the board shrinks.
        let pane = less(body, NARROWEST_SIDE, self.caption_lines().saturating_sub(1));
        board::scale_in_pane(self.variant, pane, self.discs).height
    }

    fn rows_alone(self, body: Rect) -> u16 {
        let least_lines = match self.lines {
            StatusLines::Usual => 1,
            StatusLines::Review => REVIEW_LINES,
            StatusLines::Most => body.height,
        };
        let room = less(body, 0, least_lines);
        board::scale_for(self.variant, room.as_size(), self.discs).height
    }

    /// The side panes get what the board leaves.
    fn wide(self, body: Rect, scale: Scale) -> Arrangement {
        let needed = board::size(self.variant, scale);
        let least_panes =
            (least_board(self.variant).height + BORDERS).max(LEAST_PANES_OVER_CAPTION);
        let has_caption = body.height >= least_panes + CAPTION_LINES || scale.height > 1;
        let above = less(body, 0, self.caption_lines());
        let is_tight = above != body
            && board::scale_in_pane(self.variant, above, self.discs).height < scale.height;
        let lines = self.caption_lines().saturating_sub(is_tight.into());
        let (body, caption) = split_bottom(body, if has_caption { lines } else { 0 });
        let (margin, widest_side) = match body.height {
            TALL_SIDE.. => (BAR_MARGIN, WIDEST_TALL_SIDE),
            // The rows of the caption must not buy a board that a taller window would lose.
            _ if caption.height < lines => (MARGIN, body.width),
            _ => (MARGIN, WIDEST_SIDE),
        };
        let spare = body.width.saturating_sub(needed.width + BORDERS + 2 * margin);
        let (board, side) =
            split_columns(body, body.width - spare.clamp(NARROWEST_SIDE, widest_side));
        Arrangement::Wide { board, side, caption }
    }

    /// An upright window has the panes below the board.
    fn narrow(self, body: Rect, scale: Scale) -> Arrangement {
        let needed = board::size(self.variant, scale);
        let spare = body.height.saturating_sub(needed.height);
        let has_room_for_panes = body.width >= needed.width + BORDERS
            && spare >= BORDERS + LOWEST_PANES_BELOW + self.caption_lines();
        if has_room_for_panes {
            let (board, side) = split_bottom(body, spare - BORDERS);
            let (side, caption) = split_bottom(side, self.caption_lines());
            return Arrangement::Wide { board, side, caption };
        }
        let (above, status) = split_bottom(body, spare.max(1));
        Arrangement::Compact { board: centred(above, needed), status }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    fn drawn_scale(needs: Needs, width: u16, height: u16) -> Scale {
        let Needs { variant, discs, .. } = needs;
        match needs.arrange(Rect::new(0, 1, width, height)) {
            Arrangement::Wide { board, .. } => board::scale_in_pane(variant, board, discs),
            Arrangement::Compact { board, .. } => board::scale_for(variant, board.as_size(), discs),
        }
    }

    #[test]
    fn a_larger_window_never_gets_a_smaller_board() {
        let extremes = |&game: &Game| {
            [Variant::all(game).next(), Some(Variant::standard(game)), Variant::all(game).last()]
        };
        sweep(Game::ALL.iter().flat_map(extremes).flatten());
    }

    #[test]
    #[ignore = "takes a minute"]
    fn full_sweep_of_every_board() {
        sweep(Game::ALL.iter().copied().flat_map(Variant::all));
    }

    fn sweep(variants: impl Iterator<Item = Variant>) {
        for variant in variants {
            for lines in [StatusLines::Usual, StatusLines::Review, StatusLines::Most] {
                let needs = Needs { variant, lines, discs: DiscSize::Auto };
                let least = least_board(variant);
                let mut lower = vec![0; 210];
                for height in least.height + 1..60 {
                    let mut narrower = 3;
                    for width in least.width..210 {
                        let square = drawn_scale(needs, width, height).width;
                        let before = narrower.max(lower[usize::from(width)]);
                        assert!(square >= before, "{variant:?} {lines:?} at {width}x{height}");
                        narrower = square;
                        lower[usize::from(width)] = square;
                    }
                }
            }
        }
    }

    #[test]
    fn the_chosen_disc_size_holds_in_any_window_that_has_room() {
        let variant = Variant::standard(Game::Reversi);
        let needs = Needs { variant, lines: StatusLines::Usual, discs: DiscSize::Medium };
        let rows = [(80, 22), (120, 38), (200, 53)].map(|(x, y)| drawn_scale(needs, x, y).height);
        assert_eq!(rows, [2, 3, 3]);
    }
}
