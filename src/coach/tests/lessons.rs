//! The engine proves each exercise.

use std::collections::HashSet;

use itertools::iproduct;

use super::checker::forces;
use super::{checked, engine};
use crate::coach::values::value_to_depth;
use crate::coach::{Achievement, Exercise, Idea, Judgement, Learner, lesson_on, lessons};
use crate::engine::{Engine, Score, Stop};
use crate::game::{Game, Move, Position};

const SOLVED_FROM_EMPTY_SQUARES: u32 = 16;
const MIDGAME_DEPTH: u32 = 8;
/// Where nothing is proven, each solution is this many discs better than any other move.
const CLEAR_DISCS: f32 = 2.5;
/// And no move of a line loses so many.
const MISTAKE_DISCS: f32 = 6.0;

fn exercises(game: Game) -> impl Iterator<Item = (&'static Exercise, Position)> {
    let all = lessons(game).iter().flat_map(|lesson| &lesson.exercises);
    all.map(move |exercise| (exercise, *exercise.record(game).position()))
}

fn engine_values(engine: &mut Engine, position: &Position) -> Vec<(Move, Score)> {
    let stop = Stop::new();
    if position.variant().game().has_gravity()
        || position.empty_squares() <= SOLVED_FROM_EMPTY_SQUARES
    {
        let solved = engine.solve_moves(position, &stop, &mut |_| {}).unwrap();
        return solved.into_iter().map(|(mv, it)| (mv, Score::Exact(it.score))).collect();
    }
    let analysis = value_to_depth(engine, position, MIDGAME_DEPTH, &stop).unwrap();
    analysis.moves.into_iter().map(|value| (value.mv, value.score)).collect()
}

fn prove(game: Game) {
    let mut engine = engine();
    for (exercise, position) in exercises(game) {
        let Some(stored) = exercise.analysis(game) else { continue };
        let solutions = exercise.solutions();
        let values = engine_values(&mut engine, &position);
        let (right, wrong): (Vec<_>, Vec<_>) =
            values.iter().partition(|(mv, _)| solutions.contains(mv));
        assert!(right.len() == solutions.len() && !wrong.is_empty(), "{exercise:?}");
        for (&(_, solution), &(_, other)) in iproduct!(&right, &wrong) {
            let least = if matches!(solution, Score::Exact(_)) { 1.0 } else { CLEAR_DISCS };
            assert!(solution.value() - other.value() >= least, "{exercise:?}: {values:?}");
        }
        for value in stored.moves.iter().filter(|value| matches!(value.score, Score::Exact(_))) {
            assert!(values.contains(&(value.mv, value.score)), "{exercise:?}: {values:?}");
        }
    }
}

#[test]
fn the_solutions_of_reversi_are_better_than_every_other_move() {
    prove(Game::Reversi);
}

#[test]
fn the_solutions_of_connect_four_are_better_than_every_other_move() {
    prove(Game::ConnectFour);
}

#[test]
fn the_solutions_of_an_exercise_on_the_rules_flip_along_the_most_lines() {
    let on_rules =
        exercises(Game::Reversi).filter(|(exercise, _)| exercise.analysis(Game::Reversi).is_none());
    let checked = on_rules.inspect(|(exercise, position)| {
        let lines = |mv: Move| {
            let at = position.target(mv).unwrap();
            let ways = position.flips(mv).into_iter();
            ways.map(|disc| (disc.column.cmp(&at.column), disc.row.cmp(&at.row)))
                .collect::<HashSet<_>>()
                .len()
        };
        let mut moves = position.legal_moves();
        let most = moves.iter().map(|&mv| lines(mv)).max();
        moves.retain(|&mv| Some(lines(mv)) == most);
        assert_eq!(HashSet::<Move>::from_iter(moves), HashSet::from_iter(exercise.solutions()));
    });
    assert_eq!(checked.count(), lessons(Game::Reversi)[0].exercises.len());
    assert!(exercises(Game::ConnectFour).all(|(it, _)| it.analysis(Game::ConnectFour).is_some()));
}

/// The checker finds each square that is named on the lines, and the engine that they are best play.
#[test]
fn each_wrong_move_is_refuted_by_best_play_and_some_by_the_idea_of_the_lesson() {
    let mut engine = engine();
    let mut proven = HashSet::new();
    let all = Game::ALL.iter().flat_map(|&game| lessons(game).iter().map(move |it| (game, it)));
    for (game, lesson) in all {
        let ideas: Vec<Idea> = lesson.ideas(game).collect();
        for exercise in &lesson.exercises {
            let Some(analysis) = exercise.analysis(game) else { continue };
            let position = *exercise.record(game).position();
            let mut leading = Vec::new();
            for value in &analysis.moves[exercise.solutions().len()..] {
                let judged = Judgement::strict(&position, value.mv, &analysis, &ideas).unwrap();
                leading.extend(checked(&judged).first().copied());
                for line in [judged.refutation(), judged.better_play()] {
                    let steps =
                        line.windows(2).map(|it| (it[0].position, it[1].moves[it[0].moves.len()]));
                    for (before, mv) in steps.filter(|&step| proven.insert(step)) {
                        assert!(is_best_play(&mut engine, &before, mv), "{mv} in {exercise:?}");
                    }
                }
            }
            assert!(leading.iter().any(|idea| ideas.contains(idea)), "{exercise:?}: {leading:?}");
        }
    }
}

fn is_best_play(engine: &mut Engine, position: &Position, mv: Move) -> bool {
    let values = engine_values(engine, position);
    let (_, score) = *values.iter().find(|(other, _)| *other == mv).unwrap();
    let slack = if matches!(score, Score::Exact(_)) { 1.0 } else { MISTAKE_DISCS };
    values.iter().all(|(_, other)| other.value() - score.value() < slack)
}

#[test]
fn the_corner_that_a_wedge_is_said_to_win_is_on_its_edge_and_cannot_be_saved() {
    let wedges: Vec<_> = exercises(Game::Reversi).filter(|(it, _)| it.task == "wedges").collect();
    assert_eq!(wedges.len(), 2);
    for (exercise, position) in wedges {
        let analysis = exercise.analysis(Game::Reversi).unwrap();
        let wedge = position.target(exercise.solutions()[0]).unwrap();
        let after = position.after(exercise.solutions()[0]).unwrap();
        let named = analysis.moves[1..].iter().filter_map(|wrong| {
            let judged = Judgement::strict(&position, wrong.mv, &analysis, &[Idea::CornerChance])?;
            Some(judged.finding().filter(|it| it.idea == Idea::CornerChance)?.squares[0])
        });
        let proven = named.inspect(|&corner| {
            assert!(corner.column == wedge.column || corner.row == wedge.row, "{corner}");
            assert!(forces(&after, position.turn(), corner, 2), "{corner}");
        });
        assert!(proven.count() > 0, "{exercise:?}");
    }
}

#[test]
fn every_idea_has_a_lesson() {
    for &game in Game::ALL {
        assert_eq!(Idea::all(game).find(|&idea| lesson_on(game, idea).is_none()), None);
    }
}

#[test]
fn the_next_lesson_is_the_first_that_has_not_been_done() {
    let game = Game::Reversi;
    let mut learner = Learner::default();
    for (done, next) in [(1, 0), (0, 2)] {
        learner.add(&Achievement::Lesson(game, &lessons(game)[done]), std::time::SystemTime::now());
        assert_eq!(learner.next_lesson(game), Some(next));
    }
}
