//! Asking for the name or path of a file.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::{question, remark};
use crate::formats::{Format, Loss};
use crate::front::Files;
use crate::settings::Key;
use crate::storage::{Cause, FileError};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::{Canvas, row, skip_rows};
use crate::tui::draw::widgets::{cycled, draw_buttons, draw_stepper, lines_in, small_window};
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const MOST_SUGGESTIONS: usize = 6;
const FORMAT_WIDTH: u16 = 20;

/// What the user has entered.
pub(in crate::tui) struct Entered<'a> {
    pub(super) name: &'a str,
    pub(super) format: Format,
    /// Whether they have agreed to change a file that exists.
    pub(super) may_overwrite: bool,
}

type Submit = Box<dyn Fn(Entered<'_>, &mut Context)>;
/// Where a file was written, and what its format has left out.
type Written = Result<(PathBuf, Vec<Loss>), FileError>;

pub(in crate::tui) struct Prompt {
    title: fn(Text) -> String,
    pub(super) advice: fn(Text) -> String,
    submit: Submit,
    typed: TextField,
    /// Names in use, or the completions of a path. The arrows and the mouse pick one.
    pub(in crate::tui) suggestions: Vec<String>,
    /// For an export, the formats that can hold the game.
    pub(super) formats: Vec<Format>,
    format: Format,
    /// Whether OK was pressed with no name.
    lacks_name: bool,
}

/// Closes the prompt once its file is written, or asks about one that exists.
fn report(written: Written, context: &mut Context) {
    let text = context.text();
    match written {
        Ok((path, losses)) => {
            context.close();
            let losses: String =
                losses.into_iter().map(|loss| format!("; {}", text.loss(loss))).collect();
            context.inform(text.saved_to(&text.path(&path)) + &losses);
        }
        Err(FileError { cause: Cause::Exists, path }) => {
            question::ask(context, text.ask_overwrite(&text.path(&path)), Message::Overwrite);
        }
        Err(FileError { cause: Cause::ManyGames(Some(held)), path }) => {
            let words = text.ask_append(&text.path(&path), held.to_string());
            question::ask(context, words, Message::Overwrite);
        }
        Err(error) => context.open(remark::Remark(text.file_error(&error))),
    }
}

impl Prompt {
    pub(in crate::tui) fn new(
        title: fn(Text) -> String,
        submit: impl Fn(Entered<'_>, &mut Context) + 'static,
    ) -> Prompt {
        Prompt {
            title,
            advice: Text::name_or_path_tip,
            submit: Box::new(submit),
            typed: TextField::default(),
            suggestions: Vec::new(),
            formats: Vec::new(),
            format: Format::Pgn,
            lacks_name: false,
        }
    }

    /// For a file to write.
    pub(super) fn writing(
        title: fn(Text) -> String,
        write: impl Fn(&Files, Entered<'_>) -> Written + 'static,
    ) -> Prompt {
        Prompt::new(title, move |entered, context| {
            if let Some(files) = context.files() {
                report(write(files, entered), context);
            }
        })
    }

    pub(super) fn open(mut self, context: &mut Context, names_in_use: fn(&Files) -> Vec<String>) {
        self.suggestions = context.files().map(names_in_use).unwrap_or_default();
        context.open(self);
    }

    fn submit(&self, may_overwrite: bool, context: &mut Context) {
        let name = self.typed.value().trim();
        (self.submit)(Entered { name, format: self.format, may_overwrite }, context);
    }

    fn picked(&self) -> Option<usize> {
        self.suggestions.iter().position(|suggestion| suggestion == self.typed.value())
    }

    fn pick(&mut self, index: usize) {
        if let Some(suggestion) = self.suggestions.get(index) {
            self.typed = TextField::new(suggestion);
        }
    }

    /// Tab completes a name in use as it does a path.
    fn complete(&mut self, paths: Vec<String>) {
        self.suggestions.retain(|name| name.starts_with(self.typed.value()) && !name.contains('/'));
        if self.suggestions.is_empty() {
            self.suggestions = paths;
        }
        self.typed.complete(&self.suggestions);
    }

    /// The format that `input` chooses, when exporting.
    fn format_after(&self, input: &Input) -> Option<Format> {
        let at = self.formats.iter().position(|&format| format == self.format).unwrap_or(0);
        let step = match input {
            Input::Key(Key::Up) => -1,
            Input::Key(Key::Down) => 1,
            Input::Key(Key::Left) if self.typed.value().is_empty() => -1,
            Input::Key(Key::Right) if self.typed.value().is_empty() => 1,
            Input::Click(Target::Arrow(_, step)) => *step,
            _ => return None,
        };
        self.formats.get(cycled(at, step, self.formats.len())).copied()
    }

    fn follow_extension(&mut self) {
        let extension = self.typed.value().rsplit_once('.').map_or("", |(_, extension)| extension);
        let named =
            Format::ALL.iter().find(|format| format.extension().eq_ignore_ascii_case(extension));
        self.format = *named.unwrap_or(&self.format);
    }
}

impl Dialog for Prompt {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if let Some(format) = self.format_after(&input) {
            return self.format = format;
        }
        let typed = self.typed.value().trim().to_owned();
        let count = self.suggestions.len();
        match input {
            Input::Key(Key::Enter) | Input::Click(Target::Button(0)) if typed.is_empty() => {
                self.lacks_name = true
            }
            Input::Key(Key::Enter) | Input::Click(Target::Button(0)) => self.submit(false, context),
            Input::Click(Target::Button(_)) => context.close(),
            Input::Key(Key::Tab) if let Some(files) = context.files() => {
                self.complete(files.folders.completions(&typed))
            }
            Input::Key(Key::Down) => self.pick(self.picked().map_or(0, |at| cycled(at, 1, count))),
            Input::Key(Key::Up) => self.pick(cycled(self.picked().unwrap_or(0), -1, count)),
            Input::Click(Target::Row(index)) => self.pick(index),
            _ if self.typed.handle(&input) => self.follow_extension(),
            Input::Key(key) => context.ignore(key),
            _ => {}
        }
    }

    fn hear(&mut self, message: Message, context: &mut Context) {
        if matches!(message, Message::Overwrite) {
            self.submit(true, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let body = visitor.body();
        let advice = (self.advice)(text);
        let field_rows = 1 + u16::from(!self.formats.is_empty());
        let suggestions = self.suggestions.len().min(MOST_SUGGESTIONS);
        let lines = usize::from(field_rows) + lines_in(body, &advice) + suggestions;
        let (top, buttons) = small_window(canvas, body, &(self.title)(text), lines);
        canvas.text_field(top, &self.typed);
        if !self.formats.is_empty() {
            let area = Rect { width: top.width.min(FORMAT_WIDTH), ..row(top, 1) };
            draw_stepper(canvas, area, 0, &self.format.to_string(), true);
        }
        let is_lacking = self.lacks_name && self.typed.value().trim().is_empty();
        let style = if is_lacking { look.warning() } else { look.faint() };
        let below = canvas.paragraph(skip_rows(top, field_rows), &advice, style);
        draw_suggestions(canvas, below, &self.suggestions, self.picked());
        draw_buttons(canvas, buttons, &[text.ok_button(), text.cancel_button()], None);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if !self.formats.is_empty() {
            tips.keys(2, UP_DOWN, Text::short_format);
        }
        tips.enter(Text::short_ok)
            .keys(1, &[Key::Tab], Text::short_complete)
            .esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::SmallText
    }
}

pub(super) fn draw_suggestions(
    canvas: &mut Canvas,
    area: Rect,
    paths: &[String],
    picked: Option<usize>,
) {
    let text = canvas.text;
    Picker::new(paths.len(), picked).draw(canvas, area, |index| {
        // The folder is in the field already.
        let name = paths[index].trim_end_matches('/').rfind('/').map_or(0, |at| at + 1);
        Item::new(text.verbatim(&paths[index][name..]))
    });
}
