//! Files as other programs write them.

use flipfour::formats::{self, Format, ReadError, WthorNames, json, transcript};
use flipfour::game::{NodeId, Outcome, Record, Side};

use crate::{SMALL_GAME, names, only, summary, tag};

pub const GGF: &str = "1 (;GM[Othello]PC[Club]PB[Ada]PW[Bo]RB[2100.5]TY[8]RE[-64.000:t]\
    BO[8 ---------------------------O*------*O--------------------------- *]\
    B[F5//0.01]W[d6/-1.5/2]B[c3];)";
pub const PGN: &str = "[Site \"Club\"]\n[Black \"Ada\"]\n[White \"Bo\"]\n[BlackElo \"2100.5\"]\n\
    [Result \"0-1\"]\n[Termination \"time forfeit\"]\n\n1. F5 D6 {solid} (1... f6 2. e6)\n2.c3 0-1";
pub const SGF: &str = "(;FF[4]GM[2]SZ[8]PC[Club]PB[Ada]PW[Bo]BR[2100.5]RE[W+T]\n\
    AB[e4][de]AW[d4][e5]B[fe]\n(;C[solid]W[d6];B[cc]TR[aa])(;W[f6];B[e6]))";

/// A WTHOR file whose games are of tournament 1, between players 1 and 0.
pub fn wthor(games: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![20, 1, 2, 3, games.len() as u8, 0, 0, 0, 0, 0, 208, 7, 8, 0, 22, 0];
    for moves in games {
        file.extend([1, 0, 1, 0, 0, 0, 40, 38].iter().chain(*moves).chain(&[0; 60]).take(68));
    }
    file
}

fn answers_to_the_first_move(record: &Record) -> Vec<(String, &str)> {
    let answers = record.children(record.children(NodeId::START).next().unwrap());
    answers.map(|node| (record.move_at(node).unwrap().to_string(), record.comment(node))).collect()
}

#[test]
fn names_and_facts_pass_through_every_format() {
    for file in [GGF, PGN, SGF] {
        for format in [Format::Json, Format::Ggf, Format::Pgn, Format::Sgf] {
            let written = format.write(&only(file)).unwrap();
            let game = only(&written);
            assert_eq!(
                (transcript::write(&game).as_str(), names(&game)),
                ("f5d6c3", ["Ada", "Bo"])
            );
            let facts = ["Site", "BlackElo", "Termination"].map(|name| tag(&game, name).unwrap());
            assert_eq!(facts, ["Club", "2100.5", "time forfeit"]);
            assert_eq!(
                (game.outcome(), game.current()),
                (Some(Outcome::Win(Side::Second)), game.end())
            );
        }
    }
    assert!(Format::Ggf.write(&only(GGF)).unwrap().contains("RE[-64.000:t]"));
    assert!(Format::Sgf.write(&only(PGN)).unwrap().contains("RE[W+Time]"));
}

#[test]
fn variations_and_comments_are_kept() {
    for game in [only(PGN), only(SGF)] {
        assert_eq!(answers_to_the_first_move(&game), [("d6".into(), "solid"), ("f6".into(), "")]);
    }
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    let pretty: serde_json::Value = serde_json::from_str(&json::write(&only(PGN))).unwrap();
    for clean in [GGF, PGN, SGF, &format!("{pretty:#}"), &pretty.to_string()] {
        for file in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("```text\n{clean}\n```\n"),
            clean.replace('\n', " \n\n"),
            if clean.starts_with('{') { clean.into() } else { clean.to_lowercase() },
            format!("\u{feff}Our club's games\n\n{clean}\n\x1a"),
        ] {
            assert_eq!(summary(&file), ["f5d6c3"], "{file}");
        }
        assert_eq!(summary(format!("{clean}\n\u{feff}{clean}")), ["f5d6c3"; 2], "{clean}");
    }
}

#[test]
fn json_games_may_be_an_array() {
    let games = ["f5d6", "4453"];
    let array = format!("[{}]", games.map(|moves| json::write(&only(moves))).join(","));
    let pretty: serde_json::Value = serde_json::from_str(&array).unwrap();
    assert_eq!([summary(array), summary(format!("{pretty:#}"))], [games; 2]);
}

#[test]
fn a_game_that_is_cut_short_spares_its_neighbours() {
    for (whole, end) in
        [(GGF, "0.01]W"), (PGN, "lid}"), (SGF, "6];B[cc"), (&json::write(&only(GGF)), "da")]
    {
        let cut = &whole[..whole.find(end).unwrap()];
        let games = crate::read(format!("{whole}\n{cut}\n{whole}"));
        assert_eq!(
            games.iter().map(Result::is_ok).collect::<Vec<_>>(),
            [true, false, true],
            "{cut}"
        );
    }
}

#[test]
fn a_result_is_a_tag_only_where_the_moves_do_not_show_it() {
    let game = |result| only(format!("[Size \"4\"][Result \"{result}\"]\n{SMALL_GAME}"));
    assert_eq!([game("10-6"), game("1-0")].map(|game| game.info().tags.len()), [0, 0]);
    assert_eq!(tag(&game("6-10"), "Result"), Some("6-10"));
    for file in ["(;GM[Othello]RE[-64.00:r]B[f5];)", "(;GM[2]RE[W+R];B[f5])"] {
        assert_eq!(only(file).outcome(), Some(Outcome::Win(Side::Second)));
    }
}

#[test]
fn what_cannot_be_read_truly_is_refused() {
    for (file, error) in [
        ("(;GM[Othello]B[f5]B[d6];)", "move 2 (d6): it is the other side's turn"),
        ("(;GM[1];B[dd])", "GM[1] is a kind of game that flipfour does not play"),
        ("(;GM[2];B[f5];AW[a1])", "\"AW\" is out of place"),
        ("(;GM[2];B[f5](;W[d6])(;W[a1]))", "move 2 (a1): a1 flips no disc"),
        ("(;GM[2];B[f5](;)(;W[d6]))", "a variation goes on after the end of the main line"),
        ("[Event \"\"]\n1. f5 1-0 d6", "\"d6\" is out of place"),
    ] {
        assert_eq!(summary(file), [error]);
    }
}

#[test]
fn wthor_games_get_their_names() {
    let list = |width: usize, second: &[u8]| {
        let mut file = wthor(&[]);
        for name in [b"Nobody", second] {
            file.extend(name.iter().chain(&[0; 26]).take(width));
        }
        file
    };
    let known = WthorNames::new(&list(20, b"Ren\xe9"), &list(26, b"Open"));
    let file = wthor(&[&[56, 64, 33], &[56, 11], &[56, 0, 64], &[56]]);
    let game = formats::read(&file, &known).next().unwrap().unwrap();
    assert_eq!(names(&game), ["René", "Nobody"]);
    assert_eq!(
        ["Event", "Date", "Result"].map(|n| tag(&game, n).unwrap()),
        ["Open", "2000", "40-24"]
    );
    let cut_short = ReadError::CutShort.to_string();
    assert_eq!(
        summary(&file[..file.len() - 1]),
        ["f5d6c3", "move 2 (a1): a1 flips no disc", "move 2: \"0\" is not a move", &cut_short]
    );
}
