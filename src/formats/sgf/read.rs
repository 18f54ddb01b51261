//! Reading SGF.

use std::collections::HashMap;
use std::time::Duration;

use super::vocabulary::{ENDS, RULES, VOCABULARY, read_mark, read_result, read_side};
use crate::formats::error::ReadError;
use crate::formats::escape::{unescape, unquote};
use crate::formats::header::Header;
use crate::formats::properties::{Key, Token, tokens};
use crate::formats::replay::Replay;
use crate::formats::reversed;
use crate::formats::stated::read_ending;
use crate::formats::times::read_time;
use crate::game::{
    BySide, Ending, Game, Mark, Move, Position, Record, SetupError, Side, Square, Termination,
    Variant,
};

/// What a file says of the start, before its first move.
#[derive(Default)]
struct Setup {
    variant: Option<Variant>,
    is_reversed: bool,
    /// Changes to the usual start.
    squares: HashMap<Square, Option<Side>>,
    turn: Option<Side>,
}

#[derive(Default)]
struct Reader {
    setup: Setup,
    replay: Option<Replay>,
    header: Header,
    result: String,
    nodes: usize,
    /// These wait for the end of their node, because its move may follow them.
    comments: Vec<String>,
    /// How many of the comments are on the start.
    root_comments: usize,
    ending: Option<Ending>,
    mark: Option<Mark>,
    times_left: BySide<Option<Duration>>,
}

pub(in crate::formats) fn read(text: &str) -> Result<Record, ReadError> {
    let mut tokens = tokens(text, true);
    if !matches!(tokens.next(), Some(Ok(Token::Open))) {
        return Err(ReadError::unexpected(text));
    }
    let mut reader = Reader::default();
    let mut main_end = None;
    for token in tokens {
        match token? {
            Token::Property(key, value) => reader.property(key, &unquote(value, |_| true))?,
            Token::Node if reader.replay.is_none() => {
                reader.nodes += 1;
                reader.root_comments = reader.comments.len();
            }
            Token::Node => _ = reader.end_node()?,
            Token::Open => reader.end_node()?.open_after()?,
            Token::Close => {
                let replay = reader.end_node()?;
                let end = *main_end.get_or_insert(replay.current());
                if replay.in_variation() {
                    replay.close()?;
                } else if let Some(replay) = reader.replay.take() {
                    let record = replay.finish_at(end);
                    let ending = read_result(&reader.result, record.position());
                    return reader.header.apply(record, ending);
                }
            }
        }
    }
    Err(ReadError::CutShort)
}

impl Reader {
    fn property(&mut self, key: Key, value: &str) -> Result<(), ReadError> {
        let begun = self.replay.is_some();
        let is_past_root = begun || self.nodes > 1;
        if let Some(side) = read_side(key.0) {
            let replay = self.begin(Some(side))?;
            // So Little Golem writes it.
            if value.trim().eq_ignore_ascii_case("resign") {
                replay.stop(Ending::lost_by(side, Termination::Resignation));
                return Ok(());
            }
            let mv = read_move(value.trim(), replay.position().variant());
            return replay.play(
                mv.ok_or_else(|| ReadError::not_a_move(replay.number(), value))?,
                Some(side),
            );
        }
        match key.0.to_ascii_uppercase().as_str() {
            "C" | "N" => {
                self.comments.push(unescape(value));
                if !is_past_root {
                    self.root_comments = self.comments.len();
                }
            }
            ENDS => {
                let resigns = |side| Ending::lost_by(side, Termination::Resignation);
                self.ending = read_side(value).map(resigns).or_else(|| read_ending(value));
            }
            "BL" if is_past_root => self.times_left.first = read_time(value),
            "WL" if is_past_root => self.times_left.second = read_time(value),
            key if is_past_root && let Some(mark) = read_mark(key, value) => self.mark = Some(mark),
            "RE" => value.clone_into(&mut self.result),
            "GM" if value.trim() != "2" => return Err(ReadError::other_game("GM", value)),
            "GM" | "FF" | "CA" | "AP" | "ST" => {}
            "SZ" | "AB" | "AW" | "AE" if begun => return Err(ReadError::unexpected(key.0)),
            RULES if reversed::is_name(value) && begun => return Err(ReadError::unexpected(key.0)),
            RULES if reversed::is_name(value) => self.setup.is_reversed = true,
            "SZ" => {
                let size = value.replace(':', "x");
                self.setup.variant = Some(Variant::with_size(Game::Reversi, &size)?);
            }
            "AB" => self.setup.place(value, Some(Side::First))?,
            "AW" => self.setup.place(value, Some(Side::Second))?,
            "AE" => self.setup.place(value, None)?,
            "PL" => {
                self.setup.turn =
                    Some(read_side(value).ok_or_else(|| ReadError::unexpected(value))?);
            }
            // Marks on the board and the like.
            key if begun && !VOCABULARY.knows(key) => {}
            key => self.header.add(&VOCABULARY, key, value),
        }
        Ok(())
    }

    /// The moves so far. The first call ends the setup.
    fn begin(&mut self, first_mover: Option<Side>) -> Result<&mut Replay, ReadError> {
        let replay = match self.replay.take() {
            Some(replay) => replay,
            None => {
                let mut replay = Replay::new(self.setup.position(first_mover)?);
                for text in self.comments.drain(..self.root_comments) {
                    replay.comment(&text);
                }
                replay
            }
        };
        Ok(self.replay.insert(replay))
    }

    fn end_node(&mut self) -> Result<&mut Replay, ReadError> {
        self.root_comments = 0;
        let comments = std::mem::take(&mut self.comments);
        let times_left = std::mem::take(&mut self.times_left);
        let ending = self.ending.take();
        let mark = self.mark.take();
        let replay = self.begin(None)?;
        for text in &comments {
            replay.comment(text);
        }
        if let Some(ending) = ending {
            replay.stop(ending);
        }
        if let Some(mark) = mark {
            replay.mark(mark);
        }
        if let Some(time) = times_left[!replay.position().turn()] {
            replay.set_time_left(time);
        }
        Ok(replay)
    }
}

impl Setup {
    /// `text` is a square, or two corners of a rectangle such as `aa:cb`.
    fn place(&mut self, text: &str, disc: Option<Side>) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let (from, to) = text.split_once(':').unwrap_or((text, text));
        let corners = read_square(from.trim()).zip(read_square(to.trim()));
        let corners = corners.filter(|(a, b)| a.column <= b.column && a.row <= b.row);
        let (from, to) = corners.ok_or_else(|| ReadError::unexpected(text))?;
        if to.column.max(to.row) >= 16 {
            return Err(SetupError::NoRoom(to).into());
        }
        for row in from.row..=to.row {
            self.squares.extend((from.column..=to.column).map(|c| (Square::new(c, row), disc)));
        }
        Ok(())
    }

    fn position(&self, first_mover: Option<Side>) -> Result<Position, ReadError> {
        let variant = self.variant.unwrap_or(Variant::standard(Game::Reversi));
        let variant = variant.reversed_if(self.is_reversed);
        let usual = Position::new(variant);
        let kept = variant.squares().filter_map(|square| Some((square, usual.disc(square)?)));
        let kept = kept.filter(|(square, _)| !self.squares.contains_key(square));
        let placed = self.squares.iter().filter_map(|(&square, &disc)| Some((square, disc?)));
        let turn = if self.squares.is_empty() { self.turn } else { self.turn.or(first_mover) };
        Ok(Position::from_discs(variant, kept.chain(placed), turn.unwrap_or(Side::First))?)
    }
}

/// A square is `f5` or `fe`.
fn read_square(text: &str) -> Option<Square> {
    let index =
        |letter: &u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    match (text.parse(), text.as_bytes()) {
        (Ok(Move::Place(square)), _) => Some(square),
        (_, [column, row]) => Some(Square::new(index(column)?, index(row)?)),
        _ => None,
    }
}

fn read_move(text: &str, variant: Variant) -> Option<Move> {
    match text {
        "" | "tt" => Some(Move::Pass),
        "pa" if variant.columns() == 16 => read_square(text).map(Move::Place),
        _ => text.parse().ok().or_else(|| read_square(text).map(Move::Place)),
    }
}
