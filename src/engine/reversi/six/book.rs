//! The solver's results for the early positions that a player who follows them can meet.
//!
//! A line of the file has the 36 squares, with `X` for the side to move, a best move and the score.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::board::{Board, SQUARES, to_move};
use crate::engine::cpu::Portable;
use crate::engine::reversi::standard::Squares;

/// No position in the book has fewer empty squares.
pub(super) const LEAST_EMPTIES: u32 = 22;

/// For each position, its score and the position after a best move. Both are canonical.
#[derive(Default)]
pub(super) struct Book(BTreeMap<Board, (i32, Board)>);

impl Book {
    pub(super) const EMPTY: &Book = &Book(BTreeMap::new());

    pub(super) fn embedded() -> &'static Book {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::read(include_str!("book.txt")).expect("the book is tested"));
        &BOOK
    }

    /// Fails with the number of a line that is no position with a legal move and a score.
    pub(super) fn read(text: &str) -> Result<Book, usize> {
        let mut book = Book::default();
        for (number, line) in (1usize..).zip(text.lines()) {
            book.add(line).ok_or(number)?;
        }
        Ok(book)
    }

    pub(super) fn add(&mut self, line: &str) -> Option<()> {
        let (squares, rest) = line.split_once(' ')?;
        let (best, score) = rest.split_once(' ')?;
        let discs = |sign| {
            let squares = Squares(SQUARES).zip(squares.chars());
            squares.map(|(square, found)| u64::from(found == sign) << square).sum()
        };
        let board = Board { own: discs('X'), enemy: discs('O') };
        let best = best.parse().ok()?;
        let mut children = board.children(Portable).into_iter();
        let (_, next) = children.find(|&(square, _)| to_move(square) == best)?;
        self.0.insert(board.canonical(), (score.parse().ok()?, next.canonical()));
        Some(())
    }

    #[cfg(any(test, feature = "train"))]
    pub(super) fn line(board: Board, best: crate::game::Move, score: i32) -> String {
        let sign = |square: u8| match (board.own >> square & 1, board.enemy >> square & 1) {
            (1, _) => 'X',
            (_, 1) => 'O',
            _ => '-',
        };
        format!("{} {best} {score}", String::from_iter(Squares(SQUARES).map(sign)))
    }

    pub(super) fn get(&self, board: Board) -> Option<(i32, Board)> {
        self.0.get(&board.canonical()).copied()
    }

    #[cold]
    pub(super) fn score(&self, board: Board) -> Option<i32> {
        self.get(board).map(|(score, _)| score)
    }

    /// Every position with at least so many empty squares that a player must move in who follows
    /// the book from the start, with either colour. A line ends at one that the book lacks.
    #[cfg(any(test, feature = "train"))]
    pub(super) fn reachable(&self, least_empties: u32) -> Vec<Board> {
        let replies = |board: Board| board.children(Portable).into_iter().map(|(_, next)| next);
        let mut open: Vec<Board> = replies(Board::START).chain([Board::START]).collect();
        let mut found = std::collections::BTreeSet::new();
        while let Some(board) = open.pop().map(Board::canonical) {
            let is_over = replies(board).next().is_none();
            if !is_over && board.empties() >= least_empties && found.insert(board) {
                open.extend(self.get(board).into_iter().flat_map(|(_, next)| replies(next)));
            }
        }
        Vec::from_iter(found)
    }
}
