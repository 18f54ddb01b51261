//! Bots in our seats, our engine as a bot, and the examples of the manual.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::user::{Run, User, assert_in_order};

const FLIPFOUR: &str = env!("CARGO_BIN_EXE_flipfour");
const MANUAL: &str = include_str!("../../docs/bots.md");
/// Leaves the first legal move of `$request` in `$move`.
const FIRST_LEGAL: &str = r#"move=${request#*\"legal\":[\"}; move=${move%%\"*}"#;

/// A seat whose script runs `answer` for each request.
fn bot(user: &User, answer: &str) -> &'static str {
    user.write("mine.sh", format!("while read -r request; do {FIRST_LEGAL}; {answer}\ndone"));
    "bot:LIKE=like /bin/sh mine.sh --key hush"
}

fn play_match(user: &User, seat: &str, arguments: &str) -> Run {
    Run::of(user.command(&format!("match {arguments}")).args(["--first", seat]))
}

fn result(run: &Run) -> Value {
    assert_eq!(run.status, Some(0), "{}", run.errors);
    serde_json::from_str(&run.output).unwrap()
}

#[test]
fn our_bot_plays_every_kind_of_game_as_its_level_does() {
    let seat = format!("bot:'{FLIPFOUR}' engine bot --level medium");
    for game in ["connect4 --size 8x7", "reversi --size 6", "reversi --size 6 --reversed"] {
        let arguments = format!("{game} --second beginner --games 12 --seed 1 --clock 60+1 --json");
        let result = result(&play_match(&User::new(), &seat, &arguments).succeeds());
        assert_eq!(result["first_forfeits"], 0);
        assert!(result["wins"].as_u64() > result["losses"].as_u64(), "{game}: {result}");
    }
}

#[test]
fn our_bot_answers_each_line_with_a_move_or_an_error() {
    let board = ["-----", "X----", "X--O-", "X--OO"];
    let requests = [
        json!({"game": "connect4", "size": "5x4", "side": "first", "board": board, "later": 1}),
        json!({"game": "connect4", "moves": ["2", "4", "2", "4", "2"], "ms_left": 1000}),
        json!({"game": "chess"}),
        json!({"game": "connect4", "side": "first", "board": board}),
        json!({"game": "reversi", "moves": ["a1"]}),
        json!({"game": "reversi", "side": "second"}),
        json!("f5"),
    ];
    let input: String = requests.iter().map(|request| format!("{request}\r\n")).collect();
    let run = User::new().pipe("engine bot --level easy", input).succeeds();
    run.says(&[
        "1\n2\nerror: game must",
        "7x6 squares",
        "a1 flips no disc",
        "not to move",
        "error:",
    ]);
    assert_eq!(run.output.lines().count(), requests.len());
}

#[test]
fn a_failing_bot_loses_the_game_and_is_shown_why() {
    for (answer, fault) in [
        (
            "echo why >&2; printf 'fly \\033[2J\\n'",
            &["not a move. It wrote: why", "Answer: fly [2J"][..],
        ),
        ("echo 9", &["illegal move 9", "Request: ", "Answer: 9"]),
        ("echo '  ^^^' >&2; echo Oops >&2; exit 1", &["has ended unexpectedly. It wrote: Oops"]),
        (
            "printf $move",
            &["within 0.05 s", "flush", r#"Request: {"game":"connect4""#, "Answer: none"],
        ),
    ] {
        let user = User::new();
        let limit = if answer == "printf $move" { "--bot-time 0.05 --move-time 0.01" } else { "" };
        let arguments =
            format!("connect4 --second easy --games 2 --opening-moves 0 --pgn g.pgn {limit}");
        let run = play_match(&user, bot(&user, answer), &arguments);
        run.says(&["0 won, 0 drawn, 2 lost", "Lost by a fault: 2 and 0"]);
        assert_in_order(
            &run.errors,
            &[&["game 1: The engine mine.sh"], fault, &["game 2"]].concat(),
        );
        let resumed = play_match(&user, bot(&user, answer), &format!("{arguments} --json"));
        assert_eq!(result(&resumed)["first_forfeits"], 2);
    }
    play_match(&User::new(), "bot:/no/bot", "connect4 --second easy").fails(1, &["not found"]);
}

#[test]
fn a_bot_is_started_again_after_a_fault_but_not_after_resigning() {
    let user = User::new();
    let seat = bot(&user, "echo $$ >>ids; test -e once || { : >once; exit; }; echo resign");
    let run = play_match(&user, seat, "connect4 --second easy --games 3 --threads 1 --json");
    assert_eq!([&result(&run)["losses"], &result(&run)["first_forfeits"]], [3, 1]);
    let ids = user.read("ids");
    assert!(matches!(Vec::from_iter(ids.lines())[..], [a, b, c] if a != b && b == c), "{ids}");
}

#[test]
fn a_bot_plays_line_by_line_with_its_clock_and_its_comments() {
    let user = User::new();
    let seat = bot(&user, "echo \"$request\" >asked; echo $move I $LIKE it");
    let play =
        || Run::of(user.command("connect4 --plain --moves 4 --clock 5+3").args(["--second", seat]));
    play().succeeds().says(&["mine.sh", "Yellow drops a disc in column 1"]);
    let request: Value = serde_json::from_str(&user.read("asked")).unwrap();
    assert_eq!([&request["ms_left"], &request["ms_increment"]], [300_000, 3000]);
    let saved = fs::read_to_string(&user.games()[0]).unwrap();
    assert!(saved.contains(r#""comment":"I like it""#) && !saved.contains("hush"), "{saved}");
    bot(&user, "echo fly");
    play().says(&["not a move", "Request: {", "Answer: fly", "Paused"]);
}

#[test]
fn a_matchs_file_holds_no_command_and_still_knows_its_match() {
    let user = User::new();
    let seat = bot(&user, "echo $move");
    let small = "reversi --size 4 --second easy --pgn g.pgn";
    play_match(&user, seat, &format!("{small} --games 1")).succeeds();
    let file = user.read("g.pgn");
    assert!(!file.contains("hush") && !file.contains("/bin"), "{file}");
    play_match(&user, &seat.replace("hush", "other"), small).fails(1, &["another match"]);

    let alias = file.split("--first ").nth(1).unwrap().split(' ').next().unwrap();
    user.write("g.pgn", file.replace(alias, &format!("'{seat}'")));
    play_match(&user, seat, &format!("{small} --games 2")).succeeds();
    let resumed = user.read("g.pgn");
    assert!(resumed.starts_with(&file) && resumed.contains("[Round \"2\"]"), "{resumed}");
}

#[test]
fn two_seats_that_run_one_script_have_names_of_their_own() {
    let user = User::new();
    let seat = bot(&user, "if [ $2 = hush ]; then echo $move; else echo fly; fi");
    let mut command = user.command("match connect4 --games 2 --pgn g.pgn");
    command.args(["--first", seat, "--second", &seat.replace("hush", "other")]);
    let run = Run::of(&mut command);
    assert!(run.output.starts_with("mine.sh #1 against mine.sh #2: 2 won"), "{}", run.output);
    assert!(run.errors.contains("The engine mine.sh #2 answered"), "{}", run.errors);
    assert_eq!(user.read("g.pgn").matches("\"mine.sh #1\"").count(), 2);
}

#[test]
fn games_side_by_side_are_the_games_one_after_another() {
    let games = |threads| {
        let user = User::new();
        let arguments =
            format!("connect4 --size 5x4 --second easy --seed 5 --pgn g.pgn --threads {threads}");
        let run = play_match(&user, bot(&user, "echo $move"), &arguments).succeeds();
        run.says(&["Score: ", "(95% interval: ", "Elo difference: "]);
        user.run("convert g.pgn --to diagram").succeeds().output
    };
    assert_eq!(games(4), games(1));
}

#[test]
fn the_ladder_stops_at_the_first_level_that_wins_and_goes_on_from_its_file() {
    let user = User::new();
    let ladder = "connect4 --size 5x4 --second ladder --games 2";
    play_match(&user, bot(&user, "echo resign"), ladder).says(&["mine.sh stands below beginner"]);
    let broken = play_match(&user, bot(&user, "echo nonsense"), ladder);
    assert!(broken.errors.contains("no place on the ladder"), "{}", broken.errors);
    broken.never_says("stands below");

    let ladder = "connect4 --size 5x4 --second ladder --seed 2 --pgn g.pgn --memory 4 --json";
    let first = result(&play_match(&user, "easy", ladder));
    let levels = first["levels"].as_array().unwrap();
    let (last, climbed) = levels.split_last().unwrap();
    assert!(climbed.iter().all(|level| level["score"].as_f64() >= Some(0.5)), "{first}");
    assert!(last["score"].as_f64() < Some(0.5) && last["level"] == first["below"], "{first}");
    assert_eq!(climbed.last().unwrap()["level"], first["above"]);

    let file = user.read("g.pgn");
    user.write("g.pgn", &file[..file.find("[Round \"24\"]").unwrap()]);
    let again = result(&play_match(&user, "easy", ladder));
    assert_eq!(again["levels"][levels.len() - 1]["wins"], last["wins"]);
    assert_eq!(user.read("g.pgn").matches("[Round").count(), 20 * levels.len());
}

#[test]
fn a_review_blames_the_seat_that_erred_whatever_its_colour() {
    let user = User::new();
    let arguments = "connect4 --size 5x4 --second master --games 4 --seed 1 --memory 16 --review";
    let result =
        result(&play_match(&user, bot(&user, "echo $move"), &format!("{arguments} --json")));
    assert_eq!([&result["reviewed"], &result["second_ideas"]], [&json!(4), &json!([])]);
    assert!(result["first_ideas"][0]["errors"].as_u64() > Some(0), "{result}");
    let run = play_match(&user, bot(&user, "echo $move"), arguments);
    run.says(&["costliest ideas", "mine.sh: ", "% (errors: ", "master: no errors"]);
}

/// The manual's blocks of code in `language`.
fn examples(language: &str) -> Vec<&'static str> {
    let blocks = MANUAL.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

fn in_shell(user: &User, commands: &str) -> Run {
    let folder = Path::new(FLIPFOUR).parent().unwrap().display();
    let mut shell = std::process::Command::new("/bin/sh");
    shell.args(["-ec", commands]).current_dir(user.path("")).env_clear().env("HOME", user.path(""));
    Run::of(shell.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()))).succeeds()
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_script_labels_a_file() {
    let user = User::new();
    user.write("label.py", examples("python")[1]);
    user.write("positions.txt", "141414\n4455\n");
    let command = MANUAL.split('`').find(|code| code.starts_with("python3 label.py")).unwrap();
    in_shell(&user, command);
    assert_in_order(
        &user.read("labels.csv"),
        &["position,best,value,exact\n141414,1,18,", "\n4455,"],
    );
}

#[test]
#[ignore = "needs python3"]
fn the_manuals_examples_work_as_written() {
    let user = User::new();
    user.write("bot.py", examples("python")[0]);
    let run = in_shell(&user, examples("sh")[0]);
    run.says(&[
        "bot.py against beginner",
        "bot.py stands",
        "Lost by a fault: 0 and 0",
        "costliest",
    ]);
    for session in examples("console") {
        let (command, output) = session.trim_start_matches("$ ").split_once('\n').unwrap();
        assert_eq!(in_shell(&user, command).output, output);
    }
}
