//! The format of the GGS server and the NBoard protocol: a Reversi game on one line.

use std::fmt::Write;

use itertools::Itertools;

use super::date::Notation;
use super::error::{ReadError, ReadResult, WriteError};
use super::escape::{escape, unescape};
use super::header::{Header, Vocabulary};
use super::lines::split_digits;
use super::obf;
use super::properties::{SIDES, read_side, skip_count, tokens};
use super::replay::Replay;
use super::stated::StatedResult;
use super::times::{Countdown, TIME_CONTROL, read_time};
use super::tokens::push_move;
use crate::game::{
    BySide, Game, Move, NodeId, Outcome, Position, Record, Side, Tag, Termination, Variant,
};

const VOCABULARY: Vocabulary = Vocabulary {
    players: BySide::new("PB", "PW"),
    tags: &[
        ("Site", "PC"),
        ("Date", "DT"),
        ("BlackElo", "RB"),
        ("WhiteElo", "RW"),
        (TIME_CONTROL, "TI"),
    ],
    accepts,
    escape: |text| escape(text, "[]\\", ""),
    notation: Notation::Ggf,
};
const TYPE: &str = "TY";
const COMMENT: &str = "CO";
const DISCS: BySide<char> = BySide::new('*', 'O');
/// What Edax writes as the result of a game that has not ended.
const UNFINISHED: f64 = -127.0;
const TERMINATIONS: [(&str, Termination); 3] =
    [("r", Termination::Resignation), ("t", Termination::Time), ("s", Termination::Agreement)];

/// What `side` starts with and gains. GGF can give each side a time of its own.
#[cfg(feature = "app")]
pub(crate) fn time_control(record: &Record, side: Side) -> Option<crate::game::TimeControl> {
    Countdown::at_start(record.info(), side)?.control()
}

/// Reads one game.
///
/// ```
/// use flipfour::formats::{ggf, transcript};
///
/// let record = ggf::read("(;GM[Othello]PB[Ada]TY[8]B[f5//0.01]W[d6];)")?;
/// assert_eq!(transcript::write(&record), "f5d6");
/// # Ok::<(), flipfour::formats::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Record, ReadError> {
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    let text = skip_count(text).trim_end();
    let inside = text.strip_prefix('(').ok_or_else(|| ReadError::unexpected(text))?;
    let mut header = Header::default();
    let (mut result, mut kind, mut board, mut has_clock) = ("", None, None, false);
    let mut moves = Vec::new();
    for token in tokens(inside.strip_suffix(')').ok_or(ReadError::CutShort)?, false) {
        let (key, value) = token?;
        has_clock |= key == "TI";
        match &*key {
            ";" => {}
            "(" | ")" => return Err(ReadError::unexpected(&key)),
            key if let Some(side) = read_side(key) => moves.push((side, value)),
            TYPE | "BO" if !moves.is_empty() => return Err(ReadError::unexpected(&key)),
            TYPE => {
                kind = Some(value);
                if value.trim().trim_end_matches(['a', 'A']).parse::<u8>().is_err() {
                    header.add(&VOCABULARY, TYPE, value);
                }
            }
            "BO" => board = Some(value),
            "RE" => result = value,
            COMMENT if let Some(tags) = read_tags(value) => header.tags.extend(tags),
            "GM" if ["othello", "reversi"].contains(&&*value.trim().to_lowercase()) => {}
            "GM" => return Err(ReadError::other_game("GM", value)),
            key => header.add(&VOCABULARY, key, value),
        }
    }
    let mut replay = Replay::new(start(kind, board)?);
    let info = replay.record.info_mut();
    header.fill(info);
    if has_clock && info.time_control.is_none() {
        info.time_control = Notation::Ggf.read_clock(&info.tags);
    }
    let mut clocks = BySide::from_fn(|side| Countdown::at_start(info, side));
    for (side, value) in moves {
        play(&mut replay, side, value, clocks[side].as_mut())?;
    }
    read_result(result, replay.position(), kind).end(replay.finish())
}

/// A move may come with an evaluation and the time that it took: `f5/-1.50/20.97`.
fn play(
    replay: &mut Replay,
    side: Side,
    value: &str,
    clock: Option<&mut Countdown>,
) -> ReadResult<()> {
    let before = replay.record.current();
    let mut parts = value.split('/');
    let written = parts.next().unwrap_or(value);
    let mv = written.parse().map_err(|_| ReadError::not_a_move(replay.number(), written))?;
    replay.play(mv, Some(side))?;
    let evaluation = parts.next().and_then(|number| number.trim().parse::<f64>().ok());
    let mut spent = parts.next().and_then(read_time);
    let node = replay.record.current();
    // A pass after the end of the game is not played.
    if node == before || (evaluation, spent) == (None, None) {
        return Ok(());
    }
    if let (Some(clock), Some(time), Move::Place(_)) = (clock, spent, mv) {
        let most = clock.begin_move();
        clock.left = most.saturating_sub(time);
        replay.set_time_left(Some(clock.left));
        // Only past the end of its time does a clock not tell how long a move took.
        spent = (time > most).then_some(time);
    }
    let notes = replay.record.notes_mut(node);
    notes.evaluation = evaluation.filter(|number| number.is_finite());
    notes.time_spent = spent;
    Ok(())
}

fn start(kind: Option<&str>, board: Option<&str>) -> ReadResult<Position> {
    let variant = read_type(kind.unwrap_or_default())?;
    let Some(board) = board else { return Ok(Position::new(variant)) };
    let (size, squares) = split_digits(board.trim_start());
    let position = obf::read(squares)?.reversed_if(variant.is_reversed());
    let sizes = [kind.and(Some(variant)), Variant::with_size(Game::Reversi, size).ok()];
    let fits = sizes.iter().flatten().all(|size| size.area() == position.variant().area());
    if fits { Ok(position) } else { Err(ReadError::NotABoard) }
}

/// Writes the main line of a Reversi game, on one line.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let variant = record.variant();
    if variant.game().has_gravity() {
        return Err(WriteError::Game(variant.game()));
    }
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let result = write_result(&StatedResult::of(record, &end), variant);
    let size = variant.columns();
    let mut kind = format!("{size}{}", if variant.is_reversed() { "a" } else { "" });
    let mut out = String::from("(;GM[Othello]");
    let stated = read_result(&result, &end, record.info().tag(TYPE));
    let (properties, others) = VOCABULARY.write(record, stated, &end);
    for (key, value) in properties {
        match key.as_str() {
            TYPE => kind = value,
            key => out.extend([key, "[", &value, "]"]),
        }
    }
    if !others.is_empty() {
        let _ = write!(out, "{COMMENT}[{}]", write_tags(&others));
    }
    let rows = obf::rows(&start, DISCS).join(" ");
    let _ = write!(out, "{TYPE}[{kind}]RE[{result}]BO[{size} {rows} {}]", DISCS[start.turn()]);
    write_moves(&mut out, record, start.turn());
    Ok(out + ";)")
}

fn write_moves(out: &mut String, record: &Record, mut side: Side) {
    let mut clocks = BySide::from_fn(|side| Countdown::at_start(record.info(), side));
    for node in record.onward_from(NodeId::START).skip(1) {
        let mut spent = record.notes(node).time_spent;
        if let Some((clock, left)) = clocks[side].as_mut().zip(record.time_left(node)) {
            spent = spent.or(Some(clock.begin_move().saturating_sub(left)));
            clock.left = left;
        }
        out.extend([SIDES[side], "["]);
        match record.move_at(node) {
            Some(mv @ Move::Place(_)) => push_move(out, mv),
            _ => out.push_str("PA"),
        }
        let numbers = [record.notes(node).evaluation, spent.map(|it| it.as_millis() as f64 / 1e3)];
        if numbers != [None, None] {
            let [evaluation, seconds] = numbers.map(|it| it.map(decimal).unwrap_or_default());
            out.push_str(format!("/{evaluation}/{seconds}").trim_end_matches('/'));
        }
        out.push(']');
        side = !side;
    }
}

/// With two decimals, as the server writes numbers, or with more if it has more.
fn decimal(number: f64) -> String {
    let usual = format!("{number:.2}");
    if usual.parse() == Ok(number) { usual } else { number.to_string() }
}

/// NBoard refuses a game with any other key, or with a value that it cannot parse.
fn accepts(key: &str, value: &str, variant: Variant) -> bool {
    let consists_of = |others: &str| {
        !value.is_empty() && value.chars().all(|c| c.is_ascii_digit() || others.contains(c))
    };
    match key {
        "PC" | "DT" => true,
        "RB" | "RW" | "KM" => consists_of("+-.") && value.parse::<f64>().is_ok(),
        "TI" | "TB" | "TW" => consists_of(":/.,Nn"),
        "KB" | "KW" => value.contains('/'),
        TYPE => consists_of("skrbwa") && !consists_of("") && read_type(value) == Ok(variant),
        COMMENT => read_tags(value).is_none(),
        _ => false,
    }
}

/// Tags as the text of a comment: `Event="Open" Round="3"`.
fn write_tags(tags: &[Tag]) -> String {
    let quoted = |text| escape(text, "[]\\\"", "");
    tags.iter().map(|(name, value)| format!("{}=\"{}\"", quoted(name), quoted(value))).join(" ")
}

fn read_tags(comment: &str) -> Option<Vec<Tag>> {
    let mut tags = Vec::new();
    let mut rest = comment;
    while let Some((name, value, after)) = rest.splitn(3, '"').collect_tuple() {
        tags.push((unescape(name.strip_suffix('=')?), unescape(value)));
        if after.is_empty() {
            return Some(tags);
        }
        rest = after.strip_prefix(' ')?;
    }
    None
}

/// A type is a size among letters, as in `s8kr20`. Only `a`, where fewer discs win, is a new rule.
fn read_type(text: &str) -> ReadResult<Variant> {
    let size = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    let variant = Variant::with_size(Game::Reversi, size.unwrap_or("8"))?;
    Ok(variant.reversed_if(text.contains(['a', 'A'])))
}

/// A result is Black's score, and perhaps a letter for why the game stopped: `-64.000:r`.
fn read_result(text: &str, end: &Position, kind: Option<&str>) -> StatedResult {
    let (margin, letter) = text.split_once(':').unwrap_or((text, ""));
    let termination = TERMINATIONS.iter().find(|row| row.0.eq_ignore_ascii_case(letter.trim()));
    match margin.trim().parse::<f64>() {
        Ok(UNFINISHED) if letter.is_empty() => StatedResult::default(),
        Ok(lead) if termination.is_some() || letter.is_empty() => {
            let mut stated = StatedResult::by_margin(lead, end).by(termination.map(|row| row.1));
            let has_komi = kind.is_some_and(|kind| kind.contains(['k', 'K']));
            // What we would write without knowing of a komi needs no tag.
            let is_shown = end.outcome().is_some() || lead.abs() == f64::from(end.variant().area());
            let is_usual =
                || is_shown && margin.ends_with(".000") && stated.tags_beyond(end).is_empty();
            if stated.lead.is_some() || (has_komi && !is_usual()) {
                stated.lead = Some(margin.trim().to_owned());
            }
            stated
        }
        _ => StatedResult::new(unescape(text))
            .by(text.eq_ignore_ascii_case("aborted").then_some(Termination::Abandonment)),
    }
}

fn write_result(stated: &StatedResult, variant: Variant) -> String {
    let margin = match stated.outcome() {
        Some(Outcome::Win(side)) => BySide::new(1, -1)[side] * variant.area() as i32,
        Some(Outcome::Draw) => 0,
        None => return "?".to_owned(),
    };
    let usual = format!("{:+}.000", stated.margin().unwrap_or(margin));
    let lead = stated.written_lead().map_or(usual, str::to_owned);
    match TERMINATIONS.iter().find(|row| stated.is_by(row.1)) {
        Some((letter, _)) => format!("{lead}:{letter}"),
        None => lead,
    }
}
