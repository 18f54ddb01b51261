//! An event for a projector: the standings and the top boards. Nobody presses a key there.

use std::time::Duration;

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::panes;
use crate::front::lobby::{Attendance, EventView, Stage};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{BORDERS, Canvas, padded, split_columns};
use crate::tui::draw::scale::Scale;
use crate::tui::list::Picker;
use crate::tui::visitor::Visitor;

/// Standings that are too long show a page at a time.
pub(super) const PAGE_TIME: Duration = Duration::from_secs(8);
const STANDINGS_WIDTHS: std::ops::RangeInclusive<u16> = 34..=64;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, attendance: &Attendance, visitor: &Visitor) {
    let Canvas { look, text, .. } = *canvas;
    let event = &attendance.event;
    let width = match event.card.stage {
        Stage::Finished => area.width,
        _ => (area.width / 3).clamp(*STANDINGS_WIDTHS.start(), *STANDINGS_WIDTHS.end()),
    };
    let (left, right) = split_columns(area, width);

    let inside = padded(canvas.pane(left, &text.event_standings(), look.border(false)));
    let (players, rows) =
        (event.standings.len(), usize::from(inside.height.saturating_sub(1).max(1)));
    let turns = (visitor.time_here().as_secs() / PAGE_TIME.as_secs()) as usize;
    let middle = turns % players.div_ceil(rows).max(1) * rows + rows / 2;
    let page = Picker::new(players, middle).highlighting(false);
    panes::draw_standings(canvas, inside, attendance, page);

    if right.is_empty() {
        return;
    }
    if !event.live.is_empty() {
        draw_boards(canvas, right, event);
    } else if event.card.stage != Stage::Open || !panes::draw_link(canvas, right, event) {
        let inside = padded(canvas.pane(right, &text.lobby_games(), look.border(false)));
        panes::draw_games(canvas, inside, event, Picker::new(event.boards.len(), None));
    }
}

/// As many as fit, in the grid that leaves each the most room.
fn draw_boards(canvas: &mut Canvas, area: Rect, event: &EventView) {
    let least = board::size(event.card.terms.variant, Scale::SMALLEST_PLAYABLE);
    let most_columns = (area.width / (least.width + BORDERS)).max(1);
    let most_rows = (area.height / (least.height + BORDERS)).max(1);
    let count = (event.live.len() as u16).min(most_columns * most_rows);
    let roominess = |columns: &u16| {
        (area.width / columns * least.height)
            .min(area.height / count.div_ceil(*columns) * least.width)
    };
    let columns = (count.div_ceil(most_rows)..=most_columns).max_by_key(roominess).unwrap_or(1);
    let rows = Layout::vertical(vec![Fill(1); count.div_ceil(columns).into()]).split(area);
    let across = Layout::horizontal(vec![Fill(1); columns.into()]);
    for (place, game) in rows.iter().flat_map(|row| row.layout_vec(&across)).zip(&event.live) {
        panes::draw_live(canvas, place, game);
    }
}
