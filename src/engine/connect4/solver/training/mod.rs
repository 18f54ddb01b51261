//! Making the solver's network and its book. Nothing here is promised.

mod builder;
mod draft;
mod fitting;
mod lessons;
mod nodes;

pub use builder::build_book;
pub use draft::Draft;
pub use fitting::fit;
pub use lessons::{Lesson, gather};
