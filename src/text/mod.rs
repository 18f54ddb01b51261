//! Every word that the user reads, in each language.
//!
//! A topic is a Fluent file in each language's folder. `build.rs` makes a method of [`Text`] for each
//! English message, and a topic's module, if it has one, composes them.

#[cfg(test)]
pub(crate) mod check;
mod clean;
mod columns;
mod language;
mod messages;
#[cfg(test)]
mod patterns;
#[cfg(test)]
mod tests;
mod wording;

// The topics.
mod coach;
mod console;
mod engines;
mod exercises;
mod files;
mod game;
mod review;
mod rules;
mod search;
mod settings;
mod study;

pub(crate) use clean::{clean, key_behind, narrowed};
pub(crate) use columns::{Columns, is_wide, wrap};
#[cfg(any(test, feature = "web"))]
pub(crate) use language::Language;
pub(crate) use language::Locale;
pub(crate) use rules::Passage;
pub(crate) use search::{Fit, fit};
pub(crate) use settings::Named;
pub(crate) use wording::{Text, capitalised};

// For the messages that are made in `front::lobby`.
#[cfg(feature = "club")]
pub(crate) use {language::sources, messages::Argument, messages::Topic, messages::arguments};
