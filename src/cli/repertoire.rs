//! `flipfour repertoire`: the user's own openings, as PGN.

use std::io::{Write, stdout};

use clap::Args;

use super::explore::side;
use super::output::Failure;
use super::setup::Setup;
use super::words::words;
use crate::explorer::Repertoire;
use crate::game::Side;

#[derive(Args)]
pub(super) struct RepertoireArguments {
    #[arg(long, value_parser = side(), ignore_case = true, help = words().about_repertoire_side())]
    side: Option<Side>,
}

pub(super) fn run(setup: &Setup, arguments: &RepertoireArguments) -> Result<(), Failure> {
    let mut written = Vec::new();
    for side in arguments.side.map_or(Side::BOTH.to_vec(), |side| vec![side]) {
        let read = Repertoire::read(&setup.folders, side);
        written.push(read.map_err(|error| setup.failure(&error))?.to_pgn());
    }
    written.retain(|games| !games.is_empty());
    Ok(stdout().write_all(written.join("\n").as_bytes())?)
}
