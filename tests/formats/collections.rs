//! Many games in one value of another program's JSON.

use flipfour::formats::ReadError;
use serde_json::{Value, json};

use crate::{names, only, read, summary, tag};

/// On one line, and with a line for each item.
fn layouts(value: &Value) -> [String; 2] {
    [value.to_string(), format!("{value:#}")]
}

#[test]
fn each_list_of_an_array_is_a_game_in_any_layout() {
    for (array, games) in [
        (json!([[4, 4, 7, 3], [1, 7]]), ["4473", "17"]),
        (json!(["4473", "17"]), ["4473", "17"]),
        (json!([4473, 17]), ["4473", "17"]),
        (json!([["f5", "d6", "c3"], ["f5", "f6"]]), ["f5d6c3", "f5f6"]),
        (json!(["f5d6c3", "f5f6"]), ["f5d6c3", "f5f6"]),
    ] {
        for file in layouts(&array).into_iter().chain(layouts(&json!({ "games": array }))) {
            assert_eq!(summary(&file), games, "{file}");
            assert_eq!(summary(format!("```json\n{file}\n```\n")), games, "{file}");
        }
    }
}

#[test]
fn an_array_of_moves_or_of_rows_stays_one_game() {
    for array in [json!(["f5", "d6", "c3"]), json!([["f5", "d6"], ["c3"]])] {
        for record in layouts(&array).map(only) {
            assert_eq!((record.main_line().len(), tag(&record, "Title")), (3, None));
        }
    }
    let mut rows = [[0; 7]; 6];
    rows[5][3..5].copy_from_slice(&[1, 2]);
    let boards = [json!(rows), json!({ "position": rows })];
    let boards = boards.iter().flat_map(layouts).map(|file| *only(file).position());
    assert_eq!(Vec::from_iter(boards), [*only("45").position(); 4]);
}

#[test]
fn the_items_of_an_array_never_run_together() {
    for file in [
        "[[1,4],[2,7]]",
        "[4,4,7,3] [1,7]",
        "[1,\"4473\"] ",
        "Games: [[4,4,7,3],[1,7]]",
        r#"{"moves":[[4,4,7,3],[1,7]]}"#,
        r#"{"moves":["4473","1"]}"#,
        r#"[["black","white","moves"],["Ada","Bo","f5d6"],["Cy","Di","f5f6"]]"#,
        "id,moves\n1,\"[[1,4],[2,7]]\"",
    ] {
        assert!(read(file).iter().any(Result::is_err), "{file}: {:?}", summary(file));
    }
}

#[test]
fn a_table_that_is_written_column_by_column_keeps_its_order_and_names() {
    let file = json!({
        "black": {"2": "Ada", "10": "Cy"},
        "white": {"2": "Bo", "10": "Di"},
        "moves": {"2": "4473", "10": "17"},
    });
    let games = Vec::from_iter(read(file.to_string()).into_iter().map(Result::unwrap));
    assert_eq!(Vec::from_iter(games.iter().map(names)), [["Ada", "Bo"], ["Cy", "Di"]]);
    assert_eq!(summary(file.to_string()), ["4473", "17"]);
}

#[test]
fn the_rows_of_a_collection_keep_their_order_and_none_is_dropped() {
    let file = json!({"2": {"moves": "f5"}, "9": {"moves": null}, "10": {"moves": "c4"}});
    assert_eq!(summary(file.to_string()), ["f5", "no key of the JSON holds moves", "c4"]);
}

#[test]
fn json_without_moves_is_not_called_damaged() {
    assert!(matches!(read(r#"{"a":"4473","b":"4475"}"#)[..], [Err(ReadError::NoMovesKey)]));
}
