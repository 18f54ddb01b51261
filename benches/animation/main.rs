//! Makes the README's animation: it plays a game on a pseudo-terminal, and writes the frames to
//! `docs/images/game.svg`. Run it with `cargo bench --bench animation`.

#[cfg(unix)]
mod film;
#[cfg(unix)]
#[path = "../../tests/terminal/pty.rs"]
mod pty;

#[cfg(unix)]
fn main() -> std::io::Result<()> {
    use std::time::{Duration, Instant};

    const ARGUMENTS: &str = "reversi --size 6 --second easy --seed 4 --config settings.toml";
    const SETTINGS: &str =
        "board.reversi_theme = 'classic'\ncomputer.pace = 'fast'\ncoach.guard = false";
    const TURN: Duration = Duration::from_millis(1300);
    const LAST_FRAME: Duration = Duration::from_secs(4);

    let home = tempfile::tempdir()?;
    std::fs::write(home.path().join("settings.toml"), SETTINGS)?;
    let mut command = pty::flipfour(home.path(), &Vec::from_iter(ARGUMENTS.split(' ')));
    command.env("COLORTERM", "truecolor");
    let mut pty = pty::Pty::spawn(command);
    let mut film = film::Film::default();
    let started = Instant::now();
    let mut record = |pty: &mut pty::Pty, time: Duration| {
        let end = Instant::now() + time;
        pty.wait_until("the time to pass", |pty| {
            film.add(pty.screen(), started.elapsed());
            Instant::now() >= end
        });
    };
    pty.wait_for("to move");
    while !pty.shows("Game over") {
        // The engine makes the person's move.
        if pty.shows("Black to move") {
            pty.send(":one_move\r");
        }
        record(&mut pty, TURN);
    }
    record(&mut pty, LAST_FRAME);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/game.svg");
    std::fs::write(path, film.to_svg(started.elapsed()))
}

#[cfg(not(unix))]
fn main() {
    eprintln!("This needs a pseudo-terminal.");
}
