//! A number for each position, the same in every orientation. Libraries store these numbers, so a
//! change here needs a new version of the store.

use arrayvec::ArrayVec;

use crate::game::grid::Grid;
use crate::game::{Move, Position, Side, Square, Symmetry, Variant};

const MOST_SYMMETRIES: usize = 8;

/// A move, as played in the orientation that gives the key. Mirror images share a code.
pub(super) type MoveCode = u16;

/// The code for "no move followed".
pub(super) const END_OF_GAME: MoveCode = 0x1ff;
const PASS: MoveCode = 0x100;

/// The Zobrist hash of a position in each orientation, kept up move by move.
pub(super) struct Hashes {
    position: Position,
    rules: u64,
    orientations: ArrayVec<(Symmetry, u64), MOST_SYMMETRIES>,
}

impl Hashes {
    pub(super) fn of(position: Position) -> Hashes {
        let variant = position.variant();
        let orientations = Symmetry::all(variant.game()).map(|symmetry| (symmetry, 0)).collect();
        let mut hashes = Hashes { position, rules: rules(variant), orientations };
        hashes.toggle(planes(&position));
        hashes
    }

    /// `mv` must be legal.
    pub(super) fn play(&mut self, mv: Move) {
        let before = planes(&self.position);
        self.position.play(mv).expect("a record holds only legal moves");
        let after = planes(&self.position);
        self.toggle([before[0] ^ after[0], before[1] ^ after[1]]);
    }

    pub(super) fn key(&self) -> u64 {
        // The least of several numbers is seldom large, and mixing spreads it over the buckets.
        mix(self.least() ^ self.rules ^ u64::from(self.position.turn() == Side::Second))
    }

    pub(super) fn code(&self, mv: Move) -> MoveCode {
        let least = self.least();
        let giving_key = self.orientations.iter().filter(|(_, hash)| *hash == least);
        let code =
            |(symmetry, _): &(Symmetry, u64)| match symmetry.of_move(self.position.variant(), mv) {
                Move::Place(square) => number(square),
                Move::Drop(column) => column.into(),
                Move::Pass => PASS,
            };
        giving_key.map(code).min().unwrap_or(END_OF_GAME)
    }

    fn least(&self) -> u64 {
        self.orientations.iter().map(|&(_, hash)| hash).min().unwrap_or_default()
    }

    fn toggle(&mut self, planes: [Grid; 2]) {
        let variant = self.position.variant();
        for (plane, squares) in (1..).zip(planes) {
            for square in squares.squares() {
                for (symmetry, hash) in &mut self.orientations {
                    *hash ^=
                        mix(plane << 8 | u64::from(number(symmetry.of_square(variant, square))));
                }
            }
        }
    }
}

/// The filled squares and the first side's discs, so that a flip changes one plane.
fn planes(position: &Position) -> [Grid; 2] {
    let first = position.discs(Side::First);
    [first | position.discs(Side::Second), first]
}

fn number(square: Square) -> u16 {
    u16::from(square.row) << 4 | u16::from(square.column)
}

fn rules(variant: Variant) -> u64 {
    digest(&Vec::from_iter(variant.signature()))
}

/// Tells contents apart. It is no defence against someone who seeks a clash.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    bytes.chunks(8).fold(mix(bytes.len() as u64), |hash, chunk| {
        mix(hash ^ chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)))
    })
}

/// One step of SplitMix64.
fn mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
