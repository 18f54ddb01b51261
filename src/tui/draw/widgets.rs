//! The small parts that forms and dialogs share.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Scrollbar, ScrollbarState};

use super::canvas::{
    Canvas, centred, padded, row, skip_columns, split_bottom, split_columns, width_of, wrap,
};
use crate::settings::Key;
use crate::tui::input::Target;

/// How many rows PageUp and PageDown move.
pub(in crate::tui) const PAGE: usize = 10;
const SMALL_WINDOW_WIDTH: u16 = 64;

/// Steps round a ring of `length` places.
pub(in crate::tui) fn cycled(index: usize, step: isize, length: usize) -> usize {
    (index as isize + step).rem_euclid(length.max(1) as isize) as usize
}

/// Buttons that each stand for a key.
pub(in crate::tui) fn draw_key_buttons(canvas: &mut Canvas, area: Rect, buttons: &[(String, Key)]) {
    let buttons = buttons.iter().map(|(label, key)| (label.clone(), Target::Key(*key)));
    draw_buttons(canvas, area, &Vec::from_iter(buttons), None);
}

/// Buttons in a row, which scrolls if it must to show the selected one.
pub(in crate::tui) fn draw_buttons(
    canvas: &mut Canvas,
    area: Rect,
    buttons: &[(String, Target)],
    selected: Option<Target>,
) {
    let selected = buttons.iter().position(|&(_, target)| Some(target) == selected);
    let framed =
        |gap| Vec::from_iter(buttons.iter().map(|(label, _)| format!("[{gap}{label}{gap}]")));
    let fits = |labels: &[String]| width_of(&labels.join(" ")) <= area.width;
    let labels = framed(if fits(&framed(" ")) { " " } else { "" });
    let gap = u16::from(fits(&labels) || width_of(&labels.concat()) > area.width);
    let last_needed = if gap > 0 { selected.unwrap_or(0) } else { 0 };
    let first =
        (0..last_needed).find(|&first| fits(&labels[first..=last_needed])).unwrap_or(last_needed);
    let mut rest = area;
    for (index, label) in labels.iter().enumerate().skip(first) {
        let style = if selected == Some(index) { canvas.look.selection() } else { Style::new() };
        canvas.target(split_columns(row(rest, 0), width_of(label)).0, buttons[index].1);
        rest = skip_columns(canvas.write(rest, label, style), gap);
    }
}

/// Beside `area`, which has the `shown` of `length` items. An arrow points to where there are more.
pub(in crate::tui) fn draw_scrollbar(
    canvas: &mut Canvas,
    area: Rect,
    shown: Range<usize>,
    length: usize,
) {
    if shown.is_empty() || shown.len() >= length {
        return;
    }
    let bar = Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None);
    let bar = bar.thumb_symbol("┃");
    let state = ScrollbarState::new(length - shown.len() + 1).viewport_content_length(shown.len());
    // On the border, if that is a column further.
    let x = area.right() + u16::from(canvas.is_border(area.right() + 1, area.y));
    canvas.render_with(bar, Rect { x, width: 1, ..area }, state.position(shown.start));
    if shown.start > 0 {
        canvas.put(area.right(), area.y, '↑', canvas.look.accent());
    }
    if shown.end < length {
        canvas.put(area.right(), area.bottom() - 1, '↓', canvas.look.accent());
    }
}

/// Lines to read, from the `first` or as near to it as fills `area`.
pub(in crate::tui) fn draw_scrolled(
    canvas: &mut Canvas,
    area: Rect,
    lines: Vec<Line>,
    first: usize,
) {
    let first = first.min(lines.len().saturating_sub(area.height.into()));
    draw_scrollbar(canvas, area, first..first + usize::from(area.height), lines.len());
    let lines = lines.into_iter().skip(first).take(area.height.into());
    let lines = Vec::from_iter(lines.map(|line| canvas.fit(area, line)));
    canvas.render(Paragraph::new(lines), area);
}

/// A value between two arrows.
pub(in crate::tui) fn draw_stepper(
    canvas: &mut Canvas,
    area: Rect,
    index: usize,
    value: &str,
    is_selected: bool,
) {
    let look = canvas.look;
    let style = if is_selected { look.selection() } else { Style::new() };
    let arrows = if is_selected { style } else { look.faint() };
    canvas.fill(area, style);
    canvas.line(padded(area), Line::styled(value, style).centered());
    let back = split_columns(area, 2).0;
    let on = skip_columns(area, area.width.saturating_sub(2));
    canvas.write(back, "‹", arrows);
    canvas.write(skip_columns(on, 1), "›", arrows);
    canvas.target(back, Target::Arrow(index, -1));
    canvas.target(on, Target::Arrow(index, 1));
}

/// Where `key` moves the selection in a list of `length` rows, if it moves it at all.
pub(in crate::tui) fn moved_in_list(selected: usize, length: usize, key: Key) -> Option<usize> {
    let wanted = match key {
        Key::Up => selected.saturating_sub(1),
        Key::Down => selected + 1,
        Key::PageUp => selected.saturating_sub(PAGE),
        Key::PageDown => selected + PAGE,
        Key::Home => 0,
        Key::End => length,
        _ => return None,
    };
    Some(wanted.min(length.saturating_sub(1)))
}

/// Opens a box in the middle of `body`, as near to `size` as fits, and returns its inside.
pub(in crate::tui) fn window(canvas: &mut Canvas, body: Rect, size: Size, title: &str) -> Rect {
    padded(canvas.pane(centred(body, size), title, canvas.look.accent()))
}

pub(in crate::tui) fn lines_in(body: Rect, words: &str) -> usize {
    wrap(words, SMALL_WINDOW_WIDTH.min(body.width).saturating_sub(4)).len()
}

/// Returns the room for `lines` of content, and the row for buttons.
pub(in crate::tui) fn small_window(
    canvas: &mut Canvas,
    body: Rect,
    title: &str,
    lines: usize,
) -> (Rect, Rect) {
    let height = u16::try_from(lines + 4).unwrap_or(u16::MAX);
    split_bottom(window(canvas, body, Size::new(SMALL_WINDOW_WIDTH, height), title), 1)
}

/// A small window with `words`. Returns the row for buttons.
pub(in crate::tui) fn message(
    canvas: &mut Canvas,
    body: Rect,
    title: &str,
    words: &str,
    style: Style,
) -> Rect {
    let (top, buttons) = small_window(canvas, body, title, lines_in(body, words));
    canvas.paragraph(top, words, style);
    buttons
}
