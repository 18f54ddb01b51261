//! Growing the opening book by drop-out expansion: the lines that stray least from the best play
//! are extended first, and the values at their ends are backed up.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use crate::engine::memory::Memory;
use crate::engine::reversi::standard::board::Board;
use crate::engine::reversi::standard::book::{self, BOOK_DEPTH, Record, VALUE_BITS};
use crate::engine::reversi::standard::confidence::Confidence;
use crate::engine::reversi::standard::evaluation::Evaluation;
use crate::engine::reversi::standard::fastest::with_fastest_kernel;
use crate::engine::reversi::standard::kernel::Kernel;
use crate::engine::reversi::standard::root_move::RootMove;
use crate::engine::reversi::standard::rule::{RULES, USUAL};
use crate::engine::reversi::standard::search::{Search, Shared};
use crate::engine::reversi::standard::table::{Draft, Table};
use crate::engine::reversi::standard::team::Team;
use crate::engine::reversi::standard::weights::DISC;
use crate::engine::stop::Stop;
use crate::engine::training_files as files;

const START: Board = RULES[USUAL].start();
/// The book stays within 1 MB, even if the last position to be opened has a move on every square.
const MOST_RECORDS: usize = 1_000_000 / size_of::<Record>() - 64;
/// No line goes so far that its searches would reach the end of the game.
const LEAST_EMPTIES: u32 = 30;
const TABLE_BYTES: usize = 32 << 20;

/// A line costs this for each move, and what each side gives away. The more careful side's losses
/// count several times, because `master` plays one of the two.
const MOVE_COST: i32 = DISC / 2;
const CAREFUL_FACTOR: i32 = 5;
/// The limit of that cost rises by this whenever no line within it is left to extend.
const LIMIT_STEP: i32 = DISC / 4;

/// A move is searched no deeper once it is this far behind the best: at the last depth, and so
/// much more at each one before.
const NARROWEST_MARGIN: i32 = 2 * DISC;
const MARGIN_A_DEPTH: i32 = DISC;
/// Every move gets this share of the depth.
const LEAST_DEPTH_SIXTEENTHS: u8 = 10;

/// The book while it grows. Its file is all that is needed to go on.
pub struct BookBuilder {
    path: PathBuf,
    values: BTreeMap<u64, i16>,
    depth: u8,
    limit: i32,
    memory: Memory,
    age: u8,
}

impl BookBuilder {
    /// Without that file, the book starts empty.
    pub fn open(path: &Path) -> io::Result<BookBuilder> {
        let bytes = files::read(path)?.unwrap_or_default();
        let (records, rest) = bytes.as_chunks();
        let records: Vec<(u64, i16)> = records.iter().copied().map(book::unpack).collect();
        if !rest.is_empty() || !records.is_sorted() {
            return Err(files::damaged(path, "openings"));
        }
        Ok(BookBuilder {
            path: path.into(),
            values: records.into_iter().collect(),
            depth: BOOK_DEPTH,
            limit: 0,
            memory: Memory::new(TABLE_BYTES),
            age: 0,
        })
    }

    /// Values the moves of `count` more positions, unless the book is full, and saves it. Returns
    /// how many positions have a value, and how many have one for each of their moves.
    pub fn grow(&mut self, count: usize) -> io::Result<(usize, usize)> {
        with_fastest_kernel!(kernel => self.grow_with(kernel, count))
    }

    fn grow_with(&mut self, kernel: impl Kernel, mut count: usize) -> io::Result<(usize, usize)> {
        let mut opened = self.back_up();
        while count > 0 && self.values.len() < MOST_RECORDS {
            let mut ends = Vec::new();
            self.find_ends(START, [0, 0], 0, &mut ends);
            if ends.is_empty() {
                self.limit += LIMIT_STEP;
                continue;
            }
            for board in ends {
                if count > 0 && self.values.len() < MOST_RECORDS && self.moves(board).is_none() {
                    self.extend(kernel, board);
                    count -= 1;
                }
            }
            opened = self.back_up();
        }
        let pack =
            |(key, value): (&u64, &i16)| key << VALUE_BITS | u64::from(value.cast_unsigned());
        let bytes: Vec<u8> = self.values.iter().map(pack).flat_map(u64::to_le_bytes).collect();
        files::write(&self.path, &bytes)?;
        Ok((self.values.len(), opened))
    }

    fn moves(&self, board: Board) -> Option<Vec<RootMove>> {
        book::valued_moves(board, |key| self.values.get(&key).copied())
    }

    /// The ends of the lines within the limit. `losses` has that of the side to move first.
    fn find_ends(&self, board: Board, losses: [i32; 2], length: i32, ends: &mut Vec<Board>) {
        let [own, enemy] = losses;
        let cost = length * MOVE_COST + own.max(enemy) + own.min(enemy) * CAREFUL_FACTOR;
        if cost > self.limit || board.empties() < LEAST_EMPTIES || board.legal().is_empty() {
            return;
        }
        let Some(moves) = self.moves(board) else { return ends.push(board) };
        let mut seen = HashSet::new();
        for next in moves.iter().filter(|next| seen.insert(book::key(next.board))) {
            let loss = moves[0].value - next.value;
            self.find_ends(next.board, [enemy, own + loss], length + 1, ends);
        }
    }

    /// Gives each position whose moves are known the value of the best. Returns how many are.
    fn back_up(&mut self) -> usize {
        let mut opened = HashSet::new();
        self.back_up_from(START, &mut opened);
        opened.len()
    }

    fn back_up_from(&mut self, board: Board, opened: &mut HashSet<u64>) {
        let key = book::key(board);
        if opened.contains(&key) {
            return;
        }
        let Some(moves) = self.moves(board) else { return };
        opened.insert(key);
        for next in moves {
            self.back_up_from(next.board, opened);
        }
        if let Some(moves) = self.moves(board) {
            self.values.insert(key, moves[0].value as i16);
        }
    }

    /// Searches the moves that have no value yet. Each gets the mean of its last two depths, as a
    /// search favours the side that moves last.
    fn extend(&mut self, kernel: impl Kernel, board: Board) {
        self.age = self.age.wrapping_add(1);
        let shared = Shared::new(&Stop::new());
        let table = Table::new(self.memory.words(), self.age);
        let mut team =
            Team::new(Search::new(kernel, Evaluation::embedded(USUAL), table, &shared), 1);
        let all = team.root_moves(board);
        let keys: Vec<u64> = all.iter().map(|next| book::key(next.board)).collect();
        let mut seen = HashSet::new();
        let mut open: Vec<(RootMove, u64)> = all.into_iter().zip(keys.clone()).collect();
        open.retain(|(_, key)| !self.values.contains_key(key) && seen.insert(*key));
        for depth in 1..=self.depth {
            for (next, key) in &mut open {
                let draft = Draft { depth, confidence: Confidence::MIDGAME };
                let value = team.move_value(next, draft).unwrap_or(next.value);
                self.values.insert(*key, -value.midpoint(next.value) as i16);
                next.value = value;
            }
            let value = |key: &u64| -i32::from(self.values[key]);
            let best = keys.iter().map(value).max().unwrap_or_default();
            let margin = NARROWEST_MARGIN + i32::from(self.depth - depth) * MARGIN_A_DEPTH;
            if depth >= self.depth * LEAST_DEPTH_SIXTEENTHS / 16 {
                open.retain(|(_, key)| value(key) > best - margin + MARGIN_A_DEPTH);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::reversi::standard::book::Book;

    #[test]
    fn the_book_goes_on_from_its_file_and_backs_its_values_up() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("book.bin");
        let grow =
            || BookBuilder { depth: 3, ..BookBuilder::open(&path).unwrap() }.grow(6).unwrap();
        let (_, first) = grow();
        let (records, second) = grow();
        assert!(first >= 6 && second >= first + 6, "{first}, {second}");

        let bytes = std::fs::read(&path).unwrap();
        let book = Book(bytes.as_chunks().0);
        assert_eq!(book.0.len(), records);
        let best = book.moves(START).unwrap()[0];
        assert_eq!(best.value, -book.moves(best.board).unwrap()[0].value);

        std::fs::write(&path, &bytes[1..]).unwrap();
        assert!(BookBuilder::open(&path).is_err());
    }
}
