//! Finding the game to play, and handing it to a front end.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::time::SystemTime;

use super::game_arguments::GameArguments;
use super::output::{Failure, print, warn};
use super::setup::Setup;
use crate::front::{
    Beginning, Files, Launch, Permission, Permissions, SEED_STEP, StoredGame, usual_game,
};
use crate::game::{Game, Seat, Side};
use crate::play::Opening;
use crate::settings::{self, Handicap, Preferences};
use crate::storage::{self, GameFile, Opened};
use crate::{console, tui};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FrontEnd {
    FullScreen,
    Plain,
    Guest(Permissions),
}

impl FrontEnd {
    /// Decided first, so that a run that cannot go ahead takes over nobody's game.
    pub(super) fn choose(setup: &Setup, plain: bool) -> Result<FrontEnd, Failure> {
        if !plain && !io::stdout().is_terminal() {
            return Err(Failure::Input(setup.text().not_a_terminal()));
        }
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Ok(if plain || is_dumb { FrontEnd::Plain } else { FrontEnd::FullScreen })
    }

    pub(super) fn run(self, setup: Setup, beginning: Beginning, seed: u64) -> Result<(), Failure> {
        let text = setup.text();
        let Setup { mut preferences, locale, folders, config_file, warning } = setup;
        let permissions =
            if let FrontEnd::Guest(guest) = self { guest } else { Permissions::OWNER };
        let is_guest = !permissions.have(Permission::Resources);
        if is_guest {
            preferences = Preferences::new(Permissions::frugal(preferences.effective().clone()));
        }
        let files = Files { folders, config_file };
        let launch = Launch {
            preferences,
            permissions,
            files,
            locale,
            beginning,
            #[cfg(feature = "club")]
            club: None,
            seed,
            warning,
        };
        if self == FrontEnd::Plain {
            return Ok(console::run(launch)?);
        }
        let parting = tui::run(&mut tui::LocalTerminal::open(is_guest)?, launch)?;
        if let Some(unsaved) = &parting.unsaved {
            warn(&text.saving_failed(unsaved));
        }
        if parting.was_idle { print(&text.idle_farewell()) } else { Ok(()) }
    }
}

pub(super) fn resume(setup: Setup, plain: bool) -> Result<(), Failure> {
    let front_end = FrontEnd::choose(&setup, plain)?;
    let beginning = match storage::resume_last(&setup.folders) {
        Ok(Some(opened)) => Beginning::Game(Box::new(opened.into())),
        Ok(None) if front_end == FrontEnd::FullScreen && is_first_run(&setup) => Beginning::Welcome,
        Ok(None) => Beginning::Choice(None),
        Err(error) => Beginning::Choice(Some(error)),
    };
    front_end.run(setup, beginning, fresh_seed())
}

pub(super) fn open(
    setup: Setup,
    file: GameFile,
    number: Option<u32>,
    plain: bool,
) -> Result<(), Failure> {
    let front_end = FrontEnd::choose(&setup, plain)?;
    if number.is_none() && file.has_many() {
        return front_end.run(setup, Beginning::List(file), fresh_seed());
    }
    let is_own = storage::is_recent_game(&setup.folders, &file.path);
    let opened = Opened::from_file(&setup.folders, file, number.unwrap_or(1) as usize);
    let opened = opened.map_err(|error| setup.failure(&error))?;
    let game = if is_own { opened.into() } else { StoredGame::from_elsewhere(opened.record) };
    front_end.run(setup, Beginning::Game(Box::new(game)), fresh_seed())
}

/// Nothing has been played, and nothing has been set.
fn is_first_run(setup: &Setup) -> bool {
    !setup.config_file.as_ref().is_ok_and(|file| file.exists())
        && storage::list_games(&setup.folders).is_empty()
}

/// For a screen of the study desk, which the line-by-line game does not have.
pub(super) fn study(setup: Setup, beginning: Beginning, plain: bool) -> Result<(), Failure> {
    if FrontEnd::choose(&setup, plain)? == FrontEnd::Plain {
        return Err(Failure::Input(setup.text().study_needs_screen()));
    }
    FrontEnd::FullScreen.run(setup, beginning, fresh_seed())
}

pub(super) fn new_game(
    setup: Setup,
    game: Option<Game>,
    arguments: &GameArguments,
) -> Result<(), Failure> {
    let mut start = Start::of(setup, game, arguments, |failure| failure)?;
    let front_end = FrontEnd::choose(&start.setup, arguments.plain)?;
    if let Err(error) = start.game.autosave.save(&start.game.record, storage::Author::Person) {
        warn(&start.setup.text().saving_failed(&error));
    }
    start.run(front_end)
}

/// A new game, and the settings as its flags have left them.
pub(super) struct Start {
    pub(super) setup: Setup,
    game: Opened,
}

impl Start {
    pub(super) fn run(self, front_end: FrontEnd) -> Result<(), Failure> {
        let next_seed = self.game.record.info().seed.wrapping_add(SEED_STEP);
        front_end.run(self.setup, Beginning::Game(Box::new(self.game.into())), next_seed)
    }

    /// What the flags leave open comes from the settings. `about_file` words a failure to read one.
    pub(super) fn of(
        mut setup: Setup,
        game: Option<Game>,
        arguments: &GameArguments,
        about_file: fn(Failure) -> Failure,
    ) -> Result<Start, Failure> {
        let opening = arguments.opening_moves.map(|moves| {
            if moves > 0 { settings::Opening::Random } else { settings::Opening::Standard }
        });
        setup.preferences.hold(opening, |all, opening| all.new_game.opening = opening);
        setup.preferences.hold(arguments.clock, |all, clock| all.new_game.clock = clock);
        // Like a size, a remembered handicap would make given moves mean another game.
        let handicap = arguments.handicap.or(arguments.moves.as_ref().map(|_| Handicap::None));
        setup.preferences.hold(handicap, |all, handicap| all.new_game.handicap = handicap);
        let seats = [&arguments.first, &arguments.second];
        setup.hold_seats(seats.map(Clone::clone), arguments.engine_depth);
        let settings = setup.preferences.effective();
        let text = setup.text();
        let is_reversed =
            arguments.reversed || (game.is_none() && settings.usual_variant().is_reversed());
        let game = game.unwrap_or(settings.new_game.game);
        let board = match arguments.size.as_deref() {
            // Moves mean another game on another board, so they do not depend on what was played last.
            None if arguments.moves.is_none() && !arguments.opening.is_given() => {
                settings.variant(game)
            }
            size => setup.variant(game, size)?,
        };
        let variant = setup.with_rule(board, is_reversed)?;
        for (side, flag) in Side::BOTH.into_iter().zip(seats) {
            let names_engine = flag.is_some() && settings.seat(side).seat == Seat::External;
            if names_engine && settings.new_players(variant)[side].seat != Seat::External {
                return Err(Failure::Usage(text.no_engine_plays(variant.is_reversed())));
            }
        }
        if !variant.has_handicap() && handicap.is_some_and(|handicap| handicap != Handicap::None) {
            return Err(Failure::Usage(text.no_handicap_in(variant.is_reversed())));
        }
        let seed = arguments.seed.unwrap_or_else(fresh_seed);
        let mut new_game = usual_game(settings, variant, seed);
        if let Some(moves) = &arguments.moves {
            new_game.opening = Opening::Moves(setup.moves(variant, moves)?.main_line());
        } else if let Some(moves) =
            arguments.opening.moves(&setup, variant, seed).map_err(about_file)?
        {
            new_game.opening = Opening::Moves(moves);
        } else if let Opening::Random(length) = &mut new_game.opening {
            *length = arguments.opening_moves;
        }
        let record =
            new_game.record().map_err(|error| Failure::Usage(text.verbatim(&error.to_string())))?;
        Ok(Start { game: Opened::unsaved(&setup.folders, record), setup })
    }
}

/// Small enough to type after `--seed`, and for any JSON reader to keep exact.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) >> 32
}
