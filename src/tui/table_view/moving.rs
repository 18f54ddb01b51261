//! The person's move: played now, kept for their turn, or refused.

use std::time::Duration;

use super::state::{Focus, Placement, Premove, TableView, report};
use crate::game::{IllegalMove, Move, NodeId, Square};
use crate::play::{Command, Refusal};
use crate::tui::context::Context;

/// Keyboards repeat faster than this, and fingers do not.
const KEY_REPEAT: Duration = Duration::from_millis(70);
/// The slowest usual repeat. A move in advance waits this long to see whether its key is held.
const SLOW_REPEAT: Duration = Duration::from_millis(120);
/// The longest usual wait before the first repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

impl TableView {
    pub(in crate::tui) fn point_at(&mut self, square: Square) {
        if self.game.record().variant().contains(square) {
            self.game.viewer.cursor = square;
            self.focus = Focus::Board;
        }
    }

    /// Plays the person's move in the shown position, keeps it for their turn, or says why not.
    pub(in crate::tui) fn play(&mut self, mv: Move, context: &mut Context) {
        let now = context.now();
        let last = self.last_placement;
        let is_held = last.is_some_and(|last| last.was_dropped && now < last.at + KEY_REPEAT);
        // On the safe side, for a move in advance: even a key's first repeat must make none.
        let may_be_held = last.is_some_and(|last| {
            last.mv == mv
                && now < last.at + if last.was_played { REPEAT_DELAY } else { SLOW_REPEAT }
        });
        let position = self.game.shown_position();
        let refusal = self.obstacle().or_else(|| Some(position.after(mv).err()?.into()));
        let is_early = matches!(refusal, Some(Refusal::ComputersTurn(_) | Refusal::OpponentsTurn));
        let was_dropped = is_early || is_held;
        let was_played = !was_dropped && refusal.is_none();
        self.last_placement = Some(Placement { mv, at: now, was_played, was_dropped });
        self.premove = None;
        match refusal {
            _ if is_early && self.takes_premoves() && !may_be_held => {
                self.keep_premove(mv, context)
            }
            _ if is_held && !is_early => context.warn(context.text().key_still_held()),
            Some(refusal) => report(refusal, context),
            None => self.make_move(self.game.shown(), mv, context),
        }
    }

    fn make_move(&mut self, from: NodeId, mv: Move, context: &mut Context) {
        if let Some(square) = self.game.record().position_at(from).target(mv) {
            self.point_at(square);
        }
        if self.role.is_remote() {
            return context.command(Command::Play(mv));
        }
        self.command(Command::PlayFrom(from, mv), context);
    }

    fn takes_premoves(&self) -> bool {
        let is_timed = self.game.record().info().time_control.is_some();
        is_timed && self.own_side().is_some() && !self.game.is_browsing() && !self.game.is_paused()
    }

    /// Only the opponent's move can tell whether it will flip a disc.
    fn keep_premove(&mut self, mv: Move, context: &mut Context) {
        let record = self.game.record();
        match record.position().after(mv) {
            Ok(_) | Err(IllegalMove::NoFlips(_)) => {
                let ready_at = context.now() + SLOW_REPEAT;
                self.premove = Some(Premove { mv, node: record.current(), ready_at });
            }
            Err(illegal) => report(illegal.into(), context),
        }
    }

    /// Plays the move in advance once the turn has come, unless the game has gone another way.
    pub(super) fn follow_premove(&mut self, context: &mut Context) {
        let Some(Premove { mv, node, ready_at }) = self.premove else { return };
        let record = self.game.record();
        let live = record.current();
        let is_own_turn = self.controls(self.game.table().turn());
        let goes_on = record.back_from(live).skip(is_own_turn.into()).any(|it| it == node);
        if !goes_on || self.game.table().ending().is_some() || self.game.is_paused() {
            self.premove = None;
        } else if is_own_turn && context.now() < ready_at {
            context.wake_in(ready_at - context.now());
        } else if is_own_turn {
            self.premove = None;
            let text = context.text();
            match record.position().after(mv) {
                Ok(_) => self.make_move(live, mv, context),
                Err(illegal) => context.warn(text.premove_dropped(&text.illegal(illegal))),
            }
        }
    }
}
