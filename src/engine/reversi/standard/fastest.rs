//! Choosing the kernel at run time.

/// Evaluates `$work` with `$kernel` as the fastest kernel that the processor can run.
macro_rules! with_fastest_kernel {
    ($kernel:ident => $work:expr) => {
        'fastest: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::engine::reversi::standard::avx512::Avx512::detect() {
                break 'fastest $work;
            }
            break 'fastest $crate::engine::cpu::with_best_cpu!($kernel => $work);
        }
    };
}
pub(super) use with_fastest_kernel;
