//! Help, subcommands, errors and exit statuses.

use std::fs::File;
use std::process::Command;

use crate::user::{Run, User};

const COMMANDS: [&str; 6] = ["reversi", "connect4", "open", "perft", "completions", "man"];

#[test]
fn help_lists_the_commands_and_examples() {
    let user = User::new();
    let help = user.run("--help").succeeds();
    help.says(&COMMANDS).says(&["Usage: flipfour", "--move-time", "Examples:", "flipfour reversi"]);
    assert_eq!(user.run("help").succeeds().output, help.output);
    user.run("help perft").succeeds().says(&["Arguments:", "<GAME>", "<DEPTH>", "--size"]);
}

#[test]
fn every_example_is_a_valid_command_line() {
    let user = User::new();
    let help = user.run("--help").output;
    let examples: Vec<&str> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  flipfour")?.split("  ").next())
        .collect();
    assert!(examples.len() >= 5);
    user.write("game.ggf", "(;GM[Othello]TY[8];)");
    for example in examples {
        let plays = !example.contains("perft") && !example.contains("review");
        user.run(&format!("{example}{}", if plays { " --plain" } else { "" })).succeeds();
    }
}

#[test]
fn help_is_german_by_flag_or_locale_and_the_last_flag_counts() {
    let (english, german) = (User::new(), User::with_locale("de_DE.UTF-8"));
    for help in [german.run("-h"), english.run("--lang en --lang=de -h")] {
        help.succeeds()
            .says(&["Aufruf:", "Befehle:", "Optionen:", "Beispiele:"])
            .never_says("Print");
    }
    german.run("reversi --lang en --help").succeeds().says(&["Usage:"]);
}

#[test]
fn the_help_has_no_english_placeholders_and_japanese_fits_80_columns() {
    let german = User::new().run("match --lang de -h").succeeds();
    german.says(&["[OPTIONEN]", "<SPIELER>", "<MINUTEN+SEKUNDEN>"]).never_says("default");
    for command in COMMANDS {
        let help = User::with_locale("ja_JP.UTF-8").run(&format!("{command} -h")).succeeds();
        let is_wide = |line: &&str| !line.is_ascii() && !line.starts_with("使い方");
        let widest =
            help.output.lines().filter(is_wide).map(unicode_width::UnicodeWidthStr::width).max();
        assert!(widest.is_some_and(|columns| columns <= 80), "{}", help.output);
    }
}

#[test]
fn a_line_by_line_game_takes_what_an_input_method_types() {
    let japanese = User::with_locale("ja_JP.UTF-8");
    japanese
        .play(
            "reversi --plain --second human",
            "ｆ５\nｄ６\n待った\nｈｉｓｔｏｒｙ\n保存\u{3000}対局１",
        )
        .says(&["黄がd6に打ち", "1手戻しました", "1. 赤 f5\n", "対局１.json"]);
    japanese.play("reversi --plain --ascii", "").says(&["Red to move"]);
}

#[test]
fn version_is_that_of_the_package() {
    let expected = concat!("flipfour ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(User::new().run("--version").succeeds().output, expected);
}

#[test]
fn bad_usage_ends_with_2_and_says_what_is_allowed() {
    for (arguments, message) in [
        ("revers", "no command \"revers\". Did you mean reversi?"),
        ("--plian", "\"--plian\". Did you mean --plain?"),
        ("reversi --first boss", "cannot be \"boss\". Allowed: human, beginner, easy,"),
        ("reversi --first", "--first <SEAT> needs a value"),
        ("reversi --seed x", "Allowed: 0 to "),
        ("reversi --size 7", "--size 7: Reversi takes an even size from 4 to 16"),
        ("perft connect4 1 --size 10x6", "4 to 9 columns"),
        ("perft reversi", "missing <DEPTH>"),
        ("perft reversi -1", "<DEPTH> cannot be \"-1\""),
        ("open game --number 0", "Allowed: 1 to "),
        ("--threads 0", "Allowed: auto, 1 to 256"),
        ("--move-time NaN", "cannot be \"NaN\""),
        ("reversi --plain --kiosk", "--plain does not go with --kiosk"),
        ("--plain reversi --kiosk", "not with --plain"),
        ("--kiosk open game", "--kiosk goes only with reversi or connect4"),
        ("completions cmd", "Allowed: bash, elvish, fish, powershell, zsh"),
        ("reversi --first \x1b[2J", "cannot be \"[2J\""),
    ] {
        User::new().run(arguments).fails(2, &["error: ", message]);
    }
}

#[test]
fn bad_input_ends_with_1_and_names_the_cause() {
    let user = User::new();
    user.write("cut.json", "{\"version\":1,");
    user.write("newer.json", "{\"version\":99}");
    for (arguments, message) in [
        ("reversi --plain --moves f5f5", "--moves: move 2 (f5) is illegal: f5 is taken"),
        ("connect4 --plain --moves 4444444", "move 7 (4) is illegal: Column 4 is full"),
        ("open missing.json --plain", "missing.json: no such file"),
        ("open cut.json --plain", "cut.json: it is damaged"),
        ("open newer.json --plain", "newer.json: it comes from a newer version"),
        ("open - --plain", "it is empty"),
        ("reversi", "needs a terminal"),
        ("--kiosk", "ssh -t"),
    ] {
        user.run(arguments).fails(1, &["error: ", message]);
    }
}

#[test]
fn errors_are_german_too() {
    let user = User::with_locale("de_AT.UTF-8");
    user.run("reversi --first x").fails(2, &["Fehler: ", "kann nicht „x“ sein. Erlaubt: human"]);
    user.run("perft").fails(2, &["Fehler: es fehlt <SPIEL>, <TIEFE>"]);
    user.run("open x --plain").fails(1, &["Fehler: x: Datei oder Ordner nicht gefunden"]);
}

#[test]
fn perft_prints_only_the_count() {
    for (arguments, count) in [
        ("reversi 0", 1),
        ("reversi 6", 8200),
        ("Reversi 7 --size 4", 3624),
        ("connect4 7", 823_536),
        ("connect4 3 --size 9x4", 729),
    ] {
        let run = User::new().run(&format!("perft {arguments}")).succeeds();
        assert_eq!(run.output, format!("{count}\n"), "{arguments}");
    }
}

#[test]
fn completions_know_the_commands_and_flags_in_every_shell() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = User::new().run(&format!("completions {shell}")).succeeds();
        for word in COMMANDS.into_iter().chain(["move-time", "kiosk"]) {
            script.says(&[word]);
        }
    }
}

#[test]
fn bash_completes_a_seat() {
    let script = User::new().run("completions bash").output
        + "COMP_WORDS=(flipfour reversi --second ma); COMP_CWORD=3
           _flipfour flipfour ma --second; echo ${COMPREPLY[@]}";
    assert_eq!(Run::of(Command::new("bash").args(["-c", &script])).succeeds().output, "master\n");
}

#[test]
fn the_manual_page_has_every_command_and_is_ascii_in_both_languages() {
    let page = User::new().run("man").succeeds();
    page.says(&[".TH FLIPFOUR 6", ".SH NAME", "\\-\\-first <SEAT>", ".SH FILES", "EXIT STATUS"]);
    for command in COMMANDS {
        page.says(&[&format!(".SS \"flipfour {command} ")]);
    }
    let german = User::new().run("man --lang de").succeeds();
    assert!(german.says(&["Men\\[u00FC]", ".SH BEISPIELE"]).output.is_ascii());
}

const WRITERS: [&str; 8] = [
    "--help",
    "--version",
    "man",
    "completions zsh",
    "perft reversi 1",
    "--plain",
    "connect4 --plain",
    "reversi --first easy --plain",
];

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_is_no_error() {
    let user = User::new();
    user.play("reversi --plain", "save game");
    for arguments in WRITERS.into_iter().chain(["open game --plain"]) {
        Run::of(user.command(arguments).stdout(closed_pipe())).succeeds();
    }
    for (arguments, status) in [("--bogus", 2), ("open missing", 1)] {
        Run::of(user.command(arguments).stderr(closed_pipe())).fails(status, &[]);
    }
}

#[test]
fn output_that_cannot_be_written_is_an_error() {
    for arguments in WRITERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        Run::of(User::new().command(arguments).stdout(full)).fails(1, &["error: No space left"]);
    }
}
