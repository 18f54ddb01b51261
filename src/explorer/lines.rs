//! Lines of play to drill or to start a game from: the named openings, or those of a file.

use crate::coach::{Dice, named_openings};
use crate::game::{Game, Move, NodeId, Position, Record, Variant};
use crate::storage::{FileError, GameFile};

/// More than the longest lists of openings have.
const MOST_LINES: usize = 50_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// It may be empty.
    pub(crate) name: String,
    pub(crate) start: Position,
    /// Passes included.
    pub(crate) moves: Vec<Move>,
    /// Each with the number of moves that come before it.
    pub(crate) comments: Vec<(usize, String)>,
}

/// Why a file gives no lines.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinesError {
    File(FileError),
    NoMoves,
    /// With the limit.
    TooMany(usize),
}

impl Line {
    /// By name. Only Reversi on the usual board has any.
    pub(crate) fn all_named() -> Vec<Line> {
        let start = Position::new(Variant::standard(Game::Reversi));
        let line = |name: &str, moves| Line { name: name.into(), start, moves, comments: vec![] };
        named_openings().map(|(name, moves)| line(name, moves)).collect()
    }

    /// Letter case and punctuation do not count.
    pub(crate) fn named(name: &str) -> Option<Line> {
        let letters = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        Line::all_named().into_iter().find(|line| letters(&line.name) == letters(name))
    }

    /// This opening, and the named ones that go on from it, shortest first.
    pub(crate) fn family(&self) -> Vec<Line> {
        let mut family = Line::all_named();
        family.retain(|line| line.moves.starts_with(&self.moves));
        family.sort_by_key(|line| line.moves.len());
        family
    }

    /// Every variation of every game, to its end. A bad game is an error, since it would be missed.
    pub(crate) fn all_in(file: &GameFile) -> Result<Vec<Line>, LinesError> {
        let mut lines = Vec::new();
        for (number, game) in (1..).zip(file.games()) {
            let record = game.map_err(|error| LinesError::File(file.fault(number, error)))?;
            lines.extend(Line::all_of(&record).take(MOST_LINES + 1));
            if lines.len() > MOST_LINES {
                return Err(LinesError::TooMany(MOST_LINES));
            }
        }
        if lines.is_empty() { Err(LinesError::NoMoves) } else { Ok(lines) }
    }

    /// Every variation, to its end.
    pub(super) fn all_of(record: &Record) -> impl Iterator<Item = Line> {
        let nodes = record.subtree(NodeId::START).into_iter().skip(1);
        let ends = nodes.filter(|&node| record.children(node).next().is_none());
        ends.map(|end| Line::up_to(record, end))
    }

    /// One of `lines`, which the seed picks.
    pub(crate) fn pick(lines: &[Line], seed: u64) -> Option<&Line> {
        Dice::new(seed).draw(&mut Vec::from_iter(lines))
    }

    pub(crate) fn transcript(&self) -> String {
        self.moves.iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect()
    }

    /// The start, and the position after each move.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), move |position| position.after(*moves.next()?).ok())
    }

    fn up_to(record: &Record, end: NodeId) -> Line {
        let tags = &record.info().tags;
        let title = tags.iter().find(|(name, _)| ["Title", "Opening"].contains(&name.as_str()));
        let comments = record.line_through(end).into_iter().map(|it| record.comment(it).to_owned());
        Line {
            name: title.map(|(_, title)| title.clone()).unwrap_or_default(),
            start: record.position_at(NodeId::START),
            moves: record.moves_to(end),
            comments: comments.enumerate().filter(|(_, text)| !text.is_empty()).collect(),
        }
    }
}
