//! Drawing a form's rows and buttons.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::state::Form;
use crate::tui::draw::canvas::{
    Canvas, row, skip_columns, skip_rows, split_bottom, split_columns, width_of, wrap,
};
use crate::tui::draw::widgets::{draw_some_buttons, draw_stepper, lines_in, small_window};
use crate::tui::list::{Item, Picker};
use crate::tui::visitor::{Notice, Visitor};

const INDENT: u16 = 1;
const LABEL_WIDTH: u16 = 10;
const VALUE_WIDTH: u16 = 20;
const ARROWS_WIDTH: u16 = 4;
/// A taller form has a third line for advice.
const TALLEST_SHORT_FORM: u16 = 14;

impl<D> Form<D> {
    /// Scrolled to show the selected one.
    pub(in crate::tui) fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let Canvas { look, text, .. } = *canvas;
        let rows = self.rows();
        let has_headings = self.has_headings();
        let widest = rows.iter().map(|row| width_of(&(row.label)(text)) + 1).max().unwrap_or(0);
        let picker = Picker::new(rows.len(), self.selected).highlighting(false);
        for (index, line) in picker.draw(canvas, area, |_| Item::new("")) {
            let listed = &rows[index];
            let label = (listed.label)(text);
            let Some(value) = listed.value.as_ref().map(|words| words(text)) else {
                canvas.write(line, &label, look.accent());
                continue;
            };
            let is_selected = index == self.selected;
            let width = if has_headings {
                wide_label(line, &label, &value)
            } else {
                widest.max(LABEL_WIDTH)
            };
            let (label_area, rest) = split_columns(line, width);
            let style = if is_selected { look.strong() } else { Style::new() };
            canvas.write(skip_columns(label_area, INDENT * u16::from(has_headings)), &label, style);
            let is_wide = listed.free_text.is_some() && !has_headings;
            let value_area = if is_wide { rest } else { split_columns(rest, VALUE_WIDTH).0 };
            match &self.typing {
                Some(typing) if is_selected => canvas.text_field(value_area, typing),
                _ if listed.free_text.is_some() => {
                    canvas.fill(value_area, look.faint().underlined());
                    canvas.write(value_area, &value, Style::reset().underlined());
                }
                _ => draw_stepper(canvas, value_area, index, &value, is_selected),
            }
        }
    }

    /// The whole form, in a window with room for the longest advice of any row.
    pub(in crate::tui) fn draw_window(
        &self,
        canvas: &mut Canvas,
        visitor: &Visitor,
        title: &str,
        tip: &str,
    ) {
        let body = visitor.body();
        let rows = self.rows();
        let (words, style) = self.advice(canvas, visitor.notice.as_ref().map(Notice::words), tip);
        let tips = rows.iter().filter_map(|row| Some(row.tip.as_ref()?(canvas.text)));
        let all = tips.chain([tip.to_owned(), words.clone()]);
        let lines = all.map(|words| lines_in(body, &words)).max().unwrap_or(0);
        let (top, buttons) = small_window(canvas, body, title, rows.len() + 1 + lines);
        let height = top.height.min(rows.len() as u16);
        let has_gap = usize::from(top.height - height) > lines;
        self.draw_rows(canvas, Rect { height, ..top });
        canvas.paragraph(skip_rows(top, height + u16::from(has_gap)), &words, style);
        self.draw_buttons(canvas, buttons);
    }

    /// The advice and the buttons at the foot of `area`. Returns the room that is left for the rows.
    pub(in crate::tui) fn draw_foot(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        warning: Option<String>,
        tip: &str,
    ) -> Rect {
        let (above, buttons) = split_bottom(area, 1);
        let (rows, advice) = split_bottom(above, 2 + u16::from(area.height > TALLEST_SHORT_FORM));
        self.draw_buttons(canvas, buttons);
        let (words, style) = self.advice(canvas, warning, tip);
        let is_long = wrap(&words, advice.width).len() > 2;
        canvas.paragraph(if is_long { advice } else { split_bottom(advice, 2).1 }, &words, style);
        rows
    }

    /// The first there is of: the row's error, `warning`, the row's tip, and `tip`.
    fn advice(&self, canvas: &Canvas, warning: Option<String>, tip: &str) -> (String, Style) {
        match self.error(canvas.text).or(warning) {
            Some(words) => (words, canvas.look.warning()),
            None => (self.tip(canvas.text).unwrap_or(tip.to_owned()), canvas.look.faint()),
        }
    }

    /// In pairs, one below the other, if `area` has the rows for that.
    pub(in crate::tui) fn draw_buttons(&self, canvas: &mut Canvas, area: Rect) {
        let labels: Vec<_> = self.buttons.iter().map(|button| button.label(canvas.text)).collect();
        let selected = (self.selected >= self.rows().len()).then_some(self.button);
        let in_a_row = if area.height > 1 { 2 } else { labels.len() };
        for (index, part) in labels.chunks(in_a_row).enumerate() {
            draw_some_buttons(canvas, row(area, index), part, index * in_a_row, selected);
        }
    }
}

/// Values stand at the right. In a narrow window, a long label takes the room that its value leaves.
fn wide_label(line: Rect, label: &str, value: &str) -> u16 {
    let usual = line.width.saturating_sub(VALUE_WIDTH + 1).max(line.width / 2);
    let spare = line.width.saturating_sub(width_of(value) + ARROWS_WIDTH);
    usual.max((INDENT + width_of(label) + 1).min(spare))
}
