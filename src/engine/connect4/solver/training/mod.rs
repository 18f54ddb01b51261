//! Making the solver's network and its book. Nothing here is promised.

mod builder;
mod lessons;

pub use builder::{Draft, build_book};
pub use lessons::{Lesson, fit, gather};
