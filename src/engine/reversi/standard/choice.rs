//! Choosing a move within a time.

use std::time::Instant;

use super::board::Board;
use super::book::{BOOK_DEPTH, Book};
use super::kernel::Kernel;
use super::root::{drafts, exact, score};
use super::root_move::RootMove;
use super::rule::SIX;
use super::six_book::SixBook;
use super::table::Key;
use super::team::Team;
use super::weights::DISC;
use crate::engine::report::{Progress, SearchError, Searched, Watcher};
use crate::engine::searchable::mix;
use crate::game::Move;

/// However short the time, it sees the reply to its move.
const LEAST_DEPTH: u8 = 2;
/// On 6×6, equal moves are looked for with no more empty squares than this.
const VARIETY_EMPTIES: u32 = 20;

/// The book's moves are drawn by lot. A move's tickets halve so many times as its loss grows to the
/// variety, and one that loses more than the most has none.
const TICKETS_OF_THE_BEST: u64 = 256;
const HALVINGS: u64 = 5;
const MOST_GIVEN_AWAY: i32 = DISC * 5 / 2;

/// The largest random bonus of a move: two discs at the start, and little from move 16 on.
fn variety(board: Board) -> u64 {
    (DISC as u64 * u64::from(board.empties().saturating_sub(44)) / 8).max(DISC as u64 / 8)
}

fn luck(root_move: &RootMove, seed: u64) -> u64 {
    mix(Key::of(root_move.board).check, seed)
}

/// Any other move than the book's, even an equal one, would leave the book too early.
pub(super) fn solved_move(book: &SixBook, board: Board, seed: u64) -> Option<Progress> {
    let best = book.best_moves(board).min_by_key(|best| luck(best, seed))?;
    let (depth, score) = (board.empties(), score(best.value, true));
    Some(Progress { depth, nodes: 0, best: best.to_move(), score })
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
    let (depth, score) = (BOOK_DEPTH.into(), score(best.value, false));
    Some(Progress { depth, nodes: 0, best: best.to_move(), score })
}

impl<K: Kernel> Team<'_, K> {
    pub(super) fn choose(
        &mut self,
        board: Board,
        deadline: Option<Instant>,
        seed: u64,
        progress: Watcher<Progress>,
    ) -> Searched<Move> {
        let mut moves = self.root_moves(board);
        if moves.is_empty() {
            return Err(SearchError::GameOver);
        }
        for root_move in &mut moves {
            root_move.bonus = (luck(root_move, seed) % variety(board)) as i32;
        }
        for draft in drafts(board) {
            if draft.depth > LEAST_DEPTH {
                self.set_deadline(deadline);
            }
            if self.find_best(&mut moves, draft).is_err() {
                break;
            }
            if draft == exact(board) && self.leader.rule.number == SIX {
                self.pick_among_equals(board, &mut moves, seed);
            }
            // No estimate and no prediction gives a wipeout, so that is proven at any depth.
            let proven =
                draft == exact(board) || moves[0].value == self.leader.rule.wipeout() * DISC;
            let (best, score) = (moves[0].to_move(), score(moves[0].value, proven));
            progress(&Progress { depth: draft.depth.into(), nodes: self.nodes(), best, score });
            if proven || moves.len() == 1 {
                break;
            }
        }
        self.unless_stopped()?;
        Ok(moves[0].to_move())
    }

    /// Perfect play would always give the same game, so it draws lots where that costs no time.
    fn pick_among_equals(&mut self, board: Board, moves: &mut [RootMove], seed: u64) {
        if board.empties() <= VARIETY_EMPTIES {
            let value = moves[0].value;
            let mut others = moves.to_vec();
            others.sort_by_key(|other| luck(other, seed));
            let is_equal = |other: &RootMove| {
                self.bounded(other, exact(board), value - 1, value).is_ok_and(|it| it >= value)
            };
            moves[0] = RootMove { value, ..others.into_iter().find(is_equal).unwrap_or(moves[0]) };
        }
    }
}
