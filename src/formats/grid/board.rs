//! What a grid of cells shows, by the rules of each game.

use std::collections::BTreeSet;

use super::ink::Ink;
use super::row::Cell;
use crate::formats::error::ReadError;
use crate::formats::tokens::Counting;
use crate::formats::{obf, transcript};
use crate::game::{Game, Position, Record, Side, Square, Symmetry, Variant};

pub(super) struct Grid {
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) columns: u8,
    pub(super) rows: u8,
    /// Whether the rows are numbered from the bottom.
    pub(super) counts_upwards: bool,
    pub(super) to_move: Option<Ink>,
    /// The game that the coordinates or the words around suggest.
    pub(super) likely: Option<Game>,
}

impl Grid {
    /// Whether the cells hold the numbers of moves, and not 0, 1 and 2 for their colours.
    pub(super) fn is_score_sheet(&self) -> bool {
        let has = |is_kind: fn(&Cell) -> bool| self.cells.iter().any(is_kind);
        has(|cell| matches!(cell, Cell::Number(3..)))
            || (has(|cell| matches!(cell, Cell::Disc(_)))
                && has(|cell| matches!(cell, Cell::Number(1..))))
    }

    /// The one game in which the grid is legal, among all or in `wanted` alone.
    pub(super) fn read(&self, wanted: Option<Game>) -> Result<Record, ReadError> {
        let sizes = Game::ALL.iter().map(|&game| Variant::new(game, self.columns, self.rows));
        let variants: Vec<Variant> = match wanted {
            Some(game) => vec![Variant::new(game, self.columns, self.rows)?],
            None => sizes.flatten().collect(),
        };
        let is_possible = |variant: &&Variant| {
            variants.len() == 1
                || self.likely == Some(variant.game())
                || self.covers_start(**variant)
        };
        let mut readings: Vec<_> =
            variants.iter().filter(is_possible).map(|&variant| self.read_as(variant)).collect();
        let is_likely = |record: &Record| Some(record.variant().game()) == self.likely;
        readings.sort_by_key(|reading| (reading.is_err(), !reading.as_ref().is_ok_and(is_likely)));
        if let [Ok(first), Ok(second)] = &readings[..]
            && !is_likely(first)
        {
            let [first, second] = [first, second].map(|record| {
                format!("{} {}", record.variant().game(), record.variant().size_id())
            });
            return Err(ReadError::TwoReadings { first, second });
        }
        readings.into_iter().next().unwrap_or(Err(ReadError::NotABoard))
    }

    /// No disc ever leaves the squares that a game starts with.
    fn covers_start(&self, variant: Variant) -> bool {
        let start = Position::new(variant);
        let discs = self.discs().unwrap_or_default();
        self.is_score_sheet()
            || variant
                .squares()
                .zip(discs)
                .all(|(square, disc)| start.disc(square).is_none() || disc.is_some())
    }

    fn read_as(&self, variant: Variant) -> Result<Record, ReadError> {
        if self.is_score_sheet() {
            return self.replay(variant);
        }
        let inks = self.discs().ok_or(ReadError::NotABoard)?;
        let used: BTreeSet<Ink> = inks.iter().flatten().copied().collect();
        let side = |ink: Ink| match used.iter().position(|&other| other == ink) {
            Some(index) if used.len() == 2 => Side::BOTH[index],
            _ => ink.usual_side(),
        };
        if used.len() > 2 {
            return Err(ReadError::NotABoard);
        }
        let discs: Vec<Option<Side>> = inks.iter().map(|ink| ink.map(side)).collect();
        let upside_down = || discs.rchunks(self.columns.into()).flatten().copied().collect();
        let turn = self.to_move.map(side);
        let position = if variant.game().has_gravity() {
            by_strict_turns(variant, discs, turn)
        } else {
            by_parity(variant, if self.counts_upwards { upside_down() } else { discs }, turn)
        };
        position.map(Record::from_position)
    }

    /// The ink in each cell. With no mark for an empty square, one of the colours is that mark.
    fn discs(&self) -> Option<Vec<Option<Ink>>> {
        let ink = |cell: &Cell| match *cell {
            Cell::Empty(_) | Cell::Number(0) => Some(None),
            Cell::Disc(ink) => Some(Some(ink)),
            Cell::Number(number) => Ink::of_number(number).map(Some),
        };
        let inks: Vec<Option<Ink>> = self.cells.iter().map(ink).collect::<Option<_>>()?;
        let has = |ink| inks.contains(&Some(ink));
        let backgrounds: &[Ink] = match (has(Ink::Red), has(Ink::Yellow)) {
            _ if inks.contains(&None) => &[],
            (true, true) => &[Ink::White, Ink::Black, Ink::O, Ink::Blue, Ink::Green],
            (false, false) => &[Ink::Green],
            _ => &[Ink::White, Ink::Black, Ink::O],
        };
        let background = backgrounds.iter().copied().find(|&ink| has(ink));
        Some(inks.iter().map(|&ink| if ink == background { None } else { ink }).collect())
    }

    /// The number and the index of each cell that has the number of a move, in order.
    fn numbered(&self) -> Vec<(i16, usize)> {
        let number = |(index, cell): (usize, &Cell)| match *cell {
            Cell::Number(number @ 1..) => Some((number, index)),
            _ => None,
        };
        let mut numbered: Vec<_> = self.cells.iter().enumerate().filter_map(number).collect();
        numbered.sort_unstable();
        numbered
    }

    fn replay(&self, variant: Variant) -> Result<Record, ReadError> {
        let squares: Vec<Square> = variant.squares().collect();
        let numbered = self.numbered();
        if let Some((expected, (found, _))) =
            (1..).zip(&numbered).find(|(expected, (found, _))| expected != found)
        {
            return Err(ReadError::MoveNumber(expected.min(*found).unsigned_abs().into()));
        }
        let read = |symmetry: Symmetry| {
            let moves: String = numbered
                .iter()
                .map(|&(_, index)| symmetry.of_square(variant, squares[index]).to_string())
                .collect();
            transcript::read_from(Position::new(variant), &moves, Counting::FromOne)
        };
        if variant.game().has_gravity() {
            // A list names such squares from the bottom.
            return read(Symmetry::MIRRORED_ROWS);
        }
        read(Symmetry::default()).or_else(|fault| read(Symmetry::MIRRORED_ROWS).or(Err(fault)))
    }
}

/// The counts tell whose turn it is. Either colour may have begun, and is then the first side.
fn by_strict_turns(
    variant: Variant,
    discs: Vec<Option<Side>>,
    turn: Option<Side>,
) -> Result<Position, ReadError> {
    let [first, second] =
        Side::BOTH.map(|side| discs.iter().filter(|&&disc| disc == Some(side)).count());
    let counted = if first == second { Side::First } else { Side::Second };
    let swapped = || discs.iter().map(|disc| disc.map(|side| !side)).collect();
    obf::from_squares(variant, discs.clone(), turn.unwrap_or(counted)).or_else(|fault| {
        obf::from_squares(variant, swapped(), turn.map_or(counted, |side| !side)).or(Err(fault))
    })
}

/// Unless the side to move is named, it is the one whose turn it would be without passes.
fn by_parity(
    variant: Variant,
    discs: Vec<Option<Side>>,
    turn: Option<Side>,
) -> Result<Position, ReadError> {
    let counted = Side::BOTH[discs.iter().flatten().count() % 2];
    let position = obf::from_squares(variant, discs, turn.unwrap_or(counted))?;
    Ok(if turn.is_none() && position.must_pass() { position.with_turn(!counted) } else { position })
}
