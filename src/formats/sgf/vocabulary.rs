//! SGF's keys, and its words for a result.

use crate::formats::date::DateNotation;
use crate::formats::escape::unescape;
use crate::formats::header::{OTHER_TAG, Vocabulary};
use crate::formats::properties::Key;
use crate::formats::reversed;
use crate::formats::stated::{ABANDONED, FORFEIT, RESIGNATION, StatedResult, TIME};
use crate::formats::times::ClockNotation;
use crate::game::{BySide, Mark, Outcome, Position, Side};

pub(super) const VOCABULARY: Vocabulary = Vocabulary {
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
    accepts: |key, value| is_free_property(key) && !(key == RULES && reversed::is_name(value)),
    date: DateNotation::Sgf,
    clock: ClockNotation::Sgf,
};
pub(super) const SIDES: BySide<&str> = BySide::new("B", "W");
pub(super) const TIMES_LEFT: BySide<&str> = BySide::new("BL", "WL");
/// Our own property, for the side that resigns in a variation, or for another ending there.
pub(super) const ENDS: &str = "XR";
pub(super) const RULES: &str = "RU";
const VOID: &str = "Void";
const TERMINATIONS: [(&str, &str); 3] =
    [("Resign", RESIGNATION), ("Time", TIME), ("Forfeit", FORFEIT)];

/// Whether `key` can stand without saying anything about the board or the moves.
fn is_free_property(key: &str) -> bool {
    const TAKEN: [&str; 17] = [
        "GM", "FF", "CA", "AP", "SZ", "TY", "BO", "AB", "AW", "AE", "PL", "PB", "PW", "RE", "XR",
        "ST", OTHER_TAG,
    ];
    key.len() == 2 && key.bytes().all(|byte| byte.is_ascii_uppercase()) && !TAKEN.contains(&key)
}

/// The key and the value for a mark.
pub(super) fn mark_property(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Good => ("TE", "1"),
        Mark::Brilliant => ("TE", "2"),
        Mark::Mistake => ("BM", "1"),
        Mark::Blunder => ("BM", "2"),
        Mark::Interesting => ("IT", ""),
        Mark::Dubious => ("DO", ""),
    }
}

/// A value that is left out or unknown means the milder mark.
pub(super) fn read_mark(key: &str, value: &str) -> Option<Mark> {
    let with_key = || Mark::ALL.iter().copied().filter(|&mark| mark_property(mark).0 == key);
    with_key().find(|&mark| mark_property(mark).1 == value.trim()).or(with_key().next())
}

pub(super) fn read_side(text: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| SIDES[side].eq_ignore_ascii_case(text.trim()))
}

/// A result is `B+24`, `W+Resign`, `B+T` or `0`.
pub(super) fn read_result(text: &str, end: &Position) -> StatedResult {
    let text = text.trim();
    if text == "0" || text.eq_ignore_ascii_case("draw") {
        return StatedResult::outcome_only(Outcome::Draw, None);
    }
    if text.eq_ignore_ascii_case(VOID) {
        return StatedResult::new(text, Some(ABANDONED));
    }
    let won = text.split_once('+').and_then(|(side, how)| Some((read_side(side)?, how.trim())));
    let Some((winner, how)) = won else { return StatedResult::new(unescape(text), None) };
    let termination = TERMINATIONS.iter().find(|(word, _)| Key(how).is_any(&[word, &word[..1]]));
    match (how.parse::<f64>(), termination) {
        (Ok(margin), _) => {
            StatedResult::by_margin(margin * BySide::new(1.0, -1.0)[winner], end, None)
        }
        (_, None) if !how.is_empty() => StatedResult::new(unescape(text), None),
        _ => StatedResult::outcome_only(Outcome::Win(winner), termination.map(|t| t.1)),
    }
}

pub(super) fn write_result(ending: &StatedResult) -> String {
    let termination = TERMINATIONS.iter().find(|t| ending.is_by(t.1));
    let lead =
        ending.written_lead().map(str::to_owned).or(ending.margin().map(|lead| lead.to_string()));
    match (ending.outcome(), termination, lead) {
        (None, Some(_), _) => VOID.to_owned(),
        (None, ..) => "?".to_owned(),
        (Some(Outcome::Draw), ..) => "0".to_owned(),
        (Some(Outcome::Win(side)), Some((word, _)), _) => format!("{}+{word}", SIDES[side]),
        (Some(Outcome::Win(side)), _, Some(lead)) => {
            format!("{}+{}", SIDES[side], lead.trim_start_matches(['+', '-']))
        }
        (Some(Outcome::Win(side)), ..) => format!("{}+", SIDES[side]),
    }
}
