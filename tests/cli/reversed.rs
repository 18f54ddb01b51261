//! `--reversed`, from the first move to the review.

use serde_json::Value;

use crate::user::User;

/// Black ends with 10 discs and White with 6.
const SMALL_GAME: &str = "b1a1a2c1d1d3d2b4d4a3c4a4";
const TWO_PEOPLE: &str = "--plain --first human --second human";

#[test]
fn a_game_is_won_with_the_fewest_discs_and_keeps_its_rule_when_resumed() {
    let user = User::new();
    let start = format!("reversi --reversed --size 4 {TWO_PEOPLE} --moves {}", &SMALL_GAME[..22]);
    user.play(&start, "rules").says(&["Reversed Reversi 4", "fewer discs wins"]);
    user.play("--plain", "a4").says(&["Reversed Reversi 4", "Yellow wins", "6 discs to 10"]);
    user.play(&format!("reversi {TWO_PEOPLE}"), "").never_says("Reversed");
    User::new().play("--plain", "3").says(&["Reversed Reversi 8"]);
}

#[test]
fn solve_gives_a_positive_score_to_a_mover_who_wins() {
    let user = User::new();
    let positions = "XOOO XOOO XOOO -OOO X\n";
    let score = |flag| {
        let run = user.pipe(&format!("solve reversi --size 4 --json {flag}"), positions);
        serde_json::from_str::<Value>(&run.succeeds().output).unwrap()["score"].clone()
    };
    assert_eq!([score(""), score("--reversed")], [-10, 10]);
}

#[test]
fn a_match_does_not_go_on_under_the_other_rule() {
    let user = User::new();
    let series = "match reversi --size 4 --first easy --second beginner --games 2 --pgn games.pgn";
    user.run(&format!("{series} --reversed")).succeeds();
    assert_eq!(user.read("games.pgn").matches("[Variant \"Reversed Reversi\"]").count(), 2);
    user.run(series).fails(1, &["--reversed"]);
}

#[test]
fn what_does_not_go_with_it_is_refused() {
    let user = User::new();
    user.run("connect4 --reversed --plain").fails(2, &["only with reversi"]);
    user.run("solve connect4 --reversed").fails(2, &["only with reversi"]);
    user.run("reversi --reversed --handicap 2 --plain").fails(2, &["no handicap"]);
    user.run("reversi --reversed --second gtp:engine --plain").fails(2, &["NBoard or GTP engine"]);
    let series = "match reversi --reversed --first easy --second gtp:engine --games 2";
    user.run(series).fails(2, &["NBoard or GTP engine"]);
}

#[test]
fn a_review_names_no_idea_that_prizes_discs_and_a_diagram_keeps_the_rule() {
    let user = User::new();
    user.write("game.txt", format!("Reversed Reversi\n{SMALL_GAME}"));
    let review = user.run("review game.txt --json").succeeds().output;
    let review: Value = serde_json::from_str(&review).unwrap();
    let moves = review["moves"].as_array().unwrap();
    let ideas: Vec<_> = moves.iter().filter_map(|entry| entry["ideas"].as_array()).collect();
    let is_of_moves =
        |idea: &Value| ["mobility", "own-mobility", "squeeze"].iter().any(|it| idea == it);
    assert!(!ideas.is_empty() && ideas.into_iter().flatten().all(is_of_moves), "{review}");
    user.run("review game.txt").succeeds().never_says("corner");
    user.write("corner.pgn", "[Variant \"Reversed Reversi\"]\n[Size \"4x4\"]\n\nb1 c1 d1\n");
    user.run("review corner.pgn").succeeds().says(&["d1 takes a corner"]);

    user.write("board.txt", user.run("convert game.txt --to diagram").succeeds().output);
    user.run("convert board.txt --to ggf").succeeds().says(&["TY[4a]"]);
    user.run("convert game.txt --to transcript").fails(1, &["fewest discs"]);
}
