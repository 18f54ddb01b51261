//! What another program is asked, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::fault::{ClientFault, shortened};
use crate::formats::obf;
use crate::game::{BySide, Move, NodeId, Position, Record};

/// The colours of Reversi literature.
pub(super) const COLOURS: BySide<&str> = BySide::new("black", "white");
pub(super) const SIDES: BySide<&str> = BySide::new("first", "second");
const LONGEST_COMMENT: usize = 200;

/// How many moves the side to move should keep time for.
pub(super) fn moves_to_go(position: &Position) -> u32 {
    position.empty_squares() / 2 + 1
}

/// One side's clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) left: Duration,
    pub(super) increment: Duration,
}

/// A position in which the side to move has a choice, and how the game got there.
#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
    pub(super) position: Position,
    /// That of the side to move.
    pub(super) clock: Option<Clock>,
}

impl Turn {
    /// The live position of `record`.
    pub(crate) fn new(record: &Record, clocks: Option<BySide<Duration>>) -> Turn {
        let position = *record.position();
        let clock = clocks.zip(record.info().time_control).map(|(clocks, control)| Clock {
            left: clocks[position.turn()],
            increment: control.increment(),
        });
        let moves = record.moves_to(record.current());
        Turn { start: record.position_at(NodeId::START), moves, position, clock }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chosen {
    pub(crate) mv: Move,
    /// Only a bot has any.
    pub(crate) comment: String,
}

/// What a bot is asked, as one JSON object a line. Fields may be added, never changed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Request {
    pub(super) game: String,
    pub(super) size: String,
    pub(super) reversed: bool,
    pub(super) side: String,
    pub(super) board: Vec<String>,
    pub(super) moves: Vec<String>,
    pub(super) legal: Vec<String>,
    pub(super) ms_left: Option<u64>,
    pub(super) ms_increment: Option<u64>,
}

/// The line that asks a bot for its move.
pub(crate) fn request_line(turn: &Turn) -> String {
    let position = &turn.position;
    let variant = position.variant();
    let written = |moves: &[Move]| {
        moves.iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect()
    };
    let request = Request {
        game: variant.game().to_string(),
        size: variant.size_id(),
        reversed: variant.is_reversed(),
        side: SIDES[position.turn()].to_owned(),
        board: obf::rows(position, obf::LETTERS),
        moves: written(&turn.moves),
        legal: written(&position.legal_moves()),
        ms_left: turn.clock.map(|clock| clock.left.as_millis() as u64),
        ms_increment: turn.clock.map(|clock| clock.increment.as_millis() as u64),
    };
    serde_json::to_string(&request).expect("plain data always serialises")
}

/// A bot's line, in which whatever follows the move is a comment.
pub(crate) fn read_answer(position: &Position, line: &str) -> Result<Chosen, ClientFault> {
    let (word, comment) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let mv = read_move(position, word, line)?;
    let comment = comment.trim().chars().filter(|it| !it.is_control()).take(LONGEST_COMMENT);
    Ok(Chosen { mv, comment: comment.collect() })
}

/// The legal move that `word` of any protocol's `answer` names.
pub(super) fn read_move(
    position: &Position,
    word: &str,
    answer: &str,
) -> Result<Move, ClientFault> {
    if word.eq_ignore_ascii_case("resign") {
        return Err(ClientFault::Resigns);
    }
    let mv = word.parse().map_err(|_| ClientFault::NotAMove(shortened(answer)))?;
    position.after(mv).map_err(|reason| ClientFault::Illegal(mv, reason))?;
    Ok(mv)
}
