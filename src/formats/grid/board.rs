//! What a grid of cells shows, by the rules of each game.

use itertools::Itertools;

use super::ink::Ink;
use super::row::Cell;
use crate::formats::error::{ReadError, ReadResult};
use crate::formats::{obf, transcript};
use crate::game::{Game, Position, Record, Side, Symmetry, Variant};

pub(super) struct Grid {
    /// In reading order.
    pub(super) cells: Vec<Cell>,
    pub(super) columns: u8,
    /// Whether the rows are numbered from the bottom.
    pub(super) counts_upwards: bool,
    pub(super) to_move: Option<Ink>,
    pub(super) has_moved: Option<Ink>,
    /// The game that the coordinates or the words around suggest.
    pub(super) likely: Option<Game>,
}

impl Grid {
    /// Whether the cells hold the numbers of moves, and not 0, 1 and 2 for their colours.
    pub(super) fn is_score_sheet(&self) -> bool {
        let least = if self.cells.iter().any(Cell::is_disc) { 1 } else { 3 };
        self.cells.iter().any(|&cell| matches!(cell, Cell::Number(number) if number >= least))
    }

    /// The one game in which the grid is legal, among all or in `wanted` alone.
    pub(super) fn read(&self, wanted: Option<Game>) -> ReadResult {
        let rows = (self.cells.len() / usize::from(self.columns)) as u8;
        let board = |game| Variant::new(game, self.columns, rows);
        let fitting = Game::ALL.iter().copied().flat_map(board).collect_vec();
        let (first, second) = match (wanted, &fitting[..]) {
            (Some(game), _) => return self.read_as(board(game)?),
            (_, &[first, second]) => (first, second),
            _ => return self.read_as(*fitting.first().ok_or(ReadError::NotABoard)?),
        };
        let name = |board: Variant| format!("{} {}", board.game(), board.size_id());
        match (self.read_as(first), self.read_as(second), self.likely) {
            (Ok(record), _, Some(Game::Reversi)) => Ok(record),
            (_, Ok(record), Some(Game::ConnectFour)) => Ok(record),
            (_, columns, None | Some(Game::ConnectFour)) if !self.covers_start(first) => columns,
            (Ok(_), Ok(_), _) => Err(ReadError::two_lists(&name(first), &name(second))),
            (squares, columns, _) => squares.or_else(|fault| columns.or(Err(fault))),
        }
    }

    /// No disc ever leaves the squares that a game starts with.
    fn covers_start(&self, variant: Variant) -> bool {
        let start = Position::new(variant);
        let mut squares = variant.squares().zip(self.inks());
        self.is_score_sheet() || squares.all(|(at, ink)| start.disc(at).is_none() || ink.is_some())
    }

    fn read_as(&self, variant: Variant) -> ReadResult {
        if self.is_score_sheet() {
            return self.replay(variant);
        }
        let inks = self.inks();
        let used = inks.iter().flatten().copied().sorted().dedup().collect_vec();
        if used.len() > 2 || self.cells.iter().any(|cell| matches!(cell, Cell::Number(..-1))) {
            return Err(ReadError::NotABoard);
        }
        let side = |ink: Ink| match used.iter().position(|&other| other == ink) {
            Some(index) if used.len() == 2 => Side::BOTH[index],
            _ => ink.usual_side(),
        };
        let mut discs = inks.iter().map(|ink| ink.map(side)).collect_vec();
        let turn = self.to_move.map(side).or(self.has_moved.map(|ink| !side(ink)));
        // Unless the side to move is named, it is the one whose turn it would be without passes.
        let counted = Side::BOTH[discs.iter().flatten().count() % 2];
        let has_gravity = variant.game().has_gravity();
        if self.counts_upwards && !has_gravity {
            discs = discs.rchunks(self.columns.into()).flatten().copied().collect();
        }
        // Where discs fall, either colour may have begun, and is then the first side.
        let swapped = discs.iter().map(|disc| disc.map(|side| !side)).collect();
        let swapped = || obf::from_squares(variant, swapped, turn.map_or(counted, |side| !side));
        let position = match obf::from_squares(variant, discs, turn.unwrap_or(counted)) {
            Ok(position) if turn.is_none() && position.must_pass() => position.with_turn(!counted),
            Err(fault) if has_gravity => swapped().or(Err(fault))?,
            position => position?,
        };
        Ok(Record::from_position(position))
    }

    /// The ink in each cell. With no mark for an empty square, one of the colours is that mark.
    fn inks(&self) -> Vec<Option<Ink>> {
        let ink = |cell: &Cell| match *cell {
            Cell::Empty(_) => None,
            Cell::Disc(ink) => Some(ink),
            Cell::Number(number) => Ink::of_number(number),
        };
        let inks = self.cells.iter().map(ink).collect_vec();
        let has = |ink| inks.contains(&Some(ink));
        let backgrounds: &[Ink] = match (has(Ink::Red), has(Ink::Yellow)) {
            _ if inks.contains(&None) => &[],
            (true, true) => &[Ink::White, Ink::Black, Ink::O, Ink::Blue, Ink::Green],
            (false, false) => &[Ink::Green],
            _ => &[Ink::White, Ink::Black, Ink::O],
        };
        let background = backgrounds.iter().copied().find(|&ink| has(ink));
        inks.iter().map(|&ink| if ink == background { None } else { ink }).collect()
    }

    fn replay(&self, variant: Variant) -> ReadResult {
        let number = |&cell| if let Cell::Number(n @ 1..) = cell { Some(n as usize) } else { None };
        let numbered =
            variant.squares().zip(&self.cells).filter_map(|it| Some((number(it.1)?, it.0)));
        let (numbers, squares): (Vec<_>, Vec<_>) = numbered.sorted_by_key(|it| it.0).unzip();
        if let Some((expected, found)) = (1..).zip(numbers).find(|(at, found)| at != found) {
            return Err(ReadError::MoveNumber(found.min(expected)));
        }
        let moves = |turn: Symmetry| squares.iter().map(|&at| turn.of_square(variant, at)).join("");
        let read = |symmetry| transcript::read(variant, &moves(symmetry));
        match read(Symmetry::default()) {
            // A list names such squares from the bottom.
            _ if variant.game().has_gravity() => read(Symmetry::MIRRORED_ROWS),
            upright => upright.or_else(|fault| read(Symmetry::MIRRORED_ROWS).or(Err(fault))),
        }
    }
}
