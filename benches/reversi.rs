//! The Reversi solver and move generator beside Edax, the solver on two threads, and the engine's
//! judgement. The parts are `limits`, `gauge`, `ordinary`, `ffo`, `hard`, `sizes` and `perft`, and
//! `hardest` if it is named. All but `gauge` need a quiet machine; docs/performance.md has the
//! commands.
//!
//! `EDAX` is the full path of Edax's program, which has its `data` folder beside it.

mod rivals;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use flipfour::engine::{Engine, EngineOptions, Progress, Stop};
use flipfour::formats::{self, WthorNames, obf};
use flipfour::game::{Game, Level, Move, Position, Record, Side, Variant};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use self::rivals::{
    Work, data_lines, data_path, end, flipfour, is_wanted, print_row, punctuality, solve, start,
};

const ENDGAMES: &str = "reversi/endgames/fforum-40-59.obf";
/// Of those, so many take seconds and the rest minutes.
const QUICK_ENDGAMES: usize = 10;
/// Solving all the hard positions would take an hour, so one in so many is solved.
const HARD_STRIDE: usize = 20;
const GAMES: &str = "reversi/wthor/WTH_2024.wtb";
/// The empty squares, how many games give a position, and the bits of a table that suits Edax.
const ORDINARY: [(usize, usize, u32); 3] = [(14, 2000, 16), (18, 400, 18), (22, 60, 20)];
/// Edax's table for the hard positions is about as large as ours.
const HARD_TABLE_BITS: u32 = 22;
const PERFT_DEPTH: u32 = 12;
const HARD_POSITIONS: &str = "reversi/endgames/hard-25.obf";
const GAUGE_DEPTH: u32 = 10;
/// The side of the board, the random moves played on it, and the depth to search.
const OTHER_SIZES: [(u8, usize, u32); 3] = [(6, 8, 24), (10, 20, 11), (16, 30, 8)];
const POSITIONS_OF_A_SIZE: usize = 5;

fn main() {
    // It comes first, so that it has to unpack the weights.
    if is_wanted("limits") {
        punctuality::print_table(&[8, 6, 16].map(board));
    }
    if is_wanted("gauge") {
        gauge();
    }
    if is_wanted("ordinary") {
        ordinary();
    }
    if is_wanted("ffo") {
        let lines = &data_lines(ENDGAMES)[..QUICK_ENDGAMES];
        let one = solve_beside_edax("FFO 40-49", lines);
        println!("| Positions | One thread | Two threads | Ratio |");
        print_row("FFO 40-49", [Some(one), Some(solve_lines(lines, 2))]);
    }
    if is_wanted("hard") {
        let lines = Vec::from_iter(data_lines(HARD_POSITIONS).into_iter().step_by(HARD_STRIDE));
        solve_beside_edax(&format!("hard-25, {} of them", lines.len()), &lines);
    }
    if std::env::args().any(|part| part == "hardest") {
        solve_beside_edax("FFO 50-59", &data_lines(ENDGAMES)[QUICK_ENDGAMES..]);
    }
    if is_wanted("sizes") {
        println!("| Search | One thread | Two threads | Ratio |");
        for (side, moves, depth) in OTHER_SIZES {
            let work = [1, 2].map(|threads| Some(search_other_size(side, moves, depth, threads)));
            print_row(&format!("{side}×{side}, depth {depth}"), work);
        }
    }
    if is_wanted("perft") {
        println!("| Count | flipfour | Edax | Ratio |");
        print_row(
            &format!("Perft {PERFT_DEPTH}"),
            [Some(perft(&format!("reversi {PERFT_DEPTH}"))), edax(16).map(edax_counts)],
        );
        for arguments in ["connect4 11", "reversi 10 --size 10"] {
            print_row(&format!("`perft {arguments}`"), [Some(perft(arguments)), None]);
        }
    }
}

/// Endgames from tournament games, as people solve them: one after the other, with one engine.
fn ordinary() {
    let bytes = std::fs::read(data_path(GAMES)).expect("the archive is there");
    let games = Vec::from_iter(formats::read(&bytes, &WthorNames::default()).flatten());
    println!("| Positions | flipfour | Edax, or the usual rule | Ratio |");
    for (empties, count, table_bits) in ORDINARY {
        let cells = |position: &Position| {
            let sign = |side| if side == Side::First { 'X' } else { 'O' };
            let squares = position.variant().squares();
            let cells: String = squares.map(|at| position.disc(at).map_or('-', sign)).collect();
            format!("{cells} {};", sign(position.turn()))
        };
        let late_position = |game: &Record| {
            let nodes = std::iter::successors(Some(game.end()), |&node| game.parent(node));
            let mut positions = nodes.map(|node| game.position_at(node));
            positions.find(|position| cells(position).matches('-').count() == empties)
        };
        let positions = Vec::from_iter(games.iter().filter_map(late_position).take(count));
        let name = format!("{} with {empties} empty squares", positions.len());
        let ours = solve_in_turn(positions.iter().copied());
        let lines = Vec::from_iter(positions.iter().map(cells));
        print_row(&name, [Some(ours), edax(table_bits).map(|edax| edax_solves(edax, &lines))]);
        if empties <= 18 {
            let reversed = solve_in_turn(positions.iter().map(reversed));
            print_row("The same, reversed", [Some(reversed), Some(ours)]);
        }
    }
}

fn reversed(position: &Position) -> Position {
    let variant = position.variant().reversed().expect("it is Reversi");
    let discs = variant.squares().filter_map(|square| Some((square, position.disc(square)?)));
    Position::from_discs(variant, discs, position.turn()).expect("it is a position")
}

fn solve_in_turn(positions: impl Iterator<Item = Position>) -> Work {
    let mut options = EngineOptions::default();
    options.threads = NonZeroUsize::MIN;
    let mut engine = Engine::new(options);
    let started = Instant::now();
    let solve =
        |position| engine.solve(&position, &Stop::new(), &mut |_| {}).expect("it ends").nodes;
    Work { nodes: positions.map(solve).sum(), seconds: started.elapsed().as_secs_f64() }
}

/// Prints both solvers' work on one thread, and returns ours.
fn solve_beside_edax(name: &str, lines: &[String]) -> Work {
    let ours = solve_lines(lines, 1);
    println!("| Positions | flipfour | Edax | Ratio |");
    print_row(name, [Some(ours), edax(HARD_TABLE_BITS).map(|edax| edax_solves(edax, lines))]);
    ours
}

fn solve_lines(lines: &[String], threads: usize) -> Work {
    let positions = lines.iter().map(|line| {
        let (position, scores) = scored_position(line);
        (position, scores[0].1)
    });
    let command = flipfour(&format!("solve reversi --json --cold --threads {threads}"));
    solve(command, &Vec::from_iter(positions))
}

/// The position of a line, and the exact scores of its moves, best first.
fn scored_position(line: &str) -> (&str, Vec<(Move, i32)>) {
    let (position, moves) = line.split_once(';').expect("each line has scores");
    let score = |field: &str| {
        let (mv, score) = field.trim().split_once(':')?;
        Some((mv.parse().ok()?, score.parse().ok()?))
    };
    (position, moves.split(';').filter_map(score).collect())
}

/// How far a search of a fixed depth is from the exact scores. It is the same on every machine.
fn gauge() {
    let mut errors = Vec::new();
    let mut best_moves = 0;
    let mut nodes = 0;
    for line in data_lines(HARD_POSITIONS) {
        let (position, scores) = scored_position(&line);
        let (_, truth) = scores[0];
        let report = search(&obf::read(position).expect("it is a position"), GAUGE_DEPTH, 1);
        errors.push((report.score.value() - truth as f32).abs());
        best_moves += u32::from(scores.contains(&(report.best, truth)));
        nodes += report.nodes;
    }
    let count = errors.len() as f32;
    let mean = errors.iter().sum::<f32>() / count;
    let variance = errors.iter().map(|error| (error - mean).powi(2)).sum::<f32>() / (count - 1.0);
    let margin = 1.96 * (variance / count).sqrt();
    let percent = 100.0 * best_moves as f32 / count;
    println!("| Positions | Mean error at depth {GAUGE_DEPTH} | Best moves | Nodes |");
    println!("| hard-25, {count} | {mean:.2} ± {margin:.2} discs | {percent:.1}% | {nodes} |");
}

fn search_other_size(side: u8, moves: usize, depth: u32, threads: usize) -> Work {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let positions =
        std::iter::repeat_with(|| punctuality::random_position(board(side), moves, &mut random));
    let positions = positions.flatten().take(POSITIONS_OF_A_SIZE);
    let started = Instant::now();
    let nodes = positions.map(|position| search(&position, depth, threads).nodes).sum();
    Work { nodes, seconds: started.elapsed().as_secs_f64() }
}

fn board(side: u8) -> Variant {
    Variant::new(Game::Reversi, side, side).expect("it is a size")
}

/// What a new engine reports at `depth`, or sooner if that settles the move.
fn search(position: &Position, depth: u32, threads: usize) -> Progress {
    let mut options = EngineOptions::default();
    options.threads = NonZeroUsize::new(threads).expect("it has a thread");
    options.memory_mb = 16;
    options.use_book = false;
    options.move_time = Duration::MAX;
    let stop = Stop::new();
    let mut judgement = None;
    // The search ends as stopped.
    let _ = Engine::new(options).choose(position, Level::Master, 0, &stop, &mut |report| {
        judgement = Some(*report);
        if report.depth >= depth {
            stop.raise();
        }
    });
    judgement.expect("the search reports its first depth")
}

/// On one thread, with no book.
fn edax(table_bits: u32) -> Option<Command> {
    let program = PathBuf::from(std::env::var_os("EDAX")?);
    let mut command = Command::new(&program);
    command
        .current_dir(program.parent()?)
        .args(format!("-n 1 -h {table_bits} -book-usage off").split(' '))
        // It warns of each position that has no score.
        .stderr(Stdio::null());
    Some(command)
}

fn edax_solves(mut edax: Command, lines: &[String]) -> Work {
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("positions.obf");
    std::fs::write(&file, lines.join("\n") + "\n").expect("the folder can be written");
    edax.args(["-l", "60", "-solve"]).arg(file);
    // The last line reads "FILE: 162553865 nodes in  0:06.245 (26029442 nodes/s)."
    first_answer(edax, "", |line| {
        let (before, after) = line.split_once(" nodes in ")?;
        work(before.rsplit(' ').next()?, after.split_whitespace().next()?)
    })
}

fn edax_counts(edax: Command) -> Work {
    // Each depth has a row of its own, with the count second and the time eighth.
    first_answer(edax, &format!("perft {PERFT_DEPTH}"), |line| {
        let cells: Vec<&str> = line.split(',').map(str::trim).collect();
        work(cells.get(1)?, cells.get(7)?).filter(|_| cells[0] == PERFT_DEPTH.to_string())
    })
}

fn perft(arguments: &str) -> Work {
    let started = Instant::now();
    first_answer(flipfour(&format!("perft {arguments}")), "", |line| {
        Some(Work { nodes: line.parse().ok()?, seconds: started.elapsed().as_secs_f64() })
    })
}

fn first_answer(command: Command, input: &str, read: impl Fn(&str) -> Option<Work>) -> Work {
    let (child, mut lines) = start(command, input);
    let answer = lines.find_map(|line| read(&line));
    end(child);
    answer.expect("the program prints its result")
}

/// `time` is in minutes and seconds.
fn work(nodes: &str, time: &str) -> Option<Work> {
    let (minutes, seconds) = time.split_once(':')?;
    let seconds = 60.0 * minutes.parse::<f64>().ok()? + seconds.parse::<f64>().ok()?;
    Some(Work { nodes: nodes.parse().ok()?, seconds })
}
