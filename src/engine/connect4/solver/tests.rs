//! The solver against plain minimax, its vector code against the portable twin, and its book
//! against itself.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;

use proptest::prelude::*;
use proptest::sample::Index;

use super::book::{self, Book, FULL_DISCS};
use super::children::{Children, Question};
use super::root::Solver;
use super::search::Search;
use super::shape::{Kernel, Standard};
use super::table::{Bounds, Narrow, Table, TablePair, Wide};
use super::{follow_up, network};
use crate::engine::connect4::board::{Board, Node, STANDARD};
use crate::engine::cpu::{Portable, with_best_cpu};
use crate::engine::options::EngineOptions;
use crate::engine::report::Solution;
use crate::engine::searchable::{POINT, Searchable};
use crate::engine::stop::Stop;
use crate::game::{Game, Position, Variant};

fn zeroes(count: usize) -> Vec<AtomicU64> {
    (0..count).map(|_| 0.into()).collect()
}

fn standard() -> Variant {
    Variant::standard(Game::ConnectFour)
}

/// A random game in which nobody wins or can win at once, for as long as that can be avoided.
fn played(variant: Variant, empty_cells: u32, picks: &[Index]) -> Position {
    let is_calm = |position: &Position| {
        let goes_on = |mv| position.after(mv).unwrap().final_score().is_none_or(|score| score == 0);
        position.outcome().is_none() && position.legal_moves().into_iter().all(goes_on)
    };
    let mut position = Position::new(variant);
    for pick in picks.iter().take(variant.area().saturating_sub(empty_cells) as usize) {
        let children = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
        match children.filter(is_calm).collect::<Vec<_>>().as_slice() {
            [] => break,
            calm => position = *pick.get(calm),
        }
    }
    position
}

/// Like [`played`], but quick enough for an emulated processor.
fn after_safe_moves(variant: Variant, columns: &[u16]) -> (Board<u64>, Node<u64>) {
    let board = Board::<u64>::new(variant);
    let mut node = board.node(&Position::new(variant));
    for &column in columns {
        let cell = board.safe(&node) & board.column(column % board.columns);
        if cell != 0 && node.empty_cells > 2 {
            node = board.drop_disc(&node, cell);
        }
    }
    (board, node)
}

fn some_columns() -> impl Strategy<Value = Vec<u16>> {
    prop::collection::vec(0..63u16, 0..100)
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 81)
}

fn endgames() -> impl Strategy<Value = Position> {
    let game = |(columns, rows, empty_cells, picks): (_, _, _, Vec<Index>)| {
        played(Variant::new(Game::ConnectFour, columns, rows).unwrap(), empty_cells, &picks)
    };
    let is_short = |position: &Position| position.empty_squares() <= 16;
    (4..=9u8, 4..=9u8, 6..=16u32, picks()).prop_map(game).prop_filter("it ended early", is_short)
}

fn minimax(board: &Board<u128>, node: &Node<u128>, known: &mut HashMap<u128, i32>) -> i32 {
    if let Some(&score) = known.get(&node.key()) {
        return score;
    }
    let steps = board.legal_steps(node).into_iter();
    let best = steps.map(|step| -minimax(board, &board.play(node, step), known)).max();
    let score = best.unwrap_or_else(|| board.bounds(node).0 / POINT);
    known.insert(node.key(), score);
    score
}

fn solve(position: &Position, words: usize, threads: usize) -> Solution {
    let threads = NonZeroUsize::new(threads).unwrap();
    let options = EngineOptions { threads, use_book: false, ..EngineOptions::default() };
    Solver::new(&zeroes(words), &options, &Stop::new()).solve(position, None, &mut |_| {}).unwrap()
}

#[test]
fn the_constant_board_is_the_standard_one() {
    assert_eq!(STANDARD, Board { salt: 0, ..Board::new(standard()) });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, max_local_rejects: u32::MAX, ..Default::default() })]

    #[test]
    fn the_solver_agrees_with_minimax(position in endgames()) {
        let board = Board::<u128>::new(position.variant());
        let known = &mut HashMap::new();
        let mut truth = |position: &Position| minimax(&board, &board.node(position), known);
        let solution = solve(&position, 1 << 10, 1);
        prop_assert_eq!(solution.score, truth(&position));
        prop_assert_eq!(solution.score, -truth(&position.after(solution.best.unwrap()).unwrap()));
        for target in -4..=4 {
            let bound = follow_up::refute(&board, &board.node(&position), target);
            prop_assert!(bound.is_none_or(|bound| solution.score <= bound && bound < target));
        }
    }

    #[test]
    fn a_crowded_table_never_answers_for_another_key(keys in prop::collection::hash_set(0..1u64 << 49, 200)) {
        fn check<'a, T: Table<'a>>(table: T, keys: impl Iterator<Item = T::Key> + Clone) -> bool {
            let bounds = |index: usize| Bounds { lower: index as i32 % 20 - 20, upper: index as i32 / 20 };
            let mut numbered = keys.enumerate();
            for (index, key) in numbered.clone() {
                T::add(table.slot(key), bounds(index), index as u64);
                assert_eq!(T::get(table.slot(key)), bounds(index));
            }
            numbered.all(|(index, key)| [bounds(index), Bounds::UNKNOWN].contains(&T::get(table.slot(key))))
        }
        prop_assert!(check(Narrow::new(&zeroes(32), 49).unwrap(), keys.iter().copied()));
        prop_assert!(check(Wide::new(&zeroes(32), 90).unwrap(), keys.iter().map(|&key| u128::from(key) << 41)));
    }
}

proptest! {
    #[test]
    fn the_kernels_look_ahead_alike(
        moves in some_columns(),
        (columns, rows) in prop::sample::select(&[(4, 4), (5, 9), (6, 7), (7, 6), (8, 6), (9, 5)][..]),
        target in -1..=2,
    ) {
        fn look(cpu: impl Kernel, board: &Board<u64>, node: &Node<u64>, target: i32) -> (Vec<[u64; 2]>, u32, u32) {
            let mut children = Children::new(board, node);
            cpu.look_ahead(Question { board, node, target }, &mut children);
            let moves = (0..children.count).map(|index| [children.threats[index], children.kinds[index]]);
            (moves.collect(), children.traps, children.hopefuls)
        }
        let (board, node) = after_safe_moves(Variant::new(Game::ConnectFour, columns, rows).unwrap(), &moves);
        prop_assert_eq!(with_best_cpu!(cpu => look(cpu, &board, &node, target)), look(Portable, &board, &node, target));
    }

    #[test]
    fn the_kernels_run_the_network_alike(
        moves in some_columns(),
        target in -12..=12,
        outputs in prop::array::uniform2(network::OUTPUTS..network::ROWS),
    ) {
        let (_, node) = after_safe_moves(standard(), &moves);
        let hidden = Portable.hidden(&node, target);
        prop_assert_eq!(with_best_cpu!(cpu => cpu.hidden(&node, target)), hidden);
        prop_assert_eq!(with_best_cpu!(cpu => cpu.priority(&hidden, outputs)), Portable.priority(&hidden, outputs));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]

    #[test]
    fn the_kernels_visit_the_same_nodes(picks in picks(), target in -1..=2) {
        fn search(cpu: impl Kernel, root: &Node<u64>, target: i32) -> (i32, u16, u64) {
            let words = zeroes(1 << 16);
            let stop = Stop::new();
            let tables = TablePair::<Narrow>::new(&words, 49, 0).unwrap();
            let mut search = Search::new(Standard(Book::EMPTY), tables, cpu, &stop);
            let verdict = search.run(root, target).unwrap();
            (verdict.value, verdict.column, search.nodes)
        }
        let root = STANDARD.node(&played(standard(), 27, &picks));
        let (lower, upper) = STANDARD.score_range(&root);
        prop_assume!(lower < upper);
        prop_assert_eq!(with_best_cpu!(cpu => search(cpu, &root, target)), search(Portable, &root, target));
    }

    #[test]
    fn threads_find_the_score_that_one_does(picks in picks(), (columns, rows) in prop::sample::select(&[(7, 6), (8, 5), (8, 8)][..])) {
        let position = played(Variant::new(Game::ConnectFour, columns, rows).unwrap(), 28, &picks);
        prop_assume!(position.empty_squares() == 28);
        let solution = solve(&position, 1 << 16, 3);
        prop_assert_eq!(solution.score, solve(&position, 1 << 16, 1).score);
        let child = position.after(solution.best.unwrap()).unwrap();
        prop_assert_eq!(solution.score, -solve(&child, 1 << 16, 1).score);
    }
}

#[test]
fn the_book_is_small_and_has_every_early_position() {
    let book = Book::embedded();
    assert!(size_of_val(book.0) <= 2_000_000);
    let score = |node: &Node<u64>| {
        let (lower, upper) = STANDARD.score_range(node);
        let bounds = Bounds { lower, upper }.and(book.bounds(node));
        assert_eq!(bounds.lower, bounds.upper, "{node:?}");
        bounds.lower
    };
    let mut layer = vec![STANDARD.node(&Position::new(standard()))];
    for _ in 0..FULL_DISCS {
        let mut next = HashMap::new();
        for node in layer {
            let child = |step| STANDARD.play(&node, step);
            let steps = STANDARD.legal_steps(&node);
            if let Some(best) = steps.iter().map(|&step| -score(&child(step))).max() {
                assert_eq!(score(&node), best);
                assert!(book.best_column(&node).is_none_or(|step| -score(&child(step)) == best));
            }
            next.extend(steps.into_iter().map(|step| (book::key(&child(step)), child(step))));
        }
        layer = next.into_values().collect();
    }
}

#[cfg(feature = "train")]
#[test]
#[ignore = "needs a release build"]
fn the_builder_finishes_an_interrupted_book() {
    use super::book::Record;
    use super::training::{Draft, build_book};

    let whole = Book::embedded().0;
    // Short wins are quick to solve again.
    let is_lost =
        |bytes: &[u8; 8]| Record::from_bytes(*bytes).bounds == Bounds { lower: 15, upper: 15 };
    let (lost, kept): (Vec<[u8; 8]>, Vec<[u8; 8]>) = whole.iter().copied().partition(is_lost);
    let draft = Draft::from_bytes(kept.as_flattened()).unwrap();
    let options = EngineOptions { memory_mb: 4, ..EngineOptions::default() };
    let mut last_report = (0, 1);
    let finished = build_book(draft, &options, &mut |_, solved, total| {
        last_report = (solved, total);
        Ok::<(), ()>(())
    });
    let bytes = finished.unwrap().into_bytes();
    let bounds = |records: &[[u8; 8]]| -> HashMap<u64, Bounds> {
        let records = records.iter().copied().map(Record::from_bytes);
        records.map(|record| (record.key, record.bounds)).collect()
    };
    let (lost, again) = (bounds(&lost), bounds(bytes.as_chunks().0));
    assert!(lost.iter().filter(|(key, bounds)| again.get(key) == Some(bounds)).count() > 100);
    assert_eq!(last_report.0, last_report.1);
    assert!(Draft::from_bytes(b"not a book").is_none());
}
