//! Games and boards as other programs print them and people paste them.

use std::path::Path;

use flipfour::formats::{Format, ReadError, transcript};
use flipfour::game::{Game, Move, NodeId, Position, Record, SetupError, Side, Square, Variant};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{names, only, read, seeded, summary, tag};

/// Each row from the top.
fn rows(position: &Position, marks: [&str; 3]) -> Vec<Vec<String>> {
    let variant = position.variant();
    let mark = |square| marks[position.disc(square).map_or(2, |side| side as usize)].to_owned();
    (0..variant.rows())
        .map(|row| (0..variant.columns()).map(|column| mark(Square::new(column, row))).collect())
        .collect()
}

#[test]
fn every_known_form_has_its_right_reading() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/forms");
    for line in include_str!("forms/expected.tsv").lines().skip(1) {
        let [name, "convert", game, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let clean = std::fs::read_to_string(folder.join(name)).unwrap();
        for file in
            [clean.replace('\n', "\r\n"), format!("Look at this:\n```\n{clean}```\n"), clean]
        {
            match expected.split_once(':').unwrap() {
                ("moves", moves) => assert_eq!(summary(&file).join(","), moves, "{file}"),
                ("refuse", word) => {
                    assert!(matches!(&summary(&file)[..], [only] if only.contains(word)), "{file}")
                }
                (_, board) => {
                    let position = *only(&file).position();
                    let turn = ["X", "O"][position.turn() as usize];
                    assert_eq!(
                        format!("{} {turn}", rows(&position, ["X", "O", "-"]).concat().concat()),
                        board,
                        "{file}"
                    );
                }
            }
            assert!(
                read(&file)
                    .iter()
                    .flatten()
                    .all(|record| record.variant().game().to_string() == game)
            );
        }
    }
}

prop_compose! {
    fn game()(game in select(Game::ALL), choices in vec(any::<Index>(), 8..64)) -> Record {
        let mut record = Record::new(Variant::standard(game));
        for choice in choices {
            let moves = record.position().legal_moves();
            if !moves.is_empty() {
                record.play(*choice.get(&moves)).unwrap();
            }
        }
        record
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_list_is_found_amid_any_text(
        record in game(),
        gap in select(&["", " ", ", ", "-", " - "][..]),
        before in select(&["", "棋譜：", "Ann v Bob, 2024: ", "My game ", "> ", "Look at this one!\n", "moves="][..]),
        after in select(&["", ".", " (a fine game)", " Heron line II", ", and then I lost", "\nAnn 26-38 Bob", "\n\nWhat now?"][..]),
        is_upper in any::<bool>(),
    ) {
        let moves: Vec<String> = record.main_line().iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect();
        let list = if is_upper { moves.join(gap).to_uppercase() } else { moves.join(gap) };
        let file = format!("{before}{list}{after}");
        // Digits beside other digits may be refused, but never misread.
        let may_refuse = record.variant().game() == Game::ConnectFour && before.contains("2024");
        if !(may_refuse && read(&file).iter().all(Result::is_err)) {
            prop_assert_eq!(summary(&file), [transcript::write(&record)], "{}", file);
        }
    }

    #[test]
    fn a_board_is_read_in_any_marks_and_frame(
        record in game(),
        marks in select(&[["X", "O", "-"], ["x", "o", "."], ["*", "O", "_"], ["1", "2", "0"], ["●", "○", "·"], ["🔴", "🟡", "⚪"], ["B", "W", "."], ["X", "O", " "]][..]),
        frame in select(&[["", "", ""], ["", " ", ""], ["|", "|", "|"], ["| ", " | ", " |"], ["[", ", ", "],"], ["", ",", ""], ["", "\t", ""], ["[", "][", "]"]][..]),
        is_numbered in any::<bool>(),
        rule in select(&["", "\n", "+---+---+---+\n"][..]),
    ) {
        let [left, gap, right] = frame;
        prop_assume!(marks[2] != " " || !["", " ", ", "].contains(&gap));
        let position = *record.position();
        let lines = rows(&position, marks).into_iter().zip(1..).map(|(row, number)| {
            let label = if is_numbered && marks[2] != " " { format!("{number} ") } else { String::new() };
            format!("{label}{left}{}{right}\n{rule}", row.join(gap))
        });
        let name = if position.variant().game() == Game::Reversi { "Reversi" } else { "A puzzle" };
        let file = format!("{name}\n{}Player {} to move", lines.collect::<String>(), marks[position.turn() as usize]);
        let games = read(&file);
        prop_assert!(matches!(&games[..], [Ok(game)] if *game.position() == position), "{}\n{:?}", file, summary(&file));
    }
}

#[test]
fn words_beside_a_list_are_its_title_and_a_last_word_ends_the_game() {
    assert_eq!(tag(&only("C4c3D3c5B2   X-square Opening"), "Title"), Some("X-square Opening"));
    assert_eq!(summary("f5d6\nAnn 26-38 Bob\nc4e3\nCy 30-34 Di"), ["f5d6", "c4e3"]);
    assert_eq!(summary("f5 f6 Parallel\ne6 f4 Another"), ["f5f6", "e6f4"]);
    assert_eq!(
        summary("id,winner,moves\n1050515,-1,f5d6c3\n1050516,1,c4e3f6"),
        ["f5d6c3", "c4e3f6"]
    );
    let resigned = only("1.4 2.4 3.5 4.resign");
    assert_eq!(resigned.resigned(resigned.end()), Some(Side::Second));
    assert_eq!(names(&only(include_str!("forms/quest-a.json"))), ["Fennwick", "Dorrit9"]);
    let varied = only("f5 d6 (f6 e6) c3 (the Tiger)");
    assert!(
        Format::Pgn
            .write(&varied)
            .unwrap()
            .ends_with("1. f5 d6 (1... f6 2. e6) 2. c3 {the Tiger} *")
    );
}

#[test]
fn sides_commands_and_results_may_stand_around_the_moves() {
    for file in [
        "黒f5 白d6 黒c3",
        "B: f5 W: d6 B: c3",
        "Black f5, White d6, Black c3",
        "f5/d6/c3",
        "f5 d6 c3 ...",
        "f5d6c3 W+12",
    ] {
        assert_eq!(summary(file), ["f5d6c3"], "{file}");
    }
    for file in [
        "position startpos moves 4 4 5\ngo",
        "1.4 2.4 3.5 4.Resign 1-0",
        "1.4 2.4 3.5 4.draw",
        "Opening moves 2024\n445",
    ] {
        assert_eq!(summary(file), ["445"], "{file}");
    }
    let board = format!("{}OX------XXX{}", "-".repeat(27), "-".repeat(26));
    for file in [
        "setboard # O",
        "Board: #",
        "BO[8 # O]",
        "White to move: #",
        "# White",
        "#O",
        "#\nO",
        "https://example.org/?board=#&turn=white",
    ] {
        assert_eq!(only(file.replace('#', &board)).position(), only("f5").position(), "{file}");
    }
    let python = format!("{{'step': 1, 'board': [{}1], 'mark': 2}}", "0, ".repeat(41));
    assert_eq!(only(python).position(), only("7").position());
}

#[test]
fn a_slip_is_never_cut_off_as_if_it_were_a_word() {
    for file in [
        "f5 d6 c3 oops d3 c4",
        "f5d6c3 then d3c4",
        "Is f5d6c3 better than c4e3f6?",
        "f5d6c3 Tiger d3",
        "Game: f5 d6 c3 d",
        "f5d6cc3d3 Tiger",
        "After f5 d6 I played c3",
        "My game ff5d6c3",
        "Game: f5d6c3d",
        "(f5 d6 a1)",
        "(3, 3, 2)",
        "4453 661 wins",
        "/games/f5d6c3",
        "f5d6c3.txt",
        "4453661.pgn",
        "+ + +",
        "4,5 5,3 2,2",
        "44536 61",
        &"⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪\n".repeat(7),
        "1. e1 g1 2. e3",
    ] {
        assert!(read(file).iter().all(Result::is_err), "{file}: {:?}", summary(file));
    }
}

#[test]
fn the_numbers_of_a_list_of_games_are_no_move_numbers() {
    for length in 3..=12 {
        let games = [&"445566112233"[..length.min(6)], &"123412345656"[..length]].repeat(8);
        for mark in [". ", ") ", ": ", ".\t"] {
            let file =
                String::from_iter(games.iter().zip(1..).map(|(it, n)| format!("{n}{mark}{it}\n")));
            assert_eq!(summary(&file), games, "{file}");
        }
    }
}

#[test]
fn a_number_beside_a_list_never_becomes_a_move() {
    let games = ["4453667", "12127", "7766554"];
    let file = |before: &str, gap: &str, after: &str| {
        let line = |(game, number): (&str, u8)| {
            let moves = Vec::from_iter(game.chars().map(String::from)).join(gap);
            format!("{}{moves}{after}\n", before.replace('N', &number.to_string()))
        };
        String::from_iter(games.into_iter().zip(1..).map(line))
    };
    for (before, gap, after) in [
        ("N,", " ", ""),
        ("\"N\",\"", " ", "\""),
        ("N\t", ",", "\t1"),
        ("N;[", ", ", "]"),
        ("N. ", " ", ""),
        ("(N) ", "-", ""),
        ("| N | `", "", "` |"),
        ("N\n", "", ""),
        ("N.\n", " ", ""),
    ] {
        assert_eq!(summary(file(before, gap, after)), games, "{before}");
    }
    for (before, gap, after) in [
        ("N ", ",", ""),
        ("[N] ", "", ""),
        ("N,", "", " (draw)"),
        ("Game N [", ", ", "]"),
        ("Round N, ", " ", ""),
        ("N - ", "-", ""),
        ("N 1. ", " ", ""),
        ("12:3N ", " ", ""),
    ] {
        let file = file(before, gap, after);
        assert!(read(&file).iter().all(Result::is_err), "{file}: {:?}", summary(&file));
    }
    assert_eq!(summary("44536611223 (32)"), ["44536611223"]);
}

#[test]
fn a_game_beside_words_is_never_the_title_of_another() {
    for file in [
        "Ann vs Bob: 5614\n\nCy vs Di: 445366112",
        "Ann,Bob,445366112\nCy,Di,1 2 1 2,1",
        "Ann vs Bob: 445366112 1-0\nCy vs Di: 5614 0-1",
    ] {
        assert_eq!(read(file).len(), 2, "{file}");
    }
    assert_eq!(summary("Ann,Bob,1.c4 2.e3\nCy,Di,1.f5 2.d6"), ["c4e3", "f5d6"]);
    assert_eq!(tag(&only("Final 1. c4 2. e3 3. f4"), "Title"), Some("Final"));
}

#[test]
fn stray_digits_are_no_games() {
    for (file, games) in [
        ("2\nf5d6\nc4e3", &["f5d6", "c4e3"][..]),
        ("76\nf5d6\nc4e3\nd3c5", &["f5d6", "c4e3", "d3c5"]),
        ("1\nf5d6\n2\nc4e3", &["f5d6", "c4e3"]),
        ("1\nf5d6 Perpendicular", &["f5d6"]),
        ("2\n4453661\n1212121", &["4453661", "1212121"]),
        ("6 7\n0000000\n0000000\n0000000\n0000000\n0000000\n0012000", &[""]),
    ] {
        assert_eq!(summary(file), games);
    }
    let floating = read("0000000\n0000000\n0000000\n0001000\n0000000\n1122121");
    assert!(matches!(floating[..], [Err(ReadError::Setup(SetupError::Floating(_)))]));
    assert!(read("Table 1234567\nf5d6")[0].is_err());
}

#[test]
fn one_zero_shows_how_a_whole_file_counts() {
    assert_eq!(
        read("# games\n3342\n3302\n55").pop().unwrap().unwrap_err(),
        ReadError::FileFromZero(3)
    );
    assert_eq!(summary("4457\n4403\n77")[..1], ["4457"]);
    assert_eq!(summary("44 0\n4453 -2\n445 0"), ["44", "4453", "445"]);
    let table: String = (1..=12).map(|row| format!("{row} {}\n", 1 + row / 3)).collect();
    assert_eq!(summary(table), ["112223334445"]);
}

#[test]
fn two_legal_readings_are_both_named() {
    for (file, error) in [
        ("....\n.XO.\n.OX.\n.XO.", "it can be read as reversi 4x4 or as connect4 4x4"),
        ("[3, 3, 3, 2]", "the moves are 3332 if columns are counted from 1, and 4443 if from 0"),
        (
            "https://example.org/?m=3332",
            "the moves are 3332 if columns are counted from 1, and 4443 if from 0",
        ),
    ] {
        assert_eq!(summary(file), [error]);
    }
    assert_eq!(only("Connect Four\n....\n.XO.\n.OX.\n.XO.").variant().game(), Game::ConnectFour);
    assert_eq!(summary("https://example.org/?m=3372"), ["3372"]);
}

#[test]
fn a_list_for_the_mirrored_start_is_mirrored_back() {
    for file in ["f4d3c6d6c5", "1. f4 d3\n2. c6 d6\n3. c5"] {
        assert_eq!(summary(file), ["f5d6c3d3c4"]);
        assert!(tag(&only(file), "Orientation").is_some());
    }
    assert!(read("f4d3")[0].is_err());
}

#[test]
fn the_side_that_began_is_the_first_whatever_its_colour() {
    let board = only(format!("{}⚪⚪⚪🟡🔴🟡⚪", "⚪⚪⚪⚪⚪⚪⚪\n".repeat(5)));
    assert_eq!(board.position_at(NodeId::START), *only("456").position());
}

#[test]
fn a_score_sheet_with_a_gap_names_it() {
    let sheet = include_str!("forms/number-grid-a.txt");
    assert_eq!(summary(sheet.replace("|33|", "|  |")), ["move 33 is not on exactly one square"]);
    assert_eq!(summary(sheet.replace("|33|", "|32|")), ["move 32 is not on exactly one square"]);
}

#[test]
fn a_spreadsheet_may_have_its_only_blanks_at_the_edges() {
    let sheet = only(",X,X,O,O,\nO,O,X,O,O,X\n".repeat(3));
    assert_eq!(rows(sheet.position(), ["X", "O", "-"]).concat().concat(), "-XXOO-OOXOOX".repeat(3));
}

#[test]
fn a_stated_width_and_height_are_the_boards() {
    for file in [
        "https://example.org/?pos=445362&width=9&height=7",
        r#"{"columns": 9, "rows": 7, "moves": "445369"}"#,
    ] {
        assert_eq!(only(file).variant(), Variant::new(Game::ConnectFour, 9, 7).unwrap(), "{file}");
    }
}

#[test]
fn the_side_to_move_is_named_in_many_ways() {
    let empty = "--------\n";
    let board = format!("{}---OX---\n---OXX--\n---O----\n{}", empty.repeat(3), empty.repeat(2));
    for words in ["White to move", "White's move", "Your move, White", "Weiß zieht"] {
        assert_eq!(only(format!("{board}{words}")).position().turn(), Side::Second, "{words}");
    }
}
