//! The exact solver of Connect Four. docs/engines.md explains its method.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod book;
mod children;
mod follow_up;
#[cfg(target_arch = "aarch64")]
mod neon;
mod network;
mod order;
mod root;
mod search;
mod shape;
mod table;
#[cfg(test)]
mod tests;
#[cfg(feature = "train")]
pub mod training;

pub(super) use root::Solver;
