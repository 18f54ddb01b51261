//! Choosing a move within a time.

use std::time::Instant;

use super::board::{Board, to_move};
use super::book::{BOOK_DEPTH, Book};
use super::kernel::Kernel;
use super::root::{RootMove, drafts, exact, score};
use super::table::Key;
use super::team::Team;
use super::weights::DISC;
use crate::engine::report::{Progress, SearchError};
use crate::engine::searchable::mix;
use crate::game::Move;

/// However short the time, it sees the reply to its move.
const LEAST_DEPTH: u8 = 2;

/// The book's moves are drawn by lot. A move's tickets halve so many times as its loss grows to the
/// variety, and one that loses more than the most has none.
const TICKETS_OF_THE_BEST: u64 = 256;
const HALVINGS: u64 = 5;
const MOST_GIVEN_AWAY: i32 = DISC * 5 / 2;

/// The largest random bonus of a move: two discs at the start, and little from move 16 on.
fn variety(board: Board) -> u64 {
    (DISC as u64 * u64::from(board.empties().saturating_sub(44)) / 8).max(DISC as u64 / 8)
}

pub(super) fn book_move(book: Book, board: Board, seed: u64) -> Option<Progress> {
    let moves = book.moves(board)?;
    let loss = |root_move: &RootMove| moves[0].value - root_move.value;
    let tickets = |root_move: &RootMove| {
        TICKETS_OF_THE_BEST >> (HALVINGS * loss(root_move) as u64 / variety(board)).min(63)
    };
    let choices = moves.iter().take_while(|root_move| loss(root_move) <= MOST_GIVEN_AWAY);
    let mut drawn = mix(Key::of(board).check, seed) % choices.map(tickets).sum::<u64>();
    let best = moves.iter().find(|root_move| {
        let is_drawn = drawn < tickets(root_move);
        drawn = drawn.saturating_sub(tickets(root_move));
        is_drawn
    })?;
    Some(Progress {
        depth: BOOK_DEPTH.into(),
        nodes: 0,
        best: to_move(best.square),
        score: score(best.value, false),
    })
}

impl<K: Kernel> Team<'_, K> {
    pub(super) fn choose(
        &mut self,
        board: Board,
        deadline: Option<Instant>,
        seed: u64,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Move, SearchError> {
        let mut moves = self.root_moves(board);
        if moves.is_empty() {
            return Err(SearchError::GameOver);
        }
        for root_move in &mut moves {
            root_move.bonus = (mix(Key::of(root_move.board).check, seed) % variety(board)) as i32;
        }
        for draft in drafts(board) {
            self.set_deadline(deadline.filter(|_| draft.depth > LEAST_DEPTH));
            if self.find_best(&mut moves, draft).is_err() {
                break;
            }
            let proven = draft == exact(board) || moves[0].wins_every_square();
            progress(&Progress {
                depth: draft.depth.into(),
                nodes: self.nodes(),
                best: to_move(moves[0].square),
                score: score(moves[0].value, proven),
            });
            if proven || moves.len() == 1 {
                break;
            }
        }
        self.unless_stopped()?;
        Ok(to_move(moves[0].square))
    }
}
