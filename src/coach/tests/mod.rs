use std::collections::HashSet;

mod checker;
mod ideas;
mod lessons;
mod puzzles;
mod reviews;
mod survey;

use super::dice::Dice;
use super::values::{lone_engine, small_engine, value_to_depth};
use super::*;
use crate::engine::{Analysis, Engine, EngineOptions, MoveValue, Score, Stop};
use crate::formats::transcript;
use crate::game::{
    BySide, Game, Level, Move, Outcome, Position, Record, Seat, Side, Square, Variant,
};

fn engine() -> Engine {
    lone_engine(8, true)
}

fn variant(game: Game, size: &str) -> Variant {
    Variant::with_size(game, size).unwrap()
}

fn record(game: Game, moves: &str) -> Record {
    transcript::read(Variant::standard(game), moves).unwrap()
}

fn position(game: Game, moves: &str) -> Position {
    *record(game, moves).position()
}

/// Of Connect Four on 4×4.
fn tiny_game(moves: &str) -> Record {
    transcript::read(variant(Game::ConnectFour, "4x4"), moves).unwrap()
}

fn values_at(position: &Position, depth: u32) -> Analysis {
    value_to_depth(&mut small_engine(false), position, depth, &Stop::new()).unwrap()
}

/// Each move is worth its `discs`, and its line is the first legal reply.
fn invented(position: &Position, discs: impl Fn(Move) -> f32) -> Analysis {
    let value = |mv: Move| {
        let line = vec![position.after(mv).unwrap().legal_moves()[0]];
        MoveValue { mv, score: Score::Estimate(discs(mv)), line }
    };
    let mut moves: Vec<MoveValue> = position.legal_moves().into_iter().map(value).collect();
    moves.sort_by(|a, b| b.score.value().total_cmp(&a.score.value()));
    Analysis { moves, depth: 1, winning: None, is_from_book: false, nodes: 1 }
}

fn solve(engine: &mut Engine, position: &Position) -> i32 {
    engine.solve(position, &Stop::new(), &mut |_| {}).unwrap().score
}

/// The ideas behind an error, once the checker has found them true.
fn checked(judged: &Judgement) -> Vec<Idea> {
    let explanation = judged.explanation.as_ref().unwrap();
    checker::check(&judged.position, [judged.played, judged.best], explanation);
    judged.ideas().collect()
}

fn random_game(variant: Variant, seed: u64) -> Record {
    let (mut record, mut dice) = (Record::new(variant), Dice::new(seed));
    while let Some(mv) = dice.draw(&mut record.position().legal_moves()) {
        record.play(mv).unwrap();
    }
    record
}

fn played(variant: Variant, levels: BySide<Level>, seed: u64) -> Record {
    let mut engine = Engine::new(EngineOptions::default());
    let mut record = Record::new(variant);
    while record.outcome().is_none() {
        let position = record.position();
        let mv = engine.choose(position, levels[position.turn()], seed, &Stop::new(), &mut |_| {});
        record.play(mv.unwrap()).unwrap();
    }
    record
}

fn review_by(engine: &mut Engine, record: &Record, effort: Effort) -> Review {
    Review::with_effort(record, effort, engine, &Stop::new(), &mut |_, _| {}).unwrap()
}

fn review(record: &Record) -> Review {
    review_by(&mut engine(), record, Effort::Quick)
}

/// The values of its main line, for `record` to keep.
fn valuation(record: &Record, effort: Effort) -> Valuation {
    let mut valued = Valuation::new(effort);
    let take = &mut |position, analysis| valued.insert(position, analysis);
    let positions = Valuation::default().missing(record);
    appraise_all(&positions, effort, engine().options(), &Stop::new(), take).unwrap();
    valued
}

fn statistics(games: &[&Record]) -> Statistics {
    let mut statistics = Statistics::default();
    for record in games {
        statistics.add(record);
    }
    statistics
}

/// Plain minimax on the rules alone: whether the side to move wins within `moves` of either side.
fn wins(position: &Position, moves: u32) -> bool {
    moves > 0 && position.legal_moves().into_iter().any(|mv| wins_with(position, mv, moves))
}

fn wins_with(position: &Position, mv: Move, moves: u32) -> bool {
    let after = position.after(mv).unwrap();
    let won = |at: &Position| at.outcome().map(|outcome| outcome == Outcome::Win(position.turn()));
    let holds = |reply| {
        let next = after.after(reply).unwrap();
        won(&next).unwrap_or_else(|| wins(&next, moves - 2))
    };
    won(&after).unwrap_or_else(|| moves > 1 && after.legal_moves().into_iter().all(holds))
}

#[test]
fn each_reason_is_true_of_its_position() {
    let mut kinds = HashSet::new();
    let mut solver = engine();
    let boards =
        [(Game::Reversi, "4", 60), (Game::Reversi, "6", 3), (Game::ConnectFour, "5x4", 60)];
    let games =
        |(game, size, count)| (0..count).map(move |seed| random_game(variant(game, size), seed));
    for record in boards.into_iter().flat_map(games) {
        for (_, judged) in review(&record).moves {
            let position = judged.position;
            let (played, better) =
                (position.after(judged.played).unwrap(), position.after(judged.best).unwrap());
            let mut exact = || [played, better].map(|after| -solve(&mut solver, &after));
            let placements = |after: &Position| {
                after.legal_moves().iter().filter(|&&mv| mv != Move::Pass).count()
            };
            assert_eq!(judged.reasons.is_empty(), judged.verdict == Verdict::Best);
            for &reason in &judged.reasons {
                kinds.insert(std::mem::discriminant(&reason));
                let is_true = match reason {
                    Reason::MissesFour(mv) => {
                        wins_with(&position, mv, 1) && !wins_with(&position, judged.played, 1)
                    }
                    Reason::AllowsFour(reply) => wins_with(&played, reply, 1) && !wins(&better, 1),
                    Reason::AllowsDoubleThreat(reply) => wins_with(&played, reply, 3),
                    Reason::GivesCorner(corner) => {
                        position.variant().is_corner(corner)
                            && played.after(Move::Place(corner)).is_ok()
                            && better.after(Move::Place(corner)).is_err()
                    }
                    Reason::MissesCorner(corner) => {
                        position.variant().is_corner(corner) && judged.best == Move::Place(corner)
                    }
                    Reason::MoreReplies { played: more, better: fewer } => {
                        (placements(&played), placements(&better)) == (more, fewer) && more > fewer
                    }
                    Reason::WinToLoss => matches!(exact(), [..0, 1..=99]),
                    Reason::WinToDraw => matches!(exact(), [0, 1..=99]),
                    Reason::DrawToLoss => matches!(exact(), [..0, 0]),
                    Reason::CostsDiscs { discs, exact: true } => {
                        matches!(exact(), [played, better] if better - played == discs as i32)
                    }
                    Reason::SlowerWin => {
                        matches!(exact(), [played, better] if 0 < played && played < better)
                    }
                    Reason::QuickerLoss => {
                        matches!(exact(), [played, better] if played < better && better < 0)
                    }
                    Reason::CostsDiscs { exact: false, .. } | Reason::LooksWeaker => {
                        judged.loss() > 0.0
                    }
                };
                assert!(is_true, "{reason:?} in {}", transcript::write(&record));
            }
        }
    }
    assert!(kinds.len() >= 12, "only {} kinds of reason came up", kinds.len());
}

#[test]
fn the_review_finds_the_move_that_lost_and_its_graph_moves_only_with_losses() {
    let review = review(&tiny_game("1212131"));
    let (_, decider) = &review.moves[review.decider.unwrap()];
    assert_eq!(review.decider, Some(5));
    assert_eq!((decider.verdict, decider.best), (Verdict::Blunder, Move::Drop(0)));
    assert_eq!(decider.reasons, [Reason::AllowsFour(Move::Drop(0)), Reason::DrawToLoss]);
    assert!(review.accuracy(Side::First) > review.accuracy(Side::Second));
    for (pair, (_, judged)) in review.values.windows(2).zip(&review.moves) {
        assert_eq!((pair[1] - pair[0]).abs(), judged.loss());
    }
}

#[test]
fn no_move_decides_a_game_that_was_lost_from_the_start() {
    // On 4×4 the second side wins, so only its errors could give the first a game.
    let levels = BySide::new(Level::Beginner, Level::Master);
    let review = review(&played(variant(Game::Reversi, "4"), levels, 3));
    assert!(review.moves.iter().any(|(_, judged)| judged.verdict >= Verdict::Inaccuracy));
    assert_eq!(review.decider, None);
}

#[test]
fn a_score_reads_as_the_winners_moves() {
    let forecast =
        |moves, score| Forecast::of(&position(Game::ConnectFour, moves), Score::Exact(score));
    assert_eq!(forecast("12121", -18), Forecast::LosesIn(1));
    assert_eq!(forecast("12121", 18), Forecast::WinsIn(2));
    assert_eq!(forecast("", 1), Forecast::WinsIn(21));
}

#[test]
fn an_opening_has_its_name_in_every_orientation_until_the_game_leaves_it() {
    let name = |moves| {
        let record = record(Game::Reversi, moves);
        opening_name(&record, record.current())
    };
    for tiger in ["f5d6c3d3c4", "e6f4c3c4d3", "c4e3f6e6f5", "d3c5f6f5e6"] {
        assert_eq!(name(tiger), Some("Tiger"));
    }
    assert_eq!((name("f5"), name("f5d6c3")), (None, Some("Perpendicular")));
    assert_eq!((name("f5d6c3d3c4g5"), name("f5d6c3d3c4g5c6b3")), (Some("Tiger"), None));
}

#[test]
fn a_balanced_opening_is_legal_and_differs_by_its_seed() {
    for (game, size) in [(Game::Reversi, "8"), (Game::Reversi, "4"), (Game::ConnectFour, "9x9")] {
        let variant = variant(game, size);
        let length = usual_opening_length(variant);
        let opening = |seed| balanced_opening(variant, length, seed, &Stop::new()).unwrap();
        let moves = opening(1);
        let end = moves.iter().fold(Position::new(variant), |at, &mv| at.after(mv).unwrap());
        assert_eq!((moves.len(), end.outcome()), (length as usize, None));
        assert!((2..6).any(|seed| opening(seed) != moves));
    }
}

#[test]
fn a_balanced_opening_leaves_connect_four_level_by_perfect_play() {
    let variant = Variant::standard(Game::ConnectFour);
    for seed in 0..8 {
        let moves = balanced_opening(variant, 4, seed, &Stop::new()).unwrap();
        let end = moves.iter().fold(Position::new(variant), |at, &mv| at.after(mv).unwrap());
        let score = solve(&mut engine(), &end);
        assert!(score.abs() <= 2, "{moves:?} scores {score}");
    }
}

#[test]
fn statistics_count_finished_games_against_a_level_and_advise() {
    let game = |moves, person: Side| {
        let mut record = record(Game::ConnectFour, moves);
        record.info_mut().players[!person] = Seat::Computer(Level::Medium).into();
        record
    };
    let advice_after = |games: &[&Record]| {
        let statistics = statistics(games);
        let results = statistics.results(Game::ConnectFour, Level::Medium).unwrap();
        (results.wins, results.losses, statistics.advice(Game::ConnectFour).unwrap())
    };
    let (won, lost) = (&game("1212121", Side::First), &game("1212121", Side::Second));
    let uncounted = [&game("12", Side::First), &record(Game::ConnectFour, "1212121"), won];
    assert_eq!(advice_after(&uncounted), (1, 0, Advice::PlayMore(Level::Medium)));
    let improved = [vec![won; 5], vec![lost; 9]].concat();
    assert_eq!(advice_after(&improved), (5, 9, Advice::MoveUp(Level::Hard)));
    assert_eq!(advice_after(&[lost; 3]), (0, 3, Advice::MoveDown(Level::Easy)));
    assert_eq!(advice_after(&[won, lost, won]), (2, 1, Advice::Stay(Level::Medium)));
}

#[test]
fn connect_four_moves_win_block_allow_and_fork() {
    let facts = |moves, mv: &str| facts(&position(Game::ConnectFour, moves), mv.parse().unwrap());
    assert_eq!(facts("121212", "1"), [Fact::Wins]);
    assert_eq!(facts("12121", "1"), [Fact::BlocksFour]);
    assert_eq!(facts("12121", "7"), [Fact::AllowsFour(Move::Drop(0))]);
    assert_eq!(facts("3344", "5"), [Fact::DoubleThreat]);
    assert_eq!(facts("4", "4"), [Fact::Lands { row: 2 }]);
}

#[test]
fn reversi_moves_flip_give_and_take_corners_and_end_the_game() {
    let facts = |moves, mv: &str| facts(&position(Game::Reversi, moves), mv.parse().unwrap());
    assert_eq!(facts("", "f5"), [Fact::Flips(1)]);
    assert_eq!(facts("", "a1"), []);
    assert!(facts("d3c3b3b2", "b1").iter().all(|fact| *fact != Fact::TakesCorner));
    assert!(facts("d3c3b3b2", "b1").contains(&Fact::GivesCorner(Square::new(0, 0))));
    assert!(facts("d3c3b3b2b1", "a1").contains(&Fact::TakesCorner));
    assert!(facts("d3c3b3b2f5a3a1", "c1").contains(&Fact::ForcesPass));
    assert!(facts("d3c3b3d2e1d6d7e3", "f4").contains(&Fact::Wins));
}
