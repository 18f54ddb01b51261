//! The protocols of other programs (bots, NBoard and GTP), as an engine and as a client.

mod client;
mod command;
mod fault;
mod lines;
mod process;
#[cfg(feature = "app")]
pub(crate) mod server;
#[cfg(all(test, unix, feature = "app"))]
mod tests;
mod turn;

pub(crate) use client::Client;
#[cfg(feature = "app")]
pub(crate) use command::{ClientLimits, Protocol};
pub(crate) use command::{EngineCommand, ExternalEngines};
pub(crate) use fault::{ClientError, ClientFault};
pub(crate) use turn::{Chosen, Turn};
#[cfg(feature = "club")]
pub(crate) use {fault::Exchange, fault::shortened, turn::read_answer, turn::request_line};
