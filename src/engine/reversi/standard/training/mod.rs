//! Training the networks on the engine's own games, and growing the books.

mod book_builder;
mod calibration;
mod desk;
mod early_model;
mod errors;
mod fit;
mod games;
mod late_model;
mod rounds;
mod samples;
mod six_book_builder;

pub use book_builder::BookBuilder;
pub use games::SelfPlay;
pub use rounds::{Network, Step};
pub use six_book_builder::six_book_lines;
