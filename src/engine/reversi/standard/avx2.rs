//! The kernel for AVX2, with one lane for each of the four axes.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::board::Board;
use super::kernel::Kernel;
use super::layers::{FLOORS, HEAD_WIDTH, Lanes, LateHead, LateRow, PARTS, SquareSums, WIDTH};
use super::ranking::MOST_MOVES;
use super::weights::{Head, Row, UNITS};
use crate::engine::cpu::Avx2;
use crate::game::word::{INSIDE, RAYS, STRIDES};

impl Avx2 {
    #[inline(always)]
    pub(super) fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { _mm256_set_epi64x(d as i64, c as i64, b as i64, a as i64) }
    }

    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }
}

impl Kernel for Avx2 {
    type Hidden = __m256i;

    #[inline(always)]
    fn hidden(self, units: &[i16; UNITS]) -> __m256i {
        // SAFETY: Both types are plain integers.
        unsafe { transmute::<[i16; UNITS], __m256i>(*units) }
    }

    #[inline(always)]
    fn add(self, hidden: __m256i, row: &Row) -> __m256i {
        // SAFETY: `self` proves that the processor has these instructions. A row is plain integers.
        unsafe { _mm256_add_epi16(hidden, _mm256_cvtepi8_epi16(transmute::<Row, __m128i>(*row))) }
    }

    #[inline(always)]
    fn output(self, hidden: __m256i, head: &Head<i16>) -> i32 {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let positive = _mm256_max_epi16(hidden, _mm256_setzero_si256());
            let straight = _mm256_madd_epi16(hidden, self.hidden(&head.slopes));
            self.sum(_mm256_add_epi32(
                straight,
                _mm256_madd_epi16(positive, self.hidden(&head.bends)),
            ))
        }
    }

    #[inline(always)]
    fn weigh<const COUNT: usize, const SETS: usize>(
        self,
        sums: &SquareSums<COUNT>,
        sets: [u64; SETS],
    ) -> Lanes<COUNT> {
        let mut lanes = [0; COUNT];
        for (index, part) in lanes.as_chunks_mut::<16>().0.iter_mut().enumerate() {
            // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
            *part = unsafe {
                let mut sum = _mm256_setzero_si256();
                for set in sets {
                    sum = _mm256_add_epi16(sum, sum);
                    for row in 0..8 {
                        let term = sums.of(set, row).as_chunks().0[index];
                        sum = _mm256_add_epi16(sum, transmute::<[u16; 16], __m256i>(term));
                    }
                }
                transmute::<__m256i, [u16; 16]>(sum)
            };
        }
        lanes
    }

    #[inline(always)]
    fn pool<'a, const LAYERS: usize, const ROWS: usize>(
        self,
        common: [&LateRow; 2],
        row: impl Fn(usize, usize) -> &'a LateRow,
    ) -> [f32; WIDTH] {
        // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
        unsafe {
            let zero = _mm256_setzero_si256();
            let [first, second] = common;
            let common = _mm256_adds_epi8(
                transmute::<LateRow, __m256i>(*first),
                transmute::<LateRow, __m256i>(*second),
            );
            let mut halves = [zero; 2];
            for layer in 0..LAYERS {
                let mut sum = common;
                for index in 0..ROWS {
                    sum = _mm256_adds_epi8(sum, transmute::<LateRow, __m256i>(*row(layer, index)));
                }
                sum = _mm256_max_epi8(sum, zero);
                halves[0] = _mm256_add_epi16(halves[0], _mm256_unpacklo_epi8(sum, zero));
                halves[1] = _mm256_add_epi16(halves[1], _mm256_unpackhi_epi8(sum, zero));
            }
            // Unpacking exchanged the second eight units and the third.
            let [a, c, b, d] = transmute::<[__m256i; 2], [__m128i; 4]>(halves);
            let mut pooled = [_mm256_setzero_ps(); 4];
            for (floats, units) in pooled.iter_mut().zip([a, b, c, d]) {
                *floats = _mm256_cvtepi32_ps(_mm256_cvtepi16_epi32(units));
            }
            transmute::<[__m256; 4], [f32; WIDTH]>(pooled)
        }
    }

    #[inline(always)]
    fn units(self, head: &LateHead, pooled: &[f32; WIDTH]) -> [f32; HEAD_WIDTH] {
        // From memory, spreading an input over a vector costs nothing.
        let pooled = std::hint::black_box(pooled);
        let mut units = [0.0; HEAD_WIDTH];
        for (half, units) in units.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
            *units = unsafe {
                let load = |all: &[f32; HEAD_WIDTH]| {
                    transmute::<[f32; 8], __m256>(all.as_chunks().0[half])
                };
                let mut sums = [_mm256_setzero_ps(); PARTS];
                sums[0] = load(&head.biases);
                for first in (0..WIDTH).step_by(PARTS) {
                    for (part, sum) in sums.iter_mut().enumerate() {
                        let input = _mm256_set1_ps(pooled[first + part]);
                        *sum = _mm256_add_ps(
                            *sum,
                            _mm256_mul_ps(load(&head.inputs[first + part]), input),
                        );
                    }
                }
                let [a, b, c, d] = sums;
                let sum = _mm256_add_ps(_mm256_add_ps(a, b), _mm256_add_ps(c, d));
                transmute::<__m256, [f32; 8]>(_mm256_max_ps(sum, load(&FLOORS)))
            };
        }
        units
    }

    #[inline(always)]
    fn least(self, keys: &[u16; MOST_MOVES], floor: u16) -> u16 {
        // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
        unsafe {
            let floors = _mm_set1_epi16(floor.cast_signed());
            let [low, high] = transmute::<[u16; MOST_MOVES], [__m128i; 2]>(*keys);
            let above = _mm_min_epu16(_mm_sub_epi16(low, floors), _mm_sub_epi16(high, floors));
            _mm_cvtsi128_si32(_mm_minpos_epu16(above)) as u16 + floor
        }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let one = self.lanes(STRIDES);
        let two = self.lanes([2, 16, 18, 14]);
        let own = self.lanes([board.anchors(); 4]);
        // SAFETY: `self` proves that the processor has these instructions.
        let ends = unsafe {
            let enemy = _mm256_and_si256(self.lanes([board.enemy; 4]), self.lanes(INSIDE));
            let pairs_up = _mm256_and_si256(enemy, _mm256_sllv_epi64(enemy, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            let mut up = _mm256_and_si256(enemy, _mm256_sllv_epi64(own, one));
            let mut down = _mm256_and_si256(enemy, _mm256_srlv_epi64(own, one));
            for (over_up, over_down, by) in
                [(enemy, enemy, one), (pairs_up, pairs_down, two), (pairs_up, pairs_down, two)]
            {
                up = _mm256_or_si256(up, _mm256_and_si256(over_up, _mm256_sllv_epi64(up, by)));
                down =
                    _mm256_or_si256(down, _mm256_and_si256(over_down, _mm256_srlv_epi64(down, by)));
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        self.union(ends) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let rays = &RAYS[usize::from(square & 63)];
        let up = self.lanes(rays.up);
        let down = self.lanes(rays.down);
        let own = self.lanes([board.anchors(); 4]);
        let enemy = self.lanes([board.enemy; 4]);
        // SAFETY: `self` proves that the processor has these instructions.
        self.union(unsafe {
            // Upward, a borrow runs through the enemy discs to the first square without one.
            let ends = _mm256_andnot_si256(enemy, up);
            let borrowed = _mm256_add_epi64(ends, self.lanes([!0; 4]));
            let anchor = _mm256_andnot_si256(borrowed, _mm256_and_si256(own, up));
            let open = _mm256_cmpeq_epi64(anchor, _mm256_setzero_si256());
            let run = _mm256_and_si256(borrowed, _mm256_and_si256(enemy, up));
            let flips_up = _mm256_andnot_si256(open, run);

            // Downward, the run is closed if the highest square without an enemy disc is ours.
            let mut beyond = _mm256_andnot_si256(enemy, down);
            let anchors = _mm256_and_si256(own, down);
            let closed = _mm256_cmpgt_epi64(anchors, _mm256_xor_si256(beyond, anchors));
            for by in [STRIDES, [2, 16, 18, 14], [4, 32, 36, 28]] {
                beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.lanes(by)));
            }
            _mm256_or_si256(flips_up, _mm256_andnot_si256(beyond, _mm256_and_si256(down, closed)))
        })
    }
}
