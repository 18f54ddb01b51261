//! The arguments of a match.

use std::path::PathBuf;

use clap::Args;

use crate::cli::game_arguments::OPENING_MOVES;
use crate::cli::setup::BoardArguments;
use crate::cli::values::{OrNone, SeatParser, checked, seat, within};
use crate::cli::words::words;
use crate::game::TimeControl;
use crate::settings::{Depth, SeatChoice};

pub(super) const LADDER: &str = "ladder";

#[derive(Args)]
pub(in crate::cli) struct MatchArguments {
    #[command(flatten)]
    pub(super) board: BoardArguments,
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_contestant())]
    pub(super) first: SeatChoice,
    #[arg(long, value_name = "SEAT", value_parser = SeatParser(opponent), help = words().about_opponent())]
    pub(super) second: OrNone<SeatChoice>,
    #[arg(long, value_name = "N", default_value = "20", value_parser = within(1..=1_000_000_u32), help = words().about_match_games())]
    pub(super) games: u32,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(OPENING_MOVES), help = words().about_opening_moves())]
    pub(super) opening_moves: Option<u32>,
    #[arg(long, value_name = "N", value_parser = checked::<Depth>, help = words().about_engine_depth())]
    pub(super) engine_depth: Option<Depth>,
    #[arg(long, value_name = "MINUTES+SECONDS", default_value = "none", value_parser = checked::<Option<TimeControl>>, help = words().about_match_clock())]
    pub(super) clock: OrNone<TimeControl>,
    #[arg(long, value_name = "FILE", help = words().about_match_pgn())]
    pub(super) pgn: Option<PathBuf>,
    #[arg(long, help = words().about_match_review())]
    pub(super) review: bool,
    #[arg(long, help = words().about_json())]
    pub(super) json: bool,
}

/// `None` is the ladder: each level in turn.
fn opponent(value: &str) -> Result<Option<SeatChoice>, String> {
    if value.trim().eq_ignore_ascii_case(LADDER) {
        return Ok(None);
    }
    checked(value).map(Some).map_err(|allowed| format!("{allowed}, {LADDER}"))
}
