//! The full-screen front end.
//!
//! The [`runtime`] waits on one channel and hands each message to the [`app::App`], which gives it
//! to the top dialog or screen and returns effects. Drawing only reads.

mod activity;
mod app;
#[cfg(feature = "club")]
mod club_news;
#[cfg(feature = "club")]
mod club_state;
pub(crate) mod connection;
mod context;
mod dialogs;
mod display;
mod draw;
mod form;
mod input;
mod keeping;
mod list;
mod reading;
mod runtime;
mod screens;
mod table_view;
mod terminal;
mod text_field;
mod tips;
mod typed_square;
mod visitor;

#[cfg(test)]
mod tests;

pub(crate) use runtime::run;
pub(crate) use terminal::LocalTerminal;
