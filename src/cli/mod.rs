//! The command line: arguments and subcommands. Not a promised API.

mod analyse;
mod arguments;
#[cfg(feature = "club")]
mod club;
mod convert;
mod edit;
mod engines;
mod explore;
mod generated;
mod help;
mod in_order;
mod launch;
#[cfg(feature = "library")]
mod library;
mod matches;
mod new_game;
mod output;
mod positions;
mod progress;
mod repertoire;
mod review;
mod review_json;
#[cfg(feature = "club")]
mod serve;
mod setup;
mod solve;
mod values;
mod words;

use std::io::{self, BufReader};
use std::process::ExitCode;

use self::arguments::{Arguments, Command};
use self::new_game::GameArguments;
use self::output::{Failure, print};
use self::setup::Setup;
use crate::engine::perft;
use crate::game::{Game, Level, Position};
use crate::protocol::Protocol;
use crate::protocol::server::{OurPlayer, serve_bot, serve_gtp, serve_nboard};

/// Runs the program. The status is 0, 1 for bad input, or 2 for bad usage.
pub fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Failure> {
    let Some(arguments) = arguments::parse()? else { return Ok(()) };
    let Arguments { command, plain, guest, overrides } = arguments;
    let setup = || Setup::load(&overrides, plain).inspect(Setup::warn);
    let begin = |game, mut arguments: GameArguments| {
        arguments.plain |= plain;
        if guest.is_given || arguments.guest.is_given {
            return new_game::for_guest(&overrides, game, &arguments);
        }
        new_game::for_owner(setup()?, game, &arguments)
    };
    match command {
        None if guest.is_given => begin(None, GameArguments::default()),
        None => launch::resume(setup()?),
        Some(Command::Reversi(arguments)) => begin(Some(Game::Reversi), arguments),
        Some(Command::Connect4(arguments)) => begin(Some(Game::ConnectFour), arguments),
        Some(_) if guest.is_given => Err(new_game::guest_needs_game()),
        Some(Command::Open(arguments)) => launch::open(setup()?, arguments),
        Some(Command::Convert(arguments)) => convert::run(&setup()?, &arguments),
        Some(Command::Review(arguments)) => review::run(&setup()?, &arguments),
        Some(Command::Learn(arguments)) => launch::learn(setup()?, &arguments),
        Some(Command::Puzzle(arguments)) => launch::puzzles(setup()?, &arguments),
        Some(Command::Explore(arguments)) => explore::run(setup()?, arguments),
        Some(Command::Repertoire(arguments)) => repertoire::run(&setup()?, &arguments),
        Some(Command::Edit(arguments)) => edit::run(setup()?, &arguments),
        #[cfg(feature = "library")]
        Some(Command::Library(arguments)) => library::run(&setup()?, &arguments),
        #[cfg(feature = "club")]
        Some(Command::Serve(arguments)) => serve::run(setup()?, arguments),
        #[cfg(feature = "club")]
        Some(Command::Club(arguments)) => club::run(&setup()?, arguments),
        Some(Command::Solve(arguments)) => solve::run(&setup()?, &arguments),
        Some(Command::Analyse(arguments)) => analyse::run(setup()?, &arguments),
        Some(Command::Match(arguments)) => matches::run(setup()?, &arguments),
        Some(Command::Engine { protocol, level }) => {
            let options = setup()?.preferences.effective().engine_options();
            let player =
                OurPlayer::new(options, level.unwrap_or(Level::Master), launch::fresh_seed());
            let input = BufReader::new(io::stdin());
            Ok(match protocol {
                Protocol::NBoard => serve_nboard(input, io::stdout(), player),
                Protocol::Bot => serve_bot(input, io::stdout(), player),
                Protocol::Gtp => serve_gtp(input, io::stdout(), player),
            }?)
        }
        Some(Command::Perft { game, depth, size }) => {
            let variant = setup()?.variant(game, size.as_deref())?;
            print(&perft(&Position::new(variant), depth).to_string())
        }
        Some(Command::Completions { shell }) => generated::completions(shell),
        Some(Command::Man) => generated::man_page(),
    }
}
