//! `flipfour review`: the coach's review as text, as JSON or as an annotated game.

mod command;
mod json;

pub(super) use command::{ReviewArguments, run};
