//! A position that is being set up, and whether a game can reach it.

use std::collections::HashSet;

use crate::game::connect4::discs_in_fours;
use crate::game::grid::Grid;
use crate::game::reversi::DIRECTIONS;
use crate::game::{BySide, Position, SetupError, Side, Square, Variant};

/// The search for an order of moves gives up after this many positions, and allows the draft.
const MOST_POSITIONS_TRIED: usize = 20_000;

/// Why no game can reach a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    /// A Connect Four disc has nothing under it.
    Floating(Square),
    /// With these numbers of Connect Four discs, it cannot be that side's turn.
    Counts(BySide<u32>, Side),
    /// This side has four in a row, and discs were played after it.
    PlayedOn(Side),
    /// The sides cannot have taken turns to stack the discs like this.
    NoOrder,
    /// Reversi starts with a disc here, and no disc leaves the board.
    EmptyCentre(Square),
    /// No chain of Reversi discs joins this one to the centre.
    Detached(Square),
}

impl Impossible {
    /// The square to look at.
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Impossible::Floating(square)
            | Impossible::EmptyCentre(square)
            | Impossible::Detached(square) => Some(square),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    variant: Variant,
    discs: BySide<Grid>,
    pub(crate) turn: Side,
}

impl From<&Position> for Draft {
    fn from(position: &Position) -> Draft {
        let discs = BySide::from_fn(|side| position.discs(side));
        Draft { variant: position.variant(), discs, turn: position.turn() }
    }
}

impl Draft {
    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn disc(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs[side].contains(square))
    }

    pub(crate) fn counts(&self) -> BySide<u32> {
        BySide::from_fn(|side| self.discs[side].count())
    }

    /// Where discs fall, their numbers tell whose turn it is, so the turn follows.
    pub(crate) fn put(&mut self, square: Square, disc: Option<Side>) {
        if !self.variant.contains(square) {
            return;
        }
        for side in Side::BOTH {
            self.discs[side] = self.discs[side] & !Grid::only(square);
        }
        if let Some(side) = disc {
            self.discs[side].insert(square);
        }
        if self.variant.game().has_gravity() {
            let counts = self.counts();
            self.turn = if counts.first > counts.second { Side::Second } else { Side::First };
        }
    }

    /// Unchecked, and so only to be shown.
    pub(crate) fn as_drawn(&self) -> Position {
        Position::unchecked(self.variant, self.discs, self.turn)
    }

    pub(crate) fn position(&self) -> Result<Position, Impossible> {
        let placed = self.variant.squares().filter_map(|square| Some((square, self.disc(square)?)));
        let counts = self.counts();
        let counts_fit = counts.first == counts.second + u32::from(self.turn == Side::Second);
        let position =
            Position::from_discs(self.variant, placed, self.turn).map_err(|error| match error {
                SetupError::Floating(square) => Impossible::Floating(square),
                _ if counts_fit => Impossible::PlayedOn(self.turn),
                _ => Impossible::Counts(counts, self.turn),
            })?;
        let has_gravity = self.variant.game().has_gravity();
        if has_gravity { self.check_stacking() } else { self.check_growth() }.map(|()| position)
    }

    /// Each Reversi disc is placed beside another. Only a handicap's corners stand alone.
    fn check_growth(&self) -> Result<(), Impossible> {
        let filled = self.discs.first | self.discs.second;
        let start = Position::new(self.variant);
        let mut joined = start.discs(Side::First) | start.discs(Side::Second);
        if let Some(square) = (joined & !filled).squares().next() {
            return Err(Impossible::EmptyCentre(square));
        }
        loop {
            let grown = DIRECTIONS.iter().fold(joined, |grown, &step| grown | joined.shifted(step))
                & filled;
            if std::mem::replace(&mut joined, grown) == grown {
                break;
            }
        }
        let is_handicap =
            |square| self.variant.is_corner(square) && self.disc(square) == Some(Side::First);
        match (filled & !joined).squares().find(|&square| !is_handicap(square)) {
            Some(square) => Err(Impossible::Detached(square)),
            None => Ok(()),
        }
    }

    /// Takes the discs off again in turns, from the tops of the columns.
    fn check_stacking(&self) -> Result<(), Impossible> {
        let last = !self.turn;
        let mut open = self.before_last_move();
        open.retain(|earlier| discs_in_fours(earlier.discs[last]).is_empty());
        if open.is_empty() && !discs_in_fours(self.discs[last]).is_empty() {
            return Err(Impossible::PlayedOn(last));
        }
        let mut tried = HashSet::new();
        let mut draft = *self;
        while !draft.discs.first.is_empty() && tried.len() < MOST_POSITIONS_TRIED {
            draft = open.pop().ok_or(Impossible::NoOrder)?;
            open.extend(draft.before_last_move().into_iter().filter(|it| tried.insert(it.discs)));
        }
        Ok(())
    }

    fn before_last_move(&self) -> Vec<Draft> {
        let last = !self.turn;
        let covered = (self.discs.first | self.discs.second).shifted((0, 1));
        let without = |square| {
            let mut earlier = Draft { turn: last, ..*self };
            earlier.discs[last] = earlier.discs[last] ^ Grid::only(square);
            earlier
        };
        (self.discs[last] & !covered).squares().map(without).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    /// The lowest rows of a Connect Four board.
    fn stacked(rows: &[&str]) -> Draft {
        let mut draft = Draft::from(&Position::new(Variant::standard(Game::ConnectFour)));
        for (row, cells) in (6 - rows.len() as u8..).zip(rows) {
            for (column, cell) in (0..).zip(cells.chars()) {
                draft.put(Square::new(column, row), "XO".find(cell).map(|side| Side::BOTH[side]));
            }
        }
        draft
    }

    #[test]
    fn every_position_of_a_game_is_allowed() {
        for variant in Game::ALL.iter().flat_map(|&game| Variant::all(game).step_by(3)) {
            let mut position = Position::new(variant);
            for ply in 0.. {
                assert_eq!(Draft::from(&position).position(), Ok(position));
                let moves = position.legal_moves();
                let Some(&mv) = moves.get(ply * ply / 3 % moves.len().max(1)) else { break };
                position.play(mv).unwrap();
            }
        }
    }

    #[test]
    fn an_impossible_stack_of_discs_gets_its_reason() {
        let reason = |rows: &[&str]| stacked(rows).position().err();
        assert_eq!(reason(&["X", "-O"]), Some(Impossible::Floating(Square::new(0, 4))));
        assert_eq!(reason(&["XX"]), Some(Impossible::Counts(BySide::new(2, 0), Side::Second)));
        assert_eq!(reason(&["OOO", "XXXXO"]), Some(Impossible::PlayedOn(Side::First)));
        assert_eq!(reason(&["OOOX", "XXXXO"]), Some(Impossible::PlayedOn(Side::First)));
        assert_eq!(reason(&["X", "O"]), Some(Impossible::NoOrder));
        assert_eq!(reason(&["OOO", "XXXX"]), None);
    }

    #[test]
    fn reversi_discs_grow_from_the_centre_or_are_a_handicap() {
        let start = Draft::from(&Position::new(Variant::standard(Game::Reversi)));
        let reason = |square, disc| {
            let mut draft = start;
            draft.put(square, disc);
            draft.position().err()
        };
        let [a1, b2, c3, d4] = [0, 1, 2, 3].map(|place| Square::new(place, place));
        assert_eq!(reason(d4, None), Some(Impossible::EmptyCentre(d4)));
        assert_eq!(reason(b2, Some(Side::First)), Some(Impossible::Detached(b2)));
        assert_eq!(reason(c3, Some(Side::Second)), None);
        assert_eq!(reason(a1, Some(Side::First)), None);
    }
}
