//! The solver of 6×6 against a plain one, and its book against itself and the solver.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::board::{Board, WIPEOUT};
use super::fastest::with_fastest_kernel;
use super::rule::{RULES, SIX};
use super::six_book::{LEAST_EMPTIES, SixBook};
use super::tests;
use crate::engine::cpu::Portable;
use crate::engine::report::Solution;
use crate::game::{Game, Position, Variant};

/// The unfinished positions of a game of random moves.
fn random_game(seed: u64) -> Vec<Position> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let start = Position::new(Variant::new(Game::Reversi, 6, 6).unwrap());
    let next = |position: &Position| {
        let after = position.after(*position.legal_moves().choose(&mut random)?).ok();
        after.filter(|after| after.outcome().is_none())
    };
    std::iter::successors(Some(start), next).collect()
}

/// Alpha-beta on the public rules, and nothing else.
fn plain_score(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    if let Some(score) = position.final_score() {
        return score;
    }
    for mv in position.legal_moves() {
        if alpha < beta {
            alpha = alpha.max(-plain_score(&position.after(mv).unwrap(), -beta, -alpha));
        }
    }
    alpha
}

fn solve(board: Board) -> Solution {
    with_fastest_kernel!(kernel => tests::solve(kernel, RULES[SIX], 1, board))
}

fn check_against_a_plain_solver(most_empties: u32, games: u64) {
    for position in (0..games).flat_map(random_game) {
        if position.empty_squares() <= most_empties {
            let truth = plain_score(&position, -WIPEOUT, WIPEOUT);
            let found = solve(Board::of(&position));
            assert_eq!(found.score, truth, "{position:?}");
            let after = position.after(found.best.unwrap()).unwrap();
            assert_eq!(-plain_score(&after, -WIPEOUT, WIPEOUT), truth, "{position:?}");
        }
    }
}

#[test]
fn late_positions_score_as_with_a_plain_solver() {
    check_against_a_plain_solver(11, 6);
}

#[test]
#[ignore = "needs a release build"]
fn earlier_positions_score_as_with_a_plain_solver() {
    check_against_a_plain_solver(14, 4);
}

#[test]
#[ignore = "takes minutes, and needs a release build"]
fn full_half_games_score_as_with_a_plain_solver() {
    check_against_a_plain_solver(16, 4);
}

#[test]
fn every_kernel_visits_the_same_nodes() {
    let board = Board::of(&random_game(1)[17]);
    assert_eq!(solve(board), tests::solve(Portable, RULES[SIX], 1, board));
}

/// The score, and the position after the best move.
fn entry(book: &SixBook, board: Board) -> (i32, Board) {
    (book.score(board).unwrap(), book.best_moves(board).next().unwrap().board)
}

#[test]
fn the_book_holds_just_the_early_positions_that_its_player_can_meet() {
    let book = SixBook::embedded();
    let reachable = book.reachable();
    assert!(reachable.iter().all(|&board| book.score(board).is_some()));
    assert_eq!(reachable.len(), include_str!("six_book.txt").lines().count());
    // Joel Feinstein's result of 1993: 16 discs to 20.
    assert_eq!(book.score(RULES[SIX].start()), Some(-4));
}

#[test]
fn a_score_in_the_book_is_that_of_the_best_reply_to_its_move() {
    let book = SixBook::embedded();
    let mut proven = 0;
    for board in book.reachable() {
        let (score, next) = entry(book, board);
        let replies = next.legal().into_iter().map(|square| book.score(next.after(square)));
        if let Some(least) =
            replies.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().min())
        {
            assert_eq!(score, least, "{board:?}");
            proven += 1;
        }
    }
    assert!(proven > 200, "{proven}");
}

#[test]
#[ignore = "needs a release build"]
fn the_solver_alone_confirms_a_sample_of_the_book() {
    let book = SixBook::embedded();
    let last_layer = book.reachable().into_iter();
    for board in last_layer.filter(|board| board.empties() == LEAST_EMPTIES).step_by(50) {
        let (score, next) = entry(book, board);
        assert_eq!([solve(board).score, -solve(next).score], [score; 2], "{board:?}");
    }
}

#[test]
fn a_line_of_the_book_serves_every_mirror_image_and_a_bad_one_is_named() {
    let board = Board::of(&random_game(2)[5]);
    let square = board.legal()[1];
    let line = SixBook::line(board, board.to_move(square), -6);
    let (score, next) = entry(&SixBook::read(&line).unwrap(), board.image(5));
    assert_eq!((score, next), (-6, board.after(square).image(5)));
    assert_eq!(SixBook::read(&format!("{line}\n{}", &line[..38])).err(), Some(2));
}
