//! `flipfour match`: two computer players over many games.

mod game_log;
mod referee;
mod report;
mod series;
mod tally;

pub(super) use report::run;
pub(super) use series::MatchArguments;
