//! The protocols of other programs (bots, NBoard and GTP), as an engine and as a client.

mod bot;
mod client;
mod command;
mod conventions;
mod conversation;
mod fault;
mod gtp_engine;
mod limits;
mod lines;
mod nboard_engine;
mod output;
mod player;
mod process;
mod turn;

#[cfg(all(test, unix))]
mod tests;

pub(crate) use bot::serve_bot;
#[cfg(feature = "club")]
pub(crate) use bot::{read_answer, request_line};
pub(crate) use client::Client;
pub(crate) use command::{EngineCommand, ExternalEngines, Protocol};
pub(crate) use fault::{ClientError, ClientFault};
#[cfg(feature = "club")]
pub(crate) use fault::{Exchange, shortened};
pub(crate) use gtp_engine::serve_gtp;
pub(crate) use limits::ClientLimits;
pub(crate) use nboard_engine::serve_nboard;
pub(crate) use player::OurPlayer;
pub(crate) use turn::{Chosen, Turn};
