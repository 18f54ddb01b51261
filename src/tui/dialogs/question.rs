//! A few words with buttons below them: a question, or a remark about what went wrong.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::settings::Key;
use crate::storage::FileError;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns, split_bottom, split_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::{cycled, draw_buttons, message, window};
use crate::tui::input::{Input, Target};
use crate::tui::tips::{LEFT_RIGHT, Tips};
use crate::tui::visitor::Visitor;

const SIZE_WITH_BOARD: Size = Size::new(78, 21);
const WORDS_WIDTH: u16 = 30;
const NARROWEST_BOARD: u16 = 20;

pub(in crate::tui) struct Question {
    pub(super) title: String,
    pub(super) matter: Matter,
    /// Each button closes the dialog, and then sends its messages.
    pub(super) answers: Vec<(String, Vec<Message>)>,
    pub(super) selected: usize,
}

pub(super) enum Matter {
    /// For yes or no, before something that cannot be taken back.
    Doubt(String),
    Problem(String),
    /// Paragraphs beside a board, and the caption that follows them if the board has room.
    Board(Vec<(String, Style)>, Box<Scene<'static>>, String),
}

pub(in crate::tui) fn ask(context: &mut Context, words: String, on_yes: impl Into<Message>) {
    context.open(Question::new(words, on_yes.into(), context.text()));
}

pub(in crate::tui) fn remark(context: &mut Context, words: String) {
    let text = context.text();
    let (matter, answers) = (Matter::Problem(words), vec![(text.ok_button(), vec![])]);
    context.open(Question { title: text.problem_title(), matter, answers, selected: 0 });
}

/// The value, or else a remark about the error.
pub(in crate::tui) fn unless_failed<T>(
    result: Result<T, FileError>,
    context: &mut Context,
) -> Option<T> {
    if let Err(error) = &result {
        remark(context, context.text().file_error(error));
    }
    result.ok()
}

impl Question {
    /// It starts on no, so that a second Enter destroys nothing.
    pub(in crate::tui) fn new(words: String, on_yes: Message, text: Text) -> Question {
        let answers = vec![(text.yes_button(), vec![on_yes]), (text.no_button(), vec![])];
        let matter = Matter::Doubt(words);
        Question { title: text.question_title(), matter, answers, selected: 1 }
    }

    /// Returns the row for the buttons.
    fn draw_matter(&self, canvas: &mut Canvas, body: Rect) -> Rect {
        let (paragraphs, scene, caption) = match &self.matter {
            Matter::Doubt(words) | Matter::Problem(words) => {
                return message(canvas, body, &self.title, words, Style::new());
            }
            Matter::Board(paragraphs, scene, caption) => (paragraphs, scene, caption),
        };
        let (mut rest, buttons) =
            split_bottom(window(canvas, body, SIZE_WITH_BOARD, &self.title), 1);
        let mut paragraphs = paragraphs.clone();
        if rest.width >= WORDS_WIDTH + NARROWEST_BOARD {
            let room;
            (rest, room) = split_columns(rest, WORDS_WIDTH);
            board::draw(canvas, scene, skip_columns(room, 2));
            paragraphs.push((caption.clone(), canvas.look.faint()));
        }
        for (words, style) in paragraphs {
            rest = canvas.paragraph(rest, &(words + "\n"), style);
        }
        buttons
    }
}

impl Dialog for Question {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let is_doubt = matches!(self.matter, Matter::Doubt(_));
        let yes_keys = [context.text().yes_key(), Key::Char('y')];
        let turned = |step| cycled(self.selected, step, self.answers.len());
        let answer = match input {
            Input::Click(Target::Button(index)) => index,
            Input::Key(key) if is_doubt && yes_keys.contains(&key) => 0,
            Input::Key(Key::Char('n')) if is_doubt => 1,
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Enter => self.selected,
                Key::Left | Key::BackTab => return self.selected = turned(-1),
                Key::Right | Key::Tab => return self.selected = turned(1),
                _ => return context.ignore(key),
            },
            _ => return,
        };
        context.close();
        if let Some((_, messages)) = self.answers.get_mut(answer) {
            context.messages.extend(messages.drain(..));
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let area = self.draw_matter(canvas, visitor.body());
        let labels = self.answers.iter().map(|(label, _)| label.clone());
        let buttons = Vec::from_iter(labels.zip((0..).map(Target::Button)));
        draw_buttons(canvas, area, &buttons, Some(Target::Button(self.selected)));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        match self.matter {
            Matter::Doubt(_) => {
                tips.keys(0, &[tips.visitor.text().yes_key()], Text::short_yes);
                tips.keys(1, LEFT_RIGHT, Text::short_select).esc(Text::short_cancel)
            }
            Matter::Problem(_) => tips.esc(Text::short_close),
            Matter::Board(..) => {
                tips.keys(1, LEFT_RIGHT, Text::short_select).enter(Text::short_ok);
                tips.esc(Text::short_cancel)
            }
        };
    }

    fn manner(&self) -> Manner {
        if matches!(self.matter, Matter::Doubt(_)) { Manner::Keys } else { Manner::Refusal }
    }
}
