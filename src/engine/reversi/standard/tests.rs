//! The fast code against plain twins.

use std::sync::atomic::AtomicU64;

use proptest::prelude::*;

use super::board::{Board, NO_SQUARE, Squares, WIPEOUT, square_image};
use super::book::{self, Book};
use super::evaluation::Evaluation;
use super::fastest::with_fastest_kernel;
use super::kernel::Kernel;
use super::perft::perft;
use super::ranking::{MOST_MOVES, Preferences, Ranking};
use super::root::drafts;
use super::rule::{RULES, Rule, USUAL};
use super::search::{Search, Shared};
use super::stability;
use super::table::Table;
use super::team::Team;
use super::weights::DISC;
use crate::engine::cpu::{Portable, with_best_cpu};
use crate::engine::report::{MoveValue, Solution};
use crate::engine::stop::Stop;
use crate::game::{self, Game, Position, Variant};

const START: Board = RULES[USUAL].start();

fn with_team<K: Kernel, T>(
    kernel: K,
    rule: Rule,
    threads: usize,
    work: impl FnOnce(Team<K>) -> T,
) -> T {
    // So small that entries are replaced all the time.
    let words: Vec<AtomicU64> = std::iter::repeat_with(AtomicU64::default).take(1 << 13).collect();
    let shared = Shared::new(&Stop::new());
    let leader =
        Search::new(kernel, Evaluation::embedded(rule.number), Table::new(&words, 0), &shared);
    work(Team::new(leader, threads))
}

pub(super) fn solve(kernel: impl Kernel, rule: Rule, threads: usize, board: Board) -> Solution {
    with_team(kernel, rule, threads, |mut team| team.solve(board, &mut |_| {}).unwrap())
}

fn ranked(kernel: impl Kernel, board: Board, hint: u8) -> Vec<(u8, u64, u64)> {
    let moves = kernel.moves(board);
    let mut ranking = Ranking::EMPTY;
    kernel.rank_by_replies(board, moves, Preferences::new(RULES[USUAL], board, hint), &mut ranking);
    Squares(moves).take(MOST_MOVES).map(|_| kernel.take_next(&mut ranking)).collect()
}

pub(super) fn minimax(rule: Rule, board: Board) -> i32 {
    let scores = board.legal().into_iter().map(|square| -minimax(rule, board.after(square)));
    scores.max().unwrap_or(rule.final_score(board))
}

fn alpha_beta(rule: Rule, board: Board, mut alpha: i32, beta: i32) -> i32 {
    let mut children: Vec<Board> = board.legal().into_iter().map(|at| board.after(at)).collect();
    if children.is_empty() {
        return rule.final_score(board);
    }
    children.sort_by_cached_key(|&child| Portable.moves(child).count_ones());
    for child in children {
        if alpha < beta {
            alpha = alpha.max(-alpha_beta(rule, child, -beta, -alpha));
        }
    }
    alpha
}

fn best_child(board: Board, solution: Solution) -> Option<Board> {
    let is_best = |&square: &u8| Some(board.to_move(square)) == solution.best;
    board.legal().into_iter().find(is_best).map(|square| board.after(square))
}

/// Any discs at all, with up to so many empty squares. Lopsided boards bring passes and wipeouts.
fn scattered(most_empties: usize) -> impl Strategy<Value = Board> {
    let empties = prop::collection::vec(0..64u8, 0..=most_empties);
    (any::<[u64; 3]>(), 0..5usize, empties).prop_map(|([a, b, c], balance, empties)| {
        let own = [a & b & c, a & b, a, a | b, a | b | c][balance];
        let discs = empties.into_iter().fold(u64::MAX, |discs, square| discs & !(1 << square));
        Board { own: own & discs, enemy: !own & discs }
    })
}

/// Such a board under any of the rules.
fn scattered_by_rule(most_empties: usize) -> impl Strategy<Value = (usize, Board)> {
    (0..RULES.len(), scattered(most_empties)).prop_map(|(rule, Board { own, enemy })| {
        (rule, Board { own: own | RULES[rule].walls, enemy: enemy | RULES[rule].walls })
    })
}

/// A random game, up to so many empty squares or to its end.
fn played(empties: impl Strategy<Value = u32>) -> impl Strategy<Value = Board> {
    (empties, prop::collection::vec(any::<prop::sample::Index>(), 80)).prop_map(
        |(empties, picks)| {
            picks.into_iter().fold(START, |board, pick| {
                let legal = board.legal();
                if legal.is_empty() || board.empties() <= empties {
                    board
                } else {
                    board.after(*pick.get(&legal))
                }
            })
        },
    )
}

proptest! {
    #[test]
    fn the_kernels_find_the_same_moves_and_flips((_, board) in scattered_by_rule(90)) {
        let mut flipping = 0;
        for square in Squares(board.empty()) {
            let flips = Portable.flips(board, square);
            prop_assert_eq!(with_best_cpu!(kernel => kernel.flips(board, square)), flips);
            prop_assert_eq!(with_fastest_kernel!(kernel => kernel.flips(board, square)), flips);
            flipping |= u64::from(flips != 0) << square;
        }
        prop_assert_eq!(Portable.moves(board), flipping);
        prop_assert_eq!(with_best_cpu!(kernel => kernel.moves(board)), flipping);
    }

    #[test]
    fn the_kernels_rank_moves_alike((_, board) in scattered_by_rule(70), hint in 0..=NO_SQUARE) {
        let plain = ranked(Portable, board, hint);
        for &(square, flips, replies) in &plain {
            prop_assert_eq!(flips, Portable.flips(board, square));
            prop_assert_eq!(replies, Portable.moves(board.after(square)));
        }
        let squares: Vec<u8> = plain.iter().map(|&(square, ..)| square).collect();
        prop_assert!(Squares(Portable.moves(board)).take(MOST_MOVES).all(|at| squares.contains(&at)));
        prop_assert!(!squares.contains(&hint) || squares[0] == hint);
        prop_assert_eq!(&with_best_cpu!(kernel => ranked(kernel, board, hint)), &plain);
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::avx512::Avx512::even_if_slow() {
            prop_assert_eq!(ranked(kernel, board, hint), plain);
        }
    }

    #[test]
    fn the_solver_agrees_with_minimax((rule, board) in scattered_by_rule(8)) {
        let rule = RULES[rule];
        let solution = solve(Portable, rule, 1, board);
        prop_assert_eq!(solution.score, minimax(rule, board));
        let score_of_best = best_child(board, solution).map(|child| -minimax(rule, child));
        prop_assert_eq!(score_of_best, board.legal().first().map(|_| solution.score));
        prop_assert_eq!(with_best_cpu!(kernel => solve(kernel, rule, 1, board)), solution);
    }

    #[test]
    fn no_move_flips_a_stable_disc((_, start) in scattered_by_rule(24), picks in any::<[prop::sample::Index; 32]>()) {
        let stable = stability::stable_enemies(start, WIPEOUT);
        let mut board = start;
        for (turn, pick) in picks.into_iter().enumerate() {
            let discs = if turn % 2 == 0 { board.enemy } else { board.own };
            prop_assert_eq!(discs & stable, stable);
            let legal = board.legal();
            board = board.after(if legal.is_empty() { NO_SQUARE } else { *pick.get(&legal) });
        }
    }

    #[test]
    fn the_kernels_give_the_same_estimate((rule, board) in scattered_by_rule(70)) {
        let evaluation = Evaluation::embedded(rule);
        let estimate = evaluation.node(Portable, board).estimate;
        prop_assert_eq!(with_best_cpu!(kernel => evaluation.node(kernel, board).estimate), estimate);
        prop_assert_eq!(with_fastest_kernel!(kernel => evaluation.node(kernel, board).estimate), estimate);
    }

    #[test]
    fn mirror_images_have_the_same_estimate_and_key(board in played(0..60u32), symmetry in 1..8u8) {
        let mirrored = |discs| Squares(discs).map(|square| 1u64 << square_image(square, symmetry)).sum();
        let twin = Board { own: mirrored(board.own), enemy: mirrored(board.enemy) };
        let estimate = |board| Evaluation::embedded(USUAL).node(Portable, board).estimate;
        prop_assert_eq!(estimate(twin), estimate(board));
        prop_assert_eq!(book::key(twin), book::key(board));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn the_boards_follow_the_rules(size in prop::sample::select(&[6, 8][..]), picks in prop::collection::vec(any::<prop::sample::Index>(), 80)) {
        let mut position = Position::new(Variant::new(Game::Reversi, size, size).unwrap());
        let rule = Rule::of(position.variant()).unwrap();
        let mut board = rule.start();
        for pick in picks {
            prop_assert_eq!(Board::of(&position), board);
            let legal = board.legal();
            prop_assert_eq!(legal.iter().copied().map(|at| board.to_move(at)).collect::<Vec<_>>(), position.legal_moves());
            let depth = if board.empties() < 7 { 5 } else { board.empties() % 3 };
            prop_assert_eq!(perft(&position, depth), game::perft(&position, depth));
            if legal.is_empty() {
                prop_assert_eq!(position.final_score(), Some(rule.final_score(board)));
                break;
            }
            board = board.after(*pick.get(&legal));
            position.play(board.to_move(*pick.get(&legal))).unwrap();
        }
    }

    #[test]
    fn the_tables_and_cuts_keep_the_score((rule, board) in prop_oneof![(0..2usize, played(11..=14u32)), scattered_by_rule(15)]) {
        let rule = RULES[rule];
        let solution = with_fastest_kernel!(kernel => solve(kernel, rule, 1, board));
        prop_assert_eq!(solution.score, alpha_beta(rule, board, -WIPEOUT, WIPEOUT));
        prop_assert_eq!(solve(Portable, rule, 1, board), solution);
    }

    #[test]
    fn the_kernels_search_the_midgame_alike(board in played(20..56u32)) {
        fn search(mut team: Team<impl Kernel>, board: Board) -> (Option<(u8, i32)>, u64) {
            let mut moves = team.root_moves(board);
            for draft in drafts(board).take(7 * moves.len().min(1)) {
                team.find_best(&mut moves, draft).unwrap();
            }
            (moves.first().map(|best| (best.square, best.value)), team.nodes())
        }
        let fast = with_fastest_kernel!(kernel => with_team(kernel, RULES[USUAL], 1, |team| search(team, board)));
        prop_assert_eq!(fast, with_team(Portable, RULES[USUAL], 1, |team| search(team, board)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2))]

    /// A review stores these lines, so even the choice among equal moves must be the same.
    #[test]
    fn the_kernels_analyse_an_endgame_alike(board in played(Just(14))) {
        fn analyse(mut team: Team<impl Kernel>, board: Board) -> Option<Vec<MoveValue>> {
            Some(team.analyse(board, Book::EMPTY, None, u32::MAX, &mut |_| {}).ok()?.moves)
        }
        let fast = with_fastest_kernel!(kernel => with_team(kernel, RULES[USUAL], 1, |team| analyse(team, board)));
        prop_assert_eq!(fast, with_team(Portable, RULES[USUAL], 1, |team| analyse(team, board)));
    }

    #[test]
    fn ranking_by_effort_keeps_the_score(board in played(Just(17))) {
        let rule = RULES[USUAL];
        let solution = with_fastest_kernel!(kernel => solve(kernel, rule, 1, board));
        prop_assert_eq!(solution.score, alpha_beta(rule, board, -WIPEOUT, WIPEOUT));
        prop_assert_eq!(solve(Portable, rule, 1, board), solution);
    }

    #[test]
    fn threads_find_the_score_that_one_does(board in played(Just(18))) {
        let solve = |threads, board| with_fastest_kernel!(kernel => solve(kernel, RULES[USUAL], threads, board));
        let solution = solve(3, board);
        prop_assert_eq!(solution.score, solve(1, board).score);
        if let Some(child) = best_child(board, solution) {
            prop_assert_eq!(solution.score, -solve(1, child).score);
        }
    }
}

#[test]
fn the_best_line_is_followed_beyond_the_depth() {
    // At depth 7 of 17, only the extension reaches the end of the game.
    let mut board = START;
    while board.empties() > 17 {
        let legal = board.legal();
        board = board.after(legal[board.empties() as usize % legal.len()]);
    }
    let values = with_team(Portable, RULES[USUAL], 1, |mut team| {
        let mut moves = team.root_moves(board);
        let value = |draft| team.find_best(&mut moves, draft).map(|()| moves[0].value).unwrap();
        drafts(board).take(7).map(value).collect::<Vec<_>>()
    });
    assert_ne!(values[5] % (2 * DISC), 0, "{values:?}");
    assert_eq!(values[6] % (2 * DISC), 0, "{values:?}");
}

#[test]
fn the_book_is_sorted_small_and_backed_up() {
    let book = Book::EMBEDDED;
    assert!(book.0.is_sorted_by_key(|&record| book::unpack(record).0));
    assert!(size_of_val(book.0) <= 1_000_000);
    let mut board = START;
    let value = book.moves(board).unwrap()[0].value;
    let line: Vec<u8> = book.line(board).collect();
    assert!(line.len() >= 10, "{line:?}");
    for (square, sign) in line.into_iter().zip([1, -1].into_iter().cycle()) {
        assert_eq!(book.moves(board).unwrap()[0].value, sign * value);
        board = board.after(square);
    }
    let handicap = Board { own: START.own | 1, ..START };
    assert!(book.moves(handicap).is_none());
}
