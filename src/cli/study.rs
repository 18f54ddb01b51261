//! The study desk: `flipfour explore`, `flipfour repertoire` and `flipfour edit`.

use std::io::{IsTerminal, Write, stdout};
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;
use serde_json::json;

use super::launch::{FrontEnd, fresh_seed};
use super::output::{Failure, print};
use super::setup::{BoardArguments, Setup};
use super::words::words;
use crate::coach::opening_name;
use crate::explorer::{Continuation, Filter, Library, LibraryError, Repertoire, Tally, Years};
use crate::formats::{self, decode};
use crate::front::Beginning;
use crate::game::{Position, Side};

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

fn side() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["first", "second"])
        .map(|word| Side::BOTH[usize::from(word.eq_ignore_ascii_case("second"))])
}

fn years(written: &str) -> Result<Years, String> {
    written.parse().map_err(|()| words().years_wanted())
}

pub(super) fn explore(setup: Setup, arguments: ExploreArguments) -> Result<(), Failure> {
    let text = setup.text();
    let variant = setup.board(&arguments.board)?;
    let record = setup.moves(variant, &arguments.moves.unwrap_or_default())?;
    let filter = arguments.filter.filter();
    if !(arguments.json || arguments.plain || setup.plain) && stdout().is_terminal() {
        return show(setup, Beginning::Explorer(Box::new(record), filter));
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

#[derive(Args)]
pub(super) struct RepertoireArguments {
    #[arg(long, value_parser = side(), ignore_case = true, help = words().about_repertoire_side())]
    side: Option<Side>,
}

pub(super) fn repertoire(setup: &Setup, arguments: &RepertoireArguments) -> Result<(), Failure> {
    let mut written = Vec::new();
    for side in arguments.side.map_or(Side::BOTH.to_vec(), |side| vec![side]) {
        let read = Repertoire::read(&setup.folders, side);
        written.push(read.map_err(|error| setup.failure(&error))?.to_pgn());
    }
    written.retain(|games| !games.is_empty());
    Ok(stdout().write_all(written.join("\n").as_bytes())?)
}

#[derive(Args)]
pub(super) struct EditArguments {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(help = words().about_edit_file())]
    file: Option<PathBuf>,
}

pub(super) fn edit(setup: Setup, arguments: &EditArguments) -> Result<(), Failure> {
    let text = setup.text();
    let variant = setup.board(&arguments.board)?;
    let Some(path) = &arguments.file else {
        return show(setup, Beginning::Editor(Position::new(variant)));
    };
    let file = setup.game_file(path)?;
    let contents = decode(&file.bytes);
    // A bare list of moves or a diagram cannot say all that the arguments do.
    let moves = formats::transcript::read(variant, &contents);
    let position = match (moves, formats::read_position(variant, &contents)) {
        (Ok(record), _) if !file.has_many() => *record.position(),
        (_, Ok(position)) if !file.has_many() => position,
        _ => {
            let record = file.game(1).map_err(|error| setup.failure(&error))?;
            record.position_at(record.end())
        }
    };
    let position = position.reversed_if(variant.is_reversed() || position.variant().is_reversed());
    let found = position.variant();
    if found.game() != variant.game()
        || arguments.board.size.is_some() && found.size_id() != variant.size_id()
    {
        return Err(setup.failure_in(&file.path, &text.holds_other_board(&text.variant(found))));
    }
    show(setup, Beginning::Editor(position))
}

/// For a screen of the study desk, which the line-by-line game does not have.
fn show(setup: Setup, beginning: Beginning) -> Result<(), Failure> {
    if FrontEnd::choose(&setup, false)? == FrontEnd::Plain {
        return Err(Failure::Input(setup.text().study_needs_screen()));
    }
    FrontEnd::FullScreen.run(setup, beginning, fresh_seed())
}
