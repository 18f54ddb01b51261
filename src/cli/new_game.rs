//! A new game from its flags, for the owner or for a guest.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;

use super::launch::{FrontEnd, fresh_seed};
use super::output::{Failure, warn};
use super::setup::{Overrides, Setup};
use super::values::{OrNone, checked, one_of, seat, within};
use super::words::words;
use crate::explorer::Line;
use crate::front::{Beginning, Permissions, SEED_STEP, usual_game};
use crate::game::{Game, Move, Position, Seat, Side, TimeControl, Variant};
use crate::play::Opening;
use crate::settings::{self, Depth, Handicap, SeatChoice, Settings};
use crate::storage::{Author, Opened};

pub(super) const OPENING_MOVES: RangeInclusive<u32> = 0..=40;

#[derive(Args, Default)]
pub(super) struct GameArguments {
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_first())]
    first: Option<SeatChoice>,
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_second())]
    second: Option<SeatChoice>,
    #[arg(long, help = words().about_size())]
    size: Option<String>,
    #[arg(long, help = words().about_reversed())]
    reversed: bool,
    #[arg(long, help = words().about_moves())]
    moves: Option<String>,
    #[arg(long, value_name = "N", value_parser = within(OPENING_MOVES), conflicts_with = "moves", help = words().about_opening_moves())]
    opening_moves: Option<u32>,
    #[command(flatten)]
    opening: OpeningArguments,
    #[arg(long, value_name = "N", value_parser = one_of::<Handicap>(), help = words().about_handicap())]
    handicap: Option<Handicap>,
    #[arg(long, value_name = "MINUTES+SECONDS", value_parser = checked::<OrNone<TimeControl>>, help = words().about_clock())]
    clock: Option<OrNone<TimeControl>>,
    #[arg(long, value_name = "N", value_parser = checked::<Depth>, help = words().about_engine_depth())]
    engine_depth: Option<Depth>,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    seed: Option<u64>,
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

// They begin a game with a named opening, or with one of a file.
#[derive(Args, Default)]
#[group(multiple = false, conflicts_with_all = ["moves", "opening_moves"])]
struct OpeningArguments {
    #[arg(long, value_name = "NAME", help = words().about_opening())]
    opening: Option<String>,
    #[arg(long, value_name = "FILE", help = words().about_openings())]
    openings: Option<PathBuf>,
}

impl OpeningArguments {
    fn is_given(&self) -> bool {
        self.opening.is_some() || self.openings.is_some()
    }

    /// The seed picks among a file's lines.
    fn moves(
        &self,
        setup: &Setup,
        variant: Variant,
        seed: u64,
    ) -> Result<Option<Vec<Move>>, Failure> {
        let text = setup.text();
        let fits = |line: &Line| line.start == Position::new(variant);
        if let Some(name) = &self.opening {
            if let Some(line) = Line::named(name).filter(fits) {
                return Ok(Some(line.moves));
            }
            let names = Line::all_named().into_iter().filter(fits).map(|line| line.name);
            let likeness =
                |it: &str| strsim::jaro_winkler(&it.to_lowercase(), &name.to_lowercase());
            let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let advice = nearest.map(|nearest| text.did_you_mean(&nearest)).unwrap_or_default();
            let unknown = text.no_such_opening(&text.verbatim(name));
            return Err(Failure::Usage(format!("--opening: {unknown} {advice}")));
        }
        let Some(path) = &self.openings else { return Ok(None) };
        let mut lines = Line::all_in(&setup.game_file(path)?)
            .map_err(|error| Failure::Input(text.lines_error(&error)))?;
        lines.retain(fits);
        let none_fits = || setup.failure_in(path, &text.no_line_fits(&text.variant(variant)));
        Ok(Some(Line::pick(&lines, seed).ok_or_else(none_fits)?.moves.clone()))
    }
}

pub(super) fn for_owner(
    mut setup: Setup,
    game: Option<Game>,
    arguments: &GameArguments,
) -> Result<(), Failure> {
    let mut opened = begin(&mut setup, game, arguments, |failure| failure)?;
    let front_end = FrontEnd::choose(&setup, arguments.plain)?;
    if let Err(error) = opened.autosave.save(&opened.record, Author::Person) {
        warn(&setup.text().saving_failed(&error));
    }
    play(front_end, setup, opened)
}

/// A guest gets none of the host's files, programs or last choices, and chooses what the flags
/// leave open, beginning with the defaults.
pub(super) fn for_guest(
    overrides: &Overrides,
    game: Option<Game>,
    arguments: &GameArguments,
) -> Result<(), Failure> {
    if arguments.plain {
        return Err(guest_needs_game());
    }
    let mut setup = Setup::load(overrides, false).map_err(kept_from_guest)?;
    setup.warning = None;
    let seats = Vec::from_iter([&arguments.first, &arguments.second].into_iter().flatten());
    if seats.iter().any(|choice| choice.seat == Seat::External) {
        return Err(Failure::Usage(setup.text().no_engine_for_guest()));
    }
    setup.preferences.hold(Some(Settings::default().new_game), |all, usual| all.new_game = usual);
    let opened = begin(&mut setup, game, arguments, kept_from_guest)?;
    FrontEnd::choose(&setup, false)?;
    play(FrontEnd::Guest(Permissions::of_guest(game.is_none(), seats.is_empty())), setup, opened)
}

pub(super) fn guest_needs_game() -> Failure {
    Failure::Usage(words().guest_needs_game())
}

/// For a failure that may name the host's files.
fn kept_from_guest(_: Failure) -> Failure {
    Failure::Input(words().guest_not_set_up())
}

fn play(front_end: FrontEnd, setup: Setup, game: Opened) -> Result<(), Failure> {
    let next_seed = game.record.info().seed.wrapping_add(SEED_STEP);
    front_end.run(setup, Beginning::Game(Box::new(game.into())), next_seed)
}

/// What the flags leave open comes from the settings. `about_file` words a failure to read one.
fn begin(
    setup: &mut Setup,
    game: Option<Game>,
    arguments: &GameArguments,
    about_file: fn(Failure) -> Failure,
) -> Result<Opened, Failure> {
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
    } else if let Some(moves) = arguments.opening.moves(setup, variant, seed).map_err(about_file)? {
        new_game.opening = Opening::Moves(moves);
    } else if let Opening::Random(length) = &mut new_game.opening {
        *length = arguments.opening_moves;
    }
    let record =
        new_game.record().map_err(|error| Failure::Usage(text.verbatim(&error.to_string())))?;
    Ok(Opened::unsaved(&setup.folders, record))
}
