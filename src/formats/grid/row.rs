//! The cells on one line of a drawing.

use super::ink::Ink;
use crate::formats::lines::{is_space, split_digits};
use crate::game::Game;

/// The largest board on one line, with its size and the side to move.
const MOST_CELLS: usize = 16 * 16 + 3;
pub(super) const SHORTEST_SIDE: usize = 4;
const EMPTY_MARKS: &str = "-._·∙⋅・□▢◻+";
pub(super) const BARS: [char; 5] = ['|', '│', '┃', '║', '¦'];

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIs)]
pub(super) enum Cell {
    /// With its mark, which is a space for a blank between separators.
    Empty(char),
    Disc(Ink),
    Number(i16),
}

pub(super) const BLANK: Cell = Cell::Empty(' ');

impl Cell {
    fn of_mark(mark: char) -> Option<Cell> {
        Ink::of_mark(mark)
            .map(Cell::Disc)
            .or(EMPTY_MARKS.contains(mark).then_some(Cell::Empty(mark)))
    }
}

#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) line: &'a str,
    pub(super) cells: Vec<Cell>,
    /// Where each cell starts in the line, and last where the cells end.
    pub(super) starts: Vec<usize>,
    /// How many blank cells there would be outside the first separator, and outside the last.
    pub(super) open_ends: [usize; 2],
}

impl<'a> Row<'a> {
    /// Reads cells up to the first thing that is neither a cell nor stands between cells.
    pub(super) fn read(line: &'a str) -> Row<'a> {
        let mut row = Row { line, ..Row::default() };
        let mut at = 0;
        // Whether a separator has come, and no cell since.
        let mut is_open = false;
        while let Some(c) = line[at..].chars().next()
            && row.cells.len() < MOST_CELLS
        {
            let is_separator = BARS.contains(&c) || ",;\t".contains(c);
            let (cells, length) = match c {
                _ if is_separator => (vec![BLANK; is_open.into()], c.len_utf8()),
                _ if is_space(c) => (vec![], c.len_utf8()),
                _ if let Some(found) = cells_at(line, at) => found,
                _ if "[](){}:/\"'\u{fe0f}".contains(c) => (vec![], c.len_utf8()),
                _ => break,
            };
            row.open_ends[0] |= usize::from(is_separator && row.cells.is_empty());
            is_open = is_separator || (is_open && cells.is_empty() && !"[]".contains(c));
            row.starts.extend(at..at + cells.len());
            row.cells.extend(cells);
            at += length;
        }
        row.open_ends[1] = usize::from(is_open && at == line.len());
        row.starts.push(at);
        row
    }

    /// The line from cell `index` on.
    pub(super) fn text_from(&self, index: usize) -> &'a str {
        &self.line[self.starts[index.min(self.starts.len() - 1)]..]
    }

    pub(super) fn remove_first(&mut self) {
        self.cells.remove(0);
        self.starts.remove(0);
    }
}

/// One mark, one number, or a run of letters or digits that are all cells, and its length.
fn cells_at(line: &str, start: usize) -> Option<(Vec<Cell>, usize)> {
    let (before, text) = line.split_at(start);
    let inside = text.strip_prefix(['[', '(']).map(|inside| inside.trim_start_matches(' '));
    if let Some(after) = inside.and_then(|inside| inside.strip_prefix([']', ')'])) {
        return Some((vec![BLANK], text.len() - after.len()));
    }
    let is_signed = text.starts_with('-') && !before.ends_with(|c| Cell::of_mark(c).is_some());
    let (digits, after) = split_digits(&text[is_signed.into()..]);
    if !digits.is_empty() {
        let length = text.len() - after.len();
        let cells = match digits.len() >= SHORTEST_SIDE && digits.bytes().all(|it| it <= b'2') {
            true => digits.bytes().take(MOST_CELLS).map(|digit| (digit - b'0').into()).collect(),
            false => vec![text[..length].parse().ok()?],
        };
        // As in `1. ` before a row, or numpy's `0.`.
        let stop = usize::from(after.starts_with(". ") || after.starts_with(".]"));
        return Some((cells.into_iter().map(Cell::Number).collect(), length + stop));
    }
    // Edax draws the first discs of a score sheet so.
    if text.starts_with("##") && line.contains("()") {
        return Some((vec![Cell::Disc(Ink::X)], 2));
    }
    let letters = text.bytes().take(MOST_CELLS).take_while(u8::is_ascii_alphabetic).count();
    let length = match text.as_bytes()[letters.saturating_sub(1)..] {
        // The letter before a digit may be the column of a move.
        [b'a'..=b'n' | b'A'..=b'N', b'0'..=b'9', ..] => letters - 1,
        _ => letters.max(text.chars().next()?.len_utf8()),
    };
    let cells: Vec<Cell> = text[..length].chars().map(Cell::of_mark).collect::<Option<_>>()?;
    (length > 0).then_some((cells, length))
}

/// Whether `line` is a border, or a line between rows.
pub(super) fn is_frame(line: &str) -> bool {
    let is_box = |c: char| matches!(c, '\u{2500}'..='\u{257f}') && !BARS.contains(&c);
    line.chars().all(|c| is_box(c) || is_space(c) || BARS.contains(&c) || "+-=‾:".contains(c))
        && (line.contains(is_box) || ["=", "‾", "+-", "---|"].iter().any(|it| line.contains(it)))
}

/// If `line` names the columns, the game whose columns are named so.
pub(super) fn column_names(line: &str) -> Option<Game> {
    let names: String = line.chars().filter(|c| c.is_alphanumeric()).take(10).collect();
    let counts = |digits: &str| names.len() >= SHORTEST_SIDE && digits.starts_with(&names);
    let of_digits = (counts("123456789") || counts("012345678")).then_some(Game::ConnectFour);
    if names.to_ascii_lowercase().starts_with("abcd") { Some(Game::Reversi) } else { of_digits }
}
