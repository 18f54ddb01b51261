//! The kernel for NEON, whose vectors hold two boards.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::board::Board;
use super::kernel::Kernel;
use super::weights::{Head, Row, UNITS};
use crate::engine::cpu::Neon;
use crate::game::word::{INSIDE, RAYS, STRIDES};

impl Neon {
    #[inline(always)]
    fn union(self, lanes: uint64x2_t) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { vgetq_lane_u64::<0>(lanes) | vgetq_lane_u64::<1>(lanes) }
    }

    /// The flips toward higher bits, two rays at a time.
    #[inline(always)]
    fn flips_up(self, board: Board, square: u8) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions. Rays are plain integers.
        self.union(unsafe {
            let one = vdupq_n_u64(1);
            let mut flips = vdupq_n_u64(0);
            for rays in transmute::<[u64; 4], [uint64x2_t; 2]>(RAYS[usize::from(square & 63)].up) {
                // A borrow runs through the enemy discs to the first square without one.
                let borrowed = vsubq_u64(vbicq_u64(rays, vdupq_n_u64(board.enemy)), one);
                let anchor = vbicq_u64(vandq_u64(rays, vdupq_n_u64(board.anchors())), borrowed);
                flips = vorrq_u64(flips, vandq_u64(rays, vqsubq_u64(anchor, one)));
            }
            flips
        })
    }
}

impl Kernel for Neon {
    type Hidden = [int16x8_t; 2];

    #[inline(always)]
    fn hidden(self, units: &[i16; UNITS]) -> Self::Hidden {
        // SAFETY: Both types are plain integers.
        unsafe { transmute::<[i16; UNITS], Self::Hidden>(*units) }
    }

    #[inline(always)]
    fn add(self, [low, high]: Self::Hidden, row: &Row) -> Self::Hidden {
        // SAFETY: `self` proves that the processor has these instructions. A row is plain integers.
        unsafe {
            let row = transmute::<Row, int8x16_t>(*row);
            [vaddw_s8(low, vget_low_s8(row)), vaddw_high_s8(high, row)]
        }
    }

    #[inline(always)]
    fn output(self, hidden: Self::Hidden, head: &Head<i16>) -> i32 {
        let slopes = self.hidden(&head.slopes);
        let bends = self.hidden(&head.bends);
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let mut straight = vdupq_n_s32(0);
            let mut bent = vdupq_n_s32(0);
            for (half, units) in hidden.into_iter().enumerate() {
                straight = self.add_products(straight, units, slopes[half]);
                bent = self.add_products(bent, vmaxq_s16(units, vdupq_n_s16(0)), bends[half]);
            }
            vaddvq_s32(vaddq_s32(straight, bent))
        }
    }

    /// One lane goes up each axis, and the other down, which is a shift by a negative count.
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        let ends = unsafe {
            let mut ends = vdupq_n_u64(0);
            for (stride, inside) in STRIDES.into_iter().zip(INSIDE) {
                let up = vcreate_s64(stride);
                let one = vcombine_s64(up, vneg_s64(up));
                let two = vaddq_s64(one, one);
                let enemy = vdupq_n_u64(board.enemy & inside);
                let pairs = vandq_u64(enemy, vshlq_u64(enemy, one));
                let mut runs = vandq_u64(enemy, vshlq_u64(vdupq_n_u64(board.anchors()), one));
                for (over, by) in [(enemy, one), (pairs, two), (pairs, two)] {
                    runs = vorrq_u64(runs, vandq_u64(over, vshlq_u64(runs, by)));
                }
                ends = vorrq_u64(ends, vshlq_u64(runs, one));
            }
            ends
        };
        self.union(ends) & board.empty()
    }

    /// ARM reverses the bits of a word in one step, which turns the downward rays into upward ones.
    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let turned = Board { own: board.own.reverse_bits(), enemy: board.enemy.reverse_bits() };
        self.flips_up(board, square) | self.flips_up(turned, square ^ 63).reverse_bits()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::cpu::Portable;

    proptest! {
        #[test]
        fn the_kernels_run_the_network_alike(
            [offsets, slopes, bends] in prop::array::uniform3(prop::array::uniform(-4000..4000i16)),
            rows in any::<[Row; 4]>(),
        ) {
            fn run(kernel: impl Kernel, head: &Head<i16>, rows: &[Row]) -> i32 {
                let add = |hidden, row| kernel.add(hidden, row);
                kernel.output(rows.iter().fold(kernel.hidden(&head.offsets), add), head)
            }
            let head = Head { offsets, slopes, bends };
            prop_assert_eq!(run(Neon::detect().unwrap(), &head, &rows), run(Portable, &head, &rows));
        }
    }
}
