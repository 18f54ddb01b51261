//! A few words with buttons below them: a question, or a remark about what went wrong.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::settings::Key;
use crate::storage::FileError;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{cycled, draw_buttons, message};
use crate::tui::input::{Input, Target};
use crate::tui::tips::{LEFT_RIGHT, Tips};
use crate::tui::visitor::Visitor;

/// Buttons that each close their dialog, and then send their messages.
#[derive(Default)]
pub(super) struct Answers {
    buttons: Vec<(String, Target)>,
    messages: Vec<Vec<Message>>,
    selected: usize,
}

impl Answers {
    pub(super) fn add(&mut self, label: String, messages: impl Into<Vec<Message>>) {
        self.buttons.push((label, Target::Button(self.messages.len())));
        self.messages.push(messages.into());
    }

    pub(super) fn handle(&mut self, input: Input, context: &mut Context) {
        let turned = |step| cycled(self.selected, step, self.buttons.len());
        match input.navigated(&context.visitor.keys()) {
            Input::Click(Target::Button(index)) => self.give(index, context),
            Input::Key(Key::Enter) => self.give(self.selected, context),
            Input::Key(Key::Left | Key::BackTab) => self.selected = turned(-1),
            Input::Key(Key::Right | Key::Tab) => self.selected = turned(1),
            Input::Key(key) => context.ignore(key),
            _ => {}
        }
    }

    fn give(&mut self, index: usize, context: &mut Context) {
        context.close();
        context.messages.extend(self.messages.drain(..).nth(index).unwrap_or_default());
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw_buttons(canvas, area, &self.buttons, Some(Target::Button(self.selected)));
    }
}

/// It comes before something that cannot be taken back.
pub(in crate::tui) struct Question {
    words: String,
    answers: Answers,
}

impl Question {
    pub(in crate::tui) fn new(words: String, on_yes: Message, text: Text) -> Question {
        // It starts on no, so that a second Enter destroys nothing.
        let mut answers = Answers { selected: 1, ..Answers::default() };
        answers.add(text.yes_button(), [on_yes]);
        answers.add(text.no_button(), []);
        Question { words, answers }
    }
}

pub(in crate::tui) fn ask(context: &mut Context, words: String, on_yes: impl Into<Message>) {
    context.open(Question::new(words, on_yes.into(), context.text()));
}

impl Dialog for Question {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Key(key) if key == context.text().yes_key() || key == Key::Char('y') => {
                self.answers.give(0, context)
            }
            Input::Key(Key::Char('n')) => context.close(),
            _ => self.answers.handle(input, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let title = canvas.text.question_title();
        let buttons = message(canvas, visitor.body(), &title, &self.words, Style::new());
        self.answers.draw(canvas, buttons);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(0, &[tips.visitor.text().yes_key()], Text::short_yes);
        tips.keys(1, LEFT_RIGHT, Text::short_select).esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::Keys
    }
}

pub(in crate::tui) struct Remark(pub(in crate::tui) String);

/// The value, or else a remark about the error.
pub(in crate::tui) fn unless_failed<T>(
    result: Result<T, FileError>,
    context: &mut Context,
) -> Option<T> {
    if let Err(error) = &result {
        context.open(Remark(context.text().file_error(error)));
    }
    result.ok()
}

/// The input of a dialog that is only read.
pub(super) fn dismiss(input: Input, context: &mut Context) {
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
        let (text, ok) = (canvas.text, Target::Button(0));
        let buttons = message(canvas, visitor.body(), &text.problem_title(), &self.0, Style::new());
        draw_buttons(canvas, buttons, &[(text.ok_button(), ok)], Some(ok));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.esc(Text::short_close);
    }

    fn manner(&self) -> Manner {
        Manner::Refusal
    }
}
