//! Games a second between two bots that answer at once, and what the referee's own work costs.
//!
//! `cargo bench --bench referee` takes about a minute. This program is also the bot. It reads
//! `/proc` for the processor time, so that column needs Linux.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

const GAMES: u32 = 4000;
const TICKS_A_SECOND: f64 = 100.0;

fn main() -> io::Result<()> {
    if std::env::args().any(|word| word == "bot") {
        return play();
    }
    println!("game      openings  threads   games/s   ms a move   of that our processor time");
    for game in ["connect4", "reversi"] {
        for (openings, flags) in [("none", "--opening-moves 0"), ("balanced", "")] {
            for threads in ["1", "auto"] {
                let run = measure(&format!("{game} {flags} --threads {threads}"))?;
                let speed = f64::from(GAMES) / run.seconds;
                let [all, own] = [run.seconds, run.own_seconds].map(|it| 1000.0 * it / run.moves);
                println!("{game:9} {openings:9} {threads:7} {speed:9.0} {all:11.4} {own:9.4}");
            }
        }
    }
    Ok(())
}

/// A legal move that differs from position to position, and from one process to the next.
fn play() -> io::Result<()> {
    let mut dice = DefaultHasher::new();
    std::process::id().hash(&mut dice);
    for line in io::stdin().lines() {
        let line = line?;
        let legal = line.split("\"legal\":[").nth(1).and_then(|rest| rest.split(']').next());
        let legal: Vec<&str> = legal.unwrap_or("resign").split(',').collect();
        legal.hash(&mut dice);
        writeln!(
            io::stdout(),
            "{}",
            legal[dice.finish() as usize % legal.len()].trim_matches('"')
        )?;
    }
    Ok(())
}

struct Run {
    seconds: f64,
    /// Of the referee's process, without the bots.
    own_seconds: f64,
    moves: f64,
}

/// The games go to a file, which costs the referee time too, and which tells their moves.
fn measure(arguments: &str) -> io::Result<Run> {
    let folder = tempfile::tempdir()?;
    let bot = format!("bot:'{}' bot", std::env::current_exe()?.display());
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipfour"));
    command.arg("match").args(arguments.split_whitespace()).args(["--pgn", "games.pgn"]);
    command.args(["--first", &bot, "--second", &bot, "--games", &GAMES.to_string()]);
    command.current_dir(&folder).env("XDG_CONFIG_HOME", folder.path());
    let started = Instant::now();
    let mut referee = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    io::read_to_string(referee.stdout.take().expect("it is piped"))?;
    let seconds = started.elapsed().as_secs_f64();
    // Until it is waited for, the system keeps its times.
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", referee.id())).unwrap_or_default();
    let ticks = stat.split(' ').skip(13).take(2).filter_map(|ticks| ticks.parse::<f64>().ok());
    assert!(referee.wait()?.success());

    let games = std::fs::read_to_string(folder.path().join("games.pgn"))?;
    let thinking = games.lines().filter(|line| line.contains("Thinking "));
    let moves = thinking.filter_map(|tag| tag.split(['/', '"']).nth(2)?.parse::<f64>().ok());
    Ok(Run { seconds, own_seconds: ticks.sum::<f64>() / TICKS_A_SECOND, moves: moves.sum() })
}
