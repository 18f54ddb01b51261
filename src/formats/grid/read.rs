//! Finding a board among the lines of a text.

use super::board::Grid;
use super::ink::Ink;
use super::row::{BLANK, Cell, Row, SHORTEST_SIDE, column_names, is_frame};
use crate::formats::error::ReadError;
use crate::formats::lines::{is_space, split_line, split_untrimmed};
use crate::formats::tokens::Counting;
use crate::formats::{obf, pgn, transcript};
use crate::game::{Game, Position, Record, Variant};

const LONGEST_SIDE: usize = 16;
/// A row with its number on both sides, and a second board beside it.
const LONGEST_ROW: usize = 2 * (LONGEST_SIDE + 2);
/// Rows, with frames and blank lines between them.
const MOST_LINES: usize = 3 * LONGEST_SIDE;
/// A shorter line of the digits 0 to 2 may well be moves.
const FEWEST_DIGITS: usize = 36;
const MOST_WORDS_OF_A_LABEL: usize = 24;

/// Takes the board that `text` starts with, if it does. `above` are the lines before it.
pub(in crate::formats) fn take(
    text: &mut &str,
    above: &[&str],
    wanted: Option<Game>,
) -> Option<Result<Record, ReadError>> {
    let (line, after) = split_line(text);
    let mut rest = *text;
    let found = match take_rows(&mut rest) {
        Some(found) => found,
        None => {
            rest = after;
            if let Some(position) = read_exactly(line) {
                *text = rest;
                return Some(with_moves(Record::from_position(position), obf::moves_after(line)));
            }
            let (label, board) = split_label(line);
            let found = on_one_line(line).or_else(|| on_one_line(board))?;
            found.map(|(grid, beside)| {
                (Grid { to_move: grid.to_move.or(Ink::to_move(label)), ..grid }, beside)
            })
        }
    };
    *text = rest;
    Some(found.and_then(|(mut grid, beside)| {
        grid.to_move = grid
            .to_move
            .or_else(|| take_side_to_move(text, &grid))
            .or_else(|| above.iter().rev().find_map(|line| Ink::to_move(line)));
        grid.likely = named_game(above).or(grid.likely);
        with_moves(grid.read(wanted)?, beside)
    }))
}

/// The board that `line` is, if it is one, with `side` as any word for the side to move.
pub(in crate::formats) fn read_one_line(
    line: &str,
    side: Option<&str>,
) -> Option<Result<Record, ReadError>> {
    let turn = side.map(|side| format!("player {side} to move")).unwrap_or_default();
    take(&mut &*line, &[&turn], None)
}

/// OBF or FEN.
fn read_exactly(line: &str) -> Option<Position> {
    let fen = line.trim_start_matches(|c: char| "FENfen: \"".contains(c));
    let rows = fen.bytes().filter(|&byte| byte == b'/').count() + 1;
    if rows < SHORTEST_SIDE {
        return if obf::resembles(line) { obf::read(line).ok() } else { None };
    }
    let sizes = Game::ALL.iter().flat_map(|&game| Variant::all(game));
    sizes
        .filter(|size| usize::from(size.rows()) == rows)
        .find_map(|size| pgn::read_fen(fen, size).ok())
}

fn named_game(lines: &[&str]) -> Option<Game> {
    let words = lines.concat().to_lowercase();
    let names = [
        ("reversi", Game::Reversi),
        ("othello", Game::Reversi),
        ("connect", Game::ConnectFour),
        ("vier gewinnt", Game::ConnectFour),
    ];
    names.into_iter().find(|(name, _)| words.contains(name)).map(|(_, game)| game)
}

/// A grid, and the moves that follow it on its line.
type Found<'a> = Result<(Grid, &'a str), ReadError>;

fn with_moves(record: Record, moves: &str) -> Result<Record, ReadError> {
    if moves.is_empty() {
        Ok(record)
    } else {
        transcript::read_from(*record.position(), moves, Counting::FromOne)
    }
}

fn take_side_to_move(text: &mut &str, grid: &Grid) -> Option<Ink> {
    let (line, rest) = split_line(text.trim_start_matches(is_space));
    let has_numbers = matches!(grid.cells[0], Cell::Number(_));
    let ink = match line.parse() {
        Ok(number) if has_numbers => Ink::of_number(number),
        _ => Ink::to_move(line),
    }?;
    *text = rest;
    Some(ink)
}

/// Splits before the first long run of the usual marks, as in `setboard ---XO…`.
fn split_label(line: &str) -> (&str, &str) {
    let is_usual = |byte: &u8| b"-.*xXoO012, ".contains(byte);
    let starts =
        line.match_indices([' ', '[', '=', ':']).take(MOST_WORDS_OF_A_LABEL).map(|(at, _)| at + 1);
    let is_board = |&at: &usize| {
        line.as_bytes()[at..].get(..FEWEST_DIGITS).is_some_and(|run| run.iter().all(is_usual))
    };
    let start =
        starts.filter(is_board).find(|&at| Row::read(&line[at..]).cells.len() >= FEWEST_DIGITS);
    // A link has a reader of its own.
    line.split_at(start.filter(|&at| !line[..at].contains(['?', '&'])).unwrap_or(0))
}

fn on_one_line(line: &str) -> Option<Found<'_>> {
    let mut row = Row::read(line.split([';', '%']).next()?);
    // GGS puts the size first.
    if matches!(row.cells[..], [Cell::Number(4..), Cell::Empty(_) | Cell::Disc(_), ..]) {
        row.remove_first();
    }
    let is_digit = |cell: &&Cell| matches!(cell, Cell::Number(-1..=2));
    let digits = row.cells.iter().take_while(is_digit).count();
    let marks = row.cells.iter().take_while(|cell| !matches!(cell, Cell::Number(_))).count();
    let is_drawn = marks >= SHORTEST_SIDE * SHORTEST_SIDE
        && row.cells[..marks].iter().any(|cell| *cell != row.cells[0]);
    let has_discs = row.cells.iter().any(|cell| matches!(cell, Cell::Disc(_)));
    if digits < FEWEST_DIGITS && !(is_drawn && has_discs) {
        return None;
    }
    let count = digits.max(marks);
    let mut boards = Variant::all(Game::Reversi).chain([Variant::standard(Game::ConnectFour)]);
    let Some(board) =
        boards.find(|board| matches!(count.checked_sub(board.area() as usize), Some(0 | 1)))
    else {
        return Some(Err(ReadError::NotABoard));
    };
    let area = board.area() as usize;
    let mut beside = row.text_from(count).trim();
    if beside.is_empty() {
        beside = obf::moves_after(line);
    }
    let mut to_move = match row.cells[..count].get(area) {
        Some(&Cell::Disc(ink)) => Some(ink),
        Some(&Cell::Number(number)) if number != 0 => Ink::of_number(number),
        // A side after too few squares must not pass for the last square.
        None if !row.has_space_before(area - 1) || row.has_space_before(area - 2) => None,
        _ => return Some(Err(ReadError::NotABoard)),
    };
    // Moves start with a square, a number or a sign. Anything else is words about the board.
    let is_word = beside.bytes().take(2).filter(u8::is_ascii_alphabetic).count() == 2;
    let named =
        if is_word || !beside.is_ascii() { Ink::to_move(row.text_from(area)) } else { None };
    if named.is_some() || (is_word && board.game().has_gravity()) {
        to_move = named.or(to_move);
        beside = "";
    }
    let cells = row.cells[..area].to_vec();
    let likely = Some(board.game());
    Some(Ok((
        Grid {
            cells,
            columns: board.columns(),
            rows: board.rows(),
            counts_upwards: false,
            to_move,
            likely,
        },
        beside,
    )))
}

/// The rows that `text` starts with, and the game that the names of their columns suggest.
fn collect_rows<'a>(text: &mut &'a str) -> (Vec<Row<'a>>, Option<Game>) {
    let mut rows = Vec::new();
    let mut likely = None;
    let mut is_double_spaced = false;
    let mut rest = *text;
    for number in 0..MOST_LINES {
        let (line, after) = split_untrimmed(rest);
        rest = after;
        if line.trim_matches(is_space).is_empty() && line.matches('\t').count() < SHORTEST_SIDE - 1
        {
            is_double_spaced |= rows.len() == 1;
            if number == 0 || rest.is_empty() || !(is_double_spaced || rows.is_empty()) {
                break;
            }
            continue;
        }
        if let Some(game) = column_names(line) {
            likely = likely.or(Some(game));
            if !rows.is_empty() {
                *text = rest;
                break;
            }
        } else if !is_frame(line) {
            let row = Row::read(line);
            if !(SHORTEST_SIDE..=LONGEST_ROW).contains(&row.cells.len()) || is_whole_game(&row) {
                break;
            }
            rows.push(row);
        }
        *text = rest;
    }
    (rows, likely)
}

/// Whether `row` is a board of its own, or repeats a column as no score sheet repeats a number.
fn is_whole_game(row: &Row) -> bool {
    let mut counts = [0; 10];
    // The first may be the number of the row.
    for cell in &row.cells[1..] {
        match *cell {
            Cell::Number(column @ 3..=9) => counts[column as usize] += 1,
            Cell::Number(_) => counts[0] += 1,
            _ => counts[1] += 1,
        }
    }
    match counts {
        [_, 0, columns @ ..] => columns.iter().any(|&count| count > 2),
        _ => {
            counts[1] + 1 == row.cells.len()
                && counts[1] > LONGEST_SIDE
                && !matches!(row.cells[0], Cell::Number(_))
        }
    }
}

fn commonest_length<'a>(rows: impl Iterator<Item = &'a Row<'a>> + Clone) -> Option<usize> {
    let lengths = rows.map(|row| row.cells.len());
    lengths.clone().max_by_key(|&length| {
        (lengths.clone().filter(|&other| other == length).count(), std::cmp::Reverse(length))
    })
}

/// A line of dashes is a row only where it is as long as the others, and dashes are empty squares.
fn remove_rules(rows: &mut Vec<Row>) -> Option<()> {
    let is_line = |row: &Row| {
        ['-', '_'].iter().any(|&mark| row.cells.iter().all(|&cell| cell == Cell::Empty(mark)))
    };
    let others = rows.iter().filter(|row| !is_line(row));
    let length = commonest_length(others.clone())?;
    let mark = others
        .flat_map(|row| &row.cells)
        .find(|cell| matches!(cell, Cell::Empty('-' | '_' | ' ') | Cell::Number(_)))
        .copied();
    let has_dots = rows.iter().any(|row| row.cells.contains(&Cell::Empty('.')));
    let is_mark = |cell: Cell| mark.map_or(!has_dots, |mark| mark == cell);
    rows.retain(|row| !is_line(row) || (row.cells.len() == length && is_mark(row.cells[0])));
    Some(())
}

/// Blank cells at the edges of a spreadsheet, or of a board without a border, count too.
fn close_ends(rows: &mut [Row]) {
    let length = |row: &Row| row.cells.len() + row.open_ends.iter().filter(|&&open| open).count();
    let is_standard = |game: &Game| {
        let board = Variant::standard(*game);
        length(&rows[0]) == usize::from(board.columns()) && rows.len() == usize::from(board.rows())
    };
    let has_blanks =
        |row: &Row| row.cells.contains(&BLANK) || row.cells.len() != rows[0].cells.len();
    if rows.iter().any(has_blanks)
        && rows.iter().all(|row| length(row) == length(&rows[0]))
        && (!rows[0].has_bars || Game::ALL.iter().any(is_standard))
    {
        rows.iter_mut().for_each(Row::close_ends);
    }
}

/// Removes the numbers of the rows. Gives whether they count upwards, and the cell at which
/// they come again.
fn remove_row_numbers(rows: &mut [Row]) -> (bool, Option<usize>) {
    let labels: Vec<Cell> = rows.iter().map(|row| row.cells[0]).collect();
    let counts = |labels: &[Cell]| {
        (0..=1).any(|first| {
            labels.iter().zip(first..).all(|(&label, number)| label == Cell::Number(number))
        })
    };
    let counts_upwards = counts(&labels.iter().rev().copied().collect::<Vec<_>>());
    if !counts_upwards && !counts(&labels) {
        return (false, None);
    }
    rows.iter_mut().for_each(Row::remove_first);
    let repeats =
        |&at: &usize| rows.iter().zip(&labels).all(|(row, label)| row.cells.get(at) == Some(label));
    (counts_upwards, (SHORTEST_SIDE..=LONGEST_SIDE).find(repeats))
}

fn take_rows<'a>(text: &mut &'a str) -> Option<Found<'a>> {
    let (mut rows, likely) = collect_rows(text);
    remove_rules(&mut rows)?;
    // Too many rows are one fault. Trying each as the first would be slow, and read the last as a board.
    let has_disc = |row: &Row| row.cells.iter().any(|cell| matches!(cell, Cell::Disc(_)));
    if rows.len() > LONGEST_SIDE && rows.iter().any(has_disc) && rows[0].cells.len() < LONGEST_SIDE
    {
        return Some(Err(ReadError::NotABoard));
    }
    if !(SHORTEST_SIDE..=LONGEST_SIDE).contains(&rows.len()) {
        return None;
    }
    close_ends(&mut rows);
    let (counts_upwards, repeated_at) = remove_row_numbers(&mut rows);
    let width = repeated_at.or(commonest_length(rows.iter()))?;
    // Lines this long are whole boards, unless there are as many of them.
    if width < SHORTEST_SIDE || (width >= LONGEST_SIDE && rows.len() != width) {
        return None;
    }
    let beside = |row: &Row<'a>| row.text_from(width + usize::from(repeated_at.is_some()));
    let grid = Grid {
        cells: rows.iter().flat_map(|row| row.cells.iter().take(width).copied()).collect(),
        columns: width as u8,
        rows: rows.len() as u8,
        counts_upwards,
        to_move: rows.iter().find_map(|row| Ink::to_move(beside(row))),
        likely,
    };
    let is_ragged = |row: &Row| {
        row.cells.len() < width
            || (row.cells.len() > width
                && repeated_at.is_none()
                && row.text_from(usize::MAX).is_empty())
    };
    let is_whole = !rows.iter().any(is_ragged);
    // Numbers alone are lists of moves, unless they show an empty square or make a standard board.
    if grid.cells.iter().all(|cell| matches!(cell, Cell::Number(_))) {
        let has_empty = grid.cells.contains(&Cell::Number(0)) && !grid.is_score_sheet();
        let is_standard =
            |record: Record| record.variant() == Variant::standard(record.variant().game());
        let is_board = has_empty || is_whole && grid.read(None).is_ok_and(is_standard);
        if !is_board {
            return None;
        }
    }
    Some(if is_whole { Ok((grid, "")) } else { Err(ReadError::NotABoard) })
}
