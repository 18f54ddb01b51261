//! Training the two networks on the engine's own games, and growing the book.

mod book_builder;
mod calibration;
mod errors;
mod fit;
mod games;
mod late_fit;
mod late_games;
mod late_rounds;
mod rounds;
mod store;

pub use book_builder::BookBuilder;
pub use late_rounds::{LateTraining, SelfPlay};
pub use rounds::{Round, Training};
pub use store::FileError;
