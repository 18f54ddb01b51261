//! The arguments, with their help in the user's language, and the shell completions and the manual
//! page that are made from them.

use std::io::{self, Write};

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};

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
    Edit(super::study::EditArguments),
    Explore(super::study::ExploreArguments),
    Repertoire(super::study::RepertoireArguments),
    #[cfg(feature = "library")]
    Library(super::library::LibraryArguments),
    #[cfg(feature = "club")]
    Serve(super::club::ServeArguments),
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

fn command() -> clap::Command {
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

pub(super) fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "flipfour", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page for all subcommands. clap_mangen's own layout has English headings, and links each
/// subcommand to a page that does not exist.
pub(super) fn man_page() -> Result<(), Failure> {
    let text = words();
    let program = command();
    let mut page = Roff::new();
    let heading = |page: &mut Roff, words: String| {
        page.control("SH", [words.to_uppercase().as_str()]);
    };
    let source = concat!("flipfour ", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["FLIPFOUR", "6", "\"\"", source]);
    // Options must not be hyphenated or stretched.
    page.control("nh", []).control("ad", ["l"]);
    page.control("SH", ["NAME"]).text([roman(format!("flipfour - {}", text.about_program()))]);
    heading(&mut page, text.usage_heading());
    page.text([bold(synopsis(&program))]);
    heading(&mut page, text.description_heading());
    page.text([roman(text.description())]).control("PP", []).text([roman(text.keys_tip())]);
    heading(&mut page, text.options_heading());
    describe(&mut page, program.get_arguments().filter(|argument| !argument.is_global_set()));
    heading(&mut page, text.overrides_heading());
    describe(&mut page, program.get_arguments().filter(|argument| argument.is_global_set()));

    heading(&mut page, text.commands_heading());
    for subcommand in program.get_subcommands() {
        page.control("SS", [synopsis(subcommand).as_str()]);
        page.text([roman(subcommand.get_about().unwrap_or_default().to_string())]);
        let is_own = |argument: &&Arg| !argument.is_global_set() && argument.get_id() != "help";
        describe(&mut page, subcommand.get_arguments().filter(is_own));
    }
    for (title, table) in [
        (text.examples_heading(), text.examples()),
        (text.files_heading(), text.files_table()),
        (text.environment_heading(), text.environment_table()),
        (text.exit_status_heading(), text.exit_status_table()),
    ] {
        heading(&mut page, title);
        for row in table.lines().map(str::trim) {
            let (term, meaning) = row.split_once("  ").unwrap_or((row, ""));
            entry(&mut page, term, meaning.trim());
        }
    }
    Ok(io::stdout().write_all(escape_non_ascii(&page.render()).as_bytes())?)
}

fn synopsis(command: &clap::Command) -> String {
    let usage = command.clone().render_usage().to_string();
    with_options_named(usage.trim_start_matches("Usage: "))
}

fn describe<'a>(page: &mut Roff, arguments: impl Iterator<Item = &'a Arg>) {
    for argument in arguments {
        let short = argument.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        let meaning = argument.get_help().unwrap_or_default().to_string();
        entry(page, &format!("{short}{argument}"), &meaning);
    }
}

fn entry(page: &mut Roff, term: &str, meaning: &str) {
    page.control("TP", []).text([bold(term)]).text([roman(meaning)]);
}

/// Not every roff reads UTF-8.
fn escape_non_ascii(page: &str) -> String {
    let escaped = |character: char| match character {
        '\0'..='\x7f' => character.to_string(),
        _ => format!("\\[u{:04X}]", u32::from(character)),
    };
    page.chars().map(escaped).collect()
}
