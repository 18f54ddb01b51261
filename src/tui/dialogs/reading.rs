//! Waiting for reading that may take seconds. Closing the dialog stops it.

use std::sync::mpsc::{self, Receiver};

use ratatui::layout::Size;
use ratatui::style::Style;

use super::remark::unless_failed;
use crate::engine::Stop;
use crate::front::Files;
use crate::storage::FileError;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Effect, Message};
use crate::tui::draw::canvas::{Canvas, width_of};
use crate::tui::draw::widgets::window;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

type Take<T> = Box<dyn Fn(T, &mut Context)>;

struct Reading<T> {
    stop: Stop,
    result: Receiver<Result<T, FileError>>,
    take: Take<T>,
}

/// `work` runs on a thread of its own, and `take` gets its result unless it failed or was stopped.
pub(in crate::tui) fn read<T: Send + 'static>(
    context: &mut Context,
    work: impl FnOnce(&Files, &Stop) -> Result<T, FileError> + Send + 'static,
    take: impl Fn(T, &mut Context) + 'static,
) {
    let Some(files) = context.files().cloned() else { return };
    let stop = Stop::new();
    let (sender, result) = mpsc::channel();
    context.open(Reading { stop: stop.clone(), result, take: Box::new(take) });
    context.effects.push(Effect::Read(Box::new(move || drop(sender.send(work(&files, &stop))))));
}

impl<T> Drop for Reading<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl<T> Dialog for Reading<T> {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if let Input::Key(key) = input {
            context.ignore(key);
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) {
        let (Message::ReadingDone, Ok(result)) = (message, self.result.try_recv()) else { return };
        context.close();
        if let Some(value) = unless_failed(result, context) {
            (self.take)(value, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let words = canvas.text.reading_games();
        let inside = window(canvas, visitor.body(), Size::new(width_of(&words) + 4, 3), "");
        canvas.write(inside, &words, Style::new());
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.esc(Text::short_cancel);
    }
}
