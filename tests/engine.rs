//! The computer player, through the public API.

#[path = "engine/book.rs"]
mod book;
#[path = "engine/ladder.rs"]
mod ladder;
#[path = "engine/limits.rs"]
mod limits;
#[path = "engine/reversed.rs"]
mod reversed;
#[path = "engine/six.rs"]
mod six;
#[path = "engine/threads.rs"]
mod threads;

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use flipfour::engine::{Analysis, Engine, EngineOptions, Progress, Score, SearchError, Stop};
use flipfour::game::{Game, Level, Move, Outcome, Position, Side, Square, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

const BELOW_MASTER: [Level; 5] =
    [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn reversi(side: u8) -> Variant {
    Variant::new(Game::Reversi, side, side).unwrap()
}

fn connect4(columns: u8, rows: u8) -> Variant {
    Variant::new(Game::ConnectFour, columns, rows).unwrap()
}

fn every_variant() -> impl Iterator<Item = Variant> {
    Game::ALL.iter().flat_map(|&game| Variant::all(game))
}

fn engine(memory_mb: usize, move_time: Duration) -> Engine {
    let mut options = EngineOptions::default();
    options.memory_mb = memory_mb;
    options.move_time = move_time;
    Engine::new(options)
}

fn hasty_engine() -> Engine {
    engine(1, Duration::from_millis(5))
}

fn choose(engine: &mut Engine, position: &Position, level: Level, seed: u64) -> Move {
    engine.choose(position, level, seed, &Stop::new(), &mut |_| {}).unwrap()
}

fn choose_with_reports(
    engine: &mut Engine,
    position: &Position,
    level: Level,
) -> (Move, Vec<Progress>) {
    let mut reports = Vec::new();
    let mv = engine.choose(position, level, 1, &Stop::new(), &mut |report| reports.push(*report));
    (mv.unwrap(), reports)
}

fn analyse(engine: &mut Engine, position: &Position, time: Duration) -> Analysis {
    engine.analyse(position, time, &Stop::new(), &mut |_| {}).unwrap()
}

fn after(variant: Variant, moves: &str) -> Position {
    let play = |position: Position, mv: &str| position.after(mv.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Position::new(variant), play)
}

fn moves_where(position: &Position, wanted: impl Fn(Move, &Position) -> bool) -> Vec<Move> {
    let moves = position.legal_moves().into_iter();
    moves.filter(|&mv| wanted(mv, &position.after(mv).unwrap())).collect()
}

fn winning_moves(position: &Position) -> Vec<Move> {
    moves_where(position, |_, next| next.outcome() == Some(Outcome::Win(position.turn())))
}

fn safe_moves(position: &Position) -> Vec<Move> {
    moves_where(position, |_, next| winning_moves(next).is_empty())
}

fn empty_squares(position: &Position) -> usize {
    position.variant().squares().filter(|&square| position.disc(square).is_none()).count()
}

/// The positions of a random game that puts off its end for as long as it can.
fn long_game(variant: Variant, seed: u64) -> Vec<Position> {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let next = |position: &Position| {
        let moves = moves_where(position, |_, next| next.outcome().is_none());
        position.after(*moves.choose(&mut random)?).ok()
    };
    std::iter::successors(Some(Position::new(variant)), next).collect()
}

/// Plain minimax on the public rules.
#[derive(Default)]
struct Minimax(HashMap<Position, i32>);

impl Minimax {
    fn position(&mut self, position: &Position) -> i32 {
        if let Some(score) = self.0.get(position).copied().or_else(|| position.final_score()) {
            return score;
        }
        let scores = position.legal_moves().into_iter().map(|mv| self.after(position, mv));
        let best = scores.max().unwrap();
        self.0.insert(*position, best);
        best
    }

    fn after(&mut self, position: &Position, mv: Move) -> i32 {
        -self.position(&position.after(mv).unwrap())
    }
}

/// Checks every exact score on the way, the chosen move, and that each line is perfect play.
fn check_against_minimax(engine: &mut Engine, minimax: &mut Minimax, position: &Position) {
    let truth = minimax.position(position);
    for level in [Level::Medium, Level::Expert, Level::Master] {
        let (mv, reports) = choose_with_reports(engine, position, level);
        for report in reports.iter().filter(|report| matches!(report.score, Score::Exact(_))) {
            assert_eq!(report.score, Score::Exact(truth), "{level} in {position:?}");
            assert_eq!(minimax.after(position, report.best), truth, "{level} in {position:?}");
        }
        if level == Level::Master && position.legal_moves().len() > 1 {
            assert_eq!(reports.last().unwrap().score, Score::Exact(truth), "{position:?}");
            assert_eq!(minimax.after(position, mv), truth, "{position:?}");
        }
    }

    let mut check_exact_scores = |analysis: &Analysis| {
        for value in analysis.moves.iter().filter(|value| matches!(value.score, Score::Exact(_))) {
            assert_eq!(value.score, Score::Exact(minimax.after(position, value.mv)));
        }
    };
    let analysis = engine.analyse(position, Duration::MAX, &Stop::new(), &mut check_exact_scores);
    let values = analysis.unwrap().moves;
    assert_eq!(values.len(), position.legal_moves().len());
    assert_eq!(values[0].score, Score::Exact(truth));
    for value in values {
        assert_eq!(value.score, Score::Exact(minimax.after(position, value.mv)), "{position:?}");
        let mut current = position.after(value.mv).unwrap();
        for mv in value.line {
            assert_eq!(minimax.after(&current, mv), minimax.position(&current), "{position:?}");
            current.play(mv).unwrap();
        }
    }
}

#[test]
fn endgames_equal_minimax_at_every_size() {
    // One small table serves every game and size in turn.
    let mut engine = engine(0, Duration::MAX);
    for variant in every_variant() {
        let (most_empty, games) = if variant.game() == Game::Reversi { (9, 3) } else { (14, 4) };
        let endgame = |seed| {
            let mut positions = long_game(variant, seed);
            positions.retain(|position| empty_squares(position) <= most_empty);
            (!positions.is_empty()).then_some(positions)
        };
        let endgames: Vec<_> = (0..200).filter_map(endgame).take(games).collect();
        assert!(!endgames.is_empty(), "no endgame of {variant:?}");
        let mut minimax = Minimax::default();
        for position in endgames.iter().flatten() {
            check_against_minimax(&mut engine, &mut minimax, position);
        }
    }
}

#[test]
fn whole_games_on_the_smallest_boards_equal_minimax() {
    let mut engine = engine(1, Duration::MAX);
    for variant in [reversi(4), connect4(4, 4)] {
        let mut minimax = Minimax::default();
        for position in (0..20).flat_map(|seed| long_game(variant, seed)) {
            check_against_minimax(&mut engine, &mut minimax, &position);
        }
    }
}

#[test]
fn small_boards_have_their_published_values() {
    let mut engine = engine(16, Duration::MAX);
    for (variant, score) in [(reversi(4), -10), (connect4(5, 4), 0), (connect4(6, 4), -1)] {
        let (_, reports) = choose_with_reports(&mut engine, &Position::new(variant), Level::Master);
        assert_eq!(reports.last().unwrap().score, Score::Exact(score), "{variant:?}");
    }
}

#[test]
fn an_early_win_is_proven_without_searching_to_the_end() {
    let position = after(connect4(9, 9), "4 4 5 5");
    let (mv, reports) =
        choose_with_reports(&mut engine(1, Duration::MAX), &position, Level::Master);
    assert!([Move::Drop(2), Move::Drop(5)].contains(&mv));
    // The first side wins with the fourth of its 41 discs.
    assert_eq!(reports.last().unwrap().score, Score::Exact(38));
}

#[test]
fn every_level_takes_a_win_and_all_but_the_beginner_block() {
    let mut engine = hasty_engine();
    let mut wins = 0;
    let mut blocks = 0;
    for variant in [connect4(7, 6), connect4(9, 9), connect4(4, 7)] {
        for (seed, position) in (0..).zip((0..3).flat_map(|seed| long_game(variant, seed))) {
            let winning = winning_moves(&position);
            let safe = safe_moves(&position);
            for &level in Level::ALL {
                if !winning.is_empty() {
                    assert!(winning.contains(&choose(&mut engine, &position, level, seed)));
                    wins += 1;
                } else if level > Level::Beginner && safe.len() == 1 {
                    assert_eq!(choose(&mut engine, &position, level, seed), safe[0]);
                    blocks += 1;
                }
            }
        }
    }
    assert!(wins > 100 && blocks > 50, "{wins} wins and {blocks} blocks");
}

#[test]
fn reversi_levels_take_and_avoid_a_wipeout() {
    let at_risk = after(reversi(8), "d3 c3 b3 d2 e1 d6 d7");
    let wipeout = at_risk.after("e3".parse().unwrap()).unwrap();
    assert_eq!(winning_moves(&wipeout), ["f4".parse().unwrap()]);
    let mut engine = hasty_engine();
    for (&level, seed) in Level::ALL.iter().flat_map(|l| (0..10).map(move |seed| (l, seed))) {
        assert_eq!(choose(&mut engine, &wipeout, level, seed).to_string(), "f4");
        let mv = choose(&mut engine, &at_risk, level, seed);
        assert!(level == Level::Beginner || safe_moves(&at_risk).contains(&mv), "{level}");
    }
}

#[test]
fn every_level_plays_legal_moves_at_every_size() {
    let mut engine = hasty_engine();
    for variant in every_variant() {
        let game = long_game(variant, 7);
        for position in [game[0], game[game.len() / 4], game[game.len() - 1]] {
            for &level in Level::ALL {
                let (mv, reports) = choose_with_reports(&mut engine, &position, level);
                assert!(position.legal_moves().contains(&mv), "{level} in {position:?}");
                assert!(reports[0].depth >= 1);
                assert!(reports.is_sorted_by(|a, b| a.depth <= b.depth && a.nodes <= b.nodes));
            }
        }
    }
}

#[test]
fn a_forced_pass_is_played_at_once() {
    let discs = [(Square::new(0, 0), Side::First), (Square::new(1, 0), Side::Second)];
    let position = Position::from_discs(reversi(16), discs, Side::Second).unwrap();
    let mut engine = engine(1, Duration::MAX);
    for &level in Level::ALL {
        assert_eq!(choose(&mut engine, &position, level, 0), Move::Pass);
    }
    let value = &analyse(&mut engine, &position, Duration::MAX).moves[0];
    assert_eq!((value.mv, value.score), (Move::Pass, Score::Exact(-256)));
    assert_eq!(value.line, ["c1".parse().unwrap()]);
}

#[test]
fn a_seed_replays_on_any_engine_and_other_seeds_differ() {
    let opening = |engine: &mut Engine, game, level, seed| {
        let mut position = Position::new(Variant::standard(game));
        for _ in 0..7 {
            position.play(choose(engine, &position, level, seed)).unwrap();
        }
        position
    };
    for &game in Game::ALL {
        let mut used = engine(8, Duration::from_millis(3));
        for level in BELOW_MASTER {
            let ends: Vec<_> = (0..6).map(|seed| opening(&mut used, game, level, seed)).collect();
            assert!(ends.iter().collect::<HashSet<_>>().len() > 1, "{level} in {game}");
            analyse(&mut used, &Position::new(ends[0].variant()), Duration::from_millis(20));
            assert_eq!(opening(&mut used, game, level, 0), ends[0]);
            assert_eq!(opening(&mut engine(0, Duration::ZERO), game, level, 0), ends[0]);
        }
    }
}

#[test]
fn the_master_varies_among_equal_moves() {
    let mut engine = engine(1, Duration::MAX);
    let start = Position::new(reversi(4));
    let mut moves =
        || (0..30).map(|seed| choose(&mut engine, &start, Level::Master, seed)).collect();
    let first: Vec<Move> = moves();
    let again: Vec<Move> = moves();
    assert_eq!(first, again);
    assert_eq!(first.into_iter().collect::<HashSet<_>>().len(), 4);
}

#[test]
fn the_master_of_connect_four_is_exact_with_no_time_at_all() {
    let mut engine = engine(8, Duration::ZERO);
    let start = Position::new(connect4(7, 6));
    let mut values = analyse(&mut engine, &start, Duration::ZERO).moves;
    values.sort_by_key(|value| value.mv.to_string());
    let scores: Vec<Score> = values.iter().map(|value| value.score).collect();
    assert_eq!(scores, [-2, -1, 0, 1, 0, -1, -2].map(Score::Exact));

    // The book ends on the way, and the score must stay.
    let mut position = after(connect4(7, 6), "4 4 4 4 4 3 3");
    let mut score = None;
    while position.outcome().is_none() {
        let (mv, reports) = choose_with_reports(&mut engine, &position, Level::Master);
        let Score::Exact(now) = reports.last().unwrap().score else { panic!("{position:?}") };
        assert_eq!(*score.get_or_insert(now), now);
        position.play(mv).unwrap();
        score = Some(-now);
    }
    assert_eq!(position.final_score(), score);
}

#[test]
fn the_master_of_connect_four_varies_and_sets_traps() {
    // With no time, each question gets a fixed number of nodes, which is ample for these endings.
    let mut engine = engine(1, Duration::ZERO);
    let mut minimax = Minimax::default();
    let mut varied = 0;
    let mut trapped = 0;
    let games = (0..60).flat_map(|seed| long_game(connect4(5, 4), seed));
    for position in games.filter(|position| empty_squares(position) <= 11) {
        let truth = minimax.position(&position);
        let mut equal = position.legal_moves();
        equal.retain(|&mv| minimax.after(&position, mv) == truth);
        let chosen: HashSet<Move> =
            (0..6).map(|seed| choose(&mut engine, &position, Level::Master, seed)).collect();
        assert!(chosen.iter().all(|mv| equal.contains(mv)), "{position:?}");
        varied += u32::from(chosen.len() > 1);

        let mut is_trap = |&mv: &Move| {
            let next = position.after(mv).unwrap();
            safe_moves(&next).into_iter().any(|reply| minimax.after(&next, reply) < 0)
        };
        if truth == 0 && equal.iter().any(&mut is_trap) && !equal.iter().all(&mut is_trap) {
            assert!(chosen.iter().all(is_trap), "{position:?}");
            trapped += 1;
        }
    }
    assert!(varied > 20 && trapped > 5, "{varied} varied, {trapped} trapped");
}

#[test]
fn the_master_of_reversi_varies_its_openings() {
    let mut engine = engine(1, Duration::ZERO);
    let position = after(reversi(8), "f5");
    let replies: HashSet<Move> =
        (0..40).map(|seed| choose(&mut engine, &position, Level::Master, seed)).collect();
    assert!(replies.len() > 1);
}

#[test]
fn a_raised_stop_gives_stopped() {
    let mut engine = engine(1, Duration::MAX);
    for &game in Game::ALL {
        let start = Position::new(Variant::standard(game));
        let stop = Stop::new();
        let stopped = engine.choose(&start, Level::Master, 0, &stop, &mut |_| stop.raise());
        assert_eq!(stopped, Err(SearchError::Stopped));
        for &level in Level::ALL {
            assert_eq!(engine.choose(&start, level, 0, &stop, &mut |_| {}), stopped);
        }
        let stop = Stop::new();
        let stopped = engine.analyse(&start, Duration::MAX, &stop, &mut |_| stop.raise());
        assert_eq!(stopped, Err(SearchError::Stopped));
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let mut engine = hasty_engine();
    let stop = Stop::new();
    let won = after(connect4(7, 6), "1 2 1 2 1 2 1");
    assert_eq!(engine.choose(&won, Level::Easy, 0, &stop, &mut |_| {}), Err(SearchError::GameOver));
    assert_eq!(engine.analyse(&won, Duration::MAX, &stop, &mut |_| {}), Err(SearchError::GameOver));
}

#[test]
fn no_time_and_impossible_memory_still_give_an_answer() {
    for &game in Game::ALL {
        let start = Position::new(Variant::standard(game));
        let mut engine = engine(usize::MAX, Duration::ZERO);
        assert!(start.legal_moves().contains(&choose(&mut engine, &start, Level::Master, 0)));
        let analysis = analyse(&mut engine, &start, Duration::ZERO);
        assert!(analysis.depth >= 1);
        assert_eq!(analysis.moves.len(), start.legal_moves().len());
    }
}

#[test]
fn the_best_line_alone_takes_fewer_nodes_and_is_exact_at_the_end() {
    let game = long_game(reversi(8), 3);
    let engine = || engine(1, Duration::ZERO);
    let best = |position, depth| engine().best_line(position, Duration::MAX, depth, &Stop::new());
    let middle = best(&game[25], 6).unwrap();
    let all = engine().analyse_to_depth(&game[25], 6, &Stop::new(), &mut |_| {}).unwrap();
    assert!(2 * middle.nodes < all.nodes, "{} of {}", middle.nodes, all.nodes);
    assert_eq!((middle.depth, middle.moves.len()), (6, 1));
    assert!(matches!(middle.moves[0].score, Score::Estimate(_)));

    let late = game.iter().find(|position| empty_squares(position) == 8).unwrap();
    let proven = &best(late, 8).unwrap().moves[0];
    let truth = Minimax::default().position(late);
    assert_eq!(proven.score, Score::Exact(truth));
    let play = |position: Position, &mv: &Move| position.after(mv).unwrap();
    let end = proven.line.iter().fold(play(*late, &proven.mv), play);
    assert_eq!(end.final_score(), Some(if end.turn() == late.turn() { truth } else { -truth }));
}

#[test]
fn an_analysis_of_an_opening_gives_sorted_estimates_with_legal_lines() {
    for start in [after(reversi(8), "f5 d6"), after(reversi(12), ""), after(connect4(9, 7), "4")] {
        let stop = Stop::new();
        let mut reports = Vec::new();
        let result = hasty_engine().analyse(&start, Duration::MAX, &stop, &mut |analysis| {
            reports.push(analysis.clone());
            if analysis.depth == 5 {
                stop.raise();
            }
        });
        assert_eq!(result, Err(SearchError::Stopped));
        assert_eq!(reports.iter().map(|report| report.depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
        let values = &reports[4].moves;
        assert!(values.is_sorted_by(|a, b| a.score.value() >= b.score.value()));
        for value in values {
            assert!(matches!(value.score, Score::Estimate(_)));
            assert!(!value.line.is_empty());
            let next = start.after(value.mv).unwrap();
            value.line.iter().try_fold(next, |position, &mv| position.after(mv)).unwrap();
        }
    }
}
