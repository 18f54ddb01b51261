//! Our engine as a bot.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::player::{OurPlayer, allowance};
use crate::engine::Stop;
use crate::formats::obf;
use crate::game::{Game, Move, Position, Variant};
use crate::protocol::lines::lines;
use crate::protocol::turn::{Clock, Request, SIDES};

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
        let side = SIDES.side_of(&self.side);
        if !self.board.is_empty() {
            let side = side.ok_or("side must be first or second")?;
            let fault = || format!("board must be {} squares of X, O and -", variant.size_id());
            let squares = obf::read_rows(&self.board, variant).ok_or_else(fault)?;
            return Ok(obf::from_squares(variant, squares, side)?);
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

    fn clock(&self) -> Option<Clock> {
        Some(Clock {
            left: Duration::from_millis(self.ms_left?),
            increment: Duration::from_millis(self.ms_increment.unwrap_or(0)),
        })
    }
}
