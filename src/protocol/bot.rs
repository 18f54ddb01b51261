//! The protocol of bots: one JSON object a line out, and one move back.

use serde::{Deserialize, Serialize};

use super::fault::{ClientFault, shortened};
use super::turn::{Chosen, Turn};
use crate::game::{BySide, Move, Position, Square};

pub(super) const SIDES: BySide<&str> = BySide::new("first", "second");
pub(super) const DISCS: BySide<char> = BySide::new('X', 'O');
pub(super) const EMPTY: char = '-';
const LONGEST_COMMENT: usize = 200;

/// Fields may be added, never changed.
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
    let row = |row| {
        let discs = (0..variant.columns()).map(|column| position.disc(Square::new(column, row)));
        discs.map(|disc| disc.map_or(EMPTY, |side| DISCS[side])).collect()
    };
    let written = |moves: &[Move]| {
        moves.iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect()
    };
    let request = Request {
        game: variant.game().to_string(),
        size: variant.size_id(),
        reversed: variant.is_reversed(),
        side: SIDES[position.turn()].to_owned(),
        board: (0..variant.rows()).map(row).collect(),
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
