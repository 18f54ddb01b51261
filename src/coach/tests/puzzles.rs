//! Puzzles, and the progress of whoever solves them.

use std::time::{Duration, SystemTime};

use super::{engine, solve, wins, wins_with};
use crate::coach::puzzles::{Difficulty, Goal, Origin, Puzzle, PuzzleRequest, make_puzzle};
use crate::coach::{Achievement, Forecast, Idea, Judgement, Learner};
use crate::engine::Stop;
use crate::game::Game;

fn request(game: Game, difficulty: Difficulty, seed: u64) -> PuzzleRequest {
    PuzzleRequest {
        game,
        difficulty,
        solver_rating: 800,
        idea: None,
        seed,
        repeats: Vec::new(),
        own_moves: Vec::new(),
    }
}

fn puzzle(request: &PuzzleRequest) -> Puzzle {
    make_puzzle(request, &Stop::new()).unwrap()
}

#[test]
fn a_puzzle_of_a_fixed_difficulty_has_exactly_one_winning_move() {
    let mut engine = engine();
    for (difficulty, empty_squares, moves_to_four) in [
        (Difficulty::Easy, 3..=5, 2..=3),
        (Difficulty::Medium, 6..=9, 4..=6),
        (Difficulty::Hard, 10..=14, 7..=21),
    ] {
        for (&game, seed) in Game::ALL.iter().cycle().zip(0..4) {
            let Puzzle { position, solution, goal, .. } = puzzle(&request(game, difficulty, seed));
            let mut winning = position.legal_moves();
            winning.retain(|&mv| solve(&mut engine, &position.after(mv).unwrap()) < 0);
            assert_eq!(winning, [solution]);
            match goal {
                Goal::Win(Forecast::WinsIn(moves)) => {
                    assert!(moves_to_four.contains(&moves));
                    let is_quickest = || {
                        wins_with(&position, solution, 2 * moves - 1)
                            && !wins(&position, 2 * moves - 3)
                    };
                    assert!(moves > 3 || is_quickest());
                }
                _ => assert!(empty_squares.contains(&position.empty_squares())),
            }
        }
    }
}

fn has_a_puzzle(game: Game, idea: Idea) {
    let found = puzzle(&PuzzleRequest { idea: Some(idea), ..request(game, Difficulty::Rated, 1) });
    let judge = |mv| Judgement::strict(&found.position, mv, &found.analysis, &[]).unwrap();
    let mut wrong = found.position.legal_moves();
    wrong.retain(|&mv| mv != found.solution);
    assert!(wrong.iter().all(|&mv| !judge(mv).line().is_empty()));
    let hint = found.hint().unwrap();
    assert_eq!((hint.best, hint.idea()), (found.solution, Some(idea)));
    assert!(found.tempting_moves().contains(&hint.rival.unwrap().0.played));
}

#[test]
fn in_a_puzzle_on_an_idea_a_tempting_move_fails_by_it_and_the_hint_says_so() {
    has_a_puzzle(Game::Reversi, Idea::XSquare);
    has_a_puzzle(Game::ConnectFour, Idea::MissedBlock);
}

#[test]
fn in_a_puzzle_on_the_centre_that_is_the_reason_against_every_wrong_move() {
    let idea = Some(Idea::Centre);
    let found = puzzle(&PuzzleRequest { idea, ..request(Game::ConnectFour, Difficulty::Rated, 1) });
    assert_eq!(found.goal, Goal::Best);
    for wrong in found.position.legal_moves().into_iter().filter(|&mv| mv != found.solution) {
        let judged = Judgement::strict(&found.position, wrong, &found.analysis, &[]).unwrap();
        assert_eq!(judged.ideas().next(), idea);
    }
}

#[test]
#[ignore = "the rarest ideas take seconds to find"]
fn every_idea_has_puzzles() {
    for &game in Game::ALL {
        for idea in Idea::all(game) {
            has_a_puzzle(game, idea.to_practise());
        }
    }
}

#[test]
fn rated_puzzles_follow_the_solver_and_include_the_midgame() {
    let rated = |solver_rating, seed| {
        puzzle(&PuzzleRequest { solver_rating, ..request(Game::Reversi, Difficulty::Rated, seed) })
    };
    let easy: Vec<Puzzle> = (0..4).map(|seed| rated(800, seed)).collect();
    assert!(easy.iter().any(|it| it.goal == Goal::Best && it.position.empty_squares() > 16));
    assert!(easy.iter().any(|puzzle| matches!(puzzle.goal, Goal::Win(_))));
    let hard = rated(1400, 0);
    assert!(easy.iter().all(|puzzle| puzzle.rating < hard.rating));
}

#[test]
fn a_missed_win_comes_back_and_a_found_one_does_not() {
    let first = puzzle(&request(Game::ConnectFour, Difficulty::Easy, 1));
    for played in first.position.legal_moves() {
        let own_moves = vec![(first.position, played)];
        let next =
            puzzle(&PuzzleRequest { own_moves, ..request(Game::ConnectFour, Difficulty::Easy, 2) });
        let is_back = next.origin == Origin::OwnGame && next.position == first.position;
        assert_eq!(is_back, played != first.solution);
    }
}

#[test]
fn a_failed_puzzle_lowers_the_rating_and_comes_back_after_growing_waits() {
    let game = Game::ConnectFour;
    let mut puzzle = Box::new(puzzle(&request(game, Difficulty::Easy, 1)));
    let mut now = SystemTime::UNIX_EPOCH;
    let mut learner = Learner::default();
    learner.add(&Achievement::Puzzle { puzzle: puzzle.clone(), is_solved: false }, now);
    let lowered = learner.rating(game);
    assert!(lowered < Learner::default().rating(game));

    let mut waits = Vec::new();
    let minute = Duration::from_mins(1);
    while let Some(wait) = (0..18)
        .map(|power| minute * (1 << power))
        .find(|&wait| !learner.due(game, now + wait).is_empty())
    {
        now += wait;
        waits.push(wait);
        let repeats = learner.due(game, now);
        *puzzle = self::puzzle(&PuzzleRequest { repeats, ..request(game, Difficulty::Hard, 2) });
        assert_eq!(puzzle.origin, Origin::Repeat);
        learner.add(&Achievement::Puzzle { puzzle: puzzle.clone(), is_solved: true }, now);
    }
    assert!(waits.len() == 5 && waits.is_sorted_by(|a, b| a < b));
    assert_eq!(learner.rating(game), lowered);

    puzzle.origin = Origin::SelfPlay;
    learner.add(&Achievement::Puzzle { puzzle, is_solved: true }, now);
    assert!(learner.rating(game) > lowered);
}

#[test]
fn an_absurd_rating_is_bounded_and_asks_for_puzzles_that_exist() {
    let stored = r#"{"games": {"reversi": {"rating": 4000000000}, "connect4": {"rating": 0}}}"#;
    let learner: Learner = serde_json::from_str(stored).unwrap();
    assert_eq!(Difficulty::Rated.ratings(learner.rating(Game::Reversi)), 1700..=3100);
    assert_eq!(Difficulty::Rated.ratings(learner.rating(Game::ConnectFour)), 400..=600);
}
