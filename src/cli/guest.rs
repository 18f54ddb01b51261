//! One game for a guest, who gets none of the host's files, programs or last choices.

use super::game_arguments::GameArguments;
use super::launch::{FrontEnd, Start};
use super::output::Failure;
use super::overrides::Overrides;
use super::setup::Setup;
use super::words::words;
use crate::front::Permissions;
use crate::game::{Game, Seat};
use crate::settings::Settings;

/// The guest chooses what the flags leave open, beginning with the defaults.
pub(super) fn run(
    overrides: &Overrides,
    game: Option<Game>,
    arguments: &GameArguments,
) -> Result<(), Failure> {
    if arguments.plain {
        return Err(needs_game());
    }
    let mut setup = Setup { warning: None, ..Setup::load(overrides).map_err(kept_from_guest)? };
    let seats = Vec::from_iter([&arguments.first, &arguments.second].into_iter().flatten());
    if seats.iter().any(|choice| choice.seat == Seat::External) {
        return Err(Failure::Usage(setup.text().no_engine_for_guest()));
    }
    setup.preferences.hold(Some(Settings::default().new_game), |all, usual| all.new_game = usual);
    let start = Start::of(setup, game, arguments, kept_from_guest)?;
    FrontEnd::choose(&start.setup, false)?;
    start.run(FrontEnd::Guest(Permissions::of_guest(game.is_none(), seats.is_empty())))
}

pub(super) fn needs_game() -> Failure {
    Failure::Usage(words().guest_needs_game())
}

/// For a failure that may name the host's files.
fn kept_from_guest(_: Failure) -> Failure {
    Failure::Input(words().guest_not_set_up())
}
