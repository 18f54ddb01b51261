//! The Smart Game Format: a Reversi game as a tree, with comments.

use std::collections::HashMap;
use std::fmt::Write;

use itertools::Itertools;

use super::date::Notation;
use super::error::{ReadError, ReadResult, WriteError};
use super::escape::{escape, unescape, unquote};
use super::header::{Header, OTHER_TAG, Vocabulary};
use super::lines::pattern;
use super::properties::{SIDES, Token, read_side, tokens};
use super::replay::Replay;
use super::reversed;
use super::stated::{StatedResult, read_ending, write_ending};
use super::times::{read_time, seconds};
use crate::game::{
    BySide, Ending, Game, Mark, Move, NodeId, Outcome, Position, Record, SetupError, Side, Square,
    Termination, Variant,
};

const VOCABULARY: Vocabulary = Vocabulary {
    players: BySide::new("PB", "PW"),
    tags: &[
        ("Event", "EV"),
        ("Site", "PC"),
        ("Date", "DT"),
        ("Round", "RO"),
        ("Title", "GN"),
        ("BlackElo", "BR"),
        ("WhiteElo", "WR"),
    ],
    accepts,
    escape: |text| escape(text, "", "[]\\"),
    notation: Notation::Sgf,
};
const TIMES_LEFT: BySide<&str> = BySide::new("BL", "WL");
const SETUP: [(&str, Option<Side>); 3] =
    [("AB", Some(Side::First)), ("AW", Some(Side::Second)), ("AE", None)];
/// Our own property, for the side that resigns in a variation, or for another ending there.
const ENDS: &str = "XR";
const RULES: &str = "RU";
const VOID: &str = "Void";
const TERMINATIONS: [(&str, Termination); 3] = [
    ("Resign", Termination::Resignation),
    ("Time", Termination::Time),
    ("Forfeit", Termination::Abandonment),
];
/// Of two with one key, the milder comes first, and is meant by a value that is left out or unknown.
const MARKS: [(Mark, &str, &str); 6] = [
    (Mark::Good, "TE", "1"),
    (Mark::Brilliant, "TE", "2"),
    (Mark::Mistake, "BM", "1"),
    (Mark::Blunder, "BM", "2"),
    (Mark::Interesting, "IT", ""),
    (Mark::Dubious, "DO", ""),
];

/// Whether a property can stand without saying anything about the board or the moves.
fn accepts(key: &str, value: &str, variant: Variant) -> bool {
    const TAKEN: [&str; 12] =
        ["GM", "FF", "CA", "AP", "ST", "TY", "BO", "PB", "PW", "RE", ENDS, OTHER_TAG];
    let is_taken = TAKEN.contains(&key) || (key == RULES && variant.is_reversed());
    let is_key = key.len() == 2 && key.bytes().all(|byte| byte.is_ascii_uppercase());
    is_key && !is_taken && !sets_up(key, value)
}

fn sets_up(key: &str, value: &str) -> bool {
    matches!(key, "SZ" | "AB" | "AW" | "AE" | "PL") || (key == RULES && reversed::is_name(value))
}

pub(super) fn read(text: &str) -> ReadResult {
    let inside = text.strip_prefix('(').ok_or_else(|| ReadError::unexpected(text))?;
    let mut tokens: Vec<Token> = tokens(inside, true).try_collect()?;
    // After the root, what a node says of its move may stand before that move.
    for node in tokens.split_mut(|(key, _)| matches!(&**key, "(" | ")" | ";")).skip(2) {
        node.sort_by_key(|(key, value)| read_side(key).is_none() && !sets_up(key, value));
    }
    let first = tokens.iter().position(|(key, _)| matches!(&**key, "(" | ")" | "B" | "W"));
    let first = first.ok_or(ReadError::CutShort)?;
    let mut replay = Replay::new(start(&tokens[..first], read_side(&tokens[first].0))?);
    let mut header = Header::default();
    let mut result = String::new();
    let mut main_end = None;
    for (at, (key, value)) in tokens.iter().enumerate() {
        let value = &*unquote(value, pattern!(r"(?s)\\(?:\r?\n|(.))"));
        let has_begun = at >= first;
        match &**key {
            "(" => replay.open_after()?,
            ")" if replay.in_variation() => {
                main_end.get_or_insert(replay.record.current());
                replay.close()?;
            }
            ")" => {
                replay.record.go_to(main_end.unwrap_or(replay.record.current()));
                header.fill(replay.record.info_mut());
                return read_result(&result, replay.position()).end(replay.finish());
            }
            key if let Some(side) = read_side(key) => play(&mut replay, side, value.trim())?,
            "C" | "N" => replay.comment(&unescape(value)),
            ENDS => replay.stop(read_side(value).map(Ending::resignation).or(read_ending(value))),
            "RE" => value.clone_into(&mut result),
            ";" | "GM" | "FF" | "CA" | "AP" | "ST" | "PL" => {}
            key if sets_up(key, value) && has_begun => return Err(ReadError::unexpected(key)),
            key if sets_up(key, value) => {}
            key if !has_begun || VOCABULARY.knows(key) => header.add(&VOCABULARY, key, value),
            key => annotate(&mut replay, key, value),
        }
    }
    Err(ReadError::CutShort)
}

fn play(replay: &mut Replay, side: Side, text: &str) -> ReadResult<()> {
    let square = read_square(text).map(Move::Place);
    let mv = match text {
        // So Little Golem writes it.
        _ if text.eq_ignore_ascii_case("resign") => {
            replay.stop(Some(Ending::resignation(side)));
            return Ok(());
        }
        "" | "tt" => Some(Move::Pass),
        "pa" if replay.position().variant().columns() == 16 => square,
        _ => text.parse().ok().or(square),
    };
    replay.play(mv.ok_or_else(|| ReadError::not_a_move(replay.number(), text))?, Some(side))
}

/// Keeps the time or the mark of the last move. Marks on the board and the like are left out.
fn annotate(replay: &mut Replay, key: &str, value: &str) {
    let marks = MARKS.iter().filter(|row| row.1 == key);
    if let Some(&(mark, ..)) = marks.find_or_first(|row| row.2 == value.trim()) {
        replay.mark(mark);
    } else if key == TIMES_LEFT[!replay.position().turn()] {
        replay.set_time_left(read_time(value));
    }
}

/// The position that the properties before the first move set up.
fn start(tokens: &[Token], first_mover: Option<Side>) -> ReadResult<Position> {
    let mut variant = Variant::standard(Game::Reversi);
    let (mut is_reversed, mut turn) = (false, None);
    let mut changes = HashMap::new();
    for (key, value) in tokens {
        match &**key {
            "GM" if value.trim() != "2" => return Err(ReadError::other_game("GM", value)),
            "SZ" => variant = Variant::with_size(Game::Reversi, &value.replace(':', "x"))?,
            "PL" => turn = Some(read_side(value).ok_or_else(|| ReadError::unexpected(value))?),
            RULES => is_reversed |= reversed::is_name(value),
            _ if value.trim().is_empty() => {}
            key if let Some(&(_, disc)) = SETUP.iter().find(|row| row.0 == key) => {
                changes.extend(read_rectangle(value)?.map(|square| (square, disc)));
            }
            _ => {}
        }
    }
    let turn = if changes.is_empty() { turn } else { turn.or(first_mover) };
    let usual = Position::new(variant);
    for square in variant.squares().filter(|&square| usual.disc(square).is_some()) {
        changes.entry(square).or_insert(usual.disc(square));
    }
    let discs = changes.into_iter().filter_map(|(square, disc)| Some((square, disc?)));
    Ok(Position::from_discs(variant.reversed_if(is_reversed), discs, turn.unwrap_or(Side::First))?)
}

/// `text` is a square, or two corners such as `aa:cb`.
fn read_rectangle(text: &str) -> ReadResult<impl Iterator<Item = Square>> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let corners = read_square(from.trim()).zip(read_square(to.trim()));
    let corners = corners.filter(|(a, b)| a.column <= b.column && a.row <= b.row);
    let (from, to) = corners.ok_or_else(|| ReadError::unexpected(text))?;
    if to.column.max(to.row) >= 16 {
        return Err(SetupError::NoRoom(to).into());
    }
    let places = (from.column..=to.column).cartesian_product(from.row..=to.row);
    Ok(places.map(|(column, row)| Square::new(column, row)))
}

/// A square is `f5` or `fe`.
fn read_square(text: &str) -> Option<Square> {
    let index =
        |letter: &u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match (text.parse(), text.as_bytes()) {
        (Ok(Move::Place(square)), _) => Some(square),
        (_, [column, row]) => Some(Square::new(index(column)?, index(row)?)),
        _ => None,
    }
}

/// A result is `B+24`, `W+Resign`, `B+T` or `0`.
fn read_result(text: &str, end: &Position) -> StatedResult {
    let text = text.trim();
    let won = text.split_once('+').and_then(|(side, how)| Some((read_side(side)?, how.trim())));
    let is_how = |word: &str| won.is_some_and(|(_, how)| how.eq_ignore_ascii_case(word));
    let termination = TERMINATIONS.iter().find(|(word, _)| is_how(word) || is_how(&word[..1]));
    match won {
        _ if text == "0" || text.eq_ignore_ascii_case("draw") => Outcome::Draw.into(),
        Some((side, how)) if let Ok(margin) = how.parse::<f64>() => {
            StatedResult::by_margin(margin * BySide::new(1.0, -1.0)[side], end)
        }
        Some((side, how)) if how.is_empty() || termination.is_some() => {
            StatedResult::from(Outcome::Win(side)).by(termination.map(|row| row.1))
        }
        _ => StatedResult::new(unescape(text))
            .by(text.eq_ignore_ascii_case(VOID).then_some(Termination::Abandonment)),
    }
}

fn write_result(stated: &StatedResult) -> String {
    let termination = TERMINATIONS.iter().find(|row| stated.is_by(row.1)).map(|row| row.0);
    let margin = stated.margin().map(|lead| lead.to_string());
    let how = termination.or(stated.written_lead()).or(margin.as_deref()).unwrap_or_default();
    match stated.outcome() {
        None => if termination.is_some() { VOID } else { "?" }.to_owned(),
        Some(Outcome::Draw) => "0".to_owned(),
        Some(Outcome::Win(side)) => [SIDES[side], how.trim_start_matches(['+', '-'])].join("+"),
    }
}

pub(super) fn write(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    if variant.game().has_gravity() {
        return Err(WriteError::Game(variant.game()));
    }
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let result = write_result(&StatedResult::of(record, &end));
    let mut out = format!("(;GM[2]FF[4]CA[UTF-8]SZ[{}]", variant.columns());
    if variant.is_reversed() {
        out.extend([RULES, "[", reversed::NAME, "]"]);
    }
    let (properties, others) = VOCABULARY.write(record, read_result(&result, &end), &end);
    for (key, value) in &properties {
        out.extend([key, "[", value, "]"]);
    }
    let others = others.iter().flat_map(|(name, value)| [name, value]);
    write_list(&mut out, OTHER_TAG, others.map(|text| (VOCABULARY.escape)(text)));
    let _ = writeln!(out, "RE[{result}]");
    let usual = Position::new(variant);
    for (key, disc) in SETUP {
        let listed = |&at: &Square| start.disc(at) == disc && disc.or(usual.disc(at)).is_some();
        write_list(&mut out, key, variant.squares().filter(listed).map(|at| at.to_string()));
    }
    out.extend(["PL[", SIDES[start.turn()], "]"]);
    write_from(&mut out, record, NodeId::START, !start.turn(), record.end());
    Ok(out + ")")
}

/// A key may stand only once in a node, and then takes a list.
fn write_list(out: &mut String, mut key: &str, values: impl Iterator<Item = String>) {
    for value in values {
        out.extend([std::mem::take(&mut key), "[", &value, "]"]);
    }
}

/// Writes `node`, which `mover` moved to, and all that follows it. No line is longer than a game.
fn write_from(out: &mut String, record: &Record, node: NodeId, mover: Side, end: NodeId) {
    let (comment, mark, ending) = (record.comment(node), record.mark(node), record.stopped(node));
    let children = record.children(node).count();
    let _ = match record.move_at(node) {
        Some(Move::Place(square)) => write!(out, ";{}[{square}]", SIDES[mover]),
        // Edax ends a game at a pass that is written.
        Some(_) if (comment, mark, ending) == ("", None, None) && children > 0 => Ok(()),
        Some(_) => write!(out, ";{}[]", SIDES[mover]),
        None => Ok(()),
    };
    if let Some((_, key, value)) = MARKS.iter().find(|row| Some(row.0) == mark) {
        out.extend([key, "[", value, "]"]);
    }
    write_list(out, TIMES_LEFT[mover], record.time_left(node).into_iter().map(seconds));
    if !comment.is_empty() {
        out.extend(["C[", &escape(comment, "", "[]\\\n"), "]"]);
    }
    match (ending, record.resigned(node)) {
        (None, _) => {}
        // After an ending off the board, the main line is an empty branch.
        _ if node == end => out.push_str(if children > 0 { "\n(;)" } else { "" }),
        (_, Some(side)) => out.extend([ENDS, "[", SIDES[side], "]"]),
        (Some(ending), _) => out.extend([ENDS, "[", &write_ending(ending), "]"]),
    }
    let (open, close) = if children > 1 || node == end { ("\n(", ")") } else { ("", "") };
    for child in record.children(node) {
        out.push_str(open);
        write_from(out, record, child, !mover, end);
        out.push_str(close);
    }
}
