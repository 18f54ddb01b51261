//! The web door. A browser gets a small script, and is then one more connection to draw on.

mod frames;
mod pages;
mod routes;
mod shell;
mod site;
mod socket;

pub(super) use routes::serve;
pub(super) use site::url;
