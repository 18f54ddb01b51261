//! Our engine as a bot.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::player::{OurPlayer, allowance};
use crate::engine::Stop;
use crate::formats::ggf::Clock;
use crate::game::{Game, Move, Position, Side, Square, Variant};
use crate::protocol::bot::{DISCS, EMPTY, Request, SIDES};
use crate::protocol::lines::lines;

/// A line that is no request gets `error: CAUSE`, so that each line still has one answer.
pub(crate) fn serve_bot(
    input: impl BufRead,
    mut output: impl Write,
    mut player: OurPlayer,
) -> io::Result<()> {
    let mut choose = |line: &str| -> Result<Move, Box<dyn Error>> {
        let request: Request = serde_json::from_str(line)?;
        let position = request.position()?;
        let time_limit = request.clock().map(|clock| allowance(clock, &position));
        Ok(player.choose(&position, time_limit, &Stop::new(), &mut |_| {})?)
    };
    for line in lines(input) {
        let answer =
            choose(&line?).map_or_else(|error| format!("error: {error}"), |mv| mv.to_string());
        writeln!(output, "{}", answer.replace(char::is_control, " "))?;
        output.flush()?;
    }
    Ok(())
}

impl Request {
    /// From `board` and `side`, or without a board from `moves`.
    fn position(&self) -> Result<Position, Box<dyn Error>> {
        let game: Game = self.game.parse().or(Err("game must be reversi or connect4"))?;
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
