//! One sitting of the drill, line by line.

use std::collections::{HashSet, VecDeque};

use super::memory::{LineResult, Memory};
use crate::explorer::lines::Line;
use crate::explorer::mirror::mirror_to_fit;
use crate::game::{IllegalMove, Move, Record, Side, Symmetry};

/// A missed line comes back after this many others.
const LINES_BETWEEN: usize = 2;

/// What the drill makes of a legal move. Only a right one is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Right,
    /// It belongs to another of the lines, of this name, so it is no mistake.
    OtherLine(String),
    Wrong,
}

#[derive(Debug)]
pub(crate) struct Drill {
    side: Side,
    lines: Vec<Line>,
    /// Places in `lines`.
    current: usize,
    waiting: VecDeque<usize>,
    missed: HashSet<usize>,
    /// The current line's moves, in the orientation that the learner has chosen.
    moves: Vec<Move>,
    record: Record,
    shows_answer: bool,
    result: Option<LineResult>,
}

impl Drill {
    /// Lines that were missed last time come first, then new ones, then the least practised.
    /// `None` if `side` has no move in any.
    pub(crate) fn new(mut lines: Vec<Line>, side: Side, memory: &Memory) -> Option<Drill> {
        let mut seen = HashSet::new();
        lines.retain(|line| {
            let mut own_moves =
                line.moves.iter().skip(usize::from(line.start.turn() != side)).step_by(2);
            own_moves.any(|&mv| mv != Move::Pass) && seen.insert((line.start, line.moves.clone()))
        });
        lines.sort_by_cached_key(|line| match memory.streak(line, side) {
            None => (0, true),
            Some(streak) => (streak, false),
        });
        let mut drill = Drill {
            side,
            record: Record::from_position(lines.first()?.start),
            waiting: (0..lines.len()).collect(),
            lines,
            current: 0,
            missed: HashSet::new(),
            moves: Vec::new(),
            shows_answer: false,
            result: None,
        };
        drill.next_line();
        Some(drill)
    }

    pub(crate) fn side(&self) -> Side {
        self.side
    }

    pub(crate) fn line(&self) -> &Line {
        &self.lines[self.current]
    }

    /// The moves of the line so far, with its comments.
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn is_line_over(&self) -> bool {
        self.due().is_none()
    }

    /// Whether this line has been missed, and so comes back.
    pub(crate) fn has_slipped(&self) -> bool {
        self.waiting.contains(&self.current)
    }

    /// The right move, after a wrong one or once it has been asked for.
    pub(crate) fn answer(&self) -> Option<Move> {
        if self.shows_answer { self.due() } else { None }
    }

    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// The lines that have been played without a mistake.
    pub(crate) fn done_count(&self) -> usize {
        let is_open = !self.is_line_over() && !self.has_slipped();
        self.lines.len() - self.waiting.len() - usize::from(is_open)
    }

    pub(crate) fn missed_count(&self) -> usize {
        self.missed.len()
    }

    /// The latest result, once, for the [`Memory`].
    pub(crate) fn take_result(&mut self) -> Option<LineResult> {
        self.result.take()
    }

    /// A mirror image of the right move is right too, and the line goes on mirrored.
    pub(crate) fn play(&mut self, mv: Move) -> Result<Response, IllegalMove> {
        self.due().ok_or(IllegalMove::GameOver)?;
        let position = *self.record.position();
        let reached = position.after(mv)?;
        let played = self.played();
        if mirror_to_fit(position, &mut self.moves[played..], |due| due == mv) {
            self.advance(mv);
            self.play_other_side();
            if self.is_line_over() && !self.has_slipped() {
                self.note(true);
            }
            return Ok(Response::Right);
        }
        let goes_there = |line: &&Line| {
            let theirs = line.positions().nth(played + 1);
            theirs.is_some_and(|theirs| Symmetry::between(&theirs, &reached).is_some())
        };
        let others = self.lines.iter().filter(goes_there);
        if let Some(other) = others.min_by_key(|line| line.moves.len()) {
            return Ok(Response::OtherLine(other.name.clone()));
        }
        self.give_up();
        Ok(Response::Wrong)
    }

    /// Shows the right move, which counts as a miss.
    pub(crate) fn give_up(&mut self) {
        if self.is_line_over() {
            return;
        }
        self.shows_answer = true;
        if !self.has_slipped() {
            self.waiting.insert(LINES_BETWEEN.min(self.waiting.len()), self.current);
            self.missed.insert(self.current);
            self.note(false);
        }
    }

    /// Sets up the next line, if one is waiting. The current one must be over.
    pub(crate) fn next_line(&mut self) {
        let Some(next) = self.waiting.pop_front() else { return };
        self.current = next;
        self.moves = self.line().moves.clone();
        self.record = Record::from_position(self.line().start);
        self.copy_comment();
        self.play_other_side();
    }

    fn played(&self) -> usize {
        self.record.back_from(self.record.current()).count() - 1
    }

    fn due(&self) -> Option<Move> {
        self.moves.get(self.played()).copied()
    }

    /// And the learner's passes.
    fn play_other_side(&mut self) {
        while let Some(mv) = self.due()
            && (mv == Move::Pass || self.record.position().turn() != self.side)
        {
            self.advance(mv);
        }
    }

    fn advance(&mut self, mv: Move) {
        self.record.play(mv).expect("a line holds only legal moves");
        self.shows_answer = false;
        self.copy_comment();
    }

    fn copy_comment(&mut self) {
        let (played, comments) = (self.played(), &self.lines[self.current].comments);
        if let Some((_, comment)) = comments.iter().find(|(at, _)| *at == played) {
            self.record.set_comment(self.record.current(), comment);
        }
    }

    /// A line that is right only at the second go still comes first next time.
    fn note(&mut self, was_right: bool) {
        if !(was_right && self.missed.contains(&self.current)) {
            self.result = Some(LineResult::new(self.line(), self.side, was_right));
        }
    }
}
