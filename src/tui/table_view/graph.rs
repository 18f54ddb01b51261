//! A game's graph. The first side's lead rises from the zero line, and the second's hangs from it.

use std::cmp::Reverse;

use itertools::Itertools;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::StatefulWidget;

use super::curve::Curve;
use crate::game::Side;
use crate::play::Session;
use crate::text::Text;
use crate::tui::draw::canvas::{Canvas, Regions, row, skip_columns, split_columns, width_of};
use crate::tui::draw::look::{Glyphs, Look};
use crate::tui::input::Target;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A graph of one row for each side has no room for marks.
pub(super) const SHORT: u16 = 2;

pub(super) fn draw_progress(canvas: &mut Canvas, game: &Session, area: Rect) {
    let (done, all) = game.review_progress();
    canvas.line(row(area, 1), Line::from(canvas.text.review_progress(game)));
    let (done, left) = (done as u32, (all.max(1) - done) as u32);
    let look = canvas.look;
    canvas.shares(row(area, 2), &[(done, ('━', look.accent())), (left, ('·', look.faint()))]);
}

pub(super) fn draw(canvas: &mut Canvas, curve: &Curve, area: Rect) {
    canvas.render_own(Graph { curve, look: canvas.look, text: canvas.text }, area);
}

struct Graph<'a> {
    curve: &'a Curve,
    look: Look,
    text: Text,
}

impl StatefulWidget for Graph<'_> {
    type State = Regions;

    fn render(self, area: Rect, buffer: &mut Buffer, regions: &mut Regions) {
        let Graph { curve, look, text } = self;
        Canvas::for_widget(buffer, regions, look, text, |canvas| draw_curve(canvas, curve, area));
    }
}

fn draw_curve(canvas: &mut Canvas, curve: &Curve, area: Rect) {
    let half = area.height / 2;
    if half == 0 {
        return;
    }
    let range = curve.range();
    let plot = draw_scale(canvas, range, Rect { height: 2 * half, ..area });
    let width = usize::from(plot.width);
    let column_of = |index: usize| (2 * index + 1) * width / (2 * curve.places);
    let cursor = column_of(curve.shown);
    for (column, x) in (plot.left()..plot.right()).enumerate() {
        let nearest = (2 * column + 1) * curve.places / (2 * width);
        let index = if column == cursor { curve.shown } else { nearest };
        let point = curve.points.get(index);
        let height = point.and_then(|point| point.lead).map_or(0.0, |it| curve.height(it, range));
        let strip = Rect { x, width: 1, ..plot };
        draw_column(canvas, strip, height, column == cursor);
        if let Some(point) = point {
            canvas.target(strip, Target::Node(point.node));
        }
    }
    if area.height > SHORT {
        draw_marks(canvas, curve, plot, column_of);
    }
}

/// Marks that touched would read as a graver one, so the longer ones get their places first.
fn draw_marks(canvas: &mut Canvas, curve: &Curve, plot: Rect, column_of: impl Fn(usize) -> usize) {
    let look = canvas.look;
    let ground = if look.is_rich() { Color::Indexed(233) } else { look.inks.backdrop };
    let points = curve.points.iter().enumerate();
    let marked = points.filter_map(|(at, it)| Some((at, it, it.mark.as_ref()?)));
    let mut taken: Vec<Rect> = Vec::new();
    for (index, point, (mark, style)) in marked.sorted_by_key(|(.., it)| Reverse(it.0.len())) {
        // The half of the side that is behind is free.
        let line = row(plot, if point.lead > Some(0.0) { usize::from(plot.height - 1) } else { 0 });
        let left = (column_of(index) as u16).max(1).min(plot.width.saturating_sub(width_of(mark)));
        let place = Rect { width: width_of(mark).min(line.width), ..skip_columns(line, left) };
        if !taken.iter().any(|other| other.intersects(place)) {
            canvas.write(place, mark, style.bg(ground));
            canvas.target(place, Target::Node(point.node));
            taken.push(place.outer(Margin::new(1, 0)));
        }
    }
}

/// What the top, the middle and the bottom stand for. Returns the rest of `area`.
fn draw_scale(canvas: &mut Canvas, range: Option<u32>, area: Rect) -> Rect {
    let look = canvas.look;
    let edge = range.map_or_else(|| canvas.text.short_proven_win(), |discs| format!("+{discs}"));
    let (scale, plot) = split_columns(area, 1 + width_of(&edge));
    let zero = row(scale, usize::from(area.height / 2 - 1));
    canvas.line(zero, Line::from(Span::styled("0", look.faint().underlined())).right_aligned());
    for (side, line) in Side::BOTH.into_iter().zip([0, area.height - 1]) {
        let (glyph, style) = look.chip(side);
        let rest = canvas.write(row(scale, line.into()), &glyph.to_string(), style);
        canvas.write(rest, &edge, look.faint().not_underlined());
    }
    plot
}

/// `height` is from -1 to 1.
fn draw_column(canvas: &mut Canvas, strip: Rect, height: f32, is_cursor: bool) {
    let look = canvas.look;
    let half = strip.height / 2;
    let leader = if height >= 0.0 { Side::First } else { Side::Second };
    let eighths = (height.abs() * f32::from(8 * half)).ceil() as u16;
    let ground = Style::new().bg(if is_cursor { look.inks.cursor } else { look.inks.backdrop });
    for y in 0..strip.height {
        let (side, from_zero) =
            if y < half { (Side::First, half - 1 - y) } else { (Side::Second, y - half) };
        let filled = if side == leader { eighths.saturating_sub(8 * from_zero).min(8) } else { 0 };
        let is_on_zero_line = y + 1 == half;
        let (glyph, style) = match filled {
            0 if is_cursor => ('│', ground.fg(look.inks.on_board)),
            0 if is_on_zero_line => ('_', ground.fg(look.inks.on_board)),
            0 => (' ', ground),
            _ => bar_cell(&look, side, filled, ground.fg(look.inks.discs[side])),
        };
        canvas.put(strip.x, strip.y + y, glyph, style);
    }
}

/// A cell that is filled by so many `eighths`: the first side's from below, the second's from above.
pub(super) fn bar_cell(look: &Look, side: Side, eighths: u16, style: Style) -> (char, Style) {
    match (eighths, look.glyphs, side) {
        (_, Glyphs::Ascii, _) => (look.glyph(side), style),
        (5.., Glyphs::Console, _) | (8.., ..) => ('█', style),
        (_, Glyphs::Console, Side::First) => ('▄', style),
        (_, Glyphs::Console, Side::Second) => ('▀', style),
        (_, Glyphs::All, Side::First) => (EIGHTHS[usize::from(eighths)], style),
        (_, Glyphs::All, Side::Second) => (EIGHTHS[usize::from(8 - eighths)], style.reversed()),
    }
}
