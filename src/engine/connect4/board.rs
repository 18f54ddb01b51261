//! The rules of Connect Four on bitboards.

use super::bits::{Bits, Lanes, completions};
use crate::engine::searchable::{Step, salt};
use crate::game::{Position, Side, Variant};

/// The masks of one size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board<B> {
    pub(super) salt: u64,
    pub(super) columns: Step,
    /// The bits of a column, with the spare one.
    pub(super) height: u32,
    pub(super) cells: B,
    /// The rows that fall to the first side if all other columns fill up first.
    pub(super) rows_of_first: B,
    /// The top row, and every second row below it.
    pub(super) upper_rows: B,
    pub(super) bottom: B,
    pub(super) first_column: B,
}

const BOTTOM: u64 = 0x0408_1020_4081;

/// The board of 7 columns and 6 rows. The solver needs no salt.
pub(super) const STANDARD: Board<u64> = Board {
    salt: 0,
    columns: 7,
    height: 7,
    cells: BOTTOM * 0b11_1111,
    rows_of_first: BOTTOM * 0b01_0101,
    upper_rows: BOTTOM * 0b10_1010,
    bottom: BOTTOM,
    first_column: 0b11_1111,
};

/// A position. A threat is an empty cell that would complete four.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<B> {
    pub(super) own: B,
    pub(super) filled: B,
    pub(super) own_threats: B,
    pub(super) enemy_threats: B,
    pub(super) empty_cells: u32,
    pub(super) turn: Side,
    /// Whether the last move made four.
    pub(super) lost: bool,
}

impl<B: Bits> Node<B> {
    /// In each column, the sum tells both the height and the colours.
    #[inline(always)]
    pub(super) fn key(&self) -> B {
        self.own + self.filled
    }

    /// The score of making four with the move that is `moves` from now, or 0 if there is none.
    #[inline(always)]
    pub(super) fn win_in(&self, moves: u32) -> i32 {
        ((self.empty_cells + 2).saturating_sub(moves) / 2) as i32
    }

    /// The position after a move that leaves its side with `threats`.
    #[inline(always)]
    pub(super) fn after(&self, cell: B, threats: B) -> Node<B> {
        Node {
            own: self.own ^ self.filled,
            filled: self.filled | cell,
            own_threats: self.enemy_threats & !cell,
            enemy_threats: threats,
            empty_cells: self.empty_cells - 1,
            turn: !self.turn,
            lost: (self.own_threats & cell).any(),
        }
    }
}

impl<B: Bits> Board<B> {
    pub(super) fn new(variant: Variant) -> Board<B> {
        let columns = u32::from(variant.columns());
        let rows = u32::from(variant.rows());
        let height = rows + 1;
        let bottom = (0..columns).fold(B::NONE, |bits, column| bits | B::ONE << (column * height));
        let raised = |bits: B, lowest_row: u32, step: usize| {
            (lowest_row..rows).step_by(step).fold(B::NONE, |all, row| all | bits << row)
        };
        Board {
            salt: salt(variant),
            columns: variant.columns().into(),
            height,
            cells: raised(bottom, 0, 1),
            rows_of_first: raised(bottom, (columns - 1) * rows % 2, 2),
            upper_rows: raised(bottom, (rows - 1) % 2, 2),
            bottom,
            first_column: raised(B::ONE, 0, 1),
        }
    }

    /// `position` must not be over.
    pub(super) fn node(&self, position: &Position) -> Node<B> {
        let bits = |side| {
            position.discs(side).squares().fold(B::NONE, |bits, square| {
                let row = self.height - 2 - u32::from(square.row);
                bits | B::ONE << (u32::from(square.column) * self.height + row)
            })
        };
        let turn = position.turn();
        let own = bits(turn);
        self.node_of(own, own | bits(!turn), turn)
    }

    /// An unfinished position in which `turn` has the discs `own`.
    pub(super) fn node_of(&self, own: B, filled: B, turn: Side) -> Node<B> {
        Node {
            own,
            filled,
            own_threats: self.threats(own, filled),
            enemy_threats: self.threats(own ^ filled, filled),
            empty_cells: (self.cells ^ filled).count() as u32,
            turn,
            lost: false,
        }
    }

    /// The bits between neighbours along a row and along each diagonal.
    #[inline(always)]
    pub(super) fn sideways_strides(&self) -> [u32; 3] {
        [self.height, self.height - 1, self.height + 1]
    }

    #[inline(always)]
    pub(super) fn column(&self, column: Step) -> B {
        self.first_column << (u32::from(column) * self.height)
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub(super) fn playable(&self, node: &Node<B>) -> B {
        (node.filled + self.bottom) & self.cells
    }

    /// The playable cells after which the enemy cannot win at once.
    #[inline(always)]
    pub(super) fn safe(&self, node: &Node<B>) -> B {
        let playable = self.playable(node);
        let forced = playable & node.enemy_threats;
        let allowed = match forced.any() {
            false => playable,
            true if forced.count() == 1 => forced,
            true => B::NONE,
        };
        allowed & !(node.enemy_threats >> 1)
    }

    #[inline(always)]
    pub(super) fn drop_disc(&self, node: &Node<B>, cell: B) -> Node<B> {
        node.after(cell, self.threats(node.own | cell, node.filled | cell))
    }

    /// The lowest and the highest score that the next two moves leave possible.
    #[inline(always)]
    pub(super) fn score_range(&self, node: &Node<B>) -> (i32, i32) {
        let settled = if node.lost {
            -node.win_in(0)
        } else if (self.playable(node) & node.own_threats).any() {
            node.win_in(1)
        } else if !self.safe(node).any() {
            -node.win_in(2)
        } else {
            return (-node.win_in(4), node.win_in(3));
        };
        (settled, settled)
    }

    /// The column of the lowest of `cells`.
    #[inline(always)]
    pub(super) fn column_of(&self, cells: B) -> Step {
        (cells.first_index() / self.height) as Step
    }

    /// The same cells, or the same key, with left and right swapped.
    #[inline(always)]
    pub(super) fn mirror(&self, bits: B) -> B {
        let with_spare = self.first_column << 1 | B::ONE;
        (0..u32::from(self.columns)).fold(B::NONE, |mirrored, column| {
            mirrored << self.height | bits >> (column * self.height) & with_spare
        })
    }

    /// The cells above any of `cells` in its column.
    #[inline(always)]
    pub(super) fn above<L: Lanes + From<B>>(&self, cells: L) -> L {
        // The borrow runs up each column as far as its lowest cell, or else its spare bit.
        let capped = cells | L::from(self.cells + self.bottom);
        !(capped ^ (capped - L::from(self.bottom))) & L::from(self.cells)
    }

    /// The whole columns that hold any of `cells`.
    #[inline(always)]
    pub(super) fn columns_with<L: Lanes + From<B>>(&self, cells: L) -> L {
        let spare = (cells + L::from(self.cells)) & L::from(self.cells + self.bottom);
        spare - (spare >> (self.height - 1))
    }

    #[inline(always)]
    pub(super) fn rows_of(&self, side: Side) -> B {
        match side {
            Side::First => self.rows_of_first,
            Side::Second => !self.rows_of_first,
        }
    }

    #[inline(always)]
    pub(super) fn threats<L: Lanes + From<B>>(&self, discs: L, filled: L) -> L {
        let [row, falling, rising] = self.sideways_strides();
        let on_top = discs << 1 & discs << 2 & discs << 3;
        let sideways =
            completions(discs, row) | completions(discs, falling) | completions(discs, rising);
        (on_top | sideways) & L::from(self.cells) & !filled
    }
}
