//! Null-window search to the end of the game.
//!
//! Final scores are all even, so an odd `alpha` is a null window by itself.

use super::board::{Board, CORNERS, NO_SCORE, PASS};
use super::network::DISC;
use super::search::{Child, Children, Search, take_first};
use super::{book, last_squares, stability};
use crate::engine::reversi::standard::{Rules, Squares};
use crate::engine::search::Abort;
use crate::engine::table::{Bound, Entry};
use crate::engine::value::Value;

/// Threads share out the moves of positions with at least this many empty squares.
const SHARED_EMPTIES: u32 = 14;
/// The priority of a move that waits because a teammate has it.
const PUT_OFF: i32 = -1 << 20;

/// With at least this many empty squares, the children's entries are read before any is searched.
const CHILDREN_FIRST_EMPTIES: u32 = 11;

/// Ranking looks ahead by this share of the empty squares beyond so many.
const RANKING_SIXTEENTHS: u32 = 9;
const RANKING_EMPTIES: u32 = 12;
/// It looks less far if the guess is this far below or above the target.
const HOPELESS: i32 = 6 * DISC;
const SAFE: i32 = 8 * DISC;
const LOPSIDED_DEPTH_SAVED: u32 = 2;
/// Its window around the target.
const RANKED_BELOW: i32 = 10 * DISC;
const RANKED_ABOVE: i32 = 8 * DISC;
/// Of a lead over the target beyond this, such a part is ignored.
const AMPLE_LEAD: i32 = 3 * DISC;
const SURPLUS_DIVISOR: i32 = 6;
/// What each reply takes from a move's estimate. One in a corner takes a quarter more.
const REPLY_COST: i32 = 5 * DISC / 4;
const REMEMBERED_BONUS: i32 = 16 * DISC;

/// The depth of the search that ranks the moves of a position.
pub(super) fn ranking_depth(empties: u32) -> u32 {
    empties.saturating_sub(RANKING_EMPTIES) * RANKING_SIXTEENTHS / 16
}

impl<R: Rules> Search<'_, R> {
    /// A bound on the final score, on the same side of the odd `alpha` as the score itself.
    /// `guess` only decides how much care the order of moves gets.
    #[inline(always)]
    pub(super) fn bound(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        guess: i32,
    ) -> Result<i32, Abort> {
        if board.empties() <= last_squares::MOST_EMPTIES {
            return Ok(self.near_end(board, moves, alpha));
        }
        self.rules.compiled(
            #[inline(always)]
            move || self.visit(board, moves, alpha, guess),
        )
    }

    #[inline(always)]
    fn visit(&mut self, board: Board, moves: u64, alpha: i32, guess: i32) -> Result<i32, Abort> {
        if moves == 0 {
            return Ok(match board.passed().moves(self.rules) {
                0 => board.final_score(),
                replies => -self.bound(board.passed(), replies, -alpha, -guess)?,
            });
        }
        self.poll()?;
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return Ok(ceiling);
        }
        let empties = board.empties();
        if empties >= book::LEAST_EMPTIES
            && let Some(score) = self.knowledge.book.score(board)
        {
            return Ok(score);
        }
        let key = board.key();
        let known = self.knowledge.table.get(key);
        if let Some(score) = known.and_then(|entry| answer(entry, alpha)) {
            return Ok(score);
        }

        let team = self.team.filter(|team| empties >= SHARED_EMPTIES && team.enter(key));
        let result = self.try_moves(board, moves, alpha, guess, known);
        if let Some(team) = team {
            team.leave(key);
        }
        let (score, square) = result?;
        let bound = match known {
            Some(entry) if entry.value.units == score => Bound::Both,
            _ if score > alpha => Bound::Lower,
            _ => Bound::Upper,
        };
        let value = Value::proven(score);
        let entry = Entry { value, bound, depth: empties as u8, best: square.into() };
        self.knowledge.table.insert(key, entry);
        Ok(score)
    }

    /// The best score, and the move that gave it.
    #[inline(always)]
    fn try_moves(
        &mut self,
        board: Board,
        moves: u64,
        alpha: i32,
        guess: i32,
        known: Option<Entry>,
    ) -> Result<(i32, u8), Abort> {
        let table = self.knowledge.table;
        let empties = board.empties();
        let mut children = Children::new();
        for square in Squares(moves) {
            let child = self.child(board, square);
            if empties > last_squares::MOST_EMPTIES + 1 {
                table.prefetch(child.board.key());
            }
            children.push(child);
        }

        // A child that the table knows may settle the question, or needs no search.
        let mut best = (NO_SCORE, PASS);
        if empties >= CHILDREN_FIRST_EMPTIES {
            for index in (0..children.len()).rev() {
                let entry = table.get(children[index].board.key());
                if let Some(score) = entry.and_then(|entry| answer(entry, -alpha)) {
                    best = best.max((-score, children.swap_remove(index).square));
                }
            }
            if best.0 > alpha {
                return Ok(best);
            }
        }

        self.rank(&mut children, empties, alpha, guess)?;
        if let Some(entry) = known.filter(|entry| entry.bound == Bound::Lower)
            && let Some(child) = children.iter_mut().find(|child| entry.best as u8 == child.square)
        {
            child.priority += REMEMBERED_BONUS;
        }
        let team = self.team.filter(|_| empties > SHARED_EMPTIES);
        let mut eldest_done = false;
        while best.0 < alpha
            && let Some(child) = take_first(&mut children)
        {
            if let Some(team) = team
                && eldest_done
                && child.priority != PUT_OFF
                && team.is_busy(child.board.key())
            {
                children.push(Child { priority: PUT_OFF, ..child });
                continue;
            }
            self.nodes += 1;
            let score = -self.bound(child.board, child.replies, -alpha, -child.estimate)?;
            best = best.max((score, child.square));
            eldest_done = true;
        }
        Ok(best)
    }

    /// Weighs how likely a move is to succeed against the size of the tree below it.
    #[inline(always)]
    fn rank(
        &mut self,
        children: &mut Children,
        empties: u32,
        alpha: i32,
        guess: i32,
    ) -> Result<(), Abort> {
        let target = alpha * DISC;
        let mut depth = ranking_depth(empties);
        // Where every move will fail, or most will do, their order matters little.
        let is_hopeless = guess < target - HOPELESS;
        if is_hopeless || guess > target + SAFE {
            depth = depth.saturating_sub(LOPSIDED_DEPTH_SAVED);
        }
        let is_needless = children.len() == 1 || (is_hopeless && depth == 0);
        let window = (-target - RANKED_ABOVE, RANKED_BELOW - target);
        for child in children {
            child.estimate = match is_needless {
                true => guess,
                false => -self.look_ahead(child.board, child.replies, depth, window)?,
            };
            let replies = 4 * child.replies.count_ones() + (child.replies & CORNERS).count_ones();
            let surplus = (child.estimate - target - AMPLE_LEAD).max(0);
            child.priority =
                child.estimate - surplus / SURPLUS_DIVISOR - replies as i32 * REPLY_COST / 4;
        }
        Ok(())
    }
}

/// The score of an entry that tells on which side of `alpha` the position lies.
#[inline(always)]
fn answer(entry: Entry, alpha: i32) -> Option<i32> {
    let score = entry.value.units;
    let useless = if score > alpha { Bound::Upper } else { Bound::Lower };
    (entry.bound != useless).then_some(score)
}
