//! The person's move: played now, kept for their turn, or refused.

use super::placing::{Placement, Premove, SLOW_REPEAT};
use super::state::{Focus, TableView, report};
use crate::game::{IllegalMove, Move, NodeId, Square};
use crate::play::{Command, Refusal};
use crate::tui::context::Context;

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
        let last = self.placing.last.as_ref();
        let is_held = last.is_some_and(|last| last.is_held(now));
        let may_be_held = last.is_some_and(|last| last.may_be_held(mv, now));
        let position = self.game.shown_position();
        let refusal = self.obstacle().or_else(|| Some(position.after(mv).err()?.into()));
        let is_early = matches!(refusal, Some(Refusal::ComputersTurn(_) | Refusal::OpponentsTurn));
        let was_dropped = is_early || is_held;
        let was_played = !was_dropped && refusal.is_none();
        self.placing.last = Some(Placement { mv, at: now, was_played, was_dropped });
        self.placing.premove = None;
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
                self.placing.premove = Some(Premove { mv, node: record.current(), ready_at });
            }
            Err(illegal) => report(illegal.into(), context),
        }
    }

    /// Plays the move in advance once the turn has come, unless the game has gone another way.
    pub(super) fn follow_premove(&mut self, context: &mut Context) {
        let Some(Premove { mv, node, ready_at }) = self.placing.premove else { return };
        let record = self.game.record();
        let live = record.current();
        let is_own_turn = self.controls(self.game.table().turn());
        let goes_on = record.back_from(live).skip(is_own_turn.into()).any(|it| it == node);
        if !goes_on || self.game.table().ending().is_some() || self.game.is_paused() {
            self.placing.premove = None;
        } else if is_own_turn && context.now() < ready_at {
            context.wake_in(ready_at - context.now());
        } else if is_own_turn {
            self.placing.premove = None;
            let text = context.text();
            match record.position().after(mv) {
                Ok(_) => self.make_move(live, mv, context),
                Err(illegal) => context.warn(text.premove_dropped(&text.illegal(illegal))),
            }
        }
    }
}
