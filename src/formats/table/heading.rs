//! Finding a table's header, and the column of its moves.

use std::sync::Arc;

use itertools::{Itertools, izip};

use super::cell::{self, Cells};
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::facts::{Fact, is_among, key};
use crate::formats::lines::{Span, check_unrounded, has_squares, is_digits, is_space, pattern};
use crate::formats::plain::Line;
use crate::formats::tokens::Counting;
use crate::formats::{grid, reversed};
use crate::game::{Game, Variant};

const DELIMITERS: [u8; 4] = *b"|;\t,";
/// The names of a column of moves, and then those that may as well be for a board beside it.
const NAMES: [&str; 2] = [
    "moves gamemoves movelist movesequence movestring transcript sequence kifu züge zugfolge coups 棋譜",
    "position pos board obf fen stellung 局面",
];
const TOTALS: &str = "total totals sum count games average summe gesamt partien somme parties 合計";
const MOST_TITLE_LINES: usize = 30;
/// So many rows show how a table counts its columns, and a tenth of them which column holds games.
const SAMPLE: usize = 1000;
const LONGEST_HEADER: usize = 1 << 14;
/// More digits than a year, a rating or most numbers of games have.
const LONG_LIST: usize = 7;
/// A count of moves or games has no more digits.
const LONGEST_COUNT: usize = 3;

/// What a file cannot tell of itself.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    pub(crate) counting: Counting,
    /// The name of a table's column of moves.
    pub(crate) column: Option<String>,
    /// The board that a table is for, and whose game a drawing shows.
    pub(crate) board: Option<Variant>,
}

#[derive(Default)]
pub(crate) struct Heading {
    pub(super) delimiter: u8,
    pub(super) names: Cells,
    pub(super) facts: Vec<Fact>,
    /// The columns whose names say that they hold moves, each after its rank: 0 is the most telling.
    named: Vec<(usize, usize)>,
    /// One column, or one for each move.
    pub(super) moves: Span,
    pub(super) reading: Reading,
    pub(super) is_reversed: bool,
    /// Whether a last column shows that arrays count from 1.
    has_last_column: bool,
    /// Whether there are lists of squares among the moves, and whether there are lists of columns.
    has_squares: bool,
    has_columns: bool,
}

/// A header, and where it stands in the text.
type Found = (Arc<Heading>, Span);

impl Heading {
    /// `None` if `text` is no table and no column was asked for.
    pub(crate) fn find(text: &str, reading: &Reading) -> ReadResult<Option<Found>> {
        let mut found = None;
        let mut span = 0..0;
        for line in text.split_inclusive('\n').take(MOST_TITLE_LINES) {
            span = span.end..span.end + line.len();
            let is_words = Line::split(line).0.is_words();
            let heading = Heading::on(line, reading);
            // Without a telling name, a header may be a title above the real one.
            let is_final = heading
                .as_ref()
                .map_or(line.contains(char::is_alphanumeric), |it| !it.named.is_empty());
            if let Some(heading) = heading {
                found = heading.settle(text, span.clone(), is_words).transpose().or(found);
            }
            if !is_words || (is_final && found.is_some()) {
                break;
            }
        }
        match (found.transpose()?, &reading.column) {
            (None, Some(name)) => Err(ReadError::NoSuchColumn(name.clone())),
            (found, _) => Ok(found),
        }
    }

    /// `line` as a header, unless it has a cell that is no name.
    fn on(line: &str, reading: &Reading) -> Option<Heading> {
        // The letters of discs make a row of a board.
        let is_of_name =
            |c: char| c.is_alphabetic() && !"xobwry黒白".contains(c.to_ascii_lowercase());
        if line.len() > LONGEST_HEADER || !(line.contains(is_of_name) || reading.column.is_some()) {
            return None;
        }
        let cells = |delimiter| Some(cell::records(delimiter, line.as_bytes()).next()?.ok()?.1);
        // Of equal counts, the last is taken.
        let used = DELIMITERS.into_iter().filter(|&it| it == b',' || line.as_bytes().contains(&it));
        let delimiter = used.max_by_key(|&it| cells(it).map(|names| names.len()))?;
        let names = cells(delimiter)?;
        let is_number =
            |it: &str| it.contains(char::is_numeric) && !it.contains(char::is_alphabetic);
        // A spreadsheet pads a title with empty cells.
        let is_title = names.len() > 2 && delimiter != b'|' && filled(&names).count() == 1;
        if is_title || names.iter().any(|name| is_number(name) || has_squares(name)) {
            return None;
        }
        let rank = |name: &String| match &reading.column {
            Some(wanted) => (key(wanted) == key(name) && !key(name).is_empty()).then_some(0),
            None => NAMES.iter().position(|names| is_among(names, &key(name))),
        };
        let named =
            names.iter().zip(0..).filter_map(|(name, at)| Some((rank(name)?, at))).collect();
        let facts = names.iter().map(|name| Fact::named(name)).collect();
        let reading = reading.clone();
        Some(Heading { delimiter, names, named, facts, reading, ..Heading::default() })
    }

    /// Learns from the rows below the header, which has this `span`, if they are a table.
    fn settle(mut self, text: &str, span: Span, is_words: bool) -> ReadResult<Option<Found>> {
        let (top, below) = text.split_at(span.end);
        let records = cell::records(self.delimiter, below.as_bytes()).flatten().take(SAMPLE);
        let (numbers, rows): (Vec<_>, Vec<_>) = records.filter(|it| !self.is_filler(&it.1)).unzip();
        let first = &rows[..rows.len().min(SAMPLE / 10)];
        let Some(moves) = self.choose(first, is_words, below)? else { return Ok(None) };
        self.moves = moves;
        self.is_reversed = reversed::is_named_in(&top[..span.start]);
        let mut lists =
            izip!(numbers, rows.iter().map(|row| self.moves_in(row)), &rows).collect_vec();
        self.has_squares = lists.iter().any(|(_, moves, _)| has_squares(moves));
        lists.retain(|(_, moves, _)| !moves.contains(char::is_alphabetic));
        lists.retain(|(_, moves, _)| {
            check_unrounded(moves).is_ok() && grid::read_one_line(moves, None).is_none()
        });
        self.has_columns = lists.iter().any(|(_, moves, _)| moves.len() > LONGEST_COUNT);
        lists.retain(|(_, moves, row)| !self.is_count(moves, row));
        let board = self.reading.board.unwrap_or(Variant::standard(Game::ConnectFour));
        self.has_last_column = lists.iter().any(|it| it.1.contains(&board.columns().to_string()));
        // Such a table is refused whole, since its rows without a 0 would be misread.
        let stated = (Counting::is_stated_from_zero(top) && !lists.is_empty()).then_some(0);
        let shown = Counting::first_from_zero(board, lists.iter().map(|it| (it.0, &*it.1)));
        if let (Some(row), Counting::FromOne) = (stated.or(shown), self.reading.counting) {
            return Err(ReadError::FileFromZero(top.lines().count() + row));
        }
        Ok(Some((Arc::new(self), span)))
    }

    /// The columns of the moves, if `rows`, the first of those `below` the header, are a table.
    fn choose(&self, rows: &[Cells], is_words: bool, below: &str) -> ReadResult<Option<Span>> {
        let cells = |at| rows.iter().flat_map(move |row| filled(row.get(at..=at).unwrap_or(&[])));
        // A column `moves` may count them, and a column `position` may be a rank.
        let holds_games = |&&(rank, at): &&(usize, usize)| match rank {
            _ if cells(at).next().is_none() => true,
            0 => cells(at).any(|cell| cell.len() > LONGEST_COUNT),
            _ => self.list_length(cells(at)) > LONGEST_COUNT,
        };
        let telling = self.named.iter().filter(holds_games).min_set_by_key(|it| it.0);
        let mut columns = telling.iter().map(|it| it.1).collect_vec();
        let is_free = self.reading.column.is_none();
        let fits = is_free && rows.first().is_some_and(|row| row.len() == self.names.len());
        if self.names.len() == 1 && is_free {
            // It may as well be the title of one game that runs over several lines.
            let is_whole = |row: &Vec<String>| row.len() == 1 && !row[0].contains(is_space);
            if !rows.iter().all(is_whole) || !(rows.is_empty() || self.list_length(cells(0)) > 2) {
                return Ok(None);
            }
        } else if columns.is_empty() && fits {
            if let moves @ Some(_) = self.one_move_a_column() {
                return Ok(moves);
            }
            let least = |at| if self.facts[at] == Fact::Game { 3 } else { LONG_LIST };
            let all = self.names.iter().positions(|name| is_words && !key(name).ends_with("id"));
            columns.extend(all.filter(|&at| self.list_length(cells(at)) >= least(at)));
        }
        // Narrower tables may be score sheets, with a number and a move or two in each row.
        let is_numbered =
            cells(0).zip(1..).all(|(it, row)| it.trim_end_matches('.').parse() == Ok(row));
        let has_results = self.facts.contains(&Fact::Result) || self.facts.contains(&Fact::Winner);
        let is_wide = filled(&self.names).count()
            > if has_results { 1 } else { 2 + usize::from(is_numbered) };
        let is_board =
            || rows.len() > 3 && matches!(grid::take(&mut &*below, &[], None), Some(Ok(_)));
        let name = |at: usize| self.names[at].clone();
        match (&columns[..], self.named.iter().min()) {
            (&[at], _) | ([], Some(&(_, at))) => Ok(Some(at..at + 1)),
            ([], _) if is_words && fits && is_wide && !is_board() => Err(ReadError::NoMovesColumn),
            ([], _) => Ok(None),
            _ => Err(ReadError::WhichColumn(columns.into_iter().map(name).collect())),
        }
    }

    /// The columns `move1`, `move2` and so on, if there are such.
    fn one_move_a_column(&self) -> Option<Span> {
        let is_move = |name| pattern!(r"^(move|m|ply|turn|zug|coup)\d+$").is_match(&key(name));
        let start = self.names.iter().position(|name| is_move(name))?;
        let count = self.names[start..].iter().take_while(|name| is_move(name)).count();
        (count > 2).then_some(start..start + count)
    }

    /// If most of `cells` are legal games, how telling the longest is, in digits.
    fn list_length<'a>(&self, cells: impl Iterator<Item = &'a String> + Clone) -> usize {
        let length = |moves: &str| {
            let read = |counting| cell::read(moves, self.reading.board, counting);
            // Short numbers with a 0 are ratings or years.
            let may_have_zero =
                moves.len() > 2 * LONG_LIST || self.reading.counting == Counting::FromZero;
            let record = match read(Counting::FromOne) {
                Err(ReadError::Rounded(_)) => return Some(LONG_LIST),
                Err(_) if may_have_zero => read(Counting::FromZero).ok()?,
                record => record.ok()?,
            };
            let count = record.main_line().len();
            let is_digits = count == 1 || (count > 0 && record.variant().game().has_gravity());
            Some(if is_digits { count } else { LONG_LIST })
        };
        let lengths = cells.clone().filter_map(|cell| length(cell::moves_of(cell))).collect_vec();
        let longest = lengths.iter().copied().max().unwrap_or_default();
        let needed = if longest >= LONG_LIST { cells.count() / 2 + 1 } else { cells.count() };
        if lengths.len() >= needed { longest } else { 0 }
    }

    pub(super) fn moves_in(&self, cells: &[String]) -> String {
        let cells = cells.iter().take(self.moves.end).skip(self.moves.start);
        let moves = cells.map(|cell| cell::moves_of(cell)).join(" ");
        let is_settled = self.has_last_column && !moves.contains("[[");
        moves.trim_matches(|c| c == ' ' || (is_settled && matches!(c, '[' | ']'))).to_owned()
    }

    /// Whether `moves`, in a row of `cells`, is rather a number of moves or a total.
    pub(super) fn is_count(&self, moves: &str, cells: &[String]) -> bool {
        let is_game =
            |(&fact, cell): (_, &String)| fact == Fact::Game && reversed::read_kind(cell).is_some();
        let names_game = || self.facts.iter().zip(cells).any(is_game);
        let first_word = |cell: &String| key(cell.split(' ').next().unwrap_or(cell));
        let is_total = || cells.iter().any(|cell| is_among(TOTALS, &first_word(cell)));
        let has_players = self.facts.iter().any(|fact| fact.is_about_players());
        match moves.len() {
            _ if !is_digits(moves, '0'..='9') => false,
            // So `--to csv` writes a game of one move.
            1 if names_game() => false,
            1 | 2 if has_players && !self.has_columns => true,
            ..=LONGEST_COUNT => is_total() || (self.has_squares && !names_game()),
            _ => false,
        }
    }

    /// Whether a row is empty, a rule, a note or the header again.
    pub(super) fn is_filler(&self, cells: &[String]) -> bool {
        let is_rule = |cell: &String| cell.chars().all(|c| matches!(c, '-' | ':' | '+'));
        let is_beside = |only| self.names.len() > 1 && cells.get(self.moves.start) != Some(only);
        match filled(cells).take(2).collect_vec()[..] {
            [] => true,
            [first, ..] if first.starts_with("# ") => true,
            // A database counts the rows below them.
            [only] if pattern!(r"^\(\d+ rows?\b|^\d+ rows? in set").is_match(only) => true,
            _ if self.delimiter == b'|' && cells.iter().all(is_rule) => true,
            [only] if is_beside(only) || only.starts_with('`') => Line::of(only).is_words(),
            _ => cells == self.names,
        }
    }
}

fn filled(cells: &[String]) -> impl Iterator<Item = &String> + Clone {
    cells.iter().filter(|cell| !cell.is_empty())
}
