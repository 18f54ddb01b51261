//! Keys, pastes and clicks as real terminals and bad lines deliver them.

use std::time::Duration;

use vt100::{MouseProtocolEncoding, MouseProtocolMode};

use crate::home::*;
use crate::pty::Pty;

/// Every word on the screen, with its column and row.
fn words(pty: &Pty) -> Vec<(String, usize, usize)> {
    let mut words: Vec<(String, usize, usize)> = Vec::new();
    for (y, line) in pty.text().lines().enumerate() {
        for (x, letter) in line.chars().enumerate().filter(|(_, c)| c.is_ascii_alphanumeric()) {
            match words.last_mut() {
                Some((word, from, row)) if (*from + word.len(), *row) == (x, y) => {
                    word.push(letter)
                }
                _ => words.push((letter.into(), x, y)),
            }
        }
    }
    words
}

/// Where the last word of `phrase` stands, in the first place that shows all its words in order.
#[track_caller]
fn find(pty: &Pty, phrase: &str) -> (usize, usize) {
    let (words, wanted) = (words(pty), phrase.split(' ').collect::<Vec<_>>());
    let run = words.windows(wanted.len()).find(|run| run.iter().map(|word| &word.0).eq(&wanted));
    let (_, x, y) = run.unwrap_or_else(|| panic!("no {phrase:?}:\n{}", pty.text())).last().unwrap();
    (*x, *y)
}

fn click(pty: &mut Pty, (x, y): (usize, usize)) {
    pty.send(format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
}

#[track_caller]
fn click_on(pty: &mut Pty, word: &str) {
    let place = find(pty.wait_for(word), word);
    click(pty, place);
}

#[test]
fn a_click_drops_a_disc_and_works_the_menu() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    let (x, y) = find(&pty, "1 2 3 4 5 6");
    click(&mut pty, (x, y - 3));
    pty.wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["6"]);
    click_on(&mut pty, "Game");
    click_on(&mut pty, "Undo");
    home.wait_moves(&mut pty, 0);
}

#[test]
fn a_click_places_a_disc_and_jumps_in_the_history() {
    let home = Home::new();
    let mut pty = home.start(&format!("{REVERSI} --moves f5d6"), "Red to move");
    let (x, _) = find(&pty, "a b c");
    let row_label = words(&pty).into_iter().find(|(word, at, _)| word == "3" && *at < x);
    click(&mut pty, (x, row_label.unwrap().2));
    pty.wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["f5d6c3"]);
    click_on(&mut pty, "d6");
    pty.wait_for("move 2 of 3 (d6)");
}

#[test]
fn only_clicks_are_asked_for_and_a_setting_turns_them_off() {
    let pty = Home::new().start(CONNECT4, "Red to move");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
    assert_eq!(pty.screen().mouse_protocol_encoding(), MouseProtocolEncoding::Sgr);
    assert!(["?1002", "?1003", "?1015"].iter().all(|mode| !printed(&pty).contains(mode)));

    let pty = Home::with_config("[terminal]\nmouse = false").start(CONNECT4, "Red to move");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn a_sequence_split_after_esc_plays_no_move() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    // Two Escs make the reader hand one over alone, as a pause on the line does.
    for rest in ["[D", "OD", "[15~", "[1;5P", "[<35;12;5M"] {
        pty.send([ESC, ESC, rest].concat());
    }
    pty.send(ENTER);
    quit(&mut pty);
    assert_eq!(home.transcripts(), ["2"]);
}

#[test]
fn esc_cancels_alone_or_joined_to_the_next_key_and_never_quits() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    cancel(pty.send("s"), "Save game as");
    pty.send("s").wait_for("Save game as").send("\x1b5").wait_for("Yellow to move");
    pty.send(ESC).send("6").wait_for("Red to move");
    assert_eq!(home.transcripts(), ["56"]);
}

#[test]
fn ctrl_j_is_enter_and_ctrl_h_is_backspace() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send("\ns~/abc\x08\x7f.json\n").wait_for("Saved as");
    assert_eq!(home.transcripts(), ["4"]);
    assert!(home.path().join("a.json").is_file());
}

#[test]
fn a_paste_runs_no_command_and_is_clean_text_in_a_field() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    assert!(pty.screen().bracketed_paste());
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    pty.send(paste(&"12q\r".repeat(5000)))
        .wait_for("The pasted text")
        .send(ENTER)
        .send("7")
        .wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["7"]);
    pty.send("s").send(paste("~/a\x1b]0;b\x07\n")).send(ENTER).wait_for("Saved as");
    assert!(home.path().join("a]0;b").is_file());
    assert!(!printed(&pty).contains("\x1b]"));
}

#[test]
fn a_paste_whose_markers_are_split_runs_no_command() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    for at in 1..6 {
        let (start_head, start_tail) = "\x1b[200~".split_at(at);
        let (end_head, end_tail) = "\x1b[201~".split_at(at);
        for part in [start_head, &format!("{start_tail}12q{end_head}"), end_tail] {
            pty.send(part).settle(Duration::from_millis(70));
        }
        pty.wait_for("The pasted text").send(ENTER).wait_gone("The pasted text");
    }
    pty.send("7").wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["7"]);
}

#[test]
fn an_endless_paste_is_refused_while_it_comes() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send("\x1b[200~").send("12q".repeat(1_500_000)).wait_for("The pasted text is too");
    pty.send("12q\x1b[201~7").wait_for("Yellow to move");
    assert_eq!(home.transcripts(), ["7"]);
}

#[test]
fn full_width_keys_work_as_their_plain_twins_except_in_the_name_of_a_file() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    home.wait_saved(pty.send("\u{3000}５"), &["45"]);
    pty.send("、").wait_for("Past: move 1").send("。").wait_gone("Past: move 1");
    pty.send("ｓ~/対局１.json\r").wait_for("Saved as");
    assert!(home.path().join("対局１.json").is_file());

    let home = Home::new();
    let mut pty = home.start(REVERSI, "Red to move");
    home.wait_saved(pty.send("ｍｆ５\r"), &["f5"]);
    assert!(pty.send("ｑ").wait_exit().success());
}

#[test]
fn copying_claims_no_success_where_the_request_is_dropped() {
    for (variable, value, notice) in [
        ("TERM", "tmux-256color", "tmux and screen"),
        ("TERM", "screen.xterm-256color", "tmux and screen"),
        ("TMUX", "default,1,0", "tmux and screen"),
        ("STY", "1.pts-0", "tmux and screen"),
        ("TERM", "linux", "This terminal cannot"),
    ] {
        let home = Home::new();
        let mut command = home.command(&format!("{REVERSI} --moves f5d6"));
        command.env(variable, value);
        let mut pty = started(command, "Red to move");
        pty.send("y").wait_for(notice).wait_for("f5d6");
        assert!(!pty.shows("Sent to"), "{}", pty.text());
        // Whoever has set tmux up still gets the copy.
        assert_eq!(printed(&pty).contains("\x1b]52;"), value != "linux");
    }
}

#[test]
fn every_key_of_a_long_burst_arrives() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send(LEFT.repeat(1000) + ENTER);
    home.wait_saved(&mut pty, &["1"]);
}

#[test]
fn a_key_and_a_resize_at_the_same_instant_both_arrive() {
    let home = Home::new();
    let mut pty = home.start(CONNECT4, "Red to move");
    pty.send("4").wait_for("Yellow to move");
    for (round, columns) in (81..141).enumerate() {
        let (key, status) = [("u", "Red to move"), ("r", "Yellow to move")][round % 2];
        repaint(&mut pty, |pty| pty.resize(columns, 24).send(key));
        pty.wait_for(status);
    }
}
