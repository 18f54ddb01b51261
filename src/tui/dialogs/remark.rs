//! A few lines to read, most often about what went wrong.

use ratatui::style::Style;

use crate::settings::Key;
use crate::storage::FileError;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{draw_buttons, message};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct Remark(pub(in crate::tui) String);

/// The value, or else a remark about the error.
pub(in crate::tui) fn unless_failed<T>(
    result: Result<T, FileError>,
    context: &mut Context,
) -> Option<T> {
    result.map_err(|error| context.open(Remark(context.text().file_error(&error)))).ok()
}

/// The input of a dialog that is only read.
pub(in crate::tui) fn dismiss(input: Input, context: &mut Context) {
    match input {
        Input::Key(Key::Enter | Key::Char(' ')) | Input::Click(_) => context.close(),
        Input::Key(key) => context.ignore(key),
        _ => {}
    }
}

impl Dialog for Remark {
    fn handle(&mut self, input: Input, context: &mut Context) {
        dismiss(input, context);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let buttons = message(canvas, visitor.body(), &text.problem_title(), &self.0, Style::new());
        draw_buttons(canvas, buttons, &[text.ok_button()], Some(0));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.esc(Text::short_close);
    }

    fn manner(&self) -> Manner {
        Manner::Refusal
    }
}
