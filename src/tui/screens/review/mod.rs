//! The review of a game: its lesson, why each error is one, and the way to try one again.

mod picture;
mod screen;

pub(super) use screen::ReviewScreen;
