//! Asking before something that cannot be taken back.

use ratatui::style::Style;

use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{draw_buttons, message};
use crate::tui::input::{Input, Target};
use crate::tui::tips::{LEFT_RIGHT, Tips};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct Question {
    words: String,
    on_yes: Option<Message>,
    /// It starts on no, so that a second Enter destroys nothing.
    is_on_yes: bool,
}

pub(in crate::tui) fn ask(context: &mut Context, words: String, on_yes: impl Into<Message>) {
    context.open(Question { words, on_yes: Some(on_yes.into()), is_on_yes: false });
}

impl Dialog for Question {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let yes = match input {
            Input::Click(Target::Button(index)) => index == 0,
            Input::Key(key) if key == context.text().yes_key() || key == Key::Char('y') => true,
            Input::Key(Key::Char('n')) => false,
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Enter => self.is_on_yes,
                Key::Left | Key::Right | Key::Tab | Key::BackTab => return self.is_on_yes ^= true,
                _ => return context.ignore(key),
            },
            _ => return,
        };
        context.close();
        if yes && let Some(on_yes) = self.on_yes.take() {
            context.send(on_yes);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let buttons =
            message(canvas, visitor.body(), &text.question_title(), &self.words, Style::new());
        let labels = [text.yes_button(), text.no_button()];
        draw_buttons(canvas, buttons, &labels, Some(usize::from(!self.is_on_yes)));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(0, &[tips.visitor.text().yes_key()], Text::short_yes);
        tips.keys(1, LEFT_RIGHT, Text::short_select).esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::Keys
    }
}
