//! Starting a session, and what can be read from it.

use std::time::{Duration, Instant};

use crate::coach::Puzzle;
use crate::game::{BySide, Level, Move, NodeId, Outcome, Player, Position, Record, Seat, Side};
use crate::play::jobs::{JobSlot, Task};
use crate::play::new_game::{NewGame, NewGameError, Opening};
use crate::play::table::{Kind, Table};
use crate::play::viewer::{Step, Viewer, node_after};
use crate::protocol::ClientError;

/// A game in progress: a [`Table`], one [`Viewer`] of it, and the computer's seats. Forced passes
/// are played for both sides.
///
/// The live position is the record's current one. The shown position differs from it while the
/// player browses. A method that is not told the time reads the system's clock.
#[derive(Debug)]
pub struct Session {
    pub(super) table: Table,
    pub(crate) viewer: Viewer,
    pub(in crate::play) computer: Computer,
    /// The games before this one, of which it is a rematch.
    pub(super) earlier_games: Series,
}

/// The computer as an actor at the table.
#[derive(Debug, Default)]
pub(in crate::play) struct Computer {
    pub(super) job: JobSlot,
    /// What it has been asked for beyond its own turns, until the game changes.
    pub(super) asked: Option<Task>,
    /// Why an external engine has paused the game.
    pub(super) fault: Option<ClientError>,
    pub(in crate::play) puzzle: Option<Puzzle>,
}

impl Computer {
    /// Whatever it was working on no longer applies.
    pub(super) fn forget(&mut self) {
        self.job.stop();
        self.asked = None;
    }
}

/// The results of a game and its rematches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// The games won by the player who now has each side.
    pub wins: BySide<u32>,
    /// The games drawn.
    pub draws: u32,
}

impl Series {
    /// How many games have been finished.
    pub fn games(self) -> u32 {
        self.wins.first + self.wins.second + self.draws
    }
}

/// Starting a game.
impl Session {
    /// Goes on from the record's current position, with no clocks. A move from the past always
    /// starts a new main line.
    pub fn new(record: Record) -> Session {
        Session::at(Table::of_kind(record, Kind::Casual, Instant::now()))
    }

    /// Goes on with the table's game and its clocks.
    pub fn at(table: Table) -> Session {
        let viewer = Viewer::new(&table);
        Session { table, viewer, computer: Computer::default(), earlier_games: Series::default() }
    }

    /// Begins a game, with its clocks. It returns at once: a random opening is the first request.
    pub fn start(new_game: &NewGame, now: Instant) -> Result<Session, NewGameError> {
        if !matches!(new_game.opening, Opening::Random(_)) {
            return Ok(Session::at(Table::new(new_game.record()?, now)));
        }
        let unopened = NewGame { opening: Opening::Standard, ..new_game.clone() };
        let mut session = Session::start(&unopened, now)?;
        session.ask(Task::NewGame(new_game.clone()));
        Ok(session)
    }

    /// A new game with the same board and players, which carries on the series.
    pub fn rematch(&self) -> Session {
        let record = NewGame::rematch(self.record()).record().expect("it began so before");
        Session::at(self.table.next_game(record, Instant::now())).continuing(self.series())
    }

    /// Makes it the next game of `series`.
    pub fn continuing(self, series: Series) -> Session {
        Session { earlier_games: series, ..self }
    }
}

/// The state of the game.
impl Session {
    /// The table, which has the ending, the offers and the next deadline.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game so far.
    pub fn record(&self) -> &Record {
        self.table.record()
    }

    /// A number that grows whenever the record changes, to tell when to save it.
    pub fn revision(&self) -> u64 {
        self.table.revision()
    }

    /// How the game has ended at the live position.
    pub fn outcome(&self) -> Option<Outcome> {
        self.table.ending()?.outcome
    }

    /// The time that each side has left, if the game has clocks. At [`Table::next_deadline`],
    /// [`apply`](Session::apply) a [`Command::Tick`](crate::play::Command::Tick).
    pub fn clocks(&self, now: Instant) -> Option<BySide<Duration>> {
        self.table.clocks(now)
    }

    /// Whether the clocks stand and the computer holds back its moves.
    pub fn is_paused(&self) -> bool {
        self.table.is_paused()
    }

    /// Who plays `side`.
    pub fn player(&self, side: Side) -> &Player {
        &self.record().info().players[side]
    }

    /// The computer's side and level, in a game between it and a person.
    pub fn opponent(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match self.player(side).seat {
            Seat::Computer(level) if self.table.is_human(!side) => Some((side, level)),
            _ => None,
        })
    }

    /// The score of the series. This game counts while it stands finished, unless it came so from
    /// elsewhere.
    pub fn series(&self) -> Series {
        let mut series = self.earlier_games;
        match self.outcome() {
            _ if !self.table.is_played_here() => {}
            Some(Outcome::Win(side)) => series.wins[side] += 1,
            Some(Outcome::Draw) => series.draws += 1,
            None => {}
        }
        series
    }
}

/// Browsing, which changes nothing of the game.
impl Session {
    /// The node whose position is on show.
    pub fn shown(&self) -> NodeId {
        self.viewer.shown(&self.table)
    }

    /// The position on show.
    pub fn shown_position(&self) -> Position {
        self.record().position_at(self.shown())
    }

    /// Whether the shown position is not the live one.
    pub fn is_browsing(&self) -> bool {
        self.shown() != self.record().current()
    }

    /// Shows any node of the record.
    pub fn show(&mut self, node: NodeId) {
        self.viewer.show(&self.table, node);
    }

    /// Shows the position after these moves from the start, as far as the record has them.
    pub fn show_after(&mut self, moves: &[Move]) {
        self.show(node_after(self.record(), NodeId::START, moves));
    }

    /// Shows another position of the shown line.
    pub fn browse(&mut self, step: Step) {
        self.viewer.browse(&self.table, step);
    }
}
