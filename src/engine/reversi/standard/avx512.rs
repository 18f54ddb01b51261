//! The kernel for AVX-512. What gains nothing from new instructions is left to the one for AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::board::Board;
use super::kernel::Kernel;
use super::layers::{FLOORS, HEAD_WIDTH, Lanes, LateHead, LateRow, PARTS, SquareSums, WIDTH};
use super::ranking::{MOST_MOVES, Preferences, Ranking};
use super::weights::{Head, Row, UNITS};
use crate::engine::cpu::{Avx2, Cpu};
use crate::game::word::RAYS;

/// Proof that the processor has AVX-512.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(Avx2);

impl Avx512 {
    /// Only from Ice Lake and Zen 4 on, which brought VPOPCNTDQ. Earlier ones slow down for it.
    pub(super) fn detect() -> Option<Avx512> {
        if is_x86_feature_detected!("avx512vpopcntdq") { Avx512::even_if_slow() } else { None }
    }

    pub(super) fn even_if_slow() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        if present { Avx2::detect().map(Avx512) } else { None }
    }
}

impl Cpu for Avx512 {
    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
        #[inline]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { with_features(work) }
    }
}

impl Kernel for Avx512 {
    type Hidden = __m256i;

    #[inline(always)]
    fn hidden(self, units: &[i16; UNITS]) -> __m256i {
        self.0.hidden(units)
    }

    #[inline(always)]
    fn add(self, hidden: __m256i, row: &Row) -> __m256i {
        self.0.add(hidden, row)
    }

    #[inline(always)]
    fn output(self, hidden: __m256i, head: &Head<i16>) -> i32 {
        self.0.output(hidden, head)
    }

    #[inline(always)]
    fn weigh<const COUNT: usize, const SETS: usize>(
        self,
        sums: &SquareSums<COUNT>,
        sets: [u64; SETS],
    ) -> Lanes<COUNT> {
        self.0.weigh(sums, sets)
    }

    #[inline(always)]
    fn pool<'a, const LAYERS: usize, const ROWS: usize>(
        self,
        common: [&LateRow; 2],
        row: impl Fn(usize, usize) -> &'a LateRow,
    ) -> [f32; WIDTH] {
        self.0.pool::<LAYERS, ROWS>(common, row)
    }

    #[inline(always)]
    fn units(self, head: &LateHead, pooled: &[f32; WIDTH]) -> [f32; HEAD_WIDTH] {
        let pooled = std::hint::black_box(pooled);
        // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
        unsafe {
            let load = transmute::<[f32; HEAD_WIDTH], __m512>;
            let mut sums = [_mm512_setzero_ps(); PARTS];
            sums[0] = load(head.biases);
            for (weights, inputs) in head.inputs.chunks_exact(PARTS).zip(pooled.chunks_exact(PARTS))
            {
                for part in 0..PARTS {
                    let term = _mm512_mul_ps(load(weights[part]), _mm512_set1_ps(inputs[part]));
                    sums[part] = _mm512_add_ps(sums[part], term);
                }
            }
            let [a, b, c, d] = sums;
            let sum = _mm512_add_ps(_mm512_add_ps(a, b), _mm512_add_ps(c, d));
            transmute::<__m512, [f32; HEAD_WIDTH]>(_mm512_max_ps(sum, load(FLOORS)))
        }
    }

    #[inline(always)]
    fn rank_by_replies(
        self,
        board: Board,
        moves: u64,
        preferences: Preferences,
        ranking: &mut Ranking,
    ) {
        self.rank_at_once(board, moves, preferences, ranking);
    }

    #[inline(always)]
    fn least(self, keys: &[u16; MOST_MOVES], floor: u16) -> u16 {
        self.0.least(keys, floor)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u8) -> u64 {
        let rays = &RAYS[usize::from(square & 63)];
        let up = self.0.lanes(rays.up);
        let down = self.0.lanes(rays.down);
        let own = self.0.lanes([board.anchors(); 4]);
        let enemy = self.0.lanes([board.enemy; 4]);
        let all = self.0.lanes([!0; 4]);
        // SAFETY: `self` proves that the processor has these instructions.
        self.0.union(unsafe {
            // Each way, `reach` ends with the first square without an enemy disc.
            let ends = _mm256_andnot_si256(enemy, up);
            let reach = _mm256_and_si256(_mm256_xor_si256(ends, _mm256_add_epi64(ends, all)), up);
            let flips = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reach, own), reach, enemy);

            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(enemy, down));
            let beyond = _mm256_srlv_epi64(self.0.lanes([!0 >> 1; 4]), gap);
            let reach = _mm256_andnot_si256(beyond, down);
            let closed = _mm256_test_epi64_mask(reach, own);
            _mm256_mask_or_epi64(flips, closed, flips, _mm256_and_si256(reach, enemy))
        })
    }
}
