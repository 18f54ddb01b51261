//! A program at the club. It is a visitor like any other, with requests and answers in place of a
//! screen, and with no way to the club's engines.

mod player;
mod visit;

pub(super) use visit::serve;
