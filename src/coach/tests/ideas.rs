//! No idea is ever false, and the review judges fairly.

use std::collections::HashSet;

use proptest::prelude::*;

use super::checker::{check, stable};
use super::{
    checked, engine, invented, position, random_game, review, statistics, tiny_game, valuation,
    values_at, variant,
};
use crate::coach::dice::Dice;
use crate::coach::ideas::Explanation;
use crate::coach::*;
use crate::engine::{MoveValue, Score, Stop};
use crate::formats::{json, obf};
use crate::game::{Game, Level, Move, NodeId, Position, Record, Seat, Side, Square, Variant};

/// Truth depends on the lines and not on their being best, so these are random. In Connect Four
/// they make four, and avoid allowing it.
fn random_line(position: &Position, mv: Move, dice: &mut Dice) -> MoveValue {
    let mut position = position.after(mv).unwrap();
    let has_gravity = position.variant().game().has_gravity();
    let mut line = Vec::new();
    while line.len() < 12 {
        let mut moves = position.legal_moves();
        let mut safe = if has_gravity { moves.clone() } else { Vec::new() };
        let wins = safe.iter().copied().find(|&mv| facts(&position, mv).contains(&Fact::Wins));
        safe.retain(|&mv| !matches!(facts(&position, mv)[..], [.., Fact::AllowsFour(_)]));
        let chosen = wins.or_else(|| dice.draw(&mut safe)).or_else(|| dice.draw(&mut moves));
        let Some(mv) = chosen else { break };
        position.play(mv).unwrap();
        line.push(mv);
    }
    MoveValue { mv, score: Score::Estimate(0.0), line }
}

/// Checks two moves of each position of a random game, and returns the ideas that came up.
fn check_random_game(variant: Variant, seed: u64) -> Vec<Idea> {
    let mut dice = Dice::new(seed);
    let mut ideas = Vec::new();
    for (position, _) in choices_in(&random_game(variant, seed)) {
        let mut moves = position.legal_moves();
        if let (Some(played), Some(better)) = (dice.draw(&mut moves), dice.draw(&mut moves)) {
            let [one, other] = [played, better].map(|mv| random_line(&position, mv, &mut dice));
            let explanation = Explanation::of(&position, &one, &[other], &[]);
            check(&position, [played, better], &explanation);
            ideas.extend(explanation.findings.iter().map(|finding| finding.idea));
        }
    }
    ideas
}

fn any_variant() -> impl Strategy<Value = Variant> {
    let sizes = |game| Variant::all(game).filter(|variant| variant.area() <= 100).collect();
    let of = |game| prop::sample::select::<Variant>(std::borrow::Cow::Owned(sizes(game)));
    prop_oneof![of(Game::Reversi), of(Game::ConnectFour)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn no_idea_is_false_on_any_board(variant in any_variant(), seed: u64) {
        check_random_game(variant, seed);
    }

    #[test]
    fn a_stable_disc_never_flips(seed: u64) {
        let record = random_game(variant(Game::Reversi, "6"), seed);
        let positions: Vec<Position> = choices_in(&record).iter().map(|choice| choice.0).collect();
        for (index, position) in positions.iter().enumerate() {
            for disc in stable(position, Side::First) {
                assert!(positions[index..].iter().all(|later| later.disc(disc) == Some(Side::First)));
            }
        }
    }
}

fn check_until_every_idea_has_come_up(variant: Variant) {
    let mut missing: HashSet<Idea> = Idea::all(variant.game()).collect();
    for seed in 0..5000 {
        for idea in check_random_game(variant, seed) {
            missing.remove(&idea);
        }
        if missing.is_empty() {
            return;
        }
    }
    panic!("{missing:?} never came up");
}

#[test]
#[ignore = "the rarest ideas take hundreds of games to come up"]
fn the_checker_sees_every_idea_of_reversi() {
    check_until_every_idea_has_come_up(Variant::standard(Game::Reversi));
}

#[test]
fn the_checker_sees_every_idea_of_connect_four() {
    check_until_every_idea_has_come_up(variant(Game::ConnectFour, "5x5"));
}

#[test]
fn every_error_of_a_review_has_a_line_and_true_ideas() {
    for (game, size) in
        [(Game::Reversi, "8"), (Game::ConnectFour, "5x4"), (Game::ConnectFour, "9x7")]
    {
        let record = random_game(variant(game, size), 1);
        let review = review(&record);
        let errors = review.moves().filter(|(_, judged)| judged.verdict >= Verdict::Inaccuracy);
        assert!(errors.inspect(|(_, judged)| drop(checked(judged))).count() > 0);
    }
}

pub(super) fn last_move(game: Game, moves: &str) -> Judgement {
    let (before, played) = moves.split_at(moves.len() - if game.has_gravity() { 1 } else { 2 });
    let position = position(game, before);
    let played = played.parse().unwrap();
    let analysis = reviewing::appraise(&position, Effort::Quick, &Stop::new()).unwrap();
    Judgement::of(&position, played, &analysis).unwrap()
}

#[test]
fn a_short_tactic_is_spelt_out_and_a_deep_one_is_a_fine_point() {
    let tactic = last_move(Game::ConnectFour, "3734337655227177266");
    assert_eq!(tactic.blame(), Some(Blame::Blunder));
    assert!(matches!(tactic.ideas().next(), Some(Idea::DoubleThreat | Idea::StackedThreat)));
    assert_eq!(tactic.line().len(), 5);

    let sensible = last_move(Game::ConnectFour, "445");
    assert_eq!((sensible.verdict, sensible.blame()), (Verdict::Blunder, Some(Blame::FinePoint)));
    assert_eq!(sensible.ideas().next(), Some(Idea::Centre));
}

#[test]
fn the_centre_is_no_reason_where_the_centre_loses_too() {
    for moves in ["7526", "55366", "66"] {
        let judged = last_move(Game::ConnectFour, moves);
        assert!(judged.blame().is_some(), "{moves}");
        assert!(!checked(&judged).contains(&Idea::Centre), "{moves}");
    }
}

#[test]
fn a_side_effect_is_no_reason_beside_a_fight_for_a_corner_or_an_edge() {
    for (board, played, side_effect) in [
        (
            "--XOOOOX--OOOOOXXXXXXXO-XXXOXXO-XXXXXOXXXXOOOXXX--OOXX-X--OOOOO- X",
            "b2",
            Idea::StableDiscs,
        ),
        (
            "--XO------OXXX--OOXXXXX-OOOXXXXOXXXOXOXO---XXXOO--OOXXXO--O----- O",
            "h2",
            Idea::Frontier,
        ),
        (
            "---X-------XX--XO-XXX-XO-OXOXXO-XXOOXOX-XXXXXX-XXXXXXX--XXXXO--- O",
            "h5",
            Idea::InnerMove,
        ),
    ] {
        let position = obf::read(board).unwrap();
        let values = values_at(&position, 8);
        let judged = Judgement::of(&position, played.parse().unwrap(), &values).unwrap();
        assert!(!checked(&judged).contains(&side_effect), "{played}");
    }
}

#[test]
fn mirror_images_get_one_value() {
    let boards = [(Game::Reversi, "8", 4), (Game::Reversi, "10", 4), (Game::ConnectFour, "8x8", 2)];
    for (game, size, moves) in boards {
        let start = Position::new(variant(game, size));
        for depth in 1..8 {
            let values = values_at(&start, depth).moves;
            assert!(values[..moves].iter().all(|value| value.score == values[0].score));
            for value in values {
                let after = start.after(value.mv).unwrap();
                assert!(value.line.iter().try_fold(after, |at, &mv| at.after(mv)).is_ok());
            }
        }
    }
}

#[test]
fn nobody_is_blamed_for_a_random_opening() {
    let mut record = tiny_game("121213");
    note_random_opening(&mut record);
    record.play(Move::Drop(0)).unwrap();
    let whole = review(&record);
    assert!(whole.moves().all(|(_, judged)| judged.blame().is_none()));
    assert_eq!((whole.accuracy(Side::Second), whole.decider), (None, None));
    assert_eq!(whole.takeaway(Side::Second), None);

    record.go_to(whole.moves[4].0);
    record.play(Move::Drop(3)).unwrap();
    let own = review(&record);
    let lesson = own.takeaway(Side::Second).unwrap();
    assert_eq!((lesson.idea, lesson.moves), (Idea::MissedBlock, vec![5]));
}

#[test]
fn a_hopeless_position_makes_no_move_accurate_and_excuses_no_corner() {
    let position = position(Game::Reversi, "d3c3b3b2");
    let gives_corner = Move::Place(Square::new(1, 0));
    let valued = |loss: f32| {
        let analysis =
            invented(&position, |mv| if mv == gives_corner { -50.0 - loss } else { -50.0 });
        Judgement::of(&position, gives_corner, &analysis).unwrap()
    };
    assert_eq!(valued(1.0).verdict, Verdict::Inaccuracy);
    assert_eq!(valued(3.0).verdict, Verdict::Mistake);
    let stakes = [valued(12.0), valued(0.0), valued(0.0)].map(|judged| judged.stake.unwrap());
    assert_eq!(accuracy::accuracy(stakes.into_iter()), Some(0));
}

fn with_saved_review(moves: &str) -> Record {
    let mut record = tiny_game(moves);
    record.info_mut().review = valuation(&record, Effort::Quick).to_save(&record);
    record
}

#[test]
fn a_saved_review_needs_no_search_and_holds_only_while_its_moves_do() {
    let saved = json::write(&with_saved_review("1212131"));
    let mut record = json::read(&saved).unwrap();
    let searches = &mut |_, _| panic!("it searched");
    let review = Review::of_game(&record, &mut engine(), &Stop::new(), searches).unwrap();
    assert_eq!(review.decider, Some(5));

    let first = record.children(NodeId::START).next().unwrap();
    record.go_to(first);
    record.play(Move::Drop(3)).unwrap();
    let missing = |record: &Record| Valuation::saved_with(record).unwrap().missing(record);
    assert_eq!(missing(&record), [record.position_at(first)]);
    let damaged = json::read(&saved.replacen("\"=0 ", "\"=x ", 1)).unwrap();
    assert_eq!(missing(&damaged).len(), 1);
}

#[test]
fn statistics_name_the_costliest_idea_and_its_trend() {
    let game = |moves| {
        let mut record = with_saved_review(moves);
        record.info_mut().players.first = Seat::Computer(Level::Easy).into();
        record
    };
    let lost = game("1212131");
    let won = game("12123232");
    let habit = |games: &[&Record]| {
        let (counted, habits) = statistics(games).habits(Game::ConnectFour);
        let block = habits.into_iter().find(|habit| habit.idea == Idea::MissedBlock).unwrap();
        (counted, block.errors, block.trend)
    };
    assert_eq!(habit(&[&lost]), (1, 1, Trend::Unknown));
    assert_eq!(habit(&[&won, &won, &lost, &lost]).2, Trend::Improving);
    assert_eq!(habit(&[&lost; 4]), (4, 4, Trend::Steady));
}

#[test]
fn the_guard_sees_threats_and_plain_blunders() {
    let threat = |game, moves| Threat::in_position(&position(game, moves));
    assert_eq!(threat(Game::ConnectFour, "12121"), Some(Threat::Four(Square::new(0, 2))));
    assert_eq!(threat(Game::ConnectFour, "445"), Some(Threat::Double(Square::new(2, 5))));
    assert_eq!(threat(Game::ConnectFour, "121212"), None);
    assert_eq!(threat(Game::Reversi, "d3c3b3b2b1a1"), None);

    let blunder = |moves, mv: &str| {
        plain_blunder(&position(Game::ConnectFour, moves), mv.parse().unwrap())?.ideas().next()
    };
    assert_eq!(blunder("12121", "7"), Some(Idea::MissedBlock));
    assert_eq!(blunder("445", "5"), Some(Idea::DoubleThreat));
    assert_eq!(blunder("121212", "2"), Some(Idea::MissedWin));
    assert_eq!([blunder("445", "3"), blunder("", "1")], [None, None]);
}

#[test]
fn a_hint_names_what_the_best_move_achieves() {
    let hint = |moves| {
        let position = position(Game::ConnectFour, moves);
        Hint::of(&position, &values_at(&position, 4)).map(|hint| (hint.best, hint.idea()))
    };
    assert_eq!(hint("12121"), Some((Move::Drop(0), Some(Idea::MissedBlock))));
    assert_eq!(hint("121212"), Some((Move::Drop(0), Some(Idea::MissedWin))));
}

#[test]
fn an_annotated_game_has_marks_reasons_and_lines_and_the_same_main_line() {
    let mut record = with_saved_review("121213");
    record.set_comment(record.end(), "Mine.");
    let review = Review::of(&record, &Valuation::saved_with(&record).unwrap()).unwrap();
    let annotated =
        review.annotated(&record, |judged| judged.idea_names().take(1).collect(), "Summary");
    let error = annotated.end();
    assert_eq!(annotated.main_line(), record.main_line());
    assert_eq!(annotated.mark(error), Some(crate::game::Mark::Blunder));
    assert_eq!(annotated.comment(error), "Mine. missed-block");
    let better = annotated.children(annotated.parent(error).unwrap()).nth(1).unwrap();
    assert_eq!(annotated.move_at(better), Some(Move::Drop(0)));
}
