//! Times and time controls, as each format writes them.

use std::time::Duration;

use crate::game::{BySide, Tag, TimeControl, find_tag};

pub(super) const TIME_CONTROL: &str = "TimeControl";
/// GGF's keys for sides with different times.
const OWN_CLOCKS: BySide<&str> = BySide::new("TB", "TW");
/// SGF's keys for the time limit, and for what follows it in free words.
const TIME_LIMIT: &str = "TM";
const OVERTIME: &str = "OT";
const SECONDS_A_DAY: f64 = 86_400.0;

/// A way to state a time control in tags.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ClockNotation {
    /// `300+3`
    Pgn,
    /// `05:00/00:03/02:00`, where the last is an extension for a side that runs out.
    Ggf,
    /// `TM[300]OT[3 fischer]`
    Sgf,
}

impl ClockNotation {
    const ALL: [ClockNotation; 3] = [ClockNotation::Pgn, ClockNotation::Ggf, ClockNotation::Sgf];

    pub(super) fn read(self, tags: &[Tag]) -> Option<TimeControl> {
        let (initial, increment) = match self {
            ClockNotation::Pgn => {
                let text = find_tag(tags, TIME_CONTROL)?;
                let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
                (read_seconds(initial)?, read_seconds(increment)?)
            }
            ClockNotation::Ggf => {
                let BySide { first, second } = own_clocks(tags);
                return if first == second { first } else { None };
            }
            ClockNotation::Sgf => {
                let words = find_tag(tags, OVERTIME).unwrap_or_default().to_lowercase();
                let adds = ["fischer", "inc", "+"].iter().any(|word| words.contains(word));
                let mut numbers = words.split(|c: char| !c.is_ascii_digit() && c != '.');
                let increment = if adds { numbers.find_map(read_seconds) } else { None };
                (read_seconds(find_tag(tags, TIME_LIMIT)?)?, increment.unwrap_or_default())
            }
        };
        TimeControl::new(initial, increment).ok()
    }

    pub(super) fn write(self, control: TimeControl) -> Vec<Tag> {
        let initial = seconds(control.initial());
        let increment = Some(control.increment()).filter(|time| !time.is_zero()).map(seconds);
        let tags = match (self, increment) {
            (ClockNotation::Pgn, None) => vec![(TIME_CONTROL, initial)],
            (ClockNotation::Pgn, Some(more)) => vec![(TIME_CONTROL, format!("{initial}+{more}"))],
            (ClockNotation::Sgf, None) => vec![(TIME_LIMIT, initial)],
            (ClockNotation::Sgf, Some(more)) => {
                vec![(TIME_LIMIT, initial), (OVERTIME, format!("{more} fischer"))]
            }
            (ClockNotation::Ggf, _) => {
                // GGF counts whole seconds, and no time at all would mean no clock.
                let initial = control.initial().as_secs().max(1);
                let [initial, more] = [initial, control.increment().as_secs()].map(|whole| {
                    let time = hours_minutes_seconds(Duration::from_secs(whole));
                    time.strip_prefix("0:").unwrap_or(&time).to_owned()
                });
                vec![(TIME_CONTROL, format!("{initial}/{more}/00:00"))]
            }
        };
        tags.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    /// Rewrites the time control in this notation. If that says less than there is to say, this
    /// returns the whole of it.
    pub(super) fn restate(self, tags: &mut Vec<Tag>, known: Option<TimeControl>) -> Option<String> {
        let tagged = time_control_in(tags);
        let take_tag =
            |tags: &mut Vec<Tag>| tags.extract_if(.., |(name, _)| name == TIME_CONTROL).last();
        let Some(control) = known.or(tagged) else {
            // It must not be taken for a time control that it is not.
            return self.read(tags).and_then(|_| take_tag(tags)).map(|(_, text)| text);
        };
        if self.read(tags) == Some(control) {
            return None;
        }
        let plain: Vec<Tag> = ClockNotation::ALL.iter().flat_map(|n| n.write(control)).collect();
        let keys = [TIME_CONTROL, TIME_LIMIT, OVERTIME, OWN_CLOCKS.first, OWN_CLOCKS.second];
        let is_stale = |name: &str| tagged != Some(control) && keys.contains(&name);
        tags.retain(|tag| !plain.contains(tag) && !is_stale(&tag.0));
        let fuller = take_tag(tags);
        tags.extend(self.write(control));
        let fuller = fuller.filter(|(_, text)| !text.ends_with("+0"));
        let is_exact = self.read(tags) == Some(control);
        if is_exact { fuller } else { fuller.or(ClockNotation::Pgn.write(control).pop()) }
            .map(|(_, text)| text)
    }
}

/// The time control that tags from any format state.
pub(super) fn time_control_in(tags: &[Tag]) -> Option<TimeControl> {
    // PGN's `40/9000` is 40 moves in 9,000 seconds, and must not be read as GGF's.
    let is_ggf =
        |text: &str| text.split('/').next().is_some_and(|first| first.contains([':', ',']));
    let may_be_ggf = find_tag(tags, TIME_CONTROL).is_none_or(is_ggf);
    let notations = ClockNotation::ALL.into_iter();
    notations.filter(|&n| n != ClockNotation::Ggf || may_be_ggf).find_map(|n| n.read(tags))
}

/// Each side's time in GGF's notation, where a count of moves may follow each part after a comma.
/// An increment for several moves is shared out among them.
pub(super) fn own_clocks(tags: &[Tag]) -> BySide<Option<TimeControl>> {
    BySide::from_fn(|side| {
        let text = find_tag(tags, OWN_CLOCKS[side]).or(find_tag(tags, TIME_CONTROL))?;
        let mut parts = text.split('/').map(|part| part.split_once(',').unwrap_or((part, "")));
        let initial = read_time(parts.next()?.0)?;
        let (increment, moves) = parts.next().unwrap_or_default();
        let moves = moves.trim_matches(['N', 'n', ' ']).parse().unwrap_or(1_u32).max(1);
        TimeControl::new(initial, read_time(increment).unwrap_or_default() / moves).ok()
    })
}

fn read_number(text: &str) -> Option<f64> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        text.parse().ok()
    } else {
        None
    }
}

fn from_seconds(seconds: f64) -> Duration {
    Duration::from_millis((seconds * 1000.0).round() as u64)
}

fn read_seconds(text: &str) -> Option<Duration> {
    read_number(text).map(from_seconds)
}

/// Reads `[[[days.]hours:]minutes:]seconds`. A clock that has run past zero shows zero.
pub(super) fn read_time(text: &str) -> Option<Duration> {
    let text = text.trim();
    let size = text.strip_prefix('-').unwrap_or(text);
    let (days, time) =
        size.split_once('.').filter(|(_, time)| time.contains(':')).unwrap_or(("0", size));
    let seconds =
        time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + read_number(part)?))?;
    let time = from_seconds(read_number(days)? * SECONDS_A_DAY + seconds);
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
