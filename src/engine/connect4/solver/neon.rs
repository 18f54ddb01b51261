//! The solver's inner steps in NEON.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::mem::transmute;

use super::children::{Children, Question, Vector, operators};
use super::network::{HIDDEN, Row, WEIGHTS};
use super::shape::Kernel;
use crate::engine::connect4::bits::Lanes;
use crate::engine::cpu::Neon;

impl Kernel for Neon {
    #[inline(always)]
    fn look_ahead(self, question: Question<u64>, children: &mut Children<u64>) {
        children.look_ahead_in::<Two, 2>(question);
    }

    #[inline(always)]
    fn priority(self, hidden: &Row, [cell, kind]: [usize; 2]) -> i32 {
        let weights = vectors(&WEIGHTS[cell]).into_iter().zip(vectors(&WEIGHTS[kind]));
        // SAFETY: `self` shows that the processor has NEON.
        unsafe {
            // Two sums, so that a product need not wait for the one before it.
            let mut sums = [vdupq_n_s32(0); 2];
            for (part, (hidden, (cell, kind))) in
                vectors(hidden).into_iter().zip(weights).enumerate()
            {
                sums[part % 2] = self.add_products(sums[part % 2], hidden, vaddq_s16(cell, kind));
            }
            vaddvq_s32(vaddq_s32(sums[0], sums[1]))
        }
    }
}

#[inline(always)]
fn vectors(row: &Row) -> [int16x8_t; HIDDEN / 8] {
    // SAFETY: Both types are plain integers.
    unsafe { transmute::<Row, [int16x8_t; HIDDEN / 8]>(*row) }
}

/// Two sets of cells. Only the methods of [`Neon`] make one, so the processor has NEON.
#[derive(Clone, Copy)]
struct Two(uint64x2_t);

impl Vector<2> for Two {
    #[inline(always)]
    fn new(lanes: [u64; 2]) -> Two {
        // SAFETY: Both types are plain integers.
        Two(unsafe { transmute::<[u64; 2], uint64x2_t>(lanes) })
    }

    #[inline(always)]
    fn lanes(self) -> [u64; 2] {
        // SAFETY: Both types are plain integers.
        unsafe { transmute::<uint64x2_t, [u64; 2]>(self.0) }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        let [first, second] = self.lanes();
        (first >> 63 | second >> 63 << 1) as u32
    }
}

operators! {
    Two, |register, operand|
    Add::add(Two) = vaddq_u64(register, operand.0);
    Sub::sub(Two) = vsubq_u64(register, operand.0);
    BitAnd::bitand(Two) = vandq_u64(register, operand.0);
    BitOr::bitor(Two) = vorrq_u64(register, operand.0);
    BitXor::bitxor(Two) = veorq_u64(register, operand.0);
    Shl::shl(u32) = vshlq_u64(register, vdupq_n_s64(i64::from(operand)));
    // NEON shifts right by a negative count.
    Shr::shr(u32) = vshlq_u64(register, vdupq_n_s64(-i64::from(operand)));
}

impl Lanes for Two {
    #[inline(always)]
    fn rest(self) -> Two {
        self & (self - Two::from(1))
    }

    #[inline(always)]
    fn if_none(self) -> Two {
        // SAFETY: See `Two`.
        Two(unsafe { vceqzq_u64(self.0) })
    }
}
