//! The club itself. It is told the time, and knows nothing of SSH. Whatever it shows to anyone is
//! in the store already.
//!
//! `accounts`, `offers`, `tables`, `events` and `visits` each own their state and its rules. The other
//! files are the hub's routes between them, and to the visitors.

mod accounts;
mod arrivals;
mod attendance;
mod dispatch;
mod events;
mod games;
mod house;
mod keys;
mod lobby;
mod meeting;
mod moves;
mod offers;
mod order;
mod people;
mod rounds;
mod state;
mod tables;
mod talk;
mod thread;
mod visits;

#[cfg(test)]
mod tests;

pub(super) use arrivals::{Arrival, Welcome};
pub(super) use dispatch::Task;
pub(super) use state::Hub;
pub(super) use thread::HubHandle;
