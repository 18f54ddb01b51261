//! A dialog that is a form and no more, with OK and Cancel.

use super::row::Sheet;
use super::state::{Button, Form};
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// What such a dialog edits.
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

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        self.draw_window(canvas, visitor);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        Form::tips(self, tips);
    }

    fn manner(&self) -> Manner {
        D::MANNER
    }
}
