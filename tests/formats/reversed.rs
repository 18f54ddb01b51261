//! Games that the fewest discs win keep their rule, or are refused.

use flipfour::formats::{Format, ReadError, WriteError, json, transcript};
use flipfour::game::{Game, Outcome, Record, Side, Variant};

use crate::{RICH_FORMATS, SMALL_GAME, only, read, rewritten, tag};

const SAVED: &str = include_str!("../fixtures/version-2/reversed.json");

fn game(size: &str, moves: &str) -> Record {
    let variant = Variant::with_size(Game::Reversi, size).unwrap().reversed().unwrap();
    transcript::read(variant, moves).unwrap()
}

#[test]
fn the_rule_and_the_winner_read_back() {
    let mut resigned = game("8", "f5d6");
    resigned.resign(Side::First).unwrap();
    let wiped_out = game("8", "d3c3b3d2e1d6d7e3f4");
    for record in [game("4", SMALL_GAME), wiped_out, resigned] {
        for format in RICH_FORMATS {
            let back = rewritten(&record, format);
            assert_eq!(back.variant(), record.variant(), "{format}");
            assert_eq!(back.outcome(), Some(Outcome::Win(Side::Second)), "{format}");
            // PGN's required tags come back as placeholders.
            let tags = &back.info().tags;
            assert!(tags.iter().all(|(_, value)| value.starts_with('?')), "{format}: {tags:?}");
        }
        assert_eq!(Format::Transcript.write(&record), Err(WriteError::Reversed));
    }
}

#[test]
fn each_format_gives_the_higher_score_to_the_side_with_fewer_discs() {
    for (format, parts) in [
        (Format::Ggf, ["TY[4a]", "RE[-4.000]"]),
        (Format::Pgn, ["[Variant \"Reversed Reversi\"]", "[Result \"6-10\"]"]),
        (Format::Sgf, ["RU[Reversed Reversi]", "RE[W+4]"]),
        (Format::Json, ["\"version\":2", "\"reversed\":true"]),
    ] {
        let written = format.write(&game("4", SMALL_GAME)).unwrap();
        assert!(parts.iter().all(|part| written.contains(part)), "{written}");
    }
}

#[test]
fn other_names_for_the_rule_are_known() {
    for (file, is_reversed) in [
        ("(;GM[Othello]TY[8a]B[f5];)", true),
        ("(;GM[Othello]TY[s8kar20]B[f5];)", true),
        ("[Variant \"Anti-Othello\"]\n1. f5", true),
        ("[Variant \"reversed\"]\n1. f5", true),
        ("(;GM[2]RU[Misère];B[f5])", true),
        ("(;GM[2]RU[Japanese];B[f5])", false),
        ("Reversed Reversi, round 2\nf5d6", true),
        ("Chianti Othello Open\nf5d6", false),
    ] {
        let record = only(file);
        assert_eq!(record.variant().is_reversed(), is_reversed, "{file}");
        for format in RICH_FORMATS {
            assert_eq!(rewritten(&record, format).variant(), record.variant(), "{file}");
        }
    }
}

#[test]
fn no_tag_changes_the_rule() {
    let usual = only("f5");
    for (mut record, name, value) in [
        (usual.clone(), "TY", "8a"),
        (usual.clone(), "RU", "Reversed"),
        (usual, "Variant", "Reversed"),
        (game("8", "f5"), "TY", "8"),
        (game("8", "f5"), "RU", "Japanese"),
    ] {
        record.info_mut().tags.push((name.into(), value.into()));
        for format in RICH_FORMATS {
            let back = rewritten(&record, format);
            assert_eq!((back.variant(), tag(&back, name)), (record.variant(), Some(value)));
        }
    }
}

#[test]
fn only_version_2_has_the_field() {
    assert_eq!(json::write(&only(SAVED)), SAVED.trim_end());
    assert_eq!(only(SAVED).outcome(), Some(Outcome::Win(Side::Second)));
    let mut first = only(SAVED.replace("\"version\":2", "\"version\":1"));
    first.info_mut().time_control = "5+3".parse().ok();
    assert!(!rewritten(&first, Format::Json).variant().is_reversed());
    let connect4 =
        json::write(&only("4453")).replace("\"version\":2", "\"reversed\":true,\"version\":2");
    assert!(matches!(read(connect4)[..], [Err(ReadError::Damaged(_))]));
}
