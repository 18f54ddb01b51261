//! The words for games, sides, moves, clocks and results.

use std::time::Duration;

use super::wording::{Text, capitalised};
use crate::coach::Fact;
use crate::game::{
    BySide, Ending, IllegalMove, Move, NodeId, Outcome, Player, Position, Record, Seat, Side,
    Termination, Variant,
};
use crate::play::{Refusal, Series};

impl Text {
    /// The name of the game, with its rule.
    pub(crate) fn kind(self, variant: Variant) -> String {
        if variant.is_reversed() { self.reversed_reversi() } else { self.game(variant.game()) }
    }

    pub(crate) fn kind_in_brief(self, kind: Variant) -> String {
        if kind.is_reversed() { self.reversed_in_brief() } else { self.game_in_brief(kind.game()) }
    }

    pub(crate) fn size(self, variant: Variant) -> String {
        self.fit(&format!("{}×{}", variant.columns(), variant.rows()))
    }

    pub(crate) fn variant(self, variant: Variant) -> String {
        format!("{} {}", self.kind(variant), self.size(variant))
    }

    pub(crate) fn side(self, side: Side) -> String {
        let name = self.hue(self.hues[side]);
        match side {
            _ if self.hues.first != self.hues.second => name,
            Side::First => name + " 1",
            Side::Second => name + " 2",
        }
    }

    /// The name of whoever plays `side`, or else their seat.
    pub(crate) fn player(self, record: &Record, side: Side) -> String {
        let players = &record.info().players;
        let Player { seat, name } = &players[side];
        let name = self.verbatim(name.trim());
        match seat {
            Seat::Human | Seat::External if !name.is_empty() => name,
            Seat::Human if players[!side].seat != Seat::Human => self.you(),
            _ if name.is_empty() => self.seat(*seat),
            _ => self.with_aside(&name, &self.seat(*seat)),
        }
    }

    pub(crate) fn players(self, record: &Record) -> String {
        self.versus(&self.player(record, Side::First), &self.player(record, Side::Second))
    }

    /// A player without a name goes by the colour.
    pub(crate) fn listed_players(self, names: &BySide<String>) -> String {
        let name = |side| {
            if names[side].is_empty() { self.side(side) } else { self.verbatim(&names[side]) }
        };
        self.versus(&name(Side::First), &name(Side::Second))
    }

    pub(crate) fn result(self, outcome: Option<Outcome>) -> String {
        match outcome {
            Some(Outcome::Win(side)) => self.wins(&self.side(side)),
            Some(Outcome::Draw) => self.draw(),
            None => self.unfinished(),
        }
    }

    pub(crate) fn series(self, series: Series) -> String {
        let score = self.series_score(series.wins.first, series.wins.second);
        match series.draws {
            0 => score,
            draws => self.listed([score, self.series_draws(draws)]),
        }
    }

    /// A move as it stands in a list.
    pub(crate) fn listed_move(self, mv: Move) -> String {
        if mv == Move::Pass { self.pass() } else { mv.to_string() }
    }

    /// A move as it stands in a sentence.
    pub(crate) fn spoken_move(self, mv: Move) -> String {
        match mv {
            Move::Drop(_) => self.column(mv),
            Move::Place(_) | Move::Pass => self.listed_move(mv),
        }
    }

    /// As in "f5 flips 3".
    pub(crate) fn move_with_facts(self, mv: Move, facts: &[Fact]) -> String {
        let spoken = self.spoken_move(mv);
        let subject = if matches!(mv, Move::Drop(_)) { capitalised(&spoken) } else { spoken };
        format!("{subject} {}", self.facts(facts))
    }

    pub(crate) fn facts(self, facts: &[Fact]) -> String {
        self.listed(facts.iter().map(|&fact| self.fact(fact)))
    }

    pub(crate) fn illegal(self, reason: IllegalMove) -> String {
        match reason {
            IllegalMove::GameOver => self.illegal_game_over(),
            IllegalMove::WrongGame(mv) => self.illegal_wrong_game(mv),
            IllegalMove::OffBoard(square) => self.illegal_off_board(square),
            IllegalMove::Occupied(square) => self.illegal_occupied(square),
            IllegalMove::NoFlips(square) => self.illegal_no_flips(square),
            IllegalMove::CannotPass => self.illegal_pass(),
            IllegalMove::NoSuchColumn(column) => self.illegal_no_such_column(Move::Drop(column)),
            IllegalMove::ColumnFull(column) => self.illegal_column_full(Move::Drop(column)),
        }
    }

    /// Who is to move at `node`, or who has won.
    pub(crate) fn headline(self, record: &Record, node: NodeId) -> String {
        match record.ending_at(node) {
            None => self.side_to_move(&self.side(record.position_at(node).turn())),
            Some(Ending { termination: Termination::Time, outcome: Some(Outcome::Win(side)) }) => {
                self.wins_on_time(&self.side(side))
            }
            Some(Ending { outcome: None, .. }) => self.abandoned(),
            Some(Ending { outcome, .. }) => self.result(outcome),
        }
    }

    /// How the game came to its result at `node`, unless the headline says so.
    pub(crate) fn ending(self, record: &Record, node: NodeId) -> Option<String> {
        let ending = record.ending_at(node)?;
        let loser = ending.loser_by(ending.termination).map(|side| self.side(side));
        match ending.termination {
            Termination::Board => Some(self.final_board(&record.position_at(node))),
            Termination::Resignation => Some(self.resigns(&loser?)),
            Termination::Time => loser.is_none().then(|| self.out_of_time()),
            Termination::Agreement => Some(self.by_agreement()),
            Termination::Abandonment => Some(self.has_left(&loser?)),
        }
    }

    /// The discs, or the winning line as (column,row) with rows counted from the bottom.
    fn final_board(self, position: &Position) -> String {
        if position.variant().game().counts_discs() {
            let [first, second] = Side::BOTH.map(|side| position.count(side));
            let (fewest, most) = (first.min(second), first.max(second));
            return match position.variant().is_reversed() {
                true => self.with_aside(&self.disc_count(fewest, most), &self.fewest_discs_win()),
                false => self.disc_count(most, fewest),
            };
        }
        let rows = position.variant().rows();
        let line = position.winning_discs().into_iter();
        let line: Vec<_> =
            line.map(|disc| format!("({},{})", disc.column + 1, rows - disc.row)).collect();
        if line.is_empty() { self.board_full() } else { line.join(" ") }
    }

    /// Rounded up, so that only a clock that has run out shows 0:00.
    pub(crate) fn clock_face(self, left: Duration) -> String {
        let seconds = left.as_secs().saturating_add(u64::from(left.subsec_nanos() > 0));
        match seconds / 60 {
            minutes @ ..60 => format!("{minutes}:{:02}", seconds % 60),
            minutes => format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60),
        }
    }

    pub(crate) fn clocks(self, clocks: BySide<Duration>) -> String {
        let clock = |side| format!("{} {}", self.side(side), self.clock_face(clocks[side]));
        self.time_left(&clock(Side::First), &clock(Side::Second))
    }

    pub(crate) fn refusal(self, refusal: Refusal) -> String {
        match refusal {
            Refusal::Illegal(reason) => self.illegal(reason),
            Refusal::ComputersTurn(_) => self.computers_turn(),
            Refusal::OpponentsTurn => self.opponents_turn(),
            Refusal::NotAllowed => self.not_yours_to_do(),
            Refusal::NothingToUndo => self.nothing_to_undo(),
            Refusal::NothingToRedo => self.nothing_to_redo(),
            Refusal::GameFull => self.too_many_moves(Record::MOST_MOVES),
            Refusal::NoOffer => self.no_offer(),
        }
    }
}
