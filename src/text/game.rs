//! The words for games, sides, moves and results.

use super::messages::messages;
use super::wording::{Text, capitalised};
use crate::coach::Fact;
use crate::game::{
    BySide, Game, IllegalMove, Level, Move, Outcome, Player, Record, Seat, Side, Square, Variant,
};
use crate::play::Series;
use crate::settings::{Choice, Hue};

messages! {
    in "game";

    side_to_move(side: &str);
    wins(side: &str);
    draw();
    passes(side: &str);
    resigns(side: &str);
    unfinished();
    disc_count(first: u32, second: u32);
    series_score(first: u32, second: u32);
    series_draws(draws: u32);
    you();
    versus(first: &str, second: &str);
    thinking();
    thinking_at(depth: u32);
    seeking_hint();
    hint_is(mv: &str);
    opening_is(name: &str);
    paused();
    resumed();
    nothing_to_undo();
    nothing_to_redo();
    sides_swapped();
    nobody_to_resign();
    key_still_held();
    computer_failed(reason: &str);
    column(column: Move);
    pass();
    past_move(shown: usize, all: usize);
    undone_move(shown: usize, all: usize);
    variation_move(shown: usize, all: usize);
    back_to_game(key: &str);
    rematch_offer(key: &str);
    board_full();

    fact_flips(count: usize);
    fact_lands(row: u8);
    fact_wins();
    fact_draws();
    fact_loses();
    fact_takes_corner();
    fact_gives_corner(corner: Square);
    fact_forces_pass();
    fact_blocks_four();
    fact_allows_four(column: Move);
    fact_double_threat();

    illegal_game_over();
    illegal_wrong_game(mv: Move);
    illegal_off_board(square: Square);
    illegal_occupied(square: Square);
    illegal_no_flips(square: Square);
    illegal_pass();
    illegal_no_such_column(column: Move);
    illegal_column_full(column: Move);
    computers_turn();

    human_seat();
    external_seat();
    level(level: Level) for Level::ALL;
    game(game: Game) for Game::ALL;
    sizes(game: Game) for Game::ALL;
    hue(hue: Hue) for Hue::ALL;
}

impl Text {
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

    pub(crate) fn seat(self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.human_seat(),
            Seat::External => self.external_seat(),
            Seat::Computer(level) => self.level(level),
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
        match mv {
            Move::Drop(_) => format!("{} {}", capitalised(&self.column(mv)), self.facts(facts)),
            Move::Place(_) | Move::Pass => {
                format!("{} {}", self.listed_move(mv), self.facts(facts))
            }
        }
    }

    pub(crate) fn facts(self, facts: &[Fact]) -> String {
        self.listed(facts.iter().map(|&fact| self.fact(fact)))
    }

    fn fact(self, fact: Fact) -> String {
        match fact {
            Fact::Flips(count) => self.fact_flips(count),
            Fact::Lands { row } => self.fact_lands(row),
            Fact::Wins => self.fact_wins(),
            Fact::Draws => self.fact_draws(),
            Fact::Loses => self.fact_loses(),
            Fact::TakesCorner => self.fact_takes_corner(),
            Fact::GivesCorner(corner) => self.fact_gives_corner(corner),
            Fact::ForcesPass => self.fact_forces_pass(),
            Fact::BlocksFour => self.fact_blocks_four(),
            Fact::AllowsFour(reply) => self.fact_allows_four(reply),
            Fact::DoubleThreat => self.fact_double_threat(),
        }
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
