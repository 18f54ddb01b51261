//! The project's own format, which holds everything in a record.

mod read;
mod stored;
mod write;

pub(super) use read::game_length;
pub use read::read;
#[cfg(feature = "app")]
pub(crate) use read::read_revision;
pub use write::write;
#[cfg(feature = "app")]
pub(crate) use write::{escape_controls, write_revision};
