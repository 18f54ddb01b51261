//! However the program ends, the terminal is as it was found and the game is kept.

use rustix::process::Signal;

use crate::home::*;
use crate::pty::{self, FLIPFOUR, Pty};

fn play_a_move(mut pty: Pty) -> Pty {
    pty.wait_for("Red to move").send("4").wait_for("Yellow to move");
    assert!(pty.screen().hide_cursor());
    pty
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", CTRL_C] {
        let home = Home::new();
        let mut pty = play_a_move(Pty::spawn(home.command(CONNECT4)));
        assert!(pty.send(key).wait_exit().success());
        pty.assert_restored();
        assert_eq!(home.transcripts(), ["4"]);
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let home = Home::new();
        let mut pty = play_a_move(Pty::spawn(home.command(CONNECT4)));
        pty.send("c").wait_for("Settings").signal(signal).wait_exit();
        pty.assert_restored();
        assert_eq!(home.transcripts(), ["4"]);
    }
}

#[test]
fn a_terminal_without_an_alternate_screen_is_left_clear() {
    for term in ["linux", "vt100"] {
        let home = Home::new();
        let mut command = home.command(CONNECT4);
        command.env("TERM", term);
        let mut pty = play_a_move(Pty::spawn(command));
        quit(&mut pty);
        pty.assert_restored();
        assert_eq!((pty.text().trim(), pty.screen().cursor_position()), ("", (0, 0)));
    }
}

#[test]
fn gnu_screen_is_left_clear_even_if_it_ignores_the_alternate_screen() {
    let home = Home::new();
    let mut command = home.command(CONNECT4);
    command.env("TERM", "screen");
    let mut pty = play_a_move(Pty::spawn(command));
    quit(&mut pty);
    let mut screen = vt100::Parser::default();
    screen.process(printed(&pty).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(screen.screen().contents().trim(), "");
}

#[test]
fn an_error_is_readable_on_an_untouched_terminal() {
    let home = Home::new();
    let mut pty = Pty::spawn(home.command("open missing.json"));
    assert_eq!(pty.wait_exit().code(), Some(1));
    pty.wait_for("missing.json").assert_restored();
}

/// A game with one move, as the foreground job of a shell that has noted its terminal's settings.
fn under_a_shell(home: &Home) -> Pty {
    let mut shell = pty::command("/bin/sh", home.path());
    shell.arg("-i").env("PS1", "prompt>").env("FLIPFOUR", FLIPFOUR);
    let mut pty = started(shell, "prompt>");
    pty.send(format!("stty -g >found; \"$FLIPFOUR\" {CONNECT4}\r"));
    play_a_move(pty)
}

#[track_caller]
fn assert_the_shell_has_its_terminal(pty: &mut Pty, round: u8) {
    pty.wait_until("the shell", |pty| !pty.screen().alternate_screen() && pty.shows("prompt>"));
    pty.send(format!("stty -g | cmp - found; echo round {round} status $?\n"));
    pty.wait_for(&format!("round {round} status 0")).assert_modes_restored();
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_repaints() {
    let home = Home::new();
    let mut pty = under_a_shell(&home);
    pty.send(CTRL_Z).wait_for("Stopped");
    assert_the_shell_has_its_terminal(&mut pty, 1);

    pty.resize(100, 30).send("fg; echo ended $?\n").wait_for("Yellow to move");
    assert!(pty.screen().alternate_screen() && pty.screen().bracketed_paste());
    assert_ne!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(pty.text().lines().any(|line| line.chars().count() > 80), "the new size is used");
    pty.send("5").wait_for("Red to move").send("q");
    pty.wait_for("ended 0");
    assert_the_shell_has_its_terminal(&mut pty, 2);
    assert_eq!(home.transcripts(), ["45"]);
}

#[test]
fn a_signal_to_stop_hands_the_terminal_to_the_shell_too() {
    let home = Home::new();
    let mut pty = under_a_shell(&home);
    for round in 1..=2 {
        rustix::process::kill_process(pty.foreground_job(), Signal::TSTP).unwrap();
        // Until it has stopped, the game would take what is typed.
        pty.wait_until("the stop", |pty| {
            pty.text().matches("Stopped").count() == usize::from(round)
        });
        assert_the_shell_has_its_terminal(&mut pty, round);
        pty.send("fg\n").wait_for("Yellow to move");
    }
    pty.send("5").wait_for("Red to move");
}

#[test]
fn raw_mode_comes_back_after_a_stop_that_cannot_be_caught() {
    let home = Home::new();
    let mut pty = under_a_shell(&home);
    rustix::process::kill_process(pty.foreground_job(), Signal::STOP).unwrap();
    pty.wait_for("Stopped").send("stty sane; echo cooked $?\n").wait_for("cooked 0");
    pty.send("fg\n").wait_gone("cooked 0").send("5").wait_for("Red to move");
}

#[test]
fn a_game_sent_to_the_background_comes_back_with_fg() {
    let home = Home::new();
    let mut pty = under_a_shell(&home);
    pty.send(CTRL_Z).wait_for("Stopped").send("bg; echo sent $?\n").wait_for("sent 0");
    assert_the_shell_has_its_terminal(&mut pty, 1);
    pty.send("fg\n").wait_for("Yellow to move").send("5").wait_for("Red to move");
}

#[test]
fn a_suspended_game_can_be_killed_from_the_shell() {
    let home = Home::new();
    let mut pty = under_a_shell(&home);
    pty.send(CTRL_Z).wait_for("Stopped");
    // `bg` sends the SIGCONT that some shells add to `kill` themselves.
    pty.send("jobs -p >pid; kill %1; bg; echo sent $?\n").wait_for("sent 0");
    let pid = home.read("pid");
    pty.wait_until("the end", |_| !is_running(pid.trim()));
    assert_the_shell_has_its_terminal(&mut pty, 1);
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze_the_game() {
    let home = Home::new();
    let mut pty = play_a_move(Pty::spawn(home.command(CONNECT4)));
    pty.send(CTRL_Z).wait_until("the way back", |pty| printed(pty).matches("?1049h").count() == 2);
    pty.wait_for("Yellow to move").send("5").wait_for("Red to move");
}

#[test]
fn a_hang_up_ends_the_process_with_or_without_sighup() {
    for spawn in [Pty::spawn, Pty::spawn_uncontrolled] {
        for game in [CONNECT4, ENDLESS_THINKER] {
            let home = Home::new();
            let mut pty = spawn(home.command(game));
            pty.wait_for("Red to move").send(ENTER).wait_for("Yellow to move");
            assert_eq!(pty.hang_up().wait_exit().code(), Some(0));
            assert_eq!(moves_played(&home.only_game()), 1);
        }
    }
}

#[test]
fn sigterm_ends_a_process_whose_line_has_stalled() {
    let home = Home::new();
    // An animation would block on the line before the key is read.
    let mut pty = play_a_move(Pty::spawn(home.command(&format!("{CONNECT4} --no-animations"))));
    home.wait_saved(pty.stall().send("5"), &["45"]);
    pty.signal(Signal::TERM).wait_exit();
    pty.assert_termios_restored();
}
