//! `solve`, `match`, `convert` and `review`.

use serde_json::{Value, json};

use crate::user::{Run, User, assert_in_order};

fn objects(run: &Run) -> Vec<Value> {
    run.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_scores_each_line_and_goes_on_after_a_bad_one() {
    let run = User::new().pipe(
        "solve connect4 --size 4x4 --all --cold --json",
        "\u{feff}121212 99\r\n\n11111\n-\n1212121\n",
    );
    let [win, bad, start, over] = &objects(&run)[..] else { panic!("{run:?}") };
    assert_eq!(run.status, Some(1));
    assert_eq!(
        (&win["position"], &win["score"], &win["best"], &win["moves"]["1"]),
        (&json!("121212"), &json!(5), &json!("1"), &json!(5))
    );
    assert!(win["nodes"].is_u64() && win["seconds"].is_f64());
    assert_eq!(
        *bad,
        json!({ "position": "11111", "error": "move 5 (1) is illegal: Column 1 is full" })
    );
    assert_eq!((&start["score"], start["moves"].as_object().unwrap().len()), (&json!(0), 4));
    assert_eq!((&over["score"], &over["best"]), (&json!(-5), &Value::Null));
}

#[test]
fn solve_reads_a_file_of_reversi_positions_and_names_a_bad_line() {
    let user = User::new();
    user.write("list", "-\nb1b1\n");
    let run = user.run("solve reversi list --size 4");
    run.says(&["- -10 "]);
    assert_in_order(&run.errors, &["line 2", "move 2 (b1)"]);
    let board = format!("-O{}", "X".repeat(62));
    user.pipe("solve reversi", format!("{board} X; a1:+64;"))
        .succeeds()
        .says(&[&format!("{board} X 64 a1")]);
}

#[test]
fn a_match_counts_for_the_first_seat_and_a_seed_replays_it() {
    let user = User::new();
    let result = |seats: &str| {
        let result = objects(
            &user
                .run(&format!("match reversi {seats} --games 10 --size 6 --seed 3 --json"))
                .succeeds(),
        )
        .remove(0);
        assert!(result["first_seconds"].is_f64() && result["second_seconds"].is_f64());
        ["wins", "draws", "losses"].map(|key| result[key].as_u64().unwrap())
    };
    let strong_first = result("--first hard --second beginner");
    assert!(strong_first[0] >= 8 && strong_first.iter().sum::<u64>() == 10, "{strong_first:?}");
    assert_eq!(result("--first hard --second beginner"), strong_first);
    assert!(result("--first beginner --second hard --opening-moves 0")[2] >= 8);
    user.run("match reversi --first human --second easy --games 2").fails(2, &["a match needs"]);
}

#[test]
fn a_game_can_start_from_a_random_balanced_opening() {
    let user = User::new();
    user.play("reversi --second human --opening-moves 6 --seed 1 --plain", "history")
        .says(&["5. Red", "6. Yellow"])
        .never_says("7. Red");
}

#[test]
fn convert_round_trips_and_keeps_the_games_around_a_bad_one() {
    let user = User::new();
    for format in ["transcript", "json", "ggf", "pgn", "sgf"] {
        let written =
            user.pipe(&format!("convert - --to {format}"), "F5 D6 C3\nf5f6\n").succeeds().output;
        assert_eq!(
            user.pipe("convert - --to transcript", written).succeeds().output,
            "f5d6c3\nf5f6\n"
        );
    }
    let run = user.pipe("convert - --to transcript", "f5d6\nf5a1\nf5f6\n");
    assert_eq!((run.status, run.output.as_str()), (Some(1), "f5d6\nf5f6\n"));
    assert_in_order(&run.errors, &["game 2", "move 2 (a1)", "flips no disc"]);
    user.pipe("convert - --to sgf", "4453").fails(1, &["cannot hold"]);
}

#[test]
fn a_name_with_an_escape_code_stays_text_in_every_format() {
    let user = User::new();
    for format in ["json", "ggf", "pgn", "sgf"] {
        // Every run checks that no control character comes out.
        let game = "(;GM[2]SZ[8]PB[A\x1b[2J\u{9b}\x7fB];B[f5])";
        let written = user.pipe(&format!("convert - --to {format}"), game).succeeds().output;
        let back = objects(&user.pipe("convert - --to json", written)).remove(0);
        assert_eq!(back["first"]["name"], "A\x1b[2J\u{9b}\x7fB");
    }
}

#[test]
fn games_of_one_move_are_written_so_that_they_stay_apart() {
    let user = User::new();
    user.write("games", "4\n\n3\n\n5\n");
    assert_eq!(user.run("convert games --to transcript").succeeds().output, "4\n\n3\n\n5\n");
}

#[test]
fn a_file_of_many_games_is_listed_or_picked_from_by_number() {
    let user = User::new();
    user.write("games", "f5d6\nf5a1\nf5f6\n");
    user.play("open games --plain", "2,3,history").says(&[
        "1. ",
        "2. Cannot be read",
        "3. ",
        "game 2: move 2",
        "1. Red f5\n2. Yellow f6",
    ]);
    user.run("open games --number 4 --plain").fails(1, &["from 1 to 3"]);
    user.run("review games").fails(1, &["--number"]);
}

#[test]
fn review_judges_every_move_but_the_passes() {
    let user = User::new();
    user.write("lost.pgn", "[Variant \"Connect Four\"]\n[Size \"4x4\"]\n1. 1 2 2. 1 2 3. 1 3 4. 1");
    let review = objects(&user.run("review lost.pgn --json").succeeds()).remove(0);
    let blunder = &review["moves"][5];
    assert_eq!(
        (&blunder["move"], &blunder["best"], &blunder["verdict"], &blunder["loss"]),
        (&json!("3"), &json!("1"), &json!("blunder"), &json!(5))
    );
    assert_eq!((review["moves"].as_array().unwrap().len(), &review["decided_by"]), (7, &json!(6)));
    user.run("review lost.pgn").says(&[
        "Red wins",
        "blunder       Red wins in 1",
        "Turns a draw into a loss",
        "Accuracy",
        "Decided by 3… column 3",
    ]);

    user.play("reversi --size 4 --first beginner --second beginner --seed 2 --plain", "save small");
    let saved: Value =
        serde_json::from_str(&user.read(".local/share/flipfour/named/small.json")).unwrap();
    let mut played: Vec<&Value> =
        saved["moves"].as_array().unwrap().iter().map(|entry| &entry["move"]).collect();
    played.retain(|&mv| mv != "pass");
    let review = objects(&user.run("review small --json")).remove(0);
    assert_eq!(
        review["moves"].as_array().unwrap().iter().map(|entry| &entry["move"]).collect::<Vec<_>>(),
        played
    );
}
