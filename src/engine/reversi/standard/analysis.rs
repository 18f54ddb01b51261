//! Valuing every legal move, or the best alone.

use std::time::Instant;

use super::board::{Board, NO_SQUARE};
use super::book::{BOOK_DEPTH, Book};
use super::kernel::Kernel;
use super::root::{drafts, exact, score};
use super::root_move::RootMove;
use super::search::Halt;
use super::table::{Draft, Key};
use super::team::Team;

use crate::engine::report::{Analysis, MoveValue, SearchError, Searched, Watcher};
use crate::game::Move;

/// With so many empty squares, the exact scores take long enough to prove a win first.
const SLOW_EMPTIES: u32 = 16;
/// Where the book has the values, a search still reports the depths up to this first. They take
/// no time to speak of, and serve those who want a shallow opinion and stop there.
const DEPTH_BEFORE_THE_BOOK: u8 = 6;

struct Line {
    first: RootMove,
    proven: bool,
    /// It is proven to win, by whatever margin.
    wins: bool,
    replies: Vec<Move>,
}

impl<K: Kernel> Team<'_, K> {
    pub(super) fn analyse(
        &mut self,
        board: Board,
        book: Book,
        deadline: Option<Instant>,
        last_depth: u32,
        progress: Watcher<Analysis>,
    ) -> Searched<Analysis> {
        let unsearched =
            |first: RootMove| Line { first, proven: false, wins: false, replies: Vec::new() };
        let solved = self.leader.solved;
        let known = |first: RootMove| match solved.value_of(board, first.board) {
            Some(value) => {
                let replies = solved.best_line(first.board).collect();
                Line { proven: true, replies, ..unsearched(RootMove { value, ..first }) }
            }
            None => unsearched(first),
        };
        let mut lines: Vec<Line> = self.root_moves(board).into_iter().map(known).collect();
        if lines.is_empty() {
            return Err(SearchError::GameOver);
        }
        let mut finished_depth = 0;
        let book_moves =
            if last_depth > DEPTH_BEFORE_THE_BOOK.into() { book.moves(board) } else { None };
        let deepest = if book_moves.is_some() { DEPTH_BEFORE_THE_BOOK } else { u8::MAX };
        for draft in drafts(board).take_while(|draft| draft.depth <= deepest) {
            if draft == exact(board) && board.empties() >= SLOW_EMPTIES {
                let Ok(value) = self.bounded(&lines[0].first, draft, 0, 1) else { break };
                lines[0].wins = value > 0;
                if lines[0].wins {
                    progress(&self.report(&lines, finished_depth));
                }
            }
            let result = self.deepen(&mut lines, draft, draft == exact(board));
            lines.sort_by_key(|line| -line.first.value);
            if result.is_err() {
                break;
            }
            finished_depth = draft.depth;
            progress(&self.report(&lines, finished_depth));
            if u32::from(finished_depth) >= last_depth || lines.iter().all(|line| line.proven) {
                break;
            }
            self.set_deadline(deadline);
        }
        self.unless_stopped()?;
        if let Some(moves) = book_moves {
            let line = |first: RootMove| Line {
                replies: book.line(first.board).map(|square| board.to_move(square)).collect(),
                ..unsearched(first)
            };
            lines = moves.into_iter().map(line).collect();
            let analysis = Analysis { is_from_book: true, ..self.report(&lines, BOOK_DEPTH) };
            progress(&analysis);
            return Ok(analysis);
        }
        Ok(self.report(&lines, finished_depth))
    }

    /// The other moves need only be shown to be no better, which is several times quicker.
    pub(super) fn best_line(
        &mut self,
        board: Board,
        deadline: Option<Instant>,
        last_depth: u32,
    ) -> Searched<Analysis> {
        let mut moves = self.root_moves(board);
        let mut analysis = Err(SearchError::Stopped);
        for draft in drafts(board) {
            let proven = draft == exact(board);
            let found = self.find_best(&mut moves, draft);
            let Ok(line) = found.and_then(|()| self.line(moves[0], draft, proven)) else { break };
            analysis = Ok(self.report(&[line], draft.depth));
            if u32::from(draft.depth) >= last_depth {
                break;
            }
            self.set_deadline(deadline);
        }
        self.unless_stopped().and(analysis)
    }

    /// If it is cut short it keeps only proofs, because estimates from different depths compare badly.
    fn deepen(&mut self, lines: &mut [Line], draft: Draft, to_a_proof: bool) -> Result<(), Halt> {
        let mut estimates = Vec::new();
        for line in lines.iter_mut().filter(|line| !line.proven) {
            let first = RootMove { value: self.move_value(&line.first, draft)?, ..line.first };
            let deeper = self.line(first, draft, to_a_proof || first.board.legal().is_empty())?;
            if deeper.proven { *line = deeper } else { estimates.push((line, deeper)) }
        }
        for (line, deeper) in estimates {
            *line = deeper;
        }
        Ok(())
    }

    fn line(&mut self, first: RootMove, draft: Draft, proven: bool) -> Result<Line, Halt> {
        let replies = match proven {
            true => self.perfect_play(first.board, -first.value)?,
            false => self.remembered_play(first.board, draft.depth),
        };
        Ok(Line { first, proven, wins: false, replies })
    }

    fn remembered_play(&self, mut board: Board, depth: u8) -> Vec<Move> {
        let next = |_| {
            let legal = board.legal();
            let best = self.leader.table.get(Key::of(board)).best;
            let square = legal.into_iter().find(|&square| square == best || square == NO_SQUARE)?;
            board = board.after(square);
            Some(board.to_move(square))
        };
        (1..depth).map_while(next).collect()
    }

    /// Moves that keep `value` to the end. A search confirms each, as the table may have lost it.
    fn perfect_play(&mut self, mut board: Board, mut value: i32) -> Result<Vec<Move>, Halt> {
        let mut line = Vec::new();
        'line: loop {
            let mut moves = self.root_moves(board);
            let remembered = self.leader.table.get(Key::of(board)).best;
            moves.sort_by_key(|reply| reply.square != remembered);
            for reply in moves {
                if self.bounded(&reply, exact(board), value - 1, value)? >= value {
                    line.push(reply.to_move());
                    board = reply.board;
                    value = -value;
                    continue 'line;
                }
            }
            return Ok(line);
        }
    }

    fn report(&self, lines: &[Line], depth: u8) -> Analysis {
        let move_value = |line: &Line| MoveValue {
            mv: line.first.to_move(),
            score: score(line.first.value, line.proven),
            line: line.replies.clone(),
        };
        Analysis {
            moves: lines.iter().map(move_value).collect(),
            depth: depth.into(),
            winning: lines.iter().find(|line| line.wins).map(|line| line.first.to_move()),
            is_from_book: false,
            nodes: self.nodes(),
        }
    }
}
