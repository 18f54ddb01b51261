//! The binary database of the French Othello federation.

use encoding_rs::WINDOWS_1252;

use super::error::ReadError;
use super::header::Header;
use super::replay::Replay;
use super::stated::StatedResult;
use super::unread::Unread;
use crate::game::{BySide, Game, Move, Position, Record, Square, Variant};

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

pub(super) fn games<'a>(
    bytes: &'a [u8],
    names: &'a WthorNames,
) -> impl Iterator<Item = Unread<'a>> {
    let (games, year, fault) = match split(bytes) {
        Ok((games, year, whole)) => (games, year, (!whole).then_some(ReadError::CutShort)),
        Err(fault) => (&[][..], 0, Some(fault)),
    };
    let games = games.iter().map(move |game| Unread::new(move || read_game(game, year, names)));
    games.chain(fault.map(|fault| Unread::done(Err(fault))))
}

/// The games, their year, and whether none is missing.
fn split(bytes: &[u8]) -> Result<(&[[u8; GAME]], u16, bool), ReadError> {
    let (header, body) = bytes.split_first_chunk::<HEADER>().ok_or(ReadError::CutShort)?;
    let count = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
    match (count, header[12], header[13]) {
        (0, ..) if number(header, 8) > 0 => Err(ReadError::OnlyNames),
        (0, ..) => Err(ReadError::Empty),
        (_, 0 | 8, 0) => {
            let (games, tail) = body.as_chunks();
            Ok((games, number(header, 10), tail.is_empty() && games.len() >= count as usize))
        }
        (_, size, kind) => {
            Err(ReadError::other_game("WTHOR", &format!("size {size}, type {kind}")))
        }
    }
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn read_game(game: &[u8; GAME], year: u16, names: &WthorNames) -> Result<Record, ReadError> {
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
    let tags = [
        ("Event", name(&names.tournaments, 0)),
        ("Date", Some(year.to_string())),
        ("TheoreticalScore", Some(game[7].to_string())),
    ];
    let tags = tags.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    let player = |at| name(&names.players, at).unwrap_or_default();
    let result = format!("{}-{}", game[6], 64_u8.saturating_sub(game[6]));
    Header::new(BySide::new(player(2), player(4)), tags.collect())
        .apply(replay.finish(), StatedResult::new(result, None))
}
