//! Text to read, which scrolls if it is longer than the window.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::remark;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::{Canvas, wrap};
use crate::tui::draw::widgets::{draw_scrolled, moved_in_list, window};
use crate::tui::input::Input;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTH: u16 = 60;
const BORDERS: u16 = 2;

/// For so many columns.
type Lines = Box<dyn Fn(&Visitor, u16) -> Vec<Line<'static>>>;

pub(super) struct Reader {
    pub(super) title: fn(Text) -> String,
    pub(super) lines: Lines,
    pub(super) first_line: usize,
}

/// Shows the whole of each text that the frame has had to cut.
pub(in crate::tui) fn show_whole(mut texts: Vec<String>, context: &mut Context) {
    if texts.is_empty() {
        return context.inform(context.text().nothing_is_cut());
    }
    texts.dedup();
    let words = texts.join("\n\n");
    context.open(Reader {
        title: |text| text.action_name(Action::ReadAll),
        lines: Box::new(move |_, width| wrap(&words, width).into_iter().map(Line::from).collect()),
        first_line: 0,
    });
}

impl Reader {
    fn lines(&self, visitor: &Visitor) -> Vec<Line<'static>> {
        (self.lines)(visitor, WIDTH.min(visitor.body().width).saturating_sub(2 * BORDERS))
    }

    fn hidden_lines(&self, visitor: &Visitor) -> usize {
        let room = visitor.body().height.saturating_sub(BORDERS);
        self.lines(visitor).len().saturating_sub(room.into())
    }
}

impl Dialog for Reader {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let visitor = &context.visitor;
        if let Input::Key(key) = input
            && let places = self.hidden_lines(visitor) + 1
            && let Some(line) =
                moved_in_list(self.first_line, places, visitor.keys().navigation(key))
        {
            self.first_line = line;
        } else {
            remark::dismiss(input, context);
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.hidden_lines(tips.visitor) > 0 {
            tips.keys(1, UP_DOWN, Text::short_scroll);
        }
        tips.esc(Text::short_close);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let lines = self.lines(visitor);
        let height = u16::try_from(lines.len()).unwrap_or(u16::MAX).saturating_add(BORDERS);
        let title = (self.title)(canvas.text);
        let inside = window(canvas, visitor.body(), Size::new(WIDTH, height), &title);
        draw_scrolled(canvas, inside, lines, self.first_line);
    }
}
