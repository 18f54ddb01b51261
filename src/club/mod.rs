//! `flipfour serve`: people play each other over SSH.
//!
//! A `door` hands each visitor to a thread of their own, which runs a [`visit`]: the same interface as
//! a local one, with a link to the one `hub`. The hub alone writes games to the `store`.

mod address;
mod bot;
mod command;
mod door;
mod engine_pool;
mod events;
mod fair_play;
mod folder;
mod hub;
mod job;
mod lock;
mod log;
mod login;
mod rate;
mod rating;
mod records;
mod reports;
mod reviews;
mod server;
mod ssh;
mod store;
mod time;
mod visit;
#[cfg(feature = "web")]
mod web;

pub(crate) use address::Origin;
pub(crate) use folder::{DATABASE, HostError, restore};
pub(crate) use login::Name;
pub(crate) use server::serve;
pub(crate) use store::{Fact, Store, StoreError};
