//! The evaluation bar beside a large board. The first side's share rises from the bottom.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::curve::Curve;
use super::graph::bar_cell;
use super::layout::BAR_MARGIN;
use crate::game::{BySide, Side};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, padded, row, skip_rows};
use crate::tui::draw::look::Glyphs;

const WIDTH: u16 = 4;
/// The bar is full at a lead of the board's area divided by this.
const PARTS_OF_BOARD: u32 = 2;

/// In the left margin of the board's `pane`, if that is wide enough.
pub(super) fn draw(canvas: &mut Canvas, curve: &Curve, pane: Rect) {
    let Canvas { look, text, .. } = *canvas;
    // A picture of the board leaves no margin.
    if look.is_graphical {
        return;
    }
    let inside = pane.inner(Margin::new(1, 2));
    let size =
        board::size(curve.variant, board::scale_in_pane(curve.variant, pane, look.board.disc_size));
    let margin = inside.width.saturating_sub(size.width) / 2;
    let (Some(lead), BAR_MARGIN..) = (curve.points[curve.shown].lead, margin) else { return };
    let height = size.height.min(inside.height);
    let top = inside.y + (inside.height - height) / 2;
    let area = Rect::new(inside.x + margin - BAR_MARGIN, top, WIDTH, height);
    let range = curve.range().map(|_| curve.variant.area() / PARTS_OF_BOARD);
    let words = match (range, lead.abs()) {
        (Some(_), discs) => format!("+{discs:.0}"),
        (None, 1.0..) => text.short_proven_win(),
        (None, estimate) => format!("+{:.0}", estimate * 100.0),
    };
    let words = if words == "+0" { "0" } else { &words };
    // The figure stands at the end of the side that leads.
    let line = if lead < 0.0 { 0 } else { height.saturating_sub(1) };
    canvas.line(row(area, line.into()), Line::styled(words, look.strong()).centered());

    let frame = Rect { height: height.saturating_sub(2), ..skip_rows(area, 1) };
    canvas.fill(frame, Style::new().bg(look.inks.backdrop));
    let share = 1.0_f32.midpoint(curve.height(lead, range));
    let eighths = (share * f32::from(8 * frame.height)).round() as u16;
    let BySide { first, second } = look.inks.discs;
    let has_blocks = !look.is_mono() && look.glyphs != Glyphs::Ascii;
    for at in padded(frame).positions() {
        let filled = eighths.saturating_sub(8 * (frame.bottom() - 1 - at.y));
        let (glyph, style) = match filled {
            0 if has_blocks => (' ', Style::new().bg(second)),
            _ if has_blocks => {
                bar_cell(&look, Side::First, filled, Style::new().fg(first).bg(second))
            }
            4.. => look.chip(Side::First),
            _ => look.chip(Side::Second),
        };
        canvas.put(at.x, at.y, glyph, style);
    }
    let middle = Style::new().fg(look.inks.on_board).bg(look.inks.backdrop);
    canvas.put(frame.x, frame.y + frame.height / 2, '─', middle);
}
