//! What the specifications, and the programs that follow them, ask of a file.

use std::time::{Duration, UNIX_EPOCH};

use encoding_rs::{ISO_2022_JP, SHIFT_JIS, WINDOWS_1250};
use flipfour::formats::{Format, Loss};
use flipfour::game::{Mark, NodeId, Record};

use crate::{RICH_FORMATS, SMALL_GAME, names, only, read, rewritten, tag};

fn written(record: &Record, format: Format) -> String {
    format.write(record).unwrap()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part} in {text}");
}

#[test]
fn ggf_has_only_keys_that_nboard_reads() {
    let game = only(
        "[Event \"The \\\"Open\\\"\"][Round \"3\"][EV \"x\"][BlackElo \"-\"][WhiteElo \"1500\"]\n1. f5",
    );
    assert_has(
        &written(&game, Format::Ggf),
        "(;GM[Othello]RW[1500]PB[?]PW[?]CO[Event=\"The &#34;Open&#34;\" Round=\"3\" EV=\"x\" BlackElo=\"-\"]TY[8]",
    );
    assert_eq!(tag(&rewritten(&game, Format::Ggf), "Event"), Some("The \"Open\""));
    let older = only("(;GM[Othello]XT[Event]XT[Open]CO[well: played]B[f5];)");
    assert_eq!(["Event", "CO"].map(|name| tag(&older, name)), [Some("Open"), Some("well: played")]);
}

#[test]
fn a_game_with_komi_keeps_its_type_result_evaluations_and_times() {
    let mut moves = String::new();
    for (side, mv) in ["B", "W"].iter().cycle().zip(SMALL_GAME.replace("pass", "PA").split(' ')) {
        moves += &format!("{side}[{mv}/-1.25/9.01]");
    }
    for result in ["-1.50", "+2.00", "+4.00", "+0.00", "-3.00:t"] {
        let game = only(format!(
            "(;GM[Othello]TI[00:30//02:00]TY[4kr4]RE[{result}]KB[b1/5.00/1]KW[b1/6.00/1]KM[5.50]{moves};)"
        ));
        for format in RICH_FORMATS {
            let again = written(&rewritten(&game, format), Format::Ggf);
            assert_has(&again, &format!("TY[4kr4]RE[{result}]"));
            assert_has(&again, "KB[b1/5.00/1]KW[b1/6.00/1]KM[5.50]");
            assert!(
                again.contains(&moves) || matches!(format, Format::Pgn | Format::Sgf),
                "{again}"
            );
        }
    }
    let resigned = only("(;GM[Othello]TY[8k]RE[-64.000:r]B[f5];)");
    assert_eq!(tag(&resigned, "Margin"), None);
    assert_has(
        &written(&only("(;GM[Othello]B[f5//0.01]W[d6/2];)"), Format::Ggf),
        "B[f5//0.01]W[d6/2.00]",
    );
}

#[test]
fn a_pass_is_written_so_that_edax_reads_on() {
    let game = only(SMALL_GAME);
    assert_has(&written(&game, Format::Sgf), ";B[c4];B[a4])");
    assert_has(&written(&game, Format::Pgn), "6. c4 -- 7. a4");
}

#[test]
fn sgf_is_decoded_as_each_game_declares() {
    // In Shift_JIS the second byte of 能 is a backslash, and that of 江 a closing bracket.
    let games = [(SHIFT_JIS, "江能"), (WINDOWS_1250, "Dvořák"), (ISO_2022_JP, "高梨")];
    let file = games.map(|(encoding, name)| {
        encoding
            .encode(&format!("(;GM[2]PB[{name}]CA[{}]PW[Bo];B[f5])\n", encoding.name()))
            .0
            .into_owned()
    });
    for (game, (_, name)) in read(file.concat()).into_iter().zip(games) {
        assert_eq!(names(&game.unwrap()), [name, "Bo"]);
    }
    assert_eq!(names(&only(&file[2]))[0], "高梨");
    assert_eq!(names(&only(b"(;GM[2]CA[UTF-8]PB[Ren\xe9])"))[0], "René");
    assert_eq!(names(&only("(;GM[2]CA[ISO-8859-1]PB[René])"))[0], "René");
}

#[test]
fn a_date_is_written_in_each_format_s_own_form() {
    let mut game = only("f5");
    game.info_mut().started = Some(UNIX_EPOCH + Duration::from_secs(1_798_277_400));
    for (date, [pgn, ggf, sgf]) in [
        (None, ["2026.12.26", "2026.12.26_09:30:00.UTC", "2026-12-26"]),
        (Some("2024-05-11"), ["2024.05.11", "2024.05.11", "2024-05-11"]),
        (Some("1980"), ["1980.??.??", "1980", "1980"]),
        (Some("1980.05.??"), ["1980.05.??", "1980.05", "1980-05"]),
        (Some("1.3.2024"), ["2024.03.01", "2024.03.01", "2024-03-01"]),
        (Some("945277754"), ["1999.12.15", "1999.12.15", "1999-12-15"]),
        (Some("2003.12.15_12:33:18.MST"), ["2003.12.15", "2003.12.15_12:33:18.MST", "2003-12-15"]),
    ] {
        game.info_mut().tags = date.iter().map(|&date| ("Date".into(), date.into())).collect();
        assert_has(&written(&game, Format::Pgn), &format!("[Date \"{pgn}\"]"));
        assert_has(&written(&game, Format::Ggf), &format!("DT[{ggf}]"));
        assert_has(&written(&game, Format::Sgf), &format!("DT[{sgf}]"));
    }
    for date in ["2003.12.15_12:33:18.MST", "01/02/2024", "last spring"] {
        game.info_mut().tags = vec![("Date".into(), date.into())];
        for format in RICH_FORMATS {
            assert_eq!(tag(&rewritten(&game, format), "Date"), Some(date));
        }
    }
    assert_has(&written(&game, Format::Pgn), "[Date \"????.??.??\"]");
}

#[test]
fn the_result_of_pgn_is_the_mark_that_ends_its_moves() {
    let tagged = |result| format!("[Result \"{result}\"]\n1. f5");
    for (file, result) in [
        (SMALL_GAME.into(), "10-6"),
        ("1212121".into(), "1-0"),
        (tagged("40 : 24"), "40-24"),
        (tagged("½-½"), "1/2-1/2"),
        (tagged("adjourned"), "*"),
    ] {
        let pgn = written(&only(file), Format::Pgn);
        assert_has(&pgn, &format!("[Result \"{result}\"]"));
        assert_eq!(pgn.split_whitespace().last(), Some(result));
    }
}

#[test]
fn marks_are_read_and_written() {
    let marks = |record: &Record| -> Vec<Mark> {
        let line = std::iter::successors(Some(NodeId::START), |&node| record.children(node).next());
        line.filter_map(|node| record.mark(node)).collect()
    };
    let pgn = "1. f5! d6? 2. c3!! d3?? 3. c4!? f4?!";
    let sgf = ";B[f5]TE[1];W[d6]BM[1];B[c3]TE[2];W[d3]BM[2];B[c4]IT[];W[f4]DO[])";
    let game = only("[Event \"x\"]\n1. f5 $1 d6 $2 2. c3 $3 d3$4 3. c4 $5 f4 $6 $14");
    assert_eq!((&marks(&game)[..], game.comment(game.end())), (Mark::ALL, "$14"));
    assert_has(&written(&game, Format::Pgn), pgn);
    assert_has(&written(&game, Format::Json), r#"{"version":2,"#);
    for format in [Format::Json, Format::Pgn, Format::Sgf] {
        assert_eq!(marks(&rewritten(&game, format)), Mark::ALL);
    }
    assert_has(&written(&only(format!("(;GM[2]{sgf}")), Format::Sgf), sgf);
    assert!(Format::Ggf.loses(&game).contains(&Loss::Marks));
}
