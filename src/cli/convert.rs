//! `flipfour convert`: many games to standard output, in another format or as pictures, read and
//! written on every core.

use std::io::{self, BufWriter, Write};
use std::iter::once;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use itertools::Itertools;

use super::in_order::in_order;
use super::output::{Failure, complain, warn};
use super::setup::{ReadingArguments, Setup};
use super::values::within;
use super::words::words;
use crate::formats::{
    CSV_HEADER, Format, Loss, Picture, ReadError, Unread, contradicts_moves, is_turned, write_csv,
};
use crate::text::Text;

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

const OTHER_TARGETS: [(&str, Target); 3] = [
    ("csv", Target::Table),
    ("diagram", Target::Picture(Picture::Diagram)),
    ("svg", Target::Picture(Picture::Svg)),
];
/// One game takes less time than handing it to a thread.
const GAMES_A_TURN: usize = 64;
const OUTPUT_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Format(Format),
    Table,
    Picture(Picture),
}

/// An SVG file holds one game only.
pub(super) fn target(has_svg: bool) -> impl TypedValueParser<Value = Target> {
    let others = OTHER_TARGETS
        .iter()
        .map(|(name, _)| name.to_string())
        .filter(|name| has_svg || name != "svg");
    PossibleValuesParser::new(Format::ALL.iter().map(Format::to_string).chain(others)).try_map(
        |word| match OTHER_TARGETS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&word)) {
            Some(&(_, target)) => Ok(target),
            None => word.parse().map(Target::Format),
        },
    )
}

struct Written {
    text: String,
    losses: Vec<Loss>,
    is_turned: bool,
    is_contradicted: bool,
}

/// `games` come with their numbers. One that cannot be read or written is reported, and the others
/// are kept.
pub(super) fn write_games<'a>(
    setup: &Setup,
    source: &str,
    mut games: impl Iterator<Item = (usize, Unread<'a>)> + Send,
    target: Target,
) -> Result<(), Failure> {
    let text = setup.text();
    let turns = std::iter::from_fn(move || {
        Some(Vec::from_iter(games.by_ref().take(GAMES_A_TURN))).filter(|turn| !turn.is_empty())
    });
    let write_all = |turn: Vec<(usize, Unread)>| -> Vec<_> {
        turn.into_iter().map(|(number, game)| (number, write(text, game, target))).collect()
    };
    let mut output = BufWriter::with_capacity(OUTPUT_BYTES, io::stdout());
    let (mut all_good, mut is_turned, mut last) = (true, false, None);
    let (mut losses, mut contradicted) = (Vec::new(), Vec::new());
    let take = |turn: Vec<(usize, Result<Written, String>)>| {
        // A fault of the whole file comes as its only game.
        let is_only = matches!(turn[..], [(1, _)]);
        for (number, written) in turn {
            let written = match written {
                Ok(written) => written,
                Err(reason) => {
                    all_good = false;
                    let reason = if is_only { reason } else { text.in_game(number, &reason) };
                    complain(&format!("{source}: {reason}"));
                    continue;
                }
            };
            // Diagrams, or line after line of one move, would read back as one.
            match (target, last.replace(written.text.len())) {
                (Target::Table, None) => writeln!(output, "{CSV_HEADER}")?,
                (Target::Picture(_), Some(_)) => writeln!(output)?,
                (_, Some(1)) if written.text.len() == 1 => writeln!(output)?,
                _ => {}
            }
            writeln!(output, "{}", written.text)?;
            losses.extend(written.losses);
            is_turned |= written.is_turned;
            contradicted.extend(written.is_contradicted.then_some(number));
        }
        Ok::<_, io::Error>(())
    };
    let threads = setup.preferences.effective().engine_options().threads.get();
    in_order(threads, turns, || write_all, take)?;
    output.flush()?;
    for loss in losses.into_iter().sorted_by_key(|&loss| loss as u8).dedup() {
        warn(&text.loss(loss));
    }
    if is_turned {
        warn(&text.list_was_turned());
    }
    if let Some(&first) = contradicted.first() {
        warn(&text.result_contradicted(first, contradicted.len()));
    }
    if all_good { Ok(()) } else { Err(Failure::Told) }
}

fn write(text: Text, game: Unread, target: Target) -> Result<Written, String> {
    let record = game.read().map_err(|error| match error {
        ReadError::ColumnsFromZero(_) => text.with_zero_based_hint(&text.read_error(&error)),
        _ => text.read_error(&error),
    })?;
    let (written, losses) = match target {
        Target::Format(format) => (format.write(&record), format.loses(&record)),
        Target::Table => (write_csv(&record), Format::Transcript.loses(&record)),
        Target::Picture(picture) => (Ok(picture.draw(&record, record.end())), Vec::new()),
    };
    Ok(Written {
        text: written.map_err(|error| text.write_error(error))?,
        losses,
        is_turned: is_turned(&record),
        is_contradicted: contradicts_moves(&record),
    })
}
