//! The protocols of other programs (bots, NBoard and GTP), as an engine and as a client.

mod bot;
mod client;
mod command;
mod conventions;
mod conversation;
mod fault;
#[cfg(feature = "app")]
mod gtp_engine;
mod limits;
mod lines;
#[cfg(feature = "app")]
mod nboard_engine;
mod output;
#[cfg(feature = "app")]
mod player;
mod process;
mod turn;

#[cfg(all(test, unix, feature = "app"))]
mod tests;

#[cfg(feature = "app")]
pub(crate) use bot::serve_bot;
#[cfg(feature = "club")]
pub(crate) use bot::{read_answer, request_line};
pub(crate) use client::Client;
#[cfg(feature = "app")]
pub(crate) use command::Protocol;
pub(crate) use command::{EngineCommand, ExternalEngines};
pub(crate) use fault::{ClientError, ClientFault};
#[cfg(feature = "club")]
pub(crate) use fault::{Exchange, shortened};
#[cfg(feature = "app")]
pub(crate) use gtp_engine::serve_gtp;
#[cfg(feature = "app")]
pub(crate) use limits::ClientLimits;
#[cfg(feature = "app")]
pub(crate) use nboard_engine::serve_nboard;
#[cfg(feature = "app")]
pub(crate) use player::OurPlayer;
pub(crate) use turn::{Chosen, Turn};
