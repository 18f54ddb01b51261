//! The hub with no socket and no thread: the tests tell it the time.

mod accounts;
mod company;
mod events;
mod games;
mod meeting;
mod order;
mod random;
mod room;
