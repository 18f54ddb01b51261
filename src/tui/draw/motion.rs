//! The animations of one move, as a function of time. The game has already moved on: they only
//! change how its position is drawn.

use std::time::Instant;

use super::square::WHOLE;
use crate::game::{Game, NodeId, Outcome, Record, Side, Square};
use crate::play::last_placement;
use crate::settings::Settings;

// All in milliseconds.
const LANDING: u32 = 120;
const FALL_PER_ROW: u32 = 45;
const FLIP_STAGE: u32 = 60;
const FLIP_SPREAD: u32 = 60;
const FRAME_BLINK: u32 = 180;
const WIN_BLINK: u32 = 200;
const LINE_BLINKS: u32 = 5 * WIN_BLINK;
const WAVE_SPREAD: u32 = 50;

/// The disc on a square, if it has one, with its width and height in percent.
pub(super) type Pose = Option<(Side, (u8, u8))>;

#[derive(Clone, Debug)]
pub(in crate::tui) struct Motion {
    /// It applies only while this node is shown.
    pub(in crate::tui) node: NodeId,
    started: Instant,
    game: Game,
    mover: Side,
    placed: Square,
    flipped: Vec<Square>,
    winners: Vec<Square>,
    framed: bool,
    landed: u32,
    settled: u32,
    ended: u32,
}

impl Motion {
    /// For the move that was just played, unless nothing about it is animated.
    pub(in crate::tui) fn of_last_move(
        record: &Record,
        settings: &Settings,
        started: Instant,
    ) -> Option<Motion> {
        let placement = last_placement(record, record.current())?;
        let before = record.position_at(record.parent(placement)?);
        let mv = record.move_at(placement)?;
        let game = before.variant().game();
        let placed = before.target(mv)?;
        let after = record.position();

        let landing =
            if game.has_gravity() { FALL_PER_ROW * u32::from(placed.row) } else { LANDING };
        let landed = if settings.animations.landing { landing } else { 0 };
        let flipped = if settings.animations.flipping { before.flips(mv) } else { Vec::new() };
        let flip_ends = |&square| flip_delay(placed, square) + 3 * FLIP_STAGE;
        let settled = landed + flipped.iter().map(flip_ends).max().unwrap_or(0);

        let winners = match after.outcome() {
            _ if !settings.animations.win => Vec::new(),
            Some(Outcome::Win(side)) if game.counts_discs() => {
                after.discs(side).squares().collect()
            }
            _ => after.winning_discs(),
        };
        let glow_ends = |&square| {
            if game.counts_discs() { wave_delay(square) + WIN_BLINK } else { LINE_BLINKS }
        };
        let celebration = winners.iter().map(glow_ends).max().unwrap_or(0);
        let framed = settings.animations.last_move;
        let frame_ends = if framed { landed + 3 * FRAME_BLINK } else { 0 };
        let ended = frame_ends.max(settled + celebration);
        (ended > 0).then_some(Motion {
            node: record.current(),
            started,
            game,
            mover: before.turn(),
            placed,
            flipped,
            winners,
            framed,
            landed,
            settled,
            ended,
        })
    }

    pub(in crate::tui) fn is_over(&self, now: Instant) -> bool {
        self.elapsed(now) >= self.ended
    }

    pub(in crate::tui) fn has_landed(&self, now: Instant) -> bool {
        self.elapsed(now) >= self.landed
    }

    /// How `square` looks now, which is `resting` while nothing happens to it.
    pub(super) fn pose(&self, square: Square, resting: Pose, now: Instant) -> Pose {
        let Motion { mover, placed, .. } = *self;
        let time = self.elapsed(now);
        if self.flipped.contains(&square) {
            let into_flip = time.checked_sub(self.landed + flip_delay(placed, square));
            return match into_flip.map(|time| time / FLIP_STAGE) {
                None => Some((!mover, WHOLE)),
                Some(0) => Some((!mover, (60, 100))),
                Some(1) => Some((mover, (25, 100))),
                Some(2) => Some((mover, (60, 100))),
                Some(_) => resting,
            };
        }
        let size = if time < LANDING / 2 { 50 } else { 75 };
        let is_passed =
            square.column == placed.column && u32::from(square.row) == time / FALL_PER_ROW;
        match (self.game.has_gravity(), square == placed) {
            _ if time >= self.landed => resting,
            (false, true) => Some((mover, (size, size))),
            (true, true) => None,
            (true, false) if is_passed => Some((mover, WHOLE)),
            (_, false) => resting,
        }
    }

    /// Whether the frame around the last move is lit on `square`.
    pub(in crate::tui) fn frames(&self, square: Square, now: Instant) -> bool {
        let blink = self.elapsed(now).checked_sub(self.landed).map(|time| time / FRAME_BLINK);
        self.framed && square == self.placed && matches!(blink, Some(0 | 2))
    }

    /// Whether the win lights up `square`, or `None` where it does not animate it.
    pub(in crate::tui) fn glows(&self, square: Square, now: Instant) -> Option<bool> {
        let time = self.elapsed(now).checked_sub(self.settled);
        self.winners.contains(&square).then(|| match time {
            None => false,
            Some(time) if self.game.counts_discs() => {
                (wave_delay(square)..wave_delay(square) + WIN_BLINK).contains(&time)
            }
            Some(time) => (time / WIN_BLINK).is_multiple_of(2),
        })
    }

    fn elapsed(&self, now: Instant) -> u32 {
        u32::try_from(now.saturating_duration_since(self.started).as_millis()).unwrap_or(u32::MAX)
    }
}

/// Discs turn over outward from the move.
fn flip_delay(placed: Square, square: Square) -> u32 {
    let distance = placed.column.abs_diff(square.column).max(placed.row.abs_diff(square.row));
    FLIP_SPREAD * u32::from(distance.saturating_sub(1))
}

fn wave_delay(square: Square) -> u32 {
    WAVE_SPREAD * u32::from(square.column + square.row)
}
