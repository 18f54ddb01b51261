//! The flags that say what a file cannot tell of itself.

use std::path::Path;

use clap::Args;

use super::output::Failure;
use super::setup::Setup;
use super::words::words;
use crate::formats::{Counting, Reading};
use crate::game::Move;
use crate::storage::GameFile;

#[derive(Args)]
pub(super) struct ReadingArguments {
    #[arg(long, value_name = "NAME", help = words().about_column())]
    column: Option<String>,
    #[arg(long, help = words().about_zero_based())]
    zero_based: bool,
}

impl ReadingArguments {
    pub(super) fn reading(&self) -> Reading {
        let counting = if self.zero_based { Counting::FromZero } else { Counting::FromOne };
        Reading { counting, column: self.column.clone(), board: None }
    }

    /// A move as the input would have it.
    pub(super) fn write(&self, mv: Move) -> String {
        match mv {
            Move::Drop(column) if self.zero_based => column.to_string(),
            _ => mv.to_string(),
        }
    }

    pub(super) fn game_file(&self, setup: &Setup, path: &Path) -> Result<GameFile, Failure> {
        let mut file = setup.game_file(path)?;
        file.reading = self.reading();
        Ok(file)
    }
}
