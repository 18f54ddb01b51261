//! The protocols of other programs (bots, NBoard and GTP), as an engine and as a client.

mod bot;
mod client;
mod command;
mod conversation;
mod fault;
mod limits;
mod lines;
mod output;
mod process;
#[cfg(feature = "app")]
pub(crate) mod server;
#[cfg(all(test, unix, feature = "app"))]
mod tests;
mod turn;

pub(crate) use client::Client;
pub(crate) use command::{EngineCommand, ExternalEngines};
pub(crate) use fault::{ClientError, ClientFault};
pub(crate) use turn::{Chosen, Turn};
#[cfg(feature = "club")]
pub(crate) use {bot::read_answer, bot::request_line, fault::Exchange, fault::shortened};
#[cfg(feature = "app")]
pub(crate) use {command::Protocol, limits::ClientLimits};
