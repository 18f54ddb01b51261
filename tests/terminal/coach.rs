//! Losing a game, reviewing it and trying again; puzzles; and moves in and out of the window.

use flipfour::formats::transcript;

use crate::home::*;

#[test]
fn a_lost_game_is_reviewed_and_its_mistake_tried_again() {
    let home = Home::new();
    let mut pty = home.start("connect4 --size 4x4 --moves 212131 --second easy", "Red to move");
    pty.send("4").wait_for("Yellow wins").wait_for("v  Review");
    pty.send("v")
        .wait_for("Decided by 4. column 4")
        .send("k")
        .wait_for("about to make four in column 1")
        .wait_for("Better: column 1");
    pty.send("t").wait_for("Find a better move").send("3").wait_for("Still not good");
    pty.send("1").wait_for("Yes, the best move").wait_until("the computer has answered", |_| {
        let game = home.only_game();
        let fork = game.parent(game.parent(game.end()).unwrap()).unwrap();
        game.children(fork).nth(1).is_some_and(|retry| game.children(retry).count() == 1)
    });
    quit(&mut pty);
    assert_eq!(transcript::write(&home.only_game()), "21213141");

    home.start("", "New game")
        .send("T")
        .wait_for("Statistics")
        .wait_for("Easy            0      0     1");
}

#[test]
fn a_puzzle_is_solved_with_a_hint_and_saves_no_game() {
    let home = Home::new();
    let mut pty = home.start("puzzle connect4 --seed 1", "Win in");
    pty.send("i").wait_for("again shows the move").send("i").wait_for("Hint: column ");
    let column = pty.text().split_once("Hint: column ").unwrap().1[..1].to_owned();
    pty.send(column).wait_for("Correct!");
    quit(&mut pty);
    assert_eq!(home.games().len(), 0);
}

#[test]
fn a_pasted_game_opens_and_its_moves_are_copied_and_shown() {
    let home = Home::new();
    let mut pty = home.start("", "New game");
    pty.send("\x1b[200~1. F5 D6 2. C3\x1b[201~")
        .wait_for("Perpendicular")
        .send("y")
        .wait_for("f5d6c3");
    assert!(printed(&pty).contains("\x1b]52;c;ZjVkNmMz"));
}
