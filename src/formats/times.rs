//! Times and time controls, as each format writes them.

use std::time::Duration;

use super::date::{NOTATIONS, Notation};
use crate::game::{BySide, GameInfo, Side, Tag, TimeControl, find_tag};

pub(super) const TIME_CONTROL: &str = "TimeControl";
/// GGF's keys for sides with different times.
const OWN_CLOCKS: BySide<&str> = BySide::new("TB", "TW");
/// SGF's keys for the time limit, and for what follows it in free words.
const TIME_LIMIT: &str = "TM";
const OVERTIME: &str = "OT";
const SECONDS_A_DAY: u32 = 86_400;

impl Notation {
    pub(super) fn read_clock(self, tags: &[Tag]) -> Option<TimeControl> {
        let (initial, increment) = match self {
            Notation::Pgn => {
                let text = find_tag(tags, TIME_CONTROL)?;
                let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
                (read_seconds(initial)?, read_seconds(increment)?)
            }
            Notation::Ggf => {
                let [first, second] =
                    Side::BOTH.map(|side| Countdown::in_tags(tags, side)?.control());
                return if first == second { first } else { None };
            }
            Notation::Sgf => {
                let words = find_tag(tags, OVERTIME).unwrap_or_default().to_lowercase();
                let adds = ["fischer", "inc", "+"].iter().any(|word| words.contains(word));
                let mut numbers = words.split(|c: char| !c.is_ascii_digit() && c != '.');
                let increment = if adds { numbers.find_map(read_seconds) } else { None };
                (read_seconds(find_tag(tags, TIME_LIMIT)?)?, increment.unwrap_or_default())
            }
        };
        TimeControl::new(initial, increment).ok()
    }

    fn write_clock(self, control: TimeControl) -> Vec<Tag> {
        let [initial, more] = [control.initial(), control.increment()].map(seconds);
        // GGF counts whole seconds, and no time at all would mean no clock.
        let whole = |time: Duration, least| {
            let time = hours_minutes_seconds(Duration::from_secs(time.as_secs().max(least)));
            time.trim_start_matches("0:").to_owned()
        };
        let tags = match (self, control.increment().is_zero()) {
            (Notation::Pgn, true) => vec![(TIME_CONTROL, initial)],
            (Notation::Pgn, false) => vec![(TIME_CONTROL, format!("{initial}+{more}"))],
            (Notation::Sgf, true) => vec![(TIME_LIMIT, initial)],
            (Notation::Sgf, false) => vec![(TIME_LIMIT, initial), (OVERTIME, more + " fischer")],
            (Notation::Ggf, _) => {
                let (initial, more) = (whole(control.initial(), 1), whole(control.increment(), 0));
                vec![(TIME_CONTROL, format!("{initial}/{more}/00:00"))]
            }
        };
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Rewrites the time control in this notation. If that says less than there is to say, this
    /// returns the whole of it.
    pub(super) fn restate_clock(self, tags: &mut Vec<Tag>, info: &GameInfo) -> Option<String> {
        let tagged = time_control_in(tags);
        let take_tag =
            |tags: &mut Vec<Tag>| tags.extract_if(.., |(name, _)| name == TIME_CONTROL).last();
        let Some(control) = info.time_control.or(tagged) else {
            // It must not be taken for a time control that it is not.
            return self.read_clock(tags).and_then(|_| take_tag(tags)).map(|(_, text)| text);
        };
        if self.read_clock(tags) == Some(control) {
            return None;
        }
        let plain: Vec<Tag> = NOTATIONS.iter().flat_map(|n| n.write_clock(control)).collect();
        let keys = [TIME_CONTROL, TIME_LIMIT, OVERTIME, OWN_CLOCKS.first, OWN_CLOCKS.second];
        let is_stale = |name: &str| tagged != Some(control) && keys.contains(&name);
        tags.retain(|tag| !plain.contains(tag) && !is_stale(&tag.0));
        let fuller = take_tag(tags);
        tags.extend(self.write_clock(control));
        let fuller = fuller.filter(|(_, text)| !text.ends_with("+0"));
        let is_exact = self.read_clock(tags) == Some(control);
        let exact = if is_exact { None } else { Notation::Pgn.write_clock(control).pop() };
        fuller.or(exact).map(|(_, text)| text)
    }
}

/// The time control that tags from any format state.
pub(super) fn time_control_in(tags: &[Tag]) -> Option<TimeControl> {
    // PGN's `40/9000` is 40 moves in 9,000 seconds, and must not be read as GGF's.
    let is_ggf = |text: &str| text.chars().find(|c| ":,/".contains(*c)).is_some_and(|c| c != '/');
    let may_be_ggf = find_tag(tags, TIME_CONTROL).is_none_or(is_ggf);
    NOTATIONS.iter().filter(|&&n| n != Notation::Ggf || may_be_ggf).find_map(|n| n.read_clock(tags))
}

/// One side's clock as GGF runs it, where an increment may come only after several moves.
#[derive(Clone, Copy)]
pub(super) struct Countdown {
    pub(super) left: Duration,
    increment: Duration,
    moves_an_increment: u32,
    moves: u32,
}

impl Countdown {
    /// Tags can give each side a time of its own and counts of moves, which a time control cannot.
    pub(super) fn at_start(info: &GameInfo, side: Side) -> Option<Countdown> {
        let own = Countdown::in_tags(&info.tags, side).filter(|own| own.control().is_some());
        match info.time_control {
            Some(control) if own.and_then(Countdown::control) != Some(control) => {
                let (left, increment) = (control.initial(), control.increment());
                Some(Countdown { left, increment, moves_an_increment: 1, moves: 0 })
            }
            _ => own,
        }
    }

    /// A count of moves may follow each part after a comma.
    fn in_tags(tags: &[Tag], side: Side) -> Option<Countdown> {
        let text = find_tag(tags, OWN_CLOCKS[side]).or(find_tag(tags, TIME_CONTROL))?;
        let mut parts = text.split('/').map(|part| part.split_once(',').unwrap_or((part, "")));
        let left = read_time(parts.next()?.0)?;
        let (increment, moves) = parts.next().unwrap_or_default();
        let increment = read_time(increment).unwrap_or_default();
        let moves_an_increment = moves.trim_matches(['N', 'n', ' ']).parse().unwrap_or(1).max(1);
        Some(Countdown { left, increment, moves_an_increment, moves: 0 })
    }

    /// What every move can count on.
    pub(super) fn control(self) -> Option<TimeControl> {
        let increment = if self.moves_an_increment == 1 { self.increment } else { Duration::ZERO };
        TimeControl::new(self.left, increment).ok()
    }

    /// Counts a move, and gives what it can take at most.
    pub(super) fn begin_move(&mut self) -> Duration {
        self.moves += 1;
        let is_due = self.moves.is_multiple_of(self.moves_an_increment);
        if is_due { self.left.saturating_add(self.increment) } else { self.left }
    }
}

fn read_seconds(text: &str) -> Option<Duration> {
    let is_plain = text.trim().bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let seconds: f64 = if is_plain { text.trim().parse().ok()? } else { return None };
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// Reads `[[[days.]hours:]minutes:]seconds`. A clock that has run past zero shows zero.
pub(super) fn read_time(text: &str) -> Option<Duration> {
    let text = text.trim();
    let size = text.strip_prefix('-').unwrap_or(text);
    let (days, time) =
        size.split_once('.').filter(|(_, time)| time.contains(':')).unwrap_or(("0", size));
    let add = |sum: Duration, part| sum.checked_mul(60)?.checked_add(read_seconds(part)?);
    let time = time.split(':').try_fold(Duration::ZERO, add)?;
    let time = read_seconds(days)?.checked_mul(SECONDS_A_DAY)?.checked_add(time)?;
    Some(if size == text { time } else { Duration::ZERO })
}

/// Such as `298.5`.
pub(super) fn seconds(time: Duration) -> String {
    (time.as_millis() as f64 / 1000.0).to_string()
}

/// Such as `0:04:58.5`.
pub(super) fn hours_minutes_seconds(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let rest = time - Duration::from_secs(minutes * 60);
    let padding = if rest.as_secs() < 10 { "0" } else { "" };
    format!("{}:{:02}:{padding}{}", minutes / 60, minutes % 60, seconds(rest))
}
