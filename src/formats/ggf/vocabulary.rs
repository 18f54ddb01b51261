//! GGF's keys, and its words for a type of game and a result.

use crate::formats::date::DateNotation;
use crate::formats::error::ReadError;
use crate::formats::escape::{escape, unescape};
use crate::formats::header::Vocabulary;
use crate::formats::stated::{ABANDONED, AGREEMENT, RESIGNATION, StatedResult, TIME};
use crate::formats::times::{ClockNotation, TIME_CONTROL};
use crate::game::{BySide, Game, Outcome, Position, Tag, Variant};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    players: BySide::new("PB", "PW"),
    tags: &[
        ("Site", "PC"),
        ("Date", "DT"),
        ("BlackElo", "RB"),
        ("WhiteElo", "RW"),
        (TIME_CONTROL, "TI"),
    ],
    accepts,
    date: DateNotation::Ggf,
    clock: ClockNotation::Ggf,
};
pub(super) const SIDES: BySide<&str> = BySide::new("B", "W");
pub(super) const TYPE: &str = "TY";
pub(super) const COMMENT: &str = "CO";
pub(super) const RESERVED: &str = "[]\\";
/// What Edax writes as the result of a game that has not ended.
const UNFINISHED: f64 = -127.0;
const TERMINATIONS: [(&str, &str); 3] = [("r", RESIGNATION), ("t", TIME), ("s", AGREEMENT)];

/// NBoard refuses a game with any other key, or with a value that it cannot parse.
fn accepts(key: &str, value: &str) -> bool {
    let consists_of = |others: &str| {
        !value.is_empty() && value.chars().all(|c| c.is_ascii_digit() || others.contains(c))
    };
    match key {
        "PC" | "DT" => true,
        "RB" | "RW" | "KM" => consists_of("+-.") && value.parse::<f64>().is_ok(),
        "TI" | "TB" | "TW" => consists_of(":/.,Nn"),
        "KB" | "KW" => value.contains('/'),
        TYPE => consists_of("skrbwa") && !consists_of(""),
        COMMENT => read_tags(value).is_none(),
        _ => false,
    }
}

/// Tags as the text of a comment: `Event="Open" Round="3"`.
pub(super) fn write_tags(tags: &[Tag]) -> String {
    let quoted = |text: &str| {
        let mut out = String::new();
        escape(&mut out, text, &format!("{RESERVED}\""), "");
        out
    };
    let pairs = tags.iter().map(|(name, value)| format!("{}=\"{}\"", quoted(name), quoted(value)));
    pairs.collect::<Vec<_>>().join(" ")
}

pub(super) fn read_tags(comment: &str) -> Option<Vec<Tag>> {
    let mut tags = Vec::new();
    let mut rest = comment;
    loop {
        let (name, after) = rest.split_once('"')?;
        let (value, after) = after.split_once('"')?;
        tags.push((unescape(name.strip_suffix('=')?), unescape(value)));
        if after.is_empty() {
            return Some(tags);
        }
        rest = after.strip_prefix(' ')?;
    }
}

/// A type is a size among letters, as in `s8kr20`. Only `a`, where fewer discs win, is a new rule.
pub(super) fn read_type(text: &str) -> Result<Variant, ReadError> {
    let size = text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    Ok(Variant::with_size(Game::Reversi, size.unwrap_or("8"))?
        .reversed_if(text.contains(['a', 'A'])))
}

pub(super) fn write_type(variant: Variant) -> String {
    format!("{}{}", variant.columns(), if variant.is_reversed() { "a" } else { "" })
}

pub(super) fn has_komi(kind: &str) -> bool {
    kind.contains(['k', 'K'])
}

/// A result is Black's score, and perhaps a letter for why the game stopped: `-64.000:r`.
pub(super) fn read_result(text: &str, end: &Position, has_komi: bool) -> StatedResult {
    let (margin, letter) = text.split_once(':').unwrap_or((text, ""));
    let termination = TERMINATIONS.iter().find(|t| t.0.eq_ignore_ascii_case(letter.trim()));
    match margin.trim().parse::<f64>() {
        Ok(UNFINISHED) if letter.is_empty() => StatedResult::default(),
        Ok(lead) if termination.is_some() || letter.is_empty() => {
            let mut stated = StatedResult::by_margin(lead, end, termination.map(|t| t.1));
            // What we would write without knowing of a komi needs no tag.
            let is_usual = || {
                let is_shown =
                    end.outcome().is_some() || lead.abs() == f64::from(end.variant().area());
                is_shown && margin.ends_with(".000") && stated.clone().beyond(end).1.is_empty()
            };
            if (has_komi && !is_usual()) || stated.lead.is_some() {
                stated.lead = Some(margin.trim().to_owned());
            }
            stated
        }
        _ => StatedResult::new(
            unescape(text),
            text.eq_ignore_ascii_case("aborted").then_some(ABANDONED),
        ),
    }
}

pub(super) fn write_result(stated: &StatedResult, variant: Variant) -> String {
    let Some(outcome) = stated.outcome() else { return "?".to_owned() };
    let margin = stated.margin().unwrap_or(match outcome {
        Outcome::Win(side) => BySide::new(1, -1)[side] * variant.area() as i32,
        Outcome::Draw => 0,
    });
    let lead = stated.written_lead().map_or(format!("{margin:+}.000"), str::to_owned);
    match TERMINATIONS.iter().find(|(_, word)| stated.is_by(word)) {
        Some((letter, _)) => format!("{lead}:{letter}"),
        None => lead,
    }
}
