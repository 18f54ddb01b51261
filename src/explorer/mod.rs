//! The study desk: the index of positions over a library of games, and the opening drill.

mod departure;
mod draft;
pub(crate) mod drill;
mod error;
mod filter;
mod findings;
#[cfg(feature = "library")]
pub(crate) mod library;
#[cfg(not(feature = "library"))]
#[path = "no_library.rs"]
mod library;
mod lines;
mod mirror;
mod occasion;
mod player;
mod repertoire;

pub(crate) use departure::Departure;
pub(crate) use draft::{Draft, Impossible};
pub(crate) use error::LibraryError;
pub(crate) use filter::{Filter, Years};
pub(crate) use findings::{Continuation, Findings, Tally};
pub(crate) use library::Library;
pub(crate) use lines::{Line, LinesError};
pub(crate) use mirror::distinct_moves;
pub(crate) use occasion::year_of;
pub(crate) use player::{name_key, names_like};
pub(crate) use repertoire::{Deviation, Repertoire};
