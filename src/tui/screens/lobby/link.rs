//! A link to pass on, as words and for a phone's camera.

use ratatui::layout::Size;

use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::dialogs::options::copy_command;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::qr;
use crate::tui::draw::widgets::window;
use crate::tui::input::{Input, Target};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(76, 24);

pub(super) struct LinkDialog(pub(super) String);

impl Dialog for LinkDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Key(Key::Enter) | Input::Click(_) => {
                copy_command(self.0.clone(), context);
                context.close();
            }
            Input::Key(key) => context.ignore(key),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let inside = window(canvas, visitor.body(), SIZE, &canvas.text.lobby_web_link());
        let below = canvas.paragraph(inside, &self.0, canvas.look.accent());
        qr::draw(canvas, below, &self.0);
        canvas.target(inside, Target::Row(0));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.enter(Text::lobby_short_copy).esc(Text::short_close);
    }
}
