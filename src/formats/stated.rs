//! How a game ended, as files state it.

use std::cmp::Ordering;

#[cfg(feature = "app")]
use crate::game::BySide;
use crate::game::{Ending, NodeId, Outcome, Position, Record, Side, Tag, Termination, find_tag};

pub(super) const RESIGNATION: &str = "resignation";
pub(super) const TIME: &str = "time forfeit";
pub(super) const AGREEMENT: &str = "agreement";
pub(super) const ABANDONED: &str = "abandoned";
pub(super) const FORFEIT: &str = "forfeit";
pub(super) const NO_RESULT: &str = "*";

/// For each way to end, what we write, and how the words start by which it is known in any
/// program's phrase. The first that fits counts.
const TERMINATIONS: [(Termination, &str, &[&str]); 4] = [
    (Termination::Resignation, RESIGNATION, &["resign"]),
    (Termination::Time, TIME, &["time", "flag"]),
    (Termination::Agreement, AGREEMENT, &["agree", "mutual"]),
    (Termination::Abandonment, ABANDONED, &["abandon", "abort", "disconnect", FORFEIT]),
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

impl StatedResult {
    pub(super) fn new(result: impl Into<String>, termination: Option<&str>) -> StatedResult {
        StatedResult {
            result: Some(result.into()),
            termination: termination.map(str::to_owned),
            lead: None,
        }
    }

    pub(super) fn outcome_only(outcome: Outcome, termination: Option<&str>) -> StatedResult {
        let result = match outcome {
            Outcome::Win(Side::First) => "1-0",
            Outcome::Win(Side::Second) => "0-1",
            Outcome::Draw => "1/2-1/2",
        };
        StatedResult::new(result, termination)
    }

    /// `margin` is the first side's lead in discs.
    pub(super) fn by_margin(
        margin: f64,
        end: &Position,
        termination: Option<&str>,
    ) -> StatedResult {
        let area = f64::from(end.variant().area());
        let first = (area + margin) / 2.0;
        if margin == f64::from(counted_lead(end)) && end.outcome().is_some() {
            StatedResult {
                termination: termination.map(str::to_owned),
                ..StatedResult::on_board(end)
            }
        } else if first.fract() == 0.0 && margin.abs() <= area {
            StatedResult::new(format!("{first}-{}", area - first), termination)
        } else {
            let order = margin.partial_cmp(&0.0).unwrap_or(Ordering::Equal);
            let lead = margin.is_finite().then(|| format!("{margin:+}"));
            StatedResult {
                lead,
                ..StatedResult::outcome_only(Outcome::by_points(order), termination)
            }
        }
    }

    fn on_board(end: &Position) -> StatedResult {
        match (end.outcome(), end.final_score()) {
            (_, Some(score)) if end.variant().game().counts_discs() => {
                let area = end.variant().area() as i32;
                let first = (area + if end.turn() == Side::First { score } else { -score }) / 2;
                StatedResult::new(format!("{first}-{}", area - first), None)
            }
            (Some(outcome), _) => StatedResult::outcome_only(outcome, None),
            _ => StatedResult::default(),
        }
    }

    fn of_ending(ending: Ending) -> StatedResult {
        let word = TERMINATIONS.iter().find(|row| row.0 == ending.termination).map(|row| row.1);
        match ending.outcome {
            Some(outcome) => StatedResult::outcome_only(outcome, word),
            None => StatedResult::new(NO_RESULT, word),
        }
    }

    pub(super) fn in_tags(tags: &[Tag]) -> StatedResult {
        let tag = |name| find_tag(tags, name).map(str::to_owned);
        StatedResult {
            result: tag(Ending::RESULT_TAG),
            termination: tag(Ending::TERMINATION_TAG),
            lead: tag(Ending::MARGIN_TAG),
        }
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
            None if tagged.resignation().is_some() => StatedResult::default(),
            None => tagged,
        }
    }

    fn points(&self) -> Option<(u16, u16)> {
        let (first, second) = self.result.as_deref()?.split_once(['-', '–', ':'])?;
        match (first.trim(), second.trim()) {
            ("1/2", "1/2") | ("½", "½") => Some((0, 0)),
            (first, second) => Some((first.parse().ok()?, second.parse().ok()?)),
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        self.points().map(|(first, second)| Outcome::by_points(first.cmp(&second)))
    }

    /// The first side's lead, if the result counts discs.
    pub(super) fn margin(&self) -> Option<i32> {
        let (first, second) = self.points().map(|(a, b)| (i32::from(a), i32::from(b)))?;
        (first + second > 1).then_some(first - second)
    }

    /// [`Self::lead`], if it is a plain number that agrees with the result.
    pub(super) fn written_lead(&self) -> Option<&str> {
        let lead = self.lead.as_deref().filter(|lead| !lead.contains(char::is_alphabetic))?;
        let order = lead.parse::<f64>().ok()?.partial_cmp(&0.0)?;
        (self.outcome() == Some(Outcome::by_points(order))).then_some(lead)
    }

    /// The result as PGN writes it, both in its tag and after the moves.
    pub(super) fn mark(&self) -> String {
        match (self.points(), self.outcome()) {
            (Some((first, second)), _) if self.margin().is_some() => format!("{first}-{second}"),
            (_, outcome) => outcome
                .and_then(|outcome| StatedResult::outcome_only(outcome, None).result)
                .unwrap_or(NO_RESULT.into()),
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        let phrase = self.termination.as_ref()?.to_lowercase();
        let mut known = TERMINATIONS.iter().filter(|(.., starts)| {
            let mut words = phrase.split(|c: char| !c.is_alphabetic());
            words.any(|word| starts.iter().any(|start| word.starts_with(start)))
        });
        match (known.next().map(|row| row.0), self.outcome()) {
            (Some(Termination::Abandonment), None) => Some(Ending::ABORTED),
            (Some(Termination::Resignation), Some(Outcome::Draw)) => None,
            (termination, outcome) => Some(Ending::new(termination?, outcome?)),
        }
    }

    /// Whether the game ended in the way that `word` names.
    pub(super) fn is_by(&self, word: &str) -> bool {
        let named = StatedResult { termination: Some(word.to_owned()), ..self.clone() };
        self.ending().is_some() && self.ending() == named.ending()
    }

    fn resignation(&self) -> Option<Ending> {
        self.ending().filter(is_resignation)
    }

    /// The ending that these words, as tags, give a game at `end`. A game that is over on the
    /// board takes one only if it changes who won.
    pub(super) fn stops(&self, end: &Position) -> Option<Ending> {
        self.ending().filter(|ending| !is_resignation(ending)).filter(|ending| {
            end.outcome().is_none_or(|shown| ending.outcome.is_some_and(|stated| stated != shown))
        })
    }

    /// Splits into a resignation at `end`, and the tags for what else the moves do not show.
    pub(super) fn beyond(mut self, end: &Position) -> (Option<Ending>, Vec<Tag>) {
        let on_board = end.outcome();
        if on_board.is_none() && self.resignation().is_some() {
            return (
                self.resignation(),
                StatedResult { lead: self.lead, ..StatedResult::default() }.into_tags(),
            );
        }
        let same_margin = |margin| {
            margin == counted_lead(end) || Some(margin) == StatedResult::on_board(end).margin()
        };
        if on_board.is_some() && on_board == self.outcome() && self.margin().is_none_or(same_margin)
        {
            self.result = None;
        }
        (None, self.into_tags())
    }

    fn into_tags(mut self) -> Vec<Tag> {
        self.result.take_if(|result| matches!(result.trim(), "" | NO_RESULT | "?"));
        let tags = Ending::TAGS.into_iter().zip([self.result, self.termination, self.lead]);
        tags.filter_map(|(name, value)| Some((name.to_owned(), value?))).collect()
    }
}

pub(super) fn is_resignation(ending: &Ending) -> bool {
    ending.termination == Termination::Resignation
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
    let is_counted = stated.margin().is_some()
        && record.stopped(record.end()).is_none()
        && record.variant().game().counts_discs()
        && !record.variant().is_reversed();
    let points = if is_counted { stated.points() } else { None };
    let score = points.map(|(first, second)| BySide::new(first.into(), second.into()));
    (record.outcome().or(stated.outcome()), score)
}

/// Whether the file gave a finished game another result than its moves do, and no reason for that.
#[cfg(feature = "app")]
pub(crate) fn contradicts_moves(record: &Record) -> bool {
    let tagged = StatedResult::in_tags(&record.info().tags);
    tagged.outcome().is_some()
        && tagged.termination.is_none()
        && tagged.lead.is_none()
        && record.position_at(record.end()).outcome().is_some()
}

/// An ending in one phrase, such as `0-1 time forfeit`.
pub(super) fn write_ending(ending: Ending) -> String {
    let StatedResult { result, termination, .. } = StatedResult::of_ending(ending);
    [result, termination].map(Option::unwrap_or_default).join(" ")
}

pub(super) fn read_ending(phrase: &str) -> Option<Ending> {
    let (result, termination) = phrase.split_once(' ')?;
    StatedResult::new(result, Some(termination)).ending()
}

/// The tags of `record`, which state its ending if that is neither on the board nor a resignation.
pub(super) fn tags_with_ending(record: &Record) -> Vec<Tag> {
    let mut tags = record.info().tags.clone();
    if let Some(ending) = record.stopped(record.end()).filter(|ending| !is_resignation(ending))
        && StatedResult::in_tags(&tags).ending() != Some(ending)
    {
        tags.retain(|(name, _)| !Ending::TAGS.contains(&name.as_str()));
        tags.extend(StatedResult::of_ending(ending).into_tags());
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
