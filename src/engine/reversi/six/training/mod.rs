//! Making the network and the book.

mod book;
mod fit;
mod games;

pub use book::BookBuilder;
pub use games::train_network;
