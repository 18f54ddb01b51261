//! The solver's inner steps in AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::children::{Children, Question, Vector, operators};
use super::network::{self, HIDDEN, Row};
use super::shape::Kernel;
use crate::engine::connect4::bits::Lanes;
use crate::engine::connect4::board::Node;
use crate::engine::cpu::Avx2;

impl Kernel for Avx2 {
    #[inline(always)]
    fn look_ahead(self, question: Question<u64>, children: &mut Children<u64>) {
        children.look_ahead_in::<Four, 4>(question);
    }

    #[inline(always)]
    fn hidden(self, node: &Node<u64>, target: i32) -> Row {
        let mut sums = vectors(&Row([0; HIDDEN]));
        network::inputs(
            node,
            target,
            #[inline(always)]
            |row| {
                for (sum, weights) in sums.iter_mut().zip(vectors(&network::WEIGHTS[row])) {
                    // SAFETY: `self` shows that the processor has AVX2.
                    *sum = unsafe { _mm256_add_epi16(*sum, weights) };
                }
            },
        );
        // SAFETY: `self` shows that the processor has AVX2. Both types are plain integers.
        unsafe {
            for sum in &mut sums {
                *sum = _mm256_max_epi16(*sum, _mm256_setzero_si256());
            }
            transmute::<Vectors, Row>(sums)
        }
    }

    #[inline(always)]
    fn priority(self, hidden: &Row, [cell, kind]: [usize; 2]) -> i32 {
        let cell = vectors(&network::WEIGHTS[cell]);
        let kind = vectors(&network::WEIGHTS[kind]);
        // SAFETY: `self` shows that the processor has AVX2.
        unsafe {
            let mut sum = _mm256_setzero_si256();
            for (part, hidden) in vectors(hidden).into_iter().enumerate() {
                let weights = _mm256_add_epi16(cell[part], kind[part]);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(hidden, weights));
            }
            self.sum(sum)
        }
    }
}

type Vectors = [__m256i; HIDDEN / 16];

#[inline(always)]
fn vectors(row: &Row) -> Vectors {
    // SAFETY: Both types are plain integers.
    unsafe { transmute::<Row, Vectors>(*row) }
}

/// Four sets of cells. Only the methods of [`Avx2`] make one, so the processor has AVX2.
#[derive(Clone, Copy)]
struct Four(__m256i);

impl Vector<4> for Four {
    #[inline(always)]
    fn new([a, b, c, d]: [u64; 4]) -> Four {
        // SAFETY: See `Four`.
        Four(unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) })
    }

    #[inline(always)]
    fn lanes(self) -> [u64; 4] {
        // SAFETY: Both types are plain integers.
        unsafe { transmute::<__m256i, [u64; 4]>(self.0) }
    }

    #[inline(always)]
    fn top_bits(self) -> u32 {
        // SAFETY: See `Four`.
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as u32 }
    }
}

operators! {
    Four, |register, operand|
    Add::add(Four) = _mm256_add_epi64(register, operand.0);
    Sub::sub(Four) = _mm256_sub_epi64(register, operand.0);
    BitAnd::bitand(Four) = _mm256_and_si256(register, operand.0);
    BitOr::bitor(Four) = _mm256_or_si256(register, operand.0);
    BitXor::bitxor(Four) = _mm256_xor_si256(register, operand.0);
    Shl::shl(u32) = _mm256_sllv_epi64(register, Four::from(u64::from(operand)).0);
    Shr::shr(u32) = _mm256_srlv_epi64(register, Four::from(u64::from(operand)).0);
}

impl Lanes for Four {
    #[inline(always)]
    fn rest(self) -> Four {
        self & (self + Four::from(u64::MAX))
    }

    #[inline(always)]
    fn if_none(self) -> Four {
        // SAFETY: See `Four`.
        Four(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }
}
