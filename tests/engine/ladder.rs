//! Matches between the levels, and against stand-ins for people.

use std::time::Duration;

use flipfour::engine::Engine;
use flipfour::game::{Game, Level, Move, Outcome, Position, Side, Square, Variant};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{BELOW_MASTER, choose, engine, reversi, winning_moves};

#[derive(Clone, Copy, Debug)]
enum Player {
    Computer(Level),
    /// Takes wins and blocks fours, or takes corners. Otherwise it moves at random.
    Child,
    /// Also gives no win away and likes the centre, or shuns the squares beside an empty corner
    /// and likes edges and flips.
    Casual,
}

impl Player {
    fn choose(self, engine: &mut Engine, position: &Position, random: &mut Pcg64Mcg) -> Move {
        if let Player::Computer(level) = self {
            return choose(engine, position, level, random.random());
        }
        let rank = |&mv: &Move| {
            let (must, liking) = match position.variant().game() {
                Game::Reversi => reversi_instinct(position, mv),
                _ => connect4_instinct(position, mv),
            };
            let liking = if matches!(self, Player::Casual) { liking } else { 0 };
            (must, 100 * liking + random.random_range(0..300))
        };
        position.legal_moves().into_iter().max_by_key(rank).unwrap()
    }
}

fn reversi_instinct(position: &Position, mv: Move) -> (bool, i32) {
    let Move::Place(square) = mv else { return (true, 0) };
    let last = position.variant().rows() - 1;
    let edge = |line: u8| if line > last / 2 { last } else { 0 };
    let corner = Square::new(edge(square.column), edge(square.row));
    let across = square.column.abs_diff(corner.column);
    let down = square.row.abs_diff(corner.row);
    let risky = across.max(down) == 1 && position.disc(corner).is_none();
    let liking = position.flips(mv).len() as i32 + 4 * i32::from(across.min(down) == 0);
    (square == corner, liking - 20 * i32::from(risky))
}

fn connect4_instinct(position: &Position, mv: Move) -> (bool, i32) {
    let Move::Drop(column) = mv else { return (true, 0) };
    let wins = winning_moves(position);
    let replies = |mv| winning_moves(&position.after(mv).unwrap());
    let blocks = || {
        let mut others = position.legal_moves().into_iter().filter(|&other| other != mv);
        others.any(|other| replies(other).contains(&mv))
    };
    let off_centre = i32::from(column.abs_diff(position.variant().columns() / 2));
    let liking = -off_centre - 20 * replies(mv).len() as i32;
    (if wins.is_empty() { blocks() } else { wins.contains(&mv) }, liking)
}

/// The percentage that `player` scores, with each colour in turn.
fn percent_scored(variant: Variant, player: Player, opponent: Player, games: u32) -> u32 {
    let mut engine = engine(16, Duration::from_millis(20));
    let mut half_points = 0;
    for game in 0..games {
        let mut random = Pcg64Mcg::seed_from_u64(game.into());
        let side = Side::BOTH[game as usize % 2];
        let mut position = Position::new(variant);
        while position.outcome().is_none() {
            let mover = if position.turn() == side { player } else { opponent };
            position.play(mover.choose(&mut engine, &position, &mut random)).unwrap();
        }
        half_points += match position.outcome() {
            Some(Outcome::Win(winner)) => 2 * u32::from(winner == side),
            _ => 1,
        };
    }
    let percent = 50 * half_points / games;
    let size = format!("{}x{}", variant.columns(), variant.rows());
    println!("{} {size}: {player:?} scores {percent}% against {opponent:?}", variant.game());
    percent
}

pub fn check_ladder(variant: Variant, levels: &[Level], games: u32, least_percent: u32) {
    let score = |pair: &[Level]| {
        percent_scored(variant, Player::Computer(pair[1]), Player::Computer(pair[0]), games)
    };
    let scores: Vec<u32> = levels.windows(2).map(score).collect();
    assert!(scores.iter().all(|&percent| percent >= least_percent), "{variant:?}: {scores:?}");
}

#[test]
fn the_lowest_levels_can_be_beaten() {
    for variant in Game::ALL.iter().map(|&game| Variant::standard(game)) {
        let against = |player, level| percent_scored(variant, player, Player::Computer(level), 200);
        let scores =
            (against(Player::Child, Level::Beginner), against(Player::Casual, Level::Medium));
        assert!(scores.0 >= 50 && scores.1 >= 20, "{variant:?}: {scores:?}");
    }
}

#[test]
fn the_lower_levels_are_in_order() {
    for &game in Game::ALL {
        check_ladder(Variant::standard(game), &BELOW_MASTER[..4], 60, 60);
    }
}

#[test]
#[ignore = "plays 1,600 games"]
fn each_level_below_master_scores_65_percent_against_the_one_below() {
    for &game in Game::ALL {
        check_ladder(Variant::standard(game), &BELOW_MASTER, 200, 65);
    }
}

#[test]
#[ignore = "takes over two minutes, and needs a release build and a free core"]
fn the_master_scores_65_percent_against_the_expert() {
    for &game in Game::ALL {
        check_ladder(Variant::standard(game), &[Level::Expert, Level::Master], 200, 65);
    }
    check_ladder(reversi(8).reversed().unwrap(), &[Level::Expert, Level::Master], 100, 65);
}

#[test]
#[ignore = "plays 60 games"]
fn the_master_of_connect_four_wins_every_game_that_it_starts() {
    let mut engine = engine(64, Duration::from_millis(20));
    for (&level, seed) in Level::ALL.iter().flat_map(|l| (0..10).map(move |seed| (l, seed))) {
        let mut position = Position::new(Variant::standard(Game::ConnectFour));
        while position.outcome().is_none() {
            let mover = if position.turn() == Side::First { Level::Master } else { level };
            position.play(choose(&mut engine, &position, mover, seed)).unwrap();
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(Side::First)), "{level}, seed {seed}");
    }
}

#[test]
#[ignore = "takes minutes, and needs a release build and a free core"]
fn the_master_scores_90_percent_against_medium_on_other_reversi_boards() {
    let master = Player::Computer(Level::Master);
    let medium = Player::Computer(Level::Medium);
    let scores = [(4, 400), (6, 100), (10, 20), (12, 10), (14, 10), (16, 10)]
        .map(|(side, games)| percent_scored(reversi(side), master, medium, games));
    assert!(scores.iter().all(|&percent| percent >= 90), "{scores:?}");
}

#[test]
#[ignore = "plays on large boards"]
fn full_ladders_of_other_reversi_boards_are_in_order() {
    check_ladder(reversi(4), &BELOW_MASTER, 2000, 52);
    check_ladder(reversi(6), &BELOW_MASTER, 100, 60);
    check_ladder(reversi(10), &BELOW_MASTER, 20, 60);
    check_ladder(reversi(16), &BELOW_MASTER[..4], 20, 60);
    check_ladder(reversi(16), &BELOW_MASTER[3..], 4, 60);
}
