//! An error shown on the board, one move at a time.

use std::iter::once;

use super::judgement::Judgement;
use crate::game::{Move, Position, Square};

/// One picture of a line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// What is on the board.
    pub position: Position,
    /// The line so far. It is empty in the position before an error.
    pub moves: Vec<Move>,
    /// The square that the last of `moves` has filled.
    pub last: Option<Square>,
    /// The squares to look at.
    pub marked: Vec<Square>,
}

impl Frame {
    /// One after each move.
    pub(crate) fn along(start: &Position, line: impl IntoIterator<Item = Move>) -> Vec<Frame> {
        let mut frame = Frame::before(start);
        let step = |mv| {
            frame.last = frame.position.target(mv);
            frame.position.play(mv).ok()?;
            frame.moves.push(mv);
            Some(frame.clone())
        };
        line.into_iter().map_while(step).collect()
    }

    fn before(position: &Position) -> Frame {
        Frame { position: *position, moves: Vec::new(), last: None, marked: Vec::new() }
    }
}

impl Judgement {
    /// The position before an error, then the line that makes its point, then the other line.
    pub fn walkthrough(&self) -> Vec<Frame> {
        let mut lines = [self.refutation(), self.better_play()];
        lines.rotate_left(usize::from(self.is_a_missed_chance()));
        let before = self.marking(vec![Frame::before(&self.position)], true);
        [before, lines.concat()].concat()
    }

    /// The error and what follows it.
    pub fn refutation(&self) -> Vec<Frame> {
        let line = once(self.played).chain(self.line().iter().copied());
        self.marking(Frame::along(&self.position, line), !self.is_a_missed_chance())
    }

    /// The better move and what follows it.
    pub fn better_play(&self) -> Vec<Frame> {
        let replies = self.explanation.iter().flat_map(|explanation| &explanation.better_line);
        let line = once(self.best).chain(replies.copied());
        self.marking(Frame::along(&self.position, line), self.is_a_missed_chance())
    }

    fn marking(&self, mut frames: Vec<Frame>, makes_the_point: bool) -> Vec<Frame> {
        if makes_the_point && let Some(finding) = self.finding() {
            for frame in &mut frames {
                frame.marked = finding.marked();
            }
        }
        frames
    }
}
