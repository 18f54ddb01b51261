//! The rows of a table, and the game in each.

use std::io::{self, Read};
use std::sync::Arc;

use super::cell;
use super::heading::Heading;
use crate::formats::decode::decode;
use crate::formats::error::ReadError;
use crate::formats::facts::{Fact, with_facts};
use crate::formats::plain::Listed;
use crate::formats::reversed;
use crate::game::{Record, Variant};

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
        if let Some(size) = take(Fact::Size, &|_| true) {
            let kind = board.unwrap_or(Variant::standard(Listed::bare(&written).game));
            board = Some(Variant::with_size(kind.game(), size)?.reversed_if(kind.is_reversed()));
        }
        let mut record = cell::read(&written, board, *counting)?;
        if self.heading.is_reversed || board.is_some_and(Variant::is_reversed) {
            record.reverse();
        }
        with_facts(record, &facts)
    }
}
