//! The screens, on a pseudo-terminal.

use std::time::Instant;

use crate::home::Home;
use crate::pty::Pty;
use crate::timings::{A_MOMENT, AT_ONCE, Timings};

/// A step's name, its keys, the words that show it done, and the seconds that it may take.
type Step<'a> = (&'a str, &'a str, &'a str, f64);

pub fn measure(home: &Home, timings: &mut Timings) {
    let size = home.size;
    home.run("library add reversi.pgn");
    let mut visit = |words: &str, steps: &[Step]| {
        let mut started = Instant::now();
        let mut pty = Pty::spawn(home.command(words));
        for &(name, keys, done, need) in steps {
            pty.send(keys).wait_for(done);
            if !name.is_empty() {
                timings.add(name, need, started);
            }
            started = Instant::now();
        }
    };
    let saved = format!("1 of {}", size.fewer(5));
    let listed = format!("1 of {}", size.games);
    let pasted = std::fs::read_to_string(home.path().join("pasted.pgn")).unwrap();
    let pasted = format!("\x1b[200~{pasted}\x1b[201~");
    let pasted_listed = format!("1 of {}", 1 + size.fewer(100));
    let ready = ("", "", "to move", 0.0);

    visit("", &[("Start", "", "flipfour", AT_ONCE)]);
    visit(
        "reversi",
        &[
            ready,
            ("Saved games", "o", &saved, A_MOMENT),
            ("Search the saved games", "tastet", "tastet", AT_ONCE),
        ],
    );
    visit(
        "open reversi.pgn",
        &[
            ("Open a file", "", &listed, A_MOMENT),
            ("Search a file's games", "tastet", "tastet", AT_ONCE),
        ],
    );
    visit("reversi", &[ready, ("Paste games", &pasted, &pasted_listed, A_MOMENT)]);
    visit("reversi", &[ready, ("Statistics", "T", "Statistics", A_MOMENT)]);
    visit(
        "reversi",
        &[
            ready,
            ("Explorer", "W", "Perpendicular", A_MOMENT),
            ("A move in the explorer", "\r", "Diagonal", AT_ONCE),
            ("The explorer's filter", "/", "Player", AT_ONCE),
        ],
    );
    visit("reversi", &[ready, ("Openings", "O", "My openings", AT_ONCE)]);
    visit("reversi", &[ready, ("Palette", ":", "Commands, settings", AT_ONCE)]);
    visit("reversi", &[ready, ("Help", "?", "Keys", AT_ONCE)]);
    visit("reversi", &[ready, ("Settings", "c\x1b[B", "Language", AT_ONCE)]);
    visit("reversi", &[ready, ("Score sheet", "U", "Score sheet", AT_ONCE)]);
    for (game, board) in [("reversi", size.reversi), ("connect4", size.connect4)] {
        let name = |screen: &str| format!("{screen}, {game}");
        let words = format!("{game} --size {board}");
        visit(
            &words,
            &[ready, (&name("First values of the analysis"), "a\x1b[B", "Best:", AT_ONCE)],
        );
        visit(&words, &[ready, (&name("Hint"), "i", "i again", A_MOMENT)]);
        visit(&format!("edit {words}"), &[(&name("Editor"), "", "Set up", AT_ONCE)]);
        visit(&format!("learn {game}"), &[(&name("Lesson"), "", "Lesson", AT_ONCE)]);
        visit(&format!("puzzle {game}"), &[(&name("Puzzle"), "", "ne move", A_MOMENT)]);
        let review = [("", "", "Moves", 0.0), (&name("Review"), "v", "Accuracy", 10.0 * A_MOMENT)];
        visit(&format!("open few-{game}.pgn --number 1"), &review);
    }
}
