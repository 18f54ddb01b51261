//! The commands, through files and pipes.

use std::time::Instant;

use crate::home::Home;
use crate::timings::{A_MOMENT, AT_ONCE, Timings};

/// The seconds that each item may add to a moment: so the whole WTHOR archive is read in three
/// seconds and indexed in ten, and a thousand positions or quick games take two.
const A_GAME_READ: f64 = 20e-6;
const A_GAME_INDEXED: f64 = 70e-6;
const A_SEARCH: f64 = 2e-3;
const A_REVIEW: f64 = 10.0;
/// The last two hold only Reversi.
const FORMATS: [&str; 6] = ["transcript", "json", "csv", "diagram", "ggf", "sgf"];
const PUZZLES_OF_A_KIND: usize = 5;

pub fn measure(home: &Home, timings: &mut Timings) {
    let size = home.size;
    let mut time = |line: &str, need: f64| {
        let filled = line
            .replace("LAST", &size.games.to_string())
            .replace("GAMES", &size.fewer(50).to_string())
            .replace("NAME", &home.player)
            .replace("SIDE", size.reversi)
            .replace("GRID", size.connect4);
        let started = Instant::now();
        home.run(&filled);
        timings.add(&format!("`{line}`"), need, started);
    };
    let batch = |factor: usize, each: f64| A_MOMENT + size.fewer(factor) as f64 * each;

    for (game, formats) in [("reversi", &FORMATS[..]), ("connect4", &FORMATS[..4])] {
        for format in formats {
            time(
                &format!("convert {game}.pgn --to {format} > {game}.{format}"),
                batch(1, A_GAME_READ),
            );
            time(&format!("convert {game}.{format} --to pgn"), batch(1, A_GAME_READ));
            time(&format!("convert {game}.{format} --to pgn --number LAST"), A_MOMENT);
        }
        time(&format!("library add {game}.pgn"), batch(1, A_GAME_INDEXED));
        time(&format!("explore {game} --json"), AT_ONCE);
        time(&format!("solve {game} {game}-late"), batch(50, A_SEARCH));
        time(&format!("analyse {game} {game}-middle --depth 8"), batch(50, A_SEARCH));
        time(&format!("review few-{game}.pgn --all --effort quick"), batch(2_500, A_MOMENT));
        time(&format!("review one-{game}.pgn"), A_REVIEW);
        time(
            &format!("match {game} --first medium --second hard --games GAMES --seed 1"),
            batch(50, A_SEARCH),
        );
        time(&format!("learn {game} --plain"), AT_ONCE);
        for difficulty in ["easy", "medium", "hard"] {
            home.write("next", "next\n".repeat(PUZZLES_OF_A_KIND - 1));
            let line =
                format!("puzzle {game} --plain --difficulty {difficulty} --seed LAST < next");
            time(&line, PUZZLES_OF_A_KIND as f64 * A_MOMENT);
        }
    }
    home.write("hint", "hint\nhint\n".into());
    for board in ["reversi --size SIDE", "connect4 --size GRID"] {
        time(&format!("{board} --plain"), AT_ONCE);
        time(&format!("{board} --plain < hint"), A_MOMENT);
        time(&format!("match {board} --first expert --second expert --games 2 --seed 1"), A_REVIEW);
        time(&format!("perft {board} 8"), A_MOMENT);
    }
    let request = r#"{"game":"connect4","size":"7x6","moves":["4","4"],"legal":["1"]}"#;
    home.write("requests", format!("{request}\n").repeat(size.fewer(50)));
    time("engine bot --level hard < requests", batch(50, A_SEARCH));
    time("explore reversi --json --moves f5d6 --player a --years 2000-2015", AT_ONCE);
    time("library list", AT_ONCE);
    time("library add reversi.pgn connect4.pgn", A_MOMENT);
    time("library export --player NAME --to pgn", A_MOMENT);
    time("library export --years 2016 --to pgn", A_MOMENT);
    time("library remove connect4.pgn", batch(1, A_GAME_READ));
    for line in ["--help", "man", "completions bash", "repertoire"] {
        time(line, AT_ONCE);
    }
}
