//! What must stay as it was released, because a seed has to replay the same game.

use std::num::NonZeroUsize;

use super::*;

/// A seed's random opening is the first that such an analysis calls level. If a new search fails this
/// test, keep the old one for that purpose, as docs/engines.md says.
#[test]
fn the_analysis_that_judges_random_openings_is_unchanged() {
    let best_value = |(side, moves)| {
        let mut options = EngineOptions::default();
        options.threads = NonZeroUsize::MIN;
        options.memory_mb = 4;
        let stop = Stop::new();
        let mut value = None;
        let position = after(reversi(side), moves);
        let _ = Engine::new(options).analyse(&position, Duration::MAX, &stop, &mut |analysis| {
            if analysis.depth == 6 {
                value = Some(analysis.moves[0].score.value());
                stop.raise();
            }
        });
        value.unwrap()
    };
    let openings = [(8, "f5 d6 c3 d3 c4 f4 f6 f3"), (8, "d3 c3 b3 d2 e1 d6 d7"), (6, ""), (10, "")];
    assert_eq!(openings.map(best_value), [-0.21875, 17.601563, 0.197, 0.0]);
}
