//! Scripted games with `--plain`.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::user::{CONFIG, Run, TWO_HUMANS, User};

#[test]
fn connect_four_ends_with_the_winning_coordinates_and_offers_a_rematch() {
    User::new().play(TWO_HUMANS, "1,2,2,3,3,4,3,4,4,7,4,5,new").says(&[
        "Connect Four 7×6. Red (X): Human. Yellow (O): Human.",
        "Red to move\nLegal moves: 1 2 3 4 5 6 7\nRed drops a disc in column 1, row 1.",
        "Yellow to move",
        ". . . X . . .\n. . X X . . .\n. X X O . . .\nX O O O . . O\n1 2 3 4 5 6 7\n",
        "Red wins\n(1,1) (2,2) (3,3) (4,4)\nSeries 1–0",
        "The game is over",
        ". . . . . . .\n1 2 3 4 5 6 7\nRed to move",
    ]);
}

#[test]
fn reversi_tells_flips_passes_and_the_result() {
    let script = "c4,d4,B1,b4,d3,d 2,a2,history";
    User::new().play("reversi --size 4 --second human --plain", script).says(&[
        "   a b c d\n 1 . + . .\n 2 + O X .\n 3 . X O +\n 4 . . + .\nRed 2, Yellow 2\nRed to move",
        "Red plays c4 and flips c3.",
        "Yellow plays d2",
        "Red passes.",
        "Yellow to move",
        "Yellow wins\n10 discs to 1",
        "1. Red c4\n2. Yellow d4\n",
        "Red pass\n7. Yellow a2\n",
    ]);
}

#[test]
fn a_full_column_lets_the_same_player_try_again() {
    User::new().play(&format!("{TWO_HUMANS} --moves 444444"), "4,5").says(&[
        "Column 4 is full.\nRed to move\nLegal moves: 1 2 3 5 6 7",
        "Red drops a disc in column 5, row 1.",
    ]);
}

#[test]
fn bad_input_asks_again_and_plays_nothing() {
    let input = b"what\n\n\xff\x1b[2J\nd4\na1\nz9\n4\npass\nnew chess\nhistory\nf5";
    User::new().pipe("reversi --second human --plain", input).succeeds().says(&[
        "\"what\" is not a move or a command. Type a move such as d3, or help.",
        "[2J\" is not a move",
        "d4 is taken",
        "a1 flips no disc",
        "z9 is off the board",
        "4 is not a move of this game",
        "may not pass",
        "\"chess\" is not a game",
        "No moves yet",
        "Red plays f5",
    ]);
}

#[test]
fn a_script_from_windows_plays_the_same() {
    let windows = User::new().pipe(TWO_HUMANS, "\u{feff}4\r\n 5 \r\nUNDO\r\n").succeeds();
    assert_eq!(windows.output, User::new().play(TWO_HUMANS, "4,5,undo").output);
}

#[test]
fn the_computer_answers_in_words_and_undo_goes_back_to_the_player() {
    User::new().play("reversi --plain", "undo,f5,undo,history,redo,history,redo").says(&[
        "Red (X): You. Yellow (O): Medium.",
        "Nothing to undo",
        "Yellow plays ",
        " and flips ",
        "Undone.",
        "No moves yet",
        "Redone.",
        "1. Red f5\n2. Yellow ",
        "Nothing to redo",
    ]);
}

#[test]
fn hint_moves_and_go_find_the_win() {
    let arguments = format!("{TWO_HUMANS} --moves 121212 --move-time 0.1");
    User::new().play(&arguments, "hint,moves,go,hint").says(&[
        "Hint: column 1\nColumn 1 wins\n",
        "Red wins\n(1,1) (1,2) (1,3) (1,4)",
        "The game is over",
    ]);
}

#[test]
fn help_rules_resign_and_a_change_of_game() {
    let script = "help,rules,4,resign,undo,new Reversi,new Connect Four";
    User::new().play(TWO_HUMANS, script).says(&[
        "Type a column, such as 4",
        "quit ",
        "First tips",
        "Red wins\nYellow resigns",
        "Undone.",
        "Yellow to move",
        "Reversi 8×8. Red (X): Human. Yellow (O): Human.",
        "Connect Four 7×6.",
    ]);
}

#[test]
fn another_game_names_its_sides_by_its_own_theme() {
    let user = User::new();
    user.write(crate::user::CONFIG, "[board]\nreversi_theme = 'classic'");
    user.play(TWO_HUMANS, "new reversi").says(&["Red to move", "Black to move"]);
}

#[test]
fn quit_reads_no_further() {
    User::new().play(TWO_HUMANS, "4,quit,5").says(&["column 4"]).never_says("column 5");
}

#[test]
fn without_a_game_it_asks_for_one() {
    let answer = |script| User::new().play("--plain", script);
    answer("chess,2").says(&[
        "or Enter for Reversi:",
        "is not a game",
        "Which",
        "Connect Four 7×6",
    ]);
    answer("").says(&["Reversi 8×8"]);
    answer("f5").says(&["Red plays f5"]);
    answer("quit").never_says("to move");
    User::new().run("--plain").succeeds().never_says("to move");
}

#[test]
fn german_has_its_own_commands_and_takes_the_english_ones() {
    let script = "hilfe,1,2,zurück,2,undo,2,1,2,1,2,1,verlauf,ende";
    User::with_locale("de_DE.UTF-8").play(TWO_HUMANS, script).says(&[
        "Vier gewinnt 7×6",
        "Rot ist am Zug",
        "speichern [NAME]",
        "Zurückgenommen.",
        "Zurückgenommen.",
        "Rot gewinnt\n(1,1) (1,2) (1,3) (1,4)",
        "1. Rot 1, Gelb 2",
    ]);
}

#[test]
fn output_is_ascii_under_the_c_locale_or_by_flag() {
    for (locale, flags) in [("C", ""), ("C", "--lang de"), ("de_DE.UTF-8", "--ascii")] {
        for command in ["reversi --plain", "connect4 --plain", "--help"] {
            let (user, arguments) = (User::with_locale(locale), format!("{flags} {command}"));
            let run = user.play(&arguments, "help,rules,moves,größe,resign,zurueck");
            assert!(run.output.len() > 500 && run.output.is_ascii(), "{}", run.output);
        }
    }
}

#[test]
fn a_seed_replays_a_whole_game_and_other_seeds_differ() {
    for game in ["reversi --size 6", "connect4"] {
        let play = |seed: &str| {
            let arguments = format!("{game} --first easy --second medium --plain {seed}");
            User::new().run(&arguments).succeeds().says(&["Series"]).output.clone()
        };
        let first = play("--seed 1");
        assert_eq!(play("--seed 1"), first);
        assert_ne!(play("--seed 2"), first);
        assert!((0..5).any(|_| play("") != play("")));
    }
}

#[test]
fn an_endless_line_is_refused() {
    let run = Run::of(User::new().command(TWO_HUMANS).stdin(File::open("/dev/zero").unwrap()));
    assert_eq!(run.status, Some(1));
    assert_eq!(run.errors, "error: a line of input is longer than the limit of 4096 bytes\n");
}

#[test]
fn a_random_opening_in_the_settings_holds_for_every_way_to_start() {
    let user = User::new();
    user.write(CONFIG, "[new_game]\nopening = \"random\"\nsecond = \"human\"\n");
    let run = user.play("--plain", "1,history,new,history,new connect4,history");
    run.says(&["8. Yellow", "8. Yellow", "Connect Four", "2. Red"]).never_says("No moves");
}

#[test]
fn a_game_is_lost_on_time_while_no_line_comes() {
    let user = User::new();
    let mut command = user.command(&format!("{TWO_HUMANS} --clock 0.005+0 --moves 44"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let told: Vec<String> = lines.take_while(|line| line != "Yellow wins on time").collect();
    assert_eq!(told.last().unwrap(), "Time left: Red 0:00, Yellow 0:01");
    drop(child.stdin.take());
    assert!(child.wait_with_output().unwrap().status.success());
    user.run(&format!("convert {} --to pgn", user.games()[0].display()))
        .says(&["[Result \"0-1\"]"])
        .says(&["[Termination \"time forfeit\"]"]);
}

#[test]
fn a_rematch_keeps_the_clock_and_a_bad_clock_is_refused() {
    let user = User::new();
    user.play(&format!("{TWO_HUMANS} --clock 90+30"), "4,4,pause,new").says(&[
        "Time left: Red 1:30:00, Yellow 1:30:00",
        "The clocks stand",
        "Connect Four 7×6",
        "Time left: Red 1:30:00",
    ]);
    user.run("connect4 --plain --clock 0+5").fails(2, &["--clock", "5+3"]);
}

#[test]
fn a_line_of_the_stated_length_is_read_and_a_longer_one_is_not() {
    for end in ["", "\n", "\r\n"] {
        let line = |length: usize| format!("{:length$}{end}", "4");
        User::new().pipe(TWO_HUMANS, line(4096)).succeeds().says(&["Red drops"]);
        assert!(User::new().pipe(TWO_HUMANS, line(4097)).errors.contains("4096"));
    }
}

#[test]
fn a_try_after_the_end_is_a_variation_until_it_is_made_the_game() {
    let user = User::new();
    let kept =
        || user.run(&format!("convert {} --to transcript", user.games()[0].display())).output;
    user.play(&format!("{TWO_HUMANS} --moves 1212121"), "undo,7").says(&["This is a variation"]);
    assert_eq!(kept(), "1212121\n");
    user.play("--plain", "main");
    assert_eq!(kept(), "1212127\n");
}

#[test]
fn a_clock_stands_while_the_program_is_suspended() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;

    use rustix::event::{Timespec, poll};
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    let user = User::new();
    let mut command = user.command("connect4 --plain --second human --moves 44 --clock 5+0");
    let started = std::time::Instant::now();
    let mut game =
        command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("to move")));
    let pid = Pid::from_child(&game);
    kill_process(pid, Signal::TSTP).unwrap();
    assert!(waitpid(Some(pid), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    // However slow the machine is, this much of the whole run is not on the clock.
    poll(&mut [], Some(&Timespec { tv_sec: 0, tv_nsec: 300_000_000 })).unwrap();
    kill_process(pid, Signal::CONT).unwrap();
    writeln!(game.stdin.take().unwrap(), "4").unwrap();
    assert!(lines.any(|line| line.contains("row 3")));
    let whole = started.elapsed().as_millis() as u64;
    assert!(game.wait().unwrap().success());
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(&user.games()[0]).unwrap()).unwrap();
    let charged = 300_000 - saved["moves"][2]["ms_left"].as_u64().unwrap();
    assert!(charged + 299 <= whole, "{charged} of {whole}");
}
