//! `flipfour edit`: the position editor.

use std::path::PathBuf;

use clap::Args;

use super::launch::study;
use super::output::Failure;
use super::setup::{BoardArguments, Setup};
use super::words::words;
use crate::formats::{self, decode};
use crate::front::Beginning;
use crate::game::Position;

#[derive(Args)]
pub(super) struct EditArguments {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(help = words().about_edit_file())]
    file: Option<PathBuf>,
}

pub(super) fn run(setup: Setup, arguments: &EditArguments) -> Result<(), Failure> {
    let text = setup.text();
    let variant = setup.board(&arguments.board)?;
    let Some(path) = &arguments.file else {
        return study(setup, Beginning::Editor(Position::new(variant)));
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
    study(setup, Beginning::Editor(position))
}
