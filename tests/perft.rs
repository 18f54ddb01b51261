//! The move generators against known counts of move sequences.

use std::fs;
use std::path::Path;

use flipfour::game::{Game, Position, Variant, perft};

/// Checks the counts from depth 1 on.
fn check(variant: Variant, counts: &[u64]) {
    for (depth, &count) in (1..).zip(counts) {
        assert_eq!(perft(&Position::new(variant), depth), count, "{variant:?} at depth {depth}");
    }
}

fn reversi(size: &str) -> Variant {
    Variant::with_size(Game::Reversi, size).unwrap()
}

fn shared_data(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Deeper counts than this take minutes.
const MOST_SEQUENCES: u64 = 300_000_000;

#[test]
fn depth_zero_is_one_sequence() {
    for &game in Game::ALL {
        assert_eq!(perft(&Position::new(Variant::standard(game)), 0), 1);
    }
}

#[test]
fn reversi_equals_aart_biks_counts() {
    check(reversi("8"), &[4, 12, 56, 244, 1396, 8200, 55092, 390_216]);
}

#[test]
fn reversi_counts_a_pass_as_a_move_and_a_finished_game_once() {
    assert_eq!(perft(&Position::new(reversi("4")), 15), 60060);
}

#[test]
fn the_edge_of_a_reversi_board_limits_the_count() {
    assert_eq!(perft(&Position::new(reversi("6")), 7), 47740);
    assert_eq!(perft(&Position::new(reversi("10")), 7), 55180);
}

#[test]
fn connect4_leaves_out_full_columns_and_won_games() {
    check(Variant::standard(Game::ConnectFour), &[7, 49, 343, 2401, 16807, 117_649, 823_536]);
    assert_eq!(perft(&Position::new(Variant::standard(Game::ConnectFour)), 8), 5_673_234);
}

#[test]
#[ignore = "needs ../shared/data"]
fn reversi_equals_the_deep_counts() {
    // A move of Reversi takes longer to count.
    check_reversi_up_to(MOST_SEQUENCES / 10);
}

#[test]
#[ignore = "needs ../shared/data"]
fn full_counts_of_reversi() {
    check_reversi_up_to(MOST_SEQUENCES);
}

fn check_reversi_up_to(most_sequences: u64) {
    let readme = shared_data("README.md");
    let (_, table) = readme.split_once("## Reversi perft").unwrap();
    let mut sizes = Vec::new();
    for line in table.lines() {
        if let ["", size, counts, ""] = line.split('|').map(str::trim).collect::<Vec<_>>()[..]
            && size.parse::<u8>().is_ok()
        {
            let counts = counts.split(", ").map(|count| count.parse().unwrap());
            let counts = counts.take_while(|&n| n <= most_sequences);
            check(reversi(size), &counts.collect::<Vec<_>>());
            sizes.push(size);
        }
    }
    assert_eq!(sizes, ["4", "6", "8", "10"]);
}

#[test]
#[ignore = "needs ../shared/data"]
fn connect4_equals_the_deep_counts() {
    let table = shared_data("connect4/counts-7x6.tsv");
    let sequences = |line: &str| line.split('\t').nth(1).unwrap().parse().unwrap();
    // The header and depth 0 come first.
    let counts = table.lines().skip(2).map(sequences).take_while(|&n| n <= MOST_SEQUENCES);
    let counts: Vec<u64> = counts.collect();
    assert_eq!(counts.len(), 10);
    check(Variant::standard(Game::ConnectFour), &counts);
}
