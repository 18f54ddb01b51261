//! The opening book of 8×8 Reversi.

use std::collections::HashSet;

use super::*;

fn engine_with(use_book: bool) -> Engine {
    let mut options = EngineOptions::default();
    options.use_book = use_book;
    options.move_time = Duration::from_millis(1);
    Engine::new(options)
}

fn values(use_book: bool, moves: &str) -> Vec<f32> {
    let position = after(reversi(8), moves);
    let analysis =
        engine_with(use_book).analyse(&position, Duration::ZERO, &Stop::new(), &mut |_| {});
    analysis.unwrap().moves.iter().map(|value| value.score.value()).collect()
}

#[test]
fn the_master_plays_from_the_book_without_a_search_and_varies_by_seed() {
    let mut engine = engine_with(true);
    let mut opening = |seed| {
        let mut position = Position::new(reversi(8));
        for _ in 0..6 {
            let mut nodes = None;
            let mut note = |progress: &Progress| nodes = Some(progress.nodes);
            let mv = engine.choose(&position, Level::Master, seed, &Stop::new(), &mut note);
            assert_eq!(nodes, Some(0));
            position.play(mv.unwrap()).unwrap();
        }
        position
    };
    assert_eq!(opening(1), opening(1));
    // The first move alone gives four.
    assert!((0..40).map(opening).collect::<HashSet<_>>().len() > 8);
}

#[test]
fn an_analysis_has_the_values_of_the_book_in_every_orientation() {
    let tiger = values(true, "f5 d6 c3 d3 c4");
    assert_eq!(values(true, "e6 f4 c3 c4 d3"), tiger);
    assert_eq!(values(true, "c4 e3 f6 e6 f5"), tiger);
    assert!(values(true, "f5 d6 c3 d3").contains(&-tiger[0]));
    assert_ne!(values(false, "f5 d6 c3 d3 c4"), tiger);
}
