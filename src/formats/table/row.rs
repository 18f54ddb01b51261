//! The rows of a table, and the game in each.

use std::io::{self, Read};
use std::sync::Arc;

use super::cell;
use super::heading::Heading;
use crate::formats::decode::decode;
use crate::formats::error::{ReadError, excerpt};
use crate::formats::facts::{Fact, with_facts};
use crate::formats::lines::is_digits;
use crate::formats::plain::Listed;
use crate::formats::reversed;
use crate::game::{Game, Position, Record, Variant};

pub(crate) struct Row {
    pub(super) heading: Arc<Heading>,
    pub(crate) cells: Vec<String>,
    /// Counted from the header, which is line 0.
    #[cfg(feature = "app")]
    pub(crate) line: usize,
}

impl Heading {
    /// `input` is what follows the header. A row comes as soon as its line has.
    pub(crate) fn rows<R: Read>(
        self: Arc<Heading>,
        input: R,
    ) -> impl Iterator<Item = io::Result<Row>> {
        let mut reader = Heading::reader(self.delimiter, input);
        let mut record = csv::ByteRecord::new();
        let mut next = move || {
            if !reader.read_byte_record(&mut record)? {
                return Ok(None);
            }
            let mut cells: Vec<String> = Vec::with_capacity(record.len());
            for cell in record.iter().map(decode) {
                // Markdown quotes a bar with a backslash.
                match cells.last_mut().filter(|last| self.delimiter == b'|' && last.ends_with('\\'))
                {
                    Some(last) => {
                        last.replace_range(last.len() - 1.., &format!("|{}", cell.trim_end()))
                    }
                    None => cells.push(cell::text_of(&cell)),
                }
            }
            Ok(Some(Row {
                heading: self.clone(),
                cells,
                // A record starts with the blank lines before it, and the last may have no line end.
                #[cfg(feature = "app")]
                line: record
                    .position()
                    .map_or(0, csv::Position::line)
                    .max(reader.position().line() - 1) as usize,
            }))
        };
        std::iter::from_fn(move || next().transpose()).filter(|row: &io::Result<Row>| {
            !row.as_ref().is_ok_and(|row| row.heading.is_filler(&row.cells))
        })
    }
}

impl Row {
    pub(crate) fn moves(&self) -> String {
        self.heading.moves_in(&self.cells)
    }

    pub(crate) fn read(&self) -> Result<Record, ReadError> {
        let Heading { names, delimiter, moves, counting, .. } = &*self.heading;
        // A quote that is never closed swallows the rows below it.
        let holds_rows = |cell: &String| {
            let is_row =
                |line: &str| line.split(char::from(*delimiter)).count() >= names.len().max(2);
            cell.lines()
                .skip(1)
                .any(|line| is_row(line) && line.contains(|c: char| c.is_ascii_digit()))
        };
        if self.cells.iter().skip(names.len()).any(|cell| !cell.is_empty())
            || self.cells.iter().any(holds_rows)
        {
            return Err(ReadError::RaggedRow(names.len()));
        }
        let columns = self.heading.facts.iter().zip(names).zip(&self.cells).enumerate();
        let mut facts: Vec<(Fact, &str, &str)> = columns
            .filter(|(at, ((_, name), cell))| {
                !moves.contains(at) && !name.is_empty() && !cell.is_empty()
            })
            .map(|(_, ((&fact, name), cell))| (fact, name.as_str(), cell.as_str()))
            .collect();
        let written = self.moves();
        if self.heading.is_count(&written, &self.cells) {
            return Err(ReadError::Count(written));
        }
        let mut take = |wanted: Fact, is_good: &dyn Fn(&str) -> bool| {
            let at = facts.iter().position(|&(fact, _, value)| fact == wanted && is_good(value))?;
            Some(facts.remove(at).2)
        };
        let named = take(Fact::Game, &|name| reversed::read_kind(name).is_some());
        let named = named.and_then(reversed::read_kind);
        let known = self.heading.board;
        let mut board = match (named, known) {
            (Some(named), Some(known)) if named.game() == known.game() => {
                Some(known.reversed_if(known.is_reversed() || named.is_reversed()))
            }
            _ => named.or(known),
        };
        let size = take(Fact::Size, &|_| true)
            .or_else(|| take(Fact::Board, &is_size))
            .or_else(|| take(Fact::Game, &is_size));
        let sides = [Fact::Width, Fact::Height].map(|side| take(side, &|_| size.is_none()));
        if size.is_some() || sides != [None, None] {
            let kind = board.unwrap_or(Variant::standard(Listed::bare(&written).game));
            let usual = [kind.columns(), kind.rows()].map(|side| side.to_string());
            let sides = [0, 1].map(|at| cell::moves_of(sides[at].unwrap_or(&usual[at]))).join("x");
            let size = size.unwrap_or(&sides);
            board = Some(Variant::with_size(kind.game(), size)?.reversed_if(kind.is_reversed()));
        }
        let record = cell::read(&written, board, *counting);
        let is_start = |it: &&(Fact, &str, &str)| self.may_go_on_from(it.0, it.2, board, &record);
        if let Some((_, name, _)) = facts.iter().find(is_start) {
            return Err(ReadError::StartColumn(excerpt(name)));
        }
        let mut record = record?;
        if self.heading.is_reversed || board.is_some_and(Variant::is_reversed) {
            record.reverse();
        }
        with_facts(record, &facts)
    }

    /// Whether `value` is a position that the moves, read as `game`, may have been meant to follow.
    fn may_go_on_from(
        &self,
        fact: Fact,
        value: &str,
        board: Option<Variant>,
        game: &Result<Record, ReadError>,
    ) -> bool {
        let is_rank = fact == Fact::Board && value.len() < 3 && is_digits(value, '0'..='9');
        if is_rank || !matches!(fact, Fact::Start | Fact::Opening | Fact::Board) {
            return false;
        }
        let Ok(start) = cell::read(cell::moves_of(value), board, self.heading.counting) else {
            return fact == Fact::Start && value.contains(|c: char| c.is_ascii_digit());
        };
        let start = *start.position();
        if start == Position::new(start.variant()) || start.outcome().is_some() {
            return false;
        }
        let reaches =
            |game: &Record| game.back_from(game.end()).any(|at| game.position_at(at) == start);
        match game {
            // Columns can be played again, so a list that repeats them proves nothing.
            Ok(game) if fact == Fact::Start => {
                start.variant().game() == Game::ConnectFour || !reaches(game)
            }
            Ok(game) => !game.main_line().is_empty() && !reaches(game),
            Err(_) => fact == Fact::Start,
        }
    }
}

fn is_size(text: &str) -> bool {
    let is_side = |side: &str| side.trim().parse::<u8>().is_ok();
    text.split_once(['x', 'X', '×'])
        .is_some_and(|(columns, rows)| is_side(columns) && is_side(rows))
}
