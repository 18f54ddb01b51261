//! The web door. A browser gets a small script, and is then one more connection to draw on.

mod frames;
mod listener;
mod pages;
mod routes;
mod shell;
mod site;
mod socket;
mod solo;

pub(super) use listener::serve;
pub(super) use site::url;
