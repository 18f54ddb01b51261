//! The solver's results for the early positions of 6×6 that a player who follows them can meet.
//!
//! A line of the file has the 36 squares, with `X` for the side to move, a best move and the score.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::board::{Board, Squares};
use super::root_move::RootMove;
use super::weights::DISC;
use crate::game::Move;

/// No position in the book has fewer empty squares.
pub(super) const LEAST_EMPTIES: u32 = 22;

/// For each position, its score and the position after a best move. Both are canonical.
#[derive(Default)]
pub(super) struct SixBook(BTreeMap<Board, (i32, Board)>);

impl SixBook {
    pub(super) const EMPTY: &SixBook = &SixBook(BTreeMap::new());

    pub(super) fn embedded() -> &'static SixBook {
        static BOOK: LazyLock<SixBook> = LazyLock::new(|| {
            SixBook::read(include_str!("six_book.txt")).expect("the book is tested")
        });
        &BOOK
    }

    /// Fails with the number of a line that is no position with a legal move and a score.
    pub(super) fn read(text: &str) -> Result<SixBook, usize> {
        let mut book = SixBook::default();
        for (number, line) in (1usize..).zip(text.lines()) {
            book.add(line).ok_or(number)?;
        }
        Ok(book)
    }

    pub(super) fn add(&mut self, line: &str) -> Option<()> {
        let (squares, rest) = line.split_once(' ')?;
        let (best, score) = rest.split_once(' ')?;
        let discs = |sign| {
            let squares = Squares(!Board::RIM).zip(squares.chars());
            squares.map(|(square, found)| u64::from(found == sign) << square).sum::<u64>()
                | Board::RIM
        };
        let board = Board { own: discs('X'), enemy: discs('O') };
        let best = best.parse().ok()?;
        let next = board.after(board.legal().into_iter().find(|&at| board.to_move(at) == best)?);
        self.0.insert(board.canonical(), (score.parse().ok()?, next.canonical()));
        Some(())
    }

    #[cfg(any(test, feature = "train"))]
    pub(super) fn line(board: Board, best: Move, score: i32) -> String {
        let sign = |square: u8| match (board.own >> square & 1, board.enemy >> square & 1) {
            (1, _) => 'X',
            (_, 1) => 'O',
            _ => '-',
        };
        format!("{} {best} {score}", String::from_iter(Squares(!Board::RIM).map(sign)))
    }

    #[inline(always)]
    pub(super) fn score(&self, board: Board) -> Option<i32> {
        if board.empties() < LEAST_EMPTIES || self.0.is_empty() {
            return None;
        }
        self.0.get(&board.canonical()).map(|&(score, _)| score)
    }

    /// The book's move, and those that are mirror images of it.
    pub(super) fn best_moves(&self, board: Board) -> impl Iterator<Item = RootMove> {
        let known = self.0.get(&board.canonical()).into_iter();
        known.flat_map(move |&(score, best)| {
            let moves =
                board.legal().into_iter().map(move |at| RootMove::new(board, at, score * DISC));
            moves.filter(move |next| next.board.canonical() == best)
        })
    }

    /// The best moves from here on, as far as the book has them.
    pub(super) fn best_line(&self, board: Board) -> impl Iterator<Item = Move> {
        let best = |board| self.best_moves(board).next();
        std::iter::successors(best(board), move |last| best(last.board)).map(RootMove::to_move)
    }

    /// Of the move from `board` to `child`, if the book has either.
    pub(super) fn value_of(&self, board: Board, child: Board) -> Option<i32> {
        let as_the_best = self.best_moves(board).find(|best| best.board == child);
        as_the_best.map(|best| best.value).or_else(|| Some(-self.score(child)? * DISC))
    }

    /// Every position with at least [`LEAST_EMPTIES`] that a player must move in who follows
    /// the book from the start, with either colour. A line ends at one that the book lacks.
    #[cfg(any(test, feature = "train"))]
    pub(super) fn reachable(&self) -> Vec<Board> {
        let replies = |board: Board| board.legal().into_iter().map(move |at| board.after(at));
        let start = super::rule::RULES[super::rule::SIX].start();
        let mut open: Vec<Board> = replies(start).chain([start]).collect();
        let mut found = std::collections::BTreeSet::new();
        while let Some(board) = open.pop().map(Board::canonical) {
            let is_over = replies(board).next().is_none();
            if !is_over && board.empties() >= LEAST_EMPTIES && found.insert(board) {
                open.extend(self.0.get(&board).into_iter().flat_map(|&(_, next)| replies(next)));
            }
        }
        Vec::from_iter(found)
    }
}
