//! Records of a single line of play.

use super::moves::{Move, Square};
use super::position::Position;
use super::record::{NodeId, Record};

impl Record {
    /// `moves` from `start`, as far as they are legal.
    pub fn of_line(start: Position, moves: &[Move]) -> Record {
        let mut record = Record::from_position(start);
        let _ = moves.iter().try_for_each(|&mv| record.play_aside(mv).map(drop));
        record
    }

    /// Only the moves of the line through `node`, standing at that node's position.
    pub fn line_alone(&self, node: NodeId) -> Record {
        let end = self.onward_from(node).last().unwrap_or(node);
        let mut line = Record::of_line(self.position_at(NodeId::START), &self.moves_to(end));
        let here = line.onward_from(NodeId::START).nth(self.moves_to(node).len());
        line.go_to(here.unwrap_or(NodeId::START));
        line
    }

    /// The square that each move up to `node` filled. Passes fill none.
    pub fn placed_squares(&self, node: NodeId) -> Vec<Square> {
        let mut position = self.position_at(NodeId::START);
        let play = |mv| {
            let square = position.target(mv);
            position.play(mv).ok().and(square)
        };
        self.moves_to(node).into_iter().filter_map(play).collect()
    }
}
