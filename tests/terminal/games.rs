//! Whole games, from the first key to the saved file.

use flipfour::formats::transcript;
use flipfour::game::{Game, Level, Move, Outcome, Seat, Side, Variant};

use crate::home::*;
use crate::pty::Pty;

/// Red must pass after these moves.
const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";

/// Walks the cursor to the square from the top left corner, and places a disc.
fn place(pty: &mut Pty, square: &str) {
    let steps = |at: usize, first: u8| usize::from(square.as_bytes()[at] - first);
    let walk =
        [LEFT.repeat(7), UP.repeat(7), "l".repeat(steps(0, b'a')), "j".repeat(steps(1, b'1'))];
    pty.send(walk.concat() + ENTER);
}

#[test]
fn connect_four_is_played_to_a_win_with_undo_browsing_and_a_restart() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send(ENTER).wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["4"], "the cursor starts on the centre column");
    pty.send("u").wait_for("Red to move").send("12233");
    home.wait_saved(&mut pty, &["12233"]);

    pty.send("\t").send(UP).wait_for("move 2 of 3 (3)").wait_for("Red to move");
    pty.send(UP).wait_for("move 2 of 3 (2)").wait_for("Yellow to move");
    assert!(pty.send("q").wait_exit().success());
    assert_eq!(moves_played(&home.only_game()), 5, "browsing changes nothing");

    let mut pty = home.start("", "Yellow to move");
    pty.send("434474").wait_for("Red wins").wait_for("(1,1) (2,2) (3,3) (4,4)");
    pty.send("u").wait_for("Red to move").send("r").wait_for("Red wins");
    quit(&mut pty);
    let game = home.only_game();
    assert_eq!(transcript::write(&game), "12233434474");
    assert_eq!(game.children(flipfour::game::NodeId::START).count(), 2, "the undone move stays");
    home.start("", "New game");
}

#[test]
fn reversi_is_played_to_the_end_with_a_pass_undo_browsing_and_a_restart() {
    let home = Home::new();
    let mut pty = home.start(REVERSI, "Red to move");
    place(&mut pty, "a1");
    pty.wait_for("a1 flips no disc");
    for at in (0..BEFORE_A_PASS.len()).step_by(2) {
        place(&mut pty, &BEFORE_A_PASS[at..at + 2]);
    }
    pty.wait_for("Red passes").wait_for("Yellow to move");
    pty.send("u").wait_gone("Red passes").send("r").wait_for("Red passes");
    pty.send("\x1b[H").wait_for("move 0 of").send(".").wait_for("move 1 of");
    pty.send(END).wait_for("Red passes");
    quit(&mut pty);

    let mut pty = home.start("", "Yellow to move");
    let mut expected = transcript::read(Variant::standard(Game::Reversi), BEFORE_A_PASS).unwrap();
    while let Some(&mv) = expected.position().legal_moves().first() {
        expected.play(mv).unwrap();
        if mv != Move::Pass {
            place(&mut pty, &mv.to_string());
            home.wait_saved(&mut pty, &[&transcript::write(&expected)]);
        }
    }
    pty.wait_for(match expected.outcome().unwrap() {
        Outcome::Win(Side::First) => "Red wins",
        Outcome::Win(Side::Second) => "Yellow wins",
        Outcome::Draw => "Draw",
    });
    assert_eq!(home.only_game().outcome(), expected.outcome());
}

#[test]
fn enter_alone_starts_a_first_game_against_beginner_and_the_computer_answers() {
    let home = Home::new();
    let mut pty = home.start("", "New game");
    pty.send(ENTER).wait_for("Red to move").send(ENTER);
    home.wait_moves(&mut pty, 2);
    let game = home.only_game();
    assert!(transcript::write(&game).starts_with("d3"), "the first legal square in reading order");
    assert_eq!(game.played_by(game.current()), Some(Seat::Computer(Level::Beginner)));
}

#[test]
fn a_full_column_is_refused_and_the_same_player_tries_again() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send("4444444").wait_for("Column 4 is full").wait_for("Red to move");
    pty.send("5").wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["4444445"]);
}

#[test]
fn a_rematch_keeps_the_score_of_the_series_and_every_game() {
    let home = Home::new();
    let mut pty = home.start(&format!("{CONNECT4} --size 4x4"), "Red to move");
    pty.send("1212121").wait_for("Red wins").wait_for("1–0");
    pty.send("n").wait_for("Red to move").send("12323242").wait_for("Yellow wins").wait_for("1–1");
    pty.send("u").wait_for("Yellow to move").wait_for("1–0");
    pty.send("rn1212212134344343").wait_for("Draw").wait_for("1–1");
    assert_eq!(home.transcripts(), ["1212121", "1212212134344343", "12323242"]);
}

#[test]
fn a_game_against_the_computer_ends_and_undo_returns_to_the_players_turn() {
    let home = Home::with_config(INSTANT_PACE);
    let mut pty = home.start("connect4 --first hard --second human --seed 1", "Yellow to move");
    pty.send("u").wait_for("Nothing to undo");
    while home.only_game().outcome().is_none() {
        let game = home.only_game();
        pty.send(game.position().legal_moves()[0].to_string());
        home.wait_moves(&mut pty, moves_played(&game) + 2);
    }
    let moves = moves_played(&home.only_game());
    pty.wait_for("Red wins").send("u").wait_for("Yellow to move");
    assert_eq!(moves_played(&home.only_game()), moves - 2);
}

#[test]
fn keys_work_while_the_computer_thinks_and_play_no_stray_move() {
    let home = Home::new();
    let mut pty = home.start(ENDLESS_THINKER, "Red to move");
    pty.send(ENTER).wait_for("Yellow to move").wait_for("Thinking");
    pty.send("f").send(ENTER).wait_for("not your turn");
    pty.send("u").wait_for("Red to move").wait_gone("Thinking");
    pty.send("r").wait_for("Thinking").send("n").wait_for("New game");
    pty.send(ENTER).wait_for("Red to move");
    quit(&mut pty);
    assert_eq!(home.only_game().main_line().len(), 1);
}

#[test]
fn two_computers_pause_step_and_play_to_the_end() {
    let home = Home::with_config(INSTANT_PACE);
    let mut pty = home.start("connect4 --first easy --second easy --seed 3", "Connect Four");
    pty.wait_until("the end", |_| home.games().iter().any(|game| game.outcome().is_some()));
    let moves = moves_played(&home.only_game());

    pty.send("u".repeat(moves)).wait_for("Paused");
    home.wait_moves(&mut pty, 0);
    for step in 1..=3 {
        home.wait_moves(pty.send("w"), step);
        pty.wait_for(["Red to move", "Yellow to move"][step % 2]).wait_for("Paused");
    }
    pty.send("p").wait_gone("Paused");
    pty.wait_until("the end", |_| home.only_game().position().outcome().is_some());
}

#[test]
fn a_paused_computer_does_not_move() {
    let home = Home::with_config(INSTANT_PACE);
    let mut pty = home.start("connect4 --second beginner", "Red to move");
    pty.send("p4").wait_for("Yellow to move").wait_for("Paused");
    // The worker answers in order, so a move that had been asked for would come before the values.
    pty.send("a").wait_for("Best");
    assert_eq!(home.transcripts(), ["4"]);
    home.wait_moves(pty.send("ap"), 2);
}

#[test]
fn a_kiosk_plays_and_leaves_the_home_folder_empty() {
    let home = Home::new();
    let mut pty = home.start("connect4 --kiosk", "Red to move");
    // In a dialog, the digit would be text or nothing.
    for key in ["g", "\x1b[21~", "s", "o", "c", "S", "L", "e", "?", CTRL_Z] {
        pty.send(key).send("9").wait_for("no column 9").send("h").wait_gone("no column 9");
    }
    assert!(!printed(&pty).contains("\x1b[?1049l"), "it gave the terminal up");
    let empty = pty.text();
    pty.send("4").wait_until("an answer", |pty| pty.text() != empty && pty.shows("Red to move"));
    pty.send("uu").wait_for("Nothing to undo");
    assert!(pty.send("4nq").wait_exit().success());
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_locale_chooses_german_and_the_flag_overrules_it() {
    let home = Home::new();
    let in_germany = |arguments: &str| {
        let mut command = home.command(arguments);
        command.env("LANG", "de_DE.UTF-8");
        command
    };
    let mut pty = started(in_germany(CONNECT4), "Rot ist am Zug");
    pty.wait_for("Vier gewinnt").wait_for("Züge").send("12323242").wait_for("Gelb gewinnt");
    started(in_germany("reversi --lang en"), "Red to move");
}
