//! Perfect play on 6×6.

use super::*;

#[test]
fn the_first_player_loses_by_four_and_the_book_answers_at_once() {
    let mut engine = engine(1, Duration::ZERO);
    let start = Position::new(reversi(6));
    let solution = engine.solve(&start, &Stop::new(), &mut |_| {}).unwrap();
    assert_eq!((solution.score, solution.nodes), (-4, 0));
    let moves = (0..30).map(|seed| choose(&mut engine, &start, Level::Master, seed));
    assert_eq!(moves.collect::<HashSet<_>>().len(), 4);
}

#[test]
fn an_analysis_has_the_books_scores_at_once() {
    let analyse = |moves| {
        let position = after(reversi(6), moves);
        let analysis =
            engine(1, Duration::ZERO).analyse_to_depth(&position, 2, &Stop::new(), &mut |_| {});
        Vec::from_iter(analysis.unwrap().moves.iter().map(|value| value.score))
    };
    assert_eq!(analyse(""), [Score::Exact(-4); 4]);
    assert!(analyse("e4").contains(&Score::Exact(4)));
}

/// A game of the master against `level`, and the exact score that it gave for each of its choices.
fn play(master: Side, level: Level, seed: u64) -> (Position, Vec<i32>) {
    let mut engine = engine(64, Duration::MAX);
    let mut position = Position::new(reversi(6));
    let mut scores = Vec::new();
    while position.outcome().is_none() {
        let mv = if position.turn() == master && position.legal_moves().len() > 1 {
            let (mv, reports) = choose_with_reports(&mut engine, &position, Level::Master);
            let Score::Exact(score) = reports.last().unwrap().score else { panic!("{position:?}") };
            scores.push(score);
            mv
        } else {
            choose(&mut engine, &position, level, seed)
        };
        position.play(mv).unwrap();
    }
    (position, scores)
}

#[test]
#[ignore = "needs a release build"]
fn the_master_never_gives_a_disc_back() {
    for (seed, level) in (0..).zip(BELOW_MASTER) {
        for (master, value) in [(Side::First, -4), (Side::Second, 4)] {
            let (end, mut scores) = play(master, level, seed);
            scores.push(end.final_score().unwrap() * if end.turn() == master { 1 } else { -1 });
            assert!(scores[0] == value && scores.is_sorted(), "{level}: {scores:?}");
        }
    }
    let (end, _) = play(Side::First, Level::Master, 1);
    assert_eq!(Side::BOTH.map(|side| end.count(side)), [16, 20]);
}
