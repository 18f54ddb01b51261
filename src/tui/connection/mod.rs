//! What an interface is drawn on: the local terminal, or a visitor's at the club.
//!
//! Nothing here does input or output, starts a thread or reads a clock.

mod capabilities;
mod contract;
mod decoder;
mod escapes;
mod figure;

#[cfg(test)]
mod tests;

pub(crate) use capabilities::{Capabilities, LARGEST_FOR_GUESTS, usable_size};
pub(crate) use contract::{Changes, Connection, ConnectionEvent, Deliver, Output};
pub(crate) use decoder::Decoder;
pub(crate) use escapes::{enter_screen, escape_codes, leave_screen};
pub(crate) use figure::{Figure, Ink, Oval, Picture, Plaque, Tile};
