//! The game line by line, for pipes, dumb terminals and screen readers. It writes no escape codes.

mod commands;
mod describe;
mod exercises;
mod game;
mod start;
mod suspension;
mod user;

pub(crate) use start::run;
