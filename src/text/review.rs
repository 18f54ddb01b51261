//! The words for the ideas, and for a review that uses them.

use super::columns::Columns;
use super::wording::{Text, capitalised};
use crate::coach::{
    Blame, Finding, Forecast, Frame, Habit, Hint, Idea, Judgement, Review, Takeaway, Threat, Trend,
};
use crate::game::{Game, Move, NodeId, Position, Record, Side, Square};
use crate::play::HintStep;

/// The width of a printed move and the gap after it.
const MOVE_COLUMN: usize = 14;
/// Of a line in words. The board shows the rest.
const MOVES_IN_A_LINE: usize = 11;

#[cfg(test)]
pub(super) fn every_idea() -> impl Iterator<Item = Idea> {
    Game::ALL.iter().flat_map(|&game| Idea::all(game))
}

impl Text {
    /// With more, a lesson would not fit under the board.
    pub(crate) const MOVES_IN_A_LESSON: usize = 5;

    /// In a sentence the column is enough, as the square is marked on the board.
    fn spoken_square(self, game: Game, square: Square) -> String {
        let mv = if game.has_gravity() { Move::Drop(square.column) } else { Move::Place(square) };
        self.spoken_move(mv)
    }

    /// One sentence on why a move is an error.
    pub(crate) fn explanation(self, judged: &Judgement) -> String {
        self.finding(judged, judged.finding(), &self.spoken_move(judged.best))
    }

    /// Like [`Text::explanation`], for somebody who is still looking for the better move.
    pub(crate) fn refutation(self, judged: &Judgement) -> String {
        self.finding(judged, judged.finding(), &self.the_best_move())
    }

    fn finding(self, judged: &Judgement, finding: Option<&Finding>, better: &str) -> String {
        let played = self.spoken_move(judged.played);
        let variant = judged.position.variant();
        let Some(finding) = finding else {
            let is_corner = |mv| matches!(mv, Move::Place(square) if variant.is_corner(square));
            if variant.is_reversed() && is_corner(judged.played) && !is_corner(judged.best) {
                return self.reversed_corner_taken(&played);
            }
            return self.sentence(judged, self.no_idea_found(&played, better));
        };
        let name = |&square: &Square| self.spoken_square(variant.game(), square);
        let names = |squares: &[Square]| self.listed(squares.iter().map(name));
        let (first, others) = finding.squares.split_at(finding.squares.len().min(1));
        let words = self.idea_found(
            finding.idea,
            &played,
            better,
            &self.side(judged.side),
            &self.side(!judged.side),
            &names(first),
            &names(others),
            &names(&finding.squares),
            &names(&finding.discs),
            first.first().map_or(0, |square| variant.rows() - square.row),
            finding.counts[0],
            finding.counts[1],
            finding.is_missed_chance,
        );
        self.sentence(judged, words)
    }

    /// What the squares that are marked for an error stand for.
    pub(crate) fn legend(self, judged: &Judgement) -> Option<String> {
        use Idea::*;
        let kind = match judged.finding()?.idea {
            Greed => "flipped",
            StableDiscs | StableMissed => "safe",
            Count => "kept",
            MissedWin | MissedBlock | PlaysUnder | WastedThreat | MissedAttack => "four",
            DoubleThreat | StackedThreat => "attack",
            _ => "named",
        };
        Some(format!("{{ }} {}", self.marked(kind)))
    }

    /// A square keeps its small letter at the start of a sentence.
    fn sentence(self, judged: &Judgement, words: String) -> String {
        if judged.position.variant().game().has_gravity() { capitalised(&words) } else { words }
    }

    pub(crate) fn move_list(self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.listed_move(mv)).collect::<Vec<_>>().join(" ")
    }

    /// The line that shows why a move is an error. A count needs both, as does a lost corner.
    pub(crate) fn telling_line(self, judged: &Judgement) -> String {
        let Some(explanation) = &judged.explanation else { return String::new() };
        let moves = |line: &[Move]| {
            let more = if line.len() > MOVES_IN_A_LINE { self.fit(" …") } else { String::new() };
            self.move_list(&line[..line.len().min(MOVES_IN_A_LINE)]) + &more
        };
        let mut lines = Vec::new();
        if !judged.is_a_missed_chance() && !explanation.line.is_empty() {
            lines.push(self.then_follows(&moves(&explanation.line)));
        }
        let needs_better = judged.is_a_missed_chance()
            || matches!(judged.ideas().next(), Some(Idea::Count | Idea::CornerLost));
        if needs_better && !explanation.better_line.is_empty() {
            let better = self.spoken_move(judged.best);
            lines.push(self.better_then_follows(&better, &moves(&explanation.better_line)));
        }
        self.sentences(lines)
    }

    /// The explanation with the line that shows it, for somebody who has no board to look at.
    pub(crate) fn explanation_with_line(self, judged: &Judgement) -> String {
        let Some(explanation) = &judged.explanation else { return String::new() };
        let note = if explanation.is_fine_point { self.fine_point_note() } else { String::new() };
        self.sentences([self.explanation(judged), self.telling_line(judged), note])
    }

    /// The verdict as a person should hear it.
    pub(crate) fn judgement(self, judged: &Judgement) -> String {
        match judged.blame().map(Blame::verdict) {
            _ if judged.is_opening => self.opening_move(),
            None => self.verdict(judged.verdict),
            Some(None) => self.fine_point(),
            Some(Some(verdict)) => self.verdict(verdict),
        }
    }

    /// As in `Better: d3, Red about +4`.
    pub(crate) fn better_move(self, judged: &Judgement) -> String {
        let forecast = Forecast::of(&judged.position, judged.best_score);
        self.better_is(&self.spoken_move(judged.best), &self.standing(judged.side, forecast))
    }

    /// Names the idea and the moves where it came up, and says what to do about it.
    pub(crate) fn takeaway(self, record: &Record, review: &Review, takeaway: &Takeaway) -> String {
        let moves = takeaway.moves.iter().map(|&index| &review.moves[index]);
        let side = moves.clone().next().map_or(Side::First, |(_, judged)| judged.side);
        let mut moves: Vec<_> = moves.map(|&(node, _)| self.numbered_move(record, node)).collect();
        if moves.len() > Text::MOVES_IN_A_LESSON {
            moves.splice(Text::MOVES_IN_A_LESSON.., [self.fit("…")]);
        }
        let idea = self.idea_name(takeaway.idea);
        let named = self.takeaway_for(&self.side(side), &idea, &self.listed(moves));
        self.sentences([named, self.idea_advice(takeaway.idea)])
    }

    /// The move that decided the game, and the loser's plain error if that is another move. Each is
    /// followed by what `tell` says of it, unless it is a fine point.
    fn turning_points_with(
        self,
        record: &Record,
        review: &Review,
        tell: impl Fn(String, &Judgement) -> String,
    ) -> Vec<String> {
        let point = |index: usize| {
            let (node, judged) = &review.moves[index];
            let mv = self.numbered_move(record, *node);
            let words = if review.decider == Some(index) {
                self.decided_by(&mv)
            } else {
                self.plain_error(&self.side(judged.side), &mv)
            };
            match judged.blame() {
                Some(Blame::FinePoint) => self.with_aside(&words, &self.fine_point()),
                _ => tell(words, judged),
            }
        };
        let losing = review.losing_move(record).filter(|&index| review.decider != Some(index));
        review.decider.into_iter().chain(losing).map(point).collect()
    }

    /// Each with the name of its idea.
    pub(crate) fn turning_points(self, record: &Record, review: &Review) -> Vec<String> {
        self.turning_points_with(record, review, |words, judged| match judged.ideas().next() {
            Some(idea) => self.with_aside(&words, &self.idea_name(idea)),
            None => words,
        })
    }

    pub(crate) fn takeaway_in_brief(self, side: Side, idea: Idea) -> String {
        self.takeaway_named(&self.side(side), &self.idea_name(idea))
    }

    /// The moves that have led to it.
    pub(crate) fn frame(self, frame: &Frame) -> String {
        self.proven_line(&self.move_list(&frame.moves))
    }

    pub(crate) fn frame_title(self, judged: &Judgement, frame: &Frame) -> String {
        match frame.moves.first() {
            None => self.frame_before(),
            Some(&mv) if mv == judged.played => self.frame_played(&self.spoken_move(mv)),
            Some(&mv) => self.frame_better(&self.spoken_move(mv)),
        }
    }

    /// An error in whole sentences, with no columns.
    pub(crate) fn spoken_error(self, record: &Record, node: NodeId, judged: &Judgement) -> String {
        let mv = self.numbered_move(record, node);
        let label = format!("{} {mv}", self.side(judged.side));
        self.labelled(&label, &self.verdict_with_reason(judged))
    }

    fn verdict_with_reason(self, judged: &Judgement) -> String {
        let verdict = capitalised(&self.judgement(judged));
        self.sentences([verdict, self.explanation_with_line(judged), self.better_move(judged)])
    }

    /// With the review's marks, reasons and lines.
    pub(crate) fn annotated_game(self, record: &Record, review: &Review) -> Record {
        let summary = self.sentences(self.numbering_pairs().review_summary(record, review));
        review.annotated(record, |judged| self.verdict_with_reason(judged), &summary)
    }

    pub(crate) fn habit(self, habit: &Habit) -> String {
        let errors = self.habit_errors(habit.errors);
        let trend = match habit.trend {
            Trend::Improving => self.trend_improving(),
            Trend::Steady => self.trend_steady(),
            Trend::Worsening => self.trend_worsening(),
            Trend::Unknown => return errors,
        };
        self.listed([errors, trend])
    }

    /// A move of the printed review, and under an error its explanation.
    pub(crate) fn reviewed_move(self, record: &Record, node: NodeId, judged: &Judgement) -> String {
        let line = format!(
            "{:>12}  {:<8}{:<14}{:<24}",
            Columns(self.numbered_move(record, node)),
            Columns(self.side(judged.side)),
            Columns(self.judgement(judged)),
            Columns(self.standing(judged.side, Forecast::of(&judged.position, judged.score)))
        );
        if judged.blame().is_none() {
            return line.trim_end().to_owned();
        }
        let explanation = self.explanation_with_line(judged);
        let better = self.better_move(judged);
        let why = self.why(judged) + &self.full_stop() + &self.between_sentences();
        format!("{line}{why}{better}\n{:MOVE_COLUMN$}{explanation}", "")
    }

    /// The end of the printed review: accuracy, the deciding move and each player's lesson.
    pub(crate) fn review_summary(self, record: &Record, review: &Review) -> Vec<String> {
        let accuracy = |side| {
            let percent = self.percentage(&review.accuracy(side)?.to_string());
            Some(format!("{} {percent}", self.side(side)))
        };
        let accuracy: Vec<String> = Side::BOTH.into_iter().filter_map(accuracy).collect();
        let mut lines = Vec::new();
        if review.moves.is_empty() {
            lines.push(self.no_moves_yet());
        } else if !accuracy.is_empty() {
            lines.push(self.labelled(&self.accuracy(), &self.listed(accuracy)));
        }
        let explained =
            |words: String, judged: &_| self.labelled(&words, &self.explanation(judged));
        lines.extend(self.turning_points_with(record, review, explained));
        let takeaways = Side::BOTH.into_iter().filter_map(|side| review.takeaway(side));
        lines.extend(takeaways.map(|takeaway| self.takeaway(record, review, &takeaway)));
        if !review.moves.is_empty() {
            lines.push(self.maker(review));
        }
        lines
    }

    /// The idea, which does not give the move away; or the move, and then why it is the best.
    pub(crate) fn hint_lines(self, hint: &Hint, step: HintStep) -> Vec<String> {
        let best = self.spoken_move(hint.best);
        let reason = match (step, &hint.rival) {
            (HintStep::Idea, None) => return vec![self.hint_without_idea()],
            (HintStep::Idea, Some((_, it))) => {
                return vec![self.hint_idea(&self.idea_advice(it.idea))];
            }
            (_, Some((rival, it))) => self.hint_compare(&self.finding(rival, Some(it), &best)),
            (_, None) => self.best_is(&best, &self.forecast(hint.forecast)),
        };
        vec![self.hint_is(&best), reason]
    }

    pub(crate) fn threat(self, position: &Position, threat: Threat) -> String {
        let game = position.variant().game();
        let opponent = self.side(!position.turn());
        self.threat_of(threat, &opponent, &self.spoken_square(game, threat.square()))
    }
}
