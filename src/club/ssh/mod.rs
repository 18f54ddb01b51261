//! The SSH door. It turns a channel into a visitor, and knows nothing of games.

mod channel;
mod handler;
mod host_key;
mod listener;

#[cfg(test)]
mod tests;

pub(super) use host_key::HostKeys;
pub(super) use listener::SshDoor;
