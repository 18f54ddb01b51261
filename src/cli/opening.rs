//! The flags that begin a game with a named opening, or with one of a file.

use std::path::PathBuf;

use clap::Args;

use super::output::Failure;
use super::setup::Setup;
use super::words::words;
use crate::explorer::Line;
use crate::game::{Move, Position, Variant};

#[derive(Args, Default)]
#[group(multiple = false, conflicts_with_all = ["moves", "opening_moves"])]
pub(super) struct OpeningArguments {
    #[arg(long, value_name = "NAME", help = words().about_opening())]
    opening: Option<String>,
    #[arg(long, value_name = "FILE", help = words().about_openings())]
    openings: Option<PathBuf>,
}

impl OpeningArguments {
    pub(super) fn is_given(&self) -> bool {
        self.opening.is_some() || self.openings.is_some()
    }

    /// The seed picks among a file's lines.
    pub(super) fn moves(
        &self,
        setup: &Setup,
        variant: Variant,
        seed: u64,
    ) -> Result<Option<Vec<Move>>, Failure> {
        let text = setup.text();
        let fits = |line: &Line| line.start == Position::new(variant);
        if let Some(name) = &self.opening {
            if let Some(line) = Line::named(name).filter(fits) {
                return Ok(Some(line.moves));
            }
            let names = Line::all_named().into_iter().filter(fits).map(|line| line.name);
            let likeness =
                |it: &str| strsim::jaro_winkler(&it.to_lowercase(), &name.to_lowercase());
            let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let advice = nearest.map(|nearest| text.did_you_mean(&nearest)).unwrap_or_default();
            let unknown = text.no_such_opening(&text.verbatim(name));
            return Err(Failure::Usage(format!("--opening: {unknown} {advice}")));
        }
        let Some(path) = &self.openings else { return Ok(None) };
        let mut lines = Line::all_in(&setup.game_file(path)?)
            .map_err(|error| Failure::Input(text.lines_error(&error)))?;
        lines.retain(fits);
        let none_fits = || setup.failure_in(path, &text.no_line_fits(&text.variant(variant)));
        Ok(Some(Line::pick(&lines, seed).ok_or_else(none_fits)?.moves.clone()))
    }
}
