//! The arguments, with their help in the user's language.

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;

use super::help::{explain, localised, with_options_named};
use super::new_game::{GameArguments, GuestFlag};
use super::output::{Failure, print};
use super::setup::Overrides;
use super::values::{listed, one_of, within};
use super::words::{without_words, words};
use crate::game::{Game, Level};
use crate::protocol::Protocol;

#[derive(Parser)]
#[command(name = "flipfour", version, about = words().about_program(), after_help = examples())]
// The last of a repeated flag counts, so that an alias can be overruled.
#[command(args_override_self = true)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[arg(long, help = words().about_plain())]
    pub(super) plain: bool,
    #[command(flatten)]
    pub(super) guest: GuestFlag,
    #[command(flatten)]
    pub(super) overrides: Overrides,
}

// The help describes each by its message `about-NAME`.
#[derive(Subcommand)]
pub(super) enum Command {
    Reversi(GameArguments),
    Connect4(GameArguments),
    Open(super::launch::OpenArguments),
    Convert(super::convert::ConvertArguments),
    Review(super::review::ReviewArguments),
    Learn(super::launch::LearnArguments),
    Puzzle(super::launch::PuzzleArguments),
    Edit(super::edit::EditArguments),
    Explore(super::explore::ExploreArguments),
    Repertoire(super::repertoire::RepertoireArguments),
    #[cfg(feature = "library")]
    Library(super::library::LibraryArguments),
    #[cfg(feature = "club")]
    Serve(super::serve::ServeArguments),
    #[cfg(feature = "club")]
    Club(super::club::ClubArguments),
    Solve(super::solve::SolveArguments),
    #[command(alias = "analyze")]
    Analyse(super::analyse::AnalyseArguments),
    Match(super::matches::MatchArguments),
    Engine {
        #[arg(value_parser = one_of::<Protocol>(), ignore_case = true, help = words().about_protocol())]
        protocol: Protocol,
        #[arg(long, value_parser = listed(Level::ALL), ignore_case = true, help = words().about_level())]
        level: Option<Level>,
    },
    Perft {
        #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
        game: Game,
        #[arg(value_parser = within(0..=u32::MAX), allow_negative_numbers = true, help = words().about_depth())]
        depth: u32,
        #[arg(long, help = words().about_size())]
        size: Option<String>,
    },
    Completions {
        #[arg(ignore_case = true, help = words().about_shell())]
        shell: Shell,
    },
    Man,
}

/// `None` once the help or the version has been printed, which leaves nothing to do.
pub(super) fn parse() -> Result<Option<Arguments>, Failure> {
    let read = |command: clap::Command| {
        command.try_get_matches().and_then(|matches| Arguments::from_arg_matches(&matches))
    };
    // Only the help and a mistake need words, so they are read a second time.
    match without_words(|| read(Arguments::command())).or_else(|_| read(command())) {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(explain(words(), &error)),
        Err(help) => print(with_options_named(help.to_string().trim_end()).as_str()).map(|()| None),
    }
}

fn examples() -> String {
    let text = words();
    format!("{}:\n{}\n\n{}", text.examples_heading(), text.examples(), text.keys_tip())
}

pub(super) fn command() -> clap::Command {
    let text = words();
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(text.about_version());
    let command =
        Arguments::command().disable_version_flag(true).next_help_heading(None).arg(version);
    let mut command = localised(command);
    // Only building adds clap's `help` subcommand.
    command.build();
    if let Some(help) = command.find_subcommand_mut("help") {
        *help = help.clone().about(text.about_help());
    }
    command
}
