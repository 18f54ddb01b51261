//! Engine work on a background thread. A job has an id and a stop flag.

mod engines;
mod request;
mod slot;
mod worker;

#[cfg(feature = "club")]
pub(crate) use engines::Engines;
pub use request::{Answer, Event, Patience, Request};
pub(crate) use request::{Reply, Task};
pub(crate) use slot::JobSlot;
pub use worker::Worker;
