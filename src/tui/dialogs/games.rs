//! What the lists of games and openings share: a field to type in, and a preview beside the list.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::game::Position;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::{draw_buttons, window};
use crate::tui::list::{Item, Picker};
use crate::tui::text_field::TextField;

const SIZE: Size = Size::new(100, 32);
const NARROWEST_LIST: u16 = 36;
const PREVIEW_WIDTH: u16 = 34;

/// A game as a list shows it.
pub(super) struct Listed {
    /// The left and the right of each line.
    pub(super) lines: [(String, String); 2],
    /// Its board, or why it cannot be read.
    pub(super) preview: Result<Position, String>,
}

/// Returns the room for the list, and the row of the buttons.
pub(super) fn draw_frame(
    canvas: &mut Canvas,
    body: Rect,
    title: &str,
    (prompt, typed): (&str, &TextField),
    buttons: &[String],
) -> (Rect, Rect) {
    let inside = window(canvas, body, SIZE, title);
    let head = Length(if inside.height > 12 { 2 } else { 1 });
    let [head, middle, foot] = inside.layout(&Layout::vertical([head, Fill(1), Length(1)]));
    let field = skip_columns(canvas.write(head, prompt, canvas.look.strong()), 1);
    canvas.text_field(field, typed);
    draw_buttons(canvas, foot, buttons, None);
    (middle, foot)
}

/// The list must not be empty.
pub(super) fn draw_list(
    canvas: &mut Canvas,
    (mut list, foot): (Rect, Rect),
    selected: usize,
    length: usize,
    listed: impl Fn(usize) -> Listed,
) {
    let Canvas { look, text, .. } = *canvas;
    if list.width >= NARROWEST_LIST + PREVIEW_WIDTH {
        let preview;
        [list, preview] =
            list.layout(&Layout::horizontal([Fill(1), Length(PREVIEW_WIDTH - 2)]).spacing(2));
        let place = Span::styled(text.place_in_list(selected + 1, length), look.faint());
        canvas.line(foot, Line::from(place).right_aligned());
        match listed(selected).preview {
            Ok(position) => board::draw(canvas, &Scene::still(position), preview),
            Err(reason) => _ = canvas.paragraph(preview, &reason, Style::new()),
        }
    }
    Picker::new(length, selected).draw(canvas, list, |index| {
        let [(name, date), (details, result)] = listed(index).lines;
        let faint = |words| Span::styled(words, look.faint());
        // Without a grey, only weight sets the first line off.
        let style = if look.is_rich() { Style::new() } else { look.strong() };
        Item::new(Span::styled(name, style)).aside(date).below(faint(details)).aside(faint(result))
    });
}
