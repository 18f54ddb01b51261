use std::fs;
use std::path::Path;
use std::time::{Duration, Instant, UNIX_EPOCH};

use super::files::SAVE_LIMIT_MB;
use super::*;
use crate::formats::{Format, ReadError, WriteError, transcript};
use crate::game::{Ending, Game, Move, NodeId, Outcome, Record, Side, Termination, Variant};
use crate::play::{Actor, Command, Refusal, Table};

fn game(moves: &str) -> Record {
    transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap()
}

pub(super) fn new_home() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    (home, folders)
}

fn saved_games(folders: &Folders) -> Vec<String> {
    let read = |path: &Path| transcript::write(&peek_game(path).unwrap());
    let mut games: Vec<String> = list_games(folders).iter().map(|game| read(&game.path)).collect();
    games.sort();
    games
}

#[test]
fn a_game_has_no_file_until_its_first_move_and_is_resumed_until_it_ends() {
    let (home, folders) = new_home();
    let mut autosave = Autosave::new(&folders);
    autosave.save(&game(""), Author::Person).unwrap();
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    autosave.save(&game("12"), Author::Person).unwrap();
    let mut resumed = resume_last(&folders).unwrap().unwrap();
    assert_eq!(transcript::write(&resumed.record), "12");
    resumed.autosave.save(&game("1212121"), Author::Person).unwrap();
    assert!(resume_last(&folders).unwrap().is_none());
    assert_eq!(saved_games(&folders), ["1212121"]);
}

#[test]
fn an_old_copy_yields_to_a_new_one_and_forks_only_for_a_person() {
    let (_home, folders) = new_home();
    let mut old = Autosave::new(&folders);
    old.save(&game("4"), Author::Person).unwrap();
    let mut new = resume_last(&folders).unwrap().unwrap().autosave;

    assert_eq!(old.save(&game("41"), Author::Computer), Ok(Saved::TakenOver));
    assert_eq!(new.save(&game("42"), Author::Computer), Ok(Saved::InPlace));
    assert_eq!(saved_games(&folders), ["42"]);

    assert_eq!(old.save(&game("411"), Author::Person), Ok(Saved::AsCopy));
    assert_eq!(new.save(&game("422"), Author::Person), Ok(Saved::InPlace));
    assert_eq!(saved_games(&folders), ["411", "422"]);
}

#[test]
fn a_game_too_large_to_read_back_does_not_replace_its_file() {
    let (_home, folders) = new_home();
    let mut autosave = Autosave::new(&folders);
    autosave.save(&game("4"), Author::Person).unwrap();
    let mut huge = game("45");
    huge.set_comment(huge.current(), &"x".repeat((SAVE_LIMIT_MB as usize) << 20));
    assert!(autosave.save(&huge, Author::Person).is_err());
    assert_eq!(saved_games(&folders), ["4"]);
}

#[test]
fn without_a_home_folder_saving_says_so() {
    let saved = Autosave::new(&Folders::default()).save(&game("4"), Author::Person);
    assert_eq!(saved, Err(FileError::no_home()));
}

fn off_board_endings() -> [Ending; 4] {
    [
        Ending::lost_by(Side::First, Termination::Time),
        Ending::new(Termination::Agreement, Outcome::Draw),
        Ending::lost_by(Side::Second, Termination::Abandonment),
        Ending::ABORTED,
    ]
}

#[test]
fn a_game_that_ended_off_the_board_is_version_1_and_is_not_resumed() {
    for ending in off_board_endings() {
        let (_home, folders) = new_home();
        let mut record = game("44");
        record.stop(ending).unwrap();
        Autosave::new(&folders).save(&record, Author::Person).unwrap();
        assert!(resume_last(&folders).unwrap().is_none());
        assert_eq!(recent_games(&folders).next().unwrap().ending(), Some(ending));
    }
}

#[test]
fn every_ending_stays_at_its_move_in_every_format_with_variations() {
    for ending in off_board_endings() {
        let mut record = transcript::read(Variant::standard(Game::Reversi), "f5d6").unwrap();
        let mut records = Vec::new();
        record.stop(ending).unwrap();
        records.push(record.clone());
        record.go_to(record.parent(record.current()).unwrap());
        record.stop(ending).unwrap();
        records.push(record.clone());
        record.go_to(NodeId::START);
        record.play("c4".parse::<Move>().unwrap()).unwrap();
        records.push(record);
        for (record, format) in
            records.iter().flat_map(|r| [Format::Json, Format::Pgn, Format::Sgf].map(|f| (r, f)))
        {
            let written = format.write(record).unwrap();
            let read = GameFile::pasted(written.clone()).game(1).unwrap();
            assert_eq!(read.ending(), record.ending(), "{written}");
            let endings = |record| Format::Sgf.write(record).unwrap().matches("XR[").count();
            assert_eq!(endings(&read), endings(record));
        }
        let written = Format::Ggf.write(&records[0]).unwrap();
        assert_eq!(GameFile::pasted(written).game(1).unwrap().ending(), Some(ending));
    }
}

#[cfg(unix)]
#[test]
fn a_dangling_link_is_followed_and_a_circle_of_links_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = tempfile::tempdir().unwrap();
    let at = |name: &str| home.path().join(name);
    symlink("second", at("first")).unwrap();
    symlink("dotfiles/config.toml", at("second")).unwrap();
    files::write_atomic(&at("first"), b"new").unwrap();
    assert!(at("first").is_symlink() && at("second").is_symlink());
    assert_eq!(fs::read(at("dotfiles/config.toml")).unwrap(), b"new");
    assert_eq!(fs::metadata(at("first")).unwrap().permissions().mode() & 0o111, 0);
    symlink("circle", at("circle")).unwrap();
    assert!(files::write_atomic(&at("circle"), b"new").is_err() && at("circle").is_symlink());
}

#[test]
fn a_game_with_too_many_moves_to_read_back_is_not_saved() {
    let mut record = game("");
    let mut nodes = vec![NodeId::START];
    for next in 0.. {
        let parent = nodes[next / 7];
        let mv = Move::Drop((next % 7) as u8);
        record.go_to(parent);
        if !record.has_room_for(parent, mv) {
            break;
        }
        nodes.push(record.play_aside(mv).unwrap());
    }
    assert_eq!(record.node_count(), Record::MOST_MOVES + 1);
    assert!(record.has_room_for(NodeId::START, Move::Drop(0)));
    let (home, folders) = new_home();
    let mut autosave = Autosave::new(&folders);
    autosave.save(&record, Author::Person).unwrap();
    record.go_to(record.end());
    let now = Instant::now();
    let played =
        Table::new(record.clone(), now).apply(Actor::Host, Command::Play(Move::Drop(3)), now);
    assert_eq!(played, Err(Refusal::GameFull));
    let surplus = record.play(Move::Drop(3)).unwrap();
    let refusal = Cause::Unwritable(WriteError::TooManyMoves(Record::MOST_MOVES));
    assert_eq!(autosave.save(&record, Author::Person).unwrap_err().cause, refusal);
    assert_eq!(save_copy(&record, &home.path().join("a"), true).unwrap_err().cause, refusal);
    assert_eq!(peek_game(autosave.path().unwrap()).unwrap().node_count(), Record::MOST_MOVES + 1);
    record.remove(surplus);
    assert_eq!(WriteError::check_length(&record), Ok(()));
}

#[test]
fn a_file_of_many_games_is_not_replaced_but_takes_one_more() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("club");
    let mut record = transcript::read(Variant::standard(Game::Reversi), "f5d6").unwrap();
    record.info_mut().players.first.name = "Zoë 将".into();
    for &format in Format::ALL {
        let _ = fs::remove_file(&path);
        for _ in 0..3 {
            append_game(&record, format, &path).unwrap();
        }
        let refusal = Cause::ManyGames(Some(format)).at(&path);
        assert_eq!(export_game(&record, format, &path, true), Err(refusal.clone()));
        let other = if format == Format::Pgn { Format::Sgf } else { Format::Pgn };
        assert_eq!(append_game(&record, other, &path), Err(refusal));
        assert_eq!(GameFile::from_path(&path).unwrap().games().flatten().count(), 3);
    }
    fs::write(&path, b"[Black \"Ren\xe9\"]\r\n1. c4 *\r\n").unwrap();
    append_game(&record, Format::Pgn, &path).unwrap();
    let file = GameFile::from_path(&path).unwrap();
    let names: Vec<_> =
        file.games().map(|game| game.unwrap().info().players.first.name.clone()).collect();
    assert_eq!(names, ["René", "Zoë 将"]);
    fs::write(&path, "my notes").unwrap();
    assert_eq!(append_game(&record, Format::Transcript, &path), Err(Cause::Foreign.at(&path)));
}

#[test]
fn a_replayed_copy_is_listed_once() {
    let (_home, folders) = new_home();
    for (moves, second) in [("1212121", 0), ("1212121", 0), ("1212121", 1), ("1313131", 0)] {
        let mut record = game(moves);
        record.info_mut().started = Some(UNIX_EPOCH + Duration::from_secs(second));
        Autosave::new(&folders).save(&record, Author::Person).unwrap();
    }
    assert_eq!([list_games(&folders).len(), recent_games(&folders).count()], [4, 3]);
}

#[cfg(unix)]
#[test]
fn new_folders_are_private_and_what_a_kill_left_there_is_removed() {
    use std::os::unix::fs::PermissionsExt;
    let (home, folders) = new_home();
    Autosave::new(&folders).save(&game("4"), Author::Person).unwrap();
    let games = home.path().join("data/games");
    for folder in [&games, games.parent().unwrap()] {
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
    let hidden =
        [".1-reversi.json.aB3dEf", ".last-played.000000", ".notes"].map(|name| games.join(name));
    for path in &hidden {
        fs::write(path, "").unwrap();
    }
    resume_last(&folders).unwrap();
    assert_eq!(hidden.map(|path| path.exists()), [false, false, true]);
}

#[test]
fn a_summary_has_the_result_and_the_disc_score() {
    let black = Some(Outcome::Win(Side::First));
    for (file, outcome, score) in [
        ("f5d6c5f4e7f6g5e6e3", black, Some((64, 0))),
        ("[Result \"40-24\"]\n1. f5", black, Some((40, 24))),
        ("(;GM[Othello]RE[+64.00:t]B[f5];)", black, None),
        ("1212121", black, None),
        ("f5", None, None),
    ] {
        let summary = Summary::of(&GameFile::pasted(file.into()).game(1).unwrap());
        assert_eq!(summary.outcome, outcome, "{file}");
        assert_eq!(summary.score.map(|discs| (discs.first, discs.second)), score, "{file}");
    }
}

#[test]
fn a_fault_of_the_whole_file_is_told_whatever_game_was_asked_for() {
    let cause = |text: &str| GameFile::pasted(text.into()).game(10).unwrap_err().cause;
    assert_eq!(cause(""), Cause::Game(ReadError::Empty));
    assert_eq!(cause("f5"), Cause::NoSuchGame { games: 1 });
}

#[test]
fn copies_that_write_one_file_at_once_lose_no_game() {
    let home = tempfile::tempdir().unwrap();
    let [many, one] = ["club.pgn", "one.json"].map(|name| home.path().join(name));
    let write = || {
        append_game(&game("4"), Format::Pgn, &many).unwrap();
        usize::from(save_copy(&game("4"), &one, false).is_ok())
    };
    let saved: usize = std::thread::scope(|scope| {
        [(); 8].map(|()| scope.spawn(write)).map(|copy| copy.join().unwrap()).iter().sum()
    });
    assert_eq!([GameFile::from_path(&many).unwrap().games().count(), saved], [8, 1]);
}

#[test]
fn windows_has_no_files_named_as_devices_drives_or_streams() {
    for name in ["con.json", "Nul", "COM1 .toml", "lpt²", "5:3.json", "why?", "a\tb", "a."] {
        assert!(!files::is_name_on_windows(name), "{name}");
    }
    for name in ["connect4.json", "com10.json", "v1.2 (Zoë) 将.json", ".con"] {
        assert!(files::is_name_on_windows(name), "{name}");
    }
}
