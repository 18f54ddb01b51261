//! Finding a table's header, and the column of its moves.

use std::io::Read;
use std::ops::Range;
use std::sync::Arc;

use super::cell;
use crate::formats::error::ReadError;
use crate::formats::facts::{Fact, is_among, key};
use crate::formats::grid;
use crate::formats::lines::{has_squares, is_digits, is_rounded, is_space, split_untrimmed};
use crate::formats::plain::Line;
use crate::formats::reversed;
use crate::formats::tokens::Counting;
use crate::game::{Game, NodeId, Variant};

const DELIMITERS: [u8; 4] = *b"|;\t,";
/// The names of a column of moves, and then those that may as well be for a board beside it.
const NAMES: [&str; 2] = [
    "moves gamemoves movelist movesequence movestring transcript sequence kifu züge zugfolge coups 棋譜",
    "position pos board obf fen stellung 局面",
];
const TOTALS: &str = "total totals sum count average summe gesamt somme 合計";
const MOST_TITLE_LINES: usize = 30;
/// So many rows show which column holds games, and a longer line is no header.
const SAMPLE: usize = 100;
const LONGEST_HEADER: usize = 1 << 14;
/// More digits than a year, a rating or most numbers of games have.
const LONG_LIST: usize = 7;

/// What a file cannot tell of itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) counting: Counting,
    /// The name of a table's column of moves.
    pub(crate) column: Option<String>,
}

impl Reading {
    /// For a text that has turned out to be no table with that column.
    pub(crate) fn check_no_column(&self) -> Result<(), ReadError> {
        match &self.column {
            Some(name) => Err(ReadError::NoSuchColumn(name.clone())),
            None => Ok(()),
        }
    }
}

pub(crate) struct Heading {
    pub(super) delimiter: u8,
    pub(super) names: Vec<String>,
    pub(super) facts: Vec<Fact>,
    /// One column, or one for each move.
    pub(super) moves: Range<usize>,
    pub(super) board: Option<Variant>,
    pub(super) counting: Counting,
    /// Whether a last column shows that arrays count from 1.
    pub(super) has_last_column: bool,
    pub(super) is_reversed: bool,
    has_reversi: bool,
}

/// A header, and where it stands in the text.
type Found = (Arc<Heading>, Range<usize>);

impl Heading {
    /// `None` if `text` is no table. `board` is the one that its games are known to be on.
    pub(crate) fn find(
        text: &str,
        reading: &Reading,
        board: Option<Variant>,
    ) -> Result<Option<Found>, ReadError> {
        let mut found = Ok(None);
        let mut rest = text;
        for _ in 0..MOST_TITLE_LINES {
            let start = text.len() - rest.len();
            let (line, after) = split_untrimmed(rest);
            let is_words = matches!(Line::split(line).0, Line::Blank | Line::Title(_));
            if let Some(mut heading) = Heading::on(line, reading, board) {
                heading.is_reversed = reversed::is_named_in(&text[..start]);
                let is_named = !heading.named(reading).is_empty();
                match heading.choose_column(reading, rest, is_words) {
                    Ok(true) => {
                        let span = start..text.len() - after.len();
                        found = heading.counted(text, &span).map(|it| Some((Arc::new(it), span)));
                    }
                    Ok(false) => {}
                    Err(fault) => found = Err(fault),
                }
                // Without a telling name, it may be a title above the header.
                if is_named && !matches!(found, Ok(None)) {
                    break;
                }
            } else if !matches!(found, Ok(None)) && line.contains(char::is_alphanumeric) {
                break;
            }
            if !is_words || after.is_empty() {
                break;
            }
            rest = after;
        }
        found
    }

    pub(super) fn reader<R: Read>(delimiter: u8, input: R) -> csv::Reader<R> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true).quoting(delimiter != b'|');
        // With both line ends, it would count lines wrongly. Cells are trimmed anyway.
        builder.terminator(csv::Terminator::Any(b'\n')).from_reader(input)
    }

    /// `line` as a header, unless it has a cell that is no name.
    fn on(line: &str, reading: &Reading, board: Option<Variant>) -> Option<Heading> {
        // The letters of discs make a row of a board.
        let is_name_letter =
            |c: char| c.is_alphabetic() && !"xobwry黒白".contains(c.to_ascii_lowercase());
        if line.len() > LONGEST_HEADER
            || !(line.contains(is_name_letter) || reading.column.is_some())
        {
            return None;
        }
        let cells = |delimiter: u8| {
            let record = Heading::reader(delimiter, line.as_bytes()).into_records().next()?.ok()?;
            Some((delimiter, record.iter().map(cell::text_of).collect::<Vec<_>>()))
        };
        // Of equal counts, the last is taken.
        let used = DELIMITERS.into_iter().filter(|&it| it == b',' || line.as_bytes().contains(&it));
        let (delimiter, names) = used.filter_map(cells).max_by_key(|(_, names)| names.len())?;
        let is_name = |name: &String| {
            !has_squares(name)
                && (name.contains(char::is_alphabetic)
                    || !name.contains(|c: char| c.is_ascii_digit()))
        };
        // A spreadsheet pads a title with empty cells.
        let is_title = names.len() > 2
            && delimiter != b'|'
            && names.iter().filter(|name| !name.is_empty()).count() == 1;
        (!is_title && names.iter().all(is_name)).then(|| Heading {
            delimiter,
            facts: names.iter().map(|name| Fact::named(name)).collect(),
            names,
            moves: 0..0,
            board,
            counting: reading.counting,
            has_last_column: false,
            is_reversed: false,
            has_reversi: false,
        })
    }

    /// The columns whose names say that they hold moves, the most telling first.
    fn named(&self, reading: &Reading) -> Vec<(usize, usize)> {
        let rank = |name: &String| match &reading.column {
            Some(wanted) => (key(wanted) == key(name) && !key(name).is_empty()).then_some(0),
            None => NAMES.iter().position(|names| is_among(names, &key(name))),
        };
        let mut named: Vec<_> =
            self.names.iter().zip(0..).filter_map(|(name, at)| Some((rank(name)?, at))).collect();
        named.sort_unstable();
        named
    }

    /// Whether `table`, which starts with this header, is a table after all.
    fn choose_column(
        &mut self,
        reading: &Reading,
        table: &str,
        is_words: bool,
    ) -> Result<bool, ReadError> {
        let records = Heading::reader(self.delimiter, table.as_bytes()).into_records().skip(1);
        let rows = records.flatten().map(|row| row.iter().map(cell::text_of).collect::<Vec<_>>());
        let rows: Vec<_> = rows.take(SAMPLE).filter(|row| !self.is_filler(row)).collect();
        let cells =
            |at: usize| rows.iter().filter_map(move |row| row.get(at)).filter(|it| !it.is_empty());
        let named = self.named(reading);
        // A column `moves` may count them, and a column `position` may be a rank.
        let holds_games = |&&(rank, at): &&(usize, usize)| match rank {
            _ if cells(at).next().is_none() => true,
            0 => cells(at).any(|cell| cell.len() > 3),
            _ => self.list_length(cells(at)) > 3,
        };
        let telling: Vec<_> = named.iter().filter(holds_games).collect();
        let mut columns: Vec<usize> =
            telling.iter().filter(|it| it.0 == telling[0].0).map(|it| it.1).collect();
        let fits = rows.first().is_some_and(|row| row.len() == self.names.len());
        if self.names.len() == 1 && reading.column.is_none() {
            // It may as well be the title of one game that runs over several lines.
            let is_whole = |row: &Vec<String>| row.len() == 1 && !row[0].contains(is_space);
            let has_games = rows.is_empty() || self.list_length(cells(0)) > 2;
            if !has_games || !rows.iter().all(is_whole) {
                return Ok(false);
            }
        } else if columns.is_empty() && reading.column.is_none() && fits {
            if let Some(moves) = self.one_move_a_column() {
                self.moves = moves;
                return Ok(true);
            }
            let all = 0..if is_words { self.names.len() } else { 0 };
            let least = |at| if self.facts[at] == Fact::Game { 3 } else { LONG_LIST };
            let all = all.filter(|&at| !key(&self.names[at]).ends_with("id"));
            columns.extend(all.filter(|&at| self.list_length(cells(at)) >= least(at)));
        }
        if columns.is_empty() {
            columns.extend(named.first().map(|it| it.1));
        }
        // Narrower tables may be score sheets, with a number and a move or two in each row.
        let is_board =
            || grid::take(&mut split_untrimmed(table).1, &[], None).is_some_and(|it| it.is_ok());
        let is_numbered = cells(0)
            .zip(1..)
            .all(|(cell, number)| cell.trim_end_matches('.').parse() == Ok(number));
        let is_of_games = self.facts.iter().any(|fact| matches!(fact, Fact::Result | Fact::Winner));
        let widest = if is_of_games { 1 } else { 2 + usize::from(is_numbered) };
        let is_wide =
            is_words && fits && self.names.iter().filter(|it| !it.is_empty()).count() > widest;
        match columns[..] {
            [at] => {
                self.moves = at..at + 1;
                self.has_reversi = cells(at).any(|cell| has_squares(cell));
            }
            [] if is_wide && reading.column.is_none() && !(rows.len() > 3 && is_board()) => {
                return Err(ReadError::NoMovesColumn);
            }
            [] => return Ok(false),
            _ => {
                return Err(ReadError::WhichColumn(
                    columns.iter().map(|&at| self.names[at].clone()).collect(),
                ));
            }
        }
        Ok(true)
    }

    /// The columns `move1`, `move2` and so on, if there are such.
    fn one_move_a_column(&self) -> Option<Range<usize>> {
        let is_move = |name: &&String| {
            let key = key(name);
            let stem = key.trim_end_matches(|c: char| c.is_ascii_digit());
            stem.len() < key.len() && is_among("move m ply turn zug coup", stem)
        };
        let start = self.names.iter().position(|name| is_move(&name))?;
        let count = self.names[start..].iter().take_while(is_move).count();
        (count > 2).then_some(start..start + count)
    }

    /// If most of `cells` are legal games, how telling the longest is, in digits.
    fn list_length<'a>(&self, cells: impl Iterator<Item = &'a String> + Clone) -> usize {
        let length = |cell: &String| {
            let moves = cell::moves_of(cell);
            if is_rounded(moves) {
                return Some(LONG_LIST);
            }
            let read = |counting| cell::read(moves, self.board, counting).ok();
            // Short numbers with a 0 are ratings or years.
            let may_have_zero = moves.len() > 2 * LONG_LIST || self.counting == Counting::FromZero;
            let record = match read(Counting::FromOne) {
                None if may_have_zero => read(Counting::FromZero),
                record => record,
            }?;
            let count = record.main_line().len();
            Some(match record.variant().game() {
                _ if record.current() == NodeId::START => {
                    if moves == "-" {
                        0
                    } else {
                        LONG_LIST
                    }
                }
                Game::Reversi if count > 1 => LONG_LIST,
                _ => count,
            })
        };
        let lengths: Vec<usize> = cells.clone().filter_map(length).collect();
        let longest = lengths.iter().copied().max().unwrap_or_default();
        let needed = if longest >= LONG_LIST { cells.count() / 2 + 1 } else { cells.count() };
        if lengths.len() >= needed { longest } else { 0 }
    }

    /// A table whose columns count from 0 is refused whole, since its rows without a 0 would be misread.
    fn counted(mut self, text: &str, header: &Range<usize>) -> Result<Heading, ReadError> {
        let line = text[..header.start].matches('\n').count() + 1;
        let rows = Heading::reader(self.delimiter, &text.as_bytes()[header.start..]).into_records();
        let lists = rows.flatten().skip(1).filter_map(|row| {
            let cells: Vec<_> = row.iter().map(cell::text_of).collect();
            let moves = self.moves_in(&cells);
            let is_columns = !moves.contains(char::is_alphabetic) && !is_rounded(&moves);
            let is_list = is_columns
                && !self.is_count(&moves, &cells)
                && grid::read_one_line(&moves, None).is_none();
            is_list.then_some((line + row.position()?.line() as usize - 1, moves))
        });
        let board = self.board.unwrap_or(Variant::standard(Game::ConnectFour));
        let lists: Vec<(usize, String)> = lists.take(10 * SAMPLE).collect();
        self.has_last_column =
            lists.iter().any(|(_, moves)| moves.contains(&board.columns().to_string()));
        let is_stated = Counting::is_stated_from_zero(&text[..header.end]) && !lists.is_empty();
        match is_stated.then_some(line).or(Counting::first_from_zero(board, lists.into_iter())) {
            Some(line) if self.counting == Counting::FromOne => Err(ReadError::FileFromZero(line)),
            _ => Ok(self),
        }
    }

    pub(super) fn moves_in(&self, cells: &[String]) -> String {
        let cells = cells.iter().take(self.moves.end).skip(self.moves.start);
        let moves = cells.map(|cell| cell::moves_of(cell)).collect::<Vec<_>>().join(" ");
        let is_settled = self.has_last_column && !moves.contains("[[");
        moves.trim_matches(|c| c == ' ' || (is_settled && matches!(c, '[' | ']'))).to_owned()
    }

    /// Whether `moves`, in a row of `cells`, is rather a number of moves or a total.
    pub(super) fn is_count(&self, moves: &str, cells: &[String]) -> bool {
        let has = |fact| self.facts.contains(&fact);
        let is_of_games = |fact: &Fact| {
            matches!(fact, Fact::Player(_) | Fact::Score(_) | Fact::Result | Fact::Winner)
        };
        let is_total = || cells.iter().any(|cell| is_among(TOTALS, &key(cell)));
        is_digits(moves, '0'..='9')
            && match moves.len() {
                // So `--to csv` writes a game of one move.
                1 if has(Fact::Game) && has(Fact::Size) => is_total(),
                1 | 2 if self.facts.iter().any(is_of_games) => true,
                1..=3 => (self.has_reversi && !has(Fact::Game)) || is_total(),
                _ => false,
            }
    }

    /// Whether a row is empty, a rule, a note or the header again.
    pub(super) fn is_filler(&self, cells: &[String]) -> bool {
        let is_rule = |cell: &String| cell.chars().all(|c| matches!(c, '-' | ':'));
        let mut filled = cells.iter().filter(|cell| !cell.is_empty());
        match (filled.next(), filled.next()) {
            (None, _) => true,
            (Some(first), _) if first.starts_with("# ") => true,
            _ if self.delimiter == b'|' && cells.iter().all(is_rule) => true,
            (Some(only), None)
                if self.names.len() > 1 && cells.get(self.moves.start) != Some(only)
                    || only.starts_with('`') =>
            {
                matches!(Line::split(only).0, Line::Blank | Line::Title(_))
            }
            _ => cells == self.names,
        }
    }
}
