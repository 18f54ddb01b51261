//! The review's ideas, and the lessons and puzzles line by line.

use serde_json::{Value, json};

use crate::user::*;

const LOST: &str = "[Variant \"Connect Four\"]\n[Size \"4x4\"]\n1. 1 2 2. 1 2 3. 1 3 4. 1";

fn review(user: &User, file: &str) -> Value {
    serde_json::from_str(&user.run(&format!("review {file} --json")).succeeds().output).unwrap()
}

#[test]
fn an_error_has_its_idea_line_and_squares_and_each_player_a_lesson() {
    let user = User::new();
    user.write("lost.pgn", LOST);
    let review = review(&user, "lost.pgn");
    let error = &review["moves"][5];
    assert_eq!(
        [&error["ideas"][0], &error["line"], &error["squares"]],
        [&json!("missed-block"), &json!(["1"]), &json!(["1,4"])]
    );
    let lesson = &review["lesson"]["second"];
    assert_eq!([&lesson["idea"], &lesson["moves"]], [&json!("missed-block"), &json!([6])]);
    assert_eq!([&review["lesson"]["first"], &review["moves"][6]["ideas"]], [&Value::Null; 2]);
    user.run("review lost.pgn").says(&["about to make four in column 1", "Lesson for Yellow"]);
}

#[test]
fn a_review_is_written_as_pgn_that_reads_back_as_the_same_game() {
    let user = User::new();
    user.write("lost.pgn", LOST);
    let written = user.run("review lost.pgn --to pgn").succeeds();
    written.says(&["Blunder.", "("]);
    user.write("reviewed.pgn", &written.output);
    assert_eq!(review(&user, "reviewed.pgn"), review(&user, "lost.pgn"));
    user.run("review lost.pgn --to sgf").fails(1, &[]);
    user.run("review lost.pgn --to pgn --json").fails(2, &[]);
}

#[test]
fn a_random_opening_is_nobodys_fault() {
    let user = User::new();
    user.play("reversi --size 4 --second human --opening-moves 4 --seed 3 --plain", "save game");
    let review = review(&user, "game");
    let moves = review["moves"].as_array().unwrap();
    assert!(!moves.is_empty() && moves.iter().all(|entry| entry["opening"] == true));
    assert_eq!(review["accuracy"], json!({ "first": null, "second": null }));
}

#[test]
fn the_console_gives_ideas_and_a_review_that_is_saved_with_the_game() {
    let user = User::new();
    let game = "connect4 --size 4x4 --second human --moves 12121 --plain";
    user.play(game, "idea,hint,3,1,review").says(&[
        "Idea: After each of",
        "Hint: column 1\nCompare: ",
        "Yellow 3… column 3: Blunder. Red was about to make four in column 1",
        "Lesson for Yellow: Blocking",
    ]);
    user.play(game, "analyse,review deep,review hard").says(&[
        "Exact, depth",
        "column 1: draws. Then: ",
        "Effort: deep, flipfour",
        "The effort is quick, normal or deep",
    ]);
    let saved: Value = serde_json::from_slice(&std::fs::read(&user.games()[0]).unwrap()).unwrap();
    assert!(saved["review"].is_object());
}

#[test]
fn a_lesson_answers_a_wrong_move_and_the_next_run_goes_on_after_it() {
    let user = User::new();
    user.play("learn reversi --plain", "a1,d3,f6,f5,f4,quit").says(&[
        "Lesson 1: The first flip",
        "a1 flips no disc",
        "Correct!",
        "That is legal, but",
        "Lesson done",
    ]);
    user.play("--plain learn reversi", "g7,hint,hint,quit").says(&[
        "1. The first flip (done)",
        "Lesson 2: Corners",
        "g7 leaves corner h8 untaken",
        "Yellow plays h8",
        "Idea: Look at the corners first",
        "Hint: h8\nCompare: ",
    ]);
    user.run("learn reversi --lesson 11 --plain").fails(2, &["1 to 10"]);
}

#[test]
fn the_first_hint_of_the_first_lesson_keeps_the_move_back() {
    for game in ["reversi", "connect4"] {
        let run = User::new().play(&format!("learn {game} --plain"), "hint,quit");
        assert!(run.output.contains("Idea: ") && !run.output.contains("Hint: "), "{}", run.output);
    }
}

#[test]
fn each_printed_value_names_the_side_that_leads_whoever_has_moved() {
    let user = User::new();
    user.write("game.pgn", "[Size \"4x4\"]\n1. b1 a1 2. a2 c1 3. d3 a3");
    user.write("lost.pgn", LOST);
    for file in ["game.pgn", "lost.pgn"] {
        let printed = user.run(&format!("review {file}")).succeeds().output;
        let lines =
            printed.lines().filter(|line| line.contains("  Red  ") || line.contains("  Yellow  "));
        let review = review(&user, file);
        let moves = review["moves"].as_array().unwrap();
        assert_eq!(lines.clone().count(), moves.len(), "{printed}");
        for (line, entry) in lines.zip(moves) {
            let shown = line.split("  ").filter(|part| !part.is_empty()).nth(3).unwrap().trim();
            let for_first = entry["value"].as_i64().unwrap();
            let leader = ["Yellow", "draws", "Red"][(for_first.signum() + 1) as usize];
            assert!(shown.starts_with(leader), "{for_first}: {line}");
            let has_the_margin = shown.ends_with(&format!(" +{} exact", for_first.abs()));
            assert!(file == "lost.pgn" || for_first == 0 || has_the_margin, "{for_first}: {line}");
        }
    }
}

#[test]
fn a_failed_puzzle_is_refuted_and_lowers_the_rating() {
    let user = User::new();
    let run = user.play("puzzle connect4 --idea missed-block --seed 1 --plain", "hint,hint,quit");
    run.says(&["Puzzle: Blocking", "Idea: ", "Hint: column "]);
    let solution = &run.output.split_once("Hint: column ").unwrap().1[..1];
    let legal = run.output.split_once("Legal moves: ").unwrap().1.split_whitespace();
    let wrong = legal.into_iter().find(|&mv| mv != solution).unwrap();
    User::new()
        .play(
            "puzzle connect4 --idea missed-block --seed 1 --plain",
            &format!("{wrong},{solution},quit"),
        )
        .says(&["about to make four", "drops a disc", "Try another", "Correct!", "Your rating: 7"]);
    user.run("puzzle connect4 --idea wedge --plain").fails(2, &["wedge", "double-threat"]);
}

#[test]
fn a_handicap_gives_the_first_side_corners_in_reversi() {
    let user = User::new();
    user.play("reversi --handicap 3 --plain", "quit").says(&["Red 5, Yellow 2"]);
    user.run("reversi --handicap 5 --plain").fails(2, &["--handicap"]);
    user.run("connect4 --handicap 1 --plain").fails(2, &["only with reversi"]);
}

/// Ann loses the first by not blocking. The second is damaged, and Anna plays the third.
fn three_games(user: &User) {
    let game = |first: &str, second: &str, moves: &str| {
        let names = format!("[Black \"{first}\"]\n[White \"{second}\"]");
        format!("[Variant \"Connect Four\"]\n[Size \"4x4\"]\n{names}\n\n{moves} *\n\n")
    };
    let lost = "1. 1 2 2. 1 2 3. 1 3 4. 1";
    let games = [game("Bo", "Ann", lost), game("Bo", "Cy", "1. 1 9"), game("Bo", "Anna", lost)];
    user.write("games.pgn", games.concat());
}

#[test]
fn a_whole_file_is_reviewed_in_order_and_past_a_bad_game() {
    let user = User::new();
    three_games(&user);
    user.run("review games.pgn").fails(1, &["--all"]);
    let run = user.run("review games.pgn --all --json --effort quick");
    let lines: Vec<Value> =
        run.output.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(run.status == Some(1) && run.errors.contains("game 2"), "{run:?}");
    assert_eq!(lines.iter().map(|line| &line["game"]).collect::<Vec<_>>(), [1, 2, 3]);
    assert!(lines[1]["error"].is_string() && lines[2]["players"]["second"] == "Anna");
    assert!(lines[0]["decided_by"] == 6 && lines[0]["effort"] == "quick");

    user.write("reviewed.pgn", &user.run("review games.pgn --all --to pgn").output);
    user.run("convert reviewed.pgn --to pgn")
        .succeeds()
        .says(&["Ann", "Blunder", "Anna", "Blunder"]);
}

#[test]
fn a_players_costs_come_from_their_own_moves_alone() {
    let user = User::new();
    three_games(&user);
    let costs: Value =
        serde_json::from_str(&user.run("review games.pgn --player ann --json").output).unwrap();
    assert!(costs["player"] == "Ann" && costs["games"] == 1);
    let all = json!({ "idea": "missed-block", "share": 100, "errors": 1, "games": 1 });
    assert_eq!(costs["by_idea"], json!([all]));
    assert!(
        costs["by_phase"][0]["phase"] == "opening" && costs["by_opening"][0]["opening"] == "12"
    );
    let printed = user.run("review games.pgn --player ann").output;
    assert!(
        printed.starts_with("What costs Ann most") && printed.contains("Blocking"),
        "{printed}"
    );
    user.run("review games.pgn --player an").fails(1, &["Ann, Anna"]);
    user.run("review games.pgn --player zed").fails(1, &["zed"]);
}

#[test]
fn an_opening_is_kept_drilled_exported_and_missed_in_a_review() {
    let user = User::new();
    let game = |moves| format!("connect4 --size 4x4 --second human --moves {moves} --plain");
    user.play(&game("122"), "drill 2,keep,drill 1,1,3,2,1,2,quit").says(&[
        "no openings for Yellow yet",
        "in your openings for Red",
        "Not column 3",
        "goes on with column 2",
        "It will come back",
        "Done. The line that you missed",
    ]);
    user.run("repertoire").succeeds().says(&["4x4", "1. 1 2 2. 2"]);
    assert_eq!(user.run("repertoire --side second").succeeds().output, "");

    user.write("lost.pgn", LOST);
    user.run("review lost.pgn").says(&["left your openings for Red: you play column 2"]);
    let left = json!([{ "side": "first", "move": 3, "own": true, "prepared": ["2"] }]);
    assert_eq!(review(&user, "lost.pgn")["left_repertoire"], left);

    user.play(&game("122"), "forget,forget,quit")
        .says(&["no longer in your openings for Red", "No line of your openings ends here"]);
    assert_eq!(user.run("repertoire").succeeds().output, "");
}
