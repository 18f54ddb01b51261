//! The words for games, sides, moves and results.

use super::wording::{Text, capitalised};
use crate::coach::Fact;
use crate::game::{BySide, IllegalMove, Move, Outcome, Player, Record, Seat, Side, Variant};
use crate::play::Series;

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
}
