//! `flipfour convert`: every game of a file, in another format or as a picture.

use std::iter::once;
use std::path::PathBuf;

use clap::Args;

use super::output::Failure;
use super::reading::ReadingArguments;
use super::setup::Setup;
use super::values::within;
use super::words::words;
use super::writing::{Target, target, write_games};
use crate::formats::{Picture, Unread};

#[derive(Args)]
pub(super) struct ConvertArguments {
    #[arg(help = words().about_file())]
    file: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = target(true), ignore_case = true, help = words().about_to())]
    to: Target,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), help = words().about_number())]
    number: Option<u32>,
    #[command(flatten)]
    reading: ReadingArguments,
}

pub(super) fn run(setup: &Setup, arguments: &ConvertArguments) -> Result<(), Failure> {
    let text = setup.text();
    let file = arguments.reading.game_file(setup, &arguments.file)?;
    let source = text.path(&file.path);
    match arguments.number.map(|number| number as usize) {
        Some(number) => {
            let record = file.game(number).map_err(|error| setup.failure(&error))?;
            write_games(setup, &source, once((number, Unread::done(Ok(record)))), arguments.to)
        }
        // One drawing is a whole file.
        None if arguments.to == Target::Picture(Picture::Svg) && file.has_many() => {
            Err(Failure::Input(format!("{source}: {}", text.number_needed())))
        }
        None => write_games(setup, &source, (1..).zip(file.unread_games()), arguments.to),
    }
}
