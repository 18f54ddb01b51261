//! Settings, seats and named files, changed from inside the program.

use flipfour::formats::{json, transcript};
use flipfour::game::{Level, Seat};

use crate::home::*;

/// Opens the settings, and types into the row of the first player's discs.
fn recolour(colour: &str) -> String {
    ["c", &DOWN.repeat(4), colour].concat()
}

#[test]
fn a_changed_colour_is_there_after_a_restart_and_the_comments_stay() {
    let config = "# Mine.\n[board]\nfirst_disc = \"red\" # As a child.\n\n[later]\nkey = 1\n";
    let home = Home::with_config(config);
    let mut pty = home.start(&format!("{CONNECT4} --moves 44 --no-animations"), "Red to move");
    pty.send(recolour("green")).send(ENTER).wait_for("Green to move");
    quit(&mut pty);
    assert_eq!(home.read(CONFIG), config.replace("red", "green"));
    home.start("", "Green to move");
}

#[test]
fn cancelling_the_settings_undoes_the_edits() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    cancel(pty.send(recolour("green")), "green");
    pty.wait_for("Red to move");
    quit(&mut pty);
    assert!(!home.path().join(CONFIG).exists());
}

#[test]
fn a_seat_changes_hands_in_the_middle_of_a_game() {
    let home = Home::with_config(INSTANT_PACE);
    let mut pty = home.start(&format!("{CONNECT4} --moves 445"), "Yellow to move");
    home.wait_moves(pty.send(["e", DOWN, DOWN, RIGHT, ENTER].concat()), 4);
    let game = home.only_game();
    assert_eq!(game.played_by(game.current()), Some(Seat::Computer(Level::Beginner)));

    home.wait_moves(pty.send(["e", DOWN, DOWN, LEFT, ENTER, "17"].concat()), 6);
    let game = home.only_game();
    assert_eq!(game.played_by(game.current()), Some(Seat::Human));
    assert!(transcript::write(&game).ends_with("17"));
}

#[test]
fn a_game_is_saved_under_a_name_replaced_only_on_yes_and_opened_again() {
    let home = Home::new();
    let named = || {
        let text = home.read(".local/share/flipfour/named/quiz.json");
        transcript::write(&json::read(&text).unwrap())
    };
    let mut pty = home.start(&format!("{CONNECT4} --moves 44"), "Red to move");
    pty.send("squiz\r").wait_for("Saved as");
    pty.send("5squiz\r").wait_for("Replace").send(ENTER).wait_gone("Replace");
    assert_eq!(named(), "44");
    pty.send(ENTER).wait_for("Replace").send("y").wait_for("Saved as");
    assert_eq!(named(), "445");
    quit(&mut pty);

    let mut pty = home.start(REVERSI, "Red to move");
    pty.send("oquiz\r").wait_for("Yellow to move").wait_for("Connect Four").send("6");
    home.wait_saved(&mut pty, &["445", "4456"]);
    assert_eq!(named(), "445");
    assert!(!home.path().join(CONFIG).exists(), "a game leaves the settings alone");
}

#[test]
fn settings_are_saved_reset_and_loaded_and_the_game_is_left_alone() {
    let home = Home::with_config("[board]\nfirst_disc = \"blue\"\n");
    let mut pty = home.start(&format!("{CONNECT4} --moves 44"), "Blue to move");
    pty.send("S~/mine.toml\r").wait_for("Saved as");
    pty.send(recolour("pink")).send(ENTER).wait_for("Pink to move");
    pty.send("S~/mine.toml\r").wait_for("Replace");
    assert!(home.read("mine.toml").contains("\"blue\""));
    pty.send("y").wait_for("Saved as").send("Zy").wait_for("Red to move");
    pty.send("L~/mi\t\r").wait_for("Pink to move");
    quit(&mut pty);
    assert!(home.read(CONFIG).contains("\"pink\""));
    assert_eq!(home.transcripts(), ["44"]);
}
