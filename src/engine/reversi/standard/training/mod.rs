//! Training the two networks on the engine's own games, and growing the book.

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

pub use book_builder::BookBuilder;
pub use games::SelfPlay;
pub use rounds::{Step, train_early, train_late};
