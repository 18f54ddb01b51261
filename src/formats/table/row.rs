//! The rows of a table, and the game in each.

use std::io::{self, Read};
use std::sync::Arc;

use itertools::{Itertools, izip};

use super::cell;
use super::heading::Heading;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::facts::{Fact, Facts};
use crate::formats::lines::{is_digits, pattern};
use crate::formats::plain::Listed;
use crate::formats::reversed;
use crate::game::Variant;

pub(crate) struct Row {
    pub(super) heading: Arc<Heading>,
    pub(crate) cells: Vec<String>,
}

impl Heading {
    /// Each row of `input`, which follows the header, after the number of its line there.
    pub(crate) fn rows(
        self: Arc<Heading>,
        input: impl Read,
    ) -> impl Iterator<Item = io::Result<(usize, Row)>> {
        cell::records(self.delimiter, input).filter_map_ok(move |(line, cells)| {
            (!self.is_filler(&cells)).then(|| (line, Row { heading: self.clone(), cells }))
        })
    }
}

impl Row {
    pub(crate) fn moves(&self) -> String {
        self.heading.moves_in(&self.cells)
    }

    pub(crate) fn read(&self) -> ReadResult {
        let Heading { names, facts: kinds, delimiter, moves, reading, .. } = &*self.heading;
        // A quote that is never closed swallows the rows below it.
        let is_row = |line: &str| {
            line.split(char::from(*delimiter)).count() >= names.len().max(2)
                && line.contains(char::is_numeric)
        };
        if self.cells.iter().skip(names.len()).any(|cell| !cell.is_empty())
            || self.cells.iter().any(|cell| cell.lines().skip(1).any(is_row))
        {
            return Err(ReadError::RaggedRow(names.len()));
        }
        let written = self.moves();
        if self.heading.is_count(&written, &self.cells) {
            return Err(ReadError::Count(written));
        }
        let mut facts = Facts(Vec::new());
        for (at, &fact, name, cell) in izip!(0.., kinds, names, &self.cells) {
            // A data frame numbers its rows in a first column with no name.
            let is_index = at == 0 && name.is_empty() && is_digits(cell, '0'..='9');
            if !moves.contains(&at) && !is_index && !cell.is_empty() {
                facts.0.push((fact, if name.is_empty() { "Note" } else { name }, cell));
            }
        }
        let board = self.take_board(&mut facts, &written)?;
        let read = |moves: &str| cell::read(cell::moves_of(moves), board, reading.counting);
        let mut record = facts.check(read(&written), read)?;
        if self.heading.is_reversed || board.is_some_and(Variant::is_reversed) {
            record.reverse();
        }
        facts.apply(record)
    }

    /// The board that the facts name, or else the one that the table is known to be for.
    fn take_board(&self, facts: &mut Facts, moves: &str) -> ReadResult<Option<Variant>> {
        let board = match (facts.take(Fact::Game, reversed::read_kind), self.heading.reading.board)
        {
            (Some(named), Some(known)) if named.game() == known.game() => {
                Some(known.reversed_if(known.is_reversed() || named.is_reversed()))
            }
            (named, known) => named.or(known),
        };
        let as_size = |text| pattern!(r"^\d+ *[xX×] *\d+$").is_match(text).then_some(text);
        let size = (facts.take(Fact::Size, Some))
            .or_else(|| facts.take(Fact::Board, as_size))
            .or_else(|| facts.take(Fact::Game, as_size));
        let mut side = |side| facts.take(side, |it| size.xor(Some(cell::moves_of(it))));
        let (width, height) = (side(Fact::Width), side(Fact::Height));
        if size.or(width).or(height).is_none() {
            return Ok(board);
        }
        let kind = board.unwrap_or(Variant::standard(Listed::bare(moves).game));
        let [columns, rows] = [kind.columns(), kind.rows()].map(|side| side.to_string());
        let sides = [width.unwrap_or(&columns), height.unwrap_or(&rows)].join("x");
        let board = Variant::with_size(kind.game(), size.unwrap_or(&sides))?;
        Ok(Some(board.reversed_if(kind.is_reversed())))
    }
}
