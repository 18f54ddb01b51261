//! A dialog that is a form and no more, with OK and Cancel.

use super::row::Row;
use super::state::{Button, Form};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// What such a dialog edits.
pub(in crate::tui) trait Draft: Sized + 'static {
    const MANNER: Manner = Manner::Plain;

    fn rows(&self) -> Vec<Row<Self>>;

    fn title(&self, text: Text) -> String;

    /// For a row that has none of its own.
    fn tip(&self, text: Text) -> String;

    /// What OK does. The dialog closes, unless this gives a row and what is wrong with it.
    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)>;

    fn open(self, context: &mut Context) {
        context.open(Form::new(self, Self::rows, &[Button::Ok, Button::Cancel]));
    }
}

impl<D: Draft> Dialog for Form<D> {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.handle_in_dialog(input, context).is_none() {
            return;
        }
        let before = context.messages.len();
        match self.draft.submit(context) {
            // Ahead of its messages, which may open another dialog.
            Ok(()) => context.messages.insert(before, Message::Close),
            Err((row, reason)) => {
                self.select(row, 1);
                context.warn(reason);
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        self.draw_window(canvas, visitor, &self.draft.title(text), &self.draft.tip(text));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        Form::tips(self, tips);
    }

    fn manner(&self) -> Manner {
        D::MANNER
    }
}
