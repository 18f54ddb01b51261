//! The study desk: the index of positions over a library of games, and the opening drill.

mod departure;
mod draft;
pub(crate) mod drill;
#[cfg(feature = "library")]
pub(crate) mod library;
#[cfg(not(feature = "library"))]
#[path = "no_library.rs"]
mod library;
mod lines;
mod lookup;
mod mirror;
mod repertoire;
mod tags;

pub(crate) use departure::Departure;
pub(crate) use draft::{Draft, Impossible};
pub(crate) use library::Library;
pub(crate) use lines::{Line, LinesError};
pub(crate) use lookup::{Continuation, Filter, Findings, LibraryError, Tally, Years};
pub(crate) use mirror::distinct_moves;
pub(crate) use repertoire::{Deviation, Repertoire};
pub(crate) use tags::{name_key, names_like, year_of};
