//! A form on the screen: as a dialog with OK and Cancel, or in parts for its owner to place.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::row::{Row, Sheet};
use super::state::{Button, Form, has_headings};
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::{
    Canvas, row, skip_columns, skip_rows, split_bottom, split_columns, width_of, wrap,
};
use crate::tui::draw::widgets::{draw_buttons, draw_stepper, lines_in, small_window};
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::tips::Tips;
use crate::tui::visitor::{Notice, Visitor};

const INDENT: u16 = 1;
const LABEL_WIDTH: u16 = 10;
const VALUE_WIDTH: u16 = 20;
const ARROWS_WIDTH: u16 = 4;
/// A taller form has a third line for advice.
const TALLEST_SHORT_FORM: u16 = 14;

/// What a dialog edits that is a form and no more.
pub(in crate::tui) trait Draft: Clone + Send + 'static {
    const MANNER: Manner = Manner::Plain;

    /// Gives `sheet` its title, its tip and its rows.
    fn lay_out(&mut self, sheet: &mut Sheet);

    /// What OK does. The dialog closes, unless this gives a row and what is wrong with it.
    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)>;

    fn dialog(self, visitor: &Visitor) -> Message {
        Message::open(Form::new(self, Self::lay_out, &[Button::Ok, Button::Cancel], visitor))
    }

    fn open(self, context: &mut Context) {
        context.send(self.dialog(&context.visitor));
    }
}

impl<D: Draft> Dialog for Form<D> {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if !self.is_submitted_by(input, context) {
            return;
        }
        let before = context.messages.len();
        match self.draft.submit(context) {
            // Ahead of its messages, which may open another dialog.
            Ok(()) => context.messages.insert(before, Message::Close),
            Err((row, reason)) => {
                self.select(row, 1, context.text());
                context.warn(reason);
            }
        }
    }

    /// In a window with room for the longest advice of any row.
    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let body = visitor.body();
        let Sheet { title, tip, rows, .. } = self.sheet(canvas.text);
        let (words, style) = self.advice(canvas, visitor.notice.as_ref().map(Notice::words), &tip);
        let all = rows.iter().filter_map(|row| row.tip.as_ref()).chain([&tip, &words]);
        let lines = all.map(|words| lines_in(body, words)).max().unwrap_or(0);
        let (top, buttons) = small_window(canvas, body, &title, rows.len() + 1 + lines);
        let height = top.height.min(rows.len() as u16);
        let has_gap = usize::from(top.height - height) > lines;
        self.draw_rows(canvas, Rect { height, ..top });
        canvas.paragraph(skip_rows(top, height + u16::from(has_gap)), &words, style);
        self.draw_buttons(canvas, buttons);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        Form::tips(self, tips);
    }

    fn manner(&self) -> Manner {
        D::MANNER
    }
}

impl<D: Clone> Form<D> {
    /// Scrolled to show the selected one.
    pub(in crate::tui) fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let Canvas { look, text, .. } = *canvas;
        let rows = self.sheet(text).rows;
        let has_headings = has_headings(&rows);
        let widest = rows.iter().map(|row| width_of(&row.label) + 1).fold(LABEL_WIDTH, u16::max);
        let picker = Picker::new(rows.len(), self.selected).highlighting(false);
        for (index, line) in picker.draw(canvas, area, |_| Item::new("")) {
            let Row { label, value, free_text, .. } = &rows[index];
            let Some(value) = value else {
                canvas.write(line, label, look.accent());
                continue;
            };
            let is_selected = index == self.selected;
            let width = if has_headings { wide_label(line, label, value) } else { widest };
            let (label_area, rest) = split_columns(line, width);
            let style = if is_selected { look.strong() } else { Style::new() };
            canvas.write(skip_columns(label_area, INDENT * u16::from(has_headings)), label, style);
            let is_wide = free_text.is_some() && !has_headings;
            let value_area = if is_wide { rest } else { split_columns(rest, VALUE_WIDTH).0 };
            match &self.typing {
                Some(typing) if is_selected => canvas.text_field(value_area, typing),
                _ if free_text.is_some() => {
                    canvas.fill(value_area, look.faint().underlined());
                    canvas.write(value_area, value, Style::reset().underlined());
                }
                _ => draw_stepper(canvas, value_area, index, value, is_selected),
            }
        }
    }

    /// The advice and the buttons at the foot of `area`. Returns the room that is left for the rows.
    pub(in crate::tui) fn draw_foot(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        warning: Option<String>,
    ) -> Rect {
        let (above, buttons) = split_bottom(area, 1);
        let (rows, advice) = split_bottom(above, 2 + u16::from(area.height > TALLEST_SHORT_FORM));
        self.draw_buttons(canvas, buttons);
        let (words, style) = self.advice(canvas, warning, "");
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
        let text = canvas.text;
        let labels = self.buttons.iter().map(|button| match button {
            Button::Start => text.start_button(),
            Button::Ok => text.ok_button(),
            Button::Cancel => text.cancel_button(),
            Button::Run(_, label) => label(text),
        });
        let buttons = Vec::from_iter(labels.zip((0..).map(Target::Button)));
        let selected = self.selected_row(text).is_none().then_some(Target::Button(self.button));
        let in_a_row = if area.height > 1 { 2 } else { buttons.len() };
        for (index, part) in buttons.chunks(in_a_row).enumerate() {
            draw_buttons(canvas, row(area, index), part, selected);
        }
    }
}

/// Values stand at the right. In a narrow window, a long label takes the room that its value leaves.
fn wide_label(line: Rect, label: &str, value: &str) -> u16 {
    let usual = line.width.saturating_sub(VALUE_WIDTH + 1).max(line.width / 2);
    let spare = line.width.saturating_sub(width_of(value) + ARROWS_WIDTH);
    usual.max((INDENT + width_of(label) + 1).min(spare))
}
