//! Closing in on a score by halving its range.

use super::search::Verdict;
use super::table::Bounds;
use crate::engine::searchable::Step;

/// The score within `bounds`, and a move that keeps it. `probe` searches for a target, and is
/// also told the bounds so far.
pub(super) fn close_in<E>(
    mut bounds: Bounds,
    mut probe: impl FnMut(i32, Bounds) -> Result<Verdict, E>,
) -> Result<(i32, Step), E> {
    let mut best = None;
    while bounds.lower < bounds.upper {
        let target = (bounds.lower + bounds.upper + 1).div_euclid(2);
        let verdict = probe(target, bounds)?;
        bounds = bounds.and(Bounds::proven_by(verdict.value, target));
        if verdict.value >= target {
            best = Some(verdict.column);
        }
    }
    match best {
        Some(column) => Ok((bounds.lower, column)),
        None => Ok((bounds.lower, probe(bounds.lower, bounds)?.column)),
    }
}
