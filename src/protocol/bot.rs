//! The protocol of bots: one JSON object a line out, and one move back.

#[cfg(feature = "app")]
use std::io::{self, BufRead, Write};
#[cfg(feature = "app")]
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[cfg(feature = "app")]
use super::conventions::allowance;
use super::fault::{ClientFault, shortened};
#[cfg(feature = "app")]
use super::lines::lines;
#[cfg(feature = "app")]
use super::player::OurPlayer;
use super::turn::{Chosen, Turn};
#[cfg(feature = "app")]
use crate::engine::Stop;
#[cfg(feature = "app")]
use crate::formats::ggf::Clock;
use crate::game::{BySide, Move, Position, Square};
#[cfg(feature = "app")]
use crate::game::{Game, Side, Variant};

const SIDES: BySide<&str> = BySide::new("first", "second");
const DISCS: BySide<char> = BySide::new('X', 'O');
const EMPTY: char = '-';
const LONGEST_COMMENT: usize = 200;

/// Fields may be added, never changed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Request {
    game: String,
    size: String,
    reversed: bool,
    side: String,
    board: Vec<String>,
    moves: Vec<String>,
    legal: Vec<String>,
    ms_left: Option<u64>,
    ms_increment: Option<u64>,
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

/// Our engine as a bot, until the end of the input. A line that is no request gets `error: CAUSE`,
/// so that each line still has one answer.
#[cfg(feature = "app")]
pub(crate) fn serve_bot(
    input: impl BufRead,
    mut output: impl Write,
    mut player: OurPlayer,
) -> io::Result<()> {
    let mut choose = |line: &str| -> Result<Move, Box<dyn std::error::Error>> {
        let request: Request = serde_json::from_str(line)?;
        let position = request.position()?;
        let time_limit = request.clock().map(|clock| allowance(clock, &position));
        Ok(player.choose(&position, time_limit, &Stop::new(), &mut |_| {})?)
    };
    for line in lines(input) {
        match choose(&line?) {
            Ok(mv) => writeln!(output, "{mv}")?,
            Err(error) => {
                writeln!(output, "error: {}", error.to_string().replace(char::is_control, " "))?
            }
        }
        output.flush()?;
    }
    Ok(())
}

#[cfg(feature = "app")]
impl Request {
    /// From `board` and `side`, or without a board from `moves`.
    fn position(&self) -> Result<Position, Box<dyn std::error::Error>> {
        let named = Game::ALL.iter().find(|game| game.id() == self.game);
        let game = *named.ok_or("game must be reversi or connect4")?;
        let mut variant = match self.size.as_str() {
            "" => Variant::standard(game),
            size => Variant::with_size(game, size)?,
        };
        if self.reversed {
            variant = variant.reversed().ok_or("only reversi can be reversed")?;
        }
        let side = Side::BOTH.into_iter().find(|&side| SIDES[side] == self.side);
        if !self.board.is_empty() {
            let side = side.ok_or("side must be first or second")?;
            return Ok(Position::from_discs(variant, self.discs(variant)?, side)?);
        }
        let mut position = Position::new(variant);
        for mv in &self.moves {
            position.play(mv.parse()?)?;
            position = position.after(Move::Pass).unwrap_or(position);
        }
        if !self.side.is_empty() && side != Some(position.turn()) {
            return Err("after these moves that side is not to move".into());
        }
        Ok(position)
    }

    fn discs(&self, variant: Variant) -> Result<Vec<(Square, Side)>, String> {
        let is_mark = |mark| [DISCS.first, DISCS.second, EMPTY].contains(&mark);
        let is_row =
            |row: &String| row.len() == usize::from(variant.columns()) && row.chars().all(is_mark);
        if self.board.len() != usize::from(variant.rows()) || !self.board.iter().all(is_row) {
            return Err(format!("board must be {} squares of X, O and -", variant.size_id()));
        }
        let mark = |at: Square| self.board[usize::from(at.row)].chars().nth(at.column.into());
        let owner = |at| Side::BOTH.into_iter().find(|&side| mark(at) == Some(DISCS[side]));
        Ok(variant.squares().filter_map(|at| Some((at, owner(at)?))).collect())
    }

    fn clock(&self) -> Option<Clock> {
        Some(Clock {
            left: Duration::from_millis(self.ms_left?),
            increment: Duration::from_millis(self.ms_increment.unwrap_or(0)),
        })
    }
}
