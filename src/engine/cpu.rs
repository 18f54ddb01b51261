//! The sets of instructions that the fast code is compiled for, chosen at run time.

#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;

/// A set of instructions. Every one gives the same results.
pub(super) trait Cpu: Copy + Send + Sync {
    /// Runs `work` as a function that is compiled for these instructions. Only what is inlined
    /// into it gains from them, so mark the closure `#[inline(always)]`.
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R;
}

/// What every processor has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Proof that the processor has AVX2, and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    /// The sum of eight 32-bit lanes.
    #[inline(always)]
    pub(super) fn sum(self, lanes: std::arch::x86_64::__m256i) -> i32 {
        use std::arch::x86_64::*;
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { with_features(work) }
    }
}

/// Proof that the processor has NEON, the vector instructions of ARM.
#[cfg(target_arch = "aarch64")]
#[derive(Clone, Copy, Debug)]
pub(super) struct Neon(());

#[cfg(target_arch = "aarch64")]
impl Neon {
    /// Decided by the compiler, since every ARM system with a terminal requires NEON.
    pub(super) fn detect() -> Option<Neon> {
        cfg!(target_feature = "neon").then_some(Neon(()))
    }

    /// Adds the products of eight pairs of 16-bit lanes to four 32-bit sums.
    #[inline(always)]
    pub(super) fn add_products(self, sums: int32x4_t, a: int16x8_t, b: int16x8_t) -> int32x4_t {
        // SAFETY: `self` proves that the processor has these instructions.
        unsafe { vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b) }
    }
}

#[cfg(target_arch = "aarch64")]
impl Cpu for Neon {
    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        Portable.compiled(work)
    }
}

/// Evaluates `$work` with `$cpu` as the best set of instructions that the processor has.
macro_rules! with_best_cpu {
    ($cpu:ident => $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $crate::engine::cpu::Avx2::detect() {
                break 'chosen $work;
            }
            #[cfg(target_arch = "aarch64")]
            if let Some($cpu) = $crate::engine::cpu::Neon::detect() {
                break 'chosen $work;
            }
            let $cpu = $crate::engine::cpu::Portable;
            break 'chosen $work;
        }
    };
}
pub(super) use with_best_cpu;
