//! A review is a fact about its game. The reason that leads, the lesson and the accuracy are those
//! that a teacher would give.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde_json::json;

use super::ideas::last_move;
use super::{
    checked, engine, invented, position, random_game, record, review, review_by, valuation,
    values_at, variant,
};
use crate::coach::values::is_proven;
use crate::coach::{
    Blame, Effort, Idea, Judgement, Review, Takeaway, Valuation, Verdict, choices_in,
};
use crate::engine::{Engine, EngineOptions, SearchError, Stop};
use crate::formats::{self, WthorNames};
use crate::game::{Game, Move, NodeId, Position, Record, Side, Variant};

const WIPE_OUT: &str = "f5d6c5f4e7f6g5e6e3";

#[test]
fn no_limit_of_the_engine_changes_a_review() {
    let mut other = Engine::new(EngineOptions {
        threads: NonZeroUsize::new(3).unwrap(),
        memory_mb: 64,
        move_time: Duration::ZERO,
        time_limit: Some(Duration::ZERO),
        use_book: false,
    });
    for (game, size) in [(Game::Reversi, "8"), (Game::Reversi, "6"), (Game::ConnectFour, "6x5")] {
        let moves = random_game(variant(game, size), 2).main_line();
        let record =
            Record::of_line(Position::new(variant(game, size)), &moves[..moves.len().min(12)]);
        let [one, another] =
            [&mut engine(), &mut other].map(|engine| review_by(engine, &record, Effort::Quick));
        assert!(one.moves().any(|(_, judged)| !is_proven(judged.score)));
        assert_eq!(one, another);
    }
}

#[test]
fn each_effort_is_exact_from_its_number_of_empty_squares() {
    let game = random_game(Variant::standard(Game::Reversi), 1);
    for (&effort, exact_from) in Effort::ALL.iter().zip([18, 22, 26]) {
        let positions = choices_in(&game).into_iter().map(|(position, _)| position);
        let exact = positions.filter(|it| effort.depth(it) >= it.empty_squares());
        assert_eq!(exact.map(|position| position.empty_squares()).max(), Some(exact_from));
    }
}

#[test]
fn a_saved_review_names_its_maker_and_is_never_mixed_with_a_later_one() {
    let mut record = record(Game::Reversi, "f5d6");
    let mut saved = valuation(&record, Effort::Quick).to_save(&record).unwrap();
    assert_eq!([&saved["effort"], &saved["made_by"]], ["quick", env!("CARGO_PKG_VERSION")]);
    let wanted = |record: &mut Record, saved: &serde_json::Value| {
        record.info_mut().review = Some(saved.clone());
        let (effort, missing) = Valuation::saved_with(record).unwrap().wanted(record)?;
        Some((effort, missing.len()))
    };
    let mut longer = record.clone();
    longer.play("c3".parse().unwrap()).unwrap();
    assert_eq!(wanted(&mut longer, &saved), Some((Effort::Quick, 1)));

    saved["made_by"] = json!("0.0.1");
    assert_eq!(wanted(&mut record, &saved), None);
    assert_eq!(wanted(&mut longer, &saved), Some((Effort::Quick, 3)));

    saved.as_object_mut().unwrap().retain(|name, _| name == "version" || name == "choices");
    assert_eq!(wanted(&mut record, &saved), None);
    assert_eq!(wanted(&mut longer, &saved), Some((Effort::Normal, 3)));
}

#[test]
fn a_stopped_review_gives_no_result() {
    let (record, stop) = (record(Game::Reversi, "f5d6c3d3"), Stop::new());
    let review = Review::of_game(&record, &mut engine(), &stop, &mut |_, _| stop.raise());
    assert_eq!(review, Err(SearchError::Stopped));
}

/// `WTHOR_GAMES` takes fewer.
#[test]
#[ignore = "a quarter of an hour, and needs ../shared/data"]
fn full_losses_of_tournament_endgames_are_those_of_the_solver() {
    let games = std::env::var("WTHOR_GAMES").map_or(50, |games| games.parse().unwrap());
    let bytes = std::fs::read("../shared/data/reversi/wthor/WTH_2024.wtb").unwrap();
    let mut engine = Engine::new(EngineOptions::default());
    let mut checked = 0;
    for record in formats::read(&bytes, &WthorNames::default()).flatten().step_by(20).take(games) {
        let review = review_by(&mut engine, &record, Effort::Normal);
        for (_, judged) in review.moves().filter(|(_, it)| it.position.empty_squares() <= 22) {
            let solved = engine.solve_moves(&judged.position, &Stop::new(), &mut |_| {}).unwrap();
            let best = solved.iter().map(|(_, solution)| solution.score).max().unwrap();
            let (_, played) = solved.iter().find(|(mv, _)| *mv == judged.played).unwrap();
            assert!(is_proven(judged.score) && is_proven(judged.best_score));
            assert_eq!(judged.loss(), (best - played.score) as f32, "{:?}", judged.position);
            checked += 1;
        }
    }
    println!("{checked} losses in {games} games are the solver's");
    assert!(checked > 15 * games);
}

/// The last move of a game of Connect Four, as a review holds it.
fn reviewed(moves: &str) -> (NodeId, Judgement) {
    (record(Game::ConnectFour, moves).end(), last_move(Game::ConnectFour, moves))
}

#[test]
fn a_plain_error_in_a_lost_game_is_its_lesson() {
    let moves = ["37343376552271", "373433765522717726"].map(reviewed);
    let [fine_point, plain] = moves.each_ref().map(|(_, judged)| (judged.verdict, judged.blame()));
    assert_eq!(fine_point, (Verdict::Blunder, Some(Blame::FinePoint)));
    assert_eq!(plain, (Verdict::Good, Some(Blame::Mistake)));
    let lesson = Takeaway::all(&moves, Side::Second).remove(0);
    assert_eq!((lesson.idea, lesson.moves), (Idea::StackedThreat, vec![1]));
}

#[test]
fn a_wipe_out_is_named_and_leaves_little_accuracy() {
    let review = review(&record(Game::Reversi, WIPE_OUT));
    assert_eq!(checked(&review.moves[7].1)[0], Idea::WipeOut);
    assert_eq!(review.takeaway(Side::Second).unwrap().idea, Idea::WipeOut);
    assert!(review.accuracy(Side::Second) < Some(35), "{:?}", review.accuracy(Side::Second));
}

#[test]
fn a_missed_wipe_out_is_named() {
    let judged = last_move(Game::Reversi, "f5d6c5f4e7f6g5e6g3");
    assert_eq!(checked(&judged)[0], Idea::WipeOut);
    assert!(judged.is_a_missed_chance());
}

#[test]
fn an_idea_is_no_reason_where_moves_without_it_are_as_bad_or_the_line_ignores_it() {
    let position = position(Game::Reversi, "e6f6c4e3f3c5c6d6f2c3f5b3g6g5");
    let ideas = |played: &str, loss_of_the_others: f32, practised: &[Idea]| {
        let analysis = invented(&position, |mv| match mv.to_string().as_str() {
            "f4" => 0.0,
            name if name == played => -10.0,
            _ => -loss_of_the_others,
        });
        checked(
            &Judgement::strict(&position, played.parse().unwrap(), &analysis, practised).unwrap(),
        )
    };
    assert_eq!(ideas("a2", 2.0, &[])[0], Idea::CSquare);
    assert!(!ideas("a2", 10.0, &[Idea::CSquare]).contains(&Idea::CSquare));
    // The reply flips none of the extra discs.
    assert_eq!(ideas("h5", 2.0, &[Idea::Greed])[0], Idea::Greed);
    assert!(!ideas("h5", 2.0, &[]).contains(&Idea::Greed));
}

#[test]
fn a_fine_point_is_no_lesson_beside_a_plain_error_even_one_without_an_idea() {
    let mut moves = ["445", "3734337655227177266"].map(reviewed);
    assert_eq!(Takeaway::all(&moves[..1], Side::First)[0].idea, Idea::Centre);
    moves[1].1.explanation.as_mut().unwrap().findings.clear();
    assert_eq!(Takeaway::all(&moves, Side::First), []);
}

#[test]
fn practice_on_a_rule_of_thumb_still_names_the_tactic() {
    let position = position(Game::ConnectFour, "41424");
    let analysis = values_at(&position, 4);
    let judged = Judgement::strict(&position, Move::Drop(0), &analysis, &[Idea::Centre]).unwrap();
    assert_eq!(checked(&judged)[0], Idea::MissedBlock);
}
