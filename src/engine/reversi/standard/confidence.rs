//! How far a shallow search can be trusted to predict a deep one.

use super::weights::{DISC, ERROR_TERMS, ErrorModels};

/// A search to the end is predicted by one of this share of its depth, less so many moves.
const ENDGAME_PROBE_SIXTEENTHS: u32 = 7;
const ENDGAME_PROBE_LESS: u32 = 2;
/// The share for any other search.
const PROBE_SIXTEENTHS: u32 = 8;

/// How sure a prediction must be before a search relies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Confidence(pub(super) u8);

impl Confidence {
    /// The margin of each level, in sixteenths of a standard deviation.
    pub(super) const MARGINS: [i32; 4] = [16, 22, 31, 42];
    pub(super) const LOWEST: Confidence = Confidence(0);
    pub(super) const MIDGAME: Confidence = Confidence(1);
    /// No prediction at all.
    pub(super) const CERTAIN: Confidence = Confidence(Confidence::MARGINS.len() as u8);
}

/// The depth of the search that predicts one of `depth`. It has the same parity, because the side
/// that moves last looks better than it is.
pub(super) fn probe_depth(empties: u32, depth: u32) -> u32 {
    let most = if depth >= empties {
        (empties * ENDGAME_PROBE_SIXTEENTHS / 16).saturating_sub(ENDGAME_PROBE_LESS).max(1)
    } else {
        depth * PROBE_SIXTEENTHS / 16
    };
    most.saturating_sub((most ^ depth) & 1)
}

/// What the error of a prediction depends on. The trainer fits a factor for each.
pub(super) fn error_terms(empties: u32, shallow: u32, deep: u32) -> [f32; ERROR_TERMS] {
    let doubt = 1.0 / (1.0 + shallow as f32 / 4.0);
    // Deeper searches take too long to measure, so the error is taken to level off.
    if deep >= empties {
        let earliness = empties.min(24) as f32 / 32.0;
        return [1.0, earliness, doubt, doubt * earliness, 0.0];
    }
    let earliness = empties as f32 / 32.0;
    let gap = ((deep - shallow).min(10) as f32).sqrt();
    [1.0, gap, gap * earliness, gap * earliness * earliness, gap * doubt]
}

/// The standard deviations of the two predictions of one search.
#[derive(Clone, Copy, Default)]
pub(super) struct Deviations {
    pub(super) of_estimate: i16,
    pub(super) of_probe: i16,
    pub(super) probe_depth: u8,
}

/// Deviations by empty squares and depth.
pub(super) struct Errors(pub(super) Vec<[Deviations; 64]>);

impl Errors {
    /// `models` gives those for a number of empty squares.
    pub(super) fn new(models: impl Fn(u32) -> ErrorModels) -> Errors {
        let deviations = |empties: u32, depth: u32| {
            let deviation = |shallow| {
                let terms = error_terms(empties, shallow, depth);
                let factors = models(empties)[usize::from(depth >= empties)];
                let discs: f32 =
                    terms.iter().zip(factors).map(|(term, factor)| term * factor).sum();
                (discs.clamp(1.0, 16.0) * DISC as f32) as i16
            };
            let probe_depth = probe_depth(empties, depth);
            let of_estimate = deviation(0);
            let of_probe = deviation(probe_depth);
            Deviations { of_estimate, of_probe, probe_depth: probe_depth as u8 }
        };
        let by_depth = |empties| std::array::from_fn(|depth| deviations(empties, depth as u32));
        Errors((0..=64).map(by_depth).collect())
    }
}
