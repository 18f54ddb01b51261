//! Resuming, saving and opening games with `--plain`.

use std::fs;

use crate::user::{GAMES, TWO_HUMANS, User};

#[test]
fn the_end_of_input_and_quit_both_keep_the_game() {
    let user = User::new();
    user.play(TWO_HUMANS, "4,5");
    user.play("--plain", "3,quit").says(&["Last move: Yellow drops a disc in column 5, row 1."]);
    user.play("--plain", "history").says(&["Yellow to move", "1. Red 4, Yellow 5\n2. Red 3\n"]);
    assert_eq!(user.games().len(), 1);
}

#[test]
fn a_finished_game_is_kept_but_not_resumed() {
    let user = User::new();
    user.play(TWO_HUMANS, "4,new,1,2,1,2,1,2,1");
    user.run("--plain").succeeds().says(&["Which game?"]);
    assert_eq!(user.games().len(), 2);
}

#[test]
fn saving_asks_before_it_overwrites() {
    let user = User::new();
    let saved = || user.play("open club --plain", "history");
    user.play(TWO_HUMANS, "4,save club,5,save,club,no,save club").says(&[
        "Saved as ",
        "Save under which name or path?",
        "club.json exists already. Replace it? (yes or no)\nNot saved.",
        "(yes or no)\nNot saved.",
    ]);
    saved().says(&["1. Red 4\n"]);
    user.play("--plain", "save club,yes").says(&["(yes or no)\nSaved as "]);
    saved().says(&["1. Red 4, Yellow 5\n"]);
}

#[test]
fn saving_leaves_a_foreign_file_alone() {
    let user = User::new();
    user.write("notes.txt", "milk");
    user.play(TWO_HUMANS, "save ~/notes.txt,yes").says(&["Saving failed", "not replaced"]);
    assert_eq!(user.read("notes.txt"), "milk");
}

#[test]
fn playing_on_from_a_file_does_not_change_it() {
    let user = User::new();
    user.play(TWO_HUMANS, "4,save ~/my game.json,save ./copy.json");
    let before = user.read("copy.json");
    user.play("open copy.json --plain", "5").says(&["Yellow drops a disc in column 5"]);
    assert_eq!(user.read("copy.json"), before);
    user.pipe("open - --plain", user.read("my game.json")).succeeds().says(&["Yellow to move"]);
}

#[test]
fn a_move_list_opens_and_a_number_must_be_in_the_file() {
    let user = User::new();
    user.write("game.txt", "f5f6e6\n");
    user.run("open game.txt --number 1 --plain").succeeds().says(&["Last move: Red plays e6"]);
    user.run("open game.txt --number 2 --plain").fails(1, &["game.txt", "from 1 to 1"]);
}

#[test]
fn a_damaged_last_game_is_named_and_left_alone() {
    let user = User::new();
    user.play(TWO_HUMANS, "4");
    let file = user.games().remove(0);
    fs::write(&file, "{\"version\":").unwrap();
    let name = file.to_str().unwrap();
    user.play("--plain", "2,4").says(&["cannot be resumed", name, "damaged", "Red drops"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "{\"version\":");
}

#[test]
fn play_goes_on_when_saving_fails() {
    let user = User::new();
    user.write(GAMES, "");
    user.play(TWO_HUMANS, "4,5").says(&["Saving failed: a file stands where", "column 5, row 1"]);
}

#[test]
fn a_game_that_a_script_plays_is_saved_and_marked_but_not_one_that_it_only_reads() {
    let user = User::new();
    user.play("connect4 --second easy --moves 44 --plain", "history,save ./read.json");
    assert!(!user.read("read.json").contains("scripted"));
    user.play("--plain", "4");
    user.play("--plain", "save ./played.json");
    assert!(user.read("played.json").contains("\"scripted\""));
}
