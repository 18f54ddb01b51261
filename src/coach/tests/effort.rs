//! A review is a fact about its game.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde_json::json;

use super::{engine, random_game, record, valuation, variant};
use crate::coach::values::is_proven;
use crate::coach::{Effort, Review, Valuation, choices_in};
use crate::engine::{Engine, EngineOptions, SearchError, Stop};
use crate::formats::{self, WthorNames};
use crate::game::{Game, Position, Record, Variant};

fn review_by(engine: &mut Engine, record: &Record, effort: Effort) -> Review {
    Review::with_effort(record, effort, engine, &Stop::new(), &mut |_, _| {}).unwrap()
}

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
