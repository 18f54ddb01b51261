//! `flipfour match`: two computer players over many games.

mod arguments;
mod contestant;
mod game_log;
mod ideas;
mod referee;
mod report;
mod series;
mod strength;
mod tally;

pub(super) use arguments::MatchArguments;
pub(super) use report::run;
