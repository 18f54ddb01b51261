//! Tables as spreadsheets and data frames save them, and the other files that are no move lists.

use flipfour::formats::{Format, ReadError};
use flipfour::game::{Outcome, Side};

use crate::{SMALL_GAME, names, only, read, summary, tag};

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    let mut games = read(file);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap_err()
}

#[test]
fn the_column_of_moves_is_found_by_its_name_or_by_its_games() {
    for file in [
        "id,moves\n1,4453661\n2,1212",
        "Moves;ID\r\n4453661;1\r\n;\r\n1212;2\r\n",
        "id\tmoves\r1\t4453661\r2\t1212",
        "sep=;\n\"id\";\"Game Moves\"\n\"1\";\"4 4 5 3 6 6 1\"\n\"2\";\"1,2,1,2\"",
        ",partie,elo\n0,4453661,1523\n1,1212,1477",
        "Moves,,\nboard,game,who\nBoard 1,4453661,Ann\nBoard 2,1212,Bo",
        "moves,game\n7,4453661\n4,1212",
        "League, spring\nname,game\nAnn,'4453661\nname,game\nBo,1212.0\nChecked by Cy,",
        "id,m1,m2,m3,m4,m5,m6,m7,winner\n1,4,4,5,3,6,6,1,1\n2,1,2,1,2,,,,0",
        "```\n| # | **Moves** |\n|--:|:--|\n| 1 | `4453661` |\n| 2 | 1212 |\n```",
        "moves\n4453661\n1212",
        "11,4453661\n12,1212",
        "1. 4453661\n2. 1212",
    ] {
        assert_eq!(summary(file), ["4453661", "1212"], "{file:?}");
    }
    let nested = r#"{"round": {"games": [{"moves": "f5d6", "black": "Ann"}, {"moves": "c4e3"}]}}"#;
    assert_eq!(summary(nested), ["f5d6", "c4e3"]);
    assert_eq!(names(&read(nested).remove(0).unwrap()), ["Ann", ""]);
    assert!(matches!(refusal(r#"{"moves": ["4457", "3347"]}"#), ReadError::TwoReadings { .. }));
}

#[test]
fn other_columns_go_to_their_fields_or_to_tags() {
    let file = "Black Player,WHITE,Date,Tournament,Round,Winner,Moves,Table\n\
        Zoë,\"Bo, \"\"B\"\"\",2026-03-01,Open,3,\"Bo, \"\"B\"\"\",f5 d6 c3,\"by the\nwindow\"";
    let game = only(file);
    assert_eq!(names(&game), ["Zoë", "Bo, \"B\""]);
    assert_eq!(
        ["Date", "Event", "Round", "Result", "Table"].map(|name| tag(&game, name).unwrap()),
        ["2026-03-01", "Open", "3", "0-1", "by the\nwindow"]
    );
    for (column, cell, result) in [
        ("winner", "1", "1-0"),
        ("winner", "−1", "0-1"),
        ("winner", "(1)", "0-1"),
        ("winner", "1-", "0-1"),
        ("winner", "0", "1/2-1/2"),
        ("winner", "Yellow", "0-1"),
        ("result", "black wins", "1-0"),
        ("result", "30-34", "30-34"),
        ("result", "0", "0"),
    ] {
        assert_eq!(tag(&only(format!("{column},moves\n{cell},f5d6")), "Result"), Some(result));
    }
    assert_eq!(names(&only("| Black | Moves |\n|---|---|\n| A\\|B | f5d6 |"))[0], "A|B");
    let contradicted = only(format!("size,result,moves\n4,white,{SMALL_GAME}"));
    assert_eq!(tag(&contradicted, "Result"), Some("0-1"));
}

#[test]
fn a_table_that_could_be_misread_is_refused_with_its_cause() {
    let both = ReadError::WhichColumn(vec!["mine".into(), "theirs".into()]);
    for (file, error) in [
        ("mine,theirs\nf5d6c3,c4e3f6", both),
        ("id,top,left,right\n1,4,4,5", ReadError::NoMovesColumn),
        ("game,ply,move\n1,1,4\n1,2,4", ReadError::NoMovesColumn),
        ("id,moves\n1,5.14451E+21", ReadError::Rounded("5.14451E+21".into())),
        ("game,size,moves\nreversi,8,-", ReadError::Empty),
        ("id,moves\n1,4,4,5,3", ReadError::RaggedRow(2)),
        ("moves,note\n4453,\"good\n4455,bad", ReadError::RaggedRow(2)),
        ("id,moves\n1,3342\n2,3302\n3,55", ReadError::FileFromZero(3)),
        ("id,moves (0-6)\n1,3342", ReadError::FileFromZero(1)),
    ] {
        assert_eq!(refusal(file), error, "{file:?}");
    }
    assert!(matches!(refusal("id,moves\n1,\"[3, 3, 2]\""), ReadError::FromZeroOrOne { .. }));
    assert_eq!(summary("id,moves\n1,\"[3, 3, 2]\"\n2,\"[7, 1]\""), ["332", "71"]);
}

#[test]
fn a_count_or_a_total_is_no_game() {
    let count = |number: &str| ReadError::Count(number.into()).to_string();
    let counts = "Player 1,Player 2,Moves,Winner\nA,B,23,A\nC,D,17,C\nC,D,30,C";
    assert_eq!(summary(counts), ["23", "17", "30"].map(count));
    let club = "Club night,,\n,,\nWhite,Black,Transcript\nAnn,Bob,f5d6c3\nTotal,,1";
    assert_eq!(summary(club), ["f5d6c3".into(), count("1")]);
    assert_eq!(summary("id,moves\n1,f5d6c3\nAll,112"), ["f5d6c3".into(), count("112")]);
    assert_eq!(summary("id,moves\n1,4453\nTotal,1"), ["4453".into(), count("1")]);
    assert_eq!(summary("Game,Moves\nA,4453\nB,44\nC,7"), ["4453", "44", "7"]);
    assert_eq!(summary("black,moves\nAnn,1. 4 5\nBo,1. 4\nCy,4 5"), ["45", "4", "45"]);
    assert_eq!(summary("game,size,black,result,moves\nconnect4,7x6,Ann,black,4"), ["4"]);
    assert_eq!(summary("game,size,black,result,moves\nconnect4,7x6,Count,black,4"), ["4"]);
    let short = "black,white,moves\nAnn,Bo,4453\nBo,Cy,44\nCy,Ann,7\nGames played,,3";
    assert_eq!(summary(short), ["4453", "44", "7", &count("3")]);
}

#[test]
fn the_size_is_taken_from_its_columns() {
    for (file, size) in [
        ("Board,moves\n8x7,4453", "8x7"),
        ("width,height,moves\n8,7,4453", "8x7"),
        ("rows,cols,moves\n7,8,4453", "8x7"),
        ("width,moves\n8,4453", "8x6"),
        ("Board,moves\n5,4453", "7x6"),
    ] {
        let board = only(file).variant();
        assert_eq!(format!("{}x{}", board.columns(), board.rows()), size, "{file:?}");
    }
    assert!(matches!(refusal("width,height,moves\n80,7,4453"), ReadError::Size(_)));
}

#[test]
fn moves_that_may_go_on_from_another_column_are_refused() {
    for (name, row) in [
        ("start position", "44,53"),
        ("start position", "44,4453"),
        ("setup", "f5d6,c3d3"),
        ("opening", "44,5367"),
        ("position", "4453,5367"),
        ("position", "44,53"),
        ("position", "4,5367"),
    ] {
        assert_eq!(refusal(format!("{name},moves\n{row}")), ReadError::StartColumn(name.into()));
    }
    assert_eq!(summary("position,moves\n1,f5d6\n2,c4e3"), ["f5d6", "c4e3"]);
    let whole = "opening,moves\nTiger,f5d6c3\nf5d6,f5d6c3\n44,4453";
    assert_eq!(summary(whole), ["f5d6c3", "f5d6c3", "4453"]);
}

#[test]
fn a_date_and_two_scores_are_known_by_their_names() {
    let game = only("Date Played,Black score,White score,Moves\n2024-05-06,20,44,f5d6c3");
    assert_eq!([tag(&game, "Date"), tag(&game, "Result")], [Some("2024-05-06"), Some("20-44")]);
    let reversed = only("game,Black discs,White discs,Moves\nReversed Reversi,20,44,f5d6c3");
    assert_eq!(tag(&reversed, "Result"), Some("44-20"));
    assert_eq!(tag(&only("Black score,White score,Moves\n0,0,f5d6c3"), "Result"), None);
}

#[test]
fn an_archive_or_a_spreadsheet_is_refused_by_that_name() {
    for (start, kind) in
        [(&b"PK\x03\x04f5d6"[..], "zip"), (b"\x1f\x8b\x08", "gzip"), (b"BZh91AY", "bzip2")]
    {
        assert_eq!(refusal(start), ReadError::Packed(kind.into()));
    }
    for file in [&b"PK\x03\x04..xl/workbook.xml"[..], b"\xd0\xcf\x11\xe0\xa1"] {
        assert_eq!(refusal(file), ReadError::Spreadsheet);
    }
}

#[test]
fn other_programs_ways_to_end_a_game_are_known() {
    let unfinished = only(include_str!("tables/unfinished-a.ggf"));
    assert!(Format::Pgn.write(&unfinished).unwrap().contains("[Result \"*\"]"));
    let resigned = only(include_str!("tables/resign-as-move-a.sgf"));
    assert_eq!(resigned.resigned(resigned.end()), Some(Side::Second));
}

#[test]
fn the_frame_of_a_database_is_no_title() {
    let record =
        only("+----+-------+\n| id | moves |\n+----+-------+\n|  1 | 4453  |\n+----+-------+");
    assert_eq!((record.main_line().len(), tag(&record, "Title")), (4, None));
}

#[test]
fn no_other_field_of_a_printed_table_passes_for_moves() {
    assert_eq!(summary(" rating | Partie\n--------+-------\n 1612 | 4453661212"), ["4453661212"]);
    assert!(matches!(refusal("1612  e6,f4,f3"), ReadError::NotAMove { .. }));
    assert!(matches!(refusal("7,6,6,5,3,1  1612"), ReadError::MovesOrScore(_)));
    assert!(matches!(refusal("6 7 7 2    1"), ReadError::UnevenlySpaced(_)));
}

#[test]
fn json_is_refused_where_a_table_would_be() {
    for key in ["opening", "position", "setup"] {
        let file = format!(r#"{{"{key}":"44","moves":"55667"}}"#);
        assert_eq!(refusal(file), ReadError::StartColumn(key.into()));
    }
    assert_eq!(summary(r#"{"opening":"44","moves":"4455667"}"#), ["4455667"]);
}

#[test]
fn separators_of_thousands_are_no_move_numbers() {
    for file in ["id;moves\n2;12.324.252", "id;moves\n2;1.234", "12.324.252"] {
        assert!(matches!(refusal(file), ReadError::NotAMove { .. }), "{file}");
    }
    assert_eq!(summary("1.44 2.55"), ["4455"]);
}

#[test]
fn stated_rules_are_followed_or_refused() {
    for file in [
        r#"{"variant":"anti","moves":"f5d6"}"#,
        r#"{"reversed":true,"moves":"f5d6"}"#,
        r#"{"rules":"anti","games":[{"moves":"f5d6"},{"moves":"c4e3"}]}"#,
        "game,rules,moves\nReversed Reversi,misère,f5d6",
    ] {
        assert!(read(file).into_iter().all(|it| it.unwrap().variant().is_reversed()), "{file}");
    }
    for file in [
        "rows,columns,inarow,moves\n6,7,5,4455667",
        "variant,moves\nPopOut,4455667",
        r#"{"config":{"inarow":5},"moves":"4455667"}"#,
        r#"{"variant":"anti","moves":"4455667"}"#,
    ] {
        assert!(matches!(refusal(file), ReadError::OtherGame(_)), "{file}");
    }
    assert_eq!(summary("inarow,moves\n4,4455667"), ["4455667"]);
}

#[test]
fn players_and_results_of_a_doubtful_side_stay_plain_tags() {
    for (file, name, value) in [
        ("Yellow,Red,First,Winner,Moves\nAl,Bo,Yellow,Yellow,4455667", "Yellow", "Al"),
        ("Red,Yellow,Starter,Winner,Moves\nAl,Bo,Bo,Bo,4455667", "Winner", "Bo"),
        ("player1,player2,player1_color,winner,moves\nAl,Bo,white,Al,f5d6", "player1", "Al"),
        ("Opponent,Colour,Result,Moves\nDi,Black,W,f5d6", "result", "W"),
    ] {
        let game = only(file);
        assert_eq!((names(&game), tag(&game, "Result")), (["", ""], None), "{file}");
        assert_eq!(tag(&game, name), Some(value));
    }
    for file in [
        "First,Red,Yellow,Moves\nRed,Al,Bo,4455667",
        "player1,player2,player1_color,moves\nAl,Bo,black,f5d6",
    ] {
        assert_eq!(names(&only(file)), ["Al", "Bo"]);
    }
    assert_eq!(tag(&only("Result,Moves\nW,f5d6"), "Result"), Some("W"));
}

#[test]
fn every_value_is_kept_but_not_what_a_program_adds() {
    assert_eq!(tag(&only("Black,,Moves\nAl,friendly,f5d6"), "Note"), Some("friendly"));
    assert_eq!(tag(&only(r#"{"elo":1500,"moves":"f5d6"}"#), "elo"), Some("1500"));
    for file in [
        "sep=;\nblack;moves\nAl;f5d6",
        ",black,moves\n0,Al,f5d6",
        " black | moves\n-------+------\n Al | f5d6\n(1 row)",
        r#"{"columns":["black","moves"],"index":[0],"data":[["Al","f5d6"]]}"#,
    ] {
        let game = only(file);
        assert_eq!((names(&game), game.info().tags.len()), (["Al", ""], 0), "{file}");
    }
    let chat = summary("call me on 5551234 about the game\n4453362217");
    assert_eq!(chat, ["move 1: \"call me on\" is not a move", "4453362217"]);
}

#[test]
fn the_side_that_just_moved_is_not_to_move() {
    let board = "----\n-OX-\n-XO-\n----";
    for file in [
        format!("Reversi\n{board}\nBlack just moved"),
        format!("Reversi, last move: X\n{board}"),
        format!("Reversi\n{board}\nBlack has moved. Your turn"),
    ] {
        assert_eq!(only(&file).position().turn(), Side::Second, "{file}");
    }
}

#[test]
fn the_end_of_a_pgn_game_is_accounted_for() {
    assert_eq!(summary("[Red \"Al\"]\n1.4 4 2.5 5 3.6 6 4.7# 1-0"), ["4455667"]);
    assert!(matches!(refusal("[Result \"1-0\"]\n1. f5 d6 0-1"), ReadError::TwoReadings { .. }));
    let finished = only(format!("[Size \"4\"][Result \"1-0\"]\n{SMALL_GAME} 0-1"));
    assert_eq!(finished.outcome(), Some(Outcome::Win(Side::First)));
}
