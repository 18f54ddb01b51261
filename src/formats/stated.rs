//! How a game ended, as files state it.

use std::cmp::Ordering;

use super::error::{ReadError, ReadResult};
#[cfg(feature = "app")]
use crate::game::BySide;
use crate::game::{Ending, NodeId, Outcome, Position, Record, Side, Tag, Termination, find_tag};

const NO_RESULT: &str = "*";

/// For each way to end, what we write, and how the words start by which it is known in any
/// program's phrase. The first that fits counts.
const TERMINATIONS: [(Termination, &str, &[&str]); 4] = [
    (Termination::Resignation, "resignation", &["resign"]),
    (Termination::Time, "time forfeit", &["time", "flag"]),
    (Termination::Agreement, "agreement", &["agree", "mutual"]),
    (Termination::Abandonment, "abandoned", &["abandon", "abort", "disconnect", "forfeit"]),
];

/// A result in the words of PGN: `1-0`, `1/2-1/2` or `34-30`, and why the game stopped. The
/// higher number always wins, so in a reversed game each side scores the other's discs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct StatedResult {
    pub(super) result: Option<String>,
    pub(super) termination: Option<String>,
    /// The first side's lead as it was written, where `result` cannot say it.
    pub(super) lead: Option<String>,
}

fn in_points(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Win(Side::First)) => "1-0",
        Some(Outcome::Win(Side::Second)) => "0-1",
        Some(Outcome::Draw) => "1/2-1/2",
        None => NO_RESULT,
    }
}

impl From<Outcome> for StatedResult {
    fn from(outcome: Outcome) -> StatedResult {
        StatedResult::new(in_points(Some(outcome)))
    }
}

impl StatedResult {
    pub(super) fn new(result: impl Into<String>) -> StatedResult {
        StatedResult { result: Some(result.into()), ..StatedResult::default() }
    }

    pub(super) fn by(self, termination: Option<Termination>) -> StatedResult {
        let known = TERMINATIONS.iter().find(|row| Some(row.0) == termination);
        StatedResult { termination: known.map(|row| row.1.to_owned()), ..self }
    }

    /// `margin` is the first side's lead in discs.
    pub(super) fn by_margin(margin: f64, end: &Position) -> StatedResult {
        let area = f64::from(end.variant().area());
        let first = (area + margin) / 2.0;
        if margin == f64::from(counted_lead(end)) && end.outcome().is_some() {
            StatedResult::on_board(end)
        } else if first.fract() == 0.0 && margin.abs() <= area {
            StatedResult::new(format!("{first}-{}", area - first))
        } else {
            let order = margin.partial_cmp(&0.0).unwrap_or(Ordering::Equal);
            let lead = margin.is_finite().then(|| format!("{margin:+}"));
            StatedResult { lead, ..Outcome::by_points(order).into() }
        }
    }

    fn on_board(end: &Position) -> StatedResult {
        let (Some(score), true) = (end.final_score(), end.variant().game().counts_discs()) else {
            return StatedResult::new(in_points(end.outcome()));
        };
        let area = end.variant().area() as i32;
        let first = (area + if end.turn() == Side::First { score } else { -score }) / 2;
        StatedResult::new(format!("{first}-{}", area - first))
    }

    fn of_ending(ending: Ending) -> StatedResult {
        StatedResult::new(in_points(ending.outcome)).by(Some(ending.termination))
    }

    pub(super) fn in_tags(tags: &[Tag]) -> StatedResult {
        let [result, termination, lead] = Ending::TAGS.map(|it| find_tag(tags, it).map(Into::into));
        StatedResult { result, termination, lead }
    }

    /// What to state for a record whose main line ends in `end`: its own result, or its tags'.
    pub(super) fn of(record: &Record, end: &Position) -> StatedResult {
        let tagged = StatedResult::in_tags(&record.info().tags);
        match record.stopped(record.end()) {
            Some(ending) if tagged.stops(end) == Some(ending) => tagged,
            Some(ending) => StatedResult {
                lead: if is_resignation(&ending) { tagged.lead } else { None },
                ..StatedResult::of_ending(ending)
            },
            None if end.outcome().is_some() => {
                let after_komi = tagged.lead.as_ref().and(tagged.result);
                StatedResult { result: after_komi.or(StatedResult::on_board(end).result), ..tagged }
            }
            // Tags alone must not read back as a resignation.
            None if tagged.is_by(Termination::Resignation) => StatedResult::default(),
            None => tagged,
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.points().map(|(first, second)| Outcome::by_points(first.cmp(&second)))
    }

    fn points(&self) -> Option<(u16, u16)> {
        let (first, second) = self.result.as_deref()?.split_once(['-', '–', ':'])?;
        match (first.trim(), second.trim()) {
            ("1/2", "1/2") | ("½", "½") => Some((0, 0)),
            (first, second) => Some((first.parse().ok()?, second.parse().ok()?)),
        }
    }

    /// The points, if they count discs.
    pub(super) fn discs(&self) -> Option<(u16, u16)> {
        self.points().filter(|(first, second)| first.saturating_add(*second) > 1)
    }

    /// The first side's lead, if the result counts discs.
    pub(super) fn margin(&self) -> Option<i32> {
        self.discs().map(|(first, second)| i32::from(first) - i32::from(second))
    }

    /// [`Self::lead`], if it is a plain number that agrees with the result.
    pub(super) fn written_lead(&self) -> Option<&str> {
        let lead = self.lead.as_deref().filter(|lead| !lead.contains(char::is_alphabetic))?;
        let order = lead.parse::<f64>().ok()?.partial_cmp(&0.0)?;
        (self.outcome() == Some(Outcome::by_points(order))).then_some(lead)
    }

    /// The result as PGN writes it, both in its tag and after the moves.
    pub(super) fn mark(&self) -> String {
        let discs = self.discs().map(|(first, second)| format!("{first}-{second}"));
        discs.unwrap_or_else(|| in_points(self.outcome()).to_owned())
    }

    fn ending(&self) -> Option<Ending> {
        let phrase = self.termination.as_ref()?.to_lowercase();
        let known = TERMINATIONS.iter().find(|(.., starts)| {
            let mut words = phrase.split(|c: char| !c.is_alphabetic());
            words.any(|word| starts.iter().any(|start| word.starts_with(start)))
        });
        match (known?.0, self.outcome()) {
            (Termination::Abandonment, None) => Some(Ending::ABORTED),
            (Termination::Resignation, Some(Outcome::Draw)) => None,
            (termination, outcome) => Some(Ending::new(termination, outcome?)),
        }
    }

    pub(super) fn is_by(&self, termination: Termination) -> bool {
        self.ending().is_some_and(|ending| ending.termination == termination)
    }

    /// The ending that these words, as tags, give a game at `end`. A game that is over on the
    /// board takes one only if it changes who won.
    pub(super) fn stops(&self, end: &Position) -> Option<Ending> {
        let ending = self.ending().filter(|ending| !is_resignation(ending))?;
        end.outcome().is_none_or(|shown| ending.outcome.unwrap_or(shown) != shown).then_some(ending)
    }

    /// The tags for what neither the moves up to `end` nor a resignation there show.
    pub(super) fn tags_beyond(&self, end: &Position) -> Vec<Tag> {
        let mut rest = self.clone();
        let same_margin = |margin| {
            margin == counted_lead(end) || Some(margin) == StatedResult::on_board(end).margin()
        };
        let is_shown = match end.outcome() {
            None if self.is_by(Termination::Resignation) => rest.termination.take().is_some(),
            None => false,
            shown => shown == self.outcome() && self.margin().is_none_or(same_margin),
        };
        rest.result.take_if(|result| is_shown || matches!(result.trim(), "" | NO_RESULT | "?"));
        rest.into_tags()
    }

    pub(super) fn into_tags(self) -> Vec<Tag> {
        let tags = Ending::TAGS.into_iter().zip([self.result, self.termination, self.lead]);
        tags.filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }

    /// Ends `record`, which stands where the file's main line ends, as stated.
    pub(super) fn end(self, mut record: Record) -> ReadResult {
        let (end, position) = (record.current(), *record.position());
        if position.outcome().is_none() && self.is_by(Termination::Resignation) {
            record.set_stopped(end, self.ending());
        }
        if !record.info().tags.iter().any(is_about_ending) {
            record.info_mut().tags.extend(self.tags_beyond(&position));
        }
        stop_as_tagged(&mut record, end);
        if record.end() == end { Ok(record) } else { Err(ReadError::VariationAfterEnd) }
    }
}

pub(super) fn is_resignation(ending: &Ending) -> bool {
    ending.termination == Termination::Resignation
}

pub(super) fn is_about_ending((name, _): &Tag) -> bool {
    Ending::TAGS.contains(&name.as_str())
}

fn counted_lead(end: &Position) -> i32 {
    end.variant().disc_sign() * (end.count(Side::First) as i32 - end.count(Side::Second) as i32)
}

/// Who won and with how many discs, also where only a tag says so because the moves stop early.
/// Empty squares count for the winner. The points of a reversed game would pass for its discs, so
/// it has only a winner.
#[cfg(feature = "app")]
pub(crate) fn stated_result(record: &Record) -> (Option<Outcome>, Option<BySide<u32>>) {
    let stated = StatedResult::of(record, &record.position_at(record.end()));
    // GGF gives every disc to a side that wins off the board.
    let is_counted = record.stopped(record.end()).is_none()
        && record.variant().game().counts_discs()
        && !record.variant().is_reversed();
    let score = stated.discs().map(|(first, second)| BySide::new(first.into(), second.into()));
    (record.outcome().or(stated.outcome()), if is_counted { score } else { None })
}

/// Whether the file gave a finished game another result than its moves do, and no reason for that.
#[cfg(feature = "app")]
pub(crate) fn contradicts_moves(record: &Record) -> bool {
    let tagged = StatedResult::in_tags(&record.info().tags);
    tagged.outcome().is_some()
        && tagged.termination.or(tagged.lead).is_none()
        && record.position_at(record.end()).outcome().is_some()
}

/// An ending in one phrase, such as `0-1 time forfeit`.
pub(super) fn write_ending(ending: Ending) -> String {
    let StatedResult { result, termination, .. } = StatedResult::of_ending(ending);
    [result, termination].map(Option::unwrap_or_default).join(" ")
}

pub(super) fn read_ending(phrase: &str) -> Option<Ending> {
    let (result, termination) = phrase.split_once(' ')?;
    StatedResult { termination: Some(termination.into()), ..StatedResult::new(result) }.ending()
}

/// The tags of `record`, which state its ending if that is neither on the board nor a resignation.
pub(super) fn tags_with_ending(record: &Record) -> Vec<Tag> {
    let mut tags = record.info().tags.clone();
    if let Some(ending) = record.stopped(record.end()).filter(|ending| !is_resignation(ending))
        && StatedResult::in_tags(&tags).ending() != Some(ending)
    {
        tags.retain(|tag| !is_about_ending(tag));
        let stated = StatedResult::of_ending(ending).into_tags();
        tags.extend(stated.into_iter().filter(|(_, value)| value != NO_RESULT));
    }
    tags
}

/// Ends the game at `end`, if its tags say that it is over.
pub(super) fn stop_as_tagged(record: &mut Record, end: NodeId) {
    let tagged = StatedResult::in_tags(&record.info().tags);
    if record.stopped(end).is_none() && tagged.termination.is_some() {
        record.set_stopped(end, tagged.stops(&record.position_at(end)));
    }
}
