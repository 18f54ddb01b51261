//! What each move of a position leads to, found for several moves at once.

use super::follow_up;
use crate::engine::connect4::bits::{Bits, Lanes};
use crate::engine::connect4::board::{Board, Node};

/// The most columns, rounded up to whole vectors.
pub(super) const LANES: usize = 12;

/// The bits of a move's kind.
pub(super) mod kind {
    /// It makes a threat on one of its side's rows, with no threat below.
    pub const OWN_ROW: u8 = 1;
    /// It makes such a threat on another row.
    pub const OTHER_ROW: u8 = 2;
    /// The enemy must block at once.
    pub const FORCING: u8 = 4;
    /// It makes a threat next above or below another.
    pub const STACKED: u8 = 8;
    /// It makes several threats.
    pub const SEVERAL: u8 = 16;
    pub const COUNT: usize = 32;
}

/// Whether a position reaches a target.
#[derive(Clone, Copy)]
pub(super) struct Question<'a, B> {
    pub(super) board: &'a Board<B>,
    pub(super) node: &'a Node<B>,
    pub(super) target: i32,
}

/// The safe moves of a position, from the left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Children<B> {
    pub(super) count: usize,
    pub(super) cells: [B; LANES],
    pub(super) threats: [B; LANES],
    pub(super) kinds: [B; LANES],
    /// A bit for each move that is a [trap](Prospect::trap).
    pub(super) traps: u32,
    /// A bit for each move that is [hopeful](Prospect::hopeful).
    pub(super) hopefuls: u32,
}

impl<B: Bits> Children<B> {
    /// Only the cells are filled in.
    #[inline(always)]
    pub(super) fn new(board: &Board<B>, node: &Node<B>) -> Children<B> {
        let mut safe = board.safe(node);
        let mut cells = [B::NONE; LANES];
        let count = safe.count() as usize;
        for cell in &mut cells[..usize::from(board.columns)] {
            *cell = safe ^ safe.rest();
            safe = safe.rest();
        }
        let unknown = [B::NONE; LANES];
        Children { count, cells, threats: unknown, kinds: unknown, traps: 0, hopefuls: 0 }
    }

    /// Fills in the rest, the portable way.
    #[inline(always)]
    pub(super) fn look_ahead(&mut self, question: Question<B>) {
        for index in 0..self.count {
            let prospect = Prospect::new(question, self.cells[index]);
            self.threats[index] = prospect.threats;
            self.kinds[index] = prospect.kind;
            self.traps |= u32::from(prospect.trap.any()) << index;
            self.hopefuls |= u32::from(prospect.hopeful.any()) << index;
        }
    }

    #[inline(always)]
    pub(super) fn child(&self, node: &Node<B>, index: usize) -> Node<B> {
        node.after(self.cells[index], self.threats[index])
    }
}

/// So many sets of cells in one register.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) trait Vector<const WIDTH: usize>: Lanes + From<u64> {
    fn new(lanes: [u64; WIDTH]) -> Self;

    fn lanes(self) -> [u64; WIDTH];

    /// The top bit of each lane, with the first lane's lowest.
    fn top_bits(self) -> u32;
}

/// Gives a [`Vector`] its operators, each by its intrinsics on the register and the operand.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
macro_rules! operators {
    ($vector:ident, |$register:ident, $operand:ident| $($name:ident::$method:ident($type:ty) = $result:expr;)+) => {
        $(impl std::ops::$name<$type> for $vector {
            type Output = $vector;

            #[inline(always)]
            fn $method(self, $operand: $type) -> $vector {
                let $register = self.0;
                // SAFETY: A vector is made only where the processor has its instructions.
                $vector(unsafe { $result })
            }
        })+

        impl std::ops::Not for $vector {
            type Output = $vector;

            #[inline(always)]
            fn not(self) -> $vector {
                self ^ $vector::from(u64::MAX)
            }
        }

        impl From<u64> for $vector {
            #[inline(always)]
            fn from(bits: u64) -> $vector {
                $vector::new([bits; _])
            }
        }
    };
}
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub(super) use operators;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
impl Children<u64> {
    /// Like [`Children::look_ahead`], a vector of moves at a time.
    #[inline(always)]
    pub(super) fn look_ahead_in<V: Vector<WIDTH>, const WIDTH: usize>(
        &mut self,
        question: Question<u64>,
    ) {
        for group in 0..self.count.div_ceil(WIDTH) {
            let cells = V::new(self.cells.as_chunks().0[group]);
            let prospect = Prospect::new(question, cells);
            self.threats.as_chunks_mut().0[group] = prospect.threats.lanes();
            self.kinds.as_chunks_mut().0[group] = prospect.kind.lanes();
            self.traps |= prospect.trap.top_bits() << (WIDTH * group);
            self.hopefuls |= prospect.hopeful.top_bits() << (WIDTH * group);
        }
        let moves = (1 << self.count) - 1;
        self.traps &= moves;
        self.hopefuls &= moves;
    }
}

/// What a move leads to, in each lane.
pub(super) struct Prospect<L> {
    /// The mover's threats after it.
    pub(super) threats: L,
    pub(super) kind: L,
    /// Every bit if it leaves the enemy no safe move.
    pub(super) trap: L,
    /// Every bit if following up the enemy from there may well reach the target.
    pub(super) hopeful: L,
}

impl<L: Lanes> Prospect<L> {
    #[inline(always)]
    pub(super) fn new<B: Bits>(Question { board, node, target }: Question<B>, cell: L) -> Self
    where
        L: From<B>,
    {
        let own = L::from(node.own) | cell;
        let filled = L::from(node.filled) | cell;
        let threats = board.threats(own, filled);
        let playable = (filled + L::from(board.bottom)) & L::from(board.cells);
        let forced = playable & threats;
        let allowed = (forced | forced.if_none() & playable) & forced.rest().if_none();

        let new = threats & !L::from(node.own_threats);
        let lasting =
            new & !playable & !L::from(board.above::<B>(node.own_threats | node.enemy_threats));
        let own_rows = L::from(board.rows_of(node.turn));
        let kind = flag::<B, L>(lasting & own_rows, kind::OWN_ROW)
            | flag::<B, L>(lasting & !own_rows, kind::OTHER_ROW)
            | flag::<B, L>(forced, kind::FORCING)
            | flag::<B, L>(new & (threats << 1 | threats >> 1), kind::STACKED)
            | flag::<B, L>(new.rest(), kind::SEVERAL);

        let follower = follow_up::Follower { discs: own, threats, filled, playable };
        let hopeful = follower.is_hopeful(board, node.empty_cells - 1, target > 0);
        Prospect { threats, kind, trap: (allowed & !(threats >> 1)).if_none(), hopeful }
    }
}

#[inline(always)]
fn flag<B: Bits, L: Lanes + From<B>>(cells: L, flag: u8) -> L {
    !cells.if_none() & L::from(B::from(flag))
}
