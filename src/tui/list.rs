//! The one list that everything is picked from: its keys and clicks, its scrolling and its look.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, ListItem, ListState, Row, Table, TableState};

use super::context::Context;
use super::draw::canvas::{Canvas, skip_rows};
use super::draw::widgets::{draw_scrollbar, moved_in_list};
use super::input::{Input, Target};
use crate::settings::Key;

/// Moves `selected` in a list of `length` items. Says whether that item is chosen, by Enter or by a
/// second click. Any other key is ignored, so a dialog takes its own keys first.
pub(super) fn pick(
    selected: &mut usize,
    length: usize,
    input: &Input,
    context: &mut Context,
) -> bool {
    match *input {
        Input::Click(Target::Row(index)) if index < length => {
            return std::mem::replace(selected, index) == index;
        }
        Input::Key(key) => match context.visitor.keys().navigation(key) {
            Key::Enter => return *selected < length,
            arrow => match moved_in_list(*selected, length, arrow) {
                Some(index) => *selected = index,
                None => context.ignore(key),
            },
        },
        _ => {}
    }
    false
}

/// Like [`pick`], where one click is enough.
pub(super) fn pick_at_once(
    selected: &mut usize,
    length: usize,
    input: &Input,
    context: &mut Context,
) -> bool {
    if let Input::Click(Target::Row(index)) = *input {
        *selected = index;
    }
    pick(selected, length, input, context)
}

/// One or more lines, each with words at its left and its right.
pub(super) struct Item(Vec<[Line<'static>; 2]>);

impl Item {
    pub(super) fn new(words: impl Into<Line<'static>>) -> Item {
        Item(Vec::new()).below(words)
    }

    pub(super) fn below(mut self, words: impl Into<Line<'static>>) -> Item {
        self.0.push([words.into(), Line::default()]);
        self
    }

    /// At the right of the last line.
    pub(super) fn aside(mut self, words: impl Into<Line<'static>>) -> Item {
        if let Some([_, aside]) = self.0.last_mut() {
            *aside = words.into();
        }
        self
    }
}

/// A list as one frame shows it. Only the items in view are asked for.
pub(super) struct Picker<'a> {
    length: usize,
    selected: Option<usize>,
    highlights: bool,
    target: &'a dyn Fn(usize) -> Target,
}

impl<'a> Picker<'a> {
    pub(super) fn new(length: usize, selected: impl Into<Option<usize>>) -> Picker<'a> {
        Picker { length, selected: selected.into(), highlights: true, target: &Target::Row }
    }

    /// What a click on an item is, in place of `Target::Row`.
    pub(super) fn with_targets(self, target: &'a dyn Fn(usize) -> Target) -> Picker<'a> {
        Picker { target, ..self }
    }

    /// Off for a row with a control, which shows the selection itself.
    pub(super) fn highlighting(self, highlights: bool) -> Picker<'a> {
        Picker { highlights, ..self }
    }

    /// The items that fit in `area`, with the selected one in the middle where it can be.
    pub(super) fn in_view(&self, area: Rect, lines_of: impl Fn(usize) -> usize) -> Range<usize> {
        let room = usize::from(area.height);
        if room == 0 || self.length == 0 {
            return 0..0;
        }
        let middle = self.selected.unwrap_or(0).min(self.length - 1);
        let mut shown = middle..middle + 1;
        let mut used = lines_of(middle);
        for room_above in [((room + used).div_ceil(2)).min(room), room] {
            while shown.start > 0 && used + lines_of(shown.start - 1) <= room_above {
                shown.start -= 1;
                used += lines_of(shown.start);
            }
            while shown.end < self.length && used + lines_of(shown.end) <= room {
                used += lines_of(shown.end);
                shown.end += 1;
            }
        }
        shown
    }

    /// Returns each item in view with its place.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        item: impl Fn(usize) -> Item,
    ) -> Vec<(usize, Rect)> {
        let (places, highlighted) = self.lay_out(canvas, area, |index| item(index).0.len());
        let items = Vec::from_iter(places.iter().map(|&(index, place)| {
            let lines = item(index).0.into_iter().zip(place.rows());
            ListItem::new(Vec::from_iter(lines.map(|(line, row)| spread(canvas, row, line))))
        }));
        let list = List::new(items).highlight_style(canvas.look.selection());
        canvas.render_with(list, area, ListState::default().with_selected(highlighted));
        places
    }

    /// Like [`draw`](Self::draw), for items of one line in columns.
    pub(super) fn draw_table<const N: usize>(
        self,
        canvas: &mut Canvas,
        area: Rect,
        widths: [Constraint; N],
        cells: impl Fn(usize) -> [Line<'static>; N],
    ) -> Vec<(usize, Rect)> {
        let (places, highlighted) = self.lay_out(canvas, area, |_| 1);
        let columns: [Rect; N] = Layout::horizontal(widths).areas(area);
        let rows = Vec::from_iter(places.iter().map(|&(index, place)| {
            let cells = cells(index).into_iter().zip(columns);
            Row::new(cells.map(|(cell, column)| match column.width {
                0 => Line::default(),
                _ => canvas.fit(column.intersection(place), cell),
            }))
        }));
        let table = Table::new(rows, columns.map(|column| column.width)).column_spacing(0);
        let table = table.row_highlight_style(canvas.look.selection());
        canvas.render_with(table, area, TableState::default().with_selected(highlighted));
        places
    }

    /// Draws the scrollbar, and makes a target of each item in view. Returns those with their
    /// places, and which of them is highlighted.
    fn lay_out(
        self,
        canvas: &mut Canvas,
        area: Rect,
        lines_of: impl Fn(usize) -> usize,
    ) -> (Vec<(usize, Rect)>, Option<usize>) {
        let mut shown = self.in_view(area, &lines_of);
        draw_scrollbar(canvas, area, shown.clone(), self.length);
        let mut rest = area;
        let places = Vec::from_iter(shown.clone().map(|index| {
            let place = Rect { height: rest.height.min(lines_of(index) as u16), ..rest };
            rest = skip_rows(rest, place.height);
            canvas.target(place, (self.target)(index));
            (index, place)
        }));
        (places, shown.position(|index| self.highlights && Some(index) == self.selected))
    }
}

/// Both parts in one line. Where they are too long, the longer one is cut.
fn spread(canvas: &mut Canvas, area: Rect, [left, right]: [Line<'static>; 2]) -> Line<'static> {
    if right.width() == 0 {
        return canvas.fit(area, left);
    }
    let room = usize::from(area.width).saturating_sub(1);
    let for_left = left.width().min(room.saturating_sub(right.width()).max(room / 2));
    let left = canvas.fit(Rect { width: for_left as u16, ..area }, left);
    let right = canvas.fit(Rect { width: (room - for_left) as u16, ..area }, right);
    let gap = usize::from(area.width).saturating_sub(left.width() + right.width());
    left.into_iter().chain([Span::raw(" ".repeat(gap))]).chain(right).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_selection_stays_in_the_middle_and_no_row_is_left_empty() {
        let area = Rect::new(0, 0, 20, 6);
        let in_view = |selected| Picker::new(20, selected).in_view(area, |_| 1);
        assert_eq!([0, 3, 4, 10, 19, 25].map(in_view), [0..6, 0..6, 1..7, 7..13, 14..20, 14..20]);
        assert_eq!(Picker::new(20, 10).in_view(area, |_| 2), 9..12);
        assert_eq!(Picker::new(4, 3).in_view(area, |index| 1 + index / 3), 0..4);
        assert_eq!(Picker::new(4, 2).in_view(area, |_| 9), 2..3);
    }
}
