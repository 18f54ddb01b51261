//! Finding a board among the lines of a text.

use itertools::Itertools;

use super::board::Grid;
use super::ink::Ink;
use super::row::{BARS, BLANK, Cell, Row, SHORTEST_SIDE, column_names, is_frame};
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::lines::{is_space, split_line, split_untrimmed};
use crate::formats::tokens::Counting;
use crate::formats::{fen, obf, transcript};
use crate::game::{Game, Position, Record, Variant};

const LONGEST_SIDE: usize = 16;
/// A row with its number on both sides, and a second board beside it.
const LONGEST_ROW: usize = 2 * (LONGEST_SIDE + 2);
/// Rows, with frames and blank lines between them.
const MOST_LINES: usize = 3 * LONGEST_SIDE;
/// A shorter line of the digits 0 to 2 may well be moves.
const FEWEST_DIGITS: usize = 36;
const MOST_WORDS_OF_A_LABEL: usize = 24;
const NAMES: [(Game, [&str; 2]); 2] =
    [(Game::Reversi, ["reversi", "othello"]), (Game::ConnectFour, ["connect", "vier gewinnt"])];

/// A grid and the moves that follow it on its line, unless it is only meant as a board.
type Found<'a> = Option<(Grid, &'a str)>;

/// Takes the board that `text` starts with, if it does. `above` are the lines before it.
pub(crate) fn take(text: &mut &str, above: &[&str], wanted: Option<Game>) -> Option<ReadResult> {
    let with_moves = |record: Record, moves: &str| match moves {
        "" => Ok(record),
        _ => transcript::read_from(*record.position(), moves, Counting::FromOne),
    };
    let (line, after) = split_line(text);
    let (mut rest, mut label) = (*text, "");
    let mut found = take_rows(&mut rest);
    if found.is_none() {
        if let Some(position) = read_exactly(line) {
            *text = after;
            return Some(with_moves(Record::from_position(position), obf::moves_after(line)));
        }
        (rest, label) = (after, label_of(line));
        found = on_one_line(line).or_else(|| on_one_line(&line[label.len()..]));
    }
    let found = found?;
    *text = rest;
    let Some((mut grid, moves)) = found else { return Some(Err(ReadError::NotABoard)) };
    grid.to_move = (grid.to_move.or(Ink::to_move(label)))
        .or_else(|| take_side_to_move(text, &grid))
        .or_else(|| above.iter().rev().find_map(|line| Ink::to_move(line)));
    if grid.to_move.is_none() {
        let (below, rest) = split_line(text.trim_start_matches(is_space));
        grid.has_moved = (above.iter().chain([&label]).rev().find_map(|line| Ink::has_moved(line)))
            .or_else(|| Ink::has_moved(below).inspect(|_| *text = rest));
    }
    let words = above.concat().to_lowercase();
    let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| words.contains(name)));
    grid.likely = named.map(|&(game, _)| game).or(grid.likely);
    Some(grid.read(wanted).and_then(|record| with_moves(record, moves)))
}

/// The board that `line` is, if it is one, with `side` as any word for the side to move.
pub(crate) fn read_one_line(line: &str, side: Option<&str>) -> Option<ReadResult> {
    let turn = side.map(|side| format!("player {side} to move")).unwrap_or_default();
    take(&mut &*line, &[&turn], None)
}

/// OBF or FEN.
fn read_exactly(line: &str) -> Option<Position> {
    let board = line.trim_start_matches(|c: char| "FENfen: \"".contains(c));
    let rows = board.matches('/').count() + 1;
    if rows < SHORTEST_SIDE {
        return if obf::resembles(line) { obf::read(line).ok() } else { None };
    }
    let sizes = Game::ALL.iter().flat_map(|&game| Variant::all(game));
    sizes.filter(|it| rows == usize::from(it.rows())).find_map(|size| fen::read(board, size).ok())
}

fn take_side_to_move(text: &mut &str, grid: &Grid) -> Option<Ink> {
    let (line, rest) = split_line(text.trim_start_matches(is_space));
    let number = if grid.cells[0].is_number() { line.parse().ok() } else { None };
    // The next board may start with a row of one disc.
    let is_row = Row::read(line).cells.len() >= SHORTEST_SIDE;
    let named = if is_row { None } else { Ink::to_move(line) };
    number.map_or(named, Ink::of_number).inspect(|_| *text = rest)
}

/// What stands before the first long run of the usual marks, as in `setboard ---XO…`.
fn label_of(line: &str) -> &str {
    let is_usual = |run: &[u8]| run.iter().all(|byte| b"-.*xXoO012, ".contains(byte));
    let is_board = |&at: &usize| {
        line.as_bytes()[at..].get(..FEWEST_DIGITS).is_some_and(is_usual)
            && Row::read(&line[at..]).cells.len() >= FEWEST_DIGITS
    };
    // A link has a reader of its own.
    let words = line.split(['?', '&']).next().unwrap_or(line).match_indices([' ', '[', '=', ':']);
    &line[..words.take(MOST_WORDS_OF_A_LABEL).map(|(at, _)| at + 1).find(is_board).unwrap_or(0)]
}

fn on_one_line(line: &str) -> Option<Found<'_>> {
    let mut row = Row::read(line.split([';', '%']).next()?);
    // GGS puts the size first.
    if matches!(row.cells[..], [Cell::Number(4..), Cell::Empty(_) | Cell::Disc(_), ..]) {
        row.remove_first();
    }
    let digits = row.cells.iter().take_while(|cell| matches!(cell, Cell::Number(-1..=2))).count();
    let marks = row.cells.iter().take_while(|cell| !cell.is_number()).count();
    let is_drawn = marks >= SHORTEST_SIDE.pow(2) && !row.cells[..marks].iter().all_equal();
    let is_meant = digits >= FEWEST_DIGITS || (is_drawn && row.cells.iter().any(Cell::is_disc));
    is_meant.then(|| whole_board(&row, digits.max(marks), obf::moves_after(line)))
}

/// The first `count` cells of `row` are the squares, and perhaps the side to move.
fn whole_board<'a>(row: &Row<'a>, count: usize, later_moves: &'a str) -> Found<'a> {
    let mut boards = Variant::all(Game::Reversi).chain([Variant::standard(Game::ConnectFour)]);
    let board = boards.find(|board| [count, count - 1].contains(&(board.area() as usize)))?;
    let area = board.area() as usize;
    let stands_apart = |index: usize| row.line[..row.starts[index]].ends_with(is_space);
    let mut to_move = match row.cells[..count].get(area) {
        Some(&Cell::Disc(ink)) => Some(ink),
        Some(&Cell::Number(number)) if number != 0 => Ink::of_number(number),
        // A side after too few squares must not pass for the last square.
        None if !stands_apart(area - 1) || stands_apart(area - 2) => None,
        _ => return None,
    };
    let mut moves =
        Some(row.text_from(count).trim()).filter(|it| !it.is_empty()).unwrap_or(later_moves);
    // Moves start with a square, a number or a sign. Anything else is words about the board.
    let is_word = moves.bytes().take(2).filter(u8::is_ascii_alphabetic).count() == 2;
    let named = if is_word || !moves.is_ascii() { Ink::to_move(row.text_from(area)) } else { None };
    if named.is_some() || (is_word && board.game().has_gravity()) {
        (to_move, moves) = (named.or(to_move), "");
    }
    let (cells, likely) = (row.cells[..area].to_vec(), Some(board.game()));
    let (columns, has_moved) = (board.columns(), None);
    Some((Grid { cells, columns, counts_upwards: false, to_move, has_moved, likely }, moves))
}

/// The rows that `text` starts with, and the game that the names of their columns suggest.
fn collect_rows<'a>(text: &mut &'a str) -> (Vec<Row<'a>>, Option<Game>) {
    let (mut rows, mut likely, mut is_double_spaced) = (Vec::new(), None, false);
    let mut rest = *text;
    for number in 0..MOST_LINES {
        let line;
        (line, rest) = split_untrimmed(rest);
        if line.chars().all(is_space) && line.matches('\t').count() < SHORTEST_SIDE - 1 {
            is_double_spaced |= rows.len() == 1;
            if number == 0 || rest.is_empty() || !(is_double_spaced || rows.is_empty()) {
                break;
            }
            continue;
        }
        let names = column_names(line);
        if names.is_none() && !is_frame(line) {
            let Some(row) = Some(Row::read(line)).filter(may_be_row) else { break };
            rows.push(row);
        }
        (*text, likely) = (rest, likely.or(names));
        if names.is_some() && !rows.is_empty() {
            break;
        }
    }
    (rows, likely)
}

/// It is not if it is a board of its own, or repeats a column as no score sheet repeats a number.
fn may_be_row(Row { cells, .. }: &Row) -> bool {
    // The first may be the number of the row.
    let repeats = |column| cells[1..].iter().filter(|&&it| it == Cell::Number(column)).count() > 2;
    match cells.iter().filter(|cell| cell.is_number()).count() {
        _ if !(SHORTEST_SIDE..=LONGEST_ROW).contains(&cells.len()) => false,
        0 => cells.len() <= LONGEST_SIDE + 1,
        numbers => numbers < cells.len() || !(3..=9).any(repeats),
    }
}

fn commonest_length<'a>(rows: impl Iterator<Item = &'a Row<'a>>) -> Option<usize> {
    let counts = rows.map(|row| row.cells.len()).sorted().dedup_with_count();
    counts.min_by_key(|&(count, _)| std::cmp::Reverse(count)).map(|(_, length)| length)
}

/// A line of dashes is a row only where it is as long as the others, and dashes are empty squares.
fn remove_rules(rows: &mut Vec<Row>) -> Option<()> {
    let is_line =
        |row: &Row| matches!(row.cells.iter().all_equal_value(), Ok(Cell::Empty('-' | '_')));
    let others = rows.iter().filter(|row| !is_line(row));
    let length = commonest_length(others.clone())?;
    let mut cells = others.flat_map(|row| &row.cells).copied();
    let dot = cells.clone().find(|&cell| cell == Cell::Empty('.'));
    let mark =
        cells.find(|it| matches!(it, Cell::Empty('-' | '_' | ' ') | Cell::Number(_))).or(dot);
    let is_row = |row: &Row| row.cells.len() == length && mark.is_none_or(|it| it == row.cells[0]);
    rows.retain(|row| !is_line(row) || is_row(row));
    Some(())
}

/// Blank cells at the edges of a spreadsheet, or of a standard board without a border, count too.
fn close_ends(rows: &mut [Row]) {
    let lengths = rows.iter().map(|row| row.cells.len() + row.open_ends[0] + row.open_ends[1]);
    let Ok(length) = { lengths }.all_equal_value() else { return };
    let has_blanks =
        |row: &Row| row.cells.contains(&BLANK) || row.cells.len() != rows[0].cells.len();
    let is_standard = matches!((length, rows.len()), (7, 6) | (8, 8));
    if rows.iter().any(has_blanks) && (is_standard || !rows[0].line.contains(BARS)) {
        for Row { cells, starts, open_ends: [left, right], .. } in rows {
            *cells = [vec![BLANK; *left], cells.clone(), vec![BLANK; *right]].concat();
            starts.splice(..0, vec![0; *left]);
        }
    }
}

/// Removes the numbers of the rows. Gives whether they count upwards, and the cell at which
/// they come again.
fn remove_row_numbers(rows: &mut [Row]) -> (bool, Option<usize>) {
    let labels = rows.iter().map(|row| row.cells[0]).collect_vec();
    let numbers = |first| (first..first + rows.len() as i16).map(Cell::Number);
    let counts_upwards = (0..=1).any(|first| numbers(first).rev().eq(labels.clone()));
    if !counts_upwards && !(0..=1).any(|first| numbers(first).eq(labels.clone())) {
        return (false, None);
    }
    rows.iter_mut().for_each(Row::remove_first);
    let repeats =
        |&at: &usize| rows.iter().map(|row| row.cells.get(at)).eq(labels.iter().map(Some));
    (counts_upwards, (SHORTEST_SIDE..=LONGEST_SIDE).find(repeats))
}

fn take_rows<'a>(text: &mut &'a str) -> Option<Found<'a>> {
    let (mut rows, likely) = collect_rows(text);
    remove_rules(&mut rows)?;
    if !(SHORTEST_SIDE..=LONGEST_SIDE).contains(&rows.len()) {
        // Too many rows are one fault. Trying each as the first would be slow, and read the last as a board.
        let is_drawn = rows.iter().any(|row| row.cells.iter().any(Cell::is_disc));
        return (rows.len() > LONGEST_SIDE && is_drawn && rows[0].cells.len() < LONGEST_SIDE)
            .then_some(None);
    }
    close_ends(&mut rows);
    let (counts_upwards, repeated_at) = remove_row_numbers(&mut rows);
    let width = repeated_at.or(commonest_length(rows.iter()))?;
    // Lines this long are whole boards, unless there are as many of them.
    if width < SHORTEST_SIDE || (width >= LONGEST_SIDE && rows.len() != width) {
        return None;
    }
    let beside = width + usize::from(repeated_at.is_some());
    let to_move = rows.iter().find_map(|row| Ink::to_move(row.text_from(beside)));
    let cells = rows.iter().flat_map(|row| row.cells.iter().take(width).copied()).collect();
    let grid =
        Grid { cells, columns: width as u8, counts_upwards, to_move, has_moved: None, likely };
    let has_words = |row: &Row| repeated_at.is_some() || !row.text_from(usize::MAX).is_empty();
    let is_whole =
        rows.iter().all(|it| it.cells.len() == width || (it.cells.len() > width && has_words(it)));
    // Numbers alone are lists of moves, unless they show an empty square or make a standard board.
    let is_standard = |record: Record| record.variant() == record.variant().kind();
    let is_board = !grid.cells.iter().all(Cell::is_number)
        || (grid.cells.contains(&Cell::Number(0)) && !grid.is_score_sheet())
        || (is_whole && grid.read(None).is_ok_and(is_standard));
    is_board.then(|| is_whole.then_some((grid, "")))
}
