//! `library` and `explore`.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::user::{TWO_HUMANS, User, assert_in_order};

fn explore(user: &User, arguments: &str) -> Value {
    serde_json::from_str(&user.run(&format!("explore {arguments} --json")).succeeds().output)
        .unwrap()
}

#[test]
fn games_are_added_explored_listed_and_removed() {
    let user = User::new();
    assert_eq!(
        explore(&user, "reversi --moves f5d6"),
        json!({ "games": 0, "opening": "Perpendicular", "moves": [] })
    );
    user.write(
        "club/a.pgn",
        "[Black \"Ann\"]\n[Date \"2020\"]\n[Result \"40-24\"]\n\n1. c4 e3 2. f6 40-24\n",
    );
    user.write("club/b.txt", "f5d6c3\nf5a1\nf5d6c5\n");
    user.write("club/.hidden", "rubbish");
    let added = user.run("library add club missing.txt");
    added.says(&["3 games", "2 files"]);
    assert_in_order(&added.errors, &["b.txt", "game 2", "move 2 (a1)", "missing.txt"]);
    assert_eq!(added.status, Some(1));
    user.run("library add ./club/a.pgn").succeeds().says(&["0 games", "already"]);

    let c3 = json!({ "move": "c3", "games": 2, "wins": 1, "draws": 0, "losses": 0 });
    assert_eq!(explore(&user, "reversi --moves f5d6")["moves"][0], c3);
    assert_eq!(explore(&user, "reversi --moves d3c5")["moves"][0]["move"], "f6");
    assert_eq!(explore(&user, "reversi")["moves"].as_array().unwrap().len(), 1);
    assert_eq!(explore(&user, "reversi --player ann --years -2020")["games"], 1);
    user.run("explore reversi --player ann --years -2020").says(&["1 game\nf5 ", " 1  +"]);
    user.run("explore reversi --years 20 --json").fails(2, &["--years", "1990-1999"]);
    user.run("explore reversi --moves f5f5 --json").fails(1, &["--moves", "move 2"]);

    user.run("library list").succeeds().says(&["1  ", "a.pgn", "2  ", "b.txt", "3  "]);
    user.write("club/b.txt", "f5f6\n");
    user.run("library add club/b.txt").succeeds().says(&["Added 1 game", "Kept the 2 games"]);
    user.write("club/b.txt", "f5f6\nf5f4\n");
    user.run("library add club/b.txt --replace")
        .succeeds()
        .says(&["Added 2 games", "Took out the 3 games"]);
    user.run("library remove c.txt").fails(1, &["c.txt", "library list"]);
    user.run("library remove b.txt").succeeds().says(&["2 games"]);
    assert_eq!(explore(&user, "reversi")["games"], 1);
}

#[test]
fn a_finished_game_is_in_the_library_by_itself() {
    let user = User::new();
    user.play(TWO_HUMANS, "1,2,1,2,1,2,1");
    let six = json!({ "move": "6", "games": 1, "wins": 0, "draws": 0, "losses": 1 });
    assert_eq!(explore(&user, "connect4 --moves 7")["moves"], json!([six]));
}

#[test]
fn an_add_that_is_killed_leaves_the_library_as_it_was() {
    let user = User::new();
    user.pipe("library add -", "4453").succeeds();
    user.write("more.txt", "4455\n4411\n");
    let mut adding = user.command("library add more.txt -").stdin(Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so the program has added the first file when this returns.
    adding.stdin.as_mut().unwrap().write_all(&vec![b'\n'; 1 << 21]).unwrap();
    adding.kill().and_then(|()| adding.wait()).unwrap();
    assert_eq!(explore(&user, "connect4")["games"], 1);
    user.run("library add more.txt").succeeds();
    assert_eq!(explore(&user, "connect4")["games"], 3);
}

#[test]
fn a_game_starts_from_a_named_opening_or_from_a_line_of_a_file() {
    let user = User::new();
    let moves = |arguments: &str| {
        user.pipe(&format!("reversi --second human --plain {arguments}"), "").succeeds();
        let game = user.games().remove(0);
        let moves = user.run(&format!("convert {} --to transcript", game.display())).output;
        std::fs::remove_file(game).unwrap();
        moves.trim().to_owned()
    };
    assert_eq!(moves("--opening TIGER"), "f5d6c3d3c4");
    user.write("xot.txt", "f5d6c3\nf5f6e6\n");
    let picked =
        Vec::from_iter((0..8).map(|seed| moves(&format!("--openings xot.txt --seed {seed}"))));
    assert!(["f5d6c3", "f5f6e6"].iter().all(|line| picked.iter().any(|moves| moves == line)));
    user.run("reversi --opening tigre --plain").fails(2, &["tigre", "Tiger"]);
    user.run("connect4 --openings xot.txt --plain").fails(1, &["xot.txt", "Connect Four"]);
    user.run("edit connect4 xot.txt").fails(1, &["xot.txt", "Reversi"]);
}

#[test]
fn a_review_says_where_the_game_left_the_library() {
    let user = User::new();
    let game = |rest| {
        format!("[Variant \"Connect Four\"]\n[Size \"4x4\"]\n\n1. 1 2 2. 1 2 3. {rest} *\n\n")
    };
    user.pipe("library add -", ["3 3", "3 3", "4 4"].map(game).concat()).succeeds();
    user.write("mine.pgn", game("1 2"));
    let review = user.run("review mine.pgn --json").succeeds();
    let left = json!({ "move": 5, "usual": "3", "usual_games": 2, "games": 3 });
    assert_eq!(serde_json::from_str::<Value>(&review.output).unwrap()["left_known"], left);
}

#[test]
fn one_players_games_are_explored_and_exported() {
    let user = User::new();
    let table = "black,white,date,moves\nAnn,Bo,2020,f5d6\nBo,Ann,2020,f5f6\nAnna,Bo,2021,c4e3\nCy,Ann,2021,f5f4";
    user.pipe("library add -", table).succeeds();
    assert_eq!(explore(&user, "reversi --player ann --side second")["games"], 2);
    for (filter, games) in [
        ("", "f5d6 f5f6 c4e3 f5f4"),
        ("--player Ann", "f5d6 f5f6 f5f4"),
        ("--player an --side first", "f5d6 c4e3"),
        ("--player ann --side second --years 2021-", "f5f4"),
    ] {
        let run = user.run(&format!("library export --to transcript {filter}")).succeeds();
        assert_eq!(run.output.trim().replace('\n', " "), games);
    }
    user.run("library export --player cy --to csv").says(&["reversi,8x8,Cy,Ann,2021,,,,f5 f4"]);
    user.run("library export --player di --to pgn").fails(1, &["no game"]);
    user.run("library export --side first --to pgn").fails(2, &["--player"]);
}
