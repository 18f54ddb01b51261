//! A field to search in, above a list of games or openings with a preview beside it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Position;
use crate::settings::Key;
use crate::tui::context::Context;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::{draw_key_buttons, window};
use crate::tui::input::Input;
use crate::tui::list::{self, Item, Picker};
use crate::tui::text_field::TextField;

const SIZE: Size = Size::new(100, 32);
const NARROWEST_LIST: u16 = 36;
const PREVIEW_WIDTH: u16 = 34;

#[derive(Default)]
pub(super) struct Finder<T> {
    pub(super) typed: TextField,
    pub(super) listed: Vec<T>,
    pub(super) selected: usize,
}

/// A game as the list shows it, in two lines.
pub(super) struct Listed {
    pub(super) name: String,
    pub(super) date: String,
    pub(super) details: String,
    pub(super) result: String,
    /// Its board, or words in the place of that.
    pub(super) preview: Result<Position, String>,
}

impl Listed {
    pub(super) fn new(name: String, details: String, preview: Result<Position, String>) -> Listed {
        Listed { name, date: String::new(), details, result: String::new(), preview }
    }
}

pub(super) fn has_every_word(words: &str, wanted: &str) -> bool {
    wanted.split_whitespace().all(|word| words.contains(word))
}

impl<T: Copy> Finder<T> {
    pub(super) fn current(&self) -> Option<T> {
        self.listed.get(self.selected).copied()
    }

    /// Says whether the input went into the field, so that the list is to be made anew.
    pub(super) fn takes_typing(&mut self, input: &Input) -> bool {
        let is_taken = self.typed.handle(input);
        if is_taken {
            self.selected = 0;
        }
        is_taken
    }

    /// The item that the input chooses.
    pub(super) fn pick(&mut self, input: &Input, context: &mut Context) -> Option<T> {
        let is_chosen = list::pick(&mut self.selected, self.listed.len(), input, context);
        is_chosen.then(|| self.listed[self.selected])
    }

    /// `advice` stands in place of an empty list. Returns the room below that.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        body: Rect,
        [title, prompt, advice]: [String; 3],
        buttons: &[(String, Key)],
        describe: impl Fn(T) -> Listed,
    ) -> Rect {
        let Canvas { look, text, .. } = *canvas;
        let inside = window(canvas, body, SIZE, &title);
        let head = Length(if inside.height > 12 { 2 } else { 1 });
        let [head, mut list, foot] = inside.layout(&Layout::vertical([head, Fill(1), Length(1)]));
        let field = skip_columns(canvas.write(head, &prompt, look.strong()), 1);
        canvas.text_field(field, &self.typed);
        draw_key_buttons(canvas, foot, &[buttons, &[(text.cancel_button(), Key::Esc)]].concat());
        let Some(current) = self.current() else {
            return canvas.paragraph(list, &advice, look.faint());
        };
        let faint = |words| Span::styled(words, look.faint());
        if list.width >= NARROWEST_LIST + PREVIEW_WIDTH {
            let preview;
            [list, preview] =
                list.layout(&Layout::horizontal([Fill(1), Length(PREVIEW_WIDTH - 2)]).spacing(2));
            let place = faint(text.place_in_list(self.selected + 1, self.listed.len()));
            canvas.line(foot, Line::from(place).right_aligned());
            match describe(current).preview {
                Ok(position) => board::draw(canvas, &Scene::still(position), preview),
                Err(reason) => _ = canvas.paragraph(preview, &reason, Style::new()),
            }
        }
        // Without a grey, only weight sets the first line off.
        let style = if look.is_rich() { Style::new() } else { look.strong() };
        Picker::new(self.listed.len(), self.selected).draw(canvas, list, |index| {
            let Listed { name, date, details, result, .. } = describe(self.listed[index]);
            let first_line = Item::new(Span::styled(name, style)).aside(date);
            first_line.below(faint(details)).aside(faint(result))
        });
        Rect::ZERO
    }
}
