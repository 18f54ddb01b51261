//! Games to and from every format.

mod clocks;
mod collections;
mod endings;
mod foreign;
mod mangled;
mod pasted;
mod plain;
mod reversed;
mod round_trip;
mod samples;
mod saved;
mod specifications;
mod tables;

use flipfour::formats::{self, Format, ReadError, WthorNames, transcript};
use flipfour::game::Record;

/// A whole game on 4×4, which Black wins 10 to 6.
const SMALL_GAME: &str = "b1 a1 a2 c1 d1 d3 d2 b4 d4 a3 c4 pass a4";

/// The formats that hold more than moves.
const RICH_FORMATS: [Format; 4] = [Format::Json, Format::Ggf, Format::Pgn, Format::Sgf];

#[track_caller]
fn rewritten(record: &Record, format: Format) -> Record {
    only(format.write(record).unwrap())
}

fn read(file: impl AsRef<[u8]>) -> Vec<Result<Record, ReadError>> {
    formats::read(file.as_ref(), &WthorNames::default()).collect()
}

#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let mut games = read(file);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

/// Each game as its transcript, or as its error.
fn summary(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |game: Result<Record, ReadError>| match game {
        Ok(record) => transcript::write(&record),
        Err(error) => error.to_string(),
    };
    read(file).into_iter().map(describe).collect()
}

fn tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.info().tags.iter().find(|tag| tag.0 == name).map(|tag| tag.1.as_str())
}

fn names(record: &Record) -> [&str; 2] {
    [&record.info().players.first.name, &record.info().players.second.name]
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
