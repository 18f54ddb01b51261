//! The binary database of the French Othello federation.

use encoding_rs::WINDOWS_1252;

use super::error::{ReadError, ReadResult};
use super::replay::Replay;
use super::stated::StatedResult;
use super::unread::{Games, Unread};
use crate::game::{Game, Move, Position, Square, Variant};

const HEADER: usize = 16;
const GAME: usize = 68;

/// The names that a WTHOR file refers to by number. The default knows none.
#[derive(Clone, Debug, Default)]
pub struct WthorNames {
    players: Vec<String>,
    tournaments: Vec<String>,
}

impl WthorNames {
    /// From the bytes of `wthor.jou` and of `wthor.trn`. Either may be empty.
    pub fn new(players: &[u8], tournaments: &[u8]) -> WthorNames {
        WthorNames { players: names(players, 20), tournaments: names(tournaments, 26) }
    }
}

fn names(file: &[u8], width: usize) -> Vec<String> {
    let entries = if is_wthor(file) { file.get(HEADER..).unwrap_or_default() } else { &[] };
    let name = |entry: &[u8]| {
        let text = entry.split(|&byte| byte == 0).next().unwrap_or_default();
        WINDOWS_1252.decode_without_bom_handling(text).0.trim().to_owned()
    };
    entries.chunks_exact(width).take(1 << 16).map(name).collect()
}

/// A file starts with its century, as a byte that no text starts with.
pub(super) fn is_wthor(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, _, 0..=12, 0..=31, ..])
}

pub(super) fn games<'a>(bytes: &'a [u8], names: &'a WthorNames) -> ReadResult<Games<'a>> {
    let (header, body) = bytes.split_first_chunk::<HEADER>().ok_or(ReadError::CutShort)?;
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
    let (year, size, kind) = (number(header, 10), header[12], header[13]);
    if count == 0 {
        return Err(if number(header, 8) > 0 { ReadError::OnlyNames } else { ReadError::Empty });
    }
    if !matches!((size, kind), (0 | 8, 0)) {
        return Err(ReadError::other_game("WTHOR", &format!("size {size}, type {kind}")));
    }
    let (games, tail) = body.as_chunks();
    let is_cut_short = !tail.is_empty() || games.len() < count as usize;
    let games = games.iter().map(move |game| Unread::new(move || read_game(game, year, names)));
    Ok(Box::new(games.chain(is_cut_short.then(|| Unread::done(Err(ReadError::CutShort))))))
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn read_game(game: &[u8; GAME], year: u16, names: &WthorNames) -> ReadResult {
    let mut replay = Replay::new(Position::new(Variant::standard(Game::Reversi)));
    let moves = &game[8..];
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    for code in &moves[..played] {
        let (column @ 1..=8, row @ 1..=8) = (code % 10, code / 10) else {
            return Err(ReadError::not_a_move(replay.number(), &code.to_string()));
        };
        replay.play(Move::Place(Square::new(column - 1, row - 1)), None)?;
    }
    let name = |list: &[String], at| list.get(usize::from(number(game, at))).cloned();
    let info = replay.record.info_mut();
    info.players.first.name = name(&names.players, 2).unwrap_or_default();
    info.players.second.name = name(&names.players, 4).unwrap_or_default();
    info.tags.extend(name(&names.tournaments, 0).map(|event| ("Event".to_owned(), event)));
    info.tags.push(("Date".to_owned(), year.to_string()));
    info.tags.push(("TheoreticalScore".to_owned(), game[7].to_string()));
    StatedResult::new(format!("{}-{}", game[6], 64_u8.saturating_sub(game[6]))).end(replay.finish())
}
