//! Carrying out commands.

use std::time::{Duration, Instant};

use super::command::{Actor, Command, Offer, Refusal, TableEvent};
use super::state::{Kind, Table};
use crate::game::{Ending, IllegalMove, Move, NodeId, Outcome, Record, Seat, Side, Termination};

/// What becomes of a command.
type Applied = Result<Vec<TableEvent>, Refusal>;

impl Table {
    /// Carries out a command. If the side to move has run out of time by `now`, the game ends on
    /// time and the command is dropped. A node in it must be of this table's record.
    pub fn apply(
        &mut self,
        actor: Actor,
        command: Command,
        now: Instant,
    ) -> Result<Vec<TableEvent>, Refusal> {
        if !actor.may_give(&command) {
            return Err(Refusal::NotAllowed);
        }
        self.count_time(now);
        let events = if self.next_deadline().is_some_and(|deadline| deadline <= now) {
            self.lose(self.turn(), Termination::Time)
        } else {
            self.carry_out(actor, command, now)
        };
        self.is_taken_back &= self.record.current() != self.record.end();
        self.start_or_stop_clocks(now);
        events
    }

    fn carry_out(&mut self, actor: Actor, command: Command, now: Instant) -> Applied {
        let live = self.record.current();
        let takes_back = matches!(command, Command::Undo | Command::GoTo(_))
            && self.has_computer()
            && !self.is_try(live);
        match command {
            Command::Play(mv) => return self.play(actor, live, mv, now),
            Command::PlayFrom(node, mv) => return self.play(actor, node, mv, now),
            Command::Resign(side) => return self.lose(side, Termination::Resignation),
            Command::Abandon(None) => return self.stop(Ending::ABORTED),
            Command::Abandon(Some(winner)) => return self.lose(!winner, Termination::Abandonment),
            Command::Offer(offer) => return self.negotiate(actor, Some(offer)),
            Command::Decline => return self.negotiate(actor, None),
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::GoTo(node) => self.go_to(node),
            Command::AddLine(node, moves) => self.add_line(node, &moves)?,
            Command::Promote(node) => {
                self.record.promote(node);
                self.go_to(self.record.end());
            }
            Command::Delete(node) => {
                self.record.remove(node);
                self.go_to(self.record.current());
            }
            Command::Seat(side, player) if self.record.info().players[side] != player => {
                self.record.info_mut().players[side] = player;
            }
            Command::Annotate(node, mark, comment) => {
                self.record.set_mark(node, mark);
                self.record.set_comment(node, &comment);
            }
            Command::Tag(name, value) => self.record.info_mut().set_tag(name, value),
            Command::Conclude(ending) => self.conclude(ending)?,
            Command::SwapSides => self.record.info_mut().players.swap(),
            Command::Pause(is_paused) => {
                self.is_paused = is_paused;
                return Ok(vec![TableEvent::Changed]);
            }
            Command::SetLag(side, lag) => {
                self.lag[side] = lag;
                return Ok(Vec::new());
            }
            Command::Seat(..) | Command::Tick => return Ok(Vec::new()),
        }
        self.is_taken_back |= takes_back;
        self.revise(TableEvent::Changed)
    }

    /// The record has changed, so an offer no longer stands.
    fn revise(&mut self, event: TableEvent) -> Applied {
        self.revision += 1;
        self.offer = None;
        Ok(vec![event])
    }

    fn conclude(&mut self, ending: Option<Ending>) -> Result<(), Refusal> {
        let end = self.record.end();
        if self.record.position_at(end).outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        self.record.set_stopped(end, ending);
        if let Kind::Opened { ending: kept } = &mut self.kind {
            *kept = ending.map(|_| end);
        }
        self.go_to(end);
        Ok(())
    }

    fn play(&mut self, actor: Actor, from: NodeId, mv: Move, now: Instant) -> Applied {
        self.check_open(from)?;
        let position = self.record.position_at(from);
        let side = position.turn();
        let by = match actor {
            Actor::Engine(seat) => seat,
            _ if !self.is_human(side) => return Err(Refusal::ComputersTurn(side)),
            Actor::Player(own) if own != side => return Err(Refusal::OpponentsTurn),
            Actor::Player(_) | Actor::Host => Seat::Human,
        };
        position.after(mv)?;
        // A computer that is refused would only think again, and a casual game is not saved.
        if by == Seat::Human && self.kind != Kind::Casual && !self.record.has_room_for(from, mv) {
            return Err(Refusal::GameFull);
        }

        let is_try = self.is_try(from);
        self.go_to(from);
        let time_left = self.time_after_move(now);
        let known_nodes = self.record.node_count();
        let node = if is_try { self.record.play_aside(mv)? } else { self.record.play(mv)? };
        if !is_try || self.record.node_count() > known_nodes {
            self.record.set_played_by(node, Some(by));
            self.record.set_time_left(node, time_left);
        }
        self.record.info_mut().time_on_turn = Duration::ZERO;
        let mut events = vec![TableEvent::Moved(side, mv)];
        if self.pass_if_forced() {
            events.push(TableEvent::Moved(!side, Move::Pass));
        }
        if !is_try {
            // A line that is played again does not repeat an old resignation.
            self.record.set_stopped(self.record.current(), None);
        }
        let ending = self.ending();
        events.extend(ending.map(TableEvent::Ended));
        // A draw is offered with one's own move, and stands until the opponent's.
        self.offer.take_if(|&mut offer| offer != (side, Offer::Draw) || ending.is_some());
        self.revision += 1;
        Ok(events)
    }

    fn lose(&mut self, side: Side, termination: Termination) -> Applied {
        self.stop(Ending::lost_by(side, termination))
    }

    fn stop(&mut self, ending: Ending) -> Applied {
        let live = self.record.current();
        if !self.is_on_main_line(live) && self.is_try(live) && self.ending().is_none() {
            self.record.set_stopped(live, Some(ending));
        } else {
            self.record.stop(ending)?;
        }
        self.revise(TableEvent::Ended(ending))
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let live = self.record.current();
        if self.kind == Kind::Retry(live) {
            return Err(Refusal::NothingToUndo);
        }
        let keeps_ending = self.kind == Kind::Opened { ending: Some(live) } && !self.has_computer();
        if self.record.stopped(live).is_some() && !keeps_ending {
            self.record.set_stopped(live, None);
            self.record.info_mut().time_on_turn = Duration::ZERO;
            self.pass_if_forced();
            return Ok(());
        }
        let earlier = self.record.back_from(live).skip(1).find(|&node| self.is_undo_stop(node));
        self.go_to(earlier.ok_or(Refusal::NothingToUndo)?);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let ahead: Vec<NodeId> = self.record.onward_from(self.record.current()).skip(1).collect();
        let next = ahead.iter().find(|&&node| self.is_undo_stop(node)).or(ahead.last());
        self.go_to(*next.ok_or(Refusal::NothingToRedo)?);
        Ok(())
    }

    /// Undo and redo halt where a person has a choice, or at every move if no person plays.
    fn is_undo_stop(&self, node: NodeId) -> bool {
        let position = self.record.position_at(node);
        !position.must_pass() && (self.is_human(position.turn()) || self.human_side().is_none())
    }

    fn add_line(&mut self, node: NodeId, moves: &[Move]) -> Result<(), Refusal> {
        let mut record = self.record.clone();
        record.go_to(node);
        moves.iter().try_for_each(|&mv| record.play_aside(mv).map(drop))?;
        if record.node_count() - 1 > Record::MOST_MOVES {
            return Err(Refusal::GameFull);
        }
        record.go_to(self.record.current());
        self.record = record;
        Ok(())
    }

    /// `None` declines.
    fn negotiate(&mut self, actor: Actor, offer: Option<Offer>) -> Applied {
        let Actor::Player(side) = actor else { return Err(Refusal::NotAllowed) };
        self.check_open(self.record.current())?;
        let opponents = self.offer.filter(|&(by, _)| by != side).map(|(_, offer)| offer);
        match (offer, opponents) {
            (None, None) => Err(Refusal::NoOffer),
            (None, Some(declined)) => {
                self.offer = None;
                Ok(vec![TableEvent::Declined(side, declined)])
            }
            (Some(Offer::Draw), Some(Offer::Draw)) => {
                self.stop(Ending::new(Termination::Agreement, Outcome::Draw))
            }
            (Some(Offer::Takeback), Some(Offer::Takeback)) => {
                let taken_back = self.last_move_of(!side).ok_or(Refusal::NothingToUndo)?;
                self.go_to(self.record.parent(taken_back).unwrap_or(NodeId::START));
                self.record.remove(taken_back);
                self.revise(TableEvent::Changed)
            }
            (Some(Offer::Takeback), _) if self.last_move_of(side).is_none() => {
                Err(Refusal::NothingToUndo)
            }
            (Some(offer), _) => {
                let is_new = self.offer.replace((side, offer)) != Some((side, offer));
                Ok(Vec::from_iter(is_new.then_some(TableEvent::Offered(side, offer))))
            }
        }
    }

    /// The last move that `side` chose, which is neither a pass nor a given one.
    fn last_move_of(&self, side: Side) -> Option<NodeId> {
        let nodes = self.record.back_from(self.record.current());
        let mut own = nodes.skip(usize::from(side == self.turn())).step_by(2);
        own.find(|&node| self.record.played_by(node).is_some())
    }
}
