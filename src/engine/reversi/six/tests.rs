//! The solver against a plain one, and the book against itself and the solver.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::board::{Board, WIPEOUT, to_move};
use super::book::{Book, LEAST_EMPTIES};
use super::network::Network;
use super::search::Knowledge;
use super::solver::Solver;
use super::stability::stable_enemies;
use crate::engine::cpu::{Portable, with_best_cpu};
use crate::engine::memory::Memory;
use crate::engine::report::Solution;
use crate::engine::reversi::standard::Rules;
use crate::engine::stop::Stop;
use crate::engine::table::Table;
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

fn solve(rules: impl Rules, board: Board, memory: &Memory) -> Solution {
    let table = Table::new(memory.words(), 0);
    let knowledge = Knowledge { network: Network::embedded(), book: Book::EMPTY, table };
    Solver::new(rules, knowledge, 1, &Stop::new()).solve(board, &mut |_| {}).unwrap()
}

fn check_against_a_plain_solver(most_empties: u32, games: u64) {
    let memory = Memory::new(0);
    for position in (0..games).flat_map(random_game) {
        if position.empty_squares() <= most_empties {
            let truth = plain_score(&position, -WIPEOUT, WIPEOUT);
            let found = with_best_cpu!(rules => solve(rules, Board::of(&position), &memory));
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
    let best = with_best_cpu!(rules => solve(rules, board, &Memory::new(0)));
    assert_eq!(best, solve(Portable, board, &Memory::new(0)));
}

#[test]
fn a_stable_disc_is_never_flipped() {
    let mut found = 0;
    for game in (0..200).map(random_game) {
        for (index, position) in game.iter().enumerate() {
            let stable = stable_enemies(Board::of(position));
            found += stable.count_ones();
            for later in &game[index..] {
                let kept = Board::of(&later.with_turn(position.turn())).enemy;
                assert_eq!(stable & !kept, 0, "{position:?}");
            }
        }
    }
    assert!(found > 5_000, "{found}");
}

#[test]
fn the_book_holds_just_the_early_positions_that_its_player_can_meet() {
    let book = Book::embedded();
    let reachable = book.reachable(LEAST_EMPTIES);
    assert!(reachable.iter().all(|&board| book.get(board).is_some()));
    assert_eq!(reachable.len(), include_str!("book.txt").lines().count());
    // Joel Feinstein's result of 1993: 16 discs to 20.
    assert_eq!(book.score(Board::START), Some(-4));
}

#[test]
fn a_score_in_the_book_is_that_of_the_best_reply_to_its_move() {
    let book = Book::embedded();
    let mut proven = 0;
    for board in book.reachable(LEAST_EMPTIES) {
        let (score, next) = book.get(board).unwrap();
        let replies = next.children(Portable).into_iter().map(|(_, reply)| book.score(reply));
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
    let book = Book::embedded();
    let memory = Memory::new(64 << 20);
    let last_layer = book.reachable(LEAST_EMPTIES).into_iter();
    for board in last_layer.filter(|board| board.empties() == LEAST_EMPTIES).step_by(50) {
        let (score, next) = book.get(board).unwrap();
        let solved = |board| with_best_cpu!(rules => solve(rules, board, &memory)).score;
        assert_eq!([solved(board), -solved(next)], [score; 2], "{board:?}");
    }
}

#[test]
fn a_line_of_the_book_serves_every_mirror_image_and_a_bad_one_is_named() {
    let board = Board::of(&random_game(2)[5]);
    let (square, next) = board.children(Portable)[1];
    let line = Book::line(board, to_move(square), -6);
    assert_eq!(Book::read(&line).unwrap().get(board.image(5)), Some((-6, next.canonical())));
    assert_eq!(Book::read(&format!("{line}\n{}", &line[..38])).err(), Some(2));
}
