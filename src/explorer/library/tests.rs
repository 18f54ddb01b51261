use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use super::change::Added;
use super::store::Library;
use crate::explorer::departure::Departure;
use crate::explorer::lookup::{Filter, LibraryError, Tally};
use crate::explorer::mirror::customary;
use crate::explorer::tags::year_of;
use crate::formats::{Format, stated_result, transcript};
use crate::game::{Game, Move, NodeId, Outcome, Position, Record, Side, Symmetry, Variant};
use crate::storage::{Author, Autosave, Folders, GameFile, list_games};

const NAMES: [&str; 3] = ["Müller Anna", "Tanaka Ken", "Smith Joe"];
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/library-1.sqlite");

struct Desk {
    home: TempDir,
    folders: Folders,
}

impl Desk {
    fn new() -> Desk {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        Desk { home, folders }
    }

    fn library(&self) -> Library {
        Library::open_to_change(&self.folders).unwrap()
    }

    fn file(&self, name: &str, text: &str) -> GameFile {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        GameFile::from_path(&path).unwrap()
    }

    fn add(&self, name: &str, text: &str) -> Option<Added> {
        self.add_file(&self.file(name, text), false)
    }

    fn add_file(&self, file: &GameFile, replaces: bool) -> Option<Added> {
        let mut library = self.library();
        let mut change = library.change().unwrap();
        let added = change.add_file(file, replaces, |_, _| {}).unwrap();
        change.commit().unwrap();
        added
    }

    fn games_after(&self, game: Game, moves: &str) -> u32 {
        self.library().explore(&after(game, moves), &Filter::default()).unwrap().tally.games
    }
}

fn added(new: u32, kept: u32, dropped: u32) -> Option<Added> {
    Some(Added { new, kept, dropped })
}

fn after(game: Game, moves: &str) -> Position {
    *transcript::read(Variant::standard(game), moves).unwrap().position()
}

/// Some are cut short, and some have no date.
fn random_game(variant: Variant, dice: &mut Pcg64Mcg) -> Record {
    let mut roll = |sides: usize| dice.next_u32() as usize % sides;
    let mut record = Record::new(variant);
    for _ in 0..[roll(12), usize::MAX, usize::MAX][roll(3)] {
        let moves = record.position().legal_moves();
        let Some(&mv) = moves.get(roll(moves.len().max(1))) else { break };
        record.play(mv).unwrap();
    }
    let info = record.info_mut();
    for side in Side::BOTH {
        info.players[side].name = NAMES[roll(3)].into();
    }
    info.tags.push(("Date".into(), ["1990", "2001.05.06", "2015", "?"][roll(4)].into()));
    record
}

/// Each game's positions, with the move that followed.
fn steps(record: &Record) -> Vec<(Position, Option<Move>)> {
    let mut position = record.position_at(NodeId::START);
    let mut steps = Vec::new();
    for mv in record.main_line() {
        steps.push((position, Some(mv)));
        position.play(mv).unwrap();
    }
    steps.push((position, None));
    steps
}

/// Compares the library with a count that knows nothing of keys or batches.
fn assert_recount(library: &Library, games: &[&Record], filter: &Filter, asked: &[Position]) {
    let mut images = HashMap::<Position, Vec<(usize, Symmetry)>>::new();
    for (index, position) in asked.iter().enumerate() {
        for symmetry in Symmetry::all(position.variant().game()) {
            let image = symmetry.of_position(position);
            let askers = images.entry(image).or_default();
            if askers.iter().all(|&(other, _)| other != index) {
                askers.push((index, Symmetry::between(&image, position).unwrap()));
            }
        }
    }
    let mut counted = vec![HashMap::<Option<Move>, Tally>::new(); asked.len()];
    for record in games {
        let outcome = stated_result(record).0;
        for (position, next) in steps(record) {
            for &(index, symmetry) in images.get(&position).into_iter().flatten() {
                let next = next.map(|mv| symmetry.of_move(position.variant(), mv));
                let next = next.map(|mv| customary(&asked[index], mv));
                let tally = counted[index].entry(next).or_default();
                tally.games += 1;
                tally.wins += u32::from(outcome == Some(Outcome::Win(position.turn())));
                tally.draws += u32::from(outcome == Some(Outcome::Draw));
                tally.losses += u32::from(outcome == Some(Outcome::Win(!position.turn())));
            }
        }
    }
    for (position, mut counted) in asked.iter().zip(counted) {
        let findings = library.explore(position, filter).unwrap();
        assert_eq!(findings.tally.games, counted.values().map(|tally| tally.games).sum::<u32>());
        assert!(findings.moves.is_sorted_by(|a, b| a.tally.games >= b.tally.games));
        counted.remove(&None);
        let found = findings.moves.iter().map(|found| (Some(found.mv), found.tally));
        assert_eq!(found.collect::<HashMap<_, _>>(), counted, "{position:?} {filter:?}");
    }
}

/// Every position of some games, each in another orientation.
fn positions_of<'a>(games: impl Iterator<Item = &'a Record>) -> Vec<Position> {
    let turned = |(index, (position, _)): (usize, (Position, _))| {
        let symmetry = Symmetry::all(position.variant().game()).nth(index % 8).unwrap_or_default();
        symmetry.of_position(&position)
    };
    games.flat_map(steps).enumerate().map(turned).collect()
}

fn filter(player: &str, side: Option<Side>, years: &str) -> Filter {
    Filter { player: player.into(), side, years: years.parse().unwrap() }
}

#[test]
fn the_counts_equal_a_plain_recount_with_and_without_filters() {
    let desk = Desk::new();
    let mut dice = Pcg64Mcg::seed_from_u64(1);
    let sizes = [
        (Game::Reversi, "4"),
        (Game::Reversi, "8"),
        (Game::ConnectFour, "4"),
        (Game::ConnectFour, "7x6"),
    ];
    let variants = sizes.map(|(game, size)| Variant::with_size(game, size).unwrap());
    let mut games: Vec<Record> =
        (0..240).map(|index| random_game(variants[index % 4], &mut dice)).collect();
    games.push(random_game(Variant::with_size(Game::Reversi, "16").unwrap(), &mut dice));
    for (index, games) in games.chunks(100).enumerate() {
        let written: Vec<String> =
            games.iter().map(|game| Format::Pgn.write(game).unwrap()).collect();
        let outcome = desk.add(&format!("{index}.pgn"), &written.join("\n"));
        assert_eq!(outcome, added(games.len() as u32, 0, 0));
    }
    let library = desk.library();
    let asked = positions_of(games.iter().step_by(15));
    let check = |filter: Filter, passes: &dyn Fn(&Record) -> bool| {
        let passing: Vec<&Record> = games.iter().filter(|game| passes(game)).collect();
        assert_recount(&library, &passing, &filter, &asked);
        let exported = desk.library().into_games(filter).unwrap().flat_map(Result::unwrap);
        let exported = exported.map(|game| game.read().unwrap().main_line());
        assert!(exported.eq(passing.iter().map(|game| game.main_line())));
    };
    let anna_has = |game: &Record, side| game.info().players[side].name == NAMES[0];
    check(Filter::default(), &|_| true);
    check(filter("", None, "-2001"), &|game| matches!(year_of(game), Some(1990 | 2001)));
    check(filter("anna MULLER", None, ""), &|game| {
        Side::BOTH.iter().any(|&side| anna_has(game, side))
    });
    check(filter("müll", Some(Side::Second), "2015"), &|game| {
        anna_has(game, Side::Second) && year_of(game) == Some(2015)
    });
    check(filter("anna ken", None, ""), &|_| false);
    check(filter("%' OR 1 --", None, ""), &|_| false);
}

#[test]
#[ignore = "needs ../shared/data"]
fn the_counts_of_tournament_games_equal_a_plain_recount() {
    let desk = Desk::new();
    let archive = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/reversi/wthor");
    let mut games = Vec::new();
    for year in [1980, 1985, 1997, 2021] {
        let file = GameFile::from_path(&archive.join(format!("WTH_{year}.wtb"))).unwrap();
        desk.add_file(&file, false);
        games.extend(file.games().flatten());
    }
    let asked = positions_of(games.iter().step_by(500));
    assert_recount(&desk.library(), &Vec::from_iter(&games), &Filter::default(), &asked);
    let is_his = |game: &&Record| {
        Side::BOTH.iter().any(|&side| game.info().players[side].name == "Tastet Marc")
    };
    let his: Vec<&Record> = games.iter().filter(is_his).collect();
    assert!(!his.is_empty());
    assert_recount(&desk.library(), &his, &filter("marc tastet", None, ""), &asked);
}

#[test]
fn games_are_listed_from_the_latest_and_open_whole_at_the_position() {
    let desk = Desk::new();
    let game = |year, moves| format!("[Date \"{year}\"]\n\n{moves} *\n\n");
    let games = [
        game(2001, "1. f5 d6 2. c3 {The tiger} (2. c5)"),
        game(2020, "1. c4 e3 2. f4"),
        game(1990, "1. f5 f6"),
    ];
    desk.add("a.pgn", &games.concat());
    let list = |wanted| {
        desk.library().games(&after(Game::Reversi, "f5d6"), &Filter::default(), wanted).unwrap()
    };
    let [latest, earlier] = &list(0..9)[..] else { panic!("two games reached it") };
    assert_eq!(*latest.position(), after(Game::Reversi, "c4e3"));
    assert_eq!(earlier.children(earlier.current()).count(), 2);
    assert_eq!(earlier.comment(earlier.end()), "The tiger");
    assert_eq!(list(1..2).iter().map(year_of).collect::<Vec<_>>(), [Some(2001)]);
}

#[test]
fn adding_never_removes_unless_it_is_told_to_replace() {
    let desk = Desk::new();
    let games = || desk.games_after(Game::ConnectFour, "44");
    assert_eq!(desk.add("a.txt", "4453\n4453\n"), added(2, 0, 0));
    assert_eq!(desk.add("a.txt", "4453\n4453\n"), None);
    assert_eq!(desk.add("copy.txt", "4453\n4453\n"), None);
    assert_eq!(desk.add("a.txt", "4453\n4411\n4453\n4453\n"), added(2, 2, 0));
    assert_eq!(desk.add("a.txt", "4435\n"), added(1, 4, 0));
    assert_eq!(desk.add("copy.txt", "4453\n4411\n4453\n4453\n"), None);
    assert_eq!(desk.add("b.txt", "4453\n"), added(1, 0, 0));
    assert_eq!(desk.add_file(&desk.file("a.txt", "no games"), true), added(0, 0, 0));
    assert_eq!(games(), 6);
    assert_eq!(desk.add_file(&desk.file("a.txt", "4435\n"), true), added(1, 0, 5));
    assert_eq!(games(), 2);
}

#[test]
fn a_game_is_known_by_its_start_its_moves_its_players_and_its_date() {
    let desk = Desk::new();
    let header = "black,date,event,size,moves\n";
    desk.add("club.csv", &format!("{header}Ann,2026-03-01,Open,7x6,4453\nAnn,1 May,,7x6,4453"));
    let same = "Ann,2026.03.01,Cup,7x6,4 4 5 3\nAnn,1 May,,7x6,4453\n";
    let others = "Bo,2026-03-01,,7x6,4453\nAnn,2026-03-02,,7x6,4453\nAnn,2026-03-01,,8x7,4453";
    assert_eq!(desk.add("club.csv", &format!("{header}{others}\n{same}")), added(3, 2, 0));
}

#[test]
fn an_exact_name_leaves_out_those_that_only_contain_it() {
    let desk = Desk::new();
    desk.add("a.csv", "black,white,moves\nLi Ann,Bo,4453\nBo,Li Ann,4453\nBo,Cy,4453");
    desk.add("b.csv", "black,white,moves\nLiu Anna,Cy,4453");
    let position = after(Game::ConnectFour, "4");
    for (player, side, games) in
        [("ann li", None, 2), ("Ann, LI", Some(Side::Second), 1), ("ann", None, 3)]
    {
        let findings = desk.library().explore(&position, &filter(player, side, "")).unwrap();
        assert_eq!(findings.tally.games, games, "{player}");
    }
}

#[test]
fn a_file_of_several_batches_is_counted_and_removed_whole() {
    let desk = Desk::new();
    desk.add("many.txt", &"4453\n".repeat(17_000));
    desk.add("club/one.txt", "4453\n");
    desk.add("home/one.txt", "4411\n");
    assert_eq!(desk.games_after(Game::ConnectFour, "44"), 17_002);
    let mut library = desk.library();
    let meanings = |name: &str| library.called(Path::new(name)).unwrap();
    assert_eq!(
        ["one.txt", "club/one.txt", "club", "", "none"].map(|name| meanings(name).len()),
        [2, 1, 1, 0, 0]
    );
    let (_, files) = meanings("many").remove(0);
    let mut change = library.change().unwrap();
    change.remove(&files[0]).unwrap();
    change.commit().unwrap();
    assert_eq!(desk.games_after(Game::ConnectFour, "44"), 2);
    let stored = library.store.query_one("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(stored, Ok(2));
}

#[test]
fn a_change_shows_only_once_it_is_committed_and_keeps_no_reader_out() {
    let desk = Desk::new();
    desk.add("a.txt", "f5d6");
    let mut library = desk.library();
    let mut change = library.change().unwrap();
    change.add_file(&desk.file("a.txt", "f5f6\nf5f4"), true, |_, _| {}).unwrap();
    Autosave::new(&desk.folders).save(&own_game("4"), Author::Person).unwrap();
    assert_eq!(desk.games_after(Game::Reversi, "f5"), 1);
    drop(change);
    assert_eq!(desk.games_after(Game::Reversi, "f5d6"), 1);
}

#[test]
fn a_game_leaves_the_known_paths_where_it_last_meets_another() {
    let desk = Desk::new();
    let departure = |moves| {
        let record = own_game(moves);
        let found = Departure::of(&record, &desk.library()).unwrap()?;
        let number = record.moves_to(found.node).len();
        Some((number, found.usual.to_string(), found.usual_games, found.games))
    };
    assert_eq!(departure("4453"), None);
    desk.add("a.txt", "445322\n445322\n445366\n445311\n41\n");
    assert_eq!(departure("445311"), Some((5, "2".into(), 2, 3)));
    assert_eq!(departure("534477"), Some((5, "2".into(), 2, 4)));
    assert_eq!(departure("4453"), None);
}

fn own_game(moves: &str) -> Record {
    let mut record = transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap();
    record.info_mut().started = Some(SystemTime::now());
    record
}

#[test]
fn own_games_count_while_they_are_finished_and_kept() {
    let desk = Desk::new();
    Library::open(&desk.folders).unwrap();
    assert_eq!(fs::read_dir(desk.home.path()).unwrap().count(), 0);
    let mut annotated = own_game("1212121");
    annotated.info_mut().started = None;
    Autosave::new(&desk.folders).save(&annotated, Author::Person).unwrap();
    let mut autosave = Autosave::new(&desk.folders);
    for (moves, games) in [("12", 0), ("1212121", 1), ("121212", 0), ("1212121", 1)] {
        // Each save needs a time of its own.
        std::thread::sleep(std::time::Duration::from_millis(20));
        autosave.save(&own_game(moves), Author::Person).unwrap();
        assert_eq!(desk.games_after(Game::ConnectFour, "76"), games, "{moves}");
    }
    list_games(&desk.folders).iter().for_each(|game| fs::remove_file(&game.path).unwrap());
    assert_eq!(desk.games_after(Game::ConnectFour, ""), 0);
}

#[test]
fn a_library_of_version_1_opens_and_a_newer_or_damaged_one_is_left_alone() {
    let desk = Desk::new();
    let path = desk.folders.library_file().unwrap();
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, fs::read(FIXTURE).unwrap()).unwrap();
    let position = after(Game::Reversi, "c4e3");
    let library = desk.library();
    let findings = library.explore(&position, &filter("zoe", None, "2024")).unwrap();
    assert_eq!(findings.moves[0].mv.to_string(), "f6");
    assert_eq!(findings.moves[0].tally, Tally { games: 1, wins: 0, draws: 0, losses: 1 });
    let games = library.games(&position, &Filter::default(), 0..1).unwrap();
    assert_eq!(games[0].info().players.first.name, "Zoë");
    assert_eq!(desk.games_after(Game::ConnectFour, "4453"), 1);

    assert_eq!(desk.add("new.txt", "4453"), added(1, 0, 0));
    assert_eq!(desk.add("new.txt", "4453\n4453"), added(1, 1, 0));
    assert_eq!(desk.games_after(Game::ConnectFour, "4453"), 3);

    library.store.pragma_update(None, "user_version", 2).unwrap();
    drop(library);
    assert_eq!(Library::open(&desk.folders).err(), Some(LibraryError::Newer));
    let rubbish = "rubbish ".repeat(100);
    fs::write(&path, &rubbish).unwrap();
    assert_eq!(Library::open(&desk.folders).err(), Some(LibraryError::Damaged));
    assert_eq!(fs::read_to_string(&path).unwrap(), rubbish);
}
