//! Time controls, and the time of each move.

use flipfour::formats::Format;
use flipfour::game::{NodeId, Record};

use crate::{RICH_FORMATS, only, rewritten, tag};

const BLITZ: &str = "[TimeControl \"300+3\"]\n\n1. f5 {[%clk 0:05:00]} d6 { [%clk 0:05:00] } \
    2. c3 {long [%clk 0:04:08.25] thought} d3 {[%clk 0:05:02]} *";

/// The time control, and the milliseconds left after each move.
fn times(record: &Record) -> (String, Vec<Option<u128>>) {
    let line = std::iter::successors(Some(NodeId::START), |&node| record.children(node).next());
    let left = line.skip(1).map(|node| record.time_left(node).map(|time| time.as_millis()));
    (
        record.info().time_control.map(|control| control.to_string()).unwrap_or_default(),
        left.collect(),
    )
}

#[test]
fn each_format_writes_times_in_its_own_way() {
    let game = only(BLITZ);
    assert_eq!(times(&game), ("5+3".into(), [300_000, 300_000, 248_250, 302_000].map(Some).into()));
    for (format, parts) in [
        (Format::Pgn, ["[TimeControl \"300+3\"]", "c3 {[%clk 0:04:08.25]}", "{long thought}"]),
        (Format::Ggf, ["TI[05:00/00:03/00:00]", "B[c3//54.75]", "W[d3//1.00]"]),
        (Format::Sgf, ["TM[300]OT[3 fischer]", "B[c3]BL[248.25]", "W[d3]WL[302]"]),
    ] {
        let written = format.write(&game).unwrap();
        assert!(parts.iter().all(|part| written.contains(part)), "{written}");
    }
}

#[test]
fn times_pass_through_any_two_formats() {
    for control in ["300+3", "300+0", "250.5+0.05", "172800+3600"] {
        let mut game = only(
            BLITZ
                .replace("300+3", control)
                .replace("0:05:0", "0:04:0")
                .replace("4:02", "3:02")
                .replace("4:08", "3:08"),
        );
        for _ in ["with the tag", "without it"] {
            for (first, second) in RICH_FORMATS.iter().flat_map(|&a| RICH_FORMATS.map(|b| (a, b))) {
                let again = rewritten(&rewritten(&game, first), second);
                assert_eq!(times(&again), times(&game), "{control} in {first} and {second}");
            }
            game.info_mut().tags.clear();
        }
    }
}

#[test]
fn other_programs_times_are_read() {
    for (file, control, left) in [
        ("(;GM[Othello]TI[05:00//02:00]B[f5//1.5]W[d6];)", "5+0", [Some(298_500), None]),
        ("(;GM[Othello]TI[1.00:00:00/10]B[f5//1:00]W[d6];)", "1440+10", [Some(86_350_000), None]),
        ("(;GM[Othello]TB[1:00]TW[2:00,N30]B[f5//1]W[d6//130];)", "", [Some(59_000), Some(0)]),
        (
            "(;GM[2]TM[600]OT[5x30 byo-yomi];BL[599]B[f5];W[d6]BL[1]WL[-2])",
            "10+0",
            [Some(599_000), Some(0)],
        ),
        (
            "[TimeControl \"40/9000\"]\n1. f5 {[%clk 2:29:59]} d6 {[%clk soon]}",
            "",
            [Some(8_999_000), None],
        ),
    ] {
        assert_eq!(times(&only(file)), (control.into(), left.into()), "{file}");
    }
}

#[test]
fn what_only_one_format_can_say_of_a_clock_survives_the_others() {
    let game = only("(;GM[Othello]TI[05:00//02:00]B[f5];)");
    assert!(Format::Pgn.write(&game).unwrap().contains("[TimeControl \"300\"]"));
    for format in RICH_FORMATS {
        assert_eq!(tag(&rewritten(&game, format), "TimeControl"), Some("05:00//02:00"));
    }
}

#[test]
fn a_clock_that_counts_moves_keeps_its_counts_and_times_in_every_format() {
    for (clock, control) in
        [("300,N30", "5+0"), ("5:00,n30//2:00", "5+0"), ("05:00,30/00:10,2/02:00,N5", "5+0")]
    {
        let game = only(format!("(;GM[Othello]TI[{clock}]B[f5//1]W[d6//2];)"));
        assert_eq!(times(&game).0, control);
        for format in RICH_FORMATS {
            let again = Format::Ggf.write(&rewritten(&game, format)).unwrap();
            let parts = [&format!("TI[{clock}]"), "B[f5//1.00]W[d6//2.00]"];
            assert!(parts.iter().all(|part| again.contains(part)), "{format}: {again}");
        }
    }
}

#[test]
fn an_increment_for_several_moves_comes_whole_with_the_last_of_them() {
    let game = only("(;GM[Othello]TI[01:00/00:10,N2]B[f5//1]W[d6//2]B[c3//1]W[d3//2]B[c4//1];)");
    for format in RICH_FORMATS {
        let left = [59_000, 58_000, 68_000, 66_000, 67_000].map(Some).into();
        assert_eq!(times(&rewritten(&game, format)), ("1+0".into(), left), "{format}");
    }
}

#[test]
fn a_forced_pass_has_no_time() {
    let board = "BO[4 *O-- ---- ---- ---- O]";
    let game = only(format!("(;GM[Othello]TI[1:00/5]TY[4]{board}W[PA//0.01]B[c1//7];)"));
    for format in RICH_FORMATS {
        assert_eq!(times(&rewritten(&game, format)).1, [None, Some(58_000)], "{format}");
    }
}

#[test]
fn a_comment_that_looks_like_a_clock_stays_a_comment() {
    let mut game = only("f5");
    game.set_comment(game.end(), "[%clk 0:00:01]");
    let again = rewritten(&game, Format::Pgn);
    assert_eq!((again.comment(again.end()), times(&again).1), ("[%clk 0:00:01]", vec![None]));
}
