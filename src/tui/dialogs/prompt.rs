//! Asking for the name or path of a file.

use ratatui::layout::Rect;

use super::errand::Errand;
use crate::formats::Format;
use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner, Message};
use crate::tui::draw::canvas::{Canvas, row, skip_rows};
use crate::tui::draw::widgets::{cycled, draw_key_buttons, draw_stepper, lines_in, small_window};
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const MOST_SUGGESTIONS: usize = 6;
const FORMAT_WIDTH: u16 = 20;

pub(in crate::tui) struct Prompt {
    errand: Errand,
    typed: TextField,
    /// Names in use, or the completions of a path. The arrows and the mouse pick one.
    suggestions: Vec<String>,
    /// For an export, the formats that can hold the game.
    formats: Vec<Format>,
    format: Format,
    /// Whether OK was pressed with no name.
    lacks_name: bool,
}

pub(in crate::tui) fn open(context: &mut Context, errand: Errand) {
    let names = context.files().map(|files| errand.names_in_use(&files.folders));
    context.open(Prompt::new(errand, names.unwrap_or_default()));
}

impl Prompt {
    pub(in crate::tui) fn new(errand: Errand, suggestions: Vec<String>) -> Prompt {
        let (typed, formats) = (TextField::default(), errand.formats());
        Prompt { errand, typed, suggestions, formats, format: Format::Pgn, lacks_name: false }
    }

    fn submit(&self, may_overwrite: bool, context: &mut Context) {
        self.errand.carry_out(self.typed.value().trim(), self.format, may_overwrite, context);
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
        let Some((_, ending)) = self.typed.value().rsplit_once('.') else { return };
        let named = Format::ALL.iter().find(|it| it.extension().eq_ignore_ascii_case(ending));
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
            Input::Key(Key::Enter) if typed.is_empty() => self.lacks_name = true,
            Input::Key(Key::Enter) => self.submit(false, context),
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

    fn hear(&mut self, message: Message, context: &mut Context) -> Option<Message> {
        let Message::Overwrite = message else { return Some(message) };
        self.submit(true, context);
        None
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let body = visitor.body();
        let (title, advice) = self.errand.title_and_advice(text);
        let field_rows = 1 + u16::from(!self.formats.is_empty());
        let suggestions = self.suggestions.len().min(MOST_SUGGESTIONS);
        let lines = usize::from(field_rows) + lines_in(body, &advice) + suggestions;
        let (top, buttons) = small_window(canvas, body, &title, lines);
        canvas.text_field(top, &self.typed);
        if !self.formats.is_empty() {
            let area = Rect { width: top.width.min(FORMAT_WIDTH), ..row(top, 1) };
            draw_stepper(canvas, area, 0, &self.format.to_string(), true);
        }
        let is_lacking = self.lacks_name && self.typed.value().trim().is_empty();
        let style = if is_lacking { look.warning() } else { look.faint() };
        let below = canvas.paragraph(skip_rows(top, field_rows), &advice, style);
        draw_suggestions(canvas, below, &self.suggestions, self.picked());
        let keys = [(text.ok_button(), Key::Enter), (text.cancel_button(), Key::Esc)];
        draw_key_buttons(canvas, buttons, &keys);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if !self.formats.is_empty() {
            tips.keys(2, UP_DOWN, Text::short_format);
        }
        tips.enter(Text::short_ok).keys(1, &[Key::Tab], Text::short_complete);
        tips.esc(Text::short_cancel);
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
