//! The one description of a game to start.

use std::time::SystemTime;

use crate::coach::{balanced_opening, note_random_opening, usual_opening_length};
use crate::engine::Stop;
use crate::game::{
    BySide, IllegalMove, Move, NodeId, Player, Position, Record, Side, Square, TimeControl, Variant,
};

const MOST_HANDICAP_CORNERS: u8 = 4;

/// The moves that a game begins with, which are nobody's choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opening {
    /// None.
    #[default]
    Standard,
    /// This many random moves that leave a level game, or the usual number. The seed picks them.
    Random(Option<u32>),
    /// These moves. Forced passes may be left out.
    Moves(Vec<Move>),
}

/// A game to start. Begin with [`NewGame::new`] and set what should differ.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewGame {
    /// The game and its size.
    pub variant: Variant,
    /// Who plays each side.
    pub players: BySide<Player>,
    /// The moves that it begins with.
    pub opening: Opening,
    /// The time that each side has, if any.
    pub clock: Option<TimeControl>,
    /// How many corners the first side starts with, in Reversi: up to 4. A reversed game has none.
    pub handicap: u8,
    /// Decides a random opening and the computer's choices.
    pub seed: u64,
}

/// Why a [`NewGame`] cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NewGameError {
    /// The game has no such handicap.
    #[error("a handicap is 1 to 4 corners, in Reversi")]
    Handicap,
    /// A move of the opening cannot be played.
    #[error(transparent)]
    Opening(#[from] IllegalMove),
}

impl NewGame {
    /// Two people, from the usual position, with no clock.
    pub fn new(variant: Variant) -> NewGame {
        let players = BySide::default();
        NewGame { variant, players, opening: Opening::Standard, clock: None, handicap: 0, seed: 0 }
    }

    /// The game after `record`: the same board, players, clock and handicap, and the next seed.
    pub fn rematch(record: &Record) -> NewGame {
        let variant = record.variant();
        let start = record.position_at(NodeId::START);
        let began_with = |&corners: &u8| with_handicap(variant, corners) == Some(start);
        NewGame {
            players: record.info().players.clone(),
            clock: record.info().time_control,
            handicap: (1..=MOST_HANDICAP_CORNERS).find(began_with).unwrap_or(0),
            seed: record.info().seed.wrapping_add(1),
            ..NewGame::new(variant)
        }
    }

    /// The record of the game as it begins. A random opening takes a moment to find.
    pub fn record(&self) -> Result<Record, NewGameError> {
        self.record_unless(&Stop::new())
    }

    pub(super) fn record_unless(&self, stop: &Stop) -> Result<Record, NewGameError> {
        let start = with_handicap(self.variant, self.handicap).ok_or(NewGameError::Handicap)?;
        let mut record = Record::from_position(start);
        let info = record.info_mut();
        info.players = self.players.clone();
        info.time_control = self.clock;
        info.seed = self.seed;
        info.started = Some(SystemTime::now());
        match &self.opening {
            Opening::Standard => {}
            Opening::Moves(moves) => play_all(&mut record, moves)?,
            Opening::Random(length) => {
                let length = length.unwrap_or(usual_opening_length(self.variant));
                let moves = balanced_opening(self.variant, length, self.seed, stop);
                // A handicap's corner may cut it short.
                let _ = play_all(&mut record, &moves.unwrap_or_default());
                note_random_opening(&mut record);
            }
        }
        Ok(record)
    }
}

fn play_all(record: &mut Record, moves: &[Move]) -> Result<(), IllegalMove> {
    for &mv in moves {
        if mv != Move::Pass && record.position().must_pass() {
            record.play(Move::Pass)?;
        }
        record.play(mv)?;
    }
    Ok(())
}

/// The corners are given in the customary order: a1, h8, h1, a8.
fn with_handicap(variant: Variant, corners: u8) -> Option<Position> {
    let usual = Position::new(variant);
    if corners == 0 {
        return Some(usual);
    }
    if !variant.has_handicap() {
        return None;
    }
    let last = variant.rows() - 1;
    let all_corners = [(0, 0), (last, last), (last, 0), (0, last)];
    let given = all_corners.get(..corners.into())?;
    let given = given.iter().map(|&(column, row)| (Square::new(column, row), Side::First));
    let centre = variant.squares().filter_map(|square| Some((square, usual.disc(square)?)));
    Position::from_discs(variant, centre.chain(given), Side::First).ok()
}
