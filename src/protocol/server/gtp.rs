//! Our engine behind GTP, version 2.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use super::player::{OurPlayer, share};
use crate::engine::Stop;
use crate::formats::obf::LETTERS;
use crate::game::{BySide, Game, Move, Outcome, Position, Side, Square, Variant};
use crate::protocol::lines::lines;
use crate::protocol::turn::{COLOURS, moves_to_go};

const COMMANDS: [&str; 19] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "list_games",
    "set_game",
];

const SYNTAX_ERROR: &str = "syntax error";

/// The text of a success, or of a failure.
type Reply = Result<String, &'static str>;

/// Answers until `quit` or the end of the input.
pub(crate) fn serve_gtp(
    input: impl BufRead,
    mut output: impl Write,
    player: OurPlayer,
) -> io::Result<()> {
    let position = Position::new(Variant::standard(Game::Reversi));
    let mut server = Server { player, position, earlier: Vec::new(), allowance: BySide::default() };
    for line in lines(input) {
        let line = line?.replace('\t', " ").replace(char::is_control, "");
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|it| it.is_ascii_digit())).unwrap_or("");
        let words: Vec<&str> = words.collect();
        if id.is_empty() && words.is_empty() {
            continue;
        }
        match server.obey(&words) {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(error) => write!(output, "?{id} {error}\n\n")?,
        }
        output.flush()?;
        if words.first() == Some(&"quit") {
            break;
        }
    }
    Ok(())
}

struct Server {
    player: OurPlayer,
    position: Position,
    /// Before each `play` and `genmove`, for `undo`.
    earlier: Vec<Position>,
    /// What each side's clock allows for a move.
    allowance: BySide<Option<Duration>>,
}

impl Server {
    fn obey(&mut self, words: &[&str]) -> Reply {
        let is_known = |command: &str| COMMANDS.contains(&command);
        let number = |word: &str| word.parse::<u32>().map_err(|_| SYNTAX_ERROR);
        match *words {
            ["protocol_version", ..] => return Ok("2".to_owned()),
            ["name", ..] => return Ok("flipfour".to_owned()),
            ["version", ..] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", command, ..] => return Ok(is_known(command).to_string()),
            ["list_commands", ..] => return Ok(COMMANDS.join("\n")),
            ["list_games", ..] => return Ok("Othello".to_owned()),
            ["showboard", ..] => return Ok(self.board()),
            ["final_score", ..] => return self.final_score(),
            ["genmove", colour, ..] => return self.generate(side(colour)?, true),
            ["reg_genmove", colour, ..] => return self.generate(side(colour)?, false),
            ["quit", ..] => {}
            ["set_game", game, ..]
                if ["othello", "reversi"].contains(&game.to_lowercase().as_str()) => {}
            ["set_game", _, ..] => return Err("unsupported game"),
            ["komi", komi, ..] if komi.parse::<f32>().is_ok() => {}
            ["boardsize", size, ..] => {
                let variant = Variant::with_size(Game::Reversi, &number(size)?.to_string());
                self.clear(variant.or(Err("unacceptable size"))?);
            }
            ["clear_board", ..] => self.clear(self.position.variant()),
            ["play", colour, vertex, ..] => {
                self.play(side(colour)?, vertex.parse().map_err(|_| SYNTAX_ERROR)?)?
            }
            ["undo", ..] => self.position = self.earlier.pop().ok_or("cannot undo")?,
            ["time_settings", main, period, stones, ..] => {
                let allowance = match (number(main)?, number(period)?, number(stones)?) {
                    // The protocol's way to say that there is no limit.
                    (_, 1.., 0) | (0, 0, _) => None,
                    (0, period, stones) => Some(self.share(period, stones)),
                    (main, ..) => Some(self.share(main, 0)),
                };
                self.allowance = BySide::new(allowance, allowance);
            }
            ["time_left", colour, time, stones, ..] => {
                self.allowance[side(colour)?] = Some(self.share(number(time)?, number(stones)?))
            }
            [command, ..] if is_known(command) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    /// The time for one move, out of `seconds` for `stones` moves or, for none, the rest of the game.
    fn share(&self, seconds: u32, stones: u32) -> Duration {
        let moves = if stones > 0 { stones } else { moves_to_go(&self.position) };
        share(Duration::from_secs(seconds.into()), moves)
    }

    fn clear(&mut self, variant: Variant) {
        self.position = Position::new(variant);
        self.earlier.clear();
        self.player.seed = self.player.seed.wrapping_add(1);
    }

    /// The position with `side` to move, after the other's pass if that was left out.
    fn turn_of(&self, side: Side) -> Result<Position, &'static str> {
        match self.position {
            position if position.turn() == side || position.outcome().is_some() => Ok(position),
            position => position.after(Move::Pass).map_err(|_| "illegal move"),
        }
    }

    fn play(&mut self, side: Side, mv: Move) -> Result<(), &'static str> {
        let position = self.turn_of(side)?;
        // Some controllers end a game with a pass by each side.
        let after = match mv {
            Move::Pass if position.outcome().is_some() => position,
            _ => position.after(mv).map_err(|_| "illegal move")?,
        };
        self.earlier.push(std::mem::replace(&mut self.position, after));
        Ok(())
    }

    fn generate(&mut self, side: Side, and_play: bool) -> Reply {
        let position = self.turn_of(side).map_err(|_| "wrong color")?;
        let chosen = self.player.choose(&position, self.allowance[side], &Stop::new(), &mut |_| {});
        // The only error without a stop is a finished game.
        let mv = chosen.unwrap_or(Move::Pass);
        if and_play {
            self.play(side, mv)?;
        }
        Ok(if mv == Move::Pass { mv.to_string() } else { mv.to_string().to_uppercase() })
    }

    fn final_score(&self) -> Reply {
        let margin = self.position.final_score().ok_or("cannot score")?.abs();
        Ok(match self.position.outcome() {
            Some(Outcome::Win(side)) => format!("{}+{margin}", BySide::new('B', 'W')[side]),
            _ => "0".to_owned(),
        })
    }

    fn board(&self) -> String {
        let variant = self.position.variant();
        let mut board = String::from("\n  ");
        board.extend(('A'..).take(variant.columns().into()).flat_map(|letter| [' ', letter]));
        for square @ Square { column, row } in variant.squares() {
            if column == 0 {
                board += &format!("\n{:>2}", row + 1);
            }
            board.extend([' ', self.position.disc(square).map_or('.', |side| LETTERS[side])]);
        }
        board
    }
}

fn side(colour: &str) -> Result<Side, &'static str> {
    let colour = colour.to_ascii_lowercase();
    let is_named = |&side: &Side| [COLOURS[side], &COLOURS[side][..1]].contains(&colour.as_str());
    Side::BOTH.into_iter().find(is_named).ok_or(SYNTAX_ERROR)
}
