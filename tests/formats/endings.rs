//! Games that end off the board.

use flipfour::formats::Format;
use flipfour::game::{NodeId, Outcome, Record, Side, Termination};

use crate::{RICH_FORMATS, SMALL_GAME, only, rewritten, tag};

const BLACK_WINS: Option<Outcome> = Some(Outcome::Win(Side::First));
const WHITE_WINS: Option<Outcome> = Some(Outcome::Win(Side::Second));

fn pgn(result: &str, termination: &str) -> String {
    format!("[Result \"{result}\"]\n[Termination \"{termination}\"]\n\n1. f5 d6 {result}")
}

fn ending(record: &Record) -> Option<(Termination, Option<Outcome>)> {
    record.ending().map(|ending| (ending.termination, ending.outcome))
}

#[test]
fn a_game_that_ended_off_the_board_is_over_in_every_format() {
    let ggf = |result| format!("(;GM[Othello]RE[{result}]B[f5]W[d6];)");
    let sgf = |result| format!("(;GM[2]RE[{result}];B[f5];W[d6])");
    for (file, termination, outcome) in [
        (pgn("0-1", "time forfeit"), Termination::Time, WHITE_WINS),
        (pgn("1-0", "Ada won on time"), Termination::Time, BLACK_WINS),
        (pgn("1/2-1/2", "Game drawn by agreement"), Termination::Agreement, Some(Outcome::Draw)),
        (pgn("1-0", "Abandoned"), Termination::Abandonment, BLACK_WINS),
        (pgn("*", "abandoned"), Termination::Abandonment, None),
        (ggf("-64.00:t"), Termination::Time, WHITE_WINS),
        (ggf("+4.00:s"), Termination::Agreement, BLACK_WINS),
        (ggf("aborted"), Termination::Abandonment, None),
        (sgf("B+T"), Termination::Time, BLACK_WINS),
        (sgf("W+F"), Termination::Abandonment, WHITE_WINS),
        (sgf("Void"), Termination::Abandonment, None),
    ] {
        let game = only(&file);
        assert_eq!(ending(&game), Some((termination, outcome)), "{file}");
        for format in RICH_FORMATS {
            let again = rewritten(&game, format);
            assert_eq!(again.ending(), game.ending(), "{file} as {format}");
            for name in ["Result", "Termination"] {
                assert_eq!(tag(&again, name), tag(&game, name), "{file} as {format}");
            }
        }
    }
}

#[test]
fn a_game_with_no_result_or_no_known_reason_stays_open() {
    for file in [pgn("*", "time forfeit"), pgn("1-0", "unterminated"), pgn("1-0", "Mortimer left")]
    {
        assert_eq!(only(file).ending(), None);
    }
}

#[test]
fn a_side_that_wins_on_the_board_after_its_time_ran_out_has_lost() {
    let game =
        only(format!("[Size \"4\"][Result \"0-1\"][Termination \"time forfeit\"]\n{SMALL_GAME}"));
    for format in RICH_FORMATS {
        assert_eq!(ending(&rewritten(&game, format)), Some((Termination::Time, WHITE_WINS)));
    }
}

#[test]
fn a_result_that_the_board_contradicts_is_kept_from_the_tag_or_from_after_the_moves() {
    for (tagged, last, kept) in [
        ("10-6", "0-1", Some("0-1")),
        ("1-0", "12-4", Some("12-4")),
        ("0-1", "10-6", Some("0-1")),
        ("*", "0-1", Some("0-1")),
        ("10-6", "1-0", None),
        ("10-6", "*", None),
        ("10-6", "", None),
    ] {
        let file = format!("[Size \"4\"][Result \"{tagged}\"]\n{SMALL_GAME} {last}");
        let game = only(&file);
        assert_eq!((game.outcome(), tag(&game, "Result")), (BLACK_WINS, kept), "{file}");
    }
}

#[test]
fn the_ending_stays_with_its_line_when_another_becomes_the_main_line() {
    let mut game = only(pgn("0-1", "time forfeit"));
    let lost = game.end();
    game.go_to(NodeId::START);
    game.play("c4".parse().unwrap()).unwrap();
    for format in RICH_FORMATS {
        assert_eq!(rewritten(&game, format).ending(), None);
    }
    assert_eq!(game.outcome_at(lost), WHITE_WINS);
    assert!(Format::Pgn.write(&game).unwrap().contains("d6 {[%ends 0-1 time forfeit]})"));
}
