//! The arguments of a new game.

use std::ops::RangeInclusive;

use clap::Args;

use super::values::{OrNone, checked, one_of, seat, within};
use super::words::words;
use crate::game::TimeControl;
use crate::settings::{Depth, Handicap, SeatChoice};

pub(super) const OPENING_MOVES: RangeInclusive<u32> = 0..=40;

#[derive(Args, Default)]
pub(super) struct GameArguments {
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_first())]
    pub(super) first: Option<SeatChoice>,
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_second())]
    pub(super) second: Option<SeatChoice>,
    #[arg(long, help = words().about_size())]
    pub(super) size: Option<String>,
    #[arg(long, help = words().about_reversed())]
    pub(super) reversed: bool,
    #[arg(long, help = words().about_moves())]
    pub(super) moves: Option<String>,
    #[arg(long, value_name = "N", value_parser = within(OPENING_MOVES), conflicts_with = "moves", help = words().about_opening_moves())]
    pub(super) opening_moves: Option<u32>,
    #[command(flatten)]
    pub(super) opening: super::opening::OpeningArguments,
    #[arg(long, value_name = "N", value_parser = one_of::<Handicap>(), help = words().about_handicap())]
    pub(super) handicap: Option<Handicap>,
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = checked::<OrNone<TimeControl>>, help = words().about_clock())]
    pub(super) clock: Option<OrNone<TimeControl>>,
    #[arg(long, value_name = "N", value_parser = checked::<Depth>, help = words().about_engine_depth())]
    pub(super) engine_depth: Option<Depth>,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    pub(super) seed: Option<u64>,
    #[arg(long, help = words().about_plain())]
    pub(super) plain: bool,
    #[command(flatten)]
    pub(super) guest: GuestFlag,
}

#[derive(Args, Default)]
pub(super) struct GuestFlag {
    #[arg(id = "kiosk", long = "kiosk", conflicts_with = "plain", help = words().about_guest())]
    pub(super) is_given: bool,
}
