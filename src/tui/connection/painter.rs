//! From frames to the fewest bytes that draw them.

use std::fmt::Write;
use std::mem;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use termina::escape::osc::{Osc, Selection};
use unicode_width::UnicodeWidthStr;

use super::capabilities::Capabilities;
use super::pen::Pen;

const PLAIN: &str = "\x1b[m";
const CLEAR: &str = "\x1b[m\x1b[H\x1b[2J";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// The alternate screen and bracketed paste.
const ENTER: &str = "\x1b[?1049h\x1b[?2004h";
const LEAVE: &str = "\x1b[?2004l\x1b[?1049l";
/// Clicks only. Reports of every motion would flood a slow line.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

/// What is sent before the first frame.
pub(crate) fn enter_screen(capabilities: Capabilities) -> String {
    [if capabilities.primitive { "" } else { ENTER }, HIDE_CURSOR].concat()
}

/// Undoes [`enter_screen`] and whatever a painter has set.
pub(crate) fn leave_screen(capabilities: Capabilities) -> String {
    if capabilities.primitive {
        [CLEAR, SHOW_CURSOR].concat()
    } else {
        [PLAIN, MOUSE_OFF, SHOW_CURSOR, LEAVE].concat()
    }
}

/// Remembers what one terminal shows.
pub(crate) struct Painter {
    primitive: bool,
    mouse: bool,
    /// `None` when the terminal may show anything.
    area: Option<Rect>,
    shown: Vec<Shown>,
}

/// A cell in 16 bytes, a third of its size in a frame.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    /// The character, or a hash if there are several.
    symbol: u32,
    pen: Pen,
}

impl Shown {
    fn of(cell: &Cell) -> Shown {
        const FNV_PRIME: u32 = 0x0100_0193;
        let mix = |hash: u32, next: char| hash.wrapping_mul(FNV_PRIME) ^ u32::from(next);
        Shown { symbol: cell.symbol().chars().fold(0, mix), pen: Pen::of(cell) }
    }
}

impl Painter {
    pub(crate) const BELL: &str = "\x07";

    pub(crate) fn new(capabilities: Capabilities) -> Painter {
        Painter { primitive: capabilities.primitive, mouse: false, area: None, shown: Vec::new() }
    }

    /// What differs from the last frame, to be sent in one write. An equal frame gives nothing.
    pub(crate) fn paint(&mut self, frame: &Buffer, mouse: bool) -> String {
        let mut output = String::new();
        if self.area.replace(frame.area) != Some(frame.area) {
            self.shown = vec![Shown::of(&Cell::EMPTY); frame.content.len()];
            output.push_str(CLEAR);
        }
        self.draw_changes(frame, &mut output);
        if !self.primitive {
            if !output.is_empty() {
                output = [BEGIN_FRAME, &output, END_FRAME].concat();
            }
            if mem::replace(&mut self.mouse, mouse) != mouse {
                output.insert_str(0, if mouse { MOUSE_ON } else { MOUSE_OFF });
            }
        }
        output
    }

    /// Makes the next frame a whole one.
    pub(crate) fn forget(&mut self) {
        self.area = None;
    }

    /// Asks the terminal to put `text` on the clipboard. A console would print the request.
    pub(crate) fn copy(&self, text: &str) -> String {
        let request = Osc::SetSelection(Selection::CLIPBOARD, text);
        if self.primitive { String::new() } else { request.to_string() }
    }

    /// Starts and ends with the terminal's own colours.
    fn draw_changes(&mut self, frame: &Buffer, output: &mut String) {
        let mut pen = Pen::default();
        let mut cursor: Option<Position> = None;
        let mut covered = 0;
        for ((at, cell), shown) in frame.area.positions().zip(&frame.content).zip(&mut self.shown) {
            if covered > 0 && at.x > 0 {
                // Equal to no cell, so that it is drawn once the wide character has gone.
                shown.symbol = u32::MAX;
                covered -= 1;
                continue;
            }
            let symbol = cell.symbol();
            covered = if symbol.len() == 1 { 0 } else { symbol.width().saturating_sub(1) };
            let wanted = Shown::of(cell);
            if mem::replace(shown, wanted) == wanted {
                continue;
            }
            // Writing to a string cannot fail.
            let _ = match cursor {
                Some(from) if from == at => Ok(()),
                Some(from) if from.y == at.y => write!(output, "\x1b[{}C", at.x - from.x),
                _ => write!(output, "\x1b[{};{}H", at.y + 1, at.x + 1),
            };
            pen.change(cell, output);
            output.push_str(symbol);
            cursor = sure_width(symbol).map(|width| Position::new(at.x + width, at.y));
        }
        if pen != Pen::default() {
            output.push_str(PLAIN);
        }
    }
}

/// Terminals disagree on the width of much else, and the rest of the line must not shift.
fn sure_width(symbol: &str) -> Option<u16> {
    match symbol.parse().ok()? {
        ..'\u{300}' | '\u{2500}'..'\u{25fd}' => Some(1),
        // Kana and kanji.
        'ぁ'..='ん' | 'ァ'..='ー' | '\u{4e00}'..='\u{9fa5}' => Some(2),
        _ => None,
    }
}
