//! Memory for large tables.

#![allow(unsafe_code)]

use std::alloc::{Layout, handle_alloc_error};
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

const HUGE_PAGE_BYTES: usize = 2 << 20;

/// The least that a table gets, even if the options allow it no memory at all.
const LEAST_BYTES: usize = 1 << 16;

/// Zeroed words, in huge pages where the system has them. A page is mapped on first use.
#[derive(Debug)]
pub(super) struct Memory {
    map: MmapRaw,
}

impl Memory {
    /// So many bytes, or fewer if the system refuses so much.
    pub(super) fn new(bytes: usize) -> Memory {
        let mut bytes = bytes.max(LEAST_BYTES);
        loop {
            bytes -= bytes % if bytes > HUGE_PAGE_BYTES { HUGE_PAGE_BYTES } else { LEAST_BYTES };
            match map(bytes) {
                Some(map) => return Memory { map: map.into() },
                None if bytes >= 2 * LEAST_BYTES => bytes /= 2,
                None => handle_alloc_error(Layout::new::<[u8; LEAST_BYTES]>()),
            }
        }
    }

    pub(super) fn words(&self) -> &[AtomicU64] {
        // SAFETY: The mapping is private, zeroed and aligned to a page, and lives as long as
        // `self`. While `self` is shared, it is reached only through these atomics.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.map.len() / 8) }
    }

    /// Zeroes every word, which also maps every page.
    pub(super) fn clear(&mut self) {
        // SAFETY: The range is the mapping, and `&mut self` shows that nothing else refers to it.
        unsafe { self.map.as_mut_ptr().write_bytes(0, self.map.len()) }
    }
}

/// Linux aligns a mapping to huge pages only if it is a whole number of them.
fn map(bytes: usize) -> Option<MmapMut> {
    let map = MmapMut::map_anon(bytes).ok()?;
    // Without huge pages it is only slower.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Some(map)
}

/// Starts to fetch a value into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: Every x86-64 processor has the instruction, and it changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: Every 64-bit ARM processor has the instruction, and it changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) place, options(readonly, nostack, preserves_flags));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = place;
}

/// The bucket for a hash. The top bits decide, and the number of buckets can be any.
#[inline(always)]
pub(super) fn pick<T>(buckets: &[T], hash: u64) -> &T {
    &buckets[((u128::from(hash) * buckets.len() as u128) >> 64) as usize]
}
