//! Reversi that the fewest discs win.

use super::ladder::check_ladder;
use super::*;

fn reversed(side: u8) -> Variant {
    reversi(side).reversed().unwrap()
}

#[test]
fn a_finished_game_scores_the_opposite_of_a_usual_one() {
    let wipeout = "d3 c3 b3 d2 e1 d6 d7 e3 f4";
    let end = after(reversed(8), wipeout);
    assert_eq!((end.count(Side::Second), end.outcome()), (0, Some(Outcome::Win(Side::Second))));
    assert_eq!(end.final_score(), Some(64));
    assert_eq!(after(reversi(8), wipeout).final_score(), Some(-64));
}

#[test]
fn endgames_equal_minimax_though_one_engine_also_plays_by_the_usual_rules() {
    let mut engine = engine(0, Duration::MAX);
    let mut minimax = Minimax::default();
    for side in [4, 6, 8, 10] {
        for variant in [reversi(side), reversed(side)] {
            let game = long_game(variant, 3);
            for position in game.iter().filter(|position| empty_squares(position) <= 8) {
                check_against_minimax(&mut engine, &mut minimax, position);
            }
        }
    }
    check_against_minimax(&mut engine, &mut minimax, &Position::new(reversed(4)));
}

#[test]
fn the_book_of_six_by_six_is_not_asked() {
    let start = Position::new(reversed(6));
    let (_, reports) = choose_with_reports(&mut hasty_engine(), &start, Level::Master);
    assert!(matches!(reports.last().unwrap().score, Score::Estimate(_)));
}

#[test]
fn the_lower_levels_are_in_order() {
    check_ladder(reversed(8), &BELOW_MASTER[..4], 40, 60);
}

#[test]
#[ignore = "plays 900 games"]
fn every_level_beats_the_one_below() {
    check_ladder(reversed(8), &BELOW_MASTER, 100, 65);
    check_ladder(reversed(6), &BELOW_MASTER, 100, 60);
    check_ladder(reversed(10), &BELOW_MASTER[..4], 30, 60);
}

#[test]
#[ignore = "depends on the clock"]
fn the_master_scores_well_against_the_expert() {
    check_ladder(reversed(8), &[Level::Expert, Level::Master], 100, 60);
}
