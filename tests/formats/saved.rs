//! The versions of a saved game.

use std::time::Duration;

use flipfour::formats::{ReadError, json};
use flipfour::game::{BySide, Termination};
use serde_json::{Value, json};

use crate::only;

const FIRST_RELEASE: &str = include_str!("../fixtures/0.1.0/reversi.json");
const WITH_CLOCKS: &str = include_str!("../fixtures/version-2/clocks.json");

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn saved_again(text: &str) -> String {
    json::write(&json::read(text).unwrap())
}

#[test]
fn every_version_is_written_back_whole_as_the_newest() {
    for fixture in [FIRST_RELEASE, WITH_CLOCKS] {
        assert_eq!(
            saved_again(fixture),
            fixture.trim_end().replace("\"version\":1", "\"version\":2")
        );
    }
}

#[test]
fn version_2_holds_clocks_and_endings_in_variations() {
    let game = json::read(WITH_CLOCKS).unwrap();
    let [first, second] = [58_250, 61_000].map(Duration::from_millis);
    assert_eq!(game.clocks_at(game.end()), Some(BySide::new(first, second)));
    let aside = game.children(game.parent(game.end()).unwrap()).nth(1).unwrap();
    assert_eq!(game.ending_at(aside).unwrap().termination, Termination::Time);
    let damaged = json::read(&WITH_CLOCKS.replace("58250", "\"soon\""));
    assert_eq!(damaged.unwrap_err(), ReadError::Damaged("ms_left is \"soon\"".into()));
    let newer = json::read(&WITH_CLOCKS.replace("\"version\":2", "\"version\":3"));
    assert_eq!(newer.unwrap_err(), ReadError::NewerVersion(3));
}

#[test]
fn a_time_control_is_saved_with_or_without_times() {
    let over = "[Result \"0-1\"][Termination \"time forfeit\"]";
    for file in [
        format!("{over}\n1. f5"),
        format!("{over}[TimeControl \"60\"]\n1. f5"),
        format!("{over}[TimeControl \"60\"]\n1. f5 {{[%clk 0:01:00]}}"),
        "[TimeControl \"60\"]\n1. f5".into(),
    ] {
        let game = only(&file);
        assert_eq!(json::read(&json::write(&game)).unwrap().info(), game.info());
    }
    let mut first = value(&json::write(&only(format!("{over}[TimeControl \"60\"]\n1. f5"))));
    first["version"] = json!(1);
    first.as_object_mut().unwrap().remove("time_control");
    assert_eq!(json::read(&first.to_string()).unwrap().info().time_control, "1+0".parse().ok());
}

#[test]
fn unknown_fields_are_kept_at_every_level() {
    for fixture in [FIRST_RELEASE, WITH_CLOCKS] {
        let mut game = value(fixture);
        for part in ["", "/start", "/first", "/second", "/result", "/moves/0", "/moves/3"] {
            if let Some(Value::Object(fields)) = game.pointer_mut(part) {
                fields.insert("later".into(), json!({ "part": part, "list": [1, -2.5, null] }));
            }
        }
        let saved = value(&saved_again(&game.to_string()));
        game["version"] = json!(2);
        assert_eq!(saved, game);
    }
}

#[test]
fn version_1_may_use_the_names_of_later_fields() {
    let mut game = value(FIRST_RELEASE);
    game["time_control"] = json!({ "minutes": 5 });
    game["moves"][0]["ending"] = json!(true);
    game["moves"][0]["mark"] = json!("star");
    let saved = value(&saved_again(&saved_again(&game.to_string())));
    assert_eq!(saved["v1_time_control"], game["time_control"]);
    assert_eq!(
        [&saved["moves"][0]["v1_ending"], &saved["moves"][0]["mark"]],
        [&json!(true), &json!("star")]
    );
}
