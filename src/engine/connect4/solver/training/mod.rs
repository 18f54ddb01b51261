//! Making the solver's network and its book. Nothing here is promised.

mod builder;
mod fitting;
mod lessons;

pub use builder::{Draft, build_book};
pub use fitting::fit;
pub use lessons::{Lesson, gather};
