//! Eight boards at once with AVX-512, one in each lane.
//!
//! Near the end, a search waits for each move's result and mispredicts what follows. Playing all
//! the moves at once takes more instructions and less time.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::avx512::Avx512;
use super::board::Board;
use super::ranking::{FRONTIER_COST, INDEX_BITS, NO_KEY, Preferences, REPLY_COST, Ranking};
use crate::game::word::{INNER_COLUMNS, STRIDES};

const LANES: usize = 8;

/// What a1 would see along each stride if the rows were joined end to end. A run of discs that is
/// held to the inner columns ends before such a ray leaves the board.
const RAYS: [u64; 4] = [0xfe, 0x0101_0101_0101_0100, 0x8040_2010_0804_0200, 0x0002_0408_1020_4080];

/// For each bit of a square's number, the squares that have it.
const BIT_PLANES: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

/// A square in each lane, and what it sees toward higher bits and toward lower ones.
struct Places {
    bits: __m512i,
    up: [__m512i; 4],
    down: [__m512i; 4],
}

#[derive(Clone, Copy)]
struct Boards {
    own: __m512i,
    enemy: __m512i,
}

impl Avx512 {
    #[inline(always)]
    fn each(self, lanes: [u64; LANES]) -> __m512i {
        // SAFETY: Both types are plain integers.
        unsafe { transmute::<[u64; LANES], __m512i>(lanes) }
    }

    #[inline(always)]
    fn all(self, value: u64) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { _mm512_set1_epi64(value as i64) }
    }

    #[inline(always)]
    fn copies(self, board: Board) -> Boards {
        Boards { own: self.all(board.own), enemy: self.all(board.enemy) }
    }

    /// Each lane gets one of `moves`, from the one after the `skipped` on.
    #[inline(always)]
    fn listed(self, moves: u64, skipped: usize) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let mut squares = _mm512_setzero_si512();
            for (bit, plane) in BIT_PLANES.into_iter().enumerate() {
                let lanes = (_pext_u64(plane, moves) >> skipped) as u8;
                squares = _mm512_mask_or_epi64(squares, lanes, squares, self.all(1 << bit));
            }
            squares
        }
    }

    /// The bits of each byte, times `factor`.
    #[inline(always)]
    fn count_bytes(self, sets: __m512i, factor: u16) -> __m512i {
        let counts: [u8; 64] =
            std::array::from_fn(|at| (at % 16).count_ones() as u8 * factor as u8);
        // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
        unsafe {
            let counts = transmute::<[u8; 64], __m512i>(counts);
            let [low, high] = [sets, _mm512_srli_epi64::<4>(sets)];
            let nibble = _mm512_set1_epi8(0xf);
            _mm512_add_epi8(
                _mm512_shuffle_epi8(counts, _mm512_and_si512(low, nibble)),
                _mm512_shuffle_epi8(counts, _mm512_and_si512(high, nibble)),
            )
        }
    }

    #[inline(always)]
    fn places(self, squares: __m512i) -> Places {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let from_the_end = _mm512_xor_si512(squares, self.all(63));
            let bits = _mm512_sllv_epi64(self.all(1), squares);
            let mut places = Places { bits, up: [bits; 4], down: [bits; 4] };
            for (axis, ray) in RAYS.into_iter().enumerate() {
                places.up[axis] = _mm512_sllv_epi64(self.all(ray), squares);
                places.down[axis] = _mm512_srlv_epi64(self.all(ray.reverse_bits()), from_the_end);
            }
            places
        }
    }

    #[inline(always)]
    fn flips_of(self, Boards { own, enemy }: Boards, places: &Places) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let own = _mm512_andnot_si512(enemy, own);
            let inner = _mm512_and_si512(enemy, self.all(INNER_COLUMNS));
            let mut flips = [_mm512_setzero_si512(); 2];
            for (axis, run) in [inner, enemy, inner, inner].into_iter().enumerate() {
                // Each way, `reach` ends with the first square that is not part of the run.
                let ends = _mm512_andnot_si512(run, places.up[axis]);
                let below = _mm512_xor_si512(ends, _mm512_add_epi64(ends, self.all(!0)));
                let ends = _mm512_andnot_si512(run, places.down[axis]);
                let above = _mm512_srav_epi64(self.all(1 << 63), _mm512_lzcnt_epi64(ends));
                let reaches = [
                    _mm512_and_si512(below, places.up[axis]),
                    _mm512_and_si512(above, places.down[axis]),
                ];
                for (flips, reach) in flips.iter_mut().zip(reaches) {
                    let closed = _mm512_test_epi64_mask(reach, own);
                    *flips = _mm512_mask_or_epi64(*flips, closed, *flips, reach);
                }
            }
            _mm512_and_si512(_mm512_or_si512(flips[0], flips[1]), enemy)
        }
    }

    /// The boards after a move on each of the `places`.
    #[inline(always)]
    fn play(self, boards: Boards, places: &Places) -> Boards {
        let flips = self.flips_of(boards, places);
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let own = _mm512_xor_si512(boards.enemy, flips);
            let enemy = _mm512_or_si512(_mm512_or_si512(boards.own, places.bits), flips);
            Boards { own, enemy }
        }
    }

    #[inline(always)]
    fn moves_of(self, Boards { own, enemy }: Boards) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let own = _mm512_andnot_si512(enemy, own);
            let inner = _mm512_and_si512(enemy, self.all(INNER_COLUMNS));
            let mut ends = _mm512_setzero_si512();
            for (stride, run) in STRIDES.into_iter().zip([inner, enemy, inner, inner]) {
                let one = self.all(stride);
                let two = self.all(2 * stride);
                let pairs_up = _mm512_and_si512(run, _mm512_sllv_epi64(run, one));
                let pairs_down = _mm512_srlv_epi64(pairs_up, one);
                let mut up = _mm512_and_si512(run, _mm512_sllv_epi64(own, one));
                let mut down = _mm512_and_si512(run, _mm512_srlv_epi64(own, one));
                for (over_up, over_down, by) in
                    [(run, run, one), (pairs_up, pairs_down, two), (pairs_up, pairs_down, two)]
                {
                    up = _mm512_or_si512(up, _mm512_and_si512(over_up, _mm512_sllv_epi64(up, by)));
                    down = _mm512_or_si512(
                        down,
                        _mm512_and_si512(over_down, _mm512_srlv_epi64(down, by)),
                    );
                }
                ends = _mm512_or_si512(ends, _mm512_sllv_epi64(up, one));
                ends = _mm512_or_si512(ends, _mm512_srlv_epi64(down, one));
            }
            _mm512_andnot_si512(_mm512_or_si512(own, enemy), ends)
        }
    }

    #[inline(always)]
    fn around(self, squares: __m512i) -> __m512i {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let left =
                _mm512_and_si512(_mm512_srli_epi64::<1>(squares), self.all(0x7f7f_7f7f_7f7f_7f7f));
            let beside = _mm512_or_si512(left, _mm512_add_epi8(squares, squares));
            let row = _mm512_or_si512(squares, beside);
            _mm512_or_si512(
                beside,
                _mm512_or_si512(_mm512_slli_epi64::<8>(row), _mm512_srli_epi64::<8>(row)),
            )
        }
    }

    /// The twin of the portable `rank_by_replies`.
    #[inline(always)]
    pub(super) fn rank_at_once(
        self,
        board: Board,
        moves: u64,
        preferences: Preferences,
        ranking: &mut Ranking,
    ) {
        let used = !(!0u64 << moves.count_ones());
        self.rank_eight::<0>(board, moves, used as u8, preferences, ranking);
        if used >> LANES != 0 {
            self.rank_eight::<1>(board, moves, (used >> LANES) as u8, preferences, ranking);
        }
    }

    #[inline(always)]
    fn rank_eight<const HALF: usize>(
        self,
        board: Board,
        moves: u64,
        used: __mmask8,
        preferences: Preferences,
        ranking: &mut Ranking,
    ) {
        let indices = std::array::from_fn(|lane| (HALF * LANES + lane) as u64);
        let squares = self.listed(moves, HALF * LANES);
        let places = self.places(squares);
        let children = self.play(self.copies(board), &places);
        let replies = self.moves_of(children);
        // SAFETY: `self` proves that the processor has these instructions. The rest is plain numbers.
        unsafe {
            let in_key = |cost: u16| self.all(u64::from(cost) << INDEX_BITS);
            let empty = _mm512_xor_si512(self.all(board.empty()), places.bits);
            let frontier = _mm512_and_si512(self.around(children.enemy), empty);
            let in_corners = _mm512_and_si512(replies, self.all(preferences.corners));
            // No row of the board can cost more than a byte holds.
            const { assert!(8 * FRONTIER_COST + 10 * REPLY_COST <= u8::MAX as u16) };
            let mut costs = self.count_bytes(frontier, FRONTIER_COST);
            costs = _mm512_add_epi8(costs, self.count_bytes(replies, REPLY_COST));
            costs = _mm512_add_epi8(costs, self.count_bytes(in_corners, REPLY_COST));
            let costs = _mm512_sad_epu8(costs, _mm512_setzero_si512());
            let mut keys =
                _mm512_add_epi64(_mm512_slli_epi64::<INDEX_BITS>(costs), self.each(indices));
            for (preferred, outside) in preferences.sets {
                let lanes = _mm512_testn_epi64_mask(places.bits, self.all(preferred));
                keys = _mm512_mask_add_epi64(keys, lanes, keys, in_key(outside));
            }
            let keys = _mm512_mask_cvtepi64_epi16(_mm_set1_epi16(NO_KEY as i16), used, keys);
            let flips = _mm512_xor_si512(children.own, self.all(board.enemy));
            ranking.keys.as_chunks_mut().0[HALF] = transmute::<__m128i, [u16; LANES]>(keys);
            ranking.squares.as_chunks_mut().0[HALF] =
                _mm_cvtsi128_si64(_mm512_cvtepi64_epi8(squares)).to_le_bytes();
            ranking.flips.as_chunks_mut().0[HALF] = transmute::<__m512i, [u64; LANES]>(flips);
            ranking.replies.as_chunks_mut().0[HALF] = transmute::<__m512i, [u64; LANES]>(replies);
        }
    }
}
