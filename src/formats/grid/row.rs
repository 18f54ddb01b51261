//! The cells on one line of a drawing.

use super::ink::Ink;
use crate::formats::lines::{is_space, split_digits};
use crate::game::Game;

/// The largest board on one line, with its size and the side to move.
const MOST_CELLS: usize = 16 * 16 + 3;
pub(super) const SHORTEST_SIDE: usize = 4;
const EMPTY_MARKS: &str = "-._·∙⋅・□▢◻+";
const BARS: &str = "|│┃║¦";
const FIELD_ENDS: &str = ",;\t";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cell {
    /// With its mark, which is a space for a blank between separators.
    Empty(char),
    Disc(Ink),
    Number(i16),
}

pub(super) const BLANK: Cell = Cell::Empty(' ');

pub(super) struct Row<'a> {
    line: &'a str,
    pub(super) cells: Vec<Cell>,
    /// Where each cell starts in the line, and last where the cells end.
    starts: Vec<usize>,
    /// Whether there is nothing before the first separator, and nothing after the last.
    pub(super) open_ends: [bool; 2],
    pub(super) has_bars: bool,
}

impl<'a> Row<'a> {
    /// Reads cells up to the first thing that is neither a cell nor stands between cells.
    pub(super) fn read(line: &'a str) -> Row<'a> {
        let mut row = Row {
            line,
            cells: Vec::new(),
            starts: Vec::new(),
            open_ends: [false; 2],
            has_bars: false,
        };
        let mut rest = line;
        // Whether a separator has come, and no cell since.
        let mut is_open = false;
        while let Some(c) = rest.chars().next()
            && row.cells.len() < MOST_CELLS
        {
            let start = line.len() - rest.len();
            let after = &rest[c.len_utf8()..];
            if BARS.contains(c) || FIELD_ENDS.contains(c) {
                row.has_bars |= BARS.contains(c);
                if is_open {
                    row.push(BLANK, start);
                }
                row.open_ends[0] |= row.cells.is_empty();
                is_open = true;
                rest = after;
            } else if let Some(after) = after_blank_in_brackets(rest) {
                row.push(BLANK, start);
                is_open = false;
                rest = after;
            } else if is_space(c) || "[](){}:/\"'\u{fe0f}".contains(c) {
                is_open &= !"[]".contains(c);
                rest = after;
            } else if let Some(after) = row.take_cells(rest) {
                is_open = false;
                rest = after;
            } else {
                break;
            }
        }
        row.open_ends[1] = is_open && rest.is_empty();
        row.starts.push(line.len() - rest.len());
        row
    }

    /// The line from cell `index` on.
    pub(super) fn text_from(&self, index: usize) -> &'a str {
        &self.line[self.starts[index.min(self.starts.len() - 1)]..]
    }

    pub(super) fn has_space_before(&self, index: usize) -> bool {
        self.line[..self.starts[index]].ends_with(is_space)
    }

    pub(super) fn remove_first(&mut self) {
        self.cells.remove(0);
        self.starts.remove(0);
    }

    /// Adds the blank cells that lie outside the outermost separators.
    pub(super) fn close_ends(&mut self) {
        if self.open_ends[0] {
            self.cells.insert(0, BLANK);
            self.starts.insert(0, 0);
        }
        if self.open_ends[1] {
            self.push(BLANK, self.line.len());
        }
    }

    fn push(&mut self, cell: Cell, start: usize) {
        self.cells.push(cell);
        self.starts.push(start);
    }

    /// Takes one mark, one number, or a run of letters or digits that are all cells.
    fn take_cells(&mut self, text: &'a str) -> Option<&'a str> {
        let start = self.line.len() - text.len();
        let follows_gap =
            !self.line[..start].ends_with(|c| EMPTY_MARKS.contains(c) || Ink::of_mark(c).is_some());
        let (digits, after) =
            split_digits(if follows_gap { text.strip_prefix('-').unwrap_or(text) } else { text });
        if !digits.is_empty() {
            let number = &text[..text.len() - after.len()];
            if digits.len() >= SHORTEST_SIDE && digits.bytes().all(|digit| digit <= b'2') {
                for (at, digit) in (start..).zip(digits.bytes()).take(MOST_CELLS) {
                    self.push(Cell::Number((digit - b'0').into()), at);
                }
            } else {
                self.push(Cell::Number(number.parse().ok()?), start);
            }
            // As in `1. ` before a row, or numpy's `0.`.
            return Some(
                after
                    .strip_prefix('.')
                    .filter(|next| next.starts_with([' ', ']']))
                    .unwrap_or(after),
            );
        }
        // Edax draws the first discs of a score sheet so.
        if let Some(after) = text.strip_prefix("##")
            && self.line.contains("()")
        {
            self.push(Cell::Disc(Ink::X), start);
            return Some(after);
        }
        let mut letters = text.bytes().take(MOST_CELLS).take_while(u8::is_ascii_alphabetic).count();
        // The letter before a digit may be the column of a move.
        let is_column = |letter: char| matches!(letter.to_ascii_lowercase(), 'a'..='n');
        if text[..letters].ends_with(is_column)
            && text[letters..].starts_with(|c: char| c.is_ascii_digit())
        {
            letters = Some(letters - 1).filter(|&letters| letters > 0)?;
        }
        let length = if letters > 0 { letters } else { text.chars().next()?.len_utf8() };
        let cell = |c| {
            if EMPTY_MARKS.contains(c) {
                Some(Cell::Empty(c))
            } else {
                Ink::of_mark(c).map(Cell::Disc)
            }
        };
        let cells: Vec<Cell> = text[..length].chars().map(cell).collect::<Option<_>>()?;
        for (cell, at) in cells.into_iter().zip(start..) {
            self.push(cell, at);
        }
        Some(&text[length..])
    }
}

fn after_blank_in_brackets(text: &str) -> Option<&str> {
    text.strip_prefix(['[', '('])?.trim_start_matches(' ').strip_prefix([']', ')'])
}

/// Whether `line` is a border, or a line between rows.
pub(super) fn is_frame(line: &str) -> bool {
    let is_box = |c: char| matches!(c, '\u{2500}'..='\u{257f}') && !BARS.contains(c);
    let is_ruled = line.contains(is_box)
        || line.contains(['=', '‾'])
        || line.contains("+-")
        || line.contains("---|");
    is_ruled
        && line.chars().all(|c| is_box(c) || is_space(c) || BARS.contains(c) || "+-=‾:".contains(c))
}

/// If `line` names the columns, the game whose columns are named so.
pub(super) fn column_names(line: &str) -> Option<Game> {
    let names: String = line.chars().filter(|c| c.is_alphanumeric()).take(2 * MOST_CELLS).collect();
    let counts = |digits: &str| names.len() >= SHORTEST_SIDE && digits.starts_with(&names);
    if names.to_ascii_lowercase().starts_with("abcd") {
        Some(Game::Reversi)
    } else {
        (counts("123456789") || counts("012345678")).then_some(Game::ConnectFour)
    }
}
