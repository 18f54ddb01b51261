//! Two lines of best play from one position, cut to the same length.

use crate::game::grid::Grid;
use crate::game::{Move, Position, Side, Square};

/// A move with the positions round it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ply {
    pub(super) before: Position,
    pub(super) mv: Move,
    /// The square that it fills.
    pub(super) square: Option<Square>,
    pub(super) after: Position,
}

impl Ply {
    pub(super) fn of(before: Position, mv: Move) -> Option<Ply> {
        Some(Ply { before, mv, square: before.target(mv), after: before.after(mv).ok()? })
    }

    pub(super) fn side(&self) -> Side {
        self.before.turn()
    }

    pub(super) fn flips(&self) -> Grid {
        self.after.discs(self.side()) & self.before.discs(!self.side())
    }
}

/// A move and what follows it. It is never empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a>(pub(super) &'a [Ply]);

impl<'a> Line<'a> {
    pub(super) fn first(self) -> &'a Ply {
        &self.0[0]
    }

    pub(super) fn reply(self) -> Option<&'a Ply> {
        self.0.get(1)
    }

    pub(super) fn end(self) -> &'a Position {
        &self.0[self.0.len() - 1].after
    }

    pub(super) fn by(self, side: Side) -> impl Iterator<Item = &'a Ply> {
        self.0.iter().filter(move |ply| ply.side() == side)
    }

    /// Whether `side` fills `square` with one of its first `turns` moves.
    pub(super) fn fills(self, side: Side, square: Square, turns: usize) -> bool {
        self.by(side).take(turns).any(|ply| ply.square == Some(square))
    }

    /// The moves after the first, passes included.
    pub(super) fn replies(self) -> Vec<Move> {
        self.0[1..].iter().map(|ply| ply.mv).collect()
    }

    /// The first move and `discs` more, or the whole of a line that ends the game sooner.
    /// `None` if it is not known that far.
    pub(super) fn cut(self, discs: usize) -> Option<Line<'a>> {
        let mut placements = (0..self.0.len()).filter(|&index| self.0[index].mv != Move::Pass);
        match placements.nth(discs) {
            Some(last) => Some(Line(&self.0[..=last])),
            None => self.end().outcome().map(|_| self),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Comparison<'a> {
    pub(super) played: Line<'a>,
    pub(super) better: Line<'a>,
    /// Both as far as they are known, to see whether the cut hides something.
    pub(super) uncut: [Line<'a>; 2],
}

impl<'a> Comparison<'a> {
    pub(super) fn new(played: &'a [Ply], better: &'a [Ply]) -> Comparison<'a> {
        let uncut @ [played, better] = [Line(played), Line(better)];
        Comparison { played, better, uncut }
    }

    pub(super) fn position(&self) -> &'a Position {
        &self.played.first().before
    }

    pub(super) fn mover(&self) -> Side {
        self.position().turn()
    }

    pub(super) fn cut(self, discs: usize) -> Option<Comparison<'a>> {
        Some(Comparison {
            played: self.played.cut(discs)?,
            better: self.better.cut(discs)?,
            ..self
        })
    }

    pub(super) fn swapped(self) -> Comparison<'a> {
        Comparison {
            played: self.better,
            better: self.played,
            uncut: [self.uncut[1], self.uncut[0]],
        }
    }

    /// The move played, and the better one.
    pub(super) fn moves(self) -> [&'a Ply; 2] {
        [self.played.first(), self.better.first()]
    }

    /// The best reply to each.
    pub(super) fn replies(self) -> Option<[&'a Ply; 2]> {
        Some([self.played.reply()?, self.better.reply()?])
    }

    /// The better move's square, if the opponent takes it with the reply.
    pub(super) fn key_square(self) -> Option<Square> {
        let square = self.better.first().square?;
        self.played.fills(!self.mover(), square, 1).then_some(square)
    }

    /// What `test` finds in the line played, if it finds nothing in the better one.
    pub(super) fn only_played<T>(self, test: impl Fn(Line<'a>) -> Option<T>) -> Option<T> {
        if test(self.better).is_none() { test(self.played) } else { None }
    }
}
