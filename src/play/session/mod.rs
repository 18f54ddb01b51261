//! A table, a viewer and the computer, kept in step for one front end.

mod coach;
mod commands;
mod state;
mod work;

pub use state::{Series, Session};
pub(super) use work::level_or_stand_in;
