//! Text to read, which scrolls if it is longer than the window.

use ratatui::layout::Size;
use ratatui::text::Line;

use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::{BORDERS, Canvas, wrap};
use crate::tui::draw::widgets::{draw_scrolled, moved_in_list, window};
use crate::tui::input::Input;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTH: u16 = 60;

struct Reader {
    title: String,
    lines: Vec<Line<'static>>,
    first_line: usize,
}

/// A line that is too wide is wrapped.
pub(super) fn open(context: &mut Context, title: String, lines: Vec<Line<'static>>) {
    context.open(Reader { title, lines, first_line: 0 });
}

pub(in crate::tui) fn show(context: &mut Context, title: String, words: String) {
    open(context, title, words.lines().map(|line| line.to_owned().into()).collect());
}

/// Shows the whole of each text that the frame has had to cut.
pub(in crate::tui) fn show_whole(mut texts: Vec<String>, context: &mut Context) {
    if texts.is_empty() {
        return context.inform(context.text().nothing_is_cut());
    }
    texts.dedup();
    show(context, context.text().action_name(Action::ReadAll), texts.join("\n\n"));
}

impl Reader {
    fn lines(&self, visitor: &Visitor) -> Vec<Line<'static>> {
        let width = WIDTH.min(visitor.body().width).saturating_sub(2 * BORDERS);
        let mut lines = Vec::new();
        for line in &self.lines {
            if line.width() <= width.into() {
                lines.push(line.clone());
            } else {
                let parts = wrap(&line.to_string(), width).into_iter();
                lines.extend(parts.map(|part| Line::styled(part, line.style)));
            }
        }
        lines
    }

    fn hidden_lines(&self, visitor: &Visitor) -> usize {
        let room = visitor.body().height.saturating_sub(BORDERS);
        self.lines(visitor).len().saturating_sub(room.into())
    }
}

impl Dialog for Reader {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let Input::Key(key) = input else { return };
        let navigated = context.visitor.keys().navigation(key);
        match moved_in_list(self.first_line, self.hidden_lines(&context.visitor) + 1, navigated) {
            Some(line) => self.first_line = line,
            None if navigated == Key::Enter => context.close(),
            None => context.ignore(key),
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
        let inside = window(canvas, visitor.body(), Size::new(WIDTH, height), &self.title);
        draw_scrolled(canvas, inside, lines, self.first_line);
    }
}
