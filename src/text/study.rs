//! The words of the study desk: the explorer, the editor, the score sheet and the openings.

use unicode_width::UnicodeWidthStr;

use super::language::Language;
use super::wording::{Text, capitalised};
use crate::coach::Forecast;
use crate::engine::{Analysis, MoveValue, Score};
use crate::explorer::{Departure, Deviation, Filter, Impossible};
use crate::formats::{ReadError, Repair};
use crate::game::{BySide, Move, NodeId, Outcome, Position, Record, Side, Variant};
use crate::play::Solving;
use crate::storage::Summary;

impl Text {
    #[cfg(not(feature = "library"))]
    pub(crate) fn library_error(self, error: &crate::explorer::LibraryError) -> String {
        let crate::explorer::LibraryError::File(error) = error;
        self.file_error(error)
    }

    /// The number of games, and what they were filtered by.
    pub(crate) fn games_found(self, games: usize, filter: &Filter) -> String {
        let player = match (self.verbatim(&filter.player), filter.side) {
            (name, Some(side)) if !name.is_empty() => self.player_as(&name, &self.side(side)),
            (name, _) => name,
        };
        self.listed([self.number_of_games(games), player, filter.years.to_string()])
    }

    /// The last of `moves` that fit in `width`.
    pub(crate) fn end_of_line(self, moves: &[Move], width: usize) -> String {
        let tail = |first: usize| {
            let cut = (first > 0).then(|| self.fit("…"));
            let moves = moves[first..].iter().map(|&mv| self.listed_move(mv));
            Vec::from_iter(cut.into_iter().chain(moves)).join(" ")
        };
        (0..moves.len()).map(tail).find(|tail| tail.width() <= width).unwrap_or_default()
    }

    /// The discs if they count and are known, and else the points.
    pub(crate) fn short_result(self, summary: &Summary) -> String {
        self.fit(&match (summary.score, summary.outcome) {
            (Some(score), _) => format!("{}–{}", score.first, score.second),
            (None, Some(Outcome::Win(Side::First))) => "1–0".to_owned(),
            (None, Some(Outcome::Win(Side::Second))) => "0–1".to_owned(),
            (None, Some(Outcome::Draw)) => self.draw(),
            (None, None) => String::new(),
        })
    }

    /// The result for a list of games, with the discs where they are known.
    pub(crate) fn scored_result(self, summary: &Summary) -> String {
        match summary.score {
            Some(_) => format!("{} {}", self.result(summary.outcome), self.short_result(summary)),
            None => self.result(summary.outcome),
        }
    }

    /// The event and the date, and a result that the moves do not show.
    pub(crate) fn occasion(self, record: &Record) -> Option<String> {
        let summary = Summary::of(record);
        let occasion = self.verbatim(&summary.occasion);
        if summary.outcome.is_some() && record.outcome().is_none() {
            return Some(self.labelled(&occasion, &self.scored_result(&summary)));
        }
        (!occasion.is_empty()).then_some(occasion)
    }

    /// The mark and the comment of a move.
    pub(crate) fn annotation(self, record: &Record, node: NodeId) -> Option<String> {
        let mark =
            record.mark(node).map(|mark| format!("{}{mark} ", self.numbered_move(record, node)));
        Some(mark.unwrap_or_default() + &self.verbatim(record.comment(node)))
            .filter(|words| !words.is_empty())
    }

    /// What the analysis knows of a move, for a square or a column.
    pub(crate) fn short_value(self, position: &Position, analysis: &Analysis, mv: Move) -> String {
        match analysis.moves.iter().find(|value| value.mv == mv).map(|value| value.score) {
            Some(Score::Estimate(_)) if analysis.winning == Some(mv) => self.short_proven_win(),
            Some(score) => self.short_forecast(Forecast::of(position, score)),
            None => String::new(),
        }
    }

    pub(crate) fn long_value(
        self,
        position: &Position,
        analysis: &Analysis,
        value: &MoveValue,
    ) -> String {
        match value.score {
            Score::Estimate(_) if analysis.winning == Some(value.mv) => self.proven_win(),
            score => self.forecast(Forecast::of(position, score)),
        }
    }

    pub(crate) fn departure(self, record: &Record, departure: &Departure) -> String {
        let Departure { node, usual, usual_games, games } = *departure;
        let played = self.numbered_move(record, node);
        self.left_known_paths(&played, &self.spoken_move(usual), usual_games, games)
    }

    pub(crate) fn disc_counts(self, counts: BySide<u32>) -> String {
        self.listed(Side::BOTH.map(|side| format!("{} {}", self.side(side), counts[side])))
    }

    pub(crate) fn impossible(self, reason: Impossible, variant: Variant) -> String {
        match reason {
            Impossible::Floating(square) => {
                self.impossible_floating(square.column + 1, variant.rows() - square.row)
            }
            Impossible::Counts(counts, turn) => {
                self.impossible_counts(counts.first, counts.second, &self.side(turn))
            }
            Impossible::PlayedOn(side) => self.impossible_played_on(&self.side(side)),
            Impossible::NoOrder => self.impossible_order(),
            Impossible::EmptyCentre(square) => self.impossible_centre(square),
            Impossible::Detached(square) => self.impossible_detached(square),
        }
    }

    pub(crate) fn solving_state(self, solving: &Solving) -> String {
        let turn = solving.position.turn();
        let winning = |side| self.solving_margin(&self.wins(&self.side(side)));
        match (solving.solution, solving.progress) {
            (Some(solution), _) => {
                let forecast = Forecast::of(&solving.position, Score::Exact(solution.score));
                let best = solution.best.map(|mv| self.spoken_move(mv)).unwrap_or_default();
                self.solved_position(&self.standing(turn, forecast), &best)
            }
            (None, Some(bounds)) if bounds.lower > 0 => winning(turn),
            (None, Some(bounds)) if bounds.upper < 0 => winning(!turn),
            (None, Some(bounds)) => self.solving_between(bounds.lower, bounds.upper),
            (None, None) => self.solving_position(),
        }
    }

    pub(crate) fn wrong_move(self, fault: &ReadError) -> String {
        capitalised(&self.read_error(fault))
    }

    pub(crate) fn repair(self, repair: &Repair) -> String {
        let number = repair.number;
        let placed = Vec::from_iter(repair.moves.iter().filter(|&&mv| mv != Move::Pass));
        let written = self.verbatim(repair.written.as_deref().unwrap_or_default());
        let follows = placed
            .get(number)
            .is_some_and(|next| next.to_string() == written && matches!(next, Move::Place(_)));
        let change = match repair.meant {
            None => self.repair_surplus(number, &written),
            Some(meant) if written.is_empty() => self.repair_left_out(number, meant),
            Some(meant) if follows => self.repair_swapped(number, &written, meant),
            Some(meant) => self.repair_replaced(number, &written, meant),
        };
        self.repair_reaches(&change, placed.len())
    }

    pub(crate) fn other_line(self, mv: &str, name: &str) -> String {
        match name {
            "" => self.other_unnamed_line(mv),
            _ => self.other_named_line(mv, &self.opening_called(name)),
        }
    }

    /// Each language has its own words for the basic openings. The rest are mostly called after
    /// people, and keep their international names.
    pub(crate) fn opening_called(self, name: &str) -> String {
        match self.customary_name(&name.to_lowercase().replace(' ', "-")) {
            Some(customary) if self.language != Language::English => customary,
            _ => self.verbatim(name),
        }
    }

    pub(crate) fn opening(self, name: &str) -> String {
        self.opening_is(&self.opening_called(name))
    }

    /// What came of adding a line.
    pub(crate) fn opening_kept(self, added: Option<Side>) -> String {
        added.map_or_else(|| self.no_moves_yet(), |side| self.opening_added(&self.side(side)))
    }

    /// What came of removing one.
    pub(crate) fn opening_dropped(self, from: Option<Side>) -> String {
        from.map_or_else(
            || self.no_opening_ends_here(),
            |side| self.opening_removed(&self.side(side)),
        )
    }

    pub(crate) fn deviation(self, record: &Record, deviation: &Deviation) -> String {
        let mv = self.numbered_move(record, deviation.node);
        let prepared = self.listed(deviation.prepared.iter().map(|&mv| self.spoken_move(mv)));
        let words = if deviation.is_own { Text::left_own_openings } else { Text::met_no_opening };
        words(self, &mv, &self.side(deviation.side), &prepared)
    }
}
