//! Builds a record from the moves of a file, as they come.

use std::time::Duration;

use super::error::{ReadError, ReadResult};
use crate::game::{Ending, IllegalMove, Mark, Move, NodeId, Position, Record, Side};

/// Variations within variations. No game is long enough to need more.
const DEEPEST_NESTING: usize = 1_000;

/// A node, and how many moves were written on the way to it.
type Place = (NodeId, usize);

#[derive(Clone)]
pub(super) struct Replay {
    pub(super) record: Record,
    written: usize,
    before_last_move: Place,
    /// For each open variation: where to go on after it, and the place before that.
    open: Vec<(Place, Place)>,
    steps: usize,
    endings: Vec<(NodeId, Ending)>,
}

impl Replay {
    pub(super) fn new(start: Position) -> Replay {
        Replay {
            record: Record::from_position(start),
            written: 0,
            before_last_move: (NodeId::START, 0),
            open: Vec::new(),
            steps: 0,
            endings: Vec::new(),
        }
    }

    pub(super) fn position(&self) -> &Position {
        self.record.position()
    }

    /// The number of the next move, among the moves as written.
    pub(super) fn number(&self) -> usize {
        self.written + 1
    }

    /// A replay to try moves on in place of the last one.
    pub(super) fn before_last_move_alone(&self) -> Replay {
        let (node, written) = self.before_last_move;
        Replay { written, ..Replay::new(self.record.position_at(node)) }
    }

    pub(super) fn in_variation(&self) -> bool {
        !self.open.is_empty()
    }

    /// Plays a move, after a pass if the file left one out. `side` is whose the file says it is.
    pub(super) fn play(&mut self, mv: Move, side: Option<Side>) -> ReadResult<()> {
        let number = self.number();
        self.before_last_move = (self.record.current(), self.written);
        let record = &mut self.record;
        let attempt = |record: &mut Record| {
            let position = record.position();
            if side == Some(!position.turn()) && position.outcome().is_none() {
                return Err(ReadError::OutOfTurn { number, mv });
            }
            match record.play_aside(mv) {
                // Some programs end a game with passes.
                Err(IllegalMove::GameOver) if mv == Move::Pass => Ok(()),
                Err(reason) => Err(ReadError::Illegal { number, mv, reason }),
                Ok(_) => Ok(()),
            }
        };
        match attempt(record) {
            Err(_) if mv != Move::Pass && record.play_aside(Move::Pass).is_ok() => attempt(record)?,
            played => played?,
        }
        self.written = number;
        self.count_step()
    }

    /// Adds to the comment on the last move.
    pub(super) fn comment(&mut self, text: &str) {
        let comment = &mut self.record.notes_mut(self.record.current()).comment;
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
    }

    /// Marks the last move, unless there is none or it has a mark.
    pub(super) fn mark(&mut self, mark: Mark) -> bool {
        let node = self.record.current();
        let is_free = node != NodeId::START && self.record.mark(node).is_none();
        if is_free {
            self.record.set_mark(node, Some(mark));
        }
        is_free
    }

    pub(super) fn stop(&mut self, ending: Option<Ending>) {
        self.endings.extend(ending.map(|ending| (self.record.current(), ending)));
    }

    /// Notes the clock after the last move. A pass has no time.
    pub(super) fn set_time_left(&mut self, time: Option<Duration>) {
        if self.record.move_at(self.record.current()).is_some_and(|mv| mv != Move::Pass) {
            self.record.set_time_left(self.record.current(), time);
        }
    }

    /// Opens a variation that follows the last move.
    pub(super) fn open_after(&mut self) -> ReadResult<()> {
        self.count_step()?;
        if self.open.len() == DEEPEST_NESTING {
            return Err(ReadError::TooDeep(DEEPEST_NESTING));
        }
        self.open.push(((self.record.current(), self.written), self.before_last_move));
        Ok(())
    }

    /// Opens a variation that replaces the last move.
    pub(super) fn open_instead(&mut self) -> ReadResult<()> {
        self.open_after()?;
        self.go_to(self.before_last_move);
        Ok(())
    }

    pub(super) fn close(&mut self) -> ReadResult<()> {
        let (place, before) = self.open.pop().ok_or_else(|| ReadError::unexpected(")"))?;
        self.go_to(place);
        self.before_last_move = before;
        Ok(())
    }

    pub(super) fn finish(mut self) -> Record {
        // Last, because no move can be played after an ending.
        for &(node, ending) in &self.endings {
            self.record.set_stopped(node, Some(ending));
        }
        self.record
    }

    fn go_to(&mut self, (node, written): Place) {
        self.record.go_to(node);
        self.written = written;
    }

    fn count_step(&mut self) -> ReadResult<()> {
        self.steps += 1;
        // A variation costs a step of its own, and one after an ending repeats a move.
        let moves = (self.steps / 3).max(self.record.node_count() - 1);
        if moves > Record::MOST_MOVES {
            Err(ReadError::TooManyMoves(Record::MOST_MOVES))
        } else {
            Ok(())
        }
    }
}
