use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;

use super::{Fact, Store, StoreError};
use crate::formats::transcript;
use crate::game::{Game, Outcome, Side};

fn pragma(store: &Store, name: &str) -> Value {
    store.value(&format!("PRAGMA {name}"), []).unwrap().unwrap()
}

/// A database that another program has made by running `sql`, in a folder of its own.
fn written(sql: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.sqlite");
    Connection::open(&file).unwrap().execute_batch(sql).unwrap();
    (folder, file)
}

/// A club that release 0.2.0 wrote, with finished games, running ones and an invitation.
fn released() -> (TempDir, Store) {
    let (folder, file) = written(include_str!("../../../tests/fixtures/club/version-3.sql"));
    (folder, Store::open(&file).unwrap())
}

#[test]
fn the_file_is_private_and_every_commit_reaches_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.sqlite");
    let store = Store::create(&file).unwrap();
    assert_eq!(pragma(&store, "journal_mode"), Value::Text("wal".to_owned()));
    assert_eq!(pragma(&store, "synchronous"), Value::Integer(2));
    assert_eq!(pragma(&store, "fullfsync"), Value::Integer(1));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(file).unwrap()) & 0o777, 0o600);
}

#[test]
fn a_statement_is_planned_once_whatever_values_it_is_given() {
    let store = Store::in_memory();
    let sql = "SELECT id FROM games LIMIT ?";
    store.column::<i64>(sql, [7]).unwrap();
    let statement = store.connection.prepare_cached(sql).unwrap();
    assert_eq!(statement.get_status(rusqlite::StatementStatus::RePrepare), 0);
}

#[test]
fn a_database_of_version_3_opens_whole() {
    let (_folder, store) = released();
    assert_eq!(pragma(&store, "user_version"), Value::Integer(4));
    let [ann, bob, cat, dan] =
        ["ANN", "bob", "cat", "dan"].map(|name| store.player_named(name).unwrap().unwrap());
    let player = |id| store.player(id).unwrap().unwrap();
    assert_eq!(store.player_with_key(&player(ann).keys[0].0).unwrap(), Some(ann));
    assert_eq!(player(ann).card.rating(Game::ConnectFour).unwrap().points, 1720);
    let guest = player(cat).blocked[0].clone();
    assert_eq!(guest.name, "guest#3");
    let code = player(guest.id).return_code.unwrap();
    assert_eq!(store.player_with_code(code).unwrap(), Some(guest.id));
    assert!(store.settings(dan).unwrap().starts_with("language = \"de\"\n"));
    assert_eq!(store.progress(ann).unwrap().unwrap().next_lesson(Game::ConnectFour), Some(1));
    assert_eq!(store.progress(bob).unwrap(), None);
    let finished = store.game(store.latest_games(ann, None, 9).unwrap()[1]).unwrap().unwrap();
    assert_eq!(finished.record.outcome(), Some(Outcome::Win(Side::First)));
    assert_eq!(finished.ratings.first.unwrap().points, 1662);
    let history = store.rating_history(bob, Game::ConnectFour, 9).unwrap();
    assert_eq!([history[0].1, history[1].1], [1280, 1338]);
    let running = store.game(store.running_games().unwrap()[1]).unwrap().unwrap();
    assert_eq!(transcript::write(&running.record), "443");
    assert_eq!(running.terms().clock, "5+3".parse().ok());
    let invitation = store.offers().unwrap()[0].1;
    assert!(invitation.host == ann && invitation.wish.terms.variant.is_reversed());
    assert_eq!(store.bans().unwrap(), ["dan", "192.0.2.9"]);
}

#[test]
fn a_schema_that_no_release_wrote_is_refused() {
    let first = include_str!("../../../tests/fixtures/club/version-1.sql");
    let second = include_str!("../../../tests/fixtures/club/version-2.sql");
    for steps in [first, &format!("{first}\n{second}")] {
        let (_folder, file) = written(steps);
        assert!(matches!(Store::open(&file), Err(StoreError::Foreign)));
    }
}

#[test]
fn a_game_that_has_ended_is_never_stored_or_rated_again() {
    let (_folder, store) = released();
    let before = store.ranking(Game::ConnectFour).unwrap();
    let ann = store.player_named("ann").unwrap().unwrap();
    let game = store.game(store.latest_games(ann, None, 9).unwrap()[1]).unwrap().unwrap();
    assert!(store.save_game(game.id, &game.record).is_err());
    assert_eq!(store.ranking(Game::ConnectFour).unwrap(), before);
}

#[test]
fn a_result_whose_ratings_cannot_be_stored_is_not_stored_either() {
    let (_folder, store) = released();
    let mut game = store.game(store.running_games().unwrap()[1]).unwrap().unwrap();
    game.record.resign(Side::First).unwrap();
    let fail =
        "CREATE TEMP TRIGGER fail BEFORE INSERT ON ratings BEGIN SELECT RAISE(FAIL, 'full'); END";
    store.connection.execute_batch(fail).unwrap();
    assert!(store.save_game(game.id, &game.record).is_err());
    assert!(store.running_games().unwrap().contains(&game.id));
}

#[test]
fn migrations_run_in_order_and_all_or_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let open = |steps| Store::prepare(Connection::open(folder.path().join("db")).unwrap(), steps);
    let steps = [
        (3, "CREATE TABLE a (x); INSERT INTO a VALUES (1)"),
        (4, "UPDATE a SET x = x + 1"),
        (5, "nonsense"),
    ];
    open(&steps[..1]).unwrap();
    assert!(matches!(open(&steps), Err(StoreError::Sqlite(_))));
    for _ in 0..2 {
        let store = open(&steps[..2]).unwrap();
        assert_eq!(store.value("SELECT x FROM a", []).unwrap(), Some(2));
    }
    assert!(matches!(open(&steps[..1]), Err(StoreError::Newer)));
}

#[test]
fn another_programs_database_is_left_alone() {
    let (_folder, file) = written("CREATE TABLE players (x)");
    let before = fs::read(&file).unwrap();
    assert!(matches!(Store::create(&file), Err(StoreError::Foreign)));
    assert_eq!(fs::read(&file).unwrap(), before);
}

#[test]
fn a_backup_holds_what_is_committed_and_replaces_no_file() {
    let (folder, store) = released();
    let rename = |old, new: &str| {
        let player = store.player_named(old).unwrap().unwrap();
        store.set(player, Fact::Name(&new.parse().unwrap())).unwrap();
    };
    rename("ann", "anna");
    store.connection.execute_batch("BEGIN").unwrap();
    rename("bob", "uncommitted");
    let backup = folder.path().join("it's a copy.sqlite");
    let host = Store::open(&folder.path().join("club.sqlite")).unwrap();
    host.back_up(&backup).unwrap();
    assert!(matches!(host.back_up(&backup), Err(StoreError::Io(_))));
    let accounts = Store::open(&backup).unwrap().accounts().unwrap();
    assert!(accounts.iter().map(|account| &account.name).eq(["anna", "bob", "cat", "dan"]));
}
