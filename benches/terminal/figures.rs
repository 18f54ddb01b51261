//! The figures, and how each is measured.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use flipfour::engine::{Engine, EngineOptions, Stop};
use flipfour::game::{Game, Level, Move, Position, Variant};
use tempfile::{TempDir, tempdir};

use crate::process::{context_switches, peak_memory, processor_seconds};
use crate::pty::{self, Pty};

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
const REPAINT: &str = "\x0c";
/// Longer than any stillness within an animation.
const STILL: Duration = Duration::from_millis(450);
const STARTS: usize = 21;
const KEYS_WHILE_THINKING: usize = 500;
const SAVED_GAMES: usize = 10_000;
const CLOCK_SECONDS: u64 = 12;
const KB: f64 = 1000.0;
const MB: f64 = KB * KB;

/// A line of the table, for one game.
struct Figure {
    name: &'static str,
    unit: &'static str,
    value: f64,
    limit: Option<f64>,
}

pub fn print() {
    let [reversi, connect4] = [Game::Reversi, Game::ConnectFour].map(measure);
    println!("| {:<52} | Reversi | Connect Four | Target |        |", "");
    println!("|{:-<54}|--------:|-------------:|-------:|--------|", "");
    for (left, right) in reversi.iter().zip(&connect4) {
        let name = format!("{} ({})", left.name, left.unit);
        let target = left.limit.map(|limit| limit.to_string()).unwrap_or_default();
        let is_met = left.limit.map(|limit| left.value.max(right.value) <= limit);
        let verdict = is_met.map_or("", |is_met| if is_met { "met" } else { "MISSED" });
        let (left, right) = (left.value, right.value);
        println!("| {name:<52} | {left:>7.1} | {right:>12.1} | {target:>6} | {verdict:<6} |");
    }
    println!("\nCores: {}", EngineOptions::default().threads);
}

fn measure(game: Game) -> Vec<Figure> {
    eprintln!("Measuring {game}");
    let moves = sample_game(game);
    // About a quarter of the game, with the first side to move.
    let opening = transcript(&moves[..moves.len() / 8 * 2]);
    let start = time_to_start(tempdir().unwrap().path(), &[command(game)]);
    let (crowded_start, open_dialog) = among_many_games(game, &opening);
    let thinking = while_master_thinks(game, &opening);
    let (idle_bytes, wake_ups) = while_waiting(game);
    let clock = while_clock_runs(game, &opening);
    let costs = cost_of_each_move(game, &moves);
    let mean = |of: fn(&MoveCost) -> f64| costs.iter().map(of).sum::<f64>() / costs.len() as f64;
    let most = |of: fn(&MoveCost) -> f64| costs.iter().map(of).fold(0.0, f64::max);
    let masters = [command(game), "--first", "master", "--second", "master", "--moves", &opening];
    let kiosk = [&masters[..], &["--kiosk"]].concat();
    [
        ("Start to first frame, median", "ms", start, Some(30.0)),
        ("The same, resuming among 10,000 games", "ms", crowded_start, Some(30.0)),
        ("Open dialog with 10,000 games, median", "ms", open_dialog, None),
        ("Key to frame while master thinks, 99th pct.", "ms", thinking.latency, Some(16.0)),
        ("Busy meanwhile", "cores", thinking.busy_cores, None),
        ("Hang-up to exit while master thinks", "ms", thinking.time_to_exit, Some(1000.0)),
        ("Output in 3 s of waiting", "bytes", idle_bytes, Some(0.0)),
        ("Wake-ups in 3 s of waiting", "count", wake_ups, Some(0.0)),
        ("A running clock, over 12 s", "bytes/s", clock.bytes, Some(200.0)),
        ("Its last seconds, with the warning", "bytes/s", clock.last_bytes, Some(200.0)),
        ("The loss on time, with its card", "KB", clock.loss_bytes / KB, None),
        ("Wake-ups of a running clock", "a second", clock.wake_ups, None),
        ("A cursor move, mean", "bytes", mean(|cost| cost.cursor), Some(800.0)),
        ("A full frame, largest", "KB", most(|cost| cost.full_frame) / KB, Some(16.0)),
        ("A move with its animations, mean", "KB", mean(|cost| cost.animated) / KB, Some(12.0)),
        ("Peak memory, two humans", "MB", most(|cost| cost.memory) / MB, Some(15.0)),
        ("Peak memory, two masters for 8 s", "MB", memory_after(&masters, 8) / MB, Some(160.0)),
        ("The same in a kiosk, for 3 s", "MB", memory_after(&kiosk, 3) / MB, Some(32.0)),
    ]
    .into_iter()
    .map(|(name, unit, value, limit)| Figure { name, unit, value, limit })
    .collect()
}

/// A whole game of `medium` against itself.
fn sample_game(game: Game) -> Vec<Move> {
    let (mut engine, mut moves) = (Engine::new(EngineOptions::default()), Vec::new());
    let mut position = Position::new(Variant::standard(game));
    while position.outcome().is_none() {
        let mv = engine.choose(&position, Level::Medium, 1, &Stop::new(), &mut |_| {}).unwrap();
        position = position.after(mv).unwrap();
        moves.push(mv);
    }
    moves
}

fn command(game: Game) -> &'static str {
    if game == Game::Reversi { "reversi" } else { "connect4" }
}

fn transcript(moves: &[Move]) -> String {
    moves.iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect()
}

/// Returns after the first frame.
fn start_in(home: &Path, arguments: &[&str]) -> Pty {
    let mut command = pty::flipfour(home, arguments);
    command.env("COLORTERM", "truecolor");
    let mut pty = Pty::spawn(command);
    wait_for_frame_after(&mut pty, 0);
    pty
}

fn start(arguments: &[&str]) -> (TempDir, Pty) {
    let home = tempdir().unwrap();
    let pty = start_in(home.path(), arguments);
    (home, pty)
}

fn wait_for_frame_after(pty: &mut Pty, sent: usize) {
    let has_frame = |bytes: &[u8]| bytes.windows(END_OF_FRAME.len()).any(|at| at == END_OF_FRAME);
    pty.wait_until("a frame", |pty| has_frame(&pty.output()[sent..]));
}

/// The size of the frame that `key` causes.
fn bytes_of_frame(pty: &mut Pty, key: &str) -> f64 {
    let sent = pty.output().len();
    wait_for_frame_after(pty.send(key), sent);
    (pty.output().len() - sent) as f64
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    let _dropped_after_timing = work();
    started.elapsed().as_secs_f64() * 1000.0
}

fn percentile(rank: usize, samples: impl Iterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.collect();
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * rank).div_ceil(100) - 1]
}

fn time_to_start(home: &Path, arguments: &[&str]) -> f64 {
    percentile(50, (0..STARTS).map(|_| milliseconds(|| start_in(home, arguments))))
}

/// The times to resume a game and to show the open dialog.
fn among_many_games(game: Game, opening: &str) -> (f64, f64) {
    let (home, _) = start(&[command(game), "--second", "human", "--moves", opening]);
    let folder = home.path().join(".local/share/flipfour/games");
    let name = fs::read_to_string(folder.join("last-played")).unwrap();
    let saved = fs::read(folder.join(name)).unwrap();
    for number in 1..SAVED_GAMES {
        fs::write(folder.join(format!("{number}.json")), &saved).unwrap();
    }
    // Otherwise the first save would wait for all of these to reach the disk.
    rustix::fs::syncfs(fs::File::open(&folder).unwrap()).unwrap();
    let open = |_| {
        let mut pty = start_in(home.path(), &[]);
        milliseconds(|| pty.send("o").wait_for(&format!("1 of {SAVED_GAMES}")))
    };
    (time_to_start(home.path(), &[]), percentile(50, (0..5).map(open)))
}

struct Thinking {
    latency: f64,
    busy_cores: f64,
    time_to_exit: f64,
}

fn while_master_thinks(game: Game, opening: &str) -> Thinking {
    // Master would know or solve the standard Connect Four board before the keys were through.
    let size = if game == Game::Reversi { "8" } else { "9x7" };
    let seats = ["--first", "master", "--second", "human", "--move-time", "600"];
    let (_home, mut pty) =
        start(&[&[command(game), "--size", size, "--moves", opening], &seats[..]].concat());
    pty.wait_for("Thinking, depth");

    // The status pane changes of its own accord, so only the board can show that a key arrived.
    let status = pty.text().lines().find_map(|row| Some(row[..row.find("Status")?].to_owned()));
    let width = status.expect("a status pane").chars().count() as u16 - 2;
    let board = |pty: &Pty| pty.screen().rows_formatted(0, width).collect::<Vec<_>>();
    let (started, used) = (Instant::now(), processor_seconds(&pty));
    let press = |key: &str| {
        let before = board(&pty);
        let time =
            milliseconds(|| pty.send(key).wait_until("the cursor", |pty| board(pty) != before));
        pty.read(Duration::from_millis(7));
        time
    };
    let latency =
        percentile(99, ["l", "h"].into_iter().cycle().take(KEYS_WHILE_THINKING).map(press));
    let busy_cores = (processor_seconds(&pty) - used) / started.elapsed().as_secs_f64();
    assert!(pty.shows("Thinking"), "master stopped thinking:\n{}", pty.text());
    Thinking { latency, busy_cores, time_to_exit: milliseconds(|| pty.hang_up().wait_exit()) }
}

/// Bytes and wake-ups, once the computer has answered a move.
fn while_waiting(game: Game) -> (f64, f64) {
    let (_home, mut pty) = start(&[command(game)]);
    pty.send("\r").wait_for("Yellow to move").wait_for("Red to move").settle(2 * STILL);
    let before = context_switches(&pty);
    thread::sleep(Duration::from_secs(3));
    (pty.read(Duration::ZERO) as f64, context_switches(&pty) - before)
}

/// Each a second, but for the loss.
struct ClockCost {
    bytes: f64,
    last_bytes: f64,
    loss_bytes: f64,
    wake_ups: f64,
}

fn while_clock_runs(game: Game, opening: &str) -> ClockCost {
    let with_clock = |clock: &str| {
        start(&[command(game), "--second", "human", "--moves", opening, "--clock", clock])
    };
    let (_home, mut long) = with_clock("5+3");
    let (_home, mut short) = with_clock(&(CLOCK_SECONDS as f64 / 60.0).to_string());
    let sent = [&long, &short].map(|pty| pty.output().len());
    let before = context_switches(&long);
    thread::sleep(Duration::from_secs(CLOCK_SECONDS - 1));
    short.read(Duration::ZERO);
    let running = short.output().len();
    thread::sleep(Duration::from_secs(1));
    long.read(Duration::ZERO);
    let wake_ups = (context_switches(&long) - before) / CLOCK_SECONDS as f64;
    short.wait_for("wins on time");
    ClockCost {
        bytes: (long.output().len() - sent[0]) as f64 / CLOCK_SECONDS as f64,
        last_bytes: (running - sent[1]) as f64 / (CLOCK_SECONDS - 1) as f64,
        loss_bytes: (short.output().len() - running) as f64,
        wake_ups,
    }
}

/// In bytes.
struct MoveCost {
    cursor: f64,
    animated: f64,
    full_frame: f64,
    memory: f64,
}

/// Each move gets a process of its own, so that several animations can be awaited at once.
fn cost_of_each_move(game: Game, moves: &[Move]) -> Vec<MoveCost> {
    let plies: Vec<usize> = (0..moves.len()).filter(|&ply| moves[ply] != Move::Pass).collect();
    let at_once = |plies: &[usize]| {
        thread::scope(|scope| {
            let spawn =
                |&ply: &usize| scope.spawn(move || cost_of_move(game, &moves[..ply], moves[ply]));
            let threads: Vec<_> = plies.iter().map(spawn).collect();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
        })
    };
    plies.chunks(12).flat_map(at_once).collect()
}

fn cost_of_move(game: Game, earlier: &[Move], mv: Move) -> MoveCost {
    let variant = Variant::standard(game);
    let position = earlier.iter().fold(Position::new(variant), |at, &mv| at.after(mv).unwrap());
    let (_home, mut pty) =
        start(&[command(game), "--second", "human", "--moves", &transcript(earlier)]);

    // A round trip of the cursor over three lines of the board, which never meets an edge.
    let first = position.target(position.legal_moves()[0]).unwrap();
    let trip = if game == Game::Reversi && first.column > 3 { "hhhlll" } else { "lllhhh" };
    let steps = trip.chars().map(|key| bytes_of_frame(&mut pty, &key.to_string()));
    let cursor = steps.sum::<f64>() / trip.len() as f64;

    let key = if game == Game::Reversi {
        for _ in position.legal_moves().iter().take_while(|&&legal| legal != mv) {
            bytes_of_frame(&mut pty, "f");
        }
        "\r".to_owned()
    } else {
        mv.to_string()
    };
    let sent = pty.output().len();
    bytes_of_frame(&mut pty, &key);
    let animated = (pty.settle(STILL).output().len() - sent) as f64;
    let full_frame = bytes_of_frame(&mut pty, REPAINT);
    MoveCost { cursor, animated, full_frame, memory: peak_memory(&pty) }
}

fn memory_after(arguments: &[&str], seconds: u64) -> f64 {
    let ((_home, mut pty), started) = (start(arguments), Instant::now());
    while started.elapsed().as_secs() < seconds {
        pty.read(STILL);
    }
    peak_memory(&pty)
}
