//! Move lists and positions as people type them.

use flipfour::formats::{ReadError, obf};
use flipfour::game::{Move, Outcome, Side};

use crate::{SMALL_GAME, only, read, summary, tag};

#[test]
fn one_game_in_many_spellings() {
    for file in [
        "F5F6E6F4E3C5",
        "f5, F6, e6, F4, e3, c5\r\n\r\n",
        "f5-f6-e6-f4-e3-c5",
        "\u{feff}\"f5f6e6f4e3c5\"",
        "1. f5 f6 2. e6 f4 3. e3 c5",
        "1.f5 2.f6 3.e6 4.f4 5.e3 6.c5",
        "1. f5 f6\n2. e6 f4\n3. e3 c5 *",
        "1 f5 f6\r2 e6 f4\r3 e3 c5",
        "f5 f6\ne6 f4\ne3 c5",
        "f5 f6\n\ne6 f4\n\ne3 c5",
        "f5\nf6\ne6\nf4\ne3\nc5\n",
        "f5f6e6f4\ne3c5",
        "f5f6e6f4e3c5 33-31",
        "f5 f6 e6 f4 e3 c5 *",
        "f5!, f6?, e6, f4?!, e3, c5.",
        "2024-03-01\nf5f6e6f4e3c5",
        "01.03.2024 18:30\nf5f6e6f4e3c5",
        "Club final 2024: Ada v Bo\n=====\n\nf5f6e6f4e3c5",
        "# a remark\nMoves: f5f6e6f4e3c5\n# another",
    ] {
        assert_eq!(summary(file), ["f5f6e6f4e3c5"], "{file:?}");
    }
    for file in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "```text\n4453\n```",
        "1. 4 4\n2. 5 3",
        "1 4 4\n2 5 3",
        "Move,Red,Yellow\r\n1,4,4\r\n2,5,3\r\n",
        "1\t4\n2\t4\n3\t5\n4\t3",
        "4\n4\n5\n3\n",
        "4, 4, 5, 3.",
        "4-4-5-3",
        "4453 1-0",
        "1. 4 4 2. 5 3 1/2-1/2",
        "12-11-25\n4453",
        "HTTPS://EXAMPLE.ORG/?POS=4453",
        "Game 1\n4453",
        "Game 1234\n4453",
        "4453 -2",
        "4453 2",
        "https://example.org/en/?pos=4453",
        "See https://example.org/?lang=en&pos=4453#top",
    ] {
        assert_eq!(summary(file), ["4453"], "{file:?}");
    }
}

#[test]
fn a_title_is_kept_in_any_encoding() {
    let file = "Jürgen v Zoë\r\nf5d6";
    let latin: Vec<u8> = file.chars().map(|c| c as u8).collect();
    for bytes in [latin, file.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(tag(&only(bytes), "Title"), Some("Jürgen v Zoë"));
    }
}

#[test]
fn lines_that_are_games_of_their_own_stay_apart() {
    assert_eq!(summary("f5f6\ne6f4\n44\n53"), ["f5f6", "e6f4", "44", "53"]);
    assert_eq!(summary("f5 f6\n\ne6 f4"), ["f5f6", "e6f4"]);
    assert_eq!(summary("1. f5 f6\n2. e6 f4\n1. c4 e3\n2. f6"), ["f5f6e6f4", "c4e3f6"]);
    assert_eq!(summary("Game 1\nf5d6\nGame 2\nc4e3"), ["f5d6", "c4e3"]);
    assert_eq!(summary("1\n2\n3\n11"), ["1", "2", "3", "11"]);
    assert_eq!(summary("1 4 4\n2 5\n\n1 3 3\n2 2 2"), ["445", "3322"]);
    assert_eq!(summary("1 -2\n2 1\n3 0\n4 1"), ["1", "2", "3", "4"]);
    assert_eq!(summary("4453 -2\n445 3\n44 0"), ["4453", "445", "44"]);
}

#[test]
fn what_can_be_read_in_two_ways_is_refused() {
    for file in ["f5 f6\ne6 f4", "4 4\n5 3"] {
        assert_eq!(summary(file), [ReadError::OneGameOrSeveral.to_string()]);
    }
    assert_eq!(summary("44 5 3"), [ReadError::MovesOrScore("5 3".into()).to_string()]);
}

#[test]
fn a_bad_game_is_an_error_in_its_place() {
    assert_eq!(
        summary("f5d6\nf5d6a1\nnot a game\nx5d6c3\n4403\n445x\nc4"),
        [
            "f5d6",
            "move 3 (a1): a1 flips no disc",
            "move 1: \"not a game\" is not a move",
            "move 1 (x5): x5 is off the board",
            "move 3 is 0, but columns are counted from 1",
            "move 4: \"x\" is not a move",
            "c4"
        ]
    );
    let broken = "1. f5 d6\n2. c3 a1\n3. c4 f4\n\n1. c4 e3";
    assert_eq!(summary(broken), ["move 4 (a1): a1 flips no disc", "c4e3"]);
    assert_eq!(summary("Ann - Bob 4453\nCarl - Dora 4455\n3344").len(), 3);
    assert_eq!(summary("44531-0"), ["the numbers in \"44531-0\" are set apart in different ways"]);
    let names = read(b"\x14\x18\x01\x01\0\0\0\0\x01\0\0\0\0\0\0\0");
    assert!(matches!(names[..], [Err(ReadError::OnlyNames)]));
    assert_eq!(summary(" \r\n"), ["it is empty"]);
    assert_eq!(summary("hello"), ["move 1: \"hello\" is not a move"]);
}

#[test]
fn passes_may_be_written_or_left_out() {
    let game = only(SMALL_GAME);
    assert!(game.main_line().contains(&Move::Pass));
    for pass in ["", "PA", "ps", "--"] {
        assert_eq!(only(SMALL_GAME.replace("pass", pass)).main_line(), game.main_line());
    }
    assert_eq!(summary("f5 pass"), ["move 2 (pass): a side that can move may not pass"]);
}

#[test]
fn only_a_whole_game_proves_another_board() {
    let game = only(SMALL_GAME);
    assert_eq!((game.variant().rows(), game.outcome()), (4, Some(Outcome::Win(Side::First))));
    for (moves, size) in [("g6e7", (10, 10)), ("448", (8, 6)), ("4444444", (7, 7))] {
        let [Err(ReadError::OtherBoard { fits, .. })] = read(moves)[..] else { panic!("{moves}") };
        assert_eq!((fits.columns(), fits.rows()), size);
    }
}

#[test]
fn a_position_is_a_board_and_a_side() {
    let board = format!("{}OX------XXX{}", "-".repeat(27), "-".repeat(26));
    let position = *only("f5").position();
    assert_eq!(obf::read(&format!("{board} O; D6:+0; F6:-2;")), Ok(position));
    assert_eq!(
        *only(format!("{}o", board.replace('X', "*").replace('-', "."))).position(),
        position
    );
    for line in [format!("{} X", &board[1..]), format!("{board} -"), format!("-{board} X")] {
        assert_eq!(summary(line), [ReadError::NotABoard.to_string()]);
    }
}

#[test]
fn short_numbers_below_each_reversi_game_are_no_games() {
    assert_eq!(summary("f5d6c3\n33 31"), ["f5d6c3"]);
    for file in ["f5d6c3\n33 31\nf5f6\n24 40\n", "f5d6c3\n1532\n\nf5f6\n1980\n"] {
        assert_eq!(summary(file), ["f5d6c3", "f5f6"], "{file:?}");
    }
    assert_eq!(summary("f5d6c3\n1532"), ["f5d6c3", "1532"]);
    assert_eq!(summary("f5d6c3\n1532\nf5f6\n1212121").len(), 4);
}
