//! Our engine, for another program.

mod bot;
mod gtp;
mod nboard;
mod player;

pub(crate) use bot::serve_bot;
pub(crate) use gtp::serve_gtp;
pub(crate) use nboard::serve_nboard;
pub(crate) use player::OurPlayer;
