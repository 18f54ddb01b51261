//! `flipfour explore`: what the library's games played in a position.

use std::io::{IsTerminal, stdout};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use serde_json::json;

use super::launch::study;
use super::output::{Failure, print};
use super::setup::{BoardArguments, Setup};
use super::words::words;
use crate::coach::opening_name;
use crate::explorer::{Continuation, Filter, Library, LibraryError, Tally, Years};
use crate::front::Beginning;
use crate::game::Side;

#[derive(Args)]
pub(super) struct ExploreArguments {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(long, help = words().about_explore_moves())]
    moves: Option<String>,
    #[command(flatten)]
    filter: FilterArguments,
    #[arg(long, help = words().about_json())]
    json: bool,
    #[arg(long, help = words().about_plain())]
    plain: bool,
}

#[derive(Args)]
pub(super) struct FilterArguments {
    #[arg(long, value_name = "NAME", help = words().about_explore_player())]
    player: Option<String>,
    #[arg(long, value_parser = side(), ignore_case = true, requires = "player", help = words().about_explore_side())]
    side: Option<Side>,
    #[arg(long, value_parser = years, allow_hyphen_values = true, help = words().about_explore_years())]
    years: Option<Years>,
}

impl FilterArguments {
    pub(super) fn filter(&self) -> Filter {
        Filter {
            player: self.player.clone().unwrap_or_default(),
            side: self.side,
            years: self.years.unwrap_or_default(),
        }
    }
}

pub(super) fn side() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["first", "second"])
        .map(|word| Side::BOTH[usize::from(word.eq_ignore_ascii_case("second"))])
}

fn years(written: &str) -> Result<Years, String> {
    written.parse().map_err(|()| words().years_wanted())
}

pub(super) fn run(setup: Setup, arguments: ExploreArguments) -> Result<(), Failure> {
    let text = setup.text();
    let variant = setup.board(&arguments.board)?;
    let record = setup.moves(variant, &arguments.moves.unwrap_or_default())?;
    let filter = arguments.filter.filter();
    if !(arguments.json || arguments.plain || setup.plain) && stdout().is_terminal() {
        return study(setup, Beginning::Explorer(Box::new(record), filter));
    }
    let findings = Library::open(&setup.folders)
        .and_then(|library| library.explore(record.position(), &filter))
        .map_err(|error| library_failure(&setup, &error))?;
    let opening = opening_name(&record, record.current());
    let counts = |it: &Continuation| (it.mv.to_string(), it.tally);
    let moves = findings.moves.iter().map(counts);
    if arguments.json {
        let moves = moves.map(|(mv, Tally { games, wins, draws, losses })| {
            json!({ "move": mv, "games": games, "wins": wins, "draws": draws, "losses": losses })
        });
        let (games, moves) = (findings.tally.games, moves.collect_vec());
        return print(&json!({ "games": games, "opening": opening, "moves": moves }).to_string());
    }
    let lines = moves.map(|(mv, Tally { games, wins, draws, losses })| {
        format!("{mv:4} {games:7}  +{wins} ={draws} -{losses}")
    });
    let total = text.number_of_games(findings.tally.games as usize);
    print(&opening.map(String::from).into_iter().chain([total]).chain(lines).join("\n"))
}

pub(super) fn library_failure(setup: &Setup, error: &LibraryError) -> Failure {
    let words = setup.text().library_error(error);
    match setup.folders.library_file() {
        Ok(file) if !matches!(error, LibraryError::File(_)) => setup.failure_in(&file, &words),
        _ => Failure::Input(words),
    }
}
